//! The pictures that a frame's calls read, and the meshes and textures of its 3D scenes.
//!
//! A clone of an [`Image`] shares its pixels. But if the game then changes its image, the game has
//! to copy all pixels. So we store a large picture that changes in every frame as a snapshot.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::mesh::HAS_3D;
use super::snapshot::Snapshot;
use crate::image::Image;
use crate::math::Rect;

/// A picture with fewer pixels than this is quick to copy.
const LARGE: usize = 128 * 128;

enum Picture {
    Held(Image),
    Changing(Snapshot),
}

/// Data that many frames may share, such as the vertices of a mesh.
pub(crate) trait SharedData: Send + Sync + 'static {
    /// The size may grow, because some parts are calculated when they are first drawn.
    fn bytes(&self) -> usize;
}

#[derive(Default)]
pub(crate) struct Pictures {
    list: Vec<Picture>,
    /// Maps the address of each held picture's pixels to its index in `list`.
    indices: BTreeMap<usize, u32>,
    /// The meshes and textures, by their addresses.
    pub(super) shared: BTreeMap<usize, Arc<dyn SharedData>>,
}

fn address(image: &Image) -> usize {
    image.pixels().as_ptr().addr()
}

impl Pictures {
    pub(super) fn index_of(&self, image: &Image) -> Option<u32> {
        self.indices.get(&address(image)).copied()
    }

    pub(super) fn hold(&mut self, image: &Image) -> u32 {
        let index = self.list.len() as u32;
        self.list.push(Picture::Held(image.clone()));
        self.indices.insert(address(image), index);
        index
    }

    /// Replaces each large picture that is changing with a snapshot, and returns the bytes used. A
    /// picture is changing if it is new, and if a picture of the same size has gone since
    /// `previous`.
    pub(super) fn release_changing(&mut self, previous: &Self) -> usize {
        let gone = previous.list.iter().filter_map(|picture| match picture {
            Picture::Held(image) if image.pixels().len() < LARGE => None,
            Picture::Held(image) => {
                self.index_of(image).is_none().then_some((image.bounds(), None))
            }
            Picture::Changing(snapshot) => Some((snapshot.bounds(), Some(snapshot))),
        });
        let (mut gone, mut bytes): (Vec<(Rect, _)>, _) = (gone.collect(), 0);
        for picture in &mut self.list {
            if let Picture::Held(image) = picture
                && let Some(index) = gone.iter().position(|&(bounds, _)| bounds == image.bounds())
                && previous.index_of(image).is_none()
            {
                let snapshot =
                    Snapshot::new(image.pixels(), image.width(), &[gone.remove(index).1]);
                // If the picture has stopped changing, we keep the clone.
                if !snapshot.shares_every_tile() {
                    self.indices.remove(&address(image));
                    bytes += snapshot.bytes();
                    *picture = Picture::Changing(snapshot);
                }
            }
        }
        bytes
    }

    /// Returns the address and size of each held picture, mesh and texture. Other frames may hold
    /// the same data.
    pub fn held(&self) -> impl Iterator<Item = (usize, usize)> {
        let pictures = self.list.iter().filter_map(|picture| match picture {
            Picture::Held(image) => Some((address(image), size_of_val(image.pixels()))),
            Picture::Changing(_) => None,
        });
        let shared = HAS_3D.then_some(&self.shared).into_iter().flatten();
        pictures.chain(shared.map(|(&address, data)| (address, data.bytes())))
    }

    pub(super) fn to_images(&self) -> Vec<Image> {
        let image = |picture: &Picture| match picture {
            Picture::Held(image) => image.clone(),
            Picture::Changing(snapshot) => snapshot.to_image(),
        };
        self.list.iter().map(image).collect()
    }
}
