//! Three robots with the same skeleton. They face +Z, so +X is their left side.
//!
//! The game gives each fighter its own colours for the materials `armor`, `trim` and `glow`.

use gamelib::Color;
use gamelib::three_d::{Mat4, Vec3, Vertex, vec3};

use super::baking;
use super::motions::{self, Skeleton};
use super::solids::{Face, Paint, Solid, plate, rod, slab, turned};
use crate::models::glb::{Glb, Joint, Material};

const ARMOR: Paint = Paint::new("armor", 0xFFFFFF, 0.0);
const TRIM: Paint = Paint::new("trim", 0xFFFFFF, 0.0);
const FRAME: Paint = Paint::new("frame", 0x565C70, 0.0);
const STEEL: Paint = FRAME.colored(0xB4BCCC);
const DARK: Paint = FRAME.colored(0x2A2D3A);
const GLOW: Paint = Paint::new("glow", 0xFFFFFF, 0.0);

#[derive(Clone, Copy, PartialEq)]
enum Body {
    Scout,
    Knight,
    Brute,
}

type Parts = Vec<(Paint, Solid)>;

pub fn models() -> Vec<(String, Glb)> {
    let bodies = [("scout", Body::Scout), ("knight", Body::Knight), ("brute", Body::Brute)];
    bodies.map(|(name, body)| (name.into(), model(name, body))).into()
}

fn model(name: &str, body: Body) -> Glb {
    let (mut glb, root) = Glb::new(name);
    let bones = Skeleton::new(&mut glb, root);
    // A group with two joints is shown twice. Its second copy is mirrored.
    let groups: [(&[Joint], Parts); 11] = [
        (&[bones.hips], pelvis()),
        (&[bones.chest], torso(body)),
        (&[bones.chest; 2], torso_side(body)),
        (&[bones.head], head(body)),
        (&[bones.chest; 2], pauldron(body)),
        (&bones.shoulders, upper_arm()),
        (&bones.elbows[..1], shield_arm(body)),
        (&bones.elbows[1..], gun_arm()),
        (&bones.thighs, thigh(body)),
        (&bones.knees, shin(body)),
        (&bones.ankles, foot(body)),
    ];
    let mirrors = [Mat4::IDENTITY, Mat4::from_scale(vec3(-1.0, 1.0, 1.0))];
    let faces_of =
        |parts: &Parts| Vec::from_iter(parts.iter().flat_map(|(paint, it)| it.faces(*paint)));
    let mut whole: Vec<Face> = Vec::new();
    for (joints, parts) in &groups {
        for mirror in &mirrors[..joints.len()] {
            let moved = |(_, solid): &(Paint, Solid)| {
                solid.clone().moved_by(|it| mirror.transform_point3(it))
            };
            whole.extend(parts.iter().flat_map(|part| moved(part).faces(FRAME)));
        }
    }
    let blockers = baking::collision_mesh(&whole);
    let light = |material: &str, vertex: &Vertex| match material {
        "glow" => Vec3::ONE,
        _ => Vec3::splat(
            (0.5 + 0.6 * baking::openness(vertex, &blockers, 0.3))
                * (0.92 + 0.14 * vertex.normal.y),
        ),
    };
    let meshes =
        groups.each_ref().map(|(_, parts)| baking::meshes(&faces_of(parts), 1.0 / 256.0, light));
    // Meshes with the same material follow each other, which is faster to draw.
    for (name, roughness) in [("armor", 0.42), ("trim", 0.5), ("frame", 0.5), ("glow", 1.0)] {
        let material = glb.material(Material { roughness, ..Material::new(name, Color::WHITE) });
        for ((joints, _), meshes) in groups.iter().zip(&meshes) {
            for (mesh, (&joint, mirror)) in
                meshes.get(name).into_iter().cycle().zip(joints.iter().zip(mirrors))
            {
                glb.attach(mesh, material, joint, mirror);
            }
        }
    }
    motions::add_all(&mut glb, &bones);
    glb
}

fn bulk(body: Body) -> f32 {
    match body {
        Body::Scout => 0.8,
        Body::Knight => 1.0,
        Body::Brute => 1.25,
    }
}

fn pelvis() -> Parts {
    vec![
        (FRAME, rod(0.17, 0.8).tilted(0.0, 0.0, 90.0).at(0.0, 1.6, 0.0)),
        (FRAME, slab(0.62, 0.24, 0.46).at(0.0, 1.76, 0.0)),
        (ARMOR, plate(0.22, 0.44, 0.5).tapered(1.7, 1.25).at(0.0, 1.62, 0.03)),
        (
            TRIM,
            plate(0.72, 0.36, 0.1).tapered(0.75, 1.0).tilted(22.0, 0.0, 0.0).at(0.0, 1.66, -0.34),
        ),
    ]
}

