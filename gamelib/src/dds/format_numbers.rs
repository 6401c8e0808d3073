//! The pixel formats that Direct3D identifies by a number.
//!
//! Direct3D 9 and Direct3D 10 (DXGI) each have their own numbers. A row of a table holds a first
//! number, and then the formats that have this number and the following numbers.

use super::channels::{Layout, Number};
use super::format::{AlphaMode, PixelFormat, Storage};

/// The channels are listed from the highest bits to the lowest.
const D3D9_FORMATS: [(u32, &str); 8] = [
    (20, "R8G8B8 A8R8G8B8 X8R8G8B8 R5G6B5 X1R5G5B5 A1R5G5B5 A4R4G4B4 R3G3B2 A8 A8R3G3B2"),
    (30, "X4R4G4B4 A2B10G10R10 A8B8G8R8 X8B8G8R8 G16R16 A2R10G10B10 A16B16G16R16"),
    (40, "A8P8 P8"),
    (50, "L8 A8L8 A4L4"),
    (60, "V8U8 L6V5U5 X8L8V8U8 Q8W8V8U8 V16U16"),
    (67, "A2W10V10U10"),
    (81, "L16"),
    (110, "Q16W16V16U16 R16 G16R16 A16B16G16R16 R32 G32R32 A32B32G32R32 CxV8U8"),
];

