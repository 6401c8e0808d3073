//! One line of text that the player edits. The game draws it.

use super::event::Event;
use super::hangul::{Composer, jamo_on_key};
use super::key::Key;
use super::state::Input;

/// These keys repeat while they are held.
const REPEATING: [Key; 6] =
    [Key::Backspace, Key::Delete, Key::Left, Key::Right, Key::Up, Key::Down];

/// A line of text with a cursor. It includes a two-set (dubeolsik) Hangul keyboard, which
/// [`TextField::HANGUL_KEY`] turns on and off.
///
/// It handles Backspace, Delete, Left, Right, Home and End. Text that is already composed, such as
/// text from a browser's input method, is inserted unchanged.
///
/// ```
/// use gamelib::{Event, TextField};
/// let mut field = TextField::new(20);
/// field.handle(Event::Down(TextField::HANGUL_KEY));
/// "gksrmf".chars().for_each(|key| field.handle(Event::Text(key)));
/// assert_eq!(field.text(), "한글");
/// ```
#[derive(Clone, Debug)]
pub struct TextField {
    before_cursor: String,
    composer: Composer,
    after_cursor: String,
    most_chars: usize,
    is_hangul: bool,
    /// The next character as it would be without Caps Lock. Caps Lock must not affect Hangul.
    letter: Option<char>,
}

impl TextField {
    /// The key that switches between Latin letters and Hangul.
    pub const HANGUL_KEY: Key = Key::F1;

    /// Creates an empty field that holds at most `most_chars` characters.
    pub fn new(most_chars: usize) -> Self {
        Self {
            before_cursor: String::new(),
            composer: Composer::default(),
            after_cursor: String::new(),
            most_chars,
            is_hangul: false,
            letter: None,
        }
    }

    /// Returns all the text, including the syllable that is still being typed.
    pub fn text(&self) -> String {
        self.before_cursor() + &self.after_cursor
    }

    /// Returns the text to the left of the cursor. Measure it to find where to draw the cursor.
    pub fn before_cursor(&self) -> String {
        self.before_cursor.chars().chain(self.composing()).collect()
    }

    /// Returns the syllable before the cursor, if the next key can still change it.
    pub fn composing(&self) -> Option<char> {
        self.composer.syllable()
    }

    /// Replaces the text with as much of `text` as fits, and puts the cursor at its end.
    pub fn set_text(&mut self, text: &str) {
        let before_cursor = text.chars().take(self.most_chars).collect();
        *self = Self { before_cursor, is_hangul: self.is_hangul, ..Self::new(self.most_chars) };
    }

    /// Whether letter keys type Hangul.
    pub fn is_hangul(&self) -> bool {
        self.is_hangul
    }

    /// Edits the text with this frame's input.
    pub fn update(&mut self, input: &Input) {
        Self::events(input).for_each(|event| self.handle(event));
    }

    /// Returns this frame's events, plus an [`Event::Down`] for each editing key that repeats.
    ///
    /// If you have several fields, pass each of these events to [`TextField::handle`] of the
    /// current field. Then typing `a`, Enter and `b` within one frame fills two fields.
    pub fn events(input: &Input) -> impl Iterator<Item = Event> {
        let repeats = |&key: &Key| input.is_key_repeated(key) && !input.is_key_triggered(key);
        input.events().iter().copied().chain(REPEATING.into_iter().filter(repeats).map(Event::Down))
    }

    /// Edits the text with one event.
    pub fn handle(&mut self, event: Event) {
        let letter = self.letter.take();
        match event {
            Event::Letter(letter) => self.letter = Some(letter),
            Event::Text(character) if !character.is_control() => {
                self.insert(character, jamo_on_key(letter.unwrap_or(character)));
            }
            Event::Down(Key::Backspace) if self.composer.pop() => {}
            Event::Down(key) => self.press(key),
            _ => {}
        }
    }

