//! The players' names, and the result at the bottom of each pole.

use gamelib::text::{composed, printable};

use super::blanks::trimmed;

pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 24;
/// The longest name or result, in characters.
pub const MAX_LABEL_CHARS: usize = 60;

/// The names and equally many results, from left to right. All are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    names: Vec<String>,
    results: Vec<String>,
}

impl Roster {
    /// Without `results`, the results are 1 to n. An error is a sentence for the user.
    pub fn new(names: &[String], results: Option<&[String]>) -> Result<Self, String> {
        let players = count(names.len(), "player");
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&names.len()) {
            return Err(format!("{players}, but a ladder takes {MIN_PLAYERS} to {MAX_PLAYERS}"));
        }
        let numbers: Vec<String> = (1..=names.len()).map(|number| number.to_string()).collect();
        let results = results.unwrap_or(&numbers);
        if results.len() != names.len() {
            let results = count(results.len(), "result");
            return Err(format!("{players} but {results}; give one result for each player"));
        }
        Ok(Self { names: labels(names, "name")?, results: labels(results, "result")? })
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn results(&self) -> &[String] {
        &self.results
    }
}

/// Names for players who have none: A, B, C and so on.
pub fn letters(players: usize) -> Vec<String> {
    ('A'..='Z').cycle().take(players).map(String::from).collect()
}

/// A number with its noun, such as `1 player` or `2 players`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn labels(texts: &[String], kind: &str) -> Result<Vec<String>, String> {
    let label = |(text, number): (&String, usize)| {
        let words: Vec<&str> = trimmed(text).split_whitespace().collect();
        let label = printable(&composed(&words.join(" ")));
        match label.chars().count() {
            0 => Err(format!("{kind} {number} of {} is empty", texts.len())),
            1..=MAX_LABEL_CHARS => Ok(label),
            length => Err(format!(
                "{kind} {number} has {length} characters; shorten it to {MAX_LABEL_CHARS}"
            )),
        }
    };
    texts.iter().zip(1..).map(label).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(text: &str) -> Vec<String> {
        text.split(',').map(String::from).collect()
    }

    #[test]
    fn a_decomposed_name_is_the_same_name() {
        let names = list("Jose\u{301},\u{1112}\u{1161}\u{11AB}");
        assert_eq!(Roster::new(&names, None).unwrap().names(), ["José", "한"]);
    }

    #[test]
    fn what_does_not_show_is_no_name_but_an_emoji_keeps_its_selector() {
        let error = Roster::new(&list("a,\u{200B} \u{FE0F}"), None).unwrap_err();
        assert_eq!(error, "name 2 of 2 is empty");
        let names = list("\u{202A}Ann\u{202C},❤\u{FE0F}\u{200B}");
        assert_eq!(Roster::new(&names, None).unwrap().names(), ["Ann", "❤\u{FE0F}"]);
    }

    #[test]
    fn wrong_counts_are_refused_with_the_numbers() {
        let error =
            |names: &[String], results: Option<&[String]>| Roster::new(names, results).unwrap_err();
        assert_eq!(error(&list("a"), None), "1 player, but a ladder takes 2 to 24");
        assert_eq!(error(&vec!["a".into(); 25], None), "25 players, but a ladder takes 2 to 24");
        assert!(error(&list("a,b,c"), Some(&list("x,y"))).starts_with("3 players but 2 results"));
        assert_eq!(error(&list("a, ,c"), None), "name 2 of 3 is empty");
        assert!(
            error(&["a".into(), "한".repeat(61)], None).starts_with("name 2 has 61 characters")
        );
    }

    #[test]
    fn a_name_cannot_add_a_column_or_a_line_to_the_printed_table() {
        let roster = Roster::new(&list(" a\tb ,c\nd\u{1B}"), None).unwrap();
        assert_eq!(roster.names(), ["a b", "c d\u{FFFD}"]);
    }
}
