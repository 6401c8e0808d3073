//! Tests that other programs can read our outputs.

use std::io::Cursor;

use clap::ValueEnum;
use dds::DataRegion;
use gamelib::{Color, Image, Random};
use gamelib_tools::{Encoding, Format, Quality};
use image::{Rgba, RgbaImage};

use crate::common::*;

/// Decodes the first picture with the `dds` crate, which accepts no mistake in a header.
pub fn by_the_dds_crate(file: &[u8]) -> Vec<u8> {
    let mut decoder = dds::Decoder::new(Cursor::new(file)).unwrap();
    let header = 4 + decoder.header().byte_len() as u64;
    assert_eq!(header + decoder.layout().data_len(), file.len() as u64);
    let size = decoder.main_size();
    let mut texels = vec![0; size.pixels() as usize * 4];
    let view = dds::ImageViewMut::new(&mut texels, size, dds::ColorFormat::RGBA_U8).unwrap();
    decoder.read_surface(view).unwrap();
    texels
}

fn encode(picture: &Image, format: Format, quality: Quality) -> Vec<u8> {
    let mut encoding = Encoding::default();
    (encoding.format, encoding.quality) = (format, quality);
    encoding.encode(picture).unwrap()
}

fn psnr(first: &[u8], second: &[u8]) -> f64 {
    let squares = first.iter().zip(second).map(|(a, b)| f64::from(a.abs_diff(*b)).powi(2));
    10.0 * (255.0 * 255.0 * first.len() as f64 / squares.sum::<f64>()).log10()
}

/// Makes patches of unrelated gradients with some noise, so that every mode of BC7 gets used.
fn patches(alpha: impl Fn(i32, i32, &mut Random) -> u8) -> Image {
    let mut random = Random::new(3);
    Image::from_fn(61, 62, |x, y| {
        let patch = Random::new(((x + y / 2) / 5 * 100 + (y + x / 3) / 6) as u64).bits();
        let [red, green, blue] = [(0, x), (8, y), (16, x - y)].map(|(shift, slope)| {
            let base = i32::from((patch >> shift) as u8) * y / 64;
            (base + slope * x / 30 + random.int(0..1 + x / 12)).clamp(0, 255) as u8
        });
        Color::argb(alpha(x, y, &mut random), red, green, blue)
    })
}

#[test]
fn every_format_at_every_size_is_read_by_the_dds_crate_as_the_picture() {
    let folder = Folder::new();
    let sizes = [(1, 1), (2, 7), (18, 5)];
    let picture = |(width, height)| {
        RgbaImage::from_fn(width, height, |x, y| Rgba([40 + 3 * (x + y) as u8, 150, 200, 255]))
    };
    sizes.iter().for_each(|&size| folder.save(&format!("in/{}.png", size.0), &picture(size)));
    for format in Format::value_variants() {
        let name = format.to_possible_value().unwrap().get_name().to_owned();
        let expected = |&Rgba([r, g, b, a]): &Rgba<u8>| {
            let grey = (0.299 * f64::from(r) + 0.587 * f64::from(g) + 0.114 * f64::from(b)) as u8;
            match &*name {
                "l8" | "l16" | "a8l8" => [grey, grey, grey, a],
                "r8" | "r16" | "bc4" | "bc4s" => [r, r, r, a],
                "rg8" | "bc5" => [r, g, 0, a],
                "bc5s" => [r, g, 128, a],
                "a8" => [0, 0, 0, if r == 0x28 { 0 } else { a }],
                _ => [r, g, b, a],
            }
        };
        for options in ["--quality fast", "--mipmaps", "--quality best"] {
            // `a8` stores only alpha, so an opaque picture would be blank.
            let key = if name == "a8" { "--color-key 2896C8" } else { "" };
            folder.warnings(&format!("png2dds in -f --format {name} {options} {key}"));
            for size in sizes {
                let file = folder.read(&format!("in/{}.dds", size.0));
                // The `dds` crate cannot read A8L8.
                let theirs = match format {
                    Format::A8l8 => rgba(&Image::from_dds(&file).unwrap()),
                    _ => by_the_dds_crate(&file),
                };
                let (most, _) =
                    difference(&theirs, &Vec::from_iter(picture(size).pixels().flat_map(expected)));
                let is_coarse =
                    ["bc1", "bc2", "bc3", "rgb565", "argb1555", "argb4444"].contains(&&*name);
                let allowed = if is_coarse { 8.0 } else { 2.0 };
                assert!(most <= allowed, "{name} {options} {size:?}: {most}");
            }
        }
    }
}

#[test]
fn our_encoders_are_as_good_as_the_dds_crates_or_at_fast_nearly() {
    for picture in [patches(|_, _, _| 255), patches(|x, y, _| (130 + x + y) as u8)] {
        let texels = rgba(&picture);
        let view = dds::ImageView::new(&texels, dds::Size::new(61, 62), dds::ColorFormat::RGBA_U8);
        let ours =
            |format, quality| psnr(&texels, &by_the_dds_crate(&encode(&picture, format, quality)));
        let mut file = encode(&picture, Format::Bc7, Quality::Fast)[..148].to_vec();
        dds::encode(&mut file, view.unwrap(), dds::Format::BC7_UNORM, None, &Default::default())
            .unwrap();
        let (theirs, normal) =
            (psnr(&texels, &by_the_dds_crate(&file)), ours(Format::Bc7, Quality::Normal));
        assert!(normal > theirs - 0.1, "{normal}, {theirs}");
        assert!(ours(Format::Bc7, Quality::Best) > normal);
        assert!(ours(Format::Bc7, Quality::Fast) > ours(Format::Bc3, Quality::Normal));
        for format in [Format::Bc1, Format::Bc2, Format::Bc3] {
            let loss = ours(format, Quality::Normal) - ours(format, Quality::Fast);
            assert!(loss < 1.0, "{format:?}");
        }
    }
}

