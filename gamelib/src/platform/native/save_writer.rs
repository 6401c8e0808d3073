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
    /// The values in that file, if they have changed since the game got them last.
    pub fresh: Option<Values>,
    /// The changes that are not stored yet, by the name of their save file.
    pending: Vec<(String, Changes)>,
}

impl SaveWriter {
    /// Sets the save file that later changes belong to.
    pub fn switch_to(&mut self, name: String) {
        (self.name, self.seen, self.fresh) = (name, None, None);
    }

    /// Stores `changes`, and any earlier changes that could not be stored. A save file that was
    /// deleted or damaged is written again. Returns the problems that the player should see.
    pub fn write(&mut self, changes: Changes) -> Vec<Error> {
        if changes.is_empty() && !self.has_lost_any(&changes) {
            return Vec::new();
        }
        self.fresh = None;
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

    /// Reads the save file if it has changed. Returns whether it lacks any of the game's values,
    /// because it was deleted or damaged.
    fn has_lost_any(&mut self, changes: &Changes) -> bool {
        let Ok(path) = path_of(&self.name) else { return false };
        let stamp = path.metadata().and_then(|it| Ok((it.len(), it.modified()?))).ok();
        if self.seen.replace(stamp) == Some(stamp) {
            return false;
        }
        let Ok(mut stored) = read(&path).map(Option::unwrap_or_default) else { return false };
        let has_lost_any = changes.lost_from(&stored).keys().any(|key| key != UNSHARED);
        // An older value must not replace a value that could not be stored yet.
        if !self.pending.iter().any(|(name, _)| *name == self.name) {
            changes.merge_into(&mut stored);
            self.fresh = Some(stored);
        }
        has_lost_any
    }

    fn store_pending(&mut self) -> Vec<Error> {
        let mut problems = Vec::new();
        self.pending.retain(|(name, changes)| {
            let mut merged = Values::new();
            let stored = store(name, |values| {
                changes.merge_into(values);
                merged.clone_from(values);
            });
            if stored.is_ok() && *name == self.name {
                self.fresh = Some(merged);
            }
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
