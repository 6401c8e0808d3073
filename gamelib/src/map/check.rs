//! A look over each XML file before the `tiled` crate gets it.
//!
//! The crate trusts its input: it panics on a layer with too few tiles, reserves whatever a count
//! says, and recurses as deep as a file likes. It names no line in its errors, and it wants
//! attributes that Tiled itself does without. All of that is settled here.

use std::io::Read;

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, Writer};

use crate::error::{Error, Result};
use crate::text::{decode, excerpt};

/// The places of all layers together.
const MOST_PLACES: u64 = 1 << 22;
/// Of a map or a layer in tiles, and of a tile in pixels.
pub(super) const LONGEST_SIDE: u64 = 16_384;
const DEEPEST: usize = 32;

type Checked<T> = Result<T, String>;

/// The same document in UTF-8, safe to parse.
pub(super) fn checked(bytes: &[u8]) -> Result<Vec<u8>> {
    let text = decode(bytes).ok_or_else(|| Error::new("not Unicode text: save it as UTF-8"))?;
    match text.trim_start().chars().next() {
        Some('<') => {}
        Some('{') => return Err(Error::new("this is JSON: in Tiled, save it as .tmx or .tsx")),
        None => return Err(Error::new("the file is empty")),
        _ => return Err(Error::new("not a file of Tiled's: it should be XML")),
    }
    let (mut reader, mut checker) = (Reader::from_str(&text), Checker::default());
    let mut writer = Writer::new(Vec::new());
    loop {
        let start = reader.buffer_position();
        let event = reader.read_event().map_err(|cause| cause.to_string());
        match event.and_then(|event| checker.check(event)) {
            Ok(Event::Eof) => return Ok(writer.into_inner()),
            Ok(event) => writer.write_event(event).map_err(|it| Error::new(it.to_string()))?,
            Err(problem) => {
                let line = text.bytes().take(start).filter(|&byte| byte == b'\n').count() + 1;
                return Err(Error::new(format!("line {line}: {problem}")));
            }
        }
    }
}

#[derive(Default)]
struct Checker {
    /// The names of the elements that are open.
    open: Vec<Vec<u8>>,
    all_places: u64,
    /// The layer that is open, until its tiles have been counted.
    layer: Option<Layer>,
}

#[derive(Default)]
struct Layer {
    name: String,
    places: u64,
    /// The encoding and the compression.
    format: [String; 2],
}

