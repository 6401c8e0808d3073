//! Draws the sky, the sea and the land.

use gamelib::{Color, Random, Vec2};

use crate::paint::lit;
use crate::palette::*;
use crate::pen::{At, Pen};

const HORIZON: f32 = 282.0;
const SUN: (f32, f32) = (246.0, 252.0);

pub fn sky(pen: &mut Pen) {
    let top = DUSK.lerp(BLUE, 0.25);
    let rose = PINK.lerp(ORANGE, 0.3);
    pen.bands(&[(0.0, top), (95.0, VIOLET.lerp(DUSK, 0.2)), (190.0, rose), (HORIZON, GOLD)]);
    let mut random = Random::new(4);
    for _ in 0..46 {
        let at = (random.float(0.0..480.0), random.float(0.0..85.0));
        pen.disc(at, random.float(0.6..1.3), PAPER.with_alpha(210));
    }
    let arc = |radius: f32, shift: f32, step: i32| {
        let way = Vec2::from_angle(1.57 + step as f32 * 0.157);
        (40.0 + way.x * shift, 38.0 + way.y * radius)
    };
    let outer = (0..=20).map(|step| arc(22.0, 22.0, step));
    let moon: Vec<At> = outer.chain((0..=20).rev().map(|step| arc(22.0, 9.0, step))).collect();
    pen.shape(&moon, GOLD.lerp(PAPER, 0.6));
    pen.shape(&[(232.0, 10.0), (196.0, 34.0), (199.0, 39.0)], PAPER.with_alpha(150));
    for (at, size) in [((197.0, 37.0), 1.0), ((440.0, 24.0), 1.2), ((464.0, 52.0), 0.7)] {
        let star = &mut pen.at(at, size);
        star.shape(&[(0.0, -10.0), (2.5, 0.0), (0.0, 10.0), (-2.5, 0.0)], GOLD.lerp(PAPER, 0.5));
        star.shape(&[(-10.0, 0.0), (0.0, 2.5), (10.0, 0.0), (0.0, -2.5)], GOLD.lerp(PAPER, 0.5));
    }
    for radius in [112.0, 88.0, 68.0] {
        pen.disc(SUN, radius, GOLD.with_alpha(50));
    }
    pen.disc(SUN, 52.0, GOLD.lerp(PAPER, 0.65));
    for (at, size) in [((282.0, 66.0), 0.9), ((28.0, 134.0), 1.0), ((338.0, 208.0), 0.8)] {
        let (cloud, color) = (&mut pen.at(at, size), PINK.lerp(PAPER, at.1 / 260.0));
        for (center, radius) in [((-20.0, -8.0), 12.0), ((0.0, -15.0), 18.0), ((21.0, -7.0), 11.0)]
        {
            cloud.disc(center, radius, color);
        }
        cloud.line((-36.0, 0.0), (38.0, 0.0), 12.0, color);
        cloud.line((-28.0, 5.0), (46.0, 5.0), 6.0, color.lerp(VIOLET, 0.3));
    }
    for (at, size) in [((206.0, 112.0), 1.1), ((224.0, 140.0), 0.8), ((188.0, 146.0), 0.7)] {
        let wings = [(-13.0, -2.0), (-6.0, -6.0), (0.0, 0.0), (6.0, -7.0), (13.0, -4.0)];
        pen.at(at, size).path(&wings, 2.4, DUSK);
    }
}

pub fn sea(pen: &mut Pen) {
    let deep = BLUE.lerp(NIGHT, 0.55);
    pen.bands(&[(HORIZON, PINK.lerp(BLUE, 0.45)), (350.0, BLUE.lerp(DUSK, 0.2)), (480.0, deep)]);
    let mut random = Random::new(2);
    for _ in 0..70 {
        let (x, y) = (random.int(0..480) as f32, random.int(290..480) as f32);
        pen.line((x, y), (x + (y - 250.0) / 9.0, y), 2.0, CYAN.with_alpha(70));
    }
    for row in 0..14 {
        let (y, reach) = (HORIZON + 4.0 + row as f32 * 8.0, 48.0 - row as f32 * 3.0);
        let x = SUN.0 + random.float(-9.0..9.0);
        let glitter = GOLD.lerp(PAPER, 0.3).with_alpha(240 - row * 12);
        pen.line((x - reach, y), (x + reach, y), 4.0, glitter);
    }
}

