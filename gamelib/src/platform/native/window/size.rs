//! Chooses the size of a new window. It is always a whole multiple of the game's screen.

use crate::error::{Error, Result};
use crate::framework::{Config, Options};
use crate::image::Image;

/// Without `--scale`, the window is the largest whole multiple of the screen within this size.
const DEFAULT_LIMIT: [usize; 2] = [1280, 800];

#[derive(Clone, Copy)]
pub struct WindowSize {
    screen: [usize; 2],
    chosen_scale: Option<usize>,
}

impl WindowSize {
    pub fn new(&Config { width, height, .. }: &Config, options: &Options) -> Result<Self> {
        let size = Self { screen: [width, height], chosen_scale: options.parse("scale")? };
        let most = size.largest_scale();
        match size.chosen_scale {
            Some(scale) if !(1..=most).contains(&scale) => {
                Err(Error::usage(format!("--scale is {scale}: it must be from 1 to {most}")))
            }
            _ => Ok(size),
        }
    }

    /// The width and height on a display that enlarges windows by `zoom`.
    pub(super) fn at(self, zoom: usize) -> [usize; 2] {
        let [width, height] = self.screen;
        let usual = zoom * (DEFAULT_LIMIT[0] / width).min(DEFAULT_LIMIT[1] / height).max(1);
        let scale = self.chosen_scale.unwrap_or(usual.min(self.largest_scale()));
        [width * scale, height * scale]
    }

    fn largest_scale(self) -> usize {
        Image::MAX_SIDE / self.screen[0].max(self.screen[1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_opens_without_borders_and_a_dense_display_doubles_it() {
        let size = |width, height| {
            WindowSize::new(&Config::new("test", width, height), &Options::default()).unwrap()
        };
        assert_eq!([1, 2].map(|zoom| size(640, 480).at(zoom)), [[640, 480], [1280, 960]]);
        assert_eq!([size(320, 240).at(1), size(240, 400).at(1)], [[960, 720], [480, 800]]);
    }
}
