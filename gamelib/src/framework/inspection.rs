//! Lets a game name its writes, and show its own images and buffers, in the frame inspector.

use std::fmt::Debug;

use super::{Framework, VideoMemory};
use crate::image::Image;

impl VideoMemory {
    /// Gives the same pixels. The inspector lists what you write to them under this name.
    ///
    /// ```
    /// # use gamelib::{Config, Framework};
    /// # Framework::create(&Config::new("example", 320, 240))?;
    /// Framework::instance().video_memory().named("sky")[..320 * 100].fill(0xFF5A_8CD8);
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    #[track_caller]
    pub fn named(&mut self, name: &'static str) -> &mut [u32] {
        self.log.name_writes(name, &self.pixels);
        &mut self.pixels
    }
}

impl Framework {
    /// Lets the inspector show `image` as it is at this moment of the frame. You do not need this
    /// for an image that you draw on the screen.
    ///
    /// ```
    /// # use gamelib::{Config, Framework, Image};
    /// # Framework::create(&Config::new("example", 320, 240))?;
    /// let light_map = Image::new(80, 60);
    /// Framework::instance().inspect_image("light map", &light_map);
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    pub fn inspect_image(&self, name: &'static str, image: &Image) {
        self.0.history.borrow_mut().keep_image(name, image);
    }

    /// Lets the inspector show a buffer of numbers as it is at this moment of the frame.
    ///
    /// Each row has `width` values. They can be floats, `bool`s, or integers of up to 32 bits. The
    /// inspector shows them as shades of grey, and as numbers when you zoom in.
    ///
    /// ```
    /// # use gamelib::{Config, Framework};
    /// # Framework::create(&Config::new("example", 320, 240))?;
    /// let depth = vec![f32::INFINITY; 320 * 240];
    /// Framework::instance().inspect_buffer("depth", &depth, 320);
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    ///
    /// # Panics
    /// If the width or the height is more than [`Image::MAX_SIDE`].
    #[track_caller]
    pub fn inspect_buffer<T>(&self, name: &'static str, values: &[T], width: usize)
    where
        T: Copy + Debug + Default + PartialEq + Into<f64> + 'static,
    {
        if let Err(error) = Image::check_size(width, values.len().checked_div(width).unwrap_or(0)) {
            panic!("the buffer `{name}`: {error}");
        }
        self.0.history.borrow_mut().keep_numbers(name, values, width);
    }
}
