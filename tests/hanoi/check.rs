use hanoi::checker::{CheckError, decode};
use hanoi::notation::{Format, Listing};
use hanoi::solver::Step;
use hanoi::{Outcome, Parameters, Solver, SolverCache, Verdict, check};
use proptest::prelude::*;

use crate::support::{LETTERS, distances, letter, notes, play, puzzle, seeded};

const SEVEN: [(u8, char, char); 7] = [
    (1, 'A', 'C'),
    (2, 'A', 'B'),
    (1, 'C', 'B'),
    (3, 'A', 'C'),
    (1, 'B', 'A'),
    (2, 'B', 'C'),
    (1, 'A', 'C'),
];

pub fn verdict(text: &str) -> Verdict {
    check(&Parameters::default(), text).unwrap_or_else(|error| panic!("{error}\nin:\n{text}"))
}

pub fn with(disks: &str, from: &str, to: &str, text: &str) -> Verdict {
    let parameters = Parameters {
        disks,
        from,
        to,
        ..Parameters::default()
    };
    check(&parameters, text).unwrap()
}

/// The seven moves in a pattern, where `<n>` is the move's number, `<d>` its disk, `<F>` and `<T>`
/// its towers, `<f0>` and `<f1>` a tower counted from 0 or 1, and `<fs>` and `<fr>` its side or
/// role.
pub fn seven(pattern: &str, between: &str) -> String {
    let line = |(number, (disk, from, to)): (usize, (u8, char, char))| {
        let mut text = pattern
            .replace("<n>", &number.to_string())
            .replace("<d>", &disk.to_string());
        text = text.replace("<big>", &(4 - disk).to_string());
        for (end, tower) in [("f", from), ("t", to)] {
            let index = tower as usize - 'A' as usize;
            for (kind, name) in [
                (end.to_uppercase(), tower.to_string()),
                (end.to_owned(), tower.to_lowercase().to_string()),
                (format!("{end}0"), index.to_string()),
                (format!("{end}1"), (index + 1).to_string()),
                (format!("{end}s"), ["left", "middle", "right"][index].into()),
                (
                    format!("{end}r"),
                    ["source", "auxiliary", "destination"][index].into(),
                ),
                (format!("{end}l"), ["L", "M", "R"][index].into()),
            ] {
                text = text.replace(&format!("<{kind}>"), &name);
            }
        }
        text
    };
    (1..).zip(SEVEN).map(line).collect::<Vec<_>>().join(between)
}

#[track_caller]
pub fn assert_perfect(text: &str) -> Verdict {
    let found = verdict(text);
    let facts = (
        found.outcome(),
        found.moves.len(),
        found.position.to_string(),
    );
    assert_eq!(facts, (Outcome::Solved, 7, "CCC".into()), "{found}\n{text}");
    found
}

#[track_caller]
pub fn refused_line(text: &str) -> usize {
    match check(&Parameters::default(), text) {
        Err(CheckError::Unreadable(error)) => error.line(),
        other => panic!("{text}\nwas not refused: {other:?}"),
    }
}

