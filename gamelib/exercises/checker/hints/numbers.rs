//! Describes how some numbers differ from the expected numbers.

use std::collections::BTreeSet;

use crate::exercise::are_close;
use crate::protocol::show_number;

pub fn describe_integers(yours: &[u32], expected: &[u32]) -> Option<String> {
    let (common, extra) = (yours.len().min(expected.len()), yours.len().abs_diff(expected.len()));
    let text = |text: &str| Some(text.to_string());
    if extra > 0 {
        let end = match common {
            0 => return None,
            _ if yours[..common] == expected[..common] => "end",
            _ if yours.ends_with(expected) || expected.ends_with(yours) => "start",
            _ => return None,
        };
        let fault = if yours.len() > expected.len() { "too many" } else { "too few" };
        return Some(format!(
            "Your numbers are correct, but there are {extra} {fault} at the {end}."
        ));
    }
    let differing = yours.iter().zip(expected).filter(|(a, b)| a != b).count();
    if differing > 2 && yours.iter().rev().eq(expected) {
        return text("Your numbers are in the opposite order.");
    }
    if differing > 2 && yours[1..] == expected[..common - 1] {
        return text("Your numbers come one index too late.");
    }
    if differing > 2 && yours[..common - 1] == expected[1..] {
        return text("Your numbers come one index too early.");
    }
    let pairs = yours.iter().zip(expected).filter(|(a, b)| a != b);
    let wrong = Vec::from_iter(pairs.map(|(a, b)| [a, b].map(|it| f64::from(it.cast_signed()))));
    common_change(&wrong, 1e-9)
}

/// Shows both lists around their first difference.
pub fn side_by_side(yours: &[u32], expected: &[u32]) -> String {
    const MOST_SHOWN: usize = 8;
    let start = yours.iter().zip(expected).take_while(|(a, b)| a == b).count().saturating_sub(2);
    let part = |list: &[u32]| {
        Vec::from_iter(list.iter().skip(start).take(MOST_SHOWN).map(|it| it.cast_signed()))
    };
    format!(
        "From index {start}, your numbers are {:?}, and they should be {:?}.",
        part(yours),
        part(expected)
    )
}

/// `names` has the name of each expected row, and the index of its call.
pub fn describe_rows(
    yours: &[Vec<f32>],
    expected: &[Vec<f32>],
    names: &[(String, usize)],
) -> Option<String> {
    let text = |text: &str| Some(text.to_string());
    if yours.iter().flatten().any(|number| !number.is_finite()) {
        return text(
            "Your result contains NaN (not a number) or infinity. A division by 0, or the root or a power of a negative number, gives such a value.",
        );
    }
    let same_shape = yours.iter().map(Vec::len).eq(expected.iter().map(Vec::len));
    if !same_shape {
        return missing_or_extra(yours, expected);
    }
    let is_matrix = yours.len() == 4 && yours.iter().all(|row| row.len() == 4);
    let column = |index: usize| Vec::from_iter(yours.iter().map(|row| row[index]));
    if is_matrix && (0..4).all(|index| are_close(&column(index), &expected[index])) {
        return text("Your numbers are correct, but the rows and the columns are swapped.");
    }
    let wrong =
        Vec::from_iter((0..yours.len()).filter(|&row| !are_close(&yours[row], &expected[row])));
    let all = |test: fn(&[f32], &[f32]) -> bool| {
        wrong.iter().all(|&row| test(&yours[row], &expected[row]))
    };
    let mut places = Vec::new();
    let mut numbers = Vec::new();
    for &row in &wrong {
        for (place, (&a, &b)) in yours[row].iter().zip(&expected[row]).enumerate() {
            if !are_close(&[a], &[b]) {
                places.push(place);
                numbers.push([a, b].map(f64::from));
            }
        }
    }
    let change = if expected.iter().flatten().all(|&it| it == 0.0 || it == 1.0) {
        None
    } else if all(|a, b| a.len() > 1 && are_close(&sorted(a), &sorted(b))) {
        text("The numbers are correct, but their order is wrong.")
    } else if let Some(change) = common_change(&numbers, 0.01) {
        Some(change)
    } else if all(|a, b| a.len() == 3 && are_close(&direction(a), &direction(b))) {
        text("The three numbers have the correct proportions, but the vector has the wrong length.")
    } else {
        None
    };
    let width = yours[*wrong.first()?].len();
    let place = places.first().filter(|&first| width > 1 && places.iter().all(|it| it == first));
    let place = place.filter(|_| width <= 4).map(|&place| {
        format!(
            "In each wrong row, only the {} number is wrong.",
            ["first", "second", "third", "fourth"][place]
        )
    });
    let facts = Vec::from_iter([wrong_names(&wrong, names), place, change].into_iter().flatten());
    (!facts.is_empty()).then(|| facts.join(" "))
}

