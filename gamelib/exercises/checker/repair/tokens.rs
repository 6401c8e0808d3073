//! Splits Rust code into words and symbols. This is only a rough reading, because the compiler
//! rejects every change that we get wrong.

use std::ops::Range;

const LONG_SYMBOLS: [&str; 21] = [
    "..=", "..", "::", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "+=", "-=",
    "*=", "/=", "%=", "|=", "&=", "^=",
];
const KEYWORDS: &str = "as break const continue else false fn for if impl in let loop match move mut pub ref return true unsafe use while _";

pub struct Code<'a> {
    pub text: &'a str,
    /// The place of each token in the text. Comments are left out.
    places: Vec<Range<usize>>,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str) -> Self {
        let (mut places, mut start) = (Vec::new(), 0);
        while start < text.len() {
            let rest = &text[start..];
            let end = start
                + token_length(
                    rest,
                    text[..start].ends_with('.') && !text[..start].ends_with(".."),
                );
            if !rest.starts_with(char::is_whitespace)
                && !rest.starts_with("//")
                && !rest.starts_with("/*")
            {
                places.push(start..end);
            }
            start = end;
        }
        Self { text, places }
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    /// Outside the code, the token is empty.
    pub fn token(&self, index: usize) -> &'a str {
        self.places.get(index).map_or("", |place| &self.text[place.clone()])
    }

    pub fn before(&self, index: usize) -> &'a str {
        self.token(index.wrapping_sub(1))
    }

    /// The place in the text of one or more tokens.
    pub fn place(&self, tokens: Range<usize>) -> Range<usize> {
        self.places[tokens.start].start..self.places[tokens.end - 1].end
    }

    pub fn text_of(&self, tokens: Range<usize>) -> &'a str {
        &self.text[self.place(tokens)]
    }

    pub fn is_number(&self, index: usize) -> bool {
        self.token(index).starts_with(|c: char| c.is_ascii_digit())
    }

    /// Whether the token is a variable or a constant, and not a type, a field or a function.
    pub fn is_variable(&self, index: usize) -> bool {
        let word = self.token(index);
        let is_type = word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase)
            || word
                .strip_prefix(['u', 'i', 'f'])
                .is_some_and(|it| ["8", "16", "32", "64", "size"].contains(&it));
        is_name(word)
            && !is_type
            && ![".", "::"].contains(&self.before(index))
            && !["(", "::", "!"].contains(&self.token(index + 1))
    }

    /// Whether the token before this token ends a value. Then `-` subtracts, and `(` calls.
    pub fn follows_value(&self, index: usize) -> bool {
        let before = self.before(index);
        is_name(before)
            || self.is_number(index.wrapping_sub(1))
            || [")", "]", "?"].contains(&before)
    }

    /// The index after the bracket that closes the bracket at `index`.
    pub fn after_brackets(&self, index: usize) -> Option<usize> {
        let mut depth = 0;
        let is_closed = |&at: &usize| {
            depth += match self.token(at) {
                "(" | "[" | "{" => 1,
                ")" | "]" | "}" => -1,
                _ => 0,
            };
            depth == 0
        };
        (index..self.len()).find(is_closed).map(|at| at + 1)
    }

    /// The value that starts at `start`, such as `pixels[i].min(3)`. It has no operator outside its
    /// brackets.
    pub fn value_at(&self, start: usize) -> Option<Range<usize>> {
        if self.follows_value(start) || [".", "::", "!", "as"].contains(&self.before(start)) {
            return None;
        }
        let mut end = match self.token(start) {
            "(" => self.after_brackets(start)?,
            word if is_name(word) || self.is_number(start) => start + 1,
            _ => return None,
        };
        loop {
            end = match self.token(end) {
                "(" | "[" => self.after_brackets(end)?,
                "." | "::" if end + 1 < self.len() => end + 2,
                "?" => end + 1,
                _ => return Some(start..end),
            };
        }
    }

    /// Like `value_at`, but it includes a conversion such as `as f32`.
    pub fn operand_at(&self, start: usize) -> Option<Range<usize>> {
        let mut end = self.value_at(start)?.end;
        while self.token(end) == "as" && end + 1 < self.len() {
            end += 2;
        }
        Some(start..end)
    }
}

fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && !KEYWORDS.split(' ').any(|it| it == word)
}

/// After a dot, `0.1` is two fields and not one number.
fn token_length(text: &str, is_after_dot: bool) -> usize {
    let word = |from: usize| {
        text[from..]
            .find(|c: char| !c.is_alphanumeric() && c != '_')
            .map_or(text.len(), |it| from + it)
    };
    let until = |from: usize, end: &str| {
        text[from..].find(end).map_or(text.len(), |it| from + it + end.len())
    };
    let first = text.chars().next().unwrap_or_default();
    match first {
        '/' if text.starts_with("//") => until(2, "\n"),
        '/' if text.starts_with("/*") => until(2, "*/"),
        '"' => until(1, "\""),
        '\'' if text.chars().take(5).skip(2).any(|c| c == '\'') => until(1, "'"),
        '0'..='9' => {
            let fraction = text[word(0)..].strip_prefix('.').filter(|_| !is_after_dot);
            let has_fraction =
                fraction.is_some_and(|it| !it.starts_with(|c: char| c == '.' || c.is_alphabetic()));
            if has_fraction { word(word(0) + 1) } else { word(0) }
        }
        _ if word(0) > 0 => word(0),
        _ => LONG_SYMBOLS
            .iter()
            .find(|&it| text.starts_with(it))
            .map_or(first.len_utf8(), |it| it.len()),
    }
}

#[test]
fn numbers_ranges_fields_and_comments_are_told_apart() {
    let code = Code::new("for é in 0..=p.0.1 { /* a */ f(1., 2.5_f32, 3.max(b'\\n')) } // \"");
    let tokens = Vec::from_iter((0..code.len()).map(|index| code.token(index))).join(" ");
    assert_eq!(tokens, "for é in 0 ..= p . 0 . 1 { f ( 1. , 2.5_f32 , 3 . max ( b '\\n' ) ) }");
}
