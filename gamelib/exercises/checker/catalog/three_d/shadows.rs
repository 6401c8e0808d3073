//! Drawing a shadow map, and reading it.

use gamelib::three_d::glam::camera::rh::view::look_at_mat4;
use gamelib::three_d::{Mat4, Mesh, Vec3, Vec4, vec3};
use gamelib::{Color, Image, Point, Random};

use super::fixtures::*;
use super::light::{EVENING, light_on};
use super::ray_tracer::{expect_hits, nearest_hit};
use super::sketch::painted;
use crate::catalog::fixtures::{RANDOM, X_AND_Y_SWAPPED};
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::protocol::Call;

const TO_SUN: Vec3 = vec3(0.48, 0.6, -0.64);
const W_IS_0: &str =
    "Your code converts a position as if it were a direction. A position has w = 1.";

/// The sun's camera for a map of `size` pixels that covers `width` units of the world.
fn to_map(width: f32, size: i32) -> Mat4 {
    let (middle, scale) = (size as f32 / 2.0, size as f32 / width);
    Mat4::from_translation(vec3(middle, middle, 0.5))
        * Mat4::from_scale(vec3(scale, -scale, 0.08))
        * look_at_mat4(Vec3::ZERO, -TO_SUN, Vec3::Y)
}

fn triangles_of(mesh: Mesh, center: Vec3) -> Vec<[Vec3; 3]> {
    mesh.triangles()
        .iter()
        .map(|it| it.map(|index| mesh.vertices()[index as usize].position + center))
        .collect()
}

fn in_map(triangles: &[[Vec3; 3]], to_map: Mat4) -> Vec<[Vec4; 3]> {
    triangles.iter().map(|it| it.map(|corner| to_map * corner.extend(1.0))).collect()
}

const KEEP_NEAREST: &str = "nearest.max(fragment.depth)";

pub const DRAW_SHADOW_MAP: Exercise = Exercise {
    name: "draw_shadow_map",
    parameters: "&Vec<[Vec3; 3]>, Mat4, i32",
    cases: draw_shadow_map_cases,
    legend: "Red, green and blue are the depth, multiplied by 255.",
    tolerance: 1,
    mistakes: &[
        Mistake {
            edits: &[(KEEP_NEAREST, "fragment.depth")],
            hint: "Each pixel has the depth of the last triangle. Keep the largest depth.",
        },
        Mistake {
            edits: &[(KEEP_NEAREST, "nearest.min(fragment.depth)")],
            hint: "No fragment is ever stored. A larger depth is nearer to the sun, so keep the largest depth.",
        },
        Mistake {
            edits: &[(KEEP_NEAREST, "nearest.min(fragment.depth)"), ("0.0_f32", "f32::INFINITY")],
            hint: "Your code keeps the smallest depth. A larger depth is nearer to the sun, so start at 0, and keep the largest depth.",
        },
        Mistake {
            edits: &[("0.0_f32", "f32::INFINITY")],
            hint: "Your map starts at a large depth, so no fragment is nearer. Start at 0.",
        },
        Mistake { edits: &[("with_w(1.0)", "with_w(0.0)")], hint: W_IS_0 },
        Mistake {
            edits: &[("fragment.y * size + fragment.x", "fragment.x * size + fragment.y")],
            hint: X_AND_Y_SWAPPED,
        },
        Mistake {
            edits: &[(
                "for fragment in",
                "let [a, b, c] = corners.map(|it| vec2(it.x, it.y)); if (b - a).cross(c - a) >= 0.0 { continue } for fragment in",
            )],
            hint: "Your code skips a triangle if the sun sees its back. Such a triangle casts a shadow too.",
        },
    ],
    ..Exercise::EXACT
};

fn draw_shadow_map_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, triangles: Vec<[Vec3; 3]>, size: i32| {
        let (to_map, black) =
            (to_map(7.0, size), Image::from_fn(size as usize, size as usize, |_, _| Color::BLACK));
        let case = Case::new(label, black, [Call::new(&[&triangles, &to_map, &size])]);
        expect_hits(case, &in_map(&triangles, to_map), Some, |hit, _| {
            color_of_shares(Vec3::splat(hit.depth as f32))
        })
    };
    let scene = [
        triangles_of(Mesh::cuboid(Vec3::splat(1.5)), vec3(0.4, 1.6, 0.0)),
        triangles_of(Mesh::plane(4.6, 4.6), Vec3::ZERO),
    ];
    let mut cases = vec![
        case("a box above a floor", scene.concat(), 48),
        case(
            "a triangle whose back faces the sun",
            vec![[vec3(-2.0, 0.0, 2.0), vec3(0.3, 0.0, -2.0), vec3(2.0, 0.0, 2.0)]],
            32,
        ),
    ];
    for size in [24, 40, 57] {
        cases.push(case(
            RANDOM,
            (0..5).map(|_| [(); 3].map(|()| any_vector(random, -3.4..3.4))).collect(),
            size,
        ));
    }
    cases
}

const LIFT: &str = "normal * (1.5 * map.pixel_size)";
const IS_OUTSIDE: &str = "!(0..map.size).contains(&column) || !(0..map.size).contains(&row)";

