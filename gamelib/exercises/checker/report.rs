//! Checks many exercises at once, for one learner or for a whole class.

use std::path::{Path, PathBuf};

use gamelib::text::{print, print_error, printable};
use gamelib::{Error, Result};

use crate::exercise::Exercise;
use crate::parallel::in_parallel;
use crate::program::Program;
use crate::source::Folder;
use crate::verdict::Verdict;
use crate::{catalog, check};

/// Prints a line for each chapter. Returns the first unsolved exercise, or else the last exercise.
pub fn progress(folder: &Folder) -> Result<&'static Exercise> {
    print_error("Checking every exercise...");
    let exercises = Vec::from_iter(catalog::all());
    let results = in_parallel(&exercises, |&it| Ok((it, check::passes(it, folder)?)))?;
    for chapter in results.chunk_by(|a, b| catalog::chapter(a.0) == catalog::chapter(b.0)) {
        let mark = |&(it, passes): &(&Exercise, bool)| {
            format!("  [{}] {}", if passes { 'x' } else { ' ' }, it.name)
        };
        let marks = String::from_iter(chapter.iter().map(mark));
        print(&format!("{:20}{marks}\n", catalog::chapter(chapter[0].0)))?;
    }
    let solved = results.iter().filter(|&&(_, passes)| passes).count();
    print(&format!("{solved} of {} exercises pass.\n\n", results.len()))?;
    Ok(results.iter().find(|&&(_, passes)| !passes).or(results.last()).expect("many results").0)
}

/// Prints a line for each exercise, after `prefix`. Returns how many exercises pass.
pub fn check_all(exercises: &[&'static Exercise], folder: &Folder, prefix: &str) -> Result<usize> {
    let reasons = in_parallel(exercises, |exercise| reason(exercise, folder))?;
    for (Exercise { name, .. }, reason) in exercises.iter().zip(&reasons) {
        match reason {
            None => print(&format!("{prefix}{name}\tpass\n"))?,
            Some(reason) => print(&format!("{prefix}{name}\tfail\t{}\n", cell(reason)))?,
        }
    }
    Ok(reasons.iter().filter(|reason| reason.is_none()).count())
}

/// Checks each folder in `class`. Returns whether all the exercises of all the students pass.
pub fn check_class(exercises: &[&'static Exercise], class: &Path, borrows: bool) -> Result<bool> {
    let (students, others): (Vec<_>, Vec<_>) =
        entries_of(class)?.into_iter().partition(|it| it.is_dir());
    for other in others.iter().filter(|it| it.extension().is_none_or(|it| it != "tsv")) {
        print_error(&format!(
            "warning: {} is not checked, because it is not a folder: unpack it",
            other.display()
        ));
    }
    if students.is_empty() {
        return Err(Error::in_file(
            class,
            "--class needs a folder that has one folder for each student",
        ));
    }
    print("student\texercise\tresult\treason\n")?;
    let mut totals = Vec::new();
    for path in students {
        let name = path.file_name().unwrap_or_default().display().to_string();
        let path = with_the_answers(path);
        let passed =
            check_all(exercises, &Folder { path, borrows }, &format!("{}\t", cell(&name)))?;
        totals.push((name, passed));
    }
    for (name, passed) in &totals {
        print_error(&format!("{passed:3} of {} pass: {name}", exercises.len()));
    }
    Ok(totals.iter().all(|&(_, passed)| passed == exercises.len()))
}

/// The sorted contents of a folder, without the hidden files that other programs add.
fn entries_of(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().map_err(|cause| Error::in_file(folder, cause))?.flatten();
    let is_hidden = |name: &[u8]| name.starts_with(b".") || name == b"__MACOSX";
    let mut paths = Vec::from_iter(
        entries.filter(|it| !is_hidden(it.file_name().as_encoded_bytes())).map(|it| it.path()),
    );
    paths.sort();
    Ok(paths)
}

/// Unpacking a zip file often gives a folder such as `kim/answers`.
fn with_the_answers(student: PathBuf) -> PathBuf {
    let entries = entries_of(&student).unwrap_or_default();
    let has_code = entries.iter().any(|it| it.extension().is_some_and(|it| it == "rs"));
    match &Vec::from_iter(entries.into_iter().filter(|it| it.is_dir() && !it.is_symlink()))[..] {
        [only] if !has_code => with_the_answers(only.clone()),
        _ => student,
    }
}

/// Returns `None` if the exercise passes. A file that cannot be read is only one more reason.
fn reason(exercise: &'static Exercise, folder: &Folder) -> Result<Option<String>> {
    let verdict = match Program::of_exercise(exercise, folder) {
        Ok(program) => Verdict::of_program(exercise, program, folder)?,
        Err(error) => return Ok(Some(format!("It cannot be read. {error}"))),
    };
    Ok((!verdict.has_passed).then(|| verdict.reason()))
}

/// Makes a text safe for one cell of a table. A spreadsheet would run a text such as `=1+2`.
fn cell(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@', '"']) { "'" } else { "" };
    format!("{guard}{}", printable(&text.replace(['\n', '\t'], " ")))
}
