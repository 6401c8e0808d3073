//! Run-length text, as both boards and moves use it: `3#` is `###` and `2(ul)` is `ulul`.

/// The most parentheses that may be open at once.
const MAX_DEPTH: usize = 32;

/// Why a text cannot be expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    TooLong,
    Malformed(&'static str),
}

/// Writes out every count in `text`, stopping as soon as the result would pass `max_bytes`.
pub fn expand(text: &str, max_bytes: usize) -> Result<String, Failure> {
    let mut expanded = String::new();
    // Where each open group begins in `expanded`, and its count.
    let mut groups = Vec::new();
    let mut count: Option<usize> = None;
    for symbol in text.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
            continue;
        }
        let (start, times) = match (symbol, count.take()) {
            (_, Some(0)) => return Err(Failure::Malformed("a count of 0")),
            (')', Some(_)) => return Err(DANGLING_COUNT),
            (')', None) => groups.pop().ok_or(Failure::Malformed("a ) without its ("))?,
            ('(', _) if groups.len() == MAX_DEPTH => {
                return Err(Failure::Malformed("parentheses nested more than 32 deep"));
            }
            ('(', times) => {
                groups.push((expanded.len(), times.unwrap_or(1)));
                continue;
            }
            (_, times) => {
                expanded.push(symbol);
                (expanded.len() - symbol.len_utf8(), times.unwrap_or(1))
            }
        };
        if (expanded.len() - start).saturating_mul(times) > max_bytes - start {
            return Err(Failure::TooLong);
        }
        if times > 1 {
            expanded += &expanded[start..].repeat(times - 1);
        }
    }
    match (count, groups.is_empty()) {
        (Some(_), _) => Err(DANGLING_COUNT),
        (None, false) => Err(Failure::Malformed("a ( without its )")),
        (None, true) => Ok(expanded),
    }
}

const DANGLING_COUNT: Failure = Failure::Malformed("a count with nothing after it to repeat");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_repeat_symbols_and_nested_groups() {
        assert_eq!(expand("3#12-", 99).unwrap(), "###------------");
        assert_eq!(expand("2(a2(bc))(d)", 99).unwrap(), "abcbcabcbcd");
    }

    #[test]
    fn no_count_gets_past_the_limit() {
        assert_eq!(expand("5#", 5).unwrap(), "#####");
        for text in ["6#", "######", "99999999999999999999999#", "9(9(9(9(9(9(9(9(9(9#)))))))))"] {
            assert_eq!(expand(text, 5), Err(Failure::TooLong), "{text}");
        }
        assert_eq!(expand("99999999999(99999999999())", 5).unwrap(), "");
    }

    #[test]
    fn malformed_text_is_refused() {
        for text in ["#3", "(#", "#)", "(#2)", "0#", &"(".repeat(1000)] {
            assert!(matches!(expand(text, 99), Err(Failure::Malformed(_))), "{text}");
        }
    }
}
