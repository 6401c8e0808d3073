//! Runs the jobs of one command. It runs one job per core, or fewer if there is not enough memory.

mod memory;
mod originals;
mod plan;

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use gamelib::text::{print, print_error, printable};
use gamelib::{Error, Result};
use indicatif::{ProgressBar, ProgressStyle};

use crate::log::Log;
use crate::write::{check_output, write_output};
use memory::Budget;
pub(crate) use originals::{Originals, part_name, whole_name};
use plan::Summary;
pub(crate) use plan::{Job, Location, Plan, canonical_path, has_extension};

/// Waits until this many bytes of memory are free, and reserves them until the job ends.
pub(crate) type Reserve<'a> = &'a mut dyn FnMut(u64) -> Result<()>;

/// The options that `png2dds` and `dds2png` share.
#[derive(Debug, clap::Args)]
pub struct Batch {
    /// The files to convert, or folders to convert with all their subfolders
    #[arg(required = true, value_name = "INPUT")]
    pub(crate) inputs: Vec<PathBuf>,
    /// The file to write, or the folder to write into [default: beside each input]
    #[arg(short, long, value_name = "FILE_OR_DIR")]
    pub(crate) output: Option<PathBuf>,
    /// Replace existing outputs. An input is never replaced
    #[arg(short, long)]
    force: bool,
    /// Print only errors
    #[arg(short, long)]
    quiet: bool,
    /// The memory for files converted at one time [default: half of the free memory, up to 2048]
    #[arg(long, value_name = "MIB")]
    memory: Option<u64>,
}

impl Batch {
    /// Runs every job and writes the files that `convert` returns. A failed job does not stop the
    /// others. No output may replace an input or a file in `also_read`.
    pub(crate) fn execute<T: Sync>(
        &self,
        mut plan: Plan<T>,
        also_read: &[PathBuf],
        convert: impl Fn(&Job<T>, &Log, Reserve) -> Result<Vec<Vec<u8>>> + Sync,
    ) -> Result<()> {
        plan.check_outputs()?;
        plan.protect_inputs(also_read);
        let Plan { jobs, mut summary } = plan;
        let (bar, budget) = (self.bar(jobs.len()), Budget::new(self.memory));
        let run = |job: &Job<T>| {
            let log = Log::new(&bar);
            job.outputs.iter().try_for_each(|it| check_output(it, &job.inputs[0], self.force))?;
            let (mut reservations, named) =
                (Vec::new(), |cause| Error::in_file(&job.inputs[0], cause));
            let mut reserve =
                |bytes| budget.reserve(bytes).map(|it| reservations.push(it)).map_err(named);
            for (output, bytes) in job.outputs.iter().zip(convert(job, &log, &mut reserve)?) {
                // Another program may have made the file in the meantime.
                check_output(output, &job.inputs[0], self.force)?;
                write_output(output, &bytes)?;
            }
            bar.suspend(|| self.print_result(job, &log))
        };
        match (&jobs[..], summary.problems.len()) {
            ([], 1) if summary.skipped.is_empty() => return Err(summary.problems.remove(0)),
            ([only], 0) if !summary.has_folders => return run(only),
            _ => summary.problems.iter().for_each(|it| print_error(&format!("error: {it}"))),
        }
        self.warn(&summary.warnings);

        // These threads wait for memory, so they are separate from the threads that encode.
        let (next, failed) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = || {
            while let Some(job) = jobs.get(next.fetch_add(1, Relaxed)) {
                if let Err(error) = run(job) {
                    bar.suspend(|| print_error(&format!("error: {error}")));
                    failed.fetch_add(1, Relaxed);
                }
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..rayon::current_num_threads().min(jobs.len()) {
                scope.spawn(work);
            }
            work();
        });
        bar.finish_and_clear();
        let failed = failed.into_inner();
        self.print_summary(jobs.len() - failed, failed + summary.problems.len(), &summary)
    }

    /// The bar is drawn only on a terminal. It is erased when it is dropped.
    fn bar(&self, jobs: usize) -> ProgressBar {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%");
        match self.quiet {
            true => ProgressBar::hidden(),
            false => ProgressBar::new(jobs as u64 * Log::STEPS).with_style(style.expect("valid")),
        }
    }

    fn print_result<T>(&self, Job { inputs, outputs, .. }: &Job<T>, log: &Log) -> Result<()> {
        self.warn(&log.warnings());
        let names = |paths: &[PathBuf]| {
            Vec::from_iter(paths.iter().map(|path| path.display().to_string())).join(", ")
        };
        if !self.quiet {
            print(&printable(&format!("{} -> {}\n", names(inputs), names(outputs))))?;
        }
        log.result.get().map_or(Ok(()), |line| print(&printable(line)))
    }

    fn warn(&self, warnings: &[Error]) {
        if !self.quiet {
            warnings.iter().for_each(|warning| print_error(&format!("warning: {warning}")));
        }
    }

    fn print_summary(&self, converted: usize, failed: usize, summary: &Summary) -> Result<()> {
        let kinds =
            Vec::from_iter(summary.skipped.iter().map(|(kind, count)| format!("{count} {kind}")));
        let skipped = match summary.skipped.values().sum::<usize>() {
            0 => "0 skipped".into(),
            count => format!("{count} skipped ({})", kinds.join(", ")),
        };
        if failed > 0 {
            return Err(Error::new(format!("{failed} failed, {converted} converted, {skipped}")));
        }
        if summary.has_folders && !self.quiet {
            print_error(&format!("{converted} converted, {skipped}, 0 failed"));
        }
        Ok(())
    }
}
