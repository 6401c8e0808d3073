//! Hard shapes for machines and buildings. Every shape is a stack of rings that are joined by faces.

use std::f32::consts::TAU;

use gamelib::math::{cos, sin};
use gamelib::three_d::{Quat, Vec3, Vertex, vec3};
use gamelib::{Color, Random};

/// A face is darker than a bevel by this share, so that the edges of a shape seem to catch the light.
const FACE_SHADE: f32 = 0.16;

#[derive(Clone, Copy)]
pub struct Paint {
    pub material: &'static str,
    pub color: Color,
    /// The size of one copy of the texture in metres, or 0 for no texture.
    pub tile: f32,
}

impl Paint {
    pub const fn new(material: &'static str, rgb: u32, tile: f32) -> Self {
        Self { material, color: Color(0xFF00_0000 | rgb), tile }
    }

    pub const fn colored(self, rgb: u32) -> Self {
        Self::new(self.material, rgb, self.tile)
    }
}

/// A convex polygon.
#[derive(Clone)]
pub struct Face {
    pub material: &'static str,
    pub corners: Vec<Vertex>,
}

impl Face {
    /// The texture is projected along the normal, so it has the same size on every face.
    pub fn new(paint: Paint, points: &[Vec3]) -> Self {
        let sides = points.windows(2).map(|pair| (pair[0] - points[0]).cross(pair[1] - points[0]));
        let normal = sides.sum::<Vec3>().normalize_or(Vec3::Y);
        let (right, down) = match normal.y.abs() > 0.8 {
            true => (Vec3::X, Vec3::Z),
            false => (Vec3::Y.cross(normal).normalize(), Vec3::NEG_Y),
        };
        let scale = if paint.tile > 0.0 { 1.0 / paint.tile } else { 0.0 };
        let corner = |&point: &Vec3| {
            let vertex = Vertex::new(point).normal(normal).color(paint.color);
            vertex.uv(point.dot(right) * scale, point.dot(down) * scale)
        };
        Self { material: paint.material, corners: points.iter().map(corner).collect() }
    }

    pub fn triangles(&self) -> impl Iterator<Item = [Vertex; 3]> {
        self.corners[1..].windows(2).map(|pair| [self.corners[0], pair[0], pair[1]])
    }
}

/// The rings go from the bottom to the top. Seen from above, each ring goes counter-clockwise.
#[derive(Clone, Default)]
pub struct Solid {
    rings: Vec<Vec<Vec3>>,
    bevel: f32,
    is_smooth: bool,
    is_open: bool,
}

/// A rectangle with these half sides, whose corners are cut off by `cut`.
fn outline(x: f32, y: f32, z: f32, cut: f32) -> Vec<Vec3> {
    let half = [
        vec3(x, 0.0, z - cut),
        vec3(x, 0.0, cut - z),
        vec3(x - cut, 0.0, -z),
        vec3(cut - x, 0.0, -z),
    ];
    let half = if cut > 0.0 { &half[..] } else { &half[..2] };
    [1.0, -1.0].iter().flat_map(|&side| half.iter().map(move |&it| (it * side).with_y(y))).collect()
}

/// A box around `(0, 0, 0)`, with sharp edges.
pub fn slab(width: f32, height: f32, depth: f32) -> Solid {
    let rings = [-0.5, 0.5].map(|up| outline(width / 2.0, up * height, depth / 2.0, 0.0));
    Solid { rings: rings.into(), ..Solid::default() }
}

/// A box around `(0, 0, 0)`, with bevelled edges.
pub fn plate(width: f32, height: f32, depth: f32) -> Solid {
    let (half, bevel) =
        (vec3(width, height, depth) / 2.0, (0.2 * width.min(height).min(depth)).min(0.09));
    let ring = |y: f32, inset: f32| outline(half.x - inset, y, half.z - inset, bevel);
    let rings = vec![
        ring(-half.y, bevel),
        ring(bevel - half.y, 0.0),
        ring(half.y - bevel, 0.0),
        ring(half.y, bevel),
    ];
    Solid { rings, bevel, ..Solid::default() }
}

/// A bevelled box that stands on `(0, 0, 0)`. Its second ring lets the baked shade end near the foot.
pub fn block(width: f32, height: f32, depth: f32) -> Solid {
    let bevel = (0.2 * width.min(height).min(depth)).min(0.14);
    let ring = |y: f32, inset: f32| outline(width / 2.0 - inset, y, depth / 2.0 - inset, bevel);
    let rings = vec![
        ring(0.0, 0.0),
        ring((height / 2.0).min(1.4), 0.0),
        ring(height - bevel, 0.0),
        ring(height, bevel),
    ];
    Solid { rings, bevel, ..Solid::default() }
}

