//! Tests conversions from one DDS file to another.

use image::imageops::flip_vertical;

use crate::common::*;

#[test]
fn another_format_gets_the_stored_mips_and_not_new_ones() {
    let folder = Folder::new();
    folder.noisy_dds("a.dds", "bc3");
    folder.silent("png2dds a.dds --format abgr8 -o kept.dds");
    folder.silent("png2dds a.dds --like a.dds --format abgr8 -o like.dds");
    folder.silent("png2dds a.dds --flip-y -o flipped.dds");
    for level in 0..6 {
        let stored = folder.decode("a.dds", 0, level);
        assert!(["kept.dds", "like.dds"].iter().all(|it| folder.decode(it, 0, level) == stored));
        assert!(folder.decode("flipped.dds", 0, level) == flip_vertical(&stored));
    }
}

#[test]
fn options_make_new_mips_or_leave_them_out() {
    let folder = Folder::new();
    folder.noisy_dds("a.dds", "argb8");
    folder.silent("dds2png a.dds -o b.png");
    folder.silent("png2dds b.png --mipmaps");
    folder.silent("png2dds a.dds --mipmaps -o new.dds");
    assert!(folder.read("new.dds") == folder.read("b.dds"));
    for (options, levels) in [("--no-mipmaps", 1), ("--resize 128x128", 8)] {
        folder.silent(&format!("png2dds a.dds -f {options} -o c.dds"));
        assert!(folder.info("c.dds").contains(&format!("mip-levels: {levels}\n")));
    }
}

#[test]
fn the_same_format_is_not_compressed_again() {
    let folder = Folder::new();
    let old = folder.noisy_dds("a.dds", "bc1");
    folder.warnings("png2dds a.dds --format bc1 --srgb -o b.dds");
    assert!(folder.read("b.dds")[148..] == old[128..]);
}

#[test]
fn the_srgb_tag_and_the_alpha_mode_are_kept() {
    let folder = Folder::with(&solid(4, 4, [200, 100, 50, 102]));
    let tags = |name| folder.info(name).split_once("srgb: ").unwrap().1.to_owned();
    for options in
        ["bc7 --srgb", "bc7 --separate-alpha", "bc7 --srgb --premultiply", "bc3 --premultiply"]
    {
        folder.silent(&format!("png2dds a.png -f --format {options}"));
        for format in ["argb8", "bc3", "bc7"] {
            folder.silent(&format!("png2dds a.dds -f --format {format} -o b.dds"));
            assert_eq!(tags("b.dds"), tags("a.dds"), "{options} to {format}");
            assert!(difference(&folder.decode("b.dds", 0, 0), &folder.picture("a.png")).0 <= 8.0);
        }
    }
    // If the header cannot say "premultiplied", the colours must not be premultiplied.
    folder.silent("png2dds a.dds -f --header legacy -o b.dds");
    assert_eq!(folder.decode("b.dds", 0, 0), folder.decode("a.dds", 0, 0));

    folder.silent("png2dds a.png -f --format bc7 --srgb --opaque");
    folder.warns("png2dds a.dds -f --format rgb565 -o b.dds", &["cannot be tagged as sRGB"]);
    folder.patch("a.dds", |file| file[144] = 3);
    folder.silent("png2dds a.dds -f --format bc3 -o b.dds");
    assert_eq!(tags("b.dds"), "yes\nalpha-mode: opaque\n");
}

#[test]
fn a_premultiplied_glow_is_kept_although_it_has_no_alpha() {
    let folder = Folder::new();
    let old = folder.noisy_dds("a.dds", "argb8 --premultiply");
    folder.silent("png2dds a.dds --format abgr8 -o b.dds");
    let swapped = old[148..].as_chunks().0.iter().flat_map(|&[b, g, r, a]| [r, g, b, a]);
    assert!(folder.read("b.dds")[148..] == Vec::from_iter(swapped));
}

#[test]
fn a_cube_map_that_lacks_faces_keeps_those_that_it_has() {
    let folder = Folder::with(&solid(4, 4, [0; 4]));
    folder.silent("png2dds a.png a.png a.png a.png a.png a.png --cube");
    let file = folder.patch("a.dds", |file| {
        file.truncate(128 + 2 * 64);
        file[113] = 0x2 | 0x4 | 0x40;
    });
    folder.silent("png2dds a.dds --format bc3 -o b.dds");
    assert_eq!(folder.read("b.dds")[112..116], file[112..116]);
    folder.fails(1, "png2dds a.dds --format bc7 -o c.dds", &["lacks some faces"]);
}
