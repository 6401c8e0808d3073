//! Carry a torch through a dark room. Space swings the torch, and Enter turns the page.
//!
//! `cargo run -p gamelib-raster --example dungeon --features aseprite`

use gamelib::kit::{Animation, AsepriteSheet, Clip, Hitbox, Timer};
use gamelib::ui::{Dialog, DialogStyle};
use gamelib::{
    BlendMode, Canvas, Color, Config, Framework, Game, Image, Key, Launch, Point, Rect, Report,
    Result, Sprite, SpriteSheet, TextStyle, TileMap, Vec2, math,
};

const SCREEN: Rect = Rect::new(0, 0, 320, 208);
const ROOM: [&str; 13] = [
    "####################",
    "#..:....#....:.....#",
    "#.......#..........#",
    "#.:..........##..:.#",
    "#....:....:..##....#",
    "#..................#",
    "#.:....##...:...:..#",
    "#....:.##..........#",
    "#..........:.....:.#",
    "#..:...........##..#",
    "#.......:......##..#",
    "#...........:......#",
    "####################",
];
const WALL: usize = 2;
const WOBBLE: Clip = Clip::new(3..6, 6.0).ping_pong();
/// The speeds are in pixels per second.
const WALK_SPEED: f32 = 70.0;
const SLIME_SPEED: f32 = 12.0;

const TWIN: Vec2 = Vec2::new(56.0, 56.0);
const BLUE_CLOAK: &[(Color, Color)] =
    &[(Color(0xFFEF_4F5A), Color(0xFF44_86F0)), (Color(0xFFA8_3050), Color(0xFF30_50A8))];
const SPEECH: &str = "There you are, brother! The slimes are afraid of fire. Press Enter.\n\
                      Walk with the arrow keys, and swing your torch with Space.";
const SPEECH_BOX: Rect = Rect::new(4, 156, 312, 48);
const STYLE: TextStyle = TextStyle::new(Color(0xFFF4_F1E8)).wrap(SPEECH_BOX.width - 20);
const LETTERS_PER_SECOND: f32 = 50.0;

struct Slime {
    body: Hitbox,
    flash: Timer,
}

struct Dungeon {
    tiles: SpriteSheet,
    room: TileMap,
    frames: AsepriteSheet,
    /// The hero's clips: idle, walk and swing.
    clips: [Clip; 3],
    panel: Image,
    glow: Image,
    light: Image,
    hero: Hitbox,
    animation: Animation,
    is_swinging: bool,
    faces_left: bool,
    slimes: [Slime; 3],
    hits: u32,
    pages: Vec<String>,
    page: usize,
    letters_typed: f32,
    pause: Option<Dialog<()>>,
}

impl Dungeon {
    fn new() -> Result<Self> {
        let tiles = Image::decode(include_bytes!("../assets/dungeon.png"))?;
        let picture = Image::decode(include_bytes!("../assets/hero.png"))?;
        let frames = AsepriteSheet::from_json(include_bytes!("../assets/hero.json"), &picture)?;
        let clips = [frames.clip("idle")?, frames.clip("walk")?, frames.clip("swing")?];
        let tile_at = |at: Point| ".:#".find(ROOM[at.y as usize].chars().nth(at.x as usize)?);
        let slime = |at| Slime { body: Hitbox::new(at, (12.0, 12.0)), flash: Timer::new(0.0) };
        Ok(Self {
            tiles: SpriteSheet::new(tiles, 16, 16).margin(1).spacing(2),
            room: TileMap::from_fn(20, 13, tile_at),
            frames,
            clips,
            panel: Image::decode(include_bytes!("../assets/panel.png"))?,
            glow: Image::from_fn(180, 180, |x, y| {
                let distance = Vec2::new(x as f32 - 89.5, y as f32 - 89.5).length() / 90.0;
                let strength = (1.0 - distance * distance).max(0.0);
                Color::argb((255.0 * strength * strength) as u8, 255, 200, 120)
            }),
            light: Image::new(SCREEN.width as usize, SCREEN.height as usize),
            hero: Hitbox::new((140.0, 72.0), (10.0, 14.0)),
            animation: Animation::new(clips[0]),
            is_swinging: false,
            faces_left: false,
            slimes: [(208.0, 76.0), (180.0, 124.0), (280.0, 36.0)].map(slime),
            hits: 0,
            pages: STYLE.pages(SPEECH, 2 * STYLE.line_height()),
            page: 0,
            letters_typed: 0.0,
            pause: None,
        })
    }

    fn torch(&self) -> Vec2 {
        self.hero.center + Vec2::new(if self.faces_left { -10.0 } else { 10.0 }, 0.0)
    }

    /// Adds the lights to a dark picture, and then multiplies the screen by that picture.
    fn draw_darkness(&mut self, canvas: &mut Canvas, seconds: f32) {
        let flicker = (235.0 + 20.0 * math::sin(11.0 * seconds)) as u8;
        let lights = [(self.torch(), flicker), (TWIN, flicker / 3 * 2)];
        let mut light = self.light.canvas();
        light.clear(Color::rgb(40, 44, 84));
        for (center, strength) in lights {
            let glow = Sprite::new(&self.glow).mode(BlendMode::Additive).opacity(strength);
            blit_centered(&mut light, glow, center);
        }
        canvas.blit(Sprite::new(&self.light).mode(BlendMode::Multiply), (0, 0));
    }
}

