//! Tests `dds2png` followed by `png2dds --like`.

use gamelib::Dds;
use image::{Rgba, RgbaImage};

use crate::common::*;

fn grey(side: u32, level: u8) -> RgbaImage {
    solid(side, side, [level, level, level, 255])
}

#[test]
fn each_result_is_like_the_original_of_its_own_name_and_folder() {
    let folder = Folder::with(&grey(8, 90));
    let originals = [
        ("wall", "--format bc1"),
        ("armour/wall", "--format bc7 --srgb --mipmaps"),
        ("armour/Old.v2", "--format bc3 --premultiply --mipmaps"),
    ];
    for (name, options) in originals {
        folder.silent(&format!("png2dds a.png -o textures/{name}.DDS {options}"));
    }
    folder.silent("dds2png textures -o edit");
    std::fs::rename(folder.path("edit/armour/Old.v2.png"), folder.path("edit/armour/OLD.v2.PNG"))
        .unwrap();
    folder.save("edit/new/wall.png", &grey(8, 1));
    let words = ["no original", "1 failed, 3 converted"];
    folder.fails(1, "png2dds edit --like textures -o mod", &words);
    for (name, _) in originals {
        let result = folder.read(&format!("mod/{}.dds", name.replace("Old", "OLD")));
        assert_eq!(result[..128], folder.read(&format!("textures/{name}.DDS"))[..128]);
    }
    folder.silent("png2dds edit/armour/wall.png --like textures -o one.dds");
    assert_eq!(folder.info("one.dds"), folder.info("textures/armour/wall.DDS"));
    folder.silent("png2dds a.png --like one.dds --format bc1");
    assert!(folder.info("a.dds").contains("BC1_UNORM_SRGB\nwidth: 8\nheight: 8\nmip-levels: 4"));
    folder.fails(1, "png2dds a.png --like a.dds --force", &["would replace"]);
    folder.fails(1, "png2dds a.png --like nowhere", &["nowhere"]);

    folder.save("large.png", &grey(16, 90));
    folder.warns("png2dds large.png --like one.dds", &["16×16", "--resize 8x8"]);
    assert!(folder.info("large.dds").contains("mip-levels: 4"));
    folder.warns("png2dds textures/wall.DDS --like one.dds --resize 4x4 -o small.dds", &["4×4"]);
    assert!(folder.info("small.dds").contains("mip-levels: 3"));
}

#[test]
fn only_the_blocks_that_were_painted_are_compressed_again() {
    let folder = Folder::with(&noise());
    for format in ["bc1", "bc3 --premultiply", "bc5s", "bc7"] {
        folder.warnings(&format!("png2dds a.png -f --format {format}"));
        let mut painted = folder.decode("a.dds", 0, 0);
        image::imageops::replace(&mut painted, &grey(4, 255), 36, 20);
        folder.save("b.png", &painted);
        folder.warnings("png2dds b.png -f --like a.dds");
        painted[(36, 20)][2] = if format == "bc5s" { 0 } else { 255 };
        assert!(folder.decode("b.dds", 0, 0) == painted, "{format}");
    }
}

#[test]
fn a_cube_map_comes_apart_and_together_again() {
    let folder = Folder::new();
    (0..6).for_each(|face| folder.save(&format!("{face}.png"), &grey(4, 10 * face)));
    folder
        .silent("png2dds 0.png 1.png 2.png 3.png 4.png 5.png --cube --mipmaps -o textures/sky.dds");
    assert_eq!(folder.decode("textures/sky.dds", 3, 1), grey(2, 30));
    crate::formats::by_the_dds_crate(&folder.read("textures/sky.dds"));
    folder.silent("dds2png textures --all -o edit");
    assert_eq!(folder.picture("edit/sky.face4.png"), grey(4, 40));
    folder.silent("png2dds edit --like textures -o mod");
    folder.silent("png2dds textures --mipmaps -o copy");
    for copy in ["mod/sky.dds", "copy/sky.dds"] {
        assert!(folder.read(copy) == folder.read("textures/sky.dds"));
    }

    folder.save("some/sky.face2.png", &grey(4, 99));
    folder.warns("png2dds some --like textures", &["6 faces", "5 of them"]);
    let faces = [2, 3].map(|face| folder.decode("some/sky.dds", face, 0));
    assert_eq!(faces, [grey(4, 99), grey(4, 30)]);
    folder.warns("dds2png mod/sky.dds", &["6 faces", "--all"]);

    folder.save("edit/sky.face1.png", &grey(8, 0));
    folder.fails(1, "png2dds edit --like textures -o other", &["sky.face1.png: it is 8×8"]);
    folder.save("edit/sky.face1.bmp", &grey(4, 0));
    folder.fails(1, "png2dds edit --like textures -o other", &["would both become"]);
    folder.fails(2, "png2dds 0.png 1.png --cube", &["six"]);
    folder.fails(1, "png2dds 0.png 0.png 0.png 0.png 0.png 0.png --cube --resize 4x8", &["square"]);
}

