//! Wrapping, mip levels, cut-outs, DDS files and skies.

use std::f32::consts::{PI, TAU};

use gamelib::three_d::*;
use gamelib::{BlendMode, Color, Filter, Image, Point, Random};

use crate::dds_file::dds_file;
use crate::ray_tracer::wrapped;
use crate::support::*;

const LEVEL_COLORS: [Color; 5] =
    [Color::RED, Color::GREEN, Color::BLUE, Color::YELLOW, Color::CYAN];

/// Fills the screen with a texture. One pixel is `step` texels wide and high.
fn draw_texture(material: Material, texture: &Mipmap, step: (f32, f32)) -> Image {
    let (width, height) = (texture.image().width() as f32, texture.image().height() as f32);
    let mesh = full_screen(|x, y| ((x - 60.0) * step.0 / width, (y - 40.0) * step.1 / height));
    draw(&scene_of(&mesh, &material.texture(texture), Mat4::IDENTITY), &pixel_camera())
}

fn filled(side: usize, color: Color) -> Image {
    Image::from_fn(side, side, |_, _| color)
}

#[test]
fn textures_of_any_size_repeat_clamp_and_mirror_also_at_negative_coordinates() {
    let (random, wraps) = (&mut Random::new(1), [Wrap::Repeat, Wrap::Clamp, Wrap::Mirror]);
    for (width, height) in [(1, 1), (7, 5), (16, 1), (3, 33)] {
        let image = random_image(random, width, height);
        for (across, down) in wraps.into_iter().flat_map(|a| wraps.map(|b| (a, b))) {
            // Each pixel centre is on a texel centre, so both filters give that texel.
            for (filter, tolerance) in [(Filter::Nearest, 0), (Filter::Bilinear, 4)] {
                let texture = Mipmap::new(&image).wrap(across, down).filter(filter);
                let picture = draw_texture(unlit(Color::WHITE), &texture, (1.0, 1.0));
                assert_pixels(&picture, tolerance, |Point { x, y }| {
                    image.pixel((wrapped(x - 60, width, across), wrapped(y - 40, height, down)))
                });
            }
        }
    }
}

#[test]
fn the_mip_level_is_the_rounded_logarithm_of_the_longer_step() {
    let levels = (0..5).map(|level| filled(16 >> level, LEVEL_COLORS[level]));
    let texture = Mipmap::from_levels(levels.collect()).unwrap();
    for step in [0.0, 0.3, 1.0, 1.41, 1.42, 2.82, 2.84, 5.6, 5.7, 11.3, 11.4, 1e3, 1e12_f32] {
        let expected = LEVEL_COLORS[(step.log2().round() as usize).min(4)];
        for steps in [(step, step), (-step, step / 9.0), (0.0, step)] {
            let picture = draw_texture(unlit(Color::WHITE), &texture, steps);
            assert_eq!(count(&picture, expected), picture.pixels().len(), "{steps:?}");
        }
    }
    let picture = draw_texture(unlit(Color::WHITE), &texture.without_mips(), (8.0, 8.0));
    assert_pixels(&picture, 0, |_| Some(LEVEL_COLORS[0]));
}

#[test]
fn a_texel_of_a_calculated_level_is_the_average_of_the_texels_that_it_covers() {
    let image = random_image(&mut Random::new(2), 24, 12);
    let texture = Mipmap::new(&image).filter(Filter::Nearest);
    assert_pixels(&draw_texture(unlit(Color::WHITE), &texture, (4.0, 4.0)), 1, |at| {
        let (left, top) = ((at.x - 60).rem_euclid(6) * 4, (at.y - 40).rem_euclid(3) * 4);
        let texel = |n: i32| image.pixel((left + n % 4, top + n / 4)).unwrap().channels();
        let sum = |channel: usize| (0..16).map(|n| u32::from(texel(n)[channel])).sum::<u32>();
        Some(Color::from_channels([0, 1, 2, 3].map(|channel| ((sum(channel) + 8) / 16) as u8)))
    });
}

