//! Plays sound on Linux, through ALSA. PulseAudio and PipeWire both work as ALSA's default device.
//!
//! ALSA's library is loaded at run time, so a build does not need ALSA's development files.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use libloading::Library;

use super::shared;
use crate::audio::SAMPLE_RATE;

/// How much sound is queued in the device. A new sound starts this much later.
const LATENCY_MICROSECONDS: c_uint = 25_000;
const SAMPLES_PER_WRITE: usize = 256;
/// The shortest time between two writes. It is 80% of a write's length, so it never slows down a
/// real device.
const SHORTEST_WRITE: Duration =
    Duration::from_micros(800_000 * SAMPLES_PER_WRITE as u64 / SAMPLE_RATE as u64);
/// Writes may run this far ahead of that limit, to fill a device that has a larger queue.
const LONGEST_BURST: Duration = Duration::from_millis(250);

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;

type Pcm = *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const [i16; 2], c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;
type Close = unsafe extern "C" fn(Pcm) -> c_int;
type ErrorHandler =
    extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
type SetErrorHandler = unsafe extern "C" fn(ErrorHandler) -> *const c_void;

/// The library is never unloaded, because its plug-ins may still have running threads.
static ALSA: LazyLock<Option<Library>> = LazyLock::new(|| {
    // SAFETY: this is the system's own sound library, which is designed to be loaded this way.
    unsafe { Library::new("libasound.so.2") }.ok()
});

/// Without this handler, ALSA prints many errors on a machine that has no sound card.
extern "C" fn ignore_error(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

/// Plays until the device fails or is no longer wanted.
pub(super) fn play() -> Option<()> {
    let alsa = ALSA.as_ref()?;
    let (mut due, mut samples) = (Instant::now(), [[0; 2]; SAMPLES_PER_WRITE]);
    let mut pcm: Pcm = std::ptr::null_mut();
    // SAFETY: each type above is the signature in ALSA's headers. `pcm` is used only between a
    // successful open and the close, and a write is given the true length of `samples`.
    unsafe {
        let set_params = alsa.get::<SetParams>("snd_pcm_set_params").ok()?;
        let write = alsa.get::<Write>("snd_pcm_writei").ok()?;
        let recover = alsa.get::<Recover>("snd_pcm_recover").ok()?;
        let close = alsa.get::<Close>("snd_pcm_close").ok()?;
        alsa.get::<SetErrorHandler>("snd_lib_error_set_local").ok()?(ignore_error);
        let open = alsa.get::<Open>("snd_pcm_open").ok()?;
        if open(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) < 0 {
            return None;
        }
        let (channels, may_resample) = (2, 1);
        let mut status = set_params(
            pcm,
            FORMAT_S16,
            ACCESS_RW_INTERLEAVED,
            channels,
            SAMPLE_RATE,
            may_resample,
            LATENCY_MICROSECONDS,
        );
        while status >= 0 && shared::is_wanted() {
            // A write waits until the device has space. The `null` device always has space, so the
            // clock limits the rate too.
            let now = Instant::now();
            due = due.max(now) + SHORTEST_WRITE;
            std::thread::sleep(due.saturating_duration_since(now + LONGEST_BURST));
            shared::mixer().render(&mut samples);
            status = write(pcm, samples.as_ptr(), samples.len() as c_ulong) as c_int;
            if status < 0 {
                status = recover(pcm, status, 1);
            }
        }
        close(pcm);
    }
    Some(())
}
