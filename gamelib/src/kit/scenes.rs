//! A game as a stack of scenes: a title, the play, a pause on top of that.
//!
//! A scene does not change the stack, since that would pull it away while it runs. It returns the
//! change that it wants, and the stack makes it afterwards.

use std::panic::Location;

use super::timer::Timer;
use crate::color::Color;
use crate::framework::{Framework, Game, Report};
use crate::raster::Canvas;

/// One screen of a game. `S` is what all its scenes share, such as pictures and the score.
pub trait Scene<S = ()> {
    /// Runs once a frame while the scene is on top.
    fn update(&mut self, shared: &mut S) -> Change<S>;

    /// Runs once a frame while the scene can be seen.
    fn draw(&mut self, shared: &mut S, canvas: &mut Canvas);

    /// Whether the scene under it is drawn first, as under a pause.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Adds to what `--report` prints. Each scene on the stack is asked, from the bottom up.
    fn report(&self, _shared: &S, _report: &mut Report) {}
}

/// What a scene wants done to the stack.
#[must_use = "return it from `Scene::update`"]
pub struct Change<S = ()> {
    pops: usize,
    pushed: Option<Box<dyn Scene<S>>>,
    /// The time for each half of a fade, and the line of the game that asked for it.
    fade: Option<(Timer, &'static Location<'static>)>,
}

impl<S> Change<S> {
    /// Nothing: the scene goes on.
    pub fn stay() -> Self {
        Self { pops: 0, pushed: None, fade: None }
    }

    /// Puts `scene` on top. This one waits under it.
    pub fn push(scene: impl Scene<S> + 'static) -> Self {
        Self { pushed: Some(Box::new(scene)), ..Self::stay() }
    }

    /// Ends this scene, so that the one under it goes on. If there is none, the game ends.
    pub fn pop() -> Self {
        Self { pops: 1, ..Self::stay() }
    }

    /// Puts `scene` in the place of this one.
    pub fn replace(scene: impl Scene<S> + 'static) -> Self {
        Self { pops: 1, ..Self::push(scene) }
    }

    /// Puts `scene` in the place of the whole stack, as "back to the title" in a pause does.
    pub fn replace_all(scene: impl Scene<S> + 'static) -> Self {
        Self { pops: usize::MAX, ..Self::push(scene) }
    }

    /// Fades to black, makes the change, and fades in, in `seconds` altogether. Nothing is updated
    /// during the first half.
    #[track_caller]
    pub fn fade(self, seconds: f32) -> Self {
        Self { fade: Some((Timer::new(seconds / 2.0), Location::caller())), ..self }
    }
}

/// A stack of scenes and what they share. It is a [`Game`], so hand it to [`run`](crate::run).
///
/// ```no_run
/// use gamelib::kit::{Change, Scene, Scenes};
/// use gamelib::{Canvas, Color, Config, Framework, Key};
///
/// struct Page(u8);
///
/// impl Scene for Page {
///     fn update(&mut self, _: &mut ()) -> Change {
///         match Framework::instance().is_key_triggered(Key::Space) {
///             true => Change::replace(Page(self.0.wrapping_add(50))).fade(0.5),
///             false => Change::stay(),
///         }
///     }
///
///     fn draw(&mut self, _: &mut (), canvas: &mut Canvas) {
///         canvas.clear(Color::rgb(self.0, 100, 200));
///     }
/// }
///
/// gamelib::run(Config::new("pages", 320, 240), || Ok(Scenes::new((), Page(0))))?;
/// # Ok::<(), gamelib::Error>(())
/// ```
pub struct Scenes<S = ()> {
    shared: S,
    /// Never empty: the last scene stays for the game's last frame and its report.
    stack: Vec<Box<dyn Scene<S>>>,
    fade: Option<Fade<S>>,
}

struct Fade<S> {
    /// The change to make when the screen is black. `None` once it is made.
    waiting: Option<Change<S>>,
    timer: Timer,
    author: &'static Location<'static>,
}

impl<S> Scenes<S> {
    /// A stack that holds `first`.
    pub fn new(shared: S, first: impl Scene<S> + 'static) -> Self {
        Self { shared, stack: vec![Box::new(first)], fade: None }
    }

    fn apply(&mut self, change: Change<S>) {
        let kept = self.stack.len().saturating_sub(change.pops);
        if kept == 0 && change.pushed.is_none() {
            return Framework::instance().request_end();
        }
        self.stack.truncate(kept);
        self.stack.extend(change.pushed);
    }
}

impl<S> Game for Scenes<S> {
    fn update(&mut self) {
        if let Some(fade) = &mut self.fade {
            let framework = Framework::instance();
            let is_done = fade.timer.tick(framework.dt());
            // The next scene must hear of a lost focus, or it would play on with nobody there.
            let has_lost_focus = framework.input().has_lost_focus();
            if fade.waiting.is_none() {
                self.fade.take_if(|_| is_done);
            } else {
                if let Some(change) = fade.waiting.take_if(|_| is_done || has_lost_focus) {
                    fade.timer = change.fade.map_or(fade.timer, |(timer, _)| timer);
                    self.apply(change);
                }
                if !has_lost_focus || framework.is_end_requested() {
                    return;
                }
            }
        }
        let Some(top) = self.stack.last_mut() else { return };
        let change = top.update(&mut self.shared);
        match change.fade {
            Some((timer, author)) => {
                self.fade = Some(Fade { waiting: Some(change), timer, author })
            }
            None => self.apply(change),
        }
    }

    fn draw(&mut self) {
        let mut vram = Framework::instance().video_memory();
        let mut canvas = vram.canvas();
        let lowest_seen = self.stack.iter().rposition(|scene| !scene.is_overlay());
        if lowest_seen.is_none() {
            canvas.clear(Color::BLACK);
        }
        for scene in &mut self.stack[lowest_seen.unwrap_or(0)..] {
            scene.draw(&mut self.shared, &mut canvas);
        }
        if let Some(Fade { waiting, timer, author }) = &self.fade {
            let darkness =
                if waiting.is_some() { timer.progress() } else { 1.0 - timer.progress() };
            let (screen, shade) = (canvas.bounds(), (darkness * 255.0).round() as u8);
            canvas.on_behalf_of(author).fill_rect(screen, Color::BLACK.with_alpha(shade));
        }
    }

    fn report(&self, report: &mut Report) {
        self.stack.iter().for_each(|scene| scene.report(&self.shared, report));
    }
}
