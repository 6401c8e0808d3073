//! Calculates the same blend in three ways, and measures the time of each way.
//!
//! Run it with `--release -- --headless --report`.

use std::time::{Duration, Instant};

use gamelib::{Canvas, Color, Config, Framework, Game, Image, Report};

const SIDE: usize = 160;
type Blend = fn(&Image, &mut [u32]);
const METHODS: [(&str, Blend); 3] =
    [("plain", plain), ("two-at-once", two_at_once), ("blit", blit)];

fn plain(layer: &Image, pixels: &mut [u32]) {
    for (&src, dst) in layer.pixels().iter().zip(pixels) {
        let (alpha, old) = (src >> 24, *dst);
        let mix =
            |at: u32| ((src >> at & 255) * alpha + (old >> at & 255) * (255 - alpha) + 127) / 255;
        *dst = 0xFF00_0000 | mix(16) << 16 | mix(8) << 8 | mix(0);
    }
}

/// A product of two bytes fits in 16 bits, so one 32-bit multiplication works for two channels.
fn two_at_once(layer: &Image, pixels: &mut [u32]) {
    const LOW_BYTES: u32 = 0x00FF_00FF;
    for (&src, dst) in layer.pixels().iter().zip(pixels) {
        let mix = |src: u32, dst: u32, alpha: u32| {
            let t = (src & LOW_BYTES) * alpha + (dst & LOW_BYTES) * (255 - alpha) + 0x0080_0080;
            (t + (t >> 8 & LOW_BYTES)) >> 8 & LOW_BYTES
        };
        *dst = 0xFF00_0000 | mix(src, *dst, src >> 24) | mix(src >> 8, *dst >> 8, src >> 24) << 8;
    }
}

fn blit(layer: &Image, pixels: &mut [u32]) {
    Canvas::new(pixels, SIDE).blit(layer, (0, 0));
}

struct Benchmark {
    layer: Image,
    background: Image,
    best: [Duration; 3],
}

impl Game for Benchmark {
    fn draw(&mut self) {
        let mut vram = Framework::instance().video_memory();
        let mut canvas = vram.canvas();
        canvas.clear(Color(0xFF18_1C30));
        let mut results = Vec::new();
        for ((x, best), (name, blend)) in (8..).step_by(SIDE + 8).zip(&mut self.best).zip(METHODS) {
            let mut result = self.background.clone();
            let (pixels, began) = (result.pixels_mut(), Instant::now());
            blend(&self.layer, pixels);
            *best = began.elapsed().min(*best);
            canvas.blit(&result, (x, 8));
            canvas.draw_string(x, 176, name);
            results.push(result);
        }
        assert!(results[0] == results[1] && results[0] == results[2]);
    }

    fn report(&self, report: &mut Report) {
        for ((name, _), best) in METHODS.into_iter().zip(self.best) {
            report.add(name, format_args!("{:.1} µs", best.as_secs_f64() * 1e6));
        }
    }
}

fn main() -> gamelib::Result<()> {
    let layer = Image::from_fn(SIDE, SIDE, |x, y| {
        Color::argb((x * 255 / 159) as u8, 255, y as u8 + 60, 60)
    });
    let square =
        |x: i32, y: i32| Color([0xFF27_2E4A, 0xFF44_86F0][((x / 20 + y / 20) % 2) as usize]);
    let benchmark = Benchmark {
        layer,
        background: Image::from_fn(SIDE, SIDE, square),
        best: [Duration::MAX; 3],
    };
    gamelib::run(Config::new("simd", 512, 200), || Ok(benchmark))
}
