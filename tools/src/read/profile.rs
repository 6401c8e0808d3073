//! Converts colours to sRGB with a picture's ICC profile, which the `moxcms` crate interprets.

use std::path::Path;
use std::sync::Arc;

use moxcms::{
    CmsError, ColorProfile, DataColorSpace, Layout, ParsingOptions, Transform16BitExecutor,
    TransformOptions,
};
use rayon::prelude::*;

use crate::log::{Log, Loss};
use crate::picture::{Picture, Sample, linear_to_srgb};

/// Profiles for printing presses reach several megabytes.
const LARGEST_PROFILE: usize = 32 << 20;
const TEXELS_PER_TASK: usize = 4096;
/// The primary colours in the sRGB profiles of different makers differ by up to this much.
const PRIMARY_TOLERANCE: f64 = 0.002;
/// This is middle grey in linear light. A lighter ink does not count as black.
const LIGHTEST_BLACK: f64 = 0.18;
const IDENTITY: [[f64; 3]; 3] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];

pub(crate) struct Profile {
    parsed: ColorProfile,
    /// This is 1 for grey, 3 for RGB and 4 for CMYK.
    channels: usize,
    to_srgb: Arc<Transform16BitExecutor>,
}

impl Profile {
    /// Parses the profile of `file`. It returns `None` if the profile would change nothing. A
    /// damaged profile gives `None` and a warning, because the pixels are still good and are
    /// probably sRGB.
    pub fn read(bytes: &[u8], file: &Path, log: &Log) -> Option<Self> {
        let warn = |cause: &CmsError| {
            let text = format!(
                "its colour profile cannot be used ({cause}), so its colours are taken as sRGB: export it as sRGB"
            );
            log.warn(Loss::Profile, file, text);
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
        // If the transform works for one colour, it works for all colours.
        to_srgb.transform(&[0; 4][..layout.channels()], &mut [0; 3])?;
        Ok(Self { parsed, channels: layout.channels(), to_srgb })
    }

    pub fn is_cmyk(&self) -> bool {
        self.channels == 4
    }

    /// Tests a grid of colours, because the name of a profile is not reliable.
    fn is_srgb(&self) -> bool {
        let grid = Picture::<f32>::from_fn((16, 256), |x, y| {
            let levels =
                if self.channels == 1 { [y; 3] } else { [x, y % 16, y / 16].map(|it| 17 * it) };
            [levels[0], levels[1], levels[2], 255].map(|it| f32::from_byte(it as u8))
        });
        let mut converted = grid.clone();
        self.transform(&mut converted);
        let is_same = |(old, new): (&[f32; 4], &[f32; 4])| {
            let brightest = old[..3].iter().map(|it| it.linear()).fold(0.0, f64::max);
            old.iter().zip(new).all(|(old, new)| {
                (old.value() - new.value()).abs() <= 1.0
                    || (old.linear() - new.linear()).abs() <= PRIMARY_TOLERANCE * brightest
            })
        };
        !self.is_cmyk() && grid.texels.iter().zip(&converted.texels).all(is_same)
    }

    /// Converts grey or RGB values to sRGB. A profile for another kind of picture is ignored.
    pub fn convert<T: Sample>(&self, picture: &mut Picture<T>) {
        if self.channels == 3 || self.channels == 1 && picture.is_grey() {
            self.transform(picture);
        }
    }

    /// Converts HDR values to linear light with the primary colours of sRGB, without clamping. It
    /// returns `false` if the profile uses lookup tables instead of curves.
    pub fn convert_to_linear<T: Sample>(&self, picture: &mut Picture<T>) -> bool {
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
        // A profile describes only the values from 0 to 1. We extend its curve as a power function.
        let curves = [red, green, blue].map(|curve| {
            let power = f64::from(curve.evaluate_value(0.5)).log(0.5);
            move |value: f64| match value {
                0.0..=1.0 => curve.evaluate_value(value as f32).into(),
                _ => value.abs().powf(power).copysign(value),
            }
        });
        // Paint programs tag HDR as "linear sRGB". We skip such a profile, because `--like` would
        // mistake its rounding errors for changes.
        let is_near = |first: f64, second: f64| (first - second).abs() <= PRIMARY_TOLERANCE;
        if curves.iter().all(|curve| is_near(curve(0.5), 0.5))
            && (0..9).all(|it| is_near(matrix[it / 3][it % 3], IDENTITY[it / 3][it % 3]))
        {
            return true;
        }
        picture.texels.par_iter_mut().for_each(|[colors @ .., _]| {
            let [r, g, b] = [0, 1, 2].map(|it| curves[it](colors[it].value() / 255.0));
            *colors = matrix.map(|row| T::new(255.0 * (row[0] * r + row[1] * g + row[2] * b)));
        });
        true
    }

    /// The darkest mix of inks is only dark grey, which would look faded on a screen. This function
    /// stretches the values so that the darkest mix becomes black.
    fn compensate_black_point<T: Sample>(&self, picture: &mut Picture<T>) {
        let mut all_inks = Picture::<f32>::from_fn((1, 1), |_, _| [1.0; 4]);
        self.transform(&mut all_inks);
        let [red, green, blue, _] = all_inks.texels[0].map(f32::linear);
        let black = (0.2126 * red + 0.7152 * green + 0.0722 * blue).min(LIGHTEST_BLACK);
        picture.texels.par_iter_mut().for_each(|[colors @ .., _]| {
            *colors = colors
                .map(|it| T::new(linear_to_srgb((it.linear() - black).max(0.0) / (1.0 - black))));
        });
    }

    fn transform<T: Sample>(&self, picture: &mut Picture<T>) {
        picture.texels.par_chunks_mut(TEXELS_PER_TASK).for_each(|texels| {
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

/// Converts CMYK to an opaque RGB picture. Without a CMYK profile, each ink simply removes its
/// share of the light.
pub(super) fn cmyk_to_rgb<T: Sample>(picture: &mut Picture<T>, profile: Option<&Profile>) {
    match profile.filter(|it| it.is_cmyk()) {
        Some(profile) => {
            profile.transform(picture);
            profile.compensate_black_point(picture);
        }
        None => {
            for [inks @ .., black] in &mut picture.texels {
                *inks =
                    inks.map(|ink| T::new((255.0 - ink.value()) * (1.0 - black.value() / 255.0)));
            }
        }
    }
    picture.make_opaque();
}
