//! Checks the geometry that `plain` shares with the fast code against the documented equations.

use std::f32::consts::PI;
use std::sync::LazyLock;

use crate::math::{barycentric, lerp_triangle};
use crate::{
    BlendMode, Brush, Canvas, Circle, Color, Filter, Image, Random, Rect, Sprite, Transform, Vec2,
};

fn drawn(draw: impl FnOnce(&mut Canvas)) -> Image {
    let mut image = Image::new(100, 100);
    draw(&mut image.canvas());
    image
}

/// The centre and colour of each pixel that was drawn.
fn painted(image: &Image) -> Vec<(Vec2, [f32; 4])> {
    let pixels = (0..).zip(image.pixels()).filter(|(_, pixel)| **pixel != 0);
    let center = |index: i32| Vec2::new((index % 100) as f32 + 0.5, (index / 100) as f32 + 0.5);
    let painted = Vec::from_iter(
        pixels.map(|(index, &pixel)| (center(index), Color(pixel).channels().map(f32::from))),
    );
    assert!(!painted.is_empty());
    painted
}

/// Returns a smooth sprite whose red is ten times the column, and whose green is ten times the row.
fn ruler() -> Sprite<'static> {
    static IMAGE: LazyLock<Image> =
        LazyLock::new(|| Image::from_fn(20, 20, |x, y| Color::rgb(10 * x as u8, 10 * y as u8, 0)));
    Sprite::new(&IMAGE).filter(Filter::Bilinear)
}

#[track_caller]
fn assert_reads([_, red, green, _]: [f32; 4], position: Vec2) {
    let expected = |at: f32| 10.0 * (at - 0.5).clamp(0.0, 19.0);
    assert!((red - expected(position.x)).abs() < 0.8 && (green - expected(position.y)).abs() < 0.8);
}

#[test]
fn smooth_shapes_cover_their_area() {
    let (middle, white, rect) = (Vec2::new(50.2, 49.7), Color::WHITE, Rect::new(10, 20, 70, 50));
    let rounded =
        |width: f32, height: f32, radius: f32| width * height - (4.0 - PI) * radius * radius;
    let smooth = Brush::new(white).smooth_edges();
    let corners = [(5.5, 9.25), (85.5, 9.25), (31.3, 79.75)].map(Vec2::from);
    // This shape is too thin to contain the centre of any pixel.
    let sliver = [(5.0, 9.0), (95.0, 9.0), (95.0, 9.25), (5.0, 9.25)].map(Vec2::from);
    let shapes = [
        (drawn(|it| it.fill_circle(Circle::new(middle, 30.0), white)), PI * 900.0),
        (
            drawn(|it| it.stroke_circle(Circle::new(middle, 30.0), 3.0, white)),
            2.0 * PI * 30.0 * 3.0,
        ),
        (drawn(|it| it.fill_ellipse(middle, Vec2::new(45.0, 12.0), white)), PI * 45.0 * 12.0),
        (
            drawn(|it| it.stroke_line(middle, middle + Vec2::new(30.0, 40.0), 6.0, white)),
            300.0 + PI * 9.0,
        ),
        (drawn(|it| it.fill_triangle(corners, smooth)), 0.5 * 80.0 * 70.5),
        (drawn(|it| it.fill_polygon(&sliver, smooth)), 90.0 * (0.25_f32 * 255.0).round() / 255.0),
        (drawn(|it| it.fill_rounded_rect(rect, 12.0, white)), rounded(70.0, 50.0, 12.0)),
        (
            drawn(|it| it.stroke_rounded_rect(rect, 12.0, 4.0, white)),
            rounded(70.0, 50.0, 12.0) - rounded(62.0, 42.0, 8.0),
        ),
    ];
    for (image, area) in shapes {
        let covered: f32 = painted(&image).iter().map(|(_, [alpha, ..])| alpha / 255.0).sum();
        assert!((covered / area - 1.0).abs() < 0.003, "{covered} for {area}");
    }
}

#[test]
fn triangles_interpolate_by_their_barycentric_coordinates() {
    let corners = [(5.25, 10.0), (90.5, 30.0), (40.0, 95.75)].map(Vec2::from);
    let (reds, texels) =
        ([10.0, 250.0, 100.0], [(0.0, 0.0), (20.0, 4.0), (6.0, 20.0)].map(Vec2::from));
    let colors = reds.map(|red| Color::rgb(red as u8, 0, 0));
    for (center, [_, red, ..]) in painted(&drawn(|it| it.shade_triangle(corners, colors))) {
        let (u, v) = barycentric(corners, center).unwrap();
        assert!(u > -1e-5 && v > -1e-5 && u + v < 1.00001);
        assert!((red - lerp_triangle(reds, u, v)).abs() < 0.51);
    }
    for (center, color) in painted(&drawn(|it| it.texture_triangle(corners, ruler(), texels))) {
        let (u, v) = barycentric(corners, center).unwrap();
        assert_reads(color, lerp_triangle(texels, u, v));
    }
}

#[test]
fn a_transformed_sprite_is_sampled_by_the_inverse_transform() {
    let mut random = Random::new(1);
    for _ in 0..20 {
        let (position, pivot) = (Vec2::new(50.3, 49.1), Vec2::new(random.float(5.0..15.0), 8.0));
        let (angle, wide, high) =
            (random.float(-4.0..4.0), random.float(1.0..2.0), random.float(1.0..2.0));
        let placed = Transform::at(position).pivot(pivot).rotated(angle).stretched(wide, high);
        let pixels = painted(&drawn(|it| it.blit_transformed(ruler(), placed)));
        assert!((pixels.len() as f32 / (400.0 * wide * high) - 1.0).abs() < 0.05);
        for (center, color) in pixels {
            let unturned = (center - position).rotated(-angle);
            assert_reads(color, pivot + Vec2::new(unturned.x / wide, unturned.y / high));
        }
    }
}

