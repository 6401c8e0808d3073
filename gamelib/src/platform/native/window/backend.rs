//! What all backends share: the events that they report, and the call that opens minifb's window.

use std::path::PathBuf;

use crate::input::{Event, Key};

#[derive(Debug, PartialEq)]
pub(super) enum WindowEvent {
    Input(Event),
    /// A key goes down or repeats. The number identifies the physical key.
    KeyDown(u32, Key),
    KeyUp(u32),
    /// Another window has taken the keyboard, so the releases of the held keys will not arrive.
    AllKeysUp,
    /// The wheel turned by this many notches. Away from the player is positive.
    Wheel(f32),
    Dropped(PathBuf),
    /// The system has lost part of the picture, so the picture must be sent again.
    Exposed,
    Closed,
    #[cfg_attr(any(windows, target_os = "macos"), allow(dead_code, reason = "only X11 reports it"))]
    DisplayLost,
}

pub(super) fn open_minifb(
    title: &str,
    [width, height]: [usize; 2],
) -> Result<minifb::Window, String> {
    // minifb's scaling makes some pixels wider than others, so we scale the picture ourselves.
    let scale_mode = minifb::ScaleMode::UpperLeft;
    let style = minifb::WindowOptions { resize: true, scale_mode, ..Default::default() };
    let mut window =
        minifb::Window::new(title, width, height, style).map_err(|cause| match cause {
            minifb::Error::WindowCreate(cause) => cause,
            cause => cause.to_string(),
        })?;
    // minifb's own frame limiter gives only 59.5 frames a second.
    window.set_target_fps(0);
    Ok(window)
}
