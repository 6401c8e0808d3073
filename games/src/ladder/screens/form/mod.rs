//! The screen where names and results are typed.
//!
//! The Enter key is enough to move through it. Enter goes down the names. From an empty name it
//! goes to the results, and from the last result it goes to Start.

mod layout;
mod view;

use gamelib::ui::Dialog;
use gamelib::{Event, Framework, InputFile, Key, Point, TextField, Tone, Wave};

use super::buttons::Buttons;
use super::choice::Choice;
use super::sheet::{NAME, RESULT, Sheet};
use crate::ladder::players_file;
use crate::ladder::rules::{MAX_LABEL_CHARS, MAX_PLAYERS, Roster, count, trimmed};
use crate::ui::is_compact;
use layout::Layout;

const START: usize = 0;
const HIDE: usize = 1;
/// The Hangul button. A phone has its own Hangul keyboard, so there the button goes to the title.
const HANGUL: usize = 2;

/// The save keys of the two columns. The cells of a column are joined by tabs.
const SAVED: [&str; 2] = ["names", "results"];
const REFUSAL_SOUND: Tone = Tone::new(Wave::Square, 140.0, 0.15).volume(0.1);

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    /// A row and a column.
    Field(usize, usize),
    Button(usize),
}

#[derive(Clone, Copy)]
enum Answer {
    Cancel,
    Undo,
    /// Use the sheet that the question is about.
    Replace,
}

/// Asks before `sheet` replaces what the user has typed.
struct Question {
    dialog: Dialog<Answer>,
    sheet: Sheet,
    focus: Focus,
}

pub struct Form {
    sheet: Sheet,
    focus: Focus,
    /// Edits whichever field has the focus.
    editor: TextField,
    /// What is wrong, or what was left out of a pasted list.
    note: Option<String>,
    /// The sheet before the last Clear, paste or Undo.
    undone: Option<Sheet>,
    question: Option<Question>,
    /// The first row that shows on a phone.
    scrolled: usize,
}

impl Form {
    pub fn of(roster: &Roster) -> Self {
        // Results that are just 1 to n stay blank, so that a new player gets the next number.
        let is_numbered = Roster::new(roster.names(), None).as_ref() == Ok(roster);
        let columns = [roster.names(), if is_numbered { &[] } else { roster.results() }];
        Self::new(Sheet::of_columns(columns.map(|texts| texts.iter().map(String::as_str))))
    }

    pub fn from_save() -> Self {
        let saved = SAVED.map(|key| Framework::instance().saved::<String>(key).unwrap_or_default());
        Self::new(Sheet::of_columns(saved.each_ref().map(|column| column.split('\t'))))
    }

    fn new(sheet: Sheet) -> Self {
        let focus =
            if sheet.used().is_empty() { Focus::Field(0, NAME) } else { Focus::Button(START) };
        // A text that is too long is kept whole, and Start asks the user to shorten it.
        let most_chars = if is_version_3() { players_file::MAX_BYTES } else { MAX_LABEL_CHARS };
        let editor = TextField::new(most_chars);
        Self { sheet, focus, editor, note: None, undone: None, question: None, scrolled: 0 }
    }

    /// Saves and returns the roster. If the form has an error, it shows the error and returns
    /// `None`.
    pub fn submit(&mut self) -> Option<Roster> {
        let roster = self.sheet.roster();
        if let Err(complaint) = &roster {
            Framework::instance().play(&REFUSAL_SOUND.into());
            let nameless = self.sheet.0.iter().position(|row| trimmed(&row[NAME]).is_empty());
            self.focus_on(Focus::Field(nameless.unwrap_or(0), NAME));
            self.note = Some(complaint.clone());
            return None;
        }
        self.save();
        roster.ok()
    }

    /// This is called on every change, because the window may be closed at any moment.
    fn save(&self) {
        for (column, key) in SAVED.into_iter().enumerate() {
            let texts = Vec::from_iter(self.sheet.used().iter().map(|row| row[column].as_str()));
            Framework::instance().save(key, texts.join("\t"));
        }
    }

