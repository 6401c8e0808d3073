//! Draws the field through the camera, from back to front: ground, walls, items and figures.

mod art;
mod effects;
pub mod hud;

use gamelib::kit::{self, Camera, CellLayout, Debris, cell_center, ease};
use gamelib::ui::{draw_heading, palette::*};
use gamelib::{Canvas, Circle, Framework, Point, Rect, math};

use super::rules::{Contest, Event, FIRE_TICKS, FUSE_TICKS, Field, Mode, Mole, Outcome, Tile};
pub use art::{Art, TEAMS};

/// A falling wall shows for this long.
const DROP_TICKS: i32 = 30;
/// When only this many pests are left, markers point to the pests that are off the screen.
const LAST_PESTS: usize = 3;

fn viewport() -> Rect {
    let area = kit::area_above_legend();
    Rect { y: hud::HEIGHT, height: area.height - hud::HEIGHT, ..area }
}

/// A stage scrolls. A battle shows its whole arena, to the middle of the outer wall. On an upright
/// screen, the arena's rows appear as columns, except in replays from before version 3.
pub fn layout(contest: &Contest) -> CellLayout {
    let (framework, arena) = (Framework::instance(), contest.field.fire.size() - Point::new(1, 1));
    let is_upright = framework.bounds().height > framework.bounds().width;
    match (contest.mode, is_upright && framework.replay_version() >= 3) {
        (Mode::Campaign, _) => CellLayout::fit((11, 9), viewport(), art::CELL),
        (_, true) => CellLayout::fit_transposed(arena, viewport(), art::CELL),
        (_, false) => CellLayout::fit(arena, viewport(), art::CELL),
    }
}

#[derive(Default)]
pub struct View {
    camera: Camera,
    layout: CellLayout,
    debris: Debris,
    seconds: f32,
    /// The time since the champion has won.
    pub victory_seconds: f32,
}

impl View {
    pub fn update(&mut self, contest: &Contest) {
        let (field, dt) = (&contest.field, Framework::instance().dt());
        // `draw` also fits the camera to the screen, but a slow machine may skip `draw`.
        self.fit(contest);
        for (event, _) in &field.events {
            let shakes = matches!(event, Event::Exploded(_) | Event::Died(..) | Event::WallFell);
            self.camera.shake(if shakes { 4.0 } else { 0.0 });
        }
        self.camera.follow(self.layout.to_pixels(field.moles[0].body.center), dt);
        self.debris.update(dt);
        effects::add(&mut self.debris, contest, self.layout);
        self.seconds += dt;
        self.victory_seconds += if contest.winner().is_some() { dt } else { 0.0 };
    }

