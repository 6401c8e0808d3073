//! What a newcomer types from habit compiles, and does what the newcomer expects.

use std::f32::consts::FRAC_PI_4;
use std::panic::catch_unwind;

use gamelib::kit::{Change, Scene, Scenes};
use gamelib::{Canvas, Color, Config, Framework, Image, Launch, Texture, Vec2, math};

fn red_pixels(draw: impl FnOnce(&mut Canvas)) -> Vec<(usize, usize)> {
    let mut screen = Image::new(8, 8);
    draw(&mut screen.canvas());
    let is_red = |&index: &usize| screen.pixels()[index] == 0xFFFF_0000;
    (0..64).filter(is_red).map(|index| (index % 8, index / 8)).collect()
}

#[test]
fn a_texture_is_drawn_at_the_pixel_nearest_to_a_position() {
    let dot = Texture::from(Image::from_fn(1, 1, |_, _| Color::RED));
    assert_eq!(red_pixels(|canvas| canvas.blit(&dot, (3, 4))), [(3, 4)]);
    assert_eq!(red_pixels(|canvas| canvas.blit(&dot, (2.6, 4.4))), [(3, 4)]);
    assert_eq!(red_pixels(|canvas| canvas.blit(&dot, 2.0 * Vec2::new(1.5, 2.0))), [(3, 4)]);
    assert_eq!(red_pixels(|canvas| canvas.blit(&dot, Vec2::new(f32::NAN, 4.0))), []);
    assert_eq!(red_pixels(|canvas| canvas.blit_stretched(&dot, dot.bounds())), [(0, 0)]);
}

#[test]
fn the_tangent_of_45_degrees_is_1() {
    assert!((math::tan(FRAC_PI_4) - 1.0).abs() < 1e-6);
}

/// Runs a scene for one frame, and gives the first pixel of the screen.
fn first_pixel(draw: fn(&mut Canvas)) -> u32 {
    struct Drawing(fn(&mut Canvas));
    impl Scene for Drawing {
        fn update(&mut self, _: &mut ()) -> Change {
            Change::stay()
        }
        fn draw(&mut self, _: &mut (), canvas: &mut Canvas) {
            self.0(canvas);
        }
    }
    let launch = Launch::new(Config::new("scene", 4, 4), ["--headless", "--frames", "1"]).unwrap();
    let report = launch.run(|| Ok(Scenes::new((), Drawing(draw)))).unwrap();
    report.screen().unwrap().pixels()[0]
}

#[test]
fn video_memory_in_a_scene_gives_advice_that_works() {
    let followed = first_pixel(|canvas| canvas.rows_mut().for_each(|row| row.fill(0xFF12_3456)));
    assert_eq!(followed, 0xFF12_3456);
    let panic = catch_unwind(|| first_pixel(|_| Framework::instance().video_memory().fill(0)));
    assert!(panic.unwrap_err().downcast::<String>().unwrap().contains("`canvas.rows_mut()`"));
}
