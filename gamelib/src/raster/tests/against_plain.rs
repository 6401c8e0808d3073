//! Compares every operation with `plain`, on every kernel set that this CPU has.

use std::sync::Arc;

use super::inputs::{RandomInputs, Target};
use crate::raster::kernels::{KernelSet, SKIPS_TABLE};
use crate::raster::plain::{self, Surface};
use crate::raster::{Canvas, Capture, Detail, Mask, Trace, record};
use crate::{Circle, Color, Point};

const CASES: u64 = 2000;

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
        let mut canvas = if is_traced { canvas.traced(&trace) } else { canvas };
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

/// Makes one test for each operation. The plain and the fast version get the same random arguments.
macro_rules! twins {
    ($inputs:ident, $image:ident, $swap:ident: $($operation:ident($($name:ident = $value:expr),*);)*) => {$(
        #[test]
        fn $operation() {
            for case in 0..CASES {
                let $inputs = &mut RandomInputs::new(case);
                let $image = &$inputs.image();
                let $swap = &$inputs.palette_swap($image);
                let _ = $swap;
                $(let $name = $value;)*
                let plain = |surface: &mut Surface| plain::$operation(surface, $($name),*);
                compare(case, $inputs.target(), plain, |canvas| canvas.$operation($($name),*));
            }
        }
    )*};
}

twins! { inputs, image, swap:
    clear(color = inputs.color());
    draw_pixel(at = inputs.point(), brush = inputs.brush());
    fill_rect(rect = inputs.rect(), brush = inputs.brush());
    stroke_rect(rect = inputs.rect(), thickness = inputs.int(-1..9), brush = inputs.brush());
    blit(sprite = inputs.sprite(image, swap), at = inputs.point());
    blit_transformed(sprite = inputs.sprite(image, swap), transform = inputs.transform());
    blit_stretched(sprite = inputs.sprite(image, swap), area = inputs.rect());
    blit_nine_slice(sprite = inputs.sprite(image, swap), border = inputs.int(-1..6), area = inputs.rect());
    draw_line(from = inputs.point(), to = inputs.point(), brush = inputs.brush());
    stroke_line(from = inputs.position(), to = inputs.position(), width = inputs.float(0.0..9.0), brush = inputs.brush());
    fill_circle(circle = Circle::new(inputs.position(), inputs.radii().x), brush = inputs.brush());
    stroke_circle(circle = Circle::new(inputs.position(), inputs.radii().x), width = inputs.float(0.0..9.0), brush = inputs.brush());
    fill_ellipse(center = inputs.position(), radii = inputs.radii(), brush = inputs.brush());
    stroke_ellipse(center = inputs.position(), radii = inputs.radii(), width = inputs.float(0.0..9.0), brush = inputs.brush());
    fill_rounded_rect(rect = inputs.rect(), radius = inputs.float(-1.0..20.0), brush = inputs.brush());
    stroke_rounded_rect(rect = inputs.rect(), radius = inputs.float(0.0..20.0), width = inputs.float(0.0..9.0), brush = inputs.brush());
    fill_triangle(corners = [0; 3].map(|_| inputs.position()), brush = inputs.brush());
    shade_triangle(corners = [0; 3].map(|_| inputs.position()), colors = [0; 3].map(|_| inputs.color()));
    texture_triangle(corners = [0; 3].map(|_| inputs.position()), sprite = inputs.sprite(image, swap), texels = [0; 3].map(|_| inputs.position()));
    fill_polygon(corners = &Vec::from_iter((0..inputs.random.below(9)).map(|_| inputs.position())), brush = inputs.brush());
    fill_gradient(rect = inputs.rect(), from = (inputs.position(), inputs.color()), to = (inputs.position_often_below(from.0), inputs.color()));
}

#[test]
fn blit_stretched_to_the_sprites_own_size() {
    for case in 0..CASES {
        let inputs = &mut RandomInputs::new(case);
        let image = &inputs.image();
        let swap = &inputs.palette_swap(image);
        let sprite = inputs.sprite(image, swap);
        let area = sprite.zoom(1).bounds().moved(inputs.point());
        let plain = |surface: &mut Surface| plain::blit_stretched(surface, sprite, area);
        compare(case, inputs.target(), plain, |canvas| canvas.blit_stretched(sprite, area));
    }
}

#[test]
fn draw_mask() {
    for case in 0..CASES {
        let mut inputs = RandomInputs::new(case);
        let (width, at, color) = (inputs.pick(&[8, 24, 64]), inputs.point(), inputs.color());
        let mask = Mask::default().map(|_| inputs.random.bits() >> (64 - width));
        let zoom = inputs.int(0..4).max(1);
        let plain = |surface: &mut Surface| plain::draw_mask(surface, &mask, zoom, at, color);
        let rows = mask.map(|row| row.to_string()).join(" ");
        compare(case, inputs.target(), plain, |canvas| {
            canvas.draw_mask(&rows, width, zoom, at, color);
        });
    }
}

impl Canvas<'_> {
    /// Draws a mask in a call that the inspector can record. The rows are passed as text.
    fn draw_mask(&mut self, rows: &str, width: i32, zoom: i32, at: Point, color: Color) {
        record!(self, draw_mask(rows, width, zoom, at, color));
        let mut rows = rows.split(' ').map(|row| row.parse().unwrap());
        let mask = Mask::default().map(|_| rows.next().unwrap());
        self.paint_mask(&mask, width as u32, zoom, at, color);
    }
}
