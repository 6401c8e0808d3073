//! The main loop of the small program that `exercises` compiles around an exercise.
//!
//! It reads a case from standard input, makes its calls, and writes the answer to standard output.
//! Each message is a count and that many 32-bit words. `checker/protocol.rs` sends the cases.

use std::any::Any;
use std::io::{Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use crate::types::{Actor, Picture, Point, Rect, Screen, Vec2, Vec3, Vertex};

/// Answers cases until the input ends. `call` takes one call's arguments and makes it. `S` is a
/// large argument that all the calls of a case share.
pub fn serve<S: Argument, R: Returned>(call: fn(&mut Screen, &mut [f32], &S, &mut Arguments) -> R) {
    while let Some(mut arguments) = receive() {
        // Tells the checker to forget what earlier cases printed.
        eprint!("\0");
        let mut answer = Answer { picture: arguments.get(), is_none: false, nanoseconds: 0 };
        let Picture { width, height, .. } = answer.picture;
        let mut depth = vec![f32::INFINITY; (width * height) as usize];
        let mut finished_calls = 0;
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let calls = arguments.get::<usize>();
            let shared = (calls > 0).then(|| arguments.get());
            while let Some(shared) = shared.as_ref().filter(|_| finished_calls < calls) {
                let Picture { ref mut pixels, width, height } = answer.picture;
                call(&mut Screen { pixels, width, height }, &mut depth, shared, &mut arguments)
                    .store(&mut answer, finished_calls);
                finished_calls += 1;
            }
        }));
        let panic = outcome.err().map_or(String::new(), |cause| message_of(&*cause));
        let Answer { picture: Picture { pixels, width, height }, is_none, nanoseconds } = answer;
        let mut words = vec![finished_calls as u32, is_none.into(), nanoseconds];
        words.extend([width as u32, height as u32, panic.len() as u32]);
        words.extend(panic.bytes().map(u32::from));
        words.extend_from_slice(&pixels);
        send(&words);
    }
}

fn message_of(panic: &dyn Any) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    format!("panic: {}", text.or(panic.downcast_ref().copied()).unwrap_or_default())
}

fn receive() -> Option<Arguments> {
    let mut count = [0; 4];
    std::io::stdin().read_exact(&mut count).ok()?;
    let mut bytes = vec![0; 4 * u32::from_le_bytes(count) as usize];
    std::io::stdin().read_exact(&mut bytes).ok()?;
    Some(Arguments { bytes, position: 0 })
}

fn send(words: &[u32]) {
    let mut bytes = (words.len() as u32).to_le_bytes().to_vec();
    for word in words {
        bytes.extend_from_slice(&word.to_le_bytes());
    }
    let mut output = std::io::stdout();
    output.write_all(&bytes).and_then(|()| output.flush()).expect("the checker is listening");
}

pub struct Arguments {
    bytes: Vec<u8>,
    position: usize,
}

impl Arguments {
    pub fn get<T: Argument>(&mut self) -> T {
        T::read(self)
    }
}

pub trait Argument {
    fn read(from: &mut Arguments) -> Self;
}

impl Argument for u32 {
    fn read(from: &mut Arguments) -> Self {
        let (bytes, at) = (&from.bytes, from.position);
        from.position += 4;
        Self::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
    }
}

macro_rules! arguments {
    ($from:ident; $($type:ty => $value:expr,)*) => {$(
        impl crate::serve::Argument for $type {
            fn read($from: &mut crate::serve::Arguments) -> Self {
                $value
            }
        }
    )*};
}
pub(crate) use arguments;

arguments! { from;
    bool => from.get::<u32>() != 0,
    u8 => from.get::<u32>() as u8,
    u16 => from.get::<u32>() as u16,
    i16 => from.get::<u32>() as i16,
    i32 => from.get::<u32>() as i32,
    usize => from.get::<u32>() as usize,
    f32 => f32::from_bits(from.get()),
    String => String::from_utf8(from.get()).expect("the checker sends text"),
    Point => Point { x: from.get(), y: from.get() },
    Rect => Rect { x: from.get(), y: from.get(), width: from.get(), height: from.get() },
    Vec2 => Vec2 { x: from.get(), y: from.get() },
    Vec3 => Vec3 { x: from.get(), y: from.get(), z: from.get() },
    Vertex => Vertex { position: from.get(), texel: from.get() },
    Actor => Actor { rect: from.get(), color: from.get(), order: from.get() },
    Picture => Picture { width: from.get(), height: from.get(), pixels: from.get() },
}

