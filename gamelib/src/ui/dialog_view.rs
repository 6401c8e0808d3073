//! Draws a dialog.

use super::keys::{KEY_BAR_HEIGHT, draw_keys};
use super::layout::{DialogLayout, DialogText};
use super::palette::INK;
use super::panel::{draw_heading_in_style, draw_panel};
use super::selection::Selection;
use super::style::DialogStyle;
use crate::framework::Framework;
use crate::input::Device;
use crate::math::Rect;
use crate::raster::Canvas;

const KEYS: [(&str, &str); 5] =
    [("↑↓", "select"), ("Enter", "choose"), ("F4", "mute"), ("F12", "inspect"), ("Tap", "choose")];
const SCROLL_BAR_WIDTH: i32 = 4;

/// While the dialog ignores the player, it is not `is_ready`, and it highlights no row.
#[track_caller]
pub(super) fn draw_dialog(
    canvas: &mut Canvas,
    text: &DialogText,
    style: &DialogStyle,
    selection: Selection,
    is_ready: bool,
) {
    let (framework, screen) = (Framework::instance(), canvas.bounds());
    let layout = DialogLayout::new(text, style);
    let is_touch = framework.input().device() == Device::Touch;
    canvas.fill_rect(screen, INK.with_alpha(if text.is_title { 50 } else { 140 }));
    match &style.panel {
        Some((picture, border)) => canvas.blit_nine_slice(picture, *border, layout.panel),
        None => draw_panel(canvas, layout.panel),
    }
    let scrolled = selection.scrolled.min(layout.hidden_height);
    draw_scroll_bar(canvas, &layout, scrolled, style);
    if text.is_title {
        draw_heading_in_style(
            canvas,
            layout.heading.0,
            &text.heading,
            layout.heading.1,
            style.heading,
        );
    }

    let mut inside = canvas.clipped(if layout.hidden_height > 0 { layout.visible } else { screen });
    let contents = &mut inside.translated((0, -scrolled));
    if !text.is_title {
        draw_heading_in_style(
            contents,
            layout.heading.0,
            &text.heading,
            layout.heading.1,
            style.heading,
        );
    }
    contents.draw_text(layout.message.0, &text.message, layout.message.1);
    for (index, label) in text.labels.iter().enumerate() {
        let (row, is_selected) = (layout.row(index), is_ready && index == selection.row);
        if is_selected {
            contents.fill_rounded_rect(row.inset(1), 8.0, style.highlight);
        } else if is_touch {
            // A touch screen has no pointer that highlights a row, so every row must look like a
            // button.
            contents.fill_rounded_rect(row.inset(2), 8.0, style.label.with_alpha(18));
        }
        let top = row.center().y - layout.label_style.measure(label).height / 2 - 2;
        let color = if is_selected { style.highlighted_label } else { style.label };
        contents.draw_text((row.center().x, top), label, layout.label_style.color(color));
    }

    // A game that has no bar on a touch screen may use that space.
    if style.has_legend && (!is_touch || framework.has_drawn_key_bar()) {
        canvas.fill_rect(Rect { y: screen.height - KEY_BAR_HEIGHT, ..screen }, INK);
        draw_keys(canvas, if text.labels.is_empty() { &[("Esc", "cancel")] } else { &KEYS });
    }
    framework.show_controls(&[]);
}

#[track_caller]
fn draw_scroll_bar(canvas: &mut Canvas, layout: &DialogLayout, scrolled: i32, style: &DialogStyle) {
    let DialogLayout { visible, hidden_height, .. } = *layout;
    if hidden_height > 0 {
        let track = Rect { x: visible.right() + 2, width: SCROLL_BAR_WIDTH, ..visible };
        let scale = visible.height as f32 / (visible.height + hidden_height) as f32;
        let [top, height] = [scrolled, visible.height].map(|it| (it as f32 * scale) as i32);
        canvas.fill_rect(track, style.label.with_alpha(30));
        canvas.fill_rect(Rect { y: track.y + top, height: height + 1, ..track }, style.highlight);
    }
}
