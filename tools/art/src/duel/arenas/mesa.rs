//! Sunset Ruins: an old temple in a desert, with two terraces and many columns.

use gamelib::three_d::{Vec3, vec3};

use super::site::{GLOW, HALF, Site, Sun};
use crate::duel::solids::{Paint, block, hoop, ramp, slab, turned};

const PAVING: Paint = Paint::new("paving", 0xFFFFFF, 7.0);
const STONE: Paint = Paint::new("masonry", 0xFFFFFF, 4.0);
const CARVED: Paint = Paint::new("plain", 0xE8D0AC, 0.0);
const TEAL: Paint = Paint::new("plain", 0x389490, 0.0);
const CLIFF: Paint = Paint::new("rock.far", 0xFFFFFF, 42.0);
const SAND: Paint = Paint::new("drift.far", 0xF0B878, 14.0);
const SUN: Sun = Sun { direction: vec3(-0.66, 0.5, -0.56), light: 0xFFE4B0, ambient: 0xB8A8C4 };

pub fn site() -> Site {
    let mut site = Site::new(Paint { material: "paving.flat", ..PAVING }, Vec3::ONE, SUN);
    site.build(PAVING, turned(8, &[(7.6, 0.0), (5.6, 0.9)]));
    site.decorate(TEAL, hoop(8, 5.3, 0.45).at(0.0, 0.92, 0.0));
    site.decorate(TEAL, hoop(8, 2.2, 0.9).at(0.0, 0.92, 0.0));
    site.repeat(2, |site| {
        site.build(STONE, block(10.0, 3.0, 13.0).at(20.0, 0.0, -3.0));
        site.build(PAVING, block(10.5, 0.4, 13.5).at(20.0, 3.0, -3.0));
        site.decorate(TEAL, slab(10.1, 0.35, 13.1).at(20.0, 2.6, -3.0));
        site.build(PAVING, ramp(6.0, 3.4, 9.0).at(21.0, 0.0, 8.2));
        for z in [-7.5, 1.0] {
            column(site, vec3(17.0, 3.4, z), 5.4);
        }
        site.build(STONE, block(2.4, 1.3, 11.6).at(17.0, 8.8, -3.25));
        site.build(CARVED, block(3.0, 0.35, 12.4).at(17.0, 10.1, -3.25));
        site.decorate(TEAL, slab(2.46, 0.4, 11.66).at(17.0, 9.5, -3.25));
        column(site, vec3(-8.0, 0.0, 8.0), 7.2);
        stump(site, 8.5, 7.0, 3.8);
        stump(site, -16.0, 19.0, 2.2);
        site.build(STONE, block(6.0, 4.2, 1.6).at(9.0, 0.0, 16.0));
        site.build(STONE, block(2.2, 2.4, 1.6).at(13.1, 0.0, 16.0));
        site.build(CARVED, block(6.4, 0.35, 2.0).at(9.0, 4.2, 16.0));
        site.build(STONE, block(4.0, 2.0, 2.6).tilted(0.0, 20.0, 0.0).at(-9.5, 0.0, 16.5));
        site.build(STONE, block(2.4, 1.4, 1.9).tilted(0.0, -15.0, 0.0).at(-9.9, 2.0, 16.5));
    });
    site.repeat(4, |site| {
        for x in [-18.0, 0.0, 18.0] {
            site.build(STONE, block(16.4, 1.3, 1.4).at(x, 0.0, HALF - 1.2));
        }
        for (x, height) in [(-9.0, 2.6), (9.0, 2.6), (HALF - 1.0, 4.4)] {
            site.build(STONE, block(2.0, height, 2.0).tapered(0.8, 0.8).at(x, 0.0, HALF - 1.0));
            site.decorate(TEAL, turned(8, &[(0.4, 0.0), (0.95, 0.45)]).at(x, height, HALF - 1.0));
            for (turn, lean, length, rgb) in [
                (0.0, 0.0, 1.3, 0xFFE890),
                (20.0, 16.0, 0.9, 0xFFA838),
                (200.0, 18.0, 0.8, 0xFF8828),
            ] {
                let tongue = turned(4, &[(0.2, 0.0), (0.3, 0.25 * length), (0.0, length)]);
                site.decorate(
                    GLOW.colored(rgb),
                    tongue.tilted(lean, turn + 5.0 * x, 0.0).at(x, height + 0.35, HALF - 1.0),
                );
            }
            site.halo(vec3(x, height + 0.9, HALF - 1.0));
        }
        site.decorate(CARVED, block(3.0, 17.0, 3.0).tapered(0.55, 0.55).at(-16.0, -0.5, 36.0));
        site.decorate(TEAL, turned(4, &[(1.1, 16.5), (0.02, 18.2)]).at(-16.0, 0.0, 36.0));
    });
    scenery(&mut site);
    site
}

fn column(site: &mut Site, foot: Vec3, height: f32) {
    let Vec3 { x, y, z } = foot;
    site.build(
        CARVED,
        turned(
            12,
            &[
                (1.2, 0.0),
                (1.2, 0.35),
                (0.92, 0.6),
                (0.9, 1.6),
                (0.78, height - 0.9),
                (1.15, height - 0.4),
            ],
        )
        .at(x, y, z),
    );
    site.build(CARVED, block(2.4, 0.4, 2.4).at(x, y + height - 0.4, z));
    site.decorate(TEAL, turned(12, &[(0.94, 0.9), (0.93, 1.1)]).at(x, y, z));
    site.decorate(TEAL, turned(12, &[(0.84, height - 1.7), (0.82, height - 1.2)]).at(x, y, z));
}

fn stump(site: &mut Site, x: f32, z: f32, height: f32) {
    let shaft = turned(12, &[(1.3, 0.0), (1.3, 0.35), (1.02, 0.6), (0.98, 1.4), (0.95, height)]);
    site.build(
        CARVED,
        shaft
            .moved_by(|it| if it.y == height { it + Vec3::Y * 0.45 * it.x } else { it })
            .at(x, 0.0, z),
    );
}

fn scenery(site: &mut Site) {
    site.decorate(SAND, hoop(16, 420.0, 396.0).at(0.0, -0.5, 0.0));
    let near = [(2.0, -0.03), (1.25, 0.3), (1.02, 0.42), (1.0, 0.72), (0.9, 0.76), (0.86, 1.0)];
    let far = [(2.0, -0.03), (1.05, 0.4), (0.88, 1.0)];
    for (count, distance, size, profile) in [(8, 90.0, 11.0, &near[..]), (13, 175.0, 25.0, &far)] {
        site.scatter(count, distance, 1.35 * distance, |random| {
            let (width, height) = (size * random.float(0.5..1.3), size * random.float(0.9..1.9));
            vec![(
                CLIFF,
                turned(10, profile).rough(0.2, 0.05, random).scaled(1.3 * width, height, width),
            )]
        });
    }
}
