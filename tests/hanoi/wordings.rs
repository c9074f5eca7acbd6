//! What programs print, in many languages, and the prose that comes with it.

use hanoi::checker::decode;
use hanoi::{Outcome, Parameters, check};

use crate::check::{assert_perfect, refused_line, seven, verdict, with};
use crate::support::{notes, textbook};

/// A line for each move, where `<n>` is its number, `<d>` its disk, and `<F>` and `<T>` its towers.
fn written(moves: &[(u8, usize, usize)], pattern: &str, names: &str) -> Vec<String> {
    let names: Vec<&str> = names.split('|').collect();
    let line = |(number, &(disk, from, to)): (usize, &(u8, usize, usize))| {
        let text = pattern
            .replace("<n>", &number.to_string())
            .replace("<d>", &disk.to_string());
        // A name may have one form after "from" and another after "to".
        let (from, to) = (names[from].split('/').next(), names[to].rsplit('/').next());
        text.replace("<F>", from.unwrap())
            .replace("<T>", to.unwrap())
    };
    (1..).zip(moves).map(line).collect()
}

const WORDINGS: &[(&str, &str)] = &[
    ("Mover disco <d> de <F> a <T>", "a|b|c"),
    ("Mueve el disco <d> de la torre <F> a la torre <T>", "1|2|3"),
    (
        "Paso <n>: mover el anillo <d> desde <F> hasta <T>",
        "origen|auxiliar|destino",
    ),
    ("De <F> a <T>", "A|B|C"),
    ("Mova a peça <d> da haste <F> para a haste <T>", "A|B|C"),
    (
        "Mova o disco <d> <F> para <T>",
        "da origem/a origem|do auxiliar/o auxiliar|do destino/o destino",
    ),
    (
        "Déplacer le disque <d> de la tour <F> vers la tour <T>",
        "de gauche|du milieu|de droite",
    ),
    ("<n>. Lege Scheibe <d> auf Stab <T> von Stab <F>", "A|B|C"),
    (
        "Scheibe <d> von <F> nach <T> verschieben",
        "links|Mitte|rechts",
    ),
    (
        "Переложить диск <d> с <F> стержня на <T> стержень",
        "левого/левый|среднего/средний|правого/правый",
    ),
    ("Перемещение диска <d> с <F> на <T>", "А|Б|В"),
    ("第<n>步：将<d>号盘子从<F>移动到<T>", "起始柱|辅助柱|目标柱"),
    ("把<F>柱上的第<d>个圆盘移到<T>柱上", "A|B|C"),
    ("从<F>借助其他柱子移到<T>", "甲|乙|丙"),
    ("円盤<d>を<F>から<T>へ移動", "左|中央|右"),
    ("<T>へ<F>から円盤<d>を動かす", "Ａ|Ｂ|Ｃ"),
    ("<d>번 원반을 <F>에서 <T>로 이동", "1|2|3"),
    ("원판 <d>: <F>에서 <T>으로 옮김", "왼쪽|가운데쪽|오른쪽"),
    ("Verplaats schijf <d> van <F> naar <T>", "A|B|C"),
    ("Move pancake <d> from <F> to <T>", "Red|Green|Blue"),
    ("Move <d>-th disk from <F> to <T>", "P|Q|R"),
    (
        "Move disk <d> from the <F> peg to the <T> peg",
        "first|second|third",
    ),
    (
        "Move disk <d> from <F> to <T> using the other one",
        "I|II|III",
    ),
    ("Снимаем диск с <F>-го штыря и кладём на <T>-й", "1|2|3"),
    (
        "Tire o disco <d> da haste de <F> e coloque na haste de <T>",
        "origem|apoio|destino",
    ),
    (
        "Poser sur la tige <T> l'anneau <d> pris sur la tige <F>",
        "gauche|centrale|droite",
    ),
    (
        "Nimm die oberste Scheibe von <F> und lege sie auf <T>",
        "a|b|c",
    ),
    ("把<F>塔最上面的一个金片搬到<T>塔", "甲|乙|丙"),
    ("<F> vers <T>", "D|I|A"),
    ("[INFO] 10:15:<n> move disk=<d> dst=<T> src=<F>", "A|B|C"),
    ("[<n>] <T> <- <F>", "A|B|C"),
    ("<F> --<d>--> <T>", "x|y|z"),
    ("Move disk <d> from <F> to <T>  => [3, 2] [] [1]", "A|B|C"),
    ("Move disk <d> from <F> to <T>\n3 2 1\n1 2\n2 3", "1|2|3"),
    (
        "<n>. <F> → <T>\n   This moves disk <d> from <F> to <T>.",
        "A|B|C",
    ),
    (
        "Move disk <d> from <F> to <T>\nA: 3 2\nB:\nC: 1\n-----",
        "A|B|C",
    ),
];

