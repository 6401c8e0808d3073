//! Reads OBJ files. The crate `tobj` makes the vertices, and `earcut` cuts faces into triangles.

mod clean;
mod mtl;
mod statements;

use std::collections::BTreeMap;
use std::sync::Arc;

use earcut::Earcut;
use earcut::utils3d::project3d_to_2d;
use glam::{Affine2, Mat4, Vec3};

use super::contents::{Contents, Instance, NamedMaterial, from_srgb, separate_triangles};
use super::files::Files;
use super::limits::Limit;
use super::pose::{NodeTree, TreeNode};
use crate::error::{Error, Result};
use crate::three_d::mesh::{Mesh, Vertex};
use clean::CleanFile;
use mtl::Library;

pub fn read(bytes: &[u8], files: &mut Files) -> Result<(Contents, Vec<NamedMaterial>)> {
    let text = statements::decode(bytes);
    let file = CleanFile::new(&text, &mut files.totals)?;
    if file.counts[0] == 0 {
        return Err(Error::new("not a glTF or OBJ model: export it as a .glb file"));
    }
    let options = tobj::LoadOptions { single_index: true, ..Default::default() };
    let parsed =
        tobj::load_obj_buf(&mut file.text().as_bytes(), &options, |_| Ok(Default::default()));
    let (objects, _) =
        parsed.map_err(|cause| Error::new(format!("the OBJ is damaged: {cause}")))?;

    let mut library = Library::read(&file.libraries, files)?;
    let names = BTreeMap::from_iter(file.materials.iter().map(|(&name, &index)| (index, name)));
    let (mut instances, mut materials) = (Vec::new(), Vec::<NamedMaterial>::new());
    let mut uv_transform = Affine2::IDENTITY;
    for (group, object) in file.faces.keys().zip(objects) {
        // The groups are sorted by their material.
        let name = names[&group.material];
        if materials.last().is_none_or(|last| last.name != name) {
            let material;
            (material, uv_transform) = library.material(name, files)?;
            materials.push(NamedMaterial { name: name.to_owned(), material });
        }
        let mut vertices = vertices_of(&object.mesh, uv_transform);
        let mut triangles = triangles_of(&object.mesh, &vertices);
        let count = if group.is_flat { 3 * triangles.len() } else { vertices.len() };
        files.totals.add(Limit::Vertices, count as u64)?;
        if group.is_flat {
            vertices = triangles.as_flattened().iter().map(|&it| vertices[it as usize]).collect();
            triangles = separate_triangles(triangles.len());
        }
        if !triangles.is_empty() {
            let (mesh, material) = (Mesh::new(vertices, triangles)?, materials.len() - 1);
            instances.push(Instance { mesh, material, node: 0, skin: None });
        }
    }
    let tree = Arc::new(NodeTree::new(vec![TreeNode::from_matrix(Mat4::IDENTITY)], &[None])?);
    let (skins, animations, warnings) = (Vec::new(), Vec::new(), library.warnings);
    Ok((Contents { tree, instances, skins, animations, warnings }, materials))
}

fn vertices_of(mesh: &tobj::Mesh, uv_transform: Affine2) -> Vec<Vertex> {
    let [positions, normals, colors] =
        [&mesh.positions, &mesh.normals, &mesh.vertex_color].map(|list| list.as_chunks::<3>().0);
    // Some programs write colours from 0 to 255.
    let white = if mesh.vertex_color.iter().any(|&channel| channel >= 2.0) { 255.0 } else { 1.0 };
    let vertex = |(index, &uv): (usize, &[f32; 2])| {
        let uv = uv_transform.transform_point2(uv.into());
        Vertex::new(positions[index].into())
            .normal(Vec3::from(normals[index]).normalize_or_zero())
            .color(from_srgb((Vec3::from(colors[index]) / white).extend(1.0).into()))
            // In OBJ, V points up.
            .uv(uv.x, 1.0 - uv.y)
    };
    mesh.texcoords.as_chunks().0.iter().enumerate().map(vertex).collect()
}

fn triangles_of(mesh: &tobj::Mesh, vertices: &[Vertex]) -> Vec<[u32; 3]> {
    // The crate lists no corner counts if all faces are triangles.
    if mesh.face_arities.is_empty() {
        return mesh.indices.as_chunks().0.to_vec();
    }
    let (mut triangles, mut rest) = (Vec::new(), &mesh.indices[..]);
    let (mut earcut, mut flat, mut cut) = (Earcut::new(), Vec::new(), Vec::<usize>::new());
    let position = |index: u32| vertices[index as usize].position;
    let normal = |corners: [u32; 3]| {
        let [a, b, c] = corners.map(position);
        (b - a).cross(c - a)
    };
    for &count in &mesh.face_arities {
        let face;
        (face, rest) = rest.split_at(count as usize);
        match *face {
            [a, b, c] => triangles.push([a, b, c]),
            // A bent face with four corners has two possible diagonals. Most programs use this one.
            [a, b, c, d] if normal([a, b, c]).dot(normal([a, c, d])) > 0.0 => {
                triangles.extend([[a, b, c], [a, c, d]]);
            }
            _ if face.iter().all(|&index| position(index).is_finite()) => {
                let points =
                    Vec::from_iter(face.iter().map(|&it| position(it).to_array().map(f64::from)));
                if project3d_to_2d(&points, points.len(), &mut flat) {
                    earcut.earcut_slice(&flat, &[], &mut cut);
                    triangles.extend(cut.as_chunks::<3>().0.iter().map(|it| it.map(|at| face[at])));
                }
            }
            _ => {}
        }
    }
    triangles
}
