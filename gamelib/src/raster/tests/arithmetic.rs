//! Tests the blend and the tint with every possible input.

use crate::raster::kernels::KernelSet;
use crate::raster::plain::mix;
use crate::{BlendMode, Canvas, Color, Image, Sprite};

fn grey(level: u8) -> Color {
    Color::rgb(level, level, level)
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
    let sprite = Image::from_fn(256, 256, |src, alpha| grey(src as u8).with_alpha(alpha as u8));
    for dst in 0..=255 {
        let expected =
            Image::from_fn(256, 256, |src, alpha| grey(mix(src as u8, dst, alpha as u8)));
        for kernels in KernelSet::available() {
            let mut pixels = vec![grey(dst).0; 256 * 256];
            Canvas { kernels, ..Canvas::new(&mut pixels, 256) }.blit(&sprite, (0, 0));
            assert!(pixels == expected.pixels(), "{} over {dst}", kernels.name());
        }
    }
}

#[test]
fn every_kernel_set_adds_alpha_on_the_screen() {
    let sprite = Image::from_fn(256, 256, |alpha, _| grey(9).with_alpha(alpha as u8));
    let before = Image::from_fn(256, 256, |_, alpha| grey(9).with_alpha(alpha as u8));
    let sums = Image::from_fn(256, 256, |a, b| grey(9).with_alpha((a + b).min(255) as u8));
    for kernels in KernelSet::available() {
        let mut pixels = before.pixels().to_vec();
        Canvas { kernels, ..Canvas::new(&mut pixels, 256) }.blit(&sprite, (0, 0));
        assert!(pixels == sums.pixels(), "{}", kernels.name());
    }
}

#[test]
fn every_kernel_set_tints_all_inputs_to_the_rounded_product() {
    let sprite = Image::from_fn(256, 1, |level, _| grey(level as u8));
    for (kernels, tint) in KernelSet::available().flat_map(|set| (0..=255).map(move |t| (set, t))) {
        let (mut pixels, tinted) =
            ([0; 256], Sprite::new(&sprite).mode(BlendMode::Opaque).tint(grey(tint)));
        Canvas { kernels, ..Canvas::new(&mut pixels, 256) }.blit(tinted, (0, 0));
        let product = |level: usize| grey((level as f64 * f64::from(tint) / 255.0).round() as u8).0;
        assert_eq!(pixels, std::array::from_fn(product), "{} with {tint}", kernels.name());
    }
}

#[test]
fn every_kernel_set_adds_the_rounded_product_for_all_inputs() {
    let sprite = Image::from_fn(256, 256, |src, alpha| grey(src as u8).with_alpha(alpha as u8));
    let sum = |src: i32, alpha: i32| (40.0 + f64::from(src * alpha) / 255.0).round() as u8;
    let expected = Image::from_fn(256, 256, |src, alpha| grey(sum(src, alpha)));
    for kernels in KernelSet::available() {
        let (mut pixels, light) =
            (vec![grey(40).0; 256 * 256], Sprite::new(&sprite).mode(BlendMode::Additive));
        Canvas { kernels, ..Canvas::new(&mut pixels, 256) }.blit(light, (0, 0));
        assert!(pixels == expected.pixels(), "{}", kernels.name());
    }
}
