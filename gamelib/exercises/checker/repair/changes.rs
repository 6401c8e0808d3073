//! Lists small changes to the learner's code. Each of them undoes a slip that people often make.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use super::tokens::Code;

/// In each group, any word is easy to write instead of another.
const CONFUSIONS: [&str; 24] = [
    "< <= > >=",
    "== !=",
    "+ -",
    "* /",
    "+ *",
    "/ %",
    "<< >>",
    "&& ||",
    "| &",
    "= += -=",
    ".. ..=",
    "break continue return",
    "true false",
    "x y z w",
    "width height",
    "min max",
    "floor round ceil",
    "sin cos tan",
    "first last",
    "dot cross",
    "any all",
    "sqrt abs",
    "PI TAU",
    "from_le_bytes from_be_bytes",
];
const OPERATORS: [&str; 9] = ["+", "-", "*", "/", "%", "&", "|", "<<", ">>"];
/// How many lines a statement may move up or down.
const LONGEST_MOVE: usize = 4;

/// A piece of the text, and its replacement.
type Edit = (Range<usize>, String);

#[derive(Clone)]
pub struct Change {
    /// The whole file after the change.
    pub text: String,
    /// This describes a change that moves or deletes a line.
    pub movement: Option<String>,
}

/// The likelier changes come first. `solution` is the source of the pieces that the code may lack.
pub fn changes<'a>(text: &'a str, solution: &'a str) -> impl Iterator<Item = Change> + 'a {
    let (code, solution) = (Code::new(text), Code::new(solution));
    let places = changeable(&code);
    let (words, removals) = (other_words(&code, &places, &solution), removals(&code, &places));
    let (similar, others) = other_variables(&code, &places);
    let additions = additions(&code, &places, &solution);
    let single = |edits: &[Edit]| Vec::from_iter(edits.iter().map(|edit| vec![edit.clone()]));
    // Another number can often hide a mistake without curing it, so numbers come late.
    let is_number = |edit: &Edit| edit.1.starts_with(|c: char| c.is_ascii_digit());
    let (numbers, symbols): (Vec<_>, Vec<_>) = words.iter().cloned().partition(is_number);
    let first = [
        single(&symbols),
        single(&similar),
        single(&removals),
        brackets(&code, &places),
        swaps(&code, &places),
        single(&numbers),
        repeated(&code, &[words, removals, similar].concat()),
    ];
    let last = [single(&indices(&code, &places)), single(&additions), single(&others)];
    let edited = move |edits: Vec<Edit>| edited(text, edits);
    let all = first
        .into_iter()
        .flatten()
        .map(edited)
        .chain(moved_lines(text))
        .chain(last.into_iter().flatten().map(edited));
    let mut seen = HashSet::from([text.to_string()]);
    all.filter(move |change| seen.insert(change.text.clone()))
}

fn edited(text: &str, mut edits: Vec<Edit>) -> Change {
    edits.sort_by_key(|(place, _)| place.start);
    let mut new = text.to_string();
    edits.iter().rev().for_each(|(place, piece)| new.replace_range(place.clone(), piece));
    Change { text: new, movement: None }
}

/// Completes the sentence "Your code passes if you …", for changes that follow each other.
pub fn describe(original: &str, steps: &[Change]) -> String {
    let (mut old, mut descriptions) = (original, Vec::new());
    for run in steps.chunk_by(|a, b| a.movement.is_none() && b.movement.is_none()) {
        let last = &run[run.len() - 1];
        let lines =
            (1..).zip(old.lines().zip(last.text.lines())).filter(|(_, (old, new))| old != new);
        let lines = lines.map(|(number, (_, line))| format!("line {number} to `{}`", line.trim()));
        let edits = format!("change {}", Vec::from_iter(lines).join(", and "));
        descriptions.push(last.movement.clone().unwrap_or(edits));
        old = &last.text;
    }
    descriptions.join(", and then ")
}

/// The tokens in the bodies of the functions, and in the values of the constants.
fn changeable(code: &Code) -> Vec<usize> {
    let mut places = BTreeSet::new();
    for index in 0..code.len() {
        let next = |token| (index..code.len()).find(|&at| code.token(at) == token);
        let range = match code.token(index) {
            "fn" => next("{").and_then(|start| Some(start..code.after_brackets(start)?)),
            "const" => next("=").zip(next(";")).map(|(start, end)| start + 1..end),
            _ => None,
        };
        places.extend(range.into_iter().flatten());
    }
    places.into_iter().collect()
}

