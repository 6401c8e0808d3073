//! The memory budget. A job waits until the memory that it needs is free. A job that needs more
//! than the whole budget runs alone.

use std::fs::read_to_string;
use std::path::Path;
use std::sync::{Condvar, Mutex};

use gamelib::{Error, Image, Result};

const MIB: u64 = 1 << 20;
/// A larger budget would gain little, because one large picture already uses every core.
const LARGEST_DEFAULT: u64 = 2048 * MIB;

pub(crate) struct Budget {
    bytes: u64,
    container_limit: u64,
    taken: Mutex<u64>,
    returned: Condvar,
}

/// A part of the budget. Dropping it returns the part to the budget.
pub(crate) struct Reservation<'a>(&'a Budget, u64);

impl Budget {
    pub fn new(mebibytes: Option<u64>) -> Self {
        let container_limit = container_limit().unwrap_or(u64::MAX);
        let usual = || {
            let most =
                (2 * LARGEST_DEFAULT).min(container_limit).min(available().unwrap_or(u64::MAX));
            // A trial allocation also detects a `ulimit` and the commit limit of Windows.
            let mut sizes = (1..=16).rev().map(|sixteenths| most / 16 * sixteenths);
            sizes.find(|&size| Image::can_allocate(size)).unwrap_or(0) / 2
        };
        let bytes = mebibytes.map_or_else(usual, |it| it.saturating_mul(MIB));
        Self { bytes, container_limit, taken: Mutex::new(0), returned: Condvar::new() }
    }

    pub fn reserve(&self, bytes: u64) -> Result<Reservation<'_>> {
        let must_wait = |taken: &mut u64| *taken > 0 && taken.saturating_add(bytes) > self.bytes;
        let taken = self.taken.lock().expect("no panic");
        let mut taken = self.returned.wait_while(taken, must_wait).expect("no panic");
        // If an allocation failed later, the whole run would end without naming the file.
        if bytes > self.bytes && (bytes > self.container_limit || !Image::can_allocate(bytes)) {
            let needed = bytes.div_ceil(MIB);
            return Err(Error::new(format!(
                "it needs about {needed} MiB of memory, more than this program may have: raise the \
                 limit, or make the picture smaller"
            )));
        }
        *taken += bytes;
        Ok(Reservation(self, bytes))
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        *self.0.taken.lock().expect("no panic") -= self.1;
        self.0.returned.notify_all();
    }
}

/// Linux allows allocations of more memory than it has, so we ask it how much is available.
fn available() -> Option<u64> {
    let figures = read_to_string("/proc/meminfo").ok()?;
    let kibibytes = figures.split_once("MemAvailable:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? * 1024)
}

/// Returns the lowest memory limit among this process's Linux control groups, version 1 or 2.
fn container_limit() -> Option<u64> {
    let groups = read_to_string("/proc/self/cgroup").ok()?;
    let limit = |line: &str| {
        let (root, file, group) = match line.split_once(":memory:") {
            Some((_, group)) => ("/sys/fs/cgroup/memory", "memory.limit_in_bytes", group),
            None => ("/sys/fs/cgroup", "memory.max", line.strip_prefix("0::")?),
        };
        let read = |it: &Path| read_to_string(format!("{root}{}/{file}", it.display())).ok();
        Path::new(group).ancestors().filter_map(|it| read(it)?.trim().parse().ok()).min()
    };
    groups.lines().filter_map(limit).min()
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

    use super::*;

    #[test]
    fn what_runs_at_once_fits_the_budget_or_is_alone() {
        let (budget, in_use) = (Budget::new(Some(10)), AtomicU64::new(0));
        let convert = |mebibytes: u64| {
            let _reservation = budget.reserve(mebibytes * MIB).unwrap();
            let others = in_use.fetch_add(mebibytes, SeqCst);
            std::thread::sleep(std::time::Duration::from_millis(5));
            in_use.fetch_sub(mebibytes, SeqCst);
            assert!(others == 0 || others + mebibytes <= 10);
        };
        std::thread::scope(|scope| {
            for mebibytes in [4, 4, 4, 30, 6, 6, 1] {
                scope.spawn(move || convert(mebibytes));
            }
        });
        assert!(budget.reserve(1 << 60).is_err_and(|it| it.to_string().contains("MiB of memory")));
    }
}
