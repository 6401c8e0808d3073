//! The released calls, with made-up arguments. This is compiled once for each version.

use super::dice::{Dice, Target};
use super::{Align, Canvas, Circle, Font, Image, SpriteSheet, TextStyle, TileMap};

type Call = fn(&mut Canvas, &mut Dice, &Image);

#[rustfmt::skip]
pub const ALL: &[(&str, Call)] = &[
    ("clear", |on, dice, _| on.clear(dice.color())),
    ("draw_pixel", |on, dice, _| on.draw_pixel(dice.point(), dice.brush())),
    ("fill_rect", |on, dice, _| on.fill_rect(dice.rect(), dice.brush())),
    ("stroke_rect", |on, dice, _| on.stroke_rect(dice.rect(), dice.int(-1..9), dice.brush())),
    ("blit", |on, dice, image| on.blit(dice.sprite(image), dice.point())),
    ("blit_transformed", |on, dice, image| on.blit_transformed(dice.sprite(image), dice.transform())),
    ("draw_line", |on, dice, _| on.draw_line(dice.point(), dice.point(), dice.brush())),
    ("stroke_line", |on, dice, _| on.stroke_line(dice.position(), dice.position(), dice.float(0.0..9.0), dice.brush())),
    ("fill_circle", |on, dice, _| on.fill_circle(Circle::new(dice.position(), dice.radii().x), dice.brush())),
    ("stroke_circle", |on, dice, _| on.stroke_circle(Circle::new(dice.position(), dice.radii().x), dice.float(0.0..9.0), dice.brush())),
    ("fill_ellipse", |on, dice, _| on.fill_ellipse(dice.position(), dice.radii(), dice.brush())),
    ("stroke_ellipse", |on, dice, _| on.stroke_ellipse(dice.position(), dice.radii(), dice.float(0.0..9.0), dice.brush())),
    ("fill_rounded_rect", |on, dice, _| on.fill_rounded_rect(dice.rect(), dice.float(-1.0..20.0), dice.brush())),
    ("stroke_rounded_rect", |on, dice, _| on.stroke_rounded_rect(dice.rect(), dice.float(0.0..20.0), dice.float(0.0..9.0), dice.brush())),
    ("fill_triangle", |on, dice, _| on.fill_triangle([0; 3].map(|_| dice.position()), dice.brush())),
    ("shade_triangle", |on, dice, _| on.shade_triangle([0; 3].map(|_| dice.position()), [0; 3].map(|_| dice.color()))),
    ("texture_triangle", |on, dice, image| on.texture_triangle([0; 3].map(|_| dice.position()), dice.sprite(image), [0; 3].map(|_| dice.position()))),
    ("fill_polygon", |on, dice, _| on.fill_polygon(&[0; 7].map(|_| dice.position()), dice.brush())),
    ("fill_gradient", |on, dice, _| on.fill_gradient(dice.rect(), (dice.position(), dice.color()), (dice.position(), dice.color()))),
    ("draw_string", |on, dice, _| on.draw_string(dice.int(-20..40), dice.int(-12..20), TEXT)),
    ("draw_text", draw_text),
    ("draw_tile_map", draw_tile_map),
    ("sub_canvas", sub_canvas),
];

const TEXT: &str = "Wide é한 text, on\ntwo lines";

fn draw_text(canvas: &mut Canvas, dice: &mut Dice, _: &Image) {
    // What a font lacks is now scaled to its height. The release got that right only for 16.
    let (height, text) = dice.pick(&[(7, "Wide text, on\ntwo lines"), (16, TEXT)]);
    let sheet = Image::from_fn(16 * 5, 6 * height, |_, _| dice.color());
    let font = Font::from_sheet(&sheet, height).unwrap();
    let align = dice.pick(&[Align::Left, Align::Center, Align::Right]);
    let style = TextStyle::new(dice.color()).zoom(dice.pick(&[1, 1, 2, 3])).align(align);
    let (text, style) = dice.pick(&[(TEXT, style), (TEXT, style.wrap(50)), (text, style.font(&font))]);
    canvas.draw_text(dice.point(), text, style);
}

fn draw_tile_map(canvas: &mut Canvas, dice: &mut Dice, image: &Image) {
    let sheet = SpriteSheet::new(image.clone(), dice.random.int(1..17), dice.random.int(1..9));
    let map = TileMap::from_fn(9, 6, |_| dice.random.below(5).checked_sub(1));
    canvas.draw_tile_map(&map, &sheet, dice.point());
}

/// What a part says of itself is drawn too, so that it is compared.
fn sub_canvas(canvas: &mut Canvas, dice: &mut Dice, _: &Image) {
    let mut part = canvas.sub_canvas(dice.rect());
    let (visible, first) = (part.visible(), part.pixel((0, 0)));
    part.fill_rect(dice.rect(), dice.brush());
    canvas.draw_string(0, 0, &format!("{visible:?}\n{first:?}"));
}

/// The pixels after one case of a call, and whether it changed any.
pub fn drawn(call: Call, case: u64) -> (Vec<u32>, bool) {
    let mut dice = Dice::new(case);
    let Target { image: before, clip, origin, has_alpha } = dice.target();
    let (mut after, picture) = (before.clone(), dice.image());
    let mut canvas = match has_alpha {
        true => after.canvas(),
        false => Canvas::new(after.pixels_mut(), before.width()),
    };
    call(&mut canvas.clipped(clip).translated(origin), &mut dice, &picture);
    (after.pixels().to_vec(), after != before)
}
