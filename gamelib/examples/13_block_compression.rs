//! Compresses a picture with a small BC1 encoder, and shows the result next to the original.

use gamelib::{Color, Config, Framework, Image, Rect, Sprite};

fn main() -> gamelib::Result<()> {
    let sheet = Image::from_dds(include_bytes!("../assets/sprites.dds"))?;
    let mut original = Image::from_fn(32, 32, |_, _| Color(0xFF27_2E4A));
    original.canvas().blit(Sprite::new(&sheet).source(Rect::new(0, 0, 32, 32)), (0, 0));
    let mut compressed = original.clone();
    for (x, y) in (0..64).map(|block| (block % 8 * 4, block / 8 * 4)) {
        let block = compress(&original.cropped(Rect::new(x, y, 4, 4)));
        compressed.canvas().blit(&block, (x, y));
    }
    gamelib::run(Config::new("block-compression", 536, 296), || {
        Ok(move || {
            let mut vram = Framework::instance().video_memory();
            let mut canvas = vram.canvas();
            canvas.clear(Color(0xFF18_1C30));
            canvas.blit(Sprite::new(&original).zoom(8), (8, 8));
            canvas.blit(Sprite::new(&compressed).zoom(8), (272, 8));
            canvas.draw_string(8, 272, "4096 bytes");
            canvas.draw_string(272, 272, "512 bytes");
        })
    })
}

/// Chooses two endpoints for a 4×4 block, and gives each pixel the nearest colour of the palette.
fn compress(block: &Image) -> Image {
    let colors = || block.pixels().iter().map(|&pixel| Color(pixel));
    let pairs = colors().flat_map(|a| colors().map(move |b| (a, b)));
    let (a, b) = pairs.max_by_key(|&(a, b)| distance(a, b)).unwrap_or_default();
    let palette = [0.0, 1.0, 1.0 / 3.0, 2.0 / 3.0].map(|t| as_565(a).lerp(as_565(b), t));
    Image::from_fn(4, 4, |x, y| {
        let wanted = block.pixel((x, y)).unwrap_or_default();
        palette.into_iter().min_by_key(|&color| distance(color, wanted)).unwrap_or_default()
    })
}

/// The squared distance between two colours, with red, green and blue as the three axes.
fn distance(a: Color, b: Color) -> u32 {
    (1..4).map(|i| u32::from(a.channels()[i].abs_diff(b.channels()[i])).pow(2)).sum()
}

/// Returns the nearest colour that RGB565 can store.
fn as_565(color: Color) -> Color {
    let [_, red, green, blue] = color.channels().map(f32::from);
    let nearest =
        |value: f32, most: f32| ((value * most / 255.0).round() * 255.0 / most).round() as u8;
    Color::rgb(nearest(red, 31.0), nearest(green, 63.0), nearest(blue, 31.0))
}
