//! Reads and checks the text of a replay.

use std::rc::Rc;
use std::time::Duration;

use super::event_line::{events_of, number};
use super::format::{Frame, Header, MAGIC, VERSION, unescape, unescape_bytes};
use crate::clock::Pace;
use crate::error::{Error, Result};
use crate::input::{Event, InputFile};
use crate::text::{self, excerpt};

/// All the events of a frame are parsed together, so this limits the memory that a frame needs.
const MOST_EVENTS_IN_A_FRAME: usize = 1_000_000;

/// A replay in which every line has been checked.
#[derive(Debug, Default)]
pub(crate) struct Replay {
    pub header: Header,
    /// The number of frames to run.
    pub length: u64,
    /// The lines that have events, each without its frame's number.
    lines: String,
    /// The frame number and the start offset of each line in `lines`, sorted by frame.
    index: Vec<(u32, u32)>,
}

impl Replay {
    /// `name` is the name of the file in error messages.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Result<Self> {
        let decoded = text::decode(&bytes);
        let is_unicode = decoded.is_some();
        // Only typed text needs more than ASCII, so a comment in another encoding does no harm.
        let lossy = move || text::decode(String::from_utf8_lossy(&bytes).as_bytes());
        match decoded.or_else(lossy) {
            Some(text) => Reader { is_unicode, ..Reader::default() }.read(name, &text),
            None => Err(Error::new(format!("{name} is not a replay, or must be saved as UTF-8"))),
        }
    }

    pub fn from_text(name: &str, text: &str) -> Result<Self> {
        Reader { is_unicode: true, ..Reader::default() }.read(name, &text::normalize(text))
    }

    pub fn frame(&self, number: u64) -> Frame {
        let first = self.index.partition_point(|&(frame, _)| u64::from(frame) < number);
        let mut frame = Frame::default();
        for &(_, start) in self.index[first..].iter().take_while(|it| u64::from(it.0) == number) {
            add_line(&mut frame, self.line_at(start)).expect("it was checked when it was read");
        }
        frame
    }

    fn line_at(&self, start: u32) -> &str {
        self.lines[start as usize..].lines().next().unwrap_or_default()
    }

    /// Finds the first frame that has too many events. An event needs at least one byte, so the
    /// events are counted only in a frame that has many bytes.
    fn overfull_frame(&self) -> Option<u32> {
        let is_overfull = |lines: &&[(u32, u32)]| {
            let lines = || lines.iter().map(|&(_, start)| self.line_at(start));
            let count = |line| typed_text(line).map_or(1, |text| text.chars().count());
            lines().map(str::len).sum::<usize>() > MOST_EVENTS_IN_A_FRAME
                && lines().map(count).sum::<usize>() > MOST_EVENTS_IN_A_FRAME
        };
        self.index.chunk_by(|a, b| a.0 == b.0).find(is_overfull).map(|lines| lines[0].0)
    }
}

#[derive(Default)]
struct Reader {
    replay: Replay,
    is_unicode: bool,
    end: Option<u64>,
}

impl Reader {
    fn read(mut self, name: &str, text: &str) -> Result<Replay> {
        // The exact size is reserved, because growing by doubling could need twice the memory.
        let numbered = || text.lines().filter(|line| line.trim_start().starts_with(is_digit));
        self.replay.lines.reserve_exact(numbered().map(str::len).sum());
        self.replay.index.reserve_exact(numbered().count().min(text.len() / "0 dt 1".len()));
        for (number, line) in (1..).zip(text.lines()) {
            let at_line = |problem| Error::new(format!("{name}, line {number}: {problem}"));
            self.read_line(line).map_err(at_line)?;
        }
        if self.replay.header.version.is_none() {
            return Err(Error::new(format!("{name} is empty: a replay begins `{MAGIC} 1`")));
        }
        self.replay.index.sort_unstable();
        if let Some(frame) = self.replay.overfull_frame() {
            return Err(Error::new(format!(
                "{name}: frame {frame} has over {MOST_EVENTS_IN_A_FRAME} events; spread them out"
            )));
        }
        let after_last_event = self.replay.index.last().map_or(0, |last| u64::from(last.0) + 1);
        Ok(Replay { length: self.end.unwrap_or(after_last_event), ..self.replay })
    }