#[test]
fn a_level_of_the_wrong_size_is_named() {
    let error = Mipmap::from_levels(vec![Image::new(5, 2), Image::new(3, 1)]).unwrap_err();
    assert_eq!(error.to_string(), "mip level 1 must be 2×1, not a 3×1 image");
    assert!(Mipmap::from_levels(Vec::new()).is_err());
}

/// Makes a picture of thin blades of grass, with transparent black between them.
fn grass(random: &mut Random) -> Image {
    let mut image = Image::new(256, 256);
    for _ in 0..150 {
        let [x, y, lean] = [256.0, 256.0, 60.0].map(|most| random.float(0.0..most));
        let corners = [(x, y), (x + 4.0, y), (x + lean - 30.0, y - 100.0)];
        image.canvas().fill_triangle(corners.map(Into::into), Color::GREEN);
    }
    image
}

/// Makes a picture of a few slanted wires that are one texel wide.
fn wires() -> Image {
    Image::from_fn(
        256,
        256,
        |x, y| if (x + y / 3) % 32 == 9 { Color::GREEN } else { Color::TRANSPARENT },
    )
}

#[test]
fn a_cut_out_keeps_its_cover_in_the_mips() {
    let grass = grass(&mut Random::new(3));
    // A wire covers only an eighth of a texel of level 3, so its cover is the least exact.
    for (image, filter, tolerance) in [
        (&grass, Filter::Nearest, 0.2),
        (&grass, Filter::Bilinear, 0.1),
        (&wires(), Filter::Bilinear, 0.3),
    ] {
        let texture = Mipmap::new(image).filter(filter);
        for (cutoff, step) in [(128, 4.27), (128, 9.61), (200, 4.27), (40, 9.61)] {
            let cover = |texture: &Mipmap| {
                let material = unlit(Color::WHITE).cutoff(cutoff);
                count(&draw_texture(material, texture, (step, step * 0.75)), Color::GREEN) as f32
            };
            let ratio = cover(&texture) / cover(&texture.clone().without_mips());
            assert!((ratio - 1.0).abs() < tolerance, "{filter:?}, {cutoff}, {step}: {ratio}");
        }
    }
}

#[test]
fn transparent_texels_give_no_dark_fringe() {
    let texture = Mipmap::new(&grass(&mut Random::new(4)));
    for step in [0.13, 1.1, 2.3, 7.0] {
        for material in [unlit(Color::WHITE), unlit(Color::WHITE).mode(BlendMode::Alpha)] {
            // In front of a green wall, green grass must be invisible.
            let mesh = full_screen(|x, y| (x * step / 256.0, y * step / 256.0));
            let mut scene = scene_of(&mesh, &unlit(Color::GREEN), moved(0.0, 0.0, -1.0));
            scene.add_mesh(&mesh, &material.texture(&texture), Mat4::IDENTITY);
            assert_pixels(&draw(&scene, &pixel_camera()), 0, |_| Some(Color::GREEN));
        }
    }
}

#[test]
fn the_alpha_of_a_texture_chooses_the_mode_unless_the_game_sets_it() {
    let drawn = |material: Material, alpha| {
        let texture = Mipmap::new(&filled(4, Color::RED.with_alpha(alpha)));
        draw_texture(material, &texture, (2.0, 2.0)).pixel((9, 9)).unwrap().red()
    };
    assert_eq!([0, 100, 255].map(|alpha| drawn(unlit(Color::WHITE), alpha)), [0, 100, 255]);
    assert_eq!(drawn(unlit(Color::WHITE).mode(BlendMode::Opaque), 0), 255);
    assert_eq!([99, 100].map(|alpha| drawn(unlit(Color::WHITE).cutoff(100), alpha)), [0, 255]);
}

#[test]
fn a_dds_file_brings_its_own_mips_and_the_missing_levels_are_calculated() {
    let file = dds_file(&[(0..3).map(|level| filled(16 >> level, LEVEL_COLORS[level])).collect()]);
    let texture = Mipmap::decode(&file).unwrap();
    for (step, level) in [(1.0, 0), (2.0, 1), (4.0, 2), (16.0, 2)] {
        let picture = draw_texture(unlit(Color::WHITE), &texture, (step, step));
        assert_pixels(&picture, 0, |_| Some(LEVEL_COLORS[level]));
    }
    assert!(Sky::from_dds(&file).unwrap_err().to_string().contains("6 faces"));
}

