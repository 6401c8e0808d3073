use crate::types_3d::*;

pub fn read_obj(text: &str) -> Option<Mesh> {
    let mut mesh = Mesh { positions: Vec::new(), triangles: Vec::new() };
    for line in text.lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["v", x, y, z] => {
                mesh.positions.push(vec3(x.parse().ok()?, y.parse().ok()?, z.parse().ok()?))
            }
            ["f", a, b, c] => {
                mesh.triangles.push([a.parse().ok()?, b.parse().ok()?, c.parse().ok()?])
            }
            _ => {}
        }
    }
    Some(mesh)
}
