//! Naming the mistake. The programs here are written out, and share nothing with the library's.

use hanoi::{Outcome, Parameters, Verdict, check};
use proptest::prelude::*;

use crate::support::{LETTERS, seeded, textbook};

type Printed = (i8, char, char);

/// A function with the `bugs` that these codes name, which stops at 1 unless one is about 0.
fn run(bugs: &[&str], n: i8, [a, c, b]: [char; 3], out: &mut Vec<Printed>) {
    let has = |bug| bugs.contains(&bug);
    let printed = match () {
        () if has("prints_spare") => (n, a, b),
        () if has("prints_backward") => (n, c, a),
        () => (n, a, c),
    };
    if n <= 0 {
        return out.extend(has("moves_disk_zero").then_some(printed));
    } else if n == 1 && !has("moves_disk_zero") {
        out.extend((!has("leaves_disk_one")).then_some(printed));
        if !has("no_return") {
            return;
        }
    }
    out.extend(has("move_too_early").then_some(printed));
    if !has("first_call_left_out") {
        let towers = if has("first_call_swapped") {
            [a, c, b]
        } else {
            [a, b, c]
        };
        run(
            bugs,
            n - 1 - i8::from(has("first_call_too_small")),
            towers,
            out,
        );
    }
    out.extend((!has("move_too_early") && !has("move_too_late")).then_some(printed));
    if !has("second_call_left_out") {
        let towers = match () {
            () if has("second_call_swapped") => [b, a, c],
            () if has("second_call_wrong_start") => [a, c, b],
            () => [b, c, a],
        };
        run(bugs, n - 1, towers, out);
    }
    out.extend(has("move_too_late").then_some(printed));
}

fn judged(bugs: &[&str], disks: i8, has_numbers: bool, is_given: bool) -> Verdict {
    let mut moves = Vec::new();
    run(bugs, disks, ['A', 'C', 'B'], &mut moves);
    let line = |(disk, from, to): &Printed| match has_numbers {
        true => format!("Move disk {disk} from {from} to {to}\n"),
        false => format!("{from} -> {to}\n"),
    };
    let disks = disks.to_string();
    let given = Parameters {
        disks: &disks,
        to: "C",
        ..Parameters::default()
    };
    let parameters = if is_given {
        given
    } else {
        Parameters::default()
    };
    let text: String = moves.iter().map(line).collect();
    check(&parameters, &text).unwrap_or_else(|error| panic!("{bugs:?}: {error}\n{text}"))
}

fn explanations(verdict: &Verdict) -> Vec<Vec<String>> {
    let all = verdict.diagnosis.iter().flat_map(|it| &it.explanations);
    all.map(|it| it.mistakes.iter().map(|it| it.code()).collect())
        .collect()
}

const BUGS: [&[&str]; 15] = [
    &["first_call_swapped"],
    &["second_call_swapped"],
    &["second_call_wrong_start"],
    &["first_call_too_small"],
    &["first_call_left_out"],
    &["second_call_left_out"],
    &["move_too_early"],
    &["move_too_late"],
    &["prints_spare"],
    &["prints_backward"],
    &["no_return"],
    &["moves_disk_zero"],
    &["leaves_disk_one"],
    &["first_call_swapped", "second_call_swapped"],
    &["move_too_early", "second_call_swapped"],
];

#[test]
fn each_mistake_is_named_at_every_size_with_or_without_numbers() {
    for (bugs, disks) in BUGS
        .into_iter()
        .flat_map(|bugs| (3..=10).map(move |n| (bugs, n)))
    {
        for has_numbers in [true, false] {
            let verdict = judged(bugs, disks, has_numbers, true);
            let found = explanations(&verdict);
            assert!(
                found.iter().any(|it| it == bugs),
                "{bugs:?} {disks} {has_numbers}: {found:?}"
            );
        }
    }
}

#[test]
fn the_puzzle_need_not_be_given() {
    // With disk 1 left out, the rest is a right solution for one disk fewer.
    for bugs in BUGS
        .into_iter()
        .filter(|bugs| !["leaves_disk_one", "moves_disk_zero"].contains(&bugs[0]))
    {
        let verdict = judged(bugs, 5, true, false);
        assert!(
            explanations(&verdict).iter().any(|it| it == bugs),
            "{bugs:?}: {verdict}"
        );
        assert_eq!(verdict.puzzle.key(), "classic-3-AAAAA-CCCCC", "{bugs:?}");
    }
}

#[test]
fn two_mistakes_that_print_alike_are_both_named() {
    let text = "Move disk 1 from A to C\nRecursionError: maximum recursion depth exceeded";
    let verdict = check(&Parameters::default(), text).unwrap();
    assert_eq!(
        explanations(&verdict),
        [["no_return"], ["second_call_too_small"]]
    );
}

#[test]
fn a_stack_overflow_with_no_moves_may_have_no_base_case() {
    let crash = "Traceback (most recent call last):\n  File \"h.py\", line 2, in hanoi\n    hanoi(n-1, a, b, c)\n\
                 RecursionError: maximum recursion depth exceeded";
    let verdict = check(&Parameters::default(), crash).unwrap();
    assert_eq!(verdict.outcome(), Outcome::Unfinished);
    assert!(
        explanations(&verdict)
            .concat()
            .contains(&"no_base_case".into())
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_slip_gets_no_diagnosis(
        disks in 3..8u8,
        place in any::<prop::sample::Index>(),
        lost in 0..2usize,
        added in prop::collection::vec((0..3usize, 0..3usize), 0..2),
    ) {
        let mut routes: Vec<_> = textbook(disks, 0, 2).iter().map(|it| (it.1, it.2)).collect();
        let index = place.index(routes.len());
        routes.splice(index..index + lost, added);
        let text: String = routes.iter().map(|&(a, b)| format!("{} -> {}\n", LETTERS[a], LETTERS[b])).collect();
        let verdict = check(&Parameters::default(), &text);
        prop_assert_eq!(verdict.ok().and_then(|it| it.diagnosis), None, "{}", text);
    }
}