#[test]
fn a_gradient_follows_the_projection_onto_its_line() {
    let (from, to) = (Vec2::new(20.0, 70.0), Vec2::new(80.0, 40.0));
    let image = drawn(|it| it.fill_gradient(it.bounds(), (from, Color::BLACK), (to, Color::WHITE)));
    for (center, [_, red, ..]) in painted(&image) {
        let t = (center - from).dot(to - from) / (to - from).dot(to - from);
        assert!((red - 255.0 * t.clamp(0.0, 1.0)).abs() < 0.51);
    }
}

#[test]
fn bilinear_sampling_shows_neither_a_neighbouring_sprite_nor_hidden_colour() {
    let cell = Rect::new(2, 2, 4, 4);
    let sheet = Image::from_fn(8, 8, |x, y| match cell.contains((x, y)) {
        true if x == y => Color(0x0000_FF00),
        true => Color(0xFFFF_0000),
        false => Color(0xFF00_00FF),
    });
    let sprite = Sprite::new(&sheet).source(cell).filter(Filter::Bilinear);
    let image = drawn(|it| {
        it.blit_transformed(sprite, Transform::at((50.0, 50.0)).rotated(0.4).scaled(9.0))
    });
    assert!(painted(&image).iter().all(|(_, [_, color @ ..])| *color == [255.0, 0.0, 0.0]));
}

#[test]
fn two_translucent_layers_in_an_image_combine_by_the_over_operator() {
    let image = drawn(|canvas| {
        canvas.fill_rect(canvas.bounds(), Color::argb(102, 0, 0, 240));
        canvas.fill_rect(canvas.bounds(), Color::argb(51, 240, 0, 0));
    });
    // Alpha is 0.2 + 0.4·0.8 = 0.52, of which red has 0.2 and blue 0.32.
    assert_eq!(image.pixel((0, 0)), Some(Color::argb(133, 92, 0, 148)));
}

/// The equation is from the W3C's "Compositing and Blending".
#[test]
fn multiply_in_an_image_follows_the_standard_equation() {
    let mut random = Random::new(1);
    for _ in 0..5000 {
        let [src, dst] = [(); 2].map(|()| Color(random.bits() as u32));
        let mut image = Image::from_fn(1, 1, |_, _| dst);
        image.canvas().draw_pixel((0, 0), Brush::new(src).mode(BlendMode::Multiply));
        let [[a, s @ ..], [b, d @ ..], [alpha, color @ ..]] = [src, dst, Color(image.pixels()[0])]
            .map(|color| color.channels().map(|channel| f32::from(channel) / 255.0));
        let total = a + b * (1.0 - a);
        assert!((alpha - total).abs() * 255.0 < 0.51);
        for ((s, d), color) in s.into_iter().zip(d).zip(color) {
            let exact = (a * ((1.0 - b) * s + b * s * d) + (1.0 - a) * b * d) / total;
            // Each of three roundings can add an error of one half.
            assert!((color - exact).abs() * 255.0 < 1.5, "{src:?} on {dst:?}");
        }
    }
}

#[test]
fn a_flash_keeps_the_alpha_and_comes_between_the_palette_swap_and_the_tint() {
    let image = Image::from_fn(3, 1, |x, _| Color::argb([0, 90, 255][x as usize], 0, 200, 0));
    let row = |sprite: Sprite| drawn(|it| it.blit(sprite, (0, 0))).pixels()[..3].to_vec();
    assert_eq!(row(Sprite::new(&image).flash(Color::WHITE)), [0, 0x5AFF_FFFF, 0xFFFF_FFFF]);
    let swap = [(Color::rgb(0, 200, 0), Color::rgb(0, 0, 100))];
    let sprite = Sprite::new(&image).tint(Color::rgb(51, 255, 255)).palette_swap(&swap);
    // The flash is one fifth of (250, 0, 0) and four fifths of (0, 0, 100). Then red is tinted.
    assert_eq!(row(sprite.flash(Color::argb(51, 250, 0, 0)))[2], Color::rgb(10, 0, 80).0);
}

#[test]
fn a_palette_swap_draws_the_same_as_a_picture_that_has_the_new_colours() {
    let stripes = |colors: [Color; 3]| Image::from_fn(30, 30, |x, y| colors[(x + y) as usize % 3]);
    let (red, green, blue) = (Color::RED, Color::GREEN, Color::BLUE);
    let [old, new] = [[red, green, red.with_alpha(254)], [green, red, red.with_alpha(254)]];
    let swap = [(red, green), (green, red), (red, blue)];
    let scene = |sprite: Sprite| {
        drawn(|canvas| {
            canvas.blit(sprite.zoom(2).flip_x(true), (-7, -9));
            let partly_visible = Transform::at((90.0, 80.0)).rotated(0.4).scaled(6.0);
            canvas.blit_transformed(sprite.filter(Filter::Bilinear), partly_visible);
        })
    };
    let [old, new] = [old, new].map(stripes);
    assert!(scene(Sprite::new(&old).palette_swap(&swap)) == scene(Sprite::new(&new)));
}

#[test]
fn threads_draw_the_same_pixels_as_one() {
    let scene = |canvas: &mut Canvas| {
        canvas.blit_transformed(ruler(), Transform::at((50.0, 50.0)).rotated(1.0).scaled(4.0));
        canvas.fill_circle(Circle::new((30.0, 50.0), 40.0), Color::WHITE.with_alpha(90));
        canvas.draw_string(5, 42, "two bands");
    };
    for threads in [0, 2, 3, 200] {
        assert!(drawn(|canvas| canvas.in_parallel(threads, scene)) == drawn(scene));
    }
}
