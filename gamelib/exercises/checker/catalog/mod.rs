//! Lists every exercise, in order, with its test cases and its common mistakes.
//!
//! An expected answer never comes from the solution. It comes from the library's plain loops or
//! decoder, or from an equation in `f64`. When an answer passes, its first case is shown.

mod blending;
mod files;
pub mod fixtures;
mod game_loop;
mod kit;
mod music;
mod pixels;
mod sampling;
mod shapes;
mod space;
mod sprites;
pub mod three_d;
mod triangles;

use std::sync::OnceLock;

use gamelib::{Error, Random, Result};

use crate::exercise::{Case, Exercise};
use three_d::{
    animation, camera, clipping, highlights, light, matrices, models, normal_maps, pipeline,
    shadows, textures, tiles,
};

pub const COUNT: usize = 67;

/// The name of each page in `docs/guide`, and the exercises of that page.
static CHAPTERS: [(&str, &[Exercise]); 37] = [
    ("01-pixel", &[pixels::SET_PIXEL, pixels::RGB]),
    ("02-clipping", &[pixels::DRAW_CELL, pixels::FILL_RECT]),
    ("03-dds", &[files::DDS_SIZE, files::LOAD_DDS]),
    ("04-blit", &[sprites::COPY_RECT, sprites::BLIT]),
    ("05-blending", &[sprites::ALPHA_TEST, blending::BLEND, sprites::BLIT_BLENDED]),
    ("06-text", &[sprites::DRAW_GLYPH, sprites::DRAW_STRING]),
    ("07-main-loop", &[game_loop::FIXED_STEPS]),
    ("08-interpolation", &[blending::FILL_GRADIENT, triangles::SHADE_TRIANGLE]),
    ("09-rotation", &[sampling::ROTATE, sampling::BILINEAR]),
    ("10-singleton", &[pixels::SCROLL]),
    ("11-actors", &[game_loop::DRAW_ACTORS]),
    ("12-simd", &[blending::ADD_LIGHT]),
    ("13-block-compression", &[files::RGB565, files::BC1_BLOCK]),
    ("14-sound", &[game_loop::MIX_SOUNDS]),
    ("15-lines", &[shapes::DRAW_LINE]),
    ("16-circles", &[shapes::FILL_CIRCLE, shapes::SMOOTH_CIRCLE]),
    ("17-triangles", &[triangles::EDGE, triangles::FILL_TRIANGLE]),
    ("18-textures", &[triangles::TEXTURE_TRIANGLE]),
    ("19-depth", &[space::DEPTH_TRIANGLE]),
    ("20-perspective", &[space::PROJECT, space::PERSPECTIVE_TRIANGLE, space::CUBE]),
    ("21-scenes", &[kit::RUN_SCENES]),
    ("22-collision", &[kit::SLIDE]),
    ("23-music", &[music::NOTE_STARTS, music::PLAY_NOTES]),
    ("24-matrices", &[matrices::APPLY_MATRIX, matrices::MULTIPLY_MATRICES, matrices::POSE_MATRIX]),
    ("25-joints", &[matrices::JOINT_MATRICES]),
    ("26-camera", &[camera::LOOK_AT, camera::PROJECTION_MATRIX]),
    ("27-near-plane", &[clipping::CLIP_NEAR, clipping::FACES_CAMERA]),
    ("28-pipeline", &[pipeline::RASTERIZE, pipeline::DRAW_TRIANGLES]),
    ("29-models", &[models::READ_OBJ, models::SMOOTH_NORMALS]),
    ("30-light", &[light::COLOR_TO_LIGHT, light::LIGHT_TO_COLOR, light::LAMBERT]),
    (
        "31-highlights",
        &[highlights::BLINN_PHONG, highlights::LIGHT_VERTICES, highlights::LIGHT_PIXEL],
    ),
    ("32-mips", &[textures::SAMPLE_TEXTURE, textures::NEXT_MIP, textures::MIP_LEVEL]),
    ("33-normal-maps", &[normal_maps::TANGENTS, normal_maps::MAP_NORMAL]),
    ("34-shadows", &[shadows::DRAW_SHADOW_MAP, shadows::IS_SUNLIT]),
    ("35-keyframes", &[animation::KEYFRAME_POSE]),
    ("36-skinning", &[animation::SKIN_VERTEX]),
    ("37-tiles", &[tiles::BIN_TRIANGLES, tiles::DRAW_TILE]),
];

