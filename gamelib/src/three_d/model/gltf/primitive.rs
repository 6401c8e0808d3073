//! Reads primitives. In glTF, a *primitive* is the part of a mesh that has one material.

use glam::{Vec2, Vec3};
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked;

use super::accessor::Accessor;
use super::document::{Document, damaged, valid};
use super::material::UvMapping;
use crate::error::Result;
use crate::three_d::mesh::{Influence, Mesh, MorphOffset, Rig, Vertex};
use crate::three_d::model::contents::{from_linear, separate_triangles};
use crate::three_d::model::limits::{Limit, Totals};

/// Each set has four joints for each vertex. Later sets are ignored.
const MAX_JOINT_SETS: u32 = 8;

/// A primitive whose size is known, but whose vertices have not been read yet.
pub struct PrimitiveReader<'a> {
    document: &'a Document<'a>,
    pub primitive: &'a Primitive,
    positions: Accessor<'a>,
    indices: Option<Accessor<'a>>,
    mode: Mode,
    triangle_count: usize,
}

impl<'a> PrimitiveReader<'a> {
    /// Returns `None` if the primitive has no triangles.
    pub fn new(document: &'a Document, primitive: &'a Primitive) -> Result<Option<Self>> {
        let Some(&positions) = primitive.attributes.get(&Checked::Valid(Semantic::Positions))
        else {
            return Ok(None);
        };
        let positions = Accessor::open(document, positions, 3..=3, 0)?;
        let indices =
            primitive.indices.map(|it| Accessor::open(document, it, 1..=1, 0)).transpose()?;
        let corners = indices.as_ref().unwrap_or(&positions).count;
        let mode = valid(primitive.mode, "mode")?;
        let triangle_count = match mode {
            Mode::Triangles => corners / 3,
            Mode::TriangleStrip | Mode::TriangleFan => corners.saturating_sub(2),
            Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => 0,
        };
        let reader = Self { document, primitive, positions, indices, mode, triangle_count };
        Ok((triangle_count > 0).then_some(reader))
    }

    pub fn morph_target_count(&self) -> usize {
        self.primitive.targets.as_ref().map_or(0, Vec::len)
    }

    /// Counts one instance of the primitive toward the limits.
    pub fn add_to(&self, totals: &mut Totals) -> Result<()> {
        totals.add(Limit::Instances, 1)?;
        totals.add(Limit::Triangles, self.triangle_count as u64)?;
        let corners = 3 * self.triangle_count;
        let vertices = if self.is_flat() { corners } else { corners.min(self.positions.count) };
        totals.add(Limit::Vertices, vertices as u64 * (1 + self.morph_target_count() as u64))
    }

    fn is_flat(&self) -> bool {
        !self.primitive.attributes.contains_key(&Checked::Valid(Semantic::Normals))
    }

    pub fn read(&self, mapping: &UvMapping) -> Result<Mesh> {
        // `sources` has the index in the accessors for each vertex of the new mesh. Primitives can
        // share one long accessor, so each reads only the vertices that it uses.
        let mut triangles = self.triangles()?;
        let mut sources = triangles.as_flattened().to_vec();
        if self.is_flat() {
            triangles = separate_triangles(triangles.len());
        } else {
            sources.sort_unstable();
            sources.dedup();
            for corner in triangles.as_flattened_mut() {
                *corner = sources.partition_point(|source| source < corner) as u32;
            }
        }
        let sources = Vec::from_iter(sources.into_iter().map(|source| source as usize));
        let rig = Rig { skin: self.skin(&sources)?, morph_targets: self.morph_targets(&sources)? };
        Mesh::with_rig(self.vertices(&sources, mapping)?, triangles, rig)
    }

