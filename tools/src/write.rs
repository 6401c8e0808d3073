//! Writing a result. It gets its name only once it is complete, and Ctrl-C leaves no part of it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex};

use gamelib::{Error, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// How much is written between looks at whether to stop.
const CHUNK_BYTES: usize = 8 << 20;

static WRITERS: Mutex<usize> = Mutex::new(0);
static NOBODY_WRITES: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on, a signal that comes while there are temporary files waits until they are gone.
pub(crate) fn clean_up_on_signals() {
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
        true if input.exists() && !may_replace => Err(exists(output)),
        _ => Ok(()),
    }
}

fn exists(output: &Path) -> Error {
    Error::in_file(output, "it exists already; --force replaces it")
}

pub(crate) fn write_whole(path: &Path, bytes: &[u8], may_replace: bool) -> Result<()> {
    count_writers(1);
    let written = write_and_rename(path, bytes, may_replace);
    count_writers(-1);
    written.map_err(|cause| match cause.kind() {
        io::ErrorKind::AlreadyExists if path.exists() => exists(path),
        _ => Error::new(format!("cannot write {}: {cause}", path.display())),
    })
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

fn write_and_rename(path: &Path, bytes: &[u8], may_replace: bool) -> io::Result<()> {
    let go_on = || match SIGNAL.load(SeqCst) {
        0 => Ok(()),
        _ => Err(io::Error::from(io::ErrorKind::Interrupted)),
    };
    // Renaming would replace a link, and leave the file behind it stale.
    let path = &if path.is_symlink() { path.canonicalize()? } else { path.into() };
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    go_on()?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    bytes.chunks(CHUNK_BYTES).try_for_each(|chunk| go_on().and_then(|()| file.write_all(chunk)))?;
    let named = if may_replace { file.persist(path) } else { file.persist_noclobber(path) };
    named.map(drop).map_err(|failure| failure.error)
}
