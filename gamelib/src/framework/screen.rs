//! The screen's size, which on a phone follows the room there is, and the controls around it.

use super::{Framework, Size};
use crate::color::Color;
use crate::input::{COMPACT_SIDES, Event, Key};
use crate::math::Rect;

impl Framework {
    /// Pixels in a row of the screen.
    pub fn width(&self) -> usize {
        self.0.size.get().now()[0]
    }

    /// Rows of the screen.
    pub fn height(&self) -> usize {
        self.0.size.get().now()[1]
    }

    /// The whole screen.
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width() as i32, self.height() as i32)
    }

    /// Whether the screen has the shape of a phone's, and not its usual size: see
    /// [`Config::compact`](crate::Config::compact).
    pub fn is_compact(&self) -> bool {
        self.0.size.get().compact.is_some()
    }

    /// Gives a touch screen these buttons for this frame, beside or under the picture. Each holds
    /// its key down, and bears its label. The arrows go under the left thumb, and the rest under
    /// the right. A game that lists Tab also keeps it from moving a page's focus.
    ///
    /// ```
    /// # use gamelib::{Config, Framework, Key};
    /// # Framework::create(&Config::new("example", 320, 240))?;
    /// Framework::instance().show_controls(&[(Key::Left, "Left"), (Key::Space, "Fire")]);
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    pub fn show_controls(&self, controls: &[(Key, &'static str)]) {
        self.0.requests.borrow_mut().controls = Some(controls.to_vec());
    }

    /// Says that text is typed in this area during this frame, so that a browser's input method
    /// works, and a tap on it opens a phone's keyboard. Name the field that has the cursor first: the browser keeps that one in sight.
    pub fn show_text_field(&self, area: Rect) {
        self.0.requests.borrow_mut().text_fields.push(area);
    }

    pub(crate) fn may_be_compact(&self) -> bool {
        self.0.size.get().may_be_compact
    }

    /// Takes the size that the last [`Event::Compact`] gives, with a black screen if it is new.
    pub(super) fn follow_size(&self, events: &[Event]) {
        let old = self.0.size.get();
        let wanted = |event: &Event| if let Event::Compact(it) = *event { Some(it) } else { None };
        let Some(wanted) = events.iter().rev().find_map(wanted) else { return };
        let (least, most) = COMPACT_SIDES.into_inner();
        let compact = wanted.map(|sides| sides.map(|side| side.clamp(least, most).into()));
        if old.may_be_compact && compact != old.compact {
            // It panics, and says where, if the old pixels are still on loan.
            drop(self.video_memory());
            self.0.size.set(Size { compact, ..old });
            *self.0.screen.borrow_mut() = Ok(vec![Color::BLACK.0; self.width() * self.height()]);
            self.0.history.borrow_mut().forget_all();
        }
    }
}
