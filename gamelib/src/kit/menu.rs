//! Lets a dialog be a scene, so that a game does not need its own type for a title screen or a
//! pause menu.

use super::scenes::{Change, Scene};
use crate::raster::Canvas;
use crate::ui::Dialog;

/// The function that runs when the player selects a choice in a [`Menu`]. It can be a closure that
/// captures no variables.
pub type Action<S = ()> = fn(&mut S) -> Change<S>;

/// A [`Scene`] that shows a list of choices. It is a [`Dialog`] whose choices are [`Action`]s, and
/// it is always an overlay.
pub type Menu<S = ()> = Dialog<Action<S>>;

impl<S> Scene<S> for Menu<S> {
    fn update(&mut self, shared: &mut S) -> Change<S> {
        Dialog::update(self).map_or_else(Change::stay, |action| action(shared))
    }

    fn draw(&mut self, _: &mut S, canvas: &mut Canvas) {
        Dialog::draw(self, &mut canvas.on_behalf_of(self.caller));
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
