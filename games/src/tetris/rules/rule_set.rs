//! The differences between the two modes, except for the points, which are in `score`.

use std::time::Duration;

use gamelib::math::pow;

use super::queue::Randomizer;
use super::{Mode, Tally};

#[derive(Debug)]
pub struct RuleSet {
    /// Columns inside the walls.
    pub width: i32,
    /// Rows above the well in which a piece may still be.
    pub headroom: i32,
    /// The top row of a new piece's box.
    pub entry_row: i32,
    pub randomizer: Randomizer,
    pub previews: usize,
    /// With kicks, every shape has four rotations. Without them, it has only the distinct ones.
    pub wall_kicks: bool,
    pub hold: bool,
    pub ghost: bool,
    /// How long a piece rests before it lands. With `None` it lands when it next fails to fall.
    pub lock_delay: Option<Duration>,
    /// How long full rows stay before they vanish.
    pub clear_delay: Duration,
    /// How long a piece takes to fall one row.
    pub fall_interval: fn(&Tally) -> Duration,
}

impl RuleSet {
    pub fn of(mode: Mode) -> &'static Self {
        match mode {
            Mode::Modern => &MODERN,
            Mode::Classic => &CLASSIC,
        }
    }
}

const MODERN: RuleSet = RuleSet {
    width: 10,
    headroom: 4,
    entry_row: -2,
    randomizer: Randomizer::Bag,
    previews: 5,
    wall_kicks: true,
    hold: true,
    ghost: true,
    lock_delay: Some(Duration::from_millis(500)),
    clear_delay: Duration::from_millis(300),
    fall_interval: by_level,
};

const CLASSIC: RuleSet = RuleSet {
    width: 12,
    headroom: 0,
    entry_row: 0,
    randomizer: Randomizer::Uniform,
    previews: 1,
    wall_kicks: false,
    hold: false,
    ghost: false,
    lock_delay: None,
    clear_delay: Duration::ZERO,
    fall_interval: by_clears,
};

/// The interval is `(0.8 − 0.007·n)ⁿ` seconds, `n` levels after the first.
fn by_level(tally: &Tally) -> Duration {
    /// By this level a piece crosses the well in one frame.
    const FASTEST_LEVEL: u32 = 20;
    let n = (tally.level().min(FASTEST_LEVEL) - 1) as f32;
    Duration::from_secs_f32(pow(0.8 - 0.007 * n, n))
}

fn by_clears(tally: &Tally) -> Duration {
    const SLOWEST: Duration = Duration::from_millis(500);
    const STEP: Duration = Duration::from_millis(10);
    const FASTEST: Duration = Duration::from_millis(100);
    SLOWEST.saturating_sub(STEP * tally.clears).max(FASTEST)
}
