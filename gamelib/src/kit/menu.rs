//! A dialog as a scene, so that a title, a pause or an ending needs no type of its own.

use super::scenes::{Change, Scene};
use crate::raster::Canvas;
use crate::ui::Dialog;

/// What a choice in a [`Menu`] does. A closure will do, if it captures nothing.
pub type Action<S = ()> = fn(&mut S) -> Change<S>;

/// A [`Dialog`] whose choices are [`Action`]s. It is a [`Scene`], and an overlay.
pub type Menu<S = ()> = Dialog<Action<S>>;

impl<S> Scene<S> for Menu<S> {
    fn update(&mut self, shared: &mut S) -> Change<S> {
        Dialog::update(self).map_or_else(Change::stay, |action| action(shared))
    }

    fn draw(&mut self, _: &mut S, canvas: &mut Canvas) {
        Dialog::draw(self, &mut canvas.on_behalf_of(self.author));
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
