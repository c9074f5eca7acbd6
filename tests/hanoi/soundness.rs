//! A refusal is allowed. A wrong verdict never is.

use hanoi::checker::{CheckError, ReadCause, Strictness, check_parameters};
use hanoi::{Outcome, Parameters, SolverCache, check};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::check::{assert_perfect, seven, verdict, with};
use crate::support::{LETTERS, seeded, textbook};

const SENTENCE: &str = "Move disk <d> from <F> to <T>";

fn cause(text: &str) -> ReadCause {
    match check(&Parameters::default(), text) {
        Err(CheckError::Unreadable(error)) => error.cause().clone(),
        other => panic!("{text}\nwas not refused: {other:?}"),
    }
}

#[test]
fn a_program_is_called_source_code() {
    for source in [
        "def solve(n, a, b, c):\n    if n == 1:\n        print('Move disk 1 from A to C')\n        return\n    solve(n - 1, a, c, b)",
        "function go(n, from, to, via) {\n  if (n === 0) return;\n  console.log(`${from} -> ${to}`);\n}\ngo(3, 'A', 'C', 'B');",
        "#include <stdio.h>\nvoid toh(int n, char a, char b, char c) {\n  printf(\"%c to %c\\n\", a, b);\n}\nint main() { toh(3, 'A', 'C', 'B'); }",
    ] {
        assert_eq!(cause(source), ReadCause::SourceCode, "{source}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let plan = "1. Move the top 4 disks from A to B.\n2. Move disk 5 from A to C.\n3. Move the 4 disks from B to C.";
    let end = "...\n29. B to A\n30. B to C\n31. A to C";
    let thought = format!("<think>\n{}", seven(SENTENCE, "\n"));
    assert_eq!(cause(plan), ReadCause::Plan);
    assert_eq!(cause(end), ReadCause::NoBeginning);
    assert_eq!(cause(&thought), ReadCause::OnlyReasoning);
    assert_eq!(cause("AC AB CB BA BC AC"), ReadCause::MayBePart);
    assert_eq!(cause("Move disk N from X to Y"), ReadCause::MayBePart);
    assert_eq!(cause("Use this format:\nA -> C"), ReadCause::MayBePart);
}

#[test]
fn a_list_that_breaks_off_is_never_solved() {
    for ending in [
        "\n...",
        "\n⋮",
        " ...",
        "\n(and so on)",
        "\nTraceback (most recent call last):\nIndexError: pop from empty list",
        "\nException in thread \"main\" java.lang.StackOverflowError",
        "\nSegmentation fault (core dumped)",
        "\npanic: runtime error: index out of range",
        "\nProcess finished with exit code 1",
        "\nRepeat this until every disk is on C.",
    ] {
        for list in ["Move disk 1 from A to C".into(), seven(SENTENCE, "\n")] {
            let found = check(&Parameters::default(), &format!("{list}{ending}"));
            assert!(
                !found.is_ok_and(|it| it.outcome() == Outcome::Solved),
                "{list}{ending}"
            );
        }
    }
}

#[test]
fn any_character_at_the_start_of_a_line_is_got_past() {
    // The accents and letters of Europe, and the start of the scripts with no spaces.
    for character in ('\u{300}'..'\u{400}').chain('\u{3000}'..'\u{3100}') {
        assert_perfect(&format!("{character}à\n{}", seven(SENTENCE, "\n")));
    }
}

#[test]
fn calls_and_code_are_neither_moves_nor_headings() {
    for pattern in [
        "hanoi(<d>, <F>, <T>, B)\n",
        "DEBUG n=<d> src=<F> dst=<T> aux=B\n",
    ] {
        assert_perfect(&seven(&(pattern.to_owned() + SENTENCE), "\n"));
    }
    assert_perfect(&format!(
        "  hanoi(n-1, a, b, c);\nOutput:\n{}",
        seven("<F> -> <T>", "\n")
    ));
    assert_perfect(&seven(
        "('Move disk', <d>, 'from', '<F>', 'to', '<T>')",
        "\n",
    ));
}

#[test]
fn what_a_text_says_of_its_size_is_not_ignored() {
    let list = seven("<n>. <F> to <T>", "\n");
    for below in [
        "Steps 8 to 31 are similar.",
        "Total moves: 31",
        "(and the same again)\n31. A to C",
    ] {
        assert_eq!(
            cause(&format!("{list}\n{below}")),
            ReadCause::MayBePart,
            "{below}"
        );
    }
    for above in [
        "Number of discs:\n4",
        "请输入汉诺塔的层数：4",
        "Solving 3 disks. Source: A, Target: B",
    ] {
        assert_eq!(
            verdict(&format!("{above}\n{list}")).outcome(),
            Outcome::Unfinished,
            "{above}"
        );
    }
}

#[test]
fn moves_that_may_be_out_of_order_or_unread_are_not_blamed() {
    for text in [
        "1. A→C   5. B→A\n2. A→B   6. B→C\n3. C→B   7. A→C\n4. A→C",
        "A to C\nA to B\nC to B\nA to C\nMove the smallest from B to A, the middle one from B to C, and finally the smallest from A to C.",
    ] {
        let found = check(&Parameters::default(), text);
        assert!(
            !found.is_ok_and(|it| it.outcome() != Outcome::Solved),
            "{text}"
        );
    }
    let (wrong, right) = ("AC\nAB\nCB\nAB", seven("<F><T>", "\n"));
    let graded = verdict(&format!("Your output:\n{wrong}\nExpected output:\n{right}"));
    assert_eq!(graded.outcome(), Outcome::Illegal);
    assert_eq!(
        verdict(&format!("{0}\n{0}", seven(SENTENCE, "\n")))
            .puzzle
            .disks(),
        3
    );
}

#[test]
fn a_normal_exit_is_no_crash() {
    assert_perfect(&(seven(SENTENCE, "\n") + "\n\n...Program finished with exit code 0"));
}

#[test]
fn reasoning_does_not_set_the_puzzle() {
    for above in [
        "<think>\nSo I need 2 disks from B to C. The goal is B.\n</think>",
        "First move the top 2 disks from A to B, then the largest, then 2 disks from B to C.\nThe moves:",
    ] {
        let found = assert_perfect(&format!("{above}\n{}", seven(SENTENCE, "\n")));
        assert_eq!(
            found.to_string(),
            "Moves 3 disks from A to C in 7 moves, the fewest possible."
        );
    }
}

#[test]
fn a_heading_never_overrules_what_was_given() {
    let text = "Moving 2 disks from B to C:\nB -> A\nB -> C\nA -> C";
    assert_eq!(verdict(text).outcome(), Outcome::Solved);
    assert_eq!(with("2", "A", "C", text).outcome(), Outcome::Illegal);
}

#[test]
fn the_sites_languages_are_read_as_english_is() {
    for pattern in [
        "disco <d> a <T>",
        "Mova o disco <d> para <T>",
        "把圆盘<d>移到<T>",
    ] {
        assert_perfect(&seven(pattern, "\n"));
    }
    for sides in [
        ["izquierda", "centro", "derecha"],
        ["esquerda", "meio", "direita"],
        ["左", "中", "右"],
    ] {
        for (goal, outcome) in [(2, Outcome::Solved), (1, Outcome::Unfinished)] {
            let line =
                |(_, from, to): (u8, usize, usize)| format!("{} -> {}\n", sides[from], sides[to]);
            let text: String = textbook(3, 0, goal).into_iter().map(line).collect();
            let given = Parameters {
                to: "C",
                ..Parameters::default()
            };
            for strictness in [Strictness::Forgiving, Strictness::Strict] {
                let found = check_parameters(&given, &text, strictness, &SolverCache::default());
                assert_eq!(found.unwrap().outcome(), outcome, "{text}");
            }
        }
    }
}

#[test]
fn too_many_lists_to_keep_are_refused() {
    let runs = |count| format!("Run:\n{}\n", seven("<F> -> <T>", "\n")).repeat(count);
    assert_perfect(&runs(4000));
    assert_eq!(cause(&runs(6000)), ReadCause::TooManyPieces(5000));
}

const STYLES: [&str; 5] = [
    "<F> -> <T>",
    SENTENCE,
    "<f1> <t1>",
    "Mover disco <d> de <F> a <T>",
    "<n>. <F> to <T>",
];
const ABOVE: [&str; 12] = [
    "",
    "$ python3 hanoi.py 3",
    "sam@laptop:~/cs101$ ./a.out",
    "PS C:\\Users\\sam> java Hanoi",
    ">>> hanoi(3, 'A', 'C', 'B')",
    "hanoi(3, \"A\", \"C\", \"B\")",
    "Source Spare Target",
    "Tower of Hanoi, homework 2",
    "Here is the solution:",
    "The idea is to free the largest disk first.",
    "-----------",
    "```",
];
const BELOW: [&str; 8] = [
    "",
    "Done!",
    "$",
    "Process finished with exit code 0",
    "Press any key to continue",
    "I hope that this helps.",
    "Time: 0.002 s",
    "```",
];

fn written(moves: &[(u8, usize, usize)], style: &str) -> Vec<String> {
    let line = |(number, &(disk, from, to)): (usize, &(u8, usize, usize))| {
        let numbers = [
            ("<n>", number),
            ("<d>", disk.into()),
            ("<f1>", from + 1),
            ("<t1>", to + 1),
        ];
        let text = numbers.iter().fold(style.to_owned(), |text, (mark, it)| {
            text.replace(mark, &it.to_string())
        });
        text.replace("<F>", &LETTERS[from].to_string())
            .replace("<T>", &LETTERS[to].to_string())
    };
    (1..).zip(moves).map(line).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn noise_round_a_list_never_changes_its_verdict_to_another(
        disks in 3..6u8,
        goal in 1..3usize,
        slip in prop::option::of((any::<Index>(), 0..3usize)),
        cut in 0..3usize,
        style in select(&STYLES[..]),
        above in prop::collection::vec(select(&ABOVE[..]), 0..4),
        below in prop::collection::vec(select(&BELOW[..]), 0..4),
    ) {
        let mut moves = textbook(disks, 0, goal);
        moves.truncate(moves.len() - cut);
        if let Some((place, to)) = slip {
            place.get_mut(&mut moves).2 = to;
        }
        let list = written(&moves, style).join("\n");
        let noisy = [above.join("\n"), list.clone(), below.join("\n")].join("\n");
        let (disks, to) = (disks.to_string(), LETTERS[goal].to_string());
        for parameters in [Parameters::default(), Parameters { disks: &disks, to: &to, ..Parameters::default() }] {
            let facts = |text| check(&parameters, text).map(|it| (it.outcome(), it.moves));
            if let (Ok(plain), Ok(found)) = (facts(&list), facts(&noisy)) {
                prop_assert_eq!(found, plain, "{}", noisy);
            }
        }
    }

    #[test]
    fn a_list_that_does_not_reach_its_goal_is_never_solved(
        disks in 2..7u8,
        end in any::<Index>(),
        style in select(&STYLES[..]),
        above in select(&ABOVE[..]),
        below in select(&BELOW[..]),
    ) {
        let moves = textbook(disks, 0, 2);
        let list = written(&moves[..=end.index(moves.len() - 1)], style).join("\n");
        let disks = disks.to_string();
        for (parameters, text) in [
            (Parameters { disks: &disks, ..Parameters::default() }, format!("{above}\n{list}\n{below}")),
            (Parameters::default(), format!("{above}\nSolution for {disks} disks:\n{list}\n{below}")),
            (Parameters::default(), format!("{above}\n{list}\n...\n{below}")),
        ] {
            let found = check(&parameters, &text);
            prop_assert!(!found.is_ok_and(|it| it.outcome() == Outcome::Solved), "{}", text);
        }
    }
}
