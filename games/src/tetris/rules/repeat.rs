//! Auto-repeat: a held Left or Right key moves the piece once, waits, and then keeps moving it.

use std::time::Duration;

use super::Side;

/// The delay is ten frames and the interval is two frames, at 60 frames per second.
const DELAY: Duration = Duration::from_millis(166);
const INTERVAL: Duration = Duration::from_millis(33);

#[derive(Clone, Debug, Default)]
pub struct AutoRepeat {
    side: Option<Side>,
    wait: Duration,
}

impl AutoRepeat {
    /// The repeated moves for one frame, given the side last `pressed` in it and the sides now
    /// `held`.
    ///
    /// If both sides are held, the later one wins. When it is released, the other side takes over.
    pub fn repeats(
        &mut self,
        pressed: Option<Side>,
        held: &[Side],
        elapsed: Duration,
    ) -> Vec<Side> {
        let Some(side) = self.side.filter(|side| pressed.is_none() && held.contains(side)) else {
            *self = Self { side: pressed.or(held.first().copied()), wait: DELAY };
            return Vec::new();
        };
        let (mut moves, mut elapsed) = (Vec::new(), elapsed);
        while elapsed >= self.wait {
            elapsed -= self.wait;
            self.wait = INTERVAL;
            moves.push(side);
        }
        self.wait -= elapsed;
        moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Side::{Left, Right};

    const FRAME: Duration = Duration::from_nanos(16_666_667);

    /// One character for each frame that `held` stays down: the move that was made, or a dot.
    fn hold(
        repeat: &mut AutoRepeat,
        pressed: Option<Side>,
        held: &[Side],
        frames: usize,
    ) -> String {
        (0..frames)
            .map(|frame| repeat.repeats(pressed.filter(|_| frame == 0), held, FRAME))
            .map(|moves| match moves[..] {
                [] => '.',
                [Left] => 'L',
                [Right] => 'R',
                _ => '?',
            })
            .collect()
    }

    #[test]
    fn a_held_side_repeats_after_ten_frames_and_then_every_two() {
        let mut repeat = AutoRepeat::default();
        assert_eq!(hold(&mut repeat, Some(Left), &[Left], 16), "..........L.L.L.");
        assert_eq!(hold(&mut repeat, None, &[], 16), "................");
    }

    #[test]
    fn the_later_side_wins_until_it_is_let_go() {
        let mut repeat = AutoRepeat::default();
        hold(&mut repeat, Some(Left), &[Left], 12);
        assert_eq!(hold(&mut repeat, Some(Right), &[Left, Right], 13), "..........R.R");
        assert_eq!(hold(&mut repeat, None, &[Left], 13), "..........L.L");
    }

    #[test]
    fn a_slow_frame_makes_all_the_moves_that_fell_due() {
        let mut repeat = AutoRepeat::default();
        repeat.repeats(Some(Left), &[Left], FRAME);
        assert_eq!(repeat.repeats(None, &[Left], DELAY + INTERVAL * 2), [Left; 3]);
    }
}
