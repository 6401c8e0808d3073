//! The buffers that the inspector can show instead of the screen: images, and grids of numbers.

use std::any::Any;
use std::fmt::Debug;

use crate::color::Color;
use crate::image::Image;
use crate::math::Point;
use crate::raster::Snapshot;

/// The colour for infinity and NaN. All other numbers are grey.
const NOT_FINITE: Color = Color(0xFF14_2A5C);

pub trait Buffer: Any {
    /// Returns a picture of the buffer, and a text that explains its colours.
    fn picture(&self) -> (Image, String);
    /// Returns one value as text, or `None` if the buffer holds colours.
    fn number(&self, at: Point) -> Option<String>;
    fn bytes(&self) -> usize;
}

pub struct Colors(pub Snapshot);

impl Buffer for Colors {
    fn picture(&self) -> (Image, String) {
        (self.0.to_image(), String::new())
    }

    fn number(&self, _: Point) -> Option<String> {
        None
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

pub struct Numbers<T>(pub Snapshot<T>);

impl<T: Copy + Debug + Default + PartialEq + Into<f64> + 'static> Buffer for Numbers<T> {
    /// A number's grey depends on its rank among all the numbers, and not on its value. Otherwise a
    /// depth buffer that is cleared to `f32::MAX` would be only black and white.
    fn picture(&self) -> (Image, String) {
        let (values, bounds) = (self.0.to_vec(), self.0.bounds());
        let mut ranked = Vec::from_iter(values.iter().copied().filter(|&it| it.into().is_finite()));
        ranked.sort_unstable_by(|&a, &b| a.into().total_cmp(&b.into()));
        ranked.dedup();
        let grey = |x, y| {
            let value: f64 = values[(y * bounds.width + x) as usize].into();
            let rank = ranked.partition_point(|&known| known.into() < value);
            let share = rank as f32 / (ranked.len().max(2) - 1) as f32;
            if value.is_finite() { Color::BLACK.lerp(Color::WHITE, share) } else { NOT_FINITE }
        };
        let legend = match ranked.first().zip(ranked.last()) {
            Some((least, most)) => format!("Black is {least:?}, white is {most:?}."),
            None => "No value is finite.".into(),
        };
        (Image::from_fn(bounds.width as usize, bounds.height as usize, grey), legend)
    }

    fn number(&self, at: Point) -> Option<String> {
        self.0.get(at).map(|value| format!("{value:?}"))
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }
}
