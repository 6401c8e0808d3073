//! Checks many exercises at once, for one learner or for a whole class.

use std::path::Path;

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
    let entries = class.read_dir().map_err(|cause| Error::in_file(class, cause))?;
    let is_student =
        |path: &Path, name: &str| path.is_dir() && !name.starts_with('.') && name != "__MACOSX";
    let students = entries.flatten().map(|it| (it.file_name().display().to_string(), it.path()));
    let mut students = Vec::from_iter(students.filter(|(name, path)| is_student(path, name)));
    if students.is_empty() {
        return Err(Error::in_file(
            class,
            "--class needs a folder that has one folder for each student",
        ));
    }
    students.sort();
    print("student\texercise\tresult\treason\n")?;
    let mut totals = Vec::new();
    for (name, path) in students {
        let passed =
            check_all(exercises, &Folder { path, borrows }, &format!("{}\t", cell(&name)))?;
        totals.push((name, passed));
    }
    for (name, passed) in &totals {
        print_error(&format!("{passed:3} of {} pass: {name}", exercises.len()));
    }
    Ok(totals.iter().all(|&(_, passed)| passed == exercises.len()))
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
