//! Connects the controls, the rules, the sounds, the picture and the menus.

use gamelib::kit::{self, Action, Change, Controls, Difficulty, Menu, Playable, Timer};
use gamelib::{Canvas, Device, Framework, Report, Result};

use super::controls::{self, Action::Bomb, Action::Skip, CONTROLS};
use super::rules::{Contest, Mode, Outcome, STAGES};
use super::sounds::Sounds;
use super::view::{Art, TEAMS, View, hud};

/// How long the banners before and after a round show.
const READY_SECONDS: f32 = 1.6;
const RESULT_SECONDS: f32 = 2.6;
/// Skip appears when no dead player has pressed Bomb for this long, so nobody presses it by mistake.
const SKIP_DELAY_SECONDS: f32 = 1.0;
/// The computer plays this battle behind the title.
const TITLE_BATTLE: Mode = Mode::Battle(0, Difficulty::Normal);

pub struct Dynamoles {
    art: Art,
    sounds: Sounds,
    round: Round,
    is_at_title: bool,
    /// The choice in the battle menu.
    opponents: Difficulty,
}

/// One stage, or one round of a battle.
struct Round {
    contest: Contest,
    /// The contest as it was when the round began. A saved game continues from there.
    at_start: Vec<i32>,
    held: [Vec<controls::Action>; 4],
    view: View,
    ready: Timer,
    result: Timer,
    skip_delay: Timer,
}

impl Round {
    fn new(contest: Contest) -> Self {
        let (ready, result) = (Timer::new(READY_SECONDS), Timer::new(RESULT_SECONDS));
        let (at_start, skip_delay) = (contest.to_numbers(), Timer::new(SKIP_DELAY_SECONDS));
        let (held, view) = Default::default();
        Self { contest, at_start, held, view, ready, result, skip_delay }
    }

    fn first(mode: Mode, round: usize) -> Self {
        Self::new(Contest::new(mode, round, Framework::instance().random()))
    }

    /// Plays one tick. If the dead players skip, it plays all the ticks that are left.
    fn tick(&mut self) {
        let (framework, Self { contest, held, skip_delay, .. }) = (Framework::instance(), self);
        let people = 0..contest.people();
        contest.tick(people.map(|it| controls::read(contest, it, &mut held[it])).collect());
        if skip_delay.is_done() {
            let skips = CONTROLS.read(&framework.input()).is_triggered(Skip);
            while skips && contest.outcome.is_none() {
                contest.tick(Vec::new());
            }
        } else if held.iter().any(|actions| actions.contains(&Bomb)) {
            *skip_delay = Timer::new(SKIP_DELAY_SECONDS);
        } else if contest.are_only_bots_left() && framework.replay_version() >= 3 {
            skip_delay.tick(framework.dt());
        }
    }
}

impl Dynamoles {
    /// Prepares the given mode and round. If `start` is `None`, it prepares the title.
    pub fn new(start: Option<(Mode, usize)>, opponents: Difficulty) -> Result<Self> {
        let (mode, round) = start.unwrap_or((TITLE_BATTLE, 0));
        let (art, sounds, round) = (Art::load()?, Sounds::new()?, Round::first(mode, round));
        Ok(Self { art, sounds, round, is_at_title: start.is_none(), opponents })
    }

    fn battle_menu(&self) -> Menu<Self> {
        let label = format!("Opponents: {}", self.opponents);
        let next_level: Action<Self> = |game| {
            game.opponents = game.opponents.next();
            Framework::instance().save("opponents", game.opponents);
            Change::stay()
        };
        let rows = [(label.as_str(), next_level), ("Back", Self::title)];
        // Replays from before version 3 were recorded without the row for the opponents.
        let rows = &rows[usize::from(Framework::instance().replay_version() < 3)..];
        let mut menu = Menu::new("Battle", rows).on_escape(Self::title);
        for (row, label) in ["1 player", "2 players", "3 players", "4 players"].iter().enumerate() {
            let mode = Mode::Battle(row + 1, self.opponents);
            menu = menu.insert_choice(row, label, move |_| begin(mode, 0));
        }
        let others = match Framework::instance().input().device() {
            Device::Touch => "Players 2 to 4 need keys or gamepads.",
            _ => "The computer plays the other moles.",
        };
        menu.message(format!("The first to win two rounds is champion.\n{others}"))
    }
}

fn begin(mode: Mode, round: usize) -> Change<Dynamoles> {
    Change::fade_then(Dynamoles::FADE_SECONDS, move |game: &mut Dynamoles| {
        (game.round, game.is_at_title) = (Round::first(mode, round), false);
        game.play()
    })
}

/// The furthest stage that the player has reached, from 1.
fn reached() -> usize {
    Framework::instance().saved("stage").unwrap_or(1).clamp(1, STAGES)
}

impl Playable for Dynamoles {
    type Action = controls::Action;
    const FADE_SECONDS: f32 = 0.5;

    fn controls(&self) -> Controls<controls::Action> {
        CONTROLS.players(self.round.contest.people())
    }

