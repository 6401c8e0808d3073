//! Exercise 34. Read `docs/guide/20-perspective.md` first.
//! Check it with `cargo run --bin exercises cube`.

use crate::types::{Picture, Screen, Vec3};

/// The four corners of each face, as `[x, y, z]`. If you look at a face from outside the cube,
/// its corners start at the top left and go clockwise.
const FACES: [[[f32; 3]; 4]; 6] = [
    [[-1., 1., -1.], [1., 1., -1.], [1., -1., -1.], [-1., -1., -1.]], // front
    [[1., 1., -1.], [1., 1., 1.], [1., -1., 1.], [1., -1., -1.]],     // right
    [[1., 1., 1.], [-1., 1., 1.], [-1., -1., 1.], [1., -1., 1.]],     // back
    [[-1., 1., 1.], [-1., 1., -1.], [-1., -1., -1.], [-1., -1., 1.]], // left
    [[-1., 1., 1.], [1., 1., 1.], [1., 1., -1.], [-1., 1., -1.]],     // top
    [[-1., -1., -1.], [1., -1., -1.], [1., -1., 1.], [-1., -1., 1.]], // bottom
];

/// Draws a cube with a texture. Use your `crate::perspective_triangle::perspective_triangle`.
///
/// Draw each face in `FACES` as two triangles. A face shows the whole texture, so its four corners
/// have the texture coordinates `(0, 0)`, `(width, 0)`, `(width, height)` and `(0, height)`. Move
/// each corner in three steps. Each step uses the result of the previous step:
///
/// ```text
/// 1. yaw      x' = x·cos(yaw) + z·sin(yaw)        z' = z·cos(yaw) − x·sin(yaw)
/// 2. pitch    y' = y·cos(pitch) + z·sin(pitch)    z' = z·cos(pitch) − y·sin(pitch)
/// 3. add `center`
/// ```
///
/// Do not clear `depth`, because other cubes use the same depth buffer. When this exercise passes,
/// run `cargo run --bin exercises -- --spin` to see your cube rotate.
pub fn cube(
    screen: &mut Screen,
    depth: &mut [f32],
    texture: &Picture,
    center: Vec3,
    yaw: f32,
    pitch: f32,
) {
    todo!()
}
