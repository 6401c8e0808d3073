//! Every operation, on every kernel set that this CPU has, against `reference.rs`.
//!
//! A case is made from its number alone, so a failure is rerun from the number it prints.

use crate::raster::kernels::KernelSet;
use crate::raster::reference::Reference;
use crate::raster::{BlendMode, Brush, Canvas, Filter, Mask, Sprite, Transform};
use crate::{Circle, Color, Image, Point, Random, Rect, Vec2};

const CASES: u64 = 1500;

/// Makes up arguments. In every third case, some of them are extreme.
struct Dice {
    random: Random,
    is_wild: bool,
}

impl Dice {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len())]
    }

    fn is_extreme(&mut self) -> bool {
        self.is_wild && self.random.chance(0.25)
    }

    fn int(&mut self, usual: std::ops::Range<i32>) -> i32 {
        let any = self.random.bits() as i32;
        match self.is_extreme() {
            true => self.pick(&[i32::MIN, i32::MIN + 1, -70_000, -1, 0, 70_000, i32::MAX, any]),
            false => self.random.int(usual),
        }
    }

    /// Half of the usual ones are multiples of a half, which land on pixel centres and edges.
    fn float(&mut self, usual: std::ops::Range<f32>) -> f32 {
        let (value, sign) = (self.random.float(usual), self.pick(&[-1.0, 1.0]));
        match self.is_extreme() {
            true => {
                sign * self.pick(&[
                    f32::NAN,
                    f32::INFINITY,
                    f32::MAX,
                    3e9,
                    1e6,
                    900.0,
                    1e-5,
                    1e-40,
                    0.0,
                ])
            }
            false => self.pick(&[value, (value * 2.0).round() / 2.0]),
        }
    }

    fn point(&mut self) -> Point {
        Point::new(self.int(-20..60), self.int(-12..24))
    }

    fn rect(&mut self) -> Rect {
        Rect::new(0, 0, self.int(-2..70), self.int(-2..30)).moved(self.point())
    }

    fn position(&mut self) -> Vec2 {
        Vec2::new(self.float(-15.0..75.0), self.float(-10.0..35.0))
    }

    fn radii(&mut self) -> Vec2 {
        Vec2::new(self.float(0.0..40.0), self.float(0.0..15.0))
    }

    fn color(&mut self) -> Color {
        let any = Color(self.random.bits() as u32);
        any.with_alpha(self.pick(&[0, 127, 128, 255, 255, any.alpha(), any.alpha()]))
    }

    fn mode(&mut self) -> BlendMode {
        use BlendMode::{Additive, Alpha, AlphaTest, Opaque};
        self.pick(&[Opaque, AlphaTest, Alpha, Alpha, Additive])
    }

    fn brush(&mut self) -> Brush {
        let brush = Brush::new(self.color()).mode(self.mode());
        self.pick(&[brush, brush.hard_edges()])
    }

    fn image(&mut self) -> Image {
        let (width, height) = (self.pick(&[0, 1, 2, 7, 16, 33, 40]), self.pick(&[1, 2, 9, 20]));
        Image::from_fn(width, height, |_, _| self.color())
    }

    fn sprite<'a>(&mut self, image: &'a Image) -> Sprite<'a> {
        let part = Rect::new(self.int(-2..6), self.int(-2..4), self.int(0..40), self.int(0..20));
        let (tint, opacity, zoom) = (self.color(), self.color().alpha(), self.int(0..20));
        let plain = Sprite::new(image).source(self.pick(&[image.bounds(), part]));
        let flipped = plain.flip_x(self.random.chance(0.5)).flip_y(self.random.chance(0.5));
        let sprite = self.pick(&[plain, plain, flipped, flipped.zoom(zoom), flipped.zoom(3)]);
        let sprite =
            sprite.mode(self.mode()).filter(self.pick(&[Filter::Nearest, Filter::Bilinear]));
        self.pick(&[sprite, sprite, sprite.tint(tint), sprite.tint(tint).opacity(opacity)])
    }

    fn transform(&mut self) -> Transform {
        let placed = Transform::at(self.position()).rotated(self.float(-4.0..4.0));
        let scaled = placed.stretched(self.float(-3.0..3.0), self.float(-3.0..3.0));
        let pivoted = scaled.pivot(self.position());
        self.pick(&[placed, scaled, pivoted, scaled.rotated(0.0)])
    }

    /// A buffer of noise with some clip and origin.
    fn target(&mut self) -> Reference {
        let (width, height) = (self.random.below(70), 1 + self.random.below(24));
        let (whole, is_opaque) =
            (Rect::new(0, 0, width as i32, height as i32), self.random.chance(0.3));
        let (clip, origin) = (self.rect(), Point::new(self.int(-9..9), self.int(-9..9)));
        let pixel = |_| self.color().0 | if is_opaque { Color::BLACK.0 } else { 0 };
        Reference {
            pixels: (0..width * height).map(pixel).collect(),
            width,
            clip: self.pick(&[whole, whole, clip]),
            origin: self.pick(&[Point::ZERO, origin]),
            has_alpha: self.random.chance(0.4),
        }
    }
}

