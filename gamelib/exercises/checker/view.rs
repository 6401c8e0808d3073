//! Draws a verdict as three panels with text below them.

use gamelib::{Align, Canvas, Color, Image, Point, Rect, Sprite, TextStyle};

use crate::catalog;
use crate::exercise::AnswerKind;
use crate::palette::{CYAN, GOLD, GREEN, INK, MIST, NIGHT, PAPER, SLATE};
use crate::panels::{self, Content, Panel};
use crate::verdict::Verdict;

pub const WIDTH: i32 = 3 * (PANEL.width + MARGIN) + MARGIN;
const MARGIN: i32 = 16;
const PANEL: Rect = Rect::new(MARGIN, 64, 320, 240);
const TEXT_TOP: i32 = PANEL.bottom() + MARGIN;
const TEXT: TextStyle = TextStyle::new(PAPER).wrap(WIDTH - 2 * MARGIN);

/// The verdict as a picture that is just high enough for its text.
pub fn picture(verdict: &Verdict) -> Image {
    let height = TEXT_TOP + paragraphs(verdict).map(|(text, _)| height_of(&text)).sum::<i32>();
    let mut image = Image::new(WIDTH as usize, (height as usize + 8).min(Image::MAX_SIDE));
    draw(&mut image.canvas(), verdict);
    image
}

fn draw(canvas: &mut Canvas, verdict: &Verdict) {
    canvas.clear(NIGHT);
    let Verdict { exercise, headline, has_passed, .. } = verdict;
    let title = format!("{}. {} {headline}", catalog::number(exercise), exercise.name);
    canvas.draw_text((MARGIN, 14), &title, if *has_passed { GREEN } else { GOLD });

    for (index, panel) in (0..).zip(panels::of(verdict)) {
        draw_panel(canvas, PANEL.moved((index * (PANEL.width + MARGIN), 0)), &panel, verdict);
    }

    let mut y = TEXT_TOP;
    for (text, color) in paragraphs(verdict) {
        canvas.draw_text((MARGIN, y), &text, TEXT.color(color));
        y += height_of(&text);
    }
}

fn draw_panel(canvas: &mut Canvas, area: Rect, panel: &Panel, verdict: &Verdict) {
    let centered = TextStyle::new(PAPER).align(Align::Center);
    canvas.draw_text((area.x, area.y - 20), &panel.caption, MIST);
    canvas.fill_rect(area.inset(-1), SLATE);
    canvas.fill_rect(area, INK);
    let image = match &panel.content {
        Content::Picture(image) => image,
        Content::Text(text) => {
            let top = area.center().y - TEXT.measure(text).height / 2;
            canvas.draw_text((area.center().x, top), text, centered.color(MIST));
            return;
        }
    };
    let (corner, zoom) = fit(image, area);
    let mut canvas = canvas.clipped(area);
    canvas.blit(Sprite::new(image).zoom(zoom), corner);
    for (x, label) in &panel.labels {
        canvas.draw_text((corner.x + x * zoom + zoom / 2, area.center().y + 12), label, centered);
    }
    let has_pixels = !matches!(
        verdict.exercise.kind,
        AnswerKind::Series | AnswerKind::Position | AnswerKind::Rows
    );
    if let Some(first) = verdict.first_wrong().filter(|_| has_pixels) {
        let (x, y) = ((first % image.width()) as i32, (first / image.width()) as i32);
        let pixel = Rect::new(x * zoom, y * zoom, zoom, zoom).moved(corner);
        canvas.stroke_rect(pixel.inset(-3), 3, INK);
        canvas.stroke_rect(pixel.inset(-2), 1, Color::WHITE);
    }
}

/// Describes the actual and the expected value of the pixel under the mouse, in any panel.
pub fn values_under(mouse: Point, verdict: &Verdict) -> Option<String> {
    let expected = verdict.expected.filter(|_| verdict.exercise.kind != AnswerKind::Rows)?;
    let image = panels::picture(expected, verdict)?;
    let (corner, zoom) = fit(&image, PANEL);
    let x = (mouse.x % (PANEL.width + MARGIN) - corner.x).div_euclid(zoom);
    let y = (mouse.y - corner.y).div_euclid(zoom);
    image.pixel((x, y))?;
    verdict.compare_at(panels::index_at(x, y, expected, verdict.exercise.kind)?)
}

fn paragraphs(verdict: &Verdict) -> impl Iterator<Item = (String, Color)> {
    let hints = verdict.hints.iter().map(|hint| (hint.to_string(), CYAN));
    hints.chain([(verdict.details.clone(), PAPER)])
}

fn height_of(text: &str) -> i32 {
    TEXT.measure(text).height + 8
}

/// Where an image's corner goes in a panel, and its zoom.
fn fit(image: &Image, panel: Rect) -> (Point, i32) {
    let (width, height) = (image.width() as i32, image.height() as i32);
    let zoom = (panel.width / width).min(panel.height / height).max(1);
    (Rect::centered_at(panel.center(), width * zoom, height * zoom).top_left(), zoom)
}
