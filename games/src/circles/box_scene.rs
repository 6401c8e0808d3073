//! Shows the box of circles and lets the player stir it. A circle's colour shows its speed.

use gamelib::kit::{Actions, Camera};
use gamelib::ui::palette::{BLUE, CYAN, GOLD, INK, NIGHT, PAPER, RED, SLATE};
use gamelib::{
    Align, Canvas, Circle, Color, Filter, Image, Input, Key, Point, Random, Rect, Result, Sprite,
    Texture, Transform,
};

use super::controls::Action;
use super::overlay::Overlay;
use super::rules::gas::{BOX, Gas, MAX_COUNT};
use super::sounds;
use crate::ui::{draw_stat, room_below, texture};

/// The width of the first marble in the texture, in pixels.
const LARGEST_MARBLE: i32 = 128;

/// The numbers of circles that the arrow keys choose from.
const COUNTS: [usize; 13] =
    [2, 5, 20, 50, 100, 200, 500, 1000, 2000, 5000, 20_000, 50_000, MAX_COUNT];
/// The colours for speeds from zero to twice the starting speed.
const SPEED_COLORS: [Color; 4] = [BLUE, CYAN, GOLD, RED];
/// A circle with a smaller radius, in pixels, is drawn as a square of the same area.
const SMALLEST_MARBLE_RADIUS: f32 = 1.2;
/// The magnet's reach, in pixels.
const MAGNET_RADIUS: f32 = 130.0;
/// How long the arrow of a circle at the starting speed is, in pixels.
const ARROW_LENGTH: f32 = 24.0;
/// The overlay takes a new contact at most once in this many frames, so that it can be read.
const FRAMES_PER_CONTACT: u32 = 12;
/// With more circles than this, the collisions would sound like noise, so they are silent.
const MOST_AUDIBLE: usize = 50;

/// The box and its walls, placed below the statistics.
fn playfield() -> Camera {
    let walls = BOX.inset(-4);
    crate::ui::playfield(walls, room_below(walls.y))
}

pub struct BoxScene {
    pub gas: Gas,
    magnet: Option<Circle>,
    is_frozen: bool,
    overlay: Overlay,
    frames_to_next_contact: u32,
    /// A row of white balls. Each is half as wide as the one before, and has a transparent border
    /// of one pixel.
    marbles: Texture,
}

impl BoxScene {
    pub fn new() -> Result<Self> {
        Ok(Self {
            gas: Gas::new(1, 0),
            magnet: None,
            is_frozen: false,
            overlay: Overlay::default(),
            frames_to_next_contact: 0,
            marbles: texture!("circles/marbles")?,
        })
    }

    pub fn fill(&mut self, count: usize, seed: u64) {
        (self.gas, self.overlay, self.is_frozen) =
            (Gas::new(count, seed), Overlay::default(), false);
    }

    pub fn update(&mut self, input: &Input, player: &Actions<Action>, random: &mut Random) {
        let count = self.gas.world.bodies.len();
        let more = COUNTS.iter().find(|&&it| it > count && player.is_triggered(Action::Up));
        let fewer = COUNTS.iter().rfind(|&&it| it < count && player.is_triggered(Action::Down));
        if let Some(&count) = more.or(fewer) {
            self.fill(count, random.bits());
        }
        let by_mouse = input.is_key_on(Key::MouseLeft).then_some(input.mouse().position);
        let pointer = input.touch().map(|touch| touch.position).or(by_mouse);
        let by_key = player.is_on(Action::Stir).then_some(BOX.center().into());
        self.magnet = pointer
            .map(|at| playfield().to_world(at))
            .or(by_key)
            .map(|center| Circle::new(center, MAGNET_RADIUS));
        self.is_frozen ^= player.is_triggered(Action::Freeze);
        if !self.is_frozen {
            self.advance();
        }
    }

    fn advance(&mut self) {
        if let Some(magnet) = self.magnet {
            self.gas.stir(magnet);
        }
        self.gas.tick();
        self.frames_to_next_contact = self.frames_to_next_contact.saturating_sub(1);
        if let (0, Some(bump)) = (self.frames_to_next_contact, self.gas.bumps.last()) {
            self.overlay.note(bump.contact);
            self.frames_to_next_contact = FRAMES_PER_CONTACT;
        }
        if self.gas.world.bodies.len() <= MOST_AUDIBLE {
            sounds::play_loudest(&self.gas.bumps);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, shows_physics: bool) {
        canvas.clear(NIGHT);
        playfield().draw(canvas, |canvas| self.draw_box(canvas, shows_physics));
        let (world, screen) = (&self.gas.world, canvas.bounds());
        let energy = format!("{:.3}%", 100.0 * world.energy() / self.gas.start_energy);
        let middle = Point::new(screen.center().x, 4);
        draw_stat(canvas, Point::new(20, 4), Align::Left, "CIRCLES", world.bodies.len());
        draw_stat(canvas, middle, Align::Center, "COLLISIONS", world.collisions);
        draw_stat(canvas, Point::new(screen.width - 20, 4), Align::Right, "ENERGY", &energy);
    }

    fn draw_box(&self, canvas: &mut Canvas, shows_physics: bool) {
        canvas.fill_rect(BOX, INK);
        canvas.stroke_rect(BOX.inset(-4), 4, SLATE);
        self.draw_circles(canvas);
        let inside = &mut canvas.clipped(BOX);
        if let Some(magnet) = self.magnet {
            inside.stroke_circle(magnet, 2.0, PAPER.with_alpha(150));
        }
        if shows_physics {
            inside.fill_rect(BOX, INK.with_alpha(150));
            self.overlay.draw(inside, &self.gas.world.bodies, ARROW_LENGTH / self.gas.start_speed);
        }
    }

    fn draw_circles(&self, canvas: &mut Canvas) {
        let marbles = self.marbles.image();
        for body in &self.gas.world.bodies {
            let color = speed_color(body.velocity.length() / self.gas.start_speed);
            if body.radius < SMALLEST_MARBLE_RADIUS {
                let side = (body.radius * std::f32::consts::PI.sqrt() + 0.5) as i32;
                canvas.fill_rect(Rect::centered_at(body.position.round(), side, side), color);
            } else {
                let (marble, scale) = marble(&marbles, 2.0 * body.radius);
                let place = Transform::at(body.position).scaled(scale);
                canvas.blit_transformed(marble.tint(color), place);
            }
        }
    }
}

/// The smallest marble that is at least `diameter` wide, and the scale that gives that width.
/// Shrinking the largest marble instead would skip most of its pixels, and it would flicker.
fn marble(marbles: &Image, diameter: f32) -> (Sprite<'_>, f32) {
    let (mut x, mut size) = (0, LARGEST_MARBLE);
    while (size / 2) as f32 >= diameter {
        (x, size) = (x + size + 2, size / 2);
    }
    let sprite = Sprite::new(marbles).source(Rect::new(x, 0, size + 2, size + 2));
    (sprite.filter(Filter::Bilinear), diameter / size as f32)
}

/// `speed` is in multiples of the starting speed.
fn speed_color(speed: f32) -> Color {
    let last = SPEED_COLORS.len() - 1;
    let along = speed / 2.0 * last as f32;
    let below = (along as usize).min(last - 1);
    SPEED_COLORS[below].lerp(SPEED_COLORS[below + 1], along - below as f32)
}
