//! Runs the cases of an exercise, and stops at the first case that fails.

use gamelib::Result;

use crate::catalog;
use crate::compiler::{self, BuildResult, Profile};
use crate::exercise::Exercise;
use crate::program::Program;
use crate::protocol::Grid;
use crate::source::Folder;
use crate::worker::{NoReply, Worker};

pub enum Outcome {
    /// This holds the answer to the first case, which the window shows.
    Passed(Option<Grid>),
    NotWritten,
    DoesNotCompile(String),
    /// The results are correct, but the code does not use a function that the task requires.
    LacksRequiredWord(Option<Grid>),
    Failed(Failure),
}

pub struct Failure {
    /// The index of the case.
    pub case: usize,
    pub fault: Fault,
    /// The answer, which is incomplete after a panic.
    pub answer: Option<Grid>,
    pub printed: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    WrongAnswer,
    /// This holds the index of the call that panicked.
    Panicked(usize),
    NoReply(NoReply),
}

pub fn run(exercise: &Exercise, program: &Program) -> Result<Outcome> {
    let source = &program.modules[exercise.name];
    if source.is_unwritten() {
        return Ok(Outcome::NotWritten);
    }
    let mut worker = match compiler::build(program, Profile::Debug)? {
        BuildResult::Executable(path) => Worker::start(&path)?,
        BuildResult::CompileErrors(errors) => return Ok(Outcome::DoesNotCompile(errors)),
    };
    let mut first_answer = None;
    for (index, case) in catalog::cases(exercise).iter().enumerate() {
        let (fault, answer) = match worker.run(&case.request()) {
            Err(reason) => (Fault::NoReply(reason), None),
            Ok(reply) if reply.panic.is_some() => {
                let partial = reply.answer.filter(|_| exercise.has_partial_answers());
                (Fault::Panicked(reply.finished_calls), partial)
            }
            Ok(reply) if !exercise.accepts(&case.accepted, &reply.answer) => {
                (Fault::WrongAnswer, reply.answer)
            }
            Ok(reply) => {
                first_answer = first_answer.or(reply.answer);
                continue;
            }
        };
        return Ok(Outcome::Failed(Failure { case: index, fault, answer, printed: worker.stop() }));
    }
    let (code, words) = (source.code(), exercise.required_words);
    Ok(match words.is_empty() || words.iter().any(|word| code.contains(word)) {
        true => Outcome::Passed(first_answer),
        false => Outcome::LacksRequiredWord(first_answer),
    })
}

/// Returns `None` if a file cannot be read.
fn outcome(exercise: &Exercise, folder: &Folder) -> Result<Option<Outcome>> {
    let Ok(program) = Program::of_exercise(exercise, folder) else { return Ok(None) };
    if program.modules[exercise.name].is_unwritten() {
        return Ok(Some(Outcome::NotWritten));
    }
    run(exercise, &with_borrowed(program, Some(exercise), folder)?).map(Some)
}

pub fn passes(exercise: &Exercise, folder: &Folder) -> Result<bool> {
    Ok(matches!(outcome(exercise, folder)?, Some(Outcome::Passed(_))))
}

/// If the folder borrows, this replaces each exercise that fails and that comes before `own`.
pub fn with_borrowed(program: Program, own: Option<&Exercise>, folder: &Folder) -> Result<Program> {
    let is_earlier =
        |used: &&Exercise| own.is_none_or(|own| catalog::number(used) < catalog::number(own));
    let (mut whole_files, mut functions) = (program.clone(), program.clone());
    let may_borrow = |used: &&Exercise| folder.borrows && !program.borrowed.contains(&used.name);
    for used in program.exercises().filter(is_earlier).filter(may_borrow) {
        let compiles = match outcome(used, folder)? {
            Some(Outcome::Passed(_)) => continue,
            None | Some(Outcome::DoesNotCompile(_)) => false,
            Some(_) => true,
        };
        whole_files.borrow(used, false)?;
        functions.borrow(used, compiles)?;
    }
    // Our whole files also cure a mistake in a helper, but they lack the learner's own helpers.
    let fits = whole_files == program
        || matches!(compiler::build(&whole_files, Profile::Debug)?, BuildResult::Executable(_));
    Ok(if fits { whole_files } else { functions })
}
