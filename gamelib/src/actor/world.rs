use std::cell::Cell;

use super::{Actor, Component, State};
use crate::input::Input;
use crate::raster::Canvas;

/// Names an actor. Ids are never reused, so that of a dead actor finds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ActorId(u64);

/// All the actors, in the order in which they were spawned. It needs no window and no framework.
#[derive(Default)]
pub struct World {
    /// Sorted by id, since ids only grow.
    actors: Vec<(ActorId, Actor)>,
    spawned: u64,
    is_updating: bool,
    /// Draw order, actor and component. Kept between frames so that drawing does not allocate.
    draw_list: Cell<Vec<(i32, usize, usize)>>,
}

/// What a component can reach while it updates.
#[non_exhaustive]
pub struct Context<'a> {
    /// The whole world: look at other actors, change them, spawn and kill.
    pub world: &'a mut World,
    /// This frame's input.
    pub input: &'a Input,
    /// Seconds since the last update.
    pub dt: f32,
    /// The component's own actor.
    pub id: ActorId,
    index: usize,
}

impl Context<'_> {
    /// The component's own actor.
    pub fn actor(&mut self) -> &mut Actor {
        &mut self.world.actors[self.index].1
    }
}

impl World {
    /// A world without actors.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an actor. Spawned during an update, it is drawn in this frame and updated from the next.
    pub fn spawn(&mut self, actor: Actor) -> ActorId {
        self.spawned += 1;
        self.actors.push((ActorId(self.spawned), actor));
        ActorId(self.spawned)
    }

    /// The actor with this id, unless it is dead.
    pub fn get(&self, id: ActorId) -> Option<&Actor> {
        self.index_of(id).map(|index| &self.actors[index].1)
    }

    /// The actor with this id, unless it is dead, to change.
    pub fn get_mut(&mut self, id: ActorId) -> Option<&mut Actor> {
        self.index_of(id).map(|index| &mut self.actors[index].1)
    }

    /// Kills the actor with this id, if it is still there.
    pub fn kill(&mut self, id: ActorId) {
        if let Some(actor) = self.get_mut(id) {
            actor.kill();
        }
    }

    /// Every actor that is not dead, oldest first.
    pub fn actors(&self) -> impl Iterator<Item = (ActorId, &Actor)> {
        self.actors.iter().map(|(id, actor)| (*id, actor)).filter(|(_, actor)| actor.is_alive())
    }

    /// Every actor that is not dead, oldest first, to change.
    pub fn actors_mut(&mut self) -> impl Iterator<Item = (ActorId, &mut Actor)> {
        self.actors.iter_mut().map(|(id, actor)| (*id, actor)).filter(|(_, actor)| actor.is_alive())
    }

    /// Those of [`World::actors`] that have a component of type `T`, with that component.
    pub fn actors_with<T: Component>(&self) -> impl Iterator<Item = (ActorId, &Actor, &T)> {
        self.actors().filter_map(|(id, actor)| Some((id, actor, actor.get()?)))
    }

    /// Updates every active actor, and then removes the dead.
    ///
    /// # Panics
    /// If a component calls it.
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
            // An insertion sort: there are few, and all but the newest are in order.
            let order =
                |slot: &Option<Box<dyn Component>>| slot.as_ref().map(|it| it.update_order());
            for last in 1..actor.components.len() {
                let slots = &mut actor.components[..=last];
                let place =
                    slots[..last].partition_point(|slot| order(slot) <= order(&slots[last]));
                (place..last).rev().for_each(|index| slots.swap(index, index + 1));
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

    /// Draws the components of every actor that is not dead, by draw order.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_by(canvas, |_| 0.0);
    }

    /// Like [`World::draw`], but of two with the same draw order, the one lower on the screen is in
    /// front. That suits a game seen from above.
    pub fn draw_by_y(&self, canvas: &mut Canvas) {
        self.draw_by(canvas, |actor| actor.position.y);
    }

    fn draw_by(&self, canvas: &mut Canvas, nearness: impl Fn(&Actor) -> f32) {
        let mut list = self.draw_list.take();
        for (index, (_, actor)) in self.actors.iter().enumerate().filter(|(_, it)| it.1.is_alive())
        {
            let slots = actor.components.iter().enumerate();
            list.extend(
                slots.filter_map(|(slot, it)| Some((it.as_ref()?.draw_order(), index, slot))),
            );
        }
        list.sort_unstable_by(|a, b| {
            let [near_a, near_b] = [a, b].map(|&(_, index, _)| nearness(&self.actors[index].1));
            a.0.cmp(&b.0).then(near_a.total_cmp(&near_b)).then(a.cmp(b))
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
