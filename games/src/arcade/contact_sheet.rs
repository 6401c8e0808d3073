//! Without a display, the arcade writes a contact sheet. This is one image with a screenshot of
//! every game.

use std::fs::File;
use std::io::Write;

use gamelib::ui::palette::PAPER;
use gamelib::{Align, Error, Host, Image, Launch, Point, Rect, Report, Result, TextStyle};

use super::catalog::{CatalogEntry, GAMES};
use crate::ui::draw_backdrop;

/// Each screenshot is taken after five seconds of the game's demo.
const FRAMES: &str = "300";
const COLUMNS: i32 = 3;
const CELL: Rect = Rect::new(0, 0, 420, 360);
const MARGIN: i32 = 10;
const CAPTION_HEIGHT: i32 = 40;

/// Writes the sheet to the temporary folder and prints its path.
pub fn write() -> Result<Report> {
    let mut sheet = Image::new((COLUMNS * CELL.width) as usize, 3 * CELL.height as usize);
    let mut canvas = sheet.canvas();
    draw_backdrop(&mut canvas);
    for (index, CatalogEntry { title, config, run, .. }) in (0..).zip(GAMES) {
        let options = ["--demo", "--headless", "--frames", FRAMES, "--draw-every", FRAMES];
        let launch = Launch::new(config(), options)?;
        let report = run(&mut Host::new(), launch)?;
        let Some(screen) = report.screen() else { continue };
        let cell =
            CELL.moved((index % COLUMNS * CELL.width, index / COLUMNS * CELL.height)).inset(MARGIN);
        let small = screen
            .resized(cell.width as usize, screen.height() * cell.width as usize / screen.width());
        canvas.draw_text(
            (cell.center().x, cell.y),
            title,
            TextStyle::new(PAPER).zoom(2).align(Align::Center),
        );
        canvas.blit(&small, cell.top_left() + Point::new(0, CAPTION_HEIGHT));
    }
    // The temporary folder is shared, so the file must be a new one and not whatever is there.
    let png = sheet.to_png()?;
    let paths = (1..)
        .map(|number| std::env::temp_dir().join(format!("gamelib-contact-sheet-{number}.png")));
    let path = paths.into_iter().find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
    let written = File::create_new(&path).and_then(|mut file| file.write_all(&png));
    written.map_err(|cause| Error::in_file(&path, cause))?;
    gamelib::text::print(&format!("{}\n", path.display()))?;
    Ok(Report::default())
}
