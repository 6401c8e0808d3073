use std::sync::Arc;

use gamelib::{Color, Image, Vec2};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{self, Affine};
use vello_cpu::peniko::{Fill, Gradient, ImageQuality, ImageSampler};
use vello_cpu::{ImageSource, Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit};

use super::paths::{outline, polygon, to_peer_rect};
use super::{argb_of, mapping, placement, premultiplied_rgba, turned};
use crate::timing::Contestant;
use crate::work::{Scene, Shape, Style, Target, Work};

pub fn entry(scene: &Scene) -> Option<Contestant<'_>> {
    let record = recorder(scene)?;
    let mut target = upload(&scene.background_image());
    let (mut context, mut resources) =
        (RenderContext::new(target.width(), target.height()), Resources::new());
    let draw = move |wants_picture| {
        let target_init = match scene.work {
            Work::Clear(color) => TargetInit::Clear(to_peer_color(color)),
            _ if scene.target == Target::ClearImage => TargetInit::Clear(AlphaColor::TRANSPARENT),
            _ => TargetInit::SrcOver,
        };
        context.reset();
        context.set_aliasing_threshold(Some(128));
        record(&mut context);
        context.flush();
        let settings = RasterizerSettings { target_init, ..Default::default() };
        context.render_with(&mut target, &mut resources, settings);
        if wants_picture { argb_of(target.data_as_u8_slice()) } else { Vec::new() }
    };
    Some(Contestant { name: "vello_cpu", draw: Box::new(draw) })
}

type Recorder<'a> = Box<dyn Fn(&mut RenderContext) + 'a>;

fn recorder(scene: &Scene) -> Option<Recorder<'_>> {
    if let Some((image, blits, style)) = scene.blits() {
        if matches!(style, Style::Additive | Style::Opacity(_) | Style::Tint(_)) {
            return None;
        }
        let brush = brush(image, ImageQuality::Low);
        return Some(Box::new(move |context| {
            context.set_aliasing_threshold(None);
            context.set_paint(brush.clone());
            for &(from, at) in blits {
                let to_corner = Affine::translate((f64::from(-from.x), f64::from(-from.y)));
                context.set_transform(affine(placement((from, at), style)) * to_corner);
                context.fill_rect(&to_peer_rect(from));
            }
        }));
    }
    Some(match &scene.work {
        Work::Clear(_) => Box::new(|_| {}),
        Work::Rects(rects) | Work::Pixels(rects) => Box::new(move |context| {
            context.set_aliasing_threshold(None);
            for &(rect, color) in rects {
                context.set_paint(to_peer_color(color));
                context.fill_rect(&to_peer_rect(rect));
            }
        }),
        Work::Shapes(shapes) => {
            let paths = Vec::from_iter(shapes.iter().map(|(shape, _)| outline(shape)));
            Box::new(move |context| {
                context.set_fill_rule(Fill::EvenOdd);
                for (&(shape, color), path) in shapes.iter().zip(&paths) {
                    context.set_aliasing_threshold((!shape.is_smooth()).then_some(128));
                    if let Shape::Gradient(rect, last) = shape {
                        let kurbo::Rect { x0, y0, x1, y1 } = to_peer_rect(rect);
                        let stops = [color, last].map(to_peer_color);
                        context
                            .set_paint(Gradient::new_linear((x0, y0), (x1, y1)).with_stops(stops));
                    } else {
                        context.set_paint(to_peer_color(color));
                    }
                    context.fill_path(path);
                }
            })
        }
        Work::Rotated { image, is_bilinear, places } => {
            let brush =
                brush(image, if *is_bilinear { ImageQuality::Medium } else { ImageQuality::Low });
            Box::new(move |context| {
                context.set_paint(brush.clone());
                for &(center, angle) in places {
                    context.set_transform(affine(turned(image, center, angle)));
                    context.fill_rect(&to_peer_rect(image.bounds()));
                }
            })
        }
        Work::Textured { image, texels, triangles } => {
            let (brush, outline) = (brush(image, ImageQuality::Low), polygon(texels));
            Box::new(move |context| {
                context.set_paint(brush.clone());
                for &corners in triangles {
                    context.set_transform(affine(mapping(*texels, corners)));
                    context.fill_path(&outline);
                }
            })
        }
        _ => return None,
    })
}

fn upload(image: &Image) -> Pixmap {
    let mut pixmap = Pixmap::new(image.width() as u16, image.height() as u16);
    pixmap.data_as_u8_slice_mut().copy_from_slice(&premultiplied_rgba(image.pixels()));
    pixmap.recompute_may_have_transparency();
    pixmap
}

fn brush(image: &Image, quality: ImageQuality) -> vello_cpu::Image {
    let sampler = ImageSampler { quality, ..ImageSampler::default() };
    vello_cpu::Image { image: ImageSource::Pixmap(Arc::new(upload(image))), sampler }
}

fn to_peer_color(color: Color) -> AlphaColor<Srgb> {
    let [alpha, red, green, blue] = color.channels();
    AlphaColor::from_rgba8(red, green, blue, alpha)
}

fn affine([x, y, origin]: [Vec2; 3]) -> Affine {
    Affine::new([x.x, x.y, y.x, y.y, origin.x, origin.y].map(f64::from))
}
