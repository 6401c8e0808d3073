//! Every operation, on every kernel set that this CPU has, against `plain`.

use std::sync::Arc;

use super::dice::{Dice, Target};
use crate::raster::kernels::{KernelSet, SKIPS_TABLE};
use crate::raster::plain::{self, Surface};
use crate::raster::{Brush, Canvas, Capture, Detail, Mask, Trace, record};
use crate::{Circle, Color, Point};

const CASES: u64 = 1500;

fn any_brush(dice: &mut Dice) -> Brush {
    let brush = dice.brush();
    dice.pick(&[brush, brush, brush.smooth_edges()])
}

fn compare(case: u64, target: Target, plain: impl Fn(&mut Surface), fast: impl Fn(&mut Canvas)) {
    let Target { image: before, clip, origin, has_alpha } = target;
    let (mut expected, width) = (before.pixels().to_vec(), before.width());
    plain(&mut Surface { clip, origin, has_alpha, ..Surface::new(&mut expected, width) });

    // Some cases are drawn in bands, and some by the general loop alone.
    SKIPS_TABLE.set(case % 5 == 1);
    for kernels in KernelSet::available() {
        let mut pixels = before.pixels().to_vec();
        let trace = Trace::new(&pixels, width, Detail::Playing, None);
        let is_traced = case % 8 < 2 && !has_alpha;
        let canvas = Canvas { kernels, ..Canvas::new(&mut pixels, width) };
        let mut canvas = if is_traced { canvas.tapped(&trace) } else { canvas };
        canvas.surface.has_alpha = has_alpha;
        let mut canvas = canvas.clipped(clip);
        let mut canvas = canvas.translated(origin);
        match case % 4 {
            0 => canvas.split_bands(3).for_each(|mut band| fast(&mut band)),
            _ => fast(&mut canvas),
        }
        if let Some(index) = (0..pixels.len()).find(|&i| pixels[i] != expected[i]) {
            let (x, y, name) = (index % width, index / width, kernels.name());
            let [was, is, should] =
                [before.pixels(), &pixels, &expected].map(|it| Color(it[index]));
            panic!("case {case}, {name}: ({x}, {y}) went from {was:?} to {is:?}, not {should:?}");
        }
        if is_traced {
            let capture = Capture::new(before.clone(), Arc::new(trace.finish(&pixels)));
            let mut again = before.clone();
            capture.steps.iter().filter(|step| !step.is_raw()).for_each(|it| it.draw(&mut again));
            let name = kernels.name();
            assert!(again.pixels() == pixels, "case {case}, {name}: the inspector missed pixels");
        }
    }
}

/// One test for each operation: it is called with the same made-up arguments on both twins.
macro_rules! twins {
    ($dice:ident, $image:ident: $($operation:ident($($name:ident = $value:expr),*);)*) => {$(
        #[test]
        fn $operation() {
            for case in 0..CASES {
                let $dice = &mut Dice::new(case);
                let $image = &$dice.image();
                let _ = $image;
                $(let $name = $value;)*
                let plain = |surface: &mut Surface| plain::$operation(surface, $($name),*);
                compare(case, $dice.target(), plain, |canvas| canvas.$operation($($name),*));
            }
        }
    )*};
}

twins! { dice, image:
    clear(color = dice.color());
    draw_pixel(at = dice.point(), brush = any_brush(dice));
    fill_rect(rect = dice.rect(), brush = any_brush(dice));
    stroke_rect(rect = dice.rect(), thickness = dice.int(-1..9), brush = any_brush(dice));
    blit(sprite = dice.sprite(image), at = dice.point());
    blit_transformed(sprite = dice.sprite(image), transform = dice.transform());
    blit_stretched(sprite = dice.sprite(image), area = dice.rect());
    draw_line(from = dice.point(), to = dice.point(), brush = any_brush(dice));
    stroke_line(from = dice.position(), to = dice.position(), width = dice.float(0.0..9.0), brush = any_brush(dice));
    fill_circle(circle = Circle::new(dice.position(), dice.radii().x), brush = any_brush(dice));
    stroke_circle(circle = Circle::new(dice.position(), dice.radii().x), width = dice.float(0.0..9.0), brush = any_brush(dice));
    fill_ellipse(center = dice.position(), radii = dice.radii(), brush = any_brush(dice));
    stroke_ellipse(center = dice.position(), radii = dice.radii(), width = dice.float(0.0..9.0), brush = any_brush(dice));
    fill_rounded_rect(rect = dice.rect(), radius = dice.float(-1.0..20.0), brush = any_brush(dice));
    stroke_rounded_rect(rect = dice.rect(), radius = dice.float(0.0..20.0), width = dice.float(0.0..9.0), brush = any_brush(dice));
    fill_triangle(corners = [0; 3].map(|_| dice.position()), brush = any_brush(dice));
    shade_triangle(corners = [0; 3].map(|_| dice.position()), colors = [0; 3].map(|_| dice.color()));
    texture_triangle(corners = [0; 3].map(|_| dice.position()), sprite = dice.sprite(image), texels = [0; 3].map(|_| dice.position()));
    fill_polygon(corners = &Vec::from_iter((0..dice.random.below(9)).map(|_| dice.position())), brush = any_brush(dice));
    fill_gradient(rect = dice.rect(), from = (dice.position(), dice.color()), to = (dice.position(), dice.color()));
}

#[test]
fn draw_mask() {
    for case in 0..CASES {
        let mut dice = Dice::new(case);
        let (width, at, color) = (dice.pick(&[8, 24, 64]), dice.point(), dice.color());
        let mask = Mask::default().map(|_| dice.random.bits() >> (64 - width));
        let zoom = dice.int(0..4).max(1);
        let plain = |surface: &mut Surface| plain::draw_mask(surface, &mask, zoom, at, color);
        let rows = mask.map(|row| row.to_string()).join(" ");
        compare(case, dice.target(), plain, |canvas| {
            canvas.draw_mask(&rows, width, zoom, at, color);
        });
    }
}

impl Canvas<'_> {
    /// A mask as a call that the inspector can record, which has its rows as text.
    fn draw_mask(&mut self, rows: &str, width: i32, zoom: i32, at: Point, color: Color) {
        record!(self, draw_mask(rows, width, zoom, at, color));
        let mut rows = rows.split(' ').map(|row| row.parse().unwrap());
        let mask = Mask::default().map(|_| rows.next().unwrap());
        self.paint_mask(&mask, width as u32, zoom, at, color);
    }
}
