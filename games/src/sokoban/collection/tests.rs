use gamelib::Random;

use super::*;
use crate::sokoban::rules::Board;
use crate::sokoban::solver::{Limits, Solver};

const A: &str = "#####\n#@$.#\n#####";
const B: &str = "  ####\n###@ #\n#.$  #\n######";
const SLC: &str = r#"<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE SokobanLevels SYSTEM "levels.dtd" [<!ENTITY wall "wall">]>
<SokobanLevels><Title>Tom & Jerry</Title><LevelCollection>
<Level Id="A &amp; B"><L>#####</L><L>#&#64;$.#</L><L><![CDATA[#####]]></L></Level>
<Level Id="Entity"><L>#####</L>
<L>#@$.&wall;</L></Level>
<Level Id="Indented">
  <L>  ####</L>
  <L>###@ #</L> <!-- <L>#</L> -->
  <L>#.$  #</L>
  <L>######</L>
</Level>
</LevelCollection></SokobanLevels>"#;

fn parse(text: impl AsRef<[u8]>) -> Collection {
    Collection::parse("set.txt", text.as_ref()).unwrap()
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    Collection::parse("set.txt", text.as_ref()).unwrap_err().to_string()
}

/// Each board as text, or its fault.
fn boards(text: impl AsRef<[u8]>) -> Vec<String> {
    let collection = parse(text);
    let board = |index| match collection.level(index) {
        Ok(level) => level.rows().join("\n"),
        Err(fault) => fault.to_string(),
    };
    (0..collection.entries.len()).map(board).collect()
}

fn titles(text: impl AsRef<[u8]>) -> Vec<String> {
    parse(text).entries.into_iter().map(|entry| entry.title).collect()
}

#[test]
fn every_spelling_of_a_board_gives_the_same_level() {
    for text in [
        "--####\n###@-#\n#.$--#\n######",
        "__####\n###@_#__\n#.$__#\n######",
        "\t  ####\n\t###@ #\n\t#.$  #\n        ######  \n",
        "2-4#|3#@-#|#.$2-#|6#",
        "2-4#|3#@-#|\n#.$2(-)#|2(3#)|",
        "  ####\n###p #\n#.o  #  \n######",
        "  #### ; the top\n###@\u{A0}#\n#.$  #\n######",
        "  ####\n\n###@ #\n\n#.$  #\n\n######\n\n",
        "Bob\n---\n  ####\n###@ #\n#.$  #\n######\n******\n",
    ] {
        assert_eq!(boards(text), [B], "{text:?}");
    }
}

#[test]
fn titles_are_found_above_and_below_their_boards() {
    for text in [
        format!("; Set\n;\n; one\n\n{A}\n\n; two\n\n{B}\n"),
        format!("# Key: # wall, $ box\n\none\n{A}\ntwo\n{B}"),
        format!("{A}\none\n{B}\ntwo"),
        format!("; Set\n\n{A}\n; one\n\n{B}\n; two\n"),
        format!("{A}\n\n; one\n\n{B}\n\n; two\n"),
        format!("Title: Set\n\n1\n{A}\nTitle: one\nAuthor: x\n\n2\n{B}\nTITLE: two"),
        format!("Title: one\nAuthor: x\n\n{A}\n\nTitle: two\n\n{B}"),
        format!("Title: Set\n\n:: note\none\nAuthor: x\n{A}\nSolution\nR\n\ntwo\n\n{B}"),
        format!("#######\n# Set #\n#######\n\n# one\n{A}\n# two\n{B}"),
    ] {
        assert_eq!(titles(&text), ["one", "two"], "{text}");
        assert_eq!(boards(&text), [A, B], "{text}");
    }
}

#[test]
fn a_title_may_have_a_colon_but_a_note_is_no_title() {
    let expected = ["Prologue: the cellar", "Finale: out"];
    assert_eq!(
        titles(format!("; Prologue: the cellar\n{A}\n\nFinale: out\nAuthor: x\n{B}")),
        expected
    );
    assert_eq!(titles(format!("{A}\nPrologue: the cellar\n\n{B}\nFinale: out")), expected);
    assert_eq!(titles(format!("one\nMood: dark\n{A}\n\nDate of change: May\n{B}")), ["one", ""]);
}

