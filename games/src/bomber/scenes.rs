//! The scenes: the title, the rounds, the pause menu and the endings.

use gamelib::kit::{Action, Change, Menu, Scene, Scenes, Timer};
use gamelib::{Canvas, Device, Framework, Report, Result};

use super::controls;
use super::rules::{Contest, Mode, Outcome, STAGES};
use super::sounds::Sounds;
use super::view::{Art, TEAMS, View, hud};

const FADE_SECONDS: f32 = 0.5;
/// How long the banners before and after a round show.
const READY_SECONDS: f32 = 1.6;
const RESULT_SECONDS: f32 = 2.6;

pub struct Shared {
    art: Art,
    sounds: Sounds,
    /// The mode and the round that "Play again" starts.
    again: (Mode, usize),
}

/// Starts in the given mode and round. If `at` is `None`, it starts with the title.
pub fn start(at: Option<(Mode, usize)>) -> Result<Scenes<Shared>> {
    let shared = Shared { art: Art::load()?, sounds: Sounds::new()?, again: (Mode::Campaign, 0) };
    Ok(match at {
        Some(at) => Scenes::new(shared, Play::new(new_contest(at))),
        None => Scenes::new(shared, title(main_menu())),
    })
}

fn new_contest((mode, round): (Mode, usize)) -> Contest {
    Contest::new(mode, round, Framework::instance().random())
}

fn fade_to(scene: impl Scene<Shared> + 'static) -> Change<Shared> {
    Change::replace_all(scene).fade(FADE_SECONDS)
}

fn begin(mode: Mode, round: usize) -> Change<Shared> {
    fade_to(Play::new(new_contest((mode, round))))
}

const AGAIN: Action<Shared> = |shared| begin(shared.again.0, shared.again.1);
const TO_TITLE: Action<Shared> = |_| fade_to(title(main_menu()));
const BACK: Action<Shared> = |_| Change::pop();

/// The furthest stage that the player has reached, from 1.
fn reached() -> usize {
    Framework::instance().saved("stage").unwrap_or(1).clamp(1, STAGES)
}

/// A menu, and a battle that the computer plays behind it.
struct Title {
    menu: Menu<Shared>,
    contest: Contest,
    view: View,
}

fn title(menu: Menu<Shared>) -> Title {
    Title { menu, contest: new_contest((Mode::Battle(0), 0)), view: View::new() }
}

fn main_menu() -> Menu<Shared> {
    let choices: [(&str, Action<Shared>); _] = [
        (&format!("Continue: stage {}", reached()), |_| begin(Mode::Campaign, reached() - 1)),
        ("New campaign", |_| begin(Mode::Campaign, 0)),
        ("Battle", |_| Change::replace(title(battle_menu()))),
        ("Quit", BACK),
    ];
    let best: u32 = Framework::instance().saved("best").unwrap_or(0);
    let menu = Menu::title("DYNAMOLES", &choices[usize::from(reached() == 1)..]);
    menu.message(format!("Drop a bomb, and hide behind a corner!\nBest: {best}")).on_escape(BACK)
}

fn battle_menu() -> Menu<Shared> {
    let choices: [(&str, Action<Shared>); _] = [
        ("1 player", |_| begin(Mode::Battle(1), 0)),
        ("2 players", |_| begin(Mode::Battle(2), 0)),
        ("3 players", |_| begin(Mode::Battle(3), 0)),
        ("4 players", |_| begin(Mode::Battle(4), 0)),
        ("Back", TO_TITLE),
    ];
    let others = match Framework::instance().input().device() {
        Device::Touch => "Players 2 to 4 need keys or gamepads.",
        _ => "The computer plays the other moles.",
    };
    let rules = format!("The first to win two rounds is champion.\n{others}");
    Menu::new("Battle", &choices).message(rules).on_escape(TO_TITLE)
}

