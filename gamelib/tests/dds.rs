//! Tests the DDS loader against files from other programs, the `dds` crate and the specification.

use std::io::Cursor;
use std::path::PathBuf;

use dds::{ColorFormat, Format, ImageViewMut, Size, header::Header};
use gamelib::{Color, Dds, Image, Random};

/// Makes a file with the legacy header. `format` holds the flags, FourCC, bit count and four masks.
fn file(width: u32, height: u32, format: [u32; 7], data: &[u8]) -> Vec<u8> {
    let mut words = [0; 32];
    words[..5].copy_from_slice(&[u32::from_le_bytes(*b"DDS "), 124, 0, height, width]);
    words[20..27].copy_from_slice(&format);
    [&words.map(u32::to_le_bytes).concat(), data].concat()
}

fn four_cc(code: &[u8; 4]) -> [u32; 7] {
    [4, u32::from_le_bytes(*code), 0, 0, 0, 0, 0]
}

const ARGB: [u32; 7] = [0x41, 0, 32, 0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000];

fn first_pixel(format: [u32; 7], data: &[u8]) -> Color {
    Color(Image::from_dds(&file(1, 1, format, data)).unwrap().pixels()[0])
}

fn refusal(bytes: &[u8]) -> String {
    Image::from_dds(bytes).unwrap_err().to_string()
}

fn greatest_difference(image: &Image, rgba: &[u8]) -> u8 {
    let ours = image.pixels().iter().flat_map(|pixel| pixel.rotate_left(8).to_be_bytes());
    assert_eq!(image.pixels().len() * 4, rgba.len());
    ours.zip(rgba).map(|(ours, &theirs)| ours.abs_diff(theirs)).max().unwrap()
}

#[test]
fn a_plain_file_is_its_pixels_after_128_bytes() {
    let image = Image::from_dds(&file(2, 1, ARGB, &[1, 2, 3, 4, 5, 6, 7, 8])).unwrap();
    assert_eq!((image.width(), image.pixels()), (2, &[0x0403_0201, 0x0807_0605][..]));
}

#[test]
fn masked_channels_are_scaled_with_rounding() {
    let rgb332 = [0x40, 0, 8, 0xE0, 0x1C, 0x03, 0];
    assert_eq!(first_pixel(rgb332, &[1 << 5 | 6 << 2 | 1]), Color::rgb(36, 219, 85));
    let ten_bits = [0x41, 0, 32, 0x3FF0_0000, 0xF_FC00, 0x3FF, 0xC000_0000];
    let pixel: u32 = 2 << 30 | 1023 << 20 | 512 << 10 | 3;
    assert_eq!(first_pixel(ten_bits, &pixel.to_le_bytes()), Color::argb(170, 255, 128, 1));
    let a4l4 = [0x2_0001, 0, 8, 0x0F, 0, 0, 0xF0];
    assert_eq!(first_pixel(a4l4, &[0x3C]), Color(0x33CC_CCCC));
    let v8u8 = [0x8_0000, 0, 16, 0xFF, 0xFF00, 0, 0];
    assert_eq!(first_pixel(v8u8, &[0x80, 0x7F]), Color::rgb(0, 255, 0));
}

#[test]
fn premultiplied_blocks_are_divided_by_their_alpha() {
    // Every pixel has alpha 8/15 = 136 and the colour 8/31 red = 66, and 66·255/136 is 123.75.
    let colors = [0x00, 0x40, 0, 0, 0, 0, 0, 0];
    for (code, alphas) in [(b"DXT2", [0x88; 8]), (b"DXT4", [136, 0, 0, 0, 0, 0, 0, 0])] {
        let pixel = first_pixel(four_cc(code), &[alphas, colors].concat());
        assert_eq!(pixel, Color::argb(136, 124, 0, 0));
    }
}

#[test]
fn only_dxt1_has_a_three_colour_mode() {
    let black_then_white_with_index_3 = [0, 0, 0xFF, 0xFF, 3, 0, 0, 0];
    assert_eq!(first_pixel(four_cc(b"DXT1"), &black_then_white_with_index_3), Color::TRANSPARENT);
    let dxt5 = [[255, 0, 0, 0, 0, 0, 0, 0], black_then_white_with_index_3].concat();
    assert_eq!(first_pixel(four_cc(b"DXT5"), &dxt5), Color::rgb(170, 170, 170));
}

