//! Tests mips, edits and warnings on pictures whose correct result can be calculated.

use gamelib::{Image, Random};
use image::{Rgba, RgbaImage};

use crate::common::*;

/// Converts a picture of these two texels, and returns the single texel of mip level 1.
fn average(texels: [[u8; 4]; 2], options: &str) -> [u8; 4] {
    let folder = Folder::with(&RgbaImage::from_raw(2, 1, texels.concat()).unwrap());
    folder.warnings(&format!("png2dds a.png --mipmaps {options}"));
    folder.decode("a.dds", 0, 1)[(0, 0)].0
}

#[test]
fn the_mips_of_data_are_those_of_image_resized() {
    let folder = Folder::with(&noise());
    folder.silent("png2dds a.png --mipmaps --data");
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
    assert_eq!(average([[0; 4], [255; 4]], "--separate-alpha"), [188, 188, 188, 128]);
    assert_eq!(average([[0; 4], [255; 4]], "--separate-alpha --data"), [128; 4]);
    assert_eq!(average([[0; 4], [255; 4]], "--format xrgb8"), [188, 188, 188, 255]);
    // Halfway between +X and +Z is (0.707, 0, 0.707), also where blue is not stored.
    let normals = [[255, 128, 128, 255], [128, 128, 255, 255]];
    assert_eq!(average(normals, "--normal-map"), [218, 128, 218, 255]);
    let flat = normals.map(|[x, y, ..]| [x, y, 0, 255]);
    assert_eq!(average(flat, "--normal-map --format rg8"), [218, 128, 0, 255]);
}

#[test]
fn colours_are_averaged_in_linear_light_in_every_colour_format_and_with_either_header() {
    let checks = [[0, 0, 0, 255], [255; 4]];
    let both_headers =
        "argb8 abgr8 xrgb8 rgba16 rgba16f rgba32f rgb565 argb1555 argb4444 bc1 bc2 bc3";
    let options = both_headers
        .split(' ')
        .flat_map(|it| ["legacy", "dx10"].map(|header| format!("{it} --header {header}")));
    for options in options.chain(["rgb8", "rgb10a2", "bc7"].map(String::from)) {
        // Five bits come within 4 of any level.
        assert!(average(checks, &format!("--format {options}"))[0].abs_diff(188) <= 4, "{options}");
    }
    let folder = Folder::with(&RgbaImage::from_raw(2, 1, checks.concat()).unwrap());
    folder.silent("png2dds a.png --resize 1x1");
    assert_eq!(*folder.decode("a.dds", 0, 0), [188, 188, 188, 255]);
}

#[test]
fn data_is_averaged_as_stored_and_so_are_formats_of_one_or_two_channels() {
    let checks = [[0, 0, 0, 255], [255; 4]];
    assert_eq!(average(checks, "--data"), [128, 128, 128, 255]);
    for format in ["l8", "a8l8", "l16", "r8", "rg8", "r16", "bc4", "bc4s", "bc5", "bc5s"] {
        assert!(average(checks, &format!("--format {format}"))[0].abs_diff(128) <= 1, "{format}");
    }
    Folder::new().fails(2, "png2dds a.png --data --srgb", &["--data"]);
}

#[test]
fn a_normal_map_is_data_without_an_option() {
    // (−0.8, 0, 0.6) and (0.8, 0, 0.6).
    let ridge = [[26, 128, 204, 255], [230, 128, 204, 255]];
    assert_eq!(average(ridge, "--quiet"), [128, 128, 204, 255]);
    // With less blue, they are not unit vectors. Their mean light is (0.0103 + 0.7913) / 2, or 170
    // in sRGB.
    assert_eq!(average(ridge.map(|[x, y, _, a]| [x, y, 140, a]), "--quiet")[0], 170);
}

#[test]
fn flip_green_inverts_green_in_both_directions() {
    let folder = Folder::with(&solid(1, 1, [128, 200, 232, 255]));
    folder.silent("png2dds a.png --flip-green");
    assert_eq!(*folder.decode("a.dds", 0, 0), [128, 55, 232, 255]);
    folder.silent("dds2png a.dds --flip-green -o b.png");
    assert_eq!(folder.picture("b.png"), folder.picture("a.png"));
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
                let error = (kept - cover(&leaves)).abs();
                assert!(error < 0.02, "{format}, {percent}%, level {level}: {kept}");
            }
        }
    }
}

#[test]
fn a_picture_is_flipped_then_scaled_then_padded() {
    let folder = Folder::with(&noise());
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
    let folder = Folder::with(&solid(4, 4, [255, 255, 255, 150]));
    // Premultiplied white equals its alpha, after alpha is rounded to the format's steps.
    for (format, level) in [("bc1", 255), ("argb1555", 255), ("argb4444", 153), ("argb8", 150)] {
        folder
            .warnings(&format!("png2dds a.png -f --premultiply --header legacy --format {format}"));
        assert_eq!(folder.decode("a.dds", 0, 0)[(0, 0)].0, [level; 4], "{format}");
    }
}

