//! Colours as amounts of light, and Lambert's law.

use gamelib::three_d::{Vec3, vec3};
use gamelib::{Color, Point, Random};

use super::fixtures::*;
use super::sketch::{BALL, ball_normal, painted};
use crate::catalog::fixtures::{NO_ALPHA, RANDOM};
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::protocol::Call;

const RED_AND_BLUE: &str = "Red and blue are swapped. Red is the `x` of the light, and it is in bits 16 to 23 of the colour.";

pub const COLOR_TO_LIGHT: Exercise = Exercise {
    name: "color_to_light",
    parameters: "u32",
    cases: color_to_light_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[("parts * parts", "parts")],
            hint: "Your code only divides by 255. Also square each result.",
        },
        Mistake {
            edits: &[("parts * parts", "parts * 2.0")],
            hint: "Your code multiplies by 2. To square a number, multiply it by itself.",
        },
        Mistake {
            edits: &[("parts * parts", "parts * parts * 255.0")],
            hint: "Your light is 255 times too large. Divide by 255 before you square.",
        },
        Mistake {
            edits: &[("/ 255.0", "/ 255.0).sqrt().sqrt()"), ("u32| (color", "u32| ((color")],
            hint: "Your code takes the square root. This direction needs the square.",
        },
        Mistake {
            edits: &[("/ 255.0", "/ 256.0")],
            hint: "Your code divides by 256. White must give exactly 1, so divide by 255.",
        },
        Mistake {
            edits: &[(
                "(color >> shift & 0xFF) as f32 / 255.0",
                "((color >> shift & 0xFF) / 255) as f32",
            )],
            hint: "Your code divides integers, so every channel becomes 0 or 1. Convert to f32 before you divide.",
        },
        Mistake {
            edits: &[(" & 0xFF", "")],
            hint: "Each channel also contains the higher bytes. After the shift, keep only the lowest byte with `& 0xFF`.",
        },
        Mistake {
            edits: &[(
                "channel(16), channel(8), channel(0)",
                "channel(0), channel(8), channel(16)",
            )],
            hint: RED_AND_BLUE,
        },
        Mistake {
            edits: &[(
                "channel(16), channel(8), channel(0)",
                "channel(24), channel(16), channel(8)",
            )],
            hint: "Your code reads alpha, red and green. The colour is 0xAARRGGBB, so the shifts are 16, 8 and 0.",
        },
    ],
    ..Exercise::EXACT
};

fn color_to_light_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, color_at: &mut dyn FnMut(Point) -> Color| {
        let entry = |at| {
            Some(color_at(at))
                .map(|color| (Call::new(&[&color]), light_of(color).to_array().into()))
        };
        painted(label, "the light", (16, 12), entry, |_, light| color_of(light))
    };
    vec![
        case("from orange to blue", &mut |at| {
            Color::rgb(255 - 17 * at.x as u8, 128 + 11 * at.y as u8, 17 * at.x as u8)
        }),
        case("random colours with any alpha", &mut |_| Color(random.bits() as u32)),
    ]
}

pub const LIGHT_TO_COLOR: Exercise = Exercise {
    name: "light_to_color",
    parameters: "Vec3",
    cases: light_to_color_cases,
    kind: AnswerKind::ReturnedColors,
    tolerance: 1,
    mistakes: &[
        Mistake {
            edits: &[(".sqrt()", "")],
            hint: "Your colours are too dark. Take the square root of the light before you multiply by 255.",
        },
        Mistake {
            edits: &[(".sqrt()", ".powi(2)")],
            hint: "Your code squares the light. This direction needs the square root.",
        },
        Mistake {
            edits: &[(".sqrt() * 255.0)", " * 255.0).sqrt()")],
            hint: "Your code takes the root after it multiplies by 255. Take the root first.",
        },
        Mistake {
            edits: &[(".sqrt() * 255.0)", ".sqrt()).floor()"), ("as u32;", "as u32 * 255;")],
            hint: "Your code converts to an integer before it multiplies by 255, so the fraction is lost.",
        },
        Mistake {
            edits: &[(".min(1.0)", ""), ("as u32;", "as u32 & 0xFF;")],
            hint: "A channel above 255 does not fit in its byte, so it becomes dark again. Limit each channel to 255 with `min`.",
        },
        Mistake { edits: &[("0xFF00_0000 | ", "")], hint: NO_ALPHA },
        Mistake {
            edits: &[
                ("light.x) << 16", "light.z) << 16"),
                ("| channel(light.z)", "| channel(light.x)"),
            ],
            hint: RED_AND_BLUE,
        },
    ],
    ..Exercise::EXACT
};

