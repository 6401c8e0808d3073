//! Which files to convert, and where each result goes. All of it is settled before any is written.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use gamelib::{Error, Result};
use walkdir::WalkDir;

pub(crate) struct Job {
    pub input: PathBuf,
    pub output: PathBuf,
}

#[derive(Default)]
pub(crate) struct Plan {
    pub jobs: Vec<Job>,
    /// Inputs that cannot be converted, which do not stop the others.
    pub problems: Vec<Error>,
}

impl Plan {
    /// In a folder, the files with one of the extensions `from` are taken, and its tree is kept.
    pub fn new(inputs: &[PathBuf], output: Option<&Path>, from: &[&str], to: &str) -> Result<Self> {
        let mut plan = Self::default();
        let one_file = output.filter(|path| names_a_file(path, inputs, to));
        let several_folders = inputs.iter().filter(|input| input.is_dir()).count() > 1;
        for input in inputs {
            let files =
                if input.is_dir() { plan.files_in(input, from) } else { vec![input.clone()] };
            // Several folders keep their names under `-o`, or their trees would be merged.
            let keeps_its_name =
                input.file_name().is_some() && (several_folders || !input.is_dir());
            let root = input.parent().filter(|_| keeps_its_name).unwrap_or(input);
            for file in files {
                let in_folder =
                    |folder: &Path| folder.join(file.strip_prefix(root).unwrap_or(&file));
                let usual = output.map_or(file.clone(), in_folder).with_extension(to);
                plan.jobs
                    .push(Job { output: one_file.map_or(usual, Path::to_path_buf), input: file });
            }
        }
        if let Some(folder) = output.filter(|path| one_file.is_none() && path.is_file()) {
            return Err(Error::usage(format!(
                "{} is a file, but -o must be a folder here",
                folder.display()
            )));
        }
        plan.check_outputs()?;
        Ok(plan)
    }

    fn files_in(&mut self, folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
        let is_picture = |path: &Path| {
            let extension = path.extension().unwrap_or_default();
            // macOS leaves a `._name.png` of metadata beside each file on a foreign disk.
            let is_metadata =
                path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"));
            extensions.iter().any(|known| extension.eq_ignore_ascii_case(known)) && !is_metadata
        };
        let mut files = Vec::new();
        for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
            match entry {
                Ok(entry) if is_picture(entry.path()) && entry.path().is_file() => {
                    files.push(entry.into_path())
                }
                Ok(_) => {}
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

    fn check_outputs(&mut self) -> Result<()> {
        let mut seen = BTreeSet::new();
        self.jobs.retain(|job| seen.insert((identity(&job.input), identity(&job.output))));
        let mut writers = BTreeMap::new();
        for Job { input, output } in &self.jobs {
            if let Some(other) = writers.insert(identity(output), input) {
                let [first, second, output] = [other, input, output].map(|path| path.display());
                return Err(Error::new(format!(
                    "{first} and {second} would both become {output}: rename one, or convert them \
                     separately with -o. Nothing was written."
                )));
            }
        }
        Ok(())
    }

    /// Drops the jobs that would replace one of the inputs, or `also_read`.
    pub fn protect_inputs(&mut self, also_read: Option<&Path>) {
        let inputs = self.jobs.iter().map(|job| job.input.as_path()).chain(also_read);
        let inputs: BTreeSet<_> = inputs.filter(|path| path.exists()).map(identity).collect();
        for job in self.jobs.extract_if(.., |job| inputs.contains(&identity(&job.output))) {
            let cause = format!(
                "the result would replace the input {}: name another with -o",
                job.output.display()
            );
            self.problems.push(Error::in_file(&job.input, cause));
        }
    }
}

/// `-o` is a file if it has our extension, or any extension while the only input is a file.
fn names_a_file(output: &Path, inputs: &[PathBuf], ours: &str) -> bool {
    let is_folder = output.is_dir() || output.to_string_lossy().ends_with(std::path::is_separator);
    let has_one_input = matches!(inputs, [only] if !only.is_dir());
    !is_folder
        && output.extension().is_some_and(|it| has_one_input || it.eq_ignore_ascii_case(ours))
}

/// The same for every spelling of one file, whether or not it exists yet.
fn identity(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or(path.into());
    let resolved =
        |start: &Path| Some(start.canonicalize().ok()?.join(path.strip_prefix(start).ok()?));
    let real: PathBuf =
        path.ancestors().find_map(resolved).unwrap_or(path.clone()).components().collect();
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    if ignores_case { real.to_string_lossy().to_lowercase().into() } else { real }
}
