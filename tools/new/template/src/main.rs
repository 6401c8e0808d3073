//! A small game. Move the basket with the arrow keys to catch the falling stars.

use gamelib::{
    Asset, Color, Config, Framework, Game, Key, Music, Point, Rect, Report, Result, Texture, Tone,
    Wave,
};

const STAR: Asset = Asset::new("star", include_bytes!("../assets/star.png"));
const TUNE: &str = include_str!("../assets/tune.mml");
const SCREEN: Rect = Rect::new(0, 0, 320, 240);
const PING: Tone = Tone::new(Wave::Triangle, 880.0, 0.15).slide_to(1760.0);

struct Catch {
    picture: Texture,
    star: Point,
    basket: Rect,
    score: u32,
}

impl Catch {
    fn new() -> Result<Self> {
        let framework = Framework::instance();
        framework.play_music(&Music::from_mml(TUNE)?);
        Ok(Self {
            picture: framework.texture(STAR)?,
            star: Point::new(240, 0),
            basket: Rect::new(130, 220, 60, 12),
            score: 0,
        })
    }
}

impl Game for Catch {
    fn update(&mut self) {
        let framework = Framework::instance();
        let speed = |key| if framework.is_key_on(key) { 4 } else { 0 };
        self.basket.x += speed(Key::Right) - speed(Key::Left);
        self.basket.x = self.basket.x.clamp(0, SCREEN.width - self.basket.width);

        self.star.y += 3;
        let is_caught = self.basket.contains(self.star);
        if is_caught {
            self.score += 1;
            framework.play(&PING.into());
        }
        if is_caught || !SCREEN.contains(self.star) {
            self.star = Point::new(framework.random().int(20..300), 0);
        }
    }

    fn draw(&mut self) {
        let mut vram = Framework::instance().video_memory();
        let mut canvas = vram.canvas();
        canvas.clear(Color::rgb(24, 28, 48));
        canvas.blit(&self.picture, self.star - self.picture.bounds().center());
        canvas.fill_rounded_rect(self.basket, 6.0, Color::rgb(69, 212, 224));
        canvas.draw_string(8, 8, &format!("Score {}", self.score));
    }

    fn report(&self, report: &mut Report) {
        report.add("score", self.score);
    }
}

fn config() -> Config {
    Config::new("catch", 320, 240)
        .title("catch")
        .save_name("catch-000000")
        .touch_keys(&[Key::Left, Key::Right])
        // `draw` paints the whole screen and changes no state, so a slow machine may skip `draw`.
        .pure_draw()
}

fn main() -> Result<()> {
    gamelib::run(config(), Catch::new)
}

#[test]
fn a_star_is_caught_only_by_a_basket_under_it() -> Result<()> {
    let score = |replay| gamelib::Launch::from_replay(config(), replay)?.run(Catch::new);
    assert_eq!(
        score("gamelib-replay 3\n0 down Right\n20 up Right\n90 end")?.get("score"),
        Some("1")
    );
    assert_eq!(score("gamelib-replay 3\n90 end")?.get("score"), Some("0"));
    Ok(())
}