#[test]
fn every_way_of_writing_a_move_is_read() {
    for pattern in [
        "<F><T>",
        "<f><t>",
        "<F><t>",
        "<F> <T>",
        "<F>,<T>",
        "<F>\t<T>",
        "<f>-<t>",
        "<F> – <T>",
        "<F>><T>",
        "disk <d> : <f1> ==> <t1>",
        "<F> ==> <T>",
        "<F>\u{a0}➡\u{fe0f}\u{a0}<T>",
        "$<F> \\rightarrow <T>$",
        "<fl> -> <tl>",
        "<fl><tl>",
        "<f1> <t1>",
        "<f1>,<t1>",
        "<f1>-<t1>",
        "<f0>.0,<t0>.0",
        "P<f1> -> P<t1>",
        "T<f1> T<t1>",
        "(<f1>) -> (<t1>)",
        "<fr>,<tr>",
        "<fr> to <tr>",
        "<n>. <F><T>",
        "<n>) <f1> <t1>",
        "(<n>) <F> to <T>",
        "[<n>] <F> to <T>",
        "<n>: <F>-><T>",
        "<n> - <F> to <T>",
        "<n> <F> <T>",
        "<n> <f1> <t1>",
        "<n>,<d>,<F>,<T>",
        "<n> <d> <f1> <t1>",
        "<n> disk <d> from <F> to <T>",
        "<d>: <F> -> <T>",
        "<d> <F><T>",
        "Step <n>: Move disk <d> from <F> to <T>.",
        "**Move <n>:** disk <d> from peg <F> to peg <T>",
        "Move <n>: <F> → <T>",
        "Move #<n> - <F> to <T>",
        "### <n>. Move Disk #<d> from Tower <f1> to Tower <t1>",
        "Move <d> from <F> to <T>",
        "Move <F> to <T>",
        "Move <F> <T>",
        "move(<f1>, <t1>)",
        "move(<d>, '<F>', '<T>');",
        "Move(disk=<d>, src='<F>', dst='<T>')",
        "Move a disk from the <fs> rod to the <ts> rod",
        "Move the top disk of tower <F> onto tower <T>",
        "Move disk <d> from source <F> to destination <T>",
        "Move disk <d> from <F> (<fr>) to <T> (<tr>)",
        "Move disk <d> to <T> from <F>",
        "Move disk <d> to the <ts> peg",
        "Move disk <big> from <F> to <T>",
        "Moving disk <d> from <F> to <T>...",
        "Take disk <d> from <F> and put it onto <T>",
        "Take disk <d> from <F> and put it on <T>",
        "Disk <d> moved from <F> to <T>",
        "Disk <d> moves from <F> to <T>",
        "Disk <d>: <F> -> <T>",
        "Disk <d> (<F> → <T>)",
        "Disk <d> -> <T>",
        "D<d>: <F><T>",
        "R<d> to P<t1>",
        "disk=<d> from=<F> to=<T>",
        "from=<F> to=<T> disk=<d>",
        "<n>. <F> → <T> (disk <d>)",
        "Move disk <d> from <F> to <T> (<n>/7)",
        "<n>\u{fe0f}\u{20e3} <F> ➡ <T>",
        "Move disk <d> from <F> to <T>\nA: [3] B: [2, 1] C: []",
        "<F> to <T> Me\u{301}ra\u{302}-Nic\u{327}mo\u{308}so\u{308}",
        "from: <F>, to: <T>",
        "• <F> to <T> ✓",
        "> <F> to <T> (easy!)",
        "[<d>, <f0>, <t0>],  # move disk <d> to peg <t0>",
        "{\"to\": \"<T>\", \"why\": \"one, two\", \"from\": \"<F>\", \"disk\": <d>}",
        "{fromPeg: <f0>, toPeg: <t0>}",
        "{\"move\": \"<F>-><T>\"}",
        "| <n> | <d> | <F> → <T> |",
        "12:00:0<n> INFO: Move disk <d> from <F> to <T>",
        "\u{1b}[32m<F> -> <T>\u{1b}[0m",
    ] {
        for between in ["\n", "\r\n\r\n", "\r"] {
            assert_perfect(&seven(pattern, between));
        }
    }
}

#[test]
fn several_moves_share_a_line() {
    for (pattern, between) in [
        ("<F><T>", " "),
        ("<F> <T>", " "),
        ("<f1> <t1>", " "),
        ("<d> <f1> <t1>", " "),
        ("<f1> <t1>", ", "),
        ("<f1>,<t1>", " "),
        ("<f1>-<t1>", " "),
        ("<d>,<f0>,<t0>", "; "),
        ("<n>. <F> <T>", " "),
        ("<n>. <fs> to <ts>", " "),
        ("P<f1>->P<t1>", " "),
        ("<F> to <T>", ", then "),
        ("Move disk <d> from <f1> to <t1>.", " "),
    ] {
        assert_perfect(&seven(pattern, between));
    }
}

#[test]
fn json_is_read_however_it_is_laid_out() {
    for item in [
        "[<d>,<f0>,<t0>]",
        r#"["<F>","<T>"]"#,
        r#""<F><T>""#,
        r#"{"from":"<F>","to":"<T>"}"#,
    ] {
        for whole in ["[…]", r#"{"minimum":"7","moves":[…],"proved":true}"#] {
            let text = whole.replace('…', &seven(item, ","));
            let value: serde_json::Value = serde_json::from_str(&text).unwrap();
            assert_perfect(&text);
            assert_perfect(&format!("{value:#}"));
        }
    }
}

