//! A score is a list of notes with their start times. This module plays a score on the synthesiser.

use std::ops::Range;
use std::sync::Arc;

use super::sound::SAMPLE_RATE;
use super::stream::{Source, Stream};
use super::tone::{Oscillator, Tone};

/// The tones of each voice in order, with their start times. All times are in samples.
type Score = Arc<[Vec<(u64, Tone)>]>;

/// The music ends where `loop_range` ends.
pub(super) fn source(score: Score, loop_range: Range<u64>) -> Source {
    let length = loop_range.end;
    let open = move || -> Box<dyn Stream> {
        let voices = score.iter().map(|_| VoiceState::default()).collect();
        Box::new(ScoreStream { score: score.clone(), length, voices, now: 0 })
    };
    Source { rate: SAMPLE_RATE, length, loop_range, open: Box::new(open) }
}

struct ScoreStream {
    score: Score,
    length: u64,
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
        if self.now >= self.length {
            return None;
        }
        let mut sum = 0.0;
        for (voice, notes) in self.voices.iter_mut().zip(&*self.score) {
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
        for (voice, notes) in self.voices.iter_mut().zip(&*self.score) {
            // The last note that has begun may still be sounding.
            let begun = notes.partition_point(|&(start, _)| start <= self.now);
            *voice = VoiceState { next_note: begun.saturating_sub(1), sounding: None };
        }
    }
}
