//! Tests the many kinds of TGA and TIFF files.

use crate::common::*;

/// Converts a file, checks that there is no warning, and returns the output's texels.
fn texels(name: &str, file: &[u8]) -> Vec<[u8; 4]> {
    let folder = Folder::with_file(name, file);
    folder.silent(&format!("png2dds {name} -o a.dds"));
    folder.decode("a.dds", 0, 0).as_chunks().0.to_vec()
}

/// The header of a TGA of two pixels.
fn tga_header(image_type: u8, pixel_bits: u8, alpha_bits: u8) -> [u8; 18] {
    [0, 0, image_type, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, pixel_bits, alpha_bits]
}

#[test]
fn a_tga_that_miscounts_its_alpha_bits_is_read_as_it_was_meant() {
    for (claimed, stored, expected) in [(15, 9, 9), (0, 9, 9), (0, 0, 255), (8, 0, 255)] {
        let file = [&tga_header(2, 32, claimed)[..], &[1, 2, 3, stored].repeat(2)].concat();
        assert_eq!(texels("a.tga", &file), [[3, 2, 1, expected]; 2]);
    }
    let file = [&tga_header(2, 24, 8)[..], &[1, 2, 3].repeat(2)].concat();
    assert_eq!(texels("a.tga", &file), [[3, 2, 1, 255]; 2]);
}

#[test]
fn the_attribute_type_of_a_tga_says_what_its_alpha_is() {
    let opaque = [60, 40, 20, 255];
    let straight = [60, 40, 20, 102];
    for (kind, expected) in (0..).zip([opaque, opaque, straight, straight, [150, 100, 50, 102]]) {
        let mut file = [&tga_header(2, 32, 8)[..], &[20, 40, 60, 102].repeat(2)].concat();
        file.extend([&[0xEF, 1][..], &[0; 492], &[kind], &[26, 0, 0, 0, 0, 0, 0, 0]].concat());
        file.extend(b"TRUEVISION-XFILE.\0");
        assert_eq!(texels("a.tga", &file), [expected; 2], "type {kind}");
    }
}

#[test]
fn the_top_bit_of_a_16_bit_tga_is_alpha_if_the_header_counts_it() {
    let (red_and_set, green_and_clear) = ([0x00, 0xFC], [0xE0, 0x03]);
    let pixels = [red_and_set, green_and_clear].concat();
    let mut with_palette = tga_header(1, 8, 1);
    (with_palette[1], with_palette[5], with_palette[7]) = (1, 2, 16);
    for (file, alpha) in [
        ([&tga_header(2, 16, 1)[..], &pixels].concat(), 0),
        ([&tga_header(10, 16, 1)[..], &[1], &pixels].concat(), 0),
        ([&with_palette[..], &pixels, &[0, 1]].concat(), 0),
        ([&tga_header(2, 16, 0)[..], &pixels].concat(), 255),
    ] {
        assert_eq!(texels("a.tga", &file), [[255, 0, 0, 255], [0, 255, 0, alpha]]);
    }
    let file = [&tga_header(2, 16, 1)[..], &green_and_clear.repeat(2)].concat();
    assert_eq!(texels("a.tga", &file), [[0, 255, 0, 255]; 2]);
}

#[test]
fn a_texture_whose_alpha_is_0_everywhere_comes_back_from_a_tga() {
    let folder = Folder::with(&solid(2, 2, [1, 2, 3, 0]));
    folder.silent("png2dds a.png");
    folder.silent("dds2png a.dds --type tga");
    assert_eq!(texels("a.tga", &folder.read("a.tga")), [[1, 2, 3, 0]; 4]);
}

/// Makes a TIFF of two pixels. It adds the tags for the size and the strip to `tags`, which hold
/// 16-bit numbers.
fn tiff(tags: &[(u16, &[u16])], pixels: &[u8]) -> Vec<u8> {
    let length = [pixels.len() as u16];
    let mut tags = [&[(256, &[2][..]), (257, &[1]), (273, &[8]), (279, &length)], tags].concat();
    tags.sort();
    let (mut file, mut page) = ([b"II*\0\0\0\0\0", pixels].concat(), vec![tags.len() as u8, 0]);
    for (name, numbers) in tags {
        let mut value = Vec::from_iter(numbers.iter().flat_map(|it| it.to_le_bytes()));
        if value.len() > 4 {
            let start = file.len() as u32;
            file.append(&mut value);
            value.extend(start.to_le_bytes());
        }
        value.resize(4, 0);
        page.extend([name, 3, numbers.len() as u16, 0].map(u16::to_le_bytes).concat());
        page.extend(value);
    }
    file[4] = file.len() as u8;
    [file, page, vec![0; 4]].concat()
}

