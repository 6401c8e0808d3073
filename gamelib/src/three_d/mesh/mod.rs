//! Meshes: shapes that are made of triangles.

mod deform;
mod parts;
mod shapes;

use std::fmt;
use std::sync::{Arc, OnceLock};

use glam::Vec3;

use crate::color::Color;
use crate::error::{Error, Result};
use crate::math::Vec2;
use crate::raster::SharedData;
pub(crate) use deform::{Deformation, Influence, MorphOffset, Rig, is_mirrored, normal_matrix};
pub(crate) use parts::Part;

/// One corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[repr(C)]
pub struct Vertex {
    /// The position, in the coordinates of the mesh.
    pub position: Vec3,
    /// The direction that points straight out of the surface. The light depends on it.
    pub normal: Vec3,
    /// The position in the texture. `(0, 0)` is its top left corner, and `(1, 1)` its bottom right.
    pub uv: Vec2,
    /// A colour that multiplies the colour of the material. To use its alpha, give the material a
    /// [mode](super::Material::mode).
    pub color: Color,
}

impl Vertex {
    /// Makes a white vertex. If you give it no normal, [`Mesh::new`] calculates the normal.
    pub const fn new(position: Vec3) -> Self {
        Self { position, normal: Vec3::ZERO, uv: Vec2::ZERO, color: Color::WHITE }
    }

    /// Sets the normal.
    pub const fn normal(self, normal: Vec3) -> Self {
        Self { normal, ..self }
    }

    /// Sets the position in the texture.
    pub const fn uv(self, u: f32, v: f32) -> Self {
        Self { uv: Vec2::new(u, v), ..self }
    }

    /// Sets the colour.
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }
}

/// A box whose sides are parallel to the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    /// The corner with the smallest coordinates.
    pub min: Vec3,
    /// The corner with the largest coordinates.
    pub max: Vec3,
}

impl Bounds {
    /// Returns the smallest box around the points. It ignores points with a NaN or an infinity.
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        let points = points.into_iter().filter(|point| point.is_finite());
        let boxes = points.map(|point| Self { min: point, max: point });
        boxes
            .reduce(|a, b| Self { min: a.min.min(b.min), max: a.max.max(b.max) })
            .unwrap_or_default()
    }

    /// Returns the centre of the box.
    pub fn center(self) -> Vec3 {
        self.min * 0.5 + self.max * 0.5
    }

    /// Returns the width, the height and the depth of the box.
    pub fn size(self) -> Vec3 {
        self.max - self.min
    }
}

/// A shape that is made of triangles. Make it once, and draw it as often as you like.
///
/// Cloning is cheap, because the clones share their vertices.
///
/// ```
/// use gamelib::three_d::{Mesh, Vertex, vec3};
/// let corners = [vec3(0.0, 0.0, 0.0), vec3(1.0, 0.0, 0.0), vec3(0.0, 1.0, 0.0)];
/// let triangle = Mesh::new(corners.map(Vertex::new), [[0, 1, 2]])?;
/// assert_eq!(triangle.vertices()[0].normal, vec3(0.0, 0.0, 1.0));
/// # Ok::<(), gamelib::Error>(())
/// ```
#[derive(Clone)]
pub struct Mesh(Arc<MeshData>);

struct MeshData {
    vertices: Vec<Vertex>,
    triangles: Vec<[u32; 3]>,
    rig: Rig,
    bounds: Bounds,
    has_colors: bool,
    parts: OnceLock<Vec<Part>>,
}

impl Mesh {
    /// Makes a mesh. Each triangle has the indices of its three vertices.
    ///
    /// Seen from the front of a triangle, its vertices go counter-clockwise. The back is not drawn,
    /// unless the material is two-sided. It is an error if an index is too large.
    pub fn new(
        vertices: impl Into<Vec<Vertex>>,
        triangles: impl Into<Vec<[u32; 3]>>,
    ) -> Result<Self> {
        Self::with_rig(vertices.into(), triangles.into(), Rig::default())
    }

    pub(crate) fn with_rig(
        vertices: Vec<Vertex>,
        triangles: Vec<[u32; 3]>,
        rig: Rig,
    ) -> Result<Self> {
        let count = vertices.len();
        for (number, corners) in triangles.iter().enumerate() {
            if let Some(index) = corners.iter().find(|&&index| index as usize >= count) {
                return Err(Error::new(format!(
                    "triangle {number} uses vertex {index}, but the mesh has only {count} vertices"
                )));
            }
        }
        Ok(Self::from_checked(vertices, triangles, rig))
    }

