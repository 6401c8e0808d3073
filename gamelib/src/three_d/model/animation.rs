//! Animations. A *key* gives a value at one time, and the values between two keys are interpolated.

use std::array::from_fn;
use std::fmt;
use std::sync::Arc;

use gltf::json::animation::{Interpolation, Property};

use super::pose::{NodePose, NodeTree, Pose, unit_rotation};

/// One movement of a [`Model`](super::Model), such as a walk. Cloning is cheap.
#[derive(Clone)]
pub struct Animation(Arc<AnimationData>);

struct AnimationData {
    name: String,
    seconds: f32,
    tree: Arc<NodeTree>,
    channels: Vec<Channel>,
}

/// The keys for one property of one node.
pub struct Channel {
    pub node: usize,
    pub property: Property,
    pub interpolation: Interpolation,
    /// There is at least one time, and no time is earlier than the time before it.
    pub times: Vec<f32>,
    /// A key has one value. A cubic key has three: the slope before it, its value, and the slope
    /// after it. Each value is `width` numbers.
    pub numbers: Vec<f32>,
    pub width: usize,
}

impl Animation {
    pub(super) fn new(name: String, tree: &Arc<NodeTree>, channels: Vec<Channel>) -> Self {
        let ends = channels.iter().filter_map(|channel| channel.times.last().copied());
        let seconds = ends.fold(0.0, f32::max);
        Self(Arc::new(AnimationData { name, seconds, tree: tree.clone(), channels }))
    }

    /// Returns the name. If the file gives no name, or gives one name twice, the animation's index
    /// is added, as in `animation_0` or `Walk_3`.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Returns the time of the last key.
    pub fn seconds(&self) -> f32 {
        self.0.seconds
    }

    /// Returns the pose at this time. After its end, the animation starts again.
    pub fn pose(&self, seconds: f32) -> Pose {
        self.pose_once(seconds.rem_euclid(self.seconds()))
    }

    /// Returns the pose at this time. After its end, the animation stays at its last key.
    pub fn pose_once(&self, seconds: f32) -> Pose {
        let mut pose = Pose::at_rest(&self.0.tree);
        for channel in &self.0.channels {
            channel.apply(seconds, &mut pose.nodes[channel.node]);
        }
        pose
    }
}

impl Channel {
    fn apply(&self, seconds: f32, node: &mut NodePose) {
        // Before the first key and after the last key, `from` and `to` are the same key.
        let passed = self.times.partition_point(|&time| time <= seconds);
        let (from, to) = (passed.saturating_sub(1), passed.min(self.times.len() - 1));
        let duration = self.times[to] - self.times[from];
        let t = if duration > 0.0 { (seconds - self.times[from]) / duration } else { 0.0 };

        let stored = |value: usize, index: usize| self.numbers[value * self.width + index];
        let number = |index: usize| match self.interpolation {
            Interpolation::Step => stored(from, index),
            Interpolation::Linear => stored(from, index) * (1.0 - t) + stored(to, index) * t,
            // This is Hermite's curve, which has the given value and slope at both ends.
            Interpolation::CubicSpline => {
                let (start, start_slope) =
                    (stored(3 * from + 1, index), stored(3 * from + 2, index));
                let (end, end_slope) = (stored(3 * to + 1, index), stored(3 * to, index));
                let bend = duration * t * (1.0 - t) * (start_slope * (1.0 - t) - end_slope * t);
                start + (end - start) * t * t * (3.0 - 2.0 * t) + bend
            }
        };
        match self.property {
            Property::Translation => node.translation = from_fn(number).into(),
            Property::Scale => node.scale = from_fn(number).into(),
            // `slerp` turns at a constant speed, and it takes the short way.
            Property::Rotation if self.interpolation == Interpolation::Linear => {
                let rotation = |key| unit_rotation(from_fn(|index| stored(key, index)));
                node.rotation = rotation(from).slerp(rotation(to), t);
            }
            Property::Rotation => node.rotation = unit_rotation(from_fn(number)),
            Property::MorphTargetWeights => {
                for (index, weight) in node.morph_weights.iter_mut().take(self.width).enumerate() {
                    *weight = number(index);
                }
            }
        }
    }
}

impl fmt::Debug for Animation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "animation `{}` of {} seconds", self.name(), self.seconds())
    }
}
