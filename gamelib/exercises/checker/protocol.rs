//! Encodes arguments and decodes answers as 32-bit words. `harness/serve.rs` does the opposite.

use gamelib::three_d::{Mat4, Vec3, Vec4};
use gamelib::{Color, Image, Point, Rect, Vec2};

/// What an exercise produced or should produce: pixels, or numbers laid out like pixels.
///
/// A learner's loader can return any size, so the number of values may not be `width · height`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid {
    pub width: u32,
    pub height: u32,
    pub values: Vec<u32>,
}

impl Grid {
    pub fn series(numbers: impl IntoIterator<Item = i32>) -> Self {
        let values = Vec::from_iter(numbers.into_iter().map(i32::cast_unsigned));
        Self { width: values.len() as u32, height: 1, values }
    }

    pub fn position(screen: &Image, at: Vec2) -> Self {
        Self { values: vec![at.x.to_bits(), at.y.to_bits()], ..screen.into() }
    }

    /// Stores each row as its length and its numbers.
    pub fn of_rows<'a>(rows: impl IntoIterator<Item = &'a Vec<f32>>) -> Self {
        let mut values = Vec::new();
        for row in rows {
            values.push(row.len() as u32);
            values.extend(row.iter().map(|number| number.to_bits()));
        }
        Self { width: 1, height: 1, values }
    }

    pub fn as_rows(&self) -> Vec<Vec<f32>> {
        let (mut rows, mut words) = (Vec::new(), self.values.iter().copied());
        while let Some(length) = words.next() {
            rows.push(words.by_ref().take(length as usize).map(f32::from_bits).collect());
        }
        rows
    }

    pub fn as_position(&self) -> Vec2 {
        Vec2::new(f32::from_bits(self.values[0]), f32::from_bits(self.values[1]))
    }
}

impl From<&Image> for Grid {
    fn from(image: &Image) -> Self {
        let (width, height) = (image.width() as u32, image.height() as u32);
        Self { width, height, values: image.pixels().to_vec() }
    }
}

/// The harness's answer to one case.
pub struct Reply {
    pub finished_calls: usize,
    /// The message of the panic, if the next call panicked.
    pub panic: Option<String>,
    /// This is `None` if the exercise returned `None`.
    pub answer: Option<Grid>,
    pub nanoseconds: u32,
}

impl Reply {
    pub fn parse(words: &[u32]) -> Option<Self> {
        let (&[finished_calls, is_none, nanoseconds, width, height, panic_length], rest) =
            words.split_first_chunk()?;
        let (panic, values) = rest.split_at_checked(panic_length as usize)?;
        let panic = Vec::from_iter(panic.iter().map(|&byte| byte as u8));
        Some(Self {
            finished_calls: finished_calls as usize,
            panic: (!panic.is_empty()).then(|| String::from_utf8_lossy(&panic).into()),
            answer: (is_none == 0).then(|| Grid { width, height, values: values.to_vec() }),
            nanoseconds,
        })
    }
}

/// The arguments of one call, without the screen.
#[derive(Clone, Default)]
pub struct Call {
    words: Vec<u32>,
    pub shown: Vec<String>,
}

impl Call {
    pub fn new(arguments: &[&dyn Argument]) -> Self {
        let mut words = Vec::new();
        arguments.iter().for_each(|argument| argument.write(&mut words));
        Self { words, shown: arguments.iter().map(|argument| argument.show()).collect() }
    }

    /// Makes an argument that is a struct with these fields.
    pub fn of_fields(fields: &[(&str, &dyn Argument)]) -> Self {
        let call = Self::new(&Vec::from_iter(fields.iter().map(|field| field.1)));
        let named = fields.iter().zip(&call.shown).map(|(it, value)| format!("{}: {value}", it.0));
        let shown = format!("{{{}}}", Vec::from_iter(named).join(", "));
        call.shown_as(shown)
    }

    pub fn shown_as(self, text: impl Into<String>) -> Self {
        Self { shown: vec![text.into()], ..self }
    }
}

