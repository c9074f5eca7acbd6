//! The checker never blames a right move, and never hides that a list is not what it claims.

use hanoi::checker::{CheckError, ReadCause, Strictness, check_parameters};
use hanoi::{Outcome, Parameters, SolverCache, check};
use proptest::prelude::*;

use crate::check::{seven, verdict, with};
use crate::support::{LETTERS, notes, seeded, textbook};

const STYLES: [fn(u8, usize, usize) -> String; 4] = [
    |_, from, to| format!("{} -> {}", LETTERS[from], LETTERS[to]),
    |disk, from, to| format!("Move disk {disk} from {} to {}", LETTERS[from], LETTERS[to]),
    |_, from, to| format!("{} {}", from + 1, to + 1),
    |disk, from, to| format!("[{}, {from}, {to}]", disk - 1),
];

#[track_caller]
fn assert_blames_nothing_before(number: usize, moves: &[(u8, usize, usize)], style: usize) {
    let lines: Vec<_> = moves
        .iter()
        .map(|&(disk, from, to)| STYLES[style](disk, from, to))
        .collect();
    let found = match check(&Parameters::default(), &lines.join("\n")) {
        Err(CheckError::Unreadable(error)) if *error.cause() == ReadCause::MayBePart => return,
        other => other.unwrap(),
    };
    // What is left of a list may be a sound, if slow, solution of one or two disks.
    if found.outcome() == Outcome::Solved && moves.len() < 6 {
        return;
    }
    let mut blamed = found
        .first_detour
        .into_iter()
        .chain(found.fault.map(|fault| fault.number));
    assert!(
        blamed.all(|blamed| blamed >= number),
        "{lines:?}: {found} {:?}",
        found.notes
    );
}

#[test]
fn with_any_one_move_changed_no_earlier_move_is_blamed() {
    for (disks, goal) in (2..=5).flat_map(|disks| [(disks, 1), (disks, 2)]) {
        let perfect = textbook(disks, 0, goal);
        for (index, route) in
            (0..perfect.len()).flat_map(|index| (0..9).map(move |route| (index, route)))
        {
            let mut moves = perfect.clone();
            (moves[index].1, moves[index].2) = (route / 3, route % 3);
            (0..STYLES.len())
                .for_each(|style| assert_blames_nothing_before(index + 1, &moves, style));
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn nor_with_moves_lost_added_or_left_off_the_end(
        disks in 3..8u8,
        goal in 1..3usize,
        place in any::<prop::sample::Index>(),
        lost in prop_oneof![0..3usize, Just(usize::MAX)],
        added in prop::collection::vec((1..4u8, 0..3usize, 0..3usize), 0..3),
        style in 0..STYLES.len(),
    ) {
        let mut moves = textbook(disks, 0, goal);
        let index = place.index(moves.len());
        moves.splice(index..moves.len().min(index.saturating_add(lost)), added);
        assert_blames_nothing_before(index + 1, &moves, style);
    }
}

#[test]
fn the_whole_list_says_what_the_puzzle_is() {
    let found = verdict("A -> C\nA -> B\nC -> A\nA -> C\nB -> A\nB -> C\nA -> C");
    assert_eq!(
        (&*found.puzzle.key(), found.first_detour),
        ("classic-3-AAA-CCC", Some(3))
    );
    assert_eq!(verdict("AC BC").first_detour, None);
    assert_eq!(with("5", "", "", "AB AC BC").first_detour, None);
    let short = verdict("AB BC AB");
    assert_eq!((short.is_guess, short.first_detour), (true, None));
    assert_eq!(short.to_string(), "Unfinished after 3 moves.");
}

#[test]
fn a_heading_counts_unless_a_parameter_overrules_it() {
    let moves = seven("<F> to <T>", "\n");
    for (heading, puzzle) in [
        ("Four disks", "AAAA-CCCC"),
        ("The 5-disk puzzle", "AAAAA-CCCCC"),
        ("n = 4", "AAAA-CCCC"),
        ("Сколько дисков? 4", "AAAA-CCCC"),
        ("请输入盘子的数量：4", "AAAA-CCCC"),
        ("Torres de Hanói con 3 discos, de A a B", "AAA-BBB"),
        ("Source: A, Spare: C, Target: B", "AAA-BBB"),
        ("Two disks", "AA-CC"),
    ] {
        let text = format!("{heading}\n{moves}");
        let found = verdict(&text);
        assert_eq!(
            found.puzzle.key(),
            format!("classic-3-{puzzle}"),
            "{heading}"
        );
        assert_ne!(found.outcome(), Outcome::Solved);
        let overruled = with("3", "", "C", &text);
        assert_eq!(overruled.outcome(), Outcome::Solved);
        assert!(
            notes(&overruled).concat().contains("Line 1 says"),
            "{heading}"
        );
    }
    for harmless in [
        "It works for 1 to 9 disks",
        "First move the top 2 disks to B",
        "Move n-1 disks aside",
    ] {
        assert_eq!(
            verdict(&format!("{harmless}\n{moves}")).outcome(),
            Outcome::Solved,
            "{harmless}"
        );
    }
}

#[test]
fn another_start_is_taken_only_if_nothing_names_one() {
    let text = "CA CB AB CA BC BA CA";
    let found = verdict(text);
    assert_eq!(
        (&*found.puzzle.key(), found.outcome()),
        ("classic-3-CCC-AAA", Outcome::Solved)
    );
    assert!(
        notes(&found)
            .concat()
            .contains("The start is taken to be C")
    );
    assert_eq!(with("", "A", "", text).outcome(), Outcome::Illegal);
    assert_eq!(with("", "", "B", text).outcome(), Outcome::Illegal);
    assert_eq!(verdict("CA").outcome(), Outcome::Illegal);
}

#[test]
fn a_wrong_first_move_is_not_another_numbering() {
    let perfect = seven("Move disk <d> from <F> to <T>", "\n");
    for first in ["disk 0", "disk 2", "disk 3", "the largest disk"] {
        let found = verdict(&perfect.replacen("disk 1", first, 1));
        assert_eq!(found.fault.map(|fault| fault.number), Some(1), "{first}");
    }
    assert_eq!(
        verdict("Move disk 3 from A to C").outcome(),
        Outcome::Illegal
    );
}

#[test]
fn a_strict_check_takes_nothing_on_trust() {
    let strictly = |text: &str| {
        let found = check_parameters(
            &Parameters::default(),
            text,
            Strictness::Strict,
            &SolverCache::default(),
        );
        found.map_or("unreadable".into(), |verdict| verdict.outcome().to_string())
    };
    for (text, outcome) in [
        (
            seven("<n>. Move disk <d> from <f1> to <t1>", "\n"),
            "solved",
        ),
        (format!("Four disks\n{}", seven("<F><T>", " ")), "solved"),
        (seven("<f0> <t0>", "\n"), "unreadable"),
        (seven("Move disk <big> from <F> to <T>", "\n"), "illegal"),
        ("AB AC BC AB CA CB AB".into(), "unfinished"),
        ("CA CB AB CA BC BA CA".into(), "illegal"),
        ("AB AC BC".into(), "unfinished"),
    ] {
        assert_eq!(strictly(&text), outcome, "{text}");
        assert_eq!(
            verdict(&text).outcome() == Outcome::Solved,
            !text.starts_with("Four")
        );
    }
}