#[test]
fn a_program_is_read_in_any_wording_and_its_wrong_move_is_found() {
    for (pattern, names) in WORDINGS {
        for disks in [3, 4, 7] {
            let mut moves = textbook(disks, 0, 2);
            let text = written(&moves, pattern, names).join("\n");
            let found = verdict(&text);
            let facts = (
                found.outcome(),
                found.moves.len(),
                found.position.to_string(),
            );
            assert_eq!(
                facts,
                (Outcome::Solved, moves.len(), "C".repeat(disks.into())),
                "{text}"
            );

            // Disk 2 is sent to where disk 1 has just gone.
            moves[5].2 = moves[4].2;
            let text = written(&moves, pattern, names).join("\n");
            let found = verdict(&text);
            let place = found.fault.map(|fault| (fault.number, fault.line));
            assert_eq!(place, Some((6, 1 + 5 * pattern.lines().count())), "{text}");
            assert_eq!(
                (found.first_detour, found.puzzle.disks()),
                (None, disks),
                "{text}"
            );
        }
    }
}

#[test]
fn a_disk_is_checked_in_any_wording() {
    let has_disk = |(pattern, _): &&(&str, &str)| pattern.lines().next().unwrap().contains("<d>");
    for (pattern, names) in WORDINGS.iter().filter(has_disk) {
        let mut moves = textbook(4, 0, 2);
        moves[7].0 = 3;
        let found = verdict(&written(&moves, pattern, names).join("\n"));
        let fault = found.fault.map(|fault| (fault.number, fault.why.code()));
        assert_eq!(fault, Some((8, "wrong_disk")), "{pattern}");
    }
}

#[test]
fn moves_may_run_together_or_follow_a_prompt() {
    for pattern in [
        "<F><T>",
        "<F>-><T>",
        "<f1>-><t1>",
        "Move disk <d> from <F> to <T>",
        "Mover disco <d> de <F> a <T>. ",
    ] {
        assert_perfect(&seven(pattern, ""));
    }
    for (prompt, pattern) in [
        ("Número de discos: ", "Mover disco <d> de <F> a <T>"),
        ("请输入盘子的数量：", "从<F>移到<T>"),
        ("Mover 3 discos de A a C\n", "Mover disco <d> de <F> a <T>"),
    ] {
        assert_perfect(&format!("{prompt}{}\nTotal: 7", seven(pattern, "\n")));
    }
    let base_case = seven(
        "Mover el disco <d> desde la torre <F> hasta la torre <T>",
        "\n",
    )
    .replace("el disco 1 desde la torre", "disco 1 de")
    .replace("de A hasta la torre", "de A a")
    .replace("de B hasta la torre", "de B a")
    .replace("de C hasta la torre", "de C a");
    assert_perfect(&base_case);
    assert_eq!(verdict("Mover disco 1 de A a C").outcome(), Outcome::Solved);
}

#[test]
fn stages_are_one_list_but_a_second_run_is_another() {
    let lines = written(
        &textbook(3, 0, 2),
        "- Move disk <d> from <F> to <T>",
        "A|B|C",
    );
    let [aside, across, back] = [0..3, 3..4, 4..7].map(|stage| lines[stage].join("\n"));
    let staged = format!(
        "To solve 3 disks:\n\nStep 1: Move 2 disks from A to B\n{aside}\n\n\
         Step 2: Move the largest disk from A to C\n{across}\n\nStep 3: Move 2 disks from B to C\n{back}\n"
    );
    assert_perfect(&staged);
    let summed_up = format!("{staged}\nThe key move:\nDisk 3 goes from A to C.");
    assert!(
        notes(&assert_perfect(&summed_up))
            .concat()
            .contains("summary")
    );
    let wrong = verdict(&staged.replace("disk 2 from B to C", "disk 2 from B to A"));
    assert_eq!((wrong.moves.len(), wrong.first_detour), (5, None));

    let second_run = with(
        "3",
        "",
        "",
        &format!("{}\nAgain:\nAC\nAB\nAC\nBA", seven("<F><T>", "\n")),
    );
    assert_eq!(second_run.fault.map(|fault| fault.line), Some(11));

    let redone = format!(
        "AB\nAC\nBC\nAC\nWait, that is wrong. Again:\n{}",
        seven("<F><T>", "\n")
    );
    let note = "There are 2 lists of moves. The last, on line 6, was read.";
    assert_eq!(notes(&assert_perfect(&redone))[0], note);
}

#[test]
fn a_list_ends_at_a_gap_or_where_it_is_cut_off() {
    for (text, moves, words) in [
        ("AC\nAB\nCB, ..., AC\nAC", 3, "left out on line 3"),
        ("AC\nAB\nCB ... BC\nAC", 3, "left out on line 3"),
        ("AC AB CB … BA BC AC", 3, "left out on line 1"),
        (
            "1 3\n1 2\n(many moves omitted)\n2 3\n1 3",
            2,
            "left out on line 3",
        ),
        (
            "Move disk 1 from A to C\nMove disk 2 from A t",
            1,
            "cut off on line 2",
        ),
        ("disk,from,to\n1,A,C\n2,A", 1, "cut off on line 3"),
    ] {
        let found = verdict(text);
        assert_eq!(
            (found.outcome(), found.moves.len()),
            (Outcome::Unfinished, moves),
            "{text}"
        );
        assert!(
            notes(&found).concat().contains(words),
            "{text}: {:?}",
            found.notes
        );
    }
    let head = format!("{}\n...", seven("<F><T>", "\n"));
    assert_eq!(verdict(&head).outcome(), Outcome::Unfinished);
}

