//! Checks that the catalog agrees with the solutions, the tasks and the guide.

use std::path::Path;

use crate::catalog;
use crate::compiler::{self, BuildResult, Profile};
use crate::hints::{Hint, hints_for_the_mistakes};
use crate::parallel::in_parallel;
use crate::program::Program;
use crate::source::Folder;
use crate::verdict::Verdict;
use crate::worker::Worker;

#[test]
fn every_solution_passes() {
    let exercises = Vec::from_iter(catalog::all());
    let verdicts = in_parallel(&exercises, |it| Verdict::of(it, &Folder::solutions())).unwrap();
    let failed =
        String::from_iter(verdicts.iter().filter(|it| !it.has_passed).map(Verdict::to_string));
    assert!(failed.is_empty(), "{failed}");
}

#[test]
#[ignore = "needs the exercises as they are shipped, unsolved"]
fn every_exercise_as_shipped_compiles_and_fails() {
    let exercises = Vec::from_iter(catalog::all());
    for verdict in in_parallel(&exercises, |it| Verdict::of(it, &Folder::tasks())).unwrap() {
        assert!(!verdict.has_passed && verdict.headline == "is not written yet", "{verdict}");
        let chapter = catalog::chapter(verdict.exercise);
        let task = &verdict.program.modules[verdict.exercise.name];
        assert!(task.text.contains(chapter) && task.task().len() > 100, "{}", task.shown);
    }
    // The checker does not compile an unwritten task, so we do it here.
    let panics = in_parallel(&exercises, |exercise| {
        let program = Program::of_exercise(exercise, &Folder::tasks())?;
        match compiler::build(&program, Profile::Debug)? {
            BuildResult::CompileErrors(errors) => Ok(Some(errors)),
            BuildResult::Executable(path) => {
                let reply = Worker::start(&path)?.run(&catalog::cases(exercise)[0].request());
                Ok(reply.ok().and_then(|reply| reply.panic))
            }
        }
    });
    for panic in panics.unwrap() {
        assert_eq!(panic.as_deref(), Some("panic: not yet implemented"));
    }
}

#[test]
fn every_mistake_fails_and_gets_its_own_hint() {
    let problems = in_parallel(&Vec::from_iter(catalog::all()), |exercise| {
        let mut problems = String::new();
        for (mistake, hints) in exercise.mistakes.iter().zip(hints_for_the_mistakes(exercise)?) {
            let own = [Hint::SameResults, Hint::Guess].map(|kind| kind(mistake.hint.into()));
            if !hints.iter().any(|hint| own.contains(hint)) {
                problems += &format!("{}: {:?} gets {hints:?}\n", exercise.name, mistake.edits);
            }
        }
        Ok(problems)
    });
    let problems = problems.unwrap().concat();
    assert!(problems.is_empty(), "{problems}");
}

#[test]
fn every_edit_of_a_mistake_matches_the_solution() {
    for exercise in catalog::all() {
        let solution = Folder::solutions().read(exercise).unwrap().text;
        for (piece, _) in exercise.mistakes.iter().flat_map(|mistake| mistake.edits) {
            assert!(solution.contains(piece), "{}: {piece}", exercise.name);
        }
    }
}

#[test]
fn no_exercise_passes_by_drawing_nothing() {
    for exercise in catalog::all() {
        let case = &catalog::cases(exercise)[0];
        let untouched = Some((&case.before).into());
        assert!(!exercise.accepts(&case.accepted, &untouched), "{}", exercise.name);
    }
}

/// The answers in `tests/other_ways` round differently, or use a different algorithm.
#[test]
fn other_right_answers_pass_too() {
    let folder = tempfile::tempdir().unwrap();
    let other_ways = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/other_ways");
    for from in [Folder::solutions().path, other_ways.clone()] {
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            std::fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
        }
    }
    let folder = Folder::new(folder.path());
    let exercises =
        Vec::from_iter(catalog::all().filter(|it| Folder::new(&other_ways).read(it).is_ok()));
    assert_eq!(exercises.len(), other_ways.read_dir().unwrap().count());
    for verdict in in_parallel(&exercises, |it| Verdict::of(it, &folder)).unwrap() {
        assert!(verdict.has_passed, "{verdict}");
    }
}

#[test]
fn each_chapter_links_to_its_exercises() {
    for exercise in catalog::all() {
        let guide = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/guide");
        let page = format!("{guide}/{}.md", catalog::chapter(exercise));
        let file = format!("tasks/{})", catalog::file_name(exercise));
        assert!(std::fs::read_to_string(&page).unwrap().contains(&file), "{page}: {file}");
    }
}
