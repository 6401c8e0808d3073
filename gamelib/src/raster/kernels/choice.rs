//! Which kernel set draws: the fastest, unless `GAMELIB_SIMD` names another.

use std::sync::OnceLock;

use super::sets::KernelSet;
use crate::error::{Error, Result};

impl KernelSet {
    pub fn chosen() -> Self {
        choice().0
    }

    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::PLAIN)
    }
}

fn choice() -> &'static (KernelSet, Result<()>) {
    static CHOICE: OnceLock<(KernelSet, Result<()>)> = OnceLock::new();
    CHOICE.get_or_init(|| {
        let wanted = std::env::var_os("GAMELIB_SIMD").unwrap_or_default();
        match KernelSet::available().find(|set| wanted.eq_ignore_ascii_case(set.name())) {
            Some(set) => (set, Ok(())),
            None if wanted.is_empty() => (KernelSet::fastest(), Ok(())),
            None => {
                let mut names = Vec::from_iter(KernelSet::available().map(KernelSet::name));
                // The instruction sets first, and `plain` last.
                names.rotate_left(1);
                let (wanted, names) = (wanted.display(), names.join(", "));
                let problem = format!("GAMELIB_SIMD is `{wanted}`, but this CPU runs only {names}");
                (KernelSet::fastest(), Err(Error::new(problem)))
            }
        }
    })
}

/// What draws: the instruction set `scalar`, `sse2`, `avx2`, `avx512`, `neon` or `simd128`, or
/// the loops of [`plain`](crate::plain).
///
/// It is the fastest that the CPU has, unless the variable `GAMELIB_SIMD` names another. If that
/// names one the CPU lacks, this is an error, a game refuses to start, and a bare
/// [`Canvas`](crate::Canvas) uses the fastest.
pub fn kernel_set() -> Result<&'static str> {
    let (set, problem) = choice();
    problem.clone().map(|()| set.name())
}