fn torso(body: Body) -> Parts {
    let (depth, is_brute) = (0.6 + 0.4 * bulk(body), body == Body::Brute);
    let mut parts = vec![
        (DARK, turned(8, &[(0.27, 1.85), (0.24, 1.98), (0.34, 2.15)])),
        (
            ARMOR,
            plate(0.74, 0.72, 0.56 * depth)
                .tapered(1.25 + 0.35 * bulk(body), 1.5)
                .at(0.0, 2.44, 0.02),
        ),
        (
            TRIM,
            plate(0.26, 0.56, 0.3).tapered(1.9, 1.3).tilted(10.0, 0.0, 0.0).at(
                0.0,
                2.4,
                0.33 * depth,
            ),
        ),
        (GLOW, rod(0.1, 0.08).tilted(100.0, 0.0, 0.0).at(0.0, 2.45, 0.33 * depth + 0.17)),
        (FRAME, rod(0.13, 1.6).tilted(0.0, 0.0, 90.0).at(0.0, 2.6, 0.0)),
        (FRAME, plate(0.62, 0.62, 0.36).tapered(1.15, 1.0).at(0.0, 2.5, -0.52)),
        (TRIM, plate(0.26, 0.7, 0.16).tapered(1.3, 1.0).at(0.0, 2.5, -0.72)),
        (GLOW, slab(0.07, 0.4, 0.04).at(0.0, 2.52, -0.8)),
    ];
    for side in if is_brute { &[1.0, -1.0][..] } else { &[1.0] } {
        let place = |part: Solid| part.tilted(-16.0, 0.0, 0.0).at(0.56 * side, 3.15, -0.36);
        parts.push((FRAME, slab(0.14, 0.4, 0.2).at(0.45 * side, 2.88, -0.44)));
        parts.push((TRIM, place(plate(0.42, 0.38, 0.66))));
        parts.push((ARMOR, place(slab(0.44, 0.4, 0.12).at(0.0, 0.0, -0.1))));
        parts.push((DARK, place(slab(0.24, 0.2, 0.7))));
        for (x, y) in [(-0.08, -0.07), (0.08, -0.07), (-0.08, 0.07), (0.08, 0.07)] {
            let missile = turned(5, &[(0.06, 0.2), (0.06, 0.35), (0.01, 0.44)]);
            parts.push((
                FRAME.colored(0xE0503C),
                place(missile.tilted(90.0, 0.0, 0.0).at(x, y, 0.0)),
            ));
        }
    }
    parts
}

fn torso_side(body: Body) -> Parts {
    let jet = |part: Solid| part.tilted(35.0, 0.0, 8.0).at(0.33, 2.28, -0.66);
    let mut parts = vec![
        (STEEL, jet(turned(10, &[(0.19, -0.26), (0.17, -0.08), (0.1, 0.04), (0.13, 0.2)]))),
        (GLOW, jet(rod(0.13, 0.02).at(0.0, -0.265, 0.0))),
        (
            DARK,
            slab(0.2, 0.16, 0.1).tilted(10.0, 0.0, 0.0).at(0.36, 2.56, 0.24 + 0.16 * bulk(body)),
        ),
    ];
    let wing = |part: Solid, spread: f32| part.tilted(-24.0, 0.0, -spread).at(0.3, 2.6, -0.66);
    let blade =
        |length: f32| plate(0.26, length, 0.08).tapered(0.3, 1.0).at(0.0, length / 2.0, 0.0);
    let edge = |length: f32| slab(0.05, 0.7 * length, 0.1).at(0.0, length / 2.0, 0.0);
    let blades: &[_] = match body {
        Body::Scout => &[(1.6, 58.0), (1.15, 92.0)],
        Body::Knight => &[(1.05, 112.0)],
        Body::Brute => &[],
    };
    for &(length, spread) in blades {
        parts.extend([(ARMOR, wing(blade(length), spread)), (GLOW, wing(edge(length), spread))]);
    }
    parts
}

fn head(body: Body) -> Parts {
    let mut parts = vec![(DARK, rod(0.12, 0.2).at(0.0, 2.85, 0.04))];
    let horn = |length: f32| slab(0.09, length, 0.06).tapered(0.2, 0.5).at(0.0, length / 2.0, 0.0);
    parts.extend(match body {
        Body::Knight => vec![
            (TRIM, plate(0.42, 0.38, 0.46).tapered(0.85, 0.85).at(0.0, 3.07, 0.05)),
            (DARK, slab(0.34, 0.13, 0.1).at(0.0, 3.06, 0.23)),
            (GLOW, slab(0.28, 0.06, 0.1).at(0.0, 3.07, 0.24)),
            (ARMOR, plate(0.12, 0.2, 0.5).at(0.0, 3.25, 0.04)),
            (STEEL, horn(0.46).tilted(0.0, 0.0, -48.0).at(0.04, 3.16, 0.28)),
            (STEEL, horn(0.46).tilted(0.0, 0.0, 48.0).at(-0.04, 3.16, 0.28)),
            (FRAME, rod(0.1, 0.48).tilted(0.0, 0.0, 90.0).at(0.0, 3.04, 0.02)),
        ],
        Body::Scout => vec![
            (
                ARMOR,
                plate(0.4, 0.62, 0.34).tapered(0.6, 0.6).tilted(96.0, 0.0, 0.0).at(0.0, 3.06, 0.1),
            ),
            (GLOW, rod(0.085, 0.08).tilted(96.0, 0.0, 0.0).at(0.0, 3.025, 0.41)),
            (TRIM, horn(0.7).tilted(-42.0, 0.0, -14.0).at(0.15, 3.12, 0.0)),
            (TRIM, horn(0.7).tilted(-42.0, 0.0, 14.0).at(-0.15, 3.12, 0.0)),
        ],
        Body::Brute => vec![
            (
                TRIM,
                turned(10, &[(0.3, 2.8), (0.3, 3.0), (0.22, 3.13), (0.08, 3.19)])
                    .at(0.0, 0.0, 0.14),
            ),
            (DARK, slab(0.42, 0.14, 0.2).at(0.0, 2.97, 0.35)),
            (GLOW, slab(0.34, 0.06, 0.2).at(0.0, 2.97, 0.36)),
        ],
    });
    parts
}

