//! Runs the learner's code with optimisation, and tells the inspector which of their lines drew.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use gamelib::text::{print, printable};
use gamelib::{BlendMode, Canvas, Color, Error, Framework, Image, Key, Result, Sprite};

use crate::catalog::fixtures::{bounds_of, points_of};
use crate::check;
use crate::compiler::{self, Profile};
use crate::hints::panics;
use crate::parallel::in_parallel;
use crate::program::Program;
use crate::protocol::{self, Call, Grid};
use crate::source::Folder;
use crate::worker::Worker;

/// A line in one of the learner's functions.
#[derive(Clone, Copy)]
pub struct Author {
    function: &'static str,
    file: &'static str,
    line: usize,
}

impl Author {
    /// Draws the pixels in which two pictures differ, as one step of the inspector.
    pub fn draw_changes(self, canvas: &mut Canvas, old: &Image, new: &Image) {
        let change = |x, y| new.pixel((x, y)).filter(|&it| old.pixel((x, y)) != Some(it));
        let changes = Image::from_fn(new.width(), new.height(), |x, y| {
            change(x, y).map_or(Color(0), |color| color.with_alpha(255))
        });
        let Some(area) =
            bounds_of(points_of(new.bounds()).filter(|at| change(at.x, at.y).is_some()))
        else {
            return;
        };
        let mut canvas = canvas.drawn_by(self.function, self.file, self.line as u32);
        canvas.blit(Sprite::new(&changes).source(area).mode(BlendMode::AlphaTest), area.top_left());
    }
}

pub struct Renderer {
    program: Program,
    executable: PathBuf,
    /// After a failure, this holds what the learner's code printed.
    worker: RefCell<std::result::Result<Worker, String>>,
}

impl Renderer {
    /// Returns an error unless every exercise in the program passes or is borrowed.
    pub fn start(program: Program, folder: &Folder) -> Result<Rc<Self>> {
        let known = program.borrowed.len();
        let program = check::with_borrowed(program, None, folder)?;
        let used =
            Vec::from_iter(program.exercises().filter(|it| !program.borrowed.contains(&it.name)));
        let passes = in_parallel(&used, |exercise| check::passes(exercise, folder))?;
        let missing =
            Vec::from_iter(used.iter().zip(passes).filter(|it| !it.1).map(|it| it.0.name));
        if !missing.is_empty() {
            let missing = missing.join(", ");
            return Err(Error::new(format!(
                "these exercises must pass first: {missing}. The exercises that they use must pass too. To use our solutions for them, add --borrow"
            )));
        }
        if let names @ [_, ..] = &program.borrowed[known..] {
            print(&format!("This uses our solution for: {}\n", names.join(", ")))?;
        }
        let executable = compiler::executable(&program, Profile::Optimised)?;
        let worker = RefCell::new(Ok(Worker::start(&executable)?));
        Ok(Rc::new(Self { program, executable, worker }))
    }

    /// Draws over `picture`, and returns the time that this took. After a failure it does nothing.
    pub fn render(&self, picture: &mut Image, call: Call) -> Duration {
        let mut state = self.worker.borrow_mut();
        let Ok(worker) = &mut *state else { return Duration::ZERO };
        match worker.run_patiently(&protocol::request(
            &Grid::from(&*picture),
            &Call::default(),
            &[call],
        )) {
            Ok(reply) if reply.panic.is_none() => {
                picture.pixels_mut().copy_from_slice(&reply.answer.unwrap_or_default().values);
                Duration::from_nanos(reply.nanoseconds.into())
            }
            _ => {
                *state = Err(worker.stop());
                Duration::ZERO
            }
        }
    }

    /// Returns an error if the learner's code has not finished a frame.
    pub fn finish(&self) -> Result<()> {
        let Err(printed) = &*self.worker.borrow() else { return Ok(()) };
        Err(Error::new(format!("your code did not finish a frame\n{}", printable(printed.trim()))))
    }

    /// The first line of a function. The inspector needs a name that lives forever, so do not call
    /// this in every frame.
    pub fn start_of(&self, function: &'static str) -> Author {
        let source = self
            .program
            .modules
            .get(&format!("our_{function}"))
            .filter(|_| self.program.borrowed.contains(&function));
        let source = source.unwrap_or(&self.program.modules[function]);
        Author {
            function,
            file: source.shown.clone().leak(),
            line: source.line_of(function).unwrap_or(1),
        }
    }

    /// Finds the line with which a call writes its pixels. We give the call a screen that has a size
    /// but no pixels, and that line panics.
    pub fn writing_line(
        &self,
        function: &'static str,
        screen: &Image,
        call: Call,
    ) -> Result<Author> {
        let (mut worker, empty) =
            (Worker::start(&self.executable)?, Grid { values: Vec::new(), ..screen.into() });
        worker.run(&protocol::request(&empty, &Call::default(), &[call])).ok();
        let (_, panic) = panics::split(&worker.stop());
        let found = self.program.exercises().find_map(|it| {
            let line = panics::line_in(&panic, &self.program.modules[it.name])?;
            Some(Author { function, line, ..self.start_of(it.name) })
        });
        Ok(found.unwrap_or_else(|| self.start_of(function)))
    }

    /// Ends the game after Escape, or after a failure.
    pub fn end_if_needed(&self) {
        let framework = Framework::instance();
        if framework.is_key_triggered(Key::Escape) || self.worker.borrow().is_err() {
            framework.request_end();
        }
    }
}