pub fn all() -> impl Iterator<Item = &'static Exercise> {
    CHAPTERS.iter().flat_map(|(_, exercises)| *exercises)
}

/// The number of an exercise. The first exercise is number 1.
pub fn number(exercise: &Exercise) -> usize {
    1 + all().take_while(|earlier| earlier.name != exercise.name).count()
}

pub fn numbered(number: usize) -> Option<&'static Exercise> {
    all().nth(number.checked_sub(1)?)
}

pub fn file_name(exercise: &Exercise) -> String {
    format!("{:02}_{}.rs", number(exercise), exercise.name)
}

pub fn uses_3d_types(exercise: &Exercise) -> bool {
    number(exercise) >= number(&matrices::APPLY_MATRIX)
}

/// The cases are the same in every run, so they are made only once.
pub fn cases(exercise: &Exercise) -> &'static [Case] {
    static CASES: [OnceLock<Vec<Case>>; COUNT] = [const { OnceLock::new() }; _];
    CASES[number(exercise) - 1].get_or_init(|| (exercise.cases)(&mut Random::new(1)))
}

pub fn chapter(exercise: &Exercise) -> &'static str {
    let holds = |exercises: &[Exercise]| exercises.iter().any(|it| it.name == exercise.name);
    CHAPTERS.iter().find(|(_, exercises)| holds(exercises)).expect("each is in a chapter").0
}

/// Finds an exercise by its name, its number or the path of its file.
pub fn find(wanted: &str) -> Result<&'static Exercise> {
    let stem = std::path::Path::new(wanted).file_stem().unwrap_or_default().to_string_lossy();
    let name = stem.to_lowercase().replace('-', "_");
    let name = name.trim_start_matches(|c: char| c.is_ascii_digit() || c == '_');
    let found = all().find(|it| it.name == name).or_else(|| numbered(wanted.parse().ok()?));
    found.ok_or_else(|| {
        Error::usage(format!("there is no exercise `{wanted}`: `exercises --list` shows the names"))
    })
}

/// Finds the exercises of a list such as `1-13,25,cube`, in the order of the course.
pub fn find_list(list: &str) -> Result<Vec<&'static Exercise>> {
    let mut ranges = Vec::new();
    for item in list.split(',').map(str::trim) {
        let is_range = item.starts_with(|c: char| c.is_ascii_digit());
        let (first, last) =
            item.split_once(['-', '–']).filter(|_| is_range).unwrap_or((item, item));
        let range = number(find(first.trim())?)..=number(find(last.trim())?);
        if range.is_empty() {
            return Err(Error::usage(format!(
                "the range `{item}` is empty: write `{last}-{first}`"
            )));
        }
        ranges.push(range);
    }
    Ok(all().filter(|it| ranges.iter().any(|range| range.contains(&number(it)))).collect())
}

pub fn demo_command_after(exercise: &Exercise) -> Option<&'static str> {
    match exercise.name {
        "draw_string" => Some(
            "Your functions can now draw a game: cargo run --release --bin exercises -- --sokoban",
        ),
        "cube" => Some("Watch your cube rotate: cargo run --bin exercises -- --spin"),
        "skin_vertex" => Some(
            "Your functions can now draw an arena: cargo run --release --bin exercises -- --arena",
        ),
        "draw_tile" => Some(
            "See how much faster your tiles are: cargo run --release --bin exercises -- --arena",
        ),
        _ => None,
    }
}
