//! Playing a replay takes at most four times its size in memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use gamelib::{Config, Launch};

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: it hands every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(IN_USE.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        // SAFETY: the caller's promises are the ones that this needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller's promises are the ones that this needs.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_replay_takes_at_most_four_times_its_size() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large.replay");
    let lines = |count, line: fn(usize) -> String| String::from_iter((0..count).map(line));
    for (kind, text) in [
        ("a tap in each frame", lines(100_000, |n| format!("{n} tap A\n"))),
        ("the shortest lines", lines(100_000, |n| format!("{} dt 1\n", n % 10))),
        ("backwards", lines(100_000, |n| format!("{} mouse 1 2\r\n", 100_000 - n))),
        ("long texts", lines(1000, |n| format!("{n} text {}\n", "a".repeat(1000)))),
        ("a file", format!("file level {}\noption level name\n1 end", "x".repeat(1 << 20))),
        ("a dropped file", format!("1 drop name {}", "x".repeat(1 << 20))),
    ] {
        std::fs::write(&path, format!("gamelib-replay 2\n{text}")).unwrap();
        let before = IN_USE.load(Relaxed);
        PEAK.store(before, Relaxed);
        let config = Config::new("test", 1, 1).setting(gamelib::Setting::file("level", ""));
        let mut launch =
            Launch::new(config, ["--headless", "--replay", path.to_str().unwrap()]).unwrap();
        let _level = launch.file("level", 1 << 30).unwrap();
        launch.run(|| Ok(|| {})).unwrap();
        let times = (PEAK.load(Relaxed) - before) as f64 / text.len() as f64;
        println!("{kind}: {times:.2} times");
        assert!(times <= 4.0, "{kind}");
    }
}
