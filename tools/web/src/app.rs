//! Makes the manifest and the icons that a browser needs to add a page to the home screen.

use gamelib::ui::palette::{DUSK, GOLD};
use gamelib::{Align, Image, Rect, Result, TextStyle};

const ICON_SIDES: [usize; 2] = [192, 512];
const BACKGROUND: &str = "#0e101c";

/// Returns the name and the contents of each file. `scope` is the relative path from their folder
/// to the site's folder.
pub fn files(title: &str, picture: &Image, scope: &str) -> Result<Vec<(String, Vec<u8>)>> {
    let name = |side: usize| format!("icon-{side}.png");
    let icons = ICON_SIDES.map(|side| {
        serde_json::json!({ "src": name(side), "sizes": format!("{side}x{side}"), "type": "image/png" })
    });
    let manifest = serde_json::json!({
        "name": title,
        "start_url": "index.html",
        "scope": scope,
        "display": "standalone",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": icons,
    });
    let mut files = vec![("app.webmanifest".into(), manifest.to_string().into_bytes())];
    let (whole, side) = (picture.bounds(), picture.width().min(picture.height()) as i32);
    let square = picture.cropped(Rect::centered_at(whole.center(), side, side));
    for side in ICON_SIDES {
        files.push((name(side), square.resized(side, side).to_png()?));
    }
    Ok(files)
}

/// Makes a picture for a game that has none. It shows the first letter of the title.
pub fn monogram(title: &str) -> Image {
    let mut picture = Image::from_fn(512, 512, |_, _| DUSK);
    let letter = title.chars().find(char::is_ascii_alphanumeric).unwrap_or('?');
    let style = TextStyle::new(GOLD).zoom(24).align(Align::Center);
    picture.canvas().draw_text((256, 64), &letter.to_ascii_uppercase().to_string(), style);
    picture
}
