//! Reading a replay file.

use std::str::FromStr;
use std::time::Duration;

use percent_encoding::percent_decode_str;

use super::{MAGIC, Replay, VERSION, unescape};
use crate::error::{Error, Result};
use crate::input::{Event, Key};
use crate::math::Point;
use crate::text::{self, excerpt};

impl Replay {
    /// `name` is what an error calls the file.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self> {
        let decoded = text::decode(bytes);
        let mut reader = Reader { is_unicode: decoded.is_some(), ..Reader::default() };
        // Only typed text needs more than ASCII, so a comment in another encoding does no harm.
        let lossy = || text::decode(String::from_utf8_lossy(bytes).as_bytes());
        let Some(text) = decoded.or_else(lossy) else {
            return Err(Error::new(format!("{name} is not a replay: it is not text")));
        };
        for (number, line) in (1..).zip(text.lines()) {
            let at_line = |problem| Error::new(format!("{name}, line {number}: {problem}"));
            reader.read_line(line).map_err(at_line)?;
        }
        if !reader.has_begun {
            return Err(Error::new(format!(
                "{name} is empty: a replay begins `{MAGIC} {VERSION}`"
            )));
        }
        let after_last_event = reader.replay.frames.keys().next_back().map_or(0, |last| last + 1);
        Ok(Self { length: reader.end.unwrap_or(after_last_event), ..reader.replay })
    }
}

#[derive(Default)]
struct Reader {
    replay: Replay,
    is_unicode: bool,
    has_begun: bool,
    end: Option<u64>,
}

impl Reader {
    fn read_line(&mut self, line: &str) -> Result<(), String> {
        let before_comment = line.split('#').next().unwrap_or_default();
        let words: Vec<&str> = before_comment.split_whitespace().take(5).collect();
        let Some((first, rest)) = words.split_first() else { return Ok(()) };
        let replay = &mut self.replay;
        match (first.to_ascii_lowercase().as_str(), rest) {
            (MAGIC, [_]) if self.has_begun => {
                return Err("a second replay begins here: keep one in a file".into());
            }
            (MAGIC, [version]) if version.parse() == Ok(VERSION) => self.has_begun = true,
            (MAGIC, [version]) => {
                let version = excerpt(version);
                return Err(format!(
                    "this is version {version} of the format, and this program reads {VERSION}: update it"
                ));
            }
            _ if !self.has_begun => {
                return Err(format!(
                    "a replay begins `{MAGIC} {VERSION}`; put `#` before a title or a note"
                ));
            }
            ("game", [name]) => replay.game = Some(unescape(name)),
            ("seed", [seed]) => replay.seed = Some(number(seed, "a seed")?),
            ("option", [name, value @ ..]) if value.len() < 2 => {
                replay.options.insert(unescape(name), unescape(&value.concat()));
            }
            ("saved", [key, value @ ..]) if value.len() < 2 => {
                replay.saved.insert(unescape(key), unescape(&value.concat()));
            }
            ("file", [name, bytes @ ..]) if bytes.len() < 2 => {
                replay.files.insert(unescape(name), percent_decode_str(&bytes.concat()).collect());
            }
            ("game" | "seed" | "option" | "saved" | "file", _) => {
                return Err(format!("`{first}` takes one value; write a space in it as %20"));
            }
            (_, [action, arguments @ ..]) => {
                let frame = number::<u32>(first, "a frame number")?;
                self.read_event(frame.into(), action, arguments, line)?;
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

    fn read_event(
        &mut self,
        frame: u64,
        action: &str,
        arguments: &[&str],
        line: &str,
    ) -> Result<(), String> {
        let events = match (action.to_ascii_lowercase().as_str(), arguments) {
            ("end", []) if self.end.is_some() => return Err("a second `end`: keep one".into()),
            ("end", []) => {
                self.end = Some(frame);
                return Ok(());
            }
            ("dt", [micros]) => {
                let micros = number::<u32>(micros, "a time in microseconds")?;
                let interval = Some(Duration::from_micros(micros.into()));
                self.replay.frames.entry(frame).or_default().interval = interval;
                return Ok(());
            }
            ("down", [name]) => vec![Event::Down(key(name)?)],
            ("up", [name]) => vec![Event::Up(key(name)?)],
            ("tap", [name]) => vec![Event::Down(key(name)?), Event::Up(key(name)?)],
            ("mouse", [x, y]) => {
                vec![Event::Mouse(Point::new(number(x, "a column")?, number(y, "a row")?))]
            }
            ("wheel", [notches]) => vec![Event::Wheel(number(notches, "a number of notches")?)],
            ("char", [code]) => {
                let character = u32::from_str_radix(code, 16).ok().and_then(char::from_u32);
                vec![Event::Text(
                    character.ok_or("`char` takes a Unicode number in hex, such as 0020")?,
                )]
            }
            ("text", _) if !self.is_unicode && !line.is_ascii() => {
                return Err("this text is not in a Unicode encoding: save the file as UTF-8".into());
            }
            ("text", _) => {
                let (_, rest) = line.split_once(action).unwrap_or_default();
                rest.strip_prefix(char::is_whitespace)
                    .unwrap_or(rest)
                    .chars()
                    .map(Event::Text)
                    .collect()
            }
            _ => {
                return Err(format!(
                    "cannot read `{}`: an event is `down KEY`, `up KEY`, `tap KEY`, `mouse X Y`, \
                     `wheel N`, `text …` or `end`",
                    excerpt(line.trim())
                ));
            }
        };
        self.replay.frames.entry(frame).or_default().events.extend(events);
        Ok(())
    }
}

fn number<T: FromStr>(word: &str, what: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("`{}` is not {what}: write a whole number", excerpt(word)))
}

fn key(name: &str) -> Result<Key, String> {
    let examples = "A, 7, Left, Space, Enter, Escape, F1 and MouseLeft";
    Key::from_name(name)
        .ok_or_else(|| format!("no key is called `{}`; some are {examples}", excerpt(name)))
}
