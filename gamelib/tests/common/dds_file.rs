//! Writes uncompressed DDS files for the tests of textures and models.

use ddsfile::{Caps2, D3DFormat, Dds, NewD3dParams};
use gamelib::Image;

/// Each face is a list of its mip levels. Six faces make a cube map.
pub fn dds_file(faces: &[Vec<Image>]) -> Vec<u8> {
    let levels = &faces[0];
    let mut dds = Dds::new_d3d(NewD3dParams {
        width: levels[0].width() as u32,
        height: levels[0].height() as u32,
        depth: None,
        format: D3DFormat::A8R8G8B8,
        mipmap_levels: Some(levels.len() as u32),
        caps2: (faces.len() == 6).then_some(Caps2::CUBEMAP | Caps2::CUBEMAP_ALLFACES),
    })
    .unwrap();
    let pixels = faces.iter().flatten().flat_map(Image::pixels);
    dds.data = pixels.flat_map(|pixel| pixel.to_le_bytes()).collect();
    let mut file = Vec::new();
    dds.write(&mut file).unwrap();
    file
}
