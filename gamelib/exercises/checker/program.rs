//! Collects one exercise, the exercises that it uses and the harness as a program of their own.
//!
//! Linking the exercises into the checker would be simpler, but the checker could not see a newly
//! saved file. Also, one syntax error or one endless loop would stop the whole checker.

use std::collections::BTreeMap;

use gamelib::Result;

use crate::catalog;
use crate::exercise::{AnswerKind, Exercise};
use crate::source::{Folder, Source};

/// Standard output carries the answers, so what an exercise prints goes to standard error.
const PRELUDE: &str = "
macro_rules! print { ($($text:tt)*) => { eprint!($($text)*) } }
macro_rules! println { ($($text:tt)*) => { eprintln!($($text)*) } }
";

/// Makes the module of a file in `harness`.
macro_rules! harness {
    ($name:literal) => {{
        let shown = concat!("gamelib/exercises/harness/", $name, ".rs").into();
        let text = include_str!(concat!("../harness/", $name, ".rs")).into();
        ($name.to_string(), Source { shown, text })
    }};
}

#[derive(Clone, PartialEq, Hash)]
pub struct Program {
    pub modules: BTreeMap<String, Source>,
    /// For each variant of the program, the closure that makes one call.
    calls: Vec<String>,
    /// The exercises for which our solution is used.
    pub borrowed: Vec<&'static str>,
}

impl Program {
    pub fn of_exercise(exercise: &Exercise, folder: &Folder) -> Result<Self> {
        let module = (exercise.name.into(), folder.read(exercise)?);
        Self::new([module], vec![call(exercise, exercise.name)], folder)
    }

    /// This program has one variant for each common mistake.
    pub fn of_mistakes(exercise: &Exercise) -> Result<Self> {
        let program = Self::of_exercise(exercise, &Folder::solutions())?;
        let solution = &program.modules[exercise.name].text;
        Ok(program
            .with_variants(exercise, exercise.mistakes.iter().map(|it| it.applied_to(solution))))
    }

    /// Each text replaces the file of the exercise in one variant.
    pub fn with_variants(&self, exercise: &Exercise, texts: impl Iterator<Item = String>) -> Self {
        let mut program = Self { calls: Vec::new(), ..self.clone() };
        for (variant, text) in texts.enumerate() {
            let module = Self::variant_name(variant);
            program.calls.push(call(exercise, &module));
            // The compiler would read two files that show the same name only once.
            program.modules.insert(module.clone(), Source { shown: module, text });
        }
        program
    }

    pub fn variant_name(variant: usize) -> String {
        format!("variant_{variant}")
    }

    pub fn of_sokoban(folder: &Folder) -> Result<Self> {
        let call = "|screen, _, (), arguments| sokoban_frame::sokoban_frame(screen, arguments)";
        Self::new([harness!("sokoban_frame")], vec![call.into()], folder)
    }

    pub fn of_arena(folder: &Folder) -> Result<Self> {
        let call = "|screen, _, (), arguments| arena_frame::arena_frame(screen, arguments)";
        Self::new([harness!("arena_frame"), harness!("arena_world")], vec![call.into()], folder)
    }

    fn new(
        modules: impl IntoIterator<Item = (String, Source)>,
        calls: Vec<String>,
        folder: &Folder,
    ) -> Result<Self> {
        let mut program =
            Self { modules: modules.into_iter().collect(), calls, borrowed: Vec::new() };
        while let Some(used) = catalog::all().find(|it| program.lacks(it.name)) {
            // If the file cannot be read, its own check says so.
            let empty = Source { shown: catalog::file_name(used), text: String::new() };
            program.modules.insert(used.name.into(), folder.read(used).unwrap_or(empty));
        }
        let mut types = vec!["types"];
        if program.exercises().any(catalog::uses_3d_types) {
            types.extend(["types_3d", "vectors"]);
            program.modules.extend([harness!("serve_3d")]);
        }
        for module in types {
            let file = format!("{module}.rs");
            let folder = if folder.path.join(&file).exists() { folder } else { &Folder::tasks() };
            program.modules.insert(module.into(), folder.read_file(&file)?);
        }
        program.modules.extend([harness!("serve")]);
        Ok(program)
    }

    fn lacks(&self, module: &str) -> bool {
        !self.modules.contains_key(module) && self.modules.values().any(|it| it.uses(module))
    }

    pub fn exercises(&self) -> impl Iterator<Item = &'static Exercise> {
        catalog::all().filter(|exercise| self.modules.contains_key(exercise.name))
    }

    /// Uses our solution for an exercise. If `keeps_helpers`, the learner's other functions in that
    /// file remain.
    pub fn borrow(&mut self, exercise: &Exercise, keeps_helpers: bool) -> Result<()> {
        // Our solutions call our own helpers, so they get modules of their own.
        let ours = Self::of_exercise(exercise, &Folder::solutions())?;
        for used in ours.exercises() {
            let mut source = ours.modules[used.name].clone();
            for Exercise { name, .. } in ours.exercises() {
                source.text = source
                    .text
                    .replace(&format!("crate::{name}::"), &format!("crate::our_{name}::"));
            }
            self.modules.insert(format!("our_{}", used.name), source);
        }
        let name = exercise.name;
        let source = self.modules.get_mut(name).expect("the program uses this exercise");
        if keeps_helpers {
            source.rename(name, &format!("your_{name}"));
            source.text += &format!("\npub use crate::our_{name}::{name};\n");
        } else {
            source.text = format!("pub use crate::our_{name}::*;\n");
        }
        self.borrowed.push(name);
        Ok(())
    }

    /// The text of `main.rs`. The program's first argument chooses a variant.
    pub fn main_file(&self) -> String {
        let mut main = String::from(PRELUDE);
        main.extend(self.modules.keys().map(|module| format!("mod {module};\n")));
        let types = ["types", "types_3d"].into_iter().filter(|&it| self.modules.contains_key(it));
        main.extend(types.map(|module| format!("use {module}::*;\n")));
        main += "fn main() { match &*std::env::args().nth(1).unwrap() {\n";
        for (variant, call) in self.calls.iter().enumerate() {
            main += &format!("\"{variant}\" => serve::serve(\n{call}\n),\n");
        }
        main + "_ => {} } }\n"
    }
}

/// Writes the closure that calls the function of an exercise in `module`.
fn call(exercise: &Exercise, module: &str) -> String {
    let parameters = exercise.parameters.split(", ");
    let shared = parameters.clone().find_map(|it| it.strip_prefix("shared ")).unwrap_or("()");
    let argument = |parameter: &str| match parameter {
        "screen" | "depth" => parameter.into(),
        "pixels" => "screen.pixels".into(),
        "width" => "screen.width as usize".into(),
        "shade" => "serve_3d::shader(arguments.get(), false)".into(),
        "shade_once" => "serve_3d::shader(arguments.get(), true)".into(),
        _ if parameter.starts_with("shared ") => "shared".into(),
        _ => match parameter.strip_prefix('&') {
            Some(owned) => format!("&arguments.get::<{owned}>()"),
            None => format!("arguments.get::<{parameter}>()"),
        },
    };
    let arguments = Vec::from_iter(parameters.map(argument)).join(", ");
    let wrapper = if exercise.kind == AnswerKind::Rows { "serve_3d::Rows" } else { "" };
    let call = format!("{wrapper}({module}::{}({arguments}))", exercise.name);
    format!("|screen, depth, shared: &{shared}, arguments| {call}")
}
