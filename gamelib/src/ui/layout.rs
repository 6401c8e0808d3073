//! Calculates the positions of a dialog's parts for the current screen size.

use super::keys::KEY_BAR_HEIGHT;
use super::palette::{MIST, PAPER};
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
const CENTERED: TextStyle = TextStyle::new(PAPER).align(Align::Center);

#[derive(Default)]
pub(super) struct DialogText {
    pub heading: String,
    pub message: String,
    pub labels: Vec<String>,
    /// Whether the heading is drawn above the panel, as large as possible.
    pub is_title: bool,
}

pub(super) struct DialogLayout {
    pub panel: Rect,
    /// The top centre of the heading, and its zoom.
    pub heading: (Point, i32),
    pub message: (Point, TextStyle<'static>),
    pub label_style: TextStyle<'static>,
    first_row: Rect,
}

impl DialogLayout {
    pub fn new(DialogText { heading, message, labels, is_title }: &DialogText) -> Self {
        let framework = Framework::instance();
        let (screen, is_compact) = (framework.bounds(), framework.is_compact());
        let room = Rect { height: screen.height - KEY_BAR_HEIGHT, ..screen };
        let Metrics { padding, row_height, label_zoom, min_width } = match is_compact {
            true => ON_PHONE,
            false if screen.height < SMALL_SCREEN_HEIGHT => ON_SMALL_SCREEN,
            false => ON_MONITOR,
        };
        let heading_zoom = label_zoom + 1;
        let max_width = room.width - 3 * padding;
        let zoom_for = |width: i32, max_zoom: i32| (max_width / width.max(1)).clamp(1, max_zoom);

        let message_style = CENTERED.color(MIST).wrap(MAX_MESSAGE_WIDTH.min(max_width));
        let message_size = message_style.measure(message);
        let message_height = if message.is_empty() { 0 } else { message_size.height + MESSAGE_GAP };
        let label_width = labels.iter().map(|it| CENTERED.measure(it).width).fold(0, i32::max);
        let label_zoom = zoom_for(label_width + padding / 2, label_zoom);
        let heading_width = CENTERED.measure(heading).width;
        let inner_zoom = if *is_title { 0 } else { zoom_for(heading_width, heading_zoom) };
        let heading_height = inner_zoom * CENTERED.measure(heading).height;

        let widths =
            [label_zoom * label_width + padding, inner_zoom * heading_width, message_size.width];
        let width = widths.into_iter().fold(min_width.min(max_width), i32::max);
        let (count, above_rows) = (labels.len() as i32, heading_height + message_height);
        let row_height =
            row_height.min((room.height - above_rows - padding) / count.max(1)).max(LINE_HEIGHT);
        let height = above_rows + count * row_height;

        let title_zoom = (screen.width * 9 / 10 / heading_width.max(1)).min(8);
        let title_zoom = title_zoom.min((room.height - height - 3 * padding) / LINE_HEIGHT).max(1);
        let title_height = if *is_title { title_zoom * LINE_HEIGHT + padding } else { 0 };
        let is_tall = !is_compact && screen.height >= TALL_SCREEN_HEIGHT;
        let offset = if *is_title && is_tall { TITLE_PANEL_OFFSET } else { title_height / 2 };
        let inside = Rect::centered_at(room.center() + Point::new(0, offset), width, height);
        let (panel, top) = (inside.inset(-padding), Point::new(inside.center().x, inside.y));
        Self {
            panel,
            heading: match is_title {
                true => (Point::new(top.x, panel.y - title_height), title_zoom),
                false => (top - Point::new(0, 8), inner_zoom),
            },
            message: (top + Point::new(0, heading_height), message_style),
            label_style: CENTERED.zoom(label_zoom),
            first_row: Rect { y: inside.y + above_rows, height: row_height, ..inside },
        }
    }

    pub fn row(&self, index: usize) -> Rect {
        self.first_row.moved((0, index as i32 * self.first_row.height))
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
        let panel = DialogLayout::new(&DialogText { heading, labels, ..Default::default() }).panel;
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
                let layout = DialogLayout::new(&text);
                assert_eq!(layout.panel.intersection(framework.bounds()), layout.panel, "{size:?}");
                assert!(layout.heading.0.y >= 0 && layout.row(0).height >= FINGER, "{size:?}");
            }
        }
    }
}
