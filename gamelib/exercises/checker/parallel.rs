//! Runs checks on all the CPU cores.

use std::num::NonZero;
use std::sync::{Mutex, OnceLock};
use std::thread;

use gamelib::Result;

/// Calls `work` for each item, and returns the results in the order of the items.
pub fn in_parallel<T: Sync, R: Send + Sync>(
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let results = Vec::from_iter(items.iter().map(|_| OnceLock::new()));
    let waiting = Mutex::new(items.iter().zip(&results));
    let next = || waiting.lock().expect("nothing panics with the lock").next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(|| {
                while let Some((item, result)) = next() {
                    result.get_or_init(|| work(item));
                }
            });
        }
    });
    results.into_iter().map(|it| it.into_inner().expect("each item has a result")).collect()
}
