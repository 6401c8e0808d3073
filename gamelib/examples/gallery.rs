//! Shows every drawing operation in a separate cell.

use std::f32::consts::FRAC_PI_8;

use gamelib::*;

const GOLD: Color = Color(0xFFFF_CF4D);
const GLASS: Color = Color(0xA045_D4E0);
const RAINBOW: [Color; 3] = [Color(0xFFFF_4040), Color(0xFF40_FF40), Color(0x6040_40FF)];
const MIDDLE: Vec2 = Vec2::new(64.0, 44.0);
const BOX: Rect = Rect::new(16, 12, 96, 64);
const TRIANGLE: [Vec2; 3] = [Vec2::new(10.0, 80.0), Vec2::new(118.0, 60.0), Vec2::new(50.0, 6.0)];

fn main() -> Result<()> {
    let sheet = SpriteSheet::new(Image::from_dds(include_bytes!("../assets/sprites.dds"))?, 32, 32);
    run(Config::new("gallery", 6 * 136 + 8, 5 * 116 + 8), || Ok(move || draw(&sheet)))
}

fn draw(sheet: &SpriteSheet) {
    let mut vram = Framework::instance().video_memory();
    let mut screen = vram.canvas();
    screen.clear(Color(0xFF0E_101C));
    let mut number = 0;
    let mut cell = |name: &'static str, draw: &dyn Fn(&mut Canvas)| {
        let area = Rect::new(8 + number % 6 * 136, 8 + number / 6 * 116, 128, 88);
        screen.draw_string(area.x, area.bottom() + 2, name);
        screen.fill_rect(area, Color(0xFF27_2E4A));
        screen.fill_rect(Rect { width: 64, ..area }, Color(0xFF46_5278));
        draw(&mut screen.named(name).sub_canvas(area));
        number += 1;
    };
    let spoke =
        |step: i32, length: f32| MIDDLE + Vec2::from_angle(step as f32 * FRAC_PI_8) * length;
    let (slime, rocket) = (sheet.sprite(0), sheet.sprite(1));
    let (disc, radii) = (Circle::new(MIDDLE, 36.0), Vec2::new(56.0, 26.0));
    let turned = Transform::at(MIDDLE).rotated(0.6).scaled(3.0);

    cell("draw_pixel", &|it| (0..16).for_each(|n| it.draw_pixel(spoke(n, 30.0).round(), GOLD)));
    cell("draw_line", &|it| {
        (0..16).for_each(|n| it.draw_line((64, 44), spoke(n, 40.0).round(), GOLD))
    });
    cell("stroke_line", &|it| {
        (0..16).for_each(|n| {
            it.stroke_line(spoke(n, 16.0), spoke(n, 38.0), 0.5 + n as f32 / 3.0, GOLD)
        });
    });
    cell("fill_rect", &|it| it.fill_rect(BOX, GLASS));
    cell("stroke_rect", &|it| it.stroke_rect(BOX, 8, GLASS));
    cell("fill_gradient", &|it| {
        it.fill_gradient(BOX, (TRIANGLE[2], GOLD), (TRIANGLE[1], RAINBOW[2]))
    });
    cell("rounded_rect", &|it| {
        it.fill_rounded_rect(BOX.inset(10), 10.0, GLASS);
        it.stroke_rounded_rect(BOX, 20.0, 3.0, GOLD);
    });
    cell("fill_circle", &|it| it.fill_circle(disc, GLASS));
    cell("stroke_circle", &|it| it.stroke_circle(disc, 6.0, GLASS));
    cell("hard_edges", &|it| it.stroke_circle(disc, 6.0, Brush::new(GOLD).hard_edges()));
    cell("ellipse", &|it| {
        it.fill_ellipse(MIDDLE, radii * 0.7, GLASS);
        it.stroke_ellipse(MIDDLE, radii, 2.0, GOLD);
    });
    cell("fill_polygon", &|it| {
        it.fill_polygon(&[0, 7, 14, 5, 11, 2, 9].map(|n| spoke(n, 42.0)), GLASS)
    });
    cell("fill_triangle", &|it| it.fill_triangle(TRIANGLE, GLASS));
    cell("shade_triangle", &|it| it.shade_triangle(TRIANGLE, RAINBOW));
    cell("texture_triangle", &|it| {
        it.texture_triangle(
            TRIANGLE,
            sheet.sprite(3),
            [(0., 32.), (32., 32.), (16., 0.)].map(Vec2::from),
        );
    });
    cell("blit, zoom", &|it| {
        it.blit(slime, (8, 40));
        it.blit(slime.zoom(2).flip_x(true), (52, 12));
    });
    cell("tint, opacity", &|it| {
        it.blit(slime.zoom(2).tint(RAINBOW[0]), (0, 12));
        it.blit(slime.zoom(2).opacity(100), (64, 12));
    });
    cell("additive", &|it| {
        for (step, color) in [4, 9, 15].into_iter().zip([0xFFC0_0000, 0xFF00_C000, 0xFF00_00C0]) {
            it.fill_circle(
                Circle::new(spoke(step, 14.0), 26.0),
                Brush::new(Color(color)).mode(BlendMode::Additive),
            );
        }
    });
    cell("nearest", &|it| it.blit_transformed(rocket, turned));
    cell("bilinear", &|it| it.blit_transformed(rocket.filter(Filter::Bilinear), turned));
    cell("clipped", &|it| it.clipped(BOX).fill_circle(Circle::new(MIDDLE, 50.0), GOLD));
    cell("draw_tile_map", &|it| {
        let map = TileMap::from_fn(9, 3, |at| [Some(2), None, Some(3)][at.y as usize]);
        it.translated((-12, -4)).draw_tile_map(&map, sheet, (0, 0));
    });
    cell("offscreen", &|it| {
        let mut layer = Image::new(128, 88);
        layer.canvas().fill_circle(disc, GLASS);
        layer.canvas().fill_rect(BOX.inset(14), GOLD.with_alpha(120));
        it.blit(&layer, (0, 0));
    });
    cell("draw_text", &|it| {
        it.draw_text(
            (64, 8),
            "Centred and wrapped, 한글 too",
            TextStyle::new(GOLD).align(Align::Center).wrap(100),
        );
    });
    cell("smooth_edges", &|it| {
        it.fill_polygon(
            &[0, 7, 14, 5, 11, 2, 9].map(|n| spoke(n, 42.0)),
            Brush::new(GOLD).smooth_edges(),
        )
    });
    cell("blit_stretched", &|it| it.blit_stretched(slime, BOX));
    cell("rows_mut", &|it| {
        it.blit(slime.zoom(2), BOX.center() - Point::new(16, 16) * 2);
        for pixel in it.clipped(Rect { height: 32, ..BOX }).rows_mut().flatten() {
            let color = Color(*pixel);
            *pixel = Color::rgb(color.green(), color.blue(), color.red()).0;
        }
    });
    cell("overlaps", &|it| {
        for x in [-4, 26, 56, 86] {
            let square = Rect::new(x, 50 + x / 4, 18, 18);
            it.fill_rect(square, if square.overlaps(BOX) { GOLD } else { GLASS });
        }
        it.stroke_rect(BOX, 1, Color::WHITE);
    });
}
