//! The inspector on 3D scenes.
//!
//! The camera stands at the origin and looks along −Z with a field of view of 90°. So on a screen of
//! 64×64, the point `(x, y, −d)` appears at `(32 + 32x/d, 32 − 32y/d)`, and its depth is `0.1/d`.

use super::history::{record, ten_seconds};
use super::keys::Session;
use super::played;
use crate::inspect::layout::SHORTEST_CAPTION;
use crate::inspect::playhead::Playhead;
use crate::raster::Capture;
use crate::three_d::*;
use crate::{BlendMode, Canvas, Color, Framework, Image, Point, Random, Rect, Vec2};

const RED: Color = Color(0xFFFF_0000);
const BLUE: Color = Color(0xFF00_00FF);

fn camera() -> Camera3d {
    Camera3d::look_at(Vec3::ZERO, Vec3::NEG_Z).fov_degrees(90.0)
}

/// Makes a square from −1 to 1. Triangle 0 is its lower left half.
fn square() -> Mesh {
    let corner = |(u, v): (f32, f32)| Vertex::new(vec3(2.0 * u - 1.0, 1.0 - 2.0 * v, 0.0)).uv(u, v);
    let corners = [(0.0, 0.0), (0.0, 1.0), (1.0, 1.0), (1.0, 0.0)].map(corner);
    Mesh::new(corners, [[0, 1, 2], [0, 2, 3]]).unwrap()
}

fn ahead(distance: f32) -> Mat4 {
    Mat4::from_translation(Vec3::NEG_Z * distance)
}

fn flat(color: Color) -> Material {
    Material::new(color).unlit()
}

fn session(draw: impl Fn(&mut Canvas) + 'static) -> Session {
    let session =
        Session::new(1, move |_| draw(&mut Framework::instance().video_memory().canvas()));
    assert!(*session.inspector.picture() == session.screens[0]);
    session
}

fn showing(scene: Scene3d) -> Session {
    session(move |canvas| canvas.draw_scene(&scene, &camera()))
}

fn names(capture: &Capture) -> String {
    Vec::from_iter(capture.steps.iter().map(|step| step.name)).join(" ")
}

#[test]
fn a_pixel_names_its_triangle_texel_and_light_and_what_it_hides() {
    let halves = Mipmap::new(&Image::from_fn(128, 128, |x, _| if x < 64 { BLUE } else { RED }));
    let mut scene = Scene3d::new();
    scene.ambient(Color::BLACK);
    scene.sun(vec3(0.0, -3.0_f32.sqrt(), -1.0), Color::WHITE);
    let line = line!();
    scene.sky(&Sky::gradient(BLUE, BLUE, BLUE));
    scene.add_mesh(&square(), &Material::textured(&halves), ahead(2.0));
    scene.add_mesh(&square(), &flat(BLUE), ahead(2.5));
    scene.add_billboard(Billboard::new(Vec3::NEG_Z, 2.0, 2.0), &flat(BLUE.with_alpha(51)));
    let capture = &showing(scene).inspector.playhead.capture;

    // The square covers 16 to 48, so u is 23.5/32 and v is 4.5/32. One pixel spans 4 texels, which
    // is level 2. The sun is 60° from the normal, so red becomes 255·√0.5 = 180, and then 180·0.8.
    let text = capture.describe_writes(Point::new(39, 20));
    let lines = Vec::from_iter(text.lines().map(|line| line.replace(file!(), "")));
    let expected = [
        &format!(":{} mesh 0xFF000000 → 0xFFB40000", line + 2),
        "  triangle 1, in world coordinates:",
        "  vertex 0 (-1, 1, -2)",
        "  vertex 2 (1, -1, -2)",
        "  vertex 3 (1, 1, -2)",
        "  depth 0.05, distance 2",
        "  uv (0.734, 0.141), mip level 2",
        "  texel (23, 4) is 0xFFFF0000",
        "  base colour 0xFFFF0000",
        "  light (0.5, 0.5, 0.5)",
        &format!(":{} billboard 0xFFB40000 → 0xFF900033", line + 4),
    ];
    assert_eq!(lines[..expected.len()], expected);
    let losers = [
        format!("  lost the depth test: :{} mesh, distance 2.5", line + 3),
        format!("  lost the depth test: :{} sky, infinitely far", line + 1),
    ];
    assert_eq!(lines[lines.len() - 2..], losers);
}

