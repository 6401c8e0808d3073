//! Connects the controls, the rules, the sounds, the picture and the menus.

use gamelib::kit::{Action, Change, Controls, Menu, Playable, Timer};
use gamelib::{Canvas, Device, Framework, Report, Result};

use super::controls::{self, CONTROLS};
use super::rules::{Contest, Mode, Outcome, STAGES};
use super::sounds::Sounds;
use super::view::{Art, TEAMS, View, hud};

/// How long the banners before and after a round show.
const READY_SECONDS: f32 = 1.6;
const RESULT_SECONDS: f32 = 2.6;

pub struct Dynamoles {
    art: Art,
    sounds: Sounds,
    /// Behind the title, this is a battle that the computer plays.
    round: Round,
    is_at_title: bool,
    /// The mode and the round that a new game starts with.
    again: (Mode, usize),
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
}

impl Round {
    fn new(contest: Contest) -> Self {
        let (ready, result) = (Timer::new(READY_SECONDS), Timer::new(RESULT_SECONDS));
        Self {
            at_start: contest.to_numbers(),
            contest,
            held: Default::default(),
            view: View::new(),
            ready,
            result,
        }
    }

    fn first((mode, round): (Mode, usize)) -> Self {
        Self::new(Contest::new(mode, round, Framework::instance().random()))
    }
}

impl Dynamoles {
    /// Prepares the given mode and round. If `start` is `None`, it prepares the title.
    pub fn new(start: Option<(Mode, usize)>) -> Result<Self> {
        let again = start.unwrap_or((Mode::Battle(0), 0));
        let (art, sounds, round) = (Art::load()?, Sounds::new()?, Round::first(again));
        Ok(Self { art, sounds, round, is_at_title: start.is_none(), again })
    }

    fn begin(&mut self, mode: Mode, round: usize) -> Change<Self> {
        self.again = (mode, round);
        self.restart()
    }

    fn choose_battle(&mut self) -> Change<Self> {
        let others = match Framework::instance().input().device() {
            Device::Touch => "Players 2 to 4 need keys or gamepads.",
            _ => "The computer plays the other moles.",
        };
        let mut menu = Menu::<Self>::new("Battle", &[("Back", Self::title)]).on_escape(Self::title);
        for (row, label) in ["1 player", "2 players", "3 players", "4 players"].iter().enumerate() {
            menu = menu.insert_choice(row, label, move |game| game.begin(Mode::Battle(row + 1), 0));
        }
        self.on_title();
        self.submenu(menu.message(format!("The first to win two rounds is champion.\n{others}")))
    }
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
            (&format!("Continue: stage {}", reached()), |game| {
                game.begin(Mode::Campaign, reached() - 1)
            }),
            ("New campaign", |game| game.begin(Mode::Campaign, 0)),
            ("Battle", Self::choose_battle),
        ];
        let best: u32 = Framework::instance().saved("best").unwrap_or(0);
        Menu::usual_title("DYNAMOLES", &choices[usize::from(reached() == 1)..])
            .message(format!("Drop a bomb, and hide behind a corner!\nBest: {best}"))
    }

    fn reset(&mut self) {
        (self.round, self.is_at_title) = (Round::first(self.again), false);
    }

    fn on_title(&mut self) {
        (self.round, self.is_at_title) = (Round::first((Mode::Battle(0), 0)), true);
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
        let (framework, Round { contest, held, view, ready, result, .. }) =
            (Framework::instance(), &mut self.round);
        let (input, is_campaign) = (framework.input(), contest.mode == Mode::Campaign);
        let keeps_stage = is_campaign && contest.winner().is_none();
        self.again = (contest.mode, if keeps_stage { contest.round } else { 0 });
        if input.wants_pause() {
            return self.pause();
        }
        let people = held.iter_mut().enumerate().take(contest.people());
        let commands = people.map(|(player, held)| controls::read(&input, contest, player, held));
        if ready.tick(framework.dt()) {
            contest.tick(commands.collect());
        }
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
        let Round { contest, view, ready, result, .. } = &mut self.round;
        let timer = if contest.outcome.is_some() { result } else { ready };
        view.draw(canvas, &self.art, contest);
        hud::draw(&mut canvas.named("totals"), &self.art, contest);
        hud::draw_banner(canvas, contest, timer.progress());
        self.controls().show(canvas);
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
        self.again = (contest.mode, if contest.mode == Mode::Campaign { contest.round } else { 0 });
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
            let cells =
                contest.field.moles.iter().map(|it| format!("{} {}", it.cell().x, it.cell().y));
            report.add("cells", Vec::from_iter(cells).join(" "));
            report.add("lives", contest.lives);
            report.add("score", contest.score);
        }
    }
}
