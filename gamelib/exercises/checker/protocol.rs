//! Encodes arguments and decodes answers as 32-bit words. `harness/serve.rs` does the opposite.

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
    pub has_panicked: bool,
    /// This is `None` if the exercise returned `None`.
    pub answer: Option<Grid>,
    pub nanoseconds: u32,
}

impl Reply {
    pub fn parse(words: &[u32]) -> Option<Self> {
        let (&[has_panicked, is_none, nanoseconds, width, height], values) =
            words.split_first_chunk()?;
        let answer = (is_none == 0).then(|| Grid { width, height, values: values.to_vec() });
        Some(Self { has_panicked: has_panicked != 0, answer, nanoseconds })
    }
}

/// The arguments of one call, without the screen.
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
}

/// Builds the message that tells the harness to make these calls on this screen.
pub fn request(screen: &Image, calls: &[Call]) -> Vec<u32> {
    let mut words = Vec::new();
    screen.write(&mut words);
    words.push(calls.len() as u32);
    calls.iter().for_each(|call| words.extend(&call.words));
    words
}

#[derive(Clone, Copy)]
pub struct Vec3(pub [f32; 3]);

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
    f32 => [it.to_bits()], format!("{it:?}");
    Color => [it.0], format!("{it:?}");
    Point => [it.x, it.y].map(i32::cast_unsigned), format!("({}, {})", it.x, it.y);
    Vec2 => [it.x, it.y].map(f32::to_bits), format!("({:?}, {:?})", it.x, it.y);
    Vec3 => it.0.map(f32::to_bits), format!("{:?}", <(f32, f32, f32)>::from(it.0));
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
