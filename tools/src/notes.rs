//! What one conversion has to say: its progress at once, and the rest when it has succeeded.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use gamelib::Error;
use indicatif::ProgressBar;

/// A result gets one warning for each of these at most, however many faces it has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Loss {
    Pictures,
    Channels,
    Profile,
    Srgb,
    Size,
    Blocks,
    Alpha,
    Color,
    Range,
}

pub(crate) struct Notes<'a> {
    bar: &'a ProgressBar,
    steps_done: AtomicU64,
    warnings: Mutex<BTreeMap<Loss, Error>>,
    result: OnceLock<String>,
}

impl<'a> Notes<'a> {
    /// How much of the bar belongs to each conversion.
    pub const STEPS: u64 = 1 << 24;

    pub fn new(bar: &'a ProgressBar) -> Self {
        Self { bar, steps_done: 0.into(), warnings: Mutex::default(), result: OnceLock::new() }
    }

    /// Another `share` of the work is done.
    pub fn advance(&self, share: f64) {
        let steps = (share * Self::STEPS as f64) as u64;
        self.steps_done.fetch_add(steps, Relaxed);
        self.bar.inc(steps);
    }

    /// `text` names the option that avoids the loss.
    pub fn warn(&self, loss: Loss, file: &Path, text: impl Display) {
        let mut warnings = self.warnings.lock().expect("no panic");
        warnings.entry(loss).or_insert_with(|| Error::in_file(file, text));
    }

    pub fn warnings(&self) -> Vec<Error> {
        self.warnings.lock().expect("no panic").values().cloned().collect()
    }

    /// A line that was asked for, and is printed even with `--quiet`.
    pub fn set_result(&self, line: String) {
        self.result.get_or_init(|| line);
    }

    pub fn result(&self) -> Option<&str> {
        self.result.get().map(String::as_str)
    }
}

impl Drop for Notes<'_> {
    fn drop(&mut self) {
        self.bar.inc(Self::STEPS.saturating_sub(*self.steps_done.get_mut()));
    }
}
