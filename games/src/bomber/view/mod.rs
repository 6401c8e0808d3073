//! Draws the field through the camera, from back to front: ground, walls, items and figures.

mod art;
mod effects;
pub mod hud;

use gamelib::kit::{Animation, Camera, ease};
use gamelib::ui::{KEY_BAR_HEIGHT, draw_heading, palette::*};
use gamelib::{Canvas, Circle, Framework, Point, Rect, Vec2, math};

use super::rules::{Contest, Event, FIRE_TICKS, FUSE_TICKS, Field, Mode, Outcome, Tile, center};
pub use art::{Art, TEAMS};
use effects::Effects;

/// A falling wall shows for this long.
const DROP_TICKS: i32 = 30;
/// When only this many pests are left, markers point to the pests that are off the screen.
const LAST_PESTS: usize = 3;

pub struct View {
    camera: Camera,
    effects: Effects,
    walks: [Animation; 4],
    /// The side of a cell on this screen, in pixels.
    side: i32,
    seconds: f32,
}

impl View {
    pub fn new() -> Self {
        let (camera, walks) = (Camera::new(Rect::default()), [Animation::new(art::WALKS[2]); 4]);
        Self { camera, effects: Effects::default(), walks, side: 0, seconds: 0.0 }
    }

    pub fn update(&mut self, contest: &Contest) {
        let (field, dt) = (&contest.field, Framework::instance().dt());
        // `draw` also fits the camera to the screen, but a slow machine may skip `draw`.
        self.fit(Framework::instance().bounds(), contest);
        for (event, _) in &field.events {
            let shakes = matches!(event, Event::Exploded(_) | Event::Died(..) | Event::WallFell);
            self.camera.shake(if shakes { 4.0 } else { 0.0 });
        }
        for (walk, mole) in self.walks.iter_mut().zip(&field.moles) {
            let clip = art::WALKS[(mole.facing.y + 1) as usize];
            match (contest.outcome, mole.is_walking) {
                (Some(_), _) => walk.play(art::WALKS[2], dt),
                (None, true) => walk.play(clip, dt),
                (None, false) => *walk = Animation::new(clip),
            }
        }
        self.camera.follow(field.moles[0].body.center * self.side as f32, dt);
        self.effects.update(contest, dt);
        self.seconds += dt;
    }