#[test]
fn each_loss_has_one_warning_that_names_the_file_and_the_option() {
    let folder = Folder::new();
    let columns = |alphas: [u8; 4]| {
        RgbaImage::from_fn(4, 4, |x, y| Rgba([90 + y as u8, 90, 90, alphas[x as usize]]))
    };
    folder.save("soft.png", &columns([0, 40, 255, 255]));
    folder.save("holes.png", &columns([0, 0, 255, 255]));
    folder.save("colour.png", &solid(4, 4, [10, 120, 30, 255]));
    folder.save("odd.png", &gradient());
    for (command, words, fix) in [
        ("soft.png --format bc1", "34% of the picture becomes holes", "--opaque"),
        ("soft.png --format argb1555", "holes", "--opaque"),
        ("soft.png --format rgb10a2", "four steps", "--opaque"),
        ("soft.png --format bc4", "alpha is dropped", "--opaque"),
        ("holes.png --format bc1 --separate-alpha", "50%", "--opaque"),
        ("colour.png --format bc5", "blue is dropped", "--normal-map"),
        ("odd.png --format bc7", "62×30", "--pad"),
    ] {
        let input = command.split(' ').next().unwrap();
        folder.warns(&format!("png2dds -f {command}"), &[input, words, fix]);
        folder.silent(&format!("png2dds -f {command} {fix}"));
    }
    folder.warns("png2dds -f colour.png --format l8", &["one channel", "--format"]);
    folder.silent("png2dds -f holes.png --format bc1 --mipmaps");
}

#[test]
fn a_conversion_that_would_destroy_most_of_the_picture_fails_and_names_a_fix() {
    let folder = Folder::new();
    let save = |name, texel: fn(u8) -> [u8; 4]| {
        folder.save(name, &RgbaImage::from_fn(4, 4, |x, _| Rgba(texel(80 * x as u8))));
    };
    save("faint.png", |x| [x, 90, 90, if x == 0 { 255 } else { 40 }]);
    save("hidden.png", |x| [x, 90, 90, 0]);
    save("gloss.png", |x| [x, 90, 90, if x == 0 { 255 } else { 0 }]);
    save("glyphs.png", |x| [255, 255, 255, x]);
    save("blue.png", |x| [0, 0, x, 255]);
    save("mist.png", |x| [x, x, x, 5]);
    for (command, words) in [
        ("faint.png --format bc1", ["75% of the picture would vanish", "--opaque", "bc3"]),
        ("faint.png --format argb1555", ["vanish", "--opaque", "argb8"]),
        ("faint.png --format rgb10a2", ["vanish", "--opaque", "argb8"]),
        ("mist.png --format bc2", ["100%", "16 steps", "bc3"]),
        ("hidden.png --format bc1", ["100%", "--opaque", "bc3"]),
        ("gloss.png --format bc1 --separate-alpha", ["75%", "--opaque", "bc3"]),
        ("glyphs.png --format rgb565", ["blank", "--opaque", "argb8"]),
        ("blue.png --format a8", ["blank", "--alpha-from", "argb8"]),
        ("blue.png --format bc4", ["blank", "no blue", "bc7"]),
        ("blue.png --format rg8", ["blank", "no blue", "argb8"]),
    ] {
        folder.fails(1, &format!("png2dds {command}"), &words);
    }
    assert!(folder.files().iter().all(|name| name.ends_with(".png")));
    // A sprite may be mostly empty.
    folder.silent("png2dds gloss.png --format bc1");
    folder.silent("png2dds glyphs.png");
    folder.fails(1, "dds2png glyphs.dds -o glyphs.jpg", &["blank", ".png"]);
}

#[test]
fn a_gif_is_warned_of_only_if_it_loses_something() {
    let folder = Folder::with_file(
        "few.png",
        &png(&RgbaImage::from_fn(16, 16, |x, y| Rgba([x as u8, y as u8, 0, 255]))),
    );
    folder.save("many.png", &gradient());
    folder.silent("png2dds few.png many.png");
    folder.silent("dds2png few.dds --type gif");
    assert_eq!(folder.picture("few.gif"), folder.picture("few.png"));
    folder.warns("dds2png many.dds --type gif", &["256 colours"]);
}

#[test]
fn compare_gives_the_psnr_and_three_pictures_side_by_side() {
    let folder = Folder::new();
    // Four bits round 100 to 102, and 20·log₁₀(255/2) is 42.11.
    folder.save("in/a.png", &solid(1, 1, [100, 100, 100, 255]));
    for _ in 0..2 {
        let printed = folder.printed(0, "png2dds in -f --format argb4444 --compare");
        assert_mentions(&printed, &["PSNR 42.11 dB in colour\n", "1 converted"]);
    }
    let side_by_side = [100, 102, 2 * 8].map(|it| [it, it, it, 255]).concat();
    assert_eq!(*folder.picture("in/a.compare.png"), side_by_side);
}
