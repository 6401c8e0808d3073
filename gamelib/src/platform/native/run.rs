//! How the [`Host`] runs one game on a desktop, from its first frame to its output files.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use super::host::Host;
use super::interrupt::Interrupt;
use super::kept_file::apply_file_request;
use super::outputs::Outputs;
use super::window::WindowSize;
use crate::audio::Command;
use crate::error::{Error, Result};
use crate::framework::{Game, HostRequests, Report};
use crate::input::InputFile;
use crate::load;
use crate::platform::game_loop::{GameLoop, HostServices};
use crate::platform::launch::Launch;
use crate::text::print_error;

/// How often the host stores the saves, and checks `--assets` for changes.
const FILE_INTERVAL: Duration = Duration::from_millis(500);

impl Host {
    /// Creates the framework, runs the game that `constructor` makes, and then destroys both.
    ///
    /// In a browser this returns an empty report at once, and the page runs the frames afterwards.
    pub fn run<G: Game + 'static>(
        &mut self,
        launch: Launch,
        constructor: impl FnOnce() -> Result<G>,
    ) -> Result<Report> {
        self.run_to_end(&mut launch.start(constructor)?)
    }

    /// Like [`Host::run`], but it also returns a value from the game, such as a menu's choice.
    /// It calls `answer` with the game after the last frame. A web page does not have this method.
    pub fn ask<G: Game + 'static, T>(
        &mut self,
        launch: Launch,
        constructor: impl FnOnce() -> Result<G>,
        answer: impl FnOnce(&G) -> T,
    ) -> Result<(Report, T)> {
        let mut game = launch.start(constructor)?;
        Ok((self.run_to_end(&mut game)?, answer(game.runner.game())))
    }

    fn run_to_end(&mut self, game: &mut GameLoop) -> Result<Report> {
        self.begin_game(game)?;
        let played = catch_unwind(AssertUnwindSafe(|| {
            while self.wait_for_frame(game) {
                game.update_and_draw(self);
                self.present(game);
            }
        }));
        if let Err(panic) = played {
            self.finish_after_panic(game);
            resume_unwind(panic);
        }
        self.finish_game(game).expect("a game is finished only once")
    }

    /// Opens the game's output files and its window.
    pub(super) fn begin_game(&mut self, game: &mut GameLoop) -> Result<()> {
        let outputs = Outputs::open(&game.config, &game.options)?;
        let options = game.options.of_framework(&game.config);
        // `--trace-pixel` needs the last frame, and any frame can be the last.
        game.captures_every_frame = options.has("trace-pixel");
        game.draws_every_frame = options.has("gif");
        if !game.warnings.is_empty() {
            game.overlay.announce(game.warnings.join("\n"));
        }
        if game.is_headless {
            // A wrong `--scale` is an error even when no window opens.
            WindowSize::new(&game.config, &options)?;
        } else {
            self.open_window(&game.config, &options, game.runner.playback.is_none())?;
            self.returns_after_interrupt = outputs.interrupt.is_some();
            game.is_muted |= self.is_muted;
            game.start(self);
        }
        (self.outputs, self.needs_redraw, self.files_due) = (Some(outputs), false, Duration::ZERO);
        Ok(())
    }

    /// Waits until a frame is due, and begins that frame. Returns `false` when the run has ended.
    pub(super) fn wait_for_frame(&mut self, game: &mut GameLoop) -> bool {
        self.present(game);
        if game.is_headless {
            return !Interrupt::is_requested() && game.begin_frame(self);
        }
        while !game.begin_frame(self) {
            if game.is_finished() {
                return false;
            }
            self.redraw_window(game);
            self.sleep_and_poll(game);
        }
        true
    }

    /// Ends the frame. Shows its picture unless the next frame is due already.
    pub(super) fn present(&mut self, game: &mut GameLoop) {
        game.end_frame(self);
        if !game.is_headless
            && let Err(problem) = apply_file_request(&game.config, &mut game.runner)
        {
            warn(game, &problem);
        }
        if game.frames_due == 0 {
            self.redraw_window(game);
        }
    }

    fn sleep_and_poll(&mut self, game: &mut GameLoop) {
        if let Some(path) = self.poll_devices(game.pacer.deadline.saturating_sub(self.now())) {
            open_dropped_file(game, path);
        }
        if let Some(window) = &mut self.window {
            window.is_inspecting = game.is_inspecting();
            // The mouse's position must be right even before the first picture is shown.
            game.viewport.place_in(window.bounds());
            game.is_hidden = window.is_minimized();
            self.needs_redraw |= window.is_stale();
        }
        if self.is_closed() {
            game.request_end();
        } else {
            self.needs_redraw |= game.check_clock(self);
        }
        if self.now() >= self.files_due {
            self.files_due = self.now() + FILE_INTERVAL;
            let mut problems = game.runner.reload_textures();
            problems.extend(self.saves.write(game.runner.take_unsaved()));
            if let Some(stored) = self.saves.fresh.take() {
                game.runner.refresh_saves(stored);
            }
            for problem in &problems {
                warn(game, problem);
            }
        }
    }

    fn redraw_window(&mut self, game: &mut GameLoop) {
        let began = self.now();
        let needs_redraw = std::mem::take(&mut self.needs_redraw) && !game.is_hidden;
        let Some(window) = self.window.as_mut().filter(|_| needs_redraw) else { return };
        let bounds = window.bounds();
        let changed = game.changed_area(bounds, began);
        window.present(bounds, changed, |canvas, area| game.draw_window(canvas, area));
        game.meter.presented(began, self.now());
    }

    /// Stores the saves and writes the outputs. Returns `None` if that was done before.
    pub(super) fn finish_game(&mut self, game: &mut GameLoop) -> Option<Result<Report>> {
        self.present(game);
        let outputs = self.outputs.take()?;
        self.save_and_silence(game);
        let frames = game.runner.framework().frame();
        let failure = if game.is_headless {
            let is_interrupted = !game.runner.is_finished() && Interrupt::is_requested();
            is_interrupted.then(|| format!("interrupted after {frames} frames"))
        } else {
            let is_lost = self.window.as_ref().is_some_and(|window| window.is_lost);
            is_lost.then(|| format!("the display was lost after {frames} frames"))
        };
        let report = outputs.finish(&game.runner);
        Some(report.and_then(|report| failure.map_or(Ok(report), |it| Err(Error::new(it)))))
    }

    /// Stores the saves and writes the recording, with which the panic can be reproduced.
    pub(super) fn finish_after_panic(&mut self, game: &GameLoop) {
        if let Some(outputs) = self.outputs.take() {
            self.save_and_silence(game);
            outputs.write_recording(&game.runner).ok();
        }
    }

    fn save_and_silence(&mut self, game: &GameLoop) {
        if !game.is_headless {
            self.saves.write_at_end(game.runner.take_unsaved());
            self.is_muted = game.is_muted;
            self.send_sound(Command::StopAll);
            // This frees the mouse and shows the cursor.
            self.apply_requests(&HostRequests::default());
        }
    }
}

fn open_dropped_file(game: &mut GameLoop, path: PathBuf) {
    let read = match game.config.largest_dropped_file {
        None => Err(Error::new("this game opens no files")),
        // Reading a pipe might never end.
        Some(_) if !path.is_file() => Err(Error::new("it is not an ordinary file")),
        Some(most_bytes) => load::read(&path, most_bytes),
    };
    match read {
        Ok(bytes) => game.dropped_file = Some(Rc::new(InputFile { path, bytes })),
        Err(cause) => warn(game, &Error::in_file(&path, cause)),
    }
}

fn warn(game: &mut GameLoop, problem: &Error) {
    print_error(&format!("warning: {problem}"));
    game.overlay.announce(problem.to_string());
}
