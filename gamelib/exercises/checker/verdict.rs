//! Describes the outcome of a check in words, and tells the learner what to do next.

use std::fmt;

use gamelib::{Color, Result, Vec2};

use crate::check::{self, Failure, Fault, Outcome};
use crate::exercise::{AnswerKind, Case, Exercise};
use crate::program::{Folder, Program};
use crate::protocol::{Call, Grid};
use crate::worker::{NoReply, TIME_LIMIT_SECONDS};
use crate::{catalog, hints, panic_message};

const WRONG_SIGNATURE: &str =
    "The function must be `pub`, and it must keep its original name and types.";

pub struct Verdict {
    pub exercise: &'static Exercise,
    /// The code that was judged.
    pub program: Program,
    pub has_passed: bool,
    /// How a case failed, if the exercise is written and compiles.
    pub fault: Option<Fault>,
    pub headline: String,
    pub hint: Option<String>,
    pub details: String,
    pub yours: Option<Grid>,
    pub expected: Option<Grid>,
    /// Says for each value of `yours` whether it is wrong. It is `None` if the size is wrong.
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
        let cases = exercise.test_cases();
        let outcome = check::run(exercise, &cases, &program)?;
        let (case, yours) = match &outcome {
            Outcome::Passed(answer) | Outcome::LacksRequiredWord(answer) => (&cases[0], answer),
            Outcome::DoesNotCompile(_) => (&cases[0], &None),
            Outcome::Failed(failure) => (&cases[failure.case], &failure.answer),
        };
        let mut verdict = Self {
            exercise,
            program,
            has_passed: matches!(outcome, Outcome::Passed(_)),
            fault: None,
            headline: String::new(),
            hint: None,
            details: String::new(),
            yours: yours.clone(),
            expected: case.accepted.first().cloned(),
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
            Outcome::LacksRequiredWord(_) => {
                let words = exercise.required_words.join(" or ");
                verdict.headline = format!("draws the correct pixels, but does not use {words}");
            }
            Outcome::DoesNotCompile(errors) => {
                verdict.headline = "does not compile".into();
                verdict.hint =
                    errors.contains("the checker's call").then(|| WRONG_SIGNATURE.into());
                verdict.details = errors.trim_end().into();
            }
            Outcome::Failed(failure) => verdict.explain(&failure, &cases, folder)?,
        }
        Ok(verdict)
    }

    pub fn first_wrong(&self) -> Option<usize> {
        self.wrong.as_ref()?.iter().position(|&is_wrong| is_wrong)
    }

    /// Describes the position of this index, the learner's value and the expected value.
    pub fn compare_at(&self, index: usize) -> Option<String> {
        let (yours, expected) = (self.yours.as_ref()?, self.expected.as_ref()?);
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

    fn explain(&mut self, failure: &Failure, cases: &[Case], folder: &Folder) -> Result<()> {
        let (case, own) = (&cases[failure.case], &self.program.modules[self.exercise.name]);
        let (printed, panic) = panic_message::split(&failure.printed);
        let is_todo = panic.contains("not yet implemented") && panic.contains(&own.shown);
        if is_todo && failure.case == 0 {
            self.headline = "is not written yet".into();
            let chapter = catalog::chapter(self.exercise);
            self.details =
                format!("Read  docs/guide/{chapter}.md\nEdit  {}\n\n{}", own.shown, own.task());
            return Ok(());
        }

        self.fault = Some(failure.fault);
        let (verb, what) = match failure.fault {
            Fault::WrongAnswer => ("fails", self.difference()),
            Fault::Panicked => ("panics in", panic),
            Fault::NoReply(NoReply::Crashed) => ("crashes in", panic),
            Fault::NoReply(NoReply::TimedOut) => {
                ("is too slow in", format!("It was stopped after {TIME_LIMIT_SECONDS} seconds."))
            }
        };
        self.hint = match self.failing_dependency(folder)? {
            Some(name) => {
                Some(format!("This uses your {name}, which does not pass. Fix {name} first."))
            }
            None => hints::hint(self.exercise, &self.program, cases, failure)?.map(String::from),
        };
        self.headline =
            format!("{verb} case {} of {}: {}", failure.case + 1, cases.len(), case.label);
        let mut parts = vec![what, self.calls(case), printed];
        parts.retain(|part| !part.is_empty());
        self.details = parts.join("\n");
        Ok(())
    }

    fn failing_dependency(&self, folder: &Folder) -> Result<Option<&'static str>> {
        let others = catalog::all().filter(|other| other.name != self.exercise.name);
        for used in others.filter(|other| self.program.modules.contains_key(other.name)) {
            if !check::passes(used, folder)? {
                return Ok(Some(used.name));
            }
        }
        Ok(None)
    }

    fn difference(&self) -> String {
        let kind = self.exercise.kind;
        let whole = |grid: &Option<Grid>| match grid {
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
            let (yours, expected) = (whole(&self.yours), whole(&self.expected));
            return format!("Your result is {yours}, but it should be {expected}.");
        };
        let count = self.wrong.iter().flatten().filter(|&&is_wrong| is_wrong).count();
        let noun = if kind == AnswerKind::Series { "number" } else { "pixel" };
        format!("Wrong {noun}s: {count}. The first is at {first}.")
    }

    /// Shows the call that returned the wrong value, or else the first few calls of the case.
    fn calls(&self, case: &Case) -> String {
        const MOST_CALLS: usize = 3;
        let Exercise { name, parameters, kind, .. } = self.exercise;
        let is_table = matches!(kind, AnswerKind::ReturnedColors | AnswerKind::ReturnedNumbers);
        let calls = match self.first_wrong() {
            Some(index) if is_table && self.fault != Some(Fault::Panicked) => {
                &case.calls[index..=index]
            }
            // After a panic, the remaining cells of the table are still 0.
            _ if is_table => {
                let values = self.yours.iter().flat_map(|grid| &grid.values);
                let made = values.enumerate().filter(|(_, value)| **value != 0).last();
                &case.calls[made.map_or(0, |(index, _)| index + 1).min(case.calls.len() - 1)..][..1]
            }
            _ => &case.calls[..],
        };
        let (width, height) = (case.before.width(), case.before.height());
        let supplied = Vec::from_iter(parameters.split(", ").filter_map(|it| match it {
            "screen" => Some(format!("a {width}×{height} screen")),
            "width" => Some(width.to_string()),
            "pixels" | "depth" => Some(it.into()),
            _ => None,
        }));
        let show =
            |call: &Call| format!("  {name}({})", [&supplied[..], &call.shown].concat().join(", "));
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
        self.hint.iter().try_for_each(|hint| writeln!(f, "Hint: {hint}"))
    }
}
