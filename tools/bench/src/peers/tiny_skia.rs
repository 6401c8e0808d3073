use ::tiny_skia::{
    BlendMode, FillRule, FilterQuality, GradientStop, IntSize, LinearGradient, Paint, PathBuilder,
    Pattern, Pixmap, PixmapPaint, SpreadMode, Transform,
};
use gamelib::{Color, Image, Rect, Vec2};
use vello_cpu::kurbo::{BezPath, PathEl, Point};

use super::paths::outline;
use super::{argb_of, mapping, placement, premultiplied_rgba, turned};
use crate::timing::Contestant;
use crate::work::{Scene, Shape, Style, Target, Work};

pub fn entry(scene: &Scene) -> Option<Contestant<'_>> {
    let draw = painter(scene)?;
    let mut target = upload(&scene.background_image());
    let draw = move |wants_picture| {
        if scene.target == Target::ClearImage {
            target.data_mut().fill(0);
        }
        draw(&mut target);
        if wants_picture { argb_of(target.data()) } else { Vec::new() }
    };
    Some(Contestant { name: "tiny-skia", draw: Box::new(draw) })
}

type Painter<'a> = Box<dyn Fn(&mut Pixmap) + 'a>;

fn painter(scene: &Scene) -> Option<Painter<'_>> {
    let identity = Transform::identity();
    if let Some((image, blits, style)) = scene.blits() {
        let mut pieces = std::collections::HashMap::new();
        let blits = Vec::from_iter(blits.iter().map(|&(from, at)| {
            let cut = || &*Box::leak(Box::new(upload(&image.cropped(from))));
            (pieces.entry(from).or_insert_with(cut).as_ref(), affine(placement((from, at), style)))
        }));
        let (blend_mode, opacity) = match style {
            Style::Opaque => (BlendMode::Source, 255),
            Style::Additive => (BlendMode::Plus, 255),
            Style::Opacity(opacity) => (BlendMode::SourceOver, opacity),
            Style::Tint(_) => return None,
            _ => (BlendMode::SourceOver, 255),
        };
        let opacity = f32::from(opacity) / 255.0;
        let paint = PixmapPaint { blend_mode, opacity, ..PixmapPaint::default() };
        return Some(Box::new(move |target| {
            for &(piece, placed) in &blits {
                let (x, y) = (placed.tx as i32, placed.ty as i32);
                match placed.is_translate() {
                    true => target.draw_pixmap(x, y, piece, &paint, identity, None),
                    false => target.draw_pixmap(0, 0, piece, &paint, placed, None),
                }
            }
        }));
    }
    Some(match &scene.work {
        Work::Clear(color) => Box::new(|target| target.fill(to_peer_color(*color))),
        Work::Rects(rects) | Work::Pixels(rects) => Box::new(move |target| {
            for &(Rect { x, y, width, height }, color) in rects {
                let mut paint = Paint { anti_alias: false, ..Paint::default() };
                paint.set_color(to_peer_color(color));
                let rect = ::tiny_skia::IntRect::from_xywh(x, y, width as u32, height as u32);
                target.fill_rect(rect.expect("a rectangle").to_rect(), &paint, identity, None);
            }
        }),
        Work::Shapes(shapes) => {
            let paths: Vec<_> = shapes.iter().map(painted_path).collect::<Option<_>>()?;
            Box::new(move |target| {
                paths.iter().for_each(|(path, paint)| {
                    target.fill_path(path, paint, FillRule::EvenOdd, identity, None)
                });
            })
        }
        Work::Rotated { image, is_bilinear, places } => {
            let quality =
                if *is_bilinear { FilterQuality::Bilinear } else { FilterQuality::Nearest };
            let (source, paint) =
                (upload(image), PixmapPaint { quality, ..PixmapPaint::default() });
            Box::new(move |target| {
                for &(center, angle) in places {
                    let placed = affine(turned(image, center, angle));
                    target.draw_pixmap(0, 0, source.as_ref(), &paint, placed, None);
                }
            })
        }
        Work::Textured { image, texels, triangles } => {
            let mut outline = PathBuilder::new();
            outline.move_to(texels[0].x, texels[0].y);
            texels[1..].iter().for_each(|texel| outline.line_to(texel.x, texel.y));
            let (source, outline) = (upload(image), outline.finish()?);
            Box::new(move |target| {
                let (quality, blend_mode) = (FilterQuality::Nearest, BlendMode::Source);
                let shader = Pattern::new(source.as_ref(), SpreadMode::Pad, quality, 1.0, identity);
                let paint = Paint { shader, anti_alias: false, blend_mode, ..Paint::default() };
                for &corners in triangles {
                    let placed = affine(mapping(*texels, corners));
                    target.fill_path(&outline, &paint, FillRule::Winding, placed, None);
                }
            })
        }
        _ => return None,
    })
}

fn painted_path(&(shape, color): &(Shape, Color)) -> Option<(::tiny_skia::Path, Paint<'static>)> {
    let mut paint = Paint { anti_alias: shape.is_smooth(), ..Paint::default() };
    paint.set_color(to_peer_color(color));
    if let Shape::Gradient(rect, last) = shape {
        let corner = |x: i32, y: i32| ::tiny_skia::Point::from_xy(x as f32, y as f32);
        let (from, to) = (corner(rect.x, rect.y), corner(rect.right(), rect.bottom()));
        let stop = |at, color| GradientStop::new(at, to_peer_color(color));
        let stops = vec![stop(0.0, color), stop(1.0, last)];
        paint.shader =
            LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity())?;
    }
    Some((to_peer_path(&outline(&shape))?, paint))
}

fn upload(image: &Image) -> Pixmap {
    let size = IntSize::from_wh(image.width() as u32, image.height() as u32);
    size.and_then(|size| Pixmap::from_vec(premultiplied_rgba(image.pixels()), size))
        .expect("a picture")
}

fn to_peer_path(path: &BezPath) -> Option<::tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    let (x, y) = (|it: Point| it.x as f32, |it: Point| it.y as f32);
    for element in path.elements() {
        match *element {
            PathEl::MoveTo(to) => builder.move_to(x(to), y(to)),
            PathEl::LineTo(to) => builder.line_to(x(to), y(to)),
            PathEl::QuadTo(a, to) => builder.quad_to(x(a), y(a), x(to), y(to)),
            PathEl::CurveTo(a, b, to) => builder.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to)),
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}

fn to_peer_color(color: Color) -> ::tiny_skia::Color {
    let [alpha, red, green, blue] = color.channels();
    ::tiny_skia::Color::from_rgba8(red, green, blue, alpha)
}

fn affine([x, y, origin]: [Vec2; 3]) -> Transform {
    Transform::from_row(x.x, x.y, y.x, y.y, origin.x, origin.y)
}