fn compare(
    case: u64,
    mut expected: Reference,
    plain: impl Fn(&mut Reference),
    fast: impl Fn(&mut Canvas),
) {
    let before = expected.pixels.clone();
    plain(&mut expected);
    for kernels in KernelSet::available() {
        let mut pixels = before.clone();
        let mut canvas = Canvas::new(&mut pixels, expected.width);
        (canvas.kernels, canvas.target.has_alpha) = (kernels, expected.has_alpha);
        let mut canvas = canvas.clipped(expected.clip);
        let mut canvas = canvas.translated(expected.origin);
        match case % 4 {
            0 => canvas.split_bands(3).for_each(|mut band| fast(&mut band)),
            _ => fast(&mut canvas),
        }
        if let Some(index) = (0..pixels.len()).find(|&i| pixels[i] != expected.pixels[i]) {
            let (x, y, name) = (index % expected.width, index / expected.width, kernels.name);
            let [was, is, should] = [&before, &pixels, &expected.pixels].map(|it| Color(it[index]));
            panic!("case {case}, {name}: ({x}, {y}) went from {was:?} to {is:?}, not {should:?}");
        }
    }
}

/// One test for each operation: it is called with the same made-up arguments on both twins.
macro_rules! twins {
    ($dice:ident, $image:ident: $($operation:ident($($name:ident = $value:expr),*);)*) => {$(
        #[test]
        fn $operation() {
            for case in 0..CASES {
                let $dice = &mut Dice { random: Random::new(case), is_wild: case % 3 == 0 };
                let $image = &$dice.image();
                let _ = $image;
                $(let $name = $value;)*
                let plain = |twin: &mut Reference| twin.$operation($($name),*);
                compare(case, $dice.target(), plain, |canvas| canvas.$operation($($name),*));
            }
        }
    )*};
}

