//! Tests values of more than 8 bits, and values outside the range from 0 to 1.

use std::io::Cursor;

use image::{ImageBuffer, ImageFormat, Luma, Rgba, Rgba32FImage};

use crate::common::*;

/// Decodes a mip level with the `dds` crate.
pub fn floats(file: &[u8], level: usize) -> Vec<[f32; 4]> {
    let mut decoder = dds::Decoder::new(Cursor::new(file)).unwrap();
    (0..level).for_each(|_| decoder.skip_surface().unwrap());
    let size = decoder.surface_info().unwrap().size();
    let mut texels = vec![[0.0; 4]; size.pixels() as usize];
    let bytes = bytemuck::cast_slice_mut(&mut texels);
    let view = dds::ImageViewMut::new(bytes, size, dds::ColorFormat::RGBA_F32).unwrap();
    decoder.read_surface(view).unwrap();
    texels
}

fn save_tiff(folder: &Folder, name: &str, picture: &Rgba32FImage) {
    folder.write(name, &encoded(picture.clone(), ImageFormat::Tiff));
}

/// Makes a Radiance file of one row. The bytes `[r, g, b, e]` mean `(r, g, b) · 2^(e − 136)`.
fn radiance(program: &str, texels: &[[u8; 4]]) -> Vec<u8> {
    let header = format!("#?{program}\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X {}\n", texels.len());
    [header.as_bytes(), texels.as_flattened()].concat()
}

#[test]
fn hdr_input_stays_hdr_and_its_mips_average_the_light() {
    let folder = Folder::new();
    // The second texel is too bright for a half float.
    let light = [[4.0, 2.0, 1.0, 1.0], [131_072.0, 0.0, 0.0, 1.0]];
    for program in ["RADIANCE", "RGBE"] {
        let file = radiance(program, &[[128, 64, 32, 131], [128, 0, 0, 146]]);
        folder.write(&format!("in/{program}.hdr"), &file);
    }
    save_tiff(&folder, "in/a.tif", &ImageBuffer::from_raw(2, 1, light.concat()).unwrap());
    folder.silent("png2dds in --mipmaps -o out");
    folder.silent("png2dds out/a.dds -o out/again.dds");
    for name in ["RADIANCE", "RGBE", "a", "again"] {
        let file = folder.read(&format!("out/{name}.dds"));
        assert_eq!(floats(&file, 0), light, "{name}");
        assert_eq!(floats(&file, 1), [[65_538.0, 1.0, 0.5, 1.0]], "{name}");
    }
    folder.warns("png2dds in/a.tif --format rgba16f", &["65504", "rgba32f"]);
    folder.silent("png2dds in/a.dds -o half.dds");
    assert!(folder.info("half.dds").contains("A16B16G16R16F"));
}

#[test]
fn radiance_light_becomes_srgb_in_a_format_of_whole_numbers() {
    let folder = Folder::with_file("a.hdr", &radiance("RADIANCE", &[[128, 0, 0, 128]]));
    folder.silent("png2dds a.hdr --format argb8");
    assert_eq!(*folder.decode("a.dds", 0, 0), [188, 0, 0, 255]);
    folder.silent("png2dds a.hdr -f --format argb8 --data");
    assert_eq!(*folder.decode("a.dds", 0, 0), [128, 0, 0, 255]);
}

#[test]
fn clamping_a_few_texels_is_a_warning_and_clamping_most_an_error() {
    let folder = Folder::new();
    for (name, bright) in [("lamp", 1), ("sun", 3)] {
        let texel = |x, _| Rgba([if x < bright { 8.0 } else { 0.0 }, 0.5, 0.0, 1.0]);
        save_tiff(&folder, &format!("{name}.tif"), &ImageBuffer::from_fn(4, 1, texel));
    }
    folder.silent("png2dds lamp.tif sun.tif");
    folder.warns("png2dds lamp.tif --format argb8 -o a.dds", &["25%", "rgba16f"]);
    folder.warns("dds2png lamp.dds --type png", &["25%", "--type tiff"]);
    for input in ["sun.tif", "sun.dds"] {
        let command = format!("png2dds {input} -f --format argb8 -o a.dds");
        folder.fails(1, &command, &["75%", "rgba16f", "--clamp"]);
        folder.silent(&format!("{command} --clamp"));
        assert_eq!(folder.decode("a.dds", 0, 0)[(0, 0)].0, [255, 128, 0, 255]);
    }
    folder.fails(1, "dds2png sun.dds -o sun.png", &["75%", "--type tiff", "--clamp"]);
    folder.silent("dds2png sun.dds --clamp");
    assert_eq!(folder.picture("sun.png")[(0, 0)][0], 255);
}

