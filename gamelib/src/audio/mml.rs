//! Reads MML, which is music as text. [`Music::from_mml`](super::Music::from_mml) describes the
//! language.
//!
//! Time is counted in whole ticks, and is converted to samples only at the end. If each note were
//! rounded to samples, the voices would slowly lose their synchronisation.

use std::ops::RangeInclusive;

use super::score;
use super::sound::SAMPLE_RATE;
use super::stream::Source;
use super::tone::{Tone, Wave};
use crate::error::{Error, Result};
use crate::text::{excerpt, normalize};

/// The ticks in a whole note. This number is divisible by every common note length.
const WHOLE_NOTE_TICKS: u64 = 1024 * 9 * 25 * 7;
const MAX_CHARACTERS: usize = 250_000;
const MAX_VOICES: usize = 16;
const MAX_TEMPO_CHANGES: usize = 1000;
const MAX_SECONDS: u64 = 3600;
/// The level of `v15`. Five voices at this level add up to 1.
const MAX_LEVEL: f32 = 0.2;
/// The time to fade a note in and out. Without these fades, each note would click.
const EDGE_SECONDS: f32 = 0.004;
/// The ratio of the frequencies of two neighbouring notes, which is the twelfth root of 2.
const SEMITONE: f64 = 1.059_463_094_359_295_3;
/// The frequency of `o0 c-`, which is 58 semitones below the A of 440 Hz.
const LOWEST_HERTZ: f64 = 15.433_853_164_253_883;

pub(super) fn read(text: &str) -> Result<Source> {
    let text = normalize(text);
    let mut parser = Parser { text: &text, tempos: vec![(0, 120)], ..Parser::default() };
    if let Err(problem) = parser.read_all() {
        let before = &text[..parser.command_at];
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        return Err(Error::new(format!("line {line}, column {column} of the tune: {problem}")));
    }
    parser.into_source()
}

#[derive(Clone, Copy, PartialEq)]
enum Envelope {
    Hold,
    Fade,
    Drum,
}

/// The settings that the earlier commands have chosen for the next note of a voice.
#[derive(Clone, Copy)]
struct NoteSettings {
    octave: u32,
    length: u64,
    volume: u32,
    eighths: u32,
    wave: Wave,
    envelope: Envelope,
}

impl Default for NoteSettings {
    fn default() -> Self {
        let (wave, envelope) = (Wave::Square, Envelope::Hold);
        Self { octave: 4, length: WHOLE_NOTE_TICKS / 4, volume: 10, eighths: 7, wave, envelope }
    }
}

struct Note {
    start: u64,
    end: u64,
    /// Semitones above [`LOWEST_HERTZ`].
    key: u32,
    settings: NoteSettings,
}

struct Repeat {
    bracket_at: usize,
    settings: NoteSettings,
    times_played: u32,
}

#[derive(Default)]
struct Parser<'a> {
    text: &'a str,
    at: usize,
    command_at: usize,
    /// A repeated character is counted each time.
    characters_read: usize,
    settings: NoteSettings,
    repeats: Vec<Repeat>,
    is_tied: bool,
    now: u64,
    notes: Vec<Note>,
    voices: Vec<Vec<Note>>,
    /// The tempo changes in order. Each has its tick and its new tempo in quarter notes per minute.
    tempos: Vec<(u64, u32)>,
    loop_start: Option<u64>,
    end: u64,
}

