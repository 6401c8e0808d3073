//! Switches between the title, the billiard table and the box of circles.

use std::cmp::Reverse;

use gamelib::ui::Dialog;
use gamelib::{Framework, Game, Key, Random, Report, Result};

use super::box_scene::BoxScene;
use super::rules::billiards::{Billiards, Phase};
use super::rules::table::Rack;
use super::table_scene::TableScene;

/// How many circles the box holds when it is chosen on the title.
const FIRST_COUNT: usize = 500;
/// The row of the title's menu that switches the rack.
const RACK_ROW: usize = 1;

#[derive(Clone, Copy)]
enum Choice {
    Billiards,
    NextRack,
    Box,
    Resume,
    Title,
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Title,
    Table,
    Box,
}

pub struct Circles {
    scene: Scene,
    dialog: Option<Dialog<Choice>>,
    table: TableScene,
    box_scene: BoxScene,
    shows_physics: bool,
    random: Random,
}

impl Circles {
    pub fn new(rack: Rack) -> Result<Self> {
        let mut game = Self {
            scene: Scene::Title,
            dialog: None,
            table: TableScene::new(Billiards::new(rack, 0))?,
            box_scene: BoxScene::new()?,
            shows_physics: false,
            random: Framework::instance().random(),
        };
        game.show_title();
        Ok(game)
    }

    pub fn rack_up(&mut self) {
        self.table.start(Billiards::new(self.table.game.rack, self.random.bits()));
        (self.scene, self.dialog) = (Scene::Table, None);
    }

    pub fn open_box(&mut self, count: usize) {
        self.box_scene.fill(count, self.random.bits());
        (self.scene, self.dialog) = (Scene::Box, None);
    }

    fn show_title(&mut self) {
        let rack = self.table.game.rack;
        self.table.start(Billiards::new(rack, 0));
        let choices = [
            ("Play billiards", Choice::Billiards),
            (&*rack_label(rack), Choice::NextRack),
            ("Box of circles", Choice::Box),
            ("Quit", Choice::Quit),
        ];
        let title = Dialog::title("CIRCLES", &choices).on_escape(Choice::Quit);
        self.dialog = Some(title.message("Pocket every ball in the fewest shots."));
        self.scene = Scene::Title;
    }

    fn switch_rack(&mut self) {
        let rack = Rack::ALL[(self.table.game.rack as usize + 1) % Rack::ALL.len()];
        self.table.start(Billiards::new(rack, 0));
        self.dialog.iter_mut().for_each(|title| title.relabel(RACK_ROW, &rack_label(rack)));
    }

    fn show_pause(&mut self) {
        let mut choices = vec![("Resume", Choice::Resume), ("Title", Choice::Title)];
        if self.scene == Scene::Table {
            choices.insert(1, ("New rack", Choice::Billiards));
        }
        let has_begun = self.scene == Scene::Table && self.table.game.shots > 0;
        let losing: &[&str] = if has_begun { &["New rack", "Title"] } else { &[] };
        let pause = Dialog::pause("Paused", &choices, Choice::Resume);
        self.dialog = Some(pause.asking_before(losing, "This game will be lost."));
    }

    fn show_ending(&mut self) {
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
        let ending = Dialog::ending("Table cleared!", Choice::Billiards, Choice::Title);
        self.dialog = Some(ending.message(format!("{shots} shots: {against_par}. {record}")));
    }

    fn play(&mut self) {
        let input = Framework::instance().input();
        if input.is_key_triggered(Key::Escape) || input.has_lost_focus() {
            self.show_pause();
        } else if self.scene == Scene::Box {
            self.box_scene.update(&input, &mut self.random);
        } else {
            self.table.update(&input);
            if self.table.game.phase == Phase::Cleared {
                self.show_ending();
            }
        }
    }
}

fn rack_label(rack: Rack) -> String {
    format!("Rack: {} balls", rack.balls())
}

/// The save key under which the fewest shots for a rack are stored.
fn best_key(rack: Rack) -> String {
    format!("best-{}-balls", rack.balls())
}

fn saved_best(rack: Rack) -> Option<u32> {
    Framework::instance().saved(&best_key(rack))
}

impl Game for Circles {
    fn update(&mut self) {
        self.shows_physics ^= Framework::instance().is_key_triggered(Key::Tab);
        let Some(dialog) = &mut self.dialog else { return self.play() };
        match dialog.update() {
            Some(Choice::Billiards) => self.rack_up(),
            Some(Choice::NextRack) => self.switch_rack(),
            Some(Choice::Box) => self.open_box(FIRST_COUNT),
            Some(Choice::Resume) => self.dialog = None,
            Some(Choice::Title) => self.show_title(),
            Some(Choice::Quit) => Framework::instance().request_end(),
            None => {}
        }
    }

    fn draw(&mut self) {
        let mut screen = Framework::instance().video_memory();
        let canvas = &mut screen.canvas();
        match self.scene {
            Scene::Title => self.table.draw_table(canvas, |_| {}),
            Scene::Table => {
                self.table.draw(canvas, saved_best(self.table.game.rack), self.shows_physics);
            }
            Scene::Box => self.box_scene.draw(canvas, self.shows_physics),
        }
        if let Some(dialog) = &self.dialog {
            dialog.draw(canvas);
        }
    }

    fn report(&self, report: &mut Report) {
        let game = &self.table.game;
        let world = if self.scene == Scene::Box { &self.box_scene.gas.world } else { &game.world };
        let momentum = world.momentum();
        report.add("circles", world.bodies.len());
        report.add("collisions", world.collisions);
        report.add("energy", format_args!("{:.4}", world.energy()));
        report.add("momentum", format_args!("{:.4} {:.4}", momentum.x, momentum.y));
        if self.scene != Scene::Box {
            report.add("shots", game.shots);
            report.add_yes_no("cleared", game.phase == Phase::Cleared);
        }
    }
}
