//! The outputs of a run: its recording, screenshot, GIF, WAV file, report and pixel history.

use std::ffi::OsStr;
use std::fs::File;
use std::io::BufWriter;
use std::path::PathBuf;

use super::files::{NewFile, write_file};
use super::gif_writer::GifWriter;
use super::interrupt::Interrupt;
use crate::audio::{Mixer, SAMPLE_RATE};
use crate::color::Color;
use crate::error::{Error, Result};
use crate::framework::{Config, FrameOutput, FrameRunner, Options, Report};
use crate::math::{Point, Rect};
use crate::text;

const WRITTEN_FILES: [&str; 4] = ["record", "screenshot", "gif", "wav"];

pub(super) struct Outputs {
    recording: Option<PathBuf>,
    screenshot: Option<PathBuf>,
    gif: Option<GifWriter>,
    wav: Option<WavWriter>,
    /// The pixel whose writes in the last frame are printed.
    traced: Option<Point>,
    prints_report: bool,
    /// This exists if any output must be finished after Ctrl-C.
    pub interrupt: Option<Interrupt>,
    /// A full disk should not end the game, so failures are reported at the end of the run.
    failures: Vec<Error>,
}

impl Outputs {
    /// Checks now that every file can be written, so that a wrong path is found before the game
    /// starts.
    pub fn open(config: &Config, options: &Options) -> Result<Self> {
        check_paths_differ(config, options)?;
        let options = &options.of_framework(config);
        let traced = options.parse_with("trace-pixel", parse_position)?;
        let Config { width, height, .. } = *config;
        if let Some(at) = traced.filter(|&at| !Rect::from_size(width, height).contains(at)) {
            let problem = format!("--trace-pixel {at:?} is outside the {width}×{height} screen");
            return Err(Error::usage(problem));
        }
        let prints_report = options.has("report");
        let has_outputs = prints_report || WRITTEN_FILES.iter().any(|name| options.has(name));
        let tried =
            |name| options.path(name).map(|path| NewFile::create(path).map(|_| path.into()));
        let created = |name| options.path(name).map(NewFile::create).transpose();
        Ok(Self {
            recording: tried("record").transpose()?,
            screenshot: tried("screenshot").transpose()?,
            gif: created("gif")?.map(|file| GifWriter::new(file, width, height)).transpose()?,
            wav: created("wav")?.map(WavWriter::new).transpose()?,
            traced,
            prints_report,
            interrupt: has_outputs.then(Interrupt::catch),
            failures: Vec::new(),
        })
    }

    /// An output that fails is dropped, and the other outputs continue.
    pub fn add_frame(&mut self, runner: &FrameRunner, output: &FrameOutput) {
        let mut fails = |result: Result<()>| result.map_err(|it| self.failures.push(it)).is_err();
        self.gif.take_if(|gif| fails(gif.add_frame(runner.framework())));
        self.wav.take_if(|wav| fails(wav.add_frame(runner, output)));
    }

    pub fn write_recording(&self, runner: &FrameRunner) -> Result<()> {
        match (&self.recording, runner.recorded_replay()) {
            (Some(path), Some(replay)) => write_file(path, replay),
            _ => Ok(()),
        }
    }

    /// Writes every output that can be written, and then reports the failures.
    pub fn finish(self, runner: &FrameRunner) -> Result<Report> {
        let report = runner.report();
        let screen = report.screen().expect("a runner's report has its last frame");
        let mut results = vec![self.write_recording(runner)];
        results.extend(self.screenshot.map(|path| write_file(path, screen.to_png()?)));
        results.extend(self.gif.map(|gif| gif.finish(runner.framework())));
        results.extend(self.wav.map(WavWriter::finish));
        if self.prints_report {
            results.push(text::print(&report.to_string()));
        }
        if let Some(at) = self.traced {
            let untouched =
                || format!("unchanged {:?}\n", screen.pixel(at).unwrap_or(Color::BLACK));
            let history = runner.history();
            let last = history.numbers().next_back().map(|number| history.capture(number));
            let writes = last.map(|capture| capture.describe_writes(at));
            results.push(text::print(&writes.unwrap_or_else(untouched)));
        }
        let failures = self.failures.into_iter().chain(results.into_iter().filter_map(Result::err));
        let failures = Vec::from_iter(failures.map(|failure| failure.to_string()));
        if failures.is_empty() { Ok(report) } else { Err(Error::new(failures.join("\n"))) }
    }
}

/// An output must not overwrite another output, or a file that the run reads.
fn check_paths_differ(config: &Config, options: &Options) -> Result<()> {
    let full_path = |name: &str| {
        let path = options.path(name)?;
        path.canonicalize().or_else(|_| std::path::absolute(path)).ok()
    };
    let is_file = |name: &&str| options.path(name).is_some_and(|path| path.is_file());
    let read = config.options.iter().map(|option| option.name).chain(["replay"]).filter(is_file);
    for other in read.chain(WRITTEN_FILES) {
        let clashes = |name: &&str| {
            *name != other && full_path(name).is_some() && full_path(name) == full_path(other)
        };
        if let Some(name) = WRITTEN_FILES.into_iter().find(clashes) {
            return Err(Error::usage(format!(
                "--{name} would overwrite the `{other}` file: choose another name"
            )));
        }
    }
    Ok(())
}

fn parse_position(value: &OsStr) -> Result<Point, String> {
    let pair = value.to_str().ok_or("it is not UTF-8")?.split_once(',');
    let point =
        |(x, y): (&str, &str)| Some(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
    pair.and_then(point).ok_or("write it as X,Y".into())
}

struct WavWriter {
    file: NewFile,
    writer: hound::WavWriter<BufWriter<File>>,
    mixer: Mixer,
}

impl WavWriter {
    fn new(file: NewFile) -> Result<Self> {
        let spec = hound::WavSpec {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let writer =
            hound::WavWriter::new(file.writer()?, spec).map_err(|cause| file.error(cause))?;
        Ok(Self { file, writer, mixer: Mixer::default() })
    }

    fn add_frame(&mut self, runner: &FrameRunner, output: &FrameOutput) -> Result<()> {
        /// A WAV file stores its length in bytes as a 32-bit number.
        const MOST_SAMPLES: u32 = 1_000_000_000;
        output.sounds.iter().for_each(|command| self.mixer.apply(command.clone()));
        let due = (runner.framework().time().as_secs_f64() * f64::from(SAMPLE_RATE)).round() as u32;
        if due > MOST_SAMPLES {
            return Err(self.file.error("a WAV file holds six hours at most"));
        }
        let mut samples = vec![[0; 2]; due.saturating_sub(self.writer.duration()) as usize];
        self.mixer.render(&mut samples);
        let written =
            samples.as_flattened().iter().try_for_each(|&sample| self.writer.write_sample(sample));
        written.map_err(|cause| self.file.error(cause))
    }

    fn finish(self) -> Result<()> {
        self.writer.finalize().map_err(|cause| self.file.error(cause))?;
        self.file.finish(&[])
    }
}
