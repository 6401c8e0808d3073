//! Views of a canvas: a part of it, its rows as slices, or horizontal bands for threads.
//!
//! Every thread runs the same drawing code on its own band, and clipping removes the other rows.
//! The bands share no pixel, so the threads need no lock.

use std::ops::Range;

use crate::color::Color;
use crate::math::{Point, Position, Rect};
use crate::raster::canvas::Canvas;
use crate::raster::surface::Surface;

impl Canvas<'_> {
    /// Returns a view of this canvas that draws only inside `area`. The coordinates do not change.
    pub fn clipped(&mut self, area: Rect) -> Canvas<'_> {
        let mut part = self.reborrow();
        part.surface.clip = part.clip_area(area);
        part
    }

    /// If nothing of `area` is visible, the result is an empty rectangle on the nearest edge.
    fn clip_area(&self, area: Rect) -> Rect {
        let ([x, y], clip) = (self.surface.to_buffer(area.top_left()), self.surface.clip);
        let cut = |start: i64, length: i32, first: i32, end: i32| {
            let from = start.clamp(first.into(), end.into());
            (from as i32, ((start + i64::from(length)).clamp(from, end.into()) - from) as i32)
        };
        let (x, width) = cut(x, area.width, clip.x, clip.right());
        let (y, height) = cut(y, area.height, clip.y, clip.bottom());
        Rect::new(x, y, width, height)
    }

    /// Returns a view of this canvas that moves all drawing by `offset`.
    ///
    /// For a camera at `(x, y)`, use `translated((-x, -y))`.
    pub fn translated(&mut self, offset: impl Position) -> Canvas<'_> {
        self.reborrow().into_translated(offset.to_point())
    }

    pub(crate) fn into_translated(mut self, offset: Point) -> Self {
        self.surface.origin += offset;
        self
    }

    /// Returns a view that draws only inside `area`. Its `(0, 0)` is the top-left corner of `area`.
    pub fn sub_canvas(&mut self, area: Rect) -> Canvas<'_> {
        let mut part = self.clipped(area);
        part.surface.origin += area.top_left();
        part.bounds = Rect::new(0, 0, area.width.max(0), area.height.max(0));
        part
    }

    /// Reads one pixel. Returns `None` if the pixel is outside the visible area.
    pub fn pixel(&self, at: impl Into<Point>) -> Option<Color> {
        let at = self.surface.origin + at.into();
        let index = || self.surface.index(at.x as usize, at.y as usize);
        self.surface.clip.contains(at).then(|| Color(self.surface.pixels[index()]))
    }

    /// Returns the rows of [`Canvas::visible`], from the top. A row has only the visible pixels.
    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        let Surface { width, clip, .. } = self.surface;
        let rows = self.surface.pixels[self.visible_rows()].chunks(width.max(1));
        rows.map(move |row| &row[clip.x as usize..clip.right() as usize])
    }

    /// Returns the same rows as [`Canvas::rows`], but you can change their pixels.
    ///
    /// ```
    /// use gamelib::{Canvas, Rect};
    /// let mut pixels = [0; 3 * 3];
    /// let mut canvas = Canvas::new(&mut pixels, 3);
    /// let mut part = canvas.sub_canvas(Rect::new(-1, 1, 3, 9));
    /// let corner = part.visible().top_left();
    /// for (y, row) in (corner.y..).zip(part.rows_mut()) {
    ///     for (x, pixel) in (corner.x..).zip(row) {
    ///         *pixel = (10 * y + x) as u32;
    ///     }
    /// }
    /// assert_eq!(pixels, [0, 0, 0, 1, 2, 0, 11, 12, 0]);
    /// ```
    #[track_caller]
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [u32]> {
        let (Surface { width, clip, .. }, visible) = (&self.surface, self.visible_rows());
        let (width, clip) = (*width, *clip);
        if let Some(tracer) = &self.tracer {
            tracer.begin_raw_writes("rows_mut", &self.surface);
        }
        let rows = self.surface.pixels[visible].chunks_mut(width.max(1));
        rows.map(move |row| &mut row[clip.x as usize..clip.right() as usize])
    }

    /// Returns the range of indices of the rows that have a visible pixel.
    fn visible_rows(&self) -> Range<usize> {
        let (clip, start_of) = (self.surface.clip, |y: i32| self.surface.index(0, y as usize));
        if clip.is_empty() { 0..0 } else { start_of(clip.y)..start_of(clip.bottom()) }
    }

    /// Splits the visible area into at most `count` horizontal bands, from the top. Each band uses
    /// the coordinates of this canvas, and you can send it to another thread.
    pub fn split_bands(&mut self, count: usize) -> impl Iterator<Item = Canvas<'_>> {
        if let Some(tracer) = &self.tracer {
            tracer.end_raw_writes(&self.surface);
        }
        let visible = self.visible_rows();
        let Canvas { surface, bounds, kernels, tracer } = self.reborrow();
        let Surface { pixels, width, clip, origin, has_alpha, .. } = surface;
        let band_height = (clip.height as usize).div_ceil(count.max(1));
        let bands = pixels[visible].chunks_mut((band_height * width).max(1));
        bands.enumerate().map(move |(band, pixels)| {
            let first_row = clip.y as usize + band * band_height;
            let clip = Rect { y: first_row as i32, height: (pixels.len() / width) as i32, ..clip };
            let surface = Surface { pixels, width, clip, origin, has_alpha, first_row };
            Canvas { surface, bounds, kernels, tracer }
        })
    }

    /// Draws with several threads. It splits the canvas into bands, and runs `draw` on each band.
    ///
    /// The result is the same as that of `draw(self)`. Starting a thread takes tens of
    /// microseconds, so use this for a whole frame and not for one sprite. It uses only one thread
    /// in a browser, and in the frame where the inspector opens.
    ///
    /// ```
    /// use gamelib::{Circle, Color, Image};
    /// let mut image = Image::new(640, 480);
    /// image.canvas().in_parallel(2, |band| {
    ///     band.fill_circle(Circle::new((320.0, 240.0), 200.0), Color::WHITE);
    /// });
    /// ```
    #[track_caller]
    pub fn in_parallel(&mut self, threads: usize, draw: impl Fn(&mut Canvas) + Sync) {
        if cfg!(target_arch = "wasm32")
            || self.tracer.is_some_and(|tracer| tracer.wants_every_call())
        {
            return draw(self);
        }
        // Recording each call would make the threads wait, so the inspector gets only the result.
        if let Some(tracer) = &self.tracer {
            tracer.begin_raw_writes("in_parallel", &self.surface);
        }
        let mut untraced = Canvas { tracer: None, ..self.reborrow() };
        let draw = &draw;
        std::thread::scope(|scope| {
            let mut bands = untraced.split_bands(threads);
            let own_band = bands.next();
            for mut band in bands {
                scope.spawn(move || draw(&mut band));
            }
            if let Some(mut band) = own_band {
                draw(&mut band);
            }
        });
    }
}
