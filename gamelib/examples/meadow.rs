//! Run and jump through a Tiled map, with music and proportional text.
//!
//! `cargo run -p gamelib-raster --example meadow --features tiled,truetype,audio-codecs -- --help`

use std::path::PathBuf;

use gamelib::kit::{Camera, Hitbox};
use gamelib::{
    Color, Config, Font, Framework, Game, Key, Launch, Music, Point, Rect, Report, Result, Setting,
    TextStyle, TileMap, TiledMap, Tone, Vec2, Wave,
};

const FILES: &[(&str, &[u8])] = &[
    ("meadow.tmx", include_bytes!("../assets/meadow.tmx")),
    ("meadow.png", include_bytes!("../assets/meadow.png")),
];
const MAP: Setting<PathBuf> = Setting::option("map", "FILE", "A changed copy of meadow.tmx");
const FONT: Setting<PathBuf> = Setting::option("font", "FILE", "A TrueType font");
const TUNE: Setting<PathBuf> = Setting::option("music", "FILE", "An MML or sound file");

const SCREEN: Rect = Rect::new(0, 0, 320, 192);
const PING: Tone = Tone::new(Wave::Triangle, 880.0, 0.15).slide_to(1760.0);
// The speeds are in pixels per second. Gravity adds to the falling speed in each second.
const RUN: f32 = 110.0;
const JUMP: f32 = 320.0;
const GRAVITY: f32 = 900.0;

struct Meadow {
    map: TiledMap,
    ground: TileMap,
    font: Font,
    camera: Camera,
    hero: Hitbox,
    /// The index of the object that shows the hero.
    hero_object: usize,
    fall_speed: f32,
    score: u32,
}

impl Meadow {
    fn new(map: TiledMap, font: Font) -> Result<Self> {
        let start = map.object("start")?;
        Ok(Self {
            ground: map.layer("ground")?.tiles.clone(),
            camera: Camera::new(SCREEN).within(map.bounds()),
            hero: Hitbox::new(start.area.center(), (12.0, 16.0)),
            hero_object: map.objects.element_offset(start).expect("it is one of the objects"),
            fall_speed: 0.0,
            score: 0,
            font,
            map,
        })
    }

    fn take_coin(&mut self, tile: Point) -> Option<()> {
        let coins = &mut self.map.layer_mut("coins").ok()?.tiles;
        let coin = coins.get(tile)?;
        coins.set(tile, None);
        self.score += self.map.tile_properties(coin).get("worth").unwrap_or(1);
        Framework::instance().play(&PING.into());
        Some(())
    }
}

impl Game for Meadow {
    fn update(&mut self) {
        let (framework, side) = (Framework::instance(), self.map.tile_size().x);
        let speed = |key| if framework.is_key_on(key) { RUN } else { 0.0 };
        let (run, dt) = (speed(Key::Right) - speed(Key::Left), framework.dt());

        self.fall_speed += GRAVITY * dt;
        let is_solid = |tile: Point| {
            self.ground.get(tile).is_some() || !(0..self.ground.columns()).contains(&tile.x)
        };
        let blocked = self.hero.slide(Vec2::new(run, self.fall_speed) * dt, side as f32, is_solid);
        if blocked.up || blocked.down {
            let jumps = blocked.down && framework.is_key_on(Key::Space);
            self.fall_speed = if jumps { -JUMP } else { 0.0 };
        }
        let object = &mut self.map.objects[self.hero_object];
        object.flip_x = run < 0.0 || object.flip_x && run == 0.0;
        object.area = Rect::centered_at(self.hero.center.round(), side, side);
        self.take_coin(self.hero.center.round() / side);
        self.camera.follow(self.hero.center, dt);
    }

    fn draw(&mut self) {
        let (mut vram, time) = (Framework::instance().video_memory(), Framework::instance().time());
        let mut canvas = vram.canvas();
        canvas.clear(Color::BLACK);
        self.camera.view(&mut canvas).draw_tiled_map_with_objects(&self.map, (0, 0), time);
        let title: String = self.map.properties.get("title").unwrap_or_default();
        let style = TextStyle::new(Color(0xFF18_1C30)).font(&self.font);
        canvas.draw_text((6, 2), &format!("{title} · {} points", self.score), style);
    }

    fn report(&self, report: &mut Report) {
        report.add("score", self.score);
    }
}

fn config() -> Config {
    let config = Config::new("meadow", SCREEN.width as usize, SCREEN.height as usize);
    config.setting(MAP).setting(FONT).setting(TUNE).touch_keys(&[Key::Left, Key::Right, Key::Space])
}

fn play(launch: Launch) -> Result<Report> {
    let map = match launch.setting(MAP) {
        Some(path) => TiledMap::load(path)?,
        None => TiledMap::from_files(FILES)?,
    };
    let font = match launch.setting(FONT) {
        Some(path) => Font::load_truetype(path, 16)?,
        None => Font::default().proportional(1),
    };
    let tune = match launch.setting(TUNE) {
        Some(path) => Music::load(path)?,
        None => Music::from_mml(include_str!("../assets/meadow.mml"))?,
    };
    launch.run(|| {
        Framework::instance().play_music(&tune);
        Meadow::new(map, font)
    })
}

fn main() -> Result<()> {
    play(Launch::from_command_line(config())?).map(drop)
}

#[test]
fn a_jump_onto_the_first_ledge_takes_its_coin() -> Result<()> {
    let replay = "gamelib-replay 3\n0 down Space\n5 up Space\n8 down Right\n34 up Right\n60 end";
    assert_eq!(play(Launch::from_replay(config(), replay)?)?.get("score"), Some("10"));
    Ok(())
}
