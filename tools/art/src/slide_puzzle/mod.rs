//! The puzzle's picture: a harbour at sunset. Every piece of a 6×6 cut has a distinct detail.
//!
//! The colours are flat, and the sky changes only from row to row, so the file compresses well.

mod scenery;
mod travellers;

use gamelib::Image;

use crate::palette::*;
use crate::pen::sketch;
use scenery::{lighthouse, sea, shore, sky, village};
use travellers::{airplane, balloon, boat, whale};

const SIDE: usize = 480;

pub fn pictures() -> crate::Pictures {
    vec![("picture", harbour())]
}

fn harbour() -> Image {
    sketch(SIDE, |pen| {
        sky(pen);
        sea(pen);
        village(pen);
        lighthouse(&mut pen.at((416.0, 268.0), 1.0));
        balloon(&mut pen.at((132.0, 72.0), 1.0), [RED, PAPER, GOLD]);
        balloon(&mut pen.at((356.0, 42.0), 0.48), [CYAN, BLUE, PAPER]);
        airplane(&mut pen.at((280.0, 126.0), 1.0));
        boat(&mut pen.at((196.0, 382.0), 1.0), RED);
        boat(&mut pen.at((306.0, 312.0), 0.36), GREEN);
        whale(&mut pen.at((338.0, 432.0), 1.0));
        shore(pen);
    })
}

#[cfg(test)]
mod tests {
    use gamelib::Rect;

    use super::*;

    /// Two pieces of plain sky or sea would have no pixels that differ this much.
    #[test]
    fn any_two_pieces_of_a_6x6_cut_differ_clearly_in_a_twentieth_of_their_pixels() {
        let picture = harbour();
        let piece = |n: i32| picture.cropped(Rect::new(n % 6 * 80, n / 6 * 80, 80, 80));
        let differ = |(a, b): &(&u32, &u32)| {
            a.to_be_bytes().into_iter().zip(b.to_be_bytes()).any(|(a, b)| a.abs_diff(b) > 48)
        };
        for (a, b) in (0..36).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let count = piece(a).pixels().iter().zip(piece(b).pixels()).filter(differ).count();
            assert!(count > 80 * 80 / 20, "pieces {a} and {b} differ in {count} pixels");
        }
    }
}
