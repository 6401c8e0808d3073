//! Converting many files at once: as many as there are cores, or fewer if memory is short.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use gamelib::text::{print, print_error, printable};
use gamelib::{Error, Result};
use indicatif::{ProgressBar, ProgressStyle};

use crate::memory::Budget;
use crate::notes::Notes;
use crate::plan::{Found, Job, Plan, Rest};
use crate::write::{check_output, write_output};

/// The options that both converters have.
#[derive(Debug, clap::Args)]
pub struct Batch {
    /// Files, or folders to convert with all their subfolders
    #[arg(required = true, value_name = "INPUT")]
    pub(crate) inputs: Vec<PathBuf>,
    /// The file to write, or the folder to write into [default: beside each input]
    #[arg(short, long, value_name = "FILE_OR_DIR")]
    pub(crate) output: Option<PathBuf>,
    /// Replace outputs that exist (an input is never replaced)
    #[arg(short, long)]
    force: bool,
    /// Print nothing but errors
    #[arg(short, long)]
    quiet: bool,
    /// Convert only as many files at once as fit in this [default: half of what is free, up to 2048]
    #[arg(long, value_name = "MIB")]
    memory: Option<u64>,
}

impl Batch {
    /// Writes `convert(input)` for every input, as a file with the extension `to`. In folders,
    /// inputs are the files with an extension in `from`. `also_read` is kept from being replaced.
    ///
    /// A file that fails is reported at once and the rest go on; the result is then an error.
    pub fn run(
        &self,
        from: &[&str],
        to: &str,
        also_read: Option<&Path>,
        convert: impl Fn(&Path) -> Result<Vec<u8>> + Sync,
    ) -> Result<()> {
        let also_read = Vec::from_iter(also_read.map(Path::to_path_buf));
        let convert = |job: &Job<Found>, _: &Notes| Ok(vec![convert(&job.inputs[0])?]);
        self.execute(self.plan(from, to)?, &also_read, |_| 0, convert)
    }

    pub(crate) fn plan(&self, from: &[&str], to: &str) -> Result<Plan<Found>> {
        Plan::new(&self.inputs, self.output.as_deref(), from, to)
    }

    /// `memory` tells about how many bytes a job needs, and `convert` gives each of its outputs.
    pub(crate) fn execute<T: Sync>(
        &self,
        mut plan: Plan<T>,
        also_read: &[PathBuf],
        memory: impl Fn(&Job<T>) -> u64 + Sync,
        convert: impl Fn(&Job<T>, &Notes) -> Result<Vec<Vec<u8>>> + Sync,
    ) -> Result<()> {
        plan.check_outputs()?;
        plan.protect_inputs(also_read);
        let Plan { jobs, mut rest } = plan;
        let (bar, budget) = (self.bar(jobs.len()), Budget::new(self.memory));
        let run = |job: &Job<T>| {
            let notes = Notes::new(&bar);
            job.outputs.iter().try_for_each(|it| check_output(it, &job.inputs[0], self.force))?;
            let _share =
                budget.take(memory(job)).map_err(|it| Error::in_file(&job.inputs[0], it))?;
            for (output, bytes) in job.outputs.iter().zip(convert(job, &notes)?) {
                // Another program may have made the file in the meantime.
                check_output(output, &job.inputs[0], self.force)?;
                write_output(output, &bytes)?;
            }
            bar.suspend(|| self.announce(job, &notes))
        };
        match (&jobs[..], rest.problems.len(), rest.has_folders && !rest.skipped.is_empty()) {
            ([], 1, false) => return Err(rest.problems.remove(0)),
            ([only], 0, _) if !rest.has_folders => return run(only),
            _ => rest.problems.iter().for_each(|problem| print_error(&format!("error: {problem}"))),
        }
        self.warn(&rest.warnings);

        // These threads wait for memory, so they are not the pool's, which does the encoding.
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
        self.sum_up(jobs.len() - failed, failed + rest.problems.len(), &rest)
    }

    /// The bar draws itself only on a terminal, and clears itself when it is dropped.
    fn bar(&self, jobs: usize) -> ProgressBar {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%");
        match self.quiet {
            true => ProgressBar::hidden(),
            false => ProgressBar::new(jobs as u64 * Notes::STEPS).with_style(style.expect("valid")),
        }
    }

    fn announce<T>(&self, Job { inputs, outputs, .. }: &Job<T>, notes: &Notes) -> Result<()> {
        self.warn(&notes.warnings());
        let names = |paths: &[PathBuf]| {
            Vec::from_iter(paths.iter().map(|path| path.display().to_string())).join(", ")
        };
        if !self.quiet {
            print(&printable(&format!("{} -> {}\n", names(inputs), names(outputs))))?;
        }
        notes.result().map_or(Ok(()), |line| print(&printable(line)))
    }

    fn warn(&self, warnings: &[Error]) {
        if !self.quiet {
            warnings.iter().for_each(|warning| print_error(&format!("warning: {warning}")));
        }
    }

    fn sum_up(&self, converted: usize, failed: usize, rest: &Rest) -> Result<()> {
        let kinds =
            Vec::from_iter(rest.skipped.iter().map(|(kind, count)| format!("{count} {kind}")));
        let skipped = match rest.skipped.values().sum::<usize>() {
            0 => "0 skipped".into(),
            count => format!("{count} skipped ({})", kinds.join(", ")),
        };
        if failed > 0 {
            return Err(Error::new(format!("{failed} failed, {converted} converted, {skipped}")));
        }
        if rest.has_folders && !self.quiet {
            print_error(&format!("{converted} converted, {skipped}, 0 failed"));
        }
        Ok(())
    }
}
