//! What a run leaves behind: its recording, pictures, sound, report and pixel history.

use std::fs::File;
use std::io::BufWriter;
use std::path::PathBuf;
use std::str::FromStr;

use super::animation::Animation;
use super::files::{NewFile, write_file};
use super::interrupt::Interrupt;
use crate::audio::{Mixer, SAMPLE_RATE};
use crate::color::Color;
use crate::error::{Error, Result};
use crate::framework::{Config, FrameOutput, FrameRunner, Options, Report};
use crate::math::{Point, Rect};
use crate::text;

pub(super) struct Outputs {
    recording: Option<PathBuf>,
    screenshot: Option<PathBuf>,
    animation: Option<Animation>,
    soundtrack: Option<Soundtrack>,
    /// The pixel whose writes in the last frame are printed.
    traced: Option<Point>,
    prints_report: bool,
    interrupt: Option<Interrupt>,
    /// A full disk should not end the game, so an output's failure waits for the end of the run.
    failures: Vec<Error>,
}

impl Outputs {
    /// Tries every file now, so that a wrong path is not found after an hour's play.
    pub fn open(config: &Config, options: &Options) -> Result<Self> {
        refuse_shared_paths(config, options)?;
        let options = &options.of_framework(config);
        let traced = options.parse("trace-pixel")?.map(|Position(at)| at);
        let Config { width, height, .. } = *config;
        if let Some(at) =
            traced.filter(|&at| !Rect::new(0, 0, width as i32, height as i32).contains(at))
        {
            return Err(Error::usage(format!(
                "--trace-pixel {at:?} is outside the {width}×{height} screen"
            )));
        }
        let tried =
            |name| options.path(name).map(|path| NewFile::create(path).map(|_| path.into()));
        let created = |name| options.path(name).map(NewFile::create).transpose();
        Ok(Self {
            recording: tried("record").transpose()?,
            screenshot: tried("screenshot").transpose()?,
            animation: created("gif")?
                .map(|file| Animation::new(file, width, height))
                .transpose()?,
            soundtrack: created("wav")?.map(Soundtrack::new).transpose()?,
            traced,
            prints_report: options.has("report"),
            interrupt: ["record", "screenshot", "gif", "wav", "report"]
                .iter()
                .any(|name| options.has(name))
                .then(Interrupt::catch),
            failures: Vec::new(),
        })
    }

    /// Whether there is anything for Ctrl-C to finish.
    pub fn catches_interrupt(&self) -> bool {
        self.interrupt.is_some()
    }

    /// Any frame may turn out to be the last, so each is captured.
    pub fn wants_capture(&self) -> bool {
        self.traced.is_some()
    }

    pub fn wants_every_picture(&self) -> bool {
        self.animation.is_some()
    }

    /// An output that fails is given up, and the others go on.
    pub fn add_frame(&mut self, runner: &FrameRunner, output: &FrameOutput) {
        let mut fails = |result: Result<()>| result.map_err(|it| self.failures.push(it)).is_err();
        self.animation.take_if(|animation| fails(animation.add_frame(runner.framework())));
        self.soundtrack.take_if(|soundtrack| fails(soundtrack.add_frame(runner, output)));
    }

    pub fn write_recording(&self, runner: &FrameRunner) -> Result<()> {
        match (&self.recording, runner.recorded_replay()) {
            (Some(path), Some(replay)) => write_file(path, replay),
            _ => Ok(()),
        }
    }

    /// Writes every output that can be written, and then tells of those that could not.
    pub fn finish(self, runner: &FrameRunner) -> Result<Report> {
        let report = runner.report();
        let screen = report.screen().expect("a runner's report has its last frame");
        let mut results = vec![self.write_recording(runner)];
        results.extend(self.screenshot.map(|path| write_file(path, screen.to_png()?)));
        results.extend(self.animation.map(|animation| animation.finish(runner.framework())));
        results.extend(self.soundtrack.map(Soundtrack::finish));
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

/// An output must not land on another, or on a file that the run reads.
fn refuse_shared_paths(config: &Config, options: &Options) -> Result<()> {
    const WRITTEN: [&str; 4] = ["record", "screenshot", "gif", "wav"];
    let place = |name: &str| {
        let path = options.path(name)?;
        path.canonicalize().or_else(|_| std::path::absolute(path)).ok()
    };
    let is_file = |name: &&str| options.path(name).is_some_and(|path| path.is_file());
    let read = config.options.iter().map(|option| option.name).chain(["replay"]).filter(is_file);
    for other in read.chain(WRITTEN) {
        let clashes =
            |name: &&str| *name != other && place(name).is_some() && place(name) == place(other);
        if let Some(name) = WRITTEN.into_iter().find(clashes) {
            return Err(Error::usage(format!(
                "--{name} would overwrite the `{other}` file: choose another name"
            )));
        }
    }
    Ok(())
}

struct Position(Point);

impl FromStr for Position {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let pair = text
            .split_once(',')
            .and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
        pair.map(|pair: (i32, i32)| Self(pair.into())).ok_or("write it as X,Y")
    }
}

struct Soundtrack {
    file: NewFile,
    writer: hound::WavWriter<BufWriter<File>>,
    mixer: Mixer,
}

impl Soundtrack {
    fn new(file: NewFile) -> Result<Self> {
        let sample_format = hound::SampleFormat::Int;
        let spec = hound::WavSpec {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format,
        };
        let writer =
            hound::WavWriter::new(file.writer()?, spec).map_err(|cause| file.error(cause))?;
        Ok(Self { file, writer, mixer: Mixer::new(SAMPLE_RATE) })
    }

    fn add_frame(&mut self, runner: &FrameRunner, output: &FrameOutput) -> Result<()> {
        /// A WAV file counts its bytes in 32 bits.
        const MOST_SAMPLES: u32 = 1_000_000_000;
        output.sounds.iter().for_each(|command| self.mixer.obey(command.clone()));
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
