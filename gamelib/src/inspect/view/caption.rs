//! Draws the text below the picture, which describes the frame and the selected step.

use super::text::{Column, Paragraph, counted};
use crate::font::TextStyle;
use crate::inspect::call_tree::Node;
use crate::inspect::layout::InspectorLayout;
use crate::inspect::palette::{ACCENT, COOL, FAINT, GOOD, TEXT, WARNING};
use crate::inspect::playhead::Unit;
use crate::inspect::state::Inspector;
use crate::raster::{Canvas, HAS_3D};

/// The last line shows as many of these hints as fit.
const HINTS: [&str; 6] = [
    "F1 shows help.",
    "Arrows select a call.",
    "The , and . keys select a frame.",
    "G finds flicker.",
    "Enter steps in.",
    "The wheel zooms.",
];

pub fn paragraphs(inspector: &Inspector) -> Vec<Paragraph> {
    let mut text = vec![(describe_frame(inspector), COOL)];
    match inspector.playhead.selected() {
        Some(node) => describe_node(inspector, node, &mut text),
        None => text.push(("This is the screen before the first call.".into(), ACCENT)),
    }
    if inspector.layout.is_compact {
        text.push(("Tap the picture to find the call that drew a pixel.".into(), FAINT));
    }
    text
}

pub fn draw(paragraphs: &[Paragraph], layout: &InspectorLayout, window: &mut Canvas) {
    let mut column = Column { canvas: window.sub_canvas(layout.caption), y: 0 };
    paragraphs.iter().for_each(|(text, color)| column.write(text, *color));

    let mut lines = (1..=HINTS.len()).rev().map(|count| HINTS[..count].join("  "));
    let hints = lines.find(|it| TextStyle::new(FAINT).measure(it).width <= layout.hints.width);
    window.draw_text(layout.hints.top_left(), &hints.unwrap_or_default(), FAINT);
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

fn describe_node(inspector: &Inspector, node: &Node, text: &mut Vec<Paragraph>) {
    let playhead = &inspector.playhead;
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
    text.push((title, ACCENT));
    text.push((format!("{}:{}", node.caller.file, node.caller.line), GOOD));
    let enter = if inspector.layout.is_compact { "\"Step in\"" } else { "Enter" };
    let leave = if inspector.layout.is_compact { "\"Step out\"" } else { "Backspace" };
    let Some(step) = playhead.selected_step() else {
        return text.push((format!("{enter} opens this group, and {leave} leaves it."), TEXT));
    };
    match &playhead.why_blank {
        Some(_) if step.is_raw() && playhead.inside.is_some() => {
            text.push((format!("No pixel changed, so {enter} plays the whole screen."), WARNING))
        }
        Some(why) => text.push((format!("It drew nothing. {why}"), WARNING)),
        None => {}
    }
    let details = match triangle {
        Some(triangle) => triangle.lines.join(", "),
        None if !step.is_raw() => playhead.capture.arguments(step),
        None if playhead.inside.is_some() => return,
        None => format!("These are direct writes. {enter} plays them by rows, then by pixels."),
    };
    text.push((details, TEXT));
}
