//! Invisible characters. Text that is pasted from a web page or a chat often contains them.

/// White space, the braille blank, and Unicode's default ignorable code points.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || modifies_previous(c)
        || matches!(c,
            '\u{AD}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180E}' | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{2800}' | '\u{3164}'
            | '\u{FEFF}' | '\u{FFA0}' | '\u{FFF0}'..='\u{FFF8}' | '\u{1BCA0}'..='\u{1BCA3}'
            | '\u{1D173}'..='\u{1D17A}')
}

/// Joiners, variation selectors and tags are invisible, but they change the character before them.
fn modifies_previous(c: char) -> bool {
    matches!(c,
        '\u{34F}' | '\u{17B4}' | '\u{17B5}' | '\u{180B}'..='\u{180D}' | '\u{180F}' | '\u{200C}'
        | '\u{200D}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0000}'..='\u{E0FFF}')
}

/// `text` without the invisible characters at its ends. It is empty if nothing is visible.
pub fn trimmed(text: &str) -> &str {
    let text = text.trim_start_matches(is_blank);
    let shown = text.trim_end_matches(is_blank).len();
    let rest = text[shown..].trim_start_matches(modifies_previous);
    &text[..text.len() - rest.len()]
}
