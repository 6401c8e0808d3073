//! The window on X11.
//!
//! minifb's own loop throws away a key's place, short clicks, a dropped file and the news that the
//! window is minimised. So this file reads the events of minifb's window itself.

mod colors;
mod connection;
mod drop;
mod opening;
mod picture;
mod typing;

use x11_dl::xlib::{self, XEvent};

use super::notice::Notice;
use super::size::WindowSize;
use crate::input::{Event, Key};
use crate::math::{Point, Rect};
use connection::Connection;
use drop::DropTarget;
use picture::Picture;
use typing::{Typing, key_of};

pub(super) struct System {
    // Fields are dropped in order, and closing the display calls the picture's library.
    x: Connection,
    picture: Picture,
    typing: Typing,
    drop_target: DropTarget,
    size: [usize; 2],
    is_unmapped: bool,
    /// What the window manager says of the window.
    is_hidden: bool,
    is_fullscreen: bool,
}

impl System {
    /// Also gives the display's zoom.
    pub fn open(name: &str, title: &str, size: WindowSize) -> Result<(Self, usize), String> {
        let (minifb, zoom) = opening::open_window(title, size)?;
        let (x, size) = (Connection::new(minifb)?, size.at(zoom));
        x.set_class(name);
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
        let system = Self {
            picture: Picture::new(&x),
            typing: Typing::new(&x)?,
            drop_target: DropTarget::new(&x),
            x,
            size,
            is_unmapped: false,
            is_hidden: false,
            is_fullscreen: false,
        };
        Ok((system, zoom))
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        let mut notices = Vec::new();
        // SAFETY: the display is open, and all zeroes is an event.
        unsafe {
            while (self.x.xlib.XPending)(self.x.display) > 0 && !self.x.is_lost() {
                let mut event = std::mem::zeroed();
                (self.x.xlib.XNextEvent)(self.x.display, &mut event);
                self.follow(event, &mut notices);
            }
        }
        notices.extend(self.x.is_lost().then_some(Notice::Lost));
        notices
    }

    fn follow(&mut self, mut event: XEvent, notices: &mut Vec<Notice>) {
        let (x, kind) = (&self.x, event.get_type());
        match kind {
            xlib::KeyPress | xlib::KeyRelease => {
                let mut key = xlib::XKeyEvent::from(event);
                notices.extend(match kind {
                    xlib::KeyPress => {
                        key_of(x, &mut key).map(|it| Notice::KeyDown(key.keycode, it))
                    }
                    _ => Some(Notice::KeyUp(key.keycode)),
                });
                // SAFETY: the event is the display's. It is taken if it is part of a composition.
                let is_taken = unsafe { (x.xlib.XFilterEvent)(&mut event, 0) } != 0;
                if kind == xlib::KeyPress && !is_taken {
                    let text = self.typing.text(x, &mut key);
                    notices.extend(text.chars().map(Event::Text).map(Notice::Event));
                }
            }
            xlib::ButtonPress | xlib::ButtonRelease => {
                let xlib::XButtonEvent { button, x, y, .. } = event.into();
                let key = [Key::MouseLeft, Key::MouseMiddle, Key::MouseRight]
                    .get(button.wrapping_sub(1) as usize);
                let at = Notice::Event(Event::Mouse(Point::new(x, y)));
                match (kind, key, button) {
                    (xlib::ButtonPress, Some(&key), _) => {
                        notices.extend([at, Notice::Event(Event::Down(key))])
                    }
                    (_, Some(&key), _) => notices.extend([at, Notice::Event(Event::Up(key))]),
                    (xlib::ButtonPress, _, xlib::Button4) => notices.push(Notice::Wheel(1.0)),
                    (xlib::ButtonPress, _, xlib::Button5) => notices.push(Notice::Wheel(-1.0)),
                    _ => {}
                }
            }
            xlib::FocusIn => notices.push(Notice::Event(Event::Focus(true))),
            xlib::FocusOut => {
                notices.push(Notice::KeysLost);
                // A grab only borrows the keyboard, for a volume key or to move the window.
                if xlib::XFocusChangeEvent::from(event).mode != xlib::NotifyGrab {
                    notices.push(Notice::Event(Event::Focus(false)));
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
            xlib::Expose => notices.push(Notice::Exposed),
            xlib::DestroyNotify => notices.push(Notice::Closed),
            xlib::ClientMessage => {
                let message = xlib::XClientMessageEvent::from(event);
                let is_close = message.message_type == x.atom(c"WM_PROTOCOLS")
                    && message.data.get_long(0) as xlib::Atom == x.atom(c"WM_DELETE_WINDOW");
                notices.extend(is_close.then_some(Notice::Closed));
                self.drop_target.hear(x, &message);
            }
            xlib::SelectionNotify => {
                notices.extend(self.drop_target.receive(x, &event.into()).map(Notice::Dropped))
            }
            _ => {}
        }
    }

    pub fn pointer(&self) -> Option<Point> {
        let (x, mut at) = (&self.x, Point::default());
        // SAFETY: the display is open, and each result has a place.
        let is_on_screen = unsafe {
            (x.xlib.XQueryPointer)(
                x.display, x.window, &mut 0, &mut 0, &mut 0, &mut 0, &mut at.x, &mut at.y, &mut 0,
            )
        };
        (is_on_screen != 0).then_some(at)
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
        let (x, from_a_program) = (&self.x, 1);
        self.is_fullscreen = !self.is_fullscreen;
        let state = x.atom(c"_NET_WM_STATE_FULLSCREEN");
        x.send(
            x.window,
            c"_NET_WM_STATE",
            [self.is_fullscreen.into(), state, 0, from_a_program, 0],
        );
    }

    pub fn set_title(&mut self, title: &str) {
        self.x.minifb.set_title(title);
    }

    pub fn show_cursor(&mut self, is_shown: bool) {
        self.x.minifb.set_cursor_visibility(is_shown);
    }

    pub fn present(&mut self, bounds: Rect, area: Rect, draw: impl FnOnce(&mut [u32])) {
        self.picture.present(&self.x, bounds, area, draw);
    }
}

impl Drop for System {
    fn drop(&mut self) {
        self.picture.release(&self.x);
        // SAFETY: this is its end.
        unsafe { self.typing.close(&self.x) };
    }
}
