//! The window that shows a verdict, and checks again whenever the exercise is saved.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use gamelib::{
    Align, Config, Framework, Game, Host, Image, Key, Launch, Rect, Result, TextStyle, text,
};

use crate::catalog;
use crate::exercise::Exercise;
use crate::palette::{DUSK, GOLD, MIST, NIGHT, PAPER};
use crate::program::Program;
use crate::source::Folder;
use crate::verdict::{SEARCHING, Verdict};
use crate::view::{self, WIDTH};

const HEIGHT: i32 = 660;
const STATUS_BAR: Rect = Rect::new(0, HEIGHT - 28, WIDTH, 28);
const FRAMES_BETWEEN_FILE_READS: u64 = 12;
const USAGE: &str = "Save the file to check it again. Point at a pixel to see its values.";

struct VerdictViewer {
    folder: Folder,
    repairs: bool,
    verdict: Verdict,
    picture: Image,
    /// The exercise to show. While it is being checked, `verdict` can be about another exercise.
    wanted: &'static Exercise,
    checking: Option<JoinHandle<Result<Verdict>>>,
    search: Option<Search>,
    /// Why the last check could not be made.
    problem: Option<String>,
}

/// A search for a small change that makes the code pass. Dropping it stops the search.
struct Search {
    thread: Option<JoinHandle<Result<Option<Verdict>>>>,
    is_wanted: Arc<AtomicBool>,
}

impl Search {
    fn start(verdict: Verdict) -> Self {
        let is_wanted = Arc::new(AtomicBool::new(true));
        let shared = is_wanted.clone();
        let thread = thread::spawn(move || verdict.repaired(&|| shared.load(Ordering::Relaxed)));
        Self { thread: Some(thread), is_wanted }
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.is_wanted.store(false, Ordering::Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}

/// Runs until the window is closed, and tells whether the last verdict was a pass.
pub fn show(verdict: &Verdict, folder: &Folder, repairs: bool) -> Result<bool> {
    let window = VerdictViewer {
        repairs,
        search: None,
        folder: folder.clone(),
        verdict: verdict.clone(),
        picture: view::picture(verdict),
        wanted: verdict.exercise,
        checking: None,
        problem: None,
    };
    let config =
        Config::new("exercises", WIDTH as usize, HEIGHT as usize).title("GameLib exercises");
    let launch = Launch::new(config, ["--mute"])?;
    Ok(Host::new().ask(launch, || Ok(window), |window| window.verdict.has_passed)?.1)
}

impl VerdictViewer {
    fn show(&mut self, verdict: Verdict) {
        text::print(&format!("{verdict}\n")).ok();
        self.search =
            (self.repairs && verdict.may_be_repaired()).then(|| Search::start(verdict.clone()));
        (self.picture, self.verdict, self.problem) = (view::picture(&verdict), verdict, None);
    }

    fn check_if_changed(&mut self) {
        match Program::of_exercise(self.wanted, &self.folder) {
            Ok(program) if program == self.verdict.program => self.problem = None,
            Ok(program) => {
                let (exercise, folder) = (self.wanted, self.folder.clone());
                // The thread waits for the old search to stop, so that the window does not freeze.
                let old_search = self.search.take();
                self.checking = Some(thread::spawn(move || {
                    drop(old_search);
                    Verdict::of_program(exercise, program, &folder)
                }));
            }
            Err(error) => self.problem = Some(error.to_string()),
        }
    }

    fn take_verdict(&mut self) {
        let searching = self.search.as_mut().map(|search| &mut search.thread);
        let result = if let Some(thread) = self.checking.take_if(|thread| thread.is_finished()) {
            thread.join().expect("a check does not panic").map(Some)
        } else if let Some(thread) =
            searching.and_then(|it| it.take_if(|thread| thread.is_finished()))
        {
            self.search = None;
            thread.join().expect("a search does not panic")
        } else {
            return;
        };
        match result {
            Ok(Some(verdict)) => self.show(verdict),
            Ok(None) => {}
            Err(error) => self.problem = Some(error.to_string()),
        }
    }
}

impl Game for VerdictViewer {
    fn update(&mut self) {
        let framework = Framework::instance();
        if framework.frame() == 0 {
            self.show(self.verdict.clone());
        }
        let is_pressed = |key| framework.is_key_triggered(key);
        if is_pressed(Key::Escape) {
            framework.request_end();
        }
        let is_done = self.verdict.has_passed && self.verdict.exercise.name == self.wanted.name;
        let forwards = is_pressed(Key::Right) || (is_pressed(Key::Enter) && is_done);
        let number = catalog::number(self.wanted) + usize::from(forwards);
        self.wanted =
            catalog::numbered(number - usize::from(is_pressed(Key::Left))).unwrap_or(self.wanted);

        self.take_verdict();
        if self.checking.is_none() && framework.frame().is_multiple_of(FRAMES_BETWEEN_FILE_READS) {
            self.check_if_changed();
        }
    }

    fn draw(&mut self) {
        let framework = Framework::instance();
        let mut vram = framework.video_memory();
        let mut canvas = vram.canvas();
        canvas.clear(NIGHT);
        canvas.blit(&self.picture, (0, 0));

        let values = view::values_under(framework.mouse().position, &self.verdict);
        let has_next = catalog::numbered(catalog::number(self.wanted) + 1).is_some();
        let (status, color) = match (&self.problem, values) {
            (Some(problem), _) => (problem.clone(), GOLD),
            _ if self.checking.is_some() => (format!("Checking {}...", self.wanted.name), GOLD),
            (_, Some(values)) => (values, PAPER),
            _ if self.search.is_some() => (SEARCHING.into(), MIST),
            _ if self.verdict.has_passed && has_next => ("Press Enter to continue.".into(), PAPER),
            _ => (USAGE.into(), MIST),
        };
        canvas.fill_rect(STATUS_BAR, DUSK);
        canvas.draw_text((16, STATUS_BAR.y + 6), &status, color);
        let keys = TextStyle::new(MIST).align(Align::Right);
        canvas.draw_text((WIDTH - 16, 14), "Left, Right: other exercises", keys);
    }
}

/// Waits for a running check, because that check must stop the process of an endless loop.
impl Drop for VerdictViewer {
    fn drop(&mut self) {
        self.checking.take().map(JoinHandle::join);
    }
}
