//! The window on macOS. minifb reads the input and shows the picture; AppKit is asked for the rest.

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

use super::keys::of_minifb;
use super::notice::{Notice, open_minifb};
use super::quirks::{notches_on_macos, typed_text};
use super::size::WindowSize;
use crate::input::{Event, Key};
use crate::math::{Point, Rect};

const BUTTONS: [(MouseButton, Key); 3] = [
    (MouseButton::Left, Key::MouseLeft),
    (MouseButton::Right, Key::MouseRight),
    (MouseButton::Middle, Key::MouseMiddle),
];

const MIDDLE_BUTTON_BIT: usize = 1 << 2;
/// `kVK_ANSI_Grave`.
const BACKQUOTE_KEY_CODE: u16 = 0x32;

thread_local! {
    /// What the callbacks have heard. All of them run on the main thread, within minifb's update.
    static NOTICES: RefCell<Vec<Notice>> = const { RefCell::new(Vec::new()) };
}

fn tell(notice: Notice) {
    NOTICES.with_borrow_mut(|notices| notices.push(notice));
}

pub(super) struct System {
    minifb: minifb::Window,
    window: Retained<NSWindow>,
    application: Retained<NSApplication>,
    held_buttons: [bool; 3],
    has_focus: bool,
    pixels: Vec<u32>,
}

impl System {
    /// Also gives the display's zoom. macOS counts in points, so it is always 1.
    pub fn open(_name: &str, title: &str, size: WindowSize) -> Result<(Self, usize), String> {
        let main_thread = MainThreadMarker::new().ok_or("only the main thread can have one")?;
        let mut minifb = open_minifb(title, size.at(1))?;
        minifb.set_input_callback(Box::new(Keyboard(Vec::new())));
        survive_first_update(&mut minifb);
        // SAFETY: minifb's handle is its `NSWindow`, `init` is `NSObject`'s, and the name is AppKit's.
        let (window, delegate, files) = unsafe {
            let delegate: Retained<Delegate> = msg_send![Delegate::alloc(main_thread), init];
            (
                Retained::<NSWindow>::retain(minifb.get_window_handle().cast()),
                delegate,
                NSPasteboardTypeFileURL,
            )
        };
        let (window, application) =
            (window.ok_or("it has no handle")?, NSApplication::sharedApplication(main_thread));
        application.setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
        window.setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
        hear_requests_to_quit(&delegate);
        window.registerForDraggedTypes(&NSArray::from_slice(&[files]));
        // AppKit does not keep a delegate alive, and may call it after the window has closed.
        std::mem::forget(delegate);
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        let (held_buttons, has_focus, pixels) = ([false; 3], false, Vec::new());
        let system = Self { minifb, window, application, held_buttons, has_focus, pixels };
        Ok((system, 1))
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        self.minifb.update();
        self.look();
        NOTICES.take()
    }

