//! The state of the inspector, and the handling of the keys and the mouse.

use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use super::buffer::Numbers;
use super::buttons::{Command, Panel};
use super::flicker::FlickerSearch;
use super::history::{Buffers, History};
use super::layout::{InspectorLayout, SHORTEST_CAPTION, slot_under};
use super::pan_zoom::{PanZoom, PicturePlacement};
use super::playhead::{Playhead, Unit};
use crate::image::Image;
use crate::input::{Event, Input, Key};
use crate::math::{Point, Rect};
use crate::raster::{Capture, Snapshot, Write};

/// The text of the help page.
pub(super) const KEYS: [(&str, &str); 15] = [
    (", .", "Go back or forward 1 frame, or 10 with Shift."),
    ("G", "Find the worst flicker, then the next worst."),
    ("Space", "Go forward 1 frame, or run a new frame."),
    ("Left Right", "Step over a group, call, triangle, row or pixel."),
    ("Enter Backspace", "Step into the selection, or step out of it."),
    ("Home End PgUp PgDn", "Go to the start or the end, or move 20 steps."),
    ("P", "Play the steps from here, or stop playing."),
    ("N", "Go to the next call that drew nothing."),
    ("mouse, Shift+arrows", "Choose a pixel."),
    ("Up Down, click", "Go to a call that wrote the chosen pixel."),
    ("wheel + - 0, drag", "Zoom or move the picture."),
    ("I", "Show the next buffer. Shift+I goes back."),
    ("S", "Show the picture that the call reads."),
    ("Tab", "Show how many calls drew each pixel."),
    ("F12 Escape", "Close the inspector and continue the game."),
];
/// If the mouse moves more pixels than this while its button is down, it is a drag and not a click.
const CLICK_TRAVEL: i32 = 8;
const PAGE: i32 = 20;

/// Tells the host what to do after an update of the inspector.
pub(crate) enum InspectorAction {
    Stay,
    /// The game stays stopped, but the inspector needs another update even without input.
    Busy,
    NextFrame,
    Resume,
}

/// A buffer that is shown instead of the screen.
pub(super) struct ShownBuffer {
    /// The index in a list of the frame's named buffers, followed by its source pictures.
    pub index: usize,
    pub picture: Image,
    pub legend: String,
    /// The cursor and the zoom to restore when the screen is shown again.
    screen: (Point, PanZoom),
}

#[derive(Clone, Copy)]
pub(super) struct Drag {
    from: Point,
    latest: Point,
    is_click: bool,
}

pub(crate) struct Inspector {
    pub(super) frames: Range<u64>,
    pub(super) number: u64,
    /// The number that the game uses for the selected frame.
    pub(super) game_frame: u64,
    pub(super) age: Duration,
    pub(super) playhead: Playhead,
    pub(super) buffers: Buffers,
    pub(super) shown: Option<ShownBuffer>,
    pub(super) flicker: FlickerSearch,
    /// The frame that the G key selected last.
    last_flicker: Option<u64>,
    /// The overdraw picture, and the number of steps that it includes.
    pub(super) heat_map: Option<(Image, usize)>,
    /// The pixel under the magnifier, and every write to it in this frame.
    pub(super) cursor: Point,
    pub(super) writes: Vec<(usize, Write)>,
    /// The steps that lost the depth test at that pixel, and their distances.
    pub(super) losers: Vec<(usize, String)>,
    pan_zoom: PanZoom,
    pub(super) drag: Option<Drag>,
    is_playing: bool,
    pub(super) shows_help: bool,
    /// The panel that the compact layout shows.
    pub(super) panel: Panel,
    /// This never shrinks, so that the picture does not move each time another call is selected.
    pub(super) caption_height: i32,
    /// The layout that was drawn last. It is needed to find what is under the mouse.
    pub(super) layout: InspectorLayout,
}

impl Inspector {
    /// Opens the latest frame. The history must not be empty.
    pub fn new(history: &History) -> Self {
        let (frames, number) = (history.numbers(), history.numbers().end - 1);
        let playhead = Playhead::new(history.capture(number));
        let cursor = playhead.picture().bounds().center();
        Self {
            frames,
            number,
            game_frame: history.frame(number).game_frame,
            age: Duration::ZERO,
            writes: playhead.capture.writes(cursor),
            losers: playhead.capture.depth_test_losers(cursor),
            buffers: buffers_of(history, number, &playhead.capture),
            playhead,
            shown: None,
            flicker: FlickerSearch::default(),
            last_flicker: None,
            heat_map: None,
            cursor,
            pan_zoom: PanZoom::default(),
            drag: None,
            is_playing: false,
            shows_help: false,
            panel: Panel::default(),
            caption_height: SHORTEST_CAPTION,
            layout: InspectorLayout::default(),
        }
    }