/// Whether a token is a name that a `let` or a `for` introduces, or the `=` of a `let`.
fn is_declaration(code: &Code, index: usize) -> bool {
    let mut earlier = (0..index).rev().map(|at| code.token(at));
    earlier
        .find(|it| ["let", "for", "=", "in", ";"].contains(it))
        .is_some_and(|it| ["let", "for"].contains(&it))
}

/// Replaces an operator, a field, a method or a number.
fn other_words(code: &Code, places: &[usize], solution: &Code) -> Vec<Edit> {
    let collect = |test: fn(&Code, usize) -> bool| {
        let words = [code, solution]
            .map(|code| (0..code.len()).filter(move |&at| test(code, at)).map(|at| code.token(at)));
        BTreeSet::from_iter(words.into_iter().flatten())
    };
    let is_field = |code: &Code, at| code.before(at) == "." && code.token(at + 1) != "(";
    let (numbers, fields) = (collect(|code, at| code.is_number(at)), collect(is_field));
    let mut edits = Vec::new();
    for &index in
        places.iter().filter(|&&index| !is_declaration(code, index) && !code.is_variable(index))
    {
        let word = code.token(index);
        let groups = CONFUSIONS.iter().filter(|group| group.split(' ').any(|it| it == word));
        let mut others =
            Vec::from_iter(groups.flat_map(|group| group.split(' ')).map(String::from));
        if code.is_number(index) {
            let neighbours = word
                .parse::<u32>()
                .into_iter()
                .flat_map(|it| [it.checked_sub(1), it.checked_add(1)]);
            others.extend(neighbours.flatten().map(|it| it.to_string()));
            let similar = numbers.iter().filter(|it| it.contains('.') == word.contains('.'));
            others.extend(similar.map(|it| it.to_string()));
        } else if is_field(code, index) && others.is_empty() {
            others.extend(fields.iter().filter(|it| it.len() > 1).map(|it| it.to_string()));
        }
        edits.extend(
            others.into_iter().filter(|it| it != word).map(|it| (code.place(index..index + 1), it)),
        );
    }
    edits
}

/// Replaces a variable with an earlier variable. The first list has the likelier replacements,
/// which were declared close to the old variable.
fn other_variables(code: &Code, places: &[usize]) -> (Vec<Edit>, Vec<Edit>) {
    let mut edits = Vec::new();
    for &index in
        places.iter().filter(|&&index| code.is_variable(index) && !is_declaration(code, index))
    {
        let function = (0..index).rfind(|&at| code.token(at) == "fn").unwrap_or(0);
        let is_visible = |&at: &usize| at > function || code.before(at) == "const";
        let earlier = (0..index).filter(is_visible).filter(|&at| code.is_variable(at));
        let mut names = Vec::from_iter(earlier.map(|at| code.token(at)));
        let mut seen = HashSet::new();
        names.retain(|&name| seen.insert(name));
        let Some(own) = names.iter().position(|&name| name == code.token(index)) else { continue };
        for (place, name) in names.into_iter().enumerate().filter(|it| it.0 != own) {
            edits.push((place.abs_diff(own), (code.place(index..index + 1), name.to_string())));
        }
    }
    edits.sort_by_key(|it| it.0);
    let others = edits.split_off(edits.partition_point(|it| it.0 <= 2));
    (edits.into_iter().map(|it| it.1).collect(), others.into_iter().map(|it| it.1).collect())
}

/// A piece that continues a value, such as ` + 0.5` or `.max(0.0)`.
fn suffix_at(code: &Code, index: usize) -> Option<Range<usize>> {
    match code.token(index) {
        "." if code.token(index + 2) == "(" => Some(index..code.after_brackets(index + 2)?),
        word if OPERATORS.contains(&word) && code.follows_value(index) => {
            Some(index..code.operand_at(index + 1)?.end)
        }
        _ => None,
    }
}

