//! A camera decides which part of a world the screen shows. It can also zoom and rotate the world.
//!
//! The camera follows its target in whole pixels of the world. So a blit stays a simple copy, and a
//! sprite that is drawn at the target does not tremble.

#[cfg(test)]
mod tests;

use std::f32::consts::FRAC_PI_2;

use crate::math::{self, Point, Rect, Vec2};
use crate::raster::{Canvas, Filter, Projection, middle, rotated_size};

const MIN_ZOOM: f32 = 1.0 / 32.0;
const MAX_ZOOM: f32 = 256.0;
/// A camera that is nearer to its goal than this many pixels has arrived.
const ARRIVED_PIXELS: f32 = 0.05;
/// A shake loses half of its strength in this time.
const SHAKE_HALF_LIFE_SECONDS: f32 = 0.07;
/// In radians per second. The two speeds differ, so that a shake does not move along one line.
const SHAKE_SPEEDS: Vec2 = Vec2::new(83.0, 107.0);

/// A camera that follows a position in the world. It can stop at the edges of the world, and it can
/// zoom, rotate and shake.
///
/// ```
/// use gamelib::{Color, Image, Point, Rect, Vec2, kit::Camera};
/// let mut screen = Image::new(320, 240);
/// let mut camera = Camera::new(screen.bounds()).within(Rect::new(0, 0, 1000, 120)).zoom(2.0);
/// camera.follow(Vec2::new(500.0, 30.0), 1.0 / 60.0);
///
/// camera.draw(&mut screen.canvas(), |world| world.draw_pixel((500, 30), Color::WHITE));
/// assert_eq!(screen.pixel((161, 61)), Some(Color::WHITE));
/// assert_eq!(camera.to_world(Point::new(0, 0)), Vec2::new(420.0, 0.0));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    /// The part of the screen in which the camera draws.
    pub viewport: Rect,
    /// The part of the world that the camera may show. If this rectangle does not fill the
    /// viewport, it appears in the centre.
    pub bounds: Option<Rect>,
    /// The camera moves half of the distance to its target in this many seconds. The default is 0,
    /// which means that the camera is always exactly on its target.
    pub lag: f32,
    /// The size of a pixel of the world, in pixels of the screen. The default is 1. The camera
    /// clamps the zoom between 1/32 and 256.
    pub zoom: f32,
    /// The world appears rotated counter-clockwise by this angle, in radians.
    pub angle: f32,
    /// The filter for zooming and rotating. The default is [`Filter::Nearest`], which suits pixel
    /// art. A whole zoom at a multiple of 90° is sharp with any filter.
    pub filter: Filter,
    /// Whether `fit` made the camera. It then shows nothing outside its bounds.
    is_fitted: bool,
    /// The horizontal and the vertical movement. This is `None` until the first call of `follow`.
    followers: Option<[Follower; 2]>,
    shake_pixels: f32,
    shake_seconds: f32,
}

impl Camera {
    /// Creates a camera that shows the world's `(0, 0)` at the top-left corner of `viewport`.
    #[inline]
    pub fn new(viewport: Rect) -> Self {
        Self {
            viewport,
            bounds: None,
            lag: 0.0,
            zoom: 1.0,
            angle: 0.0,
            filter: Filter::Nearest,
            is_fitted: false,
            followers: None,
            shake_pixels: 0.0,
            shake_seconds: 0.0,
        }
    }

    /// Creates a camera that shows all of `world` in the centre of `room`, as large as possible. It
    /// rotates the world by 90° if the world is larger that way, as on an upright phone.
    ///
    /// The camera uses [`Filter::Bilinear`], and it clips the drawing to `world`. But if `room`
    /// equals `world`, the camera changes no position and clips nothing. This function is fast, so
    /// you can call it in every frame.
    ///
    /// ```
    /// use gamelib::{Point, Rect, Vec2, kit::Camera};
    /// let camera = Camera::fit(Rect::new(0, 0, 800, 400), Rect::new(0, 0, 300, 400));
    /// assert_eq!(camera.area(), Rect::new(50, 0, 200, 400));
    /// assert_eq!(camera.to_screen(Vec2::new(800.0, 0.0)), Point::new(50, 0));
    /// ```
    #[inline]
    pub fn fit(world: Rect, room: Rect) -> Self {
        let upright = Self::fit_upright(world, room);
        let zoom = zoom_to_fit(Rect::new(0, 0, world.height, world.width), room);
        if zoom > upright.zoom { upright.zoom(zoom).angle(FRAC_PI_2) } else { upright }
    }

    /// Creates a camera like [`fit`](Self::fit), but never rotates the world.
    #[inline]
    pub fn fit_upright(world: Rect, room: Rect) -> Self {
        let camera = Self { filter: Filter::Bilinear, is_fitted: true, ..Self::new(room) };
        camera.within(world).zoom(zoom_to_fit(world, room))
    }

