//! The verdicts on many files, grouped by what went wrong.

use std::collections::BTreeMap;

use hanoi::checker::{CheckError, Mark};
use hanoi::notation::{ParameterError, Separator};
use hanoi::puzzle::IllegalMove;
use hanoi::recursion::Mistake;
use hanoi::{Outcome, Puzzle, Verdict};
use leptos::prelude::*;

use super::verdict::puzzle_in_words;
use crate::browser::download::csv_address;
use crate::components::table_head::table_head;
use crate::text::{InWords, grouped, sentences, t};
use crate::urls::{Slip, links};

/// A longer game would make an address that some browsers refuse.
const MAX_REPLAYED_MOVES: usize = 200_000;

/// In the order that a teacher would deal with them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Unreadable,
    /// The mistakes of each program that prints the list.
    Mistakes(Vec<Vec<Mistake>>),
    OtherPuzzle,
    LargerOnSmaller,
    EmptyTower,
    WrongDisk,
    OtherRule,
    Unfinished,
    Detours,
    Solved,
}

impl Group {
    fn of(verdict: &Verdict) -> Self {
        if verdict.solves_instead.is_some() {
            return Self::OtherPuzzle;
        } else if let Some(found) = &verdict.diagnosis {
            return Self::Mistakes(
                found
                    .explanations
                    .iter()
                    .map(|it| it.mistakes.clone())
                    .collect(),
            );
        }
        match (verdict.fault.map(|fault| fault.why), verdict.outcome()) {
            (Some(IllegalMove::LargerOnSmaller { .. }), _) => Self::LargerOnSmaller,
            (Some(IllegalMove::EmptyTower(_)), _) => Self::EmptyTower,
            (Some(IllegalMove::WrongDisk { .. } | IllegalMove::NoSuchDisk), _) => Self::WrongDisk,
            (Some(_), _) => Self::OtherRule,
            (None, Outcome::Solved) if verdict.first_detour.is_some() => Self::Detours,
            (None, Outcome::Solved) => Self::Solved,
            (None, _) => Self::Unfinished,
        }
    }

    fn title(&self, files: usize) -> String {
        match self {
            Self::Unreadable => t!(checker_group_unreadable, files),
            Self::Mistakes(explanations) => {
                let mut each = explanations
                    .iter()
                    .map(|all| sentences(all.iter().map(InWords::in_words)));
                let first = each.next();
                let others = each.map(|mistake| t!(checker_group_or, mistake));
                t!(
                    checker_group_mistake,
                    mistake = sentences(first.into_iter().chain(others)),
                    files
                )
            }
            Self::OtherPuzzle => t!(checker_group_other_puzzle, files),
            Self::LargerOnSmaller => t!(checker_group_larger_on_smaller, files),
            Self::EmptyTower => t!(checker_group_empty_tower, files),
            Self::WrongDisk => t!(checker_group_wrong_disk, files),
            Self::OtherRule => t!(checker_group_other_rule, files),
            Self::Unfinished => t!(checker_group_unfinished, files),
            Self::Detours => t!(checker_group_detours, files),
            Self::Solved => t!(checker_group_solved, files),
        }
    }
}

