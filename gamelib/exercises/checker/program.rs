//! Compiles one exercise, the exercises that it uses and the harness into a program of their own.
//!
//! Linking the exercises into the checker would be simpler, but the checker could not see a newly
//! saved file. Also, one syntax error or one endless loop would stop the whole checker.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use gamelib::{Error, Result};

use crate::catalog;
use crate::exercise::{Exercise, Mistake};

/// A compiled program is kept for this long, so that unchanged exercises cost nothing to check.
const CACHE_LIFETIME: Duration = Duration::from_secs(3 * 24 * 60 * 60);

/// Standard output carries the answers, so what an exercise prints goes to standard error.
const PRELUDE: &str = "
macro_rules! print { ($($text:tt)*) => { eprint!($($text)*) } }
macro_rules! println { ($($text:tt)*) => { eprintln!($($text)*) } }
";

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("gamelib/exercises")
}

/// Where programs and pictures go.
pub fn output_folder() -> Result<PathBuf> {
    let folder = repository().join("target").join("exercises");
    fs::create_dir_all(&folder).map_err(|cause| Error::in_file(&folder, cause))?;
    Ok(folder)
}

/// A folder with a file for each exercise.
#[derive(Clone)]
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn tasks() -> Self {
        Self(Path::new(env!("CARGO_MANIFEST_DIR")).join("tasks"))
    }

    pub fn solutions() -> Self {
        Self(Path::new(env!("CARGO_MANIFEST_DIR")).join("solutions"))
    }

    pub fn read(&self, exercise: &Exercise) -> Result<Source> {
        self.read_file(&format!("{:02}_{}.rs", catalog::number(exercise), exercise.name))
    }

    fn read_file(&self, name: &str) -> Result<Source> {
        let path = self.0.join(name);
        let bytes = fs::read(&path).map_err(|cause| Error::in_file(&path, cause))?;
        let text = gamelib::text::decode(&bytes)
            .ok_or_else(|| Error::in_file(&path, "this is not text: save the file as UTF-8"))?;
        let shown = path.strip_prefix(repository()).unwrap_or(&path).display().to_string();
        Ok(Source { shown, text })
    }
}

#[derive(Clone, PartialEq, Hash)]
pub struct Source {
    /// The path that messages show.
    pub shown: String,
    pub text: String,
}

impl Source {
    fn harness(name: &str, text: &str) -> Self {
        Self { shown: format!("gamelib/exercises/harness/{name}.rs"), text: text.into() }
    }

    /// The text without its line comments.
    pub fn code(&self) -> String {
        Vec::from_iter(self.text.lines().filter_map(|line| line.split("//").next())).join("\n")
    }

    /// The documentation comment of the first public function, which states the task.
    pub fn task(&self) -> String {
        let above = self.text.split("\npub fn ").next().unwrap_or_default();
        let comment = above.rsplit("\n\n").next().unwrap_or_default().lines();
        let lines = comment.filter_map(|line| line.strip_prefix("///"));
        let lines = lines.map(|line| line.strip_prefix(' ').unwrap_or(line));
        Vec::from_iter(lines.filter(|line| !line.starts_with("```"))).join("\n")
    }

    /// Whether a path or a `use` names this module.
    fn uses(&self, module: &str) -> bool {
        let code = self.code();
        let is_word_part = |c: char| c.is_alphanumeric() || c == '_';
        code.match_indices(module).any(|(start, _)| {
            let (before, after) = (&code[..start], &code[start + module.len()..]);
            let is_in_use = before.rsplit(';').next().is_some_and(|start| start.contains("use "));
            let is_word = !before.ends_with(is_word_part) && !after.starts_with(is_word_part);
            is_word && (is_in_use || after.starts_with("::"))
        })
    }
}

#[derive(Clone, PartialEq, Hash)]
pub struct Program {
    pub modules: BTreeMap<&'static str, Source>,
    /// The expression that makes one call.
    call: String,
    is_optimised: bool,
}

pub enum BuildResult {
    Executable(PathBuf),
    /// The compiler's error messages.
    CompileErrors(String),
}

