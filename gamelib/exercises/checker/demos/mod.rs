//! Three programs that draw with the learner's functions: a Sokoban, a rotating cube and an arena.

mod arena;
mod board;
mod draw_list;
mod renderer;
mod sokoban;
mod spin;

use std::time::Duration;

use gamelib::{Config, Error, Game, Image, Launch, Result};

use crate::source::Folder;
pub use arena::arena;
use renderer::Renderer;
pub use sokoban::sokoban;
pub use spin::spin;

/// A demo returns the picture to save, if there is one.
pub type Demo = fn(&Folder, Options) -> Result<Option<Image>>;

#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// Without a window, a demo plays a replay.
    pub wants_window: bool,
    pub traced_pixel: Option<&'a str>,
}

/// Runs a demo, and returns its last frame if there was no window. The argument of `game` says
/// whether there is a window.
fn play<G: Game + 'static>(
    config: Config,
    options: Options,
    renderer: &Renderer,
    game: impl Fn(bool) -> G,
) -> Result<Option<Image>> {
    let run = |has_window: bool| {
        // The learner's steps are only known for a frame that is drawn for the inspector, so a
        // history of earlier frames would not help.
        let mut arguments = if has_window {
            vec!["--mute", "--history", "0"]
        } else {
            vec!["--headless", "--demo"]
        };
        let mut config = config.clone();
        if let Some(pixel) = options.traced_pixel {
            config = config.pure_draw();
            arguments.extend(["--trace-pixel", pixel, "--draw-every", "1000"]);
        }
        let report = Launch::new(config, arguments)?.run(|| Ok(game(has_window)))?;
        Ok(report.screen().filter(|_| !has_window).cloned())
    };
    let last_frame = match run(options.wants_window) {
        Err(error) if Error::is_no_display(&error) => run(false),
        result => result,
    };
    renderer.finish().and(last_frame)
}

/// Makes the lines of a table that compares each time with the last one, which is the kernels' time.
fn time_table(times: &[(&str, Duration)]) -> Vec<String> {
    let width = times.iter().map(|(name, _)| name.len()).max().unwrap_or(0).max("drawn by".len());
    let kernels = times.last().map_or(Duration::ZERO, |it| it.1);
    let line = |&(name, time): &(&str, Duration)| {
        let (milliseconds, ratio) = (time.as_secs_f64() * 1e3, time.div_duration_f64(kernels));
        format!("{name:width$}{milliseconds:8.3} ms{ratio:11.1}x as long")
    };
    // The learner's code is always fully optimised, but the library is not in a debug build.
    let warning = cfg!(debug_assertions).then(|| "Use --release to compare them fairly.".into());
    let header = format!("{:width$}  one frame  compared to kernels", "drawn by");
    [header].into_iter().chain(times.iter().map(line)).chain(warning).collect()
}
