//! The built `hanoi` program, run as a shell would run it.

use std::fs;
use std::io::{Read, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command
        .args(arguments.split_whitespace())
        .current_dir(SAMPLES);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

fn feed(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn hanoi(arguments: &str, input: &str) -> Run {
    feed(&mut command(arguments), input.as_bytes())
}

#[test]
fn every_sample_gets_its_verdict_however_it_was_saved() {
    let table = fs::read_to_string(format!("{SAMPLES}/expected.tsv")).unwrap();
    assert_eq!(
        table.lines().count(),
        fs::read_dir(SAMPLES).unwrap().count()
    );
    for row in table.lines().skip(1) {
        let [file, flags, verdict, count, line] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let bytes = fs::read(format!("{SAMPLES}/{file}")).unwrap();
        let text = hanoi::checker::decode(&bytes).replace("\r\n", "\n");
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let padded = text.replace('\n', if text.contains(';') { ";;\n" } else { ",,\n" });
        let quoted: String = text.lines().map(|line| format!("\"{line}\"\n")).collect();
        let mut saves = vec![&bytes[..], windows.as_bytes(), &wide, padded.as_bytes()];
        saves.extend((!text.contains([';', '|'])).then_some(quoted.as_bytes()));
        for saved in saves {
            let run = feed(&mut command(&format!("check --json {flags}")), saved);
            if verdict == "unreadable" {
                assert_eq!((run.status, &*run.out), (2, ""), "{file}");
                assert!(
                    run.err.contains(&format!("Line {line}:")),
                    "{file}: {}",
                    run.err
                );
                continue;
            }
            let found: Value = serde_json::from_str(&run.out).expect(&run.err);
            assert_eq!(found["verdict"], verdict, "{file}");
            assert_eq!(
                found["count"],
                json!(count.parse::<u32>().unwrap()),
                "{file}"
            );
            assert_eq!(
                found["error"]["line"],
                json!(line.parse::<u32>().ok()),
                "{file}"
            );
            assert_eq!(run.status, i32::from(verdict != "solved"), "{file}");
        }
    }
}

#[test]
fn a_verdict_has_every_field() {
    let run = hanoi("check --disks 3 --to C --json", "AB BC\nAC");
    let message = "Disk 2 is bigger than disk 1, so it can’t go on top of it.";
    let wanted = json!({
        "verdict": "illegal", "count": 2, "minimum": "7", "proved": true, "remaining": "6",
        "position": "CAA", "first_detour": 1, "notes": [], "mistakes": [],
        "puzzle": {"disks": 3, "from": "AAA", "to": "CCC", "towers": 3, "rules": "classic"},
        "error": {"code": "larger_on_smaller", "move": 3, "line": 2, "message": message},
    });
    assert_eq!(serde_json::from_str::<Value>(&run.out).unwrap(), wanted);
}

#[test]
fn several_files_get_a_line_each_and_the_worst_status() {
    let run = hanoi("check pairs.txt missing.txt stops-early.txt", "");
    assert_eq!(
        run.out,
        "pairs.txt: Solved. Moves 3 disks from A to C in 7 moves, the fewest possible.\n\
         stops-early.txt: Unfinished after 5 moves. The goal is 2 moves away. \
         The puzzle is 3 disks from A to C.\n"
    );
    assert!(run.err.contains("hanoi: missing.txt: "));
    assert_eq!(run.status, 2);
    let json = hanoi("check --json planner.txt pairs.txt", "").out;
    let lines: Vec<Value> = json
        .lines()
        .map(|l| serde_json::from_str(l).unwrap())
        .collect();
    assert_eq!(
        (&lines[0]["error"]["line"], &lines[1]["file"]),
        (&json!(1), &json!("pairs.txt"))
    );
}

#[test]
fn several_files_are_one_exercise_unless_each_is_asked_for() {
    let other_goal = "AB AC BC AB CA CB AB";
    let run = hanoi("check --csv pairs.txt with-a-detour.txt -", other_goal);
    let row = run.out.lines().last().unwrap();
    assert!(
        row.starts_with("'-,unfinished,7,7,") && row.ends_with("3 disks from A to B.,3,A,C,"),
        "{row}"
    );
    assert!(run.status == 1 && run.err.starts_with("The puzzle is 3 disks from A to C."));

    let run = hanoi("check pairs.txt -", other_goal);
    assert_eq!((run.status, &*run.out), (2, ""));
    assert!(
        run.err.contains("--disks and --to, or use --each"),
        "{}",
        run.err
    );
    assert_eq!(hanoi("check --each pairs.txt -", other_goal).status, 0);
}

#[test]
fn a_mistake_is_named_in_each_format() {
    let (moves, said) = (
        "AC AB CA AC BC BA CB",
        "The second call has its goal and spare swapped.",
    );
    assert!(hanoi("check", moves).out.trim_end().ends_with(said));
    assert!(
        hanoi("check --csv", moves)
            .out
            .ends_with(",second_call_swapped\n")
    );
    let json: Value = serde_json::from_str(&hanoi("check --json", moves).out).unwrap();
    assert_eq!(
        json["mistakes"],
        json!([{"code": "second_call_swapped", "message": said}])
    );
}

#[test]
fn a_table_has_a_row_for_every_file() {
    let run = hanoi(
        "check --csv --strict with-a-detour.txt =none.txt empty-tower.txt planner.txt",
        "",
    );
    let rows: Vec<&str> = run.out.lines().collect();
    let starts = [
        "file,verdict,count,minimum,first_detour,line,message,disks,from,to,mistake",
        "with-a-detour.txt,solved,8,7,1,,Moves 3 disks from A to C in 8 moves.",
        "'=none.txt,unreadable,,,,,",
        "empty-tower.txt,illegal,1,7,,2,\"Move 2, on line 2, is illegal.",
        "planner.txt,unreadable,,,,1,\"Line 1: ",
    ];
    assert_eq!((rows.len(), run.status), (starts.len(), 2));
    for (row, start) in rows.iter().zip(starts) {
        assert!(row.starts_with(start), "{row}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_is_a_message() {
    let limited = "ulimit -v 60000 && yes AB | head -c 90000000 | \"$0\" check";
    let mut shell = Command::new("sh");
    let output = shell
        .args(["-c", limited, env!("CARGO_BIN_EXE_hanoi")])
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(message.contains("not enough memory"), "{message}");
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/too-big.txt");
    fs::File::create(path)
        .unwrap()
        .set_len((512 << 20) + 1)
        .unwrap();
    let run = feed(command("check").arg(path), b"");
    fs::remove_file(path).unwrap();
    assert_eq!(run.status, 2);
    assert!(run.err.contains("512 MiB"), "{}", run.err);
}

#[test]
fn answers_are_plain() {
    for (arguments, answer) in [
        ("count", "7\n"),
        ("count 0", "0\n"),
        ("count 64", "18446744073709551615\n"),
        ("count 128", "340282366920938463463374607431768211455\n"),
        ("count 1e3 --to A", "0\n"),
        ("count --from [[3],[2,1],[]]", "4\n"),
        ("position 4 --after 8", "BBBC\n"),
        ("solve 1", "1. Move disk 1 from A to C\n"),
        ("solve 2 --format pairs", "AB\nAC\nBC\n"),
        (
            "solve --format csv --skip 3 --limit 1",
            "move,disk,from,to\n4,3,A,C\n",
        ),
        (
            "solve 64 --format jsonl --skip 9,223,372,036,854,775,807 --limit 1",
            "{\"move\":\"9223372036854775808\",\"disk\":64,\"from\":\"A\",\"to\":\"C\"}\n",
        ),
    ] {
        let run = hanoi(arguments, "");
        assert_eq!(
            (run.status, &*run.out, &*run.err),
            (0, answer, ""),
            "{arguments}"
        );
    }
    assert_eq!(hanoi("count 100,000", "").out.trim().len(), 30_103);
}

#[test]
fn refusals_name_the_cause() {
    for (arguments, cause) in [
        ("count 100001", "100,000 disks"),
        ("count -1", "less than zero"),
        ("solve 101", "100 disks"),
        ("solve --from CAX", "--from: “CAX”"),
        ("solve --skip 8", "has 7 moves"),
        ("solve --limit 1.5", "not a whole number"),
        ("position --after 8", "has 7 moves"),
        ("play 16", "1 to 15 disks"),
        ("play 200", "1 to 15 disks"),
        ("play --to A", "nothing to move"),
        ("check --disks many", "“many” is not a number"),
    ] {
        let run = hanoi(arguments, "");
        assert_eq!((run.status, &*run.out), (2, ""), "{arguments}");
        assert!(run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

#[test]
fn an_endless_solution_streams_and_a_closed_pipe_ends_it_quietly() {
    let mut child = command("solve 100 --format pairs").spawn().unwrap();
    let mut start = [0; 9];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(&start, b"AB\nAC\nBC\n");
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[cfg(unix)]
#[test]
fn a_limit_on_file_size_does_not_apply_to_a_pipe() {
    let script = r#"ulimit -f 1; "$0" solve 16 | wc -l"#;
    let output = Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_hanoi")])
        .output();
    assert_eq!(output.unwrap().stdout.trim_ascii(), b"65535");
}

#[test]
fn a_long_solution_is_the_textbook_one_in_a_pipe_and_in_a_file() {
    fn carry(disks: u8, [from, to, spare]: [char; 3], text: &mut String) {
        if disks > 0 {
            carry(disks - 1, [from, spare, to], text);
            text.extend([from, to, '\n']);
            carry(disks - 1, [spare, to, from], text);
        }
    }
    let mut expected = String::new();
    carry(20, ['A', 'C', 'B'], &mut expected);
    assert!(hanoi("solve 20 --format pairs", "").out == expected);

    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/twenty-disks.txt");
    let file = fs::File::create(path).unwrap();
    feed(command("solve 20 --format pairs").stdout(file), b"");
    assert!(fs::read_to_string(path).unwrap() == expected);

    // No two pieces of this are alike, and there are more than are kept.
    let table = hanoi("solve 18 --format csv", "").out;
    let numbers = table.lines().skip(1).map(|row| row.split(',').next());
    assert!(
        numbers
            .map(|text| text?.parse().ok())
            .eq((1..1 << 18).map(Some))
    );
}

#[test]
fn play_refuses_kindly_and_counts_only_moves() {
    let run = hanoi(
        "play 2",
        "b\nx\na\na\nundo\n1\n2\nab\nwhat\nA to C\nu\nhint\na-c\n2 3\n",
    );
    let mut rest = &*run.out;
    for words in [
        "Tower B is empty",
        "There is no tower X. Choose A, B or C.",
        "Disk 1 is already on tower A.",
        "There is no move to take back.",
        "Disk 2 is bigger than disk 1",
        "“what” is not a tower or a move.",
        "Try disk 2 from A to C.",
        "You did it in 3 moves! That is the fewest possible!",
    ] {
        rest = rest
            .split_once(words)
            .unwrap_or_else(|| panic!("no {words} in {rest}"))
            .1;
    }
    assert_eq!(run.status, 0);
}

#[test]
fn play_takes_the_sentences_that_solve_writes() {
    let run = hanoi(
        "play 2",
        &format!("disk 2 from A to B\n{}", hanoi("solve 2", "").out),
    );
    assert!(run.out.contains("the top disk of tower A is disk 1"));
    assert!(run.out.contains("You did it in 3 moves!"));
}

#[test]
fn play_starts_with_five_disks_and_ends_with_its_input() {
    for input in [&b"ac\n\xff\na\n"[..], b"ac\r\nQUIT\r\nab\r\n"] {
        let run = feed(&mut command("play"), input);
        assert!(run.out.contains("(====5====)") && run.out.contains("31 moves"));
        assert!(
            run.out.ends_with("Stopped after 1 move. Goodbye!\n"),
            "{}",
            run.out
        );
        assert_eq!((run.status, run.out.contains('\x1b')), (0, false));
    }
    assert!(hanoi("play --from BC", "").out.contains("done in 1 move."));
}

#[test]
fn colour_gives_way_to_no_color() {
    let mut play = command("play");
    assert!(
        feed(play.env("CLICOLOR_FORCE", "1"), b"")
            .out
            .contains('\x1b')
    );
    assert!(!feed(play.env("NO_COLOR", "1"), b"").out.contains('\x1b'));
}
