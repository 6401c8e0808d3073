//! Connects the controls, the rules, the sounds, the picture and the menus.

use gamelib::kit::{
    Action, AutoResolution, Change, CollisionMesh, Controls, Heading, Menu, Playable,
};
use gamelib::three_d::vec3;
use gamelib::ui::palette::{GOLD, GREEN};
use gamelib::{Canvas, Framework, Point, Report, Result};

use super::controls::{self, CONTROLS};
use super::lesson::Lesson;
use super::rules::{self, ARENAS, Duel, FIGHTERS, RESULT_TICKS, RIVALS, Setup};
use super::sounds::Sounds;
use super::view::{Art, TITLE_STAGE, View, hud};

pub struct RivetRivals {
    art: Art,
    sounds: Sounds,
    arenas: Vec<CollisionMesh>,
    resolution: AutoResolution,
    duel: Duel,
    view: View,
    lesson: Option<Lesson>,
    finger: Option<(Point, Point)>,
}

/// Returns the first rival that the player has not beaten, or the last rival.
fn next_rival() -> usize {
    beaten().min(RIVALS - 1) + 1
}

fn open_rivals() -> Vec<(&'static str, usize)> {
    (1..=next_rival()).map(|rival| (FIGHTERS[rival].name, rival)).collect()
}

fn beaten() -> usize {
    Framework::instance().saved("beaten").unwrap_or(0)
}

fn begin(people: usize, rival: usize) -> Change<RivetRivals> {
    Change::fade_then(RivetRivals::FADE_SECONDS, move |game: &mut RivetRivals| {
        game.start(people, rival);
        game.play()
    })
}

/// Makes a menu of matches. Each choice has a label and a rival.
fn match_menu(heading: &str, people: usize, choices: &[(&str, usize)]) -> Menu<RivetRivals> {
    let back: Action<RivetRivals> = RivetRivals::title;
    let menu = Menu::new(heading, &[("Back", back)]).on_escape(back);
    choices.iter().rfold(menu, |menu, &(label, rival)| {
        menu.insert_choice(0, label, move |_| begin(people, rival))
    })
}

impl RivetRivals {
    /// Prepares the given match. If `start` is `None`, it prepares the title.
    pub fn new(start: Option<Setup>) -> Result<Self> {
        let (art, sounds, arenas) = (Art::load()?, Sounds::new()?, rules::load_arenas()?);
        let setup = start.or(Setup::new(1, 1)).expect("the first match of the ladder");
        let duel = Duel::new(setup, arenas[setup.arena].clone(), Framework::instance().random());
        let (view, resolution) = (View::new(&duel), AutoResolution::default());
        let mut game =
            Self { art, sounds, arenas, resolution, duel, view, lesson: None, finger: None };
        match start {
            Some(_) => _ = game.start(setup.people, setup.rival),
            None => game.on_title(),
        }
        Ok(game)
    }

    /// Returns `None` if there is no such match.
    fn start(&mut self, people: usize, rival: usize) -> Option<()> {
        let (framework, setup) = (Framework::instance(), Setup::new(people, rival)?);
        let needs_lesson = (people, rival) == (1, 1) && framework.saved("taught") != Some(true);
        self.lesson = needs_lesson.then(Lesson::default);
        self.duel = Duel::new(setup, self.arenas[setup.arena].clone(), framework.random());
        self.duel.robots[0].is_locked = !needs_lesson;
        self.view = View::new(&self.duel);
        Some(())
    }

    fn play_one_tick(&mut self) {
        let (framework, people) = (Framework::instance(), self.duel.setup.people);
        let commands =
            Vec::from_iter((0..people).map(|it| controls::read(people, it, &mut self.finger)));
        self.duel.is_practice = self.lesson.is_some();
        self.duel.tick(&commands);
        let (is_fighting, robot) = (self.duel.is_fighting(), &self.duel.robots[0]);
        if self.lesson.take_if(|lesson| is_fighting && lesson.tick(commands[0], robot)).is_some() {
            framework.save("taught", true);
        }
        if self.has_climbed() {
            framework.save_best("beaten", self.duel.setup.rival, |&rival| rival);
        }
        self.view.update(&self.duel, &self.art);
        self.sounds.play(&self.duel, &self.view.cameras.on(framework.bounds(), &self.duel));
    }

    /// Whether the player has won a match of the ladder.
    fn has_climbed(&self) -> bool {
        self.duel.setup.people == 1 && self.duel.winner() == Some(0)
    }

    fn ending(&self, winner: usize) -> Menu<Self> {
        let (Setup { people, rival, .. }, [won, lost]) = (self.duel.setup, self.duel.wins);
        let heading = match (people, winner) {
            (1, 0) if rival == RIVALS => "Champion!".into(),
            (1, 0) => "You win!".into(),
            _ => format!("{} wins!", self.duel.robots[winner].fighter.name),
        };
        let mut menu = Menu::usual_ending(&heading, format!("Rounds: {won} to {lost}"));
        if self.has_climbed() && rival < RIVALS {
            menu.relabel(0, &format!("Next: {}", FIGHTERS[rival + 1].name));
        }
        menu
    }
}

