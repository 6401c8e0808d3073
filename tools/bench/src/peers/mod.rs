//! The other rasterizers. Each uses its native pixel format, and its set-up is not timed. If a peer
//! has several ways to draw a scene, all are timed and the best counts.

mod paths;
mod pixman;
mod sdl;
mod tiny_skia;
mod vello;

use gamelib::{Color, Error, Image, Rect, Result, Vec2};
use libloading::Library;

use crate::timing::Contestant;
use crate::work::{Blit, Scene, Style};

pub fn all(scene: &Scene) -> Result<Vec<Contestant<'_>>> {
    let mut peers = pixman::entries(scene, open("libpixman-1.so.0")?);
    peers.extend(sdl::entries(scene, sdl::Version::Two, open("libSDL2-2.0.so.0")?));
    let sdl3 = std::env::var("SDL3_LIBRARY").unwrap_or("libSDL3.so.0".into());
    peers.extend(sdl::entries(scene, sdl::Version::Three, open(&sdl3)?));
    peers.extend(tiny_skia::entry(scene));
    peers.extend(vello::entry(scene));
    Ok(peers)
}

/// SDL2 and SDL3 export the same names, so the C libraries are opened here and not linked.
fn open(name: &str) -> Result<&'static Library> {
    // SAFETY: these libraries are made to be loaded this way, and are never unloaded.
    let library = unsafe { Library::new(name) };
    let library = library
        .map_err(|_| Error::new(format!("cannot open {name}: tools/bench/run installs it")))?;
    Ok(Box::leak(Box::new(library)))
}

/// Looks up a C function, given its signature as in the library's header.
macro_rules! function {
    ($library:expr, $name:expr, fn($($parameter:ty),*) $(-> $result:ty)?) => {
        *$library.get::<unsafe extern "C" fn($($parameter),*) $(-> $result)?>($name).expect($name)
    };
}
use function;

/// A copy of `image` for a C library to keep. It is an `Image` too, so it is as well aligned as ours.
fn leaked(image: &Image, convert: impl Fn(Color) -> u32) -> &'static mut [u32] {
    let pixels = Box::leak(Box::new(image.clone())).pixels_mut();
    pixels.iter_mut().for_each(|pixel| *pixel = convert(Color(*pixel)));
    pixels
}

pub fn premultiplied(color: Color) -> u32 {
    let [alpha, red, green, blue] = color.channels();
    let times_alpha = |channel: u8| color.faded(channel).alpha();
    Color::argb(alpha, times_alpha(red), times_alpha(green), times_alpha(blue)).0
}

fn premultiplied_rgba(pixels: &[u32]) -> Vec<u8> {
    pixels
        .iter()
        .flat_map(|&pixel| premultiplied(Color(pixel)).rotate_left(8).to_be_bytes())
        .collect()
}

fn argb_of(rgba: &[u8]) -> Vec<u32> {
    rgba.as_chunks().0.iter().map(|&[r, g, b, a]| Color::argb(a, r, g, b).0).collect()
}

/// The transform of a blit whose source rectangle is at `(0, 0)`, in the form of [`turned`].
fn placement((source, at): Blit, style: Style) -> [Vec2; 3] {
    let (x, y, left) = match style {
        Style::Flipped => (-1.0, 1.0, source.width as f32),
        Style::Zoom(zoom) => (zoom as f32, zoom as f32, 0.0),
        Style::Scaled(scale) | Style::Stretched(scale) => (scale, scale, 0.0),
        _ => (1.0, 1.0, 0.0),
    };
    [Vec2::new(x, 0.0), Vec2::new(0.0, y), Vec2::from(at) + Vec2::new(left, 0.0)]
}

/// The screen's pixels that a blit covers.
fn covered((source, at): Blit, style: Style) -> Rect {
    let scale = placement((source, at), style)[1].y;
    let [width, height] = [source.width, source.height].map(|side| (side as f32 * scale) as i32);
    Rect::new(at.x, at.y, width, height)
}

/// The transform from `image` to the screen: where it puts the x axis, the y axis and the origin.
fn turned(image: &Image, center: Vec2, angle: f32) -> [Vec2; 3] {
    let middle = Vec2::new(image.width() as f32, image.height() as f32) / 2.0;
    let [x, y, middle] =
        [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0), middle].map(|it| it.rotated(angle));
    [x, y, center - middle]
}

/// The transform from a texture to the screen, in the form of [`turned`].
fn mapping(texels: [Vec2; 3], corners: [Vec2; 3]) -> [Vec2; 3] {
    let place = |x, y| {
        let (u, v) =
            gamelib::math::barycentric(texels, Vec2::new(x, y)).expect("texels with an area");
        gamelib::math::lerp_triangle(corners, u, v)
    };
    [
        (place(64.0, 0.0) - place(0.0, 0.0)) / 64.0,
        (place(0.0, 64.0) - place(0.0, 0.0)) / 64.0,
        place(0.0, 0.0),
    ]
}
