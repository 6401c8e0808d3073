//! Converts an X11 key event to our `Key` and to the text that the key types.

use std::ffi::{CStr, c_int, c_void};
use std::ptr::{null, null_mut};

use x11_dl::xlib::{self, XKeyEvent};

use super::super::keys;
use super::connection::Connection;
use crate::input::Key;

/// Xlib's built-in input method, which handles dead keys. minifb's text input supports only
/// Latin-1.
pub(super) struct TextInput {
    method: xlib::XIM,
    context: xlib::XIC,
}

impl TextInput {
    pub fn new(x: &Connection) -> Result<Self, String> {
        // SAFETY: the display is open, and the list of values ends with a null. The locale is
        // needed only to choose a compose table, so it is restored immediately.
        unsafe {
            let before = CStr::from_ptr(libc::setlocale(libc::LC_CTYPE, null())).to_owned();
            let open = |locale: &CStr| {
                let is_set = !libc::setlocale(libc::LC_CTYPE, locale.as_ptr()).is_null();
                let is_unicode = CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8";
                (is_set && (is_unicode || locale == c"C")).then_some(())?;
                (x.xlib.XSetLocaleModifiers)(c"@im=none".as_ptr());
                let method = (x.xlib.XOpenIM)(x.display, null_mut(), null_mut(), null_mut());
                (!method.is_null()).then_some(method)
            };
            let method = [c"", c"C.UTF-8", c"C"].into_iter().find_map(open);
            libc::setlocale(libc::LC_CTYPE, before.as_ptr());
            let method = method.ok_or("X11 has no input method")?;
            let style = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as std::ffi::c_ulong;
            let context = (x.xlib.XCreateIC)(
                method,
                c"inputStyle".as_ptr(),
                style,
                c"clientWindow".as_ptr(),
                x.window,
                c"focusWindow".as_ptr(),
                x.window,
                null::<c_void>(),
            );
            if context.is_null() {
                return Err("X11 has no input context".into());
            }
            (x.xlib.XSetICFocus)(context);
            Ok(Self { method, context })
        }
    }

    pub fn text(&self, x: &Connection, press: &mut XKeyEvent) -> String {
        let mut bytes = [0_u8; 64];
        // SAFETY: the context is valid, and Xlib writes at most `room` bytes.
        let length = unsafe {
            let (buffer, room) = (bytes.as_mut_ptr().cast(), bytes.len() as c_int);
            (x.xlib.Xutf8LookupString)(self.context, press, buffer, room, &mut 0, &mut 0)
        };
        String::from_utf8_lossy(bytes.get(..length as usize).unwrap_or_default()).into()
    }

    /// # Safety
    /// `self` must not be used after this call.
    pub unsafe fn close(&self, x: &Connection) {
        // SAFETY: the context and the method are valid until this call.
        unsafe {
            (x.xlib.XDestroyIC)(self.context);
            (x.xlib.XCloseIM)(self.method);
        }
    }
}

pub(super) fn key_of(x: &Connection, press: &mut XKeyEvent) -> Option<Key> {
    let is_num_locked = press.state & xlib::Mod2Mask != 0;
    let keycode = press.keycode;
    // SAFETY: the event comes from this display. A keysym's name is null or a static string.
    let [plain, shifted] = [0, 1].map(|level| unsafe {
        let name = (x.xlib.XKeysymToString)((x.xlib.XLookupKeysym)(press, level));
        if name.is_null() { "" } else { CStr::from_ptr(name).to_str().unwrap_or_default() }
    });
    keys::of_x11(keycode, if is_num_locked && shifted.starts_with("KP_") { shifted } else { plain })
}
