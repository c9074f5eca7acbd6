//! Puzzles as people type them.

use hanoi::{Parameters, Rules};
use proptest::prelude::*;

use crate::support::{position, puzzle, seeded};

fn typed<'a>(disks: &'a str, from: &'a str, to: &'a str) -> Parameters<'a> {
    Parameters {
        disks,
        from,
        to,
        ..Parameters::default()
    }
}

#[test]
fn blanks_take_their_defaults() {
    for (parameters, start, goal) in [
        (typed("", " ", ""), "AAA", "CCC"),
        (typed(" 2 ", "", ""), "AA", "CC"),
        (typed("4", "b", "a"), "BBBB", "AAAA"),
        (typed("", "CA", ""), "CA", "CC"),
        (typed("", "", "BACA"), "AAAA", "BACA"),
        (typed("0", "", ""), "", ""),
    ] {
        assert_eq!(parameters.read().unwrap().puzzle, puzzle(start, goal));
    }
}

#[test]
fn every_spelling_of_a_position_reads_the_same() {
    for text in [
        "CBAAA",
        "c b a a a",
        "\u{feff}C,B,A,A,A\r\n",
        "A: 5 4 3 | B: 2 | C: 1",
        "c:1;b:2;a:5,4,3.",
        "A: 5 4 3\r\nB: 2\r\nC: 1\r\n",
        "Peg A:\u{a0}5-4-3, Peg B: 2, Peg C: 1",
        "[[5,4,3],[2],[1]]",
        "(5, 4, 3) (2,) (1,)",
        r#"{"A": [5, 4, 3], "B": [2], "C": [1]}"#,
        "Tower A = ['BOTTOM',5,4,3,'TOP']\nTower B = ['BOTTOM',2,'TOP']\nTower C = [1]",
        "A: top 3 4 5 bottom | B: 2 | C: 1",
    ] {
        let reading = typed("", text, "").read().unwrap();
        assert_eq!(*reading.puzzle.start(), position("CBAAA"), "{text}");
        assert!(reading.notes.is_empty(), "{text}");
    }
}

#[test]
fn stacks_that_run_small_to_large_are_read_top_first_with_a_note() {
    let reading = typed("", "[[1,3],[],[2,4]]", "").read().unwrap();
    assert_eq!(*reading.puzzle.start(), position("ACAC"));
    assert_eq!(
        reading.notes,
        ["The start lists small disks first, so each stack was read from the top down."]
    );
}

#[test]
fn errors_name_the_parameter_and_the_cause() {
    let towers = Parameters {
        towers: "9",
        ..Parameters::default()
    };
    let rules = Parameters {
        rules: "magnetic",
        ..Parameters::default()
    };
    let too_long = "A".repeat(101);
    for (parameters, name, words) in [
        (typed("many", "", ""), "disks", "“many” is not a number"),
        (typed("-1", "", ""), "disks", "“-1” is less than zero"),
        (typed("2.5", "", ""), "disks", "“2.5” is not a whole number"),
        (typed("101", "", ""), "disks", "more than 100"),
        (typed("99999999999", "", ""), "disks", "more than 100"),
        (typed("", &too_long, ""), "from", "more than 100"),
        (
            typed("4", "CAA", ""),
            "from",
            "has 3 disks, but the puzzle has 4",
        ),
        (
            typed("", "CAA", "AB"),
            "to",
            "has 2 disks, but the puzzle has 3",
        ),
        (typed("", "AXA", ""), "from", "“AXA” is not a tower"),
        (typed("", "", "D"), "to", "no tower D"),
        (typed("", "3 2 1", ""), "from", "which tower"),
        (typed("", "[3, 2, 1]", ""), "from", "which tower"),
        (typed("", "[3] [2] 1", ""), "from", "which tower"),
        (typed("", "A: 3 1", ""), "from", "Disk 2 is missing"),
        (
            typed("", "A: 2 1 | B: 1", ""),
            "from",
            "Disk 1 is listed twice",
        ),
        (
            typed("", "A: 2 | A: 1", ""),
            "from",
            "Tower A is listed twice",
        ),
        (typed("", "A: 1 0", ""), "from", "no disk 0"),
        (
            typed("", "A: 4 3 | B: 1 2", ""),
            "from",
            "B has disk 2 on top of disk 1",
        ),
        (
            typed("", "A: bottom 1 2", ""),
            "from",
            "A has disk 2 on top of disk 1",
        ),
        (towers, "towers", "not “9”"),
        (rules, "rules", "“magnetic”"),
    ] {
        let error = parameters.read().unwrap_err();
        assert_eq!(error.parameter(), name, "{parameters:?}");
        assert!(error.to_string().contains(words), "{parameters:?}: {error}");
        assert_eq!(error.is_too_many_disks(), words == "more than 100");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn written_stacks_read_back(letters in "[ABC]{1,100}") {
        let start = position(&letters);
        let stacks = Rules::CLASSIC.towers().map(|tower| start.stack(tower).collect::<Vec<_>>());
        let text = format!("{:?}", stacks.collect::<Vec<_>>());
        prop_assert_eq!(*typed("", &text, "").read().unwrap().puzzle.start(), start);
    }

    #[test]
    fn any_text_gives_a_puzzle_or_blames_its_field(
        text in r"([A-D0-4\[\]:|, ]|top|bottom|\PC){0,30}",
    ) {
        if let Err(error) = typed("", &text, "").read() {
            prop_assert_eq!(error.parameter(), "from");
        }
    }
}
