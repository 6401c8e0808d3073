//! Stores what games have saved, and keeps it in memory for another try if the write fails.

use std::time::SystemTime;

use super::save_file::{path_of, read, store};
use crate::error::{Error, Result};
use crate::framework::{Changes, Values};
use crate::platform::save_name::UNSHARED;
use crate::text::print_error;

/// A file's length and the time of its last change. It is `None` if the file is missing.
type Stamp = Option<(u64, SystemTime)>;

#[derive(Default)]
pub(super) struct SaveWriter {
    /// The name of the running game's save file.
    name: String,
    /// That file is read only when its stamp changes. This is `None` before the first check.
    seen: Option<Stamp>,
    /// The changes that are not stored yet, by the name of their save file.
    pending: Vec<(String, Changes)>,
}

impl SaveWriter {
    /// Sets the save file that later changes belong to.
    pub fn switch_to(&mut self, name: String) {
        (self.name, self.seen) = (name, None);
    }

    /// Stores `changes`, and any earlier changes that could not be stored. A save file that was
    /// deleted or damaged is written again. Returns the problems that the player should see.
    pub fn write(&mut self, changes: Changes) -> Vec<Error> {
        if changes.is_empty() && !self.has_lost_any(&changes.known) {
            return Vec::new();
        }
        match self.pending.iter_mut().find(|(name, _)| *name == self.name) {
            Some((_, earlier)) => earlier.extend(changes),
            None => self.pending.push((self.name.clone(), changes)),
        }
        self.store_pending()
    }

    /// Like `write`, for a game that is ending.
    pub fn write_at_end(&mut self, changes: Changes) {
        let problems = self.write(changes);
        // If the write failed, `finish` tries again and reports the failure.
        for problem in problems.iter().filter(|_| self.pending.is_empty()) {
            print_error(&format!("warning: {problem}"));
        }
    }

    /// Makes the last try. Call it before the window closes.
    pub fn finish(&mut self) -> Result<()> {
        self.store_pending().pop().filter(|_| !self.pending.is_empty()).map_or(Ok(()), Err)
    }

    /// Whether the save file lacks any of the `known` values, because it was deleted or damaged.
    fn has_lost_any(&mut self, known: &Values) -> bool {
        let Ok(path) = path_of(&self.name) else { return false };
        let stamp = path.metadata().and_then(|it| Ok((it.len(), it.modified()?))).ok();
        if self.seen.replace(stamp) == Some(stamp) {
            return false;
        }
        let Ok(stored) = read(&path).map(Option::unwrap_or_default) else { return false };
        known.keys().any(|key| key != UNSHARED && !stored.contains_key(key))
    }

    fn store_pending(&mut self) -> Vec<Error> {
        let mut problems = Vec::new();
        self.pending.retain(|(name, changes)| {
            let stored = store(name, |values| changes.merge_into(values));
            match &stored {
                Ok(None) => {}
                Ok(Some(damage)) => {
                    problems.push(Error::new(format!("{damage}, and is written again")));
                }
                Err(cause) => problems.push(Error::new(format!("not saved: {cause}"))),
            }
            stored.is_err()
        });
        problems
    }
}
