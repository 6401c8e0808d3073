//! Draws a scene with GameLib, through its public API.

use std::time::Duration;

use gamelib::{
    BlendMode, Brush, Canvas, Color, Filter, Image, Rect, Sprite, TextStyle, TiledMap, Transform,
    Vec2,
};

use crate::timing::Contestant;
use crate::work::{Scene, Shape, Style, Target, Work};

pub const NAME: &str = "gamelib";

pub fn contestant(scene: &Scene, threads: usize) -> Contestant<'_> {
    // A copy, as each peer has.
    let source = match &scene.work {
        Work::Blits { image, .. } | Work::Rotated { image, .. } | Work::Textured { image, .. } => {
            image.cropped(image.bounds())
        }
        _ => Image::new(0, 0),
    };
    if scene.target == Target::Screen {
        return Contestant::new(NAME, scene.background(), move |pixels| {
            let mut canvas = Canvas::new(pixels, scene.width());
            match threads {
                1 => draw(&scene.work, &source, &mut canvas),
                _ => canvas.in_parallel(threads, |band| draw(&scene.work, &source, band)),
            }
        });
    }
    let mut target = scene.background_image();
    let draw = move |wants_picture| {
        if scene.target == Target::ClearImage {
            target.pixels_mut().fill(0);
        }
        draw(&scene.work, &source, &mut target.canvas());
        let pixels = if wants_picture { target.pixels() } else { &[] };
        pixels.iter().map(|&pixel| crate::peers::premultiplied(Color(pixel))).collect()
    };
    Contestant { name: NAME, draw: Box::new(draw) }
}

fn draw(work: &Work, image: &Image, canvas: &mut Canvas) {
    let sprite = Sprite::new(image);
    match work {
        Work::Clear(color) => canvas.clear(*color),
        Work::Blits { style, blits, .. } => draw_blits(sprite, *style, blits, canvas),
        Work::Rects(rects) => rects.iter().for_each(|&(it, color)| canvas.fill_rect(it, color)),
        Work::Pixels(pixels) => {
            pixels.iter().for_each(|&(it, color)| canvas.draw_pixel(it.top_left(), color))
        }
        Work::Shapes(shapes) => {
            shapes.iter().for_each(|(shape, color)| draw_shape(shape, *color, canvas))
        }
        Work::Rotated { is_bilinear, places, .. } => {
            let sprite =
                sprite.filter(if *is_bilinear { Filter::Bilinear } else { Filter::Nearest });
            for &(center, angle) in places {
                canvas.blit_transformed(sprite, Transform::at(center).rotated(angle));
            }
        }
        Work::Text { lines, zoom: 1, .. } => {
            lines.iter().for_each(|(at, line)| canvas.draw_string(at.x, at.y, line))
        }
        Work::Text { lines, zoom, .. } => {
            for (at, line) in lines {
                canvas.draw_text(*at, line, TextStyle::new(Color::WHITE).zoom(*zoom));
            }
        }
        Work::Tiles { map, sheet, .. } => canvas.draw_tile_map(map, sheet, (0, 0)),
        Work::Panels(frame, areas) => {
            areas.iter().for_each(|&area| canvas.blit_nine_slice(frame, 8, area))
        }
        Work::TiledMap(map) => draw_map(map, canvas),
        Work::Shaded(triangles) => {
            for (corners, colors) in triangles {
                canvas.shade_triangle(*corners, *colors);
            }
        }
        Work::Textured { texels, triangles, .. } => {
            for corners in triangles {
                canvas.texture_triangle(*corners, sprite.mode(BlendMode::Opaque), *texels);
            }
        }
    }
}

/// Draws the map's tiles and objects three times, once in each way that the API offers.
fn draw_map(map: &TiledMap, canvas: &mut Canvas) {
    let (at, time) = ((0, 0), Duration::ZERO);
    canvas.draw_tiled_map_with_objects(map, at, time);
    canvas.draw_tiled_map(map, at, time);
    for object in &map.objects {
        canvas.draw_map_object(map, object, time);
    }
    for layer in &map.layers {
        canvas.draw_map_layer(map, layer, at, time);
        canvas.draw_map_objects(map, layer, at, time);
    }
}

fn draw_blits(sprite: Sprite, style: Style, blits: &[crate::work::Blit], canvas: &mut Canvas) {
    let sprite = match style {
        Style::Opaque => sprite.mode(BlendMode::Opaque),
        Style::Blended => sprite,
        Style::AlphaTest => sprite.mode(BlendMode::AlphaTest),
        Style::Additive => sprite.mode(BlendMode::Additive),
        Style::Flipped => sprite.flip_x(true),
        Style::Opacity(opacity) => sprite.opacity(opacity),
        Style::Tint(tint) => sprite.tint(tint),
        Style::Zoom(zoom) => sprite.zoom(zoom),
        Style::Scaled(scale) => {
            for &(source, at) in blits {
                let placed = Transform::at(Vec2::from(at)).pivot(Vec2::ZERO).scaled(scale);
                canvas.blit_transformed(sprite.source(source), placed);
            }
            return;
        }
        Style::Stretched(scale) => {
            for &(source, at) in blits {
                let [width, height] =
                    [source.width, source.height].map(|side| (side as f32 * scale) as i32);
                canvas.blit_stretched(sprite.source(source), Rect::new(at.x, at.y, width, height));
            }
            return;
        }
    };
    blits.iter().for_each(|&(source, at)| canvas.blit(sprite.source(source), (at.x, at.y)));
}

fn draw_shape(shape: &Shape, color: Color, canvas: &mut Canvas) {
    let smooth = Brush::new(color).smooth_edges();
    match *shape {
        Shape::Disc(it) => canvas.fill_circle(it, color),
        Shape::Ring(it, width) => canvas.stroke_circle(it, width, color),
        Shape::Line([from, to], width) => canvas.stroke_line(from, to, width, color),
        Shape::Ellipse(center, radii) => canvas.fill_ellipse(center, radii, color),
        Shape::EllipseOutline(center, radii, width) => {
            canvas.stroke_ellipse(center, radii, width, color)
        }
        Shape::RoundedOutline(it, radius, width) => {
            canvas.stroke_rounded_rect(it, radius, width, color)
        }
        Shape::Rounded(it, radius) => canvas.fill_rounded_rect(it, radius, color),
        Shape::ThinLine([from, to]) => canvas.draw_line((from.x, from.y), (to.x, to.y), color),
        Shape::Outline(it, thickness) => canvas.stroke_rect(it, thickness, color),
        Shape::Triangle(corners) => canvas.fill_triangle(corners, color),
        Shape::SmoothTriangle(corners) => canvas.fill_triangle(corners, smooth),
        Shape::SmoothPolygon(corners) => canvas.fill_polygon(&corners, smooth),
        Shape::Polygon(corners) => canvas.fill_polygon(&corners, color),
        Shape::Gradient(it, last) => {
            let [from, to] = [(it.x, it.y), (it.right(), it.bottom())]
                .map(|(x, y)| Vec2::new(x as f32, y as f32));
            canvas.fill_gradient(it, (from, color), (to, last));
        }
    }
}
