//! Writing a result. It gets its name only once it is complete.

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex};

use gamelib::{Error, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

static WRITERS: Mutex<usize> = Mutex::new(0);
static NOBODY_WRITES: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on, Ctrl-C waits for the files that are being written, so it leaves no temporary one.
/// What any other sudden end leaves is removed by the next `write_file` in that folder.
pub(crate) fn finish_writing_on_signals() {
    for signal in [SIGINT, SIGTERM] {
        flag::register_usize(signal, SIGNAL.clone(), signal as usize).ok();
        flag::register_conditional_default(signal, NOBODY_WRITES.clone()).ok();
    }
}

pub(crate) fn check_output(output: &Path, input: &Path, may_replace: bool) -> Result<()> {
    match output.exists() {
        true if !output.is_file() => {
            Err(Error::in_file(output, "it is not an ordinary file; name another with -o"))
        }
        true if input.exists() && !may_replace => {
            Err(Error::in_file(output, "it exists already; --force replaces it"))
        }
        _ => Ok(()),
    }
}

/// Makes the folders that are missing, and writes the file.
pub(crate) fn write_output(path: &Path, bytes: &[u8]) -> Result<()> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.map_err(|cause| Error::new(format!("cannot write {}: {cause}", path.display())))?;
    count_writers(1);
    let written = gamelib::write_file(path, bytes);
    count_writers(-1);
    written
}

fn count_writers(change: isize) {
    let mut writers = WRITERS.lock().expect("no panic");
    *writers = writers.wrapping_add_signed(change);
    NOBODY_WRITES.store(*writers == 0, SeqCst);
    match (SIGNAL.load(SeqCst), *writers) {
        (0, _) => {}
        (signal, 0) => low_level::emulate_default_handler(signal as i32).expect("a known signal"),
        // The last writer ends the program, and until then this one has nothing to say.
        _ if change < 0 => {
            drop(writers);
            loop {
                std::thread::park();
            }
        }
        _ => {}
    }
}