    /// Sets the [`bounds`](Self::bounds), so that the camera stops at the edges of the world.
    #[inline]
    pub fn within(self, bounds: Rect) -> Self {
        Self { bounds: Some(bounds), ..self }
    }

    /// Sets the [`lag`](#structfield.lag), so that the camera follows smoothly.
    #[inline]
    pub fn lag(self, lag: f32) -> Self {
        Self { lag, ..self }
    }

    /// Sets the [`zoom`](#structfield.zoom).
    #[inline]
    pub fn zoom(self, zoom: f32) -> Self {
        Self { zoom, ..self }
    }

    /// Sets the [`angle`](#structfield.angle).
    #[inline]
    pub fn angle(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// Moves the camera towards `target`. Call this in every frame, with the length of the frame in
    /// seconds as `dt`. The first call jumps directly to the target.
    #[inline]
    pub fn follow(&mut self, target: Vec2, dt: f32) {
        if target.is_finite() {
            let remaining = if self.lag > 0.0 { math::pow(0.5, dt / self.lag) } else { 0.0 };
            let (target, limits) = ([target.x, target.y], self.limits());
            self.followers = Some([0, 1].map(|axis| {
                let (target, [first, last]) = (target[axis], limits[axis]);
                let new = Follower::at(target, target.clamp(first.floor(), last.ceil()));
                self.followers.map_or(new, |old| old[axis].moved_towards(new, remaining))
            }));
        }
        self.shake_pixels *= math::pow(0.5, dt / SHAKE_HALF_LIFE_SECONDS);
        self.shake_seconds += dt;
    }

    /// Starts a shake of up to this many pixels of the screen. If the camera is already shaking more
    /// strongly, nothing changes.
    #[inline]
    pub fn shake(&mut self, pixels: f32) {
        if pixels > self.shake_pixels {
            (self.shake_pixels, self.shake_seconds) = (pixels, 0.0);
        }
    }

    /// Calls `draw` with a canvas that takes positions in the world, and shows the result in the
    /// viewport. The inspector lists each call that `draw` makes.
    ///
    /// If the camera zooms or rotates, that canvas is a transparent picture, which is then drawn on
    /// the screen. So a [`BlendMode`](crate::BlendMode) such as `Additive` combines only with what
    /// `draw` has drawn. The picture has at most 8 million pixels. If the camera sees more of the
    /// world, `draw` is called once for each part. If it sees nothing, `draw` may not be called.
    #[inline]
    #[track_caller]
    pub fn draw(&self, canvas: &mut Canvas, mut draw: impl FnMut(&mut Canvas)) {
        if self.only_moves() {
            return draw(&mut self.view(canvas));
        }
        let world = self.bounds.filter(|_| self.is_fitted);
        canvas.clipped(self.viewport).draw_projected(self.projection(), world, &mut draw);
    }

    /// Returns a canvas on which you draw with positions in the world. It is clipped to the
    /// viewport.
    ///
    /// # Panics
    /// It panics if the camera zooms or rotates. Such a camera needs [`draw`](Self::draw).
    #[inline]
    #[track_caller]
    pub fn view<'a>(&self, canvas: &'a mut Canvas) -> Canvas<'a> {
        assert!(
            self.only_moves(),
            "`Camera::view` cannot zoom or rotate: use `camera.draw(canvas, |world| …)` instead"
        );
        let clip = match self.is_fitted {
            true if self.bounds == Some(self.viewport) => canvas.visible(),
            true => self.area(),
            false => self.viewport,
        };
        let Projection { center, anchor, .. } = self.projection();
        canvas.clipped(clip).into_translated(anchor - center)
    }

    /// Returns the part of the viewport that the [`bounds`](Self::bounds) cover. For a rotated
    /// world, this is a bounding box. Without bounds, it is the whole viewport.
    #[inline]
    pub fn area(&self) -> Rect {
        let covered = self.bounds.map(|bounds| self.projection().canvas_area(bounds));
        covered.map_or(self.viewport, |covered| covered.intersection(self.viewport))
    }

    /// Returns the pixel of the screen at which a sprite appears if you draw it at `world`. Like a
    /// blit, this first rounds `world` to a whole pixel. So a label that follows a sprite does not
    /// tremble.
    #[inline]
    pub fn to_screen(&self, world: Vec2) -> Point {
        self.to_screen_exact(world.round().into()).round()
    }

    /// Converts a position in the world to a position on the screen, without rounding. This is the
    /// inverse of [`to_world`](Self::to_world).
    #[inline]
    pub fn to_screen_exact(&self, world: Vec2) -> Vec2 {
        let projection = self.projection();
        match self.only_moves() {
            true => world + (projection.anchor - projection.center).into(),
            false => projection.to_canvas(world),
        }
    }

    /// Converts a pixel of the screen, such as the mouse position, to a position in the world.
    #[inline]
    pub fn to_world(&self, screen: Point) -> Vec2 {
        self.projection().to_world(screen.into())
    }

    #[inline]
    fn only_moves(&self) -> bool {
        self.zoom_and_angle() == (1.0, 0.0)
    }

    /// Replaces the values that cannot be drawn.
    #[inline]
    fn zoom_and_angle(&self) -> (f32, f32) {
        let zoom = if self.zoom.is_nan() { 1.0 } else { self.zoom.clamp(MIN_ZOOM, MAX_ZOOM) };
        (zoom, if self.angle.is_finite() { self.angle } else { 0.0 })
    }

    #[inline]
    fn projection(&self) -> Projection {
        let ((zoom, angle), [across, down]) = (self.zoom_and_angle(), self.limits());
        let at_start = Vec2::from(self.viewport.center() - self.viewport.top_left()) / zoom;
        let wanted = self.followers.map_or(at_start, |[x, y]| Vec2::new(x.pixel, y.pixel));
        let exact =
            Vec2::new(wanted.x.clamp(across[0], across[1]), wanted.y.clamp(down[0], down[1]));
        // At an edge of the world, the centre can be between two pixels of the world.
        let center = Vec2::new(exact.x.ceil(), exact.y.ceil());
        let rest = (center - exact).rotated(angle) * zoom;
        let phase = SHAKE_SPEEDS * self.shake_seconds;
        let shake = Vec2::new(math::sin(phase.x), math::cos(phase.y)) * self.shake_pixels;
        let anchor = self.viewport.center() + rest.round() + shake.round();
        let is_aligned = zoom.fract() == 0.0 && math::sin(2.0 * angle).abs() < 1e-5;
        let filter = if is_aligned { Filter::Nearest } else { self.filter };
        Projection { center: center.round(), anchor, zoom, angle, filter }
    }

    /// Returns the smallest and the largest x and y of the camera's centre at which nothing outside
    /// the bounds is visible.
    #[inline]
    fn limits(&self) -> [[f32; 2]; 2] {
        let Some(bounds) = self.bounds else { return [[f32::MIN, f32::MAX]; 2] };
        let ((zoom, angle), viewport) = (self.zoom_and_angle(), self.viewport);
        let range = (bounds.size() - rotated_size(viewport, angle) / zoom) / 2.0;
        // If the viewport has an odd size, its centre pixel is half a pixel from its middle.
        let shift = (Vec2::from(viewport.center()) - middle(viewport)).rotated(-angle) / zoom;
        let limits = |middle: f32, range: f32, shift: f32| match range < 0.25 {
            true => [middle; 2],
            false => [middle + shift - range, middle + shift + range],
        };
        [limits(middle(bounds).x, range.x, shift.x), limits(middle(bounds).y, range.y, shift.y)]
    }
}

