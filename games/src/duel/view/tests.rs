use gamelib::{Random, Rect};

use super::Cameras;
use crate::duel::rules::{Duel, Setup, load_arenas};

#[test]
fn in_every_arena_the_camera_has_a_free_line_to_its_robot_and_shows_the_locked_rival() {
    let arenas = load_arenas().unwrap();
    for rival in 1..=5 {
        let setup = Setup::new(0, rival).unwrap();
        let mut duel = Duel::new(setup, arenas[setup.arena].clone(), Random::new(3));
        let mut cameras = Cameras::new(&duel);
        let mut hidden_ticks = 0;
        while duel.result_ticks.is_none() {
            cameras.update(&duel, [1.0; 2]);
            for screen in [Rect::new(0, 0, 1280, 720), Rect::new(0, 0, 400, 700)] {
                let camera = cameras.on(screen, &duel)[0].1;
                let pixel = camera.to_pixel(duel.robots[1].body.center(), screen).unwrap();
                assert!(screen.contains(pixel.round()), "rival {rival} at tick {}", duel.clock);
                assert_eq!(
                    duel.walls.cast_line(duel.robots[0].point(0.0, 2.7, 0.0), camera.eye()),
                    None
                );
            }
            let eye = cameras.on(Rect::new(0, 0, 16, 9), &duel)[0].1.eye();
            hidden_ticks +=
                i32::from(duel.robots[0].body.distance_to(eye) < super::HIDING_DISTANCE);
            duel.tick(&[]);
        }
        assert!(hidden_ticks < duel.clock / 20, "rival {rival}: {hidden_ticks} of {}", duel.clock);
    }
}
