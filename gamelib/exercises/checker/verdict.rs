//! Describes the outcome of a check in words, and tells the learner what to do next.

use std::fmt;

use gamelib::text::printable;
use gamelib::{Color, Result, Vec2};

use crate::check::{self, Failure, Fault, Outcome};
use crate::exercise::{AnswerKind, Case, Exercise};
use crate::hints::{self, Hint, panics};
use crate::program::Program;
use crate::protocol::{Call, Grid, show_number, show_numbers};
use crate::source::Folder;
use crate::worker::{NoReply, TIME_LIMIT_SECONDS};
use crate::{catalog, repair};

pub const SEARCHING: &str = "Looking for a small change that makes your code pass...";
const WRONG_SIGNATURE: &str =
    "The function must be `pub`, and it must keep its original name and types.";

#[derive(Clone)]
pub struct Verdict {
    pub exercise: &'static Exercise,
    /// The code that was judged, as it is in the learner's folder.
    pub program: Program,
    /// The same code with our solutions for the borrowed exercises.
    checked: Program,
    pub has_passed: bool,
    /// The case that failed, or else the first case.
    pub case: &'static Case,
    /// How a case failed, if the exercise is written and compiles.
    pub fault: Option<Fault>,
    pub headline: String,
    /// The most important line of the details of a failure.
    problem: String,
    pub hints: Vec<Hint>,
    pub details: String,
    pub yours: Option<Grid>,
    pub expected: Option<&'static Grid>,
    /// Says for each value or row whether it is wrong. It is `None` if the size is wrong.
    pub wrong: Option<Vec<bool>>,
}

impl Verdict {
    pub fn of(exercise: &'static Exercise, folder: &Folder) -> Result<Self> {
        Self::of_program(exercise, Program::of_exercise(exercise, folder)?, folder)
    }

    pub fn of_program(
        exercise: &'static Exercise,
        program: Program,
        folder: &Folder,
    ) -> Result<Self> {
        let checked = check::with_borrowed(program.clone(), Some(exercise), folder)?;
        let (cases, outcome) = (catalog::cases(exercise), check::run(exercise, &checked)?);
        let (case, yours) = match &outcome {
            Outcome::Passed(answer) | Outcome::LacksRequiredWord(answer) => (&cases[0], answer),
            Outcome::NotWritten | Outcome::DoesNotCompile(_) => (&cases[0], &None),
            Outcome::Failed(failure) => (&cases[failure.case], &failure.answer),
        };
        let mut verdict = Self {
            exercise,
            program,
            checked: checked.clone(),
            has_passed: matches!(outcome, Outcome::Passed(_)),
            case,
            fault: None,
            headline: String::new(),
            problem: String::new(),
            hints: Vec::new(),
            details: String::new(),
            yours: yours.clone(),
            expected: exercise.closest(&case.accepted, yours),
            wrong: exercise.wrong_values(&case.accepted, yours),
        };
        match outcome {
            Outcome::Passed(_) => {
                verdict.headline = format!("passes all {} cases", cases.len());
                let solution = Folder::solutions().read(exercise)?.shown;
                verdict.details = format!("Compare your code with {solution}");
                if let Some(command) = catalog::demo_command_after(exercise) {
                    verdict.details += &format!("\n{command}");
                }
            }
            Outcome::NotWritten => {
                let (chapter, own) = (catalog::chapter(exercise), &checked.modules[exercise.name]);
                verdict.headline = "is not written yet".into();
                verdict.details =
                    format!("Read  docs/guide/{chapter}.md\nEdit  {}\n\n{}", own.shown, own.task());
            }
            Outcome::LacksRequiredWord(_) => {
                let words = exercise.required_words.join(" or ");
                verdict.headline = format!("draws the correct pixels, but does not use {words}");
            }
            Outcome::DoesNotCompile(errors) => verdict.explain_errors(&errors, &checked, folder)?,
            Outcome::Failed(failure) => verdict.explain(&failure, &checked, folder)?,
        }
        if !checked.borrowed.is_empty() {
            let names = checked.borrowed.join(", ");
            verdict.details += &format!("\nThis check used our solution for: {names}");
        }
        // The details can contain anything that the learner's code printed.
        verdict.details = printable(&verdict.details.replace('\t', "    ").replace('\r', ""));
        Ok(verdict)
    }

    /// Whether a search for a small change could give a better hint.
    pub fn may_be_repaired(&self) -> bool {
        matches!(self.fault, Some(Fault::WrongAnswer | Fault::Panicked(_)))
            && !matches!(self.hints[..], [Hint::Certain(_) | Hint::SameResults(_)])
    }

