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

#[test]
fn an_emoji_is_one_picture_however_it_is_modified_or_joined() {
    let [smile, hand, woman, cat] = ["😀", "👍", "👩", "🐱"].map(|emoji| drawn(emoji, WHITE));
    assert!(smile != hand && hand != woman && woman != cat && smile.width() == 16);
    assert!(drawn("😀\u{FE0F}", WHITE) == smile && drawn("👍🏽", WHITE) == hand);
    assert!(drawn("👩🏿\u{200D}❤\u{FE0F}\u{200D}👨🏻", WHITE) == woman);
    assert!(drawn("🇰🇷", WHITE) == drawn("KR", WHITE));
    assert_eq!(WHITE.measure("a🏴\u{E0067}\u{E0062}\u{E007F}😀\u{200D}b").width, 8 + 16 + 16 + 8);
    assert_eq!(WHITE.fit("👍🏽👍🏽", 24), "👍🏽");
}

#[test]
fn the_signs_that_we_print_need_no_large_font() {
    for sign in "×−·•…°²µ←↑→↓—–‘’“”\u{A0}".chars().map(super::symbols::look_alike)
    {
        assert!(sign.is_ascii() || super::symbols::glyph(sign).is_some(), "{sign}");
    }
    let (arrow, _) = super::symbols::glyph('←').unwrap();
    assert_eq!(arrow[5..13], [0, 0b100, 0b110, 0x7F, 0x7F, 0b110, 0b100, 0]);
}

#[test]
fn a_fallback_glyph_is_as_high_as_the_font() {
    let ink =
        |image: &Image| image.pixels().iter().map(|&it| f32::from(Color(it).alpha())).sum::<f32>();
    for height in [8, 12, 24, 32, 50] {
        let font = Font::from_sheet(&Image::new(64, height), height).unwrap();
        let letter = drawn("g", WHITE.font(&font));
        assert_eq!((letter.width(), letter.height()), (height / 2, height));
        let share = ink(&letter) / ink(&drawn("g", WHITE)) / (height as f32 / 16.0).powi(2);
        assert!((share - 1.0).abs() < 0.01, "{height}");
    }
}

#[test]
fn a_proportional_font_keeps_the_ink_and_drops_the_margins() {
    for font in [Font::default(), Font::from_sheet(&sheet(), 16).unwrap()] {
        // The mark is two pixels wide, two from its cell's left side.
        let (font, mut expected) = (font.proportional(1), Image::new(3 + 4 + 8, 16));
        expected.canvas().draw_string(-2, 0, "!");
        expected.canvas().draw_string(3 + 4, 0, "H");
        assert!(drawn("! H", WHITE.font(&font)) == expected);
    }
}

#[cfg(feature = "truetype")]
const DEJAVU: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

#[test]
#[cfg(feature = "truetype")]
#[ignore = "needs Debian's fonts-dejavu-core"]
fn a_truetype_glyph_has_the_measures_that_its_file_states() {
    // In units of 1/2048 em: the ascent is 1901 and the descent 483. `I` advances by 604, and is a
    // bar from 201 to 403 that is 1493 high.
    let font = Font::load_truetype(DEJAVU, 256).unwrap();
    let letter = drawn("I", WHITE.font(&font));
    assert_eq!((letter.width(), letter.height()), (76, 238 + 61));
    let alpha = |x, y| letter.pixel((x, y)).unwrap().alpha();
    assert_eq!([24, 25, 26, 49, 50, 51].map(|x| alpha(x, 150)), [0, 223, 255, 255, 96, 0]);
    assert_eq!([50, 51, 52, 237, 238].map(|y| alpha(30, y)), [0, 159, 255, 255, 0]);
    assert!(drawn("e\u{301}\u{200B}", WHITE.font(&font)) == drawn("é", WHITE.font(&font)));
    assert_eq!(WHITE.font(&font).measure("🍕").width, 238 + 61);
}

#[test]
#[cfg(feature = "truetype")]
#[ignore = "needs Debian's fonts-dejavu-core"]
fn a_cut_font_is_an_error_and_a_damaged_one_does_not_panic() {
    let (file, mut random) = (std::fs::read(DEJAVU).unwrap(), crate::Random::new(1));
    for length in [5, 100, 50_000, file.len() / 2] {
        let error = Font::from_truetype(&file[..length], 16).unwrap_err();
        assert!(error.to_string().contains("cut short"), "{error}");
    }
    for _ in 0..100 {
        let mut damaged = file.clone();
        // The tables' headers are at the start.
        for end in [400, file.len()] {
            damaged[random.below(end)] ^= 0x55;
        }
        if let Ok(font) = Font::from_truetype(&damaged, 16) {
            // Measuring makes every glyph.
            WHITE.font(&font).measure(&String::from_iter(' '..='ÿ'));
        }
    }
}

#[test]
fn the_plain_draw_string_draws_the_same_pixels_as_the_fast_one() {
    let ascii = String::from_iter(' '..='~');
    for text in [&ascii, "Jose\u{301}\t안녕\r\n\u{301}👍🏽\u{7}\n\nend\n", ""] {
        for (x, y) in [(0, 0), (-13, -5), (700, 50), (i32::MAX - 9, 0), (0, i32::MIN)] {
            let (mut plain, mut fast) = (vec![0; 760 * 64], vec![0; 760 * 64]);
            super::plain::draw_string(&mut crate::plain::Surface::new(&mut plain, 760), x, y, text);
            crate::Canvas::new(&mut fast, 760).draw_string(x, y, text);
            assert!(plain == fast, "{text:?} at ({x}, {y})");
        }
    }
}

#[test]
fn a_typewriter_shows_each_character_at_its_final_position() {
    let text = "an old lantern\nis lit";
    // In the built-in font, a space is as wide as a letter.
    let lines = ["an old", "lantern", "is lit"].join("\n");
    for align in [Align::Left, Align::Center, Align::Right] {
        let style = WHITE.wrap(80).align(align);
        for count in 0..text.len() + 2 {
            let blank = |(at, c)| if at < count || c == '\n' { c } else { ' ' };
            let expected = drawn(&String::from_iter(lines.char_indices().map(blank)), style);
            assert!(drawn(text, style.reveal(count)) == expected, "{align:?} {count}");
        }
    }
}

#[test]
fn a_typewriter_counts_characters_and_shows_a_letter_with_its_accent() {
    assert!(drawn("e\u{301}éa", WHITE.reveal(1)) == drawn("e\u{301}  ", WHITE));
    assert!(drawn("e\u{301}éa", WHITE.reveal(3)) == drawn("e\u{301}é ", WHITE));
}

#[test]
fn pages_hold_every_line_and_are_not_wrapped_again() {
    let mut random = crate::Random::new(1);
    for _ in 0..300 {
        let letters = ['a', 'b', 'c', '한', ' ', ' ', '\n'];
        let text = String::from_iter((0..random.below(60)).map(|_| letters[random.below(7)]));
        let (style, height) = (WHITE.wrap(random.int(0..70)), random.int(-5..70));
        let pages = style.pages(&text, height);
        assert!(pages.iter().flat_map(|page| style.lines(page)).eq(style.lines(&text)), "{text:?}");
        let full = (height / 16).max(1) * 16;
        let (last, others) = pages.split_last().unwrap();
        assert!(style.measure(last).height <= full);
        assert!(others.iter().all(|page| style.measure(page).height == full));
    }
}
