//! Describes an exercise: how to call its function, its cases and its common mistakes.

use gamelib::plain::Surface;
use gamelib::{Color, Image, Random};

use crate::protocol::{self, Call, Grid};

/// The largest error that a returned position may have, in pixels.
const POSITION_TOLERANCE: f32 = 0.05;
/// The largest error of a number in a row. Above 1, it grows with the number.
const ROW_TOLERANCE: f32 = 0.002;

#[derive(Clone, Copy)]
pub struct Exercise {
    /// The name of its function, its module and its file.
    pub name: &'static str,
    /// For each argument, its name if the harness supplies it, or else its type in a [`Call`].
    /// `shared` before a type marks the argument in [`Case::shared`].
    pub parameters: &'static str,
    pub cases: fn(&mut Random) -> Vec<Case>,
    pub kind: AnswerKind,
    /// How much a channel may differ from the expected value.
    pub tolerance: u8,
    /// If this is not empty, the code must contain one of these words.
    pub required_words: &'static [&'static str],
    /// Explains the colours, if the function does not return colours itself.
    pub legend: &'static str,
    pub mistakes: &'static [Mistake],
}

impl Exercise {
    /// An exercise that draws on the screen and must be exact.
    pub const EXACT: Self = Self {
        name: "",
        parameters: "",
        cases: |_| Vec::new(),
        kind: AnswerKind::Screen,
        tolerance: 0,
        required_words: &[],
        legend: "",
        mistakes: &[],
    };

    /// Whether the answer is drawn over the picture of the case.
    pub fn draws(&self) -> bool {
        matches!(self.kind, AnswerKind::Screen | AnswerKind::Picture)
    }

    /// Whether each call returns its own part of the answer.
    pub fn returns_each_answer(&self) -> bool {
        matches!(
            self.kind,
            AnswerKind::ReturnedColors | AnswerKind::ReturnedNumbers | AnswerKind::Rows
        )
    }

    /// Whether the answer is filled in step by step, so that a part of it exists after a panic.
    pub fn has_partial_answers(&self) -> bool {
        match self.kind {
            AnswerKind::Screen
            | AnswerKind::Picture
            | AnswerKind::ReturnedColors
            | AnswerKind::ReturnedNumbers => true,
            AnswerKind::ReturnedPicture
            | AnswerKind::Series
            | AnswerKind::Position
            | AnswerKind::Rows => false,
        }
    }

    pub fn accepts(&self, accepted: &[Grid], yours: &Option<Grid>) -> bool {
        self.wrong_values(accepted, yours).is_some_and(|wrong| !wrong.contains(&true))
    }

    /// Says for each value or row whether it is wrong. Returns `None` if a picture or a series has
    /// the wrong size.
    pub fn wrong_values(&self, accepted: &[Grid], yours: &Option<Grid>) -> Option<Vec<bool>> {
        if self.kind == AnswerKind::Rows {
            return Some(wrong_rows(self.closest(accepted, yours)?, yours.as_ref()?));
        }
        let shape = |it: &Grid| (it.width, it.height, it.values.len());
        let values = yours.iter().flat_map(|grid| &grid.values).enumerate();
        let is_wrong = |(index, &value): (usize, &u32)| {
            !accepted.iter().any(|grid| self.are_equal(value, grid.values[index]))
        };
        (yours.as_ref().map(shape) == accepted.first().map(shape))
            .then(|| values.map(is_wrong).collect())
    }

    /// Returns the expected answer that is shown beside `yours`.
    pub fn closest<'a>(&self, accepted: &'a [Grid], yours: &Option<Grid>) -> Option<&'a Grid> {
        let Some(yours) = yours.as_ref().filter(|_| self.kind == AnswerKind::Rows) else {
            return accepted.first();
        };
        accepted.iter().min_by_key(|grid| wrong_rows(grid, yours).iter().filter(|&&it| it).count())
    }

    pub fn are_equal(&self, a: u32, b: u32) -> bool {
        if self.kind == AnswerKind::Position {
            return (f32::from_bits(a) - f32::from_bits(b)).abs() <= POSITION_TOLERANCE;
        }
        let ([alpha_a, a @ ..], [alpha_b, b @ ..]) = (Color(a).channels(), Color(b).channels());
        (alpha_a == alpha_b || self.kind == AnswerKind::Screen)
            && (0..3).all(|channel| a[channel].abs_diff(b[channel]) <= self.tolerance)
    }
}

/// Says for each expected row whether it is wrong. Extra rows make the last row wrong.
fn wrong_rows(expected: &Grid, yours: &Grid) -> Vec<bool> {
    let (expected, yours) = (expected.as_rows(), yours.as_rows());
    let is_wrong = |(index, row): (usize, &Vec<f32>)| {
        !yours.get(index).is_some_and(|yours| are_close(yours, row))
            || (index + 1 == expected.len() && yours.len() > expected.len())
    };
    expected.iter().enumerate().map(is_wrong).collect()
}

pub fn are_close(a: &[f32], b: &[f32]) -> bool {
    let is_close = |(a, b): (&f32, &f32)| {
        (a - b).abs() <= ROW_TOLERANCE * b.abs().clamp(1.0, 100.0)
            || a.is_nan() && b.is_nan()
            || a == b
    };
    a.len() == b.len() && a.iter().zip(b).all(is_close)
}

/// What the values of an answer are.
#[derive(Clone, Copy, PartialEq)]
pub enum AnswerKind {
    /// Pixels whose alpha is never shown, and so may be anything.
    Screen,
    /// Pixels whose alpha is checked.
    Picture,
    /// A picture that is returned whole, or only its size.
    ReturnedPicture,
    /// A colour returned by each call.
    ReturnedColors,
    /// A signed number returned by each call.
    ReturnedNumbers,
    /// One row of signed numbers.
    Series,
    /// The bits of an `x` and a `y` in `f32`, on a screen of the grid's size.
    Position,
    /// Rows of `f32`, such as vectors or the rows of a matrix. A [`Sketch`] shows their effect.
    Rows,
}

