//! One game's time on the desktop: its frames, its outputs and its saves.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use super::desktop::Desktop;
use super::interrupt::Interrupt;
use super::outputs::Outputs;
use super::window::WindowSize;
use crate::audio::Command;
use crate::error::{Error, Result};
use crate::framework::{Report, Runner};
use crate::input::InputFile;
use crate::load;
use crate::platform::console::{Console, Device, Started};
use crate::text::print_error;

/// How often saves are stored and `--assets` is looked at.
const FILE_INTERVAL: Duration = Duration::from_millis(500);

impl Desktop {
    pub(in crate::platform) fn run(&mut self, started: Started) -> Result<Report> {
        self.ask(started, |_| ()).map(|(report, ())| report)
    }

    pub(in crate::platform) fn ask<T>(
        &mut self,
        started: Started,
        answer: impl FnOnce(&Runner) -> T,
    ) -> Result<(Report, T)> {
        let mut session = Session::begin(started, self)?;
        let played = catch_unwind(AssertUnwindSafe(|| {
            while session.poll(self) {
                session.console.run_game(self);
                session.present(self);
            }
        }));
        if let Err(panic) = played {
            session.rescue(self);
            resume_unwind(panic);
        }
        let report = session.finish(self).expect("it has not been finished before")?;
        Ok((report, answer(&session.console.runner)))
    }
}

pub struct Session {
    console: Console,
    /// `None` once they are written.
    outputs: Option<Outputs>,
    largest_dropped_file: Option<u64>,
    /// Whether frames were due since the window was last drawn.
    has_news: bool,
    files_due: Duration,
}

impl Session {
    pub(in crate::platform) fn begin(started: Started, desktop: &mut Desktop) -> Result<Self> {
        let Started { runner, config, options, warnings } = started;
        let (outputs, options) = (Outputs::open(&config, &options)?, options.of_framework(&config));
        let mut console = Console::new(runner, &options, &warnings);
        console.captures_every_frame = outputs.wants_capture();
        console.draws_every_frame = outputs.wants_every_picture();
        if console.is_headless {
            WindowSize::new(&config, &options)?;
        } else {
            desktop.show(&config, &options, console.runner.playback.is_none())?;
            desktop.passes_on_interrupt = !outputs.catches_interrupt();
            console.is_muted |= desktop.is_muted;
            console.attach(desktop);
        }
        Ok(Self {
            console,
            outputs: Some(outputs),
            largest_dropped_file: config.largest_dropped_file,
            has_news: false,
            files_due: Duration::ZERO,
        })
    }

    /// Waits until a frame is due, and begins it; `false` once the run has ended.
    pub fn poll(&mut self, desktop: &mut Desktop) -> bool {
        self.present(desktop);
        if self.console.is_headless {
            return !Interrupt::has_come() && self.console.begin_frame(desktop);
        }
        while !self.console.begin_frame(desktop) {
            if self.console.is_finished() {
                return false;
            }
            self.show(desktop);
            self.wait(desktop);
        }
        true
    }

    /// Ends the frame, and shows it unless the next is due already.
    pub fn present(&mut self, desktop: &mut Desktop) {
        self.console.end_frame(desktop, |runner, stepped| {
            self.outputs.iter_mut().for_each(|outputs| outputs.frame_ran(runner, stepped));
        });
        if !self.console.is_behind() {
            self.show(desktop);
        }
    }

    fn wait(&mut self, desktop: &mut Desktop) {
        let time = self.console.next_frame_due().saturating_sub(desktop.now());
        if let Some(path) = desktop.wait(time) {
            self.open_dropped(path);
        }
        if let Some(window) = &mut desktop.window {
            window.make_room_for_inspector(self.console.is_inspecting());
            self.console.place_in(window.bounds());
            self.console.is_hidden = window.is_minimized();
            self.has_news |= window.is_stale();
        }
        if desktop.is_closed() {
            self.console.request_end();
        } else {
            self.has_news |= self.console.look_at_clock(desktop);
        }
        if desktop.now() >= self.files_due {
            self.files_due = desktop.now() + FILE_INTERVAL;
            let mut problems = self.console.runner.reload_textures();
            problems.extend(desktop.save(self.console.runner.take_unsaved()));
            problems.into_iter().for_each(|problem| self.warn(&problem));
        }
    }

    fn show(&mut self, desktop: &mut Desktop) {
        let (began, console) = (desktop.now(), &mut self.console);
        let has_news = std::mem::take(&mut self.has_news) && !console.is_hidden;
        let Some(window) = desktop.window.as_mut().filter(|_| has_news) else { return };
        let bounds = window.bounds();
        let changed = console.changed_area(bounds, began);
        window.present(bounds, changed, |canvas, area| console.draw(canvas, area));
        console.meter.presented(began, desktop.now());
    }

    fn open_dropped(&mut self, path: PathBuf) {
        let read = match self.largest_dropped_file {
            None => Err(Error::in_file(&path, "this game opens no files")),
            // Reading a pipe could take for ever.
            Some(_) if !path.is_file() => Err(Error::in_file(&path, "it is not an ordinary file")),
            Some(most_bytes) => {
                load::read(&path, most_bytes).map_err(|it| Error::in_file(&path, it))
            }
        };
        match read {
            Ok(bytes) => self.console.dropped_file = Some(Rc::new(InputFile { path, bytes })),
            Err(problem) => self.warn(&problem),
        }
    }

    fn warn(&mut self, problem: &Error) {
        print_error(&format!("warning: {problem}"));
        self.console.overlay.announce(problem.to_string());
    }

    fn leave(&mut self, desktop: &mut Desktop) {
        if !self.console.is_headless {
            desktop.save_at_end(self.console.runner.take_unsaved());
            desktop.is_muted = self.console.is_muted;
            desktop.sound(Command::StopAll);
        }
    }

    /// The recording of a run that panicked is the one most worth having.
    pub fn rescue(&mut self, desktop: &mut Desktop) {
        if let Some(outputs) = self.outputs.take() {
            self.leave(desktop);
            outputs.write_recording(&self.console.runner).ok();
        }
    }

    /// Stores the saves and writes the outputs; `None` if that has been done.
    pub fn finish(&mut self, desktop: &mut Desktop) -> Option<Result<Report>> {
        self.present(desktop);
        let outputs = self.outputs.take()?;
        self.leave(desktop);
        let (runner, is_headless) = (&self.console.runner, self.console.is_headless);
        let frames = runner.framework().frame();
        let mishap = if is_headless && !runner.is_finished() && Interrupt::has_come() {
            Some(format!("interrupted after {frames} frames"))
        } else {
            let is_lost = !is_headless && desktop.window.as_ref().is_some_and(|it| it.is_lost());
            is_lost.then(|| format!("the display was lost after {frames} frames"))
        };
        let report = outputs.finish(runner);
        Some(report.and_then(|report| mishap.map_or(Ok(report), |it| Err(Error::new(it)))))
    }
}
