//! The functions that `tools/web/page/host.js` supplies. Most data is passed as text.

#[link(wasm_import_module = "gamelib")]
unsafe extern "C" {
    pub safe fn now_milliseconds() -> f64;
    pub safe fn random_bits() -> u32;
    fn tell(topic: *const u8, topic_length: usize, text: *const u8, length: usize);
    /// Returns the length of the page's answer. Writes the answer to `buffer` if it fits.
    fn ask(topic: *const u8, topic_length: usize, buffer: *mut u8, room: usize) -> usize;
    fn show(rgba: *const u32, width: usize, height: usize);
    fn save_picture(rgba: *const u32, width: usize, height: usize);
}

pub fn tell_page(topic: &str, text: &str) {
    // SAFETY: the page only reads the two strings, and it does so before the call returns.
    unsafe { tell(topic.as_ptr(), topic.len(), text.as_ptr(), text.len()) }
}

pub fn ask_for_bytes(topic: &str) -> Vec<u8> {
    // SAFETY: the page only reads the topic, and it writes at most `buffer.len()` bytes.
    let fill = |buffer: &mut [u8]| unsafe {
        ask(topic.as_ptr(), topic.len(), buffer.as_mut_ptr(), buffer.len())
    };
    let mut bytes = vec![0; fill(&mut [])];
    fill(&mut bytes);
    bytes
}

pub fn ask_page(topic: &str) -> String {
    String::from_utf8(ask_for_bytes(topic)).unwrap_or_default()
}

/// Shows the pixels in the page. This converts `pixels` to the page's byte order.
pub fn show_pixels(pixels: &mut [u32], width: usize) {
    to_rgba(pixels);
    // SAFETY: all the rows are inside `pixels`, and the page copies them before the call returns.
    unsafe { show(pixels.as_ptr(), width, pixels.len() / width) }
}

pub fn download_pixels(mut pixels: Vec<u32>, width: usize) {
    to_rgba(&mut pixels);
    // SAFETY: all the rows are inside `pixels`, and the page copies them before the call returns.
    unsafe { save_picture(pixels.as_ptr(), width, pixels.len() / width) }
}

/// A page needs the bytes in the order red, green, blue, alpha.
fn to_rgba(pixels: &mut [u32]) {
    pixels.iter_mut().for_each(|pixel| *pixel = (*pixel << 8 | 0xFF).to_be());
}
