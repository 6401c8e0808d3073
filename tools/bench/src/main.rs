//! GameLib beside its peers. `docs/performance.md` has the method and the results.

mod converter;
mod extras;
mod ours;
mod peers;
mod scenes;
mod timing;

use std::process::ExitCode;

use gamelib::text::print;
use gamelib::{Color, Error, Result};

use scenes::Scene;
use timing::{Contestant, race};

const USAGE: &str = "\
Usage: tools/bench/run [--quick] [SCENE...]   the twelve scenes, beside the peers
       tools/bench/run --extras               threads, scaling, actors, games and DDS loading
       tools/bench/run --converter            png2dds beside Pillow and ImageMagick
       tools/bench/run --ours SCENE...        only GameLib, for a profiler
";
const PEERS: [&str; 6] = ["pixman", "sdl2", "sdl3", "tiny-skia", "vello_cpu", "plain"];

fn main() -> ExitCode {
    let (flags, names): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|it| it.starts_with('-'));
    let mut scenes = scenes::all();
    scenes.retain(|scene| names.is_empty() || names.iter().any(|name| name == scene.name));
    gamelib::exit_status(match Vec::from_iter(flags.iter().map(String::as_str))[..] {
        _ if scenes.len() < names.len() => Err(Error::usage("no such scene")),
        [] => compare(&scenes, 60),
        ["--quick"] => compare(&scenes, 12),
        ["--extras"] => extras::run(),
        ["--converter"] => converter::run(),
        ["--ours"] => scenes.iter().try_for_each(alone),
        ["--help" | "-h"] => print(USAGE),
        _ => Err(Error::usage(USAGE)),
    })
}

fn alone(scene: &Scene) -> Result<()> {
    let mut ours = ours::gamelib(scene, 1);
    let best = (0..if std::env::var_os("ONE_FRAME").is_some() { 1 } else { 200 })
        .map(|_| timing::microseconds(&mut ours.draw))
        .fold(f64::MAX, f64::min);
    print(&format!("{}\t{best:.0}\n", scene.name))
}

fn compare(scenes: &[Scene], rounds: usize) -> Result<()> {
    let simd = gamelib::kernel_set()?;
    print(&format!(
        "scene\tours_us\tbest_peer\tpeer_us\tratio\tfloor\t{}\tmemory_us\tdifference\n",
        PEERS.join("_us\t") + "_us"
    ))?;
    let mut log_sum = 0.0;
    for scene in scenes {
        let mut field = vec![ours::gamelib(scene, 1)];
        field.extend(peers::all(scene)?);
        field.extend(ours::plain_loop(scene));
        let difference = check_pictures(scene, &mut field)?;
        field.extend(ours::memory_only(scene));
        let times = race(&mut field, rounds);
        let best_of = |name: &str| {
            let entries =
                field.iter().zip(&times).filter(|(contestant, _)| contestant.name == name);
            entries.map(|(_, &time)| time).reduce(f64::min)
        };
        let rivals = PEERS[..5].iter().filter_map(|&name| Some((name, best_of(name)?)));
        let (peer, peer_time) =
            rivals.min_by(|a, b| a.1.total_cmp(&b.1)).expect("every scene has a peer");
        let (ours, ratio) = (times[0], peer_time / times[0]);
        let cell = |name| best_of(name).map_or("-".into(), |time| format!("{time:.0}"));
        let floor = scene.floors[usize::from(simd == "avx512")];
        let (name, others, memory) = (scene.name, PEERS.map(cell).join("\t"), cell("memory"));
        print(&format!(
            "{name}\t{ours:.0}\t{peer}\t{peer_time:.0}\t{ratio:.2}\t{floor}\t{others}\t{memory}\t{difference:.2}\n"
        ))?;
        log_sum += ratio.ln();
    }
    let mean = (log_sum / scenes.len() as f64).exp();
    gamelib::text::print_error(&format!(
        "geometric mean {mean:.2}, with {simd}, best of {rounds} rounds"
    ));
    Ok(())
}

/// Has each contestant draw the scene once, and gives the largest difference from our picture.
fn check_pictures(scene: &Scene, field: &mut [Contestant]) -> Result<f64> {
    let pictures: Vec<Vec<u32>> =
        field.iter_mut().map(|contestant| (contestant.draw)(true)).collect();
    if difference(&pictures[0], &scene.background()) < 4.0 * scene.tolerance {
        return Err(Error::new(format!(
            "{}: drawing nothing would nearly pass the check",
            scene.name
        )));
    }
    let mut largest: f64 = 0.0;
    for (contestant, picture) in field.iter().zip(&pictures) {
        let difference = difference(&pictures[0], picture);
        if difference > scene.tolerance {
            let (scene, peer) = (scene.name, contestant.name);
            return Err(Error::new(format!(
                "{scene}: {peer} drew another picture, {difference:.2} levels away"
            )));
        }
        largest = largest.max(difference);
    }
    Ok(largest)
}

/// The mean difference of red, green and blue, from 0 to 255.
fn difference(first: &[u32], second: &[u32]) -> f64 {
    assert_eq!(first.len(), second.len());
    let apart = |(&a, &b): (&u32, &u32)| {
        (1..4)
            .map(|i| u64::from(Color(a).channels()[i].abs_diff(Color(b).channels()[i])))
            .sum::<u64>()
    };
    first.iter().zip(second).map(apart).sum::<u64>() as f64 / (3 * first.len()) as f64
}