#[test]
fn a_line_shaped_like_its_neighbours_is_never_skipped() {
    let lines = written(&textbook(3, 0, 2), "Mover disco <d> de <F> a <T>", "A|B|C");
    for place in 0..=7 {
        let mut lines = lines.clone();
        lines.insert(place, "Mover disco 1 de ? a C".into());
        assert_eq!(refused_line(&lines.join("\n")), place + 1);
    }
}

#[test]
fn a_refusal_names_the_true_cause() {
    for (text, words) in [
        (
            "move,disk,from\n1,1,A\n2,2,A",
            "Line 1: This table has a From column, but no To",
        ),
        (
            "disk;from\n1;1\n2;1",
            "Line 1: This table has a From column, but no To",
        ),
        (
            "disk,from,to\n1,A,\n2,A,\n",
            "Line 2: This row’s To cell is empty.",
        ),
        (
            "1C\n2B\n1B",
            "Line 1: This move has the number 1 and only one tower, C.",
        ),
        ("AC AB CB AC BA oops! ?? BC AC BA AC AB", "“oops! ?? BC AC"),
    ] {
        let error = check(&Parameters::default(), text).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn older_encodings_are_read() {
    use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
    for (encoding, pattern) in [
        (WINDOWS_1251, "Переложить диск <d> с <F> на <T>"),
        (GBK, "把第<d>个盘子从<F>移到<T>"),
        (SHIFT_JIS, "円盤<d>を<F>から<T>へ移動"),
        (EUC_KR, "<d>번 원반을 <F>에서 <T>로 옮깁니다"),
        (WINDOWS_1252, "Déplacer le disque <d> de <F> à <T>"),
        (WINDOWS_1252, "<F>–<T>"),
        (WINDOWS_1252, "<f1>—<t1>"),
        (WINDOWS_1252, "• “<F>” to “<T>”"),
        (WINDOWS_1252, "<F>\u{a0}to\u{a0}<T>"),
    ] {
        let text = seven(pattern, "\r\n");
        assert_eq!(decode(&encoding.encode(&text).0), text);
    }
}

#[test]
fn a_long_list_has_its_wrong_move_placed_exactly() {
    let mut moves = textbook(12, 0, 2);
    moves[3001].2 = moves[3000].2;
    for (pattern, between) in [
        ("<n>. Move disk <d> from <F> to <T>", "\n"),
        ("<F><T>", "\r\n"),
        ("<F><T>", " "),
        ("de <F> a <T>", "; "),
    ] {
        let lines = written(&moves, pattern, "A|B|C");
        let text = lines.join(between);
        let fault = with("12", "", "", &text).fault.unwrap();
        let line = if between.contains('\n') { 3002 } else { 1 };
        assert_eq!((fault.number, fault.line), (3002, line));
        let end = lines[..3002].join(between).len();
        assert!(
            (end - lines[3001].len()..end).contains(&fault.span.0),
            "{pattern}"
        );
    }
}

#[test]
fn talk_about_the_moves_is_not_more_of_them() {
    for (above, pattern, below) in [
        (
            "To move 3 disks from A to C, move 2 disks from A to B, then move disk 3 from A to C, and \
             then move the 2 disks from B to C.\n",
            "<n>. Move disk <d> from <F> to <T>.",
            "\nThe key is step 4, where disk 3 goes from A to C.",
        ),
        (
            "Hay que llevar 3 discos de A a C.\n",
            "<n>. Mueve el disco <d> de <F> a <T>.",
            "\nEn resumen: movemos 2 discos a B, el disco 3 a C y luego los 2 discos de B a C.",
        ),
        (
            "先把2个盘从A移到B，再把最大的盘从A移到C。",
            "圆盘<d>：<F> → <T>",
            "总共需要 7 步。",
        ),
        (
            "3枚の円盤を第1軸から第3軸へ移動します",
            "円盤[<d>]を<f1>軸から<t1>軸へ移動",
            "",
        ),
    ] {
        assert_perfect(&format!("{above}\n{}\n{below}", seven(pattern, "\n")));
    }
    for (above, pattern) in [
        (
            "2024-03-01 10:00:00 INFO starting",
            "2024-03-01 10:00:0<n> INFO move(disk=<d>, to=<t1>, from=<f1>)",
        ),
        ("원반 3개를 A에서 C로 옮기기", "원반 <d>을 <F>에서 <T>로"),
    ] {
        assert_perfect(&format!("{above}\n{}\nOn a fini.", seven(pattern, "\n")));
    }
    let short =
        verdict("Lege Scheibe 1 von A auf C\nLege Scheibe 2 von A auf B\nFertig nach 2 Zügen.");
    assert_eq!(short.outcome(), Outcome::Unfinished);
}