#[test]
fn clear_stays_clear_and_opaque_stays_opaque_in_every_texel() {
    let cut_out = patches(|_, _, random| [0, 255][random.below(2)]);
    let soft = patches(|x, y, random| (x * 20 % 400 + y + random.int(-99..0)).clamp(0, 255) as u8);
    let cases = [Quality::Fast, Quality::Normal, Quality::Best].map(|it| (Format::Bc7, it));
    let fast = [Format::Bc1, Format::Bc2, Format::Bc3].map(|it| (it, Quality::Fast));
    for picture in [cut_out, soft, patches(|_, _, _| 255), patches(|_, _, _| 0)] {
        for (format, quality) in cases.into_iter().chain(fast) {
            let decoded = by_the_dds_crate(&encode(&picture, format, quality));
            let mut alphas = rgba(&picture).into_iter().zip(decoded).skip(3).step_by(4);
            let is_kept = alphas.all(|(old, new)| old == new || old % 255 != 0);
            assert!(is_kept, "{format:?} {quality:?}");
        }
    }
}

#[test]
fn a_block_of_one_colour_is_exact_in_bc7() {
    let picture = Image::from_fn(1024, 4, |x, _| {
        let level = (x / 4) as u8;
        Color::argb(level.wrapping_mul(7), level, !level, level.wrapping_mul(3))
    });
    for quality in [Quality::Fast, Quality::Normal] {
        assert!(by_the_dds_crate(&encode(&picture, Format::Bc7, quality)) == rgba(&picture));
    }
}

#[test]
fn the_header_says_srgb_and_premultiplied_where_it_can() {
    let folder = Folder::with(&solid(4, 4, [200, 100, 50, 102]));
    for (options, format, alpha) in [
        ("--srgb", "DX10_B8G8R8A8_UNORM_SRGB", "straight"),
        ("--srgb --format bc3", "DX10_BC3_UNORM_SRGB", "straight"),
        ("--srgb --format bc3 --header legacy", "DXT5", "straight"),
        ("--format bc3 --premultiply", "DXT4", "premultiplied"),
        ("--format bc7 --separate-alpha", "DX10_BC7_UNORM", "custom"),
        ("--premultiply", "DX10_B8G8R8A8_UNORM", "premultiplied"),
    ] {
        folder.silent(&format!("png2dds a.png -f {options}"));
        let info = folder.info("a.dds");
        assert!(info.starts_with(&format!("format: {format}\n")), "{info}");
        assert!(info.ends_with(&format!("{alpha}\n")), "{info}");
        assert!(difference(&folder.decode("a.dds", 0, 0), &folder.picture("a.png")).0 <= 4.0);
    }
    assert_eq!(folder.read("a.dds")[148..152], [20, 40, 80, 102]);
    folder.fails(2, "png2dds a.png -f --srgb --format bc5", &["--srgb", "bc7"]);
    folder.fails(2, "png2dds a.png -f --format bc7 --header legacy", &["DX10"]);
}

#[test]
#[ignore = "needs Debian's python3-pil, imagemagick and libnvtt-bin"]
fn pillow_imagemagick_and_nvidia_read_what_we_write() {
    let folder = Folder::with(&noise());
    let script = "from PIL import Image; Image.open('a.dds').convert('RGBA').save('theirs.png')";
    let pillow = (["/usr/bin/python3", "-c", script], 4);
    let magick = (["convert", "a.dds[0]", "png32:theirs.png"], 4);
    let script = "nvdecompress a.dds && convert a.tga -auto-orient png32:theirs.png";
    let nvidia = |channels| (["sh", "-c", script], channels);
    // These programs round block colours and short channels more coarsely than we do.
    for (format, readers, most) in [
        ("argb8", &[pillow, magick, nvidia(4)][..], 0.0),
        ("abgr8", &[pillow, nvidia(4)], 0.0),
        ("abgr8 --srgb", &[pillow], 0.0),
        ("xrgb8", &[nvidia(3)], 0.0),
        ("rgb8", &[magick, nvidia(3)], 0.0),
        ("rgb565", &[magick, nvidia(3)], 1.0),
        ("argb1555", &[nvidia(4)], 1.0),
        ("argb4444", &[nvidia(4)], 0.0),
        ("l8", &[pillow], 0.0),
        ("a8l8", &[pillow], 0.0),
        ("bc1", &[pillow, magick], 3.0),
        ("bc2", &[pillow, magick, nvidia(4)], 3.0),
        ("bc3", &[pillow, magick, nvidia(4)], 3.0),
        ("bc4", &[pillow, nvidia(1)], 1.0),
        ("bc5", &[pillow, nvidia(2)], 1.0),
        ("bc7", &[pillow], 0.0),
        ("bc7 --srgb", &[pillow], 0.0),
    ] {
        for options in ["--mipmaps", "--quality fast"] {
            folder.warnings(&format!("png2dds a.png -f {options} --format {format}"));
            for &(command, channels) in readers {
                folder.run(0, &command);
                let values = |it: RgbaImage| {
                    Vec::from_iter(it.pixels().flat_map(|it| it.0.into_iter().take(channels)))
                };
                let (ours, theirs) = (folder.decode("a.dds", 0, 0), folder.picture("theirs.png"));
                let apart = difference(&values(ours), &values(theirs)).0;
                assert!(apart <= most, "{format} {options} by {}: {apart}", command[0]);
            }
        }
    }
}
