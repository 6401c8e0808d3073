//! Sends the game's sound to the sound device.
//!
//! One thread does this until the program ends, because on Windows a second audio thread can crash
//! after the first has ended. A game uses only the mixer, so it never waits for the device. If the
//! device is missing, removed or replaced, the thread tries to open a device again.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(any(windows, target_os = "macos"))]
mod cpal;
mod shared;

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::Thread;
use std::time::{Duration, Instant};

#[cfg(any(windows, target_os = "macos"))]
use self::cpal::play;
use crate::audio::Command;
#[cfg(target_os = "linux")]
use alsa::play;

/// The time between two tries to open a device.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// How long the end of the program waits for the device to close.
const CLOSING_TIME: Duration = Duration::from_millis(200);

static IS_PLAYING: AtomicBool = AtomicBool::new(false);
static THREAD: LazyLock<Option<Thread>> = LazyLock::new(|| {
    std::thread::Builder::new().spawn(run_audio_thread).ok().map(|it| it.thread().clone())
});

fn run_audio_thread() {
    loop {
        while !shared::is_wanted() {
            std::thread::park();
        }
        IS_PLAYING.store(true, SeqCst);
        play();
        IS_PLAYING.store(false, SeqCst);
        if shared::is_wanted() {
            std::thread::sleep(RETRY_INTERVAL);
            shared::mixer().remove_all_but_loops();
        }
    }
}

#[derive(Default)]
pub(super) struct Speaker {
    /// The device is opened when sound is first switched on, so `--mute` never opens it.
    was_switched_on: bool,
    wants_device: bool,
}

impl Speaker {
    pub fn send(&mut self, command: Command) {
        self.was_switched_on |= matches!(command, Command::Mute(false));
        if self.was_switched_on {
            shared::mixer().apply(command);
        }
    }

    /// Closes the device, or opens it again. The sounds are paused while it is closed.
    pub fn suspend(&mut self, is_suspended: bool) {
        let wants_device = self.was_switched_on && !is_suspended;
        if std::mem::replace(&mut self.wants_device, wants_device) != wants_device {
            shared::add_users(if wants_device { 1 } else { -1 });
            if let Some(thread) = &*THREAD {
                thread.unpark();
            }
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.suspend(true);
        let began = Instant::now();
        while !shared::is_wanted() && IS_PLAYING.load(SeqCst) && began.elapsed() < CLOSING_TIME {
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}

#[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
fn play() {}
