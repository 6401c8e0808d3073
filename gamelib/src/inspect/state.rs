//! What the inspector is looking at, and the keys and mouse that change it.

use std::ops::Range;
use std::time::Duration;

use super::camera::{Camera, Placement};
use super::flicker::FlickerSearch;
use super::history::{Buffers, History};
use super::layout::{Layout, slot_under};
use super::playhead::{Playhead, Unit};
use crate::image::Image;
use crate::input::{Input, Key};
use crate::math::{Point, Rect};
use crate::raster::Write;

/// What the help shows.
pub(super) const KEYS: [(&str, &str); 15] = [
    (", .", "a frame back, or on; with Shift, ten"),
    ("G", "the frame that flickers most; again, the next"),
    ("Space", "a frame on, also past the latest"),
    ("Left Right", "step over: a group, call, row or pixel"),
    ("Enter Backspace", "step into it, and out"),
    ("Home End PgUp PgDn", "further"),
    ("P", "play on from here"),
    ("N", "the next call that drew nothing"),
    ("mouse, Shift+arrows", "choose a pixel"),
    ("Up Down, click", "the calls that wrote it"),
    ("wheel + - 0, drag", "zoom and pan"),
    ("I", "the next buffer; with Shift, the one before"),
    ("S", "the picture that the call reads"),
    ("Tab", "overdraw"),
    ("F12 Escape", "resume"),
];
/// A mouse that moves further than this with its button down is dragging, not clicking.
const CLICK_TRAVEL: i32 = 4;
const PAGE: i32 = 20;

/// What the game should do now.
pub(crate) enum Verdict {
    Stay,
    /// It stays frozen, and the inspector has work to do without waiting for the player.
    Busy,
    NextFrame,
    Resume,
}

/// A buffer that is shown in the place of the screen.
pub(super) struct Shown {
    /// Among the frame's named buffers, and then the pictures that its calls read.
    pub index: usize,
    pub picture: Image,
    pub legend: String,
    /// The screen's cursor and camera, to go back to.
    screen: (Point, Camera),
}

#[derive(Clone, Copy)]
struct Drag {
    from: Point,
    latest: Point,
    is_click: bool,
}

pub(crate) struct Inspector {
    pub(super) frames: Range<u64>,
    pub(super) number: u64,
    /// What the game calls that frame.
    pub(super) game_frame: u64,
    pub(super) age: Duration,
    pub(super) playhead: Playhead,
    pub(super) buffers: Buffers,
    pub(super) shown: Option<Shown>,
    pub(super) flicker: FlickerSearch,
    /// The frame that G last went to.
    last_flicker: Option<u64>,
    /// The heat map, and how many steps it counts.
    pub(super) heat_map: Option<(Image, usize)>,
    /// The pixel under the magnifier, and every write to it in this frame.
    pub(super) cursor: Point,
    pub(super) writes: Vec<(usize, Write)>,
    camera: Camera,
    drag: Option<Drag>,
    is_playing: bool,
    pub(super) shows_help: bool,
    /// Where things were last drawn, so that the mouse can find them.
    pub(super) layout: Layout,
}

impl Inspector {
    /// Opens on the latest frame of a history that has one.
    pub fn new(history: &History) -> Self {
        let (frames, number) = (history.numbers(), history.numbers().end - 1);
        let playhead = Playhead::new(history.capture(number));
        let cursor = playhead.picture().bounds().center();
        Self {
            frames,
            number,
            game_frame: history.game_frame(number),
            age: Duration::ZERO,
            writes: playhead.capture.writes(cursor),
            playhead,
            buffers: history.buffers(number),
            shown: None,
            flicker: FlickerSearch::default(),
            last_flicker: None,
            heat_map: None,
            cursor,
            camera: Camera::default(),
            drag: None,
            is_playing: false,
            shows_help: false,
            layout: Layout::default(),
        }
    }

