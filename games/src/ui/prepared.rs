//! Caches a value that is slow to make from a texture, such as a scaled copy.

use gamelib::{Image, Texture};

/// A `T` that is made again only when `--assets` reloads its texture.
pub struct Prepared<T> {
    texture: Texture,
    /// The picture that `value` was made from.
    source: Image,
    prepare: Box<dyn Fn(&Image) -> T>,
    value: T,
}

impl<T> Prepared<T> {
    pub fn new(texture: Texture, prepare: impl Fn(&Image) -> T + 'static) -> Self {
        let source = texture.image();
        Self { value: prepare(&source), prepare: Box::new(prepare), source, texture }
    }

    /// Makes the value again if the texture was reloaded. The check is cheap, so call it every
    /// frame.
    pub fn refresh(&mut self) {
        // Clones of an image share their pixels, so a different address means a new picture.
        let image = self.texture.image();
        if !std::ptr::eq(image.pixels(), self.source.pixels()) {
            (self.value, self.source) = ((self.prepare)(&image), image);
        }
    }

    pub fn get(&self) -> &T {
        &self.value
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn it_is_made_again_once_for_each_new_picture() {
        let times = Cell::new(0);
        let mut prepared = Prepared::new(Image::new(2, 2).into(), move |image| {
            times.set(times.get() + 1);
            (image.width(), times.get())
        });
        prepared.refresh();
        assert_eq!(*prepared.get(), (2, 1));

        prepared.texture = Image::new(3, 3).into();
        prepared.refresh();
        prepared.refresh();
        assert_eq!(*prepared.get(), (3, 2));
    }
}
