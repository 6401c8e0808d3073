//! The recording of the last seconds of a game. Any frame in it can be drawn again.
//!
//! As in a video file, some frames are *keyframes*, which store the whole screen. The other frames
//! store only their drawing calls. The game itself never runs again.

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

/// If the history needs more memory than this, the oldest frames are removed early.
const MAX_BYTES: usize = if cfg!(target_arch = "wasm32") { 256 << 20 } else { 512 << 20 };
/// The longest time between two keyframes. A keyframe is also made when the frames since the last
/// keyframe use 1/16 of the memory limit.
const KEYFRAME_INTERVAL: Duration = Duration::from_millis(500);

pub(super) type Buffers = Vec<(&'static str, Rc<dyn Buffer>)>;

#[derive(Default)]
pub(super) struct Frame {
    /// The number in the history, which counts only the frames that were drawn.
    number: u64,
    /// The frame number that the game sees.
    pub game_frame: u64,
    /// The game's time at the start of the frame.
    pub time: Duration,
    /// The screen before the frame, if this is a keyframe.
    before: Option<Snapshot>,
    /// The drawing that turns the screen before the frame into the screen after it.
    pub log: Arc<Log>,
    pub buffers: Buffers,
}

impl Frame {
    fn bytes(&self) -> usize {
        let buffers: usize = self.buffers.iter().map(|(_, buffer)| buffer.bytes()).sum();
        self.log.bytes + buffers + self.before.as_ref().map_or(0, Snapshot::bytes)
    }
}

#[derive(Default)]
pub(crate) struct History {
    /// The time that the history keeps. If it is zero, a frame is recorded only when the inspector
    /// asks for it.
    pub length: Duration,
    /// A memory limit to use instead of `MAX_BYTES`.
    pub(super) max_bytes: Option<usize>,
    /// Consecutive frames, starting with the oldest. Frames before the first keyframe cannot be
    /// shown, and will soon be removed.
    frames: VecDeque<Frame>,
    /// The frame that is being drawn.
    current: Option<(Frame, Rc<Trace>)>,
    /// For the address of each picture, mesh and texture: how many frames use it, and its size.
    reference_counts: BTreeMap<usize, (usize, usize)>,
    /// The memory that the frames and their pictures, meshes and textures use.
    pub(super) bytes: usize,
    bytes_since_keyframe: usize,
    /// The number of the latest keyframe.
    keyframe: u64,
    undrawn_frames: u64,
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
            self.remove_oldest();
        }
        let keyframe = self.find(self.keyframe);
        let is_due = keyframe.is_none_or(|it| time >= it.time + KEYFRAME_INTERVAL)
            || self.bytes_since_keyframe > self.max_bytes.unwrap_or(MAX_BYTES) / 16;
        let earlier = keyframe.and_then(|it| it.before.as_ref());
        let before = is_due.then(|| Snapshot::new(screen, width, &[earlier]));
        let previous = self.frames.back().map(|frame| frame.log.clone());
        let trace = Rc::new(Trace::new(screen, width, detail, previous));
        self.current =
            Some((Frame { number, game_frame, time, before, ..Frame::default() }, trace));
    }

    /// Returns the trace that records this frame, if the frame is being recorded.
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

    /// `copy` receives the buffer that had this name in the previous frame.
    fn keep_buffer<B: Buffer>(&mut self, name: &'static str, copy: impl FnOnce(Option<&B>) -> B) {
        let Some((frame, _)) = &mut self.current else { return };
        let earlier = self.frames.back().and_then(|it| it.buffers.iter().find(|it| it.0 == name));
        let buffer = copy(earlier.and_then(|(_, it)| (&**it as &dyn Any).downcast_ref()));
        frame.buffers.retain(|it| it.0 != name);
        frame.buffers.push((name, Rc::new(buffer)));
    }

    /// Discards the current frame, because the game has not drawn it.
    pub fn skip_frame(&mut self) {
        self.current = None;
        self.undrawn_frames += 1;
    }

    pub fn end_frame(&mut self, screen: &[u32]) {
        let Some((mut frame, trace)) = self.current.take() else { return };
        frame.log = Arc::new(trace.finish(screen));
        let (mut added, mut in_use) = (frame.bytes(), 0);
        for (address, bytes) in frame.log.pictures.held() {
            let (frames, counted_bytes) = self.reference_counts.entry(address).or_default();
            added += bytes - *counted_bytes;
            (*frames, *counted_bytes) = (*frames + 1, bytes);
            in_use += bytes;
        }
        self.bytes += added;
        self.bytes_since_keyframe += added;
        if frame.before.is_some() {
            (self.keyframe, self.bytes_since_keyframe) = (frame.number, 0);
        }
        // The oldest frame that we keep needs the keyframe before it.
        let too_old = frame.time.saturating_sub(self.length + 2 * KEYFRAME_INTERVAL);
        let max_bytes = self.max_bytes.unwrap_or(MAX_BYTES);
        self.frames.push_back(frame);
        // The pictures of the latest frame do not count, because the game keeps them in memory
        // anyway.
        while self.frames[0].number < self.keyframe
            && (self.frames[0].time < too_old || self.bytes - in_use > max_bytes)
        {
            self.remove_oldest();
        }
    }

    /// Removes all frames. Call this when the screen's size changes, because the old frames no
    /// longer fit.
    pub fn clear(&mut self) {
        *self = Self { length: self.length, max_bytes: self.max_bytes, ..Self::default() };
    }

    fn remove_oldest(&mut self) {
        let Some(frame) = self.frames.pop_front() else { return };
        self.bytes -= frame.bytes();
        for (address, _) in frame.log.pictures.held() {
            let (frames, bytes) = self.reference_counts.get_mut(&address).expect("it was counted");
            *frames -= 1;
            if *frames == 0 {
                self.bytes -= *bytes;
                self.reference_counts.remove(&address);
            }
        }
    }
}

/// Reading the history. Each frame number must be in [`History::numbers`].
impl History {
    pub fn numbers(&self) -> Range<u64> {
        let first = self.frames.iter().find(|frame| frame.before.is_some());
        first.zip(self.frames.back()).map_or(0..0, |(first, last)| first.number..last.number + 1)
    }

    fn find(&self, number: u64) -> Option<&Frame> {
        self.frames.get(number.checked_sub(self.frames.front()?.number)? as usize)
    }

    pub(super) fn frame(&self, number: u64) -> &Frame {
        self.find(number).expect("a frame of the history")
    }

    pub fn capture(&self, number: u64) -> Capture {
        Capture::new(self.screen_before(number), self.frame(number).log.clone())
    }

    pub(super) fn screen_before(&self, number: u64) -> Image {
        let keyframe = |number| Some((number, self.frame(number).before.as_ref()?));
        let (first, screen) = (0..=number).rev().find_map(keyframe).expect("a keyframe");
        let mut screen = screen.to_image();
        (first..number).for_each(|number| self.frame(number).log.draw(&mut screen));
        screen
    }
}
