//! Catches Ctrl-C and similar requests to end the program, so that a run can finish its files.

use std::sync::Once;
use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

/// The signal or status of the request that has arrived. It is 0 if there is no request.
static REQUEST: AtomicI32 = AtomicI32::new(0);
static CATCHERS: AtomicUsize = AtomicUsize::new(0);

/// While an `Interrupt` exists, Ctrl-C and similar requests do not end the program at once, so the
/// program can finish its files. A running game ends its run when such a request arrives.
pub struct Interrupt(());

impl Interrupt {
    /// Starts to catch requests. If the last `Interrupt` is dropped, a caught request is forgotten.
    pub fn catch() -> Self {
        static INSTALLED: Once = Once::new();
        INSTALLED.call_once(system::install);
        CATCHERS.fetch_add(1, SeqCst);
        Self(())
    }

    /// Whether a request has arrived.
    pub fn is_requested() -> bool {
        REQUEST.load(SeqCst) != 0
    }

    /// If a request has arrived, ends the program as that request would have done.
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

    /// A closing terminal and the `timeout` command each send two signals at once. A signal that
    /// comes this much later means that the game hangs, so it ends the program immediately.
    const FORCE_QUIT_DELAY: Duration = Duration::from_secs(1);

    /// One bit for each signal that the program handles itself. Such a signal must not end it.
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
                if CATCHERS.load(SeqCst) == 0 || signal != SIGHUP && waited > FORCE_QUIT_DELAY {
                    end_program(signal);
                }
            };
            // SAFETY: `sigaction` only writes to `before`. The handler uses only atomics, the clock
            // and the default action, and all three are allowed in a signal handler.
            unsafe {
                let mut before: libc::sigaction = std::mem::zeroed();
                libc::sigaction(signal, std::ptr::null(), &mut before);
                if ![libc::SIG_DFL, libc::SIG_IGN].contains(&before.sa_sigaction) {
                    HANDLED_ALREADY.fetch_or(1 << signal, SeqCst);
                }
                // With `nohup`, the game must keep running after its terminal closes.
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
    const EXIT_TIMEOUT: Duration = Duration::from_millis(4500);

    pub fn install() {
        // SAFETY: the handler is a function, so it lives as long as the program.
        unsafe { SetConsoleCtrlHandler(Some(handle), 1) };
    }

    /// Windows calls this on a separate thread. It returns 1 if the program may continue.
    extern "system" fn handle(event: u32) -> i32 {
        if event >= CTRL_CLOSE_EVENT {
            end_run_and_wait();
            return 0;
        }
        (CATCHERS.load(SeqCst) > 0 && REQUEST.swap(STATUS_CONTROL_C_EXIT, SeqCst) == 0).into()
    }

    /// Handles a closed console or a log-off. Windows ends the program as soon as this returns.
    pub fn end_run_and_wait() {
        REQUEST.store(STATUS_CONTROL_C_EXIT, SeqCst);
        let began = std::time::Instant::now();
        while CATCHERS.load(SeqCst) > 0 && began.elapsed() < EXIT_TIMEOUT {
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn end_program(status: i32) {
        std::process::exit(status);
    }
}
