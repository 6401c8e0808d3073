//! Draws the billiard balls as rolling spheres.
//!
//! Each ball has its own three axes. For every pixel, we find the visible point of the sphere,
//! convert it to those axes, and look it up in a picture of the ball's face.

use gamelib::kit::{Particle, Particles};
use gamelib::ui::palette::{DUSK, INK};
use gamelib::{
    Canvas, Color, Filter, Image, Point, Rect, Result, Sprite, Texture, Transform, Vec2,
};

use super::layout;
use super::rules::billiards::Billiards;
use super::rules::table::BALL_RADIUS;
use crate::ui::texture;

/// The side of a cell of either texture, in pixels.
const CELL: i32 = 32;
const SHADOW: usize = 0;
const GLOSS: usize = 1;
const MOST_BALLS: usize = 16;
const SINK_FRAMES: f32 = 14.0;
/// The largest distance between two balls in the tray of pocketed balls.
const TRAY_PITCH: i32 = 28;

/// A direction in space: its part along the screen, and its part towards the viewer.
#[derive(Clone, Copy)]
struct Axis {
    flat: Vec2,
    up: f32,
}

/// The ball's own three axes: right, down and front.
#[derive(Clone, Copy)]
struct Pose([Axis; 3]);

impl Pose {
    const UPRIGHT: Self = Self([
        Axis { flat: Vec2::new(1.0, 0.0), up: 0.0 },
        Axis { flat: Vec2::new(0.0, 1.0), up: 0.0 },
        Axis { flat: Vec2::ZERO, up: 1.0 },
    ]);

    /// Rotates the ball as if it rolled over `distance`. Its top moves in that direction.
    fn roll(&mut self, distance: Vec2) {
        let ahead = distance.normalized();
        for axis in &mut self.0 {
            let forward = axis.flat.dot(ahead);
            let turned = Vec2::new(forward, axis.up).rotated(distance.length() / BALL_RADIUS);
            *axis = Axis { flat: axis.flat + ahead * (turned.x - forward), up: turned.y };
        }
    }

    /// The point of the face, from −1 to 1, that is visible `offset` radii from the ball's centre.
    fn place_on_face(&self, offset: Vec2) -> Vec2 {
        let up = (1.0 - offset.dot(offset)).max(0.0).sqrt();
        let along = |axis: &Axis| axis.flat.dot(offset) + axis.up * up;
        let [right, down, front] = &self.0;
        Vec2::new(if along(front) < 0.0 { -along(right) } else { along(right) }, along(down))
    }
}

pub struct Balls {
    /// The front half of each ball, in a row by number. The back half looks the same.
    faces: Texture,
    /// The parts that do not roll: the shadow under a ball, and the light on it.
    lighting: Texture,
    poses: [Pose; MOST_BALLS],
    /// The balls that are falling into a pocket, each with its number and the pocket's position.
    sinking: Particles<(usize, Vec2)>,
}

impl Balls {
    pub fn new() -> Result<Self> {
        let (faces, lighting) = (texture!("circles/faces")?, texture!("circles/lighting")?);
        Ok(Self { faces, lighting, poses: [Pose::UPRIGHT; MOST_BALLS], sinking: Particles::new() })
    }

    pub fn reset(&mut self) {
        self.poses.fill(Pose::UPRIGHT);
        self.sinking = Particles::new();
    }

    pub fn sink(&mut self, number: usize, from: Vec2, pocket: Vec2) {
        self.sinking.add(Particle::new((number, pocket), SINK_FRAMES).at(from));
    }

