//! Draws the *HUD*, which is the bars, the radar and the text on top of the 3D picture.

use gamelib::kit::{self, Heading};
use gamelib::three_d::{Camera3d, Vec3};
use gamelib::ui::{draw_heading, palette::*};
use gamelib::{Align, Canvas, Circle, Color, Device, Framework, Point, Rect, TextStyle, Vec2};

use super::{Art, View};
use crate::duel::controls;
use crate::duel::rules::{ARENA_HALF, ARENAS, Duel, READY_TICKS, RESULT_TICKS, Robot};

/// Two players see their keys for this long.
const KEYS_TICKS: i32 = 12 * 60;
const GLASS: Color = INK.with_alpha(150);
const CORNERS: [(f32, f32); 4] = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)];

/// All sizes of the HUD are multiplied by this.
fn zoom() -> i32 {
    let screen = Framework::instance().bounds();
    (screen.width / 560).min(screen.height / 300).max(1)
}

pub fn draw(canvas: &mut Canvas, duel: &Duel, view: &View, art: &Art) {
    let (screen, zoom) = (canvas.bounds(), zoom());
    let parts = view.cameras.on(screen, duel);
    let is_split = parts.len() > 1;
    parts.iter().for_each(|(area, _)| canvas.stroke_rect(*area, is_split.into(), INK));
    for (robot, (area, camera)) in duel.robots.iter().zip(parts).filter(|_| duel.is_fighting()) {
        let free = area.intersection(kit::area_above_legend()).inset(8 * zoom);
        draw_sight(&mut canvas.sub_canvas(area), duel, robot, &camera);
        draw_radar(canvas, duel, robot, Point::new(free.right(), free.bottom() - 44 - 21 * zoom));
        draw_gauges(canvas, duel, robot, Point::new(free.right(), free.bottom()));
        let pain = RED.with_alpha((150.0 * view.puppets[robot.index].shock) as u8);
        canvas.stroke_rect(area, 4 * zoom, pain);
        let is_early = duel.round == 1 && duel.clock < KEYS_TICKS;
        let has_keys = Framework::instance().input().device() != Device::Touch;
        if is_split && has_keys && is_early && !duel.is_threatened(robot) {
            draw_note(&mut canvas.sub_canvas(area), controls::summary(robot.index), GOLD);
        }
    }
    if duel.result_ticks < Some(RESULT_TICKS) {
        for (robot, puppet) in duel.robots.iter().zip(&view.puppets) {
            draw_armor(canvas, duel, robot, (puppet.recent_armor, art.robots[robot.number].color));
        }
        let (middle, seconds) = (Point::new(screen.width / 2, 20 * zoom), duel.seconds_left());
        let style = TextStyle::new(if seconds > 10 { PAPER } else { RED }).align(Align::Center);
        canvas.fill_rounded_rect(Rect::centered_at(middle, 44 * zoom, 32 * zoom), 6.0, GLASS);
        canvas.draw_text((middle.x, 3 * zoom), &seconds.to_string(), style.zoom(2 * zoom));
        draw_announcement(canvas, duel);
    }
}

fn draw_announcement(canvas: &mut Canvas, duel: &Duel) {
    let (center, rival) = (canvas.bounds().center(), duel.robots[1].fighter);
    let (quarters, text) = match (duel.result_ticks, duel.round_winner) {
        (None, _) if duel.clock < 0 => {
            let (heading, line) = match duel.round {
                1 if !rival.about.is_empty() => (rival.name.into(), rival.about),
                round => (format!("Round {round}"), ARENAS[duel.setup.arena]),
            };
            let t = 1.0 + duel.clock as f32 / READY_TICKS as f32;
            return kit::draw_banner(canvas, &heading, line, Some(center), t);
        }
        (None, _) if duel.clock < 40 && !duel.is_practice => (3, "FIGHT!".into()),
        (Some(..60), _) => (1, if duel.seconds_left() > 0 { "K.O.!" } else { "TIME!" }.into()),
        (Some(100..), Some(winner)) => (3, format!("{} wins!", duel.robots[winner].fighter.name)),
        (Some(100..), None) => (1, "A draw".into()),
        _ => return,
    };
    let top = Point::new(center.x, center.y * quarters / 2 - 26 * zoom());
    draw_heading(canvas, top, &text, 3 * zoom(), GOLD);
}

