use std::cell::Cell;

use super::{Actor, Component, State};
use crate::input::Input;
use crate::raster::Canvas;

/// Identifies an actor. An id is never used again, so the id of a dead actor never finds another
/// actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ActorId(u64);

/// Holds all actors, in the order in which they were spawned. It works without a window or a
/// framework.
#[derive(Default)]
pub struct World {
    /// This is sorted by id, because each new id is larger than the earlier ids.
    actors: Vec<(ActorId, Actor)>,
    spawned: u64,
    is_updating: bool,
    /// Each entry is a draw order, an actor's index and a component's index. The list is kept
    /// between frames, so that drawing does not allocate.
    draw_list: Cell<Vec<(i32, usize, usize)>>,
}

/// The data that a component can use in its `update`.
#[non_exhaustive]
pub struct Context<'a> {
    /// The world. A component can read, change, spawn and kill actors.
    pub world: &'a mut World,
    /// This frame's input.
    pub input: &'a Input,
    /// The seconds since the last update.
    pub dt: f32,
    /// The id of the actor that owns the component.
    pub id: ActorId,
    index: usize,
}

impl Context<'_> {
    /// Returns the actor that owns the component.
    pub fn actor(&mut self) -> &mut Actor {
        &mut self.world.actors[self.index].1
    }
}

impl World {
    /// Creates a world without actors.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an actor. If you spawn the actor during an update, it is drawn in this frame, and its
    /// first update is in the next frame.
    pub fn spawn(&mut self, actor: Actor) -> ActorId {
        self.spawned += 1;
        self.actors.push((ActorId(self.spawned), actor));
        ActorId(self.spawned)
    }

    /// Returns the actor with this id, or `None` if the actor is dead.
    pub fn get(&self, id: ActorId) -> Option<&Actor> {
        self.index_of(id).map(|index| &self.actors[index].1)
    }

    /// Returns a mutable reference to the actor with this id, or `None` if the actor is dead.
    pub fn get_mut(&mut self, id: ActorId) -> Option<&mut Actor> {
        self.index_of(id).map(|index| &mut self.actors[index].1)
    }

    /// Kills the actor with this id, if the actor still exists.
    pub fn kill(&mut self, id: ActorId) {
        if let Some(actor) = self.get_mut(id) {
            actor.kill();
        }
    }

    /// Returns every actor that is not dead, starting with the oldest.
    pub fn actors(&self) -> impl Iterator<Item = (ActorId, &Actor)> {
        self.actors.iter().map(|(id, actor)| (*id, actor)).filter(|(_, actor)| actor.is_alive())
    }

    /// Works like [`World::actors`], but returns mutable references.
    pub fn actors_mut(&mut self) -> impl Iterator<Item = (ActorId, &mut Actor)> {
        self.actors.iter_mut().map(|(id, actor)| (*id, actor)).filter(|(_, actor)| actor.is_alive())
    }

    /// Returns every actor that is not dead and has a component of type `T`, together with that
    /// component.
    pub fn actors_with<T: Component>(&self) -> impl Iterator<Item = (ActorId, &Actor, &T)> {
        self.actors().filter_map(|(id, actor)| Some((id, actor, actor.get()?)))
    }

    /// Updates every active actor, and then removes the dead actors.
    ///
    /// # Panics
    /// Panics if a component calls it.
    #[track_caller]
    pub fn update(&mut self, input: &Input, dt: f32) {
        assert!(!self.is_updating, "a component cannot update the world that is updating it");
        self.is_updating = true;
        for index in 0..self.actors.len() {
            self.update_actor(index, input, dt);
        }
        self.actors.retain(|(_, actor)| actor.is_alive());
        self.is_updating = false;
    }

    fn update_actor(&mut self, index: usize, input: &Input, dt: f32) -> Option<()> {
        let (id, actor) = self.actors.get_mut(index)?;
        if !std::mem::replace(&mut actor.is_sorted, true) {
            // This is an insertion sort. An actor has few components, and the stable sort of `std`
            // would make the download of a web page larger.
            let order =
                |slot: &Option<Box<dyn Component>>| slot.as_ref().map(|it| it.update_order());
            for last in 1..actor.components.len() {
                let slots = &mut actor.components[..=last];
                let position =
                    slots[..last].partition_point(|slot| order(slot) <= order(&slots[last]));
                (position..last).rev().for_each(|index| slots.swap(index, index + 1));
            }
        }
        let (id, count) = (*id, actor.components.len());
        for slot in 0..count {
            let actor = &mut self.actors[index].1;
            if actor.state != State::Active {
                break;
            }
            let mut component = actor.components.get_mut(slot)?.take()?;
            component.update(&mut Context { world: self, input, dt, id, index });
            // The component may have replaced its actor, or the whole world, with a new one.
            self.actors.get_mut(index)?.1.components.get_mut(slot)?.get_or_insert(component);
        }
        Some(())
    }

    /// Draws the components of every actor that is not dead, sorted by their draw order.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_by(canvas, |_| 0.0);
    }

    /// Works like [`World::draw`], but also sorts by y. If two components have the same draw order,
    /// the actor that is lower on the screen is drawn in front. This is useful for a top-down game.
    pub fn draw_by_y(&self, canvas: &mut Canvas) {
        self.draw_by(canvas, |actor| actor.position.y);
    }

    fn draw_by(&self, canvas: &mut Canvas, sort_key: fn(&Actor) -> f32) {
        let mut list = self.draw_list.take();
        for (index, (_, actor)) in self.actors.iter().enumerate().filter(|(_, it)| it.1.is_alive())
        {
            let slots = actor.components.iter().enumerate();
            list.extend(
                slots.filter_map(|(slot, it)| Some((it.as_ref()?.draw_order(), index, slot))),
            );
        }
        list.sort_unstable_by(|a, b| {
            let [key_a, key_b] = [a, b].map(|&(_, index, _)| sort_key(&self.actors[index].1));
            a.0.cmp(&b.0).then(key_a.total_cmp(&key_b)).then(a.cmp(b))
        });
        for (_, index, slot) in list.drain(..) {
            let actor = &self.actors[index].1;
            if let Some(component) = &actor.components[slot] {
                component.draw(actor, canvas);
            }
        }
        self.draw_list.set(list);
    }

    fn index_of(&self, id: ActorId) -> Option<usize> {
        let index = self.actors.binary_search_by_key(&id, |(id, _)| *id).ok()?;
        self.actors[index].1.is_alive().then_some(index)
    }
}
