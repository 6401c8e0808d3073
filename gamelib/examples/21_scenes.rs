//! Has three scenes: a title, a game and a pause. Space starts and throws sparks, and P pauses.

use gamelib::kit::{Change, Particle, Particles, Scene, Scenes, Timer};
use gamelib::{Align, Canvas, Circle, Color, Config, Framework, Key, Rect, TextStyle};

const DEMO: &str = "gamelib-replay 3\n0 tap Space\n35 tap Space\n58 tap P\n90 end";
const HEADING: TextStyle = TextStyle::new(Color::WHITE).zoom(2).align(Align::Center);

/// The data that all the scenes share.
#[derive(Default)]
struct Records {
    best: u32,
}

fn is_pressed(key: Key) -> bool {
    Framework::instance().is_key_triggered(key)
}

struct Title;

impl Scene<Records> for Title {
    fn update(&mut self, _: &mut Records) -> Change<Records> {
        if !is_pressed(Key::Space) {
            return Change::stay();
        }
        let play = Play { sparks: Particles::new(), time: Timer::new(5.0), throws: 0 };
        Change::replace(play).fade(0.5)
    }

    fn draw(&mut self, records: &mut Records, canvas: &mut Canvas) {
        canvas.clear(Color(0xFF27_2E4A));
        canvas.draw_text((200, 80), &format!("Press Space\nBest: {}", records.best), HEADING);
    }
}

struct Play {
    sparks: Particles<Color>,
    time: Timer,
    throws: u32,
}

impl Scene<Records> for Play {
    fn update(&mut self, records: &mut Records) -> Change<Records> {
        let framework = Framework::instance();
        if is_pressed(Key::P) {
            return Change::push(Pause);
        }
        if is_pressed(Key::Space) {
            let spark = Particle::new(Color(0xFFFF_CF4D), 1.0).at((200.0, 110.0)).gravity(200.0);
            self.sparks.burst(spark, 80, 60.0..320.0, &mut framework.random());
            self.throws += 1;
            records.best = records.best.max(self.throws);
        }
        self.sparks.update(framework.dt());
        if self.time.tick(framework.dt()) {
            Change::replace(Title).fade(1.5)
        } else {
            Change::stay()
        }
    }

    fn draw(&mut self, _: &mut Records, canvas: &mut Canvas) {
        canvas.clear(Color(0xFF1F_7A55));
        for spark in self.sparks.iter() {
            let radius = 6.0 * (1.0 - spark.progress());
            canvas.fill_circle(Circle::new(spark.position(), radius), spark.look);
        }
        let time_left = (400.0 * (1.0 - self.time.progress())) as i32;
        canvas.fill_rect(Rect::new(0, 232, time_left, 8), Color::WHITE);
        canvas.draw_string(8, 8, &format!("Throws: {}", self.throws));
    }
}

struct Pause;

impl Scene<Records> for Pause {
    fn update(&mut self, _: &mut Records) -> Change<Records> {
        if is_pressed(Key::P) { Change::pop() } else { Change::stay() }
    }

    fn draw(&mut self, _: &mut Records, canvas: &mut Canvas) {
        canvas.fill_rect(Rect::new(0, 90, 400, 56), Color::BLACK.with_alpha(170));
        canvas.draw_text((200, 100), "Paused", HEADING);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn main() -> gamelib::Result<()> {
    let config = Config::new("scenes", 400, 240).demo(DEMO);
    gamelib::run(config, || Ok(Scenes::new(Records::default(), Title)))
}
