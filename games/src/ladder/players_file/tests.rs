use super::*;

/// `names / results`, each joined by `|`.
fn read(text: impl AsRef<[u8]>) -> String {
    let file = parse(text.as_ref()).unwrap();
    format!("{} / {}", file.names.join("|"), file.results.unwrap_or_default().join("|"))
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = parse(text.as_bytes()).unwrap_err();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    for text in [
        "철수,커피\nJosé,꽝",
        "\u{FEFF}철수;커피\r\nJosé;꽝\r\n;\r\n",
        "철수\t커피\rJosé\t꽝\r",
        "\n\"철수\",\"커피\"\n  \n\"José\", \"꽝\"\n\n",
        ", 철수 , 커피,\n,José,꽝,\n",
        "sep=|\n철수|커피\nJosé|꽝\n",
        "```csv\n# Exported: today\n철수,커피\nJosé,꽝\n```\n",
        "Name,Result\n철수,커피\nJosé,꽝\n",
        "Diner,RESULT\n철수,커피\nJosé,꽝\n",
        "Player name,Drink\n철수,커피\nJosé,꽝\n",
        "결과,이름\n커피,철수\n꽝,José\n",
        "Lunch, Friday\nNo.;Name;Team;Prize\n1;철수;a;커피\n2;José;b;꽝\n",
        "Exported,today\n,\nname,result\n철수,커피\nJosé,꽝\n",
    ] {
        assert_eq!(read(text), "철수|José / 커피|꽝", "{text:?}");
    }
}

#[test]
fn a_list_of_names_reads_the_same_however_it_was_saved() {
    for text in [
        "Ann\nBo\nCy",
        "Ann\n\nBo\nCy\n",
        "Ann\n\nBo\n\nCy\n",
        "Ann,\nBo,\nCy,\n",
        "Friday lunch\n\n이름\nAnn\nBo\nCy\n",
        "Name,Email\nAnn,a@example.com\nBo,\nCy,\n",
        "Name,Result\nAnn,\nBo,\nCy,\n",
    ] {
        assert_eq!(read(text), "Ann|Bo|Cy / ", "{text:?}");
    }
}

#[test]
fn what_does_not_show_is_not_a_player() {
    for blank in
        "\u{A0}\u{AD}\u{200B}\u{200D}\u{200E}\u{2060}\u{2800}\u{3164}\u{FE0F}\u{FEFF}".chars()
    {
        let text = format!("{blank}Name\nAnn\n{blank}\n{blank}\"Bo, B\"\n{blank} {blank}\n");
        assert_eq!(read(&text), "Ann|Bo, B / ", "{text:?}");
        assert_refused(&format!("Ann,x\nBo,{blank}"), "line 2 (\"Bo\") has no result");
    }
}

#[test]
fn a_markdown_table_is_read() {
    for text in [
        "| Name | Result |\n|---|---|\n| Ann | 1,5 |\n| Bo | - |\n",
        "## Lunch\n\n| **Result** | # | **Name** |\n| :-: | - | --: |\n\
         | 1,5 | 1 | Ann |\n| - | 2 | Bo |",
        "Players\n=======\nDiner | Drink\n--- | ---\nAnn | 1,5\nBo | -\n",
        "+--+--+\n| Name | Result |\n+==+==+\n| Ann | 1,5 |\n+--+--+\n| Bo | - |\n+--+--+\n",
        "| | |\n|-|-|\n| Ann | 1,5 |\n| Bo | - |\n",
        "| Ann | 1,5 |\n| Bo | - |\n",
    ] {
        assert_eq!(read(text), "Ann|Bo / 1,5|-", "{text:?}");
    }
    assert_eq!(read("| Diner |\n|---|\n| Ann |\n| Bo |"), "Ann|Bo / ");
}

#[test]
fn bullets_and_numbers_are_left_out_with_a_note() {
    for text in [
        "- Ann\n- Bo",
        "- Ann\n-\n- Bo",
        "* [ ] Ann\n* [x] Bo",
        "•Ann\n•Bo",
        "•\tAnn\n•\tBo",
        "1. Ann\n1. Bo",
        "1.\tAnn\n2.\tBo",
        "(1) Ann\n2)Bo",
        "1 Ann\n2 - Bo",
        "Players:\n① Ann\n② Bo",
    ] {
        assert_eq!(read(text), "Ann|Bo / ", "{text:?}");
        assert_eq!(parse(text.as_bytes()).unwrap().notes.last().unwrap(), MARKERS_NOTE);
    }
    assert_eq!(read("1,Ann,x\n2,Bo,y"), "Ann|Bo / x|y");
    assert_eq!(read("- Ann, x\n- Bo, y"), "Ann|Bo / x|y");
}

