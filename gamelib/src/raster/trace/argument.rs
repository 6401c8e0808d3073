//! How the inspector stores and describes each type of argument of a drawing call.

use std::fmt::Debug;

use super::pictures::Pictures;
use crate::color::Color;
use crate::image::Image;
use crate::math::{Circle, Point, Rect, Vec2};
use crate::raster::brush::{BlendMode, Brush, Edges};
use crate::raster::sprite::{Filter, Recolor, Sprite};
use crate::raster::transform::Transform;

/// The inspector shows only this many corners of a polygon, or characters of a text.
const MAX_CORNERS: usize = 8;
const MAX_CHARACTERS: usize = 80;

/// An argument of a drawing call.
pub(crate) trait Argument {
    type Stored: StoredArgument;
    /// Converts the argument to a value that borrows nothing.
    fn store(self, storage: &mut Storage) -> Self::Stored;
}

pub(crate) trait StoredArgument: Send + Sync + 'static {
    type Restored<'a>;
    /// Converts the stored value back to the argument. `pictures` are the pictures of its frame.
    fn restore<'a>(&'a self, pictures: &'a [Image]) -> Self::Restored<'a>;
    fn info(&self, pictures: &[Image]) -> ArgumentInfo;
}

/// The storage for the data that arguments borrow.
pub(crate) struct Storage<'a> {
    pub(super) pictures: &'a mut Pictures,
    pub(super) previous_pictures: Option<&'a Pictures>,
    /// The heap memory that the arguments use, without the pictures.
    pub bytes: usize,
    /// The size of the pictures that the previous frame did not use.
    pub(super) new_picture_bytes: usize,
    pub triangles: usize,
}

#[cfg(feature = "3d")]
impl Storage<'_> {
    /// Counts a mesh or a texture. As with a picture, it counts only once for all frames.
    pub fn share(&mut self, data: &std::sync::Arc<impl super::pictures::SharedData>) {
        let address = std::sync::Arc::as_ptr(data).addr();
        self.pictures.shared.entry(address).or_insert_with(|| {
            if !self.previous_pictures.is_some_and(|known| known.shared.contains_key(&address)) {
                self.new_picture_bytes += data.bytes();
            }
            // An entry has three words, and the nodes of the map are about half full.
            self.bytes += 6 * size_of::<usize>();
            data.clone()
        });
    }
}

/// What the inspector knows about one argument.
#[derive(Default)]
pub(crate) struct ArgumentInfo {
    pub text: String,
    /// The reason why a call with this argument may draw nothing. It completes a sentence that
    /// begins with "The argument".
    pub problem: Option<&'static str>,
    /// A position on the shape, or near it.
    pub position: Option<Point>,
    /// The index of the picture that the call reads, and the part that it reads.
    pub source: Option<(usize, Rect)>,
}

impl ArgumentInfo {
    pub fn of(value: &(impl Debug + ?Sized)) -> Self {
        Self { text: format!("{value:?}"), ..Self::default() }
    }

    pub fn problem_if(self, condition: bool, problem: &'static str) -> Self {
        Self { problem: self.problem.or(condition.then_some(problem)), ..self }
    }

    fn at(self, positions: &[Vec2]) -> Self {
        Self { position: positions.first().map(|first| first.round()), ..self }
            .problem_if(!positions.iter().all(|position| position.is_finite()), NOT_FINITE)
    }
}

const NOT_FINITE: &str = "has a NaN or an infinity";
const NO_SIZE: &str = "has a size of 0 or less";

/// Arguments that borrow nothing are stored unchanged.
macro_rules! owned {
    ($($type:ty: $info:expr;)*) => {$(
        impl Argument for $type {
            type Stored = Self;
            #[inline]
            fn store(self, _: &mut Storage) -> Self {
                self
            }
        }

        impl StoredArgument for $type {
            type Restored<'a> = Self;
            fn restore(&self, _: &[Image]) -> Self {
                *self
            }
            fn info(&self, _: &[Image]) -> ArgumentInfo {
                let info: fn(Self) -> ArgumentInfo = $info;
                info(*self)
            }
        }
    )*};
}

owned! {
    i32: |number| ArgumentInfo::of(&number);
    f32: |number| ArgumentInfo::of(&number).problem_if(!number.is_finite(), NOT_FINITE);
    Color: |color| ArgumentInfo::of(&color);
    [Color; 3]: |colors| ArgumentInfo::of(&colors);
    Point: |point| ArgumentInfo { position: Some(point), ..ArgumentInfo::of(&point) };
    Vec2: |position| ArgumentInfo::of(&position).at(&[position]);
    [Vec2; 3]: |corners| ArgumentInfo::of(&corners).at(&corners);
    (Vec2, Color): |stop| ArgumentInfo::of(&stop).at(&[stop.0]);
    Rect: |rect| ArgumentInfo::of(&rect).at(&[rect.top_left().into()])
        .problem_if(rect.is_empty(), NO_SIZE);
    Circle: circle_info;
    Brush: brush_info;
    Transform: transform_info;
}

