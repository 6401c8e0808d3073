//! Finds what a picture would lose in the output's format. Losing a part gives a warning, and
//! losing most of the picture is an error. Each message names an option that avoids the loss.

use std::path::Path;

use gamelib::{Error, Result};
use half::f16;

use super::target::Target;
use crate::edit::ColorSpace;
use crate::log::{Log, Loss};
use crate::picture::{Picture, Sample, normal_blue};

/// Values count as equal if they differ by at most this much, as the channels of a grey JPEG do.
const TOLERANCE: u8 = 8;
const CHANNELS: [&str; 4] = ["red", "green", "blue", "alpha"];

pub(crate) fn check_losses<T: Sample>(
    picture: &Picture<T>,
    target: &Target,
    file: &Path,
    log: &Log,
) -> Result<()> {
    let named = |cause| Error::in_file(file, cause);
    check_not_blank(picture, target).map_err(named)?;
    let losses = [
        (Loss::Range, check_range(picture, target).map_err(named)?),
        (Loss::Alpha, check_alpha(picture, target).map_err(named)?),
        (Loss::Color, check_color(picture, target)),
    ];
    for (loss, text) in losses {
        if let Some(text) = text {
            log.warn(loss, file, text);
        }
    }
    Ok(())
}

/// If all the `kept` channels are blank, returns the name of a lost channel that holds the picture.
pub(crate) fn only_channel_lost<T: Sample>(
    picture: &Picture<T>,
    kept: [bool; 4],
) -> Option<&'static str> {
    let first = picture.texels[0];
    let varies = |channel: usize, by: u8| {
        let apart = |texel: &[T; 4]| (texel[channel].value() - first[channel].value()).abs();
        picture.texels.iter().any(|texel| apart(texel) > by.into())
    };
    let lost = (0..4).find(|&channel| !kept[channel] && varies(channel, TOLERANCE))?;
    (0..4).all(|channel| !kept[channel] || !varies(channel, 0)).then_some(CHANNELS[lost])
}

/// Returns a warning if some values are outside the range from 0 to 1, or an error if most texels
/// have such values.
pub(crate) fn check_clamping<T: Sample>(
    picture: &Picture<T>,
    channels: [bool; 4],
    fix: &str,
) -> Result<Option<String>> {
    let is_clamped = |texel: &&[T; 4]| (0..4).any(|it| channels[it] && texel[it].is_hdr());
    let (clamped, all) = (picture.texels.iter().filter(is_clamped).count(), picture.texels.len());
    let text = format!(
        "{}% of its texels have HDR values, which do not fit between 0 and 1: {fix} keeps them, and --clamp cuts them off",
        (100 * clamped).div_ceil(all)
    );
    if 2 * clamped > all { Err(Error::new(text)) } else { Ok((clamped > 0).then_some(text)) }
}

fn check_not_blank<T: Sample>(picture: &Picture<T>, target: &Target) -> Result<()> {
    let kept = target.channels_used();
    let Some(lost) = only_channel_lost(picture, kept) else { return Ok(()) };
    let fix = match lost {
        "alpha" => "--opaque ignores alpha, and ",
        _ if kept[3] && !kept[0] => "--alpha-from takes a grey picture as alpha, and ",
        _ => "",
    };
    Err(Error::new(format!(
        "the result would be blank, as {} has no {lost}: {fix}--format {} keeps all",
        target.header.format.name,
        if target.is_compressed() { "bc7" } else { "argb8" }
    )))
}

fn check_range<T: Sample>(picture: &Picture<T>, target: &Target) -> Result<Option<String>> {
    if !T::IS_FLOAT || target.storage().channel_bits()[0] == 32 && target.storage().is_float() {
        return Ok(None);
    }
    if !target.storage().is_float() {
        return check_clamping(picture, target.channels_used(), "--format rgba16f");
    }
    let is_too_large = |it: &T| it.value().is_finite() && it.value() > 255.0 * f16::MAX.to_f64();
    let text = "its values above 65504 are cut off: --format rgba32f keeps them";
    Ok(picture.texels.as_flattened().iter().any(is_too_large).then(|| text.into()))
}

fn check_alpha<T: Sample>(picture: &Picture<T>, target: &Target) -> Result<Option<String>> {
    let bits = target.channel_bits()[3];
    if bits > 4 || picture.is_opaque() {
        return Ok(None);
    }
    let (name, is_blocks) = (&target.header.format.name, target.is_compressed());
    let better = match () {
        () if target.storage().is_float() => "rgba16f",
        () if is_blocks => "bc3",
        () => "argb8",
    };
    let fix = format!("--opaque ignores alpha, and --format {better} keeps it");
    if bits == 0 {
        return Ok(Some(format!("its alpha is dropped, as {name} has none: {fix}")));
    }

    let step = 255 / ((1 << bits) - 1);
    let texels = || picture.texels.iter().map(|texel| texel.map(T::byte));
    let is_hole = |texel: &[u8; 4]| texel[3] <= step / 2;
    // A transparent BC1 texel is black. That matters if alpha is data or is 0 everywhere.
    let hides_all = texels().all(|it| it[3] == 0) && texels().any(|it| Some(it) != texels().next());
    let color_matters = is_blocks && bits == 1 && (target.separate_alpha || hides_all);
    // Very faint texels around a sprite do not count, unless the whole picture is that faint.
    let faint_alpha = if texels().any(|it| it[3] > TOLERANCE) { TOLERANCE } else { 0 };
    let shows = |texel: &[u8; 4]| texel[3] > faint_alpha || color_matters && texel[..3] != [0; 3];
    let (shown, lost) =
        (texels().filter(shows).count(), texels().filter(shows).filter(is_hole).count());
    let steps = match bits {
        1 => "is on or off".into(),
        2 => "has four steps".into(),
        _ => format!("has {} steps", 1 << bits),
    };
    let holes = format!("{}% of the picture", (100 * lost).div_ceil(shown.max(1)));
    if 2 * lost > shown {
        return Err(Error::new(format!("{holes} would vanish, as alpha in {name} {steps}: {fix}")));
    }
    Ok(match lost {
        0 if bits > 2 || texels().all(|it| it[3] % step == 0) => None,
        0 => Some(format!("its alpha is rounded, as alpha in {name} {steps}: {fix}")),
        _ => Some(format!("{holes} becomes holes, as alpha in {name} {steps}: {fix}")),
    })
}

fn check_color<T: Sample>(picture: &Picture<T>, target: &Target) -> Option<String> {
    let texels = || picture.texels.iter().map(|texel| texel.map(T::byte));
    let all = |holds: fn([u8; 4]) -> bool| texels().all(holds);
    let is_grey =
        |[red, green, blue, _]: [u8; 4]| red.abs_diff(green).max(red.abs_diff(blue)) <= TOLERANCE;
    let has_normals = || {
        let errors = texels().map(|texel| usize::from(texel[2].abs_diff(normal_blue(texel))));
        target.color_space == Some(ColorSpace::Normals)
            || errors.sum::<usize>() <= usize::from(TOLERANCE) * picture.texels.len()
    };
    let (lost, fix) = match target.channel_bits() {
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
    let better = if target.is_compressed() { "bc7" } else { "argb8" };
    Some(format!("its {lost} in {}: {fix}--format {better} keeps all", target.header.format.name))
}
