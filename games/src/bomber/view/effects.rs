//! Fire, splinters, smoke and rising text. Their unit is the cell. They do not affect the rules.

use gamelib::kit::{CellLayout, DIRECTIONS, Particle, Particles, ease};
use gamelib::ui::{draw_heading, palette::*};
use gamelib::{Canvas, Circle, Color, Framework, Random, Vec2, math};

use super::art::{Art, DAZED, TEAMS};
use crate::bomber::rules::{Contest, Event, FIRE_TICKS, Outcome};

/// The layers of a flame from the outside in, each with its radius in cells.
const FLAME: [(Color, f32); 4] = [(RED, 0.5), (ORANGE, 0.42), (GOLD, 0.31), (PAPER, 0.18)];
/// A flame shows for a little longer than it hurts, so that its last flicker is harmless.
const FIRE_SECONDS: f32 = FIRE_TICKS as f32 / 50.0;
const ITEM_NAMES: [&str; 4] = ["One more bomb", "Longer blast", "Faster", "Shield"];

#[derive(Clone)]
enum Look {
    Chip(Color),
    Smoke,
    Words(String),
    Mole(usize),
}

#[derive(Default)]
pub struct Effects {
    /// Each blast holds the lengths of its four arms.
    blasts: Particles<[i32; 4]>,
    bits: Particles<Look>,
}

fn thrown(look: Look, seconds: f32, at: Vec2, upwards: f32) -> Particle<Look> {
    let gravity = if matches!(look, Look::Chip(_) | Look::Mole(_)) { 13.0 } else { 0.0 };
    Particle::new(look, seconds).at(at).velocity((0.0, -upwards)).gravity(gravity)
}

impl Effects {
    pub fn update(&mut self, contest: &Contest, layout: CellLayout, dt: f32) {
        let Self { blasts, bits } = self;
        let random = &mut Random::new(Framework::instance().frame());
        blasts.update(dt);
        bits.update(dt);
        // Things fall down the screen, so their positions have the axes of the screen.
        let on_screen = |position| layout.to_pixels(position) / layout.side();
        for &(event, position) in &contest.field.events {
            let at = on_screen(position);
            let words = |text| thrown(Look::Words(text), 1.2, at - Vec2::new(0.0, 1.0), 0.4);
            match event {
                Event::Exploded(arms) => blasts.add(Particle::new(arms, FIRE_SECONDS).at(position)),
                Event::Collected(item) => bits.add(words(ITEM_NAMES[item as usize].into())),
                Event::Defeated { points } => bits.add(words(points.to_string())),
                Event::Died(mole, _) => bits.add(thrown(Look::Mole(mole), 1.0, at, 6.5)),
                _ => {}
            }
            let (color, count) = match event {
                Event::Dropped | Event::Collected(_) => continue,
                Event::Broke => ([SAND, SAND, PAPER, RED][contest.field.stage.land], 9),
                Event::Exploded(_) | Event::WallFell => (GOLD, 5),
                Event::Survived | Event::Died(..) | Event::Defeated { .. } => (CYAN, 16),
            };
            bits.burst(thrown(Look::Smoke, 0.9, at, 0.4), 3, 0.2..0.7, random);
            bits.burst(thrown(Look::Chip(color), 0.6, at, 3.0), count, 1.0..3.2, random);
        }
        if let Some(Outcome::Won(mole)) = contest.outcome {
            let at = on_screen(contest.field.moles[mole].body.center);
            let color = TEAMS[random.below(4)].1;
            bits.burst(thrown(Look::Chip(color), 1.2, at, 6.0), 1, 1.0..3.5, random);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art, layout: CellLayout) {
        let side = layout.side();
        // All blasts are drawn one layer at a time, so that blasts which touch merge.
        let layers = FLAME.iter().flat_map(|layer| self.blasts.iter().map(move |it| (it, *layer)));
        for (blast, (color, radius)) in layers {
            let (t, middle) = (blast.progress(), layout.to_pixels(blast.position()));
            let size = side * ease::out_back(t * 5.0) * (1.0 - ease::in_quad(t * 2.0 - 1.0));
            for (way, length) in DIRECTIONS.into_iter().zip(blast.look) {
                let reach = layout.to_pixels(way.into()) * (ease::out_cubic(t * 8.0) / 5.0);
                for step in (0..=5 * length).map(|step| step as f32) {
                    let radius = size * radius * (0.9 + 0.13 * math::sin(step * 1.4 - t * 22.0));
                    canvas.fill_circle(Circle::new(middle + reach * step, radius), color);
                }
            }
        }
        for bit in self.bits.iter() {
            let (at, t) = (bit.position() * side, bit.progress());
            let size = side * (1.0 - ease::in_quad(t * t));
            let smoke = PAPER.with_alpha((110.0 * (1.0 - t)) as u8);
            match &bit.look {
                Look::Chip(color) => canvas.fill_circle(Circle::new(at, 0.08 * size), *color),
                Look::Smoke => canvas.fill_circle(Circle::new(at, 0.4 * side * t.sqrt()), smoke),
                Look::Words(words) => draw_heading(canvas, at.round(), words, 1, PAPER),
                Look::Mole(team) => art.mole(canvas, *team, DAZED, at.round(), (1.3 * size) as i32),
            }
        }
    }
}
