//! The loudspeaker. It has a thread of its own, which ends quietly if the device is missing or
//! vanishes; commands then go nowhere, and the game never waits.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(any(windows, target_os = "macos"))]
mod cpal;

use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

#[cfg(any(windows, target_os = "macos"))]
use self::cpal::play;
use crate::audio::{Command, Mixer};
#[cfg(target_os = "linux")]
use alsa::play;

/// If this many commands wait, the device has hung, and later ones are dropped.
const MOST_WAITING: usize = 4096;
/// How long the end of a game waits for the device to close.
const CLOSING_TIME: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(super) struct Speaker(Option<(SyncSender<Command>, JoinHandle<Option<()>>)>);

impl Speaker {
    /// The device is opened when sound is first switched on, so `--mute` never touches it.
    pub fn send(&mut self, command: Command) {
        if self.0.is_none() && matches!(command, Command::Mute(false)) {
            let (sender, receiver) = sync_channel(MOST_WAITING);
            let thread = std::thread::Builder::new().spawn(move || play(receiver));
            self.0 = thread.ok().map(|thread| (sender, thread));
        }
        if let Some((sender, _)) = &self.0 {
            sender.try_send(command).ok();
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        let (thread, began) = (self.0.take().map(|(_, thread)| thread), Instant::now());
        while thread.as_ref().is_some_and(|it| !it.is_finished()) && began.elapsed() < CLOSING_TIME
        {
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}

/// Obeys the commands that wait; `None` once the game has ended.
fn catch_up(mixer: &mut Mixer, commands: &Receiver<Command>) -> Option<()> {
    loop {
        match commands.try_recv() {
            Ok(command) => mixer.obey(command),
            Err(TryRecvError::Empty) => return Some(()),
            Err(TryRecvError::Disconnected) => return None,
        }
    }
}

#[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
fn play(_: Receiver<Command>) -> Option<()> {
    None
}
