//! Sokoban's tile sheet. `games/src/sokoban/view/tiles.rs` names its cells in the same order.

use gamelib::{Color, Image, Point, Rect, Vec2};

use crate::paint::{OVERSIZE, lit, noise, shaded, sheet, with_fewer_shades, with_shadow};
use crate::palette::{BLUE, BROWN, DUSK, GOLD, GREEN, INK, ORANGE, PAPER, RED, SAND, SLATE};
use crate::pen::{At, Pen, sketch};

const SIDE: usize = 64;
const COLUMNS: usize = 7;

pub fn pictures() -> crate::Pictures {
    let mut cells = vec![floor(0.0), floor(0.07), wall(false), wall(true), goal()];
    cells.extend([(false, false), (true, false), (false, true), (true, true)].map(wall_shadow));
    let wood = SAND.lerp(ORANGE, 0.4);
    let crates = [crate_of(wood), with_seal(crate_of(GREEN)), crate_of(RED.lerp(SLATE, 0.25))];
    cells.extend(crates.iter().map(shadowed));
    for facing in [Facing::Down, Facing::Up, Facing::Right] {
        cells.extend([0.0, 1.0, -1.0].map(|stride| shadowed(&keeper(facing, stride))));
    }
    vec![("tiles", with_fewer_shades(&sheet(&cells, COLUMNS)))]
}

fn shadowed(picture: &Image) -> Image {
    with_shadow(picture, Point::new(2, 2), 2)
}

/// The light on a slab of this `size`: bright along its top and left, dark along the others.
fn bevel(at: Vec2, size: Vec2, width: f32) -> f32 {
    let (to_light, to_shade) = (at.x.min(at.y), (size.x - at.x).min(size.y - at.y));
    match to_light.min(to_shade) < width {
        true if to_light < to_shade => 1.0,
        true => -1.0,
        false => 0.0,
    }
}

fn floor(brightness: f32) -> Image {
    let stone = DUSK.lerp(SLATE, 0.55 + 2.0 * brightness);
    shaded(SIDE, SIDE, |at| {
        let edge = bevel(at, Vec2::new(64.0, 64.0), 1.5);
        lit(stone, 0.05 * (noise(at / 7.0, 1) - 0.5) + edge * if edge > 0.0 { 0.06 } else { 0.3 })
    })
}

/// Bricks seen from above; where the wall ends towards the viewer, its darker face shows.
fn wall(shows_face: bool) -> Image {
    const BRICK: Vec2 = Vec2::new(32.0, 16.0);
    let clay = BROWN.lerp(RED, 0.28);
    shaded(SIDE, SIDE, |at| {
        let course = (at.y / BRICK.y).floor();
        let along = (at.x + course % 2.0 * BRICK.x / 2.0) % 64.0;
        let within = Vec2::new(along % BRICK.x, at.y % BRICK.y);
        let own_tone = noise(Vec2::new((along / BRICK.x).floor(), course), 2) - 0.5;
        let light = match within.x < 2.0 || within.y > BRICK.y - 2.0 {
            true => -0.5,
            false => {
                let edge = bevel(within - Vec2::new(2.0, 0.0), BRICK - Vec2::new(2.0, 2.0), 1.5);
                0.14 * edge + 0.2 * own_tone + 0.08 * (noise(at / 3.0, 3) - 0.5)
            }
        };
        let is_face = shows_face && course == 3.0;
        lit(lit(clay, light), if is_face { -0.35 - (at.y - 48.0) / 80.0 } else { 0.0 })
    })
}

/// The shadow on a floor from walls above and to the left. With neither, the wall is diagonal.
fn wall_shadow((above, left): (bool, bool)) -> Image {
    const REACH: f32 = 15.0;
    shaded(SIDE, SIDE, |at| {
        let distance = match (above, left) {
            (true, true) => at.x.min(at.y),
            (true, false) => at.y,
            (false, true) => at.x,
            (false, false) => at.length(),
        };
        let depth = (1.0 - distance / REACH).max(0.0);
        INK.with_alpha((170.0 * depth * depth.sqrt()) as u8)
    })
}

/// A target, and marks in the corners that still show while the keeper stands on it.
fn goal() -> Image {
    shaded(SIDE, SIDE, |at| {
        let (across, down) = ((at.x - 32.0).abs(), (at.y - 32.0).abs());
        let is_corner_mark = (24.0..26.0).contains(&across.max(down)) && across.min(down) > 17.0;
        let radius = Vec2::new(across, down).length();
        let glow = (1.0 - (radius - 12.0).abs() / 12.0).max(0.0);
        match is_corner_mark || radius < 4.5 || (10.5..14.0).contains(&radius) {
            true => lit(GOLD, (32.0 - at.y) / 90.0),
            false => GOLD.with_alpha((80.0 * glow * glow) as u8),
        }
    })
}

/// Adds a seal to a crate on a goal, so that it differs by more than its colour.
fn with_seal(mut picture: Image) -> Image {
    let seal = sketch(SIDE, |pen| {
        blob(pen, (31.5, 30.5), (10.0, 10.0), GOLD);
        for end in [(26.5, 30.5), (36.5, 26.5)] {
            pen.line((30.0, 34.5), end, 2.6, lit(GREEN, -0.7));
        }
    });
    picture.canvas().blit(&seal, Point::ZERO);
    picture
}

