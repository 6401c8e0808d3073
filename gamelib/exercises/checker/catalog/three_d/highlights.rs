//! Highlights, and light for each vertex or for each pixel.

use gamelib::three_d::{Vec3, vec3};
use gamelib::{Random, Vec2};

use super::fixtures::*;
use super::light::{EVENING, any_lights, light_on};
use super::sketch::{BALL, ball_normal, painted};
use crate::catalog::fixtures::{RANDOM, any_float};
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::protocol::Call;

const SUN_IN_FRONT: Lights = Lights { to_sun: vec3(0.48, 0.6, 0.64), ..EVENING };
const SHINY: Gloss = Gloss { brightness: 0.8, shininess: 20.0 };
const TO_EYE: &str = "(lights.eye - surface.position).normalized()";

pub const BLINN_PHONG: Exercise = Exercise {
    name: "blinn_phong",
    parameters: "Surface, Gloss, Lights",
    cases: blinn_phong_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[("surface.color * ", "")],
            hint: "The colour of the surface is missing. Multiply the result of `lambert` by `surface.color`.",
        },
        Mistake {
            edits: &[("diffuse + lights.sun", "diffuse + surface.color * lights.sun")],
            hint: "Your highlight has the colour of the surface. Multiply only the diffuse part by `surface.color`.",
        },
        Mistake {
            edits: &[("diffuse + lights.sun", "diffuse + vec3(1.0, 1.0, 1.0)")],
            hint: "Your highlight is always white. Multiply it by `lights.sun`.",
        },
        Mistake {
            edits: &[
                ("gloss.brightness * strength", "strength"),
                ("gloss.brightness == 0.0 || ", ""),
            ],
            hint: "Your highlight ignores `gloss.brightness`.",
        },
        Mistake {
            edits: &[(TO_EYE, "(surface.position - lights.eye).normalized()")],
            hint: "Your `to_eye` points away from the eye. It is the direction of eye − position.",
        },
        Mistake {
            edits: &[(TO_EYE, "lights.eye - surface.position")],
            hint: "Your `to_eye` is too long, so the highlight moves toward the camera. Give it the length 1 before you add `to_sun`.",
        },
        Mistake {
            edits: &[(TO_EYE, "lights.eye.normalized()")],
            hint: "`lights.eye` is a position, and not a direction. Subtract `surface.position` from it first.",
        },
        Mistake {
            edits: &[("(to_eye + lights.to_sun).normalized()", "to_eye + lights.to_sun")],
            hint: "Your `halfway` is longer than 1, so its power becomes huge. Normalize it.",
        },
        Mistake {
            edits: &[("(to_eye + lights.to_sun).normalized()", "(to_eye + lights.to_sun) / 2.0")],
            hint: "The average of two directions is shorter than 1. Normalize `halfway`.",
        },
        Mistake {
            edits: &[(".powf(gloss.shininess)", " * gloss.shininess")],
            hint: "Your code multiplies by the shininess. It is an exponent, so use `powf`.",
        },
        Mistake {
            edits: &[(".powf(gloss.shininess)", "")],
            hint: "Your highlight is far too large. Raise the dot product to the power `gloss.shininess`.",
        },
        Mistake {
            edits: &[(" || surface.normal.dot(lights.to_sun) <= 0.0", "")],
            hint: "Your code puts a highlight on the dark side. If normal · to_sun is 0 or negative, return only the diffuse part.",
        },
        Mistake {
            edits: &[(
                "        return diffuse;",
                "return diffuse * f32::from(surface.normal.dot(lights.to_sun) > 0.0);",
            )],
            hint: "The dark side is completely black. It has no highlight, but it keeps its diffuse part.",
        },
    ],
    ..Exercise::EXACT
};

fn light_from(surface: Surface, gloss: Gloss, lights: Lights) -> Vec3 {
    let halfway = (lights.eye - surface.position).normalize().midpoint(lights.to_sun);
    let cosine = surface.normal.dot(halfway) / halfway.length();
    let has_highlight = surface.normal.dot(lights.to_sun) > 0.0 && cosine > 0.0;
    let highlight =
        if has_highlight { gloss.brightness * cosine.powf(gloss.shininess) } else { 0.0 };
    surface.color * light_on(surface.normal, lights) + lights.sun * highlight
}

/// The highlight starts suddenly where the sun rises, so a rounding error could change the result.
fn away_from_sunrise(normal: Vec3, to_sun: Vec3) -> Vec3 {
    if normal.dot(to_sun).abs() < 1e-4 { (normal + to_sun * 0.01).normalize() } else { normal }
}

fn any_gloss(random: &mut Random) -> Gloss {
    Gloss { brightness: any_float(random, 0.3..1.2), shininess: any_float(random, 12.0..40.0) }
}

fn blinn_phong_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, gloss: Gloss, lights: Lights| {
        let entry = |at| {
            let normal = away_from_sunrise(ball_normal(at)?, lights.to_sun);
            let surface =
                Surface { position: normal, normal, uv: Vec2::ZERO, color: vec3(0.1, 0.3, 0.8) };
            Some((
                Call::new(&[&surface, &gloss, &lights]),
                light_from(surface, gloss, lights).to_array().into(),
            ))
        };
        painted(label, "the light", BALL, entry, |_, light| color_of(light))
    };
    vec![
        case("a shiny ball", SHINY, SUN_IN_FRONT),
        case("a ball without a highlight", Gloss { brightness: 0.0, ..SHINY }, SUN_IN_FRONT),
        case(
            "the sun behind the ball",
            Gloss { shininess: 2.5, ..SHINY },
            Lights { to_sun: vec3(0.64, 0.48, -0.6), ..EVENING },
        ),
        case(RANDOM, any_gloss(random), any_lights(random)),
    ]
}

