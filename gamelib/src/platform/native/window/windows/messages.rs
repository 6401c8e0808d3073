//! Handles the window's messages on Windows. This code runs on the window's own thread.
//!
//! While the player drags a window, Windows blocks that window's thread. The game runs on another
//! thread, so it continues. Messages that are not handled here go to minifb's handler.

use std::cell::{Cell, OnceCell};
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::ptr::null_mut;
use std::sync::mpsc::Sender;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::UI::Input::Ime::ImmDisableIME;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::Shell::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::super::super::interrupt::end_run_and_wait;
use super::super::backend::{WindowEvent, open_minifb};
use super::super::keys::{RIGHT_SHIFT_SCAN_CODE, of_windows};
use super::super::quirks::typed_text;
use crate::input::{Event, Key};
use crate::math::Point;

/// The messages that the game's thread sends to the window's thread.
pub(super) const SHOW_CURSOR: u32 = WM_APP;
pub(super) const TOGGLE_FULLSCREEN: u32 = WM_APP + 1;
pub(super) const FINISH: u32 = WM_APP + 2;

thread_local! {
    static EVENTS: OnceCell<Sender<Vec<WindowEvent>>> = const { OnceCell::new() };
    static HIDES_CURSOR: Cell<bool> = const { Cell::new(false) };
    /// In full screen, this holds the window's previous position and size.
    static WINDOWED: Cell<Option<WINDOWPLACEMENT>> = const { Cell::new(None) };
    static IS_FINISHED: Cell<bool> = const { Cell::new(false) };
}