fn blit_centered(canvas: &mut Canvas, sprite: Sprite, center: Vec2) {
    canvas.blit(sprite, center.round() - sprite.bounds().center());
}

impl Game for Dungeon {
    fn update(&mut self) {
        let (framework, dt) = (Framework::instance(), Framework::instance().dt());
        if let Some(pause) = &mut self.pause {
            if pause.update().is_some() {
                self.pause = None;
            }
            return;
        } else if framework.input().wants_pause() {
            let style = DialogStyle::default().panel(self.panel.clone(), 5).without_legend();
            let style = style.highlight(BLUE_CLOAK[0].1, Color::WHITE);
            self.pause = Some(Dialog::pause("Paused", &[("Resume", ())], ()).style(style));
            return;
        }
        let on = |key| f32::from(framework.is_key_on(key));
        let way = Vec2::new(on(Key::Right) - on(Key::Left), on(Key::Down) - on(Key::Up));
        let is_wall = |tile: Point| self.room.get(tile) == Some(WALL);
        self.hero.slide(way.normalized() * WALK_SPEED * dt, 16.0, is_wall);
        self.faces_left = way.x < 0.0 || self.faces_left && way.x == 0.0;

        let [idle, walk, swing] = self.clips;
        let strikes = !self.is_swinging && framework.is_key_triggered(Key::Space);
        self.is_swinging = strikes || self.is_swinging && !self.animation.is_finished();
        let moving = if way == Vec2::ZERO { idle } else { walk };
        self.animation.play(if self.is_swinging { swing } else { moving }, dt);

        let torch = self.torch();
        for slime in &mut self.slimes {
            slime.flash.tick(dt);
            if strikes && slime.body.center.distance(torch) < 20.0 {
                slime.flash = Timer::new(0.4);
                self.hits += 1;
            }
            // A slime creeps towards the hero. After a hit, it slides away.
            let speed = if slime.flash.is_done() { SLIME_SPEED } else { -4.0 * SLIME_SPEED };
            let towards_hero = (self.hero.center - slime.body.center).normalized();
            if speed < 0.0 || !slime.body.overlaps(self.hero) {
                slime.body.slide(towards_hero * speed * dt, 16.0, is_wall);
            }
        }

        self.letters_typed += LETTERS_PER_SECOND * dt;
        if let Some(page) = self.pages.get(self.page)
            && framework.is_key_triggered(Key::Enter)
        {
            // The first press completes the page, and the second press turns it.
            let letters = page.chars().count() as f32;
            let is_complete = self.letters_typed >= letters;
            self.page += usize::from(is_complete);
            self.letters_typed = if is_complete { 0.0 } else { letters };
        }
    }

    fn draw(&mut self) {
        let seconds = Framework::instance().time().as_secs_f32();
        let mut vram = Framework::instance().video_memory();
        let canvas = &mut vram.canvas();
        canvas.draw_tile_map(&self.room, &self.tiles, (0, 0));
        let twin = self.frames.sprite(self.clips[0].cell_at(seconds)).palette_swap(BLUE_CLOAK);
        blit_centered(canvas, twin, TWIN);
        for slime in &self.slimes {
            let white = if slime.flash.is_done() { Color::TRANSPARENT } else { Color::WHITE };
            let sprite = self.tiles.sprite(WOBBLE.cell_at(seconds)).flash(white);
            blit_centered(canvas, sprite, slime.body.center);
        }
        let hero = self.frames.sprite(self.animation.cell()).flip_x(self.faces_left);
        blit_centered(canvas, hero, self.hero.center);
        self.draw_darkness(canvas, seconds);

        if let Some(page) = self.pages.get(self.page) {
            canvas.blit_nine_slice(&self.panel, 5, SPEECH_BOX);
            let corner = SPEECH_BOX.top_left() + Point::new(10, 8);
            canvas.draw_text(corner, page, STYLE.reveal(self.letters_typed as usize));
        }
        if let Some(pause) = &self.pause {
            pause.draw(canvas);
        }
    }

    fn report(&self, report: &mut Report) {
        report.add("hits", self.hits);
        report.add("page", self.page);
    }
}

const DEMO: &str = "gamelib-replay 3\n8 down Right\n36 up Right\n50 tap Space\n70 tap Enter\n\
                    80 tap Enter\n200 end";

fn config() -> Config {
    let keys = &[Key::Left, Key::Right, Key::Up, Key::Down, Key::Space, Key::Enter];
    Config::new("dungeon", SCREEN.width as usize, SCREEN.height as usize)
        .touch_keys(keys)
        .demo(DEMO)
}

fn main() -> Result<()> {
    Launch::from_command_line(config())?.run(Dungeon::new).map(drop)
}

#[test]
fn the_demo_hits_one_slime_and_turns_one_page() -> Result<()> {
    let report = Launch::from_replay(config(), DEMO)?.run(Dungeon::new)?;
    assert_eq!([report.get("hits"), report.get("page")], [Some("1"); 2]);
    Ok(())
}
