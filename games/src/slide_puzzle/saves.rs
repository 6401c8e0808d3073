//! The saved values: two settings, and the best scores for each size.

use std::cmp::Reverse;
use std::str::FromStr;
use std::time::Duration;

use gamelib::Framework;

/// What moves in the direction of an arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrows {
    Blank,
    Piece,
}

impl Arrows {
    pub fn name(self) -> &'static str {
        match self {
            Self::Blank => "blank",
            Self::Piece => "piece",
        }
    }
}

impl FromStr for Arrows {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |arrows: &Self| arrows.name().eq_ignore_ascii_case(text);
        [Self::Blank, Self::Piece].into_iter().find(is_named).ok_or("use `blank` or `piece`")
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub arrows: Arrows,
    pub is_numbered: bool,
}

impl Settings {
    pub fn load() -> Self {
        let framework = Framework::instance();
        Self {
            arrows: framework.saved("arrows").unwrap_or(Arrows::Blank),
            is_numbered: framework.saved("numbers").unwrap_or(false),
        }
    }

    pub fn flip_arrows(&mut self) {
        self.arrows = if self.arrows == Arrows::Blank { Arrows::Piece } else { Arrows::Blank };
        Framework::instance().save("arrows", self.arrows.name());
    }

    pub fn flip_numbers(&mut self) {
        self.is_numbered = !self.is_numbered;
        Framework::instance().save("numbers", self.is_numbered);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub moves: u32,
    pub time: Duration,
}

impl Score {
    /// The fewest moves and the shortest time on this size, which may come from different games.
    pub fn best(size: usize) -> Option<Self> {
        let (framework, [moves, time]) = (Framework::instance(), keys(size));
        let time = Duration::from_millis(framework.saved(&time)?);
        Some(Self { moves: framework.saved(&moves)?, time })
    }

    /// Saves the moves and the time if they beat the best so far. Returns whether either did.
    pub fn record(self, size: usize) -> bool {
        let (framework, [moves, time]) = (Framework::instance(), keys(size));
        framework.save_best(&moves, self.moves, |&moves| Reverse(moves))
            | framework.save_best(&time, self.time.as_millis(), |&time| Reverse(time))
    }

    /// The time in minutes and seconds, such as `1:05`.
    pub fn clock(self) -> String {
        format!("{}:{:02}", self.time.as_secs() / 60, self.time.as_secs() % 60)
    }
}

fn keys(size: usize) -> [String; 2] {
    ["moves", "milliseconds"].map(|unit| format!("best-{size}x{size}-{unit}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_and_time_are_separate_records_for_each_size() {
        Framework::create(&gamelib::Config::new("test", 8, 8)).unwrap();
        let score = |moves, seconds| Score { moves, time: Duration::from_secs(seconds) };
        assert!(score(40, 30).record(3) && score(30, 65).record(3));
        assert!(!score(30, 31).record(3));
        assert_eq!((Score::best(3), Score::best(4)), (Some(score(30, 30)), None));
        assert_eq!(score(0, 65).clock(), "1:05");
        Framework::destroy();
    }
}