#[test]
fn faces_that_are_left_out_stay_as_they_were_and_the_others_may_differ_in_letter_case() {
    let folder = Folder::new();
    let ramp = |up| RgbaImage::from_fn(4, 4, |_, y| grey(1, (y ^ up) as u8)[(0, 0)]);
    folder.save("a.png", &ramp(0));
    folder.silent("png2dds a.png a.png a.png a.png a.png a.png --cube -o textures/sky.dds");
    folder.save("edit/Sky.face0.png", &ramp(0));
    folder.save("edit/sky.face1.png", &ramp(0));
    folder.warns("png2dds edit --like textures --flip-y -o mod", &["4 of them"]);
    let faces = [0, 1, 2].map(|face| folder.decode("mod/Sky.dds", face, 0));
    assert_eq!(faces, [ramp(3), ramp(3), ramp(0)]);
}

#[test]
fn an_unpainted_texture_comes_back_byte_for_byte() {
    let folder = Folder::new();
    for (number, options) in FORMATS.split(", ").enumerate() {
        let name = format!("textures/{number}.dds");
        let mut file = folder.noisy_dds(&name, options);
        // Give the file a wrong pitch, and append some data as a game might.
        file[20..24].fill(7);
        folder.write(&name, &[&file[..], b"game"].concat());
    }
    folder.silent("dds2png textures --all -o edit");
    folder.silent("png2dds edit --like textures -o mod");
    folder.silent("png2dds edit --like textures --keep-coverage -o covered");
    for (number, options) in FORMATS.split(", ").enumerate() {
        let [old, new, covered] =
            ["textures", "mod", "covered"].map(|it| folder.read(&format!("{it}/{number}.dds")));
        assert!(old == new && old == covered, "{options}");
    }
}

/// In these formats, a decoded picture does not show everything that is stored.
const FORMATS: &str = "bc1, bc3 --premultiply, bc5s, bc7 --srgb, argb8 --premultiply, \
                       xrgb8, rgb565, rgb10a2, rgba16, rgba16f";

#[test]
fn paint_changes_exactly_the_blocks_under_it_in_every_mip() {
    let folder = Folder::new();
    let (x, y) = (18, 9);
    for options in FORMATS.split(", ") {
        let old = folder.noisy_dds("a.dds", options);
        // Most paint programs save 8 bits per channel.
        folder.warnings("dds2png a.dds -f --clamp -o a.tga");
        let mut painted = folder.picture("a.tga");
        painted[(x, y)] = Rgba(painted[(x, y)].0.map(|it| it ^ 0x80 | 1));
        painted[(x, y)][3] = 255;
        folder.save("b.png", &painted);
        folder.warnings("png2dds b.png -f --like a.dds");
        let (new, side) = (folder.read("b.dds"), if options.starts_with("bc") { 4 } else { 1 });
        for level in 0..6 {
            let (width, height) = ((37_u32 >> level).max(1), (21_u32 >> level).max(1));
            // Returns the range of blocks that the painted texel overlaps.
            let reach = |at: u32, side_here: u32, side_above: u32| {
                at * side_here / side_above / side..=((at + 1) * side_here - 1) / side_above / side
            };
            let range = Dds::parse(&old).unwrap().picture_bytes(0, level).unwrap();
            let (across, down) = (width.div_ceil(side), height.div_ceil(side));
            let bytes = ((range.end - range.start) as u32 / (across * down)) as usize;
            for block in 0..across * down {
                let at = range.start as usize + block as usize * bytes;
                let is_under = reach(x, width, 37).contains(&(block % across))
                    && reach(y, height, 21).contains(&(block / across));
                let is_changed = old[at..at + bytes] != new[at..at + bytes];
                assert_eq!(is_changed, is_under, "{options}, level {level}, block {block}");
            }
        }
    }
}

