//! Draws the garden, the worm and the scores.

use gamelib::kit::Camera;
use gamelib::ui::palette::{CYAN, GOLD, INK, MIST, PAPER, SLATE};
use gamelib::{
    Align, Canvas, Circle, Filter, Point, Random, Rect, Result, SpriteSheet, TextStyle, Texture,
    TileMap, Transform, Vec2, math,
};

use super::rules::{BEETLE_TICKS, CHAIN_TICKS, Ending, FIELD, Round, STEPS_PER_SEGMENT, Worm};
use crate::ui::{draw_stat, room_below, texture};

/// The side of a ground tile, and so the thickness of the wall, in pixels.
const TILE: i32 = 20;
/// The ground sheet has three rows of this many tiles: light lawn, dark lawn and stones.
const TILE_KINDS: usize = 8;
/// The side of a cell of the sprite sheet, in pixels.
const CELL: i32 = 40;
const SHADOW_OFFSET: Vec2 = Vec2::new(2.0, 3.0);
/// The mouth opens this many pixels from food.
const HUNGRY_DISTANCE: f32 = 70.0;
/// The tail thins out over this many segments.
const TAPER: usize = 4;

/// The cells of the sprite sheet. The last three are the worm's faces.
#[derive(Clone, Copy)]
pub enum Cell {
    Shadow,
    Segment,
    Stripe,
    Apple,
    Beetle,
    BeetleStriding,
    Smiling,
    Hungry,
    Dazed,
}

/// The garden with its wall, under the scores.
pub fn playfield() -> Camera {
    let garden = FIELD.inset(-TILE);
    crate::ui::playfield(garden, room_below(garden.y))
}

pub struct View {
    ground: Texture,
    sprites: Texture,
    garden: TileMap,
}

impl View {
    pub fn new() -> Result<Self> {
        let grid = Rect::new(0, 0, FIELD.width / TILE + 2, FIELD.height / TILE + 2);
        let mut random = Random::new(1);
        let garden = TileMap::from_fn(grid.width, grid.height, |at| {
            let mown_stripe = (at.x + 1) as usize / 2 % 2;
            let row = if grid.inset(1).contains(at) { mown_stripe } else { 2 };
            // The last two kinds have flowers, and are rare.
            let kinds = if random.chance(0.08) { TILE_KINDS } else { TILE_KINDS - 2 };
            Some(row * TILE_KINDS + random.below(kinds))
        });
        Ok(Self { ground: texture!("worm/ground")?, sprites: texture!("worm/sprites")?, garden })
    }

    pub fn draw_garden(&self, canvas: &mut Canvas) {
        let corner = FIELD.inset(-TILE).top_left();
        canvas.draw_tile_map(&self.garden, &self.ground.sheet(TILE, TILE), corner);
        let shade = INK.with_alpha(70);
        canvas.fill_rect(Rect { height: 5, ..FIELD }, shade);
        canvas.fill_rect(Rect::new(FIELD.x, FIELD.y + 5, 4, FIELD.height - 5), shade);
    }

    /// `target` is where the mouse steers to.
    pub fn draw_round(&self, canvas: &mut Canvas, round: &Round, target: Option<Vec2>) {
        let sheet = self.sprites.sheet(CELL, CELL);
        if let Some(target) = target {
            canvas.stroke_circle(Circle::new(target, 7.0), 2.0, PAPER.with_alpha(130));
        }
        let pulse = 1.0 + 0.06 * math::sin(round.worm.steps as f32 / 16.0);
        draw_cell(canvas, &sheet, Cell::Shadow, Transform::at(round.apple + SHADOW_OFFSET));
        draw_cell(canvas, &sheet, Cell::Apple, Transform::at(round.apple).scaled(pulse));
        if let Some(beetle) = round.beetle {
            // A shrinking ring shows how long the beetle will stay.
            let left = beetle.ticks_left as f32 / BEETLE_TICKS as f32;
            let ring = Circle::new(beetle.position, 10.0 + 22.0 * left);
            canvas.stroke_circle(ring, 2.0, CYAN.with_alpha(150));
            let legs = [Cell::Beetle, Cell::BeetleStriding][beetle.ticks_left as usize / 5 % 2];
            let place = Transform::at(beetle.position).rotated(beetle.heading.angle());
            draw_cell(canvas, &sheet, legs, place);
        }
        let is_near = |food: Vec2| food.distance(round.worm.head()) < HUNGRY_DISTANCE;
        let is_near_food =
            is_near(round.apple) || round.beetle.is_some_and(|it| is_near(it.position));
        let face = match round.ending {
            Some(Ending::HitWall | Ending::BitItself) => Cell::Dazed,
            None if is_near_food => Cell::Hungry,
            _ => Cell::Smiling,
        };
        self.draw_worm(canvas, &round.worm, face);
    }