/// The default camera has an empty viewport. Use it until you know the size of the screen.
impl Default for Camera {
    #[inline]
    fn default() -> Self {
        Self::new(Rect::default())
    }
}

#[inline]
fn zoom_to_fit(world: Rect, room: Rect) -> f32 {
    f32::min(room.width as f32 / world.width as f32, room.height as f32 / world.height as f32)
}

/// Follows a target along one axis.
///
/// If we rounded the target and the camera separately, their difference would jump back and forth by
/// a pixel. So we round the distance between them, and we keep it until it is wrong by a whole pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Follower {
    target: f32,
    /// The position at which the camera will stop. It differs from the target near the bounds.
    goal: f32,
    /// The exact distance from the camera to the goal.
    behind: f32,
    /// The position that the camera shows. It is a whole number.
    pixel: f32,
}

impl Follower {
    #[inline]
    fn at(target: f32, goal: f32) -> Self {
        Self { target, goal, behind: 0.0, pixel: goal.round() }
    }

    /// Moves towards `arrived`, so that the fraction `remaining` of the distance is left.
    #[inline]
    fn moved_towards(self, arrived: Self, remaining: f32) -> Self {
        let behind = (self.behind + (arrived.goal - self.goal)) * remaining;
        let behind = if behind.is_finite() { behind } else { 0.0 };
        if behind.abs() < ARRIVED_PIXELS {
            return Self { behind, ..arrived };
        }
        let (exact, old) =
            (arrived.target - arrived.goal + behind, self.target.round() - self.pixel);
        let distance = if (exact - old).abs() < 1.0 { old } else { exact.round() };
        // The camera never moves away from its goal, and never passes it.
        let (first, last) = (self.pixel.min(arrived.pixel), self.pixel.max(arrived.pixel));
        Self { behind, pixel: (arrived.target.round() - distance).clamp(first, last), ..arrived }
    }
}
