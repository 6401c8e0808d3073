//! Fits names above poles that may be closer together than the names are wide.
//!
//! A long name first gets smaller letters, and then more lines. If that is not enough, neighbouring
//! labels go on different tiers (heights), so that each label can be wider.

use gamelib::ui::palette::INK;
use gamelib::{Align, Canvas, Color, Point, Rect, TextStyle};

const LINE_HEIGHT: i32 = 16;
/// Pixels between labels, and between a label's edge and its text.
const GAP: i32 = 2;
const PADDING: i32 = 3;

/// The layouts to try, as zoom, tiers and lines. Later ones hold more text but are harder to read.
const SHAPES: [[i32; 3]; 8] =
    [[2, 1, 1], [1, 1, 1], [1, 1, 2], [1, 1, 3], [1, 2, 1], [1, 3, 1], [1, 2, 2], [1, 3, 2]];

/// The layout of a row of labels. All have one size, so the size does not reveal a hidden result.
#[derive(Clone, Copy, Debug)]
pub struct Labels {
    zoom: i32,
    tiers: i32,
    size: Rect,
}

impl Labels {
    pub fn fitting(texts: &[String], cell_width: i32, most_height: i32) -> Self {
        let shapes = SHAPES.map(|[zoom, tiers, lines]| {
            let height = lines * zoom * LINE_HEIGHT + 2 * PADDING;
            Self { zoom, tiers, size: Rect::new(0, 0, tiers * cell_width - GAP, height) }
        });
        let mut low = shapes.into_iter().filter(|shape| shape.height() <= most_height);
        let holds_all = |shape: &Self| texts.iter().all(|text| shape.holds(text));
        low.clone().find(holds_all).or(low.next_back()).unwrap_or(shapes[1])
    }

    /// Whether `text` fits with no word broken.
    fn holds(self, text: &str) -> bool {
        let (style, room) = (self.style(INK), self.size.width - 2 * PADDING);
        text.split(' ').all(|word| style.fit(word, room) == word)
            && style.measure(text).height <= self.size.height
    }

    fn style(self, color: Color) -> TextStyle<'static> {
        TextStyle::new(color)
            .zoom(self.zoom)
            .align(Align::Center)
            .wrap(self.size.width - 2 * PADDING)
    }

    /// The height of all the tiers.
    pub fn height(self) -> i32 {
        self.tiers * (self.size.height + GAP)
    }

    /// The area of the label of `pole`. `top` is the point at the middle of the label's top tier.
    pub fn area(self, pole: usize, top: Point) -> Rect {
        let tier = pole as i32 % self.tiers;
        self.size.moved(top + Point::new(-self.size.width / 2, tier * (self.size.height + GAP)))
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect, text: &str, ink: Color, paper: Color) {
        let style = self.style(ink);
        let text = shortened(text, style, area.height);
        let top = area.center().y - style.measure(&text).height / 2 - 1;
        canvas.fill_rounded_rect(area, 5.0, paper);
        canvas.draw_text((area.center().x, top), &text, style);
    }
}

/// Returns `text`, cut short with `…` if it is higher than `height` when `style` wraps it.
pub fn shortened(text: &str, style: TextStyle, height: i32) -> String {
    let fits = |text: &str| style.measure(text).height <= height;
    if fits(text) {
        return text.into();
    }
    let cuts: Vec<usize> = text.char_indices().map(|(at, _)| at).collect();
    let cut_at = |at: usize| format!("{}…", &text[..at]);
    cut_at(cuts[cuts.partition_point(|&at| fits(&cut_at(at))).saturating_sub(1)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_name_gets_smaller_letters_and_then_more_tiers() {
        let shape = |name: &str, cell_width| {
            let labels = Labels::fitting(&["Al".into(), name.into()], cell_width, 140);
            assert!(labels.holds(name), "{name}");
            (labels.zoom, labels.tiers)
        };
        assert_eq!(shape("Bea", 90), (2, 1));
        assert_eq!(shape("Anna Karenina", 90), (1, 1));
        assert_eq!(shape("Christopher", 90), (1, 2));
        assert_eq!(shape("Christopher Featherstone", 36), (1, 3));
    }

    #[test]
    fn labels_on_tiers_never_overlap() {
        let labels = Labels::fitting(&["Christopher".into()], 36, 140);
        let area = |pole: usize| labels.area(pole, Point::new(36 * pole as i32, 0));
        assert!((1..24).all(|other| !area(0).overlaps(area(other))));
    }

    #[cfg(feature = "unifont")]
    #[test]
    fn what_cannot_fit_ends_in_an_ellipsis() {
        let style = TextStyle::new(INK).wrap(32);
        assert_eq!(shortened("abcdefgh", style, 32), "abcdefgh");
        assert_eq!(shortened("abcdefghi", style, 32), "abcdefg…");
    }
}