#[test]
fn common_mistakes_in_a_header_are_repaired() {
    let (pixel, dxt1) = ([1, 2, 3, 4], u32::from_le_bytes(*b"DXT1"));
    let changed = |index: usize, value: u32| {
        std::array::from_fn(|i| if i == index { value } else { ARGB[i] })
    };
    assert_eq!(first_pixel(changed(1, dxt1), &pixel), Color(0x0403_0201), "a stray FourCC");
    assert_eq!(first_pixel(changed(2, 0), &pixel), Color(0x0403_0201), "no bit count");
    assert_eq!(first_pixel(changed(0, 0), &pixel), Color(0x0403_0201), "no flags");
    assert_eq!(first_pixel(changed(0, 0x40), &[1, 2, 3, 0]), Color(0xFF03_0201), "unused alpha");
    assert_eq!(first_pixel([0x40, 0, 24, 0, 0, 0, 0], &pixel), Color(0xFF03_0201), "no masks");
    let white_block = [0xFF, 0xFF, 0, 0, 0, 0, 0, 0];
    assert_eq!(first_pixel([4, 71, 0, 0, 0, 0, 0], &white_block), Color::WHITE, "a DXGI number");
    assert_eq!(first_pixel([4, 21, 0, 0, 0, 0, 0], &pixel), Color(0x0403_0201), "a numeric FourCC");
    assert_eq!(first_pixel([0, dxt1, 0, 0, 0, 0, 0], &white_block), Color::WHITE, "no FourCC flag");
}

#[test]
fn mip_levels_are_counted_in_the_file_and_each_can_be_decoded() {
    let data = [&[1; 4 * 4 * 2][..], &[2; 4 * 2], &[3; 4]].concat();
    for (claimed, length, levels) in [(3, 44, 3), (0, 44, 3), (99, 44, 3), (3, 43, 2), (1, 43, 1)] {
        let mut bytes = file(4, 2, ARGB, &data[..length]);
        bytes[28] = claimed;
        let dds = Dds::parse(&bytes).unwrap();
        assert_eq!(dds.mip_levels(), levels);
        assert_eq!(dds.decode(levels - 1).unwrap().pixels()[0], 0x0101_0101 * levels as u32);
        assert!(dds.decode(levels).is_err());
    }
}

#[test]
fn every_face_and_slice_of_every_level_can_be_decoded() {
    // Each pixel holds the position of its picture in the file.
    let with_caps = |caps2: u32, depth: u8, sides: &[usize]| {
        let pictures = (0..).zip(sides).flat_map(|(place, side)| vec![place; 4 * side * side]);
        let mut bytes = file(2, 2, ARGB, &Vec::from_iter(pictures));
        bytes[24] = depth;
        bytes[112..116].copy_from_slice(&caps2.to_le_bytes());
        bytes
    };
    let places = |bytes: &[u8], level| {
        let dds = Dds::parse(bytes).unwrap();
        assert!(dds.decode_picture(dds.pictures(level), level).is_err());
        let place = |index| dds.decode_picture(index, level).unwrap().pixels()[0] as u8;
        Vec::from_iter((0..dds.pictures(level)).map(place))
    };
    let cube = with_caps(0xFE00, 0, &[2, 1].repeat(6));
    assert_eq!([places(&cube, 0), places(&cube, 1)], [[0, 2, 4, 6, 8, 10], [1, 3, 5, 7, 9, 11]]);
    let volume = with_caps(0x20_0000, 4, &[2, 2, 2, 2, 1, 1, 1]);
    assert_eq!([0, 1, 2].map(|it| places(&volume, it)), [&[0, 1, 2, 3][..], &[4, 5], &[6]]);

    let cut = Dds::parse(&cube[..150]).unwrap().decode_picture(5, 0).unwrap_err();
    assert!(cut.to_string().contains("cut short"));
    let start = Dds::parse_start(&cube[..128], cube.len() as u64).unwrap();
    assert!(start.picture_bytes(1, 1) == Ok(164..168) && start.decode(0).is_err());
}

