//! The pictures that a frame drew from.
//!
//! Holding a clone of an [`Image`] costs nothing, until the game changes its own and has to copy
//! all of it. So a large picture that is changing from frame to frame is kept as a snapshot.

use std::collections::BTreeMap;

use super::snapshot::Snapshot;
use crate::image::Image;
use crate::math::Rect;

/// A picture of fewer pixels is quick to copy.
const LARGE: usize = 128 * 128;

enum Picture {
    Held(Image),
    Changing(Snapshot),
}

#[derive(Default)]
pub(crate) struct Pictures {
    list: Vec<Picture>,
    /// For the address of each held picture's pixels, its place in the list.
    places: BTreeMap<usize, usize>,
}

fn address(image: &Image) -> usize {
    image.pixels().as_ptr().addr()
}

impl Pictures {
    pub(super) fn place_of(&self, image: &Image) -> Option<u32> {
        self.places.get(&address(image)).map(|&place| place as u32)
    }

    pub(super) fn hold(&mut self, image: &Image) -> u32 {
        let place = self.list.len() as u32;
        self.list.push(Picture::Held(image.clone()));
        self.places.insert(address(image), place as usize);
        place
    }

    /// Lets go of each large picture that is new, where one of its size has gone since `previous`.
    /// Tells how many bytes their snapshots take.
    pub(super) fn release_changing(&mut self, previous: &Self) -> usize {
        let gone = previous.list.iter().filter_map(|picture| match picture {
            Picture::Held(image) if image.pixels().len() < LARGE => None,
            Picture::Held(image) => {
                self.place_of(image).is_none().then_some((image.bounds(), None))
            }
            Picture::Changing(snapshot) => Some((snapshot.bounds(), Some(snapshot))),
        });
        let (mut gone, mut bytes): (Vec<(Rect, _)>, _) = (gone.collect(), 0);
        for picture in &mut self.list {
            if let Picture::Held(image) = picture
                && let Some(index) = gone.iter().position(|&(bounds, _)| bounds == image.bounds())
                && previous.place_of(image).is_none()
            {
                let snapshot =
                    Snapshot::new(image.pixels(), image.width(), &[gone.remove(index).1]);
                // One that has come to rest is held again.
                if !snapshot.shares_every_tile() {
                    self.places.remove(&address(image));
                    bytes += snapshot.bytes();
                    *picture = Picture::Changing(snapshot);
                }
            }
        }
        bytes
    }

    /// The address and the bytes of each picture that is held. Many frames may hold the same one.
    pub fn held(&self) -> impl Iterator<Item = (usize, usize)> {
        self.list.iter().filter_map(|picture| match picture {
            Picture::Held(image) => Some((address(image), size_of_val(image.pixels()))),
            Picture::Changing(_) => None,
        })
    }

    pub(super) fn to_images(&self) -> Vec<Image> {
        let image = |picture: &Picture| match picture {
            Picture::Held(image) => image.clone(),
            Picture::Changing(snapshot) => snapshot.to_image(),
        };
        self.list.iter().map(image).collect()
    }
}
