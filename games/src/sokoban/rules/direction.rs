use gamelib::Point;

/// The direction of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    /// All four, in the order that gives LURD notation its name.
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// One step, in columns and rows.
    pub fn offset(self) -> Point {
        [(-1, 0), (0, -1), (1, 0), (0, 1)][self as usize].into()
    }

    pub fn name(self) -> &'static str {
        ["left", "up", "right", "down"][self as usize]
    }

    /// Its lower-case letter in LURD notation.
    pub fn letter(self) -> char {
        ['l', 'u', 'r', 'd'][self as usize]
    }

    /// The direction that a LURD letter of either case stands for.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_lowercase())
    }
}
