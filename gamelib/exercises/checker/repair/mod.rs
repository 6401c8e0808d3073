//! Looks for a small change that makes the learner's code pass.
//!
//! We cannot list every possible mistake, but most mistakes are slips, such as `x` for `y`. So we
//! try many changed copies of the learner's file. A change is shown only if it passes every case.

mod changes;
mod tokens;

use std::cmp::Reverse;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use gamelib::Result;

use crate::catalog;
use crate::compiler::{self, BuildResult};
use crate::exercise::{Case, Exercise};
use crate::parallel::in_parallel;
use crate::program::Program;
use crate::source::Folder;
use crate::worker::Worker;
use changes::{Change, changes, describe};

const MOST_CHANGES: usize = 1600;
const LONGEST_FILE: usize = 12_000;
const TIME_LIMIT: Duration = Duration::from_secs(40);
/// Starting the compiler is slow, so one program contains this many changed copies.
const CHANGES_IN_A_PROGRAM: usize = 100;
/// The compiler does not always report all the errors at once.
const MOST_BUILDS: usize = 4;
/// A second change can cure a second slip. With more changes, we would write a different program.
const MOST_STEPS: usize = 2;

/// How far a program gets: the number of cases that it passes, and then its errors in the next case.
type Progress = (usize, Reverse<usize>);

struct Search<'a> {
    exercise: &'a Exercise,
    program: &'a Program,
    cases: Vec<&'a Case>,
    may_continue: &'a (dyn Fn() -> bool + Sync),
}

/// Returns the description of one or two changes. `failed` is a small case that the code fails. The
/// search ends early if `is_wanted` returns `false`.
pub fn search(
    exercise: &Exercise,
    program: &Program,
    failed: &Case,
    is_wanted: &(dyn Fn() -> bool + Sync),
) -> Result<Option<String>> {
    let (began, solution) = (Instant::now(), Folder::solutions().read(exercise)?.text);
    let search = Search {
        exercise,
        program,
        cases: [failed].into_iter().chain(catalog::cases(exercise)).collect(),
        may_continue: &|| began.elapsed() < TIME_LIMIT && is_wanted(),
    };
    let (original, mut steps) = (&program.modules[exercise.name].text, Vec::<Change>::new());
    while steps.len() < MOST_STEPS && original.len() <= LONGEST_FILE {
        let text = steps.last().map_or(original, |step| &step.text).clone();
        // The unchanged code comes first, so it wins if no change gets further.
        let unchanged = Change { text: text.clone(), movement: None };
        let changes = Vec::from_iter(
            [unchanged].into_iter().chain(changes(&text, &solution)).take(MOST_CHANGES),
        );
        let Some((progress, best)) = search.best_of(&changes)?.filter(|it| it.1.text != text)
        else {
            break;
        };
        steps.push(best.clone());
        if search.is_complete(progress) {
            return Ok(Some(describe(original, &steps)));
        }
    }
    Ok(None)
}

type Best<'a> = Option<(Progress, &'a Change)>;

/// Of equally good changes, the first one wins.
fn best<'a>(results: impl IntoIterator<Item = (Progress, &'a Change)>) -> Best<'a> {
    results.into_iter().min_by_key(|it| Reverse(it.0))
}

impl Search<'_> {
    fn is_complete(&self, (passed, _): Progress) -> bool {
        passed == self.cases.len()
    }

    fn best_of<'a>(&self, changes: &'a [Change]) -> Result<Best<'a>> {
        let is_found = AtomicBool::new(false);
        let results =
            in_parallel(&Vec::from_iter(changes.chunks(CHANGES_IN_A_PROGRAM)), |&changes| {
                if is_found.load(Ordering::Relaxed) || !(self.may_continue)() {
                    return Ok(None);
                }
                let result = self.best_in_one_program(changes)?;
                is_found
                    .fetch_or(result.is_some_and(|it| self.is_complete(it.0)), Ordering::Relaxed);
                Ok(result)
            })?;
        Ok(best(results.into_iter().flatten()))
    }

    /// Builds the changes, and builds them again without those that do not compile.
    fn best_in_one_program<'a>(&self, changes: &'a [Change]) -> Result<Best<'a>> {
        let mut changes = Vec::from_iter(changes);
        for _ in 0..MOST_BUILDS {
            let variants =
                self.program.with_variants(self.exercise, changes.iter().map(|it| it.text.clone()));
            match compiler::build_variants(&variants)? {
                (_folder, BuildResult::Executable(path)) => {
                    let wanted =
                        changes.into_iter().enumerate().take_while(|_| (self.may_continue)());
                    let results = wanted
                        .map(|(variant, change)| Ok((self.progress(&path, variant)?, change)));
                    return Ok(best(results.collect::<Result<Vec<_>>>()?));
                }
                (_, BuildResult::CompileErrors(errors)) => {
                    let compiles =
                        |variant| !errors.contains(&format!("{}:", Program::variant_name(variant)));
                    changes = changes
                        .into_iter()
                        .enumerate()
                        .filter(|it| compiles(it.0))
                        .map(|it| it.1)
                        .collect();
                }
            }
        }
        Ok(None)
    }

    fn progress(&self, executable: &Path, variant: usize) -> Result<Progress> {
        let mut worker = Worker::start_variant(executable, variant)?;
        for (passed, case) in self.cases.iter().enumerate() {
            let reply = worker.run_briefly(&case.request()).ok().filter(|it| it.panic.is_none());
            let wrong = reply.and_then(|it| self.exercise.wrong_values(&case.accepted, &it.answer));
            match wrong.map_or(usize::MAX, |wrong| wrong.into_iter().filter(|&it| it).count()) {
                0 => {}
                errors => return Ok((passed, Reverse(errors))),
            }
        }
        Ok((self.cases.len(), Reverse(0)))
    }
}
