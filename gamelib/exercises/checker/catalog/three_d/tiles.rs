//! Sorting triangles into tiles, and the visibility buffer.

use gamelib::three_d::Vec4;
use gamelib::{Image, Random, Rect};

use super::fixtures::*;
use super::pipeline::{
    EQUAL_DEPTHS, LAST_TRIANGLE_WINS, SMALLER_DEPTH_WINS, corner_colors, crossing_triangles,
    shade_argument,
};
use super::ray_tracer::{expect_hits, nearest_hit};
use crate::catalog::fixtures::{RANDOM, checkered};
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::palette::{DUSK, NIGHT};
use crate::protocol::Call;

const TILE: i32 = 32;

pub const BIN_TRIANGLES: Exercise = Exercise {
    name: "bin_triangles",
    parameters: "&Vec<[Vec4; 3]>, i32, i32",
    cases: bin_triangles_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[(
                "lists[(row * columns + column) as usize].push(index);",
                "if [a, b, c].iter().any(|it| ((it.x / 32.0).floor() as i32, (it.y / 32.0).floor() as i32) == (column, row)) { lists[(row * columns + column) as usize].push(index) }",
            )],
            hint: "Your code adds a triangle only to the tiles of its corners. Add it to every tile that its bounding box overlaps.",
        },
        Mistake { edits: &[(" / corner.w", "")], hint: NO_DIVISION_BY_W },
        Mistake {
            edits: &[("RangeInclusive", "Range"), ("..=", "..")],
            hint: "The last column and the last row of each bounding box are missing. The tile of the largest coordinate is included, so use `..=`.",
        },
        Mistake {
            edits: &[(
                "(width + TILE - 1) / TILE, (height + TILE - 1) / TILE",
                "width / TILE, height / TILE",
            )],
            hint: "The tiles that are only partly on the screen are missing. Round the numbers of columns and rows up.",
        },
        Mistake {
            edits: &[(
                "(width + TILE - 1) / TILE, (height + TILE - 1) / TILE",
                "width / TILE + 1, height / TILE + 1",
            )],
            hint: "Your code always adds one column and one row. Add them only if the size is not a multiple of `TILE`.",
        },
        Mistake {
            edits: &[("row * columns + column", "column * rows + row")],
            hint: "Your tiles are stored column by column. The index of a tile is row · columns + column.",
        },
        Mistake {
            edits: &[("row * columns + column", "row * rows + column")],
            hint: "Your index multiplies the row by the number of rows. Multiply it by the number of columns.",
        },
        Mistake {
            edits: &[(".floor() as i32", " as i32")],
            hint: "A triangle to the left of the screen or above it gets into the first tiles. Its largest coordinate must stay negative, and it must be rounded down. So do not start a search for the maximum at 0, and use `floor()` after a division with f32.",
        },
        Mistake {
            edits: &[
                (".max(0)..=", ".clamp(0, count - 1)..="),
                (".min(count - 1)", ".clamp(0, count - 1)"),
            ],
            hint: "A triangle that is completely outside the screen gets into the tiles at the edge. Limit only the start of the range with `max`, and only its end with `min`.",
        },
        Mistake {
            edits: &[(".max(0)..=", "..="), (".min(count - 1)", "")],
            hint: "Your code uses tiles that are outside the screen. Limit the columns and the rows to the tiles that exist.",
        },
    ],
    ..Exercise::EXACT
};

fn bin_triangles_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, triangles: Vec<[Vec4; 3]>, width: i32, height: i32| {
        let tiles = (0..height)
            .step_by(TILE as usize)
            .flat_map(|y| (0..width).step_by(TILE as usize).map(move |x| [x, y]));
        let list = |(number, start): (usize, [i32; 2])| {
            // A bounding box misses a tile only if all three corners are beyond one side of the tile.
            let overlaps = |corners: &[Vec4; 3]| {
                let offsets = |axis: usize| corners.map(|it| it[axis] / it.w - start[axis] as f32);
                (0..2).all(|axis| {
                    offsets(axis).iter().any(|&it| it > 0.0)
                        && offsets(axis).iter().any(|&it| it < TILE as f32)
                })
            };
            let indices = (0..triangles.len()).filter(|&index| overlaps(&triangles[index]));
            row(
                format!("the list of tile {number}"),
                Vec::from_iter(indices.map(|index| index as f32)),
            )
        };
        let mut rows = Vec::from_iter(tiles.enumerate().map(list));
        rows.insert(0, count_row("tiles", rows.len()));
        Case::of_rows(label, [(Call::new(&[&triangles, &width, &height]), rows)], move |rows| {
            Image::from_fn(width as usize, height as usize, |x, y| {
                let list =
                    rows.get((1 + y / TILE * ((width + TILE - 1) / TILE) + x / TILE) as usize);
                let is_listed =
                    |index: usize| list.is_some_and(|list| list.contains(&(index as f32)));
                let hit = nearest_hit(&triangles, [x, y]).filter(|hit| is_listed(hit.index));
                let background = [NIGHT, DUSK][((x / TILE + y / TILE) % 2) as usize];
                hit.map_or(background, |hit| color_of_shares(hit.mix(corner_colors(hit.index))))
            })
        })
    };
    let at = |corners: [(f32, f32); 3]| corners.map(|(x, y)| corner_at([x, y, 2.0]));
    let (large, small) = (
        at([(10.0, 12.0), (118.0, 40.0), (40.0, 88.0)]),
        at([(100.0, 70.0), (120.0, 74.0), (108.0, 90.0)]),
    );
    let outside = [(-30.0, 20.0), (150.0, 20.0), (40.0, -28.0), (40.0, 110.0)]
        .map(|(x, y)| at([(x, y), (x + 20.0, y), (x, y + 20.0)]));
    let mut cases = vec![
        case("a large triangle and a small triangle", vec![large, small], 128, 96),
        case("tiles that are only partly on the screen", vec![large, small], 124, 92),
        case(
            "a triangle that is partly outside the screen",
            vec![at([(-40.0, 20.0), (200.0, -30.0), (60.0, 150.0)])],
            128,
            96,
        ),
        case("triangles that are completely outside the screen", outside.into(), 128, 96),
        case("no triangles", Vec::new(), 70, 33),
    ];
    let is_on_border = |corner: &Vec4| {
        [corner.x, corner.y].iter().any(|it| (it / corner.w + 0.01).rem_euclid(TILE as f32) < 0.02)
    };
    for _ in 0..3 {
        let triangles = (0..6).map(|_| any_triangle(random, (160.0, 96.0), 40.0));
        cases.push(case(
            RANDOM,
            triangles.filter(|it| !it.iter().any(is_on_border)).collect(),
            160,
            96,
        ));
    }
    cases
}

