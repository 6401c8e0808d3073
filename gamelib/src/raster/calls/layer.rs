//! Drawing through a camera that zooms or rotates.
//!
//! The game draws the world at its own size into a transparent picture, the *layer*. Then one blit
//! zooms and rotates the whole layer. So there are no gaps between tiles, and the other drawing
//! calls need no code for cameras.

use std::panic::Location;

use crate::image::Image;
use crate::math::Rect;
use crate::raster::canvas::Canvas;
use crate::raster::dispatch::dispatch;
use crate::raster::plain;
use crate::raster::projection::Projection;
use crate::raster::sprite::Sprite;
use crate::raster::trace::{Layer, Tracer};
use crate::raster::transform::Transform;

/// A layer uses at most 32 MiB. A larger view is drawn in several parts.
const MAX_LAYER_PIXELS: i64 = 8 << 20;

impl Canvas<'_> {
    /// Shows what `draw` draws in the world. If `world` is given, only that rectangle is shown.
    #[inline]
    #[track_caller]
    pub(crate) fn draw_projected(
        &mut self,
        projection: Projection,
        world: Option<Rect>,
        draw: &mut dyn FnMut(&mut Canvas),
    ) {
        let bounds = world.map_or(self.bounds, |world| Rect { x: 0, y: 0, ..world });
        let mut parts = vec![self.visible()];
        while let Some(part) = parts.pop() {
            let seen = projection.world_area(part);
            let area = seen.intersection(world.unwrap_or(seen));
            if i64::from(area.width) * i64::from(area.height) > MAX_LAYER_PIXELS
                || area.width.max(area.height) as usize > Image::MAX_SIDE
            {
                parts.extend(halves(part));
            } else if !part.is_empty() && !area.is_empty() {
                self.clipped(part).draw_layer(projection, area, bounds, draw);
            }
        }
    }

    #[inline]
    #[track_caller]
    fn draw_layer(
        &mut self,
        projection: Projection,
        area: Rect,
        bounds: Rect,
        draw: &mut dyn FnMut(&mut Canvas),
    ) {
        let (mut picture, mut tracer) =
            (Image::new(area.width as _, area.height as _), self.tracer);
        if let Some(Tracer::Calls { trace, author, group }) = &mut tracer {
            let layer = Layer::new(projection, area, &self.surface, |layer, picture, target| {
                Canvas::for_redraw(target).show_layer(picture, layer.projection, layer.area);
            });
            let caller = author.unwrap_or(Location::caller());
            *group = Some(trace.begin_layer(layer, &self.surface, caller, *group));
        }
        let canvas = Canvas { bounds, kernels: self.kernels, tracer, ..picture.canvas() };
        draw(&mut canvas.into_translated(-area.top_left()));
        if let Some(Tracer::Calls { trace, group: Some(group), .. }) = tracer {
            trace.end_layer(group, picture.pixels());
        }
        self.show_layer(&picture, projection, area);
    }

    #[inline]
    fn show_layer(&mut self, picture: &Image, projection: Projection, area: Rect) {
        let Projection { center, anchor, zoom, angle, filter } = projection;
        let (sprite, pivot) = (Sprite::new(picture), center - area.top_left());
        if angle == 0.0 && zoom.fract() == 0.0 {
            let (sprite, at) = (&sprite.zoom(zoom as i32), anchor - pivot * zoom as i32);
            dispatch!(unrecorded self, blit(sprite, at), self.paint_sprite(sprite, at));
        } else {
            let sprite = sprite.filter(filter);
            let place = Transform::at(anchor).pivot(pivot).rotated(angle).scaled(zoom);
            dispatch!(unrecorded self, blit_transformed(sprite, place), {
                self.paint_transformed(&sprite, &place)
            });
        }
    }
}

/// Cuts a rectangle through its longer side.
#[inline]
fn halves(whole: Rect) -> [Rect; 2] {
    let Rect { x, y, width, height } = whole;
    if width > height {
        let half = width / 2;
        [Rect { width: half, ..whole }, Rect { x: x + half, width: width - half, ..whole }]
    } else {
        let half = height / 2;
        [Rect { height: half, ..whole }, Rect { y: y + half, height: height - half, ..whole }]
    }
}