    /// A battle shows its whole arena, to the middle of the outer wall. A stage scrolls.
    fn fit(&mut self, screen: Rect, contest: &Contest) {
        let (size, scrolls) = (contest.field.fire.size(), contest.mode == Mode::Campaign);
        let seen = if scrolls { Point::new(11, 9) } else { size - Point::new(1, 1) };
        let height = screen.height - hud::HEIGHT - KEY_BAR_HEIGHT;
        let viewport = Rect::new(0, hud::HEIGHT, screen.width, height);
        if viewport != self.camera.viewport {
            let side = art::CELL.min(screen.width / seen.x).min(height / seen.y);
            let world = Rect::new(0, 0, size.x * side, size.y * side);
            let bounds = world.inset(if scrolls { 0 } else { side });
            (self.camera, self.side) = (Camera::new(viewport).within(bounds).lag(0.1), side);
            self.camera.follow(contest.field.moles[0].body.center * side as f32, 0.0);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, art: &Art, contest: &Contest) {
        self.fit(canvas.bounds(), contest);
        canvas.clear(INK);
        let world = &mut self.camera.view(canvas);
        self.draw_ground(&mut world.named("ground"), art, &contest.field);
        self.draw_things(&mut world.named("things"), art, &contest.field);
        self.draw_figures(&mut world.named("figures"), art, contest);
        self.effects.draw(&mut world.named("effects"), art, self.side as f32);
        self.draw_markers(world, art, &contest.field);
    }

    fn scaled(&self, cells: f32) -> i32 {
        (self.side as f32 * cells).round() as i32
    }

    fn pixel(&self, place: Vec2, height: f32) -> Point {
        Point::new(self.scaled(place.x), self.scaled(place.y - height))
    }

    /// Draws the shadow of something at `place`, and gives the pixel `height` above it.
    fn stand(&self, canvas: &mut Canvas, place: Vec2, height: f32) -> Point {
        let radii = Vec2::new(0.34, 0.13) * self.side as f32;
        canvas.fill_ellipse(self.pixel(place, -0.32).into(), radii, INK.with_alpha(80));
        self.pixel(place, height)
    }

    fn draw_ground(&self, canvas: &mut Canvas, art: &Art, field: &Field) {
        let (visible, tiles, side) = (canvas.visible(), &field.stage.tiles, self.side);
        let square = |cell: Point| Rect::new(cell.x * side, cell.y * side, side, side);
        for cell in tiles.cells().filter(|&cell| square(cell).overlaps(visible)) {
            let (tile, at) = (tiles[cell], square(cell).center());
            let floor = (cell.x + cell.y) as usize % 2;
            let column = [art::POOL.cell_at(self.seconds), floor, floor, art::HARD][tile as usize];
            art.tile(canvas, field.stage.land, column, at, side);
            if tile != Tile::Hard && tiles[cell - Point::new(0, 1)] as u8 > tile as u8 {
                canvas.fill_rect(Rect { height: side / 6, ..square(cell) }, INK.with_alpha(70));
            }
            if tile == Tile::Soft {
                let left = field.fire[cell].map_or(FIRE_TICKS, |(out, _)| out - field.now);
                art.tile(canvas, field.stage.land, art::SOFT, at, side * left / FIRE_TICKS);
            }
        }
    }

    fn draw_things(&self, canvas: &mut Canvas, art: &Art, field: &Field) {
        let (stage, side) = (&field.stage, self.side);
        if let Some(exit) = stage.exit {
            let cell = if stage.pests.is_empty() { art::EXIT_OPEN } else { art::EXIT_SHUT };
            art.sprite(canvas, cell, self.pixel(center(exit), 0.0), side);
        }
        for cell in stage.tiles.cells().filter(|&cell| stage.tiles[cell] == Tile::Floor) {
            let Some(item) = stage.items[cell] else { continue };
            let at = self.stand(canvas, center(cell), 0.06 + 0.05 * math::sin(5.0 * self.seconds));
            art.sprite(canvas, art::FIRST_ITEM + item as usize, at, side);
        }
        for bomb in &field.bombs {
            // The bomb pulses faster as its fuse gets shorter.
            let t = 1.0 - (bomb.due - field.now) as f32 / FUSE_TICKS as f32;
            let size = ease::out_back(t * 14.0) + 0.12 * t * math::sin(55.0 * t * t);
            let at = self.stand(canvas, center(bomb.cell), 0.0);
            art.sprite(canvas, art::DYNAMITE.cell_at(self.seconds), at, self.scaled(size));
        }
        for &(cell, due) in field.falling.iter().filter(|(_, due)| due - field.now < DROP_TICKS) {
            let t = 1.0 - (due - field.now) as f32 / DROP_TICKS as f32;
            let at = self.stand(canvas, center(cell), 3.0 * (1.0 - ease::in_quad(t)));
            art.tile(canvas, stage.land, art::HARD, at, self.scaled(ease::out_cubic(t * 2.0)));
        }
    }

    fn draw_figures(&self, canvas: &mut Canvas, art: &Art, contest: &Contest) {
        let (field, now) = (&contest.field, contest.field.now);
        let shows = |safe_until| now >= safe_until || now % 8 > 2 || contest.outcome.is_some();
        for pest in field.stage.pests.iter().filter(|pest| shows(pest.safe_until)) {
            let size = 0.85 + 0.15 * pest.health as f32;
            let at = self.stand(canvas, pest.position, size / 2.0 - 0.4);
            let side = self.scaled(size.copysign(pest.facing.x as f32));
            art.sprite(canvas, art::pest(pest.species, self.seconds), at, side);
        }
        let mut moles = Vec::from_iter(field.living().filter(|(_, mole)| shows(mole.safe_until)));
        moles.sort_by_key(|(_, mole)| self.scaled(mole.body.center.y));
        for (team, mole) in moles {
            let victory_hop = if contest.outcome == Some(Outcome::Won(team)) { 0.4 } else { 0.0 };
            let hop = 0.12 + victory_hop * math::sin(7.0 * self.seconds).abs();
            let at = self.stand(canvas, mole.body.center, hop);
            let side = if mole.facing.x < 0 { -self.side } else { self.side };
            art.mole(canvas, team, self.walks[team].cell(), at, side);
            if mole.has_shield {
                canvas.stroke_circle(Circle::new(at, 0.56 * self.side as f32), 3.0, CYAN);
            }
            if team < contest.people() && field.moles.len() > 1 && now < 60 {
                let below = self.pixel(mole.body.center, -0.4);
                draw_heading(canvas, below, &format!("P{}", team + 1), 2, TEAMS[team].1);
            }
        }
    }

    fn draw_markers(&self, canvas: &mut Canvas, art: &Art, field: &Field) {
        let (pests, inside) = (&field.stage.pests, canvas.visible().inset(20));
        let exit = field.stage.exit.filter(|_| pests.is_empty());
        let marks = pests.iter().map(|pest| (pest.position, art::pest(pest.species, 0.0)));
        for (place, cell) in marks.chain(exit.map(|exit| (center(exit), art::EXIT_OPEN))) {
            let Point { x, y } = self.pixel(place, 0.0);
            if pests.len() <= LAST_PESTS && !canvas.visible().contains((x, y)) {
                let x = x.min(inside.right()).max(inside.x);
                let at = Point::new(x, y.min(inside.bottom()).max(inside.y));
                canvas.fill_circle(Circle::new(at, 17.0), PAPER.with_alpha(200));
                art.sprite(canvas, cell, at, 26);
            }
        }
    }
}
