//! Runs checks on all the CPU cores.

use std::num::NonZero;
use std::thread;

use gamelib::Result;

/// Calls `work` for each item, and returns the results in the order of the items.
pub fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        let chunks = items.chunks(items.len().div_ceil(cores).max(1));
        let threads = Vec::from_iter(
            chunks.map(|chunk| scope.spawn(|| Vec::from_iter(chunk.iter().map(&work)))),
        );
        threads.into_iter().flat_map(|it| it.join().expect("a check does not panic")).collect()
    })
}
