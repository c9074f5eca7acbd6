//! `hanoi`: play, solve, count and check in a terminal.

mod check;
mod drawing;
mod entry;
mod options;
mod play;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use hanoi::notation::{Listing, ParameterError};
use hanoi::words::{BEST_KNOWN, counted, grouped};
use hanoi::{Puzzle, Solution, SolverCache};

use options::{Command, Options, PuzzleOptions};

/// The exit status, worst last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    NotSolved = 1,
    Refused = 2,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{flag}{0}", flag = flag(.0))]
    Puzzle(#[from] ParameterError),
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Io(#[from] io::Error),
}

fn flag(error: &ParameterError) -> String {
    match error.parameter() {
        "disks" => "disks: ".into(),
        name => format!("--{name}: "),
    }
}

fn main() -> ExitCode {
    let status = match run(Options::parse().command) {
        Ok(status) => status,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => Status::Done,
        Err(failure) => {
            tell(format_args!("hanoi: {failure}"));
            Status::Refused
        }
    };
    ExitCode::from(status as u8)
}

fn run(command: Command) -> Result<Status, Failure> {
    let mut out = io::stdout();
    match command {
        Command::Play { disks, puzzle } => return play::run(disks.text(), &puzzle),
        Command::Check(options) => return check::run(&options),
        Command::Count { disks, puzzle } => {
            let parameters = puzzle.with_disks(disks.text());
            let (count, is_proved) = parameters.count(&SolverCache::default())?;
            if !is_proved {
                tell(BEST_KNOWN);
            }
            parameters
                .read()
                .iter()
                .flat_map(|parsed| &parsed.notes)
                .for_each(tell);
            writeln!(out, "{count}")?;
        }
        Command::Solve {
            disks,
            puzzle,
            format,
            skip,
            limit,
        } => {
            let solution = solve(disks.text(), &puzzle)?;
            if solution.is_empty() {
                tell("The disks are already at the goal.");
            }
            if skip > solution.len() {
                return Err(past_the_end("--skip", skip, &solution));
            }
            for piece in Listing::new(&solution, format, skip, limit) {
                out.write_all(piece.as_bytes())?;
            }
        }
        Command::Position {
            disks,
            puzzle,
            after,
        } => {
            let solution = solve(disks.text(), &puzzle)?;
            let position = solution.position_after(after);
            let position = position.ok_or_else(|| past_the_end("--after", after, &solution))?;
            writeln!(out, "{position}")?;
        }
    }
    out.flush()?;
    Ok(Status::Done)
}

fn read_puzzle(disks: &str, options: &PuzzleOptions) -> Result<Puzzle, ParameterError> {
    let parsed = options.with_disks(disks).read()?;
    parsed.notes.iter().for_each(tell);
    Ok(parsed.puzzle)
}

fn solve(disks: &str, options: &PuzzleOptions) -> Result<Solution, ParameterError> {
    let puzzle = read_puzzle(disks, options)?;
    let solution = Solution::of(&puzzle)?;
    if !solution.is_proved() {
        tell(BEST_KNOWN);
    }
    Ok(solution)
}

fn past_the_end(flag: &str, moves: u128, solution: &Solution) -> Failure {
    let (moves, length) = (grouped(moves), counted(solution.len(), "move"));
    Failure::Usage(format!(
        "{flag}: {moves} is past the end. The solution has {length}."
    ))
}

/// Like `eprintln!`, which would panic on a closed pipe.
fn tell(note: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "{note}");
}
