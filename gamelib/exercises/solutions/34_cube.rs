use crate::perspective_triangle::perspective_triangle;
use crate::types::{Picture, Screen, Vec2, Vec3, Vertex};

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

pub fn cube(
    screen: &mut Screen,
    depth: &mut [f32],
    texture: &Picture,
    center: Vec3,
    yaw: f32,
    pitch: f32,
) {
    let transform = |[x, y, z]: [f32; 3]| {
        let (x, z) = turn(x, z, yaw);
        let (y, z) = turn(y, z, pitch);
        Vec3 { x: x + center.x, y: y + center.y, z: z + center.z }
    };
    let (width, height) = (texture.width as f32, texture.height as f32);
    let texels = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
    for face in FACES {
        let vertex = |corner: usize| {
            let (x, y) = texels[corner];
            Vertex { position: transform(face[corner]), texel: Vec2 { x, y } }
        };
        for triangle in [[0, 1, 2], [0, 2, 3]] {
            perspective_triangle(screen, depth, triangle.map(vertex), texture);
        }
    }
}

fn turn(a: f32, b: f32, angle: f32) -> (f32, f32) {
    let (sin, cos) = angle.sin_cos();
    (a * cos + b * sin, b * cos - a * sin)
}
