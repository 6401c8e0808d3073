//! Pictures that are built into a game. Each is loaded once, and the player can replace it.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use crate::error::{Error, Result};
use crate::image::Image;
use crate::math::Rect;
use crate::raster::{IntoSprite, Sprite, SpriteSheet};

/// A picture file that is embedded in the program.
///
/// The format is DDS. With the `codecs` feature, it can also be PNG, JPEG or BMP.
///
/// ```no_run,standalone_crate
/// # use gamelib::{Asset, Framework};
/// const FONT: Asset = Asset::new("font", include_bytes!("../assets/font.dds"));
/// let texture = Framework::instance().texture(FONT)?;
/// # Ok::<(), gamelib::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Asset {
    name: &'static str,
    bytes: &'static [u8],
}

impl Asset {
    /// Makes an asset. `name` is a path without an extension, such as `sokoban/tiles`.
    ///
    /// If the game starts with `--assets DIR`, it uses the picture `DIR/sokoban/tiles.*` or
    /// `DIR/tiles.*` instead of `bytes`.
    pub const fn new(name: &'static str, bytes: &'static [u8]) -> Self {
        Self { name, bytes }
    }

    /// We compare the bytes too, because two different assets can have the same name. Comparing
    /// addresses is not enough, because one constant can be at several addresses.
    fn is(self, other: Self) -> bool {
        self.name == other.name
            && (std::ptr::eq(self.bytes, other.bytes) || self.bytes == other.bytes)
    }
}

/// A shared handle to a picture. Draw it with `canvas.blit(&texture, (x, y))`.
///
/// If the player replaces the file while the game runs, the texture shows the new picture.
#[derive(Clone, Debug)]
pub struct Texture(Rc<RefCell<Image>>);

impl Texture {
    /// Returns the current picture. This copies no pixels.
    pub fn image(&self) -> Image {
        self.0.borrow().clone()
    }

    /// Returns the size of the picture, as a rectangle at `(0, 0)`.
    pub fn bounds(&self) -> Rect {
        self.0.borrow().bounds()
    }

    /// Cuts the current picture into cells of this size.
    pub fn sheet(&self, cell_width: i32, cell_height: i32) -> SpriteSheet {
        SpriteSheet::new(self.image(), cell_width, cell_height)
    }
}

impl<'a> IntoSprite<'a> for &'a Texture {
    fn into_sprite<'s>(self, holder: &'s mut Option<Image>) -> Sprite<'s>
    where
        'a: 's,
    {
        Sprite::new(holder.insert(self.image()))
    }
}

impl From<Image> for Texture {
    fn from(image: Image) -> Self {
        Self(Rc::new(RefCell::new(image)))
    }
}

/// Identifies one version of a file by its modification time, its length and its path.
type Version = (SystemTime, u64, PathBuf);

#[derive(Default)]
pub(crate) struct TextureCache {
    /// The folder that has the player's own pictures.
    pub folder: Option<PathBuf>,
    /// These are sorted by name.
    loaded: Vec<(Asset, Texture, Option<Version>)>,
    /// The warnings that the player has not seen yet.
    warnings: Vec<Error>,
}

impl TextureCache {
    pub fn get(&mut self, asset: Asset) -> Result<Texture> {
        let place = self.loaded.partition_point(|it| it.0.name < asset.name);
        let mut namesakes = self.loaded[place..].iter().take_while(|it| it.0.name == asset.name);
        if let Some((_, texture, _)) = namesakes.find(|it| it.0.is(asset)) {
            return Ok(texture.clone());
        }
        // A web page has no folders, so its download can leave out the code that reads files.
        let folder = self.folder.as_deref().filter(|_| !cfg!(target_arch = "wasm32"));
        let version = folder.and_then(|folder| replacement(folder, asset.name));
        let texture = Texture::from(load(asset, version.as_ref(), &mut self.warnings)?);
        self.loaded.insert(place, (asset, texture.clone(), version));
        Ok(texture)
    }

