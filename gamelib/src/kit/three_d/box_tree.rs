//! A tree of boxes around triangles, which is also called a *bounding volume hierarchy*.
//!
//! A path that misses a box also misses every triangle in that box. So a search looks at only a few
//! triangles, even in a large world.

use glam::Vec3;

use super::geometry::{Contact, Triangle};
use crate::three_d::Bounds;

const TRIANGLES_PER_LEAF: usize = 4;
/// The boxes are this much too large, so that rounding cannot hide a triangle at their surface.
const MARGIN: f32 = 0.001;

/// A tree has either two children or some triangles.
#[derive(Default)]
pub struct BoxTree {
    bounds: Bounds,
    children: Vec<BoxTree>,
    triangles: Vec<Triangle>,
}

/// A box that moves in a straight line. At a time `t`, its centre is at `start + motion * t`.
pub struct Path {
    pub start: Vec3,
    pub motion: Vec3,
    pub half_size: Vec3,
    pub max_time: f32,
}

impl BoxTree {
    pub fn new(triangles: &mut [Triangle]) -> Self {
        let bounds = Bounds::around(triangles.as_flattened().iter().copied());
        if triangles.len() <= TRIANGLES_PER_LEAF {
            return Self { bounds, children: Vec::new(), triangles: triangles.to_vec() };
        }
        let center = |[a, b, c]: &Triangle| (a + b + c) / 3.0;
        let axis = Bounds::around(triangles.iter().map(center)).size().max_position();
        // The sort is stable, so every computer builds the same tree.
        triangles.sort_by(|a, b| center(a)[axis].total_cmp(&center(b)[axis]));
        let (low, high) = triangles.split_at_mut(triangles.len() / 2);
        Self { bounds, children: vec![Self::new(low), Self::new(high)], triangles: Vec::new() }
    }

    /// Calls `touch` for the triangles near the path, and returns the earliest contact.
    pub fn first_contact(
        &self,
        path: &mut Path,
        touch: &impl Fn(Triangle) -> Option<Contact>,
    ) -> Option<Contact> {
        if !path.crosses(self.bounds) {
            return None;
        }
        let mut first = None;
        for contact in self.triangles.iter().filter_map(|&triangle| touch(triangle)) {
            if contact.time <= path.max_time {
                (first, path.max_time) = (Some(contact), contact.time);
            }
        }
        self.children.iter().fold(first, |first, child| child.first_contact(path, touch).or(first))
    }
}

impl Path {
    /// The path crosses a box if there is a time at which it is inside the box on all three axes.
    fn crosses(&self, bounds: Bounds) -> bool {
        let to_min = bounds.min - self.half_size - MARGIN - self.start;
        let to_max = bounds.max + self.half_size + MARGIN - self.start;
        let (mut enters, mut leaves) = (0.0_f32, self.max_time);
        for axis in 0..3 {
            if self.motion[axis] != 0.0 {
                let [a, b] = [to_min[axis], to_max[axis]].map(|it| it / self.motion[axis]);
                (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
            } else if to_min[axis] > 0.0 || to_max[axis] < 0.0 {
                return false;
            }
        }
        enters <= leaves
    }
}
