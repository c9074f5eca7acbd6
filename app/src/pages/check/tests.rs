//! The catalogue's English is the library's, and the checker reads every example that it gives.

use std::fmt::Display;
use std::fs;

use hanoi::checker::{CheckError, Mark, Note, ReadCause, Strictness, TowerLabel, check_parameters};
use hanoi::notation::write_pairs;
use hanoi::puzzle::Tower;
use hanoi::recursion::Mistake;
use hanoi::{Outcome, Parameters, SolverCache, Verdict};

use crate::text::{InWords, Language, t};
use crate::urls::Fields;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/samples");

fn check_alone(text: &str) -> Result<Verdict, CheckError> {
    check_parameters(
        &Parameters::default(),
        text,
        Strictness::Forgiving,
        &SolverCache::default(),
    )
}

fn assert_same(fact: &(impl InWords + Display)) {
    assert_eq!(fact.in_words(), fact.to_string());
}

fn in_each_language(test: impl Fn()) {
    for name in ["en", "es", "pt", "zh"] {
        Language::named(name).unwrap().scope(&test);
    }
}

#[test]
fn every_sample_is_judged_in_the_librarys_english() {
    let cache = SolverCache::default();
    let queries = [
        "",
        "disks=1",
        "disks=3&to=C",
        "disks=12",
        "from=B",
        "towers=4",
        "rules=adjacent",
        "rules=cyclic",
        "from=A: 1 2 3&to=C: 1 2 3",
    ];
    for file in fs::read_dir(SAMPLES).unwrap() {
        let bytes = fs::read(file.unwrap().path()).unwrap();
        let text = hanoi::checker::decode(&bytes);
        for fields in queries.map(Fields::from_query) {
            for strictness in [Strictness::Forgiving, Strictness::Strict] {
                match check_parameters(&fields.puzzle(), &text, strictness, &cache) {
                    Ok(verdict) => {
                        assert_same(&verdict);
                        verdict.diagnosis.iter().for_each(assert_same);
                        verdict.notes.iter().for_each(assert_same);
                    }
                    Err(CheckError::Unreadable(error)) => assert_same(&error),
                    Err(CheckError::Puzzle(_)) => {}
                }
            }
        }
    }
}

#[test]
fn every_summary_is_in_the_librarys_english() {
    let long = "AB BA\n".repeat(1200);
    for text in [
        "AC",
        "AB AC",
        "AB AC BC",
        &(long.clone() + "AC"),
        &(long + "AC AC"),
    ] {
        let mut verdict = check_alone(text).unwrap();
        for number in [None, Some(1), Some(3), Some(1023)] {
            for is_proved in [true, false] {
                (verdict.minimum, verdict.remaining) = (number, number);
                (verdict.is_proved, verdict.breaks_off) = (is_proved, number == Some(3));
                verdict.solves_instead = Some(verdict.puzzle).filter(|_| number.is_none());
                assert_same(&verdict);
            }
        }
    }
}

#[test]
fn every_note_is_in_the_librarys_english() {
    use TowerLabel::{Auxiliary, Destination, Left, Middle, Right, Source};
    let (start, goal, towers) = (Tower::B, Tower::C, vec![Tower::A, Tower::B, Tower::C]);
    for (line, disks, more) in [(1, 1, 0), (2, 2, 1), (1234, 64, 5678)] {
        let notes = [
            Note::OnlyList { line },
            Note::LastList {
                lists: line + 1,
                line,
            },
            Note::Gap { line },
            Note::CutOff { line },
            Note::Crash { line },
            Note::Recap { line },
            Note::SkippedLine {
                line,
                text: "<b> & {so} on".into(),
            },
            Note::SkippedLines {
                first: vec![line, line + 1, line + 2],
                more,
            },
            Note::WrongTotal { line, moves: more },
            Note::ReadForward,
            Note::ReadBackward,
            Note::Renamed {
                names: vec![Left, Middle, Right],
                towers: towers.clone(),
            },
            Note::Renamed {
                names: vec![Source, Auxiliary, Destination],
                towers: towers.clone(),
            },
            Note::SmallestCalled(0),
            Note::LargestCalled {
                number: 1,
                disk: disks,
            },
            Note::MovesNumbered,
            Note::DisksNeeded(disks),
            Note::DisksUsual(disks),
            Note::Recursion {
                disks: disks + 2,
                goal,
            },
            Note::DisksStated { disks, line },
            Note::DisksOverruled {
                disks,
                line,
                given: 3,
            },
            Note::StartUsual,
            Note::StartElsewhere(start),
            Note::StartStated { start, line },
            Note::GoalRebuilt(goal),
            Note::GoalUsual(goal),
            Note::GoalNamed(goal),
            Note::GoalStated { goal, line },
            Note::GoalOverruled { goal, line },
            Note::Guessed,
            Note::TooLarge,
        ];
        notes.iter().for_each(assert_same);
    }
}

