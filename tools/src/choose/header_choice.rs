//! Chooses the output's header: the format, legacy or DX10, and the tags for sRGB and alpha.

use clap::ValueEnum;
use gamelib::dds::{AlphaMode, Storage};
use gamelib::{Error, Result};

use super::options::{HeaderKind, InputSummary, OutputOptions};
use crate::format::Format;
use crate::header::{Header, Kind};

/// Returns the output's header and its alpha mode. `old` is the header of the original.
pub(super) fn choose_header(
    options: OutputOptions,
    old: Option<&Header>,
    inputs: &InputSummary,
    was_srgb: bool,
) -> Result<(Header, AlphaMode)> {
    let input = inputs.dds.as_ref().map(|it| &it.header);
    let format =
        options.format.or_else(|| old.map_or(Some(inputs.default_format(options)), format_of));
    let is_legacy = options.header == Some(HeaderKind::Legacy);
    let has_srgb_form = format.is_some_and(|it| it.header_codes().srgb.is_some());
    let tags_srgb = (options.srgb || was_srgb) && has_srgb_form && !is_legacy;
    let has_alpha = format.is_some_and(|it| storage_of(it).channel_bits()[3] > 0);
    let alpha = match (old, input.map(|it| it.format.alpha)) {
        _ if options.premultiply => AlphaMode::Premultiplied,
        _ if options.separate_alpha => AlphaMode::Data,
        (Some(old), _) => old.format.alpha,
        (None, Some(AlphaMode::Opaque)) if inputs.alpha_is_changed => AlphaMode::Straight,
        (None, Some(mode)) if has_alpha => mode,
        (None, _) => AlphaMode::Straight,
    };
    let is_array = inputs.kind == Kind::Array || inputs.kind == Kind::Cube && inputs.pictures > 6;
    let needs_dx10 = is_array || tags_srgb && !was_srgb || options.header == Some(HeaderKind::Dx10);
    let is_reusable = |old: &&Header| {
        options.format.is_none() && if old.is_dx10() { !is_legacy } else { !needs_dx10 }
    };
    if let Some(old) = old.filter(is_reusable) {
        return Ok((old.clone(), alpha));
    }
    let format =
        format.ok_or_else(|| cannot_write(old.expect("only an original lacks a format")))?;
    let must_be_dx10 = options.header.map(|kind| kind == HeaderKind::Dx10);
    let tagged = input.filter(|it| it.format.alpha == alpha && alpha != AlphaMode::Straight);
    let prefers_dx10 = old.or(tagged).is_some_and(Header::is_dx10);
    let mut header = new_header(format, must_be_dx10, prefers_dx10, is_array, tags_srgb, alpha)?;
    if options.mipmaps {
        header.set_mip_count();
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

/// More programs can read the legacy header, so we use it unless there is a reason for DX10.
fn new_header(
    format: Format,
    must_be_dx10: Option<bool>,
    prefers_dx10: bool,
    is_array: bool,
    tags_srgb: bool,
    alpha: AlphaMode,
) -> Result<Header> {
    let codes = format.header_codes();
    let is_premultiplied = alpha == AlphaMode::Premultiplied;
    let tagged = codes.premultiplied.filter(|_| is_premultiplied);
    let legacy = tagged.or(codes.legacy).filter(|_| !is_array).map(Header::legacy);
    let dx10 = if tags_srgb { codes.srgb } else { codes.dxgi }.map(|it| Header::dx10(it, alpha));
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

/// Finds the `--format` that stores texels in the same way as this header.
fn format_of(header: &Header) -> Option<Format> {
    Format::value_variants().iter().copied().find(|&it| storage_of(it) == header.format.storage)
}

fn storage_of(format: Format) -> Storage {
    let header = new_header(format, None, false, false, false, AlphaMode::Straight);
    header.expect("every format has a header").format.storage
}

/// Returns the error for a format that we cannot write. The error suggests a similar `--format`.
pub(crate) fn cannot_write(header: &Header) -> Error {
    const DXGI_SHARED_EXPONENT: u32 = 67;
    let nearest = match header.format_codes() {
        _ if matches!(header.format.storage, Storage::Bc6h { .. }) => {
            "bc7, or rgba16f to keep HDR values"
        }
        (_, Some(DXGI_SHARED_EXPONENT)) => "rgba16f",
        // These DXGI numbers are the ASTC formats.
        (_, Some(133..=188)) | ([b'A', b'S', b'T', b'C'], _) => "bc7",
        ([b'R', b'X', b'G', b'B'], _) => "bc3",
        ([b'E', b'T', b'C', _], _) => "bc1",
        _ => "argb8",
    };
    let name = &header.format.name;
    Error::new(format!("{name} cannot be written: the nearest is --format {nearest}"))
}
