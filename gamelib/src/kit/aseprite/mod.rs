//! Sprite sheets from the editor Aseprite: a picture, and a JSON file that describes its frames.

mod frames;
mod object;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::clip::Clip;
use crate::error::{Error, Result};
use crate::image::Image;
use crate::raster::{Sprite, SpriteSheet};
use crate::text::{composed, decode, excerpt};
use crate::{json, load};
use object::{EXPORT_AGAIN, Object};

const MAX_FILE_BYTES: u64 = 32 << 20;
/// Aseprite has this limit for the number of frames, a frame's milliseconds and a tag's repeats.
const MAX_COUNT: i32 = u16::MAX as i32;

/// The frames and the tags of one sprite from Aseprite. It needs the feature `aseprite`.
///
/// Frame `n` is cell `n`, counted from 0. Each tag is a [`Clip`].
///
/// ```standalone_crate
/// use gamelib::Image;
/// use gamelib::kit::{Animation, AsepriteSheet};
/// let picture = Image::decode(include_bytes!("../../../assets/hero.png"))?;
/// let hero = AsepriteSheet::from_json(include_bytes!("../../../assets/hero.json"), &picture)?;
/// let animation = Animation::new(hero.clip("walk")?);
/// Image::new(320, 240).canvas().blit(hero.sprite(animation.cell()), (10, 10));
/// # Ok::<(), gamelib::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct AsepriteSheet {
    cells: SpriteSheet,
    /// The millisecond at which each frame starts, and then the end of the last frame.
    starts: &'static [u32],
    tags: Vec<(String, Clip)>,
}

impl AsepriteSheet {
    /// Opens a JSON file, and the picture that it names.
    ///
    /// The file can be up to 32 MiB. It can have up to 65,535 frames, with 67,108,864 pixels in total.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let picture = |meta: Object| {
            // An old Aseprite writes the whole path that the picture had on the artist's computer.
            let name = meta.string("image")?;
            let relative = path.with_file_name("").join(name);
            let beside = path.with_file_name(name.rsplit(['/', '\\']).next().unwrap_or(name));
            let found = if !beside.exists() && relative.exists() { relative } else { beside };
            Image::load(found).map_err(|cause| meta.error("image", cause))
        };
        let sheet = load::read(path, MAX_FILE_BYTES).and_then(|json| Self::read(&json, picture));
        sheet.map_err(|cause| Error::in_file(path, cause))
    }

    /// Works like [`AsepriteSheet::load`], but takes the bytes of the JSON file and its picture. A
    /// game in a browser must use this function.
    #[track_caller]
    pub fn from_json(json: &[u8], picture: &Image) -> Result<Self> {
        Self::read(json, |_| Ok(picture.clone())).map_err(Error::at_caller())
    }

    /// Returns one frame as a sprite. It has the size of the canvas in Aseprite, even if the frame
    /// was trimmed. If `cell` is too large, the sprite is empty.
    pub fn sprite(&self, cell: usize) -> Sprite<'_> {
        self.cells.sprite(if cell < self.count() { cell } else { usize::MAX })
    }

    /// Returns the number of frames.
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// Returns the clip of a tag, with its durations, its direction and its number of repeats. If
    /// the tag has no number of repeats, the clip never ends.
    #[track_caller]
    pub fn clip(&self, tag: &str) -> Result<Clip> {
        let wanted = composed(tag);
        let mut found = self.tags.iter().filter(|(name, _)| *name == wanted);
        let problem = match (found.next(), found.next()) {
            (Some(&(_, clip)), None) => return Ok(clip),
            (Some(_), Some(_)) => format!("two tags are named `{tag}`: rename one in Aseprite"),
            _ if self.tags.is_empty() => {
                "the sheet has no tags: turn on \"Tags\" when you export it, or use `all_frames`"
                    .into()
            }
            _ => {
                let names = self.tags.iter().take(50).map(|(name, _)| excerpt(name));
                format!(
                    "no tag is named `{tag}`. The tags are: {}",
                    Vec::from_iter(names).join(", ")
                )
            }
        };
        Err(Error::at_caller()(Error::new(problem)))
    }

    /// Returns a clip that repeats all frames. Use it for a sprite that has no tags.
    pub fn all_frames(&self) -> Clip {
        Clip::timed(0..self.count(), self.starts)
    }

    fn read(bytes: &[u8], picture: impl FnOnce(Object) -> Result<Image>) -> Result<Self> {
        const EXPORT: &str =
            "in Aseprite, choose File > Export Sprite Sheet, and turn on JSON Data";
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(load::too_large(MAX_FILE_BYTES));
        }
        let text = decode(bytes).filter(|text| text.trim_start().starts_with('{'));
        let text = text.ok_or_else(|| Error::new(format!("not a JSON file in UTF-8: {EXPORT}")))?;
        let root =
            json::parse(&text).map_err(|cause| Error::new(format!("{cause}: {EXPORT_AGAIN}")))?;
        let root = Object::root(&text, &root);
        let (frames, meta) = (root.children("frames")?, root.child("meta"));
        if frames.is_empty() {
            return Err(root.error("frames", format_args!("there are no `frames`: {EXPORT}")));
        }
        if frames.len() > MAX_COUNT as usize {
            return Err(root.error("frames", "there are too many frames: export at most 65535"));
        }

        let picture = picture(meta)?;
        if meta.get("size").is_some() {
            let size = frames::read_size(meta.child("size"), 0)?;
            if size != picture.bounds() {
                let (width, height) = (size.width, size.height);
                let problem = format!("this is for a {width}×{height} image, not a {picture:?}");
                return Err(meta.error("size", format_args!("{problem}: {EXPORT_AGAIN}")));
            }
        }
        let cells = frames::untrimmed(&frames, &picture)?;

        let (mut starts, mut end) = (vec![0], 0);
        for frame in &frames {
            end += frame.integer("duration", 1..=MAX_COUNT)? as u32;
            starts.push(end);
        }
        let starts = interned(starts);
        let tags = meta.children("frameTags")?.into_iter().map(|tag| read_tag(tag, starts));
        Ok(Self { cells, starts, tags: tags.collect::<Result<_>>()? })
    }
}

