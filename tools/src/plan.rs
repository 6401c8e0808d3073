//! Which files to convert, and where each result goes. All of it is settled before any is written.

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
    pub rest: Rest,
}

/// All that a run has to report besides its jobs.
#[derive(Default)]
pub(crate) struct Rest {
    /// Inputs that cannot be converted, which do not stop the others.
    pub problems: Vec<Error>,
    pub warnings: Vec<Error>,
    /// How many files in the folders were not taken, by extension.
    pub skipped: BTreeMap<String, usize>,
    pub has_folders: bool,
}

/// Where an input was found.
pub(crate) struct Found {
    /// Its path within the input folder, or its name.
    pub name: PathBuf,
    pub in_folder: bool,
    /// `-o` is its output, and not a folder for it.
    pub has_named_output: bool,
}

impl Plan<Found> {
    /// In a folder, the files with one of the extensions `from` are taken, and its tree is kept.
    pub fn new(inputs: &[PathBuf], output: Option<&Path>, from: &[&str], to: &str) -> Result<Self> {
        let (mut jobs, mut rest) = (Vec::new(), Rest::default());
        let one_file = output.filter(|path| names_a_file(path, inputs, to));
        let several_folders = inputs.iter().filter(|input| input.is_dir()).count() > 1;
        for input in inputs {
            let in_folder = input.is_dir();
            let files = if in_folder { rest.files_in(input, from) } else { vec![input.clone()] };
            let parent = input.parent().filter(|_| input.file_name().is_some()).unwrap_or(input);
            let base = if in_folder { input } else { parent };
            // Several folders keep their names under `-o`, or their trees would be merged.
            let root = if several_folders { parent } else { base };
            for file in files {
                let below = |folder| file.strip_prefix(folder).unwrap_or(&file).to_path_buf();
                let usual = output.map_or(file.clone(), |folder| folder.join(below(root)));
                let outputs = vec![one_file.map_or(usual.with_extension(to), Path::to_path_buf)];
                let detail =
                    Found { name: below(base), in_folder, has_named_output: one_file.is_some() };
                jobs.push(Job { inputs: vec![file], outputs, detail });
            }
        }
        if let Some(folder) = output.filter(|path| one_file.is_none() && path.is_file()) {
            return Err(Error::usage(format!(
                "{} is a file, but -o must be a folder here",
                folder.display()
            )));
        }
        let mut seen = BTreeSet::new();
        jobs.retain(|job| seen.insert((identity(&job.inputs[0]), identity(&job.outputs[0]))));
        Ok(Self { jobs, rest })
    }
}

impl<T> Plan<T> {
    /// Puts any number of new jobs in the place of each, or a problem.
    pub fn refine<U>(self, mut jobs_for: impl FnMut(Job<T>) -> Result<Vec<Job<U>>>) -> Plan<U> {
        let mut plan = Plan { jobs: Vec::new(), rest: self.rest };
        for job in self.jobs {
            match jobs_for(job) {
                Ok(jobs) => plan.jobs.extend(jobs),
                Err(problem) => plan.rest.problems.push(problem),
            }
        }
        plan
    }

    pub fn skip(&mut self, mut is_unwanted: impl FnMut(&Job<T>) -> bool) {
        for job in self.jobs.extract_if(.., |job| is_unwanted(job)) {
            self.rest.skip(&job.inputs[0]);
        }
    }

    pub fn check_outputs(&self) -> Result<()> {
        let mut writers = BTreeMap::new();
        for Job { inputs, outputs, .. } in &self.jobs {
            for output in outputs {
                if let Some(other) = writers.insert(identity(output), &inputs[0]) {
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
        let inputs = BTreeSet::from_iter(inputs.filter(|it| it.exists()).map(|it| identity(it)));
        self.jobs.retain(|job| {
            let Some(input) = job.outputs.iter().find(|it| inputs.contains(&identity(it))) else {
                return true;
            };
            let cause = format!(
                "the result would replace the input {}: name another with -o",
                input.display()
            );
            self.rest.problems.push(Error::in_file(&job.inputs[0], cause));
            false
        });
    }
}

impl Rest {
    fn files_in(&mut self, folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
        self.has_folders = true;
        let mut files = Vec::new();
        for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
            match entry {
                Ok(entry) if is_picture(entry.path(), extensions) => files.push(entry.into_path()),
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

pub(crate) fn is_picture(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    // macOS leaves a `._name.png` of metadata beside each file on a foreign disk.
    let is_metadata =
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"));
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        && !is_metadata
        && path.is_file()
}

/// `-o` is a file if it has our extension, or any extension while the only input is a file.
fn names_a_file(output: &Path, inputs: &[PathBuf], ours: &str) -> bool {
    let is_folder = output.is_dir() || output.to_string_lossy().ends_with(std::path::is_separator);
    let has_one_input = matches!(inputs, [only] if !only.is_dir());
    !is_folder
        && output.extension().is_some_and(|it| has_one_input || it.eq_ignore_ascii_case(ours))
}

/// The same for every spelling of one file, whether or not it exists yet.
pub(crate) fn identity(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or(path.into());
    let resolved =
        |start: &Path| Some(start.canonicalize().ok()?.join(path.strip_prefix(start).ok()?));
    let real: PathBuf =
        path.ancestors().find_map(resolved).unwrap_or(path.clone()).components().collect();
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    if ignores_case { real.to_string_lossy().to_lowercase().into() } else { real }
}