twins! { dice, image:
    clear(color = dice.color());
    draw_pixel(at = dice.point(), brush = dice.brush());
    fill_rect(rect = dice.rect(), brush = dice.brush());
    stroke_rect(rect = dice.rect(), thickness = dice.int(-1..9), brush = dice.brush());
    blit(sprite = dice.sprite(image), at = dice.point());
    blit_transformed(sprite = dice.sprite(image), transform = dice.transform());
    paint_zoomed_mask(
        mask = &Mask::default().map(|_| dice.random.bits() | dice.random.bits()),
        zoom = dice.int(1..4).max(1), at = dice.point(), color = dice.color()
    );
    draw_line(from = dice.point(), to = dice.point(), brush = dice.brush());
    stroke_line(from = dice.position(), to = dice.position(), width = dice.float(0.0..9.0), brush = dice.brush());
    fill_circle(circle = Circle::new(dice.position(), dice.radii().x), brush = dice.brush());
    stroke_circle(circle = Circle::new(dice.position(), dice.radii().x), width = dice.float(0.0..9.0), brush = dice.brush());
    fill_ellipse(center = dice.position(), radii = dice.radii(), brush = dice.brush());
    stroke_ellipse(center = dice.position(), radii = dice.radii(), width = dice.float(0.0..9.0), brush = dice.brush());
    fill_rounded_rect(rect = dice.rect(), radius = dice.float(-1.0..20.0), brush = dice.brush());
    stroke_rounded_rect(rect = dice.rect(), radius = dice.float(0.0..20.0), width = dice.float(0.0..9.0), brush = dice.brush());
    fill_triangle(corners = [0; 3].map(|_| dice.position()), brush = dice.brush());
    shade_triangle(corners = [0; 3].map(|_| dice.position()), colors = [0; 3].map(|_| dice.color()));
    texture_triangle(corners = [0; 3].map(|_| dice.position()), sprite = dice.sprite(image), texels = [0; 3].map(|_| dice.position()));
    fill_polygon(corners = &Vec::from_iter((0..dice.random.below(9)).map(|_| dice.position())), brush = dice.brush());
    fill_gradient(rect = dice.rect(), from = (dice.position(), dice.color()), to = (dice.position(), dice.color()));
}

#[test]
fn paint_mask() {
    for case in 0..CASES {
        let mut dice = Dice { random: Random::new(case), is_wild: case % 3 == 0 };
        let (width, at, color) = (dice.pick(&[8, 24, 64]), dice.point(), dice.color());
        let mask = Mask::default().map(|_| dice.random.bits() >> (64 - width));
        let plain = |twin: &mut Reference| twin.paint_zoomed_mask(&mask, 1, at, color);
        compare(case, dice.target(), plain, |canvas| canvas.paint_mask(&mask, width, at, color));
    }
}

/// The made-up buffers above are too narrow for most of `kernels/tiles.rs` and `kernels/rects.rs`.
/// The widths here also take both branches of `kernels/lookahead.rs`.
#[test]
fn tiles_and_wide_rectangles() {
    for case in 0..CASES {
        let dice = &mut Dice { random: Random::new(case), is_wild: case % 3 == 0 };
        let (width, height) = (dice.pick(&[64, 96, 101, 512]), 1 + dice.random.below(6));
        let at = Point::new(dice.int(-2..40), dice.int(-4..5));
        let (whole, narrower) = (Rect::new(0, 0, width, height as i32), Rect::new(3, 1, 80, 4));
        let (clip, origin) =
            (dice.pick(&[whole, narrower]), Point::new(dice.int(-2..3), dice.int(-2..3)));
        let pixels = Vec::from_iter((0..width as usize * height).map(|_| dice.color().0));
        let has_alpha = dice.random.chance(0.1);
        let target =
            || Reference { pixels: pixels.clone(), width: width as usize, clip, origin, has_alpha };

        let (is_solid, side) = (dice.random.chance(0.5), dice.pick(&[16, 32, 64]));
        let sheet = Image::from_fn(70, 9, |x, _| match is_solid && x < 40 {
            true => dice.color().with_alpha(255),
            false => dice.color(),
        });
        let part = Rect::new(dice.int(0..7), dice.int(0..4), side, dice.int(0..10));
        let sprite = Sprite::new(&sheet).source(part).mode(dice.mode());
        compare(case, target(), |twin| twin.blit(sprite, at), |canvas| canvas.blit(sprite, at));

        let (rect, brush) =
            (Rect::new(at.x, at.y, dice.int(30..110), dice.int(1..9)), dice.brush());
        compare(
            case,
            target(),
            |twin| twin.fill_rect(rect, brush),
            |canvas| canvas.fill_rect(rect, brush),
        );
    }
}
