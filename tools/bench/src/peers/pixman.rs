use std::ffi::c_void;
use std::ptr::{null, null_mut};

use gamelib::{Color, Image, Point, Rect, Vec2};
use libloading::Library;

use super::{covered, function, leaked, placement, premultiplied};
use crate::timing::Contestant;
use crate::work::{Scene, Style, Target, Work};

type Handle = *mut c_void;

const A8R8G8B8: u32 = 0x2002_8888;
const X8R8G8B8: u32 = 0x2002_0888;
const SOURCE: i32 = 1;
const OVER: i32 = 3;
const ADD: i32 = 12;
const NEAREST: i32 = 3;
const BILINEAR: i32 = 4;

pub fn entries<'a>(scene: &'a Scene, library: &'static Library) -> Vec<Contestant<'a>> {
    let formats =
        if scene.target == Target::Screen { &[X8R8G8B8, A8R8G8B8][..] } else { &[A8R8G8B8] };
    formats.iter().filter_map(|&format| entry(scene, library, format)).collect()
}

fn entry<'a>(scene: &'a Scene, library: &'static Library, format: u32) -> Option<Contestant<'a>> {
    let (mut pixels, Rect { width, height, .. }) = (scene.background(), scene.screen);
    // SAFETY: the signatures are those of `pixman.h`. Every image's pixels are leaked or owned by
    // the contestant, and have the size that pixman is told.
    unsafe {
        let create = function!(
            library,
            "pixman_image_create_bits",
            fn(u32, i32, i32, *mut u32, i32) -> Handle
        );
        let composite = function!(
            library,
            "pixman_image_composite32",
            fn(i32, Handle, Handle, Handle, i32, i32, i32, i32, i32, i32, i32, i32)
        );
        let target = create(format, width, height, pixels.as_mut_ptr(), 4 * width);
        let draw = move |operator, source, mask: Handle, from: Point, to: Rect| {
            let Rect { x, y, width, height } = to;
            composite(operator, source, mask, target, from.x, from.y, 0, 0, x, y, width, height);
        };
        let upload = |image: &Image| {
            let (bits, Rect { width, height, .. }) = (leaked(image, premultiplied), image.bounds());
            create(A8R8G8B8, width, height, bits.as_mut_ptr(), 4 * width)
        };
        let solid =
            function!(library, "pixman_image_create_solid_fill", fn(*const [u16; 4]) -> Handle);
        let wide =
            |color| premultiplied(color).rotate_left(8).to_be_bytes().map(|it| u16::from(it) * 257);
        let set_transform = function!(
            library,
            "pixman_image_set_transform",
            fn(Handle, *const [[i32; 3]; 3]) -> i32
        );
        // The two rows say where in the source a pixel of the screen is.
        let transform = move |source, x: [f32; 3], y: [f32; 3]| {
            let fixed_point = |row: [f32; 3]| row.map(|it| (it * 65536.0).round() as i32);
            set_transform(source, &[x, y, [0.0, 0.0, 1.0]].map(fixed_point));
        };
        if let Some((image, blits, style)) = scene.blits() {
            let (operator, mask) = match style {
                Style::Opaque => (SOURCE, null_mut()),
                Style::Additive => (ADD, null_mut()),
                Style::Opacity(opacity) => (OVER, solid(&wide(Color::WHITE.with_alpha(opacity)))),
                Style::Tint(_) => return None,
                _ => (OVER, null_mut()),
            };
            let source = upload(image);
            let [x, y, _] = placement(blits[0], style);
            let is_moved_only = [x.x, y.y] == [1.0; 2];
            return Some(Contestant::new("pixman", pixels, move |pixels| {
                if scene.target == Target::ClearImage {
                    pixels.fill(0);
                }
                for &(from, at) in blits {
                    if is_moved_only {
                        let to = Rect { x: at.x, y: at.y, ..from };
                        draw(operator, source, mask, from.top_left(), to);
                        continue;
                    }
                    let left = if x.x < 0.0 { from.right() } else { from.x };
                    transform(
                        source,
                        [1.0 / x.x, 0.0, left as f32],
                        [0.0, 1.0 / y.y, from.y as f32],
                    );
                    draw(operator, source, mask, Point::ZERO, covered((from, at), style));
                }
            }));
        }
        Some(match &scene.work {
            Work::Clear(color) => {
                let fill = function!(
                    library,
                    "pixman_fill",
                    fn(*mut u32, i32, i32, i32, i32, i32, i32, u32) -> i32
                );
                Contestant::new("pixman", pixels, move |pixels| {
                    _ = fill(pixels.as_mut_ptr(), width, 32, 0, 0, width, height, color.0)
                })
            }
            Work::Rects(rects) | Work::Pixels(rects) => {
                let fills =
                    Vec::from_iter(rects.iter().map(|&(rect, color)| (rect, solid(&wide(color)))));
                Contestant::new("pixman", pixels, move |_| {
                    fills
                        .iter()
                        .for_each(|&(rect, fill)| draw(OVER, fill, null_mut(), Point::ZERO, rect))
                })
            }
            Work::Rotated { image, is_bilinear, places } => {
                let set_filter = function!(
                    library,
                    "pixman_image_set_filter",
                    fn(Handle, i32, *const i32, i32) -> i32
                );
                let (source, half) = (upload(image), image.width() as f32 / 2.0);
                set_filter(source, if *is_bilinear { BILINEAR } else { NEAREST }, null(), 0);
                Contestant::new("pixman", pixels, move |_| {
                    for &(center, angle) in places {
                        let (sin, cos) = angle.sin_cos();
                        let shift = Vec2::new(half, half) - center.rotated(-angle);
                        transform(source, [cos, -sin, shift.x], [sin, cos, shift.y]);
                        let side = (2.0 * half * (sin.abs() + cos.abs())).ceil() as i32;
                        let area = Rect::centered_at(center.round(), side, side);
                        draw(OVER, source, null_mut(), area.top_left(), area);
                    }
                })
            }
            _ => return None,
        })
    }
}
