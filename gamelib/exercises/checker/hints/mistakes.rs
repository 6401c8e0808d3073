//! Compares the behaviour of an answer with the behaviour of each common mistake, in all the cases.

use std::path::Path;
use std::sync::OnceLock;

use gamelib::Result;

use super::{Hint, panics};
use crate::catalog;
use crate::compiler::{self, Profile};
use crate::exercise::{AnswerKind, Case, Exercise};
use crate::program::Program;
use crate::protocol::Grid;
use crate::worker::Worker;

/// Two wrong answers are the same if this share of their wrong values is equal. It is below 1,
/// because two programs may round differently at the edge of a shape.
const SAME: f32 = 0.97;
/// From this share, two answers are similar enough for a guess.
const SIMILAR: f32 = 0.8;
/// A response that proves little needs this similarity in all the cases.
const MOST_CASES: f32 = 0.9;
/// More guesses than this would not help anybody.
const MOST_GUESSES: usize = 2;

/// What a program does in one case.
enum Response {
    Right,
    Wrong(Option<Grid>),
    /// This holds the explanation of the panic, which is the same for panics of one kind.
    Panic(Option<&'static str>),
}

/// The responses to all the cases, up to the first case that a program does not finish.
type Behaviour = Vec<Response>;

/// How well the behaviour of a mistake fits the behaviour of an answer.
#[derive(PartialEq, PartialOrd)]
struct Fit {
    is_exact: bool,
    /// The average similarity in all the cases.
    overall: f32,
}

/// Returns one mistake with the same results, or a few guesses, or nothing. It also says whether
/// each case passes.
pub fn similar_to(exercise: &Exercise, program: &Program) -> Result<(Vec<Hint>, Vec<bool>)> {
    let yours = behaviour(exercise, &compiler::executable(program, Profile::Debug)?, 0)?;
    Ok((
        hints_for(exercise, &yours)?,
        yours.iter().map(|it| matches!(it, Response::Right)).collect(),
    ))
}

fn hints_for(exercise: &Exercise, yours: &Behaviour) -> Result<Vec<Hint>> {
    let mistakes = exercise.mistakes.iter().zip(behaviours_of_mistakes(exercise)?);
    let fits = mistakes.filter_map(|(it, theirs)| Some((fit(exercise, yours, theirs)?, it.hint)));
    let mut fits = Vec::from_iter(fits);
    fits.sort_by(|(a, _), (b, _)| b.partial_cmp(a).expect("a share is a number"));
    let Some((best, _)) = fits.first() else { return Ok(Vec::new()) };
    let mut hints = Vec::from_iter(fits.iter().filter(|(fit, _)| fit == best).map(|it| it.1));
    hints.sort_unstable();
    hints.dedup();
    Ok(match hints[..] {
        [hint] if best.is_exact => vec![Hint::SameResults(hint.into())],
        _ if hints.len() > MOST_GUESSES => Vec::new(),
        _ => hints.into_iter().map(|hint| Hint::Guess(hint.into())).collect(),
    })
}

fn fit(exercise: &Exercise, yours: &Behaviour, theirs: &Behaviour) -> Option<Fit> {
    let cases = catalog::cases(exercise);
    let first_failure = |it: &Behaviour| it.iter().position(|it| !matches!(it, Response::Right));
    let first = first_failure(yours).filter(|&first| first_failure(theirs) == Some(first))?;
    let compared = cases.iter().zip(yours.iter().zip(theirs));
    let shares = Vec::from_iter(compared.map(|(case, (a, b))| similarity(exercise, case, a, b)));
    let overall = shares.iter().sum::<f32>() / shares.len() as f32;

    // Many different mistakes panic, return `None` or draw nothing. Such a response alone proves
    // little, but it counts if the other cases fit too.
    let is_telling = |(response, case): (&Response, &Case)| matches!(response, Response::Wrong(Some(grid)) if *grid != Grid::from(&case.before));
    let is_same = shares.len() == cases.len() && shares.iter().all(|&share| share >= SAME);
    let is_exact = is_same && yours.iter().zip(cases).any(is_telling);
    let is_likely = is_telling((&yours[first], &cases[first])) || overall >= MOST_CASES;
    (shares[first] >= SIMILAR && is_likely).then_some(Fit { is_exact, overall })
}

/// Returns a number from 0, for responses that have nothing in common, to 1 for equal responses.
fn similarity(exercise: &Exercise, case: &Case, a: &Response, b: &Response) -> f32 {
    let (a, b) = match (a, b) {
        (Response::Right, Response::Right) => return 1.0,
        (Response::Panic(a), Response::Panic(b)) => return f32::from(a == b),
        (Response::Wrong(a), Response::Wrong(b)) => (a, b),
        _ => return 0.0,
    };
    let Some(differing) = exercise.wrong_values(b.as_slice(), a) else { return 0.0 };
    let differing = differing.iter().filter(|&&it| it).count();
    // Every number of a matrix or a vector matters, so rows must be equal.
    let wrong = [a, b].map(|it| exercise.wrong_values(&case.accepted, it));
    let ([Some(wrong_a), Some(wrong_b)], false) = (wrong, exercise.kind == AnswerKind::Rows) else {
        return f32::from(differing == 0);
    };
    let wrong = wrong_a.iter().zip(wrong_b).filter(|&(&a, b)| a || b).count();
    // Two answers that draw a few different pixels are not similar, even if both miss many others.
    let values = |grid: &Option<Grid>| grid.clone().unwrap_or_default().values;
    let pixels = values(a).into_iter().zip(values(b)).zip(case.before.pixels());
    let drawn = pixels.filter(|&((a, b), &before)| a != before || b != before).count();
    let compared = if exercise.draws() { wrong.min(drawn) } else { wrong };
    (1.0 - differing as f32 / compared.max(1) as f32).max(0.0)
}

fn behaviours_of_mistakes(exercise: &Exercise) -> Result<&'static [Behaviour]> {
    static KNOWN: [OnceLock<Vec<Behaviour>>; catalog::COUNT] = [const { OnceLock::new() }; _];
    let known = &KNOWN[catalog::number(exercise) - 1];
    if let Some(behaviours) = known.get() {
        return Ok(behaviours);
    }
    let path = compiler::executable(&Program::of_mistakes(exercise)?, Profile::Debug)?;
    let behaviours =
        (0..exercise.mistakes.len()).map(|variant| behaviour(exercise, &path, variant));
    let behaviours = behaviours.collect::<Result<_>>()?;
    Ok(known.get_or_init(|| behaviours))
}

fn behaviour(exercise: &Exercise, executable: &Path, variant: usize) -> Result<Behaviour> {
    let mut worker = Worker::start_variant(executable, variant)?;
    let respond = |case: &Case| {
        let reply = worker.run(&case.request()).ok()?;
        Some(match reply.panic {
            Some(message) => Response::Panic(panics::explanation(&message)),
            None if exercise.accepts(&case.accepted, &reply.answer) => Response::Right,
            None => Response::Wrong(reply.answer),
        })
    };
    Ok(catalog::cases(exercise).iter().map_while(respond).collect())
}

/// For each common mistake, the hints that a learner with exactly this mistake gets.
#[cfg(test)]
pub fn hints_for_the_mistakes(exercise: &Exercise) -> Result<Vec<Vec<Hint>>> {
    behaviours_of_mistakes(exercise)?.iter().map(|it| hints_for(exercise, it)).collect()
}
