//! The two-set (dubeolsik) Hangul keyboard, which composes syllables from key presses.
//!
//! The system's input method is off in our window, so this file does the composing. A syllable has
//! an initial consonant, a vowel and sometimes a final consonant. Its Unicode number is `가 +
//! (initial · 21 + vowel) · 28 + final`, where a final of 0 means no final consonant.

const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

/// The jamo (letters) on the keys A to Z, without and with Shift.
const KEYS: &str = "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ";
const SHIFTED_KEYS: &str = "ㅁㅠㅊㅇㄸㄹㅎㅗㅑㅓㅏㅣㅡㅜㅒㅖㅃㄲㄴㅆㅕㅍㅉㅌㅛㅋ";

/// The vowels and finals that need two keys. Each entry is the first jamo, the second and the
/// result.
#[rustfmt::skip]
const PAIRS: [[char; 3]; 18] = [
    ['ㅗ', 'ㅏ', 'ㅘ'], ['ㅗ', 'ㅐ', 'ㅙ'], ['ㅗ', 'ㅣ', 'ㅚ'], ['ㅜ', 'ㅓ', 'ㅝ'], ['ㅜ', 'ㅔ', 'ㅞ'],
    ['ㅜ', 'ㅣ', 'ㅟ'], ['ㅡ', 'ㅣ', 'ㅢ'], ['ㄱ', 'ㅅ', 'ㄳ'], ['ㄴ', 'ㅈ', 'ㄵ'], ['ㄴ', 'ㅎ', 'ㄶ'],
    ['ㄹ', 'ㄱ', 'ㄺ'], ['ㄹ', 'ㅁ', 'ㄻ'], ['ㄹ', 'ㅂ', 'ㄼ'], ['ㄹ', 'ㅅ', 'ㄽ'], ['ㄹ', 'ㅌ', 'ㄾ'],
    ['ㄹ', 'ㅍ', 'ㄿ'], ['ㄹ', 'ㅎ', 'ㅀ'], ['ㅂ', 'ㅅ', 'ㅄ'],
];

/// The jamo on the key that types `letter` on a US keyboard.
pub(super) fn jamo_on_key(letter: char) -> Option<char> {
    match letter {
        'a'..='z' => KEYS.chars().nth(letter as usize - 'a' as usize),
        'A'..='Z' => SHIFTED_KEYS.chars().nth(letter as usize - 'A' as usize),
        _ => None,
    }
}

/// The syllable that is being typed. Its keystrokes are kept, so that Backspace can remove one.
#[derive(Clone, Debug, Default)]
pub(super) struct Composer {
    strokes: Vec<char>,
}

impl Composer {
    /// Adds a jamo. If the jamo begins a new syllable, returns the finished syllable before it.
    pub(super) fn push(&mut self, jamo: char) -> Option<char> {
        self.strokes.push(jamo);
        if self.syllable().is_some() {
            return None;
        }
        // The consonant before a vowel moves to the vowel's syllable: 한 and ㅏ make 하나.
        let takes_consonant =
            matches!(self.strokes[..], [.., before, _] if is_vowel(jamo) && !is_vowel(before));
        let next = self.strokes.split_off(self.strokes.len() - 1 - usize::from(takes_consonant));
        compose(&std::mem::replace(&mut self.strokes, next))
    }

    /// Removes the last jamo. Returns `false` if there is no jamo.
    pub(super) fn pop(&mut self) -> bool {
        self.strokes.pop().is_some()
    }

    /// The syllable so far.
    pub(super) fn syllable(&self) -> Option<char> {
        compose(&self.strokes)
    }

    /// Ends the syllable and returns it.
    pub(super) fn finish(&mut self) -> Option<char> {
        compose(&std::mem::take(&mut self.strokes))
    }
}

/// Returns the character that these keystrokes make, if they make exactly one character.
fn compose(strokes: &[char]) -> Option<char> {
    let runs: Vec<&[char]> = strokes.chunk_by(|&a, &b| is_vowel(a) == is_vowel(b)).collect();
    let (initial, vowel, last) = match runs[..] {
        [&[jamo]] => return Some(jamo),
        [vowels] if is_vowel(vowels[0]) => return join(vowels),
        [&[initial], vowels] => (initial, join(vowels)?, 0),
        [&[initial], vowels, finals] => (initial, join(vowels)?, 1 + index(FINALS, join(finals)?)?),
        _ => return None,
    };
    char::from_u32(
        '가' as u32 + (index(INITIALS, initial)? * 21 + index(VOWELS, vowel)?) * 28 + last,
    )
}

/// Returns one jamo unchanged, or combines two jamo into one.
fn join(strokes: &[char]) -> Option<char> {
    match strokes {
        [jamo] => Some(*jamo),
        _ => PAIRS.iter().find(|pair| pair[..2] == *strokes).map(|pair| pair[2]),
    }
}

fn is_vowel(jamo: char) -> bool {
    VOWELS.contains(jamo)
}

fn index(table: &str, jamo: char) -> Option<u32> {
    table.chars().position(|entry| entry == jamo).map(|index| index as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(keys: &str) -> String {
        let mut composer = Composer::default();
        let mut text: String =
            keys.chars().filter_map(|key| composer.push(jamo_on_key(key).unwrap())).collect();
        text.extend(composer.finish());
        text
    }

    #[test]
    fn words_come_out_as_on_a_korean_keyboard() {
        assert_eq!(typed("dkssudgktpdy"), "안녕하세요");
        assert_eq!(typed("cjftndudgml"), "철수영희");
        assert_eq!(typed("Rhkd"), "꽝");
        assert_eq!(typed("DKS"), "안");
    }

    #[test]
    fn a_vowel_takes_only_the_last_consonant_of_a_double_final() {
        assert_eq!(typed("ekfr"), "닭");
        assert_eq!(typed("ekfrl"), "달기");
        assert_eq!(typed("dlTj"), "이써");
    }

    #[test]
    fn jamo_that_make_no_syllable_stand_alone() {
        assert_eq!(typed("zzz"), "ㅋㅋㅋ");
        assert_eq!(typed("bbhk"), "ㅠㅠㅘ");
        assert_eq!(typed("krk"), "ㅏ가");
        assert_eq!(typed("rkk"), "가ㅏ");
        assert_eq!(typed("rkE"), "가ㄸ");
        assert_eq!(typed("rtk"), "ㄱ사");
    }

    #[test]
    fn backspace_takes_back_one_key_at_a_time() {
        let mut composer = Composer::default();
        "ㄱㅗㅏㄹㄱ".chars().for_each(|jamo| assert_eq!(composer.push(jamo), None));
        for expected in "괅괄과고ㄱ".chars() {
            assert_eq!(composer.syllable(), Some(expected));
            assert!(composer.pop());
        }
        assert!(!composer.pop());
    }

    /// The keys are listed in Unicode's order, so the result must be consecutive syllables.
    #[test]
    fn all_11172_syllables_can_be_typed_one_after_another() {
        let initials = "r R s e E f a q Q t T d w W c z x v g";
        let vowels = "k o i O j p u P h hk ho hl y n nj np nl b m ml l";
        let finals = " r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g";
        let mut keys = String::new();
        for initial in initials.split(' ') {
            for vowel in vowels.split(' ') {
                keys.extend(finals.split(' ').flat_map(|last| [initial, vowel, last]));
            }
        }
        assert!(typed(&keys).chars().eq('가'..='힣'));
    }
}
