//! Times the contestants of each scene, checks their pictures and prints the table.

use gamelib::text::{print, print_error};
use gamelib::{Error, Result};

use crate::timing::{Contestant, best_times, difference};
use crate::work::Scene;
use crate::{baselines, games, ours, peers};

const PEERS: [&str; 5] = ["pixman", "sdl2", "sdl3", "tiny-skia", "vello_cpu"];

/// One line of the table.
pub struct Row {
    name: String,
    /// Each contestant's best time, with ours first. A peer may have several entries.
    times: Vec<(&'static str, f64)>,
    floor: Option<f64>,
    difference: f64,
}

pub fn print_header() -> Result<()> {
    let peers = PEERS.join("_us\t");
    print(&format!(
        "scene\tours_us\tbest_peer\tpeer_us\tratio\tfloor\t{peers}_us\tplain_us\tmemory_us\t\
         difference\n"
    ))
}

impl Row {
    fn time_of(&self, name: &str) -> Option<f64> {
        self.times.iter().filter(|it| it.0 == name).map(|it| it.1).reduce(f64::min)
    }

    fn best_peer(&self) -> Option<(&'static str, f64)> {
        let peers = self.times.iter().filter(|(name, _)| PEERS.contains(name));
        peers.copied().min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn print(self) -> Result<Self> {
        let Self { name, difference, .. } = &self;
        let ours = self.times[0].1;
        let best_peer = match self.best_peer() {
            Some((peer, time)) => format!("{peer}\t{time:.0}\t{:.2}", time / ours),
            None => "-\t-\t-".into(),
        };
        let cell = |name| self.time_of(name).map_or("-".into(), |time| format!("{time:.0}"));
        let (peers, plain, memory) = (PEERS.map(cell).join("\t"), cell("plain"), cell("memory"));
        let floor = self.floor.map_or("-".into(), |floor| floor.to_string());
        print(&format!(
            "{name}\t{ours:.0}\t{best_peer}\t{floor}\t{peers}\t{plain}\t{memory}\t{difference:.2}\n"
        ))?;
        Ok(self)
    }
}

pub fn scene(scene: &Scene, rounds: usize, has_peers: bool) -> Result<Row> {
    let mut field = vec![ours::contestant(scene, 1)];
    if has_peers {
        field.extend(peers::all(scene)?);
        field.extend(scene.floors.and_then(|_| baselines::plain_loop(scene)));
    }
    let difference = check_pictures(scene, &mut field)?;
    field.extend(baselines::memory_only(scene));
    let times = best_times(&mut field, rounds);
    let is_avx512 = gamelib::kernel_set()? == "avx512";
    let row = Row {
        name: scene.name.clone(),
        times: field.iter().map(|contestant| contestant.name).zip(times).collect(),
        floor: scene.floors.map(|floors| floors[usize::from(is_avx512)]),
        difference,
    };
    row.print()
}

pub fn game(&(name, play): &games::Game, rounds: usize) -> Result<()> {
    let times = vec![(ours::NAME, games::frame_time(play, games::FRAMES, rounds)?)];
    Row { name: name.into(), times, floor: None, difference: 0.0 }.print().map(drop)
}

/// The geometric mean and the worst of a suite's ratios to the best peer.
pub fn summarize(suite: &str, rows: &[Row]) {
    let ratio = |row: &Row| Some((row.best_peer()?.1 / row.times[0].1, row.name.clone()));
    let ratios = Vec::from_iter(rows.iter().filter_map(ratio));
    if let Some((worst, name)) = ratios.iter().min_by(|a, b| a.0.total_cmp(&b.0)) {
        let mean = (ratios.iter().map(|it| it.0.ln()).sum::<f64>() / ratios.len() as f64).exp();
        let simd = gamelib::kernel_set().unwrap_or_default();
        print_error(&format!(
            "{suite}: geometric mean {mean:.2}, worst {worst:.2} ({name}), with {simd}"
        ));
    }
}

/// Has each contestant draw the scene once, and gives the largest difference from our picture.
fn check_pictures(scene: &Scene, field: &mut [Contestant]) -> Result<f64> {
    let pictures: Vec<Vec<u32>> =
        field.iter_mut().map(|contestant| (contestant.draw)(true)).collect();
    let name = &scene.name;
    if difference(&pictures[0], &scene.background()) < 4.0 * scene.tolerance {
        return Err(Error::new(format!("{name}: drawing nothing would nearly pass the check")));
    }
    let mut largest: f64 = 0.0;
    for (Contestant { name: peer, .. }, picture) in field.iter().zip(&pictures) {
        let difference = difference(&pictures[0], picture);
        if difference > scene.tolerance {
            let problem =
                format!("{name}: {peer} drew another picture, {difference:.2} levels away");
            return Err(Error::new(problem));
        }
        largest = largest.max(difference);
    }
    Ok(largest)
}
