//! Tests colour profiles, and the gamma of a PNG.

use std::io::Cursor;

use image::codecs::{jpeg::JpegEncoder, png::PngEncoder, tiff::TiffEncoder, webp::WebPEncoder};
use image::{DynamicImage, GrayImage, ImageBuffer, ImageEncoder, ImageFormat, Luma, Rgb, RgbImage};
use moxcms::ColorProfile;

use crate::common::*;

fn with_profile(picture: impl Into<DynamicImage>, extension: &str, profile: &[u8]) -> Vec<u8> {
    fn write(picture: &DynamicImage, mut encoder: impl ImageEncoder, profile: &[u8]) {
        encoder.set_icc_profile(profile.into()).unwrap();
        picture.write_with_encoder(encoder).unwrap();
    }
    let (picture, mut file) = (picture.into(), Cursor::new(Vec::new()));
    match extension {
        "png" => write(&picture, PngEncoder::new(&mut file), profile),
        "jpg" => write(&picture, JpegEncoder::new_with_quality(&mut file, 100), profile),
        "tif" => write(&picture, TiffEncoder::new(&mut file), profile),
        "webp" => write(&picture, WebPEncoder::new_lossless(&mut file), profile),
        _ => {
            let mut bmp = encoded(picture.into_rgba8(), ImageFormat::Bmp);
            // Version 5 of the header has four more words than version 4.
            let more = [0, bmp.len() as u32 + 2, profile.len() as u32, 0].map(u32::to_le_bytes);
            bmp.splice(122..122, more.concat());
            (bmp[10], bmp[14]) = (138, 124);
            bmp[70..74].copy_from_slice(b"DEBM");
            return [&bmp, profile].concat();
        }
    }
    file.into_inner()
}

fn srgb_level(light: f64) -> u8 {
    let light = light.clamp(0.0, 1.0);
    let unit =
        if light < 0.003_130_8 { 12.92 * light } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 };
    (255.0 * unit).round() as u8
}

/// Converts a file with `png2dds`, and returns the first texel of the output.
fn first_texel(file: &[u8], options: &str) -> [u8; 4] {
    let folder = Folder::with_file("a.picture", file);
    folder.silent(&format!("png2dds a.picture {options}"));
    folder.decode("a.dds", 0, 0)[(0, 0)].0
}

#[track_caller]
fn assert_near(texel: [u8; 4], expected: [u8; 3], tolerance: f64) {
    assert!(difference(&texel[..3], &expected).0 <= tolerance, "{texel:?} is not {expected:?}");
}

/// Adobe RGB has a gamma of 563/256, and differs from sRGB only in its green primary.
fn from_adobe_rgb(units: [f64; 3]) -> [u8; 3] {
    let [red, green, blue] = units.map(|it| it.powf(563.0 / 256.0));
    [1.39835 * red - 0.39835 * green, green, 1.04293 * blue - 0.04293 * green].map(srgb_level)
}

fn adobe_rgb() -> Vec<u8> {
    ColorProfile::new_adobe_rgb().encode().unwrap()
}

#[test]
fn a_profile_is_converted_to_srgb_in_every_kind_of_file() {
    let color = [110, 150, 60];
    let expected = from_adobe_rgb(color.map(|it| f64::from(it) / 255.0));
    for extension in ["png", "jpg", "tif", "webp", "bmp"] {
        let file = with_profile(RgbImage::from_pixel(8, 8, Rgb(color)), extension, &adobe_rgb());
        assert_near(first_texel(&file, ""), expected, 2.0);
    }
    let file = with_profile(solid(1, 1, [110, 150, 60, 77]), "png", &adobe_rgb());
    assert_eq!(first_texel(&file, "")[3], 77);
    // The key is the colour that the paint program shows.
    assert_eq!(first_texel(&file, "--color-key 6E963C")[3], 0);
}

