//! Lines that a program or a terminal has round its moves: source code, commands and crashes.

use super::lexer::{Cursor, Token};
use super::prose::Kind;
use super::words::Word;

const CODE_OPENINGS: &str = "def |function |fn |func |void |public |private |static |#include|\
    import |procedure |if (|if(|if n|IF |else|ELSE";
const PRINTING: &str = "print(|print (|print \"|printf(|rintln|console.log|cout <<|cout<<|puts(|\
    puts \"|echo \"|WriteLine(|writeln(|write(";
/// What Python, JavaScript, Java, C#, Rust, Go and a shell say when the stack runs out.
const OVERFLOWS: &str = "RecursionError|maximum recursion|Maximum call stack|too much recursion|\
    StackOverflow|Stack overflow.|stack overflow|overflowed its stack|Segmentation fault|\
    stack level too deep|de segmento|de segmentação|段错误";
const CRASHES: &str = "Traceback (most|Exception in thread|Unhandled exception|Uncaught |\
    panicked at|core dumped|Error: |error: |terminate called|Killed|KeyboardInterrupt|limit exceeded|\
    exit code |exit status ";
/// What any of these has to say comes early in its line.
const MAX_BYTES: usize = 200;

/// None for any other line.
pub(super) fn kind(line: &str) -> Option<Kind> {
    let line = line[..line.floor_char_boundary(MAX_BYTES)]
        .trim_start_matches([' ', '\t', '"', '\u{feff}']);
    let has = |all: &str| all.split('|').any(|words| line.contains(words));
    let name = line.split(':').next().unwrap_or_default();
    let is_exception = !name.contains(' ')
        && name.len() > "Error".len()
        && (name.ends_with("Error") || name.ends_with("Exception"));
    match () {
        () if is_command(line) || has("exit code 0|exit status 0") => Some(Kind::Heading),
        () if has(PRINTING) || CODE_OPENINGS.split('|').any(|word| line.starts_with(word)) => {
            Some(Kind::Code)
        }
        // A sentence that only speaks of an overflow has a full stop after it.
        () if has(OVERFLOWS) && (!line.ends_with('.') || line.starts_with("Stack")) => {
            Some(Kind::Overflow)
        }
        () if has(CRASHES) || is_exception => Some(Kind::Crash),
        // A program may print each of its calls, with all three towers.
        () if is_call(line) || has("aux=|via=|spare=|temp=") => Some(Kind::Heading),
        () => None,
    }
}

/// Whether it is a program's own text, whose words and letters say nothing of a puzzle.
pub(crate) fn is_source(line: &str) -> bool {
    is_call(line) || kind(line) == Some(Kind::Code)
}

/// `hanoi(3, A, C, B)`. A move has fewer arguments.
fn is_call(line: &str) -> bool {
    let call = line
        .split_once('(')
        .filter(|(name, _)| name.ends_with(char::is_alphabetic));
    let arguments = call.and_then(|(_, rest)| rest.split_once(')'));
    arguments.is_some_and(|(all, _)| all.matches(',').count() >= 3 && !all.contains(['(', '[']))
}

/// A shell's prompt, or Python's, with whatever was typed at it.
fn is_command(line: &str) -> bool {
    let rest = ["$ ", "% ", ">>> "]
        .iter()
        .find_map(|prompt| line.strip_prefix(prompt));
    let is_typed = |rest| {
        matches!(
            Cursor::new(rest).token,
            Token::Word(Word::Other | Word::Title) | Token::Dot
        )
    };
    let user = line.split([' ', ':']).find(|word| !word.starts_with('('));
    rest.is_some_and(is_typed)
        || user.is_some_and(|user| user.contains('@'))
        || line.strip_prefix("PS ").unwrap_or(line).get(1..3) == Some(":\\")
        || line.starts_with("PS /")
}
