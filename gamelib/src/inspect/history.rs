//! The last seconds of a game, from which any frame can be drawn again.
//!
//! As in a video, a keyframe holds the screen now and then, and the frames after it only their
//! drawing. The game itself is never run again.

use std::any::Any;
use std::collections::{BTreeMap, VecDeque};
use std::fmt::Debug;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::buffer::{Buffer, Colors, Numbers};
use crate::image::Image;
use crate::raster::{Capture, Detail, Log, Snapshot, Trace};

/// Past this, the oldest frames go before their time.
const MOST_BYTES: usize = if cfg!(target_arch = "wasm32") { 256 << 20 } else { 512 << 20 };
/// There is a keyframe at least this often, and after every sixteenth of the bytes.
const KEYFRAME_INTERVAL: Duration = Duration::from_millis(500);

pub(super) type Buffers = Vec<(&'static str, Rc<dyn Buffer>)>;

#[derive(Default)]
struct Frame {
    /// It counts only frames that were drawn.
    number: u64,
    /// What the game calls it.
    game_frame: u64,
    /// The game's time at its start.
    time: Duration,
    /// On a keyframe, the screen before it.
    before: Option<Snapshot>,
    log: Arc<Log>,
    buffers: Buffers,
}

impl Frame {
    fn bytes(&self) -> usize {
        let buffers: usize = self.buffers.iter().map(|(_, buffer)| buffer.bytes()).sum();
        self.log.bytes + buffers + self.before.as_ref().map_or(0, Snapshot::bytes)
    }
}

pub(crate) struct History {
    /// How far back it reaches. At zero, only frames that are asked for are recorded.
    pub length: Duration,
    pub(super) most_bytes: usize,
    /// With no gap, oldest first. Those before the first keyframe only wait their turn to go.
    frames: VecDeque<Frame>,
    /// The frame that is being drawn.
    current: Option<(Frame, Rc<Trace>)>,
    /// For the address of each picture that frames hold, how many do.
    holders: BTreeMap<usize, usize>,
    /// Of the frames and those pictures.
    pub(super) bytes: usize,
    bytes_since_keyframe: usize,
    /// The number of the latest keyframe.
    keyframe: u64,
    undrawn_frames: u64,
}

impl Default for History {
    fn default() -> Self {
        Self {
            length: Duration::ZERO,
            most_bytes: MOST_BYTES,
            frames: VecDeque::new(),
            current: None,
            holders: BTreeMap::new(),
            bytes: 0,
            bytes_since_keyframe: 0,
            keyframe: 0,
            undrawn_frames: 0,
        }
    }
}

/// Recording.
impl History {
    pub fn begin_frame(
        &mut self,
        game_frame: u64,
        time: Duration,
        screen: &[u32],
        width: usize,
        detail: Detail,
    ) {
        if self.length.is_zero() && detail == Detail::Playing {
            return;
        }
        let number = game_frame - self.undrawn_frames;
        while self.frames.back().is_some_and(|latest| latest.number + 1 != number) {
            self.forget_oldest();
        }
        let keyframe = self.frame(self.keyframe);
        let is_due = keyframe.is_none_or(|it| time >= it.time + KEYFRAME_INTERVAL)
            || self.bytes_since_keyframe > self.most_bytes / 16;
        let earlier = keyframe.and_then(|it| it.before.as_ref());
        let before = is_due.then(|| Snapshot::new(screen, width, &[earlier]));
        let previous = self.frames.back().map(|frame| frame.log.clone());
        let trace = Rc::new(Trace::new(screen, width, detail, previous));
        self.current =
            Some((Frame { number, game_frame, time, before, ..Frame::default() }, trace));
    }

    /// Where the drawing of this frame goes, if it is being recorded.
    pub fn trace(&self) -> Option<Rc<Trace>> {
        self.current.as_ref().map(|(_, trace)| trace.clone())
    }

    pub fn keep_image(&mut self, name: &'static str, image: &Image) {
        self.keep_buffer(name, |earlier: Option<&Colors>| {
            Colors(Snapshot::new(image.pixels(), image.width(), &[earlier.map(|it| &it.0)]))
        });
    }

    pub fn keep_numbers<T>(&mut self, name: &'static str, values: &[T], width: usize)
    where
        T: Copy + Debug + Default + PartialEq + Into<f64> + 'static,
    {
        self.keep_buffer(name, |earlier: Option<&Numbers<T>>| {
            Numbers(Snapshot::new(values, width, &[earlier.map(|it| &it.0)]))
        });
    }

    /// `copy` is given the buffer of this name in the frame before.
    fn keep_buffer<B: Buffer>(&mut self, name: &'static str, copy: impl FnOnce(Option<&B>) -> B) {
        let Some((frame, _)) = &mut self.current else { return };
        let earlier = self.frames.back().and_then(|it| it.buffers.iter().find(|it| it.0 == name));
        let buffer = copy(earlier.and_then(|(_, it)| (&**it as &dyn Any).downcast_ref()));
        frame.buffers.retain(|it| it.0 != name);
        frame.buffers.push((name, Rc::new(buffer)));
    }

    /// Leaves out the frame that has begun, because the game has not drawn it.
    pub fn skip_frame(&mut self) {
        self.current = None;
        self.undrawn_frames += 1;
    }

    pub fn end_frame(&mut self, screen: &[u32]) {
        let Some((mut frame, trace)) = self.current.take() else { return };
        frame.log = Arc::new(trace.finish(screen));
        let (mut added, mut in_use) = (frame.bytes(), 0);
        for (address, bytes) in frame.log.pictures.held() {
            let holders = self.holders.entry(address).or_default();
            added += if *holders == 0 { bytes } else { 0 };
            *holders += 1;
            in_use += bytes;
        }
        self.bytes += added;
        self.bytes_since_keyframe += added;
        if frame.before.is_some() {
            (self.keyframe, self.bytes_since_keyframe) = (frame.number, 0);
        }
        // The frames of its length need the keyframe before them.
        let too_old = frame.time.saturating_sub(self.length + 2 * KEYFRAME_INTERVAL);
        self.frames.push_back(frame);
        // The game has the pictures that it is using in any case.
        while self.frames[0].number < self.keyframe
            && (self.frames[0].time < too_old || self.bytes - in_use > self.most_bytes)
        {
            self.forget_oldest();
        }
    }

    /// For a screen of a new size, on which the old frames cannot be drawn.
    pub fn forget_all(&mut self) {
        *self = Self { length: self.length, most_bytes: self.most_bytes, ..Self::default() };
    }

    fn forget_oldest(&mut self) {
        let Some(frame) = self.frames.pop_front() else { return };
        self.bytes -= frame.bytes();
        for (address, bytes) in frame.log.pictures.held() {
            let holders = self.holders.get_mut(&address).expect("it was counted");
            *holders -= 1;
            if *holders == 0 {
                self.holders.remove(&address);
                self.bytes -= bytes;
            }
        }
    }
}

/// Looking back. A frame is named by its number, which must be among [`History::numbers`].
impl History {
    pub fn numbers(&self) -> Range<u64> {
        let first = self.frames.iter().find(|frame| frame.before.is_some());
        first.zip(self.frames.back()).map_or(0..0, |(first, last)| first.number..last.number + 1)
    }

    fn frame(&self, number: u64) -> Option<&Frame> {
        self.frames.get(number.checked_sub(self.frames.front()?.number)? as usize)
    }

    fn known(&self, number: u64) -> &Frame {
        self.frame(number).expect("a frame of the history")
    }

    pub fn capture(&self, number: u64) -> Capture {
        Capture::new(self.screen_before(number), self.known(number).log.clone())
    }

    pub(super) fn screen_before(&self, number: u64) -> Image {
        let keyframe = |number| Some((number, self.known(number).before.as_ref()?));
        let (first, screen) = (0..=number).rev().find_map(keyframe).expect("a keyframe");
        let mut screen = screen.to_image();
        (first..number).for_each(|number| self.draw(number, &mut screen));
        screen
    }

    /// Turns the screen before a frame into the screen after it.
    pub(super) fn draw(&self, number: u64, screen: &mut Image) {
        self.known(number).log.draw(screen);
    }

    pub(super) fn buffers(&self, number: u64) -> Buffers {
        self.known(number).buffers.clone()
    }

    pub(super) fn game_frame(&self, number: u64) -> u64 {
        self.known(number).game_frame
    }

    /// How long before the latest frame it was.
    pub(super) fn age(&self, number: u64) -> Duration {
        self.frames.back().map_or(Duration::ZERO, |last| last.time - self.known(number).time)
    }

    pub(super) fn entries(&self, number: u64) -> usize {
        self.known(number).log.len()
    }
}
