//! Keeps a game's saves in the browser's local storage.

use super::bridge::{ask_page, random_bits, tell_page};
use crate::framework::{FileRequest, FrameRunner, Saves, Unreadable, Values};

pub fn load_saves(game: &str) -> (Values, Option<String>) {
    const NEWER: &str = "a newer release wrote the saves, so they are neither used nor changed";
    stored_values(game).map_or((Values::new(), Some(NEWER.into())), |values| (values, None))
}

/// Merges the game's changes with the stored values, and gives the result to the game, because
/// another tab may have saved meanwhile. Also tells the page to keep or forget the player's file.
pub fn store(game: &str, runner: &FrameRunner) {
    match runner.take_file_request() {
        Some(FileRequest::Keep) => tell_page("keep-file", ""),
        Some(FileRequest::Forget) => tell_page("forget-file", ""),
        None => {}
    }
    let changes = runner.take_unsaved();
    if (!changes.is_empty() || !ask_page("saves-changed").is_empty())
        && let Some(mut values) = stored_values(game)
    {
        tell_page("took-saves", "");
        changes.merge_into(&mut values);
        if !changes.is_empty() {
            tell_page(&format!("stored {game}"), &Saves::to_text(&values));
        }
        runner.refresh_saves(values);
    }
}

/// Returns `None` if a newer release wrote the values. Then they must not be changed.
fn stored_values(game: &str) -> Option<Values> {
    let (topic, text) = (format!("stored {game}"), ask_page(&format!("stored {game}")));
    match Saves::from_text(&text) {
        Err(Unreadable::Damaged) if !text.is_empty() => {
            tell_page(&format!("{topic}.damaged-{:08x}", random_bits()), &text);
            tell_page(&topic, "");
            let notice =
                "The saved game was damaged. It is kept aside, and the game starts afresh.";
            tell_page("notice", notice);
            Some(Values::new())
        }
        Err(Unreadable::Newer) => None,
        values => Some(values.unwrap_or_default()),
    }
}