fn light_to_color_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, light_at: &mut dyn FnMut(f32, f32) -> Vec3| {
        Case::table(label, (16, 12), |x, y| {
            let light = light_at(x as f32, y as f32);
            (Call::new(&[&light]), color_of(light).0)
        })
    };
    vec![
        case("light from 0 to 1", &mut |x, y| vec3(1.0 - x / 16.0, 0.25 + y / 16.0, x / 16.0)),
        case("more light than 1", &mut |x, y| vec3(0.5 + x / 8.0, 0.25 + y / 8.0, 3.0 - x / 5.0)),
        case(RANDOM, &mut |_, _| any_vector(random, 0.0..1.3)),
    ]
}

const FACING: &str = "normal.dot(lights.to_sun).max(0.0)";

pub const LAMBERT: Exercise = Exercise {
    name: "lambert",
    parameters: "Vec3, Lights",
    cases: lambert_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[(".max(0.0)", "")],
            hint: "The sun takes light away from the dark side. If the dot product is negative, use 0 instead.",
        },
        Mistake {
            edits: &[(".max(0.0)", ".abs()")],
            hint: "The sun also lights the dark side. If the dot product is negative, use 0, and not its absolute value.",
        },
        Mistake {
            edits: &[(".max(0.0)", ".min(0.0)")],
            hint: "Your code keeps only negative dot products. `x.max(0.0)` gives the larger of x and 0.",
        },
        Mistake {
            edits: &[("(lights.to_sun)", "(-lights.to_sun)")],
            hint: "The wrong side is lit. `to_sun` already points toward the sun, so do not reverse it.",
        },
        Mistake {
            edits: &[("(lights.to_sun)", "(lights.sun)")],
            hint: "Your dot product uses `sun`, which is an amount of light. The direction is `to_sun`.",
        },
        Mistake {
            edits: &[("lights.ambient + ", "")],
            hint: "The ambient light is missing. Every surface gets all of it.",
        },
        Mistake {
            edits: &[("lights.ambient + lights.sun", "(lights.ambient + lights.sun)")],
            hint: "Your code also multiplies the ambient light by the dot product. Multiply only the sunlight.",
        },
        Mistake {
            edits: &[(
                "lights.ambient + ",
                "lights.ambient * f32::from(normal.dot(lights.to_sun) >= 0.0) + ",
            )],
            hint: "The dark side gets no light at all. It must still get the ambient light.",
        },
        Mistake {
            edits: &[
                ("lights.ambient + ", "let it = lights.ambient + "),
                (
                    FACING,
                    "normal.dot(lights.to_sun).max(0.0); vec3(it.x.min(1.0), it.y.min(1.0), it.z.min(1.0))",
                ),
            ],
            hint: "Your code limits the light to 1. A dark surface can reflect more light than that, so do not limit it here.",
        },
    ],
    ..Exercise::EXACT
};

pub const EVENING: Lights = Lights {
    ambient: vec3(0.1, 0.1, 0.2),
    sun: vec3(1.0, 0.8, 0.5),
    to_sun: vec3(0.8, 0.6, 0.0),
    eye: vec3(0.0, 0.0, 4.0),
};

pub fn any_lights(random: &mut Random) -> Lights {
    let [ambient, sun, eye] =
        [0.0..0.3, 0.4..1.5, -1.0..1.0].map(|range| any_vector(random, range));
    Lights {
        ambient,
        sun,
        to_sun: (any_direction(random) + Vec3::Z).normalize(),
        eye: eye + Vec3::Z * 4.0,
    }
}

pub fn light_on(normal: Vec3, lights: Lights) -> Vec3 {
    lights.ambient
        + lights.sun * normal.angle_between(lights.to_sun).min(std::f32::consts::FRAC_PI_2).cos()
}

fn lambert_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, lights: Lights| {
        let entry = |at| {
            ball_normal(at).map(|normal| {
                (Call::new(&[&normal, &lights]), light_on(normal, lights).to_array().into())
            })
        };
        painted(label, "the light", BALL, entry, |_, light| color_of(light))
    };
    vec![
        case("a ball with the sun at its side", EVENING),
        case(RANDOM, any_lights(random)),
        case(RANDOM, any_lights(random)),
    ]
}