fn removals(code: &Code, places: &[usize]) -> Vec<Edit> {
    let removal = |&index: &usize| {
        let is_prefix = ["-", "!"].contains(&code.token(index)) && !code.follows_value(index);
        let suffix =
            suffix_at(code, index).map(|it| code.place(index - 1..index).end..code.place(it).end);
        let place = if is_prefix { code.place(index..index + 1) } else { suffix? };
        (!code.text[place.clone()].contains('\n')).then(|| (place, String::new()))
    };
    places.iter().filter_map(removal).collect()
}

/// Adds a sign, a 1, or a short suffix from the solution, to a value.
fn additions(code: &Code, places: &[usize], solution: &Code) -> Vec<Edit> {
    let known = BTreeSet::from_iter((0..code.len()).map(|at| code.token(at)));
    let is_usable = |it: &Range<usize>| {
        it.len() <= 6
            && it.clone().all(|at| !solution.is_variable(at) || known.contains(solution.token(at)))
    };
    let suffixes = (0..solution.len()).filter_map(|at| suffix_at(solution, at)).filter(is_usable);
    let mut suffixes =
        Vec::from_iter(suffixes.map(|it| solution.text_of(it)).chain(["+ 1", "- 1"]));
    // The code is most likely to lack a piece that it has less often than the solution.
    let surplus = |suffix: &str| {
        code.text.matches(suffix).count() as i32 - solution.text.matches(suffix).count() as i32
    };
    suffixes.sort_by_key(|&suffix| (surplus(suffix) >= 0, suffix));
    suffixes.dedup();
    let starts =
        places.iter().copied().filter(|&at| !code.is_number(at) && !is_declaration(code, at));
    let values = Vec::from_iter(starts.filter_map(|at| code.value_at(at).zip(code.operand_at(at))));
    let mut edits = Vec::new();
    for suffix in suffixes.into_iter().filter(|it| !it.contains('\n')) {
        for tokens in values.iter().flat_map(|(value, operand)| [value.clone(), operand.clone()]) {
            let (value, has_cast) =
                (code.text_of(tokens.clone()), code.before(tokens.end - 1) == "as");
            let is_alone = ["=", "[", "(", ","].contains(&code.before(tokens.start))
                && [";", "]", ")", ","].contains(&code.token(tokens.end));
            let new = match suffix.starts_with('.') {
                true if has_cast => continue,
                true => format!("{value}{suffix}"),
                false if is_alone => format!("{value} {suffix}"),
                false => format!("({value} {suffix})"),
            };
            edits.push((code.place(tokens), new));
        }
    }
    edits.extend(
        values
            .into_iter()
            .map(|(value, _)| (code.place(value.clone()), format!("-{}", code.text_of(value)))),
    );
    edits
}

/// Changes the order in which an expression is calculated.
fn brackets(code: &Code, places: &[usize]) -> Vec<Vec<Edit>> {
    let mut edits = Vec::new();
    for left in places.iter().filter_map(|&index| code.operand_at(index)) {
        let (start, operator) = (left.start, code.token(left.end));
        let inner = code.operand_at(start + 1).filter(|_| code.token(start) == "(");
        if let Some(a) = inner
            && let Some(b) = code.operand_at(a.end + 1).filter(|b| code.token(b.end) == ")")
            && code.token(b.end + 1) == "as"
        {
            // `(a / b) as f32` becomes `(a as f32 / b as f32)`.
            let (between, cast) = (code.token(a.end), code.token(b.end + 2));
            let new = format!(
                "({} as {cast} {between} {} as {cast})",
                code.text_of(a),
                code.text_of(b.clone())
            );
            edits.push((code.place(start..b.end + 3), new));
        }
        let Some(right) = code.operand_at(left.end + 1).filter(|_| OPERATORS.contains(&operator))
        else {
            continue;
        };
        let (place, [a, b]) =
            (code.place(start..right.end), [&left, &right].map(|it| code.text_of(it.clone())));
        if OPERATORS.contains(&code.before(start)) || OPERATORS.contains(&code.token(right.end)) {
            edits.push((place.clone(), format!("({a} {operator} {b})")));
        }
        if ["-", "/"].contains(&operator) {
            edits.push((place.clone(), format!("{b} {operator} {a}")));
        }
        if let Some((value, cast)) = a.rsplit_once(" as ") {
            // `share as u32 * 255` becomes `(share * 255.0) as u32`.
            let float = if b.parse::<u32>().is_ok() { ".0" } else { " as f32" };
            edits.push((place, format!("({value} {operator} {b}{float}) as {cast}")));
        }
    }
    edits.into_iter().map(|edit| vec![edit]).collect()
}

