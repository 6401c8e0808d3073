//! Runs a compiled exercise as a process of its own, which may crash or never answer.

use std::collections::VecDeque;
use std::io::{BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gamelib::{Error, Result};

use crate::protocol::{self, Call, Grid, Reply};

/// A correct answer needs only a few milliseconds for a case.
pub const TIME_LIMIT_SECONDS: u32 = 2;
/// The limit for a whole frame, and for the start of a program, which a virus scanner can delay.
const LONG_LIMIT_SECONDS: u32 = 60;
/// If a case prints more than this, only the end of its output is kept.
const MOST_PRINTED_BYTES: usize = 20_000;

/// Why there was no reply.
#[derive(Clone, Copy, PartialEq)]
pub enum NoReply {
    TimedOut,
    Crashed,
}

pub struct Worker {
    child: Child,
    replies: Receiver<Reply>,
    printed: Option<JoinHandle<Vec<u8>>>,
}

impl Worker {
    pub fn start(executable: &Path) -> Result<Self> {
        Self::start_variant(executable, 0)
    }

    /// A program can have several variants of one function. The first has the number 0.
    pub fn start_variant(executable: &Path, variant: usize) -> Result<Self> {
        Self::of_command(
            Command::new(executable).arg(variant.to_string()).env("RUST_BACKTRACE", "0"),
        )
    }

    pub fn start_with_backtraces(executable: &Path) -> Result<Self> {
        Self::of_command(Command::new(executable).arg("0").env("RUST_BACKTRACE", "1"))
    }

    fn of_command(command: &mut Command) -> Result<Self> {
        let executable = &PathBuf::from(command.get_program());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(|cause| Error::in_file(executable, cause))?;
        let (mut output, errors) =
            child.stdout.take().zip(child.stderr.take()).expect("both are piped");
        let (sender, replies) = channel();
        thread::spawn(move || {
            while read_reply(&mut output).is_some_and(|reply| sender.send(reply).is_ok()) {}
        });
        let printed = Some(thread::spawn(move || printed_by_last_case(errors)));
        let mut worker = Self { child, replies, printed };
        match worker.run_patiently(&protocol::request(&Grid::default(), &Call::default(), &[])) {
            Ok(_) => Ok(worker),
            Err(_) => Err(Error::in_file(executable, "it does not start: delete it and try again")),
        }
    }

    pub fn run(&mut self, request: &[u32]) -> std::result::Result<Reply, NoReply> {
        self.ask(request, 10 * TIME_LIMIT_SECONDS)
    }

    pub fn run_patiently(&mut self, request: &[u32]) -> std::result::Result<Reply, NoReply> {
        self.ask(request, 10 * LONG_LIMIT_SECONDS)
    }

    /// This is for code that often has an endless loop.
    pub fn run_briefly(&mut self, request: &[u32]) -> std::result::Result<Reply, NoReply> {
        self.ask(request, 4)
    }

    fn ask(
        &mut self,
        words: &[u32],
        tenths_of_a_second: u32,
    ) -> std::result::Result<Reply, NoReply> {
        let count = [words.len() as u32];
        let bytes = Vec::from_iter(count.iter().chain(words).flat_map(|word| word.to_le_bytes()));
        let input = self.child.stdin.as_mut().expect("it is piped");
        input.write_all(&bytes).map_err(|_| NoReply::Crashed)?;
        // We wait in short steps, so that a computer that goes to sleep does not cause a timeout.
        for _ in 0..tenths_of_a_second {
            match self.replies.recv_timeout(Duration::from_millis(100)) {
                Err(RecvTimeoutError::Timeout) => {}
                received => return received.map_err(|_| NoReply::Crashed),
            }
        }
        Err(NoReply::TimedOut)
    }

    /// Ends the process, and returns what its last case printed, including any panic message.
    pub fn stop(&mut self) -> String {
        self.child.kill().ok();
        self.child.wait().ok();
        let printed = self.printed.take().and_then(|thread| thread.join().ok());
        String::from_utf8_lossy(&printed.unwrap_or_default()).into()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop();
    }
}

fn read_reply(from: &mut impl Read) -> Option<Reply> {
    let (mut count, mut bytes) = ([0; 4], Vec::new());
    from.read_exact(&mut count).ok()?;
    from.take(4 * u64::from(u32::from_le_bytes(count))).read_to_end(&mut bytes).ok()?;
    Reply::parse(&Vec::from_iter(bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word))))
}

/// The harness prints a zero byte before each case.
fn printed_by_last_case(from: impl Read) -> Vec<u8> {
    let mut kept = VecDeque::new();
    for byte in BufReader::new(from).bytes().map_while(std::io::Result::ok) {
        match byte {
            0 => kept.clear(),
            _ => kept.push_back(byte),
        }
        if kept.len() > MOST_PRINTED_BYTES {
            kept.pop_front();
        }
    }
    kept.into()
}