#[test]
fn each_object_is_a_call_in_the_group_of_its_draw_scene() {
    let mut scene = Scene3d::new();
    scene.add_billboard(Billboard::new(Vec3::NEG_Z, 1.0, 1.0), &flat(RED.with_alpha(9)));
    scene.sky(&Sky::from_faces([(); 6].map(|()| Mipmap::new(&Image::new(1, 1)))));
    scene.add_mesh(&square(), &flat(RED), ahead(-2.0));
    scene.add_line(vec3(-1.0, 0.0, -2.0), vec3(1.0, 0.0, -2.0), 2.0, BLUE);
    let mut session = session(move |canvas| {
        for x in [0, 32] {
            canvas.sub_canvas(Rect::new(x, 0, 32, 64)).draw_scene(&scene, &camera());
        }
    });
    let capture = &session.inspector.playhead.capture;
    assert_eq!(names(capture), "sky mesh line billboard sky mesh line billboard");
    assert_eq!(session.selected(), "draw_scene ×4");
    assert_eq!(session.tap("Enter").selected(), "draw_scene > sky ×1");
    assert_eq!(session.tap("N").selected(), "draw_scene > mesh ×1");
    assert!(session.tap("Left S").inspector.picture().pixels().len() == 1);
}

#[test]
fn enter_steps_through_triangles_and_then_through_rows_and_pixels() {
    let mut scene = Scene3d::new();
    scene.add_mesh(&square(), &flat(RED), ahead(2.0));
    // The first frame leaves the same square on the screen, which must not hide the steps.
    let mut session = Session::new(2, move |_| {
        Framework::instance().video_memory().canvas().draw_scene(&scene, &camera());
    });
    // The diagonal is a left edge of triangle 1, so triangle 0 has 31·32/2 pixels.
    for (keys, count) in [
        ("Enter Enter", 496),
        ("Right", 1024),
        ("Enter", 496 + 32),
        ("Right", 496 + 32 + 31),
        ("Enter", 496 + 32 + 1),
        ("Backspace Backspace Home", 496),
        ("End Right", 1024),
        ("Left Left", 496),
    ] {
        let pixels = session.tap(keys).inspector.picture().pixels();
        assert_eq!(pixels.iter().filter(|&&it| it == RED.0).count(), count, "after {keys}");
        session.inspector.draw(&mut Image::new(768, 512).canvas());
    }
    let outline = &session.inspector.playhead.inside_mesh.as_ref().unwrap().triangle.outline;
    assert_eq!(*outline, [(16.0, 16.0), (16.0, 48.0), (48.0, 48.0)].map(Vec2::from));
    session.tap("Backspace");
    assert!(*session.inspector.picture() == session.screens[0]);

    let depths = &session.tap("I").inspector.buffers[0].1;
    assert_eq!([15, 16].map(|x| depths.number(Point::new(x, 30)).unwrap()), ["0.0", "0.05"]);
}

