//! The colours of the inspector and the statistics.

use crate::color::Color;

pub const BACKGROUND: Color = Color(0xFF12_141C);
pub const PANEL: Color = Color(0xFF1E_2230);
pub const RAISED: Color = Color(0xFF34_3B52);
pub const TEXT: Color = Color(0xFFE6_E9F0);
pub const FAINT: Color = Color(0xFF98_A2B8);
pub const ACCENT: Color = Color(0xFFFF_C857);
pub const GOOD: Color = Color(0xFF6E_E7B7);
pub const COOL: Color = Color(0xFF7A_A2F7);
pub const WARNING: Color = Color(0xFFFF_8A80);

/// The colours of the overdraw view, for a pixel that 0, 1, 2 … calls drew. The last colour is also
/// used for all higher counts.
pub const HEAT: [Color; 7] = [
    Color(0xFF00_0000),
    Color(0xFF1F_3A93),
    Color(0xFF1E_9E8F),
    Color(0xFF7C_CB3F),
    Color(0xFFF5_D033),
    Color(0xFFF0_6A25),
    Color(0xFFFF_FFFF),
];
