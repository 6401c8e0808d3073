//! The folders that contain exercises, and the text of one file.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use gamelib::{Error, Result};

use crate::catalog;
use crate::exercise::Exercise;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("gamelib/exercises")
}

/// A folder with a file for each exercise.
#[derive(Clone)]
pub struct Folder {
    pub path: PathBuf,
    /// Whether our solution replaces an earlier exercise that fails.
    pub borrows: bool,
}

impl Folder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), borrows: false }
    }

    pub fn tasks() -> Self {
        Self::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("tasks"))
    }

    pub fn solutions() -> Self {
        Self::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("solutions"))
    }

    /// The checker uses this folder if it exists. Git ignores it.
    pub fn answers() -> Self {
        Self::new(repository().join("answers"))
    }

    pub fn read(&self, exercise: &Exercise) -> Result<Source> {
        self.read_file(&catalog::file_name(exercise))
    }

    pub fn read_file(&self, name: &str) -> Result<Source> {
        let path = self.path.join(name);
        let bytes = fs::read(&path).map_err(|cause| match cause.kind() {
            ErrorKind::NotFound => Error::in_file(&path, self.advice_for_missing(name)),
            _ => Error::in_file(&path, cause),
        })?;
        let text = gamelib::text::decode(&bytes)
            .ok_or_else(|| Error::in_file(&path, "this is not text: save the file as UTF-8"))?;
        let shown = path.strip_prefix(repository()).unwrap_or(&path).display().to_string();
        Ok(Source { shown, text })
    }

    /// Browsers and editors often change the name of a file, for example to `02_rgb (1).rs`.
    fn advice_for_missing(&self, name: &str) -> String {
        let function =
            name.trim_start_matches(|c: char| !c.is_alphabetic()).trim_end_matches(".rs");
        let is_similar = |other: &String| {
            let rest =
                other.trim_start_matches(|c: char| !c.is_alphabetic()).strip_prefix(function);
            rest.is_some_and(|rest| rest.starts_with([' ', '.', '-', '(']))
        };
        let entries = self.path.read_dir().into_iter().flatten().flatten();
        match entries.map(|it| it.file_name().display().to_string()).filter(is_similar).min() {
            Some(other) => format!("this file is missing, but `{other}` exists: rename that file"),
            None => "this file is missing: `--init DIR` adds an unsolved copy".into(),
        }
    }
}

#[derive(Clone, PartialEq, Hash)]
pub struct Source {
    /// The path that messages show.
    pub shown: String,
    pub text: String,
}

impl Source {
    /// The text without its line comments.
    pub fn code(&self) -> String {
        Vec::from_iter(self.text.lines().filter_map(|line| line.split("//").next())).join("\n")
    }

    /// The documentation comment of the first public function, which states the task.
    pub fn task(&self) -> String {
        let text = self.text.replace('\r', "");
        let above = text.split("\npub fn ").next().unwrap_or_default();
        let comment = above.rsplit("\n\n").next().unwrap_or_default().lines();
        let lines = comment.filter_map(|line| line.strip_prefix("///"));
        let lines = lines.map(|line| line.strip_prefix(' ').unwrap_or(line));
        Vec::from_iter(lines.filter(|line| !line.starts_with("```"))).join("\n")
    }

    /// Whether the file has only one function, and that function is only `todo!()`.
    pub fn is_unwritten(&self) -> bool {
        let code = self.code();
        code.matches("fn ").count() == 1
            && String::from_iter(code.split_whitespace()).ends_with("{todo!()}")
    }

    /// The number of the line on which a function begins.
    pub fn line_of(&self, function: &str) -> Option<usize> {
        let code = self.code();
        let start = words(&code, function).find(|&at| code[..at].trim_end().ends_with("fn"))?;
        Some(code[..start].matches('\n').count() + 1)
    }

    /// Gives a function another name. Its callers keep the old name.
    pub fn rename(&mut self, function: &str, new_name: &str) {
        let text = &self.text;
        let found = words(text, function).filter(|&at| text[..at].trim_end().ends_with("fn"));
        for start in Vec::from_iter(found).into_iter().rev() {
            self.text.replace_range(start..start + function.len(), new_name);
        }
    }

    /// Whether a path or a `use` names this module of the crate.
    pub fn uses(&self, module: &str) -> bool {
        let code = self.code();
        let is_root = |path: &str| path.ends_with("crate::") || path.ends_with("super::");
        words(&code, module).any(|start| {
            let (before, after) = (code[..start].trim_end(), &code[start + module.len()..]);
            let path =
                if before.ends_with(['{', ',']) { before_open_brace(before) } else { before };
            is_root(path) || (after.starts_with("::") && !path.ends_with("::"))
        })
    }
}

/// Returns the positions at which `word` is a whole name.
fn words(text: &str, word: &str) -> impl Iterator<Item = usize> {
    let is_word_part = |c: char| c.is_alphanumeric() || c == '_';
    text.match_indices(word).map(|(start, _)| start).filter(move |&start| {
        !text[..start].ends_with(is_word_part)
            && !text[start + word.len()..].starts_with(is_word_part)
    })
}

/// Returns the text before the last `{` that is not closed, such as `use crate::`.
fn before_open_brace(text: &str) -> &str {
    let mut depth = 0;
    let is_open = |&(_, brace): &(usize, &str)| {
        depth += if brace == "}" { 1 } else { -1 };
        depth < 0
    };
    text.rmatch_indices(['{', '}']).find(is_open).map_or("", |(at, _)| text[..at].trim_end())
}

#[test]
fn a_helper_with_the_name_of_an_exercise_is_not_that_exercise() {
    let uses = |text: &str| Source { shown: String::new(), text: text.into() }.uses("rasterize");
    assert!(uses("use crate::rasterize::rasterize;"));
    assert!(uses("use super::rasterize;"));
    assert!(uses("use crate::{types::{Rect, Screen}, rasterize};"));
    assert!(uses("use crate::*; fn f() { rasterize::rasterize(a, b) }"));
    assert!(!uses("use crate::shade_triangle::rasterize; fn f() { rasterize(a) }"));
    assert!(!uses("use crate::shade_triangle::{weights, rasterize};"));
    assert!(!uses("// crate::rasterize::rasterize"));
}