/// Draws a part of a slanted bar. A bar with a negative width goes to the left.
#[track_caller]
fn draw_bar(canvas: &mut Canvas, bar: Rect, share: f32, color: Color) {
    let (start, along) = (Vec2::from(bar.top_left()), Vec2::new(bar.width as f32 * share, 0.0));
    let down = Vec2::new(0.5 * bar.width.signum() as f32, 1.0) * bar.height as f32;
    canvas.fill_polygon(&[start, start + along, start + along + down, start + down], color);
}

fn draw_armor(canvas: &mut Canvas, duel: &Duel, robot: &Robot, (recent, color): (f32, Color)) {
    let (middle, side, zoom) = (canvas.bounds().width / 2, [-1, 1][robot.index], zoom());
    let (step, share) = (side * zoom, robot.armor / robot.fighter.armor);
    let width = side * (middle - 44 * zoom).min(230 * zoom);
    let bar = Rect::new(middle + 28 * step, 7 * zoom, width, 11 * zoom);
    let frame = Rect::new(bar.x - 3 * step, 5 * zoom, width + 4 * step, 15 * zoom);
    draw_bar(canvas, frame, 1.0, GLASS);
    draw_bar(canvas, bar, recent / robot.fighter.armor, PAPER);
    draw_bar(canvas, bar, share, color);
    draw_bar(canvas, Rect { height: 4 * zoom, ..bar }, share, color.lerp(PAPER, 0.4));

    let style = TextStyle::new(PAPER).zoom(zoom).align([Align::Left, Align::Right][robot.index]);
    let name = Point::new(bar.x + width + 5 * step, 21 * zoom);
    canvas.draw_text(name + Point::new(zoom, zoom), robot.fighter.name, style.color(INK));
    canvas.draw_text(name, robot.fighter.name, style);
    for win in 0..2 {
        let dot =
            Circle::new(Point::new(bar.x + (12 + 14 * win) * step, 29 * zoom), 4.5 * zoom as f32);
        canvas.fill_circle(dot, if win < duel.wins[robot.index] { GOLD } else { GLASS });
        canvas.stroke_circle(dot, zoom as f32, PAPER);
    }
}

/// `corner` is the bottom right corner.
fn draw_gauges(canvas: &mut Canvas, duel: &Duel, robot: &Robot, corner: Point) {
    let (weapons, energy) = (&duel.weapons[robot.index], (robot.energy, !robot.is_exhausted));
    let rows = [
        ("Energy", energy, CYAN),
        ("Gun", weapons.gun(), GOLD),
        ("Missiles", weapons.missiles(), ORANGE),
    ];
    let (pitch, width, height) = (10 + 7 * zoom(), 70 * zoom(), 8 * zoom());
    let panel =
        Rect::new(corner.x - width - 96, corner.y - 3 * pitch - 8, width + 96, 3 * pitch + 8);
    canvas.fill_rounded_rect(panel, 6.0, GLASS);
    for (row, (label, (share, is_ready), color)) in (0..).zip(rows) {
        let y = panel.y + 4 + row * pitch + pitch / 2;
        let bar = Rect::new(panel.x + 78, y - height / 2, width, height);
        canvas.draw_text((bar.x - 6, y - 9), label, TextStyle::new(PAPER).align(Align::Right));
        draw_bar(canvas, bar, 1.0, GLASS);
        draw_bar(canvas, bar, share, if is_ready { color } else { SLATE.lerp(MIST, 0.4) });
    }
}

