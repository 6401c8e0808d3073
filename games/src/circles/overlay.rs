//! Shows the physics: each body's velocity, and the point and angle of the latest contacts.

use std::collections::VecDeque;

use gamelib::math::Contact;
use gamelib::ui::palette::{CYAN, GOLD, INK, PAPER};
use gamelib::{Align, Canvas, Circle, Color, Rect, TextStyle, Vec2};

use super::rules::physics::Body;

/// More contacts or arrows would hide each other. With more bodies, only some get arrows.
const MOST_CONTACTS: usize = 8;
const MOST_ARROWS: usize = 500;
/// The length of the arrow that shows a contact's normal, in pixels.
const NORMAL_LENGTH: f32 = 34.0;
const ARC_RADIUS: f32 = 15.0;
const ARC_PIECES: u32 = 10;

#[derive(Default)]
pub struct Overlay {
    contacts: VecDeque<Contact>,
}

impl Overlay {
    pub fn note(&mut self, contact: Contact) {
        if self.contacts.len() == MOST_CONTACTS {
            self.contacts.pop_front();
        }
        self.contacts.push_back(contact);
    }

    /// Each velocity is an arrow to where the body would be in `ticks`.
    pub fn draw(&self, canvas: &mut Canvas, bodies: &[Body], ticks: f32) {
        for body in bodies.iter().step_by(bodies.len().div_ceil(MOST_ARROWS).max(1)) {
            draw_arrow(canvas, body.position, body.velocity * ticks, CYAN);
        }
        self.contacts.iter().for_each(|contact| draw_contact(canvas, contact));
    }
}

/// Draws the contact's point, the direction of its force, and that direction's angle.
fn draw_contact(canvas: &mut Canvas, contact: &Contact) {
    let Contact { point, normal, angle, .. } = *contact;
    let on_arc = |piece: u32| {
        point + Vec2::from_angle(angle * piece as f32 / ARC_PIECES as f32) * ARC_RADIUS
    };
    canvas.stroke_line(point, point + Vec2::new(1.5 * ARC_RADIUS, 0.0), 1.0, PAPER);
    for piece in 0..ARC_PIECES {
        canvas.stroke_line(on_arc(piece), on_arc(piece + 1), 1.0, PAPER);
    }
    draw_arrow(canvas, point, normal * NORMAL_LENGTH, GOLD);
    canvas.fill_circle(Circle::new(point, 3.0), GOLD);

    // The label goes beyond the tip of the arrow, unless it would leave the screen.
    let beyond = |sign: f32| (point + normal * (sign * (NORMAL_LENGTH + 22.0))).round();
    let fits = canvas.bounds().inset(24).contains(beyond(1.0));
    let label = Rect::centered_at(beyond(if fits { 1.0 } else { -1.0 }), 46, 18);
    let degrees = (angle.to_degrees().round() as i32).to_string();
    let style = TextStyle::new(GOLD).align(Align::Right);
    canvas.fill_rounded_rect(label, 4.0, INK.with_alpha(200));
    canvas.draw_text((label.right() - 11, label.y), &degrees, style);
    let degree_sign = Vec2::new(label.right() as f32 - 6.5, label.y as f32 + 5.5);
    canvas.stroke_circle(Circle::new(degree_sign, 2.0), 1.0, GOLD);
}

#[track_caller]
fn draw_arrow(canvas: &mut Canvas, from: Vec2, way: Vec2, color: Color) {
    if way.length() < 1.0 {
        return;
    }
    let (tip, head) = (from + way, way.normalized() * way.length().min(7.0));
    let (neck, side) = (tip - head, Vec2::new(-head.y, head.x) / 2.0);
    canvas.stroke_line(from, neck, 1.5, color);
    canvas.fill_triangle([tip, neck + side, neck - side], color);
}
