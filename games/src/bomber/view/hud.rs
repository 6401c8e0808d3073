//! Draws the text around and over the field.

use gamelib::ui::palette::*;
use gamelib::{Align, Canvas, Circle, Framework, Point, Rect, TextStyle};

use super::art::{self, Art, CELL, TEAMS};
use crate::bomber::rules::{Contest, Mode, Outcome, Species};

pub const HEIGHT: i32 = 48;
const ICON: i32 = 34;
/// The goal of a round shows for this long.
const GOAL_TICKS: i32 = 180;
const LARGE: TextStyle = TextStyle::new(PAPER).zoom(2).align(Align::Center);

/// The middle slot has the score or the clock. The other four have totals or the moles.
pub fn draw(canvas: &mut Canvas, art: &Art, contest: &Contest) {
    let (width, field, mole) = (canvas.bounds().width, &contest.field, &contest.field.moles[0]);
    let (is_campaign, pests) = (contest.mode == Mode::Campaign, field.stage.pests.len());
    let counts = [contest.lives, mole.bombs, mole.range, pests as i32];
    canvas.fill_rect(Rect::new(0, 0, width, HEIGHT), INK);
    for (index, place) in [0, 1, 3, 4].into_iter().enumerate() {
        let slot = Rect::new(place * width / 5, 0, width / 5, HEIGHT).inset(3);
        let (icon, x) = (slot.center() - Point::new(ICON / 2 + 1, 0), slot.center().x + 4);
        let is_dead = field.moles.get(index).is_some_and(|mole| mole.is_dead);
        canvas.fill_rounded_rect(slot, 8.0, if is_dead { RED.lerp(INK, 0.7) } else { DUSK });
        let goal = if pests == 0 { art::EXIT_OPEN } else { art::pest(Species::Slime, 0.0) };
        match (is_campaign, index) {
            (true, 1 | 2) => art.sprite(canvas, art::FIRST_ITEM + index - 1, icon, ICON),
            (true, 3) => art.sprite(canvas, goal, icon, ICON),
            _ => art.mole(canvas, index, if is_dead { art::DAZED } else { 0 }, icon, ICON),
        }
        if is_campaign {
            canvas.draw_text((x + 12, 6), &counts[index].to_string(), LARGE);
            continue;
        }
        let name = if index < contest.people() { &format!("P{}", index + 1) } else { "CPU" };
        canvas.draw_text((x, 6), name, MIST);
        for (win, x) in [x + 6, x + 21].into_iter().enumerate() {
            let color = if (win as i32) < contest.wins[index] { GOLD } else { SLATE };
            canvas.fill_circle(Circle::new(Point::new(x, 33), 6.0), color);
        }
    }
    let total = if is_campaign { contest.score } else { contest.ticks_left() / 60 };
    let color = if is_campaign || total > 10 { GOLD } else { RED };
    canvas.draw_text((width / 2, 6), &total.to_string(), LARGE.color(color));
}

pub fn headline(contest: &Contest) -> String {
    match (contest.mode, contest.outcome, contest.is_over()) {
        (Mode::Campaign, None, _) => format!("Stage {}", contest.round + 1),
        (Mode::Campaign, Some(Outcome::Won(_)), true) => "The pests are gone!".into(),
        (Mode::Campaign, Some(Outcome::Won(_)), false) => "Stage clear!".into(),
        (Mode::Campaign, Some(Outcome::Lost), _) => "Game over".into(),
        (_, None, _) => format!("Round {}", contest.round + 1),
        (_, Some(Outcome::Won(mole)), true) => format!("{} is champion!", TEAMS[mole].0),
        (_, Some(Outcome::Won(mole)), false) => format!("{} wins!", TEAMS[mole].0),
        (_, Some(Outcome::Lost), _) => "A draw".into(),
    }
}

/// Tells the player what to do now.
pub fn hint(contest: &Contest, can_skip: bool) -> &'static str {
    match (contest.mode, contest.field.now < GOAL_TICKS) {
        _ if contest.outcome.is_some() => "",
        _ if can_skip => "You are out. You can skip to the result.",
        (Mode::Campaign, _) if contest.field.stage.pests.is_empty() => "Go to the exit!",
        (Mode::Campaign, true) => "Defeat every pest to open the exit.",
        (Mode::Battle(..), true) => "Be the last mole alive.",
        (_, false) => "",
    }
}

/// Dims the field behind the title, and draws a fox that chases four moles clear of the name.
pub fn draw_parade(canvas: &mut Canvas, art: &Art) {
    let (screen, seconds) = (canvas.bounds(), Framework::instance().time().as_secs_f32());
    let walked = |rank| 400 + (seconds * 110.0) as i32 - 56 * rank as i32;
    let y = if screen.height < 500 { screen.height - HEIGHT - 6 } else { HEIGHT / 2 };
    let at = |rank| Point::new(walked(rank) % (screen.width + 2 * CELL) - CELL, y);
    canvas.fill_rect(screen, INK.with_alpha(110));
    (0..4).for_each(|team| art.mole(canvas, team, art::WALKS[1].cell_at(seconds), at(team), CELL));
    art.sprite(canvas, art::pest(Species::Fox, 2.0 * seconds), at(5), CELL);
}