    /// Returns the warnings to show before the game starts.
    pub fn take_first_warnings(&mut self) -> Vec<Error> {
        let is_unused = self.loaded.iter().all(|(.., version)| version.is_none());
        let names = Vec::from_iter(self.loaded.iter().map(|it| it.0.name)).join(", ");
        if let Some(folder) = self.folder.as_ref().filter(|_| is_unused && !names.is_empty()) {
            let folder = folder.display();
            return vec![Error::new(format!("{folder} has none of the game's pictures: {names}"))];
        }
        std::mem::take(&mut self.warnings)
    }

    /// Reloads the pictures that have changed on disk, and returns the warnings for the player. If
    /// a file fails to load, the old picture stays.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn reload_changed(&mut self) -> Vec<Error> {
        for (asset, texture, seen) in &mut self.loaded {
            let version = self.folder.as_deref().and_then(|folder| replacement(folder, asset.name));
            if version != *seen {
                match load(*asset, version.as_ref(), &mut self.warnings) {
                    Ok(image) => *texture.0.borrow_mut() = image,
                    Err(error) => self.warnings.push(error),
                }
                *seen = version;
            }
        }
        std::mem::take(&mut self.warnings)
    }
}

/// A replacement is scaled to the built-in size, because the game's source rectangles need it.
fn load(asset: Asset, replacement: Option<&Version>, warnings: &mut Vec<Error>) -> Result<Image> {
    let built_in = Image::decode(asset.bytes);
    let built_in = built_in.map_err(|cause| Error::in_file(Path::new(asset.name), cause))?;
    let Some((_, _, path)) = replacement else { return Ok(built_in) };
    let (image, width, height) = (Image::load(path)?, built_in.width(), built_in.height());
    if image.bounds() != built_in.bounds() {
        let problem = format!(
            "it is {}×{}, so it is scaled to the {width}×{height} that the game was built with. \
             Give it that size, or build the game again with this picture",
            image.width(),
            image.height()
        );
        warnings.push(Error::in_file(path, problem));
    }
    Ok(image.resized(width, height))
}

/// Finds the newest picture with this name. So an edited PNG is used instead of its older DDS.
fn replacement(folder: &Path, name: &str) -> Option<Version> {
    let wanted = folder.join(name);
    let stem = wanted.file_name()?;
    let newest_in = |folder: &Path| {
        let paths = folder.read_dir().ok()?.flatten().map(|entry| entry.path());
        let versions = paths.filter_map(|path| {
            let extension = path.extension()?.to_str()?.to_lowercase();
            let is_picture = ["dds", "png", "jpg", "jpeg", "bmp"].contains(&&*extension);
            let is_wanted = is_picture && path.file_stem()?.eq_ignore_ascii_case(stem);
            let about = is_wanted.then(|| path.metadata().ok())??;
            Some((about.modified().ok()?, about.len(), path))
        });
        versions.max()
    };
    newest_in(wanted.parent()?).or_else(|| newest_in(folder))
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use super::*;

    const STAR: &[u8] = include_bytes!("../assets/star.dds");

    #[test]
    fn two_assets_of_one_name_are_two_pictures() {
        let (mut cache, heart) = (TextureCache::default(), include_bytes!("../assets/heart.dds"));
        static AT_ANOTHER_ADDRESS: LazyLock<Vec<u8>> = LazyLock::new(|| STAR.to_vec());
        for bytes in [STAR, heart, STAR, &AT_ANOTHER_ADDRESS] {
            let texture = cache.get(Asset::new("icon", bytes)).unwrap();
            assert!(texture.image() == Image::from_dds(bytes).unwrap());
        }
        assert_eq!(cache.loaded.len(), 2);
    }

    #[test]
    fn a_png_is_an_asset_or_names_the_feature_that_it_needs() {
        let star = Asset::new("star", include_bytes!("../assets/star.png"));
        match TextureCache::default().get(star) {
            Ok(texture) => assert!(texture.image() == Image::from_dds(STAR).unwrap()),
            Err(error) => {
                assert!(!cfg!(feature = "codecs") && error.to_string().contains("codecs"))
            }
        }
    }
}