    /// Call after each update of minifb's, since the next one forgets the wheel.
    fn look(&mut self) {
        for (index, (button, key)) in BUTTONS.into_iter().enumerate() {
            let is_down = match button {
                // minifb ignores this button, so AppKit is asked.
                MouseButton::Middle => {
                    self.has_focus && NSEvent::pressedMouseButtons() & MIDDLE_BUTTON_BIT != 0
                }
                _ => self.minifb.get_mouse_down(button),
            };
            if std::mem::replace(&mut self.held_buttons[index], is_down) != is_down {
                let change = if is_down { Event::Down(key) } else { Event::Up(key) };
                let events = self.pointer().map(Event::Mouse).into_iter().chain([change]);
                events.map(Notice::Event).for_each(tell);
            }
        }
        if let Some((_, lines)) = self.minifb.get_scroll_wheel() {
            let event = self
                .application
                .currentEvent()
                .filter(|it| it.r#type() == NSEventType::ScrollWheel);
            tell(Notice::Wheel(notches_on_macos(
                lines,
                event.is_none_or(|it| it.hasPreciseScrollingDeltas()),
            )));
        }
        // minifb's `is_active` is inverted, and never changes back.
        let has_focus = self.window.isKeyWindow();
        if std::mem::replace(&mut self.has_focus, has_focus) != has_focus {
            [Notice::KeysLost, Notice::Event(Event::Focus(has_focus))].into_iter().for_each(tell);
        }
        if !self.minifb.is_open() {
            tell(Notice::Closed);
        }
    }

    pub fn pointer(&self) -> Option<Point> {
        let from_below = self.window.mouseLocationOutsideOfEventStream();
        let from_above = self.size()[1] as f64 - from_below.y;
        Some(Point::new(from_below.x.floor() as i32, from_above.floor() as i32))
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
        self.minifb.update_with_buffer(&self.pixels, width, height).ok();
        self.look();
    }
}

/// minifb gives its window somewhere to put input only after the first update, and follows null
/// pointers if any comes during it. So the window gets a place that nobody reads until then.
fn survive_first_update(minifb: &mut minifb::Window) {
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
    // SAFETY: these are minifb's own C functions, and `mouse` is larger than its structure. The
    // update replaces both before `mouse` goes.
    unsafe {
        mfb_set_key_callback(window, std::ptr::null_mut(), ignore_key, ignore_character);
        mfb_set_mouse_data(window, mouse.as_mut_ptr().cast());
    }
    minifb.update();
}

/// It holds the first half of a character until the second comes.
struct Keyboard(Vec<u16>);

impl InputCallback for Keyboard {
    fn add_char(&mut self, unit: u32) {
        self.0.push(unit as u16);
        if !(0xD800..0xDC00).contains(&unit) {
            typed_text(&std::mem::take(&mut self.0))
                .map(Event::Text)
                .map(Notice::Event)
                .for_each(tell);
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let is_backquote = key == minifb::Key::Unknown && is_at_backquote();
        let key = if is_backquote { minifb::Key::Backquote } else { key };
        match of_minifb(key) {
            Some(ours) if is_down => tell(Notice::KeyDown(key as u32, ours)),
            _ => tell(Notice::KeyUp(key as u32)),
        }
    }
}

/// Whether the key event that is being handled is Backquote's, which minifb does not know.
fn is_at_backquote() -> bool {
    let event =
        MainThreadMarker::new().and_then(|it| NSApplication::sharedApplication(it).currentEvent());
    event.is_some_and(|event| {
        [NSEventType::KeyDown, NSEventType::KeyUp].contains(&event.r#type())
            && event.keyCode() == BACKQUOTE_KEY_CODE
    })
}

/// A log-out asks every program to quit. AppKit would pass our "not yet" on as a refusal, which
/// cancels the log-out. So we answer the request ourselves, and macOS waits until we have saved.
fn hear_requests_to_quit(delegate: &Delegate) {
    let (core_events, quit) = (u32::from_be_bytes(*b"aevt"), u32::from_be_bytes(*b"quit"));
    // SAFETY: both methods have these signatures, and the delegate has the one that is named.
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
    // SAFETY: `NSObject` asks nothing of a subclass, and each method has its protocol's signature.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    struct Delegate;

    impl Delegate {
        #[unsafe(method(quitRequested:withReply:))]
        fn quit_requested(&self, _request: Option<&NSObject>, _reply: Option<&NSObject>) {
            tell(Notice::Closed);
        }
    }

    unsafe impl NSObjectProtocol for Delegate {}

    unsafe impl NSWindowDelegate for Delegate {
        #[unsafe(method(windowDidChangeOcclusionState:))]
        fn occlusion_changed(&self, _: &NSObject) {
            tell(Notice::Exposed);
        }
    }

    unsafe impl NSApplicationDelegate for Delegate {
        /// Cmd-Q would end the program on the spot. It closes the window instead.
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _: &NSApplication) -> NSApplicationTerminateReply {
            tell(Notice::Closed);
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
            path.map(Notice::Dropped).map(tell).is_some()
        }
    }
);