/// Describes lists of indices that have the wrong length.
fn missing_or_extra(yours: &[Vec<f32>], expected: &[Vec<f32>]) -> Option<String> {
    let includes = |more: &[Vec<f32>], fewer: &[Vec<f32>]| {
        more.len() == fewer.len()
            && more.iter().zip(fewer).all(|(a, b)| b.iter().all(|it| a.contains(it)))
    };
    match (includes(yours, expected), includes(expected, yours)) {
        (true, true) => {
            Some("Your lists have the correct numbers, but some numbers appear twice.".into())
        }
        (true, false) => {
            Some("Your lists have every expected number, but they also have other numbers.".into())
        }
        (false, true) => {
            Some("Every number in your lists is correct, but some numbers are missing.".into())
        }
        (false, false) => None,
    }
}

/// Names the wrong rows if they are a small part of the result, such as only the normals.
fn wrong_names(wrong: &[usize], names: &[(String, usize)]) -> Option<String> {
    let kind = |row: usize| names.get(row).and_then(|(name, _)| name.split(" of ").next());
    let kinds = BTreeSet::from_iter(wrong.iter().filter_map(|&row| kind(row)));
    let is_other = |it: &str| {
        !kinds.contains(it) && !["the number", "row 3"].contains(&it) && !it.ends_with('?')
    };
    let has_others = (0..names.len()).filter_map(kind).any(is_other);
    (has_others && kinds.len() <= 3)
        .then(|| format!("Only this is wrong: {}.", Vec::from_iter(kinds).join(", ")))
}

/// Looks for one change that turns each expected number into your number.
fn common_change(pairs: &[[f64; 2]], tolerance: f64) -> Option<String> {
    let &[yours, expected] = pairs.first()?;
    let all = |test: &dyn Fn(f64, f64) -> bool| pairs.iter().all(|&[a, b]| test(a, b));
    let is_near = |a: f64, b: f64| (a - b).abs() <= tolerance * b.abs().max(0.1);
    let side = if yours > expected { "large" } else { "small" };
    let (offset, factor) = (yours - expected, yours / expected);
    let shown = |number: f64| show_number(number as f32);
    // One pair of numbers always has an offset and a factor, which would mean nothing.
    let is_varied = !all(&|_, b| is_near(b, expected));
    Some(if all(&|a, b| is_near(-a, b)) {
        "Each wrong number has the correct size, but the wrong sign.".into()
    } else if is_varied && all(&|a, _| a == yours) {
        format!("Each wrong number is {}.", shown(yours))
    } else if (is_varied || offset.abs() <= 1.0) && all(&|a, b| is_near(a - b, offset)) {
        format!("Each wrong number is too {side} by {}.", shown(offset.abs()))
    } else if is_varied && all(&|a, b| is_near(a / factor, b)) {
        format!("Each wrong number is {} times the expected number.", shown(factor))
    } else if pairs.len() > 1 && all(&|a, b| (a > b) == (yours > expected)) {
        format!("Each wrong number is too {side}.")
    } else {
        return None;
    })
}

fn sorted(numbers: &[f32]) -> Vec<f32> {
    let mut numbers = numbers.to_vec();
    numbers.sort_by(f32::total_cmp);
    numbers
}

fn direction(vector: &[f32]) -> Vec<f32> {
    let length = vector.iter().map(|it| it * it).sum::<f32>().sqrt();
    vector.iter().map(|it| it / length).collect()
}
