//! Checks the display and hides the input method, and then lets minifb open its window.

use std::ffi::{CStr, c_char};
use std::ptr::NonNull;
use std::sync::atomic::{AtomicPtr, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};

use x11_dl::xlib::Xlib;

use super::super::backend::open_minifb;
use super::super::quirks::{dpi_in_resources, zoom_at_dpi};
use super::super::size::WindowSize;

const NO_INPUT_METHOD: &CStr = c"XMODIFIERS=@im=none";

/// Opens the window, and also returns the display's zoom.
pub(super) fn open_window(
    title: &str,
    size: WindowSize,
) -> Result<(minifb::Window, usize), String> {
    let xlib = Xlib::open().map_err(|cause| cause.to_string())?;
    // SAFETY: the display is used only while it is open, and its resources are null or a string.
    unsafe {
        (xlib.XInitThreads)();
        let display = (xlib.XOpenDisplay)(std::ptr::null());
        if display.is_null() {
            return Err("no X server answers at $DISPLAY".into());
        }
        let resources = (xlib.XResourceManagerString)(display);
        let resources = if resources.is_null() { c"" } else { CStr::from_ptr(resources) };
        let zoom = dpi_in_resources(&resources.to_string_lossy()).map_or(1, zoom_at_dpi);
        let window = match (xlib.XDefaultDepth)(display, (xlib.XDefaultScreen)(display)) {
            depth @ ..24 => Err(format!("the display has {depth} bits a pixel: set it to 24")),
            _ => without_input_method(|| open_minifb(title, size.at(zoom))),
        };
        // An X server resets when its last client leaves, so we close only after minifb connects.
        (xlib.XCloseDisplay)(display);
        Ok((window?, zoom))
    }
}

/// Sets `XMODIFIERS` to "none" while `open` runs. minifb crashes if that variable names an input
/// method that is not running. An input method that is running takes away the letter keys.
///
/// `set_var` may move or free the environment while another thread reads it. So this function only
/// swaps one pointer and swaps it back. Another thread then always reads a valid string.
fn without_input_method<T>(open: impl FnOnce() -> T) -> T {
    static LOCK: Mutex<()> = Mutex::new(());
    let _guard = LOCK.lock().unwrap_or_else(PoisonError::into_inner);
    let Some(entry) = input_method_entry() else { return open() };
    let original = entry.swap(NO_INPUT_METHOD.as_ptr().cast_mut(), SeqCst);
    let opened = open();
    if let Some(entry) = input_method_entry() {
        entry.store(original, SeqCst);
    }
    opened
}

fn input_method_entry() -> Option<&'static AtomicPtr<c_char>> {
    unsafe extern "C" {
        static mut environ: *const AtomicPtr<c_char>;
    }
    // SAFETY: `environ` is null, or a list of strings that ends with a null. Only functions like
    // `set_var` move it, and their callers promise that no other thread reads the environment.
    unsafe {
        let first = NonNull::new(environ.cast_mut())?;
        let entries = (0..).map(|index| first.add(index).as_ref());
        let mut entries = entries.take_while(|entry| !entry.load(SeqCst).is_null());
        entries.find(|it| CStr::from_ptr(it.load(SeqCst)).to_bytes().starts_with(b"XMODIFIERS="))
    }
}