impl<T: Argument, const N: usize> Argument for [T; N] {
    fn read(from: &mut Arguments) -> Self {
        std::array::from_fn(|_| from.get())
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn read(from: &mut Arguments) -> Self {
        let mut items = Vec::new();
        for _ in 0..from.get::<usize>() {
            items.push(from.get());
        }
        items
    }
}

impl<T: Argument> Argument for Option<T> {
    fn read(from: &mut Arguments) -> Self {
        from.get::<bool>().then(|| from.get())
    }
}

impl<A: Argument, B: Argument> Argument for (A, B) {
    fn read(from: &mut Arguments) -> Self {
        (from.get(), from.get())
    }
}

impl Argument for () {
    fn read(_: &mut Arguments) -> Self {}
}

pub struct Answer {
    pub picture: Picture,
    pub is_none: bool,
    nanoseconds: u32,
}

/// Stores a return value in the answer's picture. `index` is the number of the call in its case.
pub trait Returned {
    fn store(self, answer: &mut Answer, index: usize);
}

impl Returned for () {
    fn store(self, _: &mut Answer, _: usize) {}
}

impl Returned for u32 {
    fn store(self, answer: &mut Answer, index: usize) {
        answer.picture.pixels[index] = self;
    }
}

impl Returned for i32 {
    fn store(self, answer: &mut Answer, index: usize) {
        (self as u32).store(answer, index);
    }
}

impl Returned for Vec<i32> {
    fn store(self, answer: &mut Answer, _: usize) {
        let pixels = Vec::from_iter(self.into_iter().map(|value| value as u32));
        answer.picture = Picture { width: pixels.len() as i32, height: 1, pixels };
    }
}

impl Returned for Vec<i16> {
    fn store(self, answer: &mut Answer, index: usize) {
        Vec::from_iter(self.into_iter().map(i32::from)).store(answer, index);
    }
}

impl Returned for Picture {
    fn store(self, answer: &mut Answer, _: usize) {
        answer.picture = self;
    }
}

impl Returned for Option<Picture> {
    fn store(self, answer: &mut Answer, index: usize) {
        match self {
            Some(picture) => picture.store(answer, index),
            None => answer.is_none = true,
        }
    }
}

/// A size is stored as a picture without pixels.
impl Returned for Option<(usize, usize)> {
    fn store(self, answer: &mut Answer, index: usize) {
        let empty = |(width, height)| Picture { pixels: Vec::new(), width, height };
        self.map(|(width, height)| empty((width as i32, height as i32))).store(answer, index);
    }
}

/// A position is stored as two numbers, which replace the screen's pixels.
impl Returned for Option<Vec2> {
    fn store(self, answer: &mut Answer, index: usize) {
        let Picture { width, height, .. } = answer.picture;
        self.map(|at| Picture { pixels: vec![at.x.to_bits(), at.y.to_bits()], width, height })
            .store(answer, index);
    }
}

/// A rectangle is drawn in gold over the picture of the case.
impl Returned for Rect {
    fn store(self, answer: &mut Answer, _: usize) {
        let Picture { ref mut pixels, width, height } = answer.picture;
        for y in self.y.max(0)..(self.y + self.height).min(height) {
            for x in self.x.max(0)..(self.x + self.width).min(width) {
                pixels[(y * width + x) as usize] = 0xFFFF_CF4D;
            }
        }
    }
}

impl Returned for Duration {
    fn store(self, answer: &mut Answer, _: usize) {
        answer.nanoseconds = self.as_nanos().try_into().unwrap_or(u32::MAX);
    }
}
