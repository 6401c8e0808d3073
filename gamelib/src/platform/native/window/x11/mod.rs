//! The backend for X11.
//!
//! minifb's event loop loses the position of a key, short clicks, dropped files and the minimised
//! state. So this file reads the events of minifb's window directly.

mod back_buffer;
mod colors;
mod connection;
mod drop;
mod opening;
mod pointer;
mod text_input;

use x11_dl::xlib::{self, XEvent};

use super::backend::WindowEvent;
use super::size::WindowSize;
use crate::input::{Event, Key};
use crate::math::{Point, Rect};
use back_buffer::BackBuffer;
use connection::Connection;
use drop::DropTarget;
use text_input::{TextInput, key_of};

pub(super) struct Backend {
    // Fields are dropped in order. Closing the display calls the library that `back_buffer` has
    // loaded, so `x` must come first.
    x: Connection,
    back_buffer: BackBuffer,
    text_input: TextInput,
    drop_target: DropTarget,
    size: [usize; 2],
    is_unmapped: bool,
    /// Whether the window manager reports the window as hidden.
    is_hidden: bool,
    is_fullscreen: bool,
    /// Where the captured pointer was put last.
    center: Point,
}

impl Backend {
    /// Opens the window, and also returns the display's zoom.
    pub fn open(name: &str, title: &str, size: WindowSize) -> Result<(Self, usize), String> {
        let (minifb, zoom) = opening::open_window(title, size)?;
        let (x, size) = (Connection::new(minifb)?, size.at(zoom));
        // The desktop uses the class to group windows, and to find their icons and rules. It holds
        // an instance name and a class name, and each ends with a zero.
        x.set_property(xlib::XA_WM_CLASS, xlib::XA_STRING, format!("{name}\0{name}\0").as_bytes());
        let keys_and_buttons = xlib::KeyPressMask
            | xlib::KeyReleaseMask
            | xlib::ButtonPressMask
            | xlib::ButtonReleaseMask;
        let states = xlib::StructureNotifyMask
            | xlib::FocusChangeMask
            | xlib::ExposureMask
            | xlib::PropertyChangeMask;
        // SAFETY: the display is open.
        unsafe { (x.xlib.XSelectInput)(x.display, x.window, keys_and_buttons | states) };
        let backend = Self {
            back_buffer: BackBuffer::new(&x),
            text_input: TextInput::new(&x)?,
            drop_target: DropTarget::new(&x),
            x,
            size,
            is_unmapped: false,
            is_hidden: false,
            is_fullscreen: false,
            center: Point::ZERO,
        };
        Ok((backend, zoom))
    }

    pub fn take_events(&mut self) -> Vec<WindowEvent> {
        let mut events = Vec::new();
        // SAFETY: the display is open, and an event of all zeroes is valid.
        unsafe {
            while (self.x.xlib.XPending)(self.x.display) > 0 && !self.x.is_lost() {
                let mut event = std::mem::zeroed();
                (self.x.xlib.XNextEvent)(self.x.display, &mut event);
                self.translate(event, &mut events);
            }
        }
        events.extend(self.x.is_lost().then_some(WindowEvent::DisplayLost));
        events
    }

