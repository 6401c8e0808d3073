//! Shows the four states of a key, and two ways to move an object.
//!
//! Hold Space and watch the four rows. The Up and Down arrow keys change the frame rate.
//! Add `-- --variable` to the command to use a variable step.

use std::collections::VecDeque;
use std::time::Duration;

use gamelib::{Color, Config, Framework, Game, Key, Launch, Rect};

const ROWS: [&str; 4] = ["on", "triggered", "repeated", "released"];
const DEMO: &str = "gamelib-replay 3\n6 down Space\n42 up Space\n52 tap Space\n60 end";

#[derive(Default)]
struct KeyGraph {
    /// The four states of the Space key in each of the last 60 frames.
    history: VecDeque<[bool; 4]>,
    by_frames: f32,
    by_seconds: f32,
}

fn main() -> gamelib::Result<()> {
    let config =
        Config::new("main-loop", 460, 200).demo(DEMO).flag("variable", "Use a variable step");
    let mut launch = Launch::from_command_line(config.clone())?;
    if launch.flag("variable") {
        launch = Launch::from_command_line(config.variable_step(Duration::from_millis(50)))?;
    }
    launch.run(|| Ok(KeyGraph::default())).map(drop)
}

impl Game for KeyGraph {
    fn update(&mut self) {
        let framework = Framework::instance();
        let input = framework.input();
        self.history.push_back([
            input.is_key_on(Key::Space),
            input.is_key_triggered(Key::Space),
            input.is_key_repeated(Key::Space),
            input.is_key_released(Key::Space),
        ]);
        if self.history.len() > 60 {
            self.history.pop_front();
        }
        for (key, rate) in [(Key::Up, 60), (Key::Down, 20)] {
            if input.is_key_triggered(key) {
                framework.set_frame_rate(rate);
            }
        }
        self.by_frames += 2.0;
        self.by_seconds += 120.0 * framework.dt();
    }

    fn draw(&mut self) {
        let framework = Framework::instance();
        let mut vram = framework.video_memory();
        let mut canvas = vram.canvas();
        canvas.clear(Color(0xFF18_1C30));
        for (row, name) in ROWS.into_iter().enumerate() {
            let y = 8 + 24 * row as i32;
            canvas.draw_string(8, y, name);
            for (frame, answers) in (0..).zip(&self.history) {
                let color = if answers[row] { 0xFFFF_CF4D } else { 0xFF27_2E4A };
                canvas.fill_rect(Rect::new(92 + 6 * frame, y, 5, 16), Color(color));
            }
        }
        for (y, name, x) in
            [(116, "per frame", self.by_frames), (140, "per second", self.by_seconds)]
        {
            canvas.draw_string(8, y, name);
            canvas.fill_rect(Rect::new(92 + x as i32 % 344, y, 16, 16), Color(0xFF45_D4E0));
        }
        framework.draw_debug_string(1, 11, &format!("{} frames a second", framework.frame_rate()));
    }
}
