//! Converting colours to sRGB by a picture's ICC profile, which the `moxcms` crate interprets.

use std::path::Path;
use std::sync::Arc;

use moxcms::{
    CmsError, ColorProfile, DataColorSpace, Layout, ParsingOptions, Transform16BitExecutor,
    TransformOptions,
};
use rayon::prelude::*;

use crate::notes::{Loss, Notes};
use crate::picture::{Picture, Sample, level_of};

/// Profiles for printing presses reach several megabytes.
const LARGEST_PROFILE: usize = 32 << 20;
const TEXELS_A_TASK: usize = 4096;
/// The sRGB profiles of different makers round their primaries differently, by up to this share.
const ROUNDING_OF_PRIMARIES: f64 = 0.002;
/// The light of a middle grey. No ink that is lighter counts as black.
const LIGHTEST_BLACK: f64 = 0.18;
const IDENTITY: [[f64; 3]; 3] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];

pub(crate) struct Profile {
    parsed: ColorProfile,
    /// 1 for grey, 3 for RGB and 4 for CMYK.
    channels: usize,
    to_srgb: Arc<Transform16BitExecutor>,
}

impl Profile {
    /// The profile that `file` holds as `bytes`. It is `None` if it would change nothing, or if it
    /// is damaged: the pixels are then still good, and most likely sRGB.
    pub fn read(bytes: &[u8], file: &Path, notes: &Notes) -> Option<Self> {
        let warn = |cause: &CmsError| {
            let text = format!(
                "its colour profile cannot be used ({cause}), so its colours are taken as sRGB: export it as sRGB"
            );
            notes.warn(Loss::Profile, file, text);
        };
        Self::parse(bytes).inspect_err(warn).ok().filter(|profile| !profile.is_srgb())
    }

    fn parse(bytes: &[u8]) -> Result<Self, CmsError> {
        let limits = ParsingOptions { max_profile_size: LARGEST_PROFILE, ..Default::default() };
        let parsed = ColorProfile::new_from_slice_with_options(bytes, limits)?;
        let layout = match parsed.color_space {
            DataColorSpace::Gray => Layout::Gray,
            DataColorSpace::Rgb => Layout::Rgb,
            DataColorSpace::Cmyk => Layout::Rgba,
            _ => return Err(CmsError::UnsupportedProfileConnection),
        };
        let options = TransformOptions { prefer_fixed_point: false, ..Default::default() };
        let srgb = ColorProfile::new_srgb();
        let to_srgb = parsed.create_transform_16bit(layout, &srgb, Layout::Rgb, options)?;
        // Whatever the conversion refuses, it refuses for every colour alike.
        to_srgb.transform(&[0; 4][..layout.channels()], &mut [0; 3])?;
        Ok(Self { parsed, channels: layout.channels(), to_srgb })
    }

    pub fn is_for_inks(&self) -> bool {
        self.channels == 4
    }

    /// Tries a grid of colours. The name of a profile proves nothing.
    fn is_srgb(&self) -> bool {
        let grid = Picture::<f32>::from_fn((16, 256), |x, y| {
            let levels =
                if self.channels == 1 { [y; 3] } else { [x, y % 16, y / 16].map(|it| 17 * it) };
            [levels[0], levels[1], levels[2], 255].map(|it| f32::from_byte(it as u8))
        });
        let mut converted = grid.clone();
        self.transform(&mut converted);
        let is_same = |(old, new): (&[f32; 4], &[f32; 4])| {
            let brightest = old[..3].iter().map(|it| it.light()).fold(0.0, f64::max);
            old.iter().zip(new).all(|(old, new)| {
                (old.level() - new.level()).abs() <= 1.0
                    || (old.light() - new.light()).abs() <= ROUNDING_OF_PRIMARIES * brightest
            })
        };
        !self.is_for_inks() && grid.texels.iter().zip(&converted.texels).all(is_same)
    }

    /// Converts grey or RGB values to sRGB. A profile for another kind of picture changes nothing.
    pub fn convert<T: Sample>(&self, picture: &mut Picture<T>) {
        if self.channels == 3 || self.channels == 1 && picture.is_grey() {
            self.transform(picture);
        }
    }

