//! A page that leaves out Unifont asks the browser to draw the glyphs that the built-in font lacks.

use std::cell::{Cell, RefCell};

use crate::raster::Mask;

/// The cache is emptied when it has this many glyphs.
const MOST_CACHED: usize = 4096;

/// A glyph's rows of bits, and its width. `None` means that the host has no glyph either.
type HostGlyph = Option<(Mask, i32)>;

thread_local! {
    static DRAW: Cell<Option<fn(&str) -> HostGlyph>> = const { Cell::new(None) };
    /// It is sorted by the cluster.
    static CACHE: RefCell<Vec<(String, HostGlyph)>> = const { RefCell::new(Vec::new()) };
}

/// Sets the function that draws a character with its accents.
pub(crate) fn draw_missing_glyphs_with(draw: fn(&str) -> HostGlyph) {
    DRAW.set(Some(draw));
}

pub(super) fn get(cluster: &str) -> HostGlyph {
    let draw = DRAW.get()?;
    CACHE.with_borrow_mut(|cache| {
        if cache.len() == MOST_CACHED {
            cache.clear();
        }
        let found = cache.binary_search_by(|(known, _)| known.as_str().cmp(cluster));
        let index = found.unwrap_or_else(|index| {
            cache.insert(index, (cluster.into(), draw(cluster)));
            index
        });
        cache[index].1
    })
}
