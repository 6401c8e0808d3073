//! Describes how a picture differs from the expected picture.

use gamelib::{Color, Point, Rect};

use crate::catalog::fixtures::{bounds_of, points_of};
use crate::exercise::{AnswerKind, Case, Exercise};
use crate::protocol::Grid;

/// The largest shift that is tried in every direction.
const NEARBY: i32 = 2;
const SIDES: [(&str, Point); 4] = [
    ("left", Point::new(-1, 0)),
    ("right", Point::new(1, 0)),
    ("top", Point::new(0, -1)),
    ("bottom", Point::new(0, 1)),
];

/// The pixels that a function has drawn. The background is `None`.
struct Drawing {
    pixels: Vec<Option<Color>>,
    screen: Rect,
}

impl Drawing {
    fn new(grid: &Grid, background: Option<&[u32]>) -> Self {
        let drawn = |(index, &value): (usize, &u32)| {
            background.is_none_or(|it| it[index] != value).then_some(Color(value))
        };
        let screen = Rect::new(0, 0, grid.width as i32, grid.height as i32);
        Self { pixels: grid.values.iter().enumerate().map(drawn).collect(), screen }
    }

    fn at(&self, at: Point) -> Option<Color> {
        self.screen.contains(at).then(|| self.pixels[(at.y * self.screen.width + at.x) as usize])?
    }

    fn bounds(&self) -> Option<Rect> {
        bounds_of(points_of(self.screen).filter(|&at| self.at(at).is_some()))
    }
}

fn show(area: Rect) -> String {
    format!("x = {}..{}, y = {}..{}", area.x, area.right(), area.y, area.bottom())
}

struct Comparison<'a> {
    exercise: &'a Exercise,
    yours: Drawing,
    expected: Drawing,
    wrong: Vec<Point>,
}

pub fn describe(
    exercise: &Exercise,
    case: &Case,
    yours: &Grid,
    expected: &Grid,
    wrong: &[bool],
) -> String {
    let background = exercise.draws().then(|| case.before.pixels());
    let [yours, expected] = [yours, expected].map(|grid| Drawing::new(grid, background));
    let wrong = points_of(yours.screen).zip(wrong).filter(|it| *it.1).map(|it| it.0).collect();
    let comparison = Comparison { exercise, yours, expected, wrong };
    match (comparison.yours.bounds(), comparison.expected.bounds()) {
        (None, _) => "Your code changes no pixel in this case. Either the line that writes a pixel never runs, or it writes the colour that is already there.".into(),
        (Some(drawn), None) => format!("No pixel should change in this case, but your code draws in {}.", show(drawn)),
        (Some(drawn), Some(wanted)) => comparison.movement(drawn, wanted).unwrap_or_else(|| {
            let facts = [comparison.coverage(drawn, wanted), comparison.colors()];
            Vec::from_iter(facts.into_iter().flatten()).join(" ")
        }),
    }
}

