mod cameras;
mod history;
mod keys;
#[cfg(feature = "3d")]
mod scenes;

use std::time::Duration;

use crate::framework::{DrawNeed, FrameRunner, Saves};
use crate::raster::Detail;
use crate::replay::{Frame, Header};
use crate::{Config, Framework, Image};

const SIDE: usize = 64;

/// Runs a game that calls `draw` with the frame number, and records ten seconds of history. It also
/// returns the screen after each frame.
fn played(frames: u64, mut draw: impl FnMut(u64) + 'static) -> (FrameRunner, Vec<Image>) {
    let game = move || draw(Framework::instance().frame());
    let config = Config::new("test", SIDE, SIDE);
    let mut runner =
        FrameRunner::new(&config, &Header::default(), Saves::default(), None, || Ok(game)).unwrap();
    runner.keep_history(Duration::from_secs(10));
    let screens = Vec::from_iter((0..frames).map(|_| {
        runner.begin_frame(Frame::default(), Detail::Playing);
        runner.update();
        runner.draw_or_skip(DrawNeed::Required);
        runner.end_frame();
        Image::from_pixels(SIDE, SIDE, runner.framework().video_memory().to_vec()).unwrap()
    }));
    (runner, screens)
}
