//! Verdicts as the rows of a table, for marking a class's files.

use super::{ReadError, Verdict, end_in_brief};
use crate::notation::Separator;
use crate::recursion::Mistake;

/// One file's row.
///
/// ```
/// # use hanoi::{Parameters, check, checker::Mark};
/// let verdict = check(&Parameters::default(), "AB AC BC")?;
/// let row = Mark::Judged(&verdict).csv_row("=sam.txt");
/// assert!(row.starts_with("'=sam.txt,solved,3,3,,,") && row.ends_with(",2,A,C,\n"));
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
    pub const CSV_HEADER: &'static str =
        "file,verdict,count,minimum,first_detour,line,message,disks,from,to,mistake\n";

    /// Its line of CSV, with its end. No cell can be taken for a spreadsheet's formula.
    pub fn csv_row(self, file: &str) -> String {
        Separator::Comma.row(self.cells(file)) + "\n"
    }

    /// Its cells, in the order of the [header](Self::CSV_HEADER).
    pub fn cells(self, file: &str) -> [String; 11] {
        let mut cells: [String; 11] = Default::default();
        let [
            name,
            outcome,
            count,
            minimum,
            detour,
            line,
            message,
            disks,
            from,
            to,
            mistake,
        ] = &mut cells;
        let text = |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
        (*name, *outcome) = (file.into(), "unreadable".into());
        match self {
            Self::Judged(verdict) => {
                let (puzzle, codes) = (
                    verdict.puzzle,
                    verdict.mistakes().into_iter().map(Mistake::code),
                );
                (*outcome, *message) = (verdict.outcome().to_string(), verdict.to_string());
                message.extend(verdict.diagnosis.iter().map(|found| format!(" {found}")));
                (*count, *detour) = (verdict.moves.len().to_string(), text(verdict.first_detour));
                *minimum = verdict.minimum.map(|it| it.to_string()).unwrap_or_default();
                (*line, *disks) = (
                    text(verdict.fault.map(|it| it.line)),
                    puzzle.disks().to_string(),
                );
                (*from, *to) = (end_in_brief(puzzle.start()), end_in_brief(puzzle.goal()));
                *mistake = codes.collect::<Vec<_>>().join(" ");
            }
            Self::Unreadable(error) => {
                (*line, *message) = (error.line().to_string(), error.to_string())
            }
            Self::Unopened(why) => *message = why.into(),
        }
        cells
    }
}
