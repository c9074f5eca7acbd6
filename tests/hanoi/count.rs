use hanoi::count::{Amount, Count, MAX_COUNTED_DISKS};
use hanoi::notation::whole_number;
use hanoi::{Puzzle, Rules, Solver};
use proptest::prelude::*;

use crate::support::{distances, seeded};

fn count(disks: u32) -> Count {
    Count::new(Rules::CLASSIC, disks)
}

fn amount(text: &str) -> Amount {
    text.parse().unwrap()
}

#[test]
fn counts_agree_with_search_and_with_the_moves_themselves() {
    assert_eq!(count(0).moves().to_string(), "0");
    for disks in 1..=7 {
        let (start, goal) = ("A".repeat(disks), "C".repeat(disks));
        let count = count(disks as u32);
        assert_eq!(count.moves(), distances(&start)[&goal].into());
        let puzzle = Puzzle::standard(disks as u8).unwrap();
        let solution = Solver::new(&puzzle).unwrap().solve(puzzle.start());
        for disk in 0..=8 {
            let moves = solution.steps().filter(|step| step.disk == disk).count();
            assert_eq!(count.moves_of(disk.into()), (moves as u128).into());
        }
    }
}

/// Mersenne primes, whose lengths and first digits are published.
#[test]
fn large_counts_match_known_primes() {
    let exact = count(86_243).moves().to_string();
    assert_eq!(
        (exact.len(), &exact[..9], &exact[25_953..]),
        (25_962, "536927995", "433438207")
    );
    assert_eq!(
        count(82_589_933).moves().rounded(9),
        ("148894446".into(), 24_862_047)
    );
    assert_eq!(
        count(136_279_841).moves().rounded(9),
        ("881694328".into(), 41_024_319)
    );
}

#[test]
fn the_estimate_takes_over_without_a_step() {
    let (last, first) = (count(MAX_COUNTED_DISKS), count(MAX_COUNTED_DISKS + 1));
    assert!(last.is_exact() && !first.is_exact());
    assert_eq!(
        first.moves().rounded(38),
        last.moves().times(&2.into()).rounded(38)
    );
}

#[test]
fn the_reverse_is_exact_at_each_edge() {
    let within = |moves: Amount| Count::within(Rules::CLASSIC, &moves).map(Count::disks);
    for disks in 1..=127 {
        let moves = (1 << disks) - 1;
        assert_eq!(within(moves.into()), Some(disks));
        assert_eq!(within((moves - 1).into()), Some(disks - 1));
    }
    assert_eq!(within(amount("6.999")), Some(2));
    assert_eq!(within(count(1_000_000_000).moves()), None);
}

#[test]
fn numbers_are_read_as_people_type_them() {
    for text in [
        "1000",
        " 1,000 ",
        "1 000",
        "1\u{202f}000",
        "1'000",
        "1e3",
        "1E+3",
        "+1000.0",
        "0,1e4",
    ] {
        assert_eq!(whole_number(text), Ok(1000), "{text}");
    }
    for (text, plain) in [
        ("0,5", "0.5"),
        (".5", "0.5"),
        ("0,500", "0.5"),
        ("1,25", "1.25"),
        ("1.234,5", "1234.5"),
        ("1,234.5", "1234.5"),
        ("1.000.000", "1000000"),
        ("1,00,000", "100000"),
        ("5e-3", "0.005"),
        ("-0", "0"),
    ] {
        assert_eq!(amount(text).to_string(), plain);
    }
    for (text, why) in [
        ("ten", "not a number"),
        ("", "not a number"),
        ("1 2", "not a number"),
        ("1,,000", "not a number"),
        ("inf", "not a number"),
        ("-3", "less than zero"),
        ("−3", "less than zero"),
        ("2,5", "not a whole number"),
        ("1e-1", "not a whole number"),
        ("1.000", "two ways"),
        ("1e39", "too many digits"),
        ("1e999999", "too many digits"),
    ] {
        let error = whole_number(text).unwrap_err().to_string();
        assert!(error.contains(why), "{text}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn arithmetic_agrees_with_machine_numbers(a: u64, b in 1_u64..) {
        let (left, right) = (Amount::from(u128::from(a)), Amount::from(u128::from(b)));
        prop_assert_eq!(left.cmp(&right), a.cmp(&b));
        prop_assert_eq!(left.times(&right).to_string(), (u128::from(a) * u128::from(b)).to_string());
        let (digits, power) = left.per(&right).unwrap().rounded(4);
        let written = format!("{}.{}e{power}", &digits[..1], &digits[1..]);
        prop_assert_eq!(written, format!("{:.3e}", a as f64 / b as f64));
    }

    #[test]
    fn any_number_that_is_read_prints_as_itself(text in "[0-9,. e+-]{0,12}") {
        if let Ok(number) = text.parse::<Amount>() && number.to_string().len() < 100 {
            prop_assert_eq!(amount(&number.to_string()), number);
        }
    }
}

#[test]
fn rounding_carries_into_the_next_power() {
    assert_eq!(amount("999.5").rounded(3), ("100".into(), 3));
    assert_eq!(amount("0.04").rounded(3), ("400".into(), -2));
}

#[test]
fn each_formula_comes_to_its_count() {
    use hanoi::Rules;
    use hanoi::count::{Count, Formula};
    let number = |count: Count| count.moves().to_string().parse::<u128>().unwrap();
    let many = (3..=8).filter_map(Rules::with_towers);
    for rules in many.chain([Rules::ADJACENT, Rules::CYCLIC]) {
        for disks in 0..=70 {
            let count = Count::new(rules, disks);
            let worked = match count.formula() {
                Some(Formula::PowerLessOne(base)) => u128::from(base).pow(disks) - 1,
                Some(Formula::Cyclic([one, two])) => 2 * number(one) + 2 * number(two) + 3,
                Some(Formula::FrameStewart([aside, rest])) => 2 * number(aside) + number(rest),
                _ if (rules, disks < 2) == (Rules::CYCLIC, true) => continue,
                other => panic!("{other:?}"),
            };
            assert_eq!(worked, number(count), "{rules:?} {disks}");
        }
    }
}
