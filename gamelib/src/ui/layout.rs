//! Calculates the positions of a dialog's parts for the current screen size.

use super::keys::KEY_BAR_HEIGHT;
use super::style::DialogStyle;
use crate::font::{Align, TextStyle};
use crate::framework::Framework;
use crate::math::{Point, Rect};

/// The smallest size of a button on a compact screen, in pixels. On a small phone, this is 40 CSS
/// pixels, which is enough for a finger.
pub const FINGER: i32 = 50;

struct Metrics {
    padding: i32,
    row_height: i32,
    label_zoom: i32,
    min_width: i32,
}

const ON_MONITOR: Metrics = Metrics { padding: 24, row_height: 40, label_zoom: 2, min_width: 280 };
const ON_PHONE: Metrics = Metrics { padding: 16, row_height: FINGER, ..ON_MONITOR };
/// The window enlarges a screen that is lower than `SMALL_SCREEN_HEIGHT` pixels, so the dialog can be
/// smaller.
const ON_SMALL_SCREEN: Metrics =
    Metrics { padding: 10, row_height: 26, label_zoom: 1, min_width: 130 };
const SMALL_SCREEN_HEIGHT: i32 = 400;
const MAX_MESSAGE_WIDTH: i32 = 520;
const MESSAGE_GAP: i32 = 16;
/// The height of a line in the built-in font.
const LINE_HEIGHT: i32 = 16;
/// On a monitor, if the screen is at least `TALL_SCREEN_HEIGHT` pixels high, the panel of a title screen is this
/// many pixels below the centre.
const TITLE_PANEL_OFFSET: i32 = 70;
const TALL_SCREEN_HEIGHT: i32 = 600;

#[derive(Default)]
pub(super) struct DialogText {
    pub heading: String,
    pub message: String,
    pub labels: Vec<String>,
    /// Whether the heading is drawn above the panel, as large as possible.
    pub is_title: bool,
}