#[test]
fn a_header_says_which_column_is_which() {
    for (header, row) in [
        ("to,from", "<T>,<F>"),
        ("Source;Destination", "<f1>;<t1>"),
        ("From To Disk", "<f1> <t1> <d>"),
        ("Disk\tTo", "<d>\t<T>"),
        (
            "\"Why\",\"From peg\",\"To peg\"",
            "\"1, 2\",\"<F>\",\"<T>\"",
        ),
        ("sep=;\n,disk_id,from_peg,to_peg", "<n>,<d>,<f0>,<t0>"),
        (
            "| Step | Disk | Move |\n|:--|--:|---|",
            "| <n> | <d> | <F> → <T> |",
        ),
    ] {
        assert_perfect(&format!("{header}\n{}\nTotal,7,,", seven(row, "\n")));
    }
}

#[test]
fn titles_and_totals_are_skipped_and_reported() {
    let moves = seven("<F> to <T>", "\n");
    for prose in [
        "Tower of Hanoi: A to C",
        "Solving 3 disks from A to C using B",
        "Move 3 disks from A to C:",
        "Source: A, Auxiliary: B, Destination: C",
        "Enter number of disks: 3",
        "n = 3",
        "Here’s a solution, as you asked. I’d be careful!",
        "Exported 2024-01-05",
        "Total moves: 2^3 - 1 = 7",
        "Time: 0.002 s",
        "Be careful",
    ] {
        for (text, line) in [
            (format!("{prose}\n{moves}"), 1),
            (format!("{moves}\n{prose}"), 8),
        ] {
            let notes = notes(&assert_perfect(&text));
            let skipped = format!("Skipped words on line {line} ");
            assert!(
                notes.iter().any(|note| note.starts_with(&skipped)),
                "{text}: {notes:?}"
            );
        }
    }
    assert_perfect(&format!("3\n7\n```text\n{moves}\n```\n7\n"));
    assert_perfect(&format!("Enter number of disks: {moves}"));
}

#[test]
fn a_chatbot_may_set_the_scene() {
    let moves = seven("<n>. Move disk <d> from <F> to <T>", "\n");
    for opening in [
        "The goal is to move all disks from peg A to peg C.",
        "Goal: move all disks to C",
        "To solve it, move the tower from A to C:",
        "Here is how to get from A to C:",
        "Initial state: A=[3,2,1], B=[], C=[]",
        "Start:\n- A: [3, 2, 1]\n- B: []\n- C: []",
        "```python\ndef f(a, b):\n  print(f\"Move disk 1 from {a} to {b}\")\nf('A', 'C')\n```",
    ] {
        assert_perfect(&format!(
            "{opening}\n```\n{moves}\n```\nPeg A: []\nPeg C: [3, 2, 1]"
        ));
    }
    assert_perfect(&moves.replace('A', "X").replace('B', "Y").replace('C', "Z"));
    assert_eq!(
        refused_line("AC\nA: [3, 2] C: [1]\nA: [3] B: [2] C: [1]"),
        3
    );
    assert_eq!(
        verdict("A to C (disk 1)\nA to B (disk 1)").outcome(),
        Outcome::Illegal
    );
    assert!(
        notes(&verdict("CB"))
            .concat()
            .contains("every disk starts on A")
    );
}

#[test]
fn what_looks_like_a_move_is_refused_by_its_line() {
    for odd in [
        "AX",
        "ax",
        "A to",
        "A to D",
        "1 to 3",
        "A <- C",
        "A ? C",
        "A -> B -> C",
        "A towards C",
        "CB oops CA",
        "CAA",
        "13",
        "1 clockwise",
        "Move disk 1 left",
        "Move disk 1 to the right",
        "Move 2 disks from A to B",
        "Move all disks from A to B",
        "Now put the small one back on A",
        "Then the top one goes on B",
        "Move disk 1 from C to B (disk 2)",
        "Bewege Scheibe 1 von C nach B",
        "A: [3] B: [2] C: [1]",
        "State: [[3], [2], [1]]",
    ] {
        assert_eq!(refused_line(&format!("AC\n\nAB\n{odd}\nAC")), 4, "{odd}");
    }
    assert_eq!(refused_line("0 3\n1 2\n3 2\n1 3"), 1);
    assert_eq!(refused_line("disk,from,to\n1,1,3\n2,1,\n"), 3);
    assert_eq!(refused_line("\nHello there"), 2);
    assert_eq!(refused_line("PK\u{3}\u{4}AC"), 1);
}

