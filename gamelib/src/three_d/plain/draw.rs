//! The loops: for each mesh, for each triangle, for each pixel.

use super::clip::clip;
use super::shade::{is_cut_away, shade};
use super::triangle::Triangle;
use super::vertices::{ClipVertex, project, transform};
use crate::math::{Point, Rect};
use crate::raster::{Brush, plain};
use crate::three_d::camera::Camera3d;
use crate::three_d::lights::{Lighting, ShadowMap, Shadows};
use crate::three_d::scene::Scene3d;
use crate::three_d::view::{Draw, View};

/// Draws a scene as a picture of the given `size`. Only the pixels in `area` are drawn.
pub fn draw_scene(
    surface: &mut plain::Surface,
    scene: &Scene3d,
    camera: &Camera3d,
    size: Point,
    area: Rect,
) {
    let lights = &scene.lights;
    let sun_depths = lights.shadows.map(|it| draw_shadow_map(scene, it)).unwrap_or_default();
    let shadow_map = lights.shadows.map(|it| ShadowMap::new(it, lights.to_sun, &sun_depths));
    let lighting = Lighting::new(lights, camera, shadow_map);

    // The *depth buffer* has the depth of the nearest surface so far. A larger depth is nearer.
    let mut depths = vec![0.0; area.width as usize * area.height as usize];
    let view = View::new(scene, camera, size);
    for draw in &view.draws {
        for triangle in screen_triangles(draw, &view) {
            for pixel in triangle.pixels(area) {
                let index = ((pixel.y - area.y) * area.width + pixel.x - area.x) as usize;
                let depth = triangle.depth(pixel);
                if depth < depths[index] || is_cut_away(&triangle, pixel, draw.material) {
                    continue;
                }
                if !draw.material.is_translucent() {
                    depths[index] = depth;
                }
                let color = shade(&triangle, pixel, draw, &lighting);
                plain::draw_pixel(
                    surface,
                    pixel,
                    Brush::new(color).mode(draw.material.blend_mode()),
                );
            }
        }
    }
}

/// Draws the scene as the sun sees it, and keeps only the depths.
pub fn draw_shadow_map(scene: &Scene3d, shadows: Shadows) -> Vec<u32> {
    let mut depths = vec![0.0_f32; (shadows.size * shadows.size) as usize];
    let view = View::of_sun(scene, shadows);
    for draw in &view.draws {
        for triangle in screen_triangles(draw, &view) {
            for pixel in triangle.pixels(shadows.drawn_area()) {
                if !is_cut_away(&triangle, pixel, draw.material) {
                    let nearest = &mut depths[(pixel.y * shadows.size + pixel.x) as usize];
                    *nearest = nearest.max(triangle.depth(pixel));
                }
            }
        }
    }
    depths.into_iter().map(f32::to_bits).collect()
}

/// Returns the triangles of one mesh on the screen, in the order in which they must be drawn.
fn screen_triangles(draw: &Draw, view: &View) -> Vec<Triangle> {
    let vertices: Vec<ClipVertex> = (0..draw.mesh.vertices().len() as u32)
        .map(|index| draw.mesh.deformed_vertex(index, draw.deformation))
        .map(|vertex| transform(&vertex, &draw.placement, view.to_sun))
        .collect();

    let mut triangles = Vec::new();
    for &indices in draw.mesh.triangles() {
        let corners = draw.unmirrored(indices).map(|index| vertices[index as usize]);
        for piece in clip(corners, view.screen) {
            let triangle = Triangle::new(piece.map(|corner| project(&corner, view.screen)));
            // *Back-face culling*: the far side of a closed mesh is hidden anyway, so we skip it.
            if triangle.faces_camera() || draw.shows_backs {
                triangles.push(triangle);
            }
        }
    }
    // A blend needs the colour behind it, so the far triangles must be drawn first.
    if draw.material.is_translucent() {
        triangles.sort_by(|a, b| a.depth_sum().total_cmp(&b.depth_sum()));
    }
    triangles
}