/// Looks at a sky in many directions. `expected` gives the colour of the sky in one direction.
fn check_sky(sky: &Sky, tolerance: u8, expected: impl Fn(Vec3) -> Option<Color>) {
    let (random, mut scene) = (&mut Random::new(5), Scene3d::new());
    scene.sky(sky);
    scene.fog(Color::RED, 0.0..0.1);
    for direction in [Vec3::X, Vec3::Y, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Y, Vec3::NEG_Z] {
        let eye = random_vector(random, 1000.0);
        let camera = Camera3d::look_at(eye, eye + direction + random_vector(random, 0.4));
        let camera = camera.fov_degrees(100.0).range(5.0, 6.0);
        let picture = draw(&scene, &camera);
        assert_eq!(count(&picture, BACKGROUND), 0);
        assert_pixels(&picture, tolerance, |at| expected(camera.ray(center(at), SCREEN).direction));
    }
}

#[test]
fn a_cube_map_is_seen_as_in_direct3d_and_no_face_is_mirrored() {
    let color = |face: usize, u: f32, v: f32| {
        Color::rgb((u * 255.0) as u8, (v * 255.0) as u8, face as u8 * 40 + 40)
    };
    let face = |face| {
        Image::from_fn(64, 64, |x, y| color(face, (x as f32 + 0.5) / 64.0, (y as f32 + 0.5) / 64.0))
    };
    let sky = Sky::from_dds(&dds_file(&[0, 1, 2, 3, 4, 5].map(|it| vec![face(it)]))).unwrap();
    check_sky(&sky, 6, |direction| {
        // This is the table of Direct3D, in which the camera looks along +Z.
        let Vec3 { x, y, z } = direction.with_z(-direction.z) / direction.abs().max_element();
        let faces = [(x, -z, -y), (-x, z, -y), (y, x, z), (-y, x, -z), (z, x, -y), (-z, -x, -y)];
        let face =
            faces.iter().position(|&(ahead, s, t)| ahead > 0.999 && s.abs().max(t.abs()) < 0.99)?;
        Some(color(face, faces[face].1 / 2.0 + 0.5, faces[face].2 / 2.0 + 0.5))
    });
}

#[test]
fn a_panorama_has_its_centre_ahead_and_its_right_half_to_the_right() {
    let image = Image::from_fn(256, 256, |x, y| Color::rgb(x as u8, y as u8, 255));
    check_sky(&Sky::panorama(&image), 2, |Vec3 { x, y, z }| {
        let (u, v) = (0.5 + x.atan2(-z) / TAU, y.acos() / PI);
        let is_clear = (0.02..0.98).contains(&u) && (0.1..0.9).contains(&v);
        is_clear.then_some(Color::rgb((u * 256.0) as u8, (v * 256.0) as u8, 255))
    });
}

#[test]
fn a_gradient_sky_has_its_three_colors_and_is_behind_everything() {
    let mut scene = scene_of(&Mesh::ball(1e6, 8), &unlit(Color::YELLOW), moved(1e7, 0.0, 0.0));
    scene.sky(&Sky::gradient(Color::BLUE, Color::WHITE, Color::GREEN));
    let seen = [
        (Vec3::Y, Color::BLUE),
        (Vec3::Z, Color::WHITE),
        (Vec3::NEG_Y, Color::GREEN),
        (Vec3::X, Color::YELLOW),
    ];
    for (direction, color) in seen {
        let picture = draw(&scene, &Camera3d::look_at(Vec3::ZERO, direction).fov_degrees(0.5));
        assert_pixels(&picture, 3, |_| Some(color));
    }
}

#[cfg(feature = "codecs")]
#[test]
fn exif_data_rotates_a_photograph_but_not_a_texture() {
    use image::ImageEncoder;
    // This TIFF structure has one entry: the orientation 6, which is a quarter turn.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut file = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.write_image(&[128; 16 * 8], 16, 8, image::ExtendedColorType::L8).unwrap();
    assert_eq!(Image::decode(&file).unwrap().width(), 8);
    assert_eq!(Mipmap::decode(&file).unwrap().image().width(), 16);
}
