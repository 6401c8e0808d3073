//! Tests the blend modes, the tint and the flash with every possible input.

use crate::raster::kernels::KernelSet;
use crate::raster::plain::mix;
use crate::{BlendMode, Canvas, Color, Image, Sprite};

fn grey(level: u8) -> Color {
    Color::rgb(level, level, level)
}

/// Makes an image whose column is the grey level, and whose row is the alpha.
fn all_levels_and_alphas() -> Image {
    Image::from_fn(256, 256, |level, alpha| grey(level as u8).with_alpha(alpha as u8))
}

/// Blits `sprite` on a screen that shows `before`, with every kernel set.
#[track_caller]
fn assert_blit(sprite: Sprite, before: &Image, expected: impl Fn(i32, i32) -> Color) {
    let expected = Image::from_fn(before.width(), before.height(), expected);
    for kernels in KernelSet::available() {
        let mut pixels = before.pixels().to_vec();
        Canvas { kernels, ..Canvas::new(&mut pixels, before.width()) }.blit(sprite, (0, 0));
        let (name, below) = (kernels.name(), Color(before.pixels()[0]));
        assert!(pixels == expected.pixels(), "{name}: {sprite:?} over {below:?}");
    }
}

#[test]
fn the_plain_blend_is_correctly_rounded_for_all_inputs() {
    for input in 0..1_u32 << 24 {
        let [_, alpha, src, dst] = input.to_be_bytes();
        let exact = f64::from(dst) + (f64::from(src) - f64::from(dst)) * f64::from(alpha) / 255.0;
        assert!((f64::from(mix(src, dst, alpha)) - exact).abs() < 0.5, "{src} {dst} {alpha}");
    }
}

#[test]
fn every_kernel_set_blends_all_inputs_like_plain() {
    let image = all_levels_and_alphas();
    for dst in 0..=255 {
        let expected = |src, alpha| grey(mix(src as u8, dst, alpha as u8));
        assert_blit(Sprite::new(&image), &Image::from_fn(256, 256, |_, _| grey(dst)), expected);
    }
}

#[test]
fn every_kernel_set_adds_alpha_on_the_screen() {
    let image = Image::from_fn(256, 256, |alpha, _| grey(9).with_alpha(alpha as u8));
    let before = Image::from_fn(256, 256, |_, alpha| grey(9).with_alpha(alpha as u8));
    assert_blit(Sprite::new(&image), &before, |a, b| grey(9).with_alpha((a + b).min(255) as u8));
}

#[test]
fn every_kernel_set_tints_all_inputs_to_the_rounded_product() {
    let image = Image::from_fn(256, 1, |level, _| grey(level as u8));
    for tint in 0..=255 {
        let tinted = Sprite::new(&image).mode(BlendMode::Opaque).tint(grey(tint));
        let product = |level: i32| (f64::from(level) * f64::from(tint) / 255.0).round() as u8;
        assert_blit(tinted, &Image::new(256, 1), |level, _| grey(product(level)));
    }
}

#[test]
fn every_kernel_set_adds_the_rounded_product_for_all_inputs() {
    let (image, before) = (all_levels_and_alphas(), Image::from_fn(256, 256, |_, _| grey(40)));
    let sum = |src: i32, alpha: i32| grey((40.0 + f64::from(src * alpha) / 255.0).round() as u8);
    assert_blit(Sprite::new(&image).mode(BlendMode::Additive), &before, sum);
}

#[test]
fn every_kernel_set_multiplies_all_inputs_and_blends_the_rounded_product() {
    let image = all_levels_and_alphas();
    for dst in 0..=255 {
        let product = |src: i32| (f64::from(src) * f64::from(dst) / 255.0).round() as u8;
        let expected = |src, alpha| grey(mix(product(src), dst, alpha as u8));
        let before = Image::from_fn(256, 256, |_, _| grey(dst));
        assert_blit(Sprite::new(&image).mode(BlendMode::Multiply), &before, expected);
    }
}

#[test]
fn every_kernel_set_flashes_with_every_strength() {
    let image = Image::from_fn(256, 1, |level, _| grey(level as u8));
    for strength in 0..=255 {
        let flashed = Sprite::new(&image).flash(grey(200).with_alpha(strength));
        let level = |old: f64| (old + (200.0 - old) * f64::from(strength) / 255.0).round() as u8;
        assert_blit(flashed, &image, |old, _| grey(level(old.into())));
    }
}