/// Each result is dropped once its row is made, so only one file's moves are in memory at a time.
pub fn table<'a>(
    puzzle: &Puzzle,
    results: impl Iterator<Item = (&'a str, Result<Verdict, CheckError>)>,
) -> Result<AnyView, ParameterError> {
    let mut groups = BTreeMap::<Group, Vec<AnyView>>::new();
    let mut outcomes = Vec::new();
    let mut csvs = [Separator::Comma, Separator::Semicolon].map(|separator| {
        (
            separator,
            separator.row(t!(checker_csv_header).split(',')) + "\n",
        )
    });
    for (file, result) in results {
        let (group, mark, message) = match &result {
            Ok(verdict) => (
                Group::of(verdict),
                Mark::Judged(verdict),
                verdict.in_words(),
            ),
            Err(CheckError::Unreadable(error)) => {
                (Group::Unreadable, Mark::Unreadable(error), error.in_words())
            }
            Err(CheckError::Puzzle(error)) => return Err(error.clone()),
        };
        let verdict = result.as_ref().ok();
        let cells = cells(mark, file, verdict, &message);
        for (separator, csv) in &mut csvs {
            *csv += &(separator.row(&cells) + "\n");
        }
        outcomes.push(verdict.map(Verdict::outcome));
        groups.entry(group).or_default().push(match verdict {
            Some(verdict) => judged(file, verdict, message),
            None => unreadable(file, message),
        });
    }
    let files = outcomes.len();
    let totals = [
        (Some(Outcome::Solved), t!(checker_total_solved)),
        (Some(Outcome::Unfinished), t!(checker_total_unfinished)),
        (Some(Outcome::Illegal), t!(checker_total_illegal)),
        (None, t!(checker_total_unreadable)),
    ];
    let totals = totals.map(|(outcome, name)| {
        let total = outcomes.iter().filter(|&&it| it == outcome).count();
        view! { <div><dt>{name}</dt> <dd>{grouped(total)}</dd></div> }
    });
    let group = |(group, rows): (Group, Vec<AnyView>)| {
        let title = group.title(rows.len());
        view! { <tbody><tr class="group"><th scope="rowgroup" colspan="3">{title}</th></tr> {rows}</tbody> }
    };
    // Nothing is kept on the server, so the CSV is inside the link. `language.js` picks the form.
    let [commas, semicolons] = csvs.map(|(_, csv)| csv_address(&csv));
    let name = format!("{}.csv", t!(checker_marks_file_name));
    let table = view! {
        <section class="card marks" aria-labelledby="marks">
            <header>
                <h2 id="marks">{t!(checker_file_count, files)}</h2>
                <dl class="tally">{totals}</dl>
                <a class="button" href=commas data-semicolons=semicolons download=name>
                    {t!(checker_download_marks)}
                </a>
            </header>
            <p>{t!(checker_verdict_puzzle, puzzle = puzzle_in_words(puzzle))}</p>
            <table>
                {table_head([t!(checker_column_file), t!(checker_column_verdict), t!(checker_replay)])}
                {groups.into_iter().map(group).collect_view()}
            </table>
        </section>
    };
    Ok(table.into_any())
}

/// The terminal's row, with its words in the page's language.
fn cells(mark: Mark<'_>, file: &str, verdict: Option<&Verdict>, message: &str) -> [String; 11] {
    let mut cells = mark.cells(file);
    let [_, outcome, _, _, _, _, said, ..] = &mut cells;
    *outcome = String::from(match verdict.map(Verdict::outcome) {
        Some(Outcome::Solved) => t!(checker_csv_solved),
        Some(Outcome::Unfinished) => t!(checker_csv_unfinished),
        Some(Outcome::Illegal) => t!(checker_csv_illegal),
        None => t!(checker_csv_unreadable),
    });
    let diagnosis = verdict
        .and_then(|it| it.diagnosis.as_ref())
        .map(InWords::in_words);
    *said = sentences([message.to_owned()].into_iter().chain(diagnosis));
    cells
}

fn judged(file: &str, verdict: &Verdict, message: String) -> AnyView {
    let has_replay = verdict.remaining.is_some()
        && !verdict.is_guess
        && verdict.moves.len() <= MAX_REPLAYED_MOVES
        && (verdict.fault.is_some() || !verdict.moves.is_empty());
    // In a new tab, as the table is the answer to an upload and has no address to come back to.
    let replay = has_replay.then(|| {
        let slip = verdict.fault.as_ref().map(Slip::of);
        let address = links::review_with(&verdict.puzzle, &verdict.moves, slip);
        view! { <a href=address target="_blank" aria-label=t!(checker_replay_file, file)>{t!(checker_replay)}</a> }
    });
    let details = (!verdict.notes.is_empty()).then(|| {
        let notes = verdict
            .notes
            .iter()
            .map(|note| view! { <li>{note.in_words()}</li> })
            .collect_view();
        view! { <details class="help"><summary>{t!(checker_read_as)}</summary> <ul>{notes}</ul></details> }
    });
    // The puzzle is named once, above the table.
    let asked = t!(
        checker_verdict_puzzle,
        puzzle = puzzle_in_words(&verdict.puzzle)
    );
    let message = message.replace(&asked, "");
    view! {
        <tr>
            <th scope="row" translate="no">{file.to_owned()}</th>
            <td>{message} {details}</td>
            <td>{replay}</td>
        </tr>
    }
    .into_any()
}

fn unreadable(file: &str, why: String) -> AnyView {
    view! { <tr><th scope="row" translate="no">{file.to_owned()}</th> <td colspan="2">{why}</td></tr> }.into_any()
}
