//! Lowers the resolution of a 3D picture while the computer is too slow for it.

use crate::framework::Framework;
use crate::image::Image;
use crate::raster::{BlendMode, Canvas, Filter, Sprite};
use crate::three_d::{Camera3d, Scene3d};

const PERCENTS: [i32; 5] = [100, 80, 64, 50, 36];
/// The pace is an average of one second, so it shows the result of a change only after that time.
const WAIT_FRAMES: u32 = 75;
const LATE_PICTURES_PER_SECOND: u32 = 57;
/// If a draw is faster than this, a smaller picture would not help.
const SLOW_DRAW_MILLISECONDS: u128 = 9;
/// If a draw is faster than this, there is time for the next larger picture.
const FAST_DRAW_MILLISECONDS: u128 = 6;

/// Draws a scene with fewer pixels when the game shows fewer than 57 pictures a second, and enlarges
/// the result. Text that you draw afterwards stays sharp.
///
/// The choice depends only on [`Framework::pace`]. A recording stores the pace, so a replay makes the
/// same choices and draws the same pixels.
#[derive(Clone, Debug, Default)]
pub struct AutoResolution {
    level: usize,
    frames_waited: u32,
    last_frame: u64,
    small: Option<Image>,
}

impl AutoResolution {
    /// Returns the width of the 3D picture, in percent of the canvas. It is from 36 to 100.
    pub fn percent(&self) -> i32 {
        PERCENTS[self.level]
    }

    /// Chooses the resolution. Call this in every update, except while the game is paused.
    ///
    /// # Panics
    /// Panics if there is no [`Framework`].
    pub fn update(&mut self) {
        let framework = Framework::instance();
        // A paused game shows few pictures on purpose, so the wait starts again after a pause.
        let was_paused = framework.frame() > self.last_frame + 1;
        self.frames_waited = if was_paused { 0 } else { self.frames_waited.saturating_add(1) };
        self.last_frame = framework.frame();
        let Some(pace) = framework.pace().filter(|_| self.frames_waited > WAIT_FRAMES) else {
            return;
        };
        let (milliseconds, is_late) =
            (pace.draw_time.as_millis(), pace.pictures_per_second < LATE_PICTURES_PER_SECOND);
        let level = match milliseconds {
            ..FAST_DRAW_MILLISECONDS => self.level.saturating_sub(1),
            // A very slow computer takes several steps at once.
            SLOW_DRAW_MILLISECONDS.. if is_late => {
                self.level + (milliseconds / 12).clamp(1, 3) as usize
            }
            _ => return,
        };
        (self.level, self.frames_waited) = (level.min(PERCENTS.len() - 1), 0);
    }

    /// Works like [`Canvas::draw_scene`]. The scene must have a sky, or fill the picture in another way.
    #[track_caller]
    pub fn draw_scene(&mut self, canvas: &mut Canvas, scene: &Scene3d, camera: &Camera3d) {
        let area = canvas.bounds();
        if self.level == 0
            || area.is_empty()
            || area.width.max(area.height) as usize > Image::MAX_SIDE
        {
            return canvas.draw_scene(scene, camera);
        }
        let [width, height] =
            [area.width, area.height].map(|side| (side * self.percent() / 100).max(1) as usize);
        self.small.take_if(|small| (small.width(), small.height()) != (width, height));
        let small = self.small.get_or_insert_with(|| Image::new(width, height));
        small.canvas().draw_scene(scene, camera);
        canvas.blit_stretched(
            Sprite::new(small).mode(BlendMode::Opaque).filter(Filter::Bilinear),
            area,
        );
    }
}
