//! Keyframes, and skinning.

use std::f32::consts::{FRAC_PI_2, PI};

use gamelib::Random;
use gamelib::three_d::{Mat4, Vec3, Vec4, vec3};

use super::fixtures::*;
use super::sketch::{self, add_figure, add_triangle, on_stage};
use crate::catalog::fixtures::{RANDOM, any_float};
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::palette::{BLUE, GOLD};
use crate::protocol::Call;

const SHARE: &str = "(time - from.time) / (to.time - from.time)";
const SHORTER: &str = "angle - TAU * (angle / TAU).round()";

pub const KEYFRAME_POSE: Exercise = Exercise {
    name: "keyframe_pose",
    parameters: "&Vec<Key>, f32",
    cases: keyframe_pose_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[(SHORTER, "angle")],
            hint: "Your joint turns the long way. Add or subtract whole turns until the difference of two angles is between −π and π.",
        },
        Mistake {
            edits: &[(
                SHORTER,
                "if angle > TAU / 2.0 { angle - TAU } else if angle < -TAU / 2.0 { angle + TAU } else { angle }",
            )],
            hint: "Your code removes at most one whole turn. Two angles can differ by many turns.",
        },
        Mistake {
            edits: &[(SHORTER, "(angle + TAU / 2.0) % TAU - TAU / 2.0")],
            hint: "Your code does not shorten a large negative difference. `%` keeps the sign of a negative number, and `rem_euclid` does not.",
        },
        Mistake {
            edits: &[(SHORTER, "angle.rem_euclid(TAU)")],
            hint: "Your difference is between 0 and 2π, so the joint never turns backward. It must be between −π and π.",
        },
        Mistake {
            edits: &[(SHORTER, "angle - TAU / 2.0 * (angle * 2.0 / TAU).round()")],
            hint: "Your code removes half turns. A whole turn is 2π, which is `TAU`.",
        },
        Mistake {
            edits: &[(SHARE, "time - from.time")],
            hint: "Your code assumes that the keys are one second apart. Divide by the time between the two keys.",
        },
        Mistake {
            edits: &[(SHARE, "time / (to.time - from.time)")],
            hint: "Your code assumes that the earlier key is at the time 0. Subtract its time from `time`.",
        },
        Mistake {
            edits: &[(SHARE, "time / to.time")],
            hint: "Your code assumes that the earlier key is at the time 0. Measure both times from the earlier key.",
        },
        Mistake {
            edits: &[(SHARE, "(to.time - time) / (to.time - from.time)")],
            hint: "Your animation runs backward between two keys. t must be 0 at the earlier key, and 1 at the later key.",
        },
        Mistake {
            edits: &[(SHARE, "0.0")],
            hint: "Your pose jumps from key to key. Interpolate between the two keys.",
        },
        Mistake {
            edits: &[("from.scale + (to.scale - from.scale) * t", "from.scale")],
            hint: "Your code does not interpolate the scale.",
        },
        Mistake {
            edits: &[("(keys[next - 1], keys[next])", "(keys[0], keys[keys.len() - 1])")],
            hint: "Your code always uses the first key and the last key. Use the two keys around `time`.",
        },
        Mistake {
            edits: &[("keys[keys.len() - 1].pose", "keys[0].pose")],
            hint: "After the last key, your code returns the first pose. Return the last pose.",
        },
        Mistake {
            edits: &[("next == 0", "false")],
            hint: "If `time` is before the first key, there is no earlier key. Return the first pose.",
        },
        Mistake {
            edits: &[(
                "(time - from.time) / (to.time - from.time)",
                "(time - from.time) / to.time",
            )],
            hint: "Your t is too small, unless the earlier key is at the time 0. Divide by the time between the two keys.",
        },
    ],
    ..Exercise::EXACT
};

fn wrapped(angles: Vec3) -> Vec3 {
    angles.map(|angle| angle.sin().atan2(angle.cos()))
}