    fn fit(&mut self, contest: &Contest) {
        if viewport() != self.camera.viewport {
            self.layout = layout(contest);
            let wall = if contest.mode == Mode::Campaign { 0 } else { self.layout.cell_size.x };
            let bounds = self.layout.bounds(contest.field.fire.size()).inset(wall);
            self.camera = Camera::new(viewport()).within(bounds).lag(0.1);
            self.camera.follow(self.layout.to_pixels(contest.field.moles[0].body.center), 0.0);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, art: &Art, contest: &Contest) {
        self.fit(contest);
        canvas.clear(INK);
        let world = &mut self.camera.view(canvas);
        self.draw_ground(&mut world.named("ground"), art, &contest.field);
        self.draw_items(&mut world.named("items"), art, &contest.field);
        self.draw_figures(&mut world.named("figures"), art, contest);
        self.draw_dangers(&mut world.named("dangers"), art, &contest.field);
        self.debris.draw(&mut world.named("effects"), self.layout.side());
        for (team, at, side) in self.debris.figures(self.layout.side()) {
            art.mole(world, team, art::DAZED, at, side);
        }
        self.draw_markers(world, art, &contest.field);
    }

    /// Draws the banner before or after a round, and a champion's celebration. The banner avoids
    /// the winner. `t` is the banner's progress from 0 to 1.
    pub fn draw_announcement(&self, canvas: &mut Canvas, art: &Art, contest: &Contest, t: f32) {
        let pixel = |mole: &Mole| self.camera.to_screen(self.layout.to_pixels(mole.body.center));
        let mut winner = contest.outcome.and(contest.field.living().next()).map(|it| pixel(it.1));
        if let Some(team) = contest.winner() {
            winner = Some(kit::champion_rect(canvas.bounds(), 0.0).center());
            kit::draw_celebration(canvas, TEAMS[team].1, self.victory_seconds);
            art.champion(canvas, team, self.victory_seconds);
        }
        kit::draw_banner(canvas, &hud::headline(contest), contest.field.stage.name, winner, t);
    }

    fn draw_ground(&self, canvas: &mut Canvas, art: &Art, field: &Field) {
        let (visible, tiles, layout) = (canvas.visible(), &field.stage.tiles, self.layout);
        for cell in tiles.cells().filter(|&cell| layout.rect(cell).overlaps(visible)) {
            let (tile, area) = (tiles[cell], layout.rect(cell));
            let (floor, above) = ((cell.x + cell.y) as usize % 2, layout.orient(Point::new(0, -1)));
            let column = [art::POOL.cell_at(self.seconds), floor, floor, art::HARD][tile as usize];
            art.tile(canvas, field.stage.land, column, area);
            if tile != Tile::Hard && tiles[cell + above] as u8 > tile as u8 {
                canvas.fill_rect(Rect { height: area.height / 6, ..area }, INK.with_alpha(70));
            }
            if tile == Tile::Soft {
                let burnt = field.fire[cell].map_or(0, |(out, _)| FIRE_TICKS - (out - field.now));
                let shrunk = area.inset(area.height / 2 * burnt / FIRE_TICKS);
                art.tile(canvas, field.stage.land, art::SOFT, shrunk);
            }
        }
    }

    fn draw_items(&self, canvas: &mut Canvas, art: &Art, field: &Field) {
        let (stage, side) = (&field.stage, self.layout.scaled(1.0));
        if let Some(exit) = stage.exit {
            let cell = if stage.pests.is_empty() { art::EXIT_OPEN } else { art::EXIT_SHUT };
            art.sprite(canvas, cell, self.layout.above(cell_center(exit), 0.0), side);
        }
        for cell in stage.tiles.cells_where(|&tile| tile == Tile::Floor) {
            let Some(item) = stage.items[cell] else { continue };
            let height = 0.06 + 0.05 * math::sin(5.0 * self.seconds);
            let at = self.layout.stand(canvas, cell_center(cell), height);
            art.sprite(canvas, art::FIRST_ITEM + item as usize, at, side);
        }
    }

    /// A bomb lies low in its cell and in front of the figures, so its owner does not hide it.
    fn draw_dangers(&self, canvas: &mut Canvas, art: &Art, field: &Field) {
        for bomb in &field.bombs {
            // The bomb pulses faster as its fuse gets shorter.
            let t = 1.0 - (bomb.due - field.now) as f32 / FUSE_TICKS as f32;
            let size = 0.9 * ease::out_back(t * 14.0) + 0.12 * t * math::sin(55.0 * t * t);
            let at = self.layout.stand(canvas, cell_center(bomb.cell), -0.17);
            art.sprite(canvas, art::DYNAMITE.cell_at(self.seconds), at, self.layout.scaled(size));
        }
        for &(cell, due) in field.falling.iter().filter(|(_, due)| due - field.now < DROP_TICKS) {
            let t = 1.0 - (due - field.now) as f32 / DROP_TICKS as f32;
            let at = self.layout.stand(canvas, cell_center(cell), 3.0 * (1.0 - ease::in_quad(t)));
            let side = self.layout.scaled(ease::out_cubic(t * 2.0));
            art.tile(canvas, field.stage.land, art::HARD, Rect::centered_at(at, side, side));
        }
    }

    fn draw_figures(&self, canvas: &mut Canvas, art: &Art, contest: &Contest) {
        let (field, now) = (&contest.field, contest.field.now);
        let shows = |safe_until| now >= safe_until || now % 8 > 2 || contest.outcome.is_some();
        for pest in field.stage.pests.iter().filter(|pest| shows(pest.safe_until)) {
            let size = 0.85 + 0.15 * pest.health as f32;
            let at = self.layout.stand(canvas, pest.body.position, size / 2.0 - 0.4);
            let side = self.layout.scaled(size.copysign(pest.body.facing.x as f32));
            art.sprite(canvas, art::pest(pest.species, self.seconds), at, side);
        }
        let mut moles = Vec::from_iter(field.living().filter(|(_, mole)| shows(mole.safe_until)));
        moles.sort_by_key(|(_, mole)| self.layout.above(mole.body.center, 0.0).y);
        for (team, mole) in moles {
            let has_won = contest.outcome == Some(Outcome::Won(team));
            let hop = if has_won { 0.4 * math::sin(7.0 * self.seconds).abs() } else { 0.0 };
            let at = self.layout.stand(canvas, mole.body.center, 0.12 + hop);
            let facing = if has_won { Point::new(0, 1) } else { self.layout.orient(mole.facing) };
            let seconds = if mole.is_walking || has_won { self.seconds } else { 0.0 };
            let cell = art::WALKS[(facing.y + 1) as usize].cell_at(seconds);
            art.mole(canvas, team, cell, at, self.layout.scaled(1f32.copysign(facing.x as f32)));
            if mole.has_shield {
                canvas.stroke_circle(Circle::new(at, 0.56 * self.layout.side()), 3.0, CYAN);
            }
            if team < contest.people() && field.moles.len() > 1 && now < 60 {
                let below = self.layout.above(mole.body.center, -0.4);
                draw_heading(canvas, below, &format!("P{}", team + 1), 2, TEAMS[team].1);
            }
        }
    }

    fn draw_markers(&self, canvas: &mut Canvas, art: &Art, field: &Field) {
        let (pests, inside) = (&field.stage.pests, canvas.visible().inset(20));
        let exit = field.stage.exit.filter(|_| pests.is_empty());
        let marks = pests.iter().map(|pest| (pest.body.position, art::pest(pest.species, 0.0)));
        for (place, cell) in marks.chain(exit.map(|exit| (cell_center(exit), art::EXIT_OPEN))) {
            let pixel = self.layout.above(place, 0.0);
            if pests.len() <= LAST_PESTS && !canvas.visible().contains(pixel) {
                let at = inside.nearest(pixel);
                canvas.fill_circle(Circle::new(at, 17.0), PAPER.with_alpha(200));
                art.sprite(canvas, cell, at, 26);
            }
        }
    }
}