impl Checker {
    fn check<'a>(&mut self, event: Event<'a>) -> Checked<Event<'a>> {
        let is_in_data = self.open.last().is_some_and(|name| name == b"data");
        Ok(match event {
            Event::Eof if !self.open.is_empty() => return Err("the file is cut short".into()),
            Event::Text(ref text) if is_in_data => {
                self.count_tiles(text).map(|()| event.clone())?
            }
            Event::CData(ref text) if is_in_data => {
                self.count_tiles(text).map(|()| event.clone())?
            }
            Event::End(_) => {
                let closed = self.open.pop().unwrap_or_default();
                if closed == b"data" || closed == b"layer" {
                    self.count_tiles_if_due()?;
                }
                event
            }
            _ if is_in_data => return Err("a layer's data should hold only its tiles".into()),
            Event::Start(_) if self.open.len() == DEEPEST => {
                return Err(format!("things are nested more than {DEEPEST} deep"));
            }
            Event::Start(element) => {
                let element = self.element(element)?;
                self.open.push(element.name().0.to_vec());
                Event::Start(element)
            }
            Event::Empty(element) => {
                let element = self.element(element)?;
                if matches!(element.name().0, b"data" | b"layer") {
                    self.count_tiles_if_due()?;
                }
                Event::Empty(element)
            }
            other => other,
        })
    }

    fn element<'a>(&mut self, element: BytesStart<'a>) -> Checked<BytesStart<'a>> {
        if element.attributes().take(100).count() == 100 {
            return Err("an element has far too many attributes".into());
        }
        let attributes: Result<Vec<_>, _> = element.attributes().collect();
        let attributes = attributes.map_err(|cause| format!("an attribute is damaged: {cause}"))?;
        let get = |name: &str| {
            let found = attributes.iter().find(|it| it.key.0 == name.as_bytes());
            found.map(|it| String::from_utf8_lossy(&it.value).into_owned()).unwrap_or_default()
        };
        let side = |name: &str| match get(name).parse() {
            Ok(side @ 1..=LONGEST_SIDE) => Ok(side),
            _ => {
                Err(format!("`{name}` is from 1 to {LONGEST_SIDE}, not `{}`", excerpt(&get(name))))
            }
        };
        // These are worked out from the picture itself, as Tiled does.
        let zeroed = |names: [&'static str; 2]| {
            let mut copy = element.to_owned();
            let others =
                attributes.iter().filter(|it| !names.map(str::as_bytes).contains(&it.key.0));
            copy.clear_attributes();
            for other in others {
                let value = String::from_utf8_lossy(&other.value).replace('"', "&quot;");
                copy.push_attribute((other.key.0, value.as_bytes()));
            }
            copy.with_attributes(names.map(|name| (name, "0")))
        };
        match element.name().0 {
            b"map" if get("orientation") != "orthogonal" => {
                let orientation = get("orientation");
                return Err(format!(
                    "this map is `{}`: only orthogonal ones can be opened",
                    excerpt(&orientation)
                ));
            }
            b"map" if get("infinite") == "1" => {
                return Err(
                    "this map is infinite: untick Infinite in Tiled's Map Properties".into()
                );
            }
            b"map" => ["width", "height", "tilewidth", "tileheight"]
                .into_iter()
                .try_for_each(|it| side(it).map(drop))?,
            b"layer" => {
                self.count_tiles_if_due()?;
                let places = side("width")? * side("height")?;
                self.all_places += places;
                if self.all_places > MOST_PLACES {
                    return Err(format!("the layers have over {MOST_PLACES} places in all"));
                }
                self.layer = Some(Layer { name: get("name"), places, ..Layer::default() });
            }
            b"data" => match &mut self.layer {
                Some(layer) if self.open.last().is_some_and(|name| name == b"layer") => {
                    layer.format = [get("encoding"), get("compression")];
                    if layer.format[0].is_empty() || layer.format[1] == "zstd" {
                        return Err(
                            "in Tiled's Map Properties, set Tile Layer Format to CSV or zlib"
                                .into(),
                        );
                    }
                }
                _ => return Err("this data belongs to no layer".into()),
            },
            b"tileset" if get("tilerendersize") == "grid" => {
                return Err("tiles are not scaled: set Tile Render Size to Tile Size".into());
            }
            b"tileset" => return Ok(zeroed(["tilecount", "columns"])),
            b"image" => return Ok(zeroed(["width", "height"])),
            // Else a template could include itself.
            b"object"
                if !get("template").is_empty()
                    && self.open.first().is_none_or(|it| it != b"map") =>
            {
                return Err("only a map's objects can have templates: detach this one".into());
            }
            _ => {}
        }
        drop(attributes);
        Ok(element)
    }

    fn count_tiles_if_due(&mut self) -> Checked<()> {
        if self.layer.is_some() { self.count_tiles(b"") } else { Ok(()) }
    }

    fn count_tiles(&mut self, data: &[u8]) -> Checked<()> {
        let Layer { name, places, format } = self.layer.take().ok_or("a layer has tiles twice")?;
        let (name, data) = (excerpt(&name), data.trim_ascii());
        let damaged = || format!("the tiles of layer `{name}` are damaged");
        let found = if data.is_empty() {
            0
        } else if format[0] == "csv" {
            let is_number =
                |it: &[u8]| str::from_utf8(it).is_ok_and(|it| it.trim().parse::<u32>().is_ok());
            let entries = || data.split(|&byte| byte == b',');
            if let Some((place, entry)) = (1..).zip(entries()).find(|(_, it)| !is_number(it)) {
                let entry = String::from_utf8_lossy(entry);
                let entry = excerpt(entry.trim());
                return Err(format!("{}: entry {place} is `{entry}`, not a number", damaged()));
            }
            entries().count() as u64
        } else {
            let bytes = base64::prelude::BASE64_STANDARD.decode(data).map_err(|_| damaged())?;
            let unpacked: Box<dyn Read> = match &*format[1] {
                "zlib" => Box::new(ZlibDecoder::new(&bytes[..])),
                "gzip" => Box::new(GzDecoder::new(&bytes[..])),
                _ => Box::new(&bytes[..]),
            };
            let length = std::io::copy(&mut unpacked.take(4 * places + 4), &mut std::io::sink());
            length.map_err(|_| damaged())? / 4
        };
        match found.cmp(&places) {
            std::cmp::Ordering::Equal => Ok(()),
            std::cmp::Ordering::Less => {
                Err(format!("layer `{name}` has only {found} of its {places} tiles"))
            }
            std::cmp::Ordering::Greater => {
                Err(format!("layer `{name}` has more than its {places} tiles"))
            }
        }
    }
}