fn read_tag(tag: Object, starts: &'static [u32]) -> Result<(String, Clip)> {
    let (name, count) = (composed(tag.string("name")?), starts.len() - 1);
    let first = tag.integer("from", 0..=MAX_COUNT)?;
    let last = tag.integer("to", first..=MAX_COUNT)? as usize;
    if last >= count {
        let problem = format!(
            "the tag `{}` needs {} frames, but the sheet has {count}: \
             export all frames, and turn off \"Ignore Empty\"",
            excerpt(&name),
            last + 1
        );
        return Err(tag.error("to", problem));
    }
    let clip = Clip::timed(first as usize..last + 1, starts);
    let clip = match tag.string("direction") {
        Ok("forward") => clip,
        Ok("reverse") => clip.reversed(),
        Ok("pingpong") => clip.ping_pong(),
        Ok("pingpong_reverse") => clip.ping_pong().reversed(),
        _ => return Err(tag.wrong("direction", "forward, reverse, pingpong or pingpong_reverse")),
    };
    let times = if tag.get("repeat").is_some() { tag.integer("repeat", 0..=MAX_COUNT)? } else { 0 };
    Ok((name, if times > 0 { clip.times(times as u32) } else { clip }))
}

/// A `Clip` is `Copy` and has no lifetime, so its times must live until the program ends. Equal
/// lists share their memory, so loading a sheet again takes no more memory.
fn interned(starts: Vec<u32>) -> &'static [u32] {
    static LISTS: Mutex<BTreeSet<&[u32]>> = Mutex::new(BTreeSet::new());
    let mut lists = LISTS.lock().unwrap_or_else(PoisonError::into_inner);
    let list = lists.get(&*starts).copied().unwrap_or_else(|| starts.leak());
    lists.insert(list);
    list
}