#[test]
fn ten_bit_masks_are_swapped_only_in_a_header_like_texconvs() {
    let masks = [0x41, 0, 32, 0x3FF0_0000, 0xF_FC00, 0x3FF, 0xC000_0000];
    let mut bytes = file(1, 1, masks, &0xC000_03FF_u32.to_le_bytes());
    let color = |bytes: &[u8]| Color(Image::from_dds(bytes).unwrap().pixels()[0]);
    assert_eq!(color(&bytes), Color::rgb(0, 0, 255));
    (bytes[10], bytes[24], bytes[28]) = (2, 1, 1);
    assert_eq!(color(&bytes), Color::rgb(255, 0, 0));
    bytes[68..72].copy_from_slice(b"NVTT");
    assert_eq!(color(&bytes), Color::rgb(0, 0, 255));
}

#[test]
fn a_refusal_says_what_is_wrong() {
    let short = refusal(&file(64, 64, four_cc(b"DXT5"), &[0; 1000]));
    assert_eq!(short, "cut short: 64×64 DXT5 needs 4096 bytes of pixels, found 1000");
    assert!(refusal(&file(16_385, 1, ARGB, &[])).contains("16385×1 is too large"));
    assert!(refusal(&file(u32::MAX, u32::MAX, ARGB, &[])).contains("too large"));
    assert!(refusal(&file(0, 4, ARGB, &[])).contains("0×4"));
    assert!(refusal(&file(4, 4, four_cc(b"ETC1"), &[0; 64])).contains("ETC1 is not supported"));
    assert!(refusal(b"\x89PNG").contains("not a DDS file"));
}

/// Makes files of random data, one for each header that the `dds` crate can give to the format.
fn noise_files(format: Format, random: &mut Random) -> Vec<Vec<u8>> {
    let header = Header::new_image(61, 35, format);
    let headers = [header.to_dx9().map(Header::Dx9), header.to_dx10().map(Header::Dx10)];
    let with_noise = |header: Header| {
        let mut bytes = Vec::new();
        header.write(&mut bytes).unwrap();
        for _ in 0..64 * 36 {
            let mut block = [0; 16].map(|_| random.bits() as u8);
            // The `dds` crate wrongly reads a BC3 block like BC1 if its smaller colour is first.
            if format == Format::BC3_UNORM {
                (block[9], block[11]) = (block[9] | 0x80, block[11] & 0x7F);
            }
            bytes.extend(block);
        }
        bytes
    };
    headers.into_iter().flatten().map(with_noise).collect()
}

#[test]
fn noise_in_every_format_decodes_as_the_dds_crate_decodes_it() {
    use Format::*;
    #[rustfmt::skip]
    let formats = [
        R8G8B8_UNORM, B8G8R8_UNORM, R8G8B8A8_UNORM, R8G8B8A8_SNORM, B8G8R8A8_UNORM, B8G8R8X8_UNORM,
        B5G6R5_UNORM, B5G5R5A1_UNORM, B4G4R4A4_UNORM, A4B4G4R4_UNORM,
        R8_UNORM, R8_SNORM, R8G8_UNORM, A8_UNORM,
        R16_UNORM, R16_SNORM, R16G16_UNORM, R16G16B16A16_UNORM, R16G16B16A16_SNORM,
        R11G11B10_FLOAT, R16_FLOAT, R16G16_FLOAT, R16G16B16A16_FLOAT,
        R32_FLOAT, R32G32_FLOAT, R32G32B32_FLOAT, R32G32B32A32_FLOAT,
        BC1_UNORM, BC2_UNORM, BC3_UNORM, BC4_UNORM, BC4_SNORM, BC5_UNORM,
        BC6H_UF16, BC6H_SF16, BC7_UNORM,
    ];
    let mut random = Random::new(1);
    for format in formats {
        let files = noise_files(format, &mut random);
        assert!(!files.is_empty());
        for bytes in files {
            let mut rgba = vec![0; 61 * 35 * 4];
            let view =
                ImageViewMut::new(&mut rgba, Size::new(61, 35), ColorFormat::RGBA_U8).unwrap();
            dds::Decoder::new(Cursor::new(&bytes)).unwrap().read_surface(view).unwrap();
            let difference = greatest_difference(&Image::from_dds(&bytes).unwrap(), &rgba);
            assert!(difference <= 1, "{format:?} is off by {difference}");
        }
    }
}