    pub fn update(&mut self, input: &Input, history: &History) -> Verdict {
        let tapped = |key| input.is_key_triggered(key);
        if tapped(Key::F1) || tapped(Key::Slash) || self.shows_help && tapped(Key::Escape) {
            self.shows_help = !self.shows_help;
        } else if tapped(Key::F12) || tapped(Key::Escape) {
            return Verdict::Resume;
        }
        if input.is_key_repeated(Key::Space) && self.number + 1 == self.frames.end {
            return Verdict::NextFrame;
        }
        let is_searching = self.flicker.go_on(history);
        self.choose_frame(input, history);
        self.choose_buffer(input);
        self.choose_pixel(input);
        self.follow_mouse_button(input, history);
        self.move_playhead(input);
        if tapped(Key::Tab) || tapped(Key::H) {
            self.heat_map = self.heat_map.is_none().then(|| self.overdraw());
        } else if self.heat_map.as_ref().is_some_and(|it| it.1 != self.playhead.drawn()) {
            self.heat_map = Some(self.overdraw());
        }
        if is_searching || self.is_playing { Verdict::Busy } else { Verdict::Stay }
    }

    fn overdraw(&self) -> (Image, usize) {
        (self.playhead.overdraw(), self.playhead.drawn())
    }

    /// The screen as far as it is drawn, or the buffer in its place.
    pub(super) fn picture(&self) -> &Image {
        self.shown.as_ref().map_or(self.playhead.picture(), |shown| &shown.picture)
    }

    pub(super) fn placement(&self) -> Placement {
        self.camera.place(self.picture().bounds(), self.layout.picture)
    }
}

/// Frames and buffers.
impl Inspector {
    fn choose_frame(&mut self, input: &Input, history: &History) {
        let stride = if input.is_key_on(Key::Shift) { 10 } else { 1 };
        let frames = axis(input, Key::Comma, Key::Period) * stride
            + i32::from(input.is_key_repeated(Key::Space));
        self.show_frame(self.number.saturating_add_signed(frames.into()), history);
        if input.is_key_triggered(Key::G) {
            while self.flicker.go_on(history) {}
            let below = self.last_flicker.filter(|&number| number == self.number);
            if let Some((number, flicker)) = self.flicker.strongest(below) {
                self.last_flicker = Some(number);
                self.show_buffer(None);
                self.show_frame(number, history);
                self.walk_to(flicker.at);
            }
        }
    }

    /// Shows the end of the frame of `history` that is nearest to `number`.
    pub fn show_frame(&mut self, number: u64, history: &History) {
        self.frames = history.numbers();
        let number = number.clamp(self.frames.start, self.frames.end - 1);
        if number != self.number {
            (self.number, self.age, self.is_playing) = (number, history.age(number), false);
            self.game_frame = history.game_frame(number);
            self.playhead = Playhead::new(history.capture(number));
            self.buffers = history.buffers(number);
            self.heat_map = self.heat_map.is_some().then(|| self.overdraw());
            self.show_buffer(self.shown.as_ref().map(|shown| shown.index));
        }
    }

    pub(super) fn buffer_count(&self) -> usize {
        self.buffers.len() + self.playhead.capture.pictures.len()
    }

    /// The buffer that the selected call reads, and the part of it.
    pub(super) fn source(&self) -> Option<(usize, Rect)> {
        let (picture, area) = self.playhead.capture.source(self.playhead.selected_step()?)?;
        Some((self.buffers.len() + picture, area))
    }

    /// The place of what is shown in the list of the screen and the buffers.
    pub(super) fn buffer_row(&self) -> usize {
        self.shown.as_ref().map_or(0, |shown| shown.index + 1)
    }

    fn choose_buffer(&mut self, input: &Input) {
        if input.is_key_repeated(Key::I) {
            let rows = self.buffer_count() + 1;
            let stride = if input.is_key_on(Key::Shift) { rows - 1 } else { 1 };
            self.show_buffer(((self.buffer_row() + stride) % rows).checked_sub(1));
        }
        if input.is_key_triggered(Key::S) {
            let source = self.source().filter(|_| self.shown.is_none());
            self.show_buffer(source.map(|(index, _)| index));
        }
    }