    fn read_line(&mut self, line: &str) -> Result<(), String> {
        let words = words(line);
        let Some((first, rest)) = words.split_first() else { return Ok(()) };
        let (header, value) = (&mut self.replay.header, rest.get(1).copied().unwrap_or_default());
        let has_begun = header.version.is_some();
        match (keyword(first).as_str(), rest) {
            (MAGIC, [_]) if has_begun => {
                return Err("a second replay begins here: keep one in a file".into());
            }
            (MAGIC, [version]) if matches!(version.parse(), Ok(1..=VERSION)) => {
                header.version = version.parse().ok();
            }
            (MAGIC, [version]) => {
                return Err(format!(
                    "this is version {} of the format, and this program reads up to {VERSION}: \
                     update it",
                    excerpt(version)
                ));
            }
            _ if !has_begun => {
                return Err(format!(
                    "a replay begins `{MAGIC} 1`; put `#` before a title or a note"
                ));
            }
            ("game", [name]) => header.game = Some(unescape(name)),
            ("seed", [seed]) => header.seed = Some(number(seed, "a seed")?),
            ("option", [name] | [name, _]) => {
                header.options.insert(unescape(name), unescape(value));
            }
            ("saved", [key] | [key, _]) => {
                header.saved.insert(unescape(key), unescape(value));
            }
            ("file", [name] | [name, _]) => {
                header.files.insert(unescape(name), value.into());
            }
            ("game" | "seed" | "option" | "saved" | "file", _) => {
                return Err(format!("`{first}` takes one value; write a space in it as %20"));
            }
            (_, [action]) if keyword(action) == "end" => {
                if self.end.replace(number::<u32>(first, "a frame number")?.into()).is_some() {
                    return Err("a second `end`: keep one".into());
                }
            }
            (_, [_, ..]) => {
                let rest = line.trim_start()[first.len()..].trim_start();
                self.store_event_line(number(first, "a frame number")?, rest, line)?;
            }
            _ => {
                return Err(format!(
                    "expected a frame and an event, such as `10 tap Space`, not `{}`",
                    excerpt(first)
                ));
            }
        }
        Ok(())
    }

    /// Checks and stores `rest`, which is `line` without its frame's number.
    fn store_event_line(&mut self, frame: u32, rest: &str, line: &str) -> Result<(), String> {
        match typed_text(rest) {
            Some(_) if !self.is_unicode && !line.is_ascii() => {
                return Err("this text is not in a Unicode encoding: save the file as UTF-8".into());
            }
            None if !add_line(&mut Frame::default(), rest)? => {
                return Err(format!(
                    "cannot read `{}`: an event is `down KEY`, `up KEY`, `tap KEY`, `mouse X Y`, \
                     `wheel N`, `text …` or `end`",
                    excerpt(line.trim())
                ));
            }
            _ => {}
        }
        let start = self.replay.lines.len().try_into().map_err(|_| "the replay is too long")?;
        self.replay.index.push((frame, start));
        self.replay.lines.extend([rest, "\n"]);
        Ok(())
    }
}

/// Adds the contents of a line to its frame. Returns `false` if the line's action is unknown.
fn add_line(frame: &mut Frame, line: &str) -> Result<bool, String> {
    if let Some(text) = typed_text(line) {
        frame.events.extend(text.chars().map(Event::Text));
        return Ok(true);
    }
    let words = words(line);
    match (keyword(words[0]).as_str(), &words[1..]) {
        ("dt", [micros]) => {
            let micros = number::<u32>(micros, "a time in microseconds")?;
            frame.interval = Some(Duration::from_micros(micros.into()));
        }
        ("pace", [pictures, micros]) => {
            let micros = number::<u32>(micros, "a time in microseconds")?;
            frame.pace = Some(Pace {
                pictures_per_second: number(pictures, "a number of pictures")?,
                draw_time: Duration::from_micros(micros.into()),
            });
        }
        ("drop", [name] | [name, _]) => {
            let bytes = unescape_bytes(words.get(2).unwrap_or(&""));
            frame.dropped = Some(Rc::new(InputFile { path: unescape(name).into(), bytes }));
        }
        ("saved", [key] | [key, _]) => {
            frame.saved.push((unescape(key), Some(unescape(words.get(2).unwrap_or(&"")))));
        }
        ("removed", [key]) => frame.saved.push((unescape(key), None)),
        (action, arguments) => {
            let events = events_of(action, arguments)?;
            frame.events.extend(&events);
            return Ok(!events.is_empty());
        }
    }
    Ok(true)
}

/// Returns the text of a `text` line. It is the rest of the line, including any `#` and spaces.
fn typed_text(line: &str) -> Option<&str> {
    let (action, rest) = line.split_at_checked("text".len())?;
    let is_whole_word = rest.chars().next().is_none_or(|c| c.is_whitespace() || c == '#');
    (action.eq_ignore_ascii_case("text") && is_whole_word)
        .then(|| rest.strip_prefix(char::is_whitespace).unwrap_or(rest))
}

/// Returns the words before any comment. A valid line has at most four, so five are enough.
fn words(line: &str) -> Vec<&str> {
    line.split('#').next().unwrap_or_default().split_whitespace().take(5).collect()
}

fn keyword(word: &str) -> String {
    excerpt(word).to_ascii_lowercase()
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit() || c == '+'
}