#[test]
fn a_name_that_only_looks_like_a_marker_or_a_rule_stays_whole() {
    for names in ["50 Cent|21 Savage", "1.5|2.5", "1|2", "-_-|*Bo*|-Cy", "1. FC Köln|Ajax"] {
        assert_eq!(read(names.replace('|', "\n")), format!("{names} / "));
    }
}

#[test]
fn a_number_and_one_more_cell_need_headings() {
    assert_refused("1,Ann\n2,Bo", "line 1 (\"1\") begins with a number");
    assert_eq!(read("No,Name\n1,Ann\n2,Bo"), "Ann|Bo / ");
    assert_eq!(read("Name,Result\n1,x\n2,y"), "1|2 / x|y");
}

#[test]
fn a_title_directly_above_a_list_is_caught_by_its_marks() {
    for title in ["Lunch:", "점심：", "Lunch\n=====", "Lunch\n--", "**Lunch**", "[Lunch]"] {
        assert_refused(&format!("{title}\nAnn\nBo"), "looks like a title");
    }
    assert_refused("Ann\nBo\nGuests:\nCy", "line 3 (\"Guests:\") looks like a title");
    assert_refused("Diner,Drink\n---,---\nAnn,x", "line 1 (\"Diner\") looks like a title");
    assert_refused("Lunch\n- Ann\n- Bo", "line 1 (\"Lunch\") has no bullet or number");
    for text in ["## Lunch\nAnn\nBo", "Name\n----\nAnn\nBo", "-----\nAnn\nBo\n-----"] {
        assert_eq!(read(text), "Ann|Bo / ", "{text:?}");
    }
}

#[test]
fn cp949_and_utf16_give_the_same_names() {
    assert_eq!(read(b"\xC3\xB6\xBC\xF6\r\n\xBF\xB5\xC8\xF1\r\n"), "철수|영희 / ");
    assert_eq!(read(b"\xFF\xFE\xA0\xCC\x18\xC2\r\0\n\0\x01\xC6\x6C\xD7"), "철수|영희 / ");
}

#[test]
fn a_file_that_cannot_be_decoded_is_refused_with_the_fix() {
    let utf32 = b"\xFF\xFE\0\0A\0\0\0\n\0\0\0B\0\0\0";
    for bytes in [&utf32[..], b"A\0\n\0B\0", b"Jos\xE9\nAn\0na\n", b"\xEF\xBB\xBFJos\xE9\nAnn"] {
        assert!(parse(bytes).unwrap_err().contains("save it as UTF-8"), "{bytes:?}");
    }
    assert!(parse(b"PK\x03\x04\x14\0").unwrap_err().contains("workbook"));
}

#[test]
fn a_separator_inside_a_cell_stays_there() {
    assert_eq!(read("Kim, A;1,50\nLee, B;2,50"), "Kim, A|Lee, B / 1,50|2,50");
    assert_eq!(read("\"Kim, A\"\n\"Lee \"\"B\"\"\""), "Kim, A|Lee \"B\" / ");
    assert_eq!(read("Ann,pays ;)\nBo,free"), "Ann|Bo / pays ;)|free");
    assert_eq!(split_list("a, b,\"c, d\","), ["a", "b", "c, d", ""]);
}

#[test]
fn a_result_that_sounds_like_a_heading_costs_nobody_their_place() {
    assert_eq!(read("Ann,Prize\nBo,No"), "Ann|Bo / Prize|No");
    assert_refused("Ann,Player\nBo,Referee", "line 1 (\"Ann\") looks like headings");
}

#[test]
fn a_title_and_headings_are_left_out_with_a_note() {
    let notes = parse(b"Lunch\n\nName\nAnn\nBo").unwrap().notes;
    assert_eq!(notes[0], "skipped line 1 (\"Lunch\") as a title");
    assert_eq!(notes[1], "took line 3 (\"Name\") as the headings");
}

#[test]
fn a_first_line_that_might_be_no_player_is_kept_with_a_note() {
    let note = |text: &str| parse(text.as_bytes()).unwrap().notes.concat();
    assert_eq!(note("Diner,Prize\nAnn,x"), "took line 1 (\"Diner\") as a player, not as headings");
    assert_eq!(note("Lunch\n\nAnn\nBo"), "took line 1 (\"Lunch\") as a player, not as a title");
    assert_eq!(note("Ann,x\nBo,y"), "");
}

