//! The size of the screen, and the touch controls around it. On a phone the size can change.

use super::Framework;
use super::video_memory::{Framebuffer, VideoMemory};
use super::write_log::WriteLog;
use crate::image::Image;
use crate::input::{COMPACT_SIDES, Event, Key, ScreenControl};
use crate::math::Rect;

impl Framework {
    /// The width of the screen in pixels.
    pub fn width(&self) -> usize {
        self.0.compact_size.get().map_or(self.0.config.width, |[width, _]| width)
    }

    /// The height of the screen in pixels.
    pub fn height(&self) -> usize {
        self.0.compact_size.get().map_or(self.0.config.height, |[_, height]| height)
    }

    /// A rectangle that covers the whole screen.
    pub fn bounds(&self) -> Rect {
        Rect::from_size(self.width(), self.height())
    }

    /// Makes a copy of the screen. It panics in the same case as [`Framework::video_memory`].
    #[track_caller]
    pub fn screenshot(&self) -> Image {
        let opaque = self.video_memory().iter().map(|pixel| pixel | 0xFF00_0000).collect();
        Image::from_pixels(self.width(), self.height(), opaque).expect("the screen's own size")
    }

    /// Takes the pixels of the screen. They go back when the [`VideoMemory`] is dropped.
    ///
    /// # Panics
    /// It panics if another `VideoMemory` still has the pixels. The message says where that is.
    #[track_caller]
    pub fn video_memory(&self) -> VideoMemory {
        let log = WriteLog::new(self.0.history.borrow().trace());
        VideoMemory::take_from(&self.0.framebuffer, log)
    }

    /// Whether the screen is fitted to a phone, instead of having its usual size. See
    /// [`Config::compact`](crate::Config::compact).
    pub fn is_compact(&self) -> bool {
        self.0.compact_size.get().is_some()
    }

    /// Shows these buttons on a touch screen during this frame, beside or below the picture.
    ///
    /// Each button shows its label, and holds its key down while it is touched. The arrow keys are
    /// on the left, and the other keys are on the right. If the list includes Tab, that key no
    /// longer moves the focus in a web page.
    ///
    /// ```
    /// # use gamelib::{Config, Framework, Key};
    /// # Framework::create(&Config::new("example", 320, 240))?;
    /// Framework::instance().show_controls(&[(Key::Left, "Left"), (Key::Space, "Fire")]);
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    pub fn show_controls(&self, controls: &[(Key, &'static str)]) {
        let control = |&(key, label): &(Key, _)| ScreenControl::for_key(key, label);
        self.show_screen_controls(controls.iter().map(control).collect());
    }

    pub(crate) fn show_screen_controls(&self, controls: Vec<ScreenControl>) {
        self.0.requests.borrow_mut().controls = Some(controls);
    }

    pub(crate) fn note_key_bar(&self) {
        self.0.requests.borrow_mut().has_drawn_key_bar = true;
    }

    pub(crate) fn has_drawn_key_bar(&self) -> bool {
        self.0.requests.borrow().has_drawn_key_bar
    }

    /// Captures the mouse during this frame, so that it can turn a 3D camera without end.
    ///
    /// The cursor disappears and cannot leave the window. Read the movement from
    /// [`Mouse::motion`](crate::Mouse::motion). Escape or a lost focus always frees the mouse. A
    /// click in the window then captures it again.
    pub fn capture_mouse(&self) {
        self.0.requests.borrow_mut().captures_mouse = true;
    }

    /// Marks an area as a text field during this frame.
    ///
    /// A browser's input method then works, and a tap on the area opens a phone's keyboard. Call
    /// this first for the field that has the cursor, because the browser keeps the first field
    /// visible.
    pub fn show_text_field(&self, area: Rect) {
        self.0.requests.borrow_mut().text_fields.push(area);
    }

    /// Applies the last [`Event::Compact`] in `events`. If the size changes, the screen becomes
    /// black.
    pub(super) fn resize_screen(&self, events: &[Event]) {
        let wanted = |event: &Event| if let Event::Compact(it) = *event { Some(it) } else { None };
        let Some(wanted) = events.iter().rev().find_map(wanted) else { return };
        let (least, most) = COMPACT_SIDES.into_inner();
        let compact = wanted.map(|sides| sides.map(|side| side.clamp(least, most).into()));
        if self.0.config.may_be_compact && compact != self.0.compact_size.get() {
            // This panics with a clear message if the game still holds the old pixels.
            drop(self.video_memory());
            self.0.compact_size.set(compact);
            *self.0.framebuffer.borrow_mut() = Framebuffer::new(self.width(), self.height());
            self.0.history.borrow_mut().clear();
        }
    }
}
