//! The file manager's half of a drag and drop on X11: the XDND protocol.

use std::ffi::{CStr, CString, c_ulong};
use std::path::Path;

use x11_dl::xlib;

use super::desktop::{Desktop, wait_for};

/// Drops a file on a window, and waits until the window says that it has it.
pub fn drop_file(desktop: &Desktop, window: &str, path: &Path) {
    let (x, target) = (xlib::Xlib::open().unwrap(), window.parse().unwrap());
    let list = format!("file://{}\r\n", path.display()).replace(' ', "%20");
    // SAFETY: the display is checked and stays open to the end, and every event is whole.
    unsafe {
        let display = (x.XOpenDisplay)(CString::new(&*desktop.display).unwrap().as_ptr());
        assert!(!display.is_null());
        let atom = |name: &CStr| (x.XInternAtom)(display, name.as_ptr(), 0);
        let source =
            (x.XCreateSimpleWindow)(display, (x.XDefaultRootWindow)(display), 0, 0, 1, 1, 0, 0, 0);
        let send = |kind, data: [c_ulong; 5]| {
            let (type_, message_type, data) = (xlib::ClientMessage, atom(kind), data.into());
            let message = xlib::XClientMessageEvent {
                type_,
                window: target,
                message_type,
                format: 32,
                data,
                ..std::mem::zeroed()
            };
            (x.XSendEvent)(display, target, 0, 0, &mut message.into());
        };
        let next = |kind| {
            let mut event = std::mem::zeroed();
            wait_for("an answer", || {
                ((x.XCheckTypedEvent)(display, kind, &mut event) != 0).then_some(event)
            })
        };
        (x.XSetSelectionOwner)(display, atom(c"XdndSelection"), source, xlib::CurrentTime);
        send(c"XdndEnter", [source, 5 << 24, atom(c"text/uri-list"), 0, 0]);
        send(c"XdndPosition", [source, 0, 0, 0, atom(c"XdndActionCopy")]);
        let status = next(xlib::ClientMessage).client_message;
        assert_eq!((status.message_type, status.data.get_long(1) & 1), (atom(c"XdndStatus"), 1));
        send(c"XdndDrop", [source, 0, xlib::CurrentTime, 0, 0]);

        let xlib::XSelectionRequestEvent { requestor, selection, target, property, .. } =
            next(xlib::SelectionRequest).into();
        let (mode, data, length) = (xlib::PropModeReplace, list.as_ptr(), list.len() as i32);
        (x.XChangeProperty)(display, requestor, property, target, 8, mode, data, length);
        let answer = xlib::XSelectionEvent {
            type_: xlib::SelectionNotify,
            requestor,
            selection,
            target,
            property,
            ..std::mem::zeroed()
        };
        (x.XSendEvent)(display, requestor, 0, 0, &mut answer.into());
        assert_eq!(next(xlib::ClientMessage).client_message.message_type, atom(c"XdndFinished"));
        (x.XCloseDisplay)(display);
    }
}
