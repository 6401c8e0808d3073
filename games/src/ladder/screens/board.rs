//! The screen that shows the ladder, with the names above it and the results below it.

use gamelib::kit::{Control, Controls};
use gamelib::ui::FINGER;
use gamelib::ui::palette::{DUSK, INK, MIST, PAPER, SLATE};
use gamelib::{Canvas, Framework, Key, Playback, Point, Rect, Sound, TextStyle, Tone, Wave};

use super::art::{Art, color_of};
use super::buttons::Buttons;
use super::choice::Choice;
use super::grid::Grid;
use super::labels::{Labels, shortened};
use crate::ladder::rules::{Roster, Round, RoundEvent};
use crate::ui::{is_compact, room_below};

const TOP_BAR_HEIGHT: i32 = 40;
/// On a phone, on-screen controls replace these buttons.
const BUTTONS: Buttons = Buttons { area: Rect::new(730, 6, 220, 28), count: 2 };
const ALL_BUTTON: usize = 0;
const MENU_BUTTON: usize = 1;
/// The height between the labels and the ladder, where the balls wait and arrive.
const BALL_ROOM: i32 = 28;
/// How long the finished ladder is shown before the table of results.
const TABLE_DELAY_SECONDS: f32 = 1.2;

const START_SOUND: Tone = Tone::new(Wave::Triangle, 330.0, 0.12).slide_to(660.0);
const RUNG_SOUND: Tone = Tone::new(Wave::Triangle, 880.0, 0.04).volume(0.15);
const ARRIVAL_SOUND: [Tone; 2] = [
    Tone::new(Wave::Square, 784.0, 0.07).volume(0.08),
    Tone::new(Wave::Square, 1175.0, 0.25).volume(0.08),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Left,
    Right,
    Reveal,
    RevealAll,
    Hide,
}

pub const CONTROLS: Controls<Action> = Controls::new(&[
    Control::new(Action::Left, "Choose left", &[Key::Left]).arrow(Key::Left),
    Control::new(Action::Right, "Choose right", &[Key::Right]).arrow(Key::Right),
    Control::new(Action::Reveal, "Reveal", &[Key::Enter, Key::Space, Key::Down]).touch_lift(),
    Control::new(Action::RevealAll, "Reveal all", &[]).letters("a").touch_lift(),
    Control::new(Action::Hide, "Hide results", &[]).letters("h"),
])
.hints(&[("Tap", "a name to send it down")]);

pub struct Board {
    round: Round,
    /// The screen size for which the next three fields were computed.
    screen: Rect,
    grid: Grid,
    names: Labels,
    results: Labels,
    /// The player whom Enter sends down.
    selected: usize,
    /// The player whose name and result the top bar shows in full.
    highlighted: usize,
    seconds_over: f32,
}

impl Board {
    /// Draws a new ladder for these players.
    pub fn new(roster: Roster) -> Self {
        Self::of(Round::new(roster, &mut Framework::instance().random()))
    }

    pub fn of(round: Round) -> Self {
        let (grid, names, results) = lay_out(&round);
        let selected = round.traces.iter().position(|it| !it.has_started()).unwrap_or(0);
        Self {
            screen: Framework::instance().bounds(),
            grid,
            round,
            names,
            results,
            selected,
            highlighted: selected,
            seconds_over: 0.0,
        }
    }

