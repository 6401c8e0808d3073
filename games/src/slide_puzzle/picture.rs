//! The picture that is cut into pieces. It is the built-in one, or the player's own scaled to fit.

use gamelib::ui::palette::MIST;
use gamelib::{Error, Image, InputFile, Rect, Result, Texture};

/// The picture's side in pixels. Every puzzle size from 3 to 6 divides it.
pub const SIDE: usize = 480;
pub const THUMBNAIL_SIDE: usize = 160;

pub struct Picture {
    pub whole: Image,
    pub thumbnail: Image,
}

impl Picture {
    pub fn new(whole: &Image) -> Self {
        Self { whole: whole.clone(), thumbnail: whole.resized(THUMBNAIL_SIDE, THUMBNAIL_SIDE) }
    }
}

/// The player's own picture, from the command line or dropped on the window.
pub fn open(file: &InputFile) -> Result<Texture> {
    let image = Image::decode(&file.bytes).map_err(|why| Error::in_file(&file.path, why))?;
    Ok(fit_to_board(&image).into())
}

/// The square in the middle of `image`, scaled to the board's size. It is drawn on a plain colour,
/// because a transparent piece would look like the blank.
fn fit_to_board(image: &Image) -> Image {
    // Cropping makes a copy. A huge picture is shrunk first, so that the copy fits in memory.
    let shrink = (image.width().min(image.height()) / (2 * SIDE)).max(1);
    let image = image.resized(image.width() / shrink, image.height() / shrink);
    let Rect { width, height, .. } = image.bounds();
    let side = width.min(height);
    let square = image.cropped(Rect::new((width - side) / 2, (height - side) / 2, side, side));
    let mut picture = Image::from_fn(SIDE, SIDE, |_, _| MIST);
    picture.canvas().blit(&square.resized(SIDE, SIDE), (0, 0));
    picture
}

#[cfg(test)]
mod tests {
    use super::*;
    use gamelib::Color;

    #[test]
    fn a_picture_of_any_shape_gives_its_middle_square() {
        let band = |at| if (20..30).contains(&at) { Color::WHITE } else { Color::BLACK };
        let (wide, tall) =
            (Image::from_fn(50, 10, |x, _| band(x)), Image::from_fn(10, 50, |_, y| band(y)));
        for image in [wide, tall, Image::from_fn(1, 1, |_, _| Color::WHITE)] {
            assert!(fit_to_board(&image) == Image::from_fn(480, 480, |_, _| Color::WHITE));
        }
    }

    #[test]
    fn fine_stripes_shrink_to_grey_and_not_to_a_pattern() {
        let stripes = Image::from_fn(960, 960, |x, _| Color::rgb(0, 0, (x % 2 * 200) as u8));
        assert!(fit_to_board(&stripes) == Image::from_fn(480, 480, |_, _| Color::rgb(0, 0, 100)));
    }

    #[test]
    fn transparent_parts_become_opaque() {
        assert_eq!(fit_to_board(&Image::new(4, 4)).pixel((9, 9)), Some(MIST));
    }
}