impl Scene<Shared> for Title {
    fn update(&mut self, shared: &mut Shared) -> Change<Shared> {
        if self.contest.outcome.is_some() {
            self.contest = self.contest.clone().next_round();
        }
        self.contest.tick(Vec::new());
        self.view.update(&self.contest);
        Framework::instance().play_music(&shared.sounds.title);
        Scene::update(&mut self.menu, shared)
    }

    fn draw(&mut self, shared: &mut Shared, canvas: &mut Canvas) {
        self.view.draw(canvas, &shared.art, &self.contest);
        hud::draw_parade(canvas, &shared.art);
        self.menu.draw(canvas);
    }

    fn report(&self, _: &Shared, report: &mut Report) {
        ["alive", "round"].into_iter().for_each(|key| report.add(key, 0));
        report.add("winner", "none");
    }
}

/// One stage, or one round of a battle.
struct Play {
    contest: Contest,
    held: [Vec<usize>; 4],
    view: View,
    ready: Timer,
    result: Timer,
}

impl Play {
    fn new(contest: Contest) -> Self {
        let (ready, result) = (Timer::new(READY_SECONDS), Timer::new(RESULT_SECONDS));
        Self { contest, held: Default::default(), view: View::new(), ready, result }
    }
}

impl Scene<Shared> for Play {
    fn update(&mut self, shared: &mut Shared) -> Change<Shared> {
        let (framework, contest) = (Framework::instance(), &mut self.contest);
        let (input, is_campaign) = (framework.input(), contest.mode == Mode::Campaign);
        let keeps_stage = is_campaign && contest.winner().is_none();
        shared.again = (contest.mode, if keeps_stage { contest.round } else { 0 });
        if input.wants_pause() {
            framework.pause_music();
            let choices = [("Resume", BACK), ("Restart", AGAIN), ("Title", TO_TITLE)];
            let menu = Menu::pause("Paused", &choices, BACK);
            return Change::push(menu.asking_before(&["Restart", "Title"], "This game will end."));
        }
        let people = self.held.iter_mut().enumerate().take(contest.people());
        let commands = people.map(|(player, held)| controls::read(&input, contest, player, held));
        if self.ready.tick(framework.dt()) {
            contest.tick(commands.collect());
        }
        framework.hide_cursor();
        shared.sounds.play(contest);
        self.view.update(contest);
        if is_campaign {
            let next = contest.round + 1 + usize::from(contest.outcome == Some(Outcome::Won(0)));
            framework.save_best("stage", next.min(STAGES), |&stage| stage);
            framework.save_best("best", contest.score, |&score| score);
        }
        if contest.outcome.is_none() || !self.result.tick(framework.dt()) {
            return Change::stay();
        } else if !contest.is_over() {
            return fade_to(Play::new(contest.clone().next_round()));
        }
        let wins = TEAMS.iter().zip(contest.wins).map(|(team, wins)| format!("{} {wins}", team.0));
        let points = format!("{} points, at stage {}", contest.score, contest.round + 1);
        let summary = if is_campaign { points } else { Vec::from_iter(wins).join("   ") };
        Change::push(Menu::ending(&hud::headline(contest), AGAIN, TO_TITLE).message(summary))
    }

    fn draw(&mut self, shared: &mut Shared, canvas: &mut Canvas) {
        let timer = if self.contest.outcome.is_some() { self.result } else { self.ready };
        self.view.draw(canvas, &shared.art, &self.contest);
        hud::draw(&mut canvas.named("totals"), &shared.art, &self.contest);
        hud::draw_banner(canvas, &self.contest, timer.progress());
        controls::show(canvas, self.contest.people());
    }

    fn report(&self, _: &Shared, report: &mut Report) {
        let (contest, winner) = (&self.contest, self.contest.winner());
        let cells = contest.field.moles.iter().map(|it| format!("{} {}", it.cell().x, it.cell().y));
        report.add("alive", contest.field.living().count());
        report.add("round", contest.round + 1);
        report.add("winner", winner.map_or("none".into(), |mole| (mole + 1).to_string()));
        report.add("cells", Vec::from_iter(cells).join(" "));
        report.add("lives", contest.lives);
        report.add("score", contest.score);
    }
}
