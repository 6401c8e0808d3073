//! Cutting a map's tilesets into one list of tiles.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::OnceLock;

use tiled::{PropertyValue, Tileset};

use super::check::LONGEST_SIDE;
use super::files::{Files, color};
use super::parts::{Properties, Tile};
use crate::error::{Error, Result};
use crate::image::Image;
use crate::math::{Point, Rect};

/// In all of a map's tilesets.
const MOST_TILES: usize = 1 << 18;

#[derive(Default)]
pub(super) struct Tiles {
    pub list: Vec<Tile>,
    /// The numbers of each tileset, by its address.
    numbers: BTreeMap<*const Tileset, Range<usize>>,
}

impl Tiles {
    /// The number of a tileset's tile, if it has one with this `id`.
    pub fn number(&self, set: &Tileset, id: u32) -> Option<usize> {
        self.numbers.get(&(set as *const _))?.clone().nth(id as usize)
    }

    pub fn add(&mut self, set: &Tileset, files: &mut Files) -> Result<()> {
        if self.numbers.contains_key(&(set as *const _)) {
            return Ok(());
        }
        let within = |value: i64| value.clamp(-(LONGEST_SIDE as i64), LONGEST_SIDE as i64) as i32;
        let [width, height, margin, spacing] =
            [set.tile_width, set.tile_height, set.margin, set.spacing].map(|it| within(it.into()));
        let offset = Point::new(within(set.offset_x.into()), within(set.offset_y.into()));
        let sheet = set.image.as_ref().map_or(Ok(Image::new(0, 0)), |it| files.picture(it))?;
        let fitting = |length: usize, side: i32| {
            ((length as i32 - margin + spacing) / (side + spacing).max(1)).max(0) as usize
        };
        let columns = fitting(sheet.width(), width);
        // A collection of pictures has no sheet, and may have gaps between its IDs.
        let count = match set.image {
            Some(_) => columns * fitting(sheet.height(), height),
            None => set.tiles().map(|(id, _)| (id as usize).saturating_add(1)).max().unwrap_or(0),
        };
        let first = self.list.len();
        if count > MOST_TILES - first {
            return Err(Error::in_file(
                &set.source,
                format_args!("over {MOST_TILES} tiles in all"),
            ));
        }
        self.numbers.insert(set, first..first + count);
        for id in 0..count {
            let source = id.checked_div(columns).filter(|_| set.image.is_some()).map(|row| {
                let corner = |index: usize, side| margin + index as i32 * (side + spacing);
                Rect::new(corner(id % columns, width), corner(row, height), width, height)
            });
            let mut tile = Tile {
                image: sheet.clone(),
                source: source.unwrap_or_default(),
                offset,
                frames: Vec::new(),
                properties: Properties::default(),
                transposed: OnceLock::new(),
            };
            if let Some(about) = set.get_tile(id as u32) {
                self.describe(&mut tile, &about, set, files)?;
            }
            self.list.push(tile);
        }
        Ok(())
    }

    fn describe(
        &self,
        tile: &mut Tile,
        about: &tiled::Tile,
        set: &Tileset,
        files: &mut Files,
    ) -> Result<()> {
        if let Some(picture) = &about.image {
            tile.image = files.picture(picture)?;
            let part = about.image_rect.map(|it| Rect::new(it.x, it.y, it.width, it.height));
            let whole = tile.image.bounds();
            tile.source =
                part.filter(|it| !it.is_empty()).map_or(whole, |it| it.intersection(whole));
        }
        let mut end = 0;
        for frame in about.animation.iter().flatten() {
            let lacking =
                format_args!("an animation shows tile {}, which is not there", frame.tile_id);
            let shown = self.number(set, frame.tile_id);
            end += u64::from(frame.duration);
            tile.frames.push((shown.ok_or_else(|| Error::in_file(&set.source, lacking))?, end));
        }
        if !about.user_type.is_empty() {
            tile.properties.0.insert("class".into(), about.user_type.clone());
        }
        tile.properties = std::mem::take(&mut tile.properties).with(&about.properties);
        Ok(())
    }
}

impl Properties {
    pub(super) fn with(mut self, more: &tiled::Properties) -> Self {
        more.iter().for_each(|(name, value)| self.insert(name.clone(), value));
        self
    }

    fn insert(&mut self, name: String, value: &PropertyValue) {
        let text = match value {
            PropertyValue::BoolValue(value) => value.to_string(),
            PropertyValue::FloatValue(value) => value.to_string(),
            PropertyValue::IntValue(value) => value.to_string(),
            PropertyValue::ObjectValue(id) => id.to_string(),
            PropertyValue::ColorValue(value) => format!("#{:08x}", color(*value).0),
            PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => text.clone(),
            PropertyValue::ListValue(items) => {
                let items = items.iter().enumerate();
                return items.for_each(|(index, it)| self.insert(format!("{name}.{index}"), it));
            }
            PropertyValue::ClassValue { properties, .. } => {
                let members = properties.iter();
                return members
                    .for_each(|(member, it)| self.insert(format!("{name}.{member}"), it));
            }
        };
        self.0.insert(name, text);
    }
}
