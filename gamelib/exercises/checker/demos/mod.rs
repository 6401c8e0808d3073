//! Two small programs that draw with the learner's functions: a Sokoban and a rotating cube.

mod board;
mod draw_list;
mod sokoban;
mod spin;

use std::cell::RefCell;
use std::rc::Rc;

use gamelib::{Config, Error, Framework, Game, Image, Key, Launch, Result};

use crate::program::{BuildResult, Folder, Program};
use crate::protocol::Call;
use crate::worker::Worker;
use crate::{catalog, check, parallel};
pub use sokoban::sokoban;
pub use spin::spin;

/// The `bool` asks for a window. Without a window, it plays a replay and returns the last frame.
pub type Demo = fn(&Folder, bool) -> Result<Option<Image>>;

/// Runs the learner's code with optimisation, and copies its result to the framework's screen.
struct Renderer {
    worker: Worker,
    failure: Option<Error>,
}

impl Renderer {
    /// Returns an error unless every exercise in the program passes.
    fn start(program: Program, folder: &Folder) -> Result<Rc<RefCell<Self>>> {
        let used =
            Vec::from_iter(catalog::all().filter(|it| program.modules.contains_key(it.name)));
        let passes = parallel::in_parallel(&used, |exercise| check::passes(exercise, folder))?;
        let missing =
            Vec::from_iter(used.iter().zip(passes).filter(|it| !it.1).map(|it| it.0.name));
        if !missing.is_empty() {
            let missing = missing.join(", ");
            return Err(Error::new(format!("these exercises must pass first: {missing}")));
        }
        match program.optimised().build()? {
            BuildResult::Executable(path) => {
                Ok(Rc::new(RefCell::new(Self { worker: Worker::start(&path)?, failure: None })))
            }
            BuildResult::CompileErrors(errors) => Err(Error::new(errors)),
        }
    }

    /// Shows what the call draws over `before`, and returns the drawing time in nanoseconds.
    fn render(&mut self, before: &Image, call: Call) -> u32 {
        let framework = Framework::instance();
        if framework.is_key_triggered(Key::Escape) {
            framework.request_end();
        }
        match self.worker.run(before, &[call]) {
            Ok(reply) if !reply.has_panicked => {
                framework.video_memory().copy_from_slice(&reply.answer.unwrap_or_default().values);
                return reply.nanoseconds;
            }
            _ if self.failure.is_some() => {}
            _ => {
                let printed = self.worker.stop();
                self.failure =
                    Some(Error::new(format!("your code did not finish a frame\n{printed}")));
                framework.request_end();
            }
        }
        0
    }
}

/// Runs a demo. The argument of `game` says whether there is a window.
fn play<G: Game + 'static>(
    config: Config,
    wants_window: bool,
    renderer: &RefCell<Renderer>,
    game: impl Fn(bool) -> G,
) -> Result<Option<Image>> {
    let run = |has_window: bool| {
        let options: &[&str] = if has_window { &["--mute"] } else { &["--headless", "--demo"] };
        let report = Launch::new(config.clone(), options)?.run(|| Ok(game(has_window)))?;
        Ok(report.screen().filter(|_| !has_window).cloned())
    };
    let last_frame = match run(wants_window) {
        Err(error) if Error::is_no_display(&error) => run(false),
        result => result,
    };
    renderer.borrow_mut().failure.take().map_or(last_frame, Err)
}
