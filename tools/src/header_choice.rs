//! Choosing the header of a result: its format, its kind, and its tags for sRGB and alpha.

use clap::ValueEnum;
use gamelib::{Error, Result};

use crate::codec::Codec;
use crate::format::Format;
use crate::header::{AlphaMode, Header, Kind};
use crate::request::{HeaderKind, Inputs, Wishes};

/// The header of the result, and what its alpha is to be. `old` is the header of the original.
pub(crate) fn choose_header(
    wishes: Wishes,
    old: Option<&Header>,
    inputs: &Inputs,
    was_srgb: bool,
) -> Result<(Header, AlphaMode)> {
    let input = inputs.dds.as_ref().map(|it| &it.header);
    let format =
        wishes.format.or_else(|| old.map_or(Some(inputs.default_format(wishes)), format_of));
    let is_legacy = wishes.header == Some(HeaderKind::Legacy);
    let has_srgb_form = format.is_some_and(|it| it.spelling().srgb.is_some());
    let tags_srgb = (wishes.srgb || was_srgb) && has_srgb_form && !is_legacy;
    let has_alpha = format.and_then(codec_of).is_some_and(|it| it.channel_bits()[3] > 0);
    let alpha = match (old, input.map(Header::alpha_mode)) {
        _ if wishes.premultiply => AlphaMode::Premultiplied,
        _ if wishes.separate_alpha => AlphaMode::Data,
        (Some(old), _) => old.alpha_mode(),
        (None, Some(AlphaMode::Opaque)) if inputs.alpha_is_changed => AlphaMode::Straight,
        (None, Some(mode)) if has_alpha => mode,
        (None, _) => AlphaMode::Straight,
    };
    let is_array = inputs.kind == Kind::Array || inputs.kind == Kind::Cube && inputs.pictures > 6;
    let needs_dx10 = is_array || tags_srgb && !was_srgb || wishes.header == Some(HeaderKind::Dx10);
    let stays = |old: &&Header| {
        wishes.format.is_none() && if old.is_dx10() { !is_legacy } else { !needs_dx10 }
    };
    let mut header = match (old.filter(stays), format) {
        (Some(old), _) => return Ok((old.clone(), alpha)),
        (None, Some(format)) => {
            let must_be = wishes.header.map(|kind| kind == HeaderKind::Dx10);
            let tagged =
                input.filter(|it| it.alpha_mode() == alpha && alpha != AlphaMode::Straight);
            let may_be = old.or(tagged).is_some_and(Header::is_dx10);
            new_header(format, must_be, may_be, is_array, tags_srgb, alpha)?
        }
        (None, None) => {
            return Err(cannot_write(&old.map(Header::format_name).unwrap_or_default()));
        }
    };
    if wishes.mipmaps {
        header.count_mips();
    }
    if let Some(cube) = old.or(input).filter(|_| inputs.kind == Kind::Cube && inputs.pictures < 6) {
        if header.is_dx10() {
            return Err(Error::new(
                "a cube map that lacks some faces needs the legacy header: choose another --format, and --header legacy",
            ));
        }
        header.copy_faces(cube);
    }
    Ok((header, alpha))
}

/// More programs read the legacy header, so without a reason for the other that one is used.
fn new_header(
    format: Format,
    must_be_dx10: Option<bool>,
    prefers_dx10: bool,
    is_array: bool,
    tags_srgb: bool,
    alpha: AlphaMode,
) -> Result<Header> {
    let spelling = format.spelling();
    let is_premultiplied = alpha == AlphaMode::Premultiplied;
    let tagged = spelling.premultiplied.filter(|_| is_premultiplied);
    let legacy = tagged.or(spelling.legacy).filter(|_| !is_array).map(Header::legacy);
    let dx10 =
        if tags_srgb { spelling.srgb } else { spelling.dxgi }.map(|it| Header::dx10(it, alpha));
    let header = match must_be_dx10 {
        Some(true) => dx10,
        Some(false) => legacy,
        None if prefers_dx10 || tags_srgb || is_premultiplied && tagged.is_none() => {
            dx10.or(legacy)
        }
        None => legacy.or(dx10),
    };
    header.ok_or_else(|| {
        let name = format.name();
        Error::usage(match (must_be_dx10, is_array) {
            (Some(false), true) => "an array needs the DX10 header: leave out --header".into(),
            (Some(false), _) => format!("{name} needs the DX10 header: leave out --header"),
            (_, true) => format!(
                "an array needs the DX10 header, which has no {name}: choose another --format"
            ),
            _ => format!("the DX10 header has no {name}: choose another --format"),
        })
    })
}

/// The `--format` that stores texels as a file with this header does.
fn format_of(header: &Header) -> Option<Format> {
    let codec = header.codec();
    Format::value_variants().iter().copied().find(|&format| codec_of(format) == codec)
}

fn codec_of(format: Format) -> Option<Codec> {
    new_header(format, None, false, false, false, AlphaMode::Straight).ok()?.codec()
}

pub(crate) fn cannot_write(name: &str) -> Error {
    let nearest = match () {
        () if name.contains("BC6") => "bc7, or rgba16f to keep HDR values",
        () if name.contains("SHAREDEXP") => "rgba16f",
        () if name.contains("ASTC") => "bc7",
        () if name.contains("RXGB") => "bc3",
        () if name.contains("ETC") => "bc1",
        () => "argb8",
    };
    Error::new(format!("{name} cannot be written: the nearest is --format {nearest}"))
}
