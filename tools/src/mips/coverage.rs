//! `--keep-coverage`. A game that tests alpha draws a texel only if its alpha is at least 128. The
//! *coverage* is the share of texels that pass this test, and averaging alpha would change it.

use crate::picture::{Picture, Sample};

const CUT_OFF: u8 = 128;
/// Rescaled alpha stays this far from the cut-off, so that BC3's rounding cannot move it across.
const MARGIN: f64 = 19.0;

pub(super) fn coverage<T: Sample>(picture: &Picture<T>) -> f64 {
    let passing = picture.texels.iter().filter(|texel| texel[3].byte() >= CUT_OFF).count();
    passing as f64 / picture.texels.len() as f64
}

/// Rescales alpha so that the most opaque `share` of the texels pass the alpha test. An alpha of 0
/// or 255 does not change.
pub(super) fn set_coverage<T: Sample>(picture: &mut Picture<T>, share: f64) {
    let wanted = (share * picture.texels.len() as f64).round() as usize;
    let mut counts = [0_usize; 256];
    picture.texels.iter().for_each(|texel| counts[usize::from(texel[3].byte())] += 1);
    let above = |alpha: usize| counts[alpha + 1..].iter().sum::<usize>();
    if above(usize::from(CUT_OFF) - 1) == wanted {
        return;
    }
    let pivot = (1..254).find(|&alpha| above(alpha) <= wanted).unwrap_or(254);
    // Many texels can have exactly the pivot's alpha. We let an evenly spread part of them pass.
    let (tied, mut carry) = (counts[pivot], 0);
    let passing = wanted.saturating_sub(above(pivot)).min(tied);
    let (low, high) = (f64::from(CUT_OFF) - MARGIN, f64::from(CUT_OFF) + MARGIN);
    for [.., alpha] in &mut picture.texels {
        let mut passes = usize::from(alpha.byte()) > pivot;
        if usize::from(alpha.byte()) == pivot {
            carry += passing;
            passes = carry >= tied;
            carry -= if passes { tied } else { 0 };
        }
        let (value, pivot) = (alpha.value(), pivot as f64);
        *alpha = T::new(match passes {
            true => high + (255.0 - high) * (value - pivot) / (255.0 - pivot),
            false => low * value / pivot,
        });
    }
}
