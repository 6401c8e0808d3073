//! The program `exercises`, which checks the guide's exercises.
//!
//! `catalog` has the test cases. `program` compiles the learner's file, `worker` runs it, and
//! `check` compares the results. `hints` and `verdict` explain a failure in words. `panels`, `view`
//! and `window` show it as pictures.

mod catalog;
mod check;
mod demos;
mod exercise;
mod hints;
mod panels;
mod panic_message;
mod parallel;
mod program;
mod protocol;
#[cfg(test)]
mod tests;
mod verdict;
mod view;
mod window;
mod worker;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, value_parser};
use gamelib::text::{print, print_error};
use gamelib::ui::palette;
use gamelib::{Error, Image, Result};

use exercise::Exercise;
use program::{Folder, Program};
use verdict::Verdict;

const EXAMPLES: &str = "\
Examples:
  exercises                        show your progress, and open the first unsolved exercise
  exercises blit                   check one exercise, chosen by its name or its number
  exercises blit --watch           check one exercise without a window
  exercises --check-all --tasks handed-in/kim
  exercises --sokoban --solutions

The exercises are in gamelib/exercises/tasks.
The exit status is 0 if all the checked exercises pass, and 1 otherwise.";

fn command() -> Command {
    let flag = |name, help| Arg::new(name).long(name).help(help).action(ArgAction::SetTrue);
    let path = |name, value_name, help| {
        let option = Arg::new(name).long(name).value_name(value_name).help(help);
        option.value_parser(value_parser!(PathBuf))
    };
    Command::new("exercises")
        .about("Checks an exercise of the guide each time you save it.")
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(EXAMPLES)
        .arg(Arg::new("NAME").help("The exercise [default: the first unsolved exercise]"))
        .arg(flag("list", "Print the exercises' names"))
        .arg(flag("check-all", "Print each name, a tab, and `pass` or `fail`"))
        .arg(flag("sokoban", "Play a Sokoban that your functions draw, and time them"))
        .arg(flag("spin", "Watch your cube rotate"))
        .group(ArgGroup::new("what").args(["NAME", "list", "check-all", "sokoban", "spin"]))
        .arg(flag("solutions", "Use the solutions instead of your answers"))
        .arg(path("tasks", "DIR", "Use the answers in this folder").conflicts_with("solutions"))
        .arg(
            path("png", "FILE", "Save the picture in this file, without a window")
                .conflicts_with_all(["list", "check-all"]),
        )
        .arg(
            flag("watch", "Print the result after each save, without a window")
                .conflicts_with_all(["list", "check-all", "sokoban", "spin"]),
        )
}

fn main() -> ExitCode {
    match run(&command().get_matches()) {
        Ok(false) => ExitCode::FAILURE,
        result => gamelib::exit_status(result),
    }
}

/// Returns whether all the checked exercises pass.
fn run(options: &ArgMatches) -> Result<bool> {
    let folder = match options.get_one::<PathBuf>("tasks") {
        Some(path) if path.is_dir() => Folder(path.clone()),
        Some(path) => return Err(Error::in_file(path, "--tasks needs a folder")),
        None if options.get_flag("solutions") => Folder::solutions(),
        None => Folder::tasks(),
    };
    let png = options.get_one::<PathBuf>("png").map(PathBuf::as_path);
    if options.get_flag("list") {
        print(&String::from_iter(catalog::all().map(|it| format!("{}\n", it.name))))?;
        return Ok(true);
    }
    if options.get_flag("check-all") {
        let results = check_all(&folder)?;
        let line = |&(it, passes): &(&Exercise, bool)| {
            format!("{}\t{}\n", it.name, if passes { "pass" } else { "fail" })
        };
        print(&String::from_iter(results.iter().map(line)))?;
        return Ok(results.iter().all(|&(_, passes)| passes));
    }
    for (name, demo) in [("sokoban", demos::sokoban as demos::Demo), ("spin", demos::spin)] {
        if options.get_flag(name) {
            let last_frame = demo(&folder, png.is_none())?;
            return last_frame.map_or(Ok(()), |frame| write_png(&frame, png, name)).map(|()| true);
        }
    }

    let exercise = match options.get_one::<String>("NAME") {
        Some(name) => catalog::find(name)?,
        None => show_progress(&folder)?,
    };
    let verdict = Rc::new(Verdict::of(exercise, &folder)?);
    print(&verdict.to_string())?;
    if png.is_none() && !options.get_flag("watch") {
        match window::show(&verdict, &folder) {
            Err(error) if error.is_no_display() => {
                print_error("There is no display. Use --watch to check each save in the terminal.");
            }
            has_passed => return has_passed,
        }
    }
    write_png(&view::picture(&verdict), png, exercise.name)?;
    if options.get_flag("watch") {
        watch(exercise, verdict.program.clone(), &folder, png)?;
    }
    Ok(verdict.has_passed)
}

/// If a file cannot be read, that exercise fails, and the other exercises are still checked.
fn check_all(folder: &Folder) -> Result<Vec<(&'static Exercise, bool)>> {
    parallel::in_parallel(&Vec::from_iter(catalog::all()), |&exercise| {
        if let Err(error) = Program::of_exercise(exercise, folder) {
            print_error(&format!("warning: {error}"));
            return Ok((exercise, false));
        }
        Ok((exercise, check::passes(exercise, folder)?))
    })
}

/// Prints a line for each chapter. Returns the first unsolved exercise, or else the last exercise.
fn show_progress(folder: &Folder) -> Result<&'static Exercise> {
    print_error("Checking every exercise...");
    let results = check_all(folder)?;
    for chapter in results.chunk_by(|a, b| catalog::chapter(a.0) == catalog::chapter(b.0)) {
        let mark = |&(it, passes): &(&Exercise, bool)| {
            format!("  [{}] {}", if passes { 'x' } else { ' ' }, it.name)
        };
        let marks = String::from_iter(chapter.iter().map(mark));
        print(&format!("{:20}{marks}\n", catalog::chapter(chapter[0].0)))?;
    }
    let solved = results.iter().filter(|&&(_, passes)| passes).count();
    print(&format!("{solved} of {} exercises pass.\n\n", results.len()))?;
    Ok(results.iter().find(|&&(_, passes)| !passes).or(results.last()).expect("38 results").0)
}

/// Checks again after each change, until the program is interrupted.
fn watch(
    exercise: &'static Exercise,
    mut checked: Program,
    folder: &Folder,
    png: Option<&Path>,
) -> Result<()> {
    loop {
        std::thread::sleep(Duration::from_millis(200));
        // Some editors remove a file for a moment while they save it.
        let Ok(program) = Program::of_exercise(exercise, folder) else { continue };
        if program != checked {
            let verdict = Verdict::of_program(exercise, program, folder)?;
            print(&format!("\n{verdict}"))?;
            write_png(&view::picture(&verdict), png, exercise.name)?;
            checked = verdict.program;
        }
    }
}

fn write_png(picture: &Image, chosen: Option<&Path>, name: &str) -> Result<()> {
    let path = match chosen {
        Some(path) => path.into(),
        None => program::output_folder()?.join(format!("{name}.png")),
    };
    std::fs::write(&path, picture.to_png()?).map_err(|cause| Error::in_file(&path, cause))?;
    print(&format!("Picture: {}\n", path.display()))
}
