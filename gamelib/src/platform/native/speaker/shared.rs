//! The state that the game's thread and the audio thread share.

use std::sync::atomic::{AtomicIsize, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::audio::{Mixer, SAMPLE_RATE};

static MIXER: Mutex<Mixer> = Mutex::new(Mixer::new(SAMPLE_RATE));
static USERS: AtomicIsize = AtomicIsize::new(0);

/// Do not hold this lock while waiting for a device.
pub(super) fn mixer() -> MutexGuard<'static, Mixer> {
    MIXER.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn add_users(change: isize) {
    USERS.fetch_add(change, SeqCst);
}

/// Whether any host wants the device open.
pub(super) fn is_wanted() -> bool {
    USERS.load(SeqCst) > 0
}
