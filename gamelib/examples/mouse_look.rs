//! Turns a camera with the captured mouse, or with the right stick of a gamepad.
//!
//! A click or the right trigger shoots. Escape frees the mouse, and a click captures it again.

use gamelib::ui::palette::{BLUE, FOREST, GREEN, PAPER, RED};
use gamelib::{Axis, Config, Framework, Game, Key, Rect, Report, Vec2};

const DEGREES_PER_MOUSE_STEP: f32 = 0.1;
const STICK_DEGREES_PER_SECOND: f32 = 120.0;
const PIXELS_PER_DEGREE: f32 = 6.0;

#[derive(Default)]
struct MouseLook {
    /// How many degrees the camera has turned to the right and down.
    direction: Vec2,
    /// The direction of each shot.
    shots: Vec<Vec2>,
    was_trigger_pulled: bool,
}

impl Game for MouseLook {
    fn update(&mut self) {
        let framework = Framework::instance();
        framework.capture_mouse();
        let input = framework.input();
        // The mouse gives a distance. A stick gives a speed, so it is multiplied by the time.
        let motion = input.mouse().motion;
        let stick = Vec2::new(input.axis(0, Axis::RightX), input.axis(0, Axis::RightY));
        self.direction += Vec2::new(motion.x as f32, motion.y as f32) * DEGREES_PER_MOUSE_STEP;
        self.direction += stick * (STICK_DEGREES_PER_SECOND * framework.dt());
        self.direction.y = self.direction.y.clamp(-25.0, 25.0);

        let is_trigger_pulled = input.axis(0, Axis::RightTrigger) > 0.5;
        if input.is_key_triggered(Key::MouseLeft) || is_trigger_pulled && !self.was_trigger_pulled {
            self.shots.push(self.direction);
        }
        self.was_trigger_pulled = is_trigger_pulled;
    }

    fn draw(&mut self) {
        let framework = Framework::instance();
        let (screen, is_captured) = (framework.bounds(), framework.mouse().is_captured);
        let project = |direction: Vec2| {
            let Vec2 { x, y } = direction - self.direction;
            let from_center = Vec2::new((x + 180.0).rem_euclid(360.0) - 180.0, y);
            screen.center() + (from_center * PIXELS_PER_DEGREE).round()
        };
        let mut vram = framework.video_memory();
        let mut canvas = vram.canvas();
        canvas.clear(BLUE);
        canvas.fill_rect(Rect { y: project(Vec2::ZERO).y, ..screen }, GREEN);
        for degrees in (0..360).step_by(30) {
            let foot = project(Vec2::new(degrees as f32, 5.0));
            canvas.fill_rect(Rect::new(foot.x - 20, foot.y - 110, 40, 110), FOREST);
            canvas.draw_string(foot.x - 12, foot.y - 100, &format!("{degrees:3}"));
        }
        for &shot in &self.shots {
            canvas.fill_rect(Rect::centered_at(project(shot), 8, 8), RED);
        }
        canvas.fill_rect(Rect::centered_at(screen.center(), 16, 2), PAPER);
        canvas.fill_rect(Rect::centered_at(screen.center(), 2, 16), PAPER);
        let hint = if is_captured { "Escape frees the mouse." } else { "Click to look around." };
        canvas.draw_string(8, 8, hint);
    }

    fn report(&self, report: &mut Report) {
        report.add("direction", format!("{:.1} {:.1}", self.direction.x, self.direction.y));
        report.add("shots", self.shots.len());
    }
}

fn main() -> gamelib::Result<()> {
    gamelib::run(Config::new("mouse-look", 560, 320), || Ok(MouseLook::default()))
}
