//! GameLib through its public API, and two yardsticks: the plain loop, and memory alone.

use gamelib::{BlendMode, Canvas, Color, Filter, Sprite, Transform};

use crate::scenes::{Scene, Work};
use crate::timing::Contestant;

pub fn gamelib(scene: &Scene, threads: usize) -> Contestant<'_> {
    Contestant::new("gamelib", scene.background(), move |pixels| {
        let mut canvas = Canvas::new(pixels, scene.width());
        match threads {
            1 => draw(&scene.work, &mut canvas),
            _ => canvas.in_parallel(threads, |band| draw(&scene.work, band)),
        }
    })
}

fn draw(work: &Work, canvas: &mut Canvas) {
    match work {
        Work::Clear(color) => canvas.clear(*color),
        Work::Blits { image, is_opaque, blits } => {
            let mode = if *is_opaque { BlendMode::Opaque } else { BlendMode::Alpha };
            blits.iter().for_each(|&(_, at)| canvas.blit(Sprite::new(image).mode(mode), at));
        }
        Work::Rects(rects) => rects.iter().for_each(|&(rect, color)| canvas.fill_rect(rect, color)),
        Work::Rotated { image, is_bilinear, places } => {
            let filter = if *is_bilinear { Filter::Bilinear } else { Filter::Nearest };
            for &(center, angle) in places {
                canvas.blit_transformed(
                    Sprite::new(image).filter(filter),
                    Transform::at(center).rotated(angle),
                );
            }
        }
        Work::Text { lines, .. } => {
            lines.iter().for_each(|(at, line)| canvas.draw_string(at.x, at.y, line))
        }
        Work::Shaded(triangles) => {
            triangles.iter().for_each(|&(corners, colors)| canvas.shade_triangle(corners, colors))
        }
        Work::Textured { image, texels, triangles } => {
            for &corners in triangles {
                canvas.texture_triangle(
                    corners,
                    Sprite::new(image).mode(BlendMode::Opaque),
                    *texels,
                );
            }
        }
    }
}

/// What a learner writes first: test each pixel against the screen, and blend it by the equation.
pub fn plain_loop(scene: &Scene) -> Option<Contestant<'_>> {
    let Work::Blits { image, is_opaque: false, blits } = &scene.work else { return None };
    Some(Contestant::new("plain", scene.background(), move |pixels| {
        for (_, at) in blits {
            for (y, row) in (at.y..).zip(image.pixels().chunks(image.width())) {
                for (x, &src) in (at.x..).zip(row) {
                    if (0..scene.screen.width).contains(&x) && (0..scene.screen.height).contains(&y)
                    {
                        let dst = &mut pixels[y as usize * scene.width() + x as usize];
                        let (alpha, old) = (src >> 24, *dst);
                        let mix = |shift: u32| {
                            (((src >> shift & 255) * alpha
                                + (old >> shift & 255) * (255 - alpha)
                                + 127)
                                / 255)
                                << shift
                        };
                        *dst = Color::BLACK.0 | mix(16) | mix(8) | mix(0);
                    }
                }
            }
        }
    }))
}

/// `memset` of the screen, or `memcpy` of the rows that the blits cover: no arithmetic at all.
pub fn memory_only(scene: &Scene) -> Option<Contestant<'_>> {
    match &scene.work {
        Work::Clear(_) => {
            Some(Contestant::new("memory", scene.background(), |pixels| pixels.fill(0)))
        }
        Work::Blits { image, blits, .. } => {
            Some(Contestant::new("memory", scene.background(), move |pixels| {
                for &(source, at) in blits {
                    let area = source.moved(at).intersection(scene.screen);
                    for y in area.y..area.bottom() {
                        let from = (y - at.y) as usize * image.width() + (area.x - at.x) as usize;
                        let (to, count) =
                            (y as usize * scene.width() + area.x as usize, area.width as usize);
                        pixels[to..][..count].copy_from_slice(&image.pixels()[from..][..count]);
                    }
                }
            }))
        }
        _ => None,
    }
}
