//! Runs the cases of an exercise, and stops at the first case that fails.

use gamelib::Result;

use crate::exercise::{Case, Exercise};
use crate::program::{BuildResult, Folder, Program};
use crate::protocol::Grid;
use crate::worker::{NoReply, Worker};

pub enum Outcome {
    /// This holds the answer to the first case, which the window shows.
    Passed(Option<Grid>),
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
    Panicked,
    NoReply(NoReply),
}

pub fn run(exercise: &Exercise, cases: &[Case], program: &Program) -> Result<Outcome> {
    let mut worker = match program.build()? {
        BuildResult::Executable(path) => Worker::start(&path)?,
        BuildResult::CompileErrors(errors) => return Ok(Outcome::DoesNotCompile(errors)),
    };
    let mut first_answer = None;
    for (index, case) in cases.iter().enumerate() {
        let (fault, answer) = match worker.run(&case.before, &case.calls) {
            Err(reason) => (Fault::NoReply(reason), None),
            Ok(reply) if reply.has_panicked => {
                (Fault::Panicked, reply.answer.filter(|_| exercise.has_partial_answers()))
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
    let (code, words) = (program.modules[exercise.name].code(), exercise.required_words);
    Ok(match words.is_empty() || words.iter().any(|word| code.contains(word)) {
        true => Outcome::Passed(first_answer),
        false => Outcome::LacksRequiredWord(first_answer),
    })
}

pub fn passes(exercise: &Exercise, folder: &Folder) -> Result<bool> {
    let outcome = run(exercise, &exercise.test_cases(), &Program::of_exercise(exercise, folder)?);
    Ok(matches!(outcome?, Outcome::Passed(_)))
}