    /// A jamo may join the current syllable, and then the text does not get longer. So it is always
    /// inserted, and the change is undone if the text is too long.
    fn insert(&mut self, character: char, jamo: Option<char>) {
        let unchanged = self.clone();
        match jamo.filter(|_| self.is_hangul) {
            Some(jamo) => self.before_cursor.extend(self.composer.push(jamo)),
            None => {
                self.before_cursor.extend(self.composer.finish().into_iter().chain([character]))
            }
        }
        if self.text().chars().count() > self.most_chars {
            *self = unchanged;
        }
    }

    fn press(&mut self, key: Key) {
        let mut text: Vec<char> = self.text().chars().collect();
        let cursor = self.before_cursor().chars().count();
        let cursor = match key {
            Key::Left => cursor.saturating_sub(1),
            Key::Right => text.len().min(cursor + 1),
            Key::Home => 0,
            Key::End => text.len(),
            Key::Backspace if cursor > 0 => {
                text.remove(cursor - 1);
                cursor - 1
            }
            Key::Delete if cursor < text.len() => {
                text.remove(cursor);
                cursor
            }
            Self::HANGUL_KEY => {
                self.is_hangul = !self.is_hangul;
                cursor
            }
            _ => return,
        };
        self.composer = Composer::default();
        self.before_cursor = text[..cursor].iter().collect();
        self.after_cursor = text[cursor..].iter().collect();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    /// Types a script of key names and text. Returns the field's text, with `|` for the cursor.
    fn after(most_chars: usize, script: &[&str]) -> String {
        let mut field = TextField::new(most_chars);
        for &step in script {
            match Key::from_name(step).filter(|_| step.len() > 1) {
                Some(key) => field.handle(Event::Down(key)),
                None => step.chars().for_each(|character| field.handle(Event::Text(character))),
            }
        }
        format!("{}|{}", field.before_cursor(), field.after_cursor)
    }

    #[test]
    fn editing_keys_work_on_characters_of_any_length() {
        assert_eq!(after(9, &["José철", "Left", "Backspace", "e"]), "Jose|철");
        assert_eq!(after(9, &["é철x", "Home", "Backspace", "Delete", "Right"]), "철|x");
        assert_eq!(after(9, &["ab", "Home", "Left", "End", "Right", "Delete"]), "ab|");
    }

    #[test]
    fn the_toggle_key_switches_alphabets_and_ends_the_syllable() {
        assert_eq!(after(9, &["A", "F1", "xla 2", "F1", "b"]), "A팀 2b|");
        assert_eq!(after(9, &["F1", "rk", "F1", "F1", "s"]), "가ㄴ|");
    }

    #[test]
    fn shift_does_not_end_a_syllable() {
        assert_eq!(after(9, &["F1", "dl", "Shift", "T"]), "있|");
    }

    #[test]
    fn ready_made_hangul_is_taken_as_it_is() {
        assert_eq!(after(9, &["F1", "rk", "철수", "s"]), "가철수ㄴ|");
    }

    #[test]
    fn backspace_takes_a_jamo_from_the_open_syllable_and_then_whole_syllables() {
        assert_eq!(after(9, &["F1", "gksrmf", "Backspace"]), "한그|");
        assert_eq!(after(9, &["F1", "gksr", "Backspace", "Backspace"]), "|");
    }

    #[test]
    fn a_full_field_can_finish_its_last_syllable_but_not_begin_another() {
        assert_eq!(after(2, &["F1", "gksrmfk"]), "한글|");
        assert_eq!(after(2, &["abc"]), "ab|");
    }

    #[test]
    fn a_held_backspace_repeats() {
        let (mut field, mut input) = (TextField::new(9), Input::default());
        field.set_text("abc");
        input.advance(&[Event::Down(Key::Backspace)], Duration::from_millis(16));
        field.update(&input);
        assert_eq!(field.text(), "ab");
        input.advance(&[], Duration::from_millis(310));
        field.update(&input);
        assert_eq!(field.text(), "a");
    }
}