    fn from_checked(mut vertices: Vec<Vertex>, triangles: Vec<[u32; 3]>, rig: Rig) -> Self {
        fill_in_normals(&mut vertices, &triangles);
        let bounds = Bounds::around(vertices.iter().map(|vertex| vertex.position));
        let has_colors = vertices.iter().any(|vertex| vertex.color != Color::WHITE);
        let parts = OnceLock::new();
        Self(Arc::new(MeshData { vertices, triangles, rig, bounds, has_colors, parts }))
    }

    /// Returns the vertices.
    pub fn vertices(&self) -> &[Vertex] {
        &self.0.vertices
    }

    /// Returns the triangles, as indices into [`Mesh::vertices`].
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.0.triangles
    }

    /// Returns the smallest box around the vertices.
    pub fn bounds(&self) -> Bounds {
        self.0.bounds
    }

    /// Returns a copy on which the texture repeats `across` times from left to right, and `down`
    /// times from top to bottom.
    pub fn repeat_texture(&self, across: f32, down: f32) -> Self {
        let scaled = self.vertices().iter().map(|it| it.uv(it.uv.x * across, it.uv.y * down));
        Self::from_checked(scaled.collect(), self.triangles().into(), self.0.rig.clone())
    }

    /// Returns a copy whose triangles face the other way. This turns a box into a room. From the
    /// inside, the texture looks mirrored. `repeat_texture(-1.0, 1.0)` mirrors it back.
    pub fn inside_out(&self) -> Self {
        let vertices = self.vertices().iter().map(|it| it.normal(-it.normal));
        let triangles = self.triangles().iter().map(|&[a, b, c]| [a, c, b]);
        Self::from_checked(vertices.collect(), triangles.collect(), self.0.rig.clone())
    }

    /// Returns one vertex, after an animation has moved it.
    #[inline]
    pub(crate) fn deformed_vertex(&self, index: u32, deformation: Option<&Deformation>) -> Vertex {
        let mut vertex = self.0.vertices[index as usize];
        if let Some(deformation) = deformation {
            (vertex.position, vertex.normal) =
                self.0.rig.deform(index as usize, vertex.position, vertex.normal, deformation);
        }
        vertex
    }

    /// Returns a copy whose vertices an animation has moved.
    pub(crate) fn deformed(&self, deformation: &Deformation) -> Self {
        let indices = 0..self.vertices().len() as u32;
        let vertices = indices.map(|index| self.deformed_vertex(index, Some(deformation)));
        let vertices = vertices.map(|vertex| vertex.normal(vertex.normal.normalize_or_zero()));
        // A joint that mirrors makes its triangles clockwise, so we swap two of their corners.
        let triangles = self.triangles().iter().map(|&[a, b, c]| {
            let strongest = self.rig().skin.get(a as usize).map(|it| usize::from(it.joints[0]));
            let joint = strongest.and_then(|joint| deformation.joints.get(joint));
            if joint.is_some_and(is_mirrored) { [a, c, b] } else { [a, b, c] }
        });
        Self::from_checked(vertices.collect(), triangles.collect(), Rig::default())
    }

    pub(crate) fn rig(&self) -> &Rig {
        &self.0.rig
    }

    /// Whether any vertex has another colour than white.
    pub(crate) fn has_colors(&self) -> bool {
        self.0.has_colors
    }

    pub(crate) fn shared_data(&self) -> &Arc<impl SharedData + use<>> {
        &self.0
    }

    pub(crate) fn parts(&self) -> &[Part] {
        self.0.parts.get_or_init(|| Part::split(self.triangles(), self.vertices().len()))
    }
}

impl SharedData for MeshData {
    fn bytes(&self) -> usize {
        let parts = self.parts.get().into_iter().flatten();
        let parts = parts.map(|it| size_of_val(&*it.vertices) + size_of_val(&*it.triangles));
        let targets = self.rig.morph_targets.iter().map(|target| size_of_val(&**target));
        let lists = [size_of_val(&*self.vertices), size_of_val(&*self.triangles)];
        size_of::<Self>()
            + size_of_val(&*self.rig.skin)
            + parts.chain(targets).chain(lists).sum::<usize>()
    }
}

/// A vertex without a normal gets the average direction of the triangles around it.
fn fill_in_normals(vertices: &mut [Vertex], triangles: &[[u32; 3]]) {
    if vertices.iter().all(|vertex| vertex.normal != Vec3::ZERO) {
        return;
    }
    let mut sums = vec![Vec3::ZERO; vertices.len()];
    for corners in triangles {
        let [a, b, c] = corners.map(|index| vertices[index as usize].position);
        for &index in corners {
            sums[index as usize] += (b - a).cross(c - a);
        }
    }
    for (vertex, sum) in vertices.iter_mut().zip(sums) {
        if vertex.normal == Vec3::ZERO {
            vertex.normal = sum.normalize_or(Vec3::Y);
        }
    }
}

impl fmt::Debug for Mesh {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "mesh of {} triangles", self.triangles().len())
    }
}
