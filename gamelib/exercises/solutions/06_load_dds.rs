use crate::dds_size::{dds_size, word_at};
use crate::types::Picture;

pub fn load_dds(file: &[u8]) -> Option<Picture> {
    let (width, height) = dds_size(file)?;
    let count = width * height;
    if word_at(file, 88) != 32 || (file.len() as u64) < 128 + 4 * count as u64 {
        return None;
    }
    let pixels = (0..count).map(|index| word_at(file, 128 + 4 * index)).collect();
    Some(Picture { pixels, width: width as i32, height: height as i32 })
}