    pub fn update(&mut self, game: &Billiards) {
        game.balls.iter().for_each(|ball| self.poses[ball.number].roll(ball.roll));
        self.sinking.update(1.0);
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Billiards) {
        for ball in self.sinking.iter() {
            let ((number, pocket), depth) = (ball.look, ball.progress());
            let image = self.sphere(number, self.poses[number], Vec2::ZERO);
            let sprite = Sprite::new(&image).tint(Color::WHITE.lerp(INK, depth));
            let place = Transform::at(gamelib::math::lerp(ball.position(), pocket, depth.sqrt()));
            canvas
                .blit_transformed(sprite.filter(Filter::Bilinear), place.scaled(1.0 - depth / 2.0));
        }
        for body in &game.world.bodies {
            self.light(canvas, SHADOW, body.position + Vec2::new(2.0, 3.0));
        }
        for (body, ball) in game.world.bodies.iter().zip(&game.balls) {
            self.draw_ball(canvas, ball.number, self.poses[ball.number], body.position);
        }
    }

    /// The pocketed balls, in the order that they fell.
    pub fn draw_tray(&self, canvas: &mut Canvas, game: &Billiards) {
        let (count, center) = (game.rack.balls() as i32, layout::tray_center());
        let pitch = TRAY_PITCH.min((canvas.bounds().width - 16) / count);
        let tray = Rect::centered_at(center, count * pitch, TRAY_PITCH);
        canvas.fill_rounded_rect(tray.inset(-6), 20.0, DUSK);
        canvas.fill_rounded_rect(tray.inset(-3), 17.0, INK);
        for (place, &number) in (0..).zip(&game.pocketed) {
            let at = Point::new(tray.x + pitch * place + pitch / 2, center.y);
            self.draw_ball(canvas, number, Pose::UPRIGHT, at.into());
        }
    }

    fn draw_ball(&self, canvas: &mut Canvas, number: usize, pose: Pose, center: Vec2) {
        let image = self.sphere(number, pose, center - center.round().into());
        let area = Rect::centered_at(center.round(), image.width() as i32, image.height() as i32);
        canvas.blit(&image, area.top_left());
        self.light(canvas, GLOSS, center);
    }

    fn light(&self, canvas: &mut Canvas, cell: usize, at: Vec2) {
        let sheet = self.lighting.sheet(CELL, CELL);
        canvas.blit_transformed(sheet.sprite(cell).filter(Filter::Bilinear), Transform::at(at));
    }

    /// Draws a ball without lighting. `shift` moves its centre by a fraction of a pixel.
    fn sphere(&self, number: usize, pose: Pose, shift: Vec2) -> Image {
        let faces = self.faces.image();
        let side = 2 * BALL_RADIUS as usize + 2;
        let center = Vec2::new(side as f32 - 1.0, side as f32 - 1.0) / 2.0 + shift;
        Image::from_fn(side, side, |x, y| {
            let offset = Vec2::new(x as f32, y as f32) - center;
            let coverage = (BALL_RADIUS + 0.5 - offset.length()).min(1.0);
            if coverage <= 0.0 {
                return Color::TRANSPARENT;
            }
            let place = pose.place_on_face(offset / BALL_RADIUS);
            face_color(&faces, number, place).with_alpha((coverage * 255.0) as u8)
        })
    }
}

/// The colour at a place on a face, mixed from the four nearest pixels.
fn face_color(faces: &Image, number: usize, place: Vec2) -> Color {
    let split = |along: f32| {
        let texel = ((along + 1.0) * CELL as f32 / 2.0 - 0.5).clamp(0.0, CELL as f32 - 1.01);
        (texel as usize, texel - texel as usize as f32)
    };
    let ((column, right), (row, down)) = (split(place.x), split(place.y));
    let mix_in_row = |row: usize| {
        let pair = &faces.pixels()[row * faces.width() + number * CELL as usize + column..];
        Color(pair[0]).lerp(Color(pair[1]), right)
    };
    mix_in_row(row).lerp(mix_in_row(row + 1), down)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_on_top_moves_the_way_that_the_ball_rolls() {
        let (mut pose, way) = (Pose::UPRIGHT, Vec2::new(0.6, -0.8));
        // A twelfth of a turn carries the top half a radius forwards: sin 30° is ½.
        pose.roll(way * (std::f32::consts::TAU * BALL_RADIUS / 12.0));
        assert!(pose.place_on_face(way * 0.5).length() < 1e-5);
    }
}