#[test]
fn lines_are_counted_across_gaps_and_lists() {
    let line = |text: &str| verdict(text).fault.unwrap().line;
    assert_eq!(line(&format!("AC{}AB\nAB", "\n".repeat(1000))), 1002);
    assert_eq!(
        line("Try:\nmoves = [\n [1,0,2],\n # next\n [2,0,2]\n]\nmoves = []"),
        5
    );
}

#[test]
fn each_choice_is_noted() {
    let found = verdict("moves = [[0,0,2]\nNo, wait.\nmoves = [[0,0,2],[1,0,1],[0,2,1]]");
    assert_eq!(
        notes(&found),
        [
            "There are 2 lists of moves. The last, on line 3, was read.",
            "Skipped words on line 2 that are not moves: “No, wait.”.",
            "Towers 0, 1 and 2 were read as A, B and C.",
            "The list calls the smallest disk 0. Here it is called disk 1.",
            "Checked with 2 disks, the fewest that these moves need.",
            "The goal is taken to be B, where the moves rebuild the stack.",
        ]
    );
    assert_eq!(with("3", "", "C", &seven("<F><T>", " ")).notes, []);
    assert_eq!(with("2", "", "", "1 2").position.to_string(), "BA");
    assert_eq!(with("2", "BB", "", "1 2").position.to_string(), "CB");
}

#[test]
fn roles_follow_the_puzzle() {
    let found = with("", "C", "B", &seven("<fr> to <tr>", "\n"));
    assert_eq!(
        (found.outcome(), found.position.to_string()),
        (Outcome::Solved, "BBB".into())
    );
}

#[test]
fn faults_have_a_code_and_a_sentence() {
    for (text, code, words) in [
        ("AC AC", "larger_on_smaller", "Disk 2 is bigger than disk 1"),
        ("AC BC", "empty_tower", "Tower B is empty"),
        ("AC CC", "same_tower", "already on tower C"),
        (
            "R1 to C, R3 to B",
            "wrong_disk",
            "names disk 3, but the top disk of tower A is disk 2",
        ),
        ("R1 to C, R900 to B", "no_such_disk", "not in the puzzle"),
    ] {
        let fault = with("3", "", "", text).fault.unwrap();
        assert_eq!((fault.number, fault.why.code()), (2, code));
        assert!(fault.why.to_string().contains(words), "{}", fault.why);
    }
}

#[test]
fn files_are_read_in_any_usual_encoding() {
    let text = seven("<F> – <T>", "\r\n");
    let wide = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}{text}")
            .encode_utf16()
            .flat_map(bytes)
            .collect::<Vec<u8>>()
    };
    let windows = text
        .chars()
        .map(|c| if c == '–' { 0x96 } else { c as u8 })
        .collect();
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        wide("\u{feff}", u16::to_le_bytes),
        wide("\u{feff}", u16::to_be_bytes),
        windows,
    ] {
        assert_eq!(decode(&bytes), text);
    }
}

#[test]
fn utf_16_with_no_byte_order_mark_is_refused_by_name() {
    for text in [
        "AC",
        "AC\r\nAB",
        "Перенести диск 1 с A на C",
        "把盘子1从A移到C",
    ] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            let error = check(&Parameters::default(), &decode(&bytes)).unwrap_err();
            let is_named = error.to_string().contains("UTF-16 with no byte-order mark");
            assert!(is_named, "{text}: {error}");
        }
    }
}

#[test]
fn a_c_programs_string_terminators_are_passed_over() {
    assert_perfect(&seven("Move disk <d> from <F> to <T>", "\n\0"));
    assert_perfect(&seven("<F> to <T>\0", "\r\n"));
}

#[test]
fn a_list_with_more_different_lines_than_are_remembered_is_read_whole() {
    let puzzle = puzzle(&"A".repeat(13), &"C".repeat(13));
    let solution = Solver::new(&puzzle).unwrap().solve(puzzle.start());
    let line = |step: Step| {
        format!(
            "Move disk {}: {} ({}/8191)\n",
            step.disk, step.action, step.number
        )
    };
    let found = verdict(&solution.steps().map(line).collect::<String>());
    assert_eq!(
        (found.outcome(), found.moves.len()),
        (Outcome::Solved, 8191)
    );
}

