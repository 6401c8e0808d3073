//! The words that people put above a column.

/// What a column holds, according to its heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Names,
    Results,
    /// A heading for results that can also be a result: `Anna,Prize` is not a row of headings.
    Prizes,
    /// A column that the game does not use.
    Other,
}

const WORDS: [(Heading, &str); 4] = [
    (
        Heading::Names,
        "name names fullname firstname nickname player players playername participant participants \
         person people member members who student students employee attendee attendees colleague \
         이름 성명 성함 참가자 참여자 참석자 참가자명 명단 닉네임 플레이어 名前 氏名 参加者 姓名 名字 \
         nombre nombres jugador nom prénom joueur nome naam vorname spieler teilnehmer имя",
    ),
    (
        Heading::Results,
        "result results outcome outcomes 결과 結果 结果 resultado résultat risultato ergebnis результат",
    ),
    (
        Heading::Prizes,
        "prize prizes reward penalty task 당첨 상품 경품 벌칙 항목 賞品 奖品 premio prix preis",
    ),
    (
        Heading::Other,
        "# no nr number id email phone department note notes remark remarks comment comments \
         lastname surname 번호 순번 연번 부서 비고 메모 이메일 연락처",
    ),
];

/// What `cell` means as a heading. Letter case, spaces and punctuation are ignored.
pub fn heading(cell: &str) -> Option<Heading> {
    let word = cell.to_lowercase().replace([' ', '_', '-', '.', ':', '*'], "");
    let is_listed = |words: &str| words.split(' ').any(|listed| listed == word);
    WORDS.iter().find(|(_, words)| is_listed(words)).map(|&(heading, _)| heading)
}
