//! How time and memory grow with the number of triangles, and the time of a real scene.

use std::alloc::{GlobalAlloc, Layout, System};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use gamelib::text::print;
use gamelib::three_d::*;
use gamelib::{Canvas, Color, Result};

use crate::ours;
use crate::scenes::{self, HEIGHT, WIDTH};
use crate::timing::{Contestant, best_times};

static BYTES_IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK_BYTES: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every request is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK_BYTES
            .fetch_max(BYTES_IN_USE.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        // SAFETY: the caller's promises are the ones that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES_IN_USE.fetch_sub(layout.size(), Relaxed);
        // SAFETY: `pointer` came from `System`, in `alloc`.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// Prints how much longer ten times as many meshes take, and how much more memory they need.
pub fn growth(seed: u64, rounds: usize) -> Result<()> {
    print("growth\ttriangles\tus\tbytes\ttime_ratio\tmemory_ratio\n")?;
    for scene in scenes::all(seed) {
        if !["crowd-bilinear", "cubes-bilinear", "dense-bilinear"].contains(&&*scene.name) {
            continue;
        }
        let larger = scenes::Scene { calls: scene.calls.repeat(10), ..scene.clone() };
        let [bytes, more_bytes] = [&scene, &larger].map(peak_bytes);
        let times =
            best_times(&mut [&scene, &larger].map(|it| ours::contestant(it, 1)), rounds / 4);
        let (time_ratio, memory_ratio) = (times[1] / times[0], more_bytes as f64 / bytes as f64);
        let (name, triangles, time) = (&scene.name, larger.triangle_count(), times[1]);
        print(&format!(
            "{name}\t{triangles}\t{time:.0}\t{more_bytes}\t{time_ratio:.1}\t{memory_ratio:.1}\n"
        ))?;
    }
    Ok(())
}

/// Measures the first frame of a new thread, because a thread keeps its memory for the next frame.
fn peak_bytes(scene: &scenes::Scene) -> usize {
    let measure = || {
        let mut contestant = ours::contestant(scene, 1);
        let before = BYTES_IN_USE.load(Relaxed);
        PEAK_BYTES.store(before, Relaxed);
        (contestant.draw)(false);
        PEAK_BYTES.load(Relaxed) - before
    };
    std::thread::scope(|scope| scope.spawn(measure).join().expect("drawing does not panic"))
}

/// Times 30 copies of a model on a floor, with shadows and a sky. Each plays another animation.
pub fn model_crowd(path: &Path, rounds: usize) -> Result<()> {
    let model = &Model::load(path)?;
    let step = model.bounds(&model.rest_pose()).size().y;
    let floor = &Mesh::plane(20.0 * step, 20.0 * step);
    let sky = &Sky::gradient(Color::BLUE, Color::WHITE, Color::GRAY);
    let camera = Camera3d::look_at(vec3(0.0, 2.5, 4.5) * step, Vec3::ZERO);
    let contestant = |threads| {
        let mut seconds = 0.0;
        Contestant::new("gamelib", vec![0; WIDTH * HEIGHT], move |pixels| {
            let mut scene = Scene3d::new();
            scene.threads(threads);
            scene.sky(sky);
            scene.shadows(Shadows::new(Vec3::ZERO, 4.5 * step));
            scene.add_mesh(floor, &Material::new(Color::GRAY), Mat4::IDENTITY);
            let mut animations = model.animations().iter().cycle();
            for copy in 0..30 {
                let pose =
                    animations.next().map_or_else(|| model.rest_pose(), |it| it.pose(seconds));
                let position = vec3((copy % 6) as f32 - 2.5, 0.0, (copy / 6) as f32 - 2.0) * step;
                scene.add_posed_model(model, &pose, Mat4::from_translation(position));
            }
            Canvas::new(pixels, WIDTH).draw_scene(&scene, &camera);
            seconds += 1.0 / 60.0;
        })
    };
    let times = best_times(&mut [1, 2].map(contestant), rounds);
    let (triangles, one, two) = (30 * model.triangle_count(), times[0], times[1]);
    print(&format!(
        "model\ttriangles\tours_us\ttwo_threads_us\n30 copies\t{triangles}\t{one:.0}\t{two:.0}\n"
    ))
}
