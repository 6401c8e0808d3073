//! Receives a file that is dropped on the window. This is the target's side of the XDND protocol.

use std::ffi::c_ulong;
use std::path::PathBuf;

use x11_dl::xlib::{self, XClientMessageEvent, XSelectionEvent};

use super::super::quirks::first_dropped_file;
use super::connection::Connection;

const VERSION: c_ulong = 5;

pub(super) struct DropTarget {
    /// The window from which something is being dragged.
    source: xlib::Window,
}

impl DropTarget {
    pub fn new(x: &Connection) -> Self {
        x.set_property(x.atom(c"XdndAware"), xlib::XA_ATOM, &[VERSION]);
        Self { source: 0 }
    }

    /// Accepts anything that is dragged over the window. On a drop, asks for it as a list of files.
    pub fn handle_message(&mut self, x: &Connection, message: &XClientMessageEvent) {
        let [source, _, time, ..]: [c_ulong; 5] =
            std::array::from_fn(|i| message.data.get_long(i) as _);
        if message.message_type == x.atom(c"XdndPosition") {
            x.send(source, c"XdndStatus", [x.window, 1, 0, 0, x.atom(c"XdndActionCopy")]);
        } else if message.message_type == x.atom(c"XdndDrop") {
            self.source = source;
            let (selection, files) = (x.atom(c"XdndSelection"), x.atom(c"text/uri-list"));
            // SAFETY: the display is open.
            unsafe {
                (x.xlib.XConvertSelection)(x.display, selection, files, selection, x.window, time)
            };
        }
    }

    pub fn receive(&self, x: &Connection, answer: &XSelectionEvent) -> Option<PathBuf> {
        let path = first_dropped_file(&x.property(x.window, answer.property));
        let action = if path.is_some() { x.atom(c"XdndActionCopy") } else { 0 };
        x.send(self.source, c"XdndFinished", [x.window, path.is_some().into(), action, 0, 0]);
        path
    }
}
