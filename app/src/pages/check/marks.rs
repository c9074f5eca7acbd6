//! The verdicts on many files, grouped by what went wrong.

use std::collections::BTreeMap;

use hanoi::checker::{CheckError, Mark};
use hanoi::notation::{ParameterError, Separator};
use hanoi::puzzle::IllegalMove;
use hanoi::{Outcome, Verdict};
use leptos::prelude::*;

use crate::browser::download::csv_address;
use crate::components::table_head::table_head;
use crate::text::{InWords, grouped, t};
use crate::urls::{Slip, links};
use crate::variants::puzzle_name;

/// A longer game would make an address that some browsers refuse.
const MAX_REPLAYED_MOVES: usize = 200_000;

/// In the order that a teacher would deal with them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Unreadable,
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

    fn title(self, files: usize) -> String {
        match self {
            Self::Unreadable => t!(checker_group_unreadable, files),
            Self::LargerOnSmaller => t!(checker_group_larger_on_smaller, files),
            Self::EmptyTower => t!(checker_group_empty_tower, files),
            Self::WrongDisk => t!(checker_group_wrong_disk, files),
            Self::OtherRule => t!(checker_group_other_rule, files),
            Self::Unfinished => t!(checker_group_unfinished, files),
            Self::Detours => t!(checker_group_detours, files),
            Self::Solved => t!(checker_group_solved, files),
        }
    }

    fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Solved | Self::Detours => Some(Outcome::Solved),
            Self::Unfinished => Some(Outcome::Unfinished),
            Self::Unreadable => None,
            _ => Some(Outcome::Illegal),
        }
    }
}

/// Each result is dropped once its row is made, so only one file's moves are in memory at a time.
pub fn table<'a>(
    results: impl Iterator<Item = (&'a str, Result<Verdict, CheckError>)>,
) -> Result<AnyView, ParameterError> {
    let mut groups = BTreeMap::<Group, Vec<AnyView>>::new();
    let mut csvs = [Separator::Comma, Separator::Semicolon]
        .map(|separator| (separator, Mark::CSV_HEADER.replace(',', separator.mark())));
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
        for (separator, csv) in &mut csvs {
            *csv += &mark.csv_row_saying(file, &message, *separator);
        }
        groups.entry(group).or_default().push(match &result {
            Ok(verdict) => judged(file, verdict, message),
            Err(_) => unreadable(file, message),
        });
    }
    let files: usize = groups.values().map(Vec::len).sum();
    let totals = [
        (Some(Outcome::Solved), t!(checker_total_solved)),
        (Some(Outcome::Unfinished), t!(checker_total_unfinished)),
        (Some(Outcome::Illegal), t!(checker_total_illegal)),
        (None, t!(checker_total_unreadable)),
    ];
    let totals = totals.map(|(outcome, name)| {
        let rows = groups
            .iter()
            .filter(|(group, _)| group.outcome() == outcome);
        let total: usize = rows.map(|(_, rows)| rows.len()).sum();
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
            <table>
                {table_head([t!(checker_column_file), t!(checker_column_verdict), t!(checker_replay)])}
                {groups.into_iter().map(group).collect_view()}
            </table>
        </section>
    };
    Ok(table.into_any())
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
        let summary = t!(checker_read_as, puzzle = puzzle_name(&verdict.puzzle));
        let notes = verdict
            .notes
            .iter()
            .map(|note| view! { <li>{note.in_words()}</li> })
            .collect_view();
        view! { <details class="help"><summary>{summary}</summary> <ul>{notes}</ul></details> }
    });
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