/// Builds the message that tells the harness to make these calls on this screen.
pub fn request(screen: &Grid, shared: &Call, calls: &[Call]) -> Vec<u32> {
    let mut words = vec![screen.width, screen.height, screen.values.len() as u32];
    words.extend(&screen.values);
    words.push(calls.len() as u32);
    [shared].into_iter().chain(calls).for_each(|call| words.extend(&call.words));
    words
}

/// Formats a number with at most four decimals.
pub fn show_number(number: f32) -> String {
    // Adding 0 turns −0 into 0.
    (((f64::from(number) * 1e4).round() / 1e4) as f32 + 0.0).to_string()
}

pub fn show_numbers(numbers: &[f32]) -> String {
    format!("({})", Vec::from_iter(numbers.iter().copied().map(show_number)).join(", "))
}

pub trait Argument {
    fn write(&self, words: &mut Vec<u32>);

    /// Formats the argument for the message about a failed call.
    fn show(&self) -> String;
}

macro_rules! arguments {
    ($it:ident; $($type:ty => $words:expr, $shown:expr;)*) => {$(
        impl Argument for $type {
            fn write(&self, words: &mut Vec<u32>) {
                let $it = self;
                words.extend($words);
            }

            fn show(&self) -> String {
                let $it = self;
                $shown
            }
        }
    )*};
}

arguments! { it;
    u8 => [u32::from(*it)], format!("0x{it:02X}");
    u16 => [u32::from(*it)], format!("0x{it:04X}");
    i32 => [it.cast_unsigned()], it.to_string();
    usize => [*it as u32], it.to_string();
    bool => [u32::from(*it)], it.to_string();
    f32 => [it.to_bits()], show_number(*it);
    Call => &it.words, it.shown.join(", ");
    Color => [it.0], format!("{it:?}");
    Point => [it.x, it.y].map(i32::cast_unsigned), format!("({}, {})", it.x, it.y);
    Vec2 => [it.x, it.y].map(f32::to_bits), show_numbers(&[it.x, it.y]);
    Vec3 => it.to_array().map(f32::to_bits), show_numbers(&it.to_array());
    Vec4 => it.to_array().map(f32::to_bits), show_numbers(&it.to_array());
    Mat4 => it.transpose().to_cols_array().map(f32::to_bits), show_list(&it.transpose().to_cols_array_2d());
    Rect => [it.x, it.y, it.width, it.height].map(i32::cast_unsigned),
        format!("Rect {{ x: {}, y: {}, width: {}, height: {} }}", it.x, it.y, it.width, it.height);
    String => [it.len() as u32].into_iter().chain(it.bytes().map(u32::from)), format!("{it:?}");
    Image => [it.width(), it.height(), it.pixels().len()].map(|number| number as u32).iter().chain(it.pixels()),
        format!("a {}×{} picture", it.width(), it.height());
}

impl<T: Argument, const N: usize> Argument for [T; N] {
    fn write(&self, words: &mut Vec<u32>) {
        self.iter().for_each(|item| item.write(words));
    }

    fn show(&self) -> String {
        show_list(self)
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn write(&self, words: &mut Vec<u32>) {
        words.push(self.len() as u32);
        self.iter().for_each(|item| item.write(words));
    }

    fn show(&self) -> String {
        show_list(self)
    }
}

impl<T: Argument> Argument for Option<T> {
    fn write(&self, words: &mut Vec<u32>) {
        self.is_some().write(words);
        if let Some(value) = self {
            value.write(words);
        }
    }

    fn show(&self) -> String {
        self.as_ref().map_or("None".into(), |value| format!("Some({})", value.show()))
    }
}

/// A pair is sent in the same way as a struct with these two fields.
impl<A: Argument, B: Argument> Argument for (A, B) {
    fn write(&self, words: &mut Vec<u32>) {
        self.0.write(words);
        self.1.write(words);
    }

    fn show(&self) -> String {
        format!("{{{}, {}}}", self.0.show(), self.1.show())
    }
}

fn show_list(items: &[impl Argument]) -> String {
    const MOST_SHOWN: usize = 8;
    let shown = Vec::from_iter(items.iter().take(MOST_SHOWN).map(Argument::show)).join(", ");
    match items.len() {
        ..=MOST_SHOWN => format!("[{shown}]"),
        count => format!("[{shown}, … {count} in total]"),
    }
}
