//! Writes the file for `--gif`. Each frame of the GIF stores only the pixels that changed, with its
//! own palette.

use std::fs::File;
use std::io::{BufWriter, Write};

use color_quant::NeuQuant;

use super::files::NewFile;
use crate::color::Color;
use crate::error::Result;
use crate::framework::Framework;
use crate::image::Image;
use crate::math::Rect;
use crate::platform::viewport::fit;

/// The unit is 1/100 s, as in a GIF. Viewers slow down frames that are much shorter than this.
const SHORTEST_DELAY: u64 = 3;
/// The palette's last entry is transparent, so that the previous frame's pixel stays.
const UNCHANGED: u8 = 255;
/// About this many pixels are enough to choose a palette from.
const SAMPLES: usize = 20_000;

pub(super) struct GifWriter {
    file: NewFile,
    encoder: gif::Encoder<BufWriter<File>>,
    shown: Image,
    /// The latest frame and its start time. The frame is written when its length is known.
    pending: Option<(gif::Frame<'static>, u64)>,
}

impl GifWriter {
    pub fn new(file: NewFile, width: usize, height: usize) -> Result<Self> {
        let encoder = gif::Encoder::new(file.writer()?, width as u16, height as u16, &[]);
        let mut encoder = encoder.map_err(|cause| file.error(cause))?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(|cause| file.error(cause))?;
        Ok(Self { file, encoder, shown: Image::new(width, height), pending: None })
    }

    pub fn add_frame(&mut self, framework: &Framework) -> Result<()> {
        let began = framework.time() - framework.previous_frame_interval();
        let now = began.as_millis() as u64 / 10;
        match &self.pending {
            Some((_, since)) if now < since + SHORTEST_DELAY => Ok(()),
            _ => self.show(framework.screenshot(), now),
        }
    }

    pub fn finish(mut self, framework: &Framework) -> Result<()> {
        let now = framework.time().as_millis() as u64 / 10;
        self.show(framework.screenshot(), now)?;
        self.write_pending(now)?;
        let mut writer = self.encoder.into_inner().map_err(|cause| self.file.error(cause))?;
        writer.flush().map_err(|cause| self.file.error(cause))?;
        self.file.finish(&[])
    }

    fn show(&mut self, screen: Image, now: u64) -> Result<()> {
        let screen = letterboxed(screen, self.shown.bounds());
        if let Some(frame) = difference(&self.shown, &screen) {
            self.write_pending(now)?;
            (self.pending, self.shown) = (Some((frame, now)), screen);
        }
        Ok(())
    }

    fn write_pending(&mut self, now: u64) -> Result<()> {
        let Some((mut frame, since)) = self.pending.take() else { return Ok(()) };
        frame.delay = now.saturating_sub(since).clamp(2, u16::MAX.into()) as u16;
        self.encoder.write_frame(&frame).map_err(|cause| self.file.error(cause))
    }
}

/// A GIF has one size, but the screen can change its size in a replay from a phone.
fn letterboxed(screen: Image, size: Rect) -> Image {
    if screen.bounds() == size {
        return screen;
    }
    let area = fit(screen.bounds(), size);
    let mut boxed = Image::from_fn(size.width as usize, size.height as usize, |_, _| Color::BLACK);
    let resized = screen.resized(area.width as usize, area.height as usize);
    boxed.canvas().blit(&resized, area.top_left());
    boxed
}

/// Encodes the rows from the first change to the last change. Returns `None` if nothing changed.
fn difference(old: &Image, new: &Image) -> Option<gif::Frame<'static>> {
    let (width, pairs) = (new.width(), || old.pixels().iter().zip(new.pixels()));
    let top = pairs().position(|(old, new)| old != new)? / width;
    let height = pairs().rposition(|(old, new)| old != new)? / width + 1 - top;
    let rows = top * width..(top + height) * width;
    let pairs = || old.pixels()[rows.clone()].iter().zip(&new.pixels()[rows.clone()]);
    let changed: Vec<u32> = pairs().filter(|(old, new)| old != new).map(|(_, &new)| new).collect();
    let (mut palette, mut index_of) = choose_palette(&changed);
    palette.resize(256 * 3, 0);
    let index = |(old, new): (&u32, &u32)| if old == new { UNCHANGED } else { index_of(*new) };
    Some(gif::Frame {
        top: top as u16,
        width: width as u16,
        height: height as u16,
        dispose: gif::DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        palette: Some(palette),
        buffer: pairs().map(index).collect(),
        ..gif::Frame::default()
    })
}

/// Returns the colours of `pixels` in rising order, or `None` if they do not fit in a palette.
fn distinct_colors(pixels: &[u32]) -> Option<Vec<u32>> {
    let mut colors = Vec::new();
    for run in pixels.chunk_by(|a, b| a == b) {
        if let Err(index) = colors.binary_search(&run[0]) {
            colors.insert(index, run[0]);
        }
        if colors.len() > UNCHANGED.into() {
            return None;
        }
    }
    Some(colors)
}

/// Returns a palette of at most 255 RGB colours, and a function that finds the nearest of these
/// colours for a pixel.
fn choose_palette(pixels: &[u32]) -> (Vec<u8>, Box<dyn FnMut(u32) -> u8>) {
    let rgba = |pixel: u32| pixel.rotate_left(8).to_be_bytes();
    if let Some(colors) = distinct_colors(pixels) {
        let palette = colors.iter().flat_map(|&color| rgba(color).into_iter().take(3)).collect();
        return (palette, Box::new(move |pixel| colors.partition_point(|&it| it < pixel) as u8));
    }
    let sample = pixels.iter().step_by(pixels.len().div_ceil(SAMPLES) | 1).cycle().take(SAMPLES);
    let sample: Vec<u8> = sample.flat_map(|&pixel| rgba(pixel)).collect();
    let quantizer = NeuQuant::new(1, UNCHANGED.into(), &sample);
    // The search is slow and most colours repeat, so the results are cached in a small hash table.
    let mut known = vec![(0, 0); 1 << 16];
    let palette = quantizer.color_map_rgb();
    let nearest = move |pixel: u32| {
        let slot = &mut known[(pixel.wrapping_mul(0x9E37_79B1) >> 16) as usize];
        if slot.0 != pixel {
            *slot = (pixel, quantizer.index_of(&rgba(pixel)) as u8);
        }
        slot.1
    };
    (palette, Box::new(nearest))
}
