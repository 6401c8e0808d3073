//! A framework for 2D and 3D games in which the CPU writes every pixel.
//!
//! [`run`] opens a window and calls your first closure once. That closure returns the game, which
//! is a second closure here. The game runs once in every frame. This program draws one pixel:
//!
//! ```no_run
//! use gamelib::{Config, Framework};
//!
//! fn main() -> gamelib::Result<()> {
//!     gamelib::run(Config::new("dot", 320, 240), || {
//!         Ok(|| {
//!             let mut vram = Framework::instance().video_memory();
//!             let width = Framework::instance().width();
//!             vram[120 * width + 160] = 0xFF00_80FF;
//!         })
//!     })
//! }
//! ```
//!
//! This program shows one picture:
//!
//! ```no_run
//! use gamelib::{Config, Framework, Image};
//!
//! fn main() -> gamelib::Result<()> {
//!     gamelib::run(Config::new("picture", 320, 240), || {
//!         let picture = Image::load("hero.dds")?;
//!         Ok(move || {
//!             let mut vram = Framework::instance().video_memory();
//!             vram.canvas().blit(&picture, (100, 50));
//!         })
//!     })
//! }
//! ```
//!
//! The library has these modules. Each module uses only the modules that are lower in the table.
//!
//! | module | what it contains | start at |
//! | --- | --- | --- |
//! | `platform` | the command line, the window and the browser | [`run`], [`Launch`], [`Host`] |
//! | [`kit`] | scenes, a camera, collision and animation | [`kit::Scenes`] |
//! | [`ui`] | menus, and help lines that list the controls | [`ui::Dialog`] |
//! | `framework` | the singleton and the screen's pixels | [`Framework`], [`Game`], [`Config`] |
//! | `inspect` | the frame inspector | the key F12 in any game |
//! | [`actor`] | game objects that are built from behaviours | [`actor::World`] |
//! | `replay` | the recorded input of a run, as text | `--record`, `--replay` |
//! | `input` | the keyboard, the mouse, touch and gamepads | [`Input`] |
//! | `clock`, `audio` | the frame rate, and sound | [`Pace`], [`Tone`], [`Music`] |
//! | `three_d` | 3D scenes and models, with the feature `3d` | `three_d::Scene3d` |
//! | `font` | text and fonts | [`Canvas::draw_string`], [`TextStyle`] |
//! | `texture`, `map` | embedded pictures, and maps from the editor Tiled | [`Asset`], `TiledMap` |
//! | `load`, [`dds`] | the loaders for picture files | [`Image::load`], [`Dds`] |
//! | `raster` | the drawing of sprites and shapes | [`plain`], [`Canvas`], [`Sprite`] |
//! | `image` | pictures in memory | [`Image`] |
//! | `json` | the parser for the files of Tiled and Aseprite | |
//! | `color`, [`math`], `random`, [`text`], `error` | basic types | [`Color`], [`Vec2`], [`Rect`] |

#![warn(missing_docs)]
#![deny(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

pub mod actor;
mod audio;
mod clock;
mod color;
pub mod dds;
mod error;
mod font;
mod framework;
mod image;
mod input;
mod inspect;
#[cfg(any(feature = "aseprite", feature = "tiled"))]
mod json;
pub mod kit;
mod load;
#[cfg(feature = "tiled")]
mod map;
pub mod math;
#[allow(unsafe_code, reason = "it calls the system's libraries")]
mod platform;
mod random;
mod raster;
mod replay;
pub mod text;
mod texture;
#[cfg(feature = "3d")]
pub mod three_d;
pub mod ui;

pub use self::dds::Dds;
pub use self::image::{Image, resample};
pub use audio::{Music, Playback, Sound, Tone, Voice, Wave};
pub use clock::Pace;
pub use color::Color;
pub use error::{Error, Result};
pub use font::{Align, Font, TextStyle};
pub use framework::{Config, Framework, Game, LICENSES, Report, Setting, VideoMemory, fnv1a};
pub use input::{
    Axis, Button, Device, Event, Input, InputFile, Key, Mouse, TextField, Touch, TouchPhase,
};
#[cfg(feature = "tiled")]
pub use map::{MapLayer, MapObject, Properties, TiledMap};
pub use math::{Circle, Point, Position, Rect, Vec2};
pub use platform::{Host, Launch, exit_status, run};
#[cfg(not(target_arch = "wasm32"))]
pub use platform::{Interrupt, Window, write_file};
pub use random::Random;
pub use raster::{
    BlendMode, Brush, Canvas, Filter, IntoSprite, Sprite, SpriteSheet, TileMap, Transform,
    kernel_set, plain,
};
pub use texture::{Asset, Texture};