    /// Returns this verdict with a better hint, if a small change makes the code pass. This can take
    /// several seconds, so it stops when `is_wanted` returns `false`.
    pub fn repaired(&self, is_wanted: &(dyn Fn() -> bool + Sync)) -> Result<Option<Self>> {
        let one_call = self.failed_call().filter(|_| self.exercise.returns_each_answer());
        let one_call = one_call.map(|index| self.case.only_call(index, self.exercise.kind));
        let change = repair::search(
            self.exercise,
            &self.checked,
            one_call.as_ref().unwrap_or(self.case),
            is_wanted,
        )?;
        let hint = |change| {
            Hint::Certain(printable(&format!(
                "Your code passes all the cases if you {change}. Try to explain why."
            )))
        };
        Ok(change.map(|change| Self { hints: vec![hint(change)], ..self.clone() }))
    }

    /// Says in one line why the exercise fails.
    pub fn reason(&self) -> String {
        let hints = self.hints.iter().map(Hint::to_string);
        let parts =
            [format!("It {}.", self.headline), self.problem.clone()].into_iter().chain(hints);
        Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ")
    }

    pub fn first_wrong(&self) -> Option<usize> {
        self.wrong.as_ref()?.iter().position(|&is_wrong| is_wrong)
    }

    /// Describes the position of this index, the learner's value and the expected value.
    pub fn compare_at(&self, index: usize) -> Option<String> {
        let (yours, expected) = (self.yours.as_ref()?, self.expected?);
        if self.exercise.kind == AnswerKind::Position {
            return Some(self.difference());
        }
        let (x, y) =
            (index % expected.width.max(1) as usize, index / expected.width.max(1) as usize);
        let position = match self.exercise.kind {
            AnswerKind::Series => format!("index {index}"),
            _ => format!("({x}, {y})"),
        };
        let show = |grid: &Grid| {
            grid.values.get(index).map(|&value| match self.exercise.kind {
                AnswerKind::Series | AnswerKind::ReturnedNumbers => value.cast_signed().to_string(),
                _ => format!("{:?}", Color(value)),
            })
        };
        let (yours, expected) = (show(yours)?, show(expected)?);
        Some(format!("{position}: your value is {yours}, but it should be {expected}"))
    }

    fn explain_errors(&mut self, errors: &str, program: &Program, folder: &Folder) -> Result<()> {
        self.headline = "does not compile".into();
        self.details = errors.trim_end().into();
        let first = errors.lines().take(2).map(|line| line.trim().replace("-->", "at"));
        self.problem = Vec::from_iter(first).join(" ");
        let own = &program.modules[self.exercise.name];
        if self.problem.contains("the checker's call") {
            self.hints.push(Hint::Certain(WRONG_SIGNATURE.into()));
        } else if !self.problem.contains(&own.shown) || self.problem.contains("unresolved import") {
            self.hints.extend(self.failing_dependency(program, folder)?);
        }
        Ok(())
    }

    fn explain(&mut self, failure: &Failure, program: &Program, folder: &Folder) -> Result<()> {
        let (printed, panic) = panics::split(&failure.printed);
        let own = &program.modules[self.exercise.name];
        self.fault = Some(failure.fault);
        let (verb, what) = match failure.fault {
            Fault::WrongAnswer => ("fails", self.difference()),
            Fault::Panicked(_) => {
                ("panics in", panics::with_own_line(&panic, own, program, self.case)?)
            }
            Fault::NoReply(NoReply::Crashed) => ("crashes in", panic),
            Fault::NoReply(NoReply::TimedOut) => {
                ("is too slow in", format!("It was stopped after {TIME_LIMIT_SECONDS} seconds."))
            }
        };
        self.hints = match self.failing_dependency(program, folder)? {
            Some(hint) => vec![hint],
            None => hints::for_failure(self.exercise, program, failure)?,
        };
        let count = catalog::cases(self.exercise).len();
        self.headline = format!("{verb} case {} of {count}: {}", failure.case + 1, self.case.label);
        self.problem = what.lines().next().unwrap_or_default().into();
        let legend = if failure.fault == Fault::WrongAnswer { self.exercise.legend } else { "" };
        let mut parts = vec![what, legend.into(), self.calls(), printed];
        parts.retain(|part| !part.is_empty());
        self.details = parts.join("\n");
        Ok(())
    }

