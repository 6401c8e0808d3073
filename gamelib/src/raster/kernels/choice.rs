//! Chooses the kernel set that draws. It is the fastest set, unless `GAMELIB_SIMD` names another.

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

/// Returns the name of the code that draws. It is one of the instruction sets `scalar`, `sse2`,
/// `avx2`, `avx512`, `neon` and `simd128`, or it is [`plain`](crate::plain).
///
/// GameLib uses the fastest set that the CPU has, unless the environment variable `GAMELIB_SIMD`
/// names another set. If the CPU does not have that set, this function returns an error and a game
/// does not start. A [`Canvas`](crate::Canvas) outside a game then uses the fastest set.
pub fn kernel_set() -> Result<&'static str> {
    let (set, problem) = choice();
    problem.clone().map(|()| set.name())
}