/// A frame and a diagonal brace, nailed over upright planks.
fn crate_of(color: Color) -> Image {
    const SIZE: f32 = 55.0;
    const FRAME: f32 = 9.0;
    shaded(SIDE, SIDE, |at| {
        let at = at - Vec2::new(4.0, 3.0);
        let from_middle = Vec2::new((at.x - SIZE / 2.0).abs(), (at.y - SIZE / 2.0).abs());
        let beyond = |axis: f32| (axis - (SIZE / 2.0 - 4.0)).max(0.0);
        let corner = Vec2::new(beyond(from_middle.x), beyond(from_middle.y)).length();
        let depth = SIZE / 2.0 - from_middle.x.max(from_middle.y);
        let across_brace = (at.x + at.y - SIZE) / 2.0_f32.sqrt();
        let grain =
            |along: f32, across: f32| 0.2 * (noise(Vec2::new(along / 14.0, across), 4) - 0.5);
        let light = if corner > 4.0 {
            return Color::TRANSPARENT;
        } else if corner > 2.8 || from_middle.distance(Vec2::new(22.0, 22.0)) < 1.4 {
            -0.7
        } else if depth < FRAME {
            let is_rail = from_middle.y > from_middle.x;
            let grain = if is_rail { grain(at.x, at.y) } else { grain(at.y, at.x) };
            grain + 0.35 * bevel(at, Vec2::new(SIZE, SIZE), 3.0)
        } else if across_brace.abs() < 4.5 && depth > FRAME + 1.0 {
            grain(at.x - at.y, across_brace) - across_brace / 25.0
        } else {
            let is_gap = (at.x - FRAME) % 9.25 < 1.0 || depth < FRAME + 1.0;
            let is_shaded = at.x.min(at.y) < FRAME + 3.5 || (-5.5..7.5).contains(&across_brace);
            let shade = if is_shaded { 0.45 } else { 0.25 };
            grain(at.y, at.x) - if is_gap { 0.6 } else { shade }
        };
        lit(color, light)
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Facing {
    Down,
    Up,
    Right,
}

/// The warehouse keeper. `stride` is 0 at rest, and ±1 with one foot or the other forward.
fn keeper(facing: Facing, stride: f32) -> Image {
    let (boots, hair, skin) = (lit(BROWN, -0.3), lit(BROWN, -0.15), lit(SAND, 0.2));
    sketch(SIDE, |pen| {
        if facing == Facing::Right {
            blob(pen, (32.0 - 6.0 * stride, 56.0), (6.0, 3.5), lit(boots, -0.3));
            blob(pen, (33.0 + 6.0 * stride, 56.0), (6.5, 3.5), boots);
            blob(pen, (31.0, 44.0), (10.5, 11.0), BLUE);
            blob(pen, (35.0 - 3.0 * stride, 43.0), (6.5, 4.0), PAPER);
            blob(pen, (42.0 - 3.0 * stride, 43.5), (3.5, 3.5), skin);
            blob(pen, (29.0, 25.0), (12.0, 11.0), hair);
            blob(pen, (45.0, 28.0), (2.8, 2.5), skin);
            blob(pen, (35.0, 25.5), (10.5, 10.5), skin);
            pen.oval((40.0, 26.0), (1.6, 2.4), INK);
            pen.oval((35.5, 30.5), (2.4, 1.6), RED.with_alpha(90));
            hard_hat(pen, 35.5);
            return;
        }
        for side in [-1.0, 1.0] {
            blob(pen, (32.0 + 6.5 * side, 55.5 + 2.0 * side * stride), (5.0, 4.0), boots);
            blob(pen, (32.0 + 13.0 * side, 41.0 - side * stride), (4.5, 5.5), PAPER);
            blob(pen, (32.0 + 14.5 * side, 46.5 - 2.5 * side * stride), (3.5, 3.5), skin);
        }
        blob(pen, (32.0, 44.0), (12.0, 11.0), BLUE);
        blob(pen, (32.0, 25.0), (13.5, 11.5), if facing == Facing::Up { hair } else { skin });
        if facing == Facing::Down {
            pen.oval((32.0, 32.0), (2.2, 1.1), lit(RED, -0.4));
            for side in [-1.0, 1.0] {
                pen.oval((32.0 + 5.0 * side, 26.5), (1.7, 2.4), INK);
                pen.oval((32.0 + 9.0 * side, 30.0), (2.4, 1.6), RED.with_alpha(90));
                pen.oval((32.0 + 5.0 * side, 42.0), (1.5, 1.5), GOLD);
            }
        }
        hard_hat(pen, 32.0);
    })
}

fn hard_hat(pen: &mut Pen, brim_x: f32) {
    let scale = OVERSIZE as i32;
    blob(pen, (brim_x, 19.0), (16.5, 3.5), lit(GOLD, -0.15));
    let mut above_brim = pen.canvas.clipped(Rect::new(0, 0, SIDE as i32 * scale, 19 * scale));
    let above_brim = &mut Pen::new(&mut above_brim);
    blob(above_brim, (32.0, 18.0), (13.5, 13.5), GOLD);
    above_brim.oval((32.0, 12.0), (2.2, 7.0), lit(GOLD, 0.45));
    pen.disc((25.0, 11.0), 1.6, PAPER);
}

/// An outlined ellipse with a crescent of shade at its lower right.
fn blob(pen: &mut Pen, (x, y): At, (width, height): At, color: Color) {
    pen.oval((x, y), (width + 1.2, height + 1.2), lit(color, -0.8));
    pen.oval((x, y), (width, height), lit(color, -0.22));
    pen.oval((x - 0.09 * width, y - 0.11 * height), (0.86 * width, 0.85 * height), color);
}