/// Returns `None` if an angle is almost half a turn, where both directions are equally good.
fn pose_at(keys: &[Key], time: f32) -> Option<Pose> {
    let (mut pose, mut largest) = (keys[0].pose, 0.0_f32);
    // Each pair of keys adds the part of its change that has already happened.
    for &[from, to] in keys.array_windows() {
        let share = ((time - from.time) / (to.time - from.time)).clamp(0.0, 1.0);
        let turn = wrapped(to.pose.angles - from.pose.angles);
        pose.position += (to.pose.position - from.pose.position) * share;
        pose.scale += (to.pose.scale - from.pose.scale) * share;
        pose.angles += turn * share;
        largest = largest.max(turn.abs().max_element());
    }
    pose.angles = wrapped(pose.angles);
    (largest.max(pose.angles.abs().max_element()) < PI - 0.01).then_some(pose)
}

fn keyframe_pose_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, keys: Vec<Key>, times: &[f32]| {
        let entries = times.iter().filter_map(|&time| {
            let Pose { position, angles, scale } = pose_at(&keys, time)?;
            let rows = vec![
                vector_row("the position", position),
                vector_row("the angles", angles),
                vector_row("the scale", scale),
            ];
            Some((Call::new(&[&keys, &time]), rows))
        });
        Case::of_rows(label, entries, |rows| {
            on_stage(|scene| {
                for first in (0..rows.len()).step_by(3) {
                    let [position, angles, scale] =
                        [0, 1, 2].map(|row| sketch::point(rows, first + row));
                    add_figure(scene, Pose { position, angles, scale }.matrix());
                }
            })
        })
    };
    let key = |time, x, angle| Key { time, pose: Pose::new(vec3(x, 1.2, 0.0), Vec3::Z * angle) };
    let grown = |key: Key| Key { pose: Pose { scale: vec3(1.0, 1.5, 2.0), ..key.pose }, ..key };
    let quarters = [0.25, 0.5, 0.75, 0.0, 1.0];
    let four = vec![
        key(0.5, -2.5, 0.0),
        key(1.0, -1.0, 0.6),
        grown(key(3.0, 1.0, -0.4)),
        key(3.5, 2.5, 0.0),
    ];
    let mut cases = vec![
        case("two keys", vec![key(0.0, -2.5, 0.5), grown(key(1.0, 2.5, -0.5))], &quarters),
        case("four keys at different distances", four.clone(), &[0.75, 1.5, 2.5, 3.25]),
        case("exactly the times of the keys", four.clone(), &[0.5, 1.0, 3.0, 3.5]),
        case("before the first key, and after the last key", four, &[0.0, 9.0]),
        case("only one key", vec![key(1.0, 1.0, 0.3)], &[0.0, 1.0, 2.0]),
        case(
            "from almost a whole turn to a small angle",
            vec![key(0.0, -2.5, 6.0), key(1.0, 2.5, 0.4)],
            &quarters,
        ),
        case(
            "from a small angle to almost a whole turn",
            vec![key(0.0, -2.5, 0.4), key(1.0, 2.5, 6.0)],
            &quarters,
        ),
        case(
            "angles that differ by many turns",
            vec![key(0.0, -2.5, -6.0), key(1.0, 2.5, 13.5)],
            &quarters,
        ),
    ];
    for _ in 0..4 {
        let keys = (0..3).map(|second| Key {
            time: second as f32 + any_float(random, 0.0..0.7),
            pose: Pose::any(random),
        });
        cases.push(case(RANDOM, keys.collect(), &[0.3, 0.9, 1.4, 1.9, 2.5]));
    }
    cases.retain(|case| !case.calls.is_empty());
    cases
}

const BOTH_STEPS: &str = "apply_matrix(bone.to_model, at_joint) * influence.weight";

