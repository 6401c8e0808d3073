//! Where the parts of a dialog lie on the screen as it is now.

use super::keys::KEY_BAR_HEIGHT;
use super::palette::{MIST, PAPER};
use crate::font::{Align, TextStyle};
use crate::framework::Framework;
use crate::math::{Point, Rect};

/// The least height and width of something to tap on a compact screen: 40 CSS pixels.
pub const FINGER: i32 = 50;

struct Measures {
    padding: i32,
    row_height: i32,
    label_zoom: i32,
    narrowest: i32,
}

const ON_MONITOR: Measures =
    Measures { padding: 24, row_height: 40, label_zoom: 2, narrowest: 280 };
const ON_PHONE: Measures = Measures { padding: 16, row_height: FINGER, ..ON_MONITOR };
/// A screen of fewer than `SMALL_BELOW` rows is shown enlarged.
const ON_SMALL_SCREEN: Measures =
    Measures { padding: 10, row_height: 26, label_zoom: 1, narrowest: 130 };
const SMALL_BELOW: i32 = 400;
const WIDEST_MESSAGE: i32 = 520;
const MESSAGE_GAP: i32 = 16;
/// Of the built-in font.
const LINE: i32 = 16;
/// How far a title's panel lies below the middle of a monitor's screen of at least `ROOMY` rows.
const ROOM_FOR_TITLE: i32 = 70;
const ROOMY: i32 = 600;
const CENTERED: TextStyle = TextStyle::new(PAPER).align(Align::Center);

pub(super) struct Words {
    pub heading: String,
    pub message: String,
    pub labels: Vec<String>,
    /// Whether the heading stands above the panel, as large as fits.
    pub is_title: bool,
}

pub(super) struct Layout {
    pub panel: Rect,
    /// The middle of its top, and its zoom.
    pub heading: (Point, i32),
    pub message: (Point, TextStyle<'static>),
    pub label_style: TextStyle<'static>,
    first_row: Rect,
}

impl Layout {
    pub fn new(Words { heading, message, labels, is_title }: &Words) -> Self {
        let framework = Framework::instance();
        let (screen, is_compact) = (framework.bounds(), framework.is_compact());
        let room = Rect { height: screen.height - KEY_BAR_HEIGHT, ..screen };
        let Measures { padding, row_height, label_zoom, narrowest } = match is_compact {
            true => ON_PHONE,
            false if screen.height < SMALL_BELOW => ON_SMALL_SCREEN,
            false => ON_MONITOR,
        };
        let heading_zoom = label_zoom + 1;
        let widest = room.width - 3 * padding;
        let zoom_for = |width: i32, most: i32| (widest / width.max(1)).clamp(1, most);

        let message_style = CENTERED.color(MIST).wrap(WIDEST_MESSAGE.min(widest));
        let message_size = message_style.measure(message);
        let message_height = if message.is_empty() { 0 } else { message_size.height + MESSAGE_GAP };
        let label_width = labels.iter().map(|it| CENTERED.measure(it).width).fold(0, i32::max);
        let label_zoom = zoom_for(label_width + padding / 2, label_zoom);
        let heading_width = CENTERED.measure(heading).width;
        let inner_zoom = if *is_title { 0 } else { zoom_for(heading_width, heading_zoom) };
        let heading_height = inner_zoom * CENTERED.measure(heading).height;

        let widths =
            [label_zoom * label_width + padding, inner_zoom * heading_width, message_size.width];
        let width = widths.into_iter().fold(narrowest.min(widest), i32::max);
        let (count, above_rows) = (labels.len() as i32, heading_height + message_height);
        let row_height =
            row_height.min((room.height - above_rows - padding) / count.max(1)).max(LINE);
        let height = above_rows + count * row_height;

        let title_zoom = (screen.width * 9 / 10 / heading_width.max(1)).min(8);
        let title_zoom = title_zoom.min((room.height - height - 3 * padding) / LINE).max(1);
        let title_height = if *is_title { title_zoom * LINE + padding } else { 0 };
        let is_roomy = !is_compact && screen.height >= ROOMY;
        let drop = if *is_title && is_roomy { ROOM_FOR_TITLE } else { title_height / 2 };
        let inside = Rect::centered_at(room.center() + Point::new(0, drop), width, height);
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
        let panel =
            Layout::new(&Words { heading, message: String::new(), labels, is_title: false }).panel;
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
                let layout =
                    Layout::new(&Words { heading, message: String::new(), labels, is_title });
                assert_eq!(layout.panel.intersection(framework.bounds()), layout.panel, "{size:?}");
                assert!(layout.heading.0.y >= 0 && layout.row(0).height >= FINGER, "{size:?}");
            }
        }
    }
}
