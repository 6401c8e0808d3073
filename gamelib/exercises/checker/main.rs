//! The program `exercises`, which checks the guide's exercises.
//!
//! `catalog` has the test cases. `program` collects the learner's files, `compiler` compiles them,
//! `worker` runs them, and `check` compares the results. `hints`, `repair` and `verdict` explain a
//! failure in words. `panels`, `view` and `window` show it as pictures. `report` prints many results.

mod catalog;
mod check;
mod compiler;
mod demos;
mod exercise;
mod hints;
mod init;
mod panels;
mod parallel;
mod program;
mod protocol;
mod repair;
mod report;
mod source;
#[cfg(test)]
mod tests;
mod verdict;
mod view;
mod window;
mod worker;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, value_parser};
use gamelib::text::{print, print_error};
use gamelib::ui::palette;
use gamelib::{Error, Image, Result};

use program::Program;
use source::Folder;
use verdict::{SEARCHING, Verdict};

const EXAMPLES: &str = "\
Examples:
  exercises --init answers         make a folder for your answers
  exercises                        show your progress, and open the first unsolved exercise
  exercises blit                   check one exercise, chosen by its name or its number
  exercises blit --watch           check one exercise without a window
  exercises --check-all --only 1-13 --tasks handed-in/kim
  exercises --class handed-in --only 39-48 --borrow
  exercises --arena --solutions

Without --tasks, the checker uses the folder `answers` in the GameLib folder. If that folder does
not exist, it uses gamelib/exercises/tasks.
The exit status is 0 if all the checked exercises pass, and 1 otherwise.";
/// These options print a table, or make a folder.
const WITHOUT_PICTURE: [&str; 4] = ["list", "check-all", "class", "init"];
const DEMOS: [(&str, demos::Demo); 3] =
    [("sokoban", demos::sokoban), ("spin", demos::spin), ("arena", demos::arena)];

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
        .arg(path("init", "DIR", "Write the unsolved exercises that are not yet in this folder"))
        .arg(
            flag("move-answers", "With --init: move your answers out of gamelib/exercises/tasks")
                .requires("init"),
        )
        .arg(flag("list", "Print the exercises' names"))
        .arg(flag(
            "check-all",
            "Print each name, `pass` or `fail`, and the reason, with tabs between them",
        ))
        .arg(path("class", "DIR", "Like --check-all, for each student's folder in this folder"))
        .arg(
            Arg::new("only")
                .long("only")
                .value_name("LIST")
                .requires("table")
                .help("With --check-all or --class: only these exercises, such as 1-13,25"),
        )
        .arg(flag("sokoban", "Play a Sokoban that your functions draw, and time them"))
        .arg(flag("spin", "Watch your cube rotate"))
        .arg(flag("arena", "Walk through an arena that your functions draw, and time them"))
        .group(ArgGroup::new("what").arg("NAME").args(WITHOUT_PICTURE).args(DEMOS.map(|it| it.0)))
        .group(ArgGroup::new("table").args(["check-all", "class"]))
        .group(ArgGroup::new("game").args(["sokoban", "arena"]))
        .arg(flag("solutions", "Use the solutions instead of your answers"))
        .arg(path("tasks", "DIR", "Use the answers in this folder"))
        .group(ArgGroup::new("folder").args(["solutions", "tasks", "class", "init"]))
        .arg(flag("no-repair", "Do not look for a small change that makes your code pass"))
        .arg(flag("borrow", "Use our solution for each earlier exercise that does not pass"))
        .arg(
            path("png", "FILE", "Save the picture in this file, without a window")
                .conflicts_with_all(WITHOUT_PICTURE),
        )
        .arg(
            flag("watch", "Print the result after each save, without a window")
                .conflicts_with_all(WITHOUT_PICTURE)
                .conflicts_with_all(DEMOS.map(|it| it.0)),
        )
        .arg(Arg::new("trace-pixel").long("trace-pixel").value_name("X,Y").requires("game").help(
            "With --sokoban or --arena: print your lines that drew this pixel, without a window",
        ))
}

fn main() -> ExitCode {
    match run(&command().get_matches()) {
        Ok(false) => ExitCode::FAILURE,
        result => gamelib::exit_status(result),
    }
}