impl Parser<'_> {
    fn read_all(&mut self) -> Result<(), String> {
        while let Some(command) = self.text[self.at..].chars().next() {
            self.command_at = self.at;
            self.at += command.len_utf8();
            self.apply(command)?;
            if self.characters_read > MAX_CHARACTERS {
                return Err("it is over 250,000 characters with its repeats written out".into());
            }
        }
        self.end_voice()
    }

    fn apply(&mut self, command: char) -> Result<(), String> {
        self.characters_read += 1;
        match command.to_ascii_lowercase() {
            letter @ 'a'..='g' => self.note(letter)?,
            'r' => (self.now, self.is_tied) = (self.now + self.length()?, false),
            '^' => {
                let end = self.now + self.length()?;
                if let Some(note) = self.notes.last_mut().filter(|note| note.end == self.now) {
                    note.end = end;
                }
                self.now = end;
            }
            '&' => self.is_tied = true,
            'l' => self.settings.length = self.length()?,
            'o' => self.settings.octave = self.value("an octave", 0..=8)?,
            '>' if self.settings.octave < 8 => self.settings.octave += 1,
            '<' if self.settings.octave > 0 => self.settings.octave -= 1,
            '>' | '<' => return Err("this leaves the octaves, which go from 0 to 8".into()),
            'v' => self.settings.volume = self.value("a volume", 0..=15)?,
            'q' => self.settings.eighths = self.value("the number after `q`", 1..=8)?,
            't' => self.tempo()?,
            '@' => self.instrument()?,
            '[' => {
                let (bracket_at, settings) = (self.command_at, self.settings);
                self.repeats.push(Repeat { bracket_at, settings, times_played: 0 });
            }
            ']' => self.repeat()?,
            '$' if *self.loop_start.get_or_insert(self.now) == self.now => {}
            '$' => return Err("an earlier `$` begins the loop at another time".into()),
            ';' => self.end_voice()?,
            '/' if self.take(|c| c == '/').is_some() => self.skip_line(),
            '#' if self.begins_line() => self.skip_line(),
            '|' => {}
            _ if command.is_whitespace() => {}
            '0'..='9' | '.' | '+' | '-' | '#' => {
                return Err(format!("`{command}` must follow its note, as in `c+8.`"));
            }
            _ => {
                return Err(format!(
                    "`{command}` is not a note: they are c d e f g a b, and r for a rest \
                     (a comment begins with //)"
                ));
            }
        }
        Ok(())
    }

    fn note(&mut self, letter: char) -> Result<(), String> {
        const SEMITONES_ABOVE_C: [u32; 7] = [9, 11, 0, 2, 4, 5, 7];
        let natural = 12 * self.settings.octave + SEMITONES_ABOVE_C[letter as usize - 'a' as usize];
        let key = match self.take(|c| matches!(c, '+' | '#' | '♯' | '-' | '♭')) {
            Some('-' | '♭') => natural,
            None => natural + 1,
            Some(_) => natural + 2,
        };
        let (start, end) = (self.now, self.now + self.length()?);
        let is_tied = std::mem::take(&mut self.is_tied);
        match self.notes.last_mut().filter(|last| is_tied && last.end == start) {
            Some(last) if last.key == key => last.end = end,
            last => {
                // A tie between two different notes is a slur, so there is no silence between them.
                if let Some(last) = last {
                    last.settings.eighths = 8;
                }
                self.notes.push(Note { start, end, key, settings: self.settings });
            }
        }
        self.now = end;
        Ok(())
    }

    fn length(&mut self) -> Result<u64, String> {
        let stated = self.number("a length", 1..=128)?;
        let mut part =
            stated.map_or(self.settings.length, |divisor| WHOLE_NOTE_TICKS / u64::from(divisor));
        let mut ticks = part;
        while self.take(|c| c == '.').is_some() {
            part /= 2;
            ticks += part;
        }
        // Without this limit, repeating `l.` many times would overflow.
        if ticks > 4 * WHOLE_NOTE_TICKS {
            Err("this is over four whole notes".into())
        } else {
            Ok(ticks)
        }
    }

    fn tempo(&mut self) -> Result<(), String> {
        let tempo = self.value("a tempo", 20..=999)?;
        if self.tempos.len() > MAX_TEMPO_CHANGES {
            return Err("the tempo may change 1,000 times at most".into());
        }
        let index = self.tempos.partition_point(|&(tick, _)| tick <= self.now);
        self.tempos.insert(index, (self.now, tempo));
        Ok(())
    }

    fn instrument(&mut self) -> Result<(), String> {
        let start = self.at;
        while self.take(|c| c.is_ascii_alphanumeric()).is_some() {}
        match &*self.text[start..self.at].to_ascii_lowercase() {
            "square" => self.settings.wave = Wave::Square,
            "pulse" => self.settings.wave = Wave::Pulse,
            "triangle" => self.settings.wave = Wave::Triangle,
            "noise" => self.settings.wave = Wave::Noise,
            "hold" => self.settings.envelope = Envelope::Hold,
            "fade" => self.settings.envelope = Envelope::Fade,
            "drum" => self.settings.envelope = Envelope::Drum,
            other => {
                return Err(format!(
                    "`@{}` is not one of @square, @pulse, @triangle, @noise, @hold, @fade and @drum",
                    excerpt(other)
                ));
            }
        }
        Ok(())
    }

    /// Goes back to the `[`, and restores the settings that were active there.
    fn repeat(&mut self) -> Result<(), String> {
        let times = self.number("a repeat's count", 1..=999)?.unwrap_or(2);
        let mut repeat = self.repeats.pop().ok_or("this `]` has no `[`")?;
        repeat.times_played += 1;
        if repeat.times_played < times {
            (self.at, self.settings) = (repeat.bracket_at + 1, repeat.settings);
            self.repeats.push(repeat);
        }
        Ok(())
    }

    fn end_voice(&mut self) -> Result<(), String> {
        if let Some(open) = self.repeats.last() {
            self.command_at = open.bracket_at;
            return Err("this `[` has no `]` in its voice".into());
        }
        if !self.notes.is_empty() {
            self.voices.push(std::mem::take(&mut self.notes));
        }
        (self.end, self.now, self.settings) = (self.end.max(self.now), 0, NoteSettings::default());
        if self.voices.len() > MAX_VOICES { Err("16 voices are the most".into()) } else { Ok(()) }
    }

    fn begins_line(&self) -> bool {
        let before = self.text[..self.command_at].bytes();
        before.rev().find(|&byte| byte != b' ' && byte != b'\t').is_none_or(|byte| byte == b'\n')
    }

    fn skip_line(&mut self) {
        while self.take(|c| c != '\n').is_some() {}
    }

    fn value(&mut self, what: &str, allowed: RangeInclusive<u32>) -> Result<u32, String> {
        while self.take(|c| c == ' ').is_some() {}
        self.number(what, allowed)?.ok_or_else(|| format!("{what} is missing here"))
    }

    fn number(&mut self, what: &str, allowed: RangeInclusive<u32>) -> Result<Option<u32>, String> {
        let (start, mut number) = (self.at, 0_u32);
        while let Some(digit) = self.take(|c| c.is_ascii_digit()) {
            number = number.saturating_mul(10).saturating_add(digit as u32 - '0' as u32);
        }
        match excerpt(&self.text[start..self.at]) {
            "" => Ok(None),
            _ if allowed.contains(&number) => Ok(Some(number)),
            digits => Err(format!(
                "{what} is from {} to {}, not {digits}",
                allowed.start(),
                allowed.end()
            )),
        }
    }

    /// Reads the next character if `is_wanted` accepts it.
    fn take(&mut self, is_wanted: fn(char) -> bool) -> Option<char> {
        let next = self.text[self.at..].chars().next().filter(|&c| is_wanted(c))?;
        self.at += next.len_utf8();
        self.characters_read += 1;
        Some(next)
    }

    fn into_source(self) -> Result<Source> {
        let timeline = Timeline::new(&self.tempos);
        let length = timeline.sample_at(self.end);
        let loop_start = timeline.sample_at(self.loop_start.unwrap_or(0));
        if self.voices.is_empty() {
            return Err(Error::new("the tune has no notes"));
        } else if length > MAX_SECONDS * u64::from(SAMPLE_RATE) {
            return Err(Error::new("the tune is longer than an hour, which is the limit"));
        } else if loop_start >= length {
            return Err(Error::new("nothing follows the tune's `$`: put it where the loop begins"));
        }
        let tones = |notes: &Vec<Note>| notes.iter().map(|note| note.timed(&timeline)).collect();
        Ok(score::source(self.voices.iter().map(tones).collect(), loop_start..length))
    }
}