impl Playable for RivetRivals {
    type Action = controls::Action;
    const FADE_SECONDS: f32 = 0.5;

    fn controls(&self) -> Controls<controls::Action> {
        CONTROLS.players(self.duel.setup.people)
    }

    fn title_menu(&self) -> Menu<Self> {
        // The rivals 1, 2 and 5 have different arenas.
        const PLACES: [(&str, usize); 3] = [(ARENAS[0], 1), (ARENAS[1], 2), (ARENAS[2], 5)];
        let choices: [(&str, Action<Self>); _] = [
            (&format!("Fight {}", FIGHTERS[next_rival()].name), |_| begin(1, next_rival())),
            ("Two players", |game| game.submenu(|_| match_menu("Two players", 2, &PLACES))),
            ("Rematch", |game| game.submenu(|_| match_menu("Rematch", 1, &open_rivals()))),
        ];
        let progress = format!("Rivals beaten: {} of {RIVALS}", beaten().min(RIVALS));
        Menu::usual_title("RIVET RIVALS", &choices[..if beaten() > 0 { 3 } else { 2 }])
            .message(progress)
    }

    fn reset(&mut self) {
        let Setup { people, rival, .. } = self.duel.setup;
        self.start(people, (rival + usize::from(self.has_climbed())).min(RIVALS));
    }

    fn on_title(&mut self) {
        self.start(1, next_rival());
        self.view.cameras.is_title = true;
        for (robot, side) in self.duel.robots.iter_mut().zip([-1.0, 1.0]) {
            robot.body.position = TITLE_STAGE.with_x(3.4 * side);
            robot.heading = Heading::along(vec3(-0.9 * side, 0.0, 1.0));
        }
    }

    fn update_title(&mut self) {
        self.view.update(&self.duel, &self.art);
        self.resolution.update();
        Framework::instance().play_music(&self.sounds.title);
    }

    fn draw_title(&mut self, canvas: &mut Canvas) {
        self.view.draw(canvas, &self.duel, &self.art, &mut self.resolution);
    }

    fn update(&mut self) -> Change<Self> {
        let framework = Framework::instance();
        if framework.input().wants_pause() {
            return self.pause();
        } else if self.duel.setup.people > 0 {
            framework.capture_mouse();
        }
        self.resolution.update();
        self.play_one_tick();
        match self.duel.winner() {
            _ if self.duel.result_ticks < Some(RESULT_TICKS) => Change::stay(),
            Some(winner) => self.end(self.ending(winner)),
            None => Change::fade_then(Self::FADE_SECONDS, |game: &mut Self| {
                game.duel = game.duel.next_round();
                game.view = View::new(&game.duel);
                game.play()
            }),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.view.draw(canvas, &self.duel, &self.art, &mut self.resolution);
        hud::draw(&mut canvas.named("HUD"), &self.duel, &self.view, &self.art);
        if let Some(lesson) = self.lesson.as_ref().filter(|_| self.duel.is_fighting()) {
            hud::draw_note(canvas, lesson.text(), if lesson.is_tried { GREEN } else { GOLD });
        }
        self.controls().show(canvas);
    }

    fn update_ending(&mut self) {
        self.duel.tick(&[]);
        self.view.update(&self.duel, &self.art);
    }

    /// A saved match continues at the start of its round.
    fn snapshot(&self) -> Option<Vec<i32>> {
        let Duel { setup, round, wins, result_ticks, .. } = self.duel;
        let round = round + i32::from(result_ticks.is_some());
        let numbers = vec![setup.people as i32, setup.rival as i32, round, wins[0], wins[1]];
        (self.duel.winner().is_none() && (round > 1 || self.duel.is_fighting())).then_some(numbers)
    }

    fn restore(&mut self, numbers: &[i32]) -> Option<()> {
        let &[people, rival, round @ 1..1000, won @ 0..2, lost @ 0..2] = numbers else {
            return None;
        };
        self.start(people as usize, rival as usize)?;
        (self.duel.round, self.duel.wins) = (round, [won, lost]);
        self.sounds.play(&self.duel, &[]);
        Some(())
    }

    fn report(&self, report: &mut Report) {
        let Duel { round, wins, robots: [first, second], .. } = &self.duel;
        report.add("round", if self.view.cameras.is_title { 0 } else { *round });
        report.add("winner", self.duel.winner().map_or("none".into(), |it| (it + 1).to_string()));
        report.add("rival", second.fighter.name);
        report.add("wins", format_args!("{} {}", wins[0], wins[1]));
        report.add("armor", format_args!("{:.1} {:.1}", first.armor, second.armor));
        report.add("position", format_args!("{:.1}", first.body.position));
        report.add("resolution", self.resolution.percent());
    }
}
