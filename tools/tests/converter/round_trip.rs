//! `dds2png`, then `png2dds --like`.

use image::{ImageBuffer, ImageFormat, Luma, Rgba, RgbaImage};

use crate::common::*;

fn grey(side: u32, level: u8) -> RgbaImage {
    RgbaImage::from_pixel(side, side, Rgba([level, level, level, 255]))
}

#[test]
fn each_result_is_like_the_original_of_its_own_name_and_folder() {
    let folder = Folder::new();
    folder.save("a.png", &grey(8, 90));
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
    folder.fails(
        1,
        "png2dds edit --like textures -o mod",
        &["no original", "1 failed, 3 converted"],
    );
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
    let folder = Folder::new();
    folder.save("a.png", &noise());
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
    assert_eq!(
        [2, 3].map(|face| folder.decode("some/sky.dds", face, 0)),
        [grey(4, 99), grey(4, 30)]
    );
    folder.warns("dds2png mod/sky.dds", &["6 faces", "--all"]);
    folder.warns("png2dds mod/sky.dds --format bc1 -o bc1.dds", &["--mipmaps"]);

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
fn sixteen_bits_and_hdr_values_are_kept_with_deep_and_warned_of_without() {
    let folder = Folder::new();
    let heights = ImageBuffer::from_fn(3, 2, |x, y| Luma([(1000 * x + y) as u16]));
    folder.write("a.png", &encoded(heights.clone(), ImageFormat::Png));
    folder.silent("png2dds a.png --format l16");
    assert_eq!(
        folder.read("a.dds")[128..],
        Vec::from_iter(heights.iter().flat_map(|it| it.to_le_bytes()))
    );
    folder.warns("dds2png a.dds -o rounded.png", &["8 bits", "--deep"]);
    folder.silent("dds2png a.dds --deep -o b.png");
    folder.silent("png2dds b.png --like a.dds");
    assert_eq!(folder.read("a.dds"), folder.read("b.dds"));

    let sun = ImageBuffer::from_pixel(1, 1, Rgba([8.0_f32, 0.5, 0.0, 1.0]));
    folder.write("sun.tif", &encoded(sun.clone(), ImageFormat::Tiff));
    folder.warns("png2dds sun.tif -o dim.dds", &["HDR", "rgba16f"]);
    folder.silent("png2dds sun.tif --format rgba16f");
    assert_eq!(folder.read("sun.dds")[128..], [0, 0x48, 0, 0x38, 0, 0, 0, 0x3C]);
    folder.warns("dds2png sun.dds", &["HDR", "--deep"]);
    folder.warns("png2dds sun.dds -f -o dim.dds", &["HDR"]);
    folder.silent("dds2png sun.dds --deep --type tiff");
    assert_eq!(image::open(folder.path("sun.tiff")).unwrap().into_rgba32f(), sun);
}