#[test]
fn a_mesh_that_drew_nothing_says_why() {
    let why = |mesh: &Mesh, material: &Material, transform: Mat4, camera: Camera3d| {
        let mut scene = Scene3d::new();
        scene.add_mesh(mesh, material, transform);
        scene.add_mesh(&square(), &flat(BLUE), ahead(3.0));
        let session = session(move |canvas| {
            canvas.clipped(Rect::new(0, 0, 50, 64)).draw_scene(&scene, &camera);
        });
        let capture = &session.inspector.playhead.capture;
        capture.steps.iter().find_map(|step| capture.why_blank(step)).unwrap_or("It drew.".into())
    };
    let scaled = |scale: f32| ahead(2.0) * Mat4::from_scale(Vec3::splat(scale));
    let (red, camera) = (flat(RED), camera().range(0.1, 10.0));
    let at = |x, y| Mat4::from_translation(vec3(x, y, -2.0));
    for (transform, expected) in [
        (ahead(2.0) * Mat4::from_translation(Vec3::X), "It drew."),
        (ahead(-2.0), "It is behind the camera."),
        (ahead(0.05), "It is nearer than the near plane, which is at 0.1."),
        (ahead(12.5), "It is beyond the far plane, at a distance of 12.5."),
        (at(3.5, 0.0), "It is off the screen."),
        // The box around this diamond overlaps the corner of the screen, but the diamond does not.
        (at(3.0, 3.0) * Mat4::from_rotation_z(0.785) * Mat4::from_scale(Vec3::splat(0.9)), "off"),
        (at(2.5, 0.0), "It is outside the clip rectangle"),
        (ahead(2.0) * Mat4::from_rotation_y(3.0), "face away from the camera. Use `Material::two"),
        (ahead(4.0), "It is hidden behind"),
        (scaled(0.01), "too small"),
        // This floor is at the height of the eye, and all its corners are off the screen.
        (scaled(99.0) * Mat4::from_rotation_x(-std::f32::consts::FRAC_PI_2), "too thin"),
        (scaled(0.0), "Its scale or its size is 0."),
        (ahead(f32::NAN), "Its transform or its position has a NaN"),
    ] {
        let why = why(&square(), &red, transform, camera);
        assert!(why.contains(expected), "{why}, not {expected}");
    }
    let nothing = Mesh::new([], []).unwrap();
    let not_finite = Mesh::new([Vertex::new(Vec3::NAN); 3], [[0, 1, 2]]).unwrap();
    for (mesh, material, camera, expected) in [
        (nothing, red.clone(), camera, "The mesh has no triangles."),
        (not_finite, red.clone(), camera, "Its vertices have a NaN"),
        (square(), red.clone(), camera.moved_to(Vec3::NAN), "The camera has a NaN"),
        (square(), flat(RED.with_alpha(0)), camera, "It is transparent"),
        (square(), flat(RED.with_alpha(99)).cutoff(100), camera, "It is cut away"),
    ] {
        let why = why(&mesh, &material, ahead(2.0), camera);
        assert!(why.starts_with(expected), "{why}, not {expected}");
    }
}

#[test]
fn an_empty_scene_and_a_canvas_of_a_bad_size_say_why() {
    for (count, side, expected) in [
        (0, 64, "has no mesh"),
        (1, 0, "sides of the canvas"),
        (1, i32::MAX, "sides of the canvas"),
    ] {
        let mut scene = Scene3d::new();
        (0..count).for_each(|_| scene.add_mesh(&square(), &flat(RED), ahead(2.0)));
        let mut session = session(move |canvas| {
            canvas.sub_canvas(Rect::new(0, 0, side, side)).draw_scene(&scene, &camera());
        });
        let why = session.tap("Enter Enter").inspector.playhead.why_blank.clone().unwrap();
        assert!(why.contains(expected), "{why}");
    }
}

#[test]
fn the_caption_has_room_for_a_long_reason_and_all_vertices() {
    let mut scene = Scene3d::new();
    scene.add_mesh(&square(), &flat(RED), ahead(2.0) * Mat4::from_rotation_y(3.0));
    let mut session = showing(scene);
    let why = session.tap("Enter Enter").inspector.playhead.why_blank.clone().unwrap();
    session.inspector.draw(&mut Image::new(768, 512).canvas());
    let (playhead, caption) = (&session.inspector.playhead, session.inspector.layout.caption);
    let vertices = playhead.inside_mesh.as_ref().unwrap().triangle.lines.join(", ");
    let text = format!("frame\ncall\nfile\nIt drew nothing. {why}\n{vertices}");
    let needed = crate::TextStyle::new(RED).wrap(caption.width).measure(&text).height;
    assert!(needed > SHORTEST_CAPTION && caption.height >= needed);
}

fn random_scene(random: &mut Random) -> Scene3d {
    let leaves = Image::from_fn(16, 16, |x, y| Color::argb((x * y) as u8, 9, x as u8 * 16, 0));
    let (mut scene, leaves) = (Scene3d::new(), Mipmap::new(&leaves));
    scene.sky(&Sky::gradient(BLUE, RED, Color::BLACK));
    scene.shadows(Shadows::new(Vec3::ZERO, 5.0).map_size(64));
    scene.fog(Color::WHITE, 2.0..9.0);
    for mode in [BlendMode::Opaque, BlendMode::AlphaTest, BlendMode::Alpha, BlendMode::Additive] {
        let mut point =
            || Vec3::from_array([-2.0..2.0, -2.0..2.0, -4.0..0.5].map(|it| random.float(it)));
        let material = Material::textured(&leaves).cutoff(30).mode(mode);
        scene.add_mesh(
            &Mesh::ball(1.0, 12),
            &material.clone().two_sided(),
            Mat4::from_translation(point()),
        );
        // These two boxes have equal depths.
        let (cube, place) = (Mesh::cuboid(Vec3::ONE), Mat4::from_translation(point()));
        scene.add_mesh(&cube, &material, place);
        scene.add_mesh(&cube, &material.clone().shader(|it| it.lit(RED, it.normal)), place);
        scene.add_billboard(Billboard::new(point(), 1.0, 2.0), &material);
        scene.add_line(point(), point(), 1.5, BLUE);
    }
    scene
}