#[test]
fn dxgi_numbers_have_the_names_that_ddsfile_gives_them() {
    for number in (1..=115).chain(130..=132) {
        let dx10 = [number, 3, 0, 1, 0].map(u32::to_le_bytes).concat();
        let bytes = file(1, 1, four_cc(b"DX10"), &[&dx10[..], &[0; 16]].concat());
        let ours = Dds::parse(&bytes)
            .map_or_else(|error| error.to_string(), |dds| format!("{} ", dds.format()));
        let theirs = ddsfile::Header10::read(&dx10[..]).unwrap().dxgi_format;
        let theirs = format!("DX10_{theirs:?} ").to_uppercase().replace("_FORMAT_", "_");
        assert!(ours.contains(&theirs), "{ours} for {theirs}");
    }
}

#[test]
fn a_mutated_file_is_refused_or_gives_no_more_pixels_than_it_could_hold() {
    let mut random = Random::new(2);
    let formats =
        [Format::B8G8R8A8_UNORM, Format::B5G6R5_UNORM, Format::BC3_UNORM, Format::BC6H_SF16];
    let originals: Vec<_> =
        formats.into_iter().flat_map(|it| noise_files(it, &mut random)).collect();
    for seed in 0..6000 {
        let mut random = Random::new(seed);
        let mut bytes = originals[random.below(originals.len())].clone();
        for _ in 0..=random.below(4) {
            let (bit, small, any) = (1 << random.below(32), random.below(192), random.bits());
            let values = [0, 1, 8, 24, 16_384, u32::MAX, bit, small as u32, any as u32];
            let at = [12, 16, 24, 28, 80, 84, 88, 92, 96, 100, 104, 112, 128, 132, 136, 140, 144]
                [random.below(17)];
            bytes[at..at + 4].copy_from_slice(&values[random.below(values.len())].to_le_bytes());
        }
        bytes.truncate(random.below(2 * bytes.len()));
        if let Ok(dds) = Dds::parse(&bytes) {
            let image = dds.decode(random.below(dds.mip_levels())).unwrap();
            assert!(image.pixels().len() <= 2 * bytes.len(), "seed {seed}");
            let last = dds.picture_bytes(dds.pictures(0) - 1, 0);
            assert_eq!(last.is_ok(), dds.decode_picture(dds.pictures(0) - 1, 0).is_ok());
        }
    }
}

#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn files_from_other_programs_decode_or_are_refused_by_name() {
    let testdata = std::env::var_os("GAMELIB_TESTDATA").expect("GAMELIB_TESTDATA is not set");
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..").join(testdata).join("dds");
    let manifest = std::fs::read_to_string(folder.join("MANIFEST.tsv")).unwrap();
    assert!(manifest.lines().count() > 80);
    for row in manifest.lines().skip(1) {
        let [name, format, width, height, tolerance, expect, _] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let bytes = std::fs::read(folder.join(name)).unwrap();
        if let Err(error) = Dds::parse(&bytes) {
            assert_eq!(expect, "may-refuse", "{name}: {error}");
            let short_name = format.trim_end_matches("_4X4_UNORM");
            assert!(error.to_string().contains(short_name), "{name}: {error}");
            continue;
        }
        let dds = Dds::parse(&bytes).unwrap();
        let image = dds.decode(0).unwrap();
        assert_eq!([image.width().to_string(), image.height().to_string()], [width, height]);
        if let Some(most) = tolerance.strip_prefix("max:") {
            let expected = image::open(folder.join("expected").join(name).with_extension("png"));
            let difference = greatest_difference(&image, &expected.unwrap().into_rgba8());
            assert!(difference <= most.parse().unwrap(), "{name} is off by {difference}");
            assert_eq!(dds.format(), format, "{name}");
        }
    }
}
