//! Fire, splinters, smoke and rising text for the events of the rules.

use gamelib::kit::{CellLayout, DIRECTIONS, Debris};
use gamelib::{Framework, Random, Vec2, ui::palette::*};

use super::art::TEAMS;
use crate::bomber::rules::{Contest, Event, FIRE_TICKS, Outcome};

/// A flame shows for a little longer than it hurts, so that its last flicker is harmless.
const FIRE_SECONDS: f32 = FIRE_TICKS as f32 / 50.0;
const ITEM_NAMES: [&str; 4] = ["One more bomb", "Longer blast", "Faster", "Shield"];

pub fn add(debris: &mut Debris, contest: &Contest, layout: CellLayout) {
    let random = &mut Random::new(Framework::instance().frame());
    // Things fall down the screen, so their positions have the axes of the screen.
    let on_screen = |position| layout.to_pixels(position) / layout.side();
    for &(event, position) in &contest.field.events {
        let at = on_screen(position);
        match event {
            Event::Exploded(arms) => {
                for (way, length) in DIRECTIONS.into_iter().zip(arms) {
                    debris.flame(at, on_screen(position + Vec2::from(way * length)), FIRE_SECONDS);
                }
            }
            Event::Collected(item) => debris.say(at, ITEM_NAMES[item as usize]),
            Event::Defeated { points } => debris.say(at, points),
            Event::Died(mole, _) => debris.throw(at, mole),
            _ => {}
        }
        let (color, chips) = match event {
            Event::Dropped | Event::Collected(_) => continue,
            Event::Broke => ([SAND, SAND, PAPER, RED][contest.field.stage.land], 9),
            Event::Exploded(_) | Event::WallFell => (GOLD, 5),
            Event::Survived | Event::Died(..) | Event::Defeated { .. } => (CYAN, 16),
        };
        debris.explode(at, color, chips, random);
    }
    if let Some(Outcome::Won(mole)) = contest.outcome {
        let color = TEAMS[random.below(TEAMS.len())].1;
        debris.spray(on_screen(contest.field.moles[mole].body.center), color, random);
    }
}