#[test]
fn every_mistake_is_in_the_librarys_english() {
    use Mistake::*;
    let in_a_call = [
        NotSmaller,
        TooSmall,
        LeftOut,
        GoalAndSpareSwapped,
        WrongStart,
        WrongGoal,
        WrongSpare,
    ];
    let others = [
        NoBaseCase,
        NoReturn,
        MovesDiskZero,
        LeavesDiskOne,
        MoveTooEarly,
        MoveTooLate,
        PrintsSpare,
        PrintsBackward,
    ];
    let all = in_a_call
        .into_iter()
        .flat_map(|mistake| [0, 1].map(mistake));
    all.chain(others).for_each(|mistake| assert_same(&mistake));
}

#[test]
fn the_download_has_the_terminals_columns_in_every_language() {
    assert_eq!(t!(checker_csv_header), Mark::CSV_HEADER.trim_end());
    let count = |header: &str| header.split(',').count();
    in_each_language(|| assert_eq!(count(t!(checker_csv_header)), count(Mark::CSV_HEADER)));
}

#[test]
fn every_refusal_is_in_the_librarys_english() {
    let label = |text: &str| TowerLabel::Written(text.into());
    let causes = [
        ReadCause::NotAMove("A to".into()),
        ReadCause::NoMoves("Hello".into()),
        ReadCause::UnknownTower {
            name: label("D"),
            known: ["A", "B", "C"].map(label).into(),
        },
        ReadCause::NotStrict(TowerLabel::Left),
        ReadCause::OneTower {
            number: "1".into(),
            tower: label("C"),
        },
        ReadCause::NoDestinationColumn,
        ReadCause::NoDestination,
        ReadCause::SourceCode,
        ReadCause::Plan,
        ReadCause::Columns,
        ReadCause::OnlyReasoning,
        ReadCause::NoBeginning,
        ReadCause::MayBePart,
        ReadCause::TooManyPieces(5000),
        ReadCause::NotText,
        ReadCause::OutOfMemory,
    ];
    causes.iter().for_each(assert_same);
}

#[test]
fn the_example_in_the_box_is_read_in_every_language() {
    in_each_language(|| {
        let example = t!(checker_moves_example);
        let verdict = check_alone(example).expect(example);
        assert_eq!(write_pairs(&verdict.moves), "AC AB CB", "{example}");
    });
}

#[test]
fn the_guides_sentence_is_read_in_every_language() {
    in_each_language(|| {
        let lines = ["1AC", "2AB", "1CB", "3AC", "1BA", "2BC", "1AC"].map(|step| {
            t!(
                checker_ways_sentence,
                disk = &step[..1],
                from = &step[1..2],
                to = &step[2..]
            )
        });
        let text = lines.join("\n");
        let verdict = check_alone(&text).expect(&text);
        assert_eq!(
            (verdict.outcome(), verdict.moves.len()),
            (Outcome::Solved, 7),
            "{text}"
        );
    });
}

#[test]
fn the_moves_that_a_refusal_suggests_are_read_in_every_language() {
    in_each_language(|| {
        let advice = [
            t!(checker_error_not_a_move, text = ""),
            t!(checker_error_no_moves, text = ""),
            t!(checker_error_one_tower, number = "1", tower = "C"),
        ]
        .concat();
        let quotes = advice.split(['“', '”', '«', '»']).skip(1).step_by(2);
        for example in quotes.filter(|quote| !quote.is_empty()) {
            let verdict = check_alone(example).expect(example);
            assert_eq!(write_pairs(&verdict.moves), "AC", "{example}");
        }
    });
}
