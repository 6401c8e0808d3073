//! The sky, which is a mesh around the camera that is farther away than everything else.

use glam::Vec3;

use super::material::Material;
use super::mesh::{Mesh, Vertex};
use super::texture::{Mipmap, Wrap};
use crate::color::Color;
use crate::dds::Dds;
use crate::error::{Error, Result};
use crate::image::Image;
use crate::raster::BlendMode;

/// The background of a scene. Make it once, and give it to [`Scene3d::sky`](super::Scene3d::sky).
#[derive(Clone, Debug)]
pub struct Sky(pub(crate) Vec<(Mesh, Material)>);

impl Sky {
    /// Makes a sky from its colours straight above, at the horizon, and straight below.
    pub fn gradient(above: Color, horizon: Color, below: Color) -> Self {
        Self::panorama(&Image::from_fn(1, 129, |_, y| {
            let (pole, height) = (if y < 64 { above } else { below }, (y - 64).abs() as f32 / 64.0);
            // As in the real sky, the colour changes fastest near the horizon.
            pole.lerp(horizon, (1.0 - height) * (1.0 - height) * (1.0 - height))
        }))
    }

    /// Makes a sky from one picture of all directions. The picture's top row is straight above, its
    /// middle row is the horizon, and its centre is in the direction −Z.
    pub fn panorama(image: &Image) -> Self {
        let texture = Mipmap::new(image).wrap(Wrap::Repeat, Wrap::Clamp).without_mips();
        // We see the ball from the inside, so it must be mirrored.
        let ball = Mesh::ball(1.0, 48);
        let mirrored = |it: &Vertex| Vertex { position: it.position.with_z(-it.position.z), ..*it };
        let vertices = Vec::from_iter(ball.vertices().iter().map(mirrored));
        let ball = Mesh::new(vertices, ball.triangles()).expect("the ball's own indices");
        Self(vec![(ball, material(&texture))])
    }

    /// Makes a sky from the six faces of a *cube map*, in the order right, left, top, bottom, front
    /// and back. The front is in the direction −Z.
    pub fn from_faces(faces: [Mipmap; 6]) -> Self {
        let (x, y, z) = (Vec3::X, Vec3::Y, Vec3::Z);
        let directions = [(x, y), (-x, y), (y, z), (-y, -z), (-z, y), (z, y)];
        let face = |(texture, (forward, up)): (Mipmap, (Vec3, Vec3))| {
            let right = forward.cross(up);
            let corner = |(u, v): (f32, f32)| {
                Vertex::new(forward + right * (2.0 * u - 1.0) + up * (1.0 - 2.0 * v)).uv(u, v)
            };
            let corners = [(0.0, 0.0), (0.0, 1.0), (1.0, 1.0), (1.0, 0.0)].map(corner);
            let mesh = Mesh::new(corners, [[0, 1, 2], [0, 2, 3]]).expect("four corners");
            (mesh, material(&texture.wrap(Wrap::Clamp, Wrap::Clamp)))
        };
        Self(faces.into_iter().zip(directions).map(face).collect())
    }

    /// Makes a sky from the bytes of a DDS file that holds a cube map.
    pub fn from_dds(file: &[u8]) -> Result<Self> {
        let dds = Dds::parse(file)?;
        let count = dds.layers();
        if count < 6 {
            return Err(Error::new(format!(
                "a cube map needs 6 faces, but this DDS file has {count}: \
                 use `Sky::panorama` for a single picture"
            )));
        }
        let [right, left, top, bottom, front, back] =
            std::array::from_fn(|face| Mipmap::from_dds(&dds, face));
        Ok(Self::from_faces([right?, left?, top?, bottom?, front?, back?]))
    }
}

fn material(texture: &Mipmap) -> Material {
    Material::textured(texture).mode(BlendMode::Opaque).unlit()
}
