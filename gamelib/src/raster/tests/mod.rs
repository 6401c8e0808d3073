mod against_plain;
mod arithmetic;
mod equations;
mod inputs;
mod pictures;

use crate::{BlendMode, Brush, Color, Filter, Image, Point, Random, Rect, Sprite, Transform, Vec2};

const MODES: &[BlendMode] = BlendMode::ALL;
