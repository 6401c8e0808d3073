//! Calculations for the workarounds of each system. They make no system calls, so their tests run
//! on Linux too.

/// Returns the first local file in a `text/uri-list` from a file manager.
#[cfg(not(any(windows, target_os = "macos")))]
pub(super) fn first_dropped_file(list: &[u8]) -> Option<std::path::PathBuf> {
    use std::os::unix::ffi::OsStringExt;
    let uri =
        list.split(|byte| b"\r\n\0".contains(byte)).find_map(|it| it.strip_prefix(b"file:"))?;
    // `file:/path`, `file:///path` and `file://host/path` are all in use.
    let path = match uri.strip_prefix(b"//") {
        Some(rest) => &rest[rest.iter().position(|&byte| byte == b'/')?..],
        None => uri,
    };
    Some(std::ffi::OsString::from_vec(percent_encoding::percent_decode(path).collect()).into())
}

/// Finds the DPI in the resources of an X11 desktop. It is in a line such as `Xft.dpi: 192`.
#[cfg(not(any(windows, target_os = "macos")))]
pub(super) fn dpi_in_resources(resources: &str) -> Option<u32> {
    let value = resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:"))?;
    value.trim().parse().ok().map(|dpi: f32| dpi.round() as u32)
}

/// A zoom of 125% would blur the picture, so the zoom is always a whole number.
#[cfg(any(test, not(target_os = "macos")))]
pub(super) fn zoom_at_dpi(dots_per_inch: u32) -> usize {
    (dots_per_inch / 96).max(1) as usize
}

/// Decodes the UTF-16 text of Windows and macOS. macOS also sends a private character for each
/// arrow key and function key, and these characters are removed.
#[cfg(any(test, windows, target_os = "macos"))]
pub(super) fn typed_text(units: &[u16]) -> impl Iterator<Item = char> {
    let characters = char::decode_utf16(units.iter().copied()).flatten();
    characters.filter(|character| !('\u{F700}'..='\u{F8FF}').contains(character))
}

/// macOS reports scrolling in lines, with acceleration. A slow notch is a tenth of a line, and a
/// fast notch is many lines. A trackpad reports many small fractions.
#[cfg(any(test, target_os = "macos"))]
pub(super) fn notches_on_macos(lines: f32, is_trackpad: bool) -> f32 {
    if is_trackpad || lines == 0.0 { lines.clamp(-1.0, 1.0) } else { lines.signum() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(not(any(windows, target_os = "macos")))]
    fn a_dropped_file_is_found_in_every_spelling_of_its_address() {
        for list in
            ["file:///a%20b/%C3%A9\r\nfile:///c\r\n", "# note\nfile://pc/a b/é", "file:/a b/é\0"]
        {
            assert_eq!(first_dropped_file(list.as_bytes()), Some("/a b/é".into()));
        }
        assert_eq!(first_dropped_file(b"ftp://pc/a"), None);
    }

    #[test]
    #[cfg(not(any(windows, target_os = "macos")))]
    fn the_density_is_found_among_the_resources() {
        let resources = ["Xft.antialias:\t1\nXft.dpi:\t192\n", "Xft.dpi: 143.99", "Xft.dpi: high"];
        assert_eq!(resources.map(dpi_in_resources), [Some(192), Some(144), None]);
    }

    #[test]
    fn a_dense_screen_gets_a_whole_zoom() {
        assert_eq!([0, 96, 120, 168, 192, 288].map(zoom_at_dpi), [1, 1, 1, 1, 2, 3]);
    }

    #[test]
    fn halves_are_joined_and_the_arrows_of_macos_are_not_text() {
        let units = [0x61, 0xF700, 0xD83D, 0xDE00, 0xF8FF, 0xD55C];
        assert_eq!(String::from_iter(typed_text(&units)), "a😀한");
    }

    #[test]
    fn a_notch_on_macos_is_one_notch_at_any_speed() {
        assert_eq!([0.1, -7.5, 0.0].map(|lines| notches_on_macos(lines, false)), [1.0, -1.0, 0.0]);
        assert_eq!([0.25, -7.5].map(|lines| notches_on_macos(lines, true)), [0.25, -1.0]);
    }
}