    fn fit_screen(&mut self) {
        if std::mem::replace(&mut self.screen, Framework::instance().bounds()) != self.screen {
            (self.grid, self.names, self.results) = lay_out(&self.round);
        }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn reveal_all(&mut self) {
        (0..self.round.players()).for_each(|player| self.round.start(player));
        Framework::instance().play(&START_SOUND.into());
    }

    pub fn update(&mut self) -> Option<Choice> {
        self.fit_screen();
        let framework = Framework::instance();
        let (input, players) = (framework.input(), self.round.players());
        let pointed = self.player_at(input.mouse().position);
        if let Some(player) = pointed.filter(|_| input.mouse().moved) {
            self.select(player);
        }
        let (actions, is_over) = (CONTROLS.read(&input), self.round.is_over());
        for (action, step) in [(Action::Right, 1), (Action::Left, players - 1)] {
            if actions.is_repeated(action) {
                self.select((self.selected + step) % players);
            }
        }
        let button = input.click().and_then(|at| BUTTONS.at(at)).filter(|_| !is_compact());
        let clicked = input.click().and_then(|at| pointed.or(self.player_ending_at(at)));
        match (button, input.tap(), clicked) {
            (None, Some(at), _) => self.tap(at),
            (None, None, Some(player)) => self.reveal(player),
            _ => {}
        }
        let by_button = if is_over { Action::Reveal } else { Action::RevealAll };
        for action in actions.presses().chain((button == Some(ALL_BUTTON)).then_some(by_button)) {
            match action {
                Action::Hide => return Some(Choice::FlipHiding),
                // Down only sends a player down. It does not open the table.
                Action::Reveal if is_over && !input.is_key_triggered(Key::Down) => {
                    self.seconds_over = TABLE_DELAY_SECONDS;
                    return Some(Choice::Table);
                }
                Action::Reveal => self.reveal(self.selected),
                Action::RevealAll => self.reveal_all(),
                Action::Left | Action::Right => {}
            }
        }
        if input.wants_pause() && !(is_over && input.has_lost_focus())
            || button == Some(MENU_BUTTON)
        {
            return Some(Choice::Pause);
        }
        self.advance(framework.dt())
    }

    /// Handles a tap on a pole. If the poles are closer than a finger's width, the first tap
    /// selects.
    fn tap(&mut self, at: Point) {
        let distance = |&pole: &usize| self.grid.top_of(pole).x.abs_diff(at.x);
        let nearest = (0..self.round.players()).min_by_key(distance).unwrap_or(0);
        let player = self.player_at(at).or(self.player_ending_at(at)).unwrap_or(nearest);
        match self.grid.cell(0, 0).width >= FINGER || player == self.selected {
            true => self.reveal(player),
            false => self.select(player),
        }
    }

    fn select(&mut self, player: usize) {
        (self.selected, self.highlighted) = (player, player);
    }

    /// Sends a player down, and selects the next player who has not started.
    fn reveal(&mut self, player: usize) {
        if !self.round.traces[player].has_started() {
            Framework::instance().play(&START_SOUND.into());
        }
        self.round.start(player);
        self.highlighted = player;
        let mut others = (player..self.round.players()).chain(0..player);
        self.selected = others.find(|&p| !self.round.traces[p].has_started()).unwrap_or(player);
    }

    fn advance(&mut self, seconds: f32) -> Option<Choice> {
        let framework = Framework::instance();
        // At most one sound is played in a frame, because 24 players can move at once.
        let events = self.round.advance(seconds);
        match events.iter().max_by_key(|event| matches!(event, RoundEvent::Arrived(_))) {
            Some(&RoundEvent::Arrived(player)) => {
                self.highlighted = player;
                framework.play(&Sound::from_iter(ARRIVAL_SOUND));
            }
            Some(RoundEvent::Crossed(step)) => {
                let depth = step.row as f32 / self.round.ladder.rows() as f32;
                framework.play_with(&RUNG_SOUND.into(), Playback::new().pitch(1.0 - depth / 2.0));
            }
            None => {}
        }
        let is_lingering = self.round.is_over() && self.seconds_over < TABLE_DELAY_SECONDS;
        self.seconds_over += if is_lingering { seconds } else { 0.0 };
        (is_lingering && self.seconds_over >= TABLE_DELAY_SECONDS).then_some(Choice::Table)
    }

    fn name_area(&self, pole: usize) -> Rect {
        let above = Point::new(0, BALL_ROOM + self.names.height());
        self.names.area(pole, self.grid.top_of(pole) - above)
    }

    fn result_area(&self, pole: usize) -> Rect {
        self.results.area(pole, self.grid.foot_of(pole) + Point::new(0, BALL_ROOM))
    }

    /// The player whose name or waiting ball is at `point`.
    fn player_at(&self, point: Point) -> Option<usize> {
        (0..self.round.players()).find(|&pole| {
            let ball = Rect { height: BALL_ROOM, ..self.grid.cell(pole, 0) }.moved((0, -BALL_ROOM));
            ball.contains(point) || self.name_area(pole).contains(point)
        })
    }

    /// The player who will reach the result at `point`.
    fn player_ending_at(&self, point: Point) -> Option<usize> {
        let pole = (0..self.round.players()).find(|&pole| self.result_area(pole).contains(point));
        pole.map(|pole| self.round.player_ending_at(pole))
    }

    pub fn draw(&mut self, canvas: &mut Canvas, art: &Art, hides_results: bool) {
        self.fit_screen();
        let (round, poles) = (&self.round, 0..self.round.players());
        let arrival_at = |pole| {
            Some(round.player_ending_at(pole)).filter(|&player| round.traces[player].has_arrived())
        };
        for pole in poles.clone() {
            let (top, foot) = (self.grid.top_of(pole), self.grid.foot_of(pole));
            let stem = |from: i32, to: i32| Rect::new(top.x - 2, from, 4, to - from);
            canvas.fill_rect(stem(self.name_area(pole).bottom(), top.y), color_of(pole));
            let color = arrival_at(pole).map_or(SLATE, color_of);
            canvas.fill_rect(stem(foot.y, self.result_area(pole).y), color);
        }
        self.grid.draw(canvas, art, round);
        for pole in poles {
            let (name, result) = (&round.roster.names()[pole], &round.roster.results()[pole]);
            self.names.draw(canvas, self.name_area(pole), name, INK, color_of(pole));
            let half = Point::new(0, BALL_ROOM / 2 - 2);
            if !round.traces[pole].has_started() {
                art.draw_ball(canvas, self.grid.top_of(pole) - half, pole);
            }
            let (text, ink, paper) = match arrival_at(pole) {
                Some(player) => {
                    art.draw_ball(canvas, self.grid.foot_of(pole) + half, player);
                    (result.as_str(), INK, color_of(player))
                }
                None if hides_results => ("?", MIST, SLATE),
                None => (result.as_str(), PAPER, SLATE),
            };
            self.results.draw(canvas, self.result_area(pole), text, ink, paper);
        }
        canvas.stroke_rounded_rect(self.name_area(self.selected).inset(-3), 7.0, 2.0, PAPER);
        self.draw_top_bar(canvas, art);
        CONTROLS.show_renamed(canvas, |action, name| match action {
            Action::Reveal if round.is_over() => Some("Table"),
            Action::Hide if hides_results => Some("Show results"),
            _ => Some(name),
        });
    }

    fn draw_top_bar(&self, canvas: &mut Canvas, art: &Art) {
        let (round, player) = (&self.round, self.highlighted);
        let mut text = round.roster.names()[player].clone();
        if round.traces[player].has_arrived() {
            text = format!("{text} → {}", round.result_of(player));
        }
        let bar = Rect { height: TOP_BAR_HEIGHT, ..self.screen };
        let small =
            TextStyle::new(PAPER).wrap(if is_compact() { bar.width } else { BUTTONS.area.x } - 56);
        let fits_large = small.zoom(2).measure(&text).height <= bar.height;
        let style = if fits_large { small.zoom(2) } else { small };
        let text = shortened(&text, style, bar.height);
        canvas.fill_rect(bar, DUSK);
        art.draw_ball(canvas, Point::new(24, bar.center().y), player);
        canvas.draw_text((46, (bar.height - style.measure(&text).height) / 2 - 1), &text, style);
        if !is_compact() {
            BUTTONS.draw(
                canvas,
                &[if round.is_over() { "Table" } else { "Reveal all" }, "Menu"],
                None,
            );
        }
    }
}

/// Places the ladder, the names and the results between the top bar and the bar of keys.
fn lay_out(round: &Round) -> (Grid, Labels, Labels) {
    let room = room_below(TOP_BAR_HEIGHT);
    let room = Rect::new(8, room.y + 6, room.width - 16, room.height - 10);
    let (cell_width, roster) = (Grid::cell_width(round.players(), room), &round.roster);
    let [names, results] = [roster.names(), roster.results()]
        .map(|texts| Labels::fitting(texts, cell_width, room.height / 4));
    let (above, below) = (names.height() + BALL_ROOM, results.height() + BALL_ROOM);
    let room = Rect { y: room.y + above, height: room.height - above - below, ..room };
    (Grid::new(&round.ladder, room), names, results)
}