fn circle_info(Circle { center, radius }: Circle) -> ArgumentInfo {
    let info = ArgumentInfo::of(&format_args!("{center:?} radius={radius}"));
    info.at(&[center + Vec2::new(radius, 0.0)]).problem_if(radius <= 0.0, NO_SIZE)
}

fn brush_info(Brush { color, mode, edges }: Brush) -> ArgumentInfo {
    let mut info = ArgumentInfo::of(&color);
    if mode != BlendMode::Alpha {
        info.text += &format!(" mode={mode:?}");
    }
    if edges != Edges::SmoothIfRound {
        info.text += &format!(" edges={edges:?}");
    }
    info.problem_if(color.alpha() == 0 && mode != BlendMode::Opaque, "has an alpha of 0")
}

fn transform_info(Transform { position, rotation, scale, .. }: Transform) -> ArgumentInfo {
    ArgumentInfo::of(&format_args!("{position:?} rotation={rotation} scale={scale:?}"))
        .at(&[position, scale, Vec2::new(rotation, 0.0)])
        .problem_if(scale.x * scale.y == 0.0, "has a scale of 0")
}

impl Argument for &str {
    type Stored = Box<str>;
    fn store(self, storage: &mut Storage) -> Box<str> {
        storage.bytes += self.len();
        self.into()
    }
}

impl StoredArgument for Box<str> {
    type Restored<'a> = &'a str;
    fn restore(&self, _: &[Image]) -> &str {
        self
    }
    fn info(&self, _: &[Image]) -> ArgumentInfo {
        let shown = match self.char_indices().nth(MAX_CHARACTERS) {
            Some((end, _)) => &format!("{}...", &self[..end]),
            None => &**self,
        };
        ArgumentInfo::of(shown).problem_if(self.trim().is_empty(), "has no visible character")
    }
}

impl Argument for &[Vec2] {
    type Stored = Box<[Vec2]>;
    fn store(self, storage: &mut Storage) -> Box<[Vec2]> {
        storage.bytes += size_of_val(self);
        self.into()
    }
}

impl StoredArgument for Box<[Vec2]> {
    type Restored<'a> = &'a [Vec2];
    fn restore(&self, _: &[Image]) -> &[Vec2] {
        self
    }
    fn info(&self, _: &[Image]) -> ArgumentInfo {
        let mut info = ArgumentInfo::of(&self[..self.len().min(MAX_CORNERS)]);
        if self.len() > MAX_CORNERS {
            info.text += &format!(" and {} more", self.len() - MAX_CORNERS);
        }
        info.at(self).problem_if(self.len() < 3, "has fewer than three corners")
    }
}

/// A sprite that has the index of its picture instead of a reference.
pub(crate) struct StoredSprite {
    picture: u32,
    source: Rect,
    mode: BlendMode,
    tint: Color,
    opacity: u8,
    flip_x: bool,
    flip_y: bool,
    zoom: i32,
    filter: Filter,
    /// Few sprites have this, so the box keeps the other sprites small.
    recolor: Option<Box<StoredRecolor>>,
}

struct StoredRecolor {
    palette_swap: Box<[(Color, Color)]>,
    flash: Color,
}

impl Argument for Sprite<'_> {
    type Stored = StoredSprite;
    fn store(self, storage: &mut Storage) -> StoredSprite {
        let Self { image, source, mode, tint, opacity, flip_x, flip_y, zoom, filter, .. } = self;
        let picture = storage.pictures.index_of(image).unwrap_or_else(|| {
            if storage.previous_pictures.and_then(|known| known.index_of(image)).is_none() {
                storage.new_picture_bytes += size_of_val(image.pixels());
            }
            storage.pictures.hold(image)
        });
        let recolor = (!self.recolor.is_none()).then(|| {
            let Recolor { palette_swap, flash } = self.recolor;
            storage.bytes += size_of::<StoredRecolor>() + size_of_val(palette_swap);
            Box::new(StoredRecolor { palette_swap: palette_swap.into(), flash })
        });
        StoredSprite { picture, source, mode, tint, opacity, flip_x, flip_y, zoom, filter, recolor }
    }
}

impl StoredArgument for StoredSprite {
    type Restored<'a> = Sprite<'a>;
    fn restore<'a>(&'a self, pictures: &'a [Image]) -> Sprite<'a> {
        let Self { picture, source, mode, tint, opacity, flip_x, flip_y, zoom, filter, .. } = *self;
        let image = &pictures[picture as usize];
        let recolor = match &self.recolor {
            Some(stored) => Recolor { palette_swap: &stored.palette_swap, flash: stored.flash },
            None => Recolor::NONE,
        };
        Sprite { image, source, mode, tint, opacity, flip_x, flip_y, zoom, filter, recolor }
    }
    fn info(&self, pictures: &[Image]) -> ArgumentInfo {
        let source = Some((self.picture as usize, self.source));
        ArgumentInfo { source, ..ArgumentInfo::of(&self.restore(pictures)) }
            .problem_if(
                self.source.is_empty(),
                "has a source rectangle that contains no pixel of its picture",
            )
            .problem_if(self.zoom < 1, "has a zoom below 1")
            .problem_if(self.opacity == 0, "has an opacity of 0")
            .problem_if(self.tint.alpha() == 0, "has a tint whose alpha is 0")
    }
}