impl Comparison<'_> {
    fn are_equal(&self, a: Option<Color>, b: Option<Color>) -> bool {
        a.zip(b).map_or(a == b, |(a, b)| self.exercise.are_equal(a.0, b.0))
    }

    /// Looks for a shift or a mirror that turns the expected picture into your picture.
    fn movement(&self, drawn: Rect, wanted: Rect) -> Option<String> {
        let screen = self.yours.screen;
        // `source` says where a pixel of your picture is in the expected picture.
        let fits = |source: &dyn Fn(Point) -> Point| {
            let comparable = |&at: &Point| screen.contains(source(at));
            let is_equal =
                |at: Point| self.are_equal(self.yours.at(at), self.expected.at(source(at)));
            let explained = self.wrong.iter().copied().filter(comparable).count();
            let is_drawn = |at: Point| self.yours.at(at).is_some();
            2 * explained >= self.wrong.len()
                && points_of(screen).filter(comparable).all(is_equal)
                && points_of(screen).filter(comparable).any(is_drawn)
        };
        let nearby =
            (-NEARBY..=NEARBY).flat_map(|y| (-NEARBY..=NEARBY).map(move |x| Point::new(x, y)));
        let mut shifts = Vec::from_iter(nearby.chain([drawn.top_left() - wanted.top_left()]));
        shifts.sort_by_key(|it| it.x.abs() + it.y.abs());
        // A shape that only grows toward the edge of the screen would look like a shifted shape.
        let has_same_size = (drawn.width, drawn.height) == (wanted.width, wanted.height);
        let shift = shifts.iter().find(|&&by| has_same_size && fits(&|at| at - by));
        if let Some(&by) = shift {
            return Some(format!("Your picture is correct, but it is shifted {}.", show_shift(by)));
        }
        for area in [wanted, screen] {
            let (right, bottom) = (area.x + area.right() - 1, area.y + area.bottom() - 1);
            let mirrors: [(&str, &dyn Fn(Point) -> Point); 4] = [
                ("left and right are swapped", &|at| Point::new(right - at.x, at.y)),
                ("top and bottom are swapped", &|at| Point::new(at.x, bottom - at.y)),
                ("it is rotated by 180 degrees", &|at| Point::new(right - at.x, bottom - at.y)),
                ("its x and y are swapped", &|at| {
                    Point::new(area.x + at.y - area.y, area.y + at.x - area.x)
                }),
            ];
            if let Some((fault, _)) = mirrors.iter().find(|(_, source)| fits(source)) {
                return Some(format!("Your picture is correct, but {fault}."));
            }
        }
        None
    }

    /// Says which pixels are missing or extra, and whether the wrong pixels are only at edges.
    fn coverage(&self, drawn: Rect, wanted: Rect) -> Option<String> {
        let count =
            |drawing: &Drawing| self.wrong.iter().filter(|&&at| drawing.at(at).is_none()).count();
        let (missing, extra, all) = (count(&self.yours), count(&self.expected), self.wrong.len());
        let area = bounds_of(self.wrong.iter().copied())?;
        let mut facts = vec![match (missing, extra) {
            (0, 0) if area == wanted => String::new(),
            (0, 0) => format!("The wrong colours are all in {}.", show(area)),
            _ if missing == all => format!(
                "Every pixel that you draw is correct, but {missing} pixels in {} are missing.",
                show(area)
            ),
            _ if extra == all => format!(
                "You draw every expected pixel, but also {extra} other pixels in {}.",
                show(area)
            ),
            _ => {
                let kinds = [
                    (missing, "are missing"),
                    (extra, "should not be drawn"),
                    (all - missing - extra, "have a wrong colour"),
                ];
                let kinds = kinds
                    .iter()
                    .filter(|it| it.0 > 0)
                    .map(|(count, what)| format!("{count} pixels {what}."));
                Vec::from_iter(kinds).join(" ")
            }
        }];
        if drawn != wanted {
            facts.push(format!(
                "Your shape covers {}, and it should cover {}.",
                show(drawn),
                show(wanted)
            ));
        }
        if missing + extra > 0 {
            facts.extend(self.outline());
        }
        facts.retain(|fact| !fact.is_empty());
        (!facts.is_empty()).then(|| facts.join(" "))
    }

    /// Describes wrong pixels that are all on the outline of the expected shape.
    fn outline(&self) -> Option<String> {
        // A missing pixel has the outside next to it, and an extra pixel has the inside behind it.
        let is_on = |at: Point, outward: Point| match self.expected.at(at) {
            Some(_) => self.expected.at(at + outward).is_none(),
            None => self.expected.at(at - outward).is_some(),
        };
        let all_on = |sides: &[(&str, Point)]| {
            self.wrong.iter().all(|&at| sides.iter().any(|&(_, outward)| is_on(at, outward)))
        };
        let is_thin = points_of(self.expected.screen).all(|at| {
            self.expected.at(at).is_none() || SIDES.iter().any(|&(_, outward)| is_on(at, outward))
        });
        let side = SIDES.iter().find(|&&side| all_on(&[side]));
        let side = side.map_or(String::new(), |(name, _)| format!("{name} "));
        (!is_thin && all_on(&SIDES)).then(|| format!("Only the {side}edge of the shape is wrong."))
    }

    /// Looks for something that the wrong colours have in common.
    fn colors(&self) -> Option<String> {
        const NAMES: [&str; 4] = ["alpha", "red", "green", "blue"];
        let pairs = self.wrong.iter().filter_map(|&at| self.yours.at(at).zip(self.expected.at(at)));
        let pairs = Vec::from_iter(pairs.map(|(a, b)| (a.channels(), b.channels())));
        if 2 * pairs.len() < self.wrong.len() {
            return None;
        }
        let is_near = |a: u8, b: u8| a.abs_diff(b) <= self.exercise.tolerance;
        let first = usize::from(self.exercise.kind == AnswerKind::Screen);
        let wrong =
            Vec::from_iter((first..4).filter(|&i| pairs.iter().any(|(a, b)| !is_near(a[i], b[i]))));
        if let [i, j] = wrong[..]
            && pairs.iter().all(|(a, b)| is_near(a[i], b[j]) && is_near(a[j], b[i]))
        {
            return Some(format!("The channels {} and {} are swapped.", NAMES[i], NAMES[j]));
        }
        let errors = Vec::from_iter(
            pairs
                .iter()
                .flat_map(|(a, b)| wrong.iter().map(|&i| i32::from(a[i]) - i32::from(b[i]))),
        );
        let (lowest, highest) = (*errors.iter().min()?, *errors.iter().max()?);
        let (largest, allowed) = (highest.max(-lowest), i32::from(self.exercise.tolerance));
        let fault = match (lowest >= -allowed, highest <= allowed) {
            (true, _) => "too high",
            (_, true) => "too low",
            _ => "too high or too low",
        };
        let channels = match wrong[..] {
            [i] => format!("Only {} is wrong. ", NAMES[i]),
            [i, j] => format!("Only {} and {} are wrong. ", NAMES[i], NAMES[j]),
            _ => String::new(),
        };
        let value = pairs[0].0[wrong[0]];
        let is_constant =
            pairs.len() > 1 && pairs.iter().all(|(a, _)| wrong.iter().all(|&i| a[i] == value));
        Some(match largest {
            1 => format!(
                "{channels}The wrong values are {fault} by only 1, as with a different rounding."
            ),
            _ if is_constant => format!("{channels}The wrong value is always {value}."),
            _ => format!("{channels}The wrong values are {fault}, by up to {largest}."),
        })
    }
}

fn show_shift(by: Point) -> String {
    let parts = [(by.x, "to the left", "to the right"), (by.y, "up", "down")];
    let part = |(pixels, less, more): (i32, &str, &str)| {
        let noun = if pixels.abs() == 1 { "pixel" } else { "pixels" };
        format!("{} {noun} {}", pixels.abs(), if pixels < 0 { less } else { more })
    };
    Vec::from_iter(parts.into_iter().filter(|it| it.0 != 0).map(part)).join(" and ")
}
