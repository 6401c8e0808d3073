//! The bullets and numbers that people put before the items of a list.

use crate::ladder::rules::trimmed;

/// A name can also begin with these, so they count as bullets only if a space follows.
const DASHES: [char; 6] = ['-', '*', '+', '>', '–', '—'];
/// The last character is the bullet of Microsoft Word's Symbol font.
const BULLETS: &str = "•◦‣⁃∙·ㆍ・●○▪■□☐▶►\u{F0B7}";
const CHECK_BOXES: [&str; 3] = ["[ ]", "[x]", "[X]"];

/// What follows the bullet or number of the `nth` item of a list; `None` if it has neither.
pub fn after_marker(item: &str, nth: usize) -> Option<&str> {
    let rest = trimmed(after_bullet(item).or_else(|| after_number(item, nth))?);
    Some(CHECK_BOXES.iter().find_map(|tick| rest.strip_prefix(tick)).map_or(rest, trimmed))
}

fn after_bullet(item: &str) -> Option<&str> {
    let is_apart = |rest: &&str| rest.is_empty() || rest.starts_with(char::is_whitespace);
    let is_bullet = |c| BULLETS.contains(c) || matches!(c, '①'..='⑳' | '㉑'..='㉟');
    item.strip_prefix(DASHES).filter(is_apart).or_else(|| item.strip_prefix(is_bullet))
}

fn after_number(item: &str, nth: usize) -> Option<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let item = item.strip_prefix('(').unwrap_or(item);
    let rest = item.trim_start_matches(is_digit);
    let number: usize = item[..item.len() - rest.len()].parse().ok()?;
    match rest.strip_prefix(['.', ')', ':']) {
        // `1.5` and `12:30` are names, not numbered items.
        Some(rest) => Some(rest).filter(|rest| !rest.starts_with(is_digit)),
        // `50 Cent` is a numbered item only if it is the fiftieth item.
        None => {
            let rest = rest.strip_prefix(' ').filter(|_| number == nth)?;
            after_bullet(rest).or(Some(rest))
        }
    }
}
