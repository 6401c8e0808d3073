//! Decides which files to convert and where each output goes, before any file is written.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use gamelib::{Error, Result};
use walkdir::WalkDir;

pub(crate) struct Job<T> {
    pub inputs: Vec<PathBuf>,
    pub outputs: Vec<PathBuf>,
    pub detail: T,
}

pub(crate) struct Plan<T> {
    pub jobs: Vec<Job<T>>,
    pub summary: Summary,
}

/// Everything that a run must report, apart from the results of its jobs.
#[derive(Default)]
pub(crate) struct Summary {
    /// The errors of inputs that cannot be converted. They do not stop the other inputs.
    pub problems: Vec<Error>,
    pub warnings: Vec<Error>,
    /// The number of skipped files in the input folders, for each extension.
    pub skipped: BTreeMap<String, usize>,
    pub has_folders: bool,
}

/// Where an input was found.
pub(crate) struct Location {
    /// The input's path inside the input folder, or its file name if it is not in such a folder.
    pub name: PathBuf,
    pub in_folder: bool,
    /// Whether `-o` names the output file, and not a folder.
    pub has_named_output: bool,
}

impl Plan<Location> {
    /// From a folder, it takes the files whose extension is in `from`. The outputs get the
    /// extension `to`, and the same subfolders.
    pub fn new(inputs: &[PathBuf], output: Option<&Path>, from: &[&str], to: &str) -> Result<Self> {
        let (mut jobs, mut summary) = (Vec::new(), Summary::default());
        let one_file = output.filter(|path| names_a_file(path, inputs, to));
        let several_folders = inputs.iter().filter(|input| input.is_dir()).count() > 1;
        for input in inputs {
            let in_folder = input.is_dir();
            let files = if in_folder { summary.files_in(input, from) } else { vec![input.clone()] };
            let parent = input.parent().filter(|_| input.file_name().is_some()).unwrap_or(input);
            let base = if in_folder { input } else { parent };
            // Several input folders keep their names under `-o`, so that they are not mixed.
            let root = if several_folders { parent } else { base };
            for file in files {
                let below = |folder| file.strip_prefix(folder).unwrap_or(&file).to_path_buf();
                let usual = output.map_or(file.clone(), |folder| folder.join(below(root)));
                let outputs = vec![one_file.map_or(usual.with_extension(to), Path::to_path_buf)];
                let detail =
                    Location { name: below(base), in_folder, has_named_output: one_file.is_some() };
                jobs.push(Job { inputs: vec![file], outputs, detail });
            }
        }
        if let Some(folder) = output.filter(|path| one_file.is_none() && path.is_file()) {
            let folder = folder.display();
            return Err(Error::usage(format!("{folder} is a file, but -o must be a folder here")));
        }
        let mut seen = BTreeSet::new();
        jobs.retain(|job| {
            seen.insert((canonical_path(&job.inputs[0]), canonical_path(&job.outputs[0])))
        });
        Ok(Self { jobs, summary })
    }
}

impl<T> Plan<T> {
    /// Replaces each job with the jobs that `jobs_for` returns. An error is added to the problems.
    pub fn flat_map<U>(self, mut jobs_for: impl FnMut(Job<T>) -> Result<Vec<Job<U>>>) -> Plan<U> {
        let mut plan = Plan { jobs: Vec::new(), summary: self.summary };
        for job in self.jobs {
            match jobs_for(job) {
                Ok(jobs) => plan.jobs.extend(jobs),
                Err(problem) => plan.summary.problems.push(problem),
            }
        }
        plan
    }

    pub fn skip(&mut self, mut is_unwanted: impl FnMut(&Job<T>) -> bool) {
        for job in self.jobs.extract_if(.., |job| is_unwanted(job)) {
            self.summary.skip(&job.inputs[0]);
        }
    }

    pub fn check_outputs(&self) -> Result<()> {
        let mut writers = BTreeMap::new();
        for Job { inputs, outputs, .. } in &self.jobs {
            for output in outputs {
                if let Some(other) = writers.insert(canonical_path(output), &inputs[0]) {
                    let [first, second, output] =
                        [other, &inputs[0], output].map(|it| it.display());
                    return Err(Error::new(format!(
                        "{first} and {second} would both become {output}: rename one, or convert \
                         them separately with -o. Nothing was written."
                    )));
                }
            }
        }
        Ok(())
    }

    /// Drops the jobs that would replace one of the inputs, or one of `also_read`.
    pub fn protect_inputs(&mut self, also_read: &[PathBuf]) {
        let inputs = self.jobs.iter().flat_map(|job| &job.inputs).chain(also_read);
        let inputs =
            BTreeSet::from_iter(inputs.filter(|it| it.exists()).map(|it| canonical_path(it)));
        self.jobs.retain(|job| {
            let replaced = job.outputs.iter().find(|it| inputs.contains(&canonical_path(it)));
            let Some(input) = replaced.map(|it| it.display()) else { return true };
            let cause = format!("the result would replace the input {input}: name another with -o");
            self.summary.problems.push(Error::in_file(&job.inputs[0], cause));
            false
        });
    }
}

impl Summary {
    fn files_in(&mut self, folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
        self.has_folders = true;
        let mut files = Vec::new();
        for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
            match entry {
                Ok(entry) if has_extension(entry.path(), extensions) => {
                    files.push(entry.into_path())
                }
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => self.skip(entry.path()),
                Err(cause) => self.problems.push(Error::new(cause.to_string())),
            }
        }
        if files.is_empty() {
            let kinds = extensions.join(", .");
            self.problems
                .push(Error::in_file(folder, format_args!("no .{kinds} file is in this folder")));
        }
        files
    }

    fn skip(&mut self, file: &Path) {
        let extension = file.extension().map(|it| format!(".{}", it.display()).to_lowercase());
        *self.skipped.entry(extension.unwrap_or("without an extension".into())).or_default() += 1;
    }
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    // On a disk of another system, macOS stores metadata in a file `._name.png` beside each file.
    let is_metadata =
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"));
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        && !is_metadata
        && path.is_file()
}

/// `-o` names a file if it has our extension. If the only input is a file, any extension will do.
fn names_a_file(output: &Path, inputs: &[PathBuf], ours: &str) -> bool {
    let is_folder = output.is_dir() || output.to_string_lossy().ends_with(std::path::is_separator);
    let has_one_input = matches!(inputs, [only] if !only.is_dir());
    !is_folder
        && output.extension().is_some_and(|it| has_one_input || it.eq_ignore_ascii_case(ours))
}

/// Returns the same result for every path to one file, even if the file does not exist.
pub(crate) fn canonical_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or(path.into());
    let resolved =
        |start: &Path| Some(start.canonicalize().ok()?.join(path.strip_prefix(start).ok()?));
    let real: PathBuf =
        path.ancestors().find_map(resolved).unwrap_or(path.clone()).components().collect();
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    if ignores_case { real.to_string_lossy().to_lowercase().into() } else { real }
}