    pub fn update(&mut self, input: &Input, history: &History) -> InspectorAction {
        let tapped = |key| input.is_key_triggered(key);
        if tapped(Key::F1) || tapped(Key::Slash) || self.shows_help && tapped(Key::Escape) {
            self.shows_help = !self.shows_help;
        } else if tapped(Key::F12) || tapped(Key::Escape) {
            return InspectorAction::Resume;
        }
        if input.is_key_repeated(Key::Space) && self.number + 1 == self.frames.end {
            return InspectorAction::NextFrame;
        }
        let is_searching = self.flicker.advance(history);
        self.choose_frame(input, history);
        self.choose_buffer(input);
        self.choose_pixel(input);
        match self.follow_mouse_button(input, history) {
            Some(Command::Press(key)) => {
                let mut press = Input::default();
                press.advance(&[Event::Down(key)], Duration::ZERO);
                return self.update(&press, history);
            }
            Some(Command::Show(panel)) => self.panel = panel,
            None => {}
        }
        self.move_playhead(input);
        if tapped(Key::Tab) || tapped(Key::H) {
            self.heat_map = self.heat_map.is_none().then(|| self.overdraw());
        } else if self.heat_map.as_ref().is_some_and(|it| it.1 != self.playhead.drawn()) {
            self.heat_map = Some(self.overdraw());
        }
        if is_searching || self.is_playing { InspectorAction::Busy } else { InspectorAction::Stay }
    }

    pub(super) fn shows(&self, panel: Panel) -> bool {
        !self.layout.is_compact || self.panel == panel
    }

    fn overdraw(&self) -> (Image, usize) {
        (self.playhead.overdraw(), self.playhead.drawn())
    }

    /// Returns the selected buffer, or else the screen at the position of the playhead.
    pub(super) fn picture(&self) -> &Image {
        self.shown.as_ref().map_or(self.playhead.picture(), |shown| &shown.picture)
    }

    pub(super) fn placement(&self) -> PicturePlacement {
        self.pan_zoom.place(self.picture().bounds(), self.layout.picture)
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
            while self.flicker.advance(history) {}
            let below = self.last_flicker.filter(|&number| number == self.number);
            if let Some((number, flicker)) = self.flicker.strongest(below) {
                self.last_flicker = Some(number);
                self.show_buffer(None);
                self.show_frame(number, history);
                self.move_cursor_and_pan(flicker.at);
            }
        }
    }

    /// Shows the end of the frame of `history` that is nearest to `number`.
    pub fn show_frame(&mut self, number: u64, history: &History) {
        self.frames = history.numbers();
        let number = number.clamp(self.frames.start, self.frames.end - 1);
        if number != self.number {
            (self.number, self.is_playing) = (number, false);
            self.age = history.frame(self.frames.end - 1).time - history.frame(number).time;
            self.game_frame = history.frame(number).game_frame;
            self.playhead = Playhead::new(history.capture(number));
            self.buffers = buffers_of(history, number, &self.playhead.capture);
            self.heat_map = self.heat_map.is_some().then(|| self.overdraw());
            self.show_buffer(self.shown.as_ref().map(|shown| shown.index));
        }
    }

    pub(super) fn buffer_count(&self) -> usize {
        self.buffers.len() + self.playhead.capture.pictures.len()
    }

    /// Returns the buffer that the selected call reads, and the rectangle that it reads.
    pub(super) fn source(&self) -> Option<(usize, Rect)> {
        let (picture, area) = self.playhead.capture.source(self.playhead.selected_step()?)?;
        Some((self.buffers.len() + picture, area))
    }

    /// Returns the selected row in the list of buffers. Row 0 is the screen.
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

    /// Shows a buffer. If `index` is `None`, or if this frame has no such buffer, it shows the
    /// screen.
    fn show_buffer(&mut self, index: Option<usize>) {
        let picture = |index: usize| match self.buffers.get(index) {
            Some((_, buffer)) => Some(buffer.picture()),
            None => {
                let picture = self.playhead.capture.pictures.get(index - self.buffers.len())?;
                Some((picture.clone(), String::new()))
            }
        };
        let (old_bounds, new) = (self.picture().bounds(), index.and_then(picture));
        let screen = self.shown.take().map_or((self.cursor, self.pan_zoom), |shown| shown.screen);
        let shown = |(index, (picture, legend))| ShownBuffer { index, picture, legend, screen };
        self.shown = index.zip(new).map(shown);
        // If the size stays the same, as with a depth buffer, the user wants to look at the same
        // position.
        let bounds = self.picture().bounds();
        if bounds != old_bounds {
            let initial = (bounds.center(), PanZoom::default());
            (self.cursor, self.pan_zoom) = if self.shown.is_some() { initial } else { screen };
        }
        self.examine_cursor();
    }

    fn examine_cursor(&mut self) {
        self.writes = self.playhead.capture.writes(self.cursor);
        self.losers = self.playhead.capture.depth_test_losers(self.cursor);
    }
}