#[test]
fn a_level_quoted_from_a_mail_is_read() {
    for mark in [">", "> ", "> > ", " >> "] {
        let quoted = format!("one\n{A}\n\ntwo\n{B}").replace('\n', &format!("\n{mark}"));
        let mail = format!("Ann wrote:\n\n{mark}{quoted}\n\nMine is easier.\n\nthree\n{A}");
        assert_eq!(boards(&mail), [A, B, A], "{mail}");
        assert_eq!(titles(&mail), ["one", "two", "three"], "{mail}");
    }
}

#[test]
fn a_number_is_a_title_and_not_a_row() {
    for [first, second] in [["1", "2"], ["#1", "##2"], ["1.", "2."], ["1-1", "1.2"]] {
        let text = format!("{first}\n{A}\n{second}\n{B}");
        assert_eq!(boards(&text), [A, B], "{text}");
        assert_eq!(titles(&text)[1], second.trim_start_matches('#'));
    }
}

#[test]
fn a_title_is_one_printable_line() {
    assert_eq!(titles(format!("{A}\nTitle: a\tb\u{1B}[2J")), ["a b\u{FFFD}[2J"]);
}

#[test]
fn a_board_in_a_comment_is_not_a_level() {
    let text =
        format!("{A}\nComment: short\n\n{B}\nComment:\n{A}\nTitle: no\nComment-End:\n;{A:.5}");
    assert_eq!(boards(&text), [A, B]);
    assert_eq!(titles(&text), ["", ""]);
}

#[test]
fn boards_need_no_blank_line_between_them() {
    assert_eq!(boards(format!("{A}\n--------\n{B}\nBob\n{A}")), [A, B, A]);
    assert_eq!(boards("5#|#@$.#|5#\n2-4#|3#@-#|#.$2-#|6#"), [A, B]);
}

#[test]
fn a_stage_needs_no_walls() {
    assert_eq!(boards(" po. \n     \n"), ["-@$.-"]);
    assert_eq!(boards(" p\n#o#\n ."), ["-@#\n#$#\n-.#"]);
    assert_eq!(boards("-@$.-\n-----"), ["-@$.-\n-----"]);
}

#[test]
fn a_broken_level_keeps_its_number_and_names_its_line() {
    let text = format!("{A}\n\n######\n#@$$.#\n######\n\n#####\n#@$x.#\n#####\n\n5#|#@$.(#\n\n{B}");
    let expected = [
        A,
        "set.txt, line 5 (level 2): 2 boxes but 1 goal",
        "set.txt, line 10 (level 3): 'x' is not a square; use #@+$*. and space",
        "set.txt, line 13 (level 4): the row has a ( without its )",
        B,
    ];
    assert_eq!(boards(text), expected);
}

#[test]
fn words_in_a_row_are_reported_and_do_not_cut_the_board() {
    let rows = ["#####", "#   #", "#@$.#", "#   #", "#   #", "#####"];
    for note in [" note", " # the top", " // 2 exits", "\t(start)", " 왼쪽으로"] {
        for at in 0..rows.len() {
            let mut noted = rows.map(String::from);
            noted[at] += note;
            let text = format!("{}\n\n{B}", noted.join("\n"));
            let entries = parse(&text).entries;
            assert_eq!((entries.len(), entries[0].height), (2, rows.len()), "{text}");
            assert_eq!(entries[0].level.as_ref().unwrap_err().line, at + 1, "{text}");
        }
    }
    for (text, line) in [
        ("#####\n#@$.#\n#   # note\n#####\n", 3),
        ("#####\n#@$.#\n# wrong #\n#####\n", 3),
        ("##### left\n#@$.# middle\n##### right\n", 1),
    ] {
        let [fault] = &boards(text)[..] else { panic!("{text}") };
        assert!(fault.starts_with(&format!("set.txt, line {line} (level 1): ")), "{fault}");
    }
}

#[test]
fn a_title_among_hashes_is_not_a_row() {
    const TOWERS: &str = "### ###\n#.###.#\n#$ @ $#\n#######";
    for title in ["## one", "##### one", "## one ##", "#1. one #"] {
        let text = format!("{title}\n{A}\n{title}\n{TOWERS}\n{title}\n5#|#@$.#|5#\n{title}\n{B}");
        assert_eq!(boards(&text), [A, &boards(TOWERS)[0], A, B], "{text}");
    }
}

#[test]
fn a_stored_solution_is_joined_and_a_saved_game_is_not_one() {
    let text = format!("{B}\n\nsavegame\nr\nd\n\nSolution 2/1\nd\nL\n\n{A}\nSolution: R");
    let solutions: Vec<_> = parse(text).entries.into_iter().map(|entry| entry.solution).collect();
    assert_eq!(solutions, [Some("dL".into()), Some("R".into())]);
}

