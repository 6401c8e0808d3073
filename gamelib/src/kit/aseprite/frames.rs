//! Reads the frames of a sheet.
//!
//! Aseprite can *trim* a frame, which means that it removes the transparent edges. We copy each
//! frame back into a cell of the full size. A flipped or rotated frame then has the right position,
//! and the drawing code needs no offsets.

use hifijson::value::Value;

use super::object::{EXPORT_AGAIN, Object};
use crate::error::Result;
use crate::image::Image;
use crate::math::{Point, Rect};
use crate::raster::SpriteSheet;

const MAX_SIDE: i32 = Image::MAX_SIDE as i32;
const MAX_PIXELS: u64 = 64 << 20;

/// Makes a sheet with one cell for each frame. There must be at least one frame.
pub(super) fn untrimmed(frames: &[Object], picture: &Image) -> Result<SpriteSheet> {
    let size = read_size(frames[0].child("sourceSize"), 1)?;
    let (count, width, height) = (frames.len(), size.width as usize, size.height as usize);
    let columns = count.div_ceil(Image::MAX_SIDE / height);
    let (sheet_width, sheet_height) = (columns * width, count.div_ceil(columns) * height);
    if count as u64 * (width * height) as u64 > MAX_PIXELS || sheet_width > Image::MAX_SIDE {
        let problem = format!(
            "{count} frames of {width}×{height} are too large for one sheet: \
             use a smaller canvas, or export fewer frames"
        );
        return Err(frames[0].error("sourceSize", problem));
    }
    Image::check_memory(sheet_width, sheet_height, 4)?;
    let mut sheet = Image::new(sheet_width, sheet_height);
    let pixels = sheet.pixels_mut();
    for (index, &frame) in frames.iter().enumerate() {
        let (from, to) = placement(frame, size, picture)?;
        let left = index % columns * width + to.x as usize;
        let top = index / columns * height + to.y as usize;
        for row in 0..to.height as usize {
            let source = (from.y as usize + row) * picture.width() + from.x as usize;
            let source = &picture.pixels()[source..][..to.width as usize];
            pixels[(top + row) * sheet_width + left..][..source.len()].copy_from_slice(source);
        }
    }
    Ok(SpriteSheet::new(sheet, size.width, size.height))
}

/// Returns where a frame's pixels begin in the picture, and the part of the cell that they fill.
fn placement(frame: Object, cell: Rect, picture: &Image) -> Result<(Point, Rect)> {
    if read_size(frame.child("sourceSize"), 1)? != cell {
        let problem = "the frames have different sizes: export each sprite as a separate sheet";
        return Err(frame.error("sourceSize", problem));
    }
    if let Some(Value::Bool(true)) = frame.get("rotated") {
        return Err(frame.error("rotated", "the frame is rotated: export it without rotation"));
    }
    let packed = read_rect(frame.child("frame"), 0)?;
    if packed.right() > picture.width() as i32 || packed.bottom() > picture.height() as i32 {
        let problem = format!("the frame is outside the {picture:?}: {EXPORT_AGAIN}");
        return Err(frame.error("frame", problem));
    }
    let trimmed = read_rect(frame.child("spriteSourceSize"), -MAX_SIDE)?;
    // With the option "Inner Padding", `frame` includes an empty border on all sides.
    let padding = Point::new(packed.width - trimmed.width, packed.height - trimmed.height);
    if padding.x < 0 || padding.y < 0 {
        let problem = format!("`spriteSourceSize` is larger than `frame`: {EXPORT_AGAIN}");
        return Err(frame.error("spriteSourceSize", problem));
    }
    let shown = trimmed.intersection(cell);
    let from = packed.top_left() + padding / 2 + (shown.top_left() - trimmed.top_left());
    Ok(if shown.is_empty() { (Point::ZERO, Rect::default()) } else { (from, shown) })
}

pub(super) fn read_size(object: Object, least: i32) -> Result<Rect> {
    let [width, height] = ["w", "h"].map(|name| object.integer(name, least..=MAX_SIDE));
    Ok(Rect::new(0, 0, width?, height?))
}

fn read_rect(object: Object, least_position: i32) -> Result<Rect> {
    let [x, y] = ["x", "y"].map(|name| object.integer(name, least_position..=MAX_SIDE));
    Ok(read_size(object, 0)?.moved((x?, y?)))
}