/// The same slip is often made for x and for y, or for red, green and blue.
fn repeated(code: &Code, edits: &[Edit]) -> Vec<Vec<Edit>> {
    let mut groups = BTreeMap::<_, Vec<Edit>>::new();
    for edit in edits {
        // Each edit belongs to one group for the whole file, and to one group for its line.
        for line in [None, Some(code.text[..edit.0.start].matches('\n').count())] {
            let group = groups.entry((line, &code.text[edit.0.clone()], &edit.1)).or_default();
            if group.last().is_none_or(|last| last.0.end <= edit.0.start) {
                group.push(edit.clone());
            }
        }
    }
    groups.into_values().filter(|group| (2..=4).contains(&group.len())).collect()
}

/// Changes `list[0]` to the last item, and `list[i]` to `list[other[i]]`.
fn indices(code: &Code, places: &[usize]) -> Vec<Edit> {
    let indexed =
        places.iter().copied().filter(|&at| code.token(at + 1) == "[" && code.is_variable(at));
    let lists = BTreeSet::from_iter(indexed.map(|at| code.token(at)));
    let mut edits = Vec::new();
    for &index in places.iter().filter(|&&at| code.before(at) == "[" && code.token(at + 1) == "]") {
        let (place, word) = (code.place(index..index + 1), code.token(index));
        if word == "0" {
            edits.push((place, format!("{}.len() - 1", code.before(index - 1))));
        } else if code.is_variable(index) {
            edits.extend(lists.iter().map(|list| (place.clone(), format!("{list}[{word}]"))));
        }
    }
    edits
}

/// Swaps two variables that are near to each other in one line, or two fields.
fn swaps(code: &Code, places: &[usize]) -> Vec<Vec<Edit>> {
    let kind = |at: usize| {
        (
            code.is_variable(at),
            code.before(at) == "." && code.token(at + 1) != "(",
            code.is_number(at),
        )
    };
    let mut swaps = Vec::new();
    for &a in places.iter().filter(|&&at| kind(at) != Default::default()) {
        let later = (a + 1..code.len()).take_while(|&b| !code.text_of(a..b + 1).contains('\n'));
        for b in later.filter(|&b| kind(b) == kind(a)).take(2) {
            swaps.push(vec![
                (code.place(a..a + 1), code.token(b).into()),
                (code.place(b..b + 1), code.token(a).into()),
            ]);
        }
    }
    swaps
}

/// Deletes a statement, or moves it. That can also move it into a loop, or out of a loop.
fn moved_lines(text: &str) -> Vec<Change> {
    let lines = Vec::from_iter(text.lines());
    let is_statement = |line: &str| {
        let is_balanced =
            line.matches(['(', '[', '{']).count() == line.matches([')', ']', '}']).count();
        line.starts_with([' ', '\t']) && line.trim_end().ends_with(';') && is_balanced
    };
    let mut changes = Vec::new();
    for distance in 0..=LONGEST_MOVE {
        for from in (0..lines.len()).filter(|&index| is_statement(lines[index])) {
            for to in [from + distance, from.wrapping_sub(distance)]
                .into_iter()
                .filter(|&to| to < lines.len())
            {
                let (mut new, subject) =
                    (lines.clone(), format!("line {} (`{}`)", from + 1, lines[from].trim()));
                let line = new.remove(from);
                let description = if to == from {
                    format!("delete {subject}")
                } else {
                    new.insert(to, line);
                    format!(
                        "move {subject} {} line {}",
                        if to > from { "below" } else { "above" },
                        to + 1
                    )
                };
                changes.push(Change { text: new.join("\n"), movement: Some(description) });
            }
        }
    }
    changes
}

#[test]
fn every_solution_has_changes_and_none_of_them_is_the_solution() {
    for exercise in crate::catalog::all() {
        let text = crate::source::Folder::solutions().read(exercise).unwrap().text;
        let texts = Vec::from_iter(changes(&text, &text).map(|change| change.text));
        assert!(texts.len() > 10 && !texts.contains(&text), "{}", exercise.name);
    }
}
