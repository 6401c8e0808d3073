//! What a picture would lose in a format, and the option that mends it.

use std::path::Path;

use crate::codec::Codec;
use crate::notes::{Loss, Notes};
use crate::picture::{Picture, Sample, normal_blue};
use crate::resample::{CUT_OFF, Meaning};
use crate::target::Target;

/// Channels that differ by less are taken for equal, as in a grey JPEG.
const SLACK: u8 = 8;

pub(crate) fn warn_of_losses<T: Sample>(
    picture: &Picture<T>,
    target: &Target,
    file: &Path,
    notes: &Notes,
) {
    if let Some(text) = alpha(picture, target) {
        notes.warn(Loss::Alpha, file, text);
    }
    if let Some(text) = color(picture, target) {
        notes.warn(Loss::Color, file, text);
    }
}

fn alpha<T: Sample>(picture: &Picture<T>, target: &Target) -> Option<String> {
    let bits = target.channel_bits()[3];
    if bits > 2 || picture.is_opaque() {
        return None;
    }
    let (name, is_blocks) = (target.header.format_name(), matches!(target.codec, Codec::Blocks(_)));
    let better = if is_blocks { "bc3" } else { "argb8" };
    let mend = format!("--opaque ignores alpha, and --format {better} keeps it");
    if bits == 0 {
        return Some(format!("its alpha is dropped, as {name} has none: {mend}"));
    }
    let alphas = || picture.texels.iter().map(|texel| texel[3].byte());
    let holes = alphas().filter(|&alpha| alpha < CUT_OFF).count();
    let is_cut = alphas().any(|alpha| alpha % (255 / ((1 << bits) - 1)) != 0);
    let percent = (100 * holes).div_ceil(picture.texels.len());
    let loses_color =
        is_blocks && holes > 0 && (target.filter.separate_alpha || holes == picture.texels.len());
    Some(match (bits, percent) {
        _ if !is_cut && !loses_color => return None,
        (2, _) => format!("its alpha is cut to the four steps that {name} has: {mend}"),
        (_, 0) => format!("its alpha is dropped, as {name} has only on and off: {mend}"),
        (_, 51..) => format!(
            "most of its texels ({percent}%) become holes, as alpha in {name} is on or off: {mend}"
        ),
        _ => format!(
            "{percent}% of its texels become holes, as alpha in {name} is on or off: {mend}"
        ),
    })
}

fn color<T: Sample>(picture: &Picture<T>, target: &Target) -> Option<String> {
    let texels = || picture.texels.iter().map(|texel| texel.map(T::byte));
    let all = |holds: fn([u8; 4]) -> bool| texels().all(holds);
    let is_grey =
        |[red, green, blue, _]: [u8; 4]| red.abs_diff(green).max(red.abs_diff(blue)) <= SLACK;
    let has_normals = || {
        let misses = texels().map(|texel| usize::from(texel[2].abs_diff(normal_blue(texel))));
        target.filter.meaning == Meaning::Normals
            || misses.sum::<usize>() <= usize::from(SLACK) * picture.texels.len()
    };
    let (lost, mend) = match target.channel_bits() {
        [0, 0, 0, _] if !all(|it| it[..3] == [0; 3]) && !all(|it| it[..3] == [255; 3]) => {
            ("colour is dropped", "--alpha-from takes a grey picture as alpha, and ")
        }
        [(1..), 0, 0, _] if !all(is_grey) && !all(|it| it[1..3] == [0; 2]) => {
            ("colours become one channel", "")
        }
        [(1..), (1..), 0, _] if !all(|it| it[2] == 0) && !has_normals() => {
            ("blue is dropped", "--normal-map says that it can be worked out, and ")
        }
        _ => return None,
    };
    let better = if matches!(target.codec, Codec::Blocks(_)) { "bc7" } else { "argb8" };
    Some(format!(
        "its {lost} in {}: {mend}--format {better} keeps all",
        target.header.format_name()
    ))
}