const PIXEL: &str = "(fragment.y - area.y) * area.width + fragment.x - area.x";

pub const DRAW_TILE: Exercise = Exercise {
    name: "draw_tile",
    parameters: "screen, Rect, &Vec<[Vec4; 3]>, &Vec<usize>, shade_once",
    cases: draw_tile_cases,
    tolerance: 1,
    mistakes: &[
        Mistake {
            edits: &[
                (
                    "nearest[pixel] = Some((index, fragment));",
                    "nearest[pixel] = Some((index, fragment)); tile.pixels[pixel] = shade(index, fragment);",
                ),
                ("= visible {", "= visible.filter(|_| false) {"),
            ],
            hint: "Magenta means that `shade` was called twice for a pixel. First find the nearest fragment of every pixel, and call `shade` only after the last triangle.",
        },
        Mistake { edits: &[("depth > old", "depth < old")], hint: SMALLER_DEPTH_WINS },
        Mistake { edits: &[("depth > old", "depth >= old")], hint: EQUAL_DEPTHS },
        Mistake { edits: &[("fragment.depth > old.depth", "true")], hint: LAST_TRIANGLE_WINS },
        Mistake {
            edits: &[("fragment.depth > old.depth", "false")],
            hint: "The first triangle is always in front. Replace a stored fragment if the new fragment has a larger depth.",
        },
        Mistake {
            edits: &[(PIXEL, "fragment.y * area.width + fragment.x")],
            hint: "A fragment has its position on the screen. Subtract `area.x` and `area.y` to get its position in the tile.",
        },
        Mistake {
            edits: &[(PIXEL, "(fragment.y - area.y) * 32 + fragment.x - area.x")],
            hint: "Your code assumes that every tile is 32 pixels wide. Use `area.width`.",
        },
        Mistake {
            edits: &[("for &index in list", "for index in 0..triangles.len()")],
            hint: "Your code draws all the triangles. Draw only those whose index is in `list`.",
        },
        Mistake {
            edits: &[("for &index in list", "for index in 0..list.len()")],
            hint: "Your code draws the first triangles of `triangles`. `list` contains their indices, so use `triangles[list[i]]`.",
        },
        Mistake {
            edits: &[
                ("for &index in list", "for (place, &index) in list.iter().enumerate()"),
                ("Some((index, fragment));", "Some((place, fragment));"),
            ],
            hint: "Your code gives `shade` the position in `list`. It needs the index in `triangles`.",
        },
        Mistake {
            edits: &[(
                "fragment);\n        }\n    }\n}",
                "fragment) } else { tile.pixels[pixel] = 0 } } }",
            )],
            hint: "Your code makes a pixel black if it has no fragment. Do not change such a pixel.",
        },
    ],
    ..Exercise::EXACT
};

fn draw_tile_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, area: Rect, triangles: Vec<[Vec4; 3]>, list: Vec<usize>| {
        let call = Call::new(&[&area, &triangles, &list, &shade_argument(triangles.len())]);
        let listed = Vec::from_iter(list.iter().map(|&index| triangles[index]));
        let to_screen = |[x, y]: [f64; 2]| Some([x + f64::from(area.x), y + f64::from(area.y)]);
        expect_hits(
            Case::new(label, checkered(area.width, area.height), [call]),
            &listed,
            to_screen,
            |hit, _| color_of_shares(hit.mix(corner_colors(list[hit.index]))),
        )
    };
    let ([first, second], corner) = (crossing_triangles(), Rect::new(0, 0, TILE, TILE));
    let mut cases = vec![
        case("the top left tile", corner, vec![second, first], vec![0, 1]),
        case(
            "a tile that does not start at (0, 0)",
            corner.moved((TILE, 0)),
            vec![first, second],
            vec![0, 1],
        ),
        case("a list without the first triangle", corner, vec![first, second], vec![1]),
        case("the same triangle twice", corner, vec![first, first], vec![0, 1]),
        case(
            "a smaller tile at the edge of the screen",
            Rect::new(TILE, TILE, 20, 12),
            vec![first, second],
            vec![0, 1],
        ),
    ];
    for _ in 0..4 {
        let triangles = (0..6).map(|_| any_triangle(random, (96.0, 96.0), 30.0)).collect();
        cases.push(case(RANDOM, corner.moved((TILE, TILE)), triangles, vec![0, 2, 3, 5]));
    }
    cases
}