impl Note {
    fn timed(&self, timeline: &Timeline) -> (u64, Tone) {
        let NoteSettings { volume, eighths, wave, envelope, .. } = self.settings;
        let start = timeline.sample_at(self.start);
        let sounding = (timeline.sample_at(self.end) - start) * u64::from(eighths) / 8;
        let seconds = sounding as f32 / SAMPLE_RATE as f32;
        let hertz = (0..self.key).fold(LOWEST_HERTZ, |hertz, _| hertz * SEMITONE) as f32;
        let tone = Tone::new(wave, hertz, seconds).volume(MAX_LEVEL * volume as f32 / 15.0);
        let tone = match envelope {
            Envelope::Hold => tone.envelope(EDGE_SECONDS, EDGE_SECONDS),
            Envelope::Fade => tone,
            Envelope::Drum => tone.slide_to(hertz / 4.0),
        };
        (start, tone)
    }
}

/// Converts ticks to samples. For each tempo, it stores the first tick, the first sample, and the
/// samples per tick.
struct Timeline(Vec<(u64, f64, f64)>);

impl Timeline {
    fn new(tempos: &[(u64, u32)]) -> Self {
        let mut spans = Vec::new();
        for &(tick, tempo) in tempos {
            let (from, sample, step) = spans.last().copied().unwrap_or((0, 0.0, 0.0));
            let ticks_a_minute = f64::from(tempo) * (WHOLE_NOTE_TICKS / 4) as f64;
            let new_step = 60.0 * f64::from(SAMPLE_RATE) / ticks_a_minute;
            spans.push((tick, sample + (tick - from) as f64 * step, new_step));
        }
        Self(spans)
    }

    fn sample_at(&self, tick: u64) -> u64 {
        let (from, sample, step) = self.0[self.0.partition_point(|span| span.0 <= tick) - 1];
        (sample + (tick - from) as f64 * step + 0.5) as u64
    }
}
