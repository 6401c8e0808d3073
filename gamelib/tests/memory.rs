//! Measures how much memory drawing calls and replays use.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use gamelib::actor::{Actor, SpriteComponent, World};
use gamelib::*;

// Each test runs on its own thread, so it counts only its own memory.
thread_local! {
static BYTES_IN_USE: Cell<isize> = const { Cell::new(0) };
static PEAK_BYTES: Cell<isize> = const { Cell::new(0) };
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every request is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        BYTES_IN_USE.set(BYTES_IN_USE.get() + layout.size() as isize);
        PEAK_BYTES.set(PEAK_BYTES.get().max(BYTES_IN_USE.get()));
        // SAFETY: the caller's promises are the ones that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES_IN_USE.set(BYTES_IN_USE.get() - layout.size() as isize);
        // SAFETY: `pointer` came from `System`, in `alloc`.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn no_drawing_call_allocates_once_warmed_up() {
    let framework = Framework::create(&Config::new("test", 200, 200)).unwrap();
    let image = Image::from_fn(32, 32, |x, y| Color::argb(200, x as u8, y as u8, 0));
    let (sheet, map) = (SpriteSheet::new(image.clone(), 8, 8), TileMap::from_fn(9, 9, |_| Some(3)));
    let font = Font::from_sheet(&image, 4).unwrap();
    let mut world = World::new();
    world.spawn(Actor::at((50.0, 50.0)).with(SpriteComponent::new(&image.clone().into())));
    let mut offscreen = Image::new(200, 200);
    let (color, rect, circle) =
        (Color(0x80FF_8040), Rect::new(10, 10, 150, 120), Circle::new((90.0, 90.0), 80.0));
    let corners @ [a, b, _] = [(5.0, 5.0), (190.0, 40.0), (60.0, 180.0)].map(Vec2::from);

    let everything = |canvas: &mut Canvas| {
        canvas.clear(color);
        canvas.draw_pixel((1, 1), color);
        canvas.fill_rect(rect, color);
        canvas.stroke_rect(rect, 2, color);
        canvas.fill_rounded_rect(rect, 9.0, color);
        canvas.stroke_rounded_rect(rect, 9.0, 2.0, color);
        canvas.fill_gradient(rect, (a, color), (b, Color::WHITE));
        canvas.draw_line((0, 0), (199, 150), color);
        canvas.stroke_line(a, b, 3.0, color);
        canvas.fill_circle(circle, color);
        canvas.stroke_circle(circle, 2.0, color);
        canvas.fill_ellipse(b, b, color);
        canvas.stroke_ellipse(b, b, 2.0, color);
        canvas.fill_polygon(&corners, color);
        canvas.fill_triangle(corners, color);
        canvas.shade_triangle(corners, [color; 3]);
        canvas.texture_triangle(corners, &image, corners);
        canvas.blit(&image, (3, 3));
        canvas.blit(Sprite::new(&image).zoom(3).tint(color), (3, 3));
        let smooth = Sprite::new(&image).filter(Filter::Bilinear);
        canvas.blit_transformed(smooth, Transform::at(b).rotated(1.0));
        canvas.blit(smooth.flash(color), (3, 3));
        canvas.blit_nine_slice(smooth.palette_swap(&[(color, Color::RED)]), 4, rect);
        canvas.sub_canvas(rect).draw_tile_map(&map, &sheet, (0, 0));
        canvas.draw_string(0, 0, "Jose\u{301} 철수");
        let wrapped = TextStyle::new(color).zoom(2).wrap(90).align(Align::Center);
        canvas.draw_text((99, 0), "one two three", wrapped);
        canvas.draw_text((0, 0), "own font", TextStyle::new(color).font(&font));
        canvas.split_bands(3).for_each(|mut band| world.draw(&mut band));
    };
    let [warming_up, warm] = [(); 2].map(|()| {
        ALLOCATIONS.set(0);
        everything(&mut framework.video_memory().canvas());
        everything(&mut offscreen.canvas());
        ALLOCATIONS.get()
    });
    assert!(warming_up > 0, "the counter must see the font being loaded");
    assert_eq!(warm, 0);
}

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
        let before = BYTES_IN_USE.get();
        PEAK_BYTES.set(before);
        let config = Config::new("test", 1, 1).setting(Setting::file("level", ""));
        let mut launch =
            Launch::new(config, ["--headless", "--replay", path.to_str().unwrap()]).unwrap();
        let _level = launch.file("level", 1 << 30).unwrap();
        launch.run(|| Ok(|| {})).unwrap();
        let times = (PEAK_BYTES.get() - before) as f64 / text.len() as f64;
        println!("{kind}: {times:.2} times");
        assert!(times <= 4.0, "{kind}");
    }
}
