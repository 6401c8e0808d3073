use crate::{Align, Color, Font, Image, Rect, TextStyle};

const WHITE: TextStyle = TextStyle::new(Color::WHITE);

fn drawn(text: &str, style: TextStyle) -> Image {
    let area = style.measure(text);
    let mut image = Image::new(area.width as usize, area.height as usize);
    image.canvas().draw_text((-area.x, 0), text, style);
    image
}

fn sheet() -> Image {
    Image::from_dds(include_bytes!("../../assets/font.dds")).unwrap()
}

#[test]
fn glyphs_look_like_this() {
    let expected = "........ ..##....
                    ##...##. ..##....
                    ##...##. ........
                    ##...##. ####....
                    ##...##. ..##....
                    #######. ..##....
                    ##...##. ..##....
                    ##...##. ..##....
                    ##...##. ..##....
                    ##...##. ..##....
                    ##...##. ######..";
    let image = drawn("Hi", WHITE).cropped(Rect::new(0, 3, 16, 11));
    let symbols: String =
        image.pixels().iter().map(|&pixel| if pixel == 0 { '.' } else { '#' }).collect();
    assert_eq!(symbols, expected.split_whitespace().collect::<String>());
}

#[test]
fn the_built_in_font_is_its_sheet_blitted_cell_by_cell() {
    let (font, ascii) = (Font::from_sheet(&sheet(), 16).unwrap(), String::from_iter(' '..='~'));
    for style in [WHITE, WHITE.zoom(3), WHITE.color(Color(0x80FF_8000))] {
        assert!(drawn(&ascii, style) == drawn(&ascii, style.font(&font)));
    }
}

#[test]
fn a_sheet_drawn_on_black_works_like_one_on_transparent() {
    let mut on_black = Image::from_fn(128, 96, |_, _| Color::BLACK);
    on_black.canvas().blit(&sheet(), (0, 0));
    assert!(
        drawn("Ok?", WHITE.font(&Font::from_sheet(&on_black, 16).unwrap())) == drawn("Ok?", WHITE)
    );
    assert!(
        Font::from_sheet(&Image::new(100, 96), 16)
            .unwrap_err()
            .to_string()
            .contains("multiple of 16")
    );
}

#[test]
fn a_missing_glyph_is_a_visible_box() {
    let box_glyph = sheet().cropped(Rect::new(120, 80, 8, 16));
    let ink =
        |image: &Image| Vec::from_iter(image.pixels().iter().map(|&pixel| Color(pixel).alpha()));
    assert!(ink(&box_glyph).contains(&255));
    for missing in ["\u{10FFFF}", "\u{1B}"] {
        assert_eq!(ink(&drawn(missing, WHITE)), ink(&box_glyph));
    }
}

#[test]
#[cfg(feature = "unifont")]
fn decomposed_text_looks_like_composed_text() {
    let decomposed = "\u{1112}\u{1161}\u{11AB} Jose\u{301} e\u{302}\u{323} か\u{3099}";
    assert!(drawn(decomposed, WHITE) == drawn("한 José ệ が", WHITE));
    assert_eq!(WHITE.measure("한かé漢").width, 16 + 16 + 8 + 16);
    assert!(drawn("é", WHITE) != drawn("\u{1B}", WHITE));
}

#[test]
fn lines_wrap_at_spaces_and_else_inside_the_word() {
    let lines = |text, columns: i32| Vec::from_iter(WHITE.wrap(8 * columns).lines(text));
    assert_eq!(lines("push the box  home\n\nnow", 8), ["push the", "box", "home", "", "now"]);
    assert_eq!(lines("unbreakable", 4), ["unbr", "eaka", "ble"]);
    assert_eq!(lines("ab", 0), ["a", "b"]);
}

#[test]
fn each_line_is_aligned_by_itself() {
    assert!(drawn("abc\nd", WHITE.align(Align::Right)) == drawn("abc\n  d", WHITE));
    assert!(drawn("abc\nd", WHITE.align(Align::Center)) == drawn("abc\n d", WHITE));
}

#[test]
fn extreme_positions_and_zooms_stay_off_the_canvas() {
    let mut image = Image::new(16, 16);
    for (at, zoom) in [(i32::MIN, 1), (i32::MAX, 1), (0, i32::MAX), (0, 0), (0, i32::MIN)] {
        image.canvas().draw_text(
            (at, at),
            "A한\nB",
            WHITE.zoom(zoom).align(Align::Center).wrap(at),
        );
    }
    assert!(image == Image::new(16, 16));
}
