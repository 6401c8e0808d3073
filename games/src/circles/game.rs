//! Switches between the title, the billiard table and the box of circles.

use std::cmp::Reverse;

use gamelib::kit::{self, Change, Controls, Menu, Playable};
use gamelib::{Canvas, Framework, Random, Report, Result};

use super::box_scene::BoxScene;
use super::controls::{self, AT_TABLE, Action, IN_BOX};
use super::rules::billiards::{Billiards, Phase};
use super::rules::gas::MAX_COUNT;
use super::rules::table::Rack;
use super::table_scene::TableScene;
use crate::ui::is_compact;

/// How many circles the box holds when it is chosen on the title.
const FIRST_COUNT: usize = 500;

pub struct Circles {
    is_in_box: bool,
    table: TableScene,
    box_scene: BoxScene,
    shows_physics: bool,
    random: Random,
}

impl Circles {
    pub fn new(rack: Rack) -> Result<Self> {
        let (table, box_scene) = (TableScene::new(Billiards::new(rack, 0))?, BoxScene::new()?);
        let random = Framework::instance().random();
        Ok(Self { is_in_box: false, table, box_scene, shows_physics: false, random })
    }

    pub fn open_box(&mut self, count: usize) {
        self.box_scene.fill(count, self.random.bits());
        self.is_in_box = true;
    }

    fn switch_rack(&mut self) -> Change<Self> {
        let rack = Rack::ALL[(self.table.game.rack as usize + 1) % Rack::ALL.len()];
        self.table.start(Billiards::new(rack, 0));
        Change::stay()
    }

    fn ending_menu(&self) -> Menu<Self> {
        let Billiards { rack, shots, .. } = self.table.game;
        let is_best = Framework::instance().save_best(&best_key(rack), shots, |&it| Reverse(it));
        let record = match saved_best(rack) {
            Some(best) if !is_best => format!("Your best is {best}."),
            _ => "That is a new best!".into(),
        };
        let against_par = match shots.abs_diff(rack.par()) {
            0 => "right on par".into(),
            by if shots < rack.par() => format!("{by} under par"),
            by => format!("{by} over par"),
        };
        Menu::usual_ending("Table cleared!", format!("{shots} shots: {against_par}. {record}"))
    }
}

/// The save key under which the fewest shots for a rack are stored.
fn best_key(rack: Rack) -> String {
    format!("best-{}-balls", rack.balls())
}

fn saved_best(rack: Rack) -> Option<u32> {
    Framework::instance().saved(&best_key(rack))
}

impl Playable for Circles {
    type Action = Action;

    fn controls(&self) -> Controls<Action> {
        if self.is_in_box { IN_BOX } else { AT_TABLE }
    }

    fn title_menu(&self) -> Menu<Self> {
        let rack = format!("Rack: {} balls", self.table.game.rack.balls());
        let open_box: kit::Action<Self> = |game| {
            game.open_box(FIRST_COUNT);
            game.play()
        };
        let choices: [(&str, kit::Action<Self>); _] = [
            ("Play billiards", Self::restart),
            (&rack, Self::switch_rack),
            ("Box of circles", open_box),
        ];
        Menu::usual_title("CIRCLES", &choices).message("Pocket every ball in the fewest shots.")
    }

    fn pause_menu(&self) -> Menu<Self> {
        let has_begun = !self.is_in_box && self.table.game.shots > 0;
        let losing: &[&str] = if has_begun { &["New rack", "Title"] } else { &[] };
        Menu::usual_pause(if self.is_in_box { &[] } else { &[("New rack", Self::restart)] })
            .asking_before(losing, "This game will be lost.")
    }

    fn reset(&mut self) {
        self.table.start(Billiards::new(self.table.game.rack, self.random.bits()));
    }

    fn on_title(&mut self) {
        self.table.start(Billiards::new(self.table.game.rack, 0));
        self.is_in_box = false;
    }

    fn update(&mut self) -> Change<Self> {
        let input = Framework::instance().input();
        if input.wants_pause() {
            return self.pause();
        }
        let player = self.controls().read(&input);
        self.shows_physics ^= player.is_triggered(Action::Physics);
        match self.is_in_box {
            true => self.box_scene.update(&input, &player, &mut self.random),
            false => self.table.update(&input, &player),
        }
        if self.table.game.phase == Phase::Cleared {
            self.end(self.ending_menu())
        } else {
            Change::stay()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        // A phone has no room for the physics overlay.
        let name = |action, name| match self.table.game.phase {
            Phase::Placing if !self.is_in_box => controls::while_placing(action),
            _ => (action != Action::Physics || !is_compact()).then_some(name),
        };
        match self.is_in_box {
            true => self.box_scene.draw(canvas, self.shows_physics),
            false => self.table.draw(canvas, saved_best(self.table.game.rack), self.shows_physics),
        }
        self.controls().show_renamed(canvas, name);
    }

    fn draw_title(&mut self, canvas: &mut Canvas) {
        self.table.draw_table(canvas, |_| {});
    }

    /// Of the box, only the number of circles is saved.
    fn snapshot(&self) -> Option<Vec<i32>> {
        let count = self.is_in_box.then(|| vec![self.box_scene.gas.world.bodies.len() as i32]);
        count.or_else(|| self.table.game.to_numbers())
    }

    fn restore(&mut self, numbers: &[i32]) -> Option<()> {
        match *numbers {
            [count] => self.open_box((count as usize).clamp(1, MAX_COUNT)),
            _ => self.table.start(Billiards::from_numbers(numbers)?),
        }
        Some(())
    }

    fn report(&self, report: &mut Report) {
        let game = &self.table.game;
        let world = if self.is_in_box { &self.box_scene.gas.world } else { &game.world };
        let momentum = world.momentum();
        report.add("circles", world.bodies.len());
        report.add("collisions", world.collisions);
        report.add("energy", format_args!("{:.4}", world.energy()));
        report.add("momentum", format_args!("{:.4} {:.4}", momentum.x, momentum.y));
        if !self.is_in_box {
            report.add("shots", game.shots);
            report.add_yes_no("cleared", game.phase == Phase::Cleared);
        }
    }
}
