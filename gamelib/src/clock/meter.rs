//! How long the latest pictures took to make.
//!
//! A *frame* is one update of the game. A *picture* is what the player is shown. On a slow machine,
//! several frames go into one picture.

use std::collections::VecDeque;
use std::time::Duration;

/// The averages are taken over about this much time.
const AVERAGED_TIME: Duration = Duration::from_secs(1);
const KEPT_PICTURES: usize = 120;
/// Work that the player never sees may hold a picture back for one refresh of a usual display.
const REFRESH: Duration = Duration::from_micros(16_667);

/// How fast the game really runs on this machine. [`Framework::pace`](crate::Framework::pace)
/// gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pace {
    /// How many pictures the player has been shown in the last second.
    pub pictures_per_second: u32,
    /// The time that one call of [`Game::draw`](crate::Game::draw) has taken, on average.
    pub draw_time: Duration,
}

/// The work that went into one picture.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cost {
    shown_at: Duration,
    updates: u32,
    draws: u32,
    pub update: Duration,
    pub draw: Duration,
    pub present: Duration,
}

pub(crate) struct Averages {
    pub pictures_per_second: f32,
    pub frames_per_second: f32,
    /// The time of one update, of one draw, and of presenting one picture.
    pub times: [Duration; 3],
}

#[derive(Default)]
pub(crate) struct Meter {
    /// Oldest first.
    shown: VecDeque<Cost>,
    /// The picture that is being made.
    next: Cost,
}

impl Meter {
    pub fn updated(&mut self, time: Duration) {
        self.next.updates += 1;
        self.next.update += time;
    }

    pub fn drew(&mut self, time: Duration) {
        self.next.draws += 1;
        self.next.draw += time;
    }

    pub fn presented(&mut self, began: Duration, ended: Duration) {
        let cost = std::mem::take(&mut self.next);
        self.shown.push_back(Cost { shown_at: began, present: ended - began, ..cost });
        self.shown.drain(..self.shown.len().saturating_sub(KEPT_PICTURES));
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Cost> {
        self.shown.iter()
    }

    pub fn last_picture(&self) -> Cost {
        self.shown.back().copied().unwrap_or_default()
    }

    /// Whether updates alone can make up for lost time. If an update takes most of the `period` that
    /// it stands for, catching up would leave almost no time to draw.
    pub fn can_catch_up(&self, period: Duration) -> bool {
        self.next.update / self.next.updates.max(1) <= period * 2 / 3
    }

    /// Whether to run one more whole frame before a picture is shown. Only quick frames may share
    /// a picture, as they must on a display that is slower than the game.
    pub fn has_time_for_a_frame(&self) -> bool {
        let spent = self.next.update + self.next.draw;
        spent + spent / self.next.updates.max(1) + self.last_picture().present <= REFRESH
    }

    /// `None` until two pictures have been shown.
    pub fn averages(&self) -> Option<Averages> {
        let end = self.shown.back()?.shown_at;
        let is_old = |cost: &Cost| cost.shown_at + AVERAGED_TIME <= end;
        let first = self.shown.partition_point(is_old).saturating_sub(1);
        let span = end - self.shown[first].shown_at;
        let costs = || self.shown.range(first + 1..);
        let pictures = costs().len() as u32;
        let updates: u32 = costs().map(|cost| cost.updates).sum();
        let draws: u32 = costs().map(|cost| cost.draws).sum();
        let mean = |part: fn(&Cost) -> Duration, count: u32| {
            costs().map(part).sum::<Duration>() / count.max(1)
        };
        (!span.is_zero()).then(|| Averages {
            pictures_per_second: pictures as f32 / span.as_secs_f32(),
            frames_per_second: updates as f32 / span.as_secs_f32(),
            times: [
                mean(|cost| cost.update, updates),
                mean(|cost| cost.draw, draws),
                mean(|cost| cost.present, pictures),
            ],
        })
    }

    /// In whole microseconds, as a replay has it.
    pub fn pace(&self) -> Option<Pace> {
        let Averages { pictures_per_second, times: [_, draw, _], .. } = self.averages()?;
        Some(Pace {
            pictures_per_second: pictures_per_second.round() as u32,
            draw_time: Duration::from_micros(draw.as_micros().min(u32::MAX.into()) as u64),
        })
    }
}