#[test]
fn the_meshes_add_up_to_every_frame_in_any_part_of_a_canvas() {
    let mut random = Random::new(3);
    let (runner, screens) = played(40, move |_| {
        let (scene, mut vram) = (random_scene(&mut random), Framework::instance().video_memory());
        let mut canvas = vram.canvas();
        canvas.sub_canvas(Rect::new(-9, 3, 50, 90)).draw_scene(&scene, &camera());
        for mut band in canvas.sub_canvas(Rect::new(30, -5, 40, 50)).split_bands(3) {
            band.translated((2, 1)).draw_scene(&scene, &camera().orthographic(4.0));
        }
    });
    for (number, screen) in (0..).zip(&screens) {
        let playhead = Playhead::new(runner.history().capture(number));
        assert!(playhead.capture.steps.iter().all(|step| step.mesh().is_some()), "frame {number}");
        assert!(playhead.picture() == screen, "frame {number}");
        for at in (0..64).map(|x| Point::new(x, (x * 7 + number as i32) % 64)) {
            let mut color = playhead.capture.before.pixel(at).unwrap();
            for (_, write) in playhead.capture.writes(at) {
                assert_eq!(std::mem::replace(&mut color, write.after), write.before);
                assert!(write.triangle.unwrap().lines.iter().all(|it| it.chars().count() <= 41));
            }
            assert_eq!(Some(color), screen.pixel(at));
        }
    }
}

#[test]
fn no_sequence_of_keys_changes_the_finished_picture() {
    let mut random = Random::new(4);
    let mut session = showing(random_scene(&mut random));
    let keys = ["Enter", "Enter", "Backspace", "Left", "Right", "Right", "Home", "End", "N", "Up"];
    for _ in 0..300 {
        session.tap(keys[random.bits() as usize % keys.len()]);
        session.inspector.draw(&mut Image::new(400, 300).canvas());
    }
    session.tap("Backspace Backspace Backspace End");
    assert!(*session.inspector.picture() == session.screens[0]);
}

#[test]
fn a_mesh_or_a_texture_counts_once_unless_the_game_makes_it_again() {
    let picture = Image::from_fn(128, 128, |_, _| RED);
    let (mesh, texture) = (Mesh::ball(1.0, 64), Mipmap::new(&picture));
    let history_with = |max_bytes, make: &dyn Fn() -> (Mesh, Mipmap)| {
        let mut history = ten_seconds();
        history.max_bytes = max_bytes;
        record(&mut history, 20, |_, canvas| {
            let ((mesh, texture), mut scene) = (make(), Scene3d::new());
            scene.add_mesh(&mesh, &Material::textured(&texture), ahead(20.0));
            canvas.draw_scene(&scene, &camera());
        });
        history
    };
    let shared = history_with(None, &|| (mesh.clone(), texture.clone())).bytes;
    let new_meshes = history_with(None, &|| (Mesh::ball(1.0, 64), texture.clone())).bytes;
    let new_textures = history_with(None, &|| (mesh.clone(), Mipmap::new(&picture))).bytes;

    // A vertex has 36 bytes and a triangle 12. The renderer adds 4 and 6 bytes. A texture has its
    // picture, and mip levels of 4/3 of that size.
    let mesh_bytes = mesh.vertices().len() * 40 + mesh.triangles().len() * 18;
    let texture_bytes = 128 * 128 * 4 * 7 / 3;
    let is_near = |bytes: usize, expected: usize| bytes.abs_diff(expected) < expected / 10;
    assert!(shared < mesh_bytes + texture_bytes + 50_000, "{shared}");
    assert!(is_near(new_meshes - shared, 19 * mesh_bytes), "{new_meshes}");
    assert!(is_near(new_textures - shared, 19 * texture_bytes), "{new_textures}");

    let short = history_with(Some(8 * mesh_bytes), &|| (Mesh::ball(1.0, 64), texture.clone()));
    assert!((4..=9).contains(&short.numbers().count()), "{:?}", short.numbers());
}
