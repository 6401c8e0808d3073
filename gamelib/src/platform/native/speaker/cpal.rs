//! Sound on Windows and macOS, through cpal.

use std::sync::mpsc::{Receiver, sync_channel};

use ::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::catch_up;
use crate::audio::{Command, Mixer};

pub(super) fn play(commands: Receiver<Command>) -> Option<()> {
    let device = ::cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels).max(1);
    let (mut mixer, mut samples) = (Mixer::new(config.sample_rate), Vec::new());
    let (ended, end) = sync_channel(1);

    let fill = move |output: &mut [f32], _: &::cpal::OutputCallbackInfo| {
        if catch_up(&mut mixer, &commands).is_none() {
            ended.try_send(()).ok();
        }
        samples.resize(output.len() / channels, [0; 2]);
        mixer.render(&mut samples);
        output.fill(0.0);
        for (speakers, sample) in output.chunks_mut(channels).zip(&samples) {
            for (speaker, &level) in speakers.iter_mut().zip(sample) {
                *speaker = f32::from(level) / f32::from(i16::MAX);
            }
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok()?;
    end.recv().ok()
}
