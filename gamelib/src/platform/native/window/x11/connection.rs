//! minifb's connection to the X server, and the few requests that the other files share.

use std::ffi::{CStr, c_int, c_long, c_ulong, c_void};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Atom, Display, Xlib};

/// Xlib would end the program on either, and take the unwritten files with it.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);
static IS_LOST: AtomicBool = AtomicBool::new(false);

/// `display` and `window` are valid for as long as this lives, since it owns minifb's window.
pub(super) struct Connection {
    pub xlib: Xlib,
    pub display: *mut Display,
    pub window: xlib::Window,
    pub minifb: std::mem::ManuallyDrop<minifb::Window>,
}

impl Connection {
    pub fn new(minifb: minifb::Window) -> Result<Self, String> {
        let xlib = Xlib::open().map_err(|cause| cause.to_string())?;
        let display = match minifb.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => handle.display,
            _ => None,
        };
        let display = display.ok_or("it is not an X11 window")?.as_ptr().cast();
        let window = minifb.get_window_handle() as xlib::Window;
        let connection =
            Self { xlib, display, window, minifb: std::mem::ManuallyDrop::new(minifb) };
        connection.survive_errors();
        Ok(connection)
    }

    fn survive_errors(&self) {
        type OnExit = extern "C" fn(*mut Display, *mut c_void);
        type SetOnExit = unsafe extern "C" fn(*mut Display, OnExit, *mut c_void);
        extern "C" fn on_error(_: *mut Display, _: *mut xlib::XErrorEvent) -> c_int {
            HAS_FAILED.store(true, SeqCst);
            0
        }
        extern "C" fn on_loss(_: *mut Display) -> c_int {
            IS_LOST.store(true, SeqCst);
            0
        }
        extern "C" fn stay(_: *mut Display, _: *mut c_void) {}

        IS_LOST.store(false, SeqCst);
        // SAFETY: the library is loaded already, and `SetOnExit` is the signature in its header.
        unsafe {
            (self.xlib.XSetErrorHandler)(Some(on_error));
            // It came with Xlib 1.7, so it is looked up and not linked.
            if let Ok(library) = libloading::Library::new("libX11.so.6")
                && let Ok(set_on_exit) = library.get::<SetOnExit>("XSetIOErrorExitHandler")
            {
                (self.xlib.XSetIOErrorHandler)(Some(on_loss));
                set_on_exit(self.display, stay, std::ptr::null_mut());
            }
        }
    }

    /// A desktop groups windows, and finds their icons and rules, by this name.
    pub fn set_class(&self, name: &str) {
        // The names of the instance and of the class, each with a zero at its end.
        let names = format!("{name}\0{name}\0");
        // SAFETY: the display is open, and the length is that of the bytes.
        unsafe {
            (self.xlib.XChangeProperty)(
                self.display,
                self.window,
                xlib::XA_WM_CLASS,
                xlib::XA_STRING,
                8,
                xlib::PropModeReplace,
                names.as_ptr(),
                names.len() as c_int,
            );
            (self.xlib.XFlush)(self.display);
        }
    }

    pub fn is_lost(&self) -> bool {
        IS_LOST.load(SeqCst)
    }

    /// Waits until the server has done all that it was asked. Tells whether it refused nothing
    /// since the last call.
    pub fn sync(&self) -> bool {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XSync)(self.display, xlib::False) };
        !HAS_FAILED.swap(false, SeqCst) && !self.is_lost()
    }

    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open. Xlib remembers the answers, so asking again is cheap.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// The start of a property of a window, whose items are bytes or, as atoms are, C's `long`.
    pub fn property<T: Item>(&self, window: xlib::Window, name: Atom) -> Vec<T> {
        const MOST_WORDS: c_long = 1 << 14;
        let (mut kind, mut bits, mut count, mut left, mut data) =
            (0, 0, 0, 0, std::ptr::null_mut());
        // SAFETY: Xlib gives `count` items of the size that `bits` stands for, and we free them.
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                window,
                name,
                0,
                MOST_WORDS,
                xlib::False,
                xlib::AnyPropertyType as Atom,
                &mut kind,
                &mut bits,
                &mut count,
                &mut left,
                &mut data,
            );
            if data.is_null() {
                return Vec::new();
            }
            let count = if bits == T::BITS_ON_THE_WIRE { count as usize } else { 0 };
            let items = std::slice::from_raw_parts(data.cast::<T>(), count).to_vec();
            (self.xlib.XFree)(data.cast());
            items
        }
    }

    /// Sends a message about the window `about`, to its owner or else to the window manager.
    pub fn send(&self, about: xlib::Window, kind: &CStr, data: [c_ulong; 5]) {
        let mut event = xlib::XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: self.display,
            window: about,
            message_type: self.atom(kind),
            format: 32,
            data: data.into(),
        });
        // SAFETY: the display is open, and the event is whole.
        unsafe {
            let (to, mask) = match about == self.window {
                true => (
                    (self.xlib.XDefaultRootWindow)(self.display),
                    xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask,
                ),
                false => (about, xlib::NoEventMask),
            };
            (self.xlib.XSendEvent)(self.display, to, xlib::False, mask, &mut event);
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.sync();
        if !self.is_lost() {
            // SAFETY: it is not used again. Once the server is gone it cannot be closed, and leaks.
            unsafe { std::mem::ManuallyDrop::drop(&mut self.minifb) };
        }
    }
}

pub(super) trait Item: Copy {
    const BITS_ON_THE_WIRE: c_int;
}

impl Item for u8 {
    const BITS_ON_THE_WIRE: c_int = 8;
}

impl Item for c_ulong {
    const BITS_ON_THE_WIRE: c_int = 32;
}
