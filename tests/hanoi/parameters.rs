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
        (typed("２", "２", "Ａ柱"), "BB", "AA"),
        (typed("", "Torre A: 2 1; Torre B: vacía", ""), "AA", "CC"),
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
        "ＣＢＡａａ",
        "Torre A: 5 4 3, Torre B: 2, Torre C: 1",
        "Torre A: 5, 4 e 3, Torre B: 2 e Torre C: 1",
        "A柱：5、4和3，B柱：2，C柱：1",
        "haste 1: 5 4 3; haste 2: 2; haste 3: 1",
        "A柱：5 4 3；B柱：2；C柱：1。",
        "柱子Ａ：５、４、３　柱子Ｂ：２　柱子Ｃ：１",
        "1号柱 5 4 3 2号柱 2 3号柱 1",
        "１：５，４，３｜２：２｜３：１",
        "【5，4，3】【2】【1】",
    ] {
        let parsed = typed("", text, "").read().unwrap();
        assert_eq!(*parsed.puzzle.start(), position("CBAAA"), "{text}");
        assert!(parsed.notes.is_empty(), "{text}");
    }
}

#[test]
fn stacks_that_run_small_to_large_are_read_top_first_with_a_note() {
    let parsed = typed("", "[[1,3],[],[2,4]]", "").read().unwrap();
    assert_eq!(*parsed.puzzle.start(), position("ACAC"));
    assert_eq!(
        parsed
            .notes
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>(),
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

#[test]
fn powers_are_read_wherever_1e18_is() {
    for text in [
        "1e18",
        "10^18",
        "10¹⁸",
        "10 ** 18",
        "1 × 10^18",
        "0.1x10¹⁹",
        "1000^6",
    ] {
        assert_eq!(
            hanoi::notation::whole_number(text),
            Ok(10_u128.pow(18)),
            "{text}"
        );
    }
    assert_eq!(hanoi::notation::whole_number("2^63"), Ok(1 << 63));
    assert_eq!("5*10⁻¹".parse::<hanoi::count::Amount>(), "0.5".parse());
    for text in ["^2", "2^", "2^^2", "2^-1", "2^1.5", "2²x", "2^2^2"] {
        let why = hanoi::notation::whole_number(text).unwrap_err().to_string();
        assert!(why.contains("is not a number"), "{text}: {why}");
    }
    for text in ["2^128", "10^99999999", "999999^1000"] {
        assert!(
            hanoi::notation::whole_number(text)
                .unwrap_err()
                .is_too_long(),
            "{text}"
        );
    }
}

#[test]
fn towers_can_be_given_as_numbers() {
    let start = |from| {
        let typed = hanoi::Parameters {
            from,
            ..Default::default()
        };
        let read = typed.read().map(|parsed| parsed.puzzle.start().to_string());
        read.map_err(|error| error.to_string())
    };
    for from in ["2", " 2 ", "tower 2", "Peg 2:"] {
        assert_eq!(start(from).as_deref(), Ok("BBB"), "{from}");
    }
    for from in [
        "Tower 1: [3,2]\nTower 2: []\nTower 3: [1]",
        "1: 3 2 | 3: 1",
        "peg 1 3 2, peg 3 1",
        r#"{"1": [3, 2], "2": [], "3": [1]}"#,
        "{0: [3, 2], 1: [], 2: [1]}",
        "A: 3:2 C: 1",
    ] {
        assert_eq!(start(from).as_deref(), Ok("CAA"), "{from}");
    }
    for (from, why) in [
        ("0", "no tower “0”"),
        ("9", "no tower “9”"),
        ("4", "tower D"),
        ("3 2 1", "which tower"),
    ] {
        assert!(
            start(from).unwrap_err().contains(why),
            "{from}: {:?}",
            start(from)
        );
    }
}

#[test]
fn tower_names_are_checked_and_stay_text_in_csv() {
    use hanoi::notation::{Format, Listing, TowerNames};
    use hanoi::{Puzzle, Rules, Solution};
    let read = |text| TowerNames::read(text, Rules::CLASSIC);
    for text in [
        "left middle right",
        " left, middle ,right, ",
        "left，middle，right",
    ] {
        assert_eq!(read(text).unwrap().to_string(), "left,middle,right");
    }
    for (text, why) in [
        ("left,right", "3 towers, but 2 names"),
        ("a,,c", "tower B is blank"),
        ("a,b,thirteen-long", "up to 12"),
        ("a,b\nb,c", "tower B has a character"),
        ("x,y,X", "called “X”"),
    ] {
        assert!(read(text).unwrap_err().to_string().contains(why), "{text}");
    }
    let solution = Solution::of(&Puzzle::standard(2).unwrap()).unwrap();
    let names = read("=1+1,\"mid\",○").unwrap();
    let list = |format| -> String {
        Listing::new(&solution, format, 0, Some(2))
            .with_names(&names)
            .collect()
    };
    assert_eq!(
        list(Format::Csv),
        "move,disk,from,to\n1,1,'=1+1,\"\"\"mid\"\"\"\n2,2,'=1+1,○\n"
    );
    assert!(list(Format::Text).ends_with("2. Move disk 2 from =1+1 to ○\n"));
    assert_eq!(list(Format::Pairs), "AB\nAC\n");
}