    fn translate(&mut self, mut event: XEvent, events: &mut Vec<WindowEvent>) {
        let (x, kind) = (&self.x, event.get_type());
        match kind {
            xlib::KeyPress | xlib::KeyRelease => {
                let mut key = xlib::XKeyEvent::from(event);
                events.extend(match kind {
                    xlib::KeyPress => {
                        key_of(x, &mut key).map(|it| WindowEvent::KeyDown(key.keycode, it))
                    }
                    _ => Some(WindowEvent::KeyUp(key.keycode)),
                });
                // Xlib filters out an event that is part of a composed character.
                //
                // SAFETY: the event comes from this display.
                let is_taken = unsafe { (x.xlib.XFilterEvent)(&mut event, 0) } != 0;
                if kind == xlib::KeyPress && !is_taken {
                    let text = self.text_input.text(x, &mut key);
                    events.extend(text.chars().map(Event::Text).map(WindowEvent::Input));
                }
            }
            xlib::ButtonPress | xlib::ButtonRelease => {
                let xlib::XButtonEvent { button, x, y, .. } = event.into();
                let key = [Key::MouseLeft, Key::MouseMiddle, Key::MouseRight]
                    .get(button.wrapping_sub(1) as usize);
                let at = WindowEvent::Input(Event::Mouse(Point::new(x, y)));
                match (kind, key, button) {
                    (xlib::ButtonPress, Some(&key), _) => {
                        events.extend([at, WindowEvent::Input(Event::Down(key))])
                    }
                    (_, Some(&key), _) => events.extend([at, WindowEvent::Input(Event::Up(key))]),
                    (xlib::ButtonPress, _, xlib::Button4) => events.push(WindowEvent::Wheel(1.0)),
                    (xlib::ButtonPress, _, xlib::Button5) => events.push(WindowEvent::Wheel(-1.0)),
                    _ => {}
                }
            }
            xlib::FocusIn => events.push(WindowEvent::Input(Event::Focus(true))),
            xlib::FocusOut => {
                events.push(WindowEvent::AllKeysUp);
                // A grab takes the keyboard only for a moment, for a volume key or to move the
                // window.
                if xlib::XFocusChangeEvent::from(event).mode != xlib::NotifyGrab {
                    events.push(WindowEvent::Input(Event::Focus(false)));
                }
            }
            xlib::ConfigureNotify => {
                let xlib::XConfigureEvent { width, height, .. } = event.into();
                self.size = [width as usize, height as usize];
            }
            xlib::MapNotify | xlib::UnmapNotify => self.is_unmapped = kind == xlib::UnmapNotify,
            xlib::PropertyNotify => {
                let states: Vec<xlib::Atom> = x.property(x.window, x.atom(c"_NET_WM_STATE"));
                self.is_hidden = states.contains(&x.atom(c"_NET_WM_STATE_HIDDEN"));
                self.is_fullscreen = states.contains(&x.atom(c"_NET_WM_STATE_FULLSCREEN"));
            }
            xlib::Expose => events.push(WindowEvent::Exposed),
            xlib::DestroyNotify => events.push(WindowEvent::Closed),
            xlib::ClientMessage => {
                let message = xlib::XClientMessageEvent::from(event);
                let is_close = message.message_type == x.atom(c"WM_PROTOCOLS")
                    && message.data.get_long(0) as xlib::Atom == x.atom(c"WM_DELETE_WINDOW");
                events.extend(is_close.then_some(WindowEvent::Closed));
                self.drop_target.handle_message(x, &message);
            }
            xlib::SelectionNotify => {
                events.extend(self.drop_target.receive(x, &event.into()).map(WindowEvent::Dropped))
            }
            _ => {}
        }
    }

    pub fn pointer(&self) -> Option<Point> {
        pointer::position(&self.x)
    }

    /// Returns whether the system allowed it.
    pub fn capture_mouse(&mut self) -> bool {
        let is_captured = pointer::grab(&self.x);
        if is_captured {
            self.take_motion();
        }
        is_captured
    }

    pub fn free_mouse(&mut self) {
        pointer::ungrab(&self.x);
    }

    /// Returns how far the captured mouse has moved since the last call.
    pub fn take_motion(&mut self) -> Point {
        let Some(at) = self.pointer() else { return Point::ZERO };
        let center = Point::new(self.size[0] as i32 / 2, self.size[1] as i32 / 2);
        if at != center {
            pointer::move_by(&self.x, center - at);
        }
        // After a change of the window's size, the old centre is somewhere else on the desktop.
        if std::mem::replace(&mut self.center, center) == center {
            at - center
        } else {
            Point::ZERO
        }
    }

    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    pub fn resize(&mut self, [width, height]: [usize; 2]) {
        // SAFETY: the display is open.
        unsafe {
            (self.x.xlib.XResizeWindow)(self.x.display, self.x.window, width as u32, height as u32)
        };
    }

    pub fn is_minimized(&self) -> bool {
        self.is_unmapped || self.is_hidden
    }

    pub fn is_fullscreen(&self) -> bool {
        self.is_fullscreen
    }

    pub fn toggle_fullscreen(&mut self) {
        let from_a_program = 1;
        self.is_fullscreen = !self.is_fullscreen;
        let (is_on, state) = (self.is_fullscreen.into(), self.x.atom(c"_NET_WM_STATE_FULLSCREEN"));
        self.x.send(self.x.window, c"_NET_WM_STATE", [is_on, state, 0, from_a_program, 0]);
    }

    pub fn set_title(&mut self, title: &str) {
        self.x.minifb.set_title(title);
    }

    pub fn show_cursor(&mut self, is_shown: bool) {
        self.x.minifb.set_cursor_visibility(is_shown);
    }

    pub fn present(&mut self, bounds: Rect, area: Rect, draw: impl FnOnce(&mut [u32])) {
        self.back_buffer.present(&self.x, bounds, area, draw);
    }
}

impl Drop for Backend {
    fn drop(&mut self) {
        self.back_buffer.release(&self.x);
        // SAFETY: `text_input` is not used after this.
        unsafe { self.text_input.close(&self.x) };
    }
}
