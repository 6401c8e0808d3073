//! The predicted impacts within one slice of time, earliest first.
//!
//! A bounce makes the other predictions for its bodies invalid. They stay in the queue, and are
//! dropped when they reach its front.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Obstacle;

#[derive(Clone, Copy, Debug)]
pub struct Impact {
    /// Ticks since the slice began.
    pub time: f32,
    pub body: usize,
    pub obstacle: Obstacle,
}

impl Impact {
    /// The one or two bodies that take part.
    pub fn bodies(self) -> impl Iterator<Item = usize> {
        let other = if let Obstacle::Body(other) = self.obstacle { Some(other) } else { None };
        std::iter::once(self.body).chain(other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    /// The bits of a positive float sort in the same order as the float, and they implement `Ord`.
    time_bits: u32,
    body: usize,
    obstacle: Obstacle,
    /// How many impacts had been handled when this one was predicted.
    predicted_after: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Bounce {
    time: f32,
    /// The number of the impact within the slice, counted from 1.
    number: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Schedule {
    queue: BinaryHeap<Reverse<Entry>>,
    latest: Bounce,
    latest_of_body: Vec<Bounce>,
    end: f32,
}

impl Schedule {
    /// Begins a slice that lasts until `end`.
    pub fn restart(&mut self, bodies: usize, end: f32) {
        self.queue.clear();
        self.latest_of_body.clear();
        self.latest_of_body.resize(bodies, Bounce::default());
        (self.latest, self.end) = (Bounce::default(), end);
    }

    /// Notes an impact `wait` ticks from now, if there is one and it is within the slice.
    #[inline]
    pub fn add(&mut self, body: usize, obstacle: Obstacle, wait: Option<f32>) {
        if let Some(time) = wait.map(|wait| self.now() + wait).filter(|&time| time < self.end) {
            let (time_bits, predicted_after) = (time.to_bits(), self.latest.number);
            self.queue.push(Reverse(Entry { time_bits, body, obstacle, predicted_after }));
        }
    }

    /// Advances to the earliest impact that is still valid.
    pub fn next(&mut self) -> Option<Impact> {
        loop {
            let Reverse(Entry { time_bits, body, obstacle, predicted_after }) = self.queue.pop()?;
            let impact = Impact { time: f32::from_bits(time_bits), body, obstacle };
            if impact.bodies().all(|body| self.latest_of_body[body].number <= predicted_after) {
                self.latest = Bounce { time: impact.time, number: self.latest.number + 1 };
                return Some(impact);
            }
        }
    }

    /// Records that `body` has changed course just now.
    pub fn note_bounce(&mut self, body: usize) {
        self.latest_of_body[body] = self.latest;
    }

    /// The time of a body's last bounce; 0 if it has had none in this slice.
    pub fn last_bounce(&self, body: usize) -> f32 {
        self.latest_of_body[body].time
    }

    pub fn now(&self) -> f32 {
        self.latest.time
    }

    pub fn time_left(&self) -> f32 {
        self.end - self.now()
    }
}