    fn title_menu(&self) -> Menu<Self> {
        let choices: [(&str, Action<Self>); _] = [
            (&format!("Continue: stage {}", reached()), |_| begin(Mode::Campaign, reached() - 1)),
            ("New campaign", |_| begin(Mode::Campaign, 0)),
            ("Battle", |game| {
                game.on_title();
                game.submenu(Self::battle_menu)
            }),
        ];
        let best: u32 = Framework::instance().saved("best").unwrap_or(0);
        Menu::usual_title("DYNAMOLES", &choices[usize::from(reached() == 1)..])
            .message(format!("Drop a bomb, and hide behind a corner!\nBest: {best}"))
    }

    fn reset(&mut self) {
        let contest = &self.round.contest;
        let keeps_stage = contest.mode == Mode::Campaign && contest.winner().is_none();
        self.round = Round::first(contest.mode, if keeps_stage { contest.round } else { 0 });
    }

    fn on_title(&mut self) {
        (self.round, self.is_at_title) = (Round::first(TITLE_BATTLE, 0), true);
    }

    fn update_title(&mut self) {
        let Round { contest, view, .. } = &mut self.round;
        if contest.outcome.is_some() {
            *contest = contest.clone().next_round();
        }
        contest.tick(Vec::new());
        view.update(contest);
        Framework::instance().play_music(&self.sounds.title);
    }

    fn draw_title(&mut self, canvas: &mut Canvas) {
        self.round.view.draw(canvas, &self.art, &self.round.contest);
        hud::draw_parade(canvas, &self.art);
    }

    fn update(&mut self) -> Change<Self> {
        let framework = Framework::instance();
        if framework.input().wants_pause() {
            return self.pause();
        } else if self.round.ready.tick(framework.dt()) {
            self.round.tick();
        }
        let Round { contest, view, result, .. } = &mut self.round;
        let is_campaign = contest.mode == Mode::Campaign;
        framework.hide_cursor();
        self.sounds.play(contest);
        view.update(contest);
        if is_campaign {
            let next = contest.round + 1 + usize::from(contest.outcome == Some(Outcome::Won(0)));
            framework.save_best("stage", next.min(STAGES), |&stage| stage);
            framework.save_best("best", contest.score, |&score| score);
        }
        if contest.outcome.is_none() || !result.tick(framework.dt()) {
            return Change::stay();
        } else if !contest.is_over() {
            return Change::fade_then(Self::FADE_SECONDS, |game: &mut Self| {
                game.round = Round::new(game.round.contest.clone().next_round());
                game.play()
            });
        }
        let wins = TEAMS.iter().zip(contest.wins).map(|(team, wins)| format!("{} {wins}", team.0));
        let points = format!("{} points, at stage {}", contest.score, contest.round + 1);
        let summary = if is_campaign { points } else { Vec::from_iter(wins).join("   ") };
        let menu = Menu::usual_ending(&hud::headline(contest), summary);
        self.end(menu)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let Round { contest, view, ready, result, skip_delay, .. } = &mut self.round;
        let can_skip = skip_delay.is_done() && contest.outcome.is_none();
        view.draw(canvas, &self.art, contest);
        hud::draw(&mut canvas.named("totals"), &self.art, contest);
        kit::draw_hint(canvas, hud::hint(contest, can_skip));
        let progress = if contest.outcome.is_some() { result } else { ready }.progress();
        view.draw_announcement(canvas, &self.art, contest, progress);
        let controls = if can_skip { CONTROLS } else { self.controls() };
        controls.show_renamed(canvas, |action, name| (can_skip || action != Skip).then_some(name));
    }

    fn update_ending(&mut self) {
        self.round.view.update(&self.round.contest);
    }

    fn draw_over_ending(&mut self, canvas: &mut Canvas) {
        if let Some(team) = self.round.contest.winner() {
            self.art.champion(canvas, team, self.round.view.victory_seconds);
        }
    }

    fn snapshot(&self) -> Option<Vec<i32>> {
        let Round { contest, at_start, .. } = &self.round;
        let numbers = match contest.outcome {
            Some(_) => contest.clone().next_round().to_numbers(),
            None => at_start.clone(),
        };
        (contest.field.now + contest.round as i32 > 0 && !contest.is_over()).then_some(numbers)
    }

    fn restore(&mut self, numbers: &[i32]) -> Option<()> {
        let contest = Contest::from_numbers(numbers, Framework::instance().random())?;
        self.sounds.play(&contest);
        (self.round, self.is_at_title) = (Round::new(contest), false);
        Some(())
    }

    fn report(&self, report: &mut Report) {
        let (contest, is_playing) = (&self.round.contest, !self.is_at_title);
        report.add("alive", if is_playing { contest.field.living().count() } else { 0 });
        report.add("round", if is_playing { contest.round + 1 } else { 0 });
        let winner = contest.winner().filter(|_| is_playing);
        report.add("winner", winner.map_or("none".into(), |mole| (mole + 1).to_string()));
        if is_playing {
            let cells = contest.field.moles.iter().map(|mole| mole.cell());
            let cells = Vec::from_iter(cells.map(|cell| format!("{} {}", cell.x, cell.y)));
            report.add("cells", cells.join(" "));
            report.add("lives", contest.lives);
            report.add("score", contest.score);
        }
    }
}
