//! The board, drawn from the tile sheet.

use std::f32::consts::PI;

use gamelib::{Canvas, Image, Point, Sprite, SpriteSheet, Texture, TileMap, math};

use super::layout::{FULL_SIDE, Layout};
use crate::sokoban::play::Play;
use crate::sokoban::rules::{Direction, Level, Square};
use crate::ui::Prepared;

// These constants are cells of the sheet. The floor has two shades, for a chequered pattern.
const FLOOR: usize = 0;
const WALL: usize = 2;
const WALL_WITH_FACE: usize = 3;
const GOAL: usize = 4;
/// There are four shadows: from a wall on the diagonal, above, to the left, and on both sides.
const SHADOW: usize = 5;
const BOX: usize = 9;
const BOX_ON_GOAL: usize = 10;
const BOX_STUCK: usize = 11;
/// Each direction has three cells: one standing, and one with each foot forward.
const PLAYER_DOWN: usize = 12;
const PLAYER_UP: usize = 15;
const PLAYER_RIGHT: usize = 18;

const HOP_FRAMES: u32 = 16;
/// The height of a box's jump, in sides of a square.
const HOP_HEIGHT: f32 = 0.2;

pub struct Tiles {
    /// The sheet is scaled to the layout once, so that drawing needs only plain blits.
    sheet: Prepared<SpriteSheet>,
    /// The layers from bottom to top: ground, shadows and goals.
    layers: [TileMap; 3],
}

impl Tiles {
    pub fn new(level: &Level, texture: Texture, side: i32) -> Self {
        let square = |at| level.cell_at(at).map_or(Square::Outside, |cell| level.square(cell));
        let is_wall = |at: Point, dx, dy| square(at + Point::new(dx, dy)) == Square::Wall;
        let ground = |at| match square(at) {
            Square::Outside => None,
            Square::Wall => Some(if is_wall(at, 0, 1) { WALL } else { WALL_WITH_FACE }),
            Square::Floor | Square::Goal => Some(FLOOR + (at.x + at.y) as usize % 2),
        };
        let shadow = |at| {
            let sides = usize::from(is_wall(at, 0, -1)) + 2 * usize::from(is_wall(at, -1, 0));
            let is_open = matches!(square(at), Square::Floor | Square::Goal);
            (is_open && (sides > 0 || is_wall(at, -1, -1))).then_some(SHADOW + sides)
        };
        let goal = |at| (square(at) == Square::Goal).then_some(GOAL);
        let layers: [&dyn Fn(Point) -> Option<usize>; 3] = [&ground, &shadow, &goal];
        let (columns, rows) = (level.width() as i32, level.height() as i32);
        Self {
            sheet: Prepared::new(texture, move |image| scaled_sheet(image, side)),
            layers: layers.map(|tile| TileMap::from_fn(columns, rows, tile)),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, play: &Play, layout: Layout, frames_solved: u32) {
        self.sheet.refresh();
        let sheet = self.sheet.get();
        for (layer, name) in self.layers.iter().zip(["ground", "shadows", "goals"]) {
            canvas.named(name).draw_tile_map(layer, sheet, layout.origin);
        }
        for (order, cell) in (0..).zip(play.board.boxes()) {
            let is_sliding = play.slide.is_some_and(|slide| slide.box_cell == Some(cell));
            let tile = match play.board.level().is_goal(cell) {
                true if !is_sliding => BOX_ON_GOAL,
                false if play.stuck.binary_search(&cell).is_ok() => BOX_STUCK,
                _ => BOX,
            };
            let lift = hop(frames_solved.saturating_sub(order % 8 * 3)) * layout.side as f32;
            canvas.blit(sheet.sprite(tile), layout.piece(play, cell) - Point::new(0, lift as i32));
        }
        canvas.blit(player(sheet, play), layout.piece(play, play.board.player()));
    }
}

/// The sheet with cells of this side.
fn scaled_sheet(image: &Image, side: i32) -> SpriteSheet {
    let scale = |pixels: usize| pixels / FULL_SIDE as usize * side as usize;
    SpriteSheet::new(image.resized(scale(image.width()), scale(image.height())), side, side)
}

/// The height of a box that jumps when the level is solved, `frame` frames after it began.
fn hop(frame: u32) -> f32 {
    HOP_HEIGHT * math::sin(PI * frame.min(HOP_FRAMES) as f32 / HOP_FRAMES as f32)
}

fn player<'a>(sheet: &'a SpriteSheet, play: &Play) -> Sprite<'a> {
    let facing = match play.facing {
        Direction::Down => PLAYER_DOWN,
        Direction::Up => PLAYER_UP,
        Direction::Left | Direction::Right => PLAYER_RIGHT,
    };
    let is_mid_step = play.slide.is_some_and(|slide| slide.progress() < 0.8);
    let pose = if is_mid_step { 1 + play.board.history().len() % 2 } else { 0 };
    sheet.sprite(facing + pose).flip_x(play.facing == Direction::Left)
}
