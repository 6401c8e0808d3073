use std::io::Cursor;

use ::image::{ImageFormat, Rgb, RgbImage};

use crate::image::Image;
use crate::random::Random;

fn file(format: ImageFormat) -> Vec<u8> {
    let picture = RgbImage::from_fn(24, 20, |x, y| Rgb([x * 10, y * 12, x * y].map(|it| it as u8)));
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn a_picture_that_lacks_only_its_end_marker_opens() {
    for (format, marker) in [(ImageFormat::Png, 4), (ImageFormat::Jpeg, 2)] {
        let whole = file(format);
        let picture = Image::decode(&whole[..whole.len() - marker]).unwrap();
        assert!(picture == Image::decode(&whole).unwrap(), "{format:?}");
    }
}

#[test]
fn a_cut_picture_has_every_pixel_right_or_is_an_error() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp] {
        let whole = file(format);
        let wanted = Image::decode(&whole).unwrap();
        for length in 8..whole.len() {
            match Image::decode(&whole[..length]) {
                Ok(picture) => assert!(picture == wanted, "{format:?}, {length}"),
                Err(error) => assert!(error.to_string().contains("cut short"), "{length}: {error}"),
            }
        }
    }
}

#[test]
fn a_damaged_picture_is_a_picture_or_an_error() {
    let mut random = Random::new(1);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp] {
        let whole = file(format);
        for _ in 0..200 {
            let mut damaged = whole[..whole.len() - random.below(4)].to_vec();
            // One bit, so that the picture does not become huge and the test slow.
            damaged[random.below(whole.len() - 4)] ^= 1 << random.below(3);
            Image::decode(&damaged).ok();
        }
    }
}

#[test]
fn a_picture_in_another_format_is_named_with_advice_for_a_player() {
    for (start, name) in [
        (&b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"[..], "HEIC"),
        (b"<?xml version=\"1.0\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"/>", "SVG"),
        (b"GIF89a", "GIF"),
        (b"%PDF-1.7", "PDF"),
    ] {
        let error = Image::decode(start).unwrap_err().to_string();
        assert!(
            error.contains(&format!("the {name} format")) && error.contains("save a copy"),
            "{error}"
        );
    }
}