/// The radar shows the arena from above. It turns, so that up is always in front of the robot.
fn draw_radar(canvas: &mut Canvas, duel: &Duel, robot: &Robot, corner: Point) {
    let (dot, radius) = (zoom() as f32, 36.0 * zoom() as f32);
    let dial = Circle::new(Vec2::from(corner) - Vec2::new(radius, radius), radius);
    let place = |x, z| dial.center + Vec2::new(x, z).rotated(-robot.heading.yaw) * 0.66 * radius;
    let place_of = |point: Vec3| place(point.x / ARENA_HALF, point.z / ARENA_HALF);
    canvas.fill_circle(dial, GLASS);
    canvas.stroke_circle(dial, dot, CYAN.with_alpha(170));
    canvas.fill_polygon(&CORNERS.map(|(x, z)| place(x, z)), CYAN.with_alpha(45));
    let missiles = duel.shots.iter().filter(|it| it.is_missile()).map(|it| place_of(it.position));
    for missile in missiles.filter(|&it| dial.contains(it)) {
        canvas.fill_circle(Circle::new(missile, 1.2 * dot), ORANGE);
    }
    canvas.fill_circle(Circle::new(place_of(duel.rival_of(robot).body.position), 3.0 * dot), RED);
    draw_arrow(canvas, place_of(robot.body.position), Vec2::new(0.0, -4.5 * dot), PAPER);
}

#[track_caller]
fn draw_arrow(canvas: &mut Canvas, at: Vec2, ahead: Vec2, color: Color) {
    let (back, side) = (at - ahead, Vec2::new(ahead.y, -ahead.x) * 0.8);
    canvas.fill_polygon(&[at + ahead, back + side, at - ahead * 0.5, back - side], color);
}

/// Marks the rival, shows where the gun points, and warns of missiles.
fn draw_sight(canvas: &mut Canvas, duel: &Duel, robot: &Robot, camera: &Camera3d) {
    let (own, rival) = (robot.body.center(), duel.rival_of(robot).body.center());
    let (area, line) = (canvas.bounds(), zoom() as f32);
    let seen = camera.to_pixel(rival, area).filter(|it| area.contains(it.round()));
    match seen.zip(camera.to_pixel(rival + Vec3::Y * 2.3, area)) {
        Some((center, above)) if robot.is_locked => {
            let half = above.distance(center).clamp(12.0 * line, 60.0 * line);
            let color = if duel.walls.cast_line(own, rival).is_none() { GOLD } else { MIST };
            for (x, y) in CORNERS {
                let corner = center + Vec2::new(x, y) * half;
                let [across, down] = [(x, 0.0), (0.0, y)].map(|it| Vec2::from(it) * 9.0 * line);
                let mark = [Vec2::ZERO, across, (across + down) * 0.25, down].map(|it| corner - it);
                canvas.fill_polygon(&mark.map(|it| it + Vec2::new(x, y) * line), INK);
                canvas.fill_polygon(&mark, color);
            }
        }
        Some((_, above)) => draw_arrow(canvas, above, Vec2::new(0.0, 5.0 * line), RED),
        None => {
            let turn = robot.heading.turn_to(Heading::along(rival - own));
            let way = Vec2::new(0.0, -0.3 * area.width.min(area.height) as f32).rotated(-turn.x);
            draw_arrow(canvas, Vec2::from(area.center()) + way, way * 0.08, RED);
        }
    }
    let aimed = camera.to_pixel(own + robot.heading.forward() * own.distance(rival).max(8.0), area);
    if let Some(center) = aimed.filter(|_| !robot.is_locked) {
        canvas.stroke_circle(Circle::new(center, 7.0 * line), 3.0 * line, GLASS);
        canvas.stroke_circle(Circle::new(center, 6.5 * line), line, PAPER);
    }
    if duel.is_threatened(robot) {
        draw_note(canvas, ["Missiles are near!".into(), "Dash now.".into()], ORANGE);
    }
}

pub fn draw_note(canvas: &mut Canvas, [heading, explanation]: [String; 2], color: Color) {
    let (top, zoom) = (Point::new(canvas.bounds().width / 2, 48 * zoom()), zoom());
    let style = TextStyle::new(PAPER).zoom(zoom).align(Align::Center).wrap(2 * top.x - 30);
    let panel = style.measure(&format!("{heading}\n{explanation}")).moved(top);
    canvas.fill_rounded_rect(panel.inset(-5 * zoom), 8.0, INK.with_alpha(200));
    canvas.draw_text(top, &heading, style.color(color));
    canvas.draw_text(top + Point::new(0, style.measure(&heading).height), &explanation, style);
}
