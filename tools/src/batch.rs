//! Converting many files at once. Each thread holds one picture, so memory follows the threads.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gamelib::text::{print, print_error, printable};
use gamelib::{Error, Result};
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::plan::{Job, Plan};

/// The options that both converters have.
#[derive(Debug, clap::Args)]
pub struct Batch {
    /// Files, or folders to convert with all their subfolders
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// The file to write, or the folder to write into [default: beside each input]
    #[arg(short, long, value_name = "FILE_OR_DIR")]
    output: Option<PathBuf>,
    /// Replace outputs that exist (an input is never replaced)
    #[arg(short, long)]
    force: bool,
    /// Print nothing but errors
    #[arg(short, long)]
    quiet: bool,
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
        let mut plan = Plan::new(&self.inputs, self.output.as_deref(), from, to)?;
        plan.protect_inputs(also_read);
        let Plan { jobs, mut problems } = plan;
        match (&jobs[..], problems.len()) {
            ([], 1) => return Err(problems.remove(0)),
            ([only], 0) => return self.convert_one(only, &convert, &ProgressBar::hidden()),
            _ => problems.iter().for_each(|problem| print_error(&format!("error: {problem}"))),
        }
        // The bar draws itself only on a terminal.
        let bar =
            if self.quiet { ProgressBar::hidden() } else { ProgressBar::new(jobs.len() as u64) };
        let fails = |job: &&Job| {
            let result = self.convert_one(job, &convert, &bar);
            bar.inc(1);
            result
                .inspect_err(|error| bar.suspend(|| print_error(&format!("error: {error}"))))
                .is_err()
        };
        let failed = jobs.par_iter().with_max_len(1).filter(fails).count();
        bar.finish_and_clear();
        match failed + problems.len() {
            0 => Ok(()),
            errors => {
                Err(Error::new(format!("{errors} failed, {} converted", jobs.len() - failed)))
            }
        }
    }

    fn convert_one(
        &self,
        Job { input, output }: &Job,
        convert: impl Fn(&Path) -> Result<Vec<u8>>,
        bar: &ProgressBar,
    ) -> Result<()> {
        let exists = || Error::in_file(output, "it exists already; --force replaces it");
        if output.exists() && !output.is_file() {
            return Err(Error::in_file(output, "it is not an ordinary file; name another with -o"));
        }
        if output.exists() && input.exists() && !self.force {
            return Err(exists());
        }
        write_whole(output, &convert(input)?, self.force).map_err(|cause| match cause.kind() {
            io::ErrorKind::AlreadyExists if output.exists() => exists(),
            _ => Error::new(format!("cannot write {}: {cause}", output.display())),
        })?;
        let line = printable(&format!("{} -> {}\n", input.display(), output.display()));
        if self.quiet { Ok(()) } else { bar.suspend(|| print(&line)) }
    }
}

/// The file gets its name only once it is complete.
fn write_whole(path: &Path, bytes: &[u8], may_replace: bool) -> io::Result<()> {
    // Renaming would replace a link, and leave the file behind it stale.
    let path = &if path.is_symlink() { path.canonicalize()? } else { path.into() };
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    file.write_all(bytes)?;
    let named = if may_replace { file.persist(path) } else { file.persist_noclobber(path) };
    named.map(drop).map_err(|failure| failure.error)
}
