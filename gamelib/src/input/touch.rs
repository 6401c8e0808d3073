//! The first finger on the picture, and the taps and swipes that it makes.

use super::key::Key;
use crate::math::Point;

/// When a finger has moved this many pixels along an axis, it is a swipe and not a tap.
const SWIPE_DISTANCE: i32 = 24;

/// The stage that a touch has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    /// The finger came down.
    Began,
    /// The finger is still down.
    Moved,
    /// The player lifted the finger.
    Ended,
    /// The system took over the touch for its own gesture. The game should ignore the touch.
    Cancelled,
}

/// A finger on the screen, in framebuffer pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Touch {
    /// Where the finger came down.
    pub start: Point,
    /// Where the finger is now.
    pub position: Point,
    /// The last thing that the finger did in this frame.
    pub phase: TouchPhase,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Finger {
    pub touch: Option<Touch>,
    /// The swipe of this frame.
    pub swipe: Option<Key>,
    /// Whether this touch is the second half of a double tap.
    pub is_second: bool,
    has_swiped: bool,
}

impl Finger {
    pub fn next_frame(&mut self) {
        let is_down = |touch: &Touch| matches!(touch.phase, TouchPhase::Began | TouchPhase::Moved);
        self.touch = self.touch.filter(is_down).map(|it| Touch { phase: TouchPhase::Moved, ..it });
        self.swipe = None;
    }

    pub fn apply(&mut self, phase: TouchPhase, position: Point) {
        if phase == TouchPhase::Began {
            (self.touch, self.has_swiped) =
                (Some(Touch { start: position, position, phase }), false);
        }
        let Some(touch) = &mut self.touch else { return };
        (touch.position, touch.phase) = (position, phase);
        // Even a long swipe counts only once. In Sokoban, a second step could push a box too far.
        if !self.has_swiped && phase != TouchPhase::Cancelled && !is_near(touch.start, position) {
            (self.swipe, self.has_swiped) = (Some(arrow(touch.start, position)), true);
        }
    }

    pub fn tap(&self) -> Option<Point> {
        let is_tap = |touch: &Touch| touch.phase == TouchPhase::Ended && !self.has_swiped;
        self.touch.filter(is_tap).map(|touch| touch.start)
    }
}

pub(super) fn is_near(a: Point, b: Point) -> bool {
    a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) < SWIPE_DISTANCE as u32
}

fn arrow(from: Point, to: Point) -> Key {
    match from.x.abs_diff(to.x) >= from.y.abs_diff(to.y) {
        true if to.x < from.x => Key::Left,
        true => Key::Right,
        false if to.y < from.y => Key::Up,
        false => Key::Down,
    }
}

#[cfg(test)]
mod tests {
    use super::TouchPhase::*;
    use super::*;

    /// Runs one step in each frame, and returns the taps and the swipes.
    fn gestures(steps: &[(TouchPhase, i32, i32)]) -> (Vec<Point>, Vec<Key>) {
        let (mut finger, mut taps, mut swipes) = (Finger::default(), Vec::new(), Vec::new());
        for &(phase, x, y) in steps {
            finger.next_frame();
            finger.apply(phase, Point::new(x, y));
            taps.extend(finger.tap());
            swipes.extend(finger.swipe);
        }
        (taps, swipes)
    }

    #[test]
    fn a_shaky_tap_counts_where_it_began() {
        let steps = [(Began, 50, 50), (Ended, 60, 44)];
        assert_eq!(gestures(&steps), (vec![Point::new(50, 50)], vec![]));
    }

    #[test]
    fn a_long_swipe_is_one_swipe_and_no_tap_even_if_it_comes_back() {
        let steps = [(Began, 50, 200), (Moved, 60, 150), (Moved, 60, 20), (Ended, 50, 200)];
        assert_eq!(gestures(&steps), (vec![], vec![Key::Up]));
    }

    #[test]
    fn a_cancelled_touch_is_nothing() {
        for x in [50, 150] {
            assert_eq!(gestures(&[(Began, 50, 50), (Cancelled, x, 50)]), (vec![], vec![]));
        }
    }
}
