//! Pan and zoom, which decide what part of a picture the window shows.

use crate::math::{Point, Rect, Vec2};

/// The zoom factors. At the largest factor, a pixel is wide enough for its eight hexadecimal
/// digits.
pub const ZOOMS: [i32; 11] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 40, 72];

#[derive(Clone, Copy, Default)]
pub struct PanZoom {
    /// The zoom factor, and the position in the picture that is at the centre. `None` shows the
    /// whole picture.
    close_up: Option<(i32, Vec2)>,
}

/// The position and the scale of a picture in the window.
#[derive(Clone, Copy)]
pub struct PicturePlacement {
    pub room: Rect,
    pub picture: Rect,
    /// The position of the picture's pixel `(0, 0)` in the window.
    pub corner: Point,
    /// The scale is an integer, unless it is less than 1.
    pub scale: f32,
}

impl PanZoom {
    pub fn place(self, picture: Rect, room: Rect) -> PicturePlacement {
        let size = Vec2::new(picture.width as f32, picture.height as f32);
        let (scale, center) = match self.close_up {
            Some((zoom, center)) => (zoom as f32, center),
            None => {
                let fits = f32::min(room.width as f32 / size.x, room.height as f32 / size.y);
                let largest = ZOOMS[ZOOMS.len() - 1] as f32;
                (if fits >= 1.0 { fits.floor().min(largest) } else { fits.max(0.01) }, size / 2.0)
            }
        };
        PicturePlacement { room, picture, corner: room.center() - (center * scale).round(), scale }
    }

    /// Zooms in by `notches`, or out if it is negative. The pixel at the window position `anchor`
    /// does not move.
    pub fn zoom(&mut self, notches: i32, anchor: Point, placed: PicturePlacement) {
        let fitted = Self::default().place(placed.picture, placed.room).scale;
        let larger = Vec::from_iter(ZOOMS.into_iter().filter(|&zoom| zoom as f32 > fitted));
        let level = larger.partition_point(|&zoom| zoom as f32 <= placed.scale);
        let level = level.saturating_add_signed(notches as isize).min(larger.len());
        self.close_up = level.checked_sub(1).map(|index| {
            let (zoom, held) = (larger[index], Vec2::from(anchor - placed.corner) / placed.scale);
            (zoom, held + Vec2::from(placed.room.center() - anchor) / zoom as f32)
        });
        self.pan(Point::ZERO, placed.picture);
    }

    /// Moves the picture by this many window pixels. A part of the picture always stays visible.
    pub fn pan(&mut self, by: Point, picture: Rect) {
        if let Some((zoom, center)) = &mut self.close_up {
            let Vec2 { x, y } = *center - Vec2::from(by) / *zoom as f32;
            *center =
                Vec2::new(x.clamp(0.0, picture.width as f32), y.clamp(0.0, picture.height as f32));
        }
    }

    /// Moves the picture as little as possible, so that `pixel` is visible.
    pub fn follow(&mut self, pixel: Point, placed: PicturePlacement) {
        let (cell, room) = (placed.pixel(pixel), placed.room);
        let x = (room.x - cell.x).max(0) + (room.right() - cell.right()).min(0);
        let y = (room.y - cell.y).max(0) + (room.bottom() - cell.bottom()).min(0);
        self.pan(Point::new(x, y), placed.picture);
    }
}

impl PicturePlacement {
    pub fn pixel_under(self, mouse: Point) -> Option<Point> {
        let inside = Vec2::from(mouse - self.corner) / self.scale;
        let pixel = Point::new(inside.x.floor() as i32, inside.y.floor() as i32);
        (self.room.contains(mouse) && self.picture.contains(pixel)).then_some(pixel)
    }

    /// Converts a rectangle in the picture to a rectangle in the window.
    pub fn area(self, area: Rect) -> Rect {
        let corner = self.corner + (Vec2::from(area.top_left()) * self.scale).round();
        let size = (Vec2::new(area.width as f32, area.height as f32) * self.scale).round();
        Rect::new(corner.x, corner.y, size.x.max(1), size.y.max(1))
    }

    pub fn pixel(self, at: Point) -> Rect {
        self.area(Rect::new(at.x, at.y, 1, 1))
    }
}
