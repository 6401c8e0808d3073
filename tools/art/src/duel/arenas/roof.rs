//! Neon Roof: the top of a skyscraper at night, with three levels.

use gamelib::three_d::vec3;

use super::site::{GLOW, HALF, Site, Sun};
use crate::duel::solids::{Paint, block, hoop, ramp, rod, slab, turned};

const TILES: Paint = Paint::new("hexagons", 0xFFFFFF, 6.0);
const PANELS: Paint = Paint::new("panels", 0xB4B8D0, 4.2);
const RIBS: Paint = Paint::new("ribs", 0xC0C4D8, 2.0);
const STEEL: Paint = Paint::new("plain", 0x687088, 0.0);
const WINDOWS: Paint = Paint::new("windows.unlit", 0xFFFFFF, 56.0);
const CYAN: Paint = GLOW.colored(0x50F0FF);
const PINK: Paint = GLOW.colored(0xFF50C8);
const AMBER: Paint = GLOW.colored(0xFFC050);
const SUN: Sun = Sun { direction: vec3(0.4, 0.6, -0.7), light: 0xB8C4F0, ambient: 0xC8C0E4 };

pub fn site() -> Site {
    let mut site =
        Site::new(Paint { material: "hexagons.flat", ..TILES }, vec3(0.5, 0.5, 0.62), SUN);
    site.build(TILES, turned(6, &[(8.4, 0.0), (7.0, 0.6)]));
    site.decorate(CYAN, hoop(6, 6.8, 0.22).at(0.0, 0.62, 0.0));
    site.decorate(PINK, hoop(32, 3.2, 0.2).at(0.0, 0.62, 0.0));
    site.decorate(CYAN, hoop(6, 12.0, 0.14).at(0.0, 0.02, 0.0));
    site.lamp(vec3(0.0, 3.0, 0.0), CYAN, 14.0);
    site.repeat(2, |site| {
        level(site, [10.0, 2.6, 12.0], 20.0, 5.0, PINK);
        level(site, [8.0, 5.2, 9.0], 21.0, -5.5, CYAN);
        site.build(TILES, ramp(6.0, 2.6, 7.0).at(21.0, 0.0, 14.45));
        sign(site, -8.5, 12.5, PINK);
        for (x, z) in [(9.0, 14.0), (11.5, -5.0)] {
            site.build(RIBS, block(3.4, 3.2, 3.4).at(x, 0.0, z));
            site.decorate(STEEL, turned(12, &[(1.4, 3.2), (1.3, 3.45)]).at(x, 0.0, z));
            site.decorate(AMBER, slab(3.46, 0.12, 3.46).at(x, 2.5, z));
            site.lamp(vec3(x, 2.5, z), AMBER, 8.0);
        }
        site.build(
            STEEL,
            turned(6, &[(1.3, 0.0), (1.0, 1.5), (0.5, 5.0), (0.12, 15.0)]).at(-19.0, 0.0, 19.0),
        );
        for y in [5.0, 8.0, 11.0] {
            site.decorate(PINK, rod(1.3 - y / 14.0, 0.14).at(-19.0, y, 19.0));
        }
        site.halo(vec3(-19.0, 15.0, 19.0));
        site.lamp(vec3(-19.0, 4.0, 19.0), PINK, 12.0);
    });
    site.repeat(4, |site| {
        for x in [-17.4, 0.0, 17.4] {
            site.build(PANELS, block(16.6, 1.2, 1.2).at(x, 0.0, HALF - 1.2));
            site.decorate(CYAN, slab(15.6, 0.12, 1.26).at(x, 0.85, HALF - 1.2));
            for along in [-4.0, 4.0] {
                site.lamp(vec3(x + along, 1.2, HALF - 2.6), CYAN, 6.5);
            }
        }
        for x in [-8.7, 8.7, HALF - 1.0] {
            site.build(STEEL, block(1.3, 2.4, 1.5).tapered(0.6, 0.6).at(x, 0.0, HALF - 1.1));
            site.decorate(PINK, rod(0.25, 0.5).at(x, 2.65, HALF - 1.1));
            site.halo(vec3(x, 2.7, HALF - 1.1));
        }
    });
    skyline(&mut site);
    site
}

/// A platform with a neon line around its top.
fn level(site: &mut Site, [width, height, depth]: [f32; 3], x: f32, z: f32, neon: Paint) {
    site.build(PANELS, block(width, height - 0.3, depth).at(x, 0.0, z));
    site.build(TILES, block(width + 0.2, 0.3, depth + 0.2).at(x, height - 0.3, z));
    site.decorate(neon, slab(width + 0.1, 0.14, depth + 0.1).at(x, height - 0.5, z));
    for along in [-0.3, 0.3] {
        site.lamp(vec3(x - width / 2.0 - 1.0, height, z + along * depth), neon, 9.5);
    }
}

/// A wall with three glowing arrows on each side.
fn sign(site: &mut Site, x: f32, z: f32, neon: Paint) {
    site.build(PANELS, block(7.0, 4.6, 1.2).at(x, 0.0, z));
    site.decorate(STEEL.colored(0x24243C), slab(6.2, 2.8, 1.26).at(x, 2.7, z));
    for (along, up) in [-1.7, 0.0, 1.7].into_iter().flat_map(|along| [(along, 1.0), (along, -1.0)])
    {
        let stroke = slab(0.3, 1.4, 1.32).tilted(0.0, 0.0, 40.0 * up);
        site.decorate(neon, stroke.at(x + along, 2.7 + 0.46 * up, z));
    }
    for side in [-2.0, 2.0] {
        site.lamp(vec3(x, 2.0, z + side), neon, 9.0);
    }
}

fn skyline(site: &mut Site) {
    for (count, near, far, top) in
        [(14, 62.0, 85.0, 12.0), (24, 105.0, 150.0, 38.0), (30, 175.0, 230.0, 62.0)]
    {
        site.scatter(count, near, far, |random| {
            let (width, height) = (random.float(12.0..22.0), top * random.float(-0.2..1.0));
            let windows = WINDOWS.colored([0xFFFFFF, 0xA8D8FF, 0xFFC0E8][random.below(3)]);
            let mut parts = vec![
                (windows, slab(width, 120.0, width).at(0.0, height - 60.0, 0.0)),
                (GLOW.colored(0x14142C), slab(width + 0.6, 1.2, width + 0.6).at(0.0, height, 0.0)),
            ];
            let neon = [CYAN, PINK, AMBER][random.below(3)];
            parts.extend(match random.below(3) {
                0 => [
                    (windows, slab(0.6 * width, 12.0, 0.6 * width).at(0.0, height + 6.0, 0.0)),
                    (neon, slab(0.4, 12.0, 0.4).at(0.0, height + 18.0, 0.0)),
                ],
                1 => [-1.0, -3.0]
                    .map(|y| (neon, slab(width + 0.4, 0.5, width + 0.4).at(0.0, height + y, 0.0))),
                _ => [-0.5, 0.5].map(|side| {
                    (neon, slab(0.6, 34.0, 0.6).at(side * width, height - 17.0, side * width))
                }),
            });
            parts
        });
    }
}
