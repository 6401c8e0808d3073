//! Drawing a map: a blit for each tile that shows.

use std::ops::Range;
use std::time::Duration;

use super::parts::{Look, MapLayer, MapObject, TiledMap};
use crate::image::Image;
use crate::math::{Point, Vec2};
use crate::raster::{Canvas, Sprite};

/// In pixels. It keeps the sums below from overflowing.
pub(super) const FARTHEST: f32 = (1 << 28) as f32;

impl Canvas<'_> {
    /// Draws a map's background colour and visible layers, with its corner at `at`. Animated tiles
    /// show as at `time`: pass [`Framework::time`](crate::Framework::time).
    #[track_caller]
    pub fn draw_tiled_map(&mut self, map: &TiledMap, at: impl Into<Point>, time: Duration) {
        let at = at.into();
        if let Some(color) = map.background {
            self.fill_rect(map.bounds.moved(at), color);
        }
        for layer in map.layers.iter().filter(|layer| layer.is_visible) {
            self.draw_map_layer(map, layer, at, time);
        }
    }

    /// Draws one layer, even a hidden one: treetops over the hero, say.
    #[track_caller]
    pub fn draw_map_layer(
        &mut self,
        map: &TiledMap,
        layer: &MapLayer,
        at: impl Into<Point>,
        time: Duration,
    ) {
        let mut canvas = self.translated(at);
        // With a parallax below 1, a layer goes part of the way with the middle of the view.
        let Look { offset, parallax, .. } = layer.look;
        let view = Vec2::from(canvas.visible().center()) - map.parallax_origin;
        let shift = offset + Vec2::new(view.x * (1.0 - parallax.x), view.y * (1.0 - parallax.y));
        let mut canvas = canvas.translated(near(shift).round());
        match &layer.picture {
            Some((picture, repeats)) => canvas.draw_picture(picture, *repeats, layer.look),
            None => canvas.draw_tiles(map, layer, time),
        }
    }

    /// Draws an object's tile, if it has one: mirrored as the object is, and stretched to its area.
    /// It is not turned.
    #[track_caller]
    pub fn draw_map_object(&mut self, map: &TiledMap, object: &MapObject, time: Duration) {
        if let Some(sprite) = object.tile.and_then(|tile| map.sprite(tile, time)) {
            self.blit_stretched(sprite.flip_x(object.flip_x).flip_y(object.flip_y), object.area);
        }
    }

    #[track_caller]
    fn draw_tiles(&mut self, map: &TiledMap, layer: &MapLayer, time: Duration) {
        let (visible, size, reach) = (self.visible(), map.tile_size, map.reach);
        let columns = places(visible.x..visible.right(), reach.x..reach.right(), size.x);
        let rows = places(visible.y..visible.bottom(), reach.y..reach.bottom(), size.y);
        let in_order = |range: &Range<i32>, count: i32, is_reversed: bool| {
            let (first, end) = (range.start.max(0), range.end.min(count));
            (first..end)
                .map(move |index| if is_reversed { end - 1 - (index - first) } else { index })
        };
        for y in in_order(&rows, layer.tiles.rows(), map.is_reversed[1]) {
            for x in in_order(&columns, layer.tiles.columns(), map.is_reversed[0]) {
                let Some(tile) = layer.tiles.get((x, y)).and_then(|it| map.shown(it, time)) else {
                    continue;
                };
                let flips = layer.flips.get((y * layer.tiles.columns() + x) as usize);
                let sprite = tile.sprite(flips.copied().unwrap_or_default());
                // A large tile stands on its place's bottom left corner.
                let corner = Point::new(x * size.x, (y + 1) * size.y - sprite.bounds().height);
                self.blit(layer.look.applied_to(sprite), corner + tile.offset);
            }
        }
    }

    #[track_caller]
    fn draw_picture(&mut self, picture: &Image, repeats: [bool; 2], look: Look) {
        let (visible, size) = (self.visible(), picture.bounds());
        let copies =
            |shown, side: i32, repeats| if repeats { places(shown, 0..side, side) } else { 0..1 };
        for y in copies(visible.y..visible.bottom(), size.height, repeats[1]) {
            for x in copies(visible.x..visible.right(), size.width, repeats[0]) {
                let corner = (x.saturating_mul(size.width), y.saturating_mul(size.height));
                self.blit(look.applied_to(picture.into()), corner);
            }
        }
    }
}

impl Look {
    fn applied_to(self, sprite: Sprite) -> Sprite {
        sprite.tint(self.tint).opacity((255.0 * self.opacity + 0.5) as u8)
    }
}

pub(super) fn near(place: Vec2) -> Vec2 {
    Vec2::new(place.x.clamp(-FARTHEST, FARTHEST), place.y.clamp(-FARTHEST, FARTHEST))
}

/// Along one axis, the places `step` apart from which something of this `reach` is `shown`.
fn places(shown: Range<i32>, reach: Range<i32>, step: i32) -> Range<i32> {
    let after = |pixel: i32| pixel.div_euclid(step.max(1)).saturating_add(1);
    let last_pixel = shown.end.saturating_sub(1);
    after(shown.start.saturating_sub(reach.end))..after(last_pixel.saturating_sub(reach.start))
}
