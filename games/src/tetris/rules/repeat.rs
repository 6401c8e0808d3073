//! Auto-repeat: a side that is held moves the piece once, waits, and then slides it.

use std::time::Duration;

use super::Side;

/// Ten frames and two, at 60 a second.
const DELAY: Duration = Duration::from_millis(166);
const INTERVAL: Duration = Duration::from_millis(33);

#[derive(Clone, Debug, Default)]
pub struct AutoRepeat {
    side: Option<Side>,
    wait: Duration,
}

impl AutoRepeat {
    /// The moves for one frame, given the sides newly `pressed` and those now `held`.
    ///
    /// Of two held sides the later wins, and the earlier takes over again when that is let go.
    pub fn moves(&mut self, pressed: &[Side], held: &[Side], elapsed: Duration) -> Vec<Side> {
        if let Some(&side) = pressed.last() {
            *self = Self { side: Some(side), wait: DELAY };
            return pressed.to_vec();
        }
        let Some(side) = self.side.filter(|side| held.contains(side)) else {
            *self = Self { side: held.first().copied(), wait: DELAY };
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

    /// One letter for each frame that `held` stays down: the move made, or a dot.
    fn hold(repeat: &mut AutoRepeat, pressed: &[Side], held: &[Side], frames: usize) -> String {
        (0..frames)
            .map(|frame| repeat.moves(if frame == 0 { pressed } else { &[] }, held, FRAME))
            .map(|moves| match moves[..] {
                [] => '.',
                [Left] => 'L',
                [Right] => 'R',
                _ => '?',
            })
            .collect()
    }

    #[test]
    fn a_held_side_moves_at_once_then_after_ten_frames_then_every_two() {
        let mut repeat = AutoRepeat::default();
        assert_eq!(hold(&mut repeat, &[Left], &[Left], 16), "L.........L.L.L.");
        assert_eq!(hold(&mut repeat, &[], &[], 16), "................");
    }

    #[test]
    fn the_later_side_wins_until_it_is_let_go() {
        let mut repeat = AutoRepeat::default();
        hold(&mut repeat, &[Left], &[Left], 12);
        assert_eq!(hold(&mut repeat, &[Right], &[Left, Right], 13), "R.........R.R");
        assert_eq!(hold(&mut repeat, &[], &[Left], 13), "..........L.L");
    }

    #[test]
    fn a_slow_frame_makes_all_the_moves_that_fell_due() {
        let mut repeat = AutoRepeat::default();
        repeat.moves(&[Left], &[Left], FRAME);
        assert_eq!(repeat.moves(&[], &[Left], DELAY + INTERVAL * 2), [Left; 3]);
    }
}
