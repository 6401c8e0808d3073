//! Draws the list on the right. It shows one level of the frame's call tree, or the buffers.

use super::text::short_location;
use crate::color::Color;
use crate::font::{Align, TextStyle};
use crate::inspect::call_tree::Node;
use crate::inspect::layout::{COLUMN, InspectorLayout, LINE};
use crate::inspect::palette::{ACCENT, COOL, FAINT, RAISED, TEXT, WARNING};
use crate::inspect::playhead::Playhead;
use crate::inspect::state::Inspector;
use crate::math::Rect;
use crate::raster::Canvas;

struct Row {
    label: String,
    /// The text at the right end of the row.
    note: String,
    color: Color,
}

pub fn draw(inspector: &Inspector, window: &mut Canvas) {
    let (playhead, layout) = (&inspector.playhead, &inspector.layout);
    if inspector.shown.is_some() {
        let (count, selected) = (inspector.buffer_count() + 1, Some(inspector.buffer_row()));
        draw_rows(window, layout, "Buffers", count, selected, |row| buffer_row(inspector, row));
    } else {
        let names = Vec::from_iter(playhead.selected_branch().map(|node| node.name));
        let heading = [&["Calls"], &names[..names.len().saturating_sub(1)]].concat().join(" > ");
        let (nodes, selected) = playhead.level();
        draw_rows(window, layout, &heading, nodes.len(), selected, |row| {
            node_row(playhead, &nodes[row])
        });
    }
}

fn node_row(playhead: &Playhead, node: &Node) -> Row {
    let Node { name, caller, steps, children } = node;
    let is_blank = children.is_empty() && playhead.capture.steps[steps.start].is_blank();
    let label = match children.is_empty() {
        true => format!("{} {name}", steps.end),
        false => format!("+ {name} ×{}", steps.len()),
    };
    let color = match () {
        _ if is_blank => WARNING,
        _ if steps.end > playhead.drawn() => FAINT,
        _ => TEXT,
    };
    Row { label, note: short_location(caller), color }
}

fn buffer_row(inspector: &Inspector, row: usize) -> Row {
    let (named, pictures) = (&inspector.buffers, &inspector.playhead.capture.pictures);
    let (label, note) = match row.checked_sub(1) {
        None => ("the screen".into(), format!("{:?}", inspector.playhead.picture())),
        Some(index) if index < named.len() => (named[index].0.into(), String::new()),
        Some(index) => {
            let index = index - named.len();
            (format!("source {}", index + 1), format!("{:?}", pictures[index]))
        }
    };
    Row { label, note, color: TEXT }
}

fn draw_rows(
    window: &mut Canvas,
    layout: &InspectorLayout,
    heading: &str,
    count: usize,
    selected: Option<usize>,
    row_at: impl Fn(usize) -> Row,
) {
    let rows = layout.rows(count, selected);
    let note = match rows.len() < count {
        true => format!("{}-{} of {count}", rows.start + 1, rows.end),
        false => String::new(),
    };
    draw_row(window, layout.heading, &Row { label: heading.into(), note, color: COOL });
    window.fill_rect(Rect { y: layout.heading.bottom(), height: 1, ..layout.heading }, RAISED);
    for (line, index) in (0..).zip(rows) {
        let area = Rect { y: layout.list.y + line * LINE, height: LINE, ..layout.list };
        let mut row = row_at(index);
        if Some(index) == selected {
            window.fill_rect(area, RAISED);
            row.color = if row.color == TEXT { ACCENT } else { row.color };
        }
        draw_row(window, area, &row);
    }
}

fn draw_row(window: &mut Canvas, area: Rect, Row { label, note, color }: &Row) {
    let (mut canvas, faint) = (window.sub_canvas(area), TextStyle::new(FAINT).align(Align::Right));
    canvas.draw_text((area.width, 0), note, faint);
    let room = area.width - faint.measure(note).width - COLUMN;
    canvas.draw_text((0, 0), faint.fit(label, room), *color);
}