#[test]
fn encodings_and_line_ends_do_not_matter() {
    let text = format!("José\n{B}\n");
    let utf16: Vec<u8> =
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    let latin1: Vec<u8> = text.replace('\n', "\r").chars().map(|c| c as u8).collect();
    for bytes in [utf16, latin1, format!("\u{FEFF}{text}").replace('\n', "\r\n").into()] {
        assert_eq!((titles(&bytes), boards(&bytes)), (vec!["José".into()], vec![B.into()]));
    }
}

#[test]
fn slc_is_read_without_expanding_its_entities() {
    let entity = "set.txt, line 6 (level 2): '&' is not a square; use #@+$*. and space";
    assert_eq!(boards(SLC), [A, entity, B]);
    assert_eq!(titles(SLC), ["A & B", "Entity", "Indented"]);
}

#[test]
fn slc_is_decoded_as_it_declares() {
    let text = SLC.replace("ISO-8859-1", "windows-1251").replace("Indented", "Склад");
    assert_eq!(titles(encoding_rs::WINDOWS_1251.encode(&text).0)[2], "Склад");
}

#[test]
fn slc_that_is_cut_short_keeps_its_whole_levels() {
    for end in ["<L>######", "######</L>\n", "L>######"] {
        let boards = boards(&SLC[..SLC.rfind(end).unwrap()]);
        assert_eq!(boards[0], A);
        assert!(boards[2].starts_with("set.txt, line 11 (level 3): "), "{boards:?}");
    }
}

#[test]
fn the_largest_board_plays_and_a_larger_one_is_named() {
    let room =
        |side: usize| format!("{side}#|#@$.{}-#|{}(#{}-#|){side}#", side - 5, side - 3, side - 2);
    let entries = parse(format!("{}\n\n{}\n\n#@999999999#", room(256), room(257))).entries;
    assert_eq!(entries[0].level.as_ref().map(|l| (l.width(), l.height())), Ok((256, 256)));
    for entry in &entries[1..] {
        assert!(entry.level.as_ref().unwrap_err().cause.ends_with("256×256"));
    }
}

#[test]
fn a_file_without_levels_or_past_a_limit_is_refused() {
    assert_eq!(refusal(" \n"), "set.txt: the file is empty");
    assert!(refusal("Dear reader,\n######\n").contains("no level found"));
    assert!(refusal(b"\x89PNG\0\0\0\x01\xFF").contains("not a text file"));
    assert!(
        refusal(format!("{A}\nTitle: a\0b")).ends_with("line 4 holds a NUL byte; save it as UTF-8")
    );
    assert!(
        refusal(b"; Caf\xE9\n#@$.#\0\n\n\n").ends_with("line 2 holds a NUL byte; save it as UTF-8")
    );
    assert!(refusal(vec![b'#'; MAX_FILE_BYTES + 1]).contains("16 MiB"));
    assert!(refusal("#@999999#\n\n".repeat(300)).contains("more squares than the limit"));
}

#[test]
fn mutated_files_never_panic_and_their_levels_can_be_played() {
    const SYMBOLS: &[u8] = b"#@+$*. -_pPoO|()0129\n\n\t;:<>/&\"\0\xFF";
    let text = format!("; one\n{A}\nComment:\nx\nComment-End:\n\n{B}\nSolution\ndL\n\n2(3#|)#@$.#");
    for seed in 0..4000 {
        let mut random = Random::new(seed);
        let mut bytes = [text.as_bytes(), SLC.as_bytes()][random.below(2)].to_vec();
        for _ in 0..=random.below(6) {
            let (at, symbol) = (random.below(bytes.len()), SYMBOLS[random.below(SYMBOLS.len())]);
            match random.below(8) {
                0 => bytes.truncate(at + 1),
                1 => bytes.extend_from_within(at..),
                2..5 => bytes.insert(at, symbol),
                _ => bytes[at] = symbol,
            }
        }
        let Ok(collection) = Collection::parse("set.txt", &bytes) else { continue };
        for level in collection.entries.into_iter().filter_map(|entry| entry.level.ok()) {
            assert_eq!(level.boxes().len(), level.goals().count(), "seed {seed}");
            Solver::new(&Board::new(level), Limits { positions: 20, bytes: 1 << 20 }).finish();
        }
    }
}
