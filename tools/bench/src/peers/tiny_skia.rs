use ::tiny_skia::{
    BlendMode, FillRule, FilterQuality, IntSize, Paint, PathBuilder, Pattern, Pixmap, PixmapPaint,
    SpreadMode, Transform,
};
use gamelib::{Color, Image, Vec2};

use super::{argb_of, mapping, premultiplied_rgba, turned};
use crate::scenes::{Scene, Work};
use crate::timing::Contestant;

pub fn entry(scene: &Scene) -> Option<Contestant<'_>> {
    let draw = painter(scene)?;
    let mut target = upload(
        &Image::from_pixels(scene.width(), scene.screen.height as usize, scene.background())
            .ok()?,
    );
    let draw = move |wants_picture| {
        draw(&mut target);
        if wants_picture { argb_of(target.data()) } else { Vec::new() }
    };
    Some(Contestant { name: "tiny-skia", draw: Box::new(draw) })
}

type Painter<'a> = Box<dyn Fn(&mut Pixmap) + 'a>;

fn painter(scene: &Scene) -> Option<Painter<'_>> {
    let identity = Transform::identity();
    if let Some((image, blits, is_opaque)) = scene.blits() {
        let mut pieces = std::collections::HashMap::new();
        blits.iter().for_each(|&(from, _)| {
            _ = pieces
                .entry(from)
                .or_insert_with(|| &*Box::leak(Box::new(upload(&image.cropped(from)))))
        });
        let blits = Vec::from_iter(blits.iter().map(|(from, at)| (pieces[from].as_ref(), *at)));
        let blend_mode = if is_opaque { BlendMode::Source } else { BlendMode::SourceOver };
        let paint = PixmapPaint { blend_mode, ..PixmapPaint::default() };
        return Some(Box::new(move |target| {
            blits.iter().for_each(|&(piece, at)| {
                target.draw_pixmap(at.x, at.y, piece, &paint, identity, None)
            });
        }));
    }
    Some(match &scene.work {
        Work::Clear(color) => Box::new(|target| target.fill(their_color(*color))),
        Work::Rects(rects) => Box::new(move |target| {
            for &(rect, color) in rects {
                let mut paint = Paint { anti_alias: false, ..Paint::default() };
                paint.set_color(their_color(color));
                let rect = ::tiny_skia::IntRect::from_xywh(
                    rect.x,
                    rect.y,
                    rect.width as u32,
                    rect.height as u32,
                );
                target.fill_rect(rect.expect("a rectangle").to_rect(), &paint, identity, None);
            }
        }),
        Work::Rotated { image, is_bilinear, places } => {
            let quality =
                if *is_bilinear { FilterQuality::Bilinear } else { FilterQuality::Nearest };
            let (source, paint) =
                (upload(image), PixmapPaint { quality, ..PixmapPaint::default() });
            Box::new(move |target| {
                for &(center, angle) in places {
                    target.draw_pixmap(
                        0,
                        0,
                        source.as_ref(),
                        &paint,
                        affine(turned(image, center, angle)),
                        None,
                    );
                }
            })
        }
        Work::Textured { image, texels, triangles } => {
            let mut outline = PathBuilder::new();
            outline.move_to(texels[0].x, texels[0].y);
            texels[1..].iter().for_each(|texel| outline.line_to(texel.x, texel.y));
            let (source, outline) = (upload(image), outline.finish()?);
            Box::new(move |target| {
                let shader = Pattern::new(
                    source.as_ref(),
                    SpreadMode::Pad,
                    FilterQuality::Nearest,
                    1.0,
                    identity,
                );
                let paint = Paint {
                    shader,
                    anti_alias: false,
                    blend_mode: BlendMode::Source,
                    ..Paint::default()
                };
                for &corners in triangles {
                    target.fill_path(
                        &outline,
                        &paint,
                        FillRule::Winding,
                        affine(mapping(*texels, corners)),
                        None,
                    );
                }
            })
        }
        _ => return None,
    })
}

fn upload(image: &Image) -> Pixmap {
    let size = IntSize::from_wh(image.width() as u32, image.height() as u32);
    size.and_then(|size| Pixmap::from_vec(premultiplied_rgba(image.pixels()), size))
        .expect("a picture")
}

fn their_color(color: Color) -> ::tiny_skia::Color {
    let [alpha, red, green, blue] = color.channels();
    ::tiny_skia::Color::from_rgba8(red, green, blue, alpha)
}

fn affine([x, y, origin]: [Vec2; 3]) -> Transform {
    Transform::from_row(x.x, x.y, y.x, y.y, origin.x, origin.y)
}
