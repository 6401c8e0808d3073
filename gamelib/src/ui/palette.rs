//! The colours that the menus, our games and their pictures use. To get other shades, mix two
//! colours with `Color::lerp`.

use crate::color::Color;

/// Almost black, for outlines and shadows.
pub const INK: Color = Color(0xFF0E_101C);
/// Very dark blue, for backgrounds.
pub const NIGHT: Color = Color(0xFF18_1C30);
/// Dark blue, for panels.
pub const DUSK: Color = Color(0xFF27_2E4A);
/// Dark blue-grey, for borders and stone.
pub const SLATE: Color = Color(0xFF46_5278);
/// Light blue-grey, for less important text and for metal.
pub const MIST: Color = Color(0xFF9A_A7C7);
/// Almost white, for text and highlights.
pub const PAPER: Color = Color(0xFFF4_F1E8);

/// Red, for danger.
pub const RED: Color = Color(0xFFEF_4F5A);
/// Orange, for fire.
pub const ORANGE: Color = Color(0xFFF7_8F3F);
/// Golden yellow, for the selected item and for prizes.
pub const GOLD: Color = Color(0xFFFF_CF4D);
/// Light green, for success.
pub const GREEN: Color = Color(0xFF6C_CF5F);
/// Dark green, for grass and the billiard table.
pub const FOREST: Color = Color(0xFF1F_7A55);
/// Light blue-green, for energy.
pub const CYAN: Color = Color(0xFF45_D4E0);
/// Blue, for sky and water.
pub const BLUE: Color = Color(0xFF44_86F0);
/// Violet, for the evening sky.
pub const VIOLET: Color = Color(0xFFA0_6CF0);
/// Pink, for flowers.
pub const PINK: Color = Color(0xFFF7_8FC0);
/// Light brown, for light wood and skin.
pub const SAND: Color = Color(0xFFE8_BC84);
/// Brown, for dark wood and earth.
pub const BROWN: Color = Color(0xFF8A_5636);
