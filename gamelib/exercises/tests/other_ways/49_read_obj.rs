use crate::types_3d::*;

pub fn read_obj(text: &str) -> Option<Mesh> {
    let (mut positions, mut triangles) = (Vec::new(), Vec::new());
    for words in text.split('\n').map(|line| Vec::from_iter(line.split_ascii_whitespace())) {
        if words.first() == Some(&"v") {
            let [x, y, z] = [1, 2, 3].map(|i| words.get(i).and_then(|it| it.parse::<f64>().ok()));
            positions.push(vec3(x? as f32, y? as f32, z? as f32));
        } else if words.first() == Some(&"f") {
            let mut face = Vec::new();
            for word in &words[1..] {
                let number = word.split_once('/').map_or(*word, |it| it.0);
                face.push(match number.strip_prefix('-') {
                    Some(back) => positions.len().checked_sub(back.parse().ok()?)?,
                    None => number.parse::<usize>().ok()?.checked_sub(1)?,
                });
                positions.get(*face.last()?)?;
            }
            face.get(2)?;
            triangles.extend(face[1..].windows(2).map(|pair| [face[0], pair[0], pair[1]]));
        }
    }
    Some(Mesh { positions, triangles })
}
