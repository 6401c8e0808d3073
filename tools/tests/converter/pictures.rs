//! Mips, edits and warnings, on pictures whose right result can be worked out.

use gamelib::{Image, Random};
use image::{Rgba, RgbaImage};

use crate::common::*;

/// The one texel of mip 1, for a picture of these two.
fn average(texels: [[u8; 4]; 2], options: &str) -> [u8; 4] {
    let folder = Folder::new();
    folder.save("a.png", &RgbaImage::from_raw(2, 1, texels.concat()).unwrap());
    folder.warnings(&format!("png2dds a.png --mipmaps {options}"));
    folder.decode("a.dds", 0, 1)[(0, 0)].0
}

#[test]
fn plain_mips_are_those_of_image_resized() {
    let folder = Folder::new();
    folder.save("a.png", &noise());
    folder.silent("png2dds a.png --mipmaps");
    let mut level = Image::load(folder.path("a.png")).unwrap();
    for number in 1..6 {
        level = level.resized((level.width() / 2).max(1), (level.height() / 2).max(1));
        assert!(*folder.decode("a.dds", 0, number) == rgba(&level));
    }
}

#[test]
fn an_average_depends_on_what_the_texels_mean() {
    // Half the light is 0.5^(1/2.4)·1.055 − 0.055 = 0.735 of white.
    assert_eq!(average([[0, 0, 0, 255], [255; 4]], "--srgb"), [188, 188, 188, 255]);
    assert_eq!(average([[0, 0, 0, 255], [255; 4]], "--srgb --header legacy")[0], 188);
    assert_eq!(average([[0; 4], [255; 4]], "--separate-alpha"), [128; 4]);
    assert_eq!(average([[0; 4], [255; 4]], "--format xrgb8"), [128, 128, 128, 255]);
    // Halfway between +X and +Z is (0.707, 0, 0.707), also where blue is not stored.
    let normals = [[255, 128, 128, 255], [128, 128, 255, 255]];
    assert_eq!(average(normals, "--normal-map"), [218, 128, 218, 255]);
    let flat = normals.map(|[x, y, ..]| [x, y, 0, 255]);
    assert_eq!(average(flat, "--normal-map --format rg8"), [218, 128, 0, 255]);
}

#[test]
fn every_mip_of_a_cut_out_keeps_its_cover_also_when_compressed() {
    let (folder, mut random) = (Folder::new(), Random::new(4));
    let cover = |it: &RgbaImage| {
        it.pixels().filter(|it| it[3] >= 128).count() as f64 * 4.0 / it.len() as f64
    };
    for percent in [0, 5, 30, 80, 100] {
        let leaves = RgbaImage::from_fn(100, 60, |_, _| {
            Rgba([9, 99, 9, 255 * u8::from(random.below(100) < percent)])
        });
        folder.save("a.png", &leaves);
        for format in ["argb8", "bc1", "bc3", "bc7"] {
            folder
                .warnings(&format!("png2dds a.png -f --mipmaps --keep-coverage --format {format}"));
            for level in 1..4 {
                let kept = cover(&folder.decode("a.dds", 0, level));
                assert!(
                    (kept - cover(&leaves)).abs() < 0.02,
                    "{format}, {percent}%, level {level}: {kept}"
                );
            }
        }
    }
}

#[test]
fn a_picture_is_flipped_then_scaled_then_padded() {
    let folder = Folder::new();
    folder.save("a.png", &noise());
    folder.silent("png2dds a.png --flip-y --pad");
    let expected = RgbaImage::from_fn(40, 24, |x, y| noise()[(x.min(36), 20 - y.min(20))]);
    assert!(folder.decode("a.dds", 0, 0) == expected);
    for (options, size) in [("pow2", (32, 16)), ("100x1", (100, 1)), ("5x6 --pad", (8, 8))] {
        folder.silent(&format!("png2dds a.png -f --resize {options}"));
        assert_eq!(folder.decode("a.dds", 0, 0).dimensions(), size);
    }
    folder.fails(2, "png2dds a.png --resize 0x4", &["pow2"]);
}

#[test]
fn colour_is_multiplied_by_the_alpha_that_is_stored() {
    let folder = Folder::new();
    folder.save("a.png", &RgbaImage::from_pixel(4, 4, Rgba([255, 255, 255, 150])));
    // White has its alpha as its colour, in as many steps as the format has.
    for (format, level) in [("bc1", 255), ("argb1555", 255), ("argb4444", 153), ("argb8", 150)] {
        folder
            .warnings(&format!("png2dds a.png -f --premultiply --header legacy --format {format}"));
        assert_eq!(folder.decode("a.dds", 0, 0)[(0, 0)].0, [level; 4], "{format}");
    }
}

#[test]
fn each_loss_has_one_warning_that_names_the_file_and_the_option() {
    let folder = Folder::new();
    let plain = |texel| RgbaImage::from_pixel(4, 4, Rgba(texel));
    folder.save("faint.png", &plain([90, 90, 90, 40]));
    folder.save("colour.png", &plain([10, 120, 30, 255]));
    folder.save("odd.png", &gradient());
    folder
        .save("holes.png", &RgbaImage::from_fn(4, 4, |x, _| Rgba([9, 9, 9, 255 * (x % 2) as u8])));
    for (command, words, mend) in [
        ("faint.png --format bc1", "most of its texels (100%) become holes", "--opaque"),
        ("faint.png --format argb1555", "holes", "--opaque"),
        ("faint.png --format rgb10a2", "four steps", "--opaque"),
        ("faint.png --format bc4", "alpha is dropped", "--opaque"),
        ("holes.png --format bc1 --separate-alpha", "50%", "--opaque"),
        ("colour.png --format bc5", "blue is dropped", "--normal-map"),
        ("odd.png --format bc7", "62×30", "--pad"),
    ] {
        folder.warns(
            &format!("png2dds -f {command}"),
            &[command.split(' ').next().unwrap(), words, mend],
        );
        folder.silent(&format!("png2dds -f {command} {mend}"));
    }
    for option in ["--separate-alpha", "--premultiply"] {
        folder.silent(&format!("png2dds -f faint.png --format bc7 {option}"));
        folder.warns("png2dds -f faint.dds -o other.dds", &["faint.dds", option]);
        folder.silent(&format!("png2dds -f faint.dds -o other.dds {option}"));
    }
    folder.warns("png2dds colour.png -o result.png", &["result.png", "DDS file"]);
    folder.warns("png2dds -f colour.png --format l8", &["one channel", "--format"]);
    folder.silent("png2dds -f holes.png --format bc1 --mipmaps");
}

#[test]
fn compare_gives_the_psnr_and_three_pictures_side_by_side() {
    let folder = Folder::new();
    // Four bits round 100 to 102, and 20·log₁₀(255/2) is 42.11.
    folder.save("in/a.png", &RgbaImage::from_pixel(1, 1, Rgba([100, 100, 100, 255])));
    for _ in 0..2 {
        let printed = folder.run(0, &["png2dds", "in", "-f", "--format", "argb4444", "--compare"]);
        assert!(
            printed.contains("PSNR 42.11 dB in colour\n") && printed.contains("1 converted"),
            "{printed}"
        );
    }
    assert_eq!(
        *folder.picture("in/a.compare.png"),
        [100, 102, 2 * 8].map(|it| [it, it, it, 255]).concat()
    );
}
