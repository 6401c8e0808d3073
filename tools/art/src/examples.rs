//! The pictures of the guide's examples.

use gamelib::{Color, Image, Point, Vec2};

use crate::Pictures;
use crate::paint::{ball, lit, shaded, sheet, with_shadow};
use crate::palette::{CYAN, GOLD, GREEN, INK, ORANGE, PAPER, RED, SLATE};
use crate::pen::sketch;

const SIDE: usize = 32;

pub fn pictures() -> Pictures {
    vec![
        ("heart", heart()),
        ("star", star()),
        ("sprites", sheet(&[slime(), rocket(), star(), brick()], 4)),
    ]
}

fn heart() -> Image {
    let rows = [".#...#.", "#o#.###", "#######", ".#####.", "..###..", "...#..."];
    Image::from_fn(7, 6, |x, y| match rows[y as usize].as_bytes()[x as usize] {
        b'#' => RED,
        b'o' => PAPER,
        _ => Color::TRANSPARENT,
    })
}

fn slime() -> Image {
    let body = shaded(SIDE, SIDE, |place| {
        let is_near = |x: f32, y: f32, radius: f32| place.distance(Vec2::new(x, y)) < radius;
        match ball(GREEN, Vec2::new((place.x - 15.0) / 13.0, (place.y - 18.0) / 14.0)) {
            _ if place.y > 27.0 => Color::TRANSPARENT,
            _ if is_near(17.0, 16.0, 1.5) || is_near(24.0, 16.0, 1.5) => INK,
            _ if is_near(16.0, 16.0, 3.0) || is_near(23.0, 16.0, 3.0) => PAPER,
            skin => skin,
        }
    });
    with_shadow(&body, Point::new(1, 2), 2)
}

fn rocket() -> Image {
    sketch(SIDE, |pen| {
        pen.shape(&[(2.0, 16.0), (9.0, 13.0), (9.0, 19.0)], ORANGE);
        pen.shape(&[(5.0, 6.0), (19.0, 16.0), (5.0, 26.0), (9.0, 16.0)], RED);
        pen.oval((19.0, 16.0), (11.0, 5.0), lit(PAPER, -0.25));
        pen.oval((19.0, 15.0), (10.0, 3.8), PAPER);
        pen.disc((22.0, 16.0), 2.5, lit(CYAN, -0.2));
    })
}

fn star() -> Image {
    let corner = |number: i32| {
        let reach = if number % 2 == 0 { 14.0 } else { 6.5 };
        let tip = Vec2::from_angle((number as f32 + 2.5) * std::f32::consts::TAU / 10.0) * reach;
        (15.5 + tip.x, 16.0 + tip.y)
    };
    let facets = sketch(SIDE, |pen| {
        for facet in 0..10 {
            let light = if facet % 2 == 0 { 0.35 } else { -0.15 };
            pen.shape(&[(15.5, 16.0), corner(facet), corner(facet + 1)], lit(GOLD, light));
        }
    });
    with_shadow(&facets, Point::new(1, 1), 1)
}

fn brick() -> Image {
    Image::from_fn(SIDE, SIDE, |x, y| match ((x + y / 8 * 8) % 16, y % 8) {
        (15, _) | (_, 7) => lit(SLATE, -0.5),
        (0, _) | (_, 0) => lit(SLATE, 0.2),
        _ => SLATE,
    })
}
