//! The names that Direct3D gives to its format numbers.

/// A `D3DFORMAT`, which some files have in place of a FourCC. The highest bits are named first.
pub(super) fn d3d9_name(number: u32) -> Option<&'static str> {
    const RUNS: [(u32, &str); 8] = [
        (20, "R8G8B8 A8R8G8B8 X8R8G8B8 R5G6B5 X1R5G5B5 A1R5G5B5 A4R4G4B4 R3G3B2 A8 A8R3G3B2"),
        (30, "X4R4G4B4 A2B10G10R10 A8B8G8R8 X8B8G8R8 G16R16 A2R10G10B10 A16B16G16R16"),
        (40, "A8P8 P8"),
        (50, "L8 A8L8 A4L4"),
        (60, "V8U8 L6V5U5 X8L8V8U8 Q8W8V8U8 V16U16"),
        (67, "A2W10V10U10"),
        (81, "L16"),
        (110, "Q16W16V16U16 R16F G16R16F A16B16G16R16F R32F G32R32F A32B32G32R32F CxV8U8"),
    ];
    let (first, names) = RUNS.iter().rfind(|(first, _)| *first <= number)?;
    names.split(' ').nth((number - first) as usize)
}

/// A `DXGI_FORMAT`. The lowest bits are named first.
pub(super) fn dxgi_name(number: u32) -> Option<String> {
    const WIDE: &str = "_TYPELESS _FLOAT _UINT _SINT";
    const HALF: &str = "_TYPELESS _FLOAT _UNORM _UINT _SNORM _SINT";
    const BYTE: &str = "_TYPELESS _UNORM _UINT _SNORM _SINT";
    const COLOR: &str = "_TYPELESS _UNORM _UNORM_SRGB";
    const SIGNED: &str = "_TYPELESS _UNORM _SNORM";
    /// The first number of a run, what its names begin with, and how each one ends.
    const RUNS: [(u32, &str, &str); 29] = [
        (1, "R32G32B32A32", WIDE),
        (5, "R32G32B32", WIDE),
        (9, "R16G16B16A16", HALF),
        (15, "R32G32", WIDE),
        (
            19,
            "",
            "R32G8X24_TYPELESS D32_FLOAT_S8X24_UINT R32_FLOAT_X8X24_TYPELESS X32_TYPELESS_G8X24_UINT",
        ),
        (23, "", "R10G10B10A2_TYPELESS R10G10B10A2_UNORM R10G10B10A2_UINT R11G11B10_FLOAT"),
        (27, "R8G8B8A8", "_TYPELESS _UNORM _UNORM_SRGB _UINT _SNORM _SINT"),
        (33, "R16G16", HALF),
        (39, "", "R32_TYPELESS D32_FLOAT R32_FLOAT R32_UINT R32_SINT"),
        (44, "", "R24G8_TYPELESS D24_UNORM_S8_UINT R24_UNORM_X8_TYPELESS X24_TYPELESS_G8_UINT"),
        (48, "R8G8", BYTE),
        (53, "", "R16_TYPELESS R16_FLOAT D16_UNORM R16_UNORM R16_UINT R16_SNORM R16_SINT"),
        (60, "R8", BYTE),
        (65, "", "A8_UNORM R1_UNORM R9G9B9E5_SHAREDEXP R8G8_B8G8_UNORM G8R8_G8B8_UNORM"),
        (70, "BC1", COLOR),
        (73, "BC2", COLOR),
        (76, "BC3", COLOR),
        (79, "BC4", SIGNED),
        (82, "BC5", SIGNED),
        (
            85,
            "",
            "B5G6R5_UNORM B5G5R5A1_UNORM B8G8R8A8_UNORM B8G8R8X8_UNORM R10G10B10_XR_BIAS_A2_UNORM",
        ),
        (90, "B8G8R8", "A8_TYPELESS A8_UNORM_SRGB X8_TYPELESS X8_UNORM_SRGB"),
        (94, "BC6H", "_TYPELESS _UF16 _SF16"),
        (97, "BC7", COLOR),
        (100, "", "AYUV Y410 Y416 NV12 P010 P016 420_OPAQUE YUY2 Y210 Y216 NV11 AI44 IA44 P8 A8P8"),
        (115, "B4G4R4A4", "_UNORM"),
        (130, "", "P208 V208 V408"),
        (133, "ASTC", ""),
        (189, "SAMPLER_FEEDBACK", "_MIN_MIP_OPAQUE _MIP_REGION_USED_OPAQUE"),
        (191, "A4B4G4R4", "_UNORM"),
    ];
    match RUNS.iter().rfind(|(first, ..)| *first <= number)? {
        (_, "ASTC", _) => Some("ASTC".into()),
        (first, start, ends) => {
            Some(format!("{start}{}", ends.split(' ').nth((number - first) as usize)?))
        }
    }
}