#[test]
fn dds2png_writes_hdr_values_as_a_float_tiff() {
    let folder = Folder::new();
    let sun = ImageBuffer::from_pixel(1, 1, Rgba([8.0, 0.5, 0.0, 1.0]));
    save_tiff(&folder, "sun.tif", &sun);
    folder.silent("png2dds sun.tif --format rgba16f");
    assert_eq!(folder.read("sun.dds")[128..], [0, 0x48, 0, 0x38, 0, 0, 0, 0x3C]);
    for options in ["-f", "-f --deep --type tiff"] {
        folder.silent(&format!("dds2png sun.dds {options}"));
        assert_eq!(image::open(folder.path("sun.tiff")).unwrap().into_rgba32f(), sun);
    }
}

#[test]
fn sixteen_bits_are_kept_wherever_there_is_room() {
    let folder = Folder::new();
    let heights = ImageBuffer::from_fn(3, 2, |x, y| Luma([(1000 * x + y) as u16]));
    folder.write("a.png", &encoded(heights.clone(), ImageFormat::Png));
    folder.silent("png2dds a.png --format l16");
    let stored = Vec::from_iter(heights.iter().flat_map(|it| it.to_le_bytes()));
    assert_eq!(folder.read("a.dds")[128..], stored);
    for options in ["b.png", "b.tif", "c.png --deep"] {
        folder.silent(&format!("dds2png a.dds -o {options}"));
        assert_eq!(image::open(folder.path(&options[..5])).unwrap().into_luma16(), heights);
    }
    folder.warns("dds2png a.dds -o b.tga", &["8 bits", "PNG"]);
}

#[test]
fn a_bc6h_original_can_be_painted() {
    let folder = Folder::new();
    // The endpoints get farther apart from block to block, so every mode is used.
    let steps = [0.0002, 0.005, 0.03, 0.07];
    for (dxgi_format, sign) in [(95, 1.0), (96, -1.0)] {
        folder.save("black.png", &image::RgbaImage::new(20, 4));
        folder.silent("png2dds black.png -f --format bc7 -o a.dds");
        let old = folder.patch("a.dds", |file| {
            file[128] = dxgi_format;
            file[148..].fill(0);
            file[148 + 64..].copy_from_slice(b"\x03a stored block.");
        });
        let stored = floats(&old, 0);
        let painted = ImageBuffer::from_fn(20, 4, |x, y| match steps.get(x as usize / 4) {
            Some(step) => {
                let light = 2_f32.powf(step * ((x % 4 * 4 + y + 5) % 16) as f32);
                Rgba([40.0 * light, sign * 3.0 * light, 0.25 / light, 1.0])
            }
            None => Rgba(stored[(20 * y + x) as usize]),
        });
        save_tiff(&folder, "b.tif", &painted);
        folder.silent("png2dds b.tif -f --like a.dds");
        let new = folder.read("b.dds");
        assert_eq!(new[148 + 64..], old[148 + 64..]);
        for (at, (ours, wanted)) in floats(&new, 0).iter().zip(painted.pixels()).enumerate() {
            // Interpolating the bits of 16-bit floats is up to 6% wrong, and 16 steps add 2%.
            let tolerance = if at % 20 < 4 { 0.003 } else { 0.08 };
            let is_near = |c: usize| (ours[c] - wanted[c]).abs() <= tolerance * wanted[c].abs();
            assert!((0..4).all(is_near), "{dxgi_format}, texel {at}: {ours:?}, {wanted:?}");
        }
    }
}