pub const IS_SUNLIT: Exercise = Exercise {
    name: "is_sunlit",
    parameters: "shared ShadowMap, Vec3, Vec3",
    cases: is_sunlit_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[(LIFT, "normal * 0.0")],
            hint: "These stripes are shadow acne. Lift the position along the normal before you convert it.",
        },
        Mistake {
            edits: &[(LIFT, "normal * 1.5")],
            hint: "Your code lifts the position by 1.5 units, which is far too much. Multiply by `map.pixel_size`.",
        },
        Mistake {
            edits: &[(LIFT, "normal * map.pixel_size")],
            hint: "Your code lifts the position by one pixel of the map. Lift it by 1.5 pixels.",
        },
        Mistake {
            edits: &[("position + normal", "position - normal")],
            hint: "Your code pushes the position into the surface. Add the normal.",
        },
        Mistake { edits: &[("with_w(1.0)", "with_w(0.0)")], hint: W_IS_0 },
        Mistake {
            edits: &[("in_map.z >=", "in_map.z <=")],
            hint: "Light and shadow are swapped. A larger depth is nearer to the sun, so a point is lit if its z is at least the depth in the map.",
        },
        Mistake {
            edits: &[("row * map.size + column", "column * map.size + row")],
            hint: X_AND_Y_SWAPPED,
        },
        Mistake {
            edits: &[(".floor()", ".round()")],
            hint: "Your code rounds to the nearest integer. Pixel 3 covers the positions from 3 to 4, so round down.",
        },
        Mistake {
            edits: &[(".floor()", "")],
            hint: "`as i32` turns −0.5 into 0, which is inside the map. Use `floor()` first.",
        },
        Mistake {
            edits: &[(".floor() as i32", " as usize as i32")],
            hint: "`as usize` turns every negative number into 0, which is inside the map. Use `floor()`, and convert to i32.",
        },
        Mistake {
            edits: &[("return true", "return false")],
            hint: "A point outside the map is in the shadow in your code. Return true for it.",
        },
        Mistake {
            edits: &[(IS_OUTSIDE, "column >= map.size || row >= map.size")],
            hint: "Your code does not notice a negative column or row. Such a pixel is outside the map too.",
        },
        Mistake {
            edits: &[("(0..map.size)", "(0..=map.size)")],
            hint: "The column `size` and the row `size` are already outside the map.",
        },
    ],
    ..Exercise::EXACT
};

fn is_sunlit_cases(_: &mut Random) -> Vec<Case> {
    const BALL: Vec3 = vec3(0.9, 1.2, -0.8);
    // We look straight down. The ball has the radius 1.
    let surface = |at: Point| {
        let floor = vec3(at.x as f32 - 40.0, 0.0, at.y as f32 - 30.0) / 12.5;
        let normal = (floor - BALL).with_y(0.0);
        let normal = normal.with_y((1.0 - normal.length_squared()).sqrt());
        if normal.is_nan() { (floor, Vec3::Y) } else { (BALL + normal, normal) }
    };
    let case = |label, width: f32, size: i32| {
        let (to_map, pixel_size) = (to_map(width, size), width / size as f32);
        let scene = [
            triangles_of(Mesh::ball(1.0, 16), BALL),
            triangles_of(Mesh::plane(30.0, 30.0), Vec3::ZERO),
        ];
        let scene = in_map(&scene.concat(), to_map);
        let depth = |index: i32| {
            nearest_hit(&scene, [index % size, index / size]).map_or(0.0, |it| it.depth as f32)
        };
        let depths = Vec::from_iter((0..size * size).map(depth));
        // Returns `None` if a rounding error could change the answer.
        let is_lit = |lifted: Vec3| {
            let at = to_map.transform_point3(lifted);
            let is_inside = at.x.min(at.y) > 0.0 && at.x.max(at.y) < size as f32;
            let above = if is_inside {
                at.z - depths[at.y as usize * size as usize + at.x as usize]
            } else {
                1.0
            };
            ((at - at.round()).truncate().abs().min_element() > 1e-3 && above.abs() > 1e-5)
                .then_some(above > 0.0)
        };
        let entry = |at| {
            let (position, normal) = surface(at);
            let mut nearby = (0..100).map(|step| position + vec3(0.001, 0.0, 0.002) * step as f32);
            nearby.find_map(|it| {
                Some((
                    Call::new(&[&it, &normal]),
                    vec![f32::from(is_lit(it + normal * pixel_size * 1.5)?)],
                ))
            })
        };
        let case = painted(
            label,
            "Does the sunlight reach this point?",
            (80, 60),
            entry,
            move |at, is_lit| {
                let (position, normal) = surface(at);
                let color = if position.y > 0.0 { vec3(0.2, 0.5, 1.0) } else { Vec3::splat(0.8) };
                color_of(
                    color
                        * light_on(
                            normal,
                            Lights { sun: EVENING.sun * is_lit.x, to_sun: TO_SUN, ..EVENING },
                        ),
                )
            },
        );
        let depths = Call::new(&[&depths]).shown_as("[…]");
        let shared = Call::of_fields(&[
            ("depths", &depths),
            ("size", &size),
            ("to_map", &to_map),
            ("pixel_size", &pixel_size),
        ]);
        Case { shared, ..case }
    };
    vec![
        case("a ball above a floor, seen from above", 9.0, 45),
        case("points outside the map", 1.6, 10),
    ]
}