/// A slope that stands on `(0, 0, 0)`, and rises toward −Z.
pub fn ramp(width: f32, height: f32, depth: f32) -> Solid {
    slab(width, 2.0, depth)
        .moved_by(|it| it.with_y(if it.y > 0.0 && it.z < 0.0 { height } else { 0.0 }))
}

/// A shape around the Y axis. Each pair is the radius and the height of one ring.
pub fn turned(sides: usize, profile: &[(f32, f32)]) -> Solid {
    let ring = |&(radius, y): &(f32, f32)| {
        let angles = (0..sides).map(|side| (side as f32 + 0.5) / sides as f32 * TAU);
        angles.map(|angle| vec3(radius * cos(angle), y, -radius * sin(angle))).collect()
    };
    Solid { rings: profile.iter().map(ring).collect(), is_smooth: sides > 8, ..Solid::default() }
}

/// A cylinder around `(0, 0, 0)`.
pub fn rod(radius: f32, length: f32) -> Solid {
    turned(9, &[(radius, -length / 2.0), (radius, length / 2.0)])
}

/// A flat ring that faces up, such as a line that is painted on a floor.
pub fn hoop(sides: usize, radius: f32, width: f32) -> Solid {
    Solid {
        is_open: true,
        is_smooth: false,
        ..turned(sides, &[(radius, 0.0), (radius - width, 0.0)])
    }
}

impl Solid {
    pub fn moved_by(mut self, change: impl Fn(Vec3) -> Vec3) -> Self {
        self.rings.iter_mut().flatten().for_each(|point| *point = change(*point));
        self
    }

    pub fn at(self, x: f32, y: f32, z: f32) -> Self {
        self.moved_by(|it| it + vec3(x, y, z))
    }

    pub fn scaled(self, x: f32, y: f32, z: f32) -> Self {
        self.moved_by(|it| it * vec3(x, y, z))
    }

    /// Turns the shape around X, then around Z and then around Y, in degrees.
    pub fn tilted(self, x: f32, y: f32, z: f32) -> Self {
        let rotation = rotation(vec3(x, y, z));
        self.moved_by(|it| rotation * it)
    }

    /// Multiplies the width and the depth at the top by these factors.
    pub fn tapered(self, width: f32, depth: f32) -> Self {
        let (bottom, top) = (self.rings[0][0].y, self.rings[self.rings.len() - 1][0].y);
        self.moved_by(|it| {
            it * Vec3::ONE.lerp(vec3(width, 1.0, depth), (it.y - bottom) / (top - bottom))
        })
    }

    /// Moves each column of points, and each single point, by a random share of its radius.
    pub fn rough(mut self, columns: f32, points: f32, random: &mut Random) -> Self {
        let factors =
            Vec::from_iter(self.rings[0].iter().map(|_| 1.0 + random.float(-columns..columns)));
        for (point, factor) in self.rings.iter_mut().flat_map(|ring| ring.iter_mut().zip(&factors))
        {
            let [sideways, up] = [*factor, 1.0].map(|it| it + random.float(-points..points));
            *point *= vec3(sideways, 1.0 + (up - 1.0) / 2.0, sideways);
        }
        Self { is_smooth: false, ..self }
    }

    pub fn faces(&self, paint: Paint) -> Vec<Face> {
        let darker = Paint { color: paint.color.lerp(Color::BLACK, FACE_SHADE), ..paint };
        let usual = if self.bevel > 0.0 { darker } else { paint };
        let (mut faces, count) = (Vec::new(), self.rings[0].len());
        for [lower, upper] in self.rings.windows(2).map(|pair| [&pair[0], &pair[1]]) {
            let band = Vec::from_iter((0..count).map(|left| {
                let right = (left + 1) % count;
                let narrowest =
                    lower[left].distance(lower[right]).min(lower[left].distance(upper[left]));
                let paint = if narrowest < 1.8 * self.bevel { paint } else { usual };
                Face::new(paint, &[lower[left], lower[right], upper[right], upper[left]])
            }));
            for (index, mut face) in band.iter().cloned().enumerate() {
                let neighbours =
                    [count - 1, 1, 1, count - 1].map(|step| &band[(index + step) % count]);
                for (corner, neighbour) in
                    face.corners.iter_mut().zip(neighbours).filter(|_| self.is_smooth)
                {
                    corner.normal = (corner.normal + neighbour.corners[0].normal).normalize();
                }
                faces.push(face);
            }
        }
        if !self.is_open {
            faces.push(Face::new(usual, &Vec::from_iter(self.rings[0].iter().copied().rev())));
            faces.push(Face::new(usual, &self.rings[self.rings.len() - 1]));
        }
        faces
    }
}

/// Turns around X, then around Z and then around Y. The angles are in degrees.
pub fn rotation(degrees: Vec3) -> Quat {
    let Vec3 { x, y, z } = degrees.map(f32::to_radians);
    Quat::from_rotation_y(y) * Quat::from_rotation_z(z) * Quat::from_rotation_x(x)
}