    /// Shows the screen for `None`, and for a buffer that this frame does not have.
    fn show_buffer(&mut self, index: Option<usize>) {
        let picture = |index: usize| match self.buffers.get(index) {
            Some((_, buffer)) => Some(buffer.picture()),
            None => {
                let picture = self.playhead.capture.pictures.get(index - self.buffers.len())?;
                Some((picture.clone(), String::new()))
            }
        };
        let (old_bounds, new) = (self.picture().bounds(), index.and_then(picture));
        let screen = self.shown.take().map_or((self.cursor, self.camera), |shown| shown.screen);
        let shown = |(index, (picture, legend))| Shown { index, picture, legend, screen };
        self.shown = index.zip(new).map(shown);
        // A depth buffer has the screen's size, and the same place in it is wanted.
        let bounds = self.picture().bounds();
        if bounds != old_bounds {
            let afresh = (bounds.center(), Camera::default());
            (self.cursor, self.camera) = if self.shown.is_some() { afresh } else { screen };
        }
        self.writes = self.playhead.capture.writes(self.cursor);
    }
}

/// The cursor, the camera and the mouse.
impl Inspector {
    fn choose_pixel(&mut self, input: &Input) {
        let (mouse, placed) = (input.mouse(), self.placement());
        let notches = axis(input, Key::Minus, Key::Equal);
        if mouse.wheel != 0 && placed.room.contains(mouse.position) {
            self.camera.zoom(mouse.wheel, mouse.position, placed);
        } else if notches != 0 {
            self.camera.zoom(notches, placed.pixel(self.cursor).center(), placed);
            self.camera.follow(self.cursor, self.placement());
        } else if input.is_key_triggered(Key::Digit0) {
            self.camera = Camera::default();
        }
        let walk = Point::new(axis(input, Key::Left, Key::Right), axis(input, Key::Up, Key::Down));
        match self.placement().pixel_under(mouse.position) {
            Some(pixel) if mouse.moved => self.point_at(pixel),
            _ if input.is_key_on(Key::Shift) && walk != Point::ZERO => {
                self.walk_to(self.cursor + walk);
            }
            _ => {}
        }
    }

    fn point_at(&mut self, pixel: Point) {
        if pixel != self.cursor && self.picture().bounds().contains(pixel) {
            (self.cursor, self.writes) = (pixel, self.playhead.capture.writes(pixel));
        }
    }

    fn walk_to(&mut self, pixel: Point) {
        self.point_at(pixel);
        self.camera.follow(self.cursor, self.placement());
    }

    fn follow_mouse_button(&mut self, input: &Input, history: &History) {
        let (at, layout) = (input.mouse().position, self.layout);
        let is_new = input.is_key_triggered(Key::MouseLeft);
        if is_new {
            self.drag = Some(Drag { from: at, latest: at, is_click: true });
        }
        let Some(Drag { from, latest, is_click }) = self.drag.take() else { return };
        let travel = at - from;
        let is_click = is_click && travel.x.abs().max(travel.y.abs()) <= CLICK_TRAVEL;
        if input.is_key_on(Key::MouseLeft) {
            self.drag = Some(Drag { from, latest: at, is_click });
        } else if is_click {
            self.click(from);
        }
        if !is_new && at == latest {
            return;
        }
        if layout.frame_bar.inset(-4).contains(from) {
            let frame = slot_under(layout.frame_bar, at, self.frames.clone().count());
            self.show_frame(self.frames.start + frame as u64, history);
        } else if layout.step_bar.inset(-4).contains(from) {
            let steps = self.playhead.capture.steps.len();
            self.playhead.go_to_step(slot_under(layout.step_bar, at, steps));
        } else if layout.picture.contains(from) && !is_click {
            self.camera.pan(at - latest, self.picture().bounds());
        }
    }