const BITS: u16 = 258;
const MODEL: u16 = 262;
const SAMPLES: u16 = 277;
const PALETTE: u16 = 320;
const EXTRA_SAMPLES: u16 = 338;
const SUBSAMPLING: u16 = 530;

#[test]
fn a_tiff_may_have_a_palette_grey_with_alpha_or_ycbcr() {
    let palette = [0, 10, 20, 30, 0, 11, 21, 31, 0, 12, 22, 32].map(|it| 257 * it);
    let file = tiff(&[(BITS, &[2]), (MODEL, &[3]), (PALETTE, &palette)], &[0b1101_0000]);
    assert_eq!(texels("a.tif", &file), [[30, 31, 32, 255], [10, 11, 12, 255]]);

    let tags = [(BITS, &[8, 8][..]), (MODEL, &[1]), (SAMPLES, &[2]), (EXTRA_SAMPLES, &[2])];
    assert_eq!(texels("a.tif", &tiff(&tags, &[9, 99, 7, 0])), [[9, 9, 9, 99], [7, 7, 7, 0]]);

    // Red is Y + 1.402 × 50, and green is Y − 0.714 × 50.
    let tags = [(BITS, &[8; 3][..]), (MODEL, &[6]), (SAMPLES, &[3]), (SUBSAMPLING, &[1, 1])];
    let file = tiff(&tags, &[100, 128, 128, 100, 128, 178]);
    assert_eq!(texels("a.tif", &file), [[100, 100, 100, 255], [170, 64, 100, 255]]);
}

#[test]
fn of_several_extra_channels_in_a_tiff_the_one_called_alpha_is_taken() {
    let tags = [(BITS, &[8; 5][..]), (MODEL, &[2]), (SAMPLES, &[5]), (EXTRA_SAMPLES, &[0, 2])];
    let folder = Folder::with_file("a.tif", &tiff(&tags, &[1, 2, 3, 4, 5].repeat(2)));
    folder.warns("png2dds a.tif", &["a.tif", "channels"]);
    assert_eq!(*folder.decode("a.dds", 0, 0), [1, 2, 3, 5].repeat(2));
}

#[test]
#[ignore = "needs ImageMagick"]
fn every_layout_of_tiff_is_read_as_imagemagick_reads_it() {
    let folder = Folder::with(&noise());
    let orientations = "TopRight BottomRight BottomLeft LeftTop RightTop RightBottom LeftBottom";
    let turned = orientations.split(' ').map(|it| format!("-orient {it}"));
    let layouts = [
        "-alpha off -colors 16 -type Palette -depth 4 -compress LZW",
        "-type GrayscaleAlpha -depth 16 -define tiff:endian=msb",
        "-alpha off -monochrome -compress Group4",
        "-alpha off -colorspace YCbCr -compress JPEG",
        "-interlace plane",
        "-interlace plane -compress LZW -define tiff:tile-geometry=16x16",
        "-colorspace CMYK",
        "-depth 16 -define quantum:format=floating-point",
    ];
    for options in turned.chain(layouts.map(String::from)) {
        folder.warnings(&format!("convert a.png {options} a.tif"));
        folder.warnings("convert a.tif -auto-orient -colorspace sRGB png32:theirs.png");
        folder.silent("png2dds a.tif -f");
        let (ours, theirs) = (folder.decode("a.dds", 0, 0), folder.picture("theirs.png"));
        assert_eq!(ours.dimensions(), theirs.dimensions(), "{options}");
        assert!(difference(&ours, &theirs).0 <= 2.0, "{options}");
    }
}

#[test]
#[ignore = "needs ImageMagick"]
fn a_tiff_may_have_pages_and_any_kind_of_alpha_in_either_byte_order() {
    let folder = Folder::new();
    let pages = [[200, 100, 50, 102], [10, 20, 30, 51]].map(|it| solid(3, 2, it));
    folder.save("0.png", &pages[0]);
    folder.save("1.png", &pages[1]);
    for (order, depth, kind) in [("lsb", 8, "TIFF"), ("msb", 16, "TIFF"), ("msb", 8, "TIFF64")] {
        for alpha in ["associated", "unassociated", "unspecified"] {
            let options = format!("-define tiff:alpha={alpha} -define tiff:endian={order}");
            let options = format!("{options} -type TrueColorAlpha -compress LZW -depth {depth}");
            folder.warnings(&format!("convert 0.png 1.png {options} {kind}:a.tif"));
            folder.warns("png2dds a.tif -f", &["--frame"]);
            folder.silent("png2dds a.tif -f --frame 1 -o b.dds");
            let read = ["a.dds", "b.dds"].map(|name| folder.decode(name, 0, 0));
            assert_eq!(read, pages, "{options} {kind}");
        }
    }
}