#[test]
fn data_is_not_converted() {
    let file = with_profile(RgbImage::from_pixel(1, 1, Rgb([110, 150, 0])), "png", &adobe_rgb());
    for options in ["--data", "--normal-map", "--format rg8"] {
        assert_eq!(first_texel(&file, options), [110, 150, 0, 255], "{options}");
    }
    assert_eq!(first_texel(&file, "--flip-green"), [110, 105, 0, 255]);
}

#[test]
fn an_srgb_profile_changes_nothing_even_with_rounded_primaries() {
    let mut profile = ColorProfile::new_srgb();
    profile.cicp = None;
    profile.green_colorant.x += 0.0003;
    let file = with_profile(noise(), "png", &profile.encode().unwrap());
    let folder = Folder::with_file("a.png", &file);
    folder.silent("png2dds a.png");
    assert!(folder.decode("a.dds", 0, 0) == noise());
}

#[test]
fn a_grey_profile_is_applied_before_sixteen_bits_are_rounded() {
    let profile = |gamma| ColorProfile::new_gray_with_gamma(gamma).encode().unwrap();
    for extension in ["png", "jpg", "tif"] {
        let file = with_profile(GrayImage::from_pixel(8, 8, Luma([100])), extension, &profile(1.8));
        assert_near(first_texel(&file, ""), [srgb_level((100.0_f64 / 255.0).powf(1.8)); 3], 1.0);
    }
    for extension in ["png", "tif"] {
        // In 8 bits this would be 0.
        let file =
            with_profile(ImageBuffer::from_pixel(1, 1, Luma([120_u16])), extension, &profile(1.0));
        assert_near(first_texel(&file, ""), [srgb_level(120.0 / 65535.0); 3], 0.0);
    }
}

#[test]
fn the_profile_of_an_hdr_picture_changes_its_primaries_and_clamps_nothing() {
    let convert = |mut profile: ColorProfile| {
        let (folder, linear) = (Folder::new(), || Some(moxcms::curve_from_gamma(1.0)));
        [profile.red_trc, profile.green_trc, profile.blue_trc] = [linear(), linear(), linear()];
        profile.cicp = None;
        let sun = ImageBuffer::from_pixel(1, 1, Rgb([8.0_f32, 4.0, 0.5]));
        folder.write("a.tif", &with_profile(sun, "tif", &profile.encode().unwrap()));
        folder.silent("png2dds a.tif");
        crate::hdr::floats(&folder.read("a.dds"), 0)[0]
    };
    let texel = convert(ColorProfile::new_adobe_rgb());
    let expected = [1.39835 * 8.0 - 0.39835 * 4.0, 4.0, 1.04293 * 0.5 - 0.04293 * 4.0];
    assert!((0..3).all(|it| (texel[it] - expected[it]).abs() < 0.01), "{texel:?}");
    assert_eq!(convert(ColorProfile::new_srgb()), [8.0, 4.0, 0.5, 1.0]);
}

#[test]
fn a_damaged_profile_is_warned_of_and_the_picture_still_converted() {
    let folder = Folder::with_file("a.png", &with_profile(noise(), "png", &adobe_rgb()[..100]));
    folder.warns("png2dds a.png", &["a.png", "profile"]);
    assert!(folder.decode("a.dds", 0, 0) == noise());
}

#[test]
#[cfg(unix)]
fn a_picture_from_a_pipe_is_converted_like_one_from_a_file() {
    let folder = Folder::with_file("a.png", &with_profile(noise(), "png", &adobe_rgb()));
    folder.silent("png2dds a.png");
    folder.run(0, &["sh", "-c", "cat a.png | png2dds /dev/stdin -o b.dds"]);
    assert!(folder.read("a.dds") == folder.read("b.dds"));
}