pub fn village(pen: &mut Pen) {
    let rock = VIOLET.lerp(DUSK, 0.45);
    for (peak, size) in [((122.0, 196.0), 0.8), ((44.0, 168.0), 1.06)] {
        let mountain = &mut pen.at(peak, size);
        mountain.shape(&[(0.0, 0.0), (92.0, 108.0), (-92.0, 108.0)], rock);
        mountain
            .shape(&[(0.0, 0.0), (92.0, 108.0), (22.0, 108.0), (4.0, 50.0)], rock.lerp(PINK, 0.35));
        let snow =
            [(0.0, 0.0), (27.0, 32.0), (12.0, 26.0), (3.0, 38.0), (-9.0, 26.0), (-26.0, 31.0)];
        mountain.shape(&snow, PAPER.lerp(PINK, 0.2));
    }
    let hill = [(-60.0, 236.0), (70.0, 250.0), (176.0, 304.0), (140.0, 326.0), (-60.0, 340.0)];
    pen.at((3.0, 5.0), 1.0).blob(&hill, SAND);
    pen.blob(&hill, FOREST);
    for at in [(10.0, 262.0), (76.0, 268.0), (146.0, 306.0)] {
        pen.at(at, 1.0).shape(&[(0.0, -28.0), (9.0, 2.0), (-9.0, 2.0)], lit(FOREST, -0.4));
    }
    house(&mut pen.at((42.0, 280.0), 0.9), PAPER, RED);
    house(&mut pen.at((104.0, 298.0), 1.0), PINK, DUSK);
    house(&mut pen.at((20.0, 316.0), 1.0), CYAN, BROWN);
    house(&mut pen.at((64.0, 316.0), 1.0), ORANGE, BLUE);
}

/// Stands on the origin.
fn house(pen: &mut Pen, wall: Color, roof: Color) {
    pen.block((-15.0, -22.0), (30.0, 22.0), wall);
    pen.block((-15.0, -22.0), (30.0, 4.0), lit(wall, -0.25));
    pen.block((7.0, -37.0), (5.0, 12.0), lit(wall, -0.35));
    pen.shape(&[(-19.0, -21.0), (0.0, -38.0), (19.0, -21.0)], roof);
    pen.block((-10.0, -13.0), (7.0, 13.0), lit(BROWN, -0.3));
    pen.block((2.0, -15.0), (9.0, 9.0), DUSK);
    pen.block((3.0, -14.0), (7.0, 7.0), GOLD);
}

pub fn lighthouse(pen: &mut Pen) {
    let beam = GOLD.lerp(PAPER, 0.5).with_alpha(90);
    for (reach, spread) in [(-170.0, 26.0), (-130.0, 10.0), (70.0, 13.0)] {
        let tip = [(reach, -146.0 - spread), (reach * 1.06, -146.0), (reach, -146.0 + spread)];
        pen.shape(&[(0.0, -146.0), tip[0], tip[1], tip[2]], beam);
    }
    let cliff =
        [(-54.0, -2.0), (70.0, -12.0), (70.0, 66.0), (-20.0, 62.0), (-88.0, 56.0), (-66.0, 30.0)];
    pen.shape(&cliff, SLATE);
    pen.shape(
        &[cliff[0], (-26.0, 6.0), (-40.0, 34.0), (-52.0, 59.0), cliff[4], cliff[5]],
        SLATE.lerp(PINK, 0.4),
    );
    pen.shape(&[(14.0, 8.0), (70.0, 0.0), cliff[2], (26.0, 64.0), (34.0, 34.0)], DUSK);
    pen.path(&[(-92.0, 57.0), (-20.0, 63.0), (70.0, 67.0)], 3.0, PAPER.lerp(CYAN, 0.3));
    pen.blob(
        &[(-70.0, 6.0), (-34.0, -14.0), (100.0, -26.0), (100.0, 16.0), (0.0, 12.0)],
        GREEN.lerp(FOREST, 0.5),
    );
    for (stripe, color) in [PAPER, RED, PAPER, RED, PAPER].into_iter().enumerate() {
        let [low, high] =
            [0.0, 1.0].map(|end| stripe as f32 + end).map(|n| (23.0 - 2.0 * n, -26.0 * n));
        pen.shape(&[low, high, (-high.0, high.1), (-low.0, low.1)], color);
    }
    pen.shape(&[(23.0, 0.0), (13.0, -130.0), (5.0, -130.0), (9.0, 0.0)], DUSK.with_alpha(70));
    for (y, height) in [(-5.0, 10.0), (-63.0, 4.0), (-115.0, 4.0)] {
        pen.line((-2.0, y), (-2.0, y - height), 8.0, DUSK);
    }
    pen.block((-11.0, -158.0), (22.0, 26.0), GOLD);
    pen.disc((0.0, -146.0), 7.0, Color::WHITE);
    pen.path(&[(-18.0, -140.0), (-18.0, -132.0), (18.0, -132.0), (18.0, -140.0)], 4.0, DUSK);
    pen.shape(&[(-17.0, -157.0), (0.0, -176.0), (17.0, -157.0)], RED);
    house(&mut pen.at((44.0, -2.0), 0.9), SAND, FOREST);
}

