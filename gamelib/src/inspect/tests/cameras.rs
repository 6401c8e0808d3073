//! The inspector on calls that are made through a camera that zooms or rotates.

use super::keys::Session;
use super::played;
use crate::inspect::playhead::Playhead;
use crate::inspect::writes::equations;
use crate::raster::{Capture, Projection};
use crate::{Canvas, Circle, Color, Filter, Framework, Image, Point, Random, Rect};

const BLUE: Color = Color(0xFF00_00C8);
const TRANSLUCENT_RED: Color = Color(0x33FF_0000);

/// Puts the world's `(1000, 0)` in the centre of the screen.
fn projection(zoom: f32, angle: f32, filter: Filter) -> Projection {
    Projection { center: Point::new(1000, 0), anchor: Point::new(32, 32), zoom, angle, filter }
}

fn through(projection: Projection, draw: impl Fn(&mut Canvas) + 'static) -> Session {
    let session = Session::new(1, move |_| {
        let mut vram = Framework::instance().video_memory();
        vram.canvas().draw_projected(projection, None, &mut |world| draw(world));
    });
    assert!(*session.inspector.picture() == session.screens[0]);
    session
}

fn writers(capture: &Capture, x: i32, y: i32) -> Vec<&str> {
    let writes = capture.writes(Point::new(x, y));
    Vec::from_iter(writes.iter().map(|&(step, _)| capture.steps[step].name))
}

#[test]
fn each_screen_pixel_is_credited_to_the_calls_of_the_game() {
    let mut session = through(projection(4.0, 0.3, Filter::Nearest), |world| {
        world.fill_rect(Rect::new(996, -4, 8, 8), BLUE);
        world.fill_circle(Circle::new((1000.0, 0.0), 2.0), TRANSLUCENT_RED);
        world.draw_pixel((1000, 0), Color(0xFF33_00A0));
    });
    let capture = &session.inspector.playhead.capture;
    // The last call does not change the colour, but it is still a write.
    assert_eq!(writers(capture, 34, 33), ["fill_rect", "fill_circle", "draw_pixel"]);
    assert_eq!(writers(capture, 44, 32), ["fill_rect"]);
    assert!(writers(capture, 1, 1).is_empty());
    assert!(capture.steps.iter().all(|step| step.caller.file == file!()));
    assert_eq!(equations(&session.inspector.writes[1].1)[2], "B (0*51 + 200*204 + 127)/255 = 160");

    assert_eq!(session.tap("Enter").selected(), "camera > fill_rect ×1");
    assert_eq!(session.inspector.picture().pixel((32, 32)), Some(BLUE));
}

#[test]
fn a_call_outside_the_view_says_where_it_is_in_the_world() {
    let mut session = through(projection(2.0, 0.0, Filter::Nearest), |world| {
        world.fill_rect(Rect::new(900, 5, 8, 8), BLUE);
    });
    let why = session.tap("N").inspector.playhead.why_blank.clone().unwrap();
    assert_eq!(why, "It lies at (900, 5) in the world, which is outside the view of the camera.");
}

#[test]
fn the_steps_and_the_history_give_the_screen_for_any_camera() {
    let (mut random, sprite) = (Random::new(1), Image::from_fn(5, 5, |_, _| TRANSLUCENT_RED));
    let (runner, screens) = played(60, move |frame| {
        let filter = [Filter::Nearest, Filter::Bilinear][frame as usize % 2];
        let [outer, inner] = [0; 2].map(|_| match random.chance(0.2) {
            true => projection(2.0, 0.0, filter),
            false => projection(random.float(0.3..5.0), random.float(-4.0..4.0), filter),
        });
        let (color, mut vram) = (Color(random.bits() as u32), Framework::instance().video_memory());
        vram.named("before")[frame as usize] = color.0;
        for mut band in vram.canvas().translated((3, -2)).split_bands(2) {
            band.draw_projected(outer, None, &mut |world| {
                world.fill_circle(Circle::new((1000.0, 0.0), 9.0), color);
                world.clipped(Rect::new(990, 0, 9, 3)).rows_mut().for_each(|row| row.fill(color.0));
                let inner = Projection { anchor: inner.center, ..inner };
                world.draw_projected(inner, None, &mut |world| world.blit(&sprite, (998, -2)));
                world.named("hole").clipped(Rect::new(1001, 1, 2, 2)).clear(Color::TRANSPARENT);
            });
        }
    });
    let history = runner.history();
    for number in history.numbers() {
        let playhead = Playhead::new(history.capture(number));
        assert!(*playhead.picture() == screens[number as usize], "frame {number}");
        // A last step from another file would mean that the steps did not give the frame.
        assert!(playhead.capture.steps.iter().all(|step| step.caller.file == file!()));
    }
}

#[cfg(feature = "3d")]
#[test]
fn a_3d_scene_is_one_step() {
    use crate::three_d::{Camera3d, Mat4, Material, Mesh, Scene3d, Vec3};
    let projection =
        Projection { center: Point::new(32, 32), ..projection(2.0, 1.0, Filter::Nearest) };
    let session = through(projection, |world| {
        let mut scene = Scene3d::new();
        scene.add_mesh(&Mesh::cuboid(Vec3::ONE), &Material::new(BLUE).unlit(), Mat4::IDENTITY);
        world.draw_scene(&scene, &Camera3d::look_at(Vec3::Z * 3.0, Vec3::ZERO));
    });
    assert_eq!(writers(&session.inspector.playhead.capture, 32, 32), ["draw_scene"]);
}
