//! The backend for Windows. This file runs on the game's thread, and `messages` runs on the
//! window's own thread.

mod messages;

use std::ptr::null_mut;
use std::sync::mpsc::{Receiver, channel};
use std::thread::JoinHandle;

use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::UI::HiDpi::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::backend::WindowEvent;
use super::quirks::zoom_at_dpi;
use super::size::WindowSize;
use crate::math::{Point, Rect};
use messages::{FINISH, SHOW_CURSOR, TOGGLE_FULLSCREEN, run_message_loop};

/// `window` is valid as long as this struct exists, and Windows lets any thread use it.
pub(super) struct Backend {
    window: HWND,
    thread: Option<JoinHandle<()>>,
    events: Receiver<Vec<WindowEvent>>,
    is_fullscreen: bool,
    pixels: Vec<u32>,
    /// Where the captured pointer was put last, in the pixels of the desktop.
    center: Point,
}

impl Backend {
    /// Opens the window, and also returns the display's zoom.
    pub fn open(
        _name: &str,
        title: &'static str,
        size: WindowSize,
    ) -> Result<(Self, usize), String> {
        // This tells Windows that we use physical pixels, so that it does not stretch the picture.
        //
        // SAFETY: the call takes no pointer, and a second call does nothing.
        unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
        // SAFETY: the call takes no arguments.
        let zoom = zoom_at_dpi(unsafe { GetDpiForSystem() });
        let size = size.at(zoom);
        let ((opened, outcome), (sender, events)) = (channel(), channel());
        let thread = std::thread::Builder::new()
            .spawn(move || run_message_loop(title, size, &opened, sender));
        let thread = Some(thread.map_err(|cause| cause.to_string())?);
        let window = outcome.recv().map_err(|cause| cause.to_string())?? as HWND;
        let (pixels, center) = (Vec::new(), Point::ZERO);
        let mut backend = Self { window, thread, events, is_fullscreen: false, pixels, center };
        // minifb assumes the border width of a display at 100%, so the size must be corrected.
        backend.resize(size);
        Ok((backend, zoom))
    }

    pub fn take_events(&mut self) -> Vec<WindowEvent> {
        self.events.try_iter().flatten().collect()
    }

    pub fn pointer(&self) -> Option<Point> {
        let mut at = POINT::default();
        // SAFETY: `at` is valid for writing.
        let is_known =
            unsafe { GetCursorPos(&mut at) != 0 && ScreenToClient(self.window, &mut at) != 0 };
        is_known.then_some(Point::new(at.x, at.y))
    }

    /// Returns whether the system allowed it.
    pub fn capture_mouse(&mut self) -> bool {
        // SAFETY: the call takes no arguments.
        let has_keyboard = unsafe { GetForegroundWindow() } == self.window;
        if has_keyboard {
            self.take_motion();
        }
        has_keyboard
    }

    pub fn free_mouse(&mut self) {
        // SAFETY: a null pointer means that there is no limit.
        unsafe { ClipCursor(std::ptr::null()) };
    }

    /// Returns how far the captured mouse has moved since the last call, and moves the pointer back
    /// to the centre. The limit is set each time, because the window may have moved.
    pub fn take_motion(&mut self) -> Point {
        let [width, height] = self.size().map(|side| side as i32);
        let (mut corner, mut at) = (POINT::default(), POINT::default());
        // SAFETY: `corner` and `at` are valid for writing, and the rectangle is copied.
        unsafe {
            if ClientToScreen(self.window, &mut corner) == 0 || GetCursorPos(&mut at) == 0 {
                return Point::ZERO;
            }
            let (POINT { x: left, y: top }, at) = (corner, Point::new(at.x, at.y));
            let center = Point::new(left + width / 2, top + height / 2);
            ClipCursor(&RECT { left, top, right: left + width, bottom: top + height });
            if at != center {
                SetCursorPos(center.x, center.y);
            }
            at - std::mem::replace(&mut self.center, center)
        }
    }

    pub fn size(&self) -> [usize; 2] {
        let mut inside = RECT::default();
        // SAFETY: `inside` is valid for writing.
        unsafe { GetClientRect(self.window, &mut inside) };
        [inside.right as usize, inside.bottom as usize]
    }

    pub fn resize(&mut self, [width, height]: [usize; 2]) {
        let ([old_width, old_height], mut frame) = (self.size(), RECT::default());
        // SAFETY: `frame` is valid for writing.
        unsafe {
            GetWindowRect(self.window, &mut frame);
            let width = frame.right - frame.left + width as i32 - old_width as i32;
            let height = frame.bottom - frame.top + height as i32 - old_height as i32;
            SetWindowPos(self.window, null_mut(), 0, 0, width, height, SWP_NOMOVE | SWP_NOZORDER);
        }
    }

    pub fn is_minimized(&self) -> bool {
        // SAFETY: the window handle is valid.
        unsafe { IsIconic(self.window) != 0 }
    }

    pub fn is_fullscreen(&self) -> bool {
        self.is_fullscreen
    }

    pub fn toggle_fullscreen(&mut self) {
        self.is_fullscreen = !self.is_fullscreen;
        // SAFETY: the message carries no pointer.
        unsafe { SendMessageW(self.window, TOGGLE_FULLSCREEN, 0, 0) };
    }

    pub fn set_title(&mut self, title: &str) {
        let title = Vec::from_iter(title.encode_utf16().chain([0]));
        // SAFETY: the text ends with a zero, and is copied before the call returns.
        unsafe { SetWindowTextW(self.window, title.as_ptr()) };
    }

    pub fn show_cursor(&mut self, is_shown: bool) {
        // SAFETY: the message carries no pointer.
        unsafe { PostMessageW(self.window, SHOW_CURSOR, is_shown.into(), 0) };
    }

    /// minifb would keep a pointer to the pixels, and paint from it later. This method does not use
    /// the pixels after it returns.
    pub fn present(&mut self, bounds: Rect, area: Rect, draw: impl FnOnce(&mut [u32])) {
        self.pixels.resize(bounds.width as usize * bounds.height as usize, 0);
        draw(&mut self.pixels);
        let Rect { x, y, width, height } = area;
        let rows = self.pixels[y as usize * bounds.width as usize..].as_ptr().cast();
        let header = BITMAPINFOHEADER {
            biSize: size_of::<BITMAPINFOHEADER>() as u32,
            biWidth: bounds.width,
            // A negative height means that the top row comes first.
            biHeight: -height,
            biPlanes: 1,
            biBitCount: 32,
            ..Default::default()
        };
        let format = BITMAPINFO { bmiHeader: header, ..Default::default() };
        // SAFETY: `area` lies within the picture, so `rows` has the rows that `format` describes.
        unsafe {
            let context = GetDC(self.window);
            let (width, height) = (width as u32, height as u32);
            SetDIBitsToDevice(
                context,
                x,
                y,
                width,
                height,
                x,
                0,
                0,
                height,
                rows,
                &format,
                DIB_RGB_COLORS,
            );
            ReleaseDC(self.window, context);
        }
    }
}

impl Drop for Backend {
    fn drop(&mut self) {
        // SAFETY: the message carries no pointer.
        unsafe { PostMessageW(self.window, FINISH, 0, 0) };
        self.thread.take().map(JoinHandle::join);
    }
}
