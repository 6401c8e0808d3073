//! The exercises about DDS files. The library's loader gives the expected pictures.

use gamelib::{Color, Image, Point, Random};

use super::fixtures::*;
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::protocol::{Call, Grid};

const HEART: &[u8] = include_bytes!("../../../assets/heart.dds");
const STAR_FILE: &[u8] = include_bytes!("../../../assets/star.dds");
const BIG_ENDIAN: &str = "Your code reads the bytes in the wrong order. The lowest byte comes first, so use from_le_bytes.";

/// Builds a 32-bit DDS file. Each of `words` is an offset in the header and a new value for it.
fn file(words: &[(usize, u32)], data: &[u8]) -> Vec<u8> {
    let mut file = [&HEART[..128], data].concat();
    for &(offset, word) in words {
        file[offset..offset + 4].copy_from_slice(&word.to_le_bytes());
    }
    file
}

fn file_of_size(width: u32, height: u32, data: &[u8]) -> Vec<u8> {
    file(&[(12, height), (16, width), (20, 4 * width)], data)
}

fn file_case(label: &'static str, file: &[u8]) -> Case {
    Case::new(label, Image::new(1, 1), [Call::new(&[&file.to_vec()])])
}

fn not_dds() -> [Case; 4] {
    let starting = |magic: &[u8]| [magic, &HEART[4..]].concat();
    [
        file_case("a PNG file", &starting(b"\x89PNG")),
        file_case("the fourth byte is not a space", &starting(b"DDSX")),
        file_case("a header of only 127 bytes", &HEART[..127]),
        file_case("an empty file", &[]),
    ]
}

fn decoded(file: &[u8]) -> Image {
    Image::from_dds(file).expect("a valid file")
}

pub const DDS_SIZE: Exercise = Exercise {
    name: "dds_size",
    parameters: "&Vec<u8>",
    cases: dds_size_cases,
    kind: AnswerKind::ReturnedPicture,
    mistakes: &[
        Mistake {
            edits: &[("let (height, width)", "let (width, height)")],
            hint: "The width and the height are swapped. The file stores the height first, but you must return the width first.",
        },
        Mistake { edits: &[("from_le_bytes", "from_be_bytes")], hint: BIG_ENDIAN },
        Mistake {
            edits: &[("(word_at(file, 12), word_at(file, 16))", "(file[12], file[16])")],
            hint: "Your code reads only the first byte of each number. Each number has four bytes.",
        },
        Mistake {
            edits: &[("!file.starts_with(b\"DDS \")", "false"), ("< 128", "< 20")],
            hint: "This is not a DDS file. Check the length of the file and its first four bytes before you read the size.",
        },
        Mistake {
            edits: &[(
                "file.len() < 128 || !file.starts_with(b\"DDS \")",
                "&file[..4] != b\"DDS \" || file.len() < 128",
            )],
            hint: "Your code reads the first four bytes before it checks the length. Check the length first.",
        },
        Mistake {
            edits: &[("< 128", "<= 128")],
            hint: "A file of exactly 128 bytes has a complete header. Return None only if the file is shorter.",
        },
    ],
    ..Exercise::EXACT
};

fn dds_size_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, file: &[u8], width, height| {
        file_case(label, file).expect_grid(Grid { width, height, values: Vec::new() })
    };
    let mut cases = vec![
        case("the heart", HEART, 7, 6),
        case("only a header, with a width above 255", &file_of_size(300, 200, &[]), 300, 200),
    ];
    cases.extend(not_dds());
    for _ in 0..10 {
        let [width, height] = [(); 2].map(|()| random.int(1..100_000) as u32);
        cases.push(case(RANDOM, &file_of_size(width, height, &[]), width, height));
    }
    cases
}

const FILE_TOO_SHORT: &str = "This file is too short for its pixels. Return None if it has fewer than 128 + 4·width·height bytes.";

