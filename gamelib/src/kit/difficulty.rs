//! The usual three levels of difficulty, as a value for a menu, an option and the save file.

use std::fmt;
use std::str::FromStr;

/// Easy, normal or hard. It converts to and from these words, so you can use it in a
/// [`Setting`](crate::Setting) and [save](crate::Framework::save) it.
///
/// ```
/// use gamelib::kit::Difficulty;
/// let difficulty: Difficulty = "hard".parse()?;
/// assert_eq!([3, 5, 8][difficulty as usize], 8);
/// assert_eq!(difficulty.next().to_string(), "easy");
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    /// Its number is 0.
    Easy,
    /// Its number is 1. This is the default.
    #[default]
    Normal,
    /// Its number is 2.
    Hard,
}

const NAMES: [&str; 3] = ["easy", "normal", "hard"];

impl Difficulty {
    /// All the levels, in the order of their numbers.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Returns the next level for a row of a menu. `Easy` follows `Hard`.
    #[inline]
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl fmt::Display for Difficulty {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(NAMES[*self as usize])
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    #[inline]
    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let level = Self::ALL.into_iter().find(|&level| NAMES[level as usize] == name);
        level.ok_or("it must be easy, normal or hard")
    }
}
