//! Asks the page for a glyph that the built-in font lacks.

use super::bridge::ask_page;
use crate::raster::Mask;

/// The page answers with the glyph's width, and then with a number for each row of bits.
pub fn draw_glyph(cluster: &str) -> Option<(Mask, i32)> {
    let answer = ask_page(&format!("glyph {cluster}"));
    let mut numbers = answer.split(' ').map(|word| word.parse::<u32>().ok());
    let width = numbers.next()??;
    Some((std::array::from_fn(|_| numbers.next().flatten().unwrap_or(0).into()), width as i32))
}