    pub fn update(&mut self) -> Option<Choice> {
        if let Some(question) = &mut self.question {
            match (question.dialog.update()?, self.question.take()?) {
                (Answer::Cancel, _) => self.note = None,
                (Answer::Undo, _) => self.undo(),
                (Answer::Replace, Question { sheet, focus, .. }) => self.replace(sheet, focus),
            }
            return None;
        }
        let input = Framework::instance().input();
        // A page types a pasted line within one frame.
        let typed = String::from_iter(input.events().iter().filter_map(|event| match event {
            Event::Text(character) => Some(character),
            _ => None,
        }));
        let is_list = players_file::split_line(&typed).len() > 1;
        if is_version_3() && (is_list || typed.chars().count() > MAX_LABEL_CHARS) {
            self.paste("the pasted text", typed.as_bytes());
            return None;
        }
        if let Some(choice) = input.tap().and_then(|at| self.click(at)) {
            return Some(choice);
        }
        self.scroll(input.swipe());
        TextField::events(&input).find_map(|event| match (event, self.focus) {
            (Event::Down(Key::Escape), _) => Some(Choice::Title),
            (Event::Down(Key::MouseLeft), _) => self.click(input.mouse().position),
            (Event::Down(TextField::HANGUL_KEY), _) => {
                self.editor.handle(event);
                None
            }
            (Event::Down(Key::Enter | Key::Space), Focus::Button(index)) => {
                self.press_button(index)
            }
            _ => {
                match self.focus_after(event, input.is_key_on(Key::Shift)) {
                    Some(focus) => self.focus_on(focus),
                    None => self.edit(event),
                }
                None
            }
        })
    }

    /// Inserts a pasted list or a dropped file at the cursor. If the cursor is not in a field, the
    /// list replaces the sheet.
    pub fn take_list(&mut self, file: &InputFile) {
        self.paste(&file.path.file_name().unwrap_or_default().to_string_lossy(), &file.bytes);
    }

    fn paste(&mut self, source: &str, bytes: &[u8]) {
        let (mut sheet, (row, column)) = match self.focus {
            Focus::Field(row, column) => (self.sheet.clone(), (row, column)),
            Focus::Button(_) => (Sheet::default(), (0, NAME)),
        };
        let pasted = players_file::parse_pasted(bytes, column == RESULT).and_then(|list| {
            let results = list.results.unwrap_or_default();
            Ok((sheet.paste((row, column), &list.names, &results)?, list.notes))
        });
        let (next_row, notes) = match pasted {
            Ok(pasted) => pasted,
            Err(problem) => return self.note = Some(format!("{source}: {problem}")),
        };
        self.note = Some(notes.join("; ")).filter(|note| !note.is_empty());
        let focus = Focus::Field(next_row.min(sheet.open_rows() - 1), column);
        let lost = self.sheet.cells_lost_in(&sheet);
        if lost == 0 || !is_version_3() {
            return self.replace(sheet, focus);
        }
        let dialog = question("Replace?", &[("Replace", Answer::Replace)])
            .message(format!("The list would replace {}.", count(lost, "filled field")));
        self.question = Some(Question { dialog, sheet, focus });
    }

    /// Undo can bring the old sheet back, except in a replay of version 1.
    fn replace(&mut self, sheet: Sheet, focus: Focus) {
        let old = std::mem::replace(&mut self.sheet, sheet);
        if !old.used().is_empty() && Framework::instance().replay_version() >= 2 {
            self.undone = Some(old);
        }
        self.question = None;
        self.focus_on(focus);
        self.save();
    }

    /// If there is nothing to undo, this clears the sheet.
    fn undo(&mut self) {
        let sheet = self.undone.take().unwrap_or_default();
        self.replace(sheet, Focus::Field(0, NAME));
    }

    fn scroll(&mut self, swipe: Option<Key>) {
        let page = Layout::now(0).block_rows - 1;
        match swipe {
            Some(Key::Up) => {
                self.scrolled =
                    (self.scrolled + page).min(self.sheet.open_rows().saturating_sub(page))
            }
            Some(Key::Down) => self.scrolled = self.scrolled.saturating_sub(page),
            _ => {}
        }
    }

    fn edit(&mut self, event: Event) {
        let Focus::Field(row, column) = self.focus else { return };
        self.editor.handle(event);
        let text = self.editor.text();
        if self.sheet.0[row][column] != text {
            self.sheet.0[row][column] = text;
            self.undone.take_if(|_| !is_version_3());
            self.save();
        }
        self.note.take_if(|_| matches!(event, Event::Text(_)));
    }

