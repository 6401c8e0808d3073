use crate::types_3d::*;

pub fn clip_near(corners: [Corner; 3]) -> Vec<Corner> {
    let d = |corner: Corner| corner.clip.w - corner.clip.z;
    let cut = |a: Corner, b: Corner| (b * d(a) - a * d(b)) / (d(a) - d(b));
    let [a, b, c] = corners;
    for [a, b, c] in [[c, a, b], [b, c, a], [a, b, c]] {
        match [a, b, c].map(|corner| d(corner) > 0.0) {
            [true, true, true] => return vec![a, b, c],
            [true, true, false] => return vec![cut(a, c), a, b, cut(b, c)],
            [true, false, false] => return vec![cut(a, b), cut(a, c), a],
            _ => {}
        }
    }
    Vec::new()
}
