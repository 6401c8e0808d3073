//! A score is a list of notes with their start times. This module plays a score on the synthesiser.

use std::ops::Range;
use std::sync::Arc;

use super::sound::SAMPLE_RATE;
use super::stream::{Source, Stream};
use super::tone::{Oscillator, Tone};

/// All times are in samples.
pub(super) struct Score {
    /// Each voice plays one tone at a time, in order.
    pub voices: Vec<Vec<(u64, Tone)>>,
    pub loop_start: u64,
    pub length: u64,
}

impl Source for Score {
    fn rate(&self) -> u32 {
        SAMPLE_RATE
    }

    fn length(&self) -> u64 {
        self.length
    }

    fn loop_range(&self) -> Range<u64> {
        self.loop_start..self.length
    }

    fn open(self: Arc<Self>) -> Box<dyn Stream> {
        let voices = self.voices.iter().map(|_| VoiceState::default()).collect();
        Box::new(ScoreStream { score: self, voices, now: 0 })
    }
}

struct ScoreStream {
    score: Arc<Score>,
    voices: Vec<VoiceState>,
    now: u64,
}

#[derive(Default)]
struct VoiceState {
    next_note: usize,
    sounding: Option<Oscillator>,
}

impl Stream for ScoreStream {
    fn next(&mut self) -> Option<[f32; 2]> {
        if self.now >= self.score.length {
            return None;
        }
        let mut sum = 0.0;
        for (voice, notes) in self.voices.iter_mut().zip(&self.score.voices) {
            while let Some(&(start, tone)) = notes.get(voice.next_note)
                && start <= self.now
            {
                voice.sounding = Some(Oscillator::new(tone, (self.now - start) as usize));
                voice.next_note += 1;
            }
            sum += voice.sounding.as_mut().and_then(Oscillator::next).unwrap_or(0.0);
        }
        self.now += 1;
        Some([sum; 2])
    }

    fn seek(&mut self, position: u64) {
        self.now = position;
        for (voice, notes) in self.voices.iter_mut().zip(&self.score.voices) {
            // The last note that has begun may still be sounding.
            let begun = notes.partition_point(|&(start, _)| start <= self.now);
            *voice = VoiceState { next_note: begun.saturating_sub(1), sounding: None };
        }
    }
}
