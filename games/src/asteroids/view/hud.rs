//! Draws the text over the field: the totals, the spare ships and announcements.

use std::f32::consts::FRAC_PI_2;

use gamelib::ui::draw_heading;
use gamelib::ui::palette::{GOLD, INK, MIST, PAPER, SLATE};
use gamelib::{Align, Canvas, Filter, Point, Sprite, TextStyle, Texture, Transform};

use crate::asteroids::rules::{Event, Field, Mode, SIZE};

const BANNER_SECONDS: f32 = 1.6;
// The distance from the edges of the screen, in pixels.
const MARGIN: Point = Point::new(28, 18);
const LIFE_SPACING: i32 = 26;
/// The top of the banner on a screen of the usual size.
const BANNER_TOP: i32 = 170;

#[derive(Default)]
pub struct Hud {
    banner: String,
    banner_seconds_left: f32,
}

impl Hud {
    pub fn update(&mut self, field: &Field, events: &[Event], dt: f32) {
        self.banner_seconds_left -= dt;
        for event in events {
            self.banner = match event {
                Event::WaveBegan => format!("WAVE {}", field.tally.wave),
                Event::WaveCleared => "CLEARED".into(),
                Event::ExtraLife => "EXTRA SHIP".into(),
                Event::Appeared { .. } | Event::Exploded { .. } => continue,
            };
            self.banner_seconds_left = BANNER_SECONDS;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, field: &Field, best: u64, ship: &Texture) {
        let (tally, screen) = (field.tally, canvas.bounds());
        // The classic background is pale, so its text is dark.
        let (progress, faint, strong) = match field.mode {
            Mode::Modern => (("WAVE", tally.wave.to_string()), MIST, PAPER),
            Mode::Classic => (("TIME", tally.time.as_secs().to_string()), SLATE, INK),
        };
        let stats = [
            (MARGIN.x, Align::Left, ("SCORE", tally.score.to_string())),
            (screen.center().x, Align::Center, progress),
            (screen.width - MARGIN.x, Align::Right, ("BEST", best.to_string())),
        ];
        for (x, align, (label, value)) in stats {
            let style = TextStyle::new(faint).align(align);
            canvas.draw_text((x, MARGIN.y), label, style);
            canvas.draw_text((x, MARGIN.y + 16), &value, style.color(strong).zoom(2));
        }
        if field.mode == Mode::Modern {
            let ship = ship.image();
            for life in 0..tally.lives as i32 {
                let at = MARGIN + Point::new(11 + life * LIFE_SPACING, 66);
                let placed = Transform::at(at).rotated(FRAC_PI_2).scaled(0.6);
                canvas.blit_transformed(Sprite::new(&ship).filter(Filter::Bilinear), placed);
            }
        }
        if self.banner_seconds_left > 0.0 {
            let top = Point::new(screen.center().x, BANNER_TOP * screen.height / SIZE.y as i32);
            draw_heading(canvas, top, &self.banner, 4, GOLD);
        }
    }
}