fn pauldron(body: Body) -> Parts {
    let size = bulk(body);
    let place = |part: Solid| {
        part.scaled(size, size, size).tilted(0.0, 0.0, -16.0).at(0.78 + 0.17 * size, 2.72, 0.0)
    };
    vec![
        (ARMOR, place(plate(0.62, 0.4, 0.74).tapered(0.8, 0.75))),
        (TRIM, place(slab(0.13, 0.41, 0.76).tapered(1.0, 0.75).at(0.08, 0.01, 0.0))),
        (GLOW, place(slab(0.04, 0.06, 0.36).at(0.295, -0.06, 0.0))),
    ]
}

fn upper_arm() -> Parts {
    vec![
        (FRAME, slab(0.22, 0.5, 0.26).at(0.95, 2.34, 0.0)),
        (STEEL, rod(0.14, 0.32).tilted(0.0, 0.0, 90.0).at(0.95, 2.05, 0.0)),
    ]
}

fn shield_arm(body: Body) -> Parts {
    let size = bulk(body);
    let shield = |part: Solid| part.scaled(1.0, size, size).at(1.17, 1.72, 0.0);
    vec![
        (TRIM, plate(0.36, 0.56, 0.38).tapered(0.85, 0.85).at(0.95, 1.7, 0.0)),
        (FRAME, plate(0.26, 0.26, 0.3).at(0.95, 1.32, 0.02)),
        (ARMOR, shield(plate(0.12, 1.05, 0.34).tapered(1.0, 1.8))),
        (GLOW, shield(slab(0.14, 0.5, 0.05).at(0.0, 0.1, 0.0))),
    ]
}

/// The forearm hangs down in the rest pose, so the barrel points down too.
fn gun_arm() -> Parts {
    let parts = [
        (ARMOR, plate(0.38, 0.72, 0.42).at(0.0, 1.66, 0.0)),
        (FRAME, plate(0.26, 0.6, 0.3).at(0.0, 1.1, 0.0)),
        (STEEL, rod(0.075, 0.4).at(0.0, 0.7, 0.02)),
        (DARK, turned(6, &[(0.11, 0.45), (0.13, 0.52), (0.11, 0.64)]).at(0.0, 0.0, 0.02)),
        (TRIM, rod(0.17, 0.2).tilted(0.0, 0.0, 90.0).at(0.0, 1.5, -0.28)),
        (GLOW, slab(0.28, 0.34, 0.05).at(0.0, 1.08, 0.0)),
        (GLOW, slab(0.05, 0.4, 0.05).at(0.0, 1.66, 0.2)),
    ];
    parts.map(|(paint, part)| (paint, part.at(-0.95, 0.0, 0.0))).into()
}

fn thigh(body: Body) -> Parts {
    let size = bulk(body);
    vec![
        (TRIM, plate(0.3 * size, 0.56, 0.34 * size).tapered(1.2, 1.25).at(0.4, 1.33, 0.0)),
        (
            ARMOR,
            plate(0.1, 0.42, 0.44 * size).tilted(0.0, 0.0, 18.0).at(0.46 + 0.17 * size, 1.6, 0.0),
        ),
    ]
}

fn shin(body: Body) -> Parts {
    let size = bulk(body);
    vec![
        (STEEL, rod(0.15, 0.36 * size).tilted(0.0, 0.0, 90.0).at(0.42, 0.95, 0.0)),
        (ARMOR, plate(0.48 * size, 0.62, 0.56 * size).tapered(0.72, 0.7).at(0.43, 0.58, 0.0)),
        (
            TRIM,
            plate(0.26 * size, 0.44, 0.16).tapered(0.7, 1.0).tilted(14.0, 0.0, 0.0).at(
                0.43,
                0.96,
                0.22 * size,
            ),
        ),
        (DARK, slab(0.22 * size, 0.3, 0.14).at(0.43, 0.56, -0.24 * size)),
        (GLOW, slab(0.13 * size, 0.06, 0.16).at(0.43, 0.5, -0.24 * size)),
    ]
}

fn foot(body: Body) -> Parts {
    let width = 0.44 * bulk(body);
    vec![
        (DARK, slab(width, 0.08, 0.9).at(0.43, 0.04, 0.1)),
        (TRIM, plate(width, 0.24, 0.88).tapered(0.8, 0.62).at(0.43, 0.18, 0.1)),
    ]
}
