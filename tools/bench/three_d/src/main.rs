//! Compares GameLib's 3D renderer with llvmpipe. `docs/performance.md` has the method and the
//! results.

mod extras;
mod llvmpipe;
mod opengl;
mod ours;
mod scenes;
#[path = "../../src/timing.rs"]
mod timing;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, Command, arg, value_parser};
use gamelib::text::{print, print_error};
use gamelib::{BlendMode, Error, Result};

use scenes::{BACKGROUND, Scene};
use timing::{best_times, difference};

/// The largest mean difference from llvmpipe's picture, in levels from 0 to 255.
const TOLERANCE: f64 = 1.5;

fn main() -> ExitCode {
    // SAFETY: no other thread has started yet.
    unsafe { std::env::set_var("LP_NUM_THREADS", "0") };
    let options = Command::new("tools/bench/run --3d")
        .about("Compares the speed of GameLib and llvmpipe, each on one thread")
        .args([
            arg!([SCENE]... "Only these, such as crowd or crowd-bilinear"),
            arg!(--quick "Fewer rounds"),
            arg!(--seed <N> "Chooses the counts, sizes and positions")
                .value_parser(value_parser!(u64))
                .default_value("1"),
            arg!(--growth "Time and memory with ten times the triangles"),
            arg!(--model <FILE> "Thirty animated copies of a model, with shadows")
                .value_parser(value_parser!(PathBuf)),
            arg!(--ours "Only GameLib on one thread, for a profiler"),
        ])
        .get_matches();
    gamelib::exit_status(run(&options))
}

fn run(options: &ArgMatches) -> Result<()> {
    let seed = *options.get_one("seed").expect("a default");
    let rounds = if options.get_flag("quick") { 8 } else { 40 };
    if let Some(path) = options.get_one::<PathBuf>("model") {
        return extras::model_crowd(path, rounds);
    } else if options.get_flag("growth") {
        return extras::growth(seed, rounds);
    }
    let mut scenes = scenes::all(seed);
    let names: Vec<&String> = options.get_many("SCENE").unwrap_or_default().collect();
    let is_named = |scene: &Scene, name: &str| {
        scene.name == name || scene.name.split('-').next() == Some(name)
    };
    if let Some(name) = names.iter().find(|name| !scenes.iter().any(|it| is_named(it, name))) {
        return Err(Error::usage(format!("there is no scene `{name}`")));
    }
    scenes.retain(|scene| names.is_empty() || names.iter().any(|name| is_named(scene, name)));
    if options.get_flag("ours") {
        return scenes.iter().try_for_each(|scene| {
            let time = best_times(&mut [ours::contestant(scene, 1)], 2 * rounds)[0];
            print(&format!("{}\t{time:.0}\n", scene.name))
        });
    }

    print(
        "scene\tours_us\tbest_peer\tpeer_us\tratio\ttwo_threads_us\tspeed_up\ttriangles\tdifference\n",
    )?;
    let (mut opaque, mut others) = (Vec::new(), Vec::new());
    for scene in &scenes {
        let ratios = if scene.mode == BlendMode::Opaque { &mut opaque } else { &mut others };
        ratios.push(compare(scene, rounds)?);
    }
    for (rows, ratios) in [("opaque", opaque), ("translucent and cut-out", others)] {
        if let Some(worst) = ratios.iter().copied().reduce(f64::min) {
            let mean = (ratios.iter().map(|it| it.ln()).sum::<f64>() / ratios.len() as f64).exp();
            let simd = gamelib::kernel_set()?;
            print_error(&format!(
                "{rows}: geometric mean {mean:.2}, worst {worst:.2}, with {simd}"
            ));
        }
    }
    Ok(())
}

/// Checks the pictures, prints one row, and returns llvmpipe's time divided by ours.
fn compare(scene: &Scene, rounds: usize) -> Result<f64> {
    let name = &scene.name;
    let mut field =
        [ours::contestant(scene, 1), llvmpipe::contestant(scene)?, ours::contestant(scene, 2)];
    let [one, peer, two] = field.each_mut().map(|contestant| (contestant.draw)(true));
    let from_peer = difference(&one, &peer);
    if difference(&one, &vec![BACKGROUND.0; one.len()]) < 10.0 * TOLERANCE {
        return Err(Error::new(format!("{name}: drawing nothing would nearly pass the check")));
    } else if from_peer > TOLERANCE {
        return Err(Error::new(format!(
            "{name}: {} drew another picture, {from_peer:.2} levels away",
            field[1].name
        )));
    } else if one != two {
        return Err(Error::new(format!("{name}: two threads drew another picture")));
    }

    let [one, peer, two] = best_times(&mut field, rounds)[..] else {
        unreachable!("three contestants")
    };
    let triangles = scene.triangle_count();
    let (ratio, speed_up) = (peer / one, one / two);
    print(&format!(
        "{name}\t{one:.0}\tllvmpipe\t{peer:.0}\t{ratio:.2}\t{two:.0}\t{speed_up:.2}\t{triangles}\t{from_peer:.2}\n"
    ))?;
    Ok(ratio)
}
