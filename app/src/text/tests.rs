use super::*;
use crate::urls::Fields;

const CODES: [&str; 4] = ["en", "es", "pt", "zh"];

fn in_each<T>(work: impl Fn() -> T) -> [T; 4] {
    CODES.map(|code| Language::named(code).unwrap().scope(&work))
}

#[test]
fn the_clock_rounds_down_and_grows_hours() {
    assert_eq!(clock(999), "0:00");
    assert_eq!(clock(3_599_999), "59:59");
    assert_eq!(clock(3_605_000), "1:00:05");
}

#[test]
fn numbers_have_their_language_s_marks() {
    assert_eq!(
        in_each(|| grouped(1023)),
        ["1,023", "1023", "1.023", "1,023"]
    );
    assert_eq!(
        in_each(|| grouped("32767.125")),
        [
            "32,767.125",
            "32\u{202f}767,125",
            "32.767,125",
            "32,767.125"
        ]
    );
}

#[test]
fn dates_and_lists_follow_the_language() {
    assert_eq!(
        in_each(|| date(2026, 12u8, 25u8)),
        [
            "25 Dec 2026",
            "25 dic 2026",
            "25 dez. 2026",
            "2026年12月25日"
        ]
    );
    assert_eq!(
        in_each(|| and_list(["A", "B", "C"])),
        ["A, B and C", "A, B y C", "A, B e C", "A、B 和 C"]
    );
}

#[test]
fn chinese_words_are_set_close() {
    assert_eq!(in_each(|| and_list(["左", "中", "右"]))[3], "左、中和右");
}

/// The solver's list is copied in the page's language, and may be pasted into the checker.
#[test]
fn the_checker_reads_a_listed_move_and_its_disk() {
    let puzzle = hanoi::Puzzle::standard(2).unwrap();
    let is_legal = |second_disk: u8| {
        let moves = [(1, 'A', 'B'), (second_disk, 'A', 'C'), (1, 'B', 'C')];
        in_each(|| {
            let lines = moves.map(|(disk, from, to)| t!(solver_listed_move, disk, from, to));
            let verdict =
                hanoi::checker::check_puzzle(&puzzle, &lines.join("\n"), &Default::default());
            verdict.unwrap().fault.is_none()
        })
    };
    assert_eq!((is_legal(2), is_legal(1)), ([true; 4], [false; 4]));
}

#[test]
fn only_one_is_singular() {
    let counts = |moves: u128| in_each(|| t!(count_moves, moves));
    assert_eq!(
        counts(0),
        ["0 moves", "0 movimientos", "0 movimentos", "0 步"]
    );
    assert_eq!(counts(1), ["1 move", "1 movimiento", "1 movimento", "1 步"]);
    let huge = counts(10u128.pow(30) + 1);
    assert!(huge[..3].iter().all(|text| text.ends_with('s')), "{huge:?}");
}

#[test]
fn a_typed_number_is_read_as_its_language_writes_it() {
    let read = |typed| in_each(|| numeral(typed, Quantity::Measure).ok()?.parse::<f64>().ok());
    let (thousands, decimal) = (Some(1500.0), Some(1.5));
    assert_eq!(read("1,500"), [thousands, None, decimal, thousands]);
    assert_eq!(read("1.500"), [decimal, None, thousands, decimal]);
    assert_eq!(read("2.000"), [Some(2.0), Some(2e3), Some(2e3), Some(2.0)]);
    assert!(
        in_each(|| read_measure("1,500"))[1]
            .as_ref()
            .unwrap_err()
            .contains("1500, o 1,5 si")
    );
    assert_eq!(read("１５００"), [thousands; 4]);
    assert_eq!(read("1.5万"), [None, None, None, Some(15_000.0)]);
}

#[test]
fn a_link_s_numbers_mean_the_same_in_every_language() {
    let fields = Fields::from_query("rate=1.500&names=1.500");
    let [english, _, portuguese, _] = in_each(|| fields.query(&["rate", "names"]));
    assert_eq!(english, "?rate=1.5&names=1.500");
    assert_eq!(portuguese, "?rate=1500&names=1.500");
    for typed in [
        "2,000", "1.000", "1.234", "12,340", "1.000e3", "1/2.000", "3.000万",
    ] {
        let fields = Fields::from_query(&format!("rate={typed}&disks={typed}"));
        let read = |fields: &Fields| (fields.measure("rate").ok(), fields.count("disks").ok());
        for ((rate, disks), query) in in_each(|| (read(&fields), fields.query(&["rate", "disks"])))
        {
            for (linked_rate, linked_disks) in in_each(|| read(&Fields::from_query(&query))) {
                assert!(rate.is_none() || linked_rate == rate, "{typed} {query}");
                assert!(disks.is_none() || linked_disks == disks, "{typed} {query}");
            }
        }
    }
}

#[test]
fn an_address_names_its_language() {
    for (address, code, path) in [
        ("/", "en", "/"),
        ("/es/", "es", "/"),
        ("/zh/course/a-pair", "zh", "/course/a-pair"),
        ("/escape", "en", "/escape"),
    ] {
        let (language, rest) = Language::split(address);
        assert_eq!((language.code(), rest), (code, path));
        assert_eq!(language.scope(|| href(path)), address);
    }
}