    fn triangles(&self) -> Result<Vec<[u32; 3]>> {
        let triangle = |number: usize| {
            let corners = match self.mode {
                // Every second triangle of a strip is clockwise, so it swaps two corners.
                Mode::TriangleStrip => [number, number + 1 + number % 2, number + 2 - number % 2],
                Mode::TriangleFan => [number + 1, number + 2, 0],
                _ => [3 * number, 3 * number + 1, 3 * number + 2],
            };
            let indices = self.indices.as_ref();
            let corners = corners.map(|at| indices.map_or(at as u32, |it| it.whole_number(at)));
            let count = self.positions.count;
            match corners.iter().find(|&&index| index as usize >= count) {
                None => Ok(corners),
                Some(index) => Err(damaged(format!(
                    "the index {index} is out of range, because there are only {count} vertices"
                ))),
            }
        };
        (0..self.triangle_count).map(triangle).collect()
    }

    fn attribute(&self, name: Semantic, least_width: usize) -> Result<Option<Accessor<'a>>> {
        let index = self.primitive.attributes.get(&Checked::Valid(name));
        let open =
            |&index| Accessor::open(self.document, index, least_width..=4, self.positions.count);
        index.map(open).transpose()
    }

    fn vertices(&self, sources: &[usize], mapping: &UvMapping) -> Result<Vec<Vertex>> {
        let normals = self.attribute(Semantic::Normals, 3)?;
        let uvs = match self.attribute(Semantic::TexCoords(mapping.set), 2)? {
            None => self.attribute(Semantic::TexCoords(0), 2)?,
            uvs => uvs,
        };
        let mut colors = self.attribute(Semantic::Colors(0), 3)?;
        if let Some(colors) = &mut colors {
            // Some programs forget this flag.
            colors.is_normalized = true;
        }
        let vertex = |&source: &usize| {
            let mut vertex = Vertex::new(self.positions.get(source).into());
            if let Some(normals) = &normals {
                vertex.normal = Vec3::from(normals.get(source)).normalize_or_zero();
            }
            if let Some(colors) = &colors {
                vertex.color = from_linear(colors.get(source));
            }
            let uv = uvs.as_ref().map_or(Vec2::ZERO, |uvs| uvs.get(source).into());
            let uv = mapping.transform.transform_point2(uv);
            vertex.uv(uv.x, uv.y)
        };
        Ok(sources.iter().map(vertex).collect())
    }

    fn skin(&self, sources: &[usize]) -> Result<Vec<Influence>> {
        let mut sets = Vec::new();
        for set in 0..MAX_JOINT_SETS {
            let joints = self.attribute(Semantic::Joints(set), 4)?;
            sets.extend(joints.zip(self.attribute(Semantic::Weights(set), 4)?));
        }
        if sets.is_empty() {
            return Ok(Vec::new());
        }
        let mut all = Vec::new();
        let influence = |&source: &usize| {
            all.clear();
            for (joints, weights) in &sets {
                let weights = weights.get::<4>(source).map(|it| if it > 0.0 { it } else { 0.0 });
                all.extend(joints.get::<4>(source).into_iter().zip(weights));
            }
            all.sort_by(|a, b| b.1.total_cmp(&a.1));
            let strongest = [all[0], all[1], all[2], all[3]];
            let sum: f32 = strongest.iter().map(|(_, weight)| weight).sum();
            // A vertex without any weight follows its first joint.
            let weights =
                if sum > 0.0 { strongest.map(|it| it.1 / sum) } else { [1.0, 0.0, 0.0, 0.0] };
            let joints =
                std::array::from_fn(|at| if weights[at] > 0.0 { all[at].0 as u16 } else { 0 });
            Influence { joints, weights }
        };
        Ok(sources.iter().map(influence).collect())
    }

    fn morph_targets(&self, sources: &[usize]) -> Result<Vec<Vec<MorphOffset>>> {
        let open = |index| Accessor::open(self.document, index, 3..=3, self.positions.count);
        let mut targets = Vec::new();
        for target in self.primitive.targets.iter().flatten() {
            let positions = target.positions.map(open).transpose()?;
            let normals = target.normals.map(open).transpose()?;
            targets.push(Vec::from_iter(sources.iter().map(|&source| {
                let offset = |it: &Option<Accessor>| {
                    it.as_ref().map_or(Vec3::ZERO, |it| it.get(source).into())
                };
                MorphOffset { position: offset(&positions), normal: offset(&normals) }
            })));
        }
        Ok(targets)
    }
}
