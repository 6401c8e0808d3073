//! Draws a map, with one blit for each visible tile and each visible object.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use super::area::{Area, nearest_pixel, ratio, times};
use super::blend::{Blend, blended};
use super::object::{MapObject, Placement};
use super::style::LayerStyle;
use super::tile::Flips;
use super::tiled_map::{Content, MapLayer, TiledMap};
use crate::image::Image;
use crate::math::{Point, Vec2};
use crate::raster::{BlendMode, Canvas, Sprite, Transform};

impl Canvas<'_> {
    /// Draws a map as Tiled shows it, with the map's top-left corner at `at`. This draws the
    /// background colour, the visible layers and their tile objects.
    ///
    /// `time` selects the frames of animated tiles. Pass
    /// [`Framework::time`](crate::Framework::time).
    #[track_caller]
    pub fn draw_tiled_map_with_objects(
        &mut self,
        map: &TiledMap,
        at: impl Into<Point>,
        time: Duration,
    ) {
        self.translated(at).draw_layers(map, &map.objects, time);
    }

    /// Works like [`Canvas::draw_tiled_map_with_objects`], but does not draw the objects.
    #[track_caller]
    pub fn draw_tiled_map(&mut self, map: &TiledMap, at: impl Into<Point>, time: Duration) {
        self.translated(at).draw_layers(map, &[], time);
    }

    /// Draws the tiles or the picture of one layer, even if the layer is hidden.
    #[track_caller]
    pub fn draw_map_layer(
        &mut self,
        map: &TiledMap,
        layer: &MapLayer,
        at: impl Into<Point>,
        time: Duration,
    ) {
        let mut canvas = self.translated(at);
        let shift = layer.style.offset + canvas.parallax_shift(map, layer.style);
        let mut canvas = canvas.translated(nearest_pixel(shift));
        match &layer.content {
            Content::Tiles(flips) => canvas.draw_tiles(map, layer, flips, time),
            Content::Picture(picture, repeats) => {
                canvas.draw_picture(picture, *repeats, layer.style)
            }
            Content::Objects { .. } => {}
        }
    }

    /// Draws the visible tile objects of one layer in Tiled's order, even if the layer is hidden.
    #[track_caller]
    pub fn draw_map_objects(
        &mut self,
        map: &TiledMap,
        layer: &MapLayer,
        at: impl Into<Point>,
        time: Duration,
    ) {
        let objects = map.objects.iter().filter(|object| object.layer_id == layer.id);
        self.translated(at).draw_in_order(map, layer, objects.collect(), time);
    }

    /// Draws the tile of an object as Tiled does. The tile is stretched to the object's area,
    /// mirrored and rotated, and it gets the opacity, tint and parallax of its layer. Nothing is
    /// drawn if the object has no tile, or if the object or its layer is hidden.
    #[track_caller]
    pub fn draw_map_object(&mut self, map: &TiledMap, object: &MapObject, time: Duration) {
        if map.shows(object) {
            self.draw_object(map, object, time);
        }
    }

    #[track_caller]
    fn draw_layers(&mut self, map: &TiledMap, objects: &[MapObject], time: Duration) {
        let mut by_layer = BTreeMap::<usize, Vec<&MapObject>>::new();
        for object in objects {
            by_layer.entry(object.layer_id).or_default().push(object);
        }
        if let Some(color) = map.background {
            self.fill_rect(map.bounds, color);
        }
        for layer in map.layers.iter().filter(|layer| layer.is_visible) {
            self.draw_map_layer(map, layer, Point::ZERO, time);
            self.draw_in_order(map, layer, by_layer.remove(&layer.id).unwrap_or_default(), time);
        }
    }

    #[track_caller]
    fn draw_tiles(&mut self, map: &TiledMap, layer: &MapLayer, flips: &[Flips], time: Duration) {
        let (visible, size, reach) = (self.visible(), map.tile_size, map.reach);
        let columns = visible_cells(visible.x..visible.right(), reach.x..reach.right(), size.x);
        let rows = visible_cells(visible.y..visible.bottom(), reach.y..reach.bottom(), size.y);
        for y in in_order(&rows, layer.tiles.rows(), map.is_reversed[1]) {
            for x in in_order(&columns, layer.tiles.columns(), map.is_reversed[0]) {
                let Some(tile) = layer.tiles.get((x, y)).and_then(|it| map.tile(it)) else {
                    continue;
                };
                let flips = flips.get((y * layer.tiles.columns() + x) as usize);
                let (flips, frame) = (flips.copied().unwrap_or_default(), map.frame(tile, time));
                let (sprite, cell) = (frame.sprite(flips), Point::new(x * size.x, y * size.y));
                let is_scaled = tile.layout.is_scaled_to_grid || frame.size() != tile.size();
                if is_scaled || !matches!(layer.style.blend, Blend::Normal) {
                    let area = frame.covered(tile.area_in_cell(size), flips);
                    self.translated(cell).draw_with_style(sprite, area, 0.0, layer.style);
                } else {
                    // This common case needs no fractions, so a simple blit gives the same pixels
                    // faster.
                    let corner = cell + Point::new(0, size.y - sprite.bounds().height);
                    self.blit(layer.style.applied_to(sprite), corner + tile.layout.offset);
                }
            }
        }
    }

    #[track_caller]
    fn draw_picture(&mut self, picture: &Image, repeats: [bool; 2], style: LayerStyle) {
        let (visible, size) = (self.visible(), picture.bounds());
        let copies = |shown, side: i32, repeats| {
            if repeats { visible_cells(shown, 0..side, side) } else { 0..1 }
        };
        for y in copies(visible.y..visible.bottom(), size.height, repeats[1]) {
            for x in copies(visible.x..visible.right(), size.width, repeats[0]) {
                let corner = (x.saturating_mul(size.width), y.saturating_mul(size.height));
                self.translated(corner).draw_with_style(picture.into(), size.into(), 0.0, style);
            }
        }
    }

    /// Objects are sorted each time, because a game may move them.
    #[track_caller]
    fn draw_in_order(
        &mut self,
        map: &TiledMap,
        layer: &MapLayer,
        mut objects: Vec<&MapObject>,
        time: Duration,
    ) {
        objects.retain(|object| object.is_visible && object.tile.is_some());
        if matches!(layer.content, Content::Objects { is_top_down: true }) {
            objects.sort_by(|a, b| a.placement().position.y.total_cmp(&b.placement().position.y));
        }
        for object in objects {
            self.draw_object(map, object, time);
        }
    }

    #[track_caller]
    fn draw_object(&mut self, map: &TiledMap, object: &MapObject, time: Duration) {
        let Some(tile) = object.tile.and_then(|it| map.tile(it)) else { return };
        let (frame, flips) = (map.frame(tile, time), object.flips());
        let Placement { area, position } = object.placement();
        let mut area = frame.covered(area, flips);
        // Tiled's angles are clockwise, and ours are counter-clockwise.
        let angle = -object.rotation;
        if angle != 0.0 {
            let center = position + (area.center() - position).rotated(angle);
            area = Area::centered_at(center, area.size);
        }
        let shift = nearest_pixel(self.parallax_shift(map, object.style));
        self.translated(shift).draw_with_style(frame.sprite(flips), area, angle, object.style);
    }

    /// Returns how far parallax moves a layer in this view. A factor of 1 does not move the layer.
    fn parallax_shift(&self, map: &TiledMap, style: LayerStyle) -> Vec2 {
        let view_center = Vec2::from(self.visible().center()) - map.parallax_center;
        times(view_center, Vec2::new(1.0, 1.0) - style.parallax)
    }

    #[track_caller]
    fn draw_with_style(&mut self, sprite: Sprite, area: Area, angle: f32, style: LayerStyle) {
        let sprite = style.applied_to(sprite);
        match style.blend {
            Blend::Normal => self.draw_in_area(sprite, area, angle),
            Blend::Add => self.draw_in_area(sprite.mode(BlendMode::Additive), area, angle),
            Blend::Multiply => self.draw_in_area(sprite.mode(BlendMode::Multiply), area, angle),
            Blend::Formula(formula) => {
                // At any angle, the sprite stays in a square that is as wide as its diagonal.
                let diagonal = Vec2::new(1.0, 1.0) * area.size.length();
                let size = if angle == 0.0 { area.size } else { diagonal };
                let bounds = Area::centered_at(area.center(), size).rounded_outwards();
                let bounds = bounds.intersection(self.visible());
                let mut picture = Image::new(bounds.width as usize, bounds.height as usize);
                picture.canvas().translated(-bounds.top_left()).draw_in_area(sprite, area, angle);
                let picture = blended(&picture, self, bounds.top_left(), formula);
                self.blit(&picture, bounds.top_left());
            }
        }
    }

    /// Stretches the sprite to `area` and rotates it around its centre. It uses the simplest blit
    /// that can do this.
    #[track_caller]
    fn draw_in_area(&mut self, sprite: Sprite, area: Area, angle: f32) {
        let (own_size, pixels) = (sprite.bounds().size(), area.rounded());
        if angle == 0.0 && area.size == own_size {
            self.blit(sprite, pixels.top_left());
        } else if angle == 0.0 && area == pixels.into() && !pixels.is_empty() {
            self.blit_stretched(sprite, pixels);
        } else {
            let Vec2 { x, y } = ratio(area.size, own_size);
            let placed = Transform::at(area.center()).stretched(x, y).rotated(angle);
            self.blit_transformed(sprite, placed);
        }
    }
}

/// Returns the cells along one axis whose tiles can be visible. `shown` is the visible pixels,
/// `reach` is the pixels that a tile can cover relative to its cell, and `step` is the size of a
/// cell.
fn visible_cells(shown: Range<i32>, reach: Range<i32>, step: i32) -> Range<i32> {
    let after = |pixel: i32| pixel.div_euclid(step.max(1)).saturating_add(1);
    let last_pixel = shown.end.saturating_sub(1);
    after(shown.start.saturating_sub(reach.end))..after(last_pixel.saturating_sub(reach.start))
}

/// Returns the `cells` that exist in a layer with `count` cells, in the map's render order.
fn in_order(cells: &Range<i32>, count: i32, is_reversed: bool) -> impl Iterator<Item = i32> {
    let (first, end) = (cells.start.max(0), cells.end.min(count));
    (first..end).map(move |index| if is_reversed { end - 1 - (index - first) } else { index })
}
