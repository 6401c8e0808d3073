//! Ctrl-C, a closed terminal and their kin, for a run that has files to finish first.

use std::sync::Once;
use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

/// The system's number for the request that has come, or 0.
static REQUEST: AtomicI32 = AtomicI32::new(0);
static CATCHERS: AtomicUsize = AtomicUsize::new(0);

/// While one of these lives, a request to end the program only ends the run.
pub(super) struct Interrupt(());

impl Interrupt {
    pub fn catch() -> Self {
        static INSTALLED: Once = Once::new();
        INSTALLED.call_once(system::install);
        CATCHERS.fetch_add(1, SeqCst);
        Self(())
    }

    pub fn is_requested() -> bool {
        REQUEST.load(SeqCst) != 0
    }

    /// Ends the program as the request would have done, if one has come.
    pub fn reraise(self) {
        if Self::is_requested() {
            system::end_program(REQUEST.load(SeqCst));
        }
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        if CATCHERS.fetch_sub(1, SeqCst) == 1 {
            REQUEST.store(0, SeqCst);
        }
    }
}

#[cfg(windows)]
pub(super) use system::end_run_and_wait;

#[cfg(unix)]
mod system {
    use std::sync::atomic::AtomicU64;
    use std::time::Instant;

    use libc::{SIGHUP, SIGINT, SIGTERM};

    use super::*;

    /// A closing terminal and `timeout` send two signals at once. One that comes this much later is
    /// from a person whose game hangs.
    const PATIENCE: Duration = Duration::from_secs(1);

    /// A bit for each signal that the program handles itself, and so must not die of.
    static HANDLED_ALREADY: AtomicU64 = AtomicU64::new(0);

    pub fn install() {
        static FIRST_MILLISECONDS: AtomicU64 = AtomicU64::new(0);
        let installed = Instant::now();
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            let handle = move || {
                let now = installed.elapsed();
                if REQUEST.swap(signal, SeqCst) == 0 {
                    FIRST_MILLISECONDS.store(now.as_millis() as u64, SeqCst);
                }
                let waited =
                    now.saturating_sub(Duration::from_millis(FIRST_MILLISECONDS.load(SeqCst)));
                if CATCHERS.load(SeqCst) == 0 || signal != SIGHUP && waited > PATIENCE {
                    end_program(signal);
                }
            };
            // SAFETY: `sigaction` only fills in `before`. The handler uses nothing but atomics,
            // the clock and the default action, all of which a signal handler may.
            unsafe {
                let mut before: libc::sigaction = std::mem::zeroed();
                libc::sigaction(signal, std::ptr::null(), &mut before);
                if ![libc::SIG_DFL, libc::SIG_IGN].contains(&before.sa_sigaction) {
                    HANDLED_ALREADY.fetch_or(1 << signal, SeqCst);
                }
                // Under `nohup` the game is meant to outlive its terminal.
                if signal != SIGHUP || before.sa_sigaction != libc::SIG_IGN {
                    signal_hook::low_level::register(signal, handle).ok();
                }
            }
        }
    }

    pub fn end_program(signal: i32) {
        if HANDLED_ALREADY.load(SeqCst) & 1 << signal == 0 {
            signal_hook::low_level::emulate_default_handler(signal).ok();
        }
    }
}

#[cfg(windows)]
mod system {
    use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
    use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};

    use super::*;

    /// Windows ends the program after five seconds in any case.
    const GRACE: Duration = Duration::from_millis(4500);

    pub fn install() {
        // SAFETY: the handler is a function, so it lives as long as the program.
        unsafe { SetConsoleCtrlHandler(Some(handle), 1) };
    }

    /// Windows calls it on a thread of its own. It says whether the program may go on.
    extern "system" fn handle(event: u32) -> i32 {
        if event >= CTRL_CLOSE_EVENT {
            end_run_and_wait();
            return 0;
        }
        (CATCHERS.load(SeqCst) > 0 && REQUEST.swap(STATUS_CONTROL_C_EXIT, SeqCst) == 0).into()
    }

    /// For a closed console and a log-off, after which the program ends as soon as this returns.
    pub fn end_run_and_wait() {
        REQUEST.store(STATUS_CONTROL_C_EXIT, SeqCst);
        let began = std::time::Instant::now();
        while CATCHERS.load(SeqCst) > 0 && began.elapsed() < GRACE {
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn end_program(status: i32) {
        std::process::exit(status);
    }
}
