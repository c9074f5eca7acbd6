//! `FromStr`, pairs and serde: what is written reads back, and other text says what is wrong.

use hanoi::notation::{Format, Listing, parse_pairs, write_pairs};
use hanoi::puzzle::Tower;
use hanoi::{Move, Position, Puzzle, Rules, Solution};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{action, position, seeded};

fn any_tower() -> impl Strategy<Value = Tower> {
    (0..8_u8).prop_map(|index| Tower::from_index(index).unwrap())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn positions_read_back(towers in vec(any_tower(), 0..=100)) {
        let written = Position::new(towers).unwrap();
        prop_assert_eq!(written.to_string().parse(), Ok(written));
    }

    #[test]
    fn moves_read_back(pairs in vec((any_tower(), any_tower()), 0..20)) {
        let moves: Vec<Move> = pairs.iter().map(|&(from, to)| Move::new(from, to)).collect();
        for &written in &moves {
            prop_assert_eq!(written.to_string().parse(), Ok(written));
        }
        prop_assert_eq!(parse_pairs(&write_pairs(&moves)), Ok(moves));
    }
}

#[test]
fn case_and_spaces_do_not_matter() {
    assert_eq!(" c\n".parse(), Ok(Tower::C));
    assert_eq!(" a->c ".parse(), Ok(action('A', 'C')));
    assert_eq!("[[3, 2], [], [1]]".parse(), Ok(position("CAA")));
    assert_eq!(" ADJACENT ".parse(), Ok(Rules::ADJACENT));
    assert_eq!("classic-3".parse(), Ok(Rules::CLASSIC));
    assert_eq!("classic-8".parse().map(Rules::tower_count), Ok(8));
}

#[test]
fn an_error_quotes_the_text_at_fault() {
    let errors = [
        ("I".parse::<Tower>().unwrap_err(), "“I” is not a tower"),
        ("A".parse::<Move>().unwrap_err(), "“A” is not a move"),
        ("ABC".parse::<Move>().unwrap_err(), "“ABC” is not a move"),
        (
            "A ← C".parse::<Move>().unwrap_err(),
            "“A ← C” is not a move",
        ),
        ("cyclic-4".parse::<Rules>().unwrap_err(), "“cyclic-4”"),
        ("classic-9".parse::<Rules>().unwrap_err(), "“classic-9”"),
        (
            "A: 3 1".parse::<Position>().unwrap_err(),
            "Disk 2 is missing",
        ),
    ];
    for (error, cause) in errors {
        assert!(error.to_string().contains(cause), "{error}");
    }
    let error = parse_pairs("AC AB CX").unwrap_err().to_string();
    assert!(error.starts_with("Move 3 is not a pair"), "{error}");
}

#[test]
fn a_listing_of_pairs_is_read_strictly() {
    let solution = Solution::of(&Puzzle::standard(2).unwrap()).unwrap();
    let text: String = Listing::new(&solution, Format::Pairs, 0, None).collect();
    let textbook = vec![action('A', 'B'), action('A', 'C'), action('B', 'C')];
    assert_eq!(parse_pairs(&text), Ok(textbook));
}

#[cfg(feature = "serde")]
#[test]
fn puzzles_and_positions_are_strings_in_json() {
    let value = (Puzzle::standard(2).unwrap(), position("CA"));
    let json = r#"["classic-3-AA-CC","CA"]"#;
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str(json).ok(), Some(value));
    assert!(serde_json::from_str::<Puzzle>(r#""classic-3-AA-DD""#).is_err());
}
