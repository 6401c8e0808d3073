mod classic;
mod modern;
mod random_play;

use std::time::Duration;

use gamelib::actor::{Actor, ActorId, CircleCollider};
use gamelib::{Input, Key, Vec2};

use super::*;
use crate::asteroids::controls;

const FRAME: f32 = 1.0 / 60.0;
/// A ship in the middle cannot hit this position when it fires along an axis.
const CORNER: Vec2 = Vec2::new(100.0, 100.0);

fn new_game(mode: Mode, seed: u64) -> Field {
    Field::new(mode, seed, controls::by_keys)
}

fn holding(keys: &[Key]) -> Input {
    let presses: Vec<_> = keys.iter().map(|&key| gamelib::Event::Down(key)).collect();
    let mut input = Input::default();
    input.advance(&presses, Duration::ZERO);
    input
}

fn hold(field: &mut Field, keys: &[Key], frames: u32) {
    let input = holding(keys);
    (0..frames).for_each(|_| field.update(&input, FRAME));
}

fn remove_rocks(field: &mut Field) {
    let rocks: Vec<ActorId> = field.actors_of(Kind::is_rock).map(|(id, _)| id).collect();
    rocks.into_iter().for_each(|rock| field.world.kill(rock));
}

/// A new game with only one still rock in the corner. That rock keeps the wave from ending.
fn nearly_empty_game(mode: Mode) -> Field {
    let mut field = new_game(mode, 0);
    remove_rocks(&mut field);
    field.world.spawn(Actor::at(CORNER).with(Kind::Rock(Size::Small)));
    field
}

/// A real rock of the field's mode, which stays where it is put.
fn put_rock(field: &mut Field, size: Size, at: impl Into<Vec2>) -> ActorId {
    let mut rock = match field.mode {
        Mode::Classic => super::classic::rock(at.into(), &mut field.random),
        Mode::Modern => super::modern::rock(size, at.into(), 0.0, 1, &mut field.random),
    };
    rock.state = gamelib::actor::State::Paused;
    field.world.spawn(rock)
}

fn ship_mut(field: &mut Field) -> &mut Actor {
    let (id, _) = field.actors_of(|kind| kind == Kind::Ship).next().unwrap();
    field.world.get_mut(id).unwrap()
}

fn positions(field: &Field, wanted: Kind) -> Vec<Vec2> {
    field.actors_of(|kind| kind == wanted).map(|(_, actor)| actor.position).collect()
}

#[track_caller]
fn assert_near(found: Vec2, expected: impl Into<Vec2>) {
    let expected = expected.into();
    assert!(found.distance(expected) < 0.01, "{found:?} is not {expected:?}");
}

/// The frames in which a laser appears while Space is held.
fn firing_frames(mode: Mode, frames: u32) -> Vec<u32> {
    let mut field = nearly_empty_game(mode);
    let fires = |_: &u32| {
        hold(&mut field, &[Key::Space], 1);
        field.take_events().iter().any(|it| matches!(it, Event::Appeared { kind: Kind::Laser, .. }))
    };
    (0..frames).filter(fires).collect()
}
