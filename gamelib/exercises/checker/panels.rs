//! Draws three pictures: the answer, the expected result and their difference.

use gamelib::{Color, Image, Rect};

use crate::check::Fault;
use crate::exercise::AnswerKind;
use crate::palette::{BLUE, CYAN, DUSK, GOLD, INK, MIST, NIGHT, PAPER, RED, SLATE};
use crate::protocol::Grid;
use crate::verdict::Verdict;

/// The size of the plot of a series, in its own pixels.
const PLOT: Rect = Rect::new(0, 0, 64, 47);
/// With more bars than this, a bar is too narrow for a label with two digits.
const MOST_LABELS: usize = 16;

pub struct Panel {
    /// The name of the panel, and a short explanation of its colours.
    pub caption: String,
    pub content: Content,
    /// The numbers of a short series, each with the middle column of its bar.
    pub labels: Vec<(i32, String)>,
}

pub enum Content {
    Picture(Image),
    /// Says why there is no picture.
    Text(&'static str),
}

pub fn of(verdict: &Verdict) -> [Panel; 3] {
    let (yours, if_none) = match verdict.fault {
        Some(Fault::Panicked(_)) => ("yours, before the panic", "Your code panicked."),
        Some(Fault::WrongAnswer) => ("yours", "None"),
        _ => ("yours", "nothing"),
    };
    [
        answer(yours, verdict.yours.as_ref(), if_none, verdict),
        answer("expected", verdict.expected, "None", verdict),
        difference(verdict),
    ]
}

fn answer(name: &str, grid: Option<&Grid>, if_none: &'static str, verdict: &Verdict) -> Panel {
    let Some(grid) = grid else { return text_panel(name, if_none) };
    let Some(image) = picture(grid, verdict) else { return text_panel(name, "empty") };
    let kind = verdict.exercise.kind;
    let caption = legend(grid, kind).map_or(name.into(), |legend| format!("{name} ({legend})"));
    let labels = if kind == AnswerKind::Series { labels(grid) } else { Vec::new() };
    Panel { caption, content: Content::Picture(image), labels }
}

fn text_panel(name: &str, text: &'static str) -> Panel {
    Panel { caption: name.into(), content: Content::Text(text), labels: Vec::new() }
}

fn legend(grid: &Grid, kind: AnswerKind) -> Option<String> {
    let is_opaque = grid.values.iter().all(|&value| Color(value).alpha() == 255);
    match kind {
        AnswerKind::Screen => None,
        AnswerKind::Rows => Some("drawn with these numbers".into()),
        AnswerKind::Series => Some("a bar for each number".into()),
        AnswerKind::Position => Some("a dot, if it is on the screen".into()),
        AnswerKind::ReturnedNumbers => Some("gold +, white 0, blue -".into()),
        _ if grid.values.is_empty() => Some(format!("{}×{}", grid.width, grid.height)),
        _ => (!is_opaque).then(|| "grey pattern: transparent".into()),
    }
}

fn labels(series: &Grid) -> Vec<(i32, String)> {
    let (numbers, bar) =
        (series.values.iter().map(|it| it.cast_signed()), bar_width(series) as i32);
    if numbers.len() > MOST_LABELS || numbers.clone().any(|it| !(-9..100).contains(&it)) {
        return Vec::new();
    }
    (0..).zip(numbers).map(|(index, it)| (index * bar + bar / 2, it.to_string())).collect()
}

/// Shows the expected picture in dark colours, with red wherever the answer is wrong.
fn difference(verdict: &Verdict) -> Panel {
    let (kind, is_any_wrong) = (verdict.exercise.kind, verdict.first_wrong().is_some());
    let marked = || {
        let (expected, wrong) = (verdict.expected?, verdict.wrong.as_ref()?);
        let image = picture(expected, verdict)?;
        if kind == AnswerKind::Rows {
            let yours = picture(verdict.yours.as_ref()?, verdict)?;
            return Some(marked_red(&image, |x, y| {
                is_any_wrong && yours.pixel((x, y)) != image.pixel((x, y))
            }));
        }
        let is_wrong = |index| match kind {
            AnswerKind::Position => is_any_wrong,
            _ => wrong.get(index) == Some(&true),
        };
        Some(marked_red(&image, |x, y| index_at(x, y, expected, kind).is_some_and(is_wrong)))
    };
    let reason = match (verdict.fault, marked()) {
        (Some(Fault::Panicked(_)), Some(_)) if !is_any_wrong => {
            "Every pixel is correct,\nbut your code panicked."
        }
        (_, Some(image)) => {
            let caption =
                if is_any_wrong { "difference (red: wrong)" } else { "difference (none)" };
            return Panel { content: Content::Picture(image), ..text_panel(caption, "") };
        }
        (Some(Fault::WrongAnswer), _) if verdict.yours.is_some() == verdict.expected.is_some() => {
            "The sizes are different."
        }
        (Some(Fault::WrongAnswer), _) => "Only one of the results is None.",
        _ => "There is no answer to compare.",
    };
    text_panel("difference", reason)
}

fn marked_red(image: &Image, is_wrong: impl Fn(i32, i32) -> bool) -> Image {
    Image::from_fn(image.width(), image.height(), |x, y| match is_wrong(x, y) {
        true => RED,
        false => INK.lerp(image.pixel((x, y)).unwrap_or_default(), 0.25),
    })
}

fn bar_width(series: &Grid) -> usize {
    (PLOT.width as usize / series.values.len().max(1)).max(1)
}

/// The index of the value that the pixel `(x, y)` shows, or `None` in a gap between two bars.
pub fn index_at(x: i32, y: i32, grid: &Grid, kind: AnswerKind) -> Option<usize> {
    match kind {
        AnswerKind::Series => {
            let (x, bar) = (x as usize, bar_width(grid));
            (bar == 1 || x % bar != 0).then_some(x / bar)
        }
        AnswerKind::Position => {
            let at = grid.as_position();
            ((at.x.floor(), at.y.floor()) == (x as f32, y as f32)).then_some(0)
        }
        _ => Some(y as usize * grid.width as usize + x as usize),
    }
}

pub fn picture(grid: &Grid, verdict: &Verdict) -> Option<Image> {
    if let Some(sketch) = &verdict.case.sketch {
        return Some(sketch(&grid.as_rows()));
    }
    let (width, height) = (grid.width.min(320) as usize, grid.height.min(240) as usize);
    let kind = verdict.exercise.kind;
    let value = |x, y| grid.values.get(index_at(x, y, grid, kind)?).copied();
    let expected = verdict.expected.iter().flat_map(|grid| &grid.values);
    let largest = expected.map(|it| it.cast_signed().unsigned_abs()).max().unwrap_or(1).max(1);
    let share = |value: u32| value.cast_signed() as f32 / largest as f32;
    let color = |x: i32, y: i32| match (kind, value(x, y)) {
        (_, None) => SLATE,
        (AnswerKind::Screen, Some(value)) => Color(value).with_alpha(255),
        (AnswerKind::Position, _) | (AnswerKind::ReturnedNumbers, Some(0)) => PAPER,
        (AnswerKind::ReturnedNumbers, Some(value)) => {
            let side = if share(value) > 0.0 { GOLD } else { BLUE };
            NIGHT.lerp(side, 0.3 + 0.7 * share(value).abs())
        }
        (_, Some(value)) => {
            let behind = [SLATE, MIST][(x + y) as usize % 2];
            behind.lerp(Color(value).with_alpha(255), f32::from(Color(value).alpha()) / 255.0)
        }
    };
    let bar = |x: i32, y: i32| {
        let axis = PLOT.height / 2;
        let length = value(x, y).map_or(0, |it| (share(it).clamp(-1.0, 1.0) * axis as f32) as i32);
        match axis - y {
            0 => SLATE,
            above if (length.min(0)..=length.max(0)).contains(&above) => CYAN,
            _ => DUSK,
        }
    };
    (width * height > 0).then(|| match kind {
        AnswerKind::Series => Image::from_fn(PLOT.width as usize, PLOT.height as usize, bar),
        _ => Image::from_fn(width, height, color),
    })
}
