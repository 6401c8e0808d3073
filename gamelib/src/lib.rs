//! A framework for 2D games in which the CPU writes every pixel.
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
//! Each module uses only those below it in this table.
//!
//! | module | what it does | start at |
//! | --- | --- | --- |
//! | `platform` | the command line, the window, the browser | [`run`], [`Launch`], [`Host`] |
//! | [`kit`] | scenes, a camera, collision, animation | [`kit::Scenes`] |
//! | [`ui`] | menus and legends, for keys, gamepads and fingers | [`ui::Dialog`] |
//! | `framework` | the singleton, and one frame of a game | [`Framework`], [`Game`], [`Config`] |
//! | `inspect` | the frame inspector | F12 in any game |
//! | [`actor`] | things put together from behaviours | [`actor::World`] |
//! | `replay` | runs as text | `--record`, `--replay` |
//! | `input`, `clock`, `audio` | keys, mouse, touch and gamepads, pacing, sound | [`Input`], [`Tone`], [`Music`] |
//! | `font`, `texture`, `map` | text, embedded pictures, Tiled's maps | [`Canvas::draw_string`], [`Asset`], `TiledMap` |
//! | `load`, `dds` | picture files | [`Image::load`], [`Dds`] |
//! | `raster` | the blitter, blending and shapes | [`plain`], [`Canvas`], [`Sprite`] |
//! | `image` | pixels in memory | [`Image`] |
//! | `color`, [`math`], `random`, [`text`], `error` | plain values | [`Color`], [`Vec2`], [`Rect`] |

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
    Button, Device, Event, Input, InputFile, Key, Mouse, TextField, Touch, TouchPhase,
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
