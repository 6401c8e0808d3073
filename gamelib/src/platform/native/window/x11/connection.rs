//! minifb's connection to the X server, and the few requests that the other files share.

use std::ffi::{CStr, c_int, c_long, c_ulong, c_void};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Atom, Display, Xlib};

/// By default, Xlib ends the program after an error or a lost connection, and unwritten files are
/// lost. Our handlers set these flags instead.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);
static IS_LOST: AtomicBool = AtomicBool::new(false);

/// This struct owns minifb's window, so `display` and `window` are valid as long as it exists.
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
        connection.install_error_handlers();
        Ok(connection)
    }

    fn install_error_handlers(&self) {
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
        extern "C" fn do_not_exit(_: *mut Display, _: *mut c_void) {}

        IS_LOST.store(false, SeqCst);
        // SAFETY: the library is loaded already, and `SetOnExit` is the signature in its header.
        unsafe {
            (self.xlib.XSetErrorHandler)(Some(on_error));
            // This function is new in Xlib 1.7, so it may be missing.
            if let Ok(library) = libloading::Library::new("libX11.so.6")
                && let Ok(set_on_exit) = library.get::<SetOnExit>("XSetIOErrorExitHandler")
            {
                (self.xlib.XSetIOErrorHandler)(Some(on_loss));
                set_on_exit(self.display, do_not_exit, std::ptr::null_mut());
            }
        }
    }

    /// Sets a property of our window. `kind` is the X11 type of the items.
    pub fn set_property<T: PropertyItem>(&self, name: Atom, kind: Atom, items: &[T]) {
        let Self { display, window, .. } = *self;
        let (data, count) = (items.as_ptr().cast(), items.len() as c_int);
        let (bits, mode) = (T::FORMAT_BITS, xlib::PropModeReplace);
        // SAFETY: the display is open, and `data` points to `count` items of this format.
        unsafe {
            (self.xlib.XChangeProperty)(display, window, name, kind, bits, mode, data, count);
            (self.xlib.XFlush)(display);
        }
    }

    pub fn is_lost(&self) -> bool {
        IS_LOST.load(SeqCst)
    }

    /// Waits until the server has handled every request. Returns `true` if there was no error since
    /// the last call.
    pub fn sync(&self) -> bool {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XSync)(self.display, xlib::False) };
        !HAS_FAILED.swap(false, SeqCst) && !self.is_lost()
    }

    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open. Xlib caches atoms, so a repeated call is cheap.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// Reads the first 64 KiB of a window's property. Its items are bytes, or C `long`s such as
    /// atoms.
    pub fn property<T: PropertyItem>(&self, window: xlib::Window, name: Atom) -> Vec<T> {
        const MOST_WORDS: c_long = 1 << 14;
        let (mut kind, mut bits, mut count, mut left, mut data) =
            (0, 0, 0, 0, std::ptr::null_mut());
        // SAFETY: Xlib returns `count` items, and `bits` is checked against their type. We free
        // them.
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
            let count = if bits == T::FORMAT_BITS { count as usize } else { 0 };
            let items = std::slice::from_raw_parts(data.cast::<T>(), count).to_vec();
            (self.xlib.XFree)(data.cast());
            items
        }
    }

    /// Sends a message to the window `about`. A message about our own window goes to the window
    /// manager.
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
        // SAFETY: the display is open, and the event is fully initialised.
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
            // SAFETY: the window is not used again. If the server is gone, we leak it instead.
            unsafe { std::mem::ManuallyDrop::drop(&mut self.minifb) };
        }
    }
}

pub(super) trait PropertyItem: Copy {
    const FORMAT_BITS: c_int;
}

impl PropertyItem for u8 {
    const FORMAT_BITS: c_int = 8;
}

impl PropertyItem for c_ulong {
    const FORMAT_BITS: c_int = 32;
}
