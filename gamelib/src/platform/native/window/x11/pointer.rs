//! Reads and captures the pointer.
//!
//! X11 reports positions and not distances. So a captured pointer is moved back to the centre of
//! the window after every reading.

use x11_dl::xlib;

use super::connection::Connection;
use crate::math::Point;

pub(super) fn position(x: &Connection) -> Option<Point> {
    let mut at = Point::default();
    // SAFETY: the display is open, and each output pointer is valid.
    let is_on_screen = unsafe {
        (x.xlib.XQueryPointer)(
            x.display, x.window, &mut 0, &mut 0, &mut 0, &mut 0, &mut at.x, &mut at.y, &mut 0,
        )
    };
    (is_on_screen != 0).then_some(at)
}

/// Keeps the pointer inside the window. It fails if the window does not have the keyboard, or if
/// another program holds the pointer.
pub(super) fn grab(x: &Connection) -> bool {
    let Connection { display, window, .. } = *x;
    let buttons = (xlib::ButtonPressMask | xlib::ButtonReleaseMask) as u32;
    let (mode, now, mut focus) = (xlib::GrabModeAsync, xlib::CurrentTime, 0);
    // SAFETY: the display is open, and each output pointer is valid.
    unsafe {
        (x.xlib.XGetInputFocus)(display, &mut focus, &mut 0);
        // Without a window manager, the window under the pointer has the keyboard.
        [window, xlib::PointerRoot as xlib::Window].contains(&focus)
            && (x.xlib.XGrabPointer)(display, window, 0, buttons, mode, mode, window, 0, now)
                == xlib::GrabSuccess
    }
}

pub(super) fn ungrab(x: &Connection) {
    // SAFETY: the display is open.
    unsafe {
        (x.xlib.XUngrabPointer)(x.display, xlib::CurrentTime);
        (x.xlib.XFlush)(x.display);
    }
}

/// Moving by a distance, and not to a position, keeps the motion since the last reading.
pub(super) fn move_by(x: &Connection, distance: Point) {
    // SAFETY: the display is open.
    unsafe {
        (x.xlib.XWarpPointer)(x.display, 0, 0, 0, 0, 0, 0, distance.x, distance.y);
        (x.xlib.XFlush)(x.display);
    }
}