/// Opens the window, and sends the result to `opened`. Then handles messages until [`FINISH`].
pub(super) fn run_message_loop(
    title: &str,
    size: [usize; 2],
    opened: &Sender<Result<usize, String>>,
    events: Sender<Vec<WindowEvent>>,
) {
    // An input method would take away the letter keys.
    //
    // SAFETY: the call takes no pointer.
    unsafe { ImmDisableIME(0) };
    let mut minifb = match open_minifb(title, size) {
        Ok(minifb) => minifb,
        Err(cause) => return opened.send(Err(cause)).unwrap_or_default(),
    };
    let window = minifb.get_window_handle();
    EVENTS.with(|cell| cell.set(events).ok());
    // SAFETY: this thread owns the window, and `handle` is a function, so it is always valid.
    unsafe {
        SetWindowSubclass(window, Some(handle), 0, 0);
        DragAcceptFiles(window, 1);
    }
    opened.send(Ok(window as usize)).ok();
    loop {
        minifb.update();
        if IS_FINISHED.get() {
            return;
        }
        let no_handles = std::ptr::null();
        // SAFETY: the only pointer is the list of handles, which is null and has length 0.
        unsafe {
            MsgWaitForMultipleObjectsEx(0, no_handles, u32::MAX, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
        };
    }
}

/// Related events are sent together, so that they arrive in the same frame.
fn send_events(events: impl IntoIterator<Item = WindowEvent>) {
    let events = Vec::from_iter(events);
    EVENTS.with(|cell| cell.get().map(|sender| sender.send(events).ok()));
}

unsafe extern "system" fn handle(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    let scan_code = (lparam >> 16) as u32 & 0x1FF;
    // SAFETY: Windows passes a valid window, and the parameters that each message documents.
    unsafe {
        match message {
            WM_SYSKEYDOWN if wparam == usize::from(VK_F4) => {
                return DefWindowProcW(window, message, wparam, lparam);
            }
            WM_KEYDOWN | WM_SYSKEYDOWN => {
                let press =
                    of_windows(scan_code, wparam).map(|key| WindowEvent::KeyDown(scan_code, key));
                send_events(press.into_iter().chain(text(window, Vec::new())));
            }
            // When both Shift keys are down, Windows reports only the second release.
            WM_KEYUP | WM_SYSKEYUP if wparam == usize::from(VK_SHIFT) => {
                let sides = [(VK_LSHIFT, 0x2A), (VK_RSHIFT, RIGHT_SHIFT_SCAN_CODE)].into_iter();
                let up = sides.filter(|&(side, _)| GetKeyState(side.into()) >= 0).map(|it| it.1);
                send_events(up.chain([scan_code]).map(WindowEvent::KeyUp));
            }
            WM_KEYUP | WM_SYSKEYUP => send_events([WindowEvent::KeyUp(scan_code)]),
            WM_CHAR => send_events(text(window, vec![wparam as u16])),
            WM_LBUTTONDOWN => click(window, Event::Down(Key::MouseLeft), wparam, lparam),
            WM_LBUTTONUP => click(window, Event::Up(Key::MouseLeft), wparam, lparam),
            WM_RBUTTONDOWN => click(window, Event::Down(Key::MouseRight), wparam, lparam),
            WM_RBUTTONUP => click(window, Event::Up(Key::MouseRight), wparam, lparam),
            WM_MBUTTONDOWN => click(window, Event::Down(Key::MouseMiddle), wparam, lparam),
            WM_MBUTTONUP => click(window, Event::Up(Key::MouseMiddle), wparam, lparam),
            WM_MOUSEWHEEL => send_events([WindowEvent::Wheel(
                f32::from((wparam >> 16) as i16) / WHEEL_DELTA as f32,
            )]),
            WM_SETFOCUS => send_events([WindowEvent::Input(Event::Focus(true))]),
            WM_KILLFOCUS => {
                send_events([WindowEvent::AllKeysUp, WindowEvent::Input(Event::Focus(false))])
            }
            WM_DROPFILES => {
                let (files, mut name) = (wparam as HDROP, vec![0; 1 << 15]);
                let length = DragQueryFileW(files, 0, name.as_mut_ptr(), name.len() as u32);
                DragFinish(files);
                let path = OsString::from_wide(&name[..length as usize]);
                send_events([WindowEvent::Dropped(path.into())]);
            }
            WM_PAINT => {
                DefWindowProcW(window, message, wparam, lparam);
                send_events([WindowEvent::Exposed]);
            }
            WM_SETCURSOR if HIDES_CURSOR.get() && u32::from(lparam as u16) == HTCLIENT => {
                SetCursor(null_mut());
            }
            SHOW_CURSOR => {
                HIDES_CURSOR.set(wparam == 0);
                let arrow = LoadCursorW(null_mut(), IDC_ARROW);
                SetCursor(if wparam == 0 { null_mut() } else { arrow });
            }
            TOGGLE_FULLSCREEN => toggle_fullscreen(window),
            WM_CLOSE => send_events([WindowEvent::Closed]),
            WM_ENDSESSION if wparam != 0 => end_run_and_wait(),
            FINISH => IS_FINISHED.set(true),
            _ => return DefSubclassProc(window, message, wparam, lparam),
        }
    }
    0
}

/// Returns events for the text in `units`, and for the text that is next in the message queue.
fn text(window: HWND, mut units: Vec<u16>) -> Vec<WindowEvent> {
    let mut next = MSG::default();
    // SAFETY: `next` is valid for writing.
    while unsafe { PeekMessageW(&mut next, window, WM_CHAR, WM_CHAR, PM_REMOVE) } != 0 {
        units.push(next.wParam as u16);
    }
    typed_text(&units).map(Event::Text).map(WindowEvent::Input).collect()
}

/// The mouse is captured while any button is down, so a drag may end outside the window.
fn click(window: HWND, event: Event, held: WPARAM, position: LPARAM) {
    /// `MK_LBUTTON`, `MK_RBUTTON` and `MK_MBUTTON`.
    const ANY_BUTTON: WPARAM = 0x13;
    // SAFETY: this thread owns the window.
    unsafe {
        if event.is_press() {
            SetCapture(window);
        } else if held & ANY_BUTTON == 0 {
            ReleaseCapture();
        }
    }
    let at = Point::new((position as i16).into(), ((position >> 16) as i16).into());
    send_events([Event::Mouse(at), event].map(WindowEvent::Input));
}

/// Full screen is a window without a border that covers its monitor. These steps run on the
/// window's thread, so that no other message arrives between them.
fn toggle_fullscreen(window: HWND) {
    let frame = WS_OVERLAPPEDWINDOW as i32;
    // SAFETY: this thread owns the window, and each structure has its size field set.
    unsafe {
        let style = GetWindowLongW(window, GWL_STYLE);
        if let Some(place) = WINDOWED.take() {
            SetWindowLongW(window, GWL_STYLE, style | frame);
            SetWindowPlacement(window, &place);
            let only_the_frame = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
            SetWindowPos(window, null_mut(), 0, 0, 0, 0, only_the_frame);
            return;
        }
        let mut place =
            WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
        GetWindowPlacement(window, &mut place);
        WINDOWED.set(Some(place));
        let mut monitor =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut monitor);
        let RECT { left, top, right, bottom } = monitor.rcMonitor;
        SetWindowLongW(window, GWL_STYLE, style & !frame);
        SetWindowPos(window, HWND_TOP, left, top, right - left, bottom - top, SWP_FRAMECHANGED);
    }
}