pub const SKIN_VERTEX: Exercise = Exercise {
    name: "skin_vertex",
    parameters: "Vec4, &Vec<Influence>, &Vec<Bone>",
    cases: skin_vertex_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[("bone.to_model, at_joint", "bone.to_model, vertex")],
            hint: "Your code skips `from_rest`. `to_model` needs a position that is measured from the joint, so apply `from_rest` first.",
        },
        Mistake {
            edits: &[
                ("bone.from_rest, vertex", "bone.to_model, vertex"),
                ("bone.to_model, at_joint", "bone.from_rest, at_joint"),
            ],
            hint: "The two matrices act in the wrong order. `from_rest` acts first. In a product, it would be on the right.",
        },
        Mistake {
            edits: &[(" * influence.weight", "")],
            hint: "Your code ignores the weights. Multiply each moved vertex by its weight.",
        },
        Mistake {
            edits: &[("influence.weight", "(1.0 / influences.len() as f32)")],
            hint: "All the influences count equally in your code. Multiply each moved vertex by its own weight.",
        },
        Mistake {
            edits: &[(
                BOTH_STEPS,
                "apply_matrix(bone.to_model, at_joint) * (influence.weight / influences.len() as f32)",
            )],
            hint: "The weights already add up to 1, so do not divide by the number of influences.",
        },
        Mistake {
            edits: &[("sum +=", "sum =")],
            hint: "Only the last influence counts. Add the results with `+=`.",
        },
        Mistake {
            edits: &[("vec4(0.0, 0.0, 0.0, 0.0)", "vertex")],
            hint: "Your sum starts with the vertex itself. Start with (0, 0, 0, 0).",
        },
        Mistake {
            edits: &[("vec4(0.0, 0.0, 0.0, 0.0)", "vec4(0.0, 0.0, 0.0, 1.0)")],
            hint: "Your w is too large by 1. Start the sum with a w of 0.",
        },
        Mistake {
            edits: &[
                (
                    "for influence in influences {",
                    "for (index, influence) in influences.iter().enumerate() {",
                ),
                ("[influence.bone]", "[index]"),
            ],
            hint: "Your code uses the position of an influence in its list as the bone. Use `influence.bone`.",
        },
        Mistake {
            edits: &[("from_rest, vertex)", "from_rest, vertex.xyz().with_w(1.0))")],
            hint: "Your code always uses w = 1. A normal has w = 0, so keep the w of `vertex`.",
        },
    ],
    ..Exercise::EXACT
};

/// The arm is a tube along the X axis. It has this many rings of four vertices.
const RINGS: usize = 7;

fn skin_vertex_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, bones: Vec<Bone>, w: f32| {
        let entries = (0..4 * RINGS).map(|index| {
            let (x, (y, z)) = (
                (index / 4) as f32 * 0.5 - 2.0,
                [(0.25, 0.25), (0.25, -0.25), (-0.25, -0.25), (-0.25, 0.25)][index % 4],
            );
            let (vertex, last) = (Vec4::new(x, 1.0 + y, z, w), bones.len() - 1);
            let shares = match [0.0, 0.0, 0.25, 0.5, 0.75, 1.0, 1.0][index / 4] {
                0.0 => vec![(0, 1.0)],
                1.0 => vec![(last, 1.0)],
                share => vec![(0, 1.0 - share), (last, share)],
            };
            let influences =
                Vec::from_iter(shares.into_iter().map(|(bone, weight)| Influence { bone, weight }));
            let blended: Mat4 = influences
                .iter()
                .map(|it| bones[it.bone].to_model * bones[it.bone].from_rest * it.weight)
                .sum();
            (
                Call::new(&[&vertex, &influences, &bones]),
                vec![row("the vertex", (blended * vertex).to_array())],
            )
        });
        Case::of_rows(label, entries, |rows| {
            on_stage(|scene| {
                for index in 0..4 * (RINGS - 1) {
                    let (next, color) = (
                        index / 4 * 4 + (index + 1) % 4,
                        GOLD.lerp(BLUE, (index / 4) as f32 / 5.0),
                    );
                    let [a, b, c, d] =
                        [index, next, next + 4, index + 4].map(|it| sketch::point(rows, it));
                    add_triangle(scene, [a, b, c], color);
                    add_triangle(scene, [a, c, d], color);
                }
            })
        })
    };
    let bone = |joint: Vec3, angle| Bone {
        from_rest: Mat4::from_translation(-joint),
        to_model: Pose::new(joint, Vec3::Z * angle).matrix(),
    };
    let arm = vec![bone(vec3(-2.0, 1.0, 0.0), 0.0), bone(vec3(-0.5, 1.0, 0.0), FRAC_PI_2)];
    let mut cases = vec![
        case("an arm that bends", arm.clone(), 1.0),
        case("directions, which have w = 0", arm, 0.0),
    ];
    for _ in 0..2 {
        let any = |_| Bone {
            from_rest: Pose::any(random).matrix(),
            to_model: Pose::any(random).matrix(),
        };
        cases.push(case(RANDOM, (0..3).map(any).collect(), 1.0));
    }
    cases
}
