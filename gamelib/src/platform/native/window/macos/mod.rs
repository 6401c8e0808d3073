//! The backend for macOS. minifb reads the input and shows the picture, and AppKit does the rest.

mod captured_mouse;

use std::cell::RefCell;
use std::ffi::{c_int, c_void};

use minifb::{InputCallback, MouseButton};
use objc2::rc::Retained;
use objc2::runtime::{NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{MainThreadMarker, MainThreadOnly, class, define_class, msg_send, sel};
use objc2_app_kit::{
    NSApplication, NSApplicationDelegate, NSApplicationTerminateReply, NSDragOperation,
    NSDraggingDestination, NSDraggingInfo, NSEvent, NSEventType, NSPasteboardTypeFileURL, NSWindow,
    NSWindowCollectionBehavior, NSWindowDelegate, NSWindowStyleMask,
};
use objc2_foundation::{NSArray, NSSize, NSURL};

use super::backend::{WindowEvent, open_minifb};
use super::keys::of_minifb;
use super::quirks::{notches_on_macos, typed_text};
use super::size::WindowSize;
use crate::input::{Event, Key};
use crate::math::{Point, Rect};
use captured_mouse::CapturedMouse;

const BUTTONS: [(MouseButton, Key); 3] = [
    (MouseButton::Left, Key::MouseLeft),
    (MouseButton::Right, Key::MouseRight),
    (MouseButton::Middle, Key::MouseMiddle),
];

const MIDDLE_BUTTON_BIT: usize = 1 << 2;
/// `kVK_ANSI_Grave`.
const BACKQUOTE_KEY_CODE: u16 = 0x32;

thread_local! {
    /// The events from the callbacks. All callbacks run on the main thread, during minifb's update.
    static EVENTS: RefCell<Vec<WindowEvent>> = const { RefCell::new(Vec::new()) };
}

fn push_event(event: WindowEvent) {
    EVENTS.with_borrow_mut(|events| events.push(event));
}

pub(super) struct Backend {
    minifb: minifb::Window,
    window: Retained<NSWindow>,
    application: Retained<NSApplication>,
    held_buttons: [bool; 3],
    has_focus: bool,
    pixels: Vec<u32>,
    captured: Option<CapturedMouse>,
}

impl Backend {
    /// Opens the window, and also returns the display's zoom. macOS measures in points, so the zoom
    /// is always 1.
    pub fn open(_name: &str, title: &str, size: WindowSize) -> Result<(Self, usize), String> {
        let main_thread = MainThreadMarker::new().ok_or("only the main thread can have one")?;
        let mut minifb = open_minifb(title, size.at(1))?;
        minifb.set_input_callback(Box::new(InputHandler(Vec::new())));
        guard_first_update(&mut minifb);
        // SAFETY: minifb's handle is an `NSWindow`, `NSObject` has `init`, and the pasteboard type
        // is AppKit's own constant.
        let (window, delegate, files) = unsafe {
            let window = Retained::<NSWindow>::retain(minifb.get_window_handle().cast());
            let delegate: Retained<Delegate> = msg_send![Delegate::alloc(main_thread), init];
            (window.ok_or("it has no handle")?, delegate, NSPasteboardTypeFileURL)
        };
        let application = NSApplication::sharedApplication(main_thread);
        application.setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
        window.setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
        handle_quit_requests(&delegate);
        window.registerForDraggedTypes(&NSArray::from_slice(&[files]));
        // AppKit does not keep a delegate alive, and may call it after the window has closed.
        std::mem::forget(delegate);
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        let (held_buttons, has_focus, pixels) = ([false; 3], false, Vec::new());
        Ok((
            Self { minifb, window, application, held_buttons, has_focus, pixels, captured: None },
            1,
        ))
    }

    pub fn take_events(&mut self) -> Vec<WindowEvent> {
        self.read_motion();
        self.minifb.update();
        self.poll_mouse_and_focus();
        EVENTS.take()
    }

    /// Call this after every minifb update, because the next update clears the wheel's movement.
    fn poll_mouse_and_focus(&mut self) {
        for (index, (button, key)) in BUTTONS.into_iter().enumerate() {
            let is_down = match button {
                // minifb ignores this button, so we ask AppKit.
                MouseButton::Middle => {
                    self.has_focus && NSEvent::pressedMouseButtons() & MIDDLE_BUTTON_BIT != 0
                }
                _ => self.minifb.get_mouse_down(button),
            };
            if std::mem::replace(&mut self.held_buttons[index], is_down) != is_down {
                let change = if is_down { Event::Down(key) } else { Event::Up(key) };
                let events = self.pointer().map(Event::Mouse).into_iter().chain([change]);
                events.map(WindowEvent::Input).for_each(push_event);
            }
        }
        if let Some((_, lines)) = self.minifb.get_scroll_wheel() {
            let is_wheel = |event: &Retained<NSEvent>| event.r#type() == NSEventType::ScrollWheel;
            let event = self.application.currentEvent().filter(is_wheel);
            let is_trackpad = event.is_none_or(|it| it.hasPreciseScrollingDeltas());
            push_event(WindowEvent::Wheel(notches_on_macos(lines, is_trackpad)));
        }
        // minifb's `is_active` is inverted, and never changes back.
        let has_focus = self.window.isKeyWindow();
        if std::mem::replace(&mut self.has_focus, has_focus) != has_focus {
            push_event(WindowEvent::AllKeysUp);
            push_event(WindowEvent::Input(Event::Focus(has_focus)));
        }
        if !self.minifb.is_open() {
            push_event(WindowEvent::Closed);
        }
    }

    pub fn pointer(&self) -> Option<Point> {
        let from_below = self.window.mouseLocationOutsideOfEventStream();
        let from_above = self.size()[1] as f64 - from_below.y;
        Some(Point::new(from_below.x.floor() as i32, from_above.floor() as i32))
    }

    /// Returns whether the system allowed it.
    pub fn capture_mouse(&mut self) -> bool {
        self.captured = self.has_focus.then(|| CapturedMouse::new(&self.window));
        self.captured.is_some()
    }

    pub fn free_mouse(&mut self) {
        self.captured = None;
    }

    fn read_motion(&mut self) {
        if let Some(mouse) = &mut self.captured {
            mouse.read_events(&self.application);
        }
    }

    /// Returns how far the captured mouse has moved since the last call.
    pub fn take_motion(&mut self) -> Point {
        self.captured.as_mut().map_or(Point::ZERO, CapturedMouse::take_motion)
    }

    /// minifb learns of a new size only when a drag of the window's edge ends.
    pub fn size(&self) -> [usize; 2] {
        let NSSize { width, height } = self.window.contentLayoutRect().size;
        [width as usize, height as usize]
    }

    pub fn resize(&mut self, [width, height]: [usize; 2]) {
        self.window.setContentSize(NSSize::new(width as f64, height as f64));
    }

    pub fn is_minimized(&self) -> bool {
        self.window.isMiniaturized() || self.application.isHidden()
    }

    pub fn is_fullscreen(&self) -> bool {
        self.window.styleMask().contains(NSWindowStyleMask::FullScreen)
    }

    pub fn toggle_fullscreen(&mut self) {
        self.window.toggleFullScreen(None);
    }

    pub fn set_title(&mut self, title: &str) {
        self.minifb.set_title(title);
    }

    pub fn show_cursor(&mut self, is_shown: bool) {
        self.minifb.set_cursor_visibility(is_shown);
    }

    pub fn present(&mut self, bounds: Rect, _: Rect, draw: impl FnOnce(&mut [u32])) {
        let (width, height) = (bounds.width as usize, bounds.height as usize);
        self.pixels.resize(width * height, 0);
        draw(&mut self.pixels);
        self.read_motion();
        self.minifb.update_with_buffer(&self.pixels, width, height).ok();
        self.poll_mouse_and_focus();
    }
}

/// minifb sets its input pointers only after the first update. If input arrives during that update,
/// minifb uses null pointers. So this function sets temporary pointers first.
fn guard_first_update(minifb: &mut minifb::Window) {
    type OnKey = extern "C" fn(*mut c_void, c_int, c_int);
    type OnCharacter = extern "C" fn(*mut c_void, u32);
    unsafe extern "C" {
        fn mfb_set_key_callback(
            window: *mut c_void,
            data: *mut c_void,
            key: OnKey,
            text: OnCharacter,
        );
        fn mfb_set_mouse_data(window: *mut c_void, data: *mut c_void);
    }
    extern "C" fn ignore_key(_: *mut c_void, _: c_int, _: c_int) {}
    extern "C" fn ignore_character(_: *mut c_void, _: u32) {}

    let (window, mut mouse) = (minifb.get_window_handle(), [0_u64; 16]);
    // SAFETY: these are minifb's own C functions, and `mouse` is larger than minifb's structure.
    // The update replaces both pointers before `mouse` is dropped.
    unsafe {
        mfb_set_key_callback(window, std::ptr::null_mut(), ignore_key, ignore_character);
        mfb_set_mouse_data(window, mouse.as_mut_ptr().cast());
    }
    minifb.update();
}

/// Holds the first half of a UTF-16 surrogate pair until the second half arrives.
struct InputHandler(Vec<u16>);

impl InputCallback for InputHandler {
    fn add_char(&mut self, unit: u32) {
        self.0.push(unit as u16);
        if !(0xD800..0xDC00).contains(&unit) {
            for character in typed_text(&std::mem::take(&mut self.0)) {
                push_event(WindowEvent::Input(Event::Text(character)));
            }
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let is_backquote = key == minifb::Key::Unknown && is_at_backquote();
        let key = if is_backquote { minifb::Key::Backquote } else { key };
        match of_minifb(key) {
            Some(ours) if is_down => push_event(WindowEvent::KeyDown(key as u32, ours)),
            _ => push_event(WindowEvent::KeyUp(key as u32)),
        }
    }
}

/// Whether the current key event is for the Backquote key, which minifb does not know.
fn is_at_backquote() -> bool {
    let event =
        MainThreadMarker::new().and_then(|it| NSApplication::sharedApplication(it).currentEvent());
    event.is_some_and(|event| {
        [NSEventType::KeyDown, NSEventType::KeyUp].contains(&event.r#type())
            && event.keyCode() == BACKQUOTE_KEY_CODE
    })
}

/// A log-out asks every program to quit. AppKit would report our `TerminateCancel` as a refusal,
/// and that would cancel the log-out. So we handle the request ourselves, and macOS waits until we
/// have saved.
fn handle_quit_requests(delegate: &Delegate) {
    let (core_events, quit) = (u32::from_be_bytes(*b"aevt"), u32::from_be_bytes(*b"quit"));
    // SAFETY: both methods have these signatures, and the delegate implements the selector.
    unsafe {
        let manager: Retained<NSObject> =
            msg_send![class!(NSAppleEventManager), sharedAppleEventManager];
        let () = msg_send![
            &manager,
            setEventHandler: delegate,
            andSelector: sel!(quitRequested:withReply:),
            forEventClass: core_events,
            andEventID: quit
        ];
    }
}

define_class!(
    // SAFETY: `NSObject` has no rules for subclasses, and each method has its protocol's signature.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    struct Delegate;

    impl Delegate {
        #[unsafe(method(quitRequested:withReply:))]
        fn quit_requested(&self, _request: Option<&NSObject>, _reply: Option<&NSObject>) {
            push_event(WindowEvent::Closed);
        }
    }

    unsafe impl NSObjectProtocol for Delegate {}

    unsafe impl NSWindowDelegate for Delegate {
        #[unsafe(method(windowDidChangeOcclusionState:))]
        fn occlusion_changed(&self, _: &NSObject) {
            push_event(WindowEvent::Exposed);
        }
    }

    unsafe impl NSApplicationDelegate for Delegate {
        /// Cmd-Q would end the program immediately. We close the window instead, so the game can
        /// save.
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _: &NSApplication) -> NSApplicationTerminateReply {
            push_event(WindowEvent::Closed);
            NSApplicationTerminateReply::TerminateCancel
        }
    }

    unsafe impl NSDraggingDestination for Delegate {
        #[unsafe(method(draggingEntered:))]
        fn dragging_entered(&self, _: &ProtocolObject<dyn NSDraggingInfo>) -> NSDragOperation {
            NSDragOperation::Copy
        }

        #[unsafe(method(performDragOperation:))]
        fn perform_drag(&self, drag: &ProtocolObject<dyn NSDraggingInfo>) -> bool {
            // SAFETY: the name is AppKit's own constant.
            let address =
                drag.draggingPasteboard().stringForType(unsafe { NSPasteboardTypeFileURL });
            let path =
                address.and_then(|it| NSURL::URLWithString(&it)?.filePathURL()?.to_file_path());
            path.map(WindowEvent::Dropped).map(push_event).is_some()
        }
    }
);
