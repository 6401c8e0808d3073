//! Lets the learner walk through the arena, and turn each step of their renderer off and on.

use std::cell::Cell;
use std::rc::Rc;

use gamelib::kit::{Capsule, CollisionMesh, FirstPersonCamera, Heading};
use gamelib::three_d::Vec3;
use gamelib::{BlendMode, Canvas, Framework, Game, Image, Key, Rect, Sprite, Vec2};

use super::WINDOW;
use super::view::{SWITCHES, TILES, View};
use crate::demos::renderer::{Author, Renderer};
use crate::palette::{CYAN, INK, MIST, PAPER};

const EYE_HEIGHT: f32 = 3.0;
const WALK_SPEED: f32 = 9.0;
const FALL_SPEED: f32 = 12.0;
/// In radians for each second.
const TURN_SPEED: f32 = 1.6;
const SWITCH_KEYS: [Key; SWITCHES.len()] =
    [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5, Key::Digit6, Key::Digit7];

pub struct Walk {
    renderer: Rc<Renderer>,
    walls: CollisionMesh,
    body: Capsule,
    eyes: FirstPersonCamera,
    /// The picture that is saved at the end shows this view too.
    view: Rc<Cell<View>>,
    /// The tiles have no switch until the learner has written them.
    switch_count: usize,
    /// The function of each switch, and the function that draws without tiles.
    authors: [Author; SWITCHES.len()],
    first_version: Author,
    has_window: bool,
}

impl Walk {
    pub fn new(
        renderer: Rc<Renderer>,
        walls: CollisionMesh,
        view: Rc<Cell<View>>,
        has_window: bool,
    ) -> Self {
        let camera = view.get().camera;
        Self {
            body: Capsule::new(camera.eye() - Vec3::Y * EYE_HEIGHT, 0.8, EYE_HEIGHT + 0.3),
            eyes: FirstPersonCamera {
                heading: Heading::along(camera.forward()),
                eye_height: EYE_HEIGHT,
            },
            switch_count: TILES + usize::from(view.get().uses_tiles()),
            authors: SWITCHES.map(|(_, function)| renderer.start_of(function)),
            first_version: renderer.start_of("draw_triangles"),
            renderer,
            walls,
            view,
            has_window,
        }
    }

    /// Draws the frame once with every switch off, and once more for each switch that is on. The
    /// inspector then shows what each of the learner's functions has changed.
    fn draw_in_steps(&self, canvas: &mut Canvas) {
        let (whole, mut old) = (self.view.get(), Image::new(WINDOW.0, WINDOW.1));
        let mut view = whole;
        view.switches[..TILES].fill(false);
        let mut step = |view: View, author: Author| {
            let mut new = Image::new(WINDOW.0, WINDOW.1);
            self.renderer.render(&mut new, view.for_learner());
            author.draw_changes(canvas, &old, &new);
            old = new;
        };
        step(view, if whole.uses_tiles() { self.authors[TILES] } else { self.first_version });
        for index in (0..TILES).filter(|&index| whole.switches[index]) {
            view.switches[index] = true;
            step(view, self.authors[index]);
        }
    }

    fn draw_help(&self, canvas: &mut Canvas, status: &str) {
        let bar = Rect::new(0, canvas.bounds().height - 36, canvas.bounds().width, 36);
        canvas.fill_rect(bar, INK.with_alpha(190));
        let mut x = 4;
        for (index, (name, _)) in SWITCHES.into_iter().enumerate().take(self.switch_count) {
            let (text, is_on) = (format!("{} {name} ", index + 1), self.view.get().switches[index]);
            canvas.draw_text(
                (x, bar.y + 2),
                &text,
                if is_on { CYAN } else { MIST.with_alpha(110) },
            );
            x += 8 * text.len() as i32 + 3;
        }
        canvas.draw_text(
            (4, bar.y + 18),
            &format!("WASD: walk  Arrows: look  F12: inspect  Esc: save and quit  {status}"),
            PAPER,
        );
    }
}

impl Game for Walk {
    fn update(&mut self) {
        self.renderer.end_if_needed();
        let (input, dt) = (Framework::instance().input(), Framework::instance().dt());
        let between = |a, b| f32::from(input.is_key_on(b)) - f32::from(input.is_key_on(a));
        let turn = Vec2::new(between(Key::Left, Key::Right), between(Key::Up, Key::Down));
        self.eyes.heading = self.eyes.heading.turned(turn * TURN_SPEED * dt);
        let walk = self
            .eyes
            .heading
            .on_ground(Vec2::new(between(Key::A, Key::D), between(Key::W, Key::S)));
        self.body.velocity = (walk.normalize_or_zero() * WALK_SPEED).with_y(-FALL_SPEED);
        self.body.advance(&self.walls, dt);

        let mut view = self.view.get().seen_by(self.eyes.camera(self.body.position));
        view.seconds += dt;
        for (is_on, key) in view.switches.iter_mut().zip(SWITCH_KEYS).take(self.switch_count) {
            *is_on ^= input.is_key_triggered(key);
        }
        self.view.set(view);
    }

    fn draw(&mut self) {
        let mut vram = Framework::instance().video_memory();
        let (mut canvas, mut status) = (vram.canvas(), String::new());
        if canvas.is_inspected() {
            self.draw_in_steps(&mut canvas);
        } else {
            let mut picture = Image::new(WINDOW.0, WINDOW.1);
            status = format!(
                "{} ms",
                self.renderer.render(&mut picture, self.view.get().for_learner()).as_millis()
            );
            canvas.blit(Sprite::new(&picture).mode(BlendMode::Opaque), (0, 0));
        }
        if self.has_window {
            self.draw_help(&mut canvas.named("help"), &status);
        }
    }
}