    /// Converts HDR values to amounts of light with the primaries of sRGB, and clamps nothing.
    /// It says whether it could: that needs a profile of curves, and not one of tables.
    pub fn convert_to_light<T: Sample>(&self, picture: &mut Picture<T>) -> bool {
        let ColorProfile { red_trc, green_trc, blue_trc, gray_trc, .. } = &self.parsed;
        let (curves, matrix) = match self.channels {
            3 if self.parsed.is_matrix_shaper() => {
                let matrix = self.parsed.transform_matrix(&ColorProfile::new_srgb());
                ([red_trc, green_trc, blue_trc], matrix.v)
            }
            1 => ([gray_trc; 3], IDENTITY),
            _ => return false,
        };
        let curves = curves.map(|curve| curve.as_ref()?.make_linear_evaluator().ok());
        let [Some(red), Some(green), Some(blue)] = curves else { return false };
        // A profile describes the values from 0 to 1. Beyond them, its curve goes on as a power.
        let curves = [red, green, blue].map(|curve| {
            let power = f64::from(curve.evaluate_value(0.5)).log(0.5);
            move |value: f64| match value {
                0.0..=1.0 => curve.evaluate_value(value as f32).into(),
                _ => value.abs().powf(power).copysign(value),
            }
        });
        // Paint programs tag HDR as "linear sRGB". Its rounding must not look like paint to `--like`.
        let is_near = |first: f64, second: f64| (first - second).abs() <= ROUNDING_OF_PRIMARIES;
        if curves.iter().all(|curve| is_near(curve(0.5), 0.5))
            && (0..9).all(|it| is_near(matrix[it / 3][it % 3], IDENTITY[it / 3][it % 3]))
        {
            return true;
        }
        picture.texels.par_iter_mut().for_each(|[colors @ .., _]| {
            let [r, g, b] = [0, 1, 2].map(|it| curves[it](colors[it].level() / 255.0));
            *colors = matrix.map(|row| T::new(255.0 * (row[0] * r + row[1] * g + row[2] * b)));
        });
        true
    }

    /// The darkest mix of inks is only dark grey, and would look faded on a screen. This "black point
    /// compensation" stretches the light so that it becomes black.
    fn deepen_black<T: Sample>(&self, picture: &mut Picture<T>) {
        let mut all_inks = Picture::<f32>::from_fn((1, 1), |_, _| [1.0; 4]);
        self.transform(&mut all_inks);
        let [red, green, blue, _] = all_inks.texels[0].map(f32::light);
        let black = (0.2126 * red + 0.7152 * green + 0.0722 * blue).min(LIGHTEST_BLACK);
        picture.texels.par_iter_mut().for_each(|[colors @ .., _]| {
            *colors =
                colors.map(|it| T::new(level_of((it.light() - black).max(0.0) / (1.0 - black))));
        });
    }

    fn transform<T: Sample>(&self, picture: &mut Picture<T>) {
        picture.texels.par_chunks_mut(TEXELS_A_TASK).for_each(|texels| {
            let samples = texels.iter().flat_map(|texel| &texel[..self.channels]);
            let stored = Vec::from_iter(samples.map(|it| it.word()));
            let mut srgb = vec![[0; 3]; texels.len()];
            self.to_srgb.transform(&stored, srgb.as_flattened_mut()).expect("tried on parsing");
            for ([colors @ .., _], srgb) in texels.iter_mut().zip(srgb) {
                *colors = srgb.map(|it| T::new(f64::from(it) / 257.0));
            }
        });
    }
}

/// Turns cyan, magenta, yellow and black into an opaque picture. Without a profile for inks, each
/// ink takes away its share of the light.
pub(crate) fn mix_inks<T: Sample>(picture: &mut Picture<T>, profile: Option<&Profile>) {
    match profile.filter(|it| it.is_for_inks()) {
        Some(profile) => {
            profile.transform(picture);
            profile.deepen_black(picture);
        }
        None => {
            for [inks @ .., black] in &mut picture.texels {
                *inks =
                    inks.map(|ink| T::new((255.0 - ink.level()) * (1.0 - black.level() / 255.0)));
            }
        }
    }
    picture.make_opaque();
}
