//! Makes a folder for a learner's answers, and adds new exercises to it later.

use std::fs;
use std::path::Path;
use std::process::Command;

use gamelib::text::{print, print_error, printable};
use gamelib::{Error, Result, write_file};

use crate::catalog;
use crate::source::Folder;

const TYPES: [&str; 3] = ["types.rs", "types_3d.rs", "vectors.rs"];
const MANIFEST: &str = r#"# This file lets your editor understand the exercises. The checker does not use it.
[package]
name = "answers"
edition = "2024"

[lib]
path = "lib.rs"

[workspace]
"#;

/// Writes the files that `folder` does not have yet. It never overwrites an answer.
pub fn init(folder: &Path, moves_answers: bool) -> Result<()> {
    fs::create_dir_all(folder).map_err(|cause| Error::in_file(folder, cause))?;
    let is = |other: Folder| fs::canonicalize(other.path).ok() == fs::canonicalize(folder).ok();
    if is(Folder::tasks()) || is(Folder::solutions()) {
        return Err(Error::usage("--init needs a folder of your own, such as `answers`"));
    }
    let (mut added, mut moved, mut left) = (0, 0, 0);
    for name in catalog::all().map(catalog::file_name).chain(TYPES.map(String::from)) {
        let (task, target) = (Task::read(&name)?, folder.join(&name));
        if !target.exists() {
            write_file(&target, &task.fresh)?;
            added += usize::from(!TYPES.contains(&&name[..]));
        }
        match &task.answer {
            Some(answer) if moves_answers => moved += usize::from(task.move_to(&target, answer)?),
            Some(_) => left += 1,
            None => {}
        }
    }
    add_editor_files(folder)?;

    let shown = printable(&folder.display().to_string());
    let mut said = format!("Added {added} exercises to {shown}.\n");
    if moves_answers {
        said += &format!("Moved {moved} of your files there from gamelib/exercises/tasks.\n");
    } else if left > 0 {
        said += &format!(
            "You have changed {left} files in gamelib/exercises/tasks. To move them, run this command again with --move-answers.\n"
        );
    }
    let options =
        if is(Folder::answers()) { String::new() } else { format!(" -- --tasks \"{shown}\"") };
    print(&format!("{said}Start with: cargo run --bin exercises{options}\n"))
}

/// One file of `gamelib/exercises/tasks`.
struct Task<'a> {
    name: &'a str,
    fresh: Vec<u8>,
    /// The learner's version, if it differs from the version in git.
    answer: Option<Vec<u8>>,
}

impl<'a> Task<'a> {
    fn read(name: &'a str) -> Result<Self> {
        let path = Folder::tasks().path.join(name);
        let current = fs::read(&path).map_err(|cause| Error::in_file(&path, cause))?;
        let fresh = git(&["show", &format!("HEAD:./{name}")]).unwrap_or_else(|| current.clone());
        if !TYPES.contains(&name) && !String::from_utf8_lossy(&fresh).contains("todo!()") {
            print_error(&format!(
                "warning: git has no unsolved version of {name}, so it stays solved"
            ));
        }
        Ok(Self { name, answer: (!is_same_text(&current, &fresh)).then_some(current), fresh })
    }

    /// Returns `false` if `target` already has another answer.
    fn move_to(&self, target: &Path, answer: &[u8]) -> Result<bool> {
        let old = fs::read(target).map_err(|cause| Error::in_file(target, cause))?;
        if !is_same_text(&old, &self.fresh) && old != answer {
            let target = target.display();
            print_error(&format!(
                "warning: {target} has another answer, so both files stay as they are"
            ));
            return Ok(false);
        }
        write_file(target, answer)?;
        let failed =
            || Error::new(format!("git cannot restore {}, but your answer is copied", self.name));
        git(&["checkout", "HEAD", "--", self.name]).map(|_| true).ok_or_else(failed)
    }
}

/// Git may change the line endings on Windows.
fn is_same_text(a: &[u8], b: &[u8]) -> bool {
    let is_text = |byte: &&u8| **byte != b'\r';
    a.iter().filter(is_text).eq(b.iter().filter(is_text))
}

/// Runs git in the folder of the tasks, and returns its output if it succeeds.
fn git(arguments: &[&str]) -> Option<Vec<u8>> {
    let output =
        Command::new("git").args(arguments).current_dir(Folder::tasks().path).output().ok()?;
    output.status.success().then_some(output.stdout)
}

/// Writes `Cargo.toml` and `lib.rs`. An old `lib.rs` only gets the modules that it lacks.
fn add_editor_files(folder: &Path) -> Result<()> {
    if !folder.join("Cargo.toml").exists() {
        write_file(folder.join("Cargo.toml"), MANIFEST)?;
    }
    let (path, ours) = (folder.join("lib.rs"), Folder::tasks().read_file("lib.rs")?.text);
    let mut text = if path.exists() { Folder::new(folder).read_file("lib.rs")?.text } else { ours };
    let files = catalog::all().map(|it| (it.name, catalog::file_name(it)));
    for (module, file) in files.chain(TYPES.map(|file| (file.trim_end_matches(".rs"), file.into())))
    {
        if !text.contains(&format!("mod {module};")) {
            text += &format!("\n#[path = \"{file}\"]\npub mod {module};\n");
        }
    }
    write_file(&path, text)
}
