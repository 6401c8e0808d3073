//! Compiles a program with `rustc`, and keeps the result for the next check.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use gamelib::{Error, Result};
use tempfile::TempDir;

use crate::program::Program;
use crate::source::repository;

/// A compiled program is kept for this long, so that unchanged exercises cost nothing to check.
const CACHE_LIFETIME: Duration = Duration::from_secs(3 * 24 * 60 * 60);
const EXECUTABLE: &str = "program.exe";

#[derive(Clone, Copy, Hash)]
pub enum Profile {
    /// It compiles quickly, and checks for overflow.
    Debug,
    /// It is like `--release`.
    Optimised,
}

pub enum BuildResult {
    Executable(PathBuf),
    /// The compiler's error messages.
    CompileErrors(String),
}

/// Where programs and pictures go.
pub fn output_folder() -> Result<PathBuf> {
    let folder = repository().join("target").join("exercises");
    fs::create_dir_all(&folder).map_err(|cause| Error::in_file(&folder, cause))?;
    Ok(folder)
}

pub fn build(program: &Program, profile: Profile) -> Result<BuildResult> {
    let mut hasher = DefaultHasher::new();
    (program, program.main_file(), profile).hash(&mut hasher);
    let cached = output_folder()?.join(format!("{:016x}.exe", hasher.finish()));
    if cached.exists() {
        return Ok(BuildResult::Executable(cached));
    }
    delete_old_files(&output_folder()?);
    let level = match profile {
        Profile::Debug => "-Copt-level=0",
        Profile::Optimised => "-Copt-level=3",
    };
    match compile(program, &[level, "-Cstrip=symbols"])? {
        (_folder, BuildResult::Executable(path)) => match fs::rename(path, &cached) {
            Err(cause) if !cached.exists() => Err(Error::in_file(&cached, cause)),
            _ => Ok(BuildResult::Executable(cached)),
        },
        (_, errors) => Ok(errors),
    }
}

/// Like `build`, for a program that is expected to compile.
pub fn executable(program: &Program, profile: Profile) -> Result<PathBuf> {
    match build(program, profile)? {
        BuildResult::Executable(path) => Ok(path),
        BuildResult::CompileErrors(errors) => Err(Error::new(errors)),
    }
}

/// Builds a program whose backtraces have line numbers. Some systems store these numbers in other
/// files, so keep the folder while the program runs.
pub fn build_with_line_numbers(program: &Program) -> Result<(TempDir, BuildResult)> {
    compile(program, &["-Cdebuginfo=line-tables-only"])
}

/// Builds a program that has many variants and is used only once. Each error is one line.
pub fn build_variants(program: &Program) -> Result<(TempDir, BuildResult)> {
    compile(program, &["--error-format=short", "--cap-lints=allow", "-Cstrip=symbols"])
}

fn compile(program: &Program, options: &[&str]) -> Result<(TempDir, BuildResult)> {
    // The compiler gets copies, so saving a file during the build cannot corrupt the cache.
    let folder = output_folder()?;
    let work = tempfile::tempdir_in(&folder).map_err(|cause| Error::in_file(&folder, cause))?;
    let (mut compiler, main) = (Command::new(rustc()), program.main_file());
    let files = program.modules.iter().map(|(module, it)| (&module[..], &it.text, &it.shown[..]));
    for (module, text, shown) in files.chain([("main", &main, "the checker's call")]) {
        let copy = work.path().join(format!("{module}.rs"));
        fs::write(&copy, text)?;
        compiler.arg(format!("--remap-path-prefix={}={}", copy.display(), shown.replace('=', "_")));
    }
    let executable = work.path().join(EXECUTABLE);
    compiler.args(["--edition=2024", "-Awarnings", "-Ccodegen-units=1"]).args(options);
    let output = compiler.arg(work.path().join("main.rs")).arg("-o").arg(&executable).output();
    let output = output.map_err(|cause| {
        Error::new(format!("cannot run rustc ({cause}): add it to PATH, or set RUSTC to its path"))
    })?;
    let result = match output.status.success() {
        true => BuildResult::Executable(executable),
        false => BuildResult::CompileErrors(String::from_utf8_lossy(&output.stderr).into()),
    };
    Ok((work, result))
}

/// Finds the compiler. It tries `RUSTC`, then the compiler that built the checker, then `PATH`.
fn rustc() -> PathBuf {
    let own = Path::new(env!("CARGO")).with_file_name(format!("rustc{}", env::consts::EXE_SUFFIX));
    let named = env::var_os("RUSTC").map(PathBuf::from);
    named.or(own.exists().then_some(own)).unwrap_or_else(|| "rustc".into())
}

fn delete_old_files(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = entry.metadata().ok().and_then(|it| it.modified().ok()?.elapsed().ok());
        let is_program = entry.path().extension().is_some_and(|it| it == "exe");
        if is_program && age.is_some_and(|age| age > CACHE_LIFETIME) {
            fs::remove_file(entry.path()).ok();
        }
    }
}
