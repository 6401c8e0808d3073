//! Explains a failure. It looks only at the results, so the style of the code does not matter.
//!
//! `mistakes` looks for a common mistake that has the same effect. If there is none, `pixels`
//! and `numbers` describe the difference, and `panics` explains the panic's message.

mod mistakes;
mod numbers;
pub mod panics;
mod pixels;

use std::fmt;

use gamelib::Result;

use crate::catalog::{self, fixtures::RANDOM};
use crate::check::{Failure, Fault};
use crate::exercise::{AnswerKind, Case, Exercise};
use crate::program::Program;
use crate::protocol::Grid;
use crate::worker::NoReply;
#[cfg(test)]
pub use mistakes::hints_for_the_mistakes;

const TOO_SLOW: &str = "A loop never ends, or it visits far more pixels than it needs to.";

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// We have tested this advice, for example by trying a change.
    Certain(String),
    /// The answer has the same effect as a common mistake in every case. Its cause can still differ.
    SameResults(String),
    /// The answer is only similar to a common mistake.
    Guess(String),
    /// This describes what happened, and does not say why.
    Fact(String),
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Certain(text) => write!(f, "Hint: {text}"),
            Self::SameResults(text) => {
                write!(f, "Hint (your results match a common mistake): {text}")
            }
            Self::Guess(text) => write!(f, "Hint (only a guess): {text}"),
            Self::Fact(text) => write!(f, "Note: {text}"),
        }
    }
}

pub fn for_failure(exercise: &Exercise, program: &Program, failure: &Failure) -> Result<Vec<Hint>> {
    let (causes, passes) = match failure.fault {
        Fault::NoReply(_) => Default::default(),
        _ => mistakes::similar_to(exercise, program)?,
    };
    if let [Hint::SameResults(_)] = causes[..] {
        return Ok(causes);
    }
    let fact = match failure.fault {
        Fault::WrongAnswer => difference(exercise, failure),
        Fault::NoReply(NoReply::TimedOut) => Some(TOO_SLOW.into()),
        _ => panics::explanation(&panics::split(&failure.printed).1).map(String::from),
    };
    let pattern = passed_and_failed(exercise, &passes).filter(|_| causes.is_empty());
    Ok([fact, pattern].into_iter().flatten().map(Hint::Fact).chain(causes).collect())
}

/// The difference between the cases that pass and the cases that fail often shows the cause.
fn passed_and_failed(exercise: &Exercise, passes: &[bool]) -> Option<String> {
    const MOST_LABELS: usize = 5;
    // Passing a case in which nothing is drawn says little.
    let says_much = |(case, passes): &(&Case, &bool)| {
        !**passes || case.accepted.first() != Some(&Grid::from(&case.before))
    };
    let results = || {
        catalog::cases(exercise).iter().zip(passes).filter(says_much).map(|it| (it.0.label, it.1))
    };
    let list = |wanted: bool| {
        let is_clear =
            |label| label != RANDOM && results().all(|it| it.0 != label || *it.1 == wanted);
        let mut labels =
            Vec::from_iter(results().filter(|it| is_clear(it.0)).map(|it| format!("\"{}\"", it.0)));
        labels.dedup();
        let more = if labels.len() > MOST_LABELS { " and others" } else { "" };
        labels.truncate(MOST_LABELS);
        (!labels.is_empty()).then(|| labels.join(", ") + more)
    };
    Some(format!(
        "Your code passes {}. It fails {}. What is different in these cases?",
        list(true)?,
        list(false)?
    ))
}

fn difference(exercise: &Exercise, failure: &Failure) -> Option<String> {
    let case = &catalog::cases(exercise)[failure.case];
    let (yours, expected) =
        (failure.answer.as_ref()?, exercise.closest(&case.accepted, &failure.answer)?);
    let wrong = exercise.wrong_values(&case.accepted, &failure.answer);
    match exercise.kind {
        AnswerKind::Rows => {
            numbers::describe_rows(&yours.as_rows(), &expected.as_rows(), &case.rows)
        }
        AnswerKind::Position => {
            let rows = [yours, expected].map(|it| [vec![it.as_position().x, it.as_position().y]]);
            numbers::describe_rows(&rows[0], &rows[1], &[])
        }
        AnswerKind::Series | AnswerKind::ReturnedNumbers => {
            let lists = (exercise.kind == AnswerKind::Series)
                .then(|| numbers::side_by_side(&yours.values, &expected.values));
            let facts = [numbers::describe_integers(&yours.values, &expected.values), lists];
            facts.into_iter().flatten().reduce(|a, b| format!("{a} {b}"))
        }
        _ => Some(pixels::describe(exercise, case, yours, expected, &wrong?)),
    }
}
