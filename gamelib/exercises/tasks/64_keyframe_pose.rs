//! Exercise 64. Read `docs/guide/35-keyframes.md` first.
//! Check it with `cargo run --bin exercises keyframe_pose`.

use crate::types_3d::*;

/// Returns the pose of a joint at `time`. There is at least one key. The keys are sorted by their
/// times, and no two keys have the same time.
///
/// Before the first key, return the first pose. After the last key, return the last pose.
/// Otherwise, find the two keys around `time`, and interpolate their positions, their scales and
/// their angles.
///
/// Each of the three angles must turn the shorter way, so it changes by at most π from one key to
/// the next key. The angles of the keys can be any numbers. The checker treats two angles as equal
/// if they differ by whole turns, and it shows your angles between −π and π.
pub fn keyframe_pose(keys: &[Key], time: f32) -> Pose {
    todo!()
}
