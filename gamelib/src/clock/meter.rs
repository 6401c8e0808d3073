//! Measures how long the latest pictures took to make.
//!
//! A *frame* is one update of the game. A *picture* is what the player sees. On a slow machine,
//! several frames can run for one picture.

use std::collections::VecDeque;
use std::time::Duration;

/// The averages are taken over about this much time.
const AVERAGED_TIME: Duration = Duration::from_secs(1);
const KEPT_PICTURES: usize = 120;
/// Extra frames may delay a picture by this much, which is one refresh of a 60 Hz display.
const REFRESH: Duration = Duration::from_micros(16_667);

/// How fast the game really runs on this machine. Get it from
/// [`Framework::pace`](crate::Framework::pace).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pace {
    /// How many pictures the player has been shown in the last second.
    pub pictures_per_second: u32,
    /// The average time of one call to [`Game::draw`](crate::Game::draw).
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
    /// The oldest picture comes first.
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

    /// Whether the game can catch up by skipping draws. If an update takes most of a `period`,
    /// catching up would leave almost no time to draw.
    pub fn can_catch_up(&self, period: Duration) -> bool {
        self.next.update / self.next.updates.max(1) <= period * 2 / 3
    }

    /// Whether there is time for one more update and draw before the picture is shown. This lets a
    /// fast game keep its speed on a display that refreshes less often than the game runs.
    pub fn has_time_for_a_frame(&self) -> bool {
        let spent = self.next.update + self.next.draw;
        spent + spent / self.next.updates.max(1) + self.last_picture().present <= REFRESH
    }

    /// Returns `None` until two pictures have been shown.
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

    /// The draw time is rounded down to whole microseconds, because a replay stores it that way.
    pub fn pace(&self) -> Option<Pace> {
        let Averages { pictures_per_second, times: [_, draw, _], .. } = self.averages()?;
        Some(Pace {
            pictures_per_second: pictures_per_second.round() as u32,
            draw_time: Duration::from_micros(draw.as_micros().min(u32::MAX.into()) as u64),
        })
    }
}
