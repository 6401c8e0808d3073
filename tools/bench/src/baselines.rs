//! Two baselines: the time of the plain loop, and the time of the memory accesses alone.

use gamelib::{Rect, Sprite, plain};

use crate::timing::Contestant;
use crate::work::{Scene, Style, Work};

/// The blit of `gamelib::plain`.
pub fn plain_loop(scene: &Scene) -> Option<Contestant<'_>> {
    let Work::Blits { image, style: Style::Blended, blits } = &scene.work else { return None };
    Some(Contestant::new("plain", scene.background(), move |pixels| {
        let mut surface = plain::Surface::new(pixels, scene.width());
        for &(source, at) in blits {
            plain::blit(&mut surface, Sprite::new(image).source(source), at);
        }
    }))
}

/// `memset` of the screen, or `memcpy` of the rows that the blits cover: no arithmetic at all.
pub fn memory_only(scene: &Scene) -> Option<Contestant<'_>> {
    match &scene.work {
        Work::Clear(_) => {
            Some(Contestant::new("memory", scene.background(), |pixels| pixels.fill(0)))
        }
        Work::Blits { style: Style::Zoom(_) | Style::Scaled(_) | Style::Stretched(_), .. } => None,
        Work::Blits { image, blits, .. } => {
            Some(Contestant::new("memory", scene.background(), move |pixels| {
                for &(source, at) in blits {
                    let area = Rect { x: at.x, y: at.y, ..source }.intersection(scene.screen);
                    for y in area.y..area.bottom() {
                        let from = (source.y + y - at.y) as usize * image.width()
                            + (source.x + area.x - at.x) as usize;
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
