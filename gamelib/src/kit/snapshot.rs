//! Keeps the snapshot of a game in progress in the save file.

use crate::framework::Framework;

/// With this limit, a game can add two numbers of a damaged snapshot without an overflow.
const LARGEST: u32 = 1_000_000_000;

/// Each set of options has its own snapshot. So `--mode classic` never continues a modern game, and
/// never erases one.
fn key() -> String {
    format!("gamelib-unfinished{}", Framework::instance().own_options())
}

#[inline]
pub(super) fn keep(snapshot: Option<Vec<i32>>) {
    let text = |numbers: Vec<i32>| Vec::from_iter(numbers.iter().map(i32::to_string)).join(",");
    match snapshot {
        Some(numbers) => Framework::instance().save(&key(), text(numbers)),
        None => Framework::instance().remove_saved(&key()),
    }
}

#[inline]
pub(super) fn load() -> Option<Vec<i32>> {
    let number = |word: &str| word.parse().ok().filter(|it: &i32| it.unsigned_abs() <= LARGEST);
    Framework::instance().saved::<String>(&key())?.split(',').map(number).collect()
}
