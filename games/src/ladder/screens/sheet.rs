//! The form's contents: a name and a result for each player. Any of them may be blank.

use crate::ladder::rules::{MAX_PLAYERS, MIN_PLAYERS, Roster, trimmed};

pub const NAME: usize = 0;
pub const RESULT: usize = 1;
/// Replaces a blank result, so that the user needs to type only the results that matter.
const NOTHING: &str = "-";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet(pub [[String; 2]; MAX_PLAYERS]);

impl Sheet {
    pub fn of_columns<'a>(columns: [impl Iterator<Item = &'a str>; 2]) -> Self {
        let mut sheet = Self::default();
        for (column, texts) in columns.into_iter().enumerate() {
            sheet.0.iter_mut().zip(texts).for_each(|(row, text)| row[column] = text.into());
        }
        sheet
    }

    /// The rows up to the last row that is not blank.
    pub fn used(&self) -> &[[String; 2]] {
        &self.0[..self.0.iter().rposition(|row| !is_blank(row)).map_or(0, |last| last + 1)]
    }

    /// How many rows can be edited. This includes one empty row, unless the sheet is full.
    pub fn open_rows(&self) -> usize {
        (self.used().len() + 1).clamp(MIN_PLAYERS, MAX_PLAYERS)
    }

    /// What a blank result in `row` will become.
    pub fn default_result(&self, row: usize) -> String {
        if self.0.iter().any(|row| !trimmed(&row[RESULT]).is_empty()) {
            return NOTHING.into();
        }
        (self.0[..row].iter().filter(|row| !is_blank(row)).count() + 1).to_string()
    }

    /// Writes a list into `column`, from the first blank cell at or below `row`. A list that has
    /// `results` fills both columns. Returns the next row. After an error, the sheet is unchanged.
    pub fn paste(
        &mut self,
        (row, column): (usize, usize),
        texts: &[String],
        results: &[String],
    ) -> Result<usize, String> {
        let is_free = |&row: &usize| trimmed(&self.0[row][column]).is_empty();
        let first = (row..MAX_PLAYERS).find(is_free).unwrap_or(MAX_PLAYERS);
        if first + texts.len() > MAX_PLAYERS {
            let rows = first + texts.len();
            return Err(format!("That would make {rows} rows, but a ladder takes {MAX_PLAYERS}"));
        }
        let column = if results.is_empty() { column } else { NAME };
        for (column, texts) in [(column, texts), (RESULT, results)] {
            for (row, text) in self.0[first..].iter_mut().zip(texts) {
                row[column] = text.replace(char::is_whitespace, " ");
            }
        }
        Ok(first + texts.len())
    }

    /// How many filled cells have another text in `new`.
    pub fn cells_lost_in(&self, new: &Self) -> usize {
        let cells = self.0.as_flattened().iter().zip(new.0.as_flattened());
        cells.filter(|(old, new)| !trimmed(old).is_empty() && old != new).count()
    }

    /// Blank rows are left out.
    pub fn roster(&self) -> Result<Roster, String> {
        let (mut names, mut results) = (Vec::new(), Vec::new());
        for (row, [name, result]) in self.0.iter().enumerate().filter(|(_, row)| !is_blank(row)) {
            if trimmed(name).is_empty() {
                return Err(format!("Row {} has a result but no name", row + 1));
            }
            names.push(name.clone());
            let is_typed = !trimmed(result).is_empty();
            results.push(if is_typed { result.clone() } else { self.default_result(row) });
        }
        Roster::new(&names, Some(&results))
    }
}

fn is_blank(row: &[String; 2]) -> bool {
    row.iter().all(|text| trimmed(text).is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn roster(names: &str, results: &str) -> Result<Roster, String> {
        Sheet::of_columns([names.split(','), results.split(',')]).roster()
    }

    #[test]
    fn blank_rows_are_left_out_and_blank_results_filled_in() {
        assert_eq!(roster("a, ,b,\u{200B},c", "\u{3164}").unwrap().results(), ["1", "2", "3"]);
        assert_eq!(roster("a, ,b,c", ",,pays").unwrap().results(), ["-", "pays", "-"]);
    }

    #[test]
    fn a_result_without_a_name_is_not_dropped() {
        assert_eq!(roster("a,b", "x,y,z").unwrap_err(), "Row 3 has a result but no name");
    }
}