    /// The focus after `event`, or `None` if the event is for the text editor.
    fn focus_after(&self, event: Event, is_shifted: bool) -> Option<Focus> {
        let Event::Down(key) = event else { return None };
        let (open_rows, used_rows) = (self.sheet.open_rows(), self.sheet.used().len());
        let (row, column) = match (self.focus, key) {
            (Focus::Field(row, column), _) => (row, column),
            (Focus::Button(_), Key::Up) => return Some(Focus::Field(open_rows - 1, NAME)),
            (Focus::Button(_), Key::Down) => return Some(Focus::Field(0, NAME)),
            (Focus::Button(index), Key::Left | Key::Right | Key::Tab) => {
                let buttons = Buttons::at_bottom().count;
                let step = if key == Key::Left || is_shifted { buttons - 1 } else { 1 };
                return Some(Focus::Button((index + step) % buttons));
            }
            _ => return None,
        };
        let (text, before_cursor) = (self.editor.text(), self.editor.before_cursor());
        let (row, column) = match (key, column) {
            (Key::Enter, NAME) if trimmed(&text).is_empty() || row + 1 == MAX_PLAYERS => {
                (0, RESULT)
            }
            (Key::Enter, RESULT) if row + 1 >= used_rows => (open_rows, NAME),
            (Key::Enter | Key::Down, _) => (row + 1, column),
            (Key::Up, _) => (row.checked_sub(1).unwrap_or(open_rows), column),
            (Key::Tab, NAME) if is_shifted => (row.checked_sub(1)?, RESULT),
            (Key::Tab, RESULT) if is_shifted => (row, NAME),
            (Key::Tab, NAME) => (row, RESULT),
            (Key::Tab, RESULT) => (row + 1, NAME),
            (Key::Right, NAME) if before_cursor == text => (row, RESULT),
            (Key::Left, RESULT) if before_cursor.is_empty() => (row, NAME),
            _ => return None,
        };
        Some(if row < open_rows { Focus::Field(row, column) } else { Focus::Button(START) })
    }

    fn focus_on(&mut self, focus: Focus) {
        self.focus = focus;
        if let Focus::Field(row, column) = focus {
            self.editor.set_text(&self.sheet.0[row][column]);
            let in_sight = (row + 1).saturating_sub(Layout::now(0).block_rows);
            self.scrolled = self.scrolled.clamp(in_sight, row);
        }
    }

    fn click(&mut self, point: Point) -> Option<Choice> {
        // A long note covers some fields.
        self.note = None;
        let field = Layout::now(self.scrolled).fields().find(|(_, area)| area.contains(point));
        if let Some(((row, column), _)) = field {
            self.focus_on(Focus::Field(row.min(self.sheet.open_rows() - 1), column));
        }
        self.press_button(Buttons::at_bottom().at(point)?)
    }

    fn press_button(&mut self, index: usize) -> Option<Choice> {
        match index {
            START => return Some(Choice::Start),
            HIDE => return Some(Choice::FlipHiding),
            HANGUL if is_compact() => return Some(Choice::Title),
            HANGUL => self.editor.handle(Event::Down(TextField::HANGUL_KEY)),
            _clear if self.sheet.used().is_empty() || !is_version_3() => self.undo(),
            _clear => {
                let answers = [("Clear all", Answer::Replace), ("Undo", Answer::Undo)];
                let dialog = match self.undone {
                    None => question("Clear the list?", &answers[..1]),
                    Some(_) => question("Clear or undo?", &answers).message(
                        "Undo brings back the list from before the last Clear, paste or Undo.",
                    ),
                };
                let (sheet, focus) = (Sheet::default(), Focus::Field(0, NAME));
                self.question = Some(Question { dialog, sheet, focus });
            }
        }
        None
    }
}

fn question(heading: &str, answers: &[(&str, Answer)]) -> Dialog<Answer> {
    let answers = [&[("Cancel", Answer::Cancel)], answers].concat();
    Dialog::new(heading, &answers).on_escape(Answer::Cancel)
}

/// In older replays the form asks no questions, and typing ends Undo.
fn is_version_3() -> bool {
    Framework::instance().replay_version() >= 3
}