#[test]
fn in_a_painted_block_of_a_mip_the_other_texels_stay_the_stored_ones() {
    let folder = Folder::with(&grey(8, 0));
    folder.save("mip.png", &grey(4, 255));
    folder.silent("png2dds a.png mip.png --format bc7 --mipmaps");
    let white_block = &folder.read("mip.dds")[148..][..16];
    folder.patch("a.dds", |file| file[148 + 64..][..16].copy_from_slice(white_block));
    let mut painted = grey(8, 0);
    painted[(0, 0)] = Rgba([1, 1, 1, 255]);
    folder.save("b.png", &painted);
    folder.silent("png2dds b.png --like a.dds");
    let mut expected = grey(4, 255);
    expected[(0, 0)] = Rgba([0, 0, 0, 255]);
    assert!(difference(&folder.decode("b.dds", 0, 1), &expected).0 <= 1.0);
}

#[test]
fn paint_on_one_face_or_slice_leaves_the_others_and_their_mips() {
    let folder = Folder::with(&grey(4, 0));
    folder.silent("png2dds a.png a.png a.png a.png a.png a.png --cube --mipmaps -o cube.dds");
    let mut cube = folder.read("cube.dds");
    cube[128..].iter_mut().enumerate().for_each(|(at, byte)| *byte = at as u8 | 1);
    let mut volume = cube[..128 + 4 * (64 + 8 + 1)].to_vec();
    volume[24..28].copy_from_slice(&4_u32.to_le_bytes());
    volume[112..116].copy_from_slice(&0x20_0000_u32.to_le_bytes());
    // `changed` lists the texels that cover the first texel of picture 2, counted from the header.
    for (file, part, changed) in [(cube, "face", [42, 58, 62]), (volume, "slice", [32, 68, 72])] {
        folder.write(&format!("{part}/a.dds"), &file);
        folder.silent(&format!("dds2png {part} --all -o {part}-edit"));
        let name = format!("{part}-edit/a.{part}2.png");
        let mut painted = folder.picture(&name);
        painted[(0, 0)] = Rgba([0, 0, 0, 254]);
        folder.save(&name, &painted);
        folder.silent(&format!("png2dds {part}-edit --like {part} -o {part}-mod"));
        let new = folder.read(&format!("{part}-mod/a.dds"));
        let is_changed =
            |texel: &usize| file[128 + 4 * texel..][..4] != new[128 + 4 * texel..][..4];
        assert_eq!(Vec::from_iter((0..(file.len() - 128) / 4).filter(is_changed)), changed);
    }
}

#[test]
fn blue_that_was_worked_out_for_a_normal_map_is_no_paint() {
    let folder = Folder::new();
    for format in ["bc5", "bc3"] {
        let old = folder.noisy_dds("a.dds", format);
        folder.silent("dds2png a.dds -f --normal-map -o b.png");
        folder.silent("png2dds b.png -f --like a.dds --normal-map");
        assert!(folder.read("b.dds") == old, "{format}");
    }
}

#[test]
fn paint_on_a_texture_whose_alpha_is_only_padding_leaves_it_opaque() {
    let folder = Folder::with(&solid(2, 2, [9, 9, 9, 0]));
    folder.silent("png2dds a.png");
    folder.patch("a.dds", |file| file[80] = 0x40);
    let mut painted = grey(2, 9);
    painted[(0, 0)][0] = 200;
    folder.save("b.png", &painted);
    folder.silent("png2dds b.png --like a.dds");
    assert_eq!(folder.decode("b.dds", 0, 0), painted);
}

#[test]
fn wiped_hidden_colours_are_not_paint_and_a_new_colour_keeps_the_alpha_of_the_mips() {
    let folder = Folder::new();
    let mut leaves = noise();
    leaves.pixels_mut().for_each(|texel| texel[3] = if texel[3] < 77 { 255 } else { 0 });
    folder.save("a.png", &leaves);
    folder.silent("png2dds a.png --mipmaps --keep-coverage");
    let like = |change: &dyn Fn(&mut Rgba<u8>)| {
        let mut edited = leaves.clone();
        edited.pixels_mut().for_each(change);
        folder.save("b.png", &edited);
        folder.silent("png2dds b.png -f --like a.dds");
    };
    for level in [0, 255] {
        like(&|texel| *texel = if texel[3] == 0 { Rgba([level, level, level, 0]) } else { *texel });
        assert!(folder.read("b.dds") == folder.read("a.dds"));
    }
    like(&|texel| *texel = Rgba([200, 90, 0, texel[3]]));
    let [old, new] = ["a.dds", "b.dds"].map(|name| folder.decode(name, 0, 3));
    assert!(old.pixels().zip(new.pixels()).all(|(old, new)| new.0 == [200, 90, 0, old[3]]));
}
