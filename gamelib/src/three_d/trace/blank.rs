//! Finds out why some triangles have no visible pixel.

use std::ops::Range;

use glam::Vec3;

use super::describe::number;
use super::recorded::{RecordedScene, corners, faces, pixels};
use crate::image::Image;
use crate::math::{Rect, Vec2};
use crate::three_d::plain::{Triangle, is_cut_away};
use crate::three_d::scene::Shape;
use crate::three_d::view::Draw;

/// The stages that can remove a triangle, in the order in which they run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum RemovedBy {
    ScreenEdge,
    PixelCenters,
    ClipRectangle,
    BackFaceCulling,
    AlphaTest,
    DepthTest,
}

pub fn why_no_pixels(recorded: &RecordedScene, draws: &[Draw], triangles: Range<usize>) -> String {
    let to_world = draws[0].placement.to_world;
    if !recorded.has_valid_size() {
        return format!("The sides of the canvas must be from 1 to {} pixels.", Image::MAX_SIDE);
    } else if triangles.is_empty() {
        return "The mesh has no triangles.".into();
    } else if !recorded.camera.to_clip(recorded.size.into()).is_finite() {
        return "The camera has a NaN or an infinity, or its view has no size.".into();
    } else if !to_world.is_finite() {
        return "Its transform or its position has a NaN or an infinity.".into();
    } else if let Some(reason) = why_out_of_range(recorded, draws, triangles.clone()) {
        return reason;
    }

    // The triangle that passes the most stages gives the reason.
    let latest_stage = faces(draws, triangles.clone())
        .flat_map(|face| recorded.all_pieces(face).map(|it| removed_by(recorded, face.draw, &it)))
        .max();
    let has_zero_scale = (0..3).any(|axis| to_world.col(axis).truncate() == Vec3::ZERO);
    let reason = match latest_stage.unwrap_or(RemovedBy::ScreenEdge) {
        RemovedBy::ScreenEdge => "It is off the screen.",
        RemovedBy::PixelCenters if has_zero_scale => "Its scale or its size is 0.",
        RemovedBy::PixelCenters => "It is too small or too thin to cover the centre of a pixel.",
        RemovedBy::ClipRectangle => "It is outside the clip rectangle of the canvas.",
        RemovedBy::BackFaceCulling if triangles.len() == 1 => {
            "The triangle faces away from the camera, and the material is not two-sided."
        }
        RemovedBy::BackFaceCulling => {
            "Its triangles face away from the camera. Use `Material::two_sided` or \
             `Mesh::inside_out`."
        }
        RemovedBy::AlphaTest => "It is cut away, because its alpha is below the material's cutoff.",
        RemovedBy::DepthTest => "It is hidden behind other surfaces.",
    };
    reason.into()
}

/// Returns a reason if no vertex lies between the near plane and the far plane.
fn why_out_of_range(
    RecordedScene { camera, size, .. }: &RecordedScene,
    draws: &[Draw],
    triangles: Range<usize>,
) -> Option<String> {
    let range = match draws[0].object.shape {
        Shape::Sky(_) => return None,
        // The triangles of a line are already cut at the near plane.
        Shape::Line { ends, .. } => extremes(ends.map(|end| camera.distance(end))),
        _ => {
            let positions = faces(draws, triangles).map(|face| face.positions());
            let finite = positions.filter(|corners| corners.iter().all(|it| it.is_finite()));
            extremes(finite.flatten().map(|position| camera.distance(position)))
        }
    };
    let Some((nearest, farthest)) = range else {
        return Some("Its vertices have a NaN or an infinity.".into());
    };
    let nearest_point = camera.eye() + camera.forward() * nearest;
    if farthest < camera.near().min(0.0) {
        Some("It is behind the camera.".into())
    } else if farthest < camera.near() {
        let near = number(camera.near());
        Some(format!(
            "It is nearer than the near plane, which is at {near}. See `Camera3d::range`."
        ))
    } else if (camera.to_clip((*size).into()) * nearest_point.extend(1.0)).z < 0.0 {
        let distance = number(nearest);
        Some(format!(
            "It is beyond the far plane, at a distance of {distance}. See `Camera3d::range`."
        ))
    } else {
        None
    }
}

fn removed_by(recorded: &RecordedScene, draw: &Draw, piece: &Triangle) -> RemovedBy {
    let canvas = Rect::new(0, 0, recorded.size.x, recorded.size.y);
    if !overlaps(corners(piece), canvas.size()) {
        RemovedBy::ScreenEdge
    } else if pixels(piece, canvas).next().is_none() {
        RemovedBy::PixelCenters
    } else if pixels(piece, recorded.area).next().is_none() {
        RemovedBy::ClipRectangle
    } else if !piece.faces_camera() && !draw.shows_backs {
        RemovedBy::BackFaceCulling
    } else if pixels(piece, recorded.area).all(|pixel| is_cut_away(piece, pixel, draw.material)) {
        RemovedBy::AlphaTest
    } else {
        RemovedBy::DepthTest
    }
}

/// A triangle and the screen overlap, unless a line along one of their edges separates them.
fn overlaps([a, b, c]: [Vec2; 3], screen: Vec2) -> bool {
    let (across, down) = (Vec2::new(screen.x, 0.0), Vec2::new(0.0, screen.y));
    [across, down, b - a, c - b, a - c].into_iter().all(|edge| {
        let range = |points: &[Vec2]| extremes(points.iter().map(|&point| edge.cross(point)));
        let ranges = range(&[a, b, c]).zip(range(&[Vec2::ZERO, across, down, screen]));
        ranges.is_some_and(|(triangle, screen)| triangle.0 <= screen.1 && screen.0 <= triangle.1)
    })
}

/// Returns the smallest and the largest value.
fn extremes(values: impl IntoIterator<Item = f32>) -> Option<(f32, f32)> {
    values.into_iter().map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}
