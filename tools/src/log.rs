//! The messages of one job. Progress is shown at once, and warnings are printed after a success.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use gamelib::Error;
use indicatif::ProgressBar;

/// The kinds of warning. An output gets at most one of each kind, even if it has many faces.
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

pub(crate) struct Log<'a> {
    bar: &'a ProgressBar,
    steps_done: AtomicU64,
    warnings: Mutex<BTreeMap<Loss, Error>>,
    /// A line that the user asked for. It is printed even with `--quiet`.
    pub result: OnceLock<String>,
}

impl<'a> Log<'a> {
    /// The number of steps that each job has in the progress bar.
    pub const STEPS: u64 = 1 << 24;

    pub fn new(bar: &'a ProgressBar) -> Self {
        Self { bar, steps_done: 0.into(), warnings: Mutex::default(), result: OnceLock::new() }
    }

    /// Reports that another `share` of the job is done.
    pub fn advance(&self, share: f64) {
        let steps = (share * Self::STEPS as f64) as u64;
        self.steps_done.fetch_add(steps, Relaxed);
        self.bar.inc(steps);
    }

    /// Adds a warning. The `text` should name the option that avoids the loss.
    pub fn warn(&self, loss: Loss, file: &Path, text: impl Display) {
        let mut warnings = self.warnings.lock().expect("no panic");
        warnings.entry(loss).or_insert_with(|| Error::in_file(file, text));
    }

    pub fn warnings(&self) -> Vec<Error> {
        self.warnings.lock().expect("no panic").values().cloned().collect()
    }
}

impl Drop for Log<'_> {
    fn drop(&mut self) {
        self.bar.inc(Self::STEPS.saturating_sub(*self.steps_done.get_mut()));
    }
}