pub const LOAD_DDS: Exercise = Exercise {
    name: "load_dds",
    parameters: "&Vec<u8>",
    cases: load_dds_cases,
    kind: AnswerKind::ReturnedPicture,
    mistakes: &[
        Mistake { edits: &[("4 * index))", "4 * index).swap_bytes())")], hint: BIG_ENDIAN },
        Mistake {
            edits: &[("128 + 4 * index", "124 + 4 * index")],
            hint: "Your code starts to read four bytes too early. The pixels start at byte 128, and not at byte 124.",
        },
        Mistake {
            edits: &[("4 * index", "index")],
            hint: "Each pixel has four bytes, so pixel number i starts at byte 128 + 4·i.",
        },
        Mistake {
            edits: &[("(0..count)", "(0..(file.len() - 128) / 4)")],
            hint: "Your picture has too many pixels. Read width · height pixels, and ignore the rest of the file.",
        },
        Mistake {
            edits: &[(" || (file.len() as u64) < 128 + 4 * count as u64", "")],
            hint: FILE_TOO_SHORT,
        },
        Mistake {
            edits: &[
                (" || (file.len() as u64) < 128 + 4 * count as u64", ""),
                ("(0..count)", "(0..count.min((file.len() - 128) / 4))"),
            ],
            hint: FILE_TOO_SHORT,
        },
        Mistake {
            edits: &[("as u64) <", "as u64) !=")],
            hint: "A file may have more bytes after its pixels. Return None only if the file is too short.",
        },
        Mistake {
            edits: &[("word_at(file, 88) != 32 || ", "")],
            hint: "The pixels in this file do not have 32 bits. Check the number at byte 88 before you read the pixels.",
        },
    ],
    ..Exercise::EXACT
};

fn load_dds_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, file: &[u8]| file_case(label, file).expect_grid(Grid::from(&decoded(file)));
    let mut cases = vec![
        case("the heart", HEART),
        case("the star", STAR_FILE),
        case("more bytes after the pixels", &[HEART, &[0x55; 40]].concat()),
        file_case("the last byte is missing", &HEART[..HEART.len() - 1]),
        file_case("24 bits per pixel", &file(&[(88, 24)], &HEART[128..])),
        file_case("a wrong size in the header", &file_of_size(60_000, 60_000, &HEART[128..])),
    ];
    cases.extend(not_dds());
    for _ in 0..6 {
        let [width, height] = [(); 2].map(|()| random.int(2..30) as u32);
        let data = Vec::from_iter((0..4 * width * height).map(|_| random.bits() as u8));
        cases.push(case(RANDOM, &file_of_size(width, height, &data)));
    }
    cases
}

/// The piece of the solution that scales one channel to eight bits.
const SCALING: &str = "(value * 255 + largest / 2) / largest";
const GREEN_AS_FIVE_BITS: &str =
    "Green has six bits, so it needs a different formula from red and blue: g << 2 | g >> 4.";

pub const RGB565: Exercise = Exercise {
    name: "rgb565",
    parameters: "u16",
    cases: rgb565_cases,
    kind: AnswerKind::ReturnedColors,
    tolerance: 1,
    mistakes: &[
        Mistake { edits: &[("0xFF00_0000 | ", "")], hint: NO_ALPHA },
        Mistake {
            edits: &[(SCALING, "value * 256 / (largest + 1)")],
            hint: "The colour is too dark. A shift turns 31 into 248, but 31 must become 255.",
        },
        Mistake {
            edits: &[("let (red, green, blue)", "let (blue, green, red)")],
            hint: "Red and blue are swapped. Red is in the highest five bits.",
        },
        Mistake {
            edits: &[("& 63", "& 31")],
            hint: "Green has six bits, so use `& 63` to get it.",
        },
        Mistake { edits: &[(SCALING, "value << 3 | value >> 2")], hint: GREEN_AS_FIVE_BITS },
        Mistake {
            edits: &[(SCALING, "(value << 3 | value >> 2) & 255")],
            hint: GREEN_AS_FIVE_BITS,
        },
        Mistake {
            edits: &[(SCALING, "value << (3 - largest / 63) | value >> 2")],
            hint: GREEN_AS_FIVE_BITS,
        },
        Mistake {
            edits: &[(SCALING, "value << (3 - largest / 63) | value >> (2 + largest / 63)")],
            hint: GREEN_AS_FIVE_BITS,
        },
        Mistake {
            edits: &[("color >> 5 & 63", "color >> 6 & 63")],
            hint: "Your code reads green from the wrong bits. Blue has five bits, so shift right by 5.",
        },
        Mistake {
            edits: &[("(value * 255 + largest / 2) / largest", "value / largest * 255")],
            hint: "Each of your channels is 0 or 255, because an integer division drops the fraction. Multiply by 255 before you divide.",
        },
    ],
    ..Exercise::EXACT
};