/// The cursor, the zoom and the mouse.
impl Inspector {
    fn choose_pixel(&mut self, input: &Input) {
        let (mouse, placed) = (input.mouse(), self.placement());
        let notches = axis(input, Key::Minus, Key::Equal);
        if mouse.wheel != 0 && placed.room.contains(mouse.position) {
            self.pan_zoom.zoom(mouse.wheel, mouse.position, placed);
        } else if notches != 0 {
            self.pan_zoom.zoom(notches, placed.pixel(self.cursor).center(), placed);
            self.pan_zoom.follow(self.cursor, self.placement());
        } else if input.is_key_triggered(Key::Digit0) {
            self.pan_zoom = PanZoom::default();
        }
        let walk = Point::new(axis(input, Key::Left, Key::Right), axis(input, Key::Up, Key::Down));
        match self.placement().pixel_under(mouse.position) {
            Some(pixel) if mouse.moved => self.move_cursor(pixel),
            _ if input.is_key_on(Key::Shift) && walk != Point::ZERO => {
                self.move_cursor_and_pan(self.cursor + walk);
            }
            _ => {}
        }
    }

    fn move_cursor(&mut self, pixel: Point) {
        if pixel != self.cursor && self.picture().bounds().contains(pixel) {
            self.cursor = pixel;
            self.examine_cursor();
        }
    }

    fn move_cursor_and_pan(&mut self, pixel: Point) {
        self.move_cursor(pixel);
        self.pan_zoom.follow(self.cursor, self.placement());
    }

    /// Returns the command of the button on which the mouse was pressed, if the mouse is still there.
    pub(super) fn held_button(&self) -> Option<Command> {
        let Drag { from, latest, .. } = self.drag?;
        let mut buttons = self.layout.buttons().into_iter();
        let (area, (_, command)) = buttons.find(|(area, _)| area.contains(from))?;
        area.contains(latest).then_some(command)
    }

    /// Returns the command of a button that was clicked.
    fn follow_mouse_button(&mut self, input: &Input, history: &History) -> Option<Command> {
        let (at, layout) = (input.mouse().position, self.layout);
        let is_new = input.is_key_triggered(Key::MouseLeft);
        if is_new {
            self.drag = Some(Drag { from: at, latest: at, is_click: true });
        }
        let Drag { from, latest, is_click } = self.drag?;
        let travel = at - from;
        let is_click = is_click && travel.x.abs().max(travel.y.abs()) <= CLICK_TRAVEL;
        self.drag = Some(Drag { from, latest: at, is_click });
        if !input.is_key_on(Key::MouseLeft) {
            let command = self.held_button();
            self.drag = None;
            if command.is_some() {
                return command;
            } else if is_click {
                self.click(from);
            }
        }
        if !is_new && at == latest {
            return None;
        }
        if layout.frame_bar.inset(-4).contains(from) {
            let frame = slot_under(layout.frame_bar, at, self.frames.clone().count());
            self.show_frame(self.frames.start + frame as u64, history);
        } else if layout.step_bar.inset(-4).contains(from) {
            let steps = self.playhead.capture.steps.len();
            self.playhead.go_to_step(slot_under(layout.step_bar, at, steps));
        } else if layout.picture.contains(from) && !is_click {
            self.pan_zoom.pan(at - latest, self.picture().bounds());
        }
        None
    }

    fn click(&mut self, at: Point) {
        if !self.shows(Panel::List) && !self.layout.picture.contains(at) {
            return;
        }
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
            self.move_cursor(pixel);
            if let Some(&(step, _)) = self.writes.last() {
                self.playhead.go_to_step(step);
            }
        }
    }
}

/// The playhead.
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
        // Jumps are handled first. So Home and Right in the same frame have the same effect as in
        // two frames.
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
            self.move_cursor_and_pan(pixel);
        }
    }

    /// Returns the latest pixel, if a step is being drawn pixel by pixel on the screen.
    fn played_pixel(&self) -> Option<Point> {
        let inside = self.playhead.inside.as_ref().filter(|_| self.shown.is_none())?;
        (inside.unit == Unit::Pixel).then(|| inside.last_pixel())
    }

    /// Returns the step that the Up, Down or N key selects.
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

/// Returns the depth buffer of a frame's 3D scenes, and the buffers that the game has named.
fn buffers_of(history: &History, number: u64, capture: &Capture) -> Buffers {
    let mut buffers = history.frame(number).buffers.clone();
    if capture.has_scene() {
        let depths = Snapshot::new(&capture.depths, capture.before.width(), &[]);
        buffers.insert(0, ("3D depth", Rc::new(Numbers(depths))));
    }
    buffers
}

fn axis(input: &Input, less: Key, more: Key) -> i32 {
    i32::from(input.is_key_repeated(more)) - i32::from(input.is_key_repeated(less))
}
