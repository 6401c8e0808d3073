//! Splits the text of an OBJ or MTL file into statements, such as `v 0 1 0`.

use crate::text;

/// Decodes the text, and joins each line that ends with a backslash to the next line.
pub fn decode(bytes: &[u8]) -> String {
    // Old programs write comments and names in the encoding of their country. In Windows-1252, two
    // different names stay different, whatever that encoding was.
    let text = text::decode_or(bytes, "windows-1252").unwrap_or_default();
    let (mut joined, mut delayed_ends) = (String::with_capacity(text.len()), 0);
    for line in text.lines().map(str::trim_ascii) {
        delayed_ends += 1;
        // In a comment or a name, a backslash may end a path or be half of a Japanese character.
        match line.strip_suffix('\\').filter(|start| start.is_ascii() && !start.contains('#')) {
            Some(start) => joined.extend([start, " "]),
            // Empty lines take the place of the joined lines, so the line numbers stay right.
            None => joined.extend([line, &"\n".repeat(std::mem::take(&mut delayed_ends))]),
        }
    }
    joined
}

/// Returns the number of each line, its first word and the rest of the line.
pub fn statements(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    (1..).zip(text.lines().map(first_word)).map(|(line, (keyword, rest))| (line, keyword, rest))
}

pub fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once([' ', '\t']).unwrap_or((text, ""));
    (word, rest.trim_ascii())
}

/// Returns the words before a comment. Names cannot use this, because a name may contain a `#`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_ascii_whitespace().take_while(|word| !word.starts_with('#'))
}

pub fn number(word: &str) -> Option<f32> {
    word.parse().ok().filter(|number: &f32| number.is_finite())
}
