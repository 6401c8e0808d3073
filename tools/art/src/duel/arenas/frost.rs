//! Frost Station: a steel deck between snowy mountains, with a bridge and containers.

use gamelib::Random;
use gamelib::three_d::{Vec3, vec3};

use super::site::{GLOW, HALF, Site, Sun};
use crate::duel::solids::{Paint, Solid, block, hoop, ramp, slab, turned};

const DECK: Paint = Paint::new("deck", 0xFFFFFF, 8.0);
const PANELS: Paint = Paint::new("panels", 0xFFFFFF, 4.2);
const RIBS: Paint = Paint::new("ribs", 0xFFFFFF, 3.0);
const STEEL: Paint = Paint::new("plain", 0x505A70, 0.0);
const ORANGE: Paint = STEEL.colored(0xFF8A30);
const SNOW: Paint = Paint::new("plain", 0xF4F4F8, 0.0);
const FAR_SNOW: Paint = Paint::new("drift.far", 0xFFFFFF, 18.0);
const TREE: Paint = Paint::new("plain.far", 0xF4F4F8, 0.0);
const ICE: Paint = STEEL.colored(0x9CE0FF);
const SUN: Sun = Sun { direction: vec3(0.66, 0.6, 0.45), light: 0xF0E4D0, ambient: 0x98ACD8 };

pub fn site() -> Site {
    let mut site = Site::new(Paint { material: "deck.flat", ..DECK }, Vec3::ONE, SUN);
    site.decorate(ORANGE, hoop(32, 9.0, 0.45).at(0.0, 0.02, 0.0));
    site.build(DECK, block(30.0, 0.5, 4.6).at(0.0, 6.3, 0.0));
    site.repeat(2, |site| {
        site.decorate(RIBS.colored(0xFF9A40), slab(30.0, 0.55, 0.2).at(0.0, 6.5, 2.35));
        site.decorate(STEEL, slab(7.0, 0.35, 0.35).tilted(0.0, 0.0, -22.0).at(12.0, 5.05, 2.0));
        site.decorate(STEEL, slab(7.0, 0.35, 0.35).tilted(0.0, 0.0, -22.0).at(12.0, 5.05, -2.0));
        site.build(PANELS, block(10.0, 6.2, 11.0).at(20.0, 0.0, 0.0));
        site.build(DECK, block(10.4, 0.6, 11.4).at(20.0, 6.2, 0.0));
        site.decorate(ORANGE, slab(10.46, 0.22, 11.46).at(20.0, 6.45, 0.0));
        site.build(DECK, ramp(5.5, 6.8, 11.0).at(22.0, 0.0, 11.15));
        container(site, 0xE8503C, |it| it.tilted(0.0, 80.0, 0.0).at(8.0, 0.0, 12.5));
        container(site, 0x3C88D8, |it| it.tilted(0.0, 8.0, 0.0).at(-11.0, 0.0, 14.0));
        container(site, 0xF0B838, |it| it.tilted(0.0, -6.0, 0.0).at(-11.0, 3.0, 14.3));
        let tank = [(2.3, 0.0), (2.3, 1.4), (2.3, 4.6), (1.7, 5.5), (0.6, 5.9)];
        site.build(SNOW.colored(0xE4EAF4), turned(14, &tank).at(-20.0, 0.0, 19.5));
        site.decorate(ORANGE, turned(14, &[(2.34, 3.2), (2.34, 3.9)]).at(-20.0, 0.0, 19.5));
        for (lean, turn, height) in [(6.0, 0.0, 4.6), (28.0, 70.0, 3.0), (24.0, 210.0, 2.6)] {
            let crystal = turned(5, &[(0.7, -0.4), (0.9, 0.75 * height), (0.05, height)]);
            site.build(ICE, crystal.tilted(lean, turn, 0.0).at(-5.5, 0.0, 6.0));
        }
        site.decorate(
            SNOW,
            turned(12, &[(2.8, 0.0), (1.6, 0.22), (0.3, 0.3)])
                .rough(0.2, 0.05, &mut Random::new(1))
                .at(-5.5, 0.0, 6.0),
        );
    });
    site.repeat(4, |site| {
        for x in [-17.4, 0.0, 17.4] {
            site.build(PANELS, block(16.6, 1.3, 1.2).at(x, 0.0, HALF - 1.2));
            site.decorate(SNOW, slab(16.4, 0.24, 1.3).tapered(0.99, 0.7).at(x, 1.4, HALF - 1.2));
            let drift = turned(10, &[(1.0, 0.0), (0.6, 0.25), (0.1, 0.4)]).rough(
                0.2,
                0.05,
                &mut site.random,
            );
            site.decorate(SNOW, drift.scaled(7.0, 1.0, 2.2).at(x, 0.0, HALF - 2.0));
        }
        for x in [-8.7, 8.7, HALF - 1.0] {
            site.build(ORANGE, block(1.3, 2.0, 1.6).at(x, 0.0, HALF - 1.1));
            site.build(STEEL, slab(0.25, 6.0, 0.25).at(x, 5.0, HALF - 1.0));
            site.decorate(GLOW.colored(0xE8FAFF), slab(1.2, 0.3, 0.5).at(x, 8.0, HALF - 1.2));
            site.halo(vec3(x, 8.0, HALF - 1.6));
        }
    });
    scenery(&mut site);
    site
}

fn container(site: &mut Site, rgb: u32, place: impl Fn(Solid) -> Solid) {
    site.build(RIBS.colored(rgb), place(block(3.0, 3.0, 7.0)));
    site.decorate(SNOW, place(slab(2.7, 0.14, 6.6).tapered(0.85, 0.95).at(0.0, 3.06, 0.0)));
    for z in [-3.4, 3.4] {
        site.decorate(STEEL, place(slab(3.08, 3.04, 0.14).at(0.0, 1.52, 0.96 * z)));
    }
}

fn scenery(site: &mut Site) {
    site.decorate(FAR_SNOW, hoop(16, 420.0, 396.0).at(0.0, -0.5, 0.0));
    let dome =
        [(7.0, 0.0), (6.0, 9.0), (8.0, 11.0), (8.6, 14.0), (7.6, 17.5), (5.0, 20.4), (1.5, 21.8)];
    site.decorate(FAR_SNOW, turned(8, &dome).at(34.0, -0.5, -58.0));
    site.decorate(
        FAR_SNOW.colored(0xFF8A30),
        turned(8, &[(6.5, 7.0), (6.4, 8.6)]).at(34.0, -0.5, -58.0),
    );
    site.scatter(36, 42.0, 85.0, |random| {
        let size = random.float(0.8..1.5);
        let cone = |radius: f32, y: f32| {
            turned(5, &[(radius, y), (0.0, y + 4.6)]).scaled(size, size, size)
        };
        vec![
            (TREE.colored(0x2C5C64), cone(2.6, -0.4)),
            (TREE.colored(0x74A4AC), cone(1.9, 2.2)),
            (TREE, cone(1.2, 4.2)),
        ]
    });
    for (count, near, far, size) in [(10, 130.0, 160.0, 26.0), (12, 210.0, 250.0, 56.0)] {
        site.scatter(count, near, far, |random| {
            let profile = [(1.7, -0.03), (0.95, 0.38), (0.4, 0.78), (0.0, 1.1)];
            let height = size * random.float(0.7..1.3);
            let mountain = turned(9, &profile).rough(0.28, 0.16, random);
            vec![(
                Paint::new("crags.far", 0xFFFFFF, 70.0),
                mountain.scaled(size, height, 0.8 * size),
            )]
        });
    }
}
