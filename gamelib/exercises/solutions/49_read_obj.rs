use crate::types_3d::*;

pub fn read_obj(text: &str) -> Option<Mesh> {
    let mut mesh = Mesh { positions: Vec::new(), triangles: Vec::new() };
    for line in text.lines() {
        let mut words = line.split_whitespace();
        match words.next() {
            Some("v") => {
                let mut number = || words.next()?.parse().ok();
                mesh.positions.push(vec3(number()?, number()?, number()?));
            }
            Some("f") => {
                let corners = words.map(|word| index_of(word, mesh.positions.len()));
                let corners: Vec<usize> = corners.collect::<Option<_>>()?;
                if corners.len() < 3 {
                    return None;
                }
                for last in 2..corners.len() {
                    mesh.triangles.push([corners[0], corners[last - 1], corners[last]]);
                }
            }
            _ => {}
        }
    }
    Some(mesh)
}

/// Converts a corner such as `7/2/3` to an index. The file has had `count` positions so far.
fn index_of(word: &str, count: usize) -> Option<usize> {
    let number: i64 = word.split('/').next()?.parse().ok()?;
    let index = if number < 0 { count as i64 + number } else { number - 1 };
    (0..count as i64).contains(&index).then_some(index as usize)
}
