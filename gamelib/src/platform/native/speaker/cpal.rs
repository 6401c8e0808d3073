//! Plays sound on Windows and macOS, through cpal.

use std::sync::mpsc::sync_channel;
use std::time::Duration;

use ::cpal::ErrorKind;
use ::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::shared;

/// How often to check whether the device is still needed.
const CHECK_INTERVAL: Duration = Duration::from_millis(100);

/// Plays until the device fails, is no longer the default, or is no longer wanted.
pub(super) fn play() -> Option<()> {
    let host = ::cpal::default_host();
    let device = host.default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, mut samples) = (usize::from(config.channels).max(1), Vec::new());
    shared::mixer().rate = config.sample_rate;

    let fill = move |output: &mut [f32], _: &::cpal::OutputCallbackInfo| {
        samples.resize(output.len() / channels, [0; 2]);
        shared::mixer().render(&mut samples);
        output.fill(0.0);
        for (speakers, sample) in output.chunks_mut(channels).zip(&samples) {
            for (speaker, &level) in speakers.iter_mut().zip(sample) {
                *speaker = f32::from(level) / f32::from(i16::MAX);
            }
        }
    };
    let (failed, failure) = sync_channel(1);
    let on_error = move |error: ::cpal::Error| {
        use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
        if !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun) {
            failed.try_send(()).ok();
        }
    };
    let stream = device.build_output_stream(config, fill, on_error, None).ok()?;
    stream.play().ok()?;
    let id = device.id().ok();
    let is_default = || host.default_output_device().is_some_and(|it| it.id().ok() == id);
    while shared::is_wanted() && failure.try_recv().is_err() && is_default() {
        std::thread::sleep(CHECK_INTERVAL);
    }
    Some(())
}
