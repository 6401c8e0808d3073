//! A recorded scene. Any of its triangles can be calculated again, without the other triangles.

use std::ops::Range;

use glam::Vec3;

use crate::image::Image;
use crate::math::{Point, Rect, Vec2};
use crate::three_d::camera::Camera3d;
use crate::three_d::lights::{Lighting, ShadowMap};
use crate::three_d::plain::{self, SUBPIXELS, Triangle};
use crate::three_d::scene::Scene3d;
use crate::three_d::view::Draw;

pub struct RecordedScene {
    pub scene: Scene3d,
    pub camera: Camera3d,
    pub size: Point,
    /// The part of the canvas that is drawn.
    pub area: Rect,
    /// The position of the canvas on the screen.
    pub origin: Point,
    sun_depths: Vec<u32>,
}

/// One triangle of a mesh, before it is transformed.
#[derive(Clone, Copy)]
pub struct Face<'a> {
    pub number: usize,
    pub draw: &'a Draw<'a>,
    pub indices: [u32; 3],
}

impl RecordedScene {
    pub fn new(scene: &Scene3d, camera: &Camera3d, size: Point, area: Rect, origin: Point) -> Self {
        let sun_depths = scene.lights.shadows.map(|it| plain::draw_shadow_map(scene, it));
        let sun_depths = sun_depths.unwrap_or_default();
        Self { scene: scene.clone(), camera: *camera, size, area, origin, sun_depths }
    }

    pub fn has_valid_size(&self) -> bool {
        [self.size.x, self.size.y].iter().all(|&side| (1..=Image::MAX_SIDE as i32).contains(&side))
    }

    pub fn lighting(&self) -> Lighting<'_> {
        let lights = &self.scene.lights;
        let map = lights.shadows.map(|it| ShadowMap::new(it, lights.to_sun, &self.sun_depths));
        Lighting::new(lights, &self.camera, map)
    }

    pub fn draws(&self, objects: Range<usize>) -> Vec<Draw<'_>> {
        let screen = Vec2::from(self.size);
        let to_clip = self.camera.to_clip(screen);
        let draw = |object| Draw::new(&self.scene, object, &self.camera, &to_clip, screen);
        self.scene.objects[objects].iter().map(draw).collect()
    }

    /// Returns the triangles on the screen that clipping makes from a face, even if they face away.
    pub fn all_pieces(&self, Face { draw, indices, .. }: Face) -> impl Iterator<Item = Triangle> {
        let screen = Vec2::from(self.size);
        let corners = draw.unmirrored(indices).map(|index| {
            let vertex = draw.mesh.deformed_vertex(index, draw.deformation);
            plain::transform(&vertex, &draw.placement, self.scene.lights.to_sun)
        });
        let pieces = if self.has_valid_size() { plain::clip(corners, screen) } else { Vec::new() };
        pieces.into_iter().map(move |it| Triangle::new(it.map(|it| plain::project(&it, screen))))
    }

    /// Returns the pieces that remain after back-face culling.
    pub fn pieces(&self, face: Face) -> impl Iterator<Item = Triangle> {
        let shows_backs = face.draw.shows_backs;
        self.all_pieces(face).filter(move |piece| piece.faces_camera() || shows_backs)
    }

    /// Returns the piece of a face that covers a pixel, unless the material has a hole there.
    pub fn piece_at(&self, face: Face, pixel: Point) -> Option<Triangle> {
        self.pieces(face).find(|piece| {
            piece.pixels(Rect::new(pixel.x, pixel.y, 1, 1)).next().is_some()
                && !plain::is_cut_away(piece, pixel, face.draw.material)
        })
    }
}

impl Face<'_> {
    /// Returns the positions of the three vertices in the world.
    pub fn positions(self) -> [Vec3; 3] {
        self.indices.map(|index| {
            let vertex = self.draw.mesh.deformed_vertex(index, self.draw.deformation);
            (self.draw.placement.to_world * vertex.position.extend(1.0)).truncate()
        })
    }
}

/// Returns the faces with these numbers. The numbers continue from one draw to the next.
pub fn faces<'a>(draws: &'a [Draw], numbers: Range<usize>) -> impl Iterator<Item = Face<'a>> {
    let mut end = 0;
    draws.iter().flat_map(move |draw| {
        let (first, triangles) = (end, draw.mesh.triangles());
        end += triangles.len();
        let own = numbers.start.max(first)..numbers.end.min(end);
        own.map(move |number| Face { number, draw, indices: triangles[number - first] })
    })
}

/// Returns the corners of a triangle on the canvas, in pixels.
pub fn corners(triangle: &Triangle) -> [Vec2; 3] {
    triangle.corners.map(|corner| Vec2::from(corner.at) / SUBPIXELS as f32)
}

/// Returns the same pixels as [`Triangle::pixels`], but tests only the pixels near the triangle.
/// The bounding box of a long diagonal line can be the whole screen.
pub fn pixels(triangle: &Triangle, area: Rect) -> impl Iterator<Item = Point> {
    let [a, b, c] = corners(triangle);
    let top = (a.y.min(b.y).min(c.y) as i32).max(area.y);
    let bottom = (a.y.max(b.y).max(c.y) as i32 + 1).min(area.bottom());
    (top..bottom).flat_map(move |row| {
        let (y, mut left, mut right) = (row as f32 + 0.5, area.right(), area.x);
        for (from, to) in [(a, b), (b, c), (c, a)] {
            if from.y != to.y && (from.y.min(to.y)..=from.y.max(to.y)).contains(&y) {
                let x = (from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y)) as i32;
                (left, right) = (left.min(x), right.max(x + 1));
            }
        }
        let (left, right) = (left.max(area.x), right.min(area.right()));
        triangle.pixels(Rect::new(left, row, right - left, 1))
    })
}