/// Makes the profile of a press whose inks are all grey. L* is 100 − 50 × cyan − 40 × black.
fn grey_press() -> Vec<u8> {
    let corners = (0..16).flat_map(|inks| {
        let lightness = 100.0 - 50.0 * f64::from(inks >> 3) - 40.0 * f64::from(inks & 1);
        [(lightness * 652.8) as u16, 0x8000, 0x8000]
    });
    let numbers = [2, 2].into_iter().chain([0, 0xFFFF].repeat(4)).chain(corners);
    let numbers = Vec::from_iter(numbers.chain([0, 0xFFFF].repeat(3)).flat_map(u16::to_be_bytes));
    let identity = [1, 0, 0, 0, 1, 0, 0, 0, 1_u32].map(|it| (it << 16).to_be_bytes()).concat();
    let table = [&b"mft2\0\0\0\0\x04\x03\x02\0"[..], &identity, &numbers].concat();

    let mut header = vec![0; 128];
    header[..4].copy_from_slice(&(144 + table.len() as u32).to_be_bytes());
    header[8..24].copy_from_slice(b"\x02\x10\0\0prtrCMYKLab ");
    header[36..40].copy_from_slice(b"acsp");
    let tags = [1, u32::from_be_bytes(*b"A2B0"), 144, table.len() as u32].map(u32::to_be_bytes);
    [header, tags.concat(), table].concat()
}

/// The colour that `grey_press` gives for 40% cyan and 20% black, after black point compensation.
fn printed_grey() -> [u8; 3] {
    let light = |lightness: f64| ((lightness + 16.0) / 116.0).powi(3);
    [srgb_level((light(100.0 - 20.0 - 8.0) - light(10.0)) / (1.0 - light(10.0))); 3]
}

#[test]
fn cmyk_is_mixed_by_its_profile_or_else_by_subtraction() {
    let tiff = |profile: Option<Vec<u8>>| {
        let mut file = Cursor::new(Vec::new());
        let mut encoder = tiff::encoder::TiffEncoder::new(&mut file).unwrap();
        let mut page = encoder.new_image::<tiff::encoder::colortype::CMYK8>(1, 1).unwrap();
        if let Some(profile) = profile {
            page.encoder().write_tag(tiff::tags::Tag::IccProfile, &profile[..]).unwrap();
        }
        page.write_data(&[102, 0, 0, 51]).unwrap();
        file.into_inner()
    };
    assert_near(first_texel(&tiff(Some(grey_press())), ""), printed_grey(), 1.0);
    assert_eq!(first_texel(&tiff(None), ""), [122, 204, 204, 255]);
}

#[test]
#[ignore = "needs Debian's python3-pil and imagemagick"]
fn a_cmyk_jpeg_is_mixed_by_its_profile_in_both_of_its_encodings() {
    let folder = Folder::with_file("press.icc", &grey_press());
    let script = "from PIL import Image; Image.new('CMYK', (8, 8), (102, 0, 0, 51))\
                  .save('cmyk.jpg', quality=100, icc_profile=open('press.icc', 'rb').read())";
    folder.run(0, &["/usr/bin/python3", "-c", script]);
    folder.run(0, &["convert", "cmyk.jpg", "ycck.jpg"]);
    for name in ["cmyk.jpg", "ycck.jpg"] {
        assert_near(first_texel(&folder.read(name), ""), printed_grey(), 2.0);
    }
}

#[test]
fn a_png_with_a_gamma_of_one_is_data() {
    let checks = png(&ImageBuffer::from_raw(2, 1, [[0, 0, 0, 255], [255; 4]].concat()).unwrap());
    // The chunk for a gamma of 1, with its checksum, goes after the signature and the header.
    let chunk = b"\0\0\0\x04gAMA\0\x01\x86\xA0\x31\xE8\x96\x5F";
    let file = [&checks[..33], chunk, &checks[33..]].concat();
    assert_eq!(first_texel(&file, "--resize 1x1"), [128, 128, 128, 255]);
    assert_eq!(first_texel(&file, "--resize 1x1 --srgb"), [188, 188, 188, 255]);
}