/// The positions are those before any scrolling.
pub(super) struct DialogLayout<'a> {
    pub panel: Rect,
    /// The part of the panel that shows the contents.
    pub visible: Rect,
    /// The height of the contents that do not fit. The dialog can scroll this far.
    pub hidden_height: i32,
    /// The top centre of the heading, its style and its zoom.
    pub heading: (Point, (TextStyle<'a>, i32)),
    pub message: (Point, TextStyle<'a>),
    pub label_style: TextStyle<'a>,
    pub rows: usize,
    first_row: Rect,
}

impl<'a> DialogLayout<'a> {
    pub fn new(text: &DialogText, style: &'a DialogStyle) -> Self {
        let (framework, DialogText { heading, message, labels, is_title }) =
            (Framework::instance(), text);
        let (screen, is_compact) = (framework.bounds(), framework.is_compact());
        let room =
            Rect { height: screen.height - KEY_BAR_HEIGHT * i32::from(style.has_legend), ..screen };
        let Metrics { padding, row_height, label_zoom, min_width } = match is_compact {
            true => ON_PHONE,
            false if screen.height < SMALL_SCREEN_HEIGHT => ON_SMALL_SCREEN,
            false => ON_MONITOR,
        };
        let centered = TextStyle::new(style.message).font(&style.font).align(Align::Center);
        let (line_height, max_width) =
            (centered.measure("").height.max(1), room.width - 3 * padding);
        // `wanted` is the zoom for the built-in font. A larger font needs less zoom.
        let zoom_for = |width: i32, wanted: i32| {
            (max_width / width.max(1)).min(wanted * LINE_HEIGHT / line_height).max(1)
        };

        let message_style = centered.wrap(MAX_MESSAGE_WIDTH.min(max_width));
        let message_size = message_style.measure(message);
        let message_height = if message.is_empty() { 0 } else { message_size.height + MESSAGE_GAP };
        let label_width = labels.iter().map(|it| centered.measure(it).width).fold(0, i32::max);
        let heading_width = centered.measure(heading).width;
        let inner_zoom = if *is_title { 0 } else { zoom_for(heading_width, label_zoom + 1) };
        let label_zoom = zoom_for(label_width + padding / 2, label_zoom);
        let heading_height = inner_zoom * centered.measure(heading).height;
        let widths =
            [label_zoom * label_width + padding, inner_zoom * heading_width, message_size.width];
        let width = widths.into_iter().fold(min_width.min(max_width), i32::max);

        // If the contents are too high, the rows first become lower, and then the contents scroll.
        let (count, above_rows) = (labels.len() as i32, heading_height + message_height);
        let max_height =
            room.height - 2 * padding - if *is_title { line_height + padding } else { 0 };
        let lowest_row = (label_zoom * line_height + 4).max(if is_compact { FINGER } else { 0 });
        let row_height = row_height.min((max_height - above_rows) / count.max(1)).max(lowest_row);
        let full_height = above_rows + count * row_height;
        let height = full_height.min(max_height.max(row_height));

        let title_zoom =
            (screen.width * 9 / 10 / heading_width.max(1)).min(8 * LINE_HEIGHT / line_height);
        let title_zoom = title_zoom.min((room.height - height - 3 * padding) / line_height).max(1);
        let title_height = if *is_title { title_zoom * line_height + padding } else { 0 };
        let is_tall = !is_compact && screen.height >= TALL_SCREEN_HEIGHT;
        let offset = if *is_title && is_tall { TITLE_PANEL_OFFSET } else { title_height / 2 };
        let offset = offset.min((room.height - height) / 2 - padding);
        let visible = Rect::centered_at(room.center() + Point::new(0, offset), width, height);
        let (panel, top) = (visible.inset(-padding), Point::new(visible.center().x, visible.y));
        let hidden_height = full_height - height;
        let (heading_top, heading_zoom) = match is_title {
            true => (panel.y - title_height, title_zoom),
            false => (top.y - if hidden_height > 0 { 0 } else { 8 }, inner_zoom),
        };
        Self {
            panel,
            visible,
            hidden_height,
            heading: (Point::new(top.x, heading_top), (centered.zoom(heading_zoom), heading_zoom)),
            message: (top + Point::new(0, heading_height), message_style),
            label_style: centered.zoom(label_zoom),
            rows: labels.len(),
            first_row: Rect { y: visible.y + above_rows, height: row_height, ..visible },
        }
    }

    pub fn row(&self, index: usize) -> Rect {
        self.first_row.moved((0, index as i32 * self.first_row.height))
    }

    /// The row at a pixel of the screen, when the contents have scrolled by `scrolled` pixels.
    pub fn row_at(&self, pixel: Point, scrolled: i32) -> Option<usize> {
        let is_at = |&row: &usize| self.row(row).contains(pixel + Point::new(0, scrolled));
        (0..self.rows).find(is_at).filter(|_| self.visible.contains(pixel))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Config, Event};

    #[test]
    fn on_a_small_screen_a_pause_leaves_most_of_the_game_in_sight() {
        Framework::create(&Config::new("test", 320, 240)).unwrap();
        let (heading, labels) = ("Paused".into(), vec!["Resume".into(), "Title".into()]);
        let panel = DialogLayout::new(
            &DialogText { heading, labels, ..Default::default() },
            &DialogStyle::default(),
        )
        .panel;
        assert!(4 * panel.width * panel.height < 320 * 240, "{panel:?}");
    }

    #[test]
    fn on_a_phone_a_long_menu_stays_on_the_screen_with_rows_for_fingers() {
        let framework = Framework::create(&Config::new("test", 800, 600).compact()).unwrap();
        for size in [[450, 600], [400, 400], [647, 427]] {
            framework.step(&mut || {}, &[Event::Compact(Some(size))]);
            for (is_title, rows) in [(true, 5), (false, 6)] {
                let labels = vec!["A label of 24 characters".into(); rows];
                let heading = "All levels clear!".into();
                let text = DialogText { heading, labels, is_title, ..Default::default() };
                let style = DialogStyle::default();
                let layout = DialogLayout::new(&text, &style);
                assert_eq!(layout.panel.intersection(framework.bounds()), layout.panel, "{size:?}");
                assert!(layout.heading.0.y >= 0 && layout.row(0).height >= FINGER, "{size:?}");
            }
        }
    }
}
