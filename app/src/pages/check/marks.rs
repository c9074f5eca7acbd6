//! The verdicts on many files, grouped by what went wrong.

use std::collections::BTreeMap;

use hanoi::checker::Mark;
use hanoi::{CheckError, IllegalMove, Outcome, ParameterError, Verdict};
use leptos::prelude::*;

use crate::components::table_head::table_head;
use crate::text::counted;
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

    fn title(self) -> &'static str {
        match self {
            Self::Unreadable => "? Could not be read",
            Self::LargerOnSmaller => "✕ A disk on a smaller one",
            Self::EmptyTower => "✕ A move from an empty tower",
            Self::WrongDisk => "✕ The wrong disk is named",
            Self::OtherRule => "✕ A move that is not allowed",
            Self::Unfinished => "… Unfinished",
            Self::Detours => "✓ Solved, with detours",
            Self::Solved => "✓ Solved",
        }
    }

    fn total(self) -> &'static str {
        match self {
            Self::Solved | Self::Detours => "Solved",
            Self::Unfinished => "Unfinished",
            Self::Unreadable => "Unreadable",
            _ => "Illegal",
        }
    }
}

/// Each result is dropped once its row is made, so only one file's moves are in memory at a time.
pub fn table<'a>(
    results: impl Iterator<Item = (&'a str, Result<Verdict, CheckError>)>,
) -> Result<AnyView, ParameterError> {
    let (mut groups, mut csv) = (
        BTreeMap::<Group, Vec<AnyView>>::new(),
        String::from(Mark::CSV_HEADER),
    );
    for (file, result) in results {
        let (group, mark, row) = match &result {
            Ok(verdict) => (
                Group::of(verdict),
                Mark::Judged(verdict),
                judged(file, verdict),
            ),
            Err(CheckError::Unreadable(error)) => (
                Group::Unreadable,
                Mark::Unreadable(error),
                unreadable(file, error.to_string()),
            ),
            Err(CheckError::Puzzle(error)) => return Err(error.clone()),
        };
        csv += &mark.csv_row(file);
        groups.entry(group).or_default().push(row);
    }
    let files = counted(groups.values().map(Vec::len).sum::<usize>(), "file");
    let totals = ["Solved", "Unfinished", "Illegal", "Unreadable"].map(|name| {
        let rows = groups.iter().filter(|(group, _)| group.total() == name);
        view! { <div><dt>{name}</dt> <dd>{rows.map(|(_, rows)| rows.len()).sum::<usize>()}</dd></div> }
    });
    let group = |(group, rows): (Group, Vec<AnyView>)| {
        let title = format!("{} ({})", group.title(), rows.len());
        view! { <tbody><tr class="group"><th scope="rowgroup" colspan="3">{title}</th></tr> {rows}</tbody> }
    };
    // Nothing is kept on the server, so the link is the file.
    let encoded: String = form_urlencoded::byte_serialize(csv.as_bytes()).collect();
    let download = format!(
        "data:text/csv;charset=utf-8,{}",
        encoded.replace('+', "%20")
    );
    let table = view! {
        <section class="card marks" aria-labelledby="marks">
            <header>
                <h2 id="marks">{files}</h2>
                <dl class="tally">{totals}</dl>
                <a class="button" href=download download="marks.csv">"Download CSV"</a>
            </header>
            <table>
                {table_head(["File", "Verdict", "Replay"])}
                {groups.into_iter().map(group).collect_view()}
            </table>
        </section>
    };
    Ok(table.into_any())
}

fn judged(file: &str, verdict: &Verdict) -> AnyView {
    let has_replay = verdict.remaining.is_some()
        && !verdict.is_guess
        && verdict.moves.len() <= MAX_REPLAYED_MOVES
        && (verdict.fault.is_some() || !verdict.moves.is_empty());
    // In a new tab, as the table is the answer to an upload and has no address to come back to.
    let replay = has_replay.then(|| {
        let slip = verdict.fault.as_ref().map(Slip::of);
        let address = links::review_with(&verdict.puzzle, &verdict.moves, slip);
        view! { <a href=address target="_blank" aria-label=format!("Replay {file}")>"Replay"</a> }
    });
    let notes = verdict
        .notes
        .iter()
        .map(|note| view! { <li>{note.clone()}</li> })
        .collect_view();
    let details = (!verdict.notes.is_empty()).then(|| {
        let summary = format!("Read as {}", puzzle_name(&verdict.puzzle));
        view! { <details class="help"><summary>{summary}</summary> <ul>{notes}</ul></details> }
    });
    view! {
        <tr>
            <th scope="row">{file.to_owned()}</th>
            <td>{verdict.to_string()} {details}</td>
            <td>{replay}</td>
        </tr>
    }
    .into_any()
}

fn unreadable(file: &str, why: String) -> AnyView {
    view! { <tr><th scope="row">{file.to_owned()}</th> <td colspan="2">{why}</td></tr> }.into_any()
}
