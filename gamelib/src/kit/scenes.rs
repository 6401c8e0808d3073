//! A game as a stack of scenes. For example, a pause menu lies on top of a level.
//!
//! A scene cannot change the stack directly, because it could remove itself while it is running. So
//! a scene returns a `Change`, and the stack applies the change afterwards.

use std::panic::Location;

use super::timer::Timer;
use crate::color::Color;
use crate::framework::{Framework, Game, Report};
use crate::input::Key;
use crate::raster::Canvas;

/// One screen of a game, such as the title screen or a level. `S` is the data that all scenes
/// share, such as the pictures and the score.
pub trait Scene<S = ()> {
    /// Updates the scene. It is called in every frame while the scene is on top of the stack.
    fn update(&mut self, shared: &mut S) -> Change<S>;

    /// Draws the scene. It is called in every frame while the scene is visible.
    ///
    /// Draw on `canvas`. Do not call [`Framework::video_memory`] here, because [`Scenes`] has
    /// already borrowed the video memory.
    fn draw(&mut self, shared: &mut S, canvas: &mut Canvas);

    /// Draws the scene while an overlay is on top of it. The default calls `draw`. A menu can draw
    /// less here, so that the player does not see two menus.
    fn draw_below_overlay(&mut self, shared: &mut S, canvas: &mut Canvas) {
        self.draw(shared, canvas);
    }

    /// Returns whether the scene below this scene is drawn first. Return `true` for a pause menu.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Adds values to the output of `--report`. It is called for every scene in the stack, from the
    /// bottom to the top.
    fn report(&self, _shared: &S, _report: &mut Report) {}
}

/// A change to the stack of scenes. [`Scene::update`] returns it.
#[must_use = "return it from `Scene::update`"]
pub struct Change<S = ()> {
    pops: usize,
    pushed: Option<Box<dyn Scene<S>>>,
    later: Option<Later<S>>,
    /// The timer for each half of a fade, and the line of the game that asked for the fade.
    fade: Option<(Timer, &'static Location<'static>)>,
}

type Later<S> = Box<dyn FnOnce(&mut S) -> Change<S>>;

impl<S> Change<S> {
    /// Changes nothing. The current scene continues.
    pub fn stay() -> Self {
        Self { pops: 0, pushed: None, later: None, fade: None }
    }

    /// Puts `scene` on top. The current scene waits below it.
    pub fn push(scene: impl Scene<S> + 'static) -> Self {
        Self { pushed: Some(Box::new(scene)), ..Self::stay() }
    }

    /// Removes the current scene, so that the scene below it continues. If there is no other scene,
    /// the game ends.
    pub fn pop() -> Self {
        Self { pops: 1, ..Self::stay() }
    }

    /// Replaces the current scene with `scene`.
    pub fn replace(scene: impl Scene<S> + 'static) -> Self {
        Self { pops: 1, ..Self::push(scene) }
    }

    /// Replaces all scenes with `scene`, for example to go from a pause menu back to the title
    /// screen.
    pub fn replace_all(scene: impl Scene<S> + 'static) -> Self {
        Self { pops: usize::MAX, ..Self::push(scene) }
    }

    /// Fades to black, calls `decide`, applies the change that it returns, and fades in. Use it when
    /// the shared data must change while the screen is black. The whole fade takes `seconds`.
    #[track_caller]
    pub fn fade_then(seconds: f32, decide: impl FnOnce(&mut S) -> Self + 'static) -> Self {
        Self { later: Some(Box::new(decide)), ..Self::stay() }.fade(seconds)
    }

    pub(super) fn is_stay(&self) -> bool {
        self.pops == 0 && self.pushed.is_none() && self.fade.is_none()
    }

    /// Adds a fade to the change. The screen fades to black, the change happens, and the new scene
    /// fades in. The whole fade takes `seconds`. No scene is updated during the first half.
    #[track_caller]
    pub fn fade(self, seconds: f32) -> Self {
        Self { fade: Some((Timer::new(seconds / 2.0), Location::caller())), ..self }
    }
}

/// A stack of scenes, with the data that they share. It is a [`Game`], so you can pass it to
/// [`run`](crate::run).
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
    /// This is never empty. The last scene stays for the game's last frame and for the report.
    stack: Vec<Box<dyn Scene<S>>>,
    fade: Option<Fade<S>>,
    /// This runs in every frame before the top scene, whichever scene that is.
    pub(super) before_update: fn(&mut S) -> Change<S>,
}

struct Fade<S> {
    /// The change to apply when the screen is black. It becomes `None` after it is applied.
    waiting: Option<Change<S>>,
    timer: Timer,
    caller: &'static Location<'static>,
}

impl<S> Scenes<S> {
    /// Creates a stack that contains only the scene `first`.
    pub fn new(shared: S, first: impl Scene<S> + 'static) -> Self {
        Self { shared, stack: vec![Box::new(first)], fade: None, before_update: |_| Change::stay() }
    }

    pub(super) fn apply(&mut self, change: Change<S>) {
        if let Some(decide) = change.later {
            let change = decide(&mut self.shared);
            return self.apply(change);
        }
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
            // The next scene must learn that the window has lost the focus. Otherwise the game
            // would continue while the player is away.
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
        let change = (self.before_update)(&mut self.shared);
        self.apply(change);
        let Some(top) = self.stack.last_mut() else { return };
        let change = top.update(&mut self.shared);
        if !change.is_stay() {
            consume_closing_press();
        }
        match change.fade {
            Some((timer, caller)) => {
                self.fade = Some(Fade { waiting: Some(change), timer, caller })
            }
            None => self.apply(change),
        }
    }

    fn draw(&mut self) {
        let mut vram = Framework::instance().video_memory();
        let mut canvas = vram.canvas();
        let lowest_visible = self.stack.iter().rposition(|scene| !scene.is_overlay());
        if lowest_visible.is_none() {
            canvas.clear(Color::BLACK);
        }
        if let [below @ .., top] = &mut self.stack[lowest_visible.unwrap_or(0)..] {
            for scene in below {
                scene.draw_below_overlay(&mut self.shared, &mut canvas);
            }
            top.draw(&mut self.shared, &mut canvas);
        }
        if let Some(Fade { waiting, timer, caller }) = &self.fade {
            let darkness =
                if waiting.is_some() { timer.progress() } else { 1.0 - timer.progress() };
            let (screen, shade) = (canvas.bounds(), (darkness * 255.0).round() as u8);
            canvas.on_behalf_of(caller).fill_rect(screen, Color::BLACK.with_alpha(shade));
        }
    }

    fn report(&self, report: &mut Report) {
        self.stack.iter().for_each(|scene| scene.report(&self.shared, report));
    }
}

/// The press that has closed a scene must not act in the next scene. But a key that pauses must be
/// able to resume at once.
fn consume_closing_press() {
    let framework = Framework::instance();
    let input = framework.input();
    let confirms = [Key::Space, Key::Enter].into_iter().any(|key| input.is_key_triggered(key));
    if (confirms || input.click().is_some())
        && !input.wants_pause()
        && framework.replay_version() >= 3
    {
        framework.consume_presses();
    }
}
