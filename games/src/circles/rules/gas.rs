//! The box of circles. There is no friction and no loss of energy, so it is a 2D gas.

use std::f32::consts::{PI, TAU};

use gamelib::{Circle, Random, Rect, Vec2};

use super::physics::{Body, Bump, Restitution, Room, World};

/// The inside of the box.
pub const BOX: Rect = Rect::new(4, 60, 792, 506);
/// At this count, the smallest circles are already narrower than a pixel.
pub const MAX_COUNT: usize = 100_000;

/// The share of the box that the circles cover.
const COVER: f32 = 0.3;
/// The largest circle is up to this many times as wide as the smallest. Mass grows with area.
const SIZE_SPREAD: f32 = 2.0;
/// The unit is radii per tick, so a circle collides equally often at every count.
const SPEED_IN_RADII: f32 = 0.2;
/// The limit on the starting speed, in pixels per tick. It matters when the circles are huge.
const TOP_START_SPEED: f32 = 3.0;
/// How far the magnet turns a circle in a tick, in radians.
const MAGNET_TURN: f32 = 0.15;

#[derive(Clone, Debug)]
pub struct Gas {
    pub world: World,
    /// The collisions of the last tick.
    pub bumps: Vec<Bump>,
    /// The speed that every circle started at.
    pub start_speed: f32,
    pub start_energy: f64,
}

impl Gas {
    /// A box of `count` circles, at least one.
    pub fn new(count: usize, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let sizes: Vec<f32> = (0..count).map(|_| random.float(1.0..SIZE_SPREAD)).collect();
        let area: f64 = sizes.iter().map(|size| f64::from(PI * size * size)).sum();
        let scale = (COVER * (BOX.width * BOX.height) as f32 / area as f32).sqrt();
        let start_speed = TOP_START_SPEED.min(SPEED_IN_RADII * scale * (1.0 + SIZE_SPREAD) / 2.0);

        let room = Room::rectangle(BOX);
        let (low, high) = (room.top_left, room.bottom_right);
        let bodies = sizes.iter().map(|size| {
            let radius = size * scale;
            let x = random.float(low.x + radius..high.x - radius);
            let y = random.float(low.y + radius..high.y - radius);
            let velocity = Vec2::from_angle(random.float(0.0..TAU)) * start_speed;
            Body { position: Vec2::new(x, y), velocity, radius, mass: size * size }
        });
        let mut bodies: Vec<Body> = bodies.collect();
        // Circles that are close in the box are then close in memory, which helps the CPU's cache.
        bodies.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
        let world = World::new(room, Restitution { bodies: 1.0, walls: 1.0 }, bodies);
        Self { start_energy: world.energy(), world, bumps: Vec::new(), start_speed }
    }

    pub fn tick(&mut self) {
        self.bumps.clear();
        self.world.advance(1.0, &mut self.bumps);
    }

    /// Steers the circles inside `magnet` around it. Speeds do not change, so the energy stays.
    pub fn stir(&mut self, magnet: Circle) {
        let left = Vec2::from_angle(MAGNET_TURN);
        for body in self.world.bodies.iter_mut().filter(|body| magnet.touches(body.circle())) {
            let outwards = (body.position - magnet.center).dot(body.velocity) > 0.0;
            let sin = if outwards { left.y } else { -left.y };
            let Vec2 { x, y } = body.velocity;
            let turned = Vec2::new(x * left.x - y * sin, y * left.x + x * sin);
            body.velocity = turned.normalized() * body.velocity.length();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_apart_and_inside(gas: &Gas) {
        let bodies = &gas.world.bodies;
        for (index, a) in bodies.iter().enumerate() {
            let inside = Room::rectangle(BOX).clamp(a.position, a.radius);
            assert!(inside.distance(a.position) < 0.02 * a.radius, "{a:?} is outside");
            for b in &bodies[..index] {
                let gap = a.position.distance(b.position) - a.radius - b.radius;
                assert!(gap > -0.01, "{a:?} overlaps {b:?}");
            }
        }
    }

    #[test]
    fn any_count_covers_three_tenths_of_the_box_without_overlap() {
        for (count, seeds) in [(1, 5), (2, 200), (3, 200), (4, 200), (9, 50), (1000, 1)] {
            for gas in (0..seeds).map(|seed| Gas::new(count, seed)) {
                let area: f32 = gas.world.bodies.iter().map(|it| PI * it.radius * it.radius).sum();
                assert!((area / (792.0 * 506.0) - 0.3).abs() < 1e-3);
                assert_apart_and_inside(&gas);
            }
        }
    }

    #[test]
    fn energy_holds_within_a_thousandth_over_ten_thousand_ticks() {
        for count in [1, 3, 100] {
            let mut gas = Gas::new(count, 5);
            for tick in 0..10_000 {
                gas.tick();
                if tick % 100 == 0 {
                    assert_apart_and_inside(&gas);
                    assert!((gas.world.energy() / gas.start_energy - 1.0).abs() < 1e-3);
                }
            }
        }
    }

    /// Circles that stuck together or slipped past each other would change the rate.
    #[test]
    fn circles_collide_as_often_as_kinetic_theory_says() {
        let mut gas = Gas::new(1000, 1);
        (0..300).for_each(|_| gas.tick());
        // Enskog: a pair meets at the rate 2·(r₁ + r₂)·⟨relative speed⟩·g / area, where
        // g = (1 − 7φ/16) / (1 − φ)² is Henderson's crowding factor at the cover φ.
        let temperature = gas.world.energy() as f32 / 1000.0;
        let crowding = (1.0 - 7.0 * COVER / 16.0) / ((1.0 - COVER) * (1.0 - COVER));
        let mut expected = 0.0;
        for (index, a) in gas.world.bodies.iter().enumerate() {
            for b in &gas.world.bodies[..index] {
                let speed = (PI / 2.0 * temperature * (1.0 / a.mass + 1.0 / b.mass)).sqrt();
                expected += f64::from(2.0 * (a.radius + b.radius) * speed * crowding);
            }
        }
        let ratio = gas.world.collisions as f64 / 300.0 / (expected / (792.0 * 506.0));
        assert!((0.95..1.05).contains(&ratio), "{ratio}");
    }

    #[test]
    fn stirring_makes_a_whirl_and_adds_no_energy() {
        let (mut gas, magnet) = (Gas::new(300, 2), Circle::new((400.0, 300.0), 180.0));
        for _ in 0..200 {
            gas.stir(magnet);
            gas.tick();
        }
        let stirred = gas.world.bodies.iter().filter(|body| magnet.touches(body.circle()));
        let (with, against): (Vec<&Body>, Vec<&Body>) =
            stirred.partition(|body| body.velocity.cross(body.position - magnet.center) > 0.0);
        assert!(with.len() > 3 * against.len(), "{} with, {} against", with.len(), against.len());
        assert!((gas.world.energy() / gas.start_energy - 1.0).abs() < 1e-3);
    }
}
