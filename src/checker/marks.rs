//! Verdicts as the rows of a table, for marking a class's files.

use super::{ReadError, Verdict};
use crate::notation::Separator;

/// One file's row.
///
/// ```
/// # use hanoi::{Parameters, check, checker::Mark};
/// let verdict = check(&Parameters::default(), "AB AC BC")?;
/// let row = Mark::Judged(&verdict).csv_row("=sam.txt");
/// assert_eq!(row, "'=sam.txt,solved,3,3,,,\"Solved in 3 moves, the fewest possible.\"\n");
/// # Ok::<(), hanoi::checker::CheckError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub enum Mark<'a> {
    /// Its moves were read.
    Judged(&'a Verdict),
    /// Its text is not a list of moves.
    Unreadable(&'a ReadError),
    /// It could not be opened, for this reason.
    Unopened(&'a str),
}

impl Mark<'_> {
    /// The table's first line, with its end.
    pub const CSV_HEADER: &'static str = "file,verdict,count,minimum,first_detour,line,message\n";

    /// Its line of CSV, with its end. No cell can be taken for a spreadsheet's formula.
    pub fn csv_row(self, file: &str) -> String {
        let message = match self {
            Self::Judged(verdict) => verdict.to_string(),
            Self::Unreadable(error) => error.to_string(),
            Self::Unopened(why) => why.into(),
        };
        self.csv_row_saying(file, &message, Separator::Comma)
    }

    /// [`csv_row`](Self::csv_row), with `message` in place of the English one, and any separator.
    pub fn csv_row_saying(self, file: &str, message: &str, separator: Separator) -> String {
        let cell =
            |number: Option<u128>| number.map(|number| number.to_string()).unwrap_or_default();
        let (outcome, numbers) = match self {
            Self::Judged(verdict) => {
                let [count, detour, line] = [
                    Some(verdict.moves.len()),
                    verdict.first_detour,
                    verdict.fault.map(|fault| fault.line),
                ]
                .map(|number| number.map(|number| number as u128));
                (
                    verdict.outcome().to_string(),
                    [count, verdict.minimum, detour, line],
                )
            }
            Self::Unreadable(error) => (
                "unreadable".into(),
                [None, None, None, Some(error.line() as u128)],
            ),
            Self::Unopened(_) => ("unreadable".into(), [None; 4]),
        };
        let cells = [file.into(), outcome].into_iter().chain(numbers.map(cell));
        separator.row(cells.chain([message.into()])) + "\n"
    }
}
