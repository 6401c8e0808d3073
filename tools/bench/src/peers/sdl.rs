//! SDL2 and SDL3: surface blits, and the software renderer for the rest.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use gamelib::{Color, Image, Rect, Vec2};
use libloading::Library;

use super::{covered, function, leaked, turned};
use crate::timing::Contestant;
use crate::work::{Blit, Scene, Style, Target, Work};

type Handle = *mut c_void;

const ARGB8888: u32 = 0x1636_2004;
const XRGB8888: u32 = 0x1616_1804;

#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    Two,
    Three,
}

#[derive(Clone, Copy)]
struct Sdl(Version, &'static Library);

/// The second way is run-length encoding for blits, and two triangles for a rotated sprite.
pub fn entries<'a>(
    scene: &'a Scene,
    version: Version,
    library: &'static Library,
) -> Vec<Contestant<'a>> {
    // SAFETY: the signatures below are those of SDL's headers, less results that are not used.
    // Every surface's pixels are leaked or owned by the contestant, and have the size SDL is told.
    let entry = |second_way| unsafe { Sdl(version, library).entry(scene, second_way) };
    [false, true].into_iter().filter_map(entry).collect()
}

#[allow(unsafe_op_in_unsafe_fn, reason = "nearly every line calls SDL")]
impl Sdl {
    fn name(self, two: &'static str, three: &'static str) -> &'static str {
        if self.0 == Version::Two { two } else { three }
    }

    unsafe fn entry(self, scene: &Scene, second_way: bool) -> Option<Contestant<'_>> {
        let (name, mut pixels) = (self.name("sdl2", "sdl3"), scene.background());
        let target = self.surface(&mut pixels, scene.screen, XRGB8888);
        if let Some(blits) = scene.blits() {
            let mut draw = self
                .blits(target, blits, second_way)
                .filter(|_| scene.target != Target::ClearImage)?;
            return Some(Contestant::new(name, pixels, move |_| draw()));
        }
        let renderer =
            function!(self.1, "SDL_CreateSoftwareRenderer", fn(Handle) -> Handle)(target);
        let flush =
            function!(self.1, self.name("SDL_RenderFlush", "SDL_FlushRenderer"), fn(Handle));
        let texture = |image, is_opaque, is_bilinear: bool| {
            let create =
                function!(self.1, "SDL_CreateTextureFromSurface", fn(Handle, Handle) -> Handle);
            let texture = create(renderer, self.upload(image, is_opaque));
            let set_filter = function!(self.1, "SDL_SetTextureScaleMode", fn(Handle, i32));
            set_filter(texture, is_bilinear.into());
            texture
        };
        let mut draw: Box<dyn FnMut()> = match (&scene.work, second_way) {
            (Work::Clear(color), false) => {
                let name = self.name("SDL_FillRect", "SDL_FillSurfaceRect");
                let fill = function!(self.1, name, fn(Handle, *const [i32; 4], u32));
                Box::new(move || fill(target, null(), color.0))
            }
            (Work::Rects(rects) | Work::Pixels(rects), false) => self.rects(renderer, rects),
            (Work::Rotated { image, is_bilinear, places }, false) => {
                let texture = texture(image, false, *is_bilinear);
                self.rotated(renderer, texture, image.width() as f32, places)
            }
            (Work::Rotated { image, is_bilinear: false, places }, true) => {
                let side = image.width() as f32;
                let vertices = places.iter().flat_map(|&(center, angle)| {
                    let [x, y, origin] = turned(image, center, angle);
                    let quad =
                        [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
                    quad.map(|(u, v)| {
                        let at = (origin + x * (u * side) + y * (v * side)).round();
                        (at.into(), Color::WHITE, Vec2::new(u, v))
                    })
                });
                self.geometry(renderer, texture(image, false, false), vertices)
            }
            (Work::Shaded(triangles), false) => {
                let vertices = triangles
                    .iter()
                    .flat_map(|(at, colors)| [0, 1, 2].map(|i| (at[i], colors[i], Vec2::ZERO)));
                self.geometry(renderer, null_mut(), vertices)
            }
            (Work::Textured { image, texels, triangles }, false) => {
                let side = image.width() as f32;
                let vertices = triangles
                    .iter()
                    .flat_map(|at| [0, 1, 2].map(|i| (at[i], Color::WHITE, texels[i] / side)));
                self.geometry(renderer, texture(image, true, false), vertices)
            }
            _ => return None,
        };
        Some(Contestant::new(name, pixels, move |_| {
            draw();
            flush(renderer);
        }))
    }

    unsafe fn surface(self, pixels: &mut [u32], size: Rect, format: u32) -> Handle {
        let Rect { width, height, .. } = size;
        let (pixels, pitch) = (pixels.as_mut_ptr(), 4 * width);
        if self.0 == Version::Two {
            let create = function!(
                self.1,
                "SDL_CreateRGBSurfaceWithFormatFrom",
                fn(*mut u32, i32, i32, i32, i32, u32) -> Handle
            );
            return create(pixels, width, height, 32, pitch, format);
        }
        let create =
            function!(self.1, "SDL_CreateSurfaceFrom", fn(i32, i32, u32, *mut u32, i32) -> Handle);
        create(width, height, format, pixels, pitch)
    }

    unsafe fn upload(self, image: &Image, is_opaque: bool) -> Handle {
        let format = if is_opaque { XRGB8888 } else { ARGB8888 };
        let surface = self.surface(leaked(image, |color| color.0), image.bounds(), format);
        function!(self.1, "SDL_SetSurfaceBlendMode", fn(Handle, u32))(surface, (!is_opaque).into());
        surface
    }

    /// SDL can flip only through its renderer, which makes a copy for each call.
    unsafe fn blits<'a>(
        self,
        target: Handle,
        (image, blits, style): (&Image, &'a [Blit], Style),
        is_encoded: bool,
    ) -> Option<Box<dyn FnMut() + 'a>> {
        const ADD: u32 = 2;
        let source = self.upload(image, style == Style::Opaque);
        function!(self.1, "SDL_SetSurfaceRLE", fn(Handle, i32))(source, is_encoded.into());
        let set_mode = function!(self.1, "SDL_SetSurfaceBlendMode", fn(Handle, u32));
        let set_opacity = function!(self.1, "SDL_SetSurfaceAlphaMod", fn(Handle, u8));
        let set_tint = function!(self.1, "SDL_SetSurfaceColorMod", fn(Handle, u8, u8, u8));
        match style {
            Style::Flipped => return None,
            Style::Additive => set_mode(source, ADD),
            Style::Opacity(opacity) => set_opacity(source, opacity),
            Style::Tint(tint) => set_tint(source, tint.red(), tint.green(), tint.blue()),
            _ => {}
        }
        let name = match style {
            Style::Zoom(_) | Style::Scaled(_) | Style::Stretched(_) => {
                self.name("SDL_UpperBlitScaled", "SDL_BlitSurfaceScaled")
            }
            _ => self.name("SDL_UpperBlit", "SDL_BlitSurface"),
        };
        // Only SDL3's scaled blit reads the last argument, its filter.
        let blit = function!(self.1, name, fn(Handle, *const [i32; 4], Handle, *mut [i32; 4], i32));
        let areas = Vec::from_iter(blits.iter().map(|&it| (ints(it.0), ints(covered(it, style)))));
        Some(Box::new(move || {
            areas.iter().for_each(|&(from, mut to)| blit(source, &from, target, &mut to, 0))
        }))
    }

    unsafe fn rects(self, renderer: Handle, rects: &[(Rect, Color)]) -> Box<dyn FnMut() + '_> {
        function!(self.1, "SDL_SetRenderDrawBlendMode", fn(Handle, u32))(renderer, 1);
        let set_color = function!(self.1, "SDL_SetRenderDrawColor", fn(Handle, u8, u8, u8, u8));
        let name = self.name("SDL_RenderFillRectF", "SDL_RenderFillRect");
        let fill = function!(self.1, name, fn(Handle, *const [f32; 4]));
        Box::new(move || {
            for &(rect, color) in rects {
                let [alpha, red, green, blue] = color.channels();
                set_color(renderer, red, green, blue, alpha);
                fill(renderer, &ints(rect).map(|it| it as f32));
            }
        })
    }

    unsafe fn rotated(
        self,
        renderer: Handle,
        texture: Handle,
        side: f32,
        places: &[(Vec2, f32)],
    ) -> Box<dyn FnMut() + '_> {
        let name = self.name("SDL_RenderCopyExF", "SDL_RenderTextureRotated");
        let copy =
            function!(self.1, name, fn(Handle, Handle, Handle, *const [f32; 4], f64, Handle, i32));
        Box::new(move || {
            for &(center, angle) in places {
                let area = [center.x - side / 2.0, center.y - side / 2.0, side, side];
                let degrees = f64::from(-angle.to_degrees());
                copy(renderer, texture, null_mut(), &area, degrees, null_mut(), 0);
            }
        })
    }

    /// A vertex is a position, a colour (four bytes in SDL2, four floats in SDL3) and a texel.
    unsafe fn geometry(
        self,
        renderer: Handle,
        texture: Handle,
        vertices: impl Iterator<Item = (Vec2, Color, Vec2)>,
    ) -> Box<dyn FnMut()> {
        let (mut words, mut count) = (Vec::new(), 0);
        for (position, color, texel) in vertices {
            let rgba = color.0.rotate_left(8).to_be_bytes();
            words.extend([position.x, position.y].map(f32::to_bits));
            match self.0 {
                Version::Two => words.push(u32::from_ne_bytes(rgba)),
                Version::Three => words.extend(rgba.map(|it| (f32::from(it) / 255.0).to_bits())),
            }
            words.extend([texel.x, texel.y].map(f32::to_bits));
            count += 1;
        }
        let render = function!(
            self.1,
            "SDL_RenderGeometry",
            fn(Handle, Handle, *const u32, i32, *const i32, i32)
        );
        Box::new(move || render(renderer, texture, words.as_ptr(), count, null(), 0))
    }
}

fn ints(rect: Rect) -> [i32; 4] {
    [rect.x, rect.y, rect.width, rect.height]
}
