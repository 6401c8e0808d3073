//! Measurements without a peer: threads, larger inputs, actors, a crowded game and DDS loading.

use std::hint::black_box;
use std::time::Instant;

use gamelib::actor::{Actor, Mover, World};
use gamelib::text::print;
use gamelib::{Image, Input, Launch, Rect, Result};

use crate::baselines;
use crate::ours::contestant as ours;
use crate::scenes::{self, SCREEN, smoke, sprites};
use crate::timing::{Contestant, best_times};
use crate::work::Scene;

const ROUNDS: usize = 60;

pub fn run() -> Result<()> {
    print("measure\tbase_us\tus\tratio\n")?;
    rasterizer()?;
    actors()?;
    dds()?;
    crowded_game()
}

fn row(measure: &str, base: f64, time: f64) -> Result<()> {
    print(&format!("{measure}\t{base:.0}\t{time:.0}\t{:.2}\n", time / base))
}

fn compare_pair<'a>(measure: &str, base: Contestant<'a>, other: Contestant<'a>) -> Result<()> {
    let times = best_times(&mut [base, other], ROUNDS);
    row(measure, times[0], times[1])
}

fn rasterizer() -> Result<()> {
    let names = ["smoke", "bilinear", "textured"];
    for scene in scenes::all().iter().filter(|scene| names.contains(&&scene.name[..])) {
        // On a shared machine, it takes longer for both cores to be undisturbed at once.
        let times = best_times(&mut [ours(scene, 2), ours(scene, 1)], 10 * ROUNDS);
        row(&format!("{}: two threads, then one", scene.name), times[0], times[1])?;
    }
    let scene = |side, count, screen| Scene {
        screen,
        ..scenes::scene("", sprites(smoke(side, side), count, screen), [0.0; 2], 0.0)
    };
    let usual = scene(64, 2000, SCREEN);
    let more = scene(64, 20_000, SCREEN);
    compare_pair("smoke: 2,000 sprites, then 20,000", ours(&usual, 1), ours(&more, 1))?;
    let larger = scene(64, 2000, Rect::new(0, 0, 3840, 2160));
    let mut field = vec![ours(&usual, 1), ours(&larger, 1)];
    field.extend([&usual, &larger].into_iter().filter_map(baselines::memory_only));
    let times = best_times(&mut field, ROUNDS);
    row("smoke: 1024×768, then 3840×2160 with the same sprites", times[0], times[1])?;
    row("memcpy of the same rows: 1024×768, then 3840×2160", times[2], times[3])?;
    let time = best_times(&mut [ours(&scene(32, 50_000, SCREEN), 1)], ROUNDS)[0];
    print(&format!("translucent 32×32 sprites in 1/60 s: {:.0}\n", 50_000.0 * 1e6 / 60.0 / time))
}

fn actors() -> Result<()> {
    let time = |count: usize, all_die: bool| {
        let once = |_| {
            let mut world = World::new();
            for number in 0..count {
                world.spawn(
                    Actor::at((0.0, 0.0)).rotated(number as f32 % 6.0).with(Mover::new(100.0, 1.0)),
                );
            }
            world.update(&Input::default(), 0.01);
            let ids = Vec::from_iter(world.actors().map(|(id, _)| id).filter(|_| all_die));
            let began = Instant::now();
            ids.into_iter().for_each(|id| world.kill(id));
            world.update(&Input::default(), 0.01);
            began.elapsed().as_secs_f64() * 1e6
        };
        (0..ROUNDS).map(once).fold(f64::MAX, f64::min)
    };
    row("actors moving: 10,000, then 100,000", time(10_000, false), time(100_000, false))?;
    row("actors all dying: 10,000, then 100,000", time(10_000, true), time(100_000, true))
}

fn dds() -> Result<()> {
    let mut file = include_bytes!("../../../gamelib/assets/font.dds")[..128].to_vec();
    file[12..20].copy_from_slice([2048_u32.to_le_bytes(); 2].as_flattened());
    file.resize(128 + 4 * 2048 * 2048, 7);
    Image::from_dds(&file)?;
    let copy = Contestant::new("memcpy", Vec::new(), |_| drop(black_box(file.clone())));
    let load = Contestant::new("load", Vec::new(), |_| drop(black_box(Image::from_dds(&file))));
    compare_pair("2048×2048 ARGB: memcpy, then our DDS loader", copy, load)
}

fn crowded_game() -> Result<()> {
    use gamelib_games::circles;
    let play = |count: &str, frames: u32| {
        let options = ["--play", "--count", count, "--headless", "--frames", &frames.to_string()];
        circles::run(&mut gamelib::Host::new(), Launch::new(circles::config(), options)?).map(drop)
    };
    let frame = |count| crate::games::frame_time(|frames| play(count, frames), 5..45, 15);
    row("circles: a frame of 5,000, then 50,000", frame("5000")?, frame("50000")?)
}