#[test]
fn a_note_on_the_parameters_comes_before_those_on_the_list() {
    let found = notes(&with("", "A: 1 2", "C", "1 2"));
    assert!(found[0].starts_with("The start lists small disks first"));
    assert!(found[1].starts_with("Towers 1, 2 and 3"), "{found:?}");
}

const PIECES: &str = "A|b|C|X|AC|0|1|2|3|255|99999999999999999999| | |\n|\r|\t|,|;|:|=|.|...|#|//|\\(|\\)|\\[|\\]|\\{|\\}|\"|'|->|-|→|é|\u{1b}\\[|move |moves|disk |from |to |peg |left |source |step |R1|P3";

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_format_reads_back(ends in (2..8_usize).prop_flat_map(|n| {
        let position = proptest::string::string_regex(&format!("[ABC]{{{n}}}")).unwrap().boxed();
        (position.clone(), position)
    })) {
        let puzzle = puzzle(&ends.0, &ends.1);
        let solution = Solver::new(&puzzle).unwrap().solve(puzzle.start());
        let moves: Vec<_> = solution.steps().map(|step| step.action).collect();
        for format in [Format::Text, Format::Pairs, Format::Csv, Format::Jsonl] {
            let text: String = Listing::new(&solution, format, 0, None).collect();
            let found = with("", &ends.0, &ends.1, &text);
            prop_assert_eq!((found.outcome(), found.first_detour), (Outcome::Solved, None));
            prop_assert_eq!((&found.moves, found.notes.len()), (&moves, 0));
        }
    }

    #[test]
    fn verdicts_agree_with_brute_force(
        start in "[ABC]{3}",
        goal in "[ABC]{3}",
        choices in prop::collection::vec(0..60_usize, 0..12),
    ) {
        let distance = distances(&goal);
        let pairs: Vec<_> = LETTERS.iter().flat_map(|&a| LETTERS.map(|b| (a, b))).collect();
        let (mut here, mut text, mut played) = (start.clone(), String::new(), Vec::new());
        let (mut detour, mut illegal) = (None, None);
        for (number, choice) in (1..).zip(choices) {
            // Mostly a best move, so that detours come late as well as early.
            let mut options = pairs.clone();
            options.rotate_left(choice % 9);
            options.sort_by_key(|&(a, b)| play(&here, a, b).map_or(u128::MAX, |p| distance[&p]));
            let (from, to) = options[choice.saturating_sub(54)];
            text += &format!("{from}{to}\n");
            let Some(there) = play(&here, from, to) else {
                illegal = Some(number);
                break;
            };
            detour = detour.or((distance[&there] >= distance[&here]).then_some(number));
            played.push((from, to));
            here = there;
        }
        let found = with("", &start, &goal, &text);
        let moves: Vec<_> = found.moves.iter().map(|m| (letter(m.from), letter(m.to))).collect();
        prop_assert_eq!((moves, found.first_detour), (played, detour));
        prop_assert_eq!(found.fault.map(|fault| fault.line), illegal);
        prop_assert_eq!((found.minimum, found.remaining), (Some(distance[&start]), Some(distance[&here])));
        prop_assert_eq!(found.position.to_string(), here);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn no_text_makes_a_parser_panic(text in prop_oneof![
        proptest::string::string_regex(&format!("({PIECES}){{0,30}}")).unwrap(),
        prop::collection::vec(any::<u8>(), 0..40).prop_map(|bytes| decode(&bytes).into_owned()),
    ]) {
        let lines = text.matches(['\n', '\r', '\u{2028}', '\u{2029}']).count() + 1;
        let line = match check(&Parameters::default(), &text) {
            Ok(found) => found.fault.map_or(1, |fault| fault.line),
            Err(CheckError::Unreadable(error)) => error.line(),
            Err(error) => panic!("{error}"),
        };
        prop_assert!((1..=lines).contains(&line));
        _ = Parameters { from: &text, ..Parameters::default() }.read();
        _ = Parameters { disks: &text, ..Parameters::default() }.count(&SolverCache::default());
    }
}
