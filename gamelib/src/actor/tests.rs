use std::cell::RefCell;
use std::f32::consts::FRAC_PI_2;
use std::rc::Rc;
use std::time::Duration;

use super::*;
use crate::{Color, Event, Image, Input, Key, Rect, Texture};

type Log = Rc<RefCell<String>>;

/// A component that logs its letter in `update`, and the upper-case letter in `draw`.
struct Letter(char, i32, Log);

impl Component for Letter {
    fn update(&mut self, _: &mut Context) {
        self.2.borrow_mut().push(self.0);
    }
    fn update_order(&self) -> i32 {
        self.1
    }
    fn draw(&self, _: &Actor, _: &mut Canvas) {
        self.2.borrow_mut().push(self.0.to_ascii_uppercase());
    }
    fn draw_order(&self) -> i32 {
        self.1
    }
}

/// A component that runs a closure in its first update.
struct Once<F>(Option<F>);

impl<F: FnOnce(&mut Context) + 'static> Component for Once<F> {
    fn update(&mut self, context: &mut Context) {
        if let Some(action) = self.0.take() {
            action(context);
        }
    }
}

fn lettered(letters: &[(char, i32)], log: &Log) -> Actor {
    let add = |actor: Actor, &(letter, order)| actor.with(Letter(letter, order, log.clone()));
    letters.iter().fold(Actor::at(Vec2::ZERO), add)
}

fn frame(world: &mut World, log: &Log) -> String {
    world.update(&Input::default(), 0.1);
    world.draw(&mut Image::new(1, 1).canvas());
    log.take()
}

#[test]
fn updates_go_by_actor_then_order_and_drawing_by_order_then_actor() {
    let (mut world, log) = (World::new(), Log::default());
    world.spawn(lettered(&[('a', 150), ('b', 10), ('c', 150)], &log));
    world.spawn(lettered(&[('d', 10)], &log));
    assert_eq!(frame(&mut world, &log), "bacdBDAC");
}

#[test]
fn an_actor_spawned_in_an_update_is_drawn_at_once_and_updated_from_the_next() {
    let (mut world, log) = (World::new(), Log::default());
    let child = lettered(&[('a', 0)], &log);
    let spawn = |context: &mut Context| _ = context.world.spawn(child);
    world.spawn(Actor::at(Vec2::ZERO).with(Once(Some(spawn))));
    assert_eq!([frame(&mut world, &log), frame(&mut world, &log)], ["A", "aA"]);
}

#[test]
fn a_killed_actor_is_hidden_at_once_and_its_id_is_not_reused() {
    let (mut world, log) = (World::new(), Log::default());
    let killer = world.spawn(Actor::at(Vec2::ZERO));
    let victim = world.spawn(lettered(&[('v', 0)], &log));
    world.get_mut(killer).unwrap().add(Once(Some(move |context: &mut Context| {
        context.world.kill(victim);
        assert!(context.world.get(victim).is_none() && context.world.actors().count() == 1);
    })));
    assert_eq!(frame(&mut world, &log), "");
    assert_ne!(world.spawn(Actor::at(Vec2::ZERO)), victim);
}

#[test]
fn a_paused_actor_is_drawn_and_not_updated() {
    let (mut world, log) = (World::new(), Log::default());
    world.spawn(Actor { state: State::Paused, ..lettered(&[('p', 0)], &log) });
    assert_eq!(frame(&mut world, &log), "P");
}

#[test]
fn a_key_moves_the_actor_in_the_frame_it_is_pressed() {
    let (mut world, mut input) = (World::new(), Input::default());
    let ship = Actor::at((512.0, 384.0)).rotated(FRAC_PI_2);
    let ship = world.spawn(ship.with(Mover::default()).with(InputComponent::new(300.0, 1.0)));
    input.advance(&[Event::Down(Key::W)], Duration::ZERO);
    world.update(&input, 0.5);
    assert!(world.get(ship).unwrap().position.distance(Vec2::new(512.0, 234.0)) < 1e-3);
}

#[test]
fn a_collider_scales_with_its_actor() {
    let rock = |x: f32, scale| Actor::at((x, 0.0)).scaled(scale).with(CircleCollider::new(10.0));
    assert!(rock(0.0, 2.0).touches(&rock(30.0, 1.0)));
    assert!(!rock(0.0, 1.9).touches(&rock(30.0, 1.0)));
}

#[test]
fn an_animation_shows_its_frames_in_turn_and_can_end_its_actor() {
    let strip = Texture::from(Image::from_fn(3, 1, |x, _| Color::rgb(0, 0, 1 + x as u8)));
    let sprite = SpriteComponent::new(&strip).source(Rect::new(0, 0, 1, 1));
    let mut world = World::new();
    world.spawn(Actor::at((0.5, 0.5)).with(AnimatedSprite::new(sprite, 3, 2.0).once()));
    let shown = [0; 7].map(|_| {
        let mut screen = Image::new(1, 1);
        world.draw(&mut screen.canvas());
        world.update(&Input::default(), 0.25);
        screen.pixels()[0] & 0xFF
    });
    assert_eq!(shown, [1, 1, 2, 2, 3, 3, 0]);
}

#[test]
fn in_a_wrapping_world_a_sprite_over_one_edge_shows_at_the_other() {
    let bar = Texture::from(Image::from_fn(4, 1, |_, _| Color::WHITE));
    let (mut world, mut screen) = (World::new(), Image::new(8, 1));
    world.spawn(Actor::at((1.0, 0.5)).with(SpriteComponent::new(&bar).wrap(Vec2::new(8.0, 9.0))));
    world.draw(&mut screen.canvas());
    assert_eq!(
        Vec::from_iter(screen.pixels().iter().map(|pixel| pixel & 1)),
        [1, 1, 1, 0, 0, 0, 0, 1]
    );
}

#[test]
fn drawn_by_y_the_lower_actor_is_in_front_unless_its_order_says_otherwise() {
    let (red, blue) = (Color::rgb(255, 0, 0), Color::rgb(0, 0, 255));
    let square = |color| SpriteComponent::new(&Image::from_fn(8, 8, |_, _| color).into());
    for (order, in_front) in [(100, red), (99, blue)] {
        let (mut world, mut screen) = (World::new(), Image::new(8, 8));
        world.spawn(Actor::at((4.0, 5.0)).with(square(red).order(order)));
        world.spawn(Actor::at((4.0, 3.0)).with(square(blue)));
        world.draw_by_y(&mut screen.canvas());
        assert_eq!(screen.pixel((4, 4)), Some(in_front));
    }
}

#[test]
fn a_flipped_sprite_is_mirrored_about_its_actor() {
    let corner = Image::from_fn(2, 2, |x, y| Color(u32::MAX * u32::from((x, y) == (0, 0))));
    for (flip_x, flip_y) in [(false, false), (true, false), (false, true), (true, true)] {
        let mut sprite =
            SpriteComponent::new(&corner.clone().into()).filter(crate::Filter::Nearest);
        (sprite.flip_x, sprite.flip_y) = (flip_x, flip_y);
        let mut screen = Image::new(2, 2);
        sprite.draw(&Actor::at((1.0, 1.0)), &mut screen.canvas());
        assert_eq!(screen.pixel((flip_x.into(), flip_y.into())), Some(Color::WHITE));
    }
}
