//! Draws the text below the picture, which describes the frame and the selected step.

use super::text::{Column, counted};
use crate::font::TextStyle;
use crate::inspect::call_tree::Node;
use crate::inspect::layout::LINE;
use crate::inspect::palette::{ACCENT, COOL, FAINT, GOOD, PANEL, TEXT, WARNING};
use crate::inspect::playhead::{Playhead, Unit};
use crate::inspect::state::Inspector;
use crate::math::Rect;
use crate::raster::{Canvas, HAS_3D};

/// The last line shows as many of these hints as fit.
const HINTS: [&str; 7] = [
    "F1 shows help.",
    "Arrows select a call.",
    "F12 resumes.",
    "The , and . keys select a frame.",
    "G finds flicker.",
    "Enter steps in.",
    "The wheel zooms.",
];

pub fn draw(inspector: &Inspector, canvas: Canvas) {
    let (mut column, playhead) = (Column { canvas, y: 0 }, &inspector.playhead);
    column.write(&describe_frame(inspector), COOL);
    match playhead.selected() {
        Some(node) => describe_node(playhead, node, &mut column),
        None => column.write("This is the screen before the first call.", ACCENT),
    }

    let panel = column.canvas.bounds();
    let last_line = Rect { y: panel.height - LINE, ..panel };
    let lines = (1..=HINTS.len()).rev().map(|count| HINTS[..count].join("  "));
    let hints = lines.into_iter().find(|it| TextStyle::new(FAINT).measure(it).width <= panel.width);
    column.canvas.fill_rect(last_line, PANEL);
    column.canvas.draw_text(last_line.top_left(), &hints.unwrap_or_default(), FAINT);
}

fn describe_frame(inspector: &Inspector) -> String {
    let Inspector { frames, number, game_frame, age, flicker, .. } = inspector;
    let mut text = match number + 1 == frames.end {
        true => format!("Frame {game_frame}, the latest"),
        false => format!("Frame {game_frame}, {:.2} s ago", age.as_secs_f32()),
    };
    if let Some(flicker) = flicker.of_frame(*number).filter(|flicker| flicker.pixels > 0) {
        text += &format!(", flicker in {}", counted(flicker.pixels as u64, "pixel"));
    }
    text
}

fn describe_node(playhead: &Playhead, node: &Node, column: &mut Column) {
    let (steps, total) = (&node.steps, playhead.capture.steps.len());
    let mut title = match playhead.selected_step() {
        Some(_) => format!("Call {} of {total}: {}", steps.end, node.name),
        None => format!("Calls {} to {} of {total}: {}", steps.start + 1, steps.end, node.name),
    };
    let triangle = playhead.inside_mesh.as_ref().map(|mesh| &mesh.triangle).filter(|_| HAS_3D);
    if let Some(triangle) = triangle {
        title += &format!(", triangle {}", triangle.number);
    }
    match (&playhead.inside, playhead.extent) {
        (Some(inside), _) if inside.unit == Unit::Row => {
            let pixels = counted(inside.row().len() as u64, "pixel");
            title += &format!(", row {}, {pixels}", inside.last_pixel().y);
        }
        (Some(inside), _) => {
            title += &format!(", pixel {} of {}", inside.shown, inside.pixels.len())
        }
        (None, Some((area, pixels))) => {
            title += &format!(", {} in {area:?}", counted(pixels, "pixel"))
        }
        (None, None) => {}
    }
    column.write(&title, ACCENT);
    column.write(&format!("{}:{}", node.caller.file(), node.caller.line()), GOOD);
    let Some(step) = playhead.selected_step() else {
        return column.write("Enter steps into this group. Backspace steps out.", TEXT);
    };
    match &playhead.why_blank {
        Some(_) if step.is_raw() && playhead.inside.is_some() => {
            column.write("No pixel changed, so Enter plays the whole screen.", WARNING)
        }
        Some(why) => column.write(&format!("It drew nothing. {why}"), WARNING),
        None => {}
    }
    if let Some(triangle) = triangle {
        return column.write(&triangle.lines.join(", "), TEXT);
    }
    match step.is_raw() {
        true if playhead.inside.is_some() => {}
        true => {
            column.write("These are direct writes. Enter plays them by rows, then by pixels.", TEXT)
        }
        false => column.write(&playhead.capture.arguments(step), TEXT),
    }
}
