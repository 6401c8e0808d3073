//! Tests pictures that converters often get wrong, and the round trip of files from other programs.

use image::RgbaImage;

use crate::common::*;

/// Converts a test picture to `a.dds`, and returns the warnings.
fn convert(folder: &Folder, name_and_options: &str) -> String {
    folder.warnings(&format!("png2dds @convert/{name_and_options} -f -o a.dds")).concat()
}

fn original(name: &str) -> RgbaImage {
    image::open(testdata("convert").join(name)).unwrap().into_rgba8()
}

#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn the_mips_of_the_tricky_pictures_are_right() {
    let folder = Folder::new();
    convert(&folder, "gloss-in-alpha.png --mipmaps --separate-alpha --data");
    assert!(folder.decode("a.dds", 0, 1).pixels().all(|texel| texel[0] == 128));
    convert(&folder, "fine-checks.png --mipmaps --srgb");
    assert!(folder.info("a.dds").contains("_SRGB"));
    assert!(folder.decode("a.dds", 0, 1).pixels().all(|texel| texel.0 == [188, 188, 188, 255]));
    convert(&folder, "sparse-leaves.png --mipmaps --keep-coverage");
    for mip in (0..4).map(|level| folder.decode("a.dds", 0, level)) {
        let percent = 400 * mip.pixels().filter(|texel| texel[3] >= 128).count() / mip.len();
        assert!((28..=32).contains(&percent), "{percent}");
    }
    folder.silent("dds2png a.dds -o b.png");
    folder.silent("png2dds b.png --like a.dds");
    assert!(folder.read("a.dds") == folder.read("b.dds"));
}

#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn the_colours_of_the_tricky_pictures_are_right() {
    let folder = Folder::new();
    for (name, level, expected) in [
        ("fine-checks.png --mipmaps", 1, [188, 188, 188, 255]),
        ("fine-checks.png --resize 32x32", 0, [188, 188, 188, 255]),
        ("fine-checks.png --mipmaps --data", 1, [128, 128, 128, 255]),
        ("swapped-primaries.png", 0, [20, 120, 220, 255]),
        ("swapped-primaries.png --data", 0, [220, 120, 20, 255]),
        ("green-up.png --flip-green", 0, [128, 55, 232, 255]),
    ] {
        assert_eq!(convert(&folder, name), "");
        let picture = folder.decode("a.dds", 0, level);
        assert!(picture.pixels().all(|it| it.0 == expected), "{name}: {:?}", picture[(0, 0)]);
    }
    assert_eq!(convert(&folder, "tga-5551.tga"), "");
    let picture = folder.decode("a.dds", 0, 0);
    assert!(picture.enumerate_pixels().all(|(x, _, it)| it[3] == if x < 2 { 255 } else { 0 }));
    assert_eq!(convert(&folder, "sky.hdr"), "");
    assert_eq!(crate::hdr::floats(&folder.read("a.dds"), 0), [[4.0, 2.0, 1.0, 1.0]; 16]);
}

#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn the_blocks_of_the_tricky_pictures_are_right() {
    let folder = Folder::new();
    let words = ["vanish", "--opaque", "bc3"];
    folder.fails(1, "png2dds @convert/faint-alpha.png --format bc1 -o a.dds", &words);
    assert_eq!(convert(&folder, "faint-alpha.png --format bc1 --opaque"), "");
    let mut opaque = original("faint-alpha.png");
    opaque.pixels_mut().for_each(|texel| texel[3] = 255);
    assert!(difference(&folder.decode("a.dds", 0, 0), &opaque).1 < 2.0);

    convert(&folder, "noisy-cutout.png --format bc7");
    let alphas = |picture: RgbaImage| Vec::from_iter(picture.pixels().map(|texel| texel[3]));
    assert!(alphas(folder.decode("a.dds", 0, 0)) == alphas(original("noisy-cutout.png")));

    assert_eq!(convert(&folder, "normals.png --format bc5"), "");
    folder.silent("dds2png a.dds --normal-map");
    assert!(difference(&folder.picture("a.png"), &original("normals.png")).1 * 4.0 / 3.0 < 2.0);

    assert!(convert(&folder, "uneven.png --format bc3").contains("--pad"));
    assert_eq!(convert(&folder, "uneven.png --format bc3 --pad"), "");
    let padded = folder.decode("a.dds", 0, 0);
    let corner = image::imageops::crop_imm(&padded, 0, 0, 30, 18).to_image();
    assert_eq!(padded.dimensions(), (32, 20));
    assert!(difference(&corner, &original("uneven.png")).1 < 5.0);
}

#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn the_ramp_is_the_same_in_every_kind_of_file() {
    let (folder, ramp) = (Folder::new(), original("ramp.png"));
    convert(&folder, "ramp.png --flip-y");
    assert!(folder.decode("a.dds", 0, 0) == image::imageops::flip_vertical(&ramp));
    for name in ["ramp.tga", "ramp.webp", "ramp.tiff", "ramp.bmp"] {
        assert_eq!(convert(&folder, name), "");
        assert!(folder.decode("a.dds", 0, 0) == ramp, "{name}");
    }
    folder.silent("dds2png a.dds -o back.tga");
    assert!(folder.picture("back.tga") == ramp);
}

#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn the_round_trip_gives_back_every_file_that_we_can_read_byte_for_byte() {
    let (folder, textures) = (Folder::new(), testdata("dds"));
    folder.fails(1, "dds2png @dds --all -o edit", &["8 failed"]);
    let printed = folder.printed(0, "png2dds edit --like @dds -o mod");
    assert!(!printed.contains("warning") && printed.contains("74 converted"), "{printed}");
    let advice = "P8 cannot be written: the nearest is --format argb8";
    folder.fails(1, "png2dds edit/a8l8.png --like @dds/p8.dds", &[advice]);

    for name in folder.files().iter().filter_map(|it| it.strip_prefix("mod/")) {
        let old = std::fs::read(textures.join(name)).unwrap();
        assert!(folder.read(&format!("mod/{name}")) == old, "{name}");
    }
    // Both files hold the same picture. One has texconv's swapped masks, and one has a DX10 header.
    let swapped = folder.picture("edit/a2r10g10b10_swapped_masks.png");
    assert!(swapped == folder.picture("edit/dx10_rgb10a2.png"));
}

#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn every_public_file_keeps_its_mips_and_tags_in_another_format() {
    let (folder, textures) = (Folder::new(), testdata("dds"));
    folder.fails(1, "png2dds @dds --clamp --format abgr8 -o out", &["8 failed"]);
    for name in folder.files().iter().filter_map(|it| it.strip_prefix("out/")) {
        let (old, new) = (textures.join(name), format!("out/{name}"));
        let Ok(bytes) = std::fs::read(&old) else { continue };
        let (old, dds) = (old.to_str().unwrap(), gamelib::Dds::parse(&bytes).unwrap());
        let [old_info, new_info] = [old, &new].map(|it| folder.info(it));
        for tag in ["srgb: yes", "premultiplied", "custom", "kind: cube", "kind: volume"] {
            assert_eq!(old_info.contains(tag), new_info.contains(tag), "{name}: {tag}");
        }
        for level in 0..dds.mip_levels() {
            for index in 0..dds.pictures(level) {
                let [old, new] = [old, &new].map(|it| folder.decode(it, index, level));
                assert!(difference(&old, &new).0 <= 1.0, "{name}, level {level}");
            }
        }
    }
}