/// A common mistake, described as edits to the solution. An answer gets the hint if it fails in
/// the same way as the edited solution. So the hint must fit every answer that has this effect.
pub struct Mistake {
    /// Each pair is a piece of the solution's text and its replacement.
    pub edits: &'static [(&'static str, &'static str)],
    pub hint: &'static str,
}

impl Mistake {
    pub fn applied_to(&self, solution: &str) -> String {
        self.edits.iter().fold(solution.into(), |text, (right, wrong)| text.replace(right, wrong))
    }
}

/// Draws what some rows of numbers would do in a 3D picture. The rows may be completely wrong.
pub type Sketch = Box<dyn Fn(&[Vec<f32>]) -> Image + Send + Sync>;

/// A row of numbers, with the name that it has in a message.
pub type NamedRow = (String, Vec<f32>);

pub struct Case {
    /// Says what the case tests, for example "over the left edge".
    pub label: &'static str,
    pub before: Image,
    /// A large argument that is sent only once for all the calls.
    pub shared: Call,
    pub calls: Vec<Call>,
    /// Each value of the answer must match the same value in one of these grids. The first grid is
    /// shown as the expected result. The list is empty if the exercise must return `None`.
    /// Rows must all match the same grid.
    pub accepted: Vec<Grid>,
    /// For each expected row, its name and the index of the call that returns it.
    pub rows: Vec<(String, usize)>,
    pub sketch: Option<Sketch>,
}

impl Case {
    /// A new case expects `None` until you add an expected result.
    pub fn new(label: &'static str, before: Image, calls: impl IntoIterator<Item = Call>) -> Self {
        let (shared, accepted, rows, sketch) = Default::default();
        Self { label, before, shared, calls: calls.into_iter().collect(), accepted, rows, sketch }
    }

    /// Each entry is a call and the rows that it must return.
    pub fn of_rows(
        label: &'static str,
        entries: impl IntoIterator<Item = (Call, Vec<NamedRow>)>,
        sketch: impl Fn(&[Vec<f32>]) -> Image + Send + Sync + 'static,
    ) -> Self {
        let (mut case, mut numbers) = (Self::new(label, Image::new(1, 1), []), Vec::new());
        for (index, (call, rows)) in entries.into_iter().enumerate() {
            case.calls.push(call);
            for (name, row) in rows {
                case.rows.push((name, index));
                numbers.push(row);
            }
        }
        Self { sketch: Some(Box::new(sketch)), ..case }.expect_grid(Grid::of_rows(&numbers))
    }

    /// The part of this case that tests only one call, for an exercise that returns its answer.
    pub fn only_call(&self, index: usize, kind: AnswerKind) -> Self {
        let mut case = Self::new(self.label, Image::new(1, 1), [self.calls[index].clone()]);
        let part = |grid: &Grid| match kind {
            AnswerKind::Rows => {
                let rows = grid.as_rows();
                Grid::of_rows(
                    rows.iter().zip(&self.rows).filter(|it| it.1.1 == index).map(|it| it.0),
                )
            }
            _ => Grid { width: 1, height: 1, values: vec![grid.values[index]] },
        };
        case.accepted = self.accepted.iter().map(part).collect();
        Self { shared: self.shared.clone(), ..case }
    }

    pub fn request(&self) -> Vec<u32> {
        protocol::request(&Grid::from(&self.before), &self.shared, &self.calls)
    }

    /// Makes one call for each cell of a table. `entry` gives the call and its expected result.
    pub fn table(
        label: &'static str,
        (width, height): (i32, i32),
        mut entry: impl FnMut(i32, i32) -> (Call, u32),
    ) -> Self {
        let (calls, values): (Vec<_>, _) =
            (0..width * height).map(|index| entry(index % width, index / width)).unzip();
        let grid = Grid { width: width as u32, height: height as u32, values };
        Self::new(label, Image::new(width as usize, height as usize), calls).expect_grid(grid)
    }

    pub fn expect_grid(mut self, grid: Grid) -> Self {
        self.accepted.push(grid);
        self
    }

    /// Expects what the library's plain loops draw.
    pub fn expect_drawn(self, draw: impl FnOnce(&mut Surface)) -> Self {
        let mut grid = Grid::from(&self.before);
        draw(&mut Surface::new(&mut grid.values, self.before.width()));
        self.expect_grid(grid)
    }

    /// Expects the colour that `color_at` gives. Where it gives `None`, the pixel must not change.
    pub fn expect_pixels(self, color_at: impl Fn(i32, i32) -> Option<Color>) -> Self {
        let color = |x, y| color_at(x, y).or(self.before.pixel((x, y))).unwrap_or_default();
        let image = Image::from_fn(self.before.width(), self.before.height(), color);
        self.expect_grid(Grid::from(&image))
    }

    /// Expects the colour at each pixel's centre, or very near to it. Correct answers can round
    /// differently, so a centre on an edge may end up on either side.
    pub fn expect_sampled(self, color_at: impl Fn([f64; 2]) -> Option<Color>) -> Self {
        const OFFSETS: [f64; 3] = [0.5, 0.496, 0.504];
        let offsets = OFFSETS.into_iter().flat_map(|right| OFFSETS.map(|down| (right, down)));
        offsets.fold(self, |case, (right, down)| {
            case.expect_pixels(|x, y| color_at([f64::from(x) + right, f64::from(y) + down]))
        })
    }
}
