//! The viewer's own command-line options.

use std::path::PathBuf;
use std::str::FromStr;

use gamelib::three_d::Vec3;
use gamelib::{Color, Config, Error, Image, Launch, Result, Setting};

use crate::views::View;

pub const MODEL: Setting<PathBuf> =
    Setting::file_argument("MODEL", "A .glb, .gltf or .obj file [default: the built-in model]");
const SIZE: Setting<Size> =
    Setting::option("size", "WxH", "The size of the screen in pixels [default: 960x600]");
const EYE: Setting<Position> =
    Setting::option("eye", "X,Y,Z", "The camera's position, in the model's coordinates. +Y is up");
const TARGET: Setting<Position> =
    Setting::option("target", "X,Y,Z", "The point to look at [default: the model's centre]");
const FOV: Setting<Degrees> =
    Setting::option("fov", "DEGREES", "The field of view from top to bottom [default: 40]");
const UNLIT: Setting<bool> =
    Setting::flag("unlit", "Draw only the model's base colours: no light, floor, sky or text");
const BACKGROUND: Setting<Rgb> =
    Setting::option("background", "RRGGBB", "Draw this colour instead of the sky and the floor");
const VIEW: Setting<View> =
    Setting::option("view", "NAME", "lit, colours, wireframe, normals, depth or mips");
const ANIMATION: Setting<String> =
    Setting::option("animation", "NAME", "Play this animation [default: show the rest pose]");
const TIME: Setting<Seconds> = Setting::option(
    "time",
    "SECONDS",
    "The animation's time in the first frame. Without --animation, the first animation is played",
);

pub fn declare(config: Config) -> Config {
    let config = config.setting(MODEL).setting(SIZE).setting(EYE).setting(TARGET).setting(FOV);
    config.setting(UNLIT).setting(BACKGROUND).setting(VIEW).setting(ANIMATION).setting(TIME)
}

pub struct Options {
    pub size: Option<[usize; 2]>,
    pub eye: Option<Vec3>,
    pub target: Option<Vec3>,
    pub fov_degrees: f32,
    pub is_unlit: bool,
    pub background: Option<Color>,
    pub view: Option<View>,
    pub animation: Option<String>,
    pub time: Option<f32>,
}

impl Options {
    pub fn read(launch: &Launch) -> Result<Self> {
        let [eye, target] = [EYE, TARGET].map(|option| launch.setting(option).map(|it| it.0));
        if eye.is_some() && eye == target {
            return Err(Error::usage("--eye and --target must be two different points"));
        }
        Ok(Self {
            size: launch.setting(SIZE).map(|it| it.0),
            eye,
            target,
            fov_degrees: launch.setting(FOV).map_or(40.0, |it| it.0),
            is_unlit: launch.setting(UNLIT).is_some(),
            background: launch.setting(BACKGROUND).map(|it| it.0),
            view: launch.setting(VIEW),
            animation: launch.setting(ANIMATION),
            time: launch.setting(TIME).map(|it| it.0),
        })
    }
}

/// Parses exactly `N` values that are separated by one of these characters.
fn list<T: FromStr, const N: usize>(text: &str, separators: &[char]) -> Option<[T; N]> {
    let values = text.split(separators).map(|value| value.trim().parse().ok());
    values.collect::<Option<Vec<T>>>()?.try_into().ok()
}

struct Size([usize; 2]);

impl FromStr for Size {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let most = Image::MAX_SIDE;
        let sides = list(text, &['x', 'X', '×']);
        let sides = sides.filter(|sides| sides.iter().all(|side| (1..=most).contains(side)));
        sides.map(Self).ok_or(format!("give a width and a height from 1 to {most}, as in 640x480"))
    }
}

struct Position(Vec3);

impl FromStr for Position {
    type Err = &'static str;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let position = list(text, &[',']).map(Vec3::from_array).filter(|it| it.is_finite());
        position.map(Self).ok_or("give three numbers, as in 0,1.5,-4")
    }
}

struct Degrees(f32);

impl FromStr for Degrees {
    type Err = &'static str;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let degrees = text.parse().ok().filter(|it| (0.01..=179.0).contains(it));
        degrees.map(Self).ok_or("give an angle from 0.01 to 179")
    }
}

struct Seconds(f32);

impl FromStr for Seconds {
    type Err = &'static str;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let seconds = text.parse().ok().filter(|it| (0.0..f32::INFINITY).contains(it));
        seconds.map(Self).ok_or("give a number that is 0 or more")
    }
}

struct Rgb(Color);

impl FromStr for Rgb {
    type Err = &'static str;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        let is_valid = digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit());
        let value = u32::from_str_radix(digits, 16).ok().filter(|_| is_valid);
        let color = value.map(|value| Color(value).with_alpha(255));
        color.map(Self).ok_or("give six hexadecimal digits, as in FF8000")
    }
}