    fn failing_dependency(&self, program: &Program, folder: &Folder) -> Result<Option<Hint>> {
        let is_yours =
            |it: &&Exercise| it.name != self.exercise.name && !program.borrowed.contains(&it.name);
        for used @ Exercise { name, .. } in program.exercises().filter(is_yours) {
            if !check::passes(used, folder)? {
                let text = format!(
                    "This uses your {name}, which does not pass. Fix {name} first, or add --borrow to use our solution for it."
                );
                return Ok(Some(Hint::Certain(text)));
            }
        }
        Ok(None)
    }

    fn difference(&self) -> String {
        let kind = self.exercise.kind;
        if kind == AnswerKind::Rows {
            return self.first_wrong_row().unwrap_or_default();
        }
        let whole = |grid: Option<&Grid>| match grid {
            None => "None".into(),
            Some(grid) if kind == AnswerKind::Position => {
                let Vec2 { x, y } = grid.as_position();
                format!("Some(({x:.2}, {y:.2}))")
            }
            Some(grid) if kind == AnswerKind::Series => format!("{} numbers", grid.width),
            Some(Grid { width, height, values }) if values.is_empty() => {
                format!("{width}×{height}")
            }
            Some(Grid { width, height, values }) => {
                format!("{width}×{height} with {} pixels", values.len())
            }
        };
        let first = self.first_wrong().filter(|_| kind != AnswerKind::Position);
        let Some(first) = first.and_then(|index| self.compare_at(index)) else {
            let (yours, expected) = (whole(self.yours.as_ref()), whole(self.expected));
            return format!("Your result is {yours}, but it should be {expected}.");
        };
        let count = self.wrong.iter().flatten().filter(|&&is_wrong| is_wrong).count();
        let noun = if kind == AnswerKind::Series { "number" } else { "pixel" };
        format!("Wrong {noun}s: {count}. The first is at {first}.")
    }

    fn first_wrong_row(&self) -> Option<String> {
        let index = self.first_wrong()?;
        let (name, _) = &self.case.rows[index];
        // The harness sends `false` and `true` as 0 and 1. The name of such a row is a question.
        let show = |grid: &Grid| match grid.as_rows().get(index).map(Vec::as_slice) {
            None => "missing".into(),
            Some(list) if name.starts_with("the list") => {
                format!("{:?}", Vec::from_iter(list.iter().map(|&it| it as usize)))
            }
            Some(&[number]) if name.ends_with('?') => (number != 0.0).to_string(),
            Some(&[number]) => show_number(number),
            Some(numbers) => show_numbers(numbers),
        };
        let (yours, expected) = (show(self.yours.as_ref()?), show(self.expected?));
        Some(match name.ends_with('?') {
            true => format!("{name} Your code says {yours}, but the answer is {expected}."),
            false => format!("Your value for {name} is {yours}, but it should be {expected}."),
        })
    }

    fn failed_call(&self) -> Option<usize> {
        match self.fault {
            Some(Fault::Panicked(call)) => Some(call),
            _ if self.exercise.kind == AnswerKind::Rows => {
                self.first_wrong().map(|row| self.case.rows[row].1)
            }
            _ => self.first_wrong().filter(|_| self.exercise.returns_each_answer()),
        }
    }

    /// Shows the call that failed, or else the first few calls of the case.
    fn calls(&self) -> String {
        const MOST_CALLS: usize = 3;
        const LONGEST_CALL: usize = 700;
        let (Exercise { name, parameters, .. }, case) = (self.exercise, self.case);
        let calls = self
            .failed_call()
            .and_then(|index| case.calls.get(index..=index))
            .unwrap_or(&case.calls);
        let (width, height) = (case.before.width(), case.before.height());
        let supplied = Vec::from_iter(parameters.split(", ").filter_map(|it| match it {
            "screen" => Some(format!("a {width}×{height} screen")),
            "width" => Some(width.to_string()),
            "pixels" | "depth" => Some(it.into()),
            _ => None,
        }));
        let show = |call: &Call| {
            let arguments = [&supplied[..], &case.shared.shown, &call.shown].concat().join(", ");
            match arguments.char_indices().nth(LONGEST_CALL) {
                Some((end, _)) => format!("  {name}({} …)", &arguments[..end]),
                None => format!("  {name}({arguments})"),
            }
        };
        let mut lines = Vec::from_iter(calls.iter().take(MOST_CALLS).map(show));
        if calls.len() > MOST_CALLS {
            lines.push(format!("  and {} more calls", calls.len() - MOST_CALLS));
        }
        lines.join("\n")
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.exercise.name, self.headline)?;
        if !self.details.is_empty() {
            writeln!(f, "{}", self.details)?;
        }
        self.hints.iter().try_for_each(|hint| writeln!(f, "{hint}"))
    }
}
