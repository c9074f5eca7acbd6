//! Several files, judged against one puzzle.

use hanoi::checker::{Exercise, ExerciseError, Strictness};
use hanoi::{Outcome, Parameters, SolverCache};

const TO_C: &str = "AC AB CB AC BA BC AC";
const TO_B: &str = "AB AC BC AB CA CB AB";
const TWO_DISKS: &str = "AB AC BC";

fn exercise(disks: &str, to: &str, files: &[&str]) -> Result<Exercise, ExerciseError> {
    let parameters = Parameters {
        disks,
        to,
        ..Parameters::default()
    };
    Exercise::new(
        &parameters,
        Strictness::Forgiving,
        files,
        &SolverCache::default(),
    )
}

#[test]
fn the_puzzle_is_the_one_given_or_else_that_of_over_half() {
    for (disks, to, files, key) in [
        ("", "", &[TO_B, TO_C, TO_B][..], Some("AAA-BBB")),
        (
            "",
            "",
            &[TO_C, "My dog ate it", "", "Sorry"],
            Some("AAA-CCC"),
        ),
        ("", "", &[TO_C, "AC AB", TWO_DISKS], None),
        ("", "", &[TO_C, "AC AB CB AC", TWO_DISKS], Some("AAA-CCC")),
        ("", "", &[TO_B, TO_C], None),
        ("", "", &[TO_B, TO_C, TWO_DISKS, TO_C], None),
        ("", "C", &[TO_C, TO_C, TWO_DISKS], Some("AAA-CCC")),
        ("4", "C", &[TO_B, TO_B], Some("AAAA-CCCC")),
    ] {
        let found = exercise(disks, to, files).map(|it| it.puzzle().key());
        let wanted = key.map(|key| format!("classic-3-{key}"));
        assert_eq!(found, wanted.ok_or(ExerciseError::NoMajority), "{files:?}");
    }
}

#[test]
fn a_file_that_solves_another_puzzle_is_said_to_and_is_not_solved() {
    let exercise = exercise("3", "C", &[]).unwrap();
    for (text, other) in [
        (TO_B, "AAA-BBB"),
        (TWO_DISKS, "AA-CC"),
        ("3 disks from B to C:\nBC BA CA BC AB AC BC", "BBB-CCC"),
    ] {
        let verdict = exercise.check(text, &SolverCache::default()).unwrap();
        assert_ne!(verdict.outcome(), Outcome::Solved, "{text}");
        assert_eq!(
            verdict.solves_instead.unwrap().key(),
            format!("classic-3-{other}")
        );
    }
}
