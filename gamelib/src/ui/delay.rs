//! Keeps a dialog that interrupts the game from closing before the player has seen it.

/// The dialog ignores the player for this long after it opens.
const FIRST_SECONDS: f32 = 0.8;
/// A player who presses Enter more often than this is still playing, and is not answering.
const ENTER_GAP_SECONDS: f32 = 0.25;

/// The seconds that are left until each kind of press works.
#[derive(Clone, Copy, Default)]
pub(super) struct Delay {
    any_press: f32,
    space: f32,
    enter: f32,
}

impl Delay {
    pub const FULL: Self =
        Self { any_press: FIRST_SECONDS, space: FIRST_SECONDS, enter: FIRST_SECONDS };

    pub fn is_over(self) -> bool {
        self.any_press <= 0.0
    }

    pub fn allows_space(self) -> bool {
        self.space <= 0.0
    }

    pub fn allows_enter(self) -> bool {
        self.enter <= 0.0
    }

    /// Space and Enter are also keys of games, so a press that comes too early extends their delay.
    pub fn advance(&mut self, dt: f32, is_space_pressed: bool, is_enter_pressed: bool) {
        let next = |left: f32, is_pressed: bool, gap: f32| match is_pressed && left > 0.0 {
            true => gap.max(left - dt),
            false => left - dt,
        };
        self.any_press -= dt;
        self.space = next(self.space, is_space_pressed, FIRST_SECONDS);
        self.enter = next(self.enter, is_enter_pressed, ENTER_GAP_SECONDS);
    }
}