fn rgb565_cases(random: &mut Random) -> Vec<Case> {
    let entry = |red: i32, green: i32, blue: i32| {
        let scaled = |value: i32, most: f64| (f64::from(value) / most * 255.0).round() as u8;
        let color = Color::rgb(scaled(red, 31.0), scaled(green, 63.0), scaled(blue, 31.0));
        (Call::new(&[&((red * 2048 + green * 32 + blue) as u16)]), color.0)
    };
    vec![
        Case::table("every red, green and blue", (64, 32), |x, y| entry(y, x, 31 - y)),
        Case::table(RANDOM, (32, 24), |_, _| {
            entry(random.int(0..32), random.int(0..64), random.int(0..32))
        }),
    ]
}

const MIXED_WITHOUT_ALPHA: &str =
    "A mixed colour has the correct red, green and blue, but its alpha is 0. Set its alpha to 255.";

pub const BC1_BLOCK: Exercise = Exercise {
    name: "bc1_block",
    parameters: "screen, [u8; 8], Point",
    cases: bc1_block_cases,
    kind: AnswerKind::Picture,
    tolerance: 2,
    mistakes: &[
        Mistake { edits: &[("from_le_bytes", "from_be_bytes")], hint: BIG_ENDIAN },
        Mistake {
            edits: &[("(2 * column)", "(6 - 2 * column)")],
            hint: "Left and right are swapped in each block. The lowest two bits of a row belong to the leftmost pixel.",
        },
        Mistake {
            edits: &[("[0.0, 1.0, 1.0 / 3.0, 2.0 / 3.0]", "[0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0]")],
            hint: "Your palette is in the wrong order. Index 0 is c0, index 1 is c1, and the mixed colours are 2 and 3.",
        },
        Mistake {
            edits: &[("if c0 > c1", "if true")],
            hint: "In this block, c0 is not greater than c1. So index 2 is the average of c0 and c1, and index 3 is transparent.",
        },
        Mistake {
            edits: &[(
                "rgb565(c1), t)",
                "rgb565(c1), t) & if t % 1.0 == 0.0 { !0 } else { 0xFF_FFFF }",
            )],
            hint: MIXED_WITHOUT_ALPHA,
        },
        Mistake {
            edits: &[("between(0.5)", "between(0.5) & 0xFF_FFFF")],
            hint: MIXED_WITHOUT_ALPHA,
        },
        Mistake {
            edits: &[("(0.5), 0]", "(0.5), 0xFF00_0000]")],
            hint: "Your index 3 is opaque black. In this mode it must be transparent, which is 0x00000000.",
        },
        Mistake {
            edits: &[("let to =", "if c0 <= c1 && index == 3 { continue } let to =")],
            hint: "Your code skips the transparent pixels. Write 0x00000000 to those pixels.",
        },
        Mistake {
            edits: &[("c0 > c1", "c0 >= c1")],
            hint: "In this block, c0 is equal to c1. The condition c0 > c1 is false, so index 3 is transparent.",
        },
        Mistake {
            edits: &[("block[4 + row as usize]", "block[row as usize]")],
            hint: "Your code reads the indices from the bytes of the two colours. The indices start at byte 4.",
        },
    ],
    ..Exercise::EXACT
};

fn bc1_block_cases(random: &mut Random) -> Vec<Case> {
    const HAS_FOUR_CC: u32 = 4;
    let case = |label, columns: u32, blocks: &[[u8; 8]]| {
        let (width, height) = (4 * columns, 4 * blocks.len() as u32 / columns);
        let format =
            [(12, height), (16, width), (80, HAS_FOUR_CC), (84, u32::from_le_bytes(*b"DXT1"))];
        let calls = (0..).zip(blocks).map(|(index, block)| {
            Call::new(&[block, &Point::new(index % columns as i32 * 4, index / columns as i32 * 4)])
        });
        Case::new(label, checkered(width as i32, height as i32), calls)
            .expect_grid(Grid::from(&decoded(&file(&format, blocks.as_flattened()))))
    };
    let seeded: [_; 24] = std::array::from_fn(|_| random.bits().to_le_bytes());
    vec![
        case("orange to blue", 1, &[[0x00, 0xFC, 0x1F, 0x02, 0xE0, 0x78, 0x5E, 0x57]]),
        case("the smaller colour first", 1, &[[0x1F, 0x02, 0x00, 0xFC, 0xC3, 0x28, 0x69, 0xD7]]),
        case("two equal colours", 1, &[[0xE0, 0x07, 0xE0, 0x07, 0xE4, 0xE4, 0x1B, 0x1B]]),
        case(RANDOM, 6, &seeded),
    ]
}