impl Program {
    pub fn of_exercise(exercise: &Exercise, folder: &Folder) -> Result<Self> {
        let argument = |parameter: &str| match parameter {
            "screen" | "depth" => parameter.into(),
            "pixels" => "screen.pixels".into(),
            "width" => "screen.width as usize".into(),
            _ => match parameter.strip_prefix('&') {
                Some(owned) => format!("&arguments.get::<{owned}>()"),
                None => format!("arguments.get::<{parameter}>()"),
            },
        };
        let arguments = Vec::from_iter(exercise.parameters.split(", ").map(argument)).join(", ");
        Self::new(exercise.name, folder.read(exercise)?, &arguments, folder)
    }

    pub fn of_mistake(exercise: &Exercise, mistake: &Mistake) -> Result<Self> {
        let mut program = Self::of_exercise(exercise, &Folder::solutions())?;
        let source = program.modules.get_mut(exercise.name).expect("its own module");
        source.text = mistake.applied_to(&source.text);
        Ok(program)
    }

    pub fn of_sokoban(folder: &Folder) -> Result<Self> {
        let source = Source::harness("sokoban_frame", include_str!("../harness/sokoban_frame.rs"));
        Self::new("sokoban_frame", source, "screen, arguments", folder)
    }

    fn new(name: &'static str, source: Source, arguments: &str, folder: &Folder) -> Result<Self> {
        let types = if folder.0.join("types.rs").exists() { folder } else { &Folder::tasks() };
        let mut modules = BTreeMap::from([(name, source), ("types", types.read_file("types.rs")?)]);
        while let Some(used) = catalog::all().find(|other| {
            !modules.contains_key(other.name) && modules.values().any(|it| it.uses(other.name))
        }) {
            modules.insert(used.name, folder.read(used)?);
        }
        modules.insert("serve", Source::harness("serve", include_str!("../harness/serve.rs")));
        Ok(Self { modules, call: format!("{name}::{name}({arguments})"), is_optimised: false })
    }

    /// Builds like `--release`, with optimisation and without checks for overflow.
    pub fn optimised(self) -> Self {
        Self { is_optimised: true, ..self }
    }

    pub fn build(&self) -> Result<BuildResult> {
        let mut hasher = DefaultHasher::new();
        (self, PRELUDE).hash(&mut hasher);
        let (folder, name) = (output_folder()?, format!("{:016x}.exe", hasher.finish()));
        let executable = folder.join(&name);
        if executable.exists() {
            return Ok(BuildResult::Executable(executable));
        }
        delete_old_files(&folder);

        // The compiler gets copies, so saving a file during the build cannot corrupt the cache.
        let work = tempfile::tempdir_in(&folder).map_err(|cause| Error::in_file(&folder, cause))?;
        let (mut compiler, mut main) = (Command::new(rustc()), String::from(PRELUDE));
        for (module, source) in &self.modules {
            let copy = work.path().join(format!("{module}.rs"));
            fs::write(&copy, &source.text)?;
            compiler.arg(format!("--remap-path-prefix={}={}", copy.display(), source.shown));
            main += &format!("mod {module};\n");
        }
        main += "use types::*;\nfn main() { serve::serve(|screen, depth, arguments| {\n";
        let root = work.path().join("main.rs");
        fs::write(&root, format!("{main}{}\n}}) }}\n", self.call))?;
        compiler.arg(format!("--remap-path-prefix={}=the checker's call", root.display()));
        compiler.args(["--edition=2024", "-Awarnings", "-Cstrip=symbols", "-Ccodegen-units=1"]);
        compiler.arg(if self.is_optimised { "-Copt-level=3" } else { "-Copt-level=0" });
        let output = compiler.arg(&root).arg("-o").arg(work.path().join(&name)).output();
        let output = output.map_err(|cause| {
            Error::new(format!(
                "cannot run rustc ({cause}): add it to PATH, or set RUSTC to its path"
            ))
        })?;
        if !output.status.success() {
            return Ok(BuildResult::CompileErrors(String::from_utf8_lossy(&output.stderr).into()));
        }
        match fs::rename(work.path().join(&name), &executable) {
            Err(cause) if !executable.exists() => Err(Error::in_file(&executable, cause)),
            _ => Ok(BuildResult::Executable(executable)),
        }
    }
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
        if age.is_some_and(|age| age > CACHE_LIFETIME) {
            fs::remove_file(entry.path()).ok();
        }
    }
}