/// Returns whether all the checked exercises pass.
fn run(options: &ArgMatches) -> Result<bool> {
    let path = |name| options.get_one::<PathBuf>(name).map(PathBuf::as_path);
    let folder = match path("tasks") {
        Some(path) if path.is_dir() => Folder::new(path),
        Some(path) => {
            return Err(Error::in_file(path, "--tasks needs a folder: `--init DIR` makes one"));
        }
        None if options.get_flag("solutions") => Folder::solutions(),
        None if Folder::answers().path.is_dir() => Folder::answers(),
        None => Folder::tasks(),
    };
    let (folder, png) = (Folder { borrows: options.get_flag("borrow"), ..folder }, path("png"));
    let chosen = match options.get_one::<String>("only") {
        Some(list) => catalog::find_list(list)?,
        None => catalog::all().collect(),
    };
    if let Some(path) = path("init") {
        return init::init(path, options.get_flag("move-answers")).map(|()| true);
    }
    if let Some(class) = path("class") {
        return report::check_class(&chosen, class, folder.borrows);
    }
    if options.get_flag("check-all") {
        return Ok(report::check_all(&chosen, &folder, "")? == chosen.len());
    }
    if options.get_flag("list") {
        print(&String::from_iter(catalog::all().map(|it| format!("{}\n", it.name))))?;
        return Ok(true);
    }
    if let Some((name, demo)) = DEMOS.into_iter().find(|(name, _)| options.get_flag(name)) {
        let traced_pixel = options.get_one::<String>("trace-pixel").map(String::as_str);
        let wants_window = png.is_none() && traced_pixel.is_none();
        let picture = demo(&folder, demos::Options { wants_window, traced_pixel })?;
        return picture.map_or(Ok(()), |it| write_png(&it, png, name)).map(|()| true);
    }

    let exercise = match options.get_one::<String>("NAME") {
        Some(name) => catalog::find(name)?,
        None => report::progress(&folder)?,
    };
    let (mut verdict, repairs) = (Verdict::of(exercise, &folder)?, !options.get_flag("no-repair"));
    if options.get_flag("watch") {
        return watch(verdict, &folder, png, repairs).map(|()| true);
    }
    if png.is_none() {
        match window::show(&verdict, &folder, repairs) {
            Err(error) if error.is_no_display() => {
                print_error("There is no display. Use --watch to check each save in the terminal.");
            }
            has_passed => return has_passed,
        }
    }
    if repairs && verdict.may_be_repaired() {
        print_error(SEARCHING);
        verdict = verdict.repaired(&|| true)?.unwrap_or(verdict);
    }
    print(&verdict.to_string())?;
    write_png(&view::picture(&verdict), png, exercise.name)?;
    Ok(verdict.has_passed)
}

/// Checks again after each change, until the program is interrupted.
fn watch(mut verdict: Verdict, folder: &Folder, png: Option<&Path>, repairs: bool) -> Result<()> {
    let exercise = verdict.exercise;
    loop {
        // Some editors remove a file for a moment while they save it.
        let changed =
            || Program::of_exercise(exercise, folder).ok().filter(|it| *it != verdict.program);
        print(&verdict.to_string())?;
        write_png(&view::picture(&verdict), png, exercise.name)?;
        if repairs && verdict.may_be_repaired() {
            print_error(SEARCHING);
            match verdict.repaired(&|| changed().is_none())? {
                Some(repaired) => print(&format!("{}\n", repaired.hints[0]))?,
                None => print_error("No such change was found."),
            }
        }
        let program = loop {
            std::thread::sleep(Duration::from_millis(200));
            if let Some(program) = changed() {
                break program;
            }
        };
        print("\n")?;
        verdict = Verdict::of_program(exercise, program, folder)?;
    }
}

fn write_png(picture: &Image, chosen: Option<&Path>, name: &str) -> Result<()> {
    let path = match chosen {
        Some(path) => path.into(),
        None => compiler::output_folder()?.join(format!("{name}.png")),
    };
    std::fs::write(&path, picture.to_png()?).map_err(|cause| Error::in_file(&path, cause))?;
    print(&format!("Picture: {}\n", path.display()))
}