    fn click(&mut self, at: Point) {
        let (level, selected) = self.playhead.level();
        if self.shown.is_some() {
            let rows = self.buffer_count() + 1;
            if let Some(row) = self.layout.row_under(at, rows, Some(self.buffer_row())) {
                self.show_buffer(row.checked_sub(1));
            }
        } else if let Some(row) = self.layout.row_under(at, level.len(), selected) {
            match Some(row) == selected {
                true => self.playhead.step_into(),
                false => self.playhead.go_to_sibling(row),
            }
        } else if self.layout.heading.contains(at) {
            self.playhead.step_out();
        } else if let Some(pixel) = self.placement().pixel_under(at) {
            self.point_at(pixel);
            if let Some(&(step, _)) = self.writes.last() {
                self.playhead.go_to_step(step);
            }
        }
    }
}

/// The place in the frame.
impl Inspector {
    fn move_playhead(&mut self, input: &Input) {
        let pressed = |key| input.is_key_repeated(key) && !input.is_key_on(Key::Shift);
        let was_at = self.played_pixel();
        if let Some(step) = self.wanted_step(&pressed) {
            self.playhead.go_to_step(step);
        }
        if input.is_key_triggered(Key::P) {
            self.is_playing = !self.is_playing;
            if self.is_playing && self.playhead.is_at_end() {
                self.playhead.go_to_start();
            }
        }
        // Jumps come first, so that Home and Right in one frame do what they would in two.
        type Move = fn(&mut Playhead);
        let moves: [(Key, Move); 8] = [
            (Key::Home, Playhead::go_to_start),
            (Key::End, Playhead::go_to_end),
            (Key::PageUp, |playhead| playhead.step_over(-PAGE)),
            (Key::PageDown, |playhead| playhead.step_over(PAGE)),
            (Key::Left, |playhead| playhead.step_over(-1)),
            (Key::Right, |playhead| playhead.step_over(1)),
            (Key::Enter, Playhead::step_into),
            (Key::Backspace, Playhead::step_out),
        ];
        for (_, go) in moves.into_iter().filter(|&(key, _)| pressed(key)) {
            self.is_playing = false;
            go(&mut self.playhead);
        }
        let mouse = input.mouse();
        let wheel = if self.layout.picture.contains(mouse.position) { 0 } else { mouse.wheel };
        if self.is_playing || wheel != 0 {
            self.playhead.step_over(i32::from(self.is_playing) - wheel.clamp(-PAGE, PAGE));
            self.is_playing &= !self.playhead.is_at_end();
        }
        if let Some(pixel) = self.played_pixel().filter(|&pixel| Some(pixel) != was_at) {
            self.walk_to(pixel);
        }
    }

    /// While a step is played pixel by pixel on the screen, the latest.
    fn played_pixel(&self) -> Option<Point> {
        let inside = self.playhead.inside.as_ref().filter(|_| self.shown.is_none())?;
        (inside.unit == Unit::Pixel).then(|| inside.last_pixel())
    }

    /// The step that a key searches for.
    fn wanted_step(&self, pressed: &dyn Fn(Key) -> bool) -> Option<usize> {
        let (steps, drawn) = (&self.playhead.capture.steps, self.playhead.drawn());
        let mut writers = self.writes.iter().map(|&(step, _)| step);
        let is_on_step = self.playhead.selected_step().is_some();
        if pressed(Key::Up) {
            writers.rfind(|&step| step + usize::from(is_on_step) < drawn)
        } else if pressed(Key::Down) {
            writers.find(|&step| step >= drawn)
        } else if pressed(Key::N) {
            (drawn..steps.len()).chain(0..drawn).find(|&step| steps[step].is_blank())
        } else {
            None
        }
    }
}

fn axis(input: &Input, less: Key, more: Key) -> i32 {
    i32::from(input.is_key_repeated(more)) - i32::from(input.is_key_repeated(less))
}
