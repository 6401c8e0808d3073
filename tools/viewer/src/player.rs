//! Plays one animation at a time, and blends from the previous pose into it.

use gamelib::three_d::{Animation, Model, Pose};

const BLEND_SECONDS: f32 = 0.35;

#[derive(Default)]
pub struct Player {
    /// The row in the list. Row 0 is the rest pose, and row 1 is the model's first animation.
    pub row: usize,
    pub seconds: f32,
    pub is_paused: bool,
    /// The pose at the moment when the row changed, and the seconds since then.
    blend: Option<(Pose, f32)>,
}

impl Player {
    pub fn at(row: usize, seconds: f32) -> Self {
        Self { row, seconds, ..Self::default() }
    }

    pub fn animation<'a>(&self, model: &'a Model) -> Option<&'a Animation> {
        model.animations().get(self.row.checked_sub(1)?)
    }

    pub fn play(&mut self, row: usize, model: &Model) {
        *self = Self { blend: Some((self.pose(model), 0.0)), ..Self::at(row, 0.0) };
    }

    pub fn is_moving(&self) -> bool {
        !self.is_paused && (self.row > 0 || self.blend.is_some())
    }

    pub fn advance(&mut self, dt: f32, model: &Model) {
        if self.is_paused {
            return;
        }
        let length = self.animation(model).map_or(0.0, Animation::seconds);
        self.seconds = if length > 0.0 { (self.seconds + dt) % length } else { 0.0 };
        self.blend = self.blend.take().map(|(pose, seconds)| (pose, seconds + dt));
        self.blend.take_if(|(_, seconds)| *seconds >= BLEND_SECONDS);
    }

    pub fn pose(&self, model: &Model) -> Pose {
        let pose = match self.animation(model) {
            // `--time` can ask for the very end, where a loop would already show the start again.
            Some(animation) if self.seconds <= animation.seconds() => {
                animation.pose_once(self.seconds)
            }
            Some(animation) => animation.pose(self.seconds),
            None => model.rest_pose(),
        };
        match &self.blend {
            Some((previous, seconds)) => previous.blend(&pose, seconds / BLEND_SECONDS),
            None => pose,
        }
    }
}

/// Returns the text of one row of the list.
pub fn row_name(model: &Model, row: usize) -> &str {
    row.checked_sub(1).map_or("Rest pose", |index| model.animations()[index].name())
}
