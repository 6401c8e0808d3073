//! Ctrl-C, for a run that has files to finish first.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::consts as signals;
use signal_hook::flag;

struct Flags {
    has_come: Arc<AtomicBool>,
    /// Whether a signal ends the program at once, as it usually does. The first signal sets this,
    /// so a second Ctrl-C always works.
    is_fatal: Arc<AtomicBool>,
    catchers: Mutex<usize>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let (has_come, is_fatal) = (Arc::<AtomicBool>::default(), Arc::<AtomicBool>::default());
    for signal in [
        signals::SIGINT,
        signals::SIGTERM,
        #[cfg(unix)]
        signals::SIGHUP,
    ] {
        flag::register_conditional_default(signal, is_fatal.clone()).ok();
        flag::register(signal, is_fatal.clone()).ok();
        flag::register(signal, has_come.clone()).ok();
    }
    Flags { has_come, is_fatal, catchers: Mutex::new(0) }
});

/// While one of these lives, the first signal only asks the run to end.
pub(super) struct Interrupt(());

impl Interrupt {
    pub fn catch() -> Self {
        count_catchers(1);
        Self(())
    }

    pub fn has_come(&self) -> bool {
        FLAGS.has_come.load(SeqCst)
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        count_catchers(-1);
    }
}

fn count_catchers(change: isize) {
    let mut catchers = FLAGS.catchers.lock().unwrap_or_else(PoisonError::into_inner);
    *catchers = catchers.saturating_add_signed(change);
    FLAGS.is_fatal.store(*catchers == 0, SeqCst);
    if *catchers == 0 {
        FLAGS.has_come.store(false, SeqCst);
    }
}
