//! Splits a large mesh into parts. Threads can share the work of the parts, and the vertices of one
//! part stay in the CPU's cache until its triangles need them.

const MAX_TRIANGLES: usize = 8192;

/// Some triangles that follow each other in a mesh, and the vertices that they use.
#[derive(Default)]
pub struct Part {
    /// The index of each vertex in the whole mesh.
    pub vertices: Vec<u32>,
    /// These are indices into `vertices`.
    pub triangles: Vec<[u16; 3]>,
}

impl Part {
    pub fn split(triangles: &[[u32; 3]], vertex_count: usize) -> Vec<Self> {
        let mut index_in_part = vec![None; vertex_count];
        let make_part = |triangles: &[[u32; 3]]| {
            let mut vertices = Vec::new();
            let mut add = |index: u32| {
                *index_in_part[index as usize].get_or_insert_with(|| {
                    vertices.push(index);
                    vertices.len() as u16 - 1
                })
            };
            let triangles = triangles.iter().map(|corners| corners.map(&mut add)).collect();
            for &index in &vertices {
                index_in_part[index as usize] = None;
            }
            Self { vertices, triangles }
        };
        triangles.chunks(MAX_TRIANGLES).map(make_part).collect()
    }
}
