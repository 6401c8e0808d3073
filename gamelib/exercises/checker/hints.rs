//! Chooses a hint. It looks for the common mistake that gives the same result as the answer.

use std::cmp::Reverse;

use gamelib::Result;

use crate::check::{self, Failure, Fault, Outcome};
use crate::exercise::{Case, Exercise};
use crate::panic_message::explanation;
use crate::parallel::in_parallel;
use crate::program::{BuildResult, Program};
use crate::protocol::Grid;
use crate::worker::{NoReply, Worker};

const NOTHING_DRAWN: &str = "Your code did not change any pixel. Print the ranges of your loops. \
    A range is empty if its start is after its end. A negative number becomes huge as a usize.";
const ENDLESS: &str = "A loop never ends, or it visits far more pixels than the screen has.";

pub fn hint(
    exercise: &Exercise,
    program: &Program,
    cases: &[Case],
    failure: &Failure,
) -> Result<Option<&'static str>> {
    match failure.fault {
        Fault::WrongAnswer => for_wrong_answer(exercise, program, &cases[failure.case..]),
        Fault::Panicked => for_panic(exercise, &cases[..=failure.case], failure),
        Fault::NoReply(NoReply::Crashed) => Ok(explanation(&failure.printed)),
        Fault::NoReply(NoReply::TimedOut) => Ok(Some(ENDLESS)),
    }
}

/// The hint of the mistake that first fails in the same case, with the same kind of panic.
fn for_panic(exercise: &Exercise, cases: &[Case], yours: &Failure) -> Result<Option<&'static str>> {
    let Some(general) = explanation(&yours.printed) else { return Ok(None) };
    let hints = in_parallel(exercise.mistakes, |mistake| {
        let outcome = check::run(exercise, cases, &Program::of_mistake(exercise, mistake)?)?;
        let is_same = matches!(outcome, Outcome::Failed(theirs)
            if theirs.case == yours.case && explanation(&theirs.printed) == Some(general));
        Ok(is_same.then_some(mistake.hint))
    })?;
    Ok(hints.into_iter().flatten().next().or(Some(general)))
}

/// The hint of the mistake that gives the same answer as `program` to the first of `cases`, which
/// is the case that failed. If several mistakes match, the next few cases decide between them.
fn for_wrong_answer(
    exercise: &Exercise,
    program: &Program,
    cases: &[Case],
) -> Result<Option<&'static str>> {
    const CASES_COMPARED: usize = 4;
    let cases = &cases[..cases.len().min(CASES_COMPARED)];
    let yours = answers(program, cases)?;
    // Many different mistakes draw nothing, so an unchanged screen does not identify a mistake.
    if yours.first() == Some(&Some(Grid::from(&cases[0].before))) {
        return Ok(Some(NOTHING_DRAWN));
    }
    let are_equal = |(a, b): &(&Option<Grid>, &Option<Grid>)| exercise.accepts(b.as_slice(), a);
    let scores = in_parallel(exercise.mistakes, |mistake| {
        let theirs = answers(&Program::of_mistake(exercise, mistake)?, cases)?;
        Ok((yours.iter().zip(&theirs).take_while(are_equal).count(), mistake.hint))
    })?;
    let matching = scores.into_iter().filter(|&(alike, _)| alike > 0);
    Ok(matching.min_by_key(|&(alike, _)| Reverse(alike)).map(|(_, hint)| hint))
}

/// The program's answers, up to the first case that it does not finish.
fn answers(program: &Program, cases: &[Case]) -> Result<Vec<Option<Grid>>> {
    let BuildResult::Executable(path) = program.build()? else { return Ok(Vec::new()) };
    let mut worker = Worker::start(&path)?;
    let replies = cases.iter().map_while(|case| worker.run(&case.before, &case.calls).ok());
    Ok(replies.take_while(|reply| !reply.has_panicked).map(|reply| reply.answer).collect())
}