/// The end of a DXGI name, and the type of the values. The loader does not decode integers.
type Suffix = (&'static str, Option<Number>);
const TYPELESS: Suffix = ("TYPELESS", Some(Number::Unsigned));
const TYPELESS_32: Suffix = ("TYPELESS", Some(Number::Float));
const FLOAT: Suffix = ("FLOAT", Some(Number::Float));
const UNORM: Suffix = ("UNORM", Some(Number::Unsigned));
const SRGB: Suffix = ("UNORM_SRGB", Some(Number::Unsigned));
const SNORM: Suffix = ("SNORM", Some(Number::Signed));
const UINT: Suffix = ("UINT", None);
const SINT: Suffix = ("SINT", None);

/// The channels are listed from the lowest bits to the highest.
const DXGI_FORMATS: &[(u32, &str, &[Suffix])] = &[
    (1, "R32G32B32A32", &[TYPELESS_32, FLOAT, UINT, SINT]),
    (5, "R32G32B32", &[TYPELESS_32, FLOAT, UINT, SINT]),
    (9, "R16G16B16A16", &[TYPELESS, FLOAT, UNORM, UINT, SNORM, SINT]),
    (15, "R32G32", &[TYPELESS_32, FLOAT, UINT, SINT]),
    (19, "R32G8X24", &[TYPELESS]),
    (23, "R10G10B10A2", &[TYPELESS, UNORM, UINT]),
    (26, "R11G11B10", &[FLOAT]),
    (27, "R8G8B8A8", &[TYPELESS, UNORM, SRGB, UINT, SNORM, SINT]),
    (33, "R16G16", &[TYPELESS, FLOAT, UNORM, UINT, SNORM, SINT]),
    (39, "R32", &[TYPELESS_32]),
    (40, "D32", &[FLOAT]),
    (41, "R32", &[FLOAT, UINT, SINT]),
    (44, "R24G8", &[TYPELESS]),
    (48, "R8G8", &[TYPELESS, UNORM, UINT, SNORM, SINT]),
    (53, "R16", &[TYPELESS, FLOAT]),
    (55, "D16", &[UNORM]),
    (56, "R16", &[UNORM, UINT, SNORM, SINT]),
    (60, "R8", &[TYPELESS, UNORM, UINT, SNORM, SINT]),
    (65, "A8", &[UNORM]),
    (70, "BC1", &[TYPELESS, UNORM, SRGB]),
    (73, "BC2", &[TYPELESS, UNORM, SRGB]),
    (76, "BC3", &[TYPELESS, UNORM, SRGB]),
    (79, "BC4", &[TYPELESS, UNORM, SNORM]),
    (82, "BC5", &[TYPELESS, UNORM, SNORM]),
    (85, "B5G6R5", &[UNORM]),
    (86, "B5G5R5A1", &[UNORM]),
    (87, "B8G8R8A8", &[UNORM]),
    (88, "B8G8R8X8", &[UNORM]),
    (90, "B8G8R8A8", &[TYPELESS, SRGB]),
    (92, "B8G8R8X8", &[TYPELESS, SRGB]),
    (94, "BC6H", &[TYPELESS, ("UF16", Some(Number::Unsigned)), ("SF16", Some(Number::Signed))]),
    (97, "BC7", &[TYPELESS, UNORM, SRGB]),
    (115, "B4G4R4A4", &[UNORM]),
    (191, "A4B4G4R4", &[UNORM]),
];

/// These names are needed only for error messages.
const UNSUPPORTED_DXGI_FORMATS: [(u32, &str); 7] = [
    (20, "D32_FLOAT_S8X24_UINT R32_FLOAT_X8X24_TYPELESS X32_TYPELESS_G8X24_UINT"),
    (45, "D24_UNORM_S8_UINT R24_UNORM_X8_TYPELESS X24_TYPELESS_G8_UINT"),
    (66, "R1_UNORM R9G9B9E5_SHAREDEXP R8G8_B8G8_UNORM G8R8_G8B8_UNORM"),
    (89, "R10G10B10_XR_BIAS_A2_UNORM"),
    (100, "AYUV Y410 Y416 NV12 P010 P016 420_OPAQUE YUY2 Y210 Y216 NV11 AI44 IA44 P8 A8P8"),
    (130, "P208 V208 V408"),
    (189, "SAMPLER_FEEDBACK_MIN_MIP_OPAQUE SAMPLER_FEEDBACK_MIP_REGION_USED_OPAQUE"),
];

fn look_up(table: &[(u32, &'static str)], code: u32) -> Option<&'static str> {
    let (first, formats) = table.iter().rfind(|(first, _)| *first <= code)?;
    formats.split(' ').nth((code - first) as usize)
}

impl PixelFormat {
    pub(super) fn from_d3d9(code: u32) -> Option<Self> {
        let channels = look_up(&D3D9_FORMATS, code)?;
        let (suffix, number) = match code {
            111..=116 => ("F", Number::Float),
            _ => ("", Number::Unsigned),
        };
        let layout = Layout::from_list(channels, number, true);
        let storage = layout.map_or(Storage::Unsupported, Storage::Channels);
        Some(Self::new(format!("{channels}{suffix}"), storage))
    }

    pub(super) fn from_dx10(code: u32, alpha_mode: u32) -> Self {
        let found = DXGI_FORMATS.iter().find_map(|&(first, channels, suffixes)| {
            Some((channels, *suffixes.get(code.checked_sub(first)? as usize)?))
        });
        let Some((channels, suffix @ (ending, number))) = found else {
            let name = match look_up(&UNSUPPORTED_DXGI_FORMATS, code) {
                Some(name) => format!("DX10_{name}"),
                None if (133..=188).contains(&code) => "DX10_ASTC".into(),
                None => format!("DXGI number {code}"),
            };
            return Self::new(name, Storage::Unsupported);
        };
        let signed = number == Some(Number::Signed);
        let storage = match code {
            70..=72 => Storage::Bc1,
            73..=75 => Storage::Bc2,
            76..=78 => Storage::Bc3,
            79..=81 => Storage::Bc4 { signed },
            82..=84 => Storage::Bc5 { signed },
            94..=96 => Storage::Bc6h { signed },
            97..=99 => Storage::Bc7,
            _ => number
                .and_then(|number| Layout::from_list(channels, number, false))
                .map_or(Storage::Unsupported, Storage::Channels),
        };
        let alpha = match alpha_mode & 7 {
            2 => AlphaMode::Premultiplied,
            3 => AlphaMode::Opaque,
            4 => AlphaMode::Data,
            _ => AlphaMode::Straight,
        };
        let name = format!("DX10_{channels}_{ending}");
        Self { alpha, is_srgb: suffix == SRGB, ..Self::new(name, storage) }
    }
}