const WEIGHTS_IGNORED: &str =
    "Each triangle has only one colour. Multiply each corner by its weight.";

pub const LIGHT_VERTICES: Exercise = Exercise {
    name: "light_vertices",
    parameters: "[Surface; 3], [f32; 3], Gloss, Lights",
    cases: |random| {
        dome_cases(random, |corners, weights, gloss, lights| {
            (0..3).map(|it| light_from(corners[it], gloss, lights) * weights[it]).sum()
        })
    },
    kind: AnswerKind::ReturnedColors,
    tolerance: 1,
    mistakes: &[
        Mistake {
            edits: &[("a * weights[0] + b * weights[1] + c * weights[2]", "(a + b + c) / 3.0")],
            hint: WEIGHTS_IGNORED,
        },
        Mistake {
            edits: &[(
                "a * weights[0] + b * weights[1] + c * weights[2]",
                "(a * weights[0] + b * weights[1] + c * weights[2]) / 3.0",
            )],
            hint: "Your colours are too dark. The weights already add up to 1, so do not divide by 3.",
        },
        Mistake {
            edits: &[(
                "    light_to_color(a *",
                "let root = |it: Vec3| vec3(it.x.min(1.0).sqrt(), it.y.min(1.0).sqrt(), it.z.min(1.0).sqrt()); let mixed = root(a) * weights[0] + root(b) * weights[1] + root(c) * weights[2]; return light_to_color(mixed * mixed); light_to_color(a *",
            )],
            hint: "Your code mixes three colours. Mix the three amounts of light, and convert only the sum to a colour.",
        },
        Mistake {
            edits: &[(
                "    let [a, b, c]",
                "let mut it = corners[0] * weights[0] + corners[1] * weights[1] + corners[2] * weights[2]; it.normal = it.normal.normalized(); let corners = [it; 3]; let [a, b, c]",
            )],
            hint: "Your code interpolates the surface, which is the next exercise. Here, calculate the light at each corner, and interpolate the results.",
        },
    ],
    ..Exercise::EXACT
};

const INTERPOLATED: &str =
    "corners[0] * weights[0] + corners[1] * weights[1] + corners[2] * weights[2]";

pub const LIGHT_PIXEL: Exercise = Exercise {
    name: "light_pixel",
    cases: |random| {
        dome_cases(random, |corners, weights, gloss, lights| {
            let surface = Surface::mixed(corners, weights);
            light_from(Surface { normal: surface.normal.normalize(), ..surface }, gloss, lights)
        })
    },
    mistakes: &[
        Mistake {
            edits: &[("surface.normal = surface.normal.normalized();", "")],
            hint: "An interpolated normal is shorter than 1, so the highlight almost disappears. Normalize it, and store the result in the surface.",
        },
        Mistake {
            edits: &[(INTERPOLATED, "(corners[0] + corners[1] + corners[2]) / 3.0")],
            hint: WEIGHTS_IGNORED,
        },
        Mistake {
            edits: &[(
                "surface.normal = surface.normal.normalized();",
                "surface = Surface { normal: surface.normal.normalized(), ..corners[0] };",
            )],
            hint: "Your code interpolates only the normal. Also interpolate the position and the colour.",
        },
        Mistake {
            edits: &[(
                "    light_to_color(blinn_phong(surface, gloss, lights))",
                "let [a, b, c] = corners.map(|it| blinn_phong(it, gloss, lights)); light_to_color(a * weights[0] + b * weights[1] + c * weights[2])",
            )],
            hint: "Your code interpolates the light of the corners, as in the previous exercise. Interpolate the surface first.",
        },
    ],
    ..LIGHT_VERTICES
};

/// Each case is a picture of eight triangles, whose normals make them look like a dome.
fn dome_cases(
    random: &mut Random,
    light: fn([Surface; 3], [f32; 3], Gloss, Lights) -> Vec3,
) -> Vec<Case> {
    let case = |label, colors: [Vec3; 3], gloss: Gloss, lights: Lights| {
        let vertex = |(column, row): (i32, i32)| {
            let position = vec3((column - 1) as f32, (1 - row) as f32, 0.0);
            let normal = (position + Vec3::Z * 1.2).normalize();
            Surface {
                position,
                normal,
                uv: Vec2::ZERO,
                color: colors[((column + row) % 3) as usize],
            }
        };
        Case::table(label, (40, 40), |x, y| {
            let (column, row, right, down) =
                (x / 20, y / 20, (x % 20) as f32 / 20.0, (y % 20) as f32 / 20.0);
            let (third, weights) = match right >= down {
                true => ((column + 1, row), [1.0 - right, down, right - down]),
                false => ((column, row + 1), [1.0 - down, right, down - right]),
            };
            let corners = [(column, row), (column + 1, row + 1), third].map(vertex);
            (
                Call::new(&[&corners, &weights, &gloss, &lights]),
                color_of(light(corners, weights, gloss, lights)).0,
            )
        })
    };
    let colors = [(); 3].map(|()| any_vector(random, 0.0..1.0));
    vec![
        case(
            "a shiny dome of eight triangles",
            [vec3(0.1, 0.3, 0.8); 3],
            Gloss { shininess: 40.0, ..SHINY },
            SUN_IN_FRONT,
        ),
        case("corners with different colours", colors, any_gloss(random), any_lights(random)),
    ]
}
