//! Captures the mouse on macOS. The cursor stands still, and the mouse's events still tell how far
//! the mouse has moved.

use objc2::rc::autoreleasepool;
use objc2_app_kit::{NSApplication, NSEventMask, NSWindow};
use objc2_foundation::{NSDefaultRunLoopMode, NSPoint, NSRect};

use crate::math::Point;

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGAssociateMouseAndMouseCursorPosition(is_connected: u32) -> i32;
    safe fn CGWarpMouseCursorPosition(position: NSPoint) -> i32;
    safe fn CGMainDisplayID() -> u32;
    safe fn CGDisplayBounds(display: u32) -> NSRect;
}

/// The mouse is captured as long as this struct exists.
pub(super) struct CapturedMouse {
    /// The distance that the game has not received yet.
    motion: [f64; 2],
    /// The first event also contains the cursor's jump to the centre, so it is left out.
    has_seen_event: bool,
}

impl CapturedMouse {
    pub fn new(window: &NSWindow) -> Self {
        // A click goes to the window under the cursor. AppKit measures y upwards, and Core Graphics
        // measures it downwards.
        let NSRect { origin, size } = window.frame();
        let top = CGDisplayBounds(CGMainDisplayID()).size.height;
        let (x, y) = (origin.x + size.width / 2.0, top - origin.y - size.height / 2.0);
        CGWarpMouseCursorPosition(NSPoint::new(x, y));
        CGAssociateMouseAndMouseCursorPosition(0);
        window.setAcceptsMouseMovedEvents(true);
        Self { motion: [0.0; 2], has_seen_event: false }
    }

    /// Call this before every minifb update, because minifb throws the distances away.
    pub fn read_events(&mut self, application: &NSApplication) {
        let moves = NSEventMask::MouseMoved
            | NSEventMask::LeftMouseDragged
            | NSEventMask::RightMouseDragged
            | NSEventMask::OtherMouseDragged;
        // SAFETY: the mode is Foundation's own constant.
        let mode = unsafe { NSDefaultRunLoopMode };
        let next =
            || application.nextEventMatchingMask_untilDate_inMode_dequeue(moves, None, mode, true);
        autoreleasepool(|_| {
            while let Some(event) = next() {
                if std::mem::replace(&mut self.has_seen_event, true) {
                    self.motion =
                        [self.motion[0] + event.deltaX(), self.motion[1] + event.deltaY()];
                }
            }
        });
    }

    pub fn take_motion(&mut self) -> Point {
        let [x, y] = self.motion;
        self.motion = [x.fract(), y.fract()];
        Point::new(x as i32, y as i32)
    }
}

impl Drop for CapturedMouse {
    fn drop(&mut self) {
        CGAssociateMouseAndMouseCursorPosition(1);
    }
}
