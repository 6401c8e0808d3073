//! Shares work between threads. The threads are started once, and wait between the frames.

use std::num::NonZeroUsize;
use std::sync::{Mutex, OnceLock, PoisonError};

use crate::error::{Error, Result};

pub const MAX_THREADS: usize = 256;

/// Returns how many threads draw a 3D scene by default.
///
/// That is the number of the CPU's cores, unless the environment variable `GAMELIB_THREADS` gives
/// another number. A web page always uses one thread. If the variable is not a number from 1 to
/// 256, this function returns an error and a game does not start.
pub fn thread_count() -> Result<usize> {
    static COUNT: OnceLock<Result<usize>> = OnceLock::new();
    let find = || match std::env::var_os("GAMELIB_THREADS").filter(|text| !text.is_empty()) {
        None => Ok(std::thread::available_parallelism().map_or(1, NonZeroUsize::get)),
        Some(text) => {
            let number = text.to_str().and_then(|text| text.trim().parse().ok());
            number.filter(|number| (1..=MAX_THREADS).contains(number)).ok_or_else(|| {
                let text = text.display();
                Error::new(format!(
                    "GAMELIB_THREADS is `{text}`, but it must be a number from 1 to {MAX_THREADS}"
                ))
            })
        }
    };
    COUNT.get_or_init(find).clone()
}

/// Runs `worker` on at most this many threads. Each worker takes jobs until no job is left.
pub fn share<T: Send>(
    threads: usize,
    jobs: Vec<T>,
    worker: impl Fn(&mut dyn Iterator<Item = T>) + Sync,
) {
    let helpers = threads.min(jobs.len()).saturating_sub(1);
    let queue = Mutex::new(jobs.into_iter());
    let take = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    run_with_helpers(helpers, &|| worker(&mut std::iter::from_fn(take)));
}

/// Runs `work` on this thread, and on `helpers` other threads at the same time.
#[cfg(not(target_arch = "wasm32"))]
fn run_with_helpers(helpers: usize, work: &(dyn Fn() + Sync)) {
    static POOL: OnceLock<Option<rayon_core::ThreadPool>> = OnceLock::new();
    let start_pool = || {
        let size = helpers.max(thread_count().unwrap_or(1) - 1);
        let builder = rayon_core::ThreadPoolBuilder::new().num_threads(size);
        builder.thread_name(|number| format!("gamelib-3d-{number}")).build().ok()
    };
    match (helpers > 0).then(|| POOL.get_or_init(start_pool)) {
        Some(Some(pool)) => pool.in_place_scope(|scope| {
            for _ in 0..helpers {
                scope.spawn(|_| work());
            }
            work();
        }),
        _ => work(),
    }
}

#[cfg(target_arch = "wasm32")]
fn run_with_helpers(_: usize, work: &(dyn Fn() + Sync)) {
    work();
}
