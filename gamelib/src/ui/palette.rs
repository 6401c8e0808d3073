//! The one palette of the menus, our games and their art. Shades come from `Color::lerp` between these.

use crate::color::Color;

/// The darkest colour: outlines and shadows.
pub const INK: Color = Color(0xFF0E_101C);
/// Backgrounds.
pub const NIGHT: Color = Color(0xFF18_1C30);
/// Panels.
pub const DUSK: Color = Color(0xFF27_2E4A);
/// Borders and stone.
pub const SLATE: Color = Color(0xFF46_5278);
/// Secondary text and metal.
pub const MIST: Color = Color(0xFF9A_A7C7);
/// Text and highlights.
pub const PAPER: Color = Color(0xFFF4_F1E8);

/// Danger.
pub const RED: Color = Color(0xFFEF_4F5A);
/// Fire.
pub const ORANGE: Color = Color(0xFFF7_8F3F);
/// What is selected or won.
pub const GOLD: Color = Color(0xFFFF_CF4D);
/// Success.
pub const GREEN: Color = Color(0xFF6C_CF5F);
/// Grass and felt.
pub const FOREST: Color = Color(0xFF1F_7A55);
/// Energy.
pub const CYAN: Color = Color(0xFF45_D4E0);
/// Sky and water.
pub const BLUE: Color = Color(0xFF44_86F0);
/// Twilight.
pub const VIOLET: Color = Color(0xFFA0_6CF0);
/// Blossom.
pub const PINK: Color = Color(0xFFF7_8FC0);
/// Light wood and skin.
pub const SAND: Color = Color(0xFFE8_BC84);
/// Dark wood and earth.
pub const BROWN: Color = Color(0xFF8A_5636);