#[test]
fn a_doubtful_file_is_refused_with_its_line() {
    assert_refused("Friday lunch\n\nAnn\nBo", "line 1 (\"Friday lunch\") looks like a title");
    assert_refused("Today:\nAnn\nBo", "line 1 (\"Today:\") looks like a title");
    assert_refused("Lunch,\n,\nAnn,x\nBo,y", "line 1 (\"Lunch\") has no result");
    assert_refused("Ann,x\n\n\nBo\nCy,z", "line 4 (\"Bo\") has no result (3 names, 2 results)");
    assert_refused("Ann,x\n,y\nCy,z", "line 2 (\"y\") has no name (2 names, 3 results)");
    assert_refused("Ann,0\nBo,5,000", "line 2 (\"Bo\") has more columns");
    assert_refused("Name,Result\nAnn,0\nBo,5,000", "line 3 (\"Bo\") has a cell under no heading");
    assert_refused("Name,Team,Drink\nAnn,a,x\nBo,b,y", "head the columns to use");
    assert_refused("Ann\nPlayer\nBo\nCy", "line 1 (\"Ann\") is above the headings");
    assert_refused("Name\nAnn\nName\nBo", "line 3 (\"Name\") looks like a second row");
    assert_refused("Result\nx\ny", "line 1 (\"Result\") looks like headings");
    assert_refused("Ann\0\nBob\nCy\n", "NUL bytes");
    assert_refused("\n \n", "it is empty");
    assert_refused("Ann\n\"Bo\nCy", "line 2: a quote is not closed");
    assert_refused(&"a\n".repeat(MAX_BYTES), "over 64 KiB");
}

#[test]
fn no_bytes_cause_a_panic_or_unequal_counts() {
    let pieces: Vec<&[u8]> = b"a/Name/Result/,/;/\t/\"/\n/\r/ /sep=/# /|/-/1/./\xC3\xA9/\xB0/\0"
        .split(|&b| b == b'/')
        .collect();
    let mut random = gamelib::Random::new(0);
    for _ in 0..2000 {
        let bytes: Vec<&[u8]> =
            (0..random.below(14)).map(|_| pieces[random.below(pieces.len())]).collect();
        if let Ok(PlayersFile { names, results: Some(results), .. }) = parse(&bytes.concat()) {
            assert_eq!(names.len(), results.len(), "{bytes:?}");
        }
    }
}

/// The items of pasted text, joined by `|`.
fn pasted(text: &str, is_results: bool) -> String {
    parse_pasted(text.as_bytes(), is_results).unwrap().names.join("|")
}

#[test]
fn one_pasted_line_is_split_at_its_separator_but_not_inside_a_number() {
    for text in [
        "Ann,Bo Li,Cy",
        "Ann, Bo Li, Cy,\r\n",
        "Ann\tBo Li\tCy",
        "Ann、Bo Li、Cy",
        "Ann; Bo Li; Cy",
    ] {
        assert_eq!(pasted(text, false), "Ann|Bo Li|Cy", "{text:?}");
    }
    assert_eq!(pasted("\"Kim, A\",Bo", false), "Kim, A|Bo");
    assert_eq!(pasted("Name,Result", false), "");
    assert_eq!(pasted("Kim, A\tLee, B", false), "Kim, A|Lee, B");
    assert_eq!(pasted("커피 5,000원, 1,2", true), "커피 5,000원|1|2");
}

#[test]
fn each_pasted_result_stays_whole() {
    for results in ["커피 5,000원|밥 12,000원|꽝", "당첨|-|-", "1 coffee|2 teas", "tea, hot|Player"]
    {
        assert_eq!(pasted(&results.replace('|', "\r\n"), true), results);
    }
    assert_eq!(pasted("결과\n1. 5,000원\n2. 꽝", true), "5,000원|꽝");
    for table in ["Ann\t5,000\nBo\ttea", "Name,Result\nAnn,\"5,000\"\nBo,tea"] {
        assert_eq!(
            parse_pasted(table.as_bytes(), true).unwrap().results.unwrap(),
            ["5,000", "tea"]
        );
    }
}

#[test]
fn a_comma_that_may_belong_to_a_number_gets_a_note() {
    let notes = parse("커피 5,000원\n밥 9,000원".as_bytes()).unwrap().notes;
    assert_eq!(notes, ["took the comma after line 1 (\"커피 5\") as the end of a name"]);
}
