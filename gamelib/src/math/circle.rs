use super::Vec2;

/// A circle, for drawing and for collisions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Circle {
    /// The centre of the circle.
    pub center: Vec2,
    /// The distance from the centre to the edge, in pixels.
    pub radius: f32,
}

/// Describes where and how two circles touch. [`Circle::contact`] returns it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The direction from the first centre to the second, as [`Vec2::angle`] gives it.
    pub angle: f32,
    /// The same direction as a vector of length 1. The second circle is pushed in this direction.
    pub normal: Vec2,
    /// The centre of the area where the circles overlap.
    pub point: Vec2,
    /// How far the circles overlap. It is 0 if only their edges touch.
    pub depth: f32,
}

impl Circle {
    /// Makes a circle with this centre and radius.
    pub fn new(center: impl Into<Vec2>, radius: f32) -> Self {
        Self { center: center.into(), radius }
    }

    /// Returns `true` if `point` is inside the circle or on its edge.
    pub fn contains(self, point: Vec2) -> bool {
        self.touches(Self::new(point, 0.0))
    }

    /// Returns `true` if the distance between the centres is at most the sum of the radii.
    pub fn touches(self, other: Self) -> bool {
        let (apart, reach) = (other.center - self.center, self.radius + other.radius);
        apart.dot(apart) <= reach * reach
    }

    /// Returns how `other` touches this circle, or `None` if the circles do not touch.
    ///
    /// If the two centres are equal, the normal points to the right.
    ///
    /// ```
    /// use gamelib::Circle;
    /// let above = Circle::new((0.0, -5.0), 3.0);
    /// let contact = Circle::new((0.0, 0.0), 3.0).contact(above).unwrap();
    /// assert_eq!((contact.angle, contact.depth), (std::f32::consts::FRAC_PI_2, 1.0));
    /// ```
    pub fn contact(self, other: Self) -> Option<Contact> {
        if !self.touches(other) {
            return None;
        }
        let apart = other.center - self.center;
        let distance = apart.length();
        let normal = if distance > 0.0 { apart / distance } else { Vec2::new(1.0, 0.0) };
        let depth = (self.radius + other.radius - distance).max(0.0);
        let point = self.center + normal * (self.radius - depth / 2.0);
        Some(Contact { angle: normal.angle(), normal, point, depth })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f32::consts::FRAC_PI_4;

    #[test]
    fn circles_touch_at_exactly_the_sum_of_their_radii() {
        let first = Circle::new((0.0, 0.0), 2.0);
        assert!(first.touches(Circle::new((3.0, 4.0), 3.0)));
        assert!(!first.touches(Circle::new((3.0, 4.0), 2.99)));
    }

    #[test]
    fn the_contact_angle_is_right_in_all_four_quadrants() {
        let first = Circle::new((0.0, 0.0), 1.0);
        for (x, y, eighths) in [(1., -1., 1.), (-1., -1., 3.), (-1., 1., -3.), (1., 1., -1.)] {
            let contact = first.contact(Circle::new((x, y), 1.0)).unwrap();
            assert!((contact.angle - eighths * FRAC_PI_4).abs() < 1e-6);
            assert!(contact.point.distance(Vec2::new(x, y) / 2.0) < 1e-6);
        }
    }

    #[test]
    fn coincident_centres_still_have_a_direction() {
        let circle = Circle::new((5.0, 5.0), 2.0);
        let contact = circle.contact(circle).unwrap();
        assert_eq!((contact.normal, contact.angle, contact.depth), (Vec2::new(1.0, 0.0), 0.0, 4.0));
    }
}
