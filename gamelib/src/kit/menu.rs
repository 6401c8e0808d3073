//! Lets a dialog be a scene, so that a game does not need its own type for a title screen or a
//! pause menu.

use std::rc::Rc;

use super::scenes::{Change, Scene};
use crate::raster::Canvas;
use crate::ui::{Dialog, Effect};

/// The function that runs when the player selects a choice in a [`Menu`]. It can be a closure that
/// captures no variables. For other closures, use [`Menu::insert_choice`].
pub type Action<S = ()> = fn(&mut S) -> Change<S>;

/// A [`Scene`] that shows a list of choices. It is a [`Dialog`] whose choices are [`Action`]s, and
/// it is always an overlay.
pub type Menu<S = ()> = Dialog<Action<S>>;

type Closure<S> = Box<dyn Fn(&mut S) -> Change<S>>;

impl<S: 'static> Menu<S> {
    /// Inserts a choice whose closure may capture variables. `index` counts from 0. If it is larger
    /// than the number of choices, the new choice is the last choice.
    ///
    /// ```
    /// use gamelib::kit::{Change, Menu};
    /// let mut menu = Menu::<u32>::new("Choose a level", &[]);
    /// for (index, level) in [1, 5, 10].into_iter().enumerate() {
    ///     menu = menu.insert_choice(index, &format!("Level {level}"), move |current_level| {
    ///         *current_level = level;
    ///         Change::pop()
    ///     });
    /// }
    /// ```
    pub fn insert_choice(
        mut self,
        index: usize,
        label: &str,
        action: impl Fn(&mut S) -> Change<S> + 'static,
    ) -> Self {
        self.insert(index, label, Effect::Closure(Rc::new(Box::new(action) as Closure<S>)));
        self
    }

    /// If the player has made a choice, this runs its action.
    pub(super) fn run_choice(&mut self, shared: &mut S) -> Option<Change<S>> {
        let change = match self.choose()? {
            Effect::Value(action) => action(shared),
            Effect::Closure(closure) => closure.downcast_ref::<Closure<S>>()?(shared),
            Effect::Volume(_) => return None,
        };
        if !change.is_stay() {
            self.forget_choice();
        }
        Some(change)
    }
}

impl<S: 'static> Scene<S> for Menu<S> {
    fn update(&mut self, shared: &mut S) -> Change<S> {
        self.run_choice(shared).unwrap_or_else(Change::stay)
    }

    fn draw(&mut self, _: &mut S, canvas: &mut Canvas) {
        Dialog::draw(self, &mut canvas.on_behalf_of(self.caller));
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