    pub fn draw_worm(&self, canvas: &mut Canvas, worm: &Worm, face: Cell) {
        let sheet = self.sprites.sheet(CELL, CELL);
        let size = |index: usize| {
            let taper = TAPER.saturating_sub(worm.segment_count() - index) as f32;
            let ripple = math::sin(index as f32 * 0.9 - worm.steps as f32 / 12.0);
            if index == 0 { 1.2 } else { 1.0 - 0.08 * taper + 0.05 * ripple }
        };
        for (index, at) in worm.segments().enumerate() {
            let place = Transform::at(at + SHADOW_OFFSET).scaled(size(index));
            draw_cell(canvas, &sheet, Cell::Shadow, place);
        }
        for (index, at) in worm.segments().enumerate().rev() {
            let cell = if index % 3 == 2 { Cell::Stripe } else { Cell::Segment };
            draw_cell(canvas, &sheet, cell, Transform::at(at).scaled(size(index)));
        }
        let place = Transform::at(worm.head()).rotated(worm.heading.angle());
        draw_cell(canvas, &sheet, face, place);
    }
}

#[track_caller]
fn draw_cell(canvas: &mut Canvas, sheet: &SpriteSheet, cell: Cell, place: Transform) {
    canvas.blit_transformed(sheet.sprite(cell as usize).filter(Filter::Bilinear), place);
}

/// Shows the ring buffer twice: as positions in the garden, and as a strip of memory.
pub fn draw_path(canvas: &mut Canvas, worm: &Worm) {
    let trail = &worm.trail;
    let in_use = (worm.segment_count() - 1) * STEPS_PER_SEGMENT;
    canvas.fill_rect(FIELD, INK.with_alpha(110));
    for steps in (0..trail.capacity()).rev() {
        let color = if steps <= in_use { PAPER } else { CYAN };
        canvas.draw_pixel(trail.ago(steps).round(), color);
    }

    let strip = Rect::new(FIELD.x + 20, FIELD.bottom() - 20, FIELD.width - 40, 8);
    let mark = |steps: usize| {
        let column = trail.slot(steps) * strip.width as usize / trail.capacity();
        Rect { x: strip.x + column as i32, width: 1, ..strip }
    };
    canvas.fill_rect(strip, INK.with_alpha(200));
    for (index, at) in worm.segments().enumerate() {
        let steps = index * STEPS_PER_SEGMENT;
        canvas.fill_rect(Rect::centered_at(at.round(), 5, 5), GOLD);
        canvas.fill_rect(mark(steps), GOLD);
        if index % 5 == 0 {
            canvas.draw_text(at.round() + Point::new(10, -28), &steps.to_string(), PAPER);
        }
    }
    canvas.fill_rect(mark(0).inset(-1), PAPER);
    let (slot, capacity) = (trail.slot(0), trail.capacity());
    let caption = format!(
        "Segment i is where the head was 10*i steps ago. The head writes slot {slot} of {capacity}."
    );
    canvas.draw_text((strip.x, strip.y - 22), &caption, PAPER);
}

pub fn draw_scores(canvas: &mut Canvas, round: &Round, best: u32) {
    let (left, right) = (FIELD.x, canvas.bounds().width - FIELD.x);
    // On a phone, the scores are closer together.
    let along = |length: i32| length * (right - left) / FIELD.width;
    draw_stat(canvas, Point::new(left, 1), Align::Left, "SCORE", round.score);
    let segments = round.worm.segment_count();
    draw_stat(canvas, Point::new(right - along(130).max(96), 1), Align::Right, "LENGTH", segments);
    draw_stat(canvas, Point::new(right, 1), Align::Right, "BEST", best);

    let meter =
        Rect::new(left + along(280) - (FIELD.width - along(FIELD.width)) / 8, 27, along(160), 10);
    let width = meter.width * round.chain_ticks_left as i32 / CHAIN_TICKS as i32;
    canvas.draw_text((meter.x, 1), "CHAIN", MIST);
    canvas.fill_rounded_rect(meter, 5.0, SLATE);
    canvas.fill_rounded_rect(Rect { width, ..meter }, 5.0, GOLD);
    let style = TextStyle::new(if round.chain > 1 { GOLD } else { MIST }).zoom(2);
    canvas.draw_text((meter.right() + 12, 15), &format!("x{}", round.chain), style);
}