/// Draws the foreground: a jetty, a beach, fish and a buoy.
pub fn shore(pen: &mut Pen) {
    for x in [12.0, 48.0, 84.0] {
        pen.block((x, 362.0), (6.0, 30.0), lit(BROWN, -0.35));
    }
    pen.block((0.0, 368.0), (100.0, 8.0), BROWN.lerp(SAND, 0.35));
    pen.line((32.0, 367.0), (32.0, 344.0), 2.5, NIGHT);
    pen.disc((32.0, 342.0), 10.0, GOLD.with_alpha(90));
    pen.disc((32.0, 342.0), 5.0, GOLD);

    let beach = [(-70.0, 396.0), (70.0, 404.0), (150.0, 440.0), (190.0, 520.0), (-70.0, 520.0)];
    pen.at((5.0, -4.0), 1.0).blob(&beach, PAPER.lerp(CYAN, 0.3));
    pen.blob(&beach, SAND);
    let arm = |n: i32| Vec2::from_angle(n as f32 * 0.628) * if n % 2 == 0 { 21.0 } else { 8.0 };
    let starfish: Vec<At> = (0..10).map(arm).map(|tip| (tip.x, tip.y)).collect();
    pen.at((38.0, 444.0), 1.0).shape(&starfish, VIOLET);
    for side in [-1.0, 1.0] {
        let crab = &mut pen.at((116.0, 458.0), 1.0);
        for y in [2.0, 7.0] {
            crab.path(&[(0.0, 0.0), (17.0 * side, y), (21.0 * side, y + 6.0)], 2.0, lit(RED, -0.2));
        }
        crab.path(&[(0.0, 0.0), (17.0 * side, -6.0), (18.0 * side, -14.0)], 3.0, RED);
        crab.disc((18.0 * side, -16.0), 5.0, RED);
        crab.line((0.0, 0.0), (5.0 * side, 0.0), 16.0, RED);
        crab.disc((5.0 * side, -9.0), 3.2, PAPER);
        crab.disc((5.0 * side, -9.0), 1.6, INK);
    }
    for (at, size, color) in
        [((200.0, 428.0), 1.0, GOLD), ((220.0, 458.0), 0.8, ORANGE), ((446.0, 448.0), 1.2, PINK)]
    {
        let fish = &mut pen.at(at, size);
        fish.shape(&[(-8.0, 0.0), (-20.0, -8.0), (-20.0, 8.0)], lit(color, -0.2));
        fish.blob(&[(-16.0, 0.0), (4.0, -12.0), (20.0, 0.0), (4.0, 12.0)], color);
        fish.disc((9.0, -2.0), 1.6, INK);
    }
    let buoy = &mut pen.at((446.0, 388.0), 1.0);
    buoy.shape(&[(-12.0, 0.0), (-4.0, -32.0), (4.0, -32.0), (12.0, 0.0)], GREEN);
    buoy.shape(&[(-9.5, -10.0), (-7.0, -20.0), (7.0, -20.0), (9.5, -10.0)], PAPER);
    buoy.disc((0.0, -35.0), 5.0, GOLD);
    buoy.line((-15.0, 0.0), (15.0, 0.0), 6.0, FOREST);
}
