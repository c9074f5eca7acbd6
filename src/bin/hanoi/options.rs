//! The command line. `packager` makes the man pages from this file.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use hanoi::Parameters;
use hanoi::notation::{Format, whole_number};

/// Play, solve, count and check the Tower of Hanoi.
#[derive(Parser)]
#[command(
    name = "hanoi",
    version,
    after_help = "\
Examples:
  hanoi play
  hanoi solve 4
  hanoi count 64
  hanoi position 10 --after 500
  ./my-program | hanoi check

Exit status:
  0  done, or solved
  1  an illegal move, or not solved
  2  wrong usage, unreadable input, or past a limit"
)]
pub struct Options {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play at a prompt, with five disks unless you say otherwise
    #[command(after_help = "\
At the prompt, type a tower (A or 1) or a whole move (AC, or A to C), or hint, undo or quit.

Examples:
  hanoi play
  hanoi play 3 --to B
  hanoi play 3 --rules cyclic")]
    Play {
        #[command(flatten)]
        disks: Disks,
        #[command(flatten)]
        puzzle: PuzzleOptions,
    },
    /// Print the shortest solution, for up to 100 disks
    #[command(after_help = "\
Examples:
  hanoi solve 4
  hanoi solve --from 'A: 5 4 3 | B: 2 | C: 1' --to B
  hanoi solve 10 --format csv > moves.csv
  hanoi solve 64 --skip 1e18 --limit 5")]
    Solve {
        #[command(flatten)]
        disks: Disks,
        #[command(flatten)]
        puzzle: PuzzleOptions,
        /// How to write each move
        #[arg(long, value_enum, default_value = "text", ignore_case = true)]
        format: Format,
        /// Leave out the first K moves
        #[arg(long, value_name = "K", default_value = "0")]
        #[arg(value_parser = whole_number, allow_negative_numbers = true)]
        skip: u128,
        /// Print at most N moves
        #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
        limit: Option<u128>,
    },
    /// Print the fewest moves, for up to 100,000 disks
    #[command(after_help = "\
Examples:
  hanoi count 64
  hanoi count --from CAAB --to B
  hanoi count 10000 --towers 4")]
    Count {
        #[command(flatten)]
        disks: Disks,
        #[command(flatten)]
        puzzle: PuzzleOptions,
    },
    /// Print the tower of each disk, smallest first, part way through the solution
    #[command(after_help = "Example:\n  hanoi position 10 --after 500")]
    Position {
        #[command(flatten)]
        disks: Disks,
        #[command(flatten)]
        puzzle: PuzzleOptions,
        /// How many moves have been made
        #[arg(long, value_name = "K", value_parser = whole_number, allow_negative_numbers = true)]
        after: u128,
    },
    /// Say whether a list of moves is legal and solves the puzzle
    #[command(after_help = "\
Moves may be written as AC, A -> C, 1 3, sentences in any language, JSON, CSV or a table.
What is not given is taken from the list's heading or its moves, and a note says so.

Examples:
  ./my-program | hanoi check
  hanoi check --disks 5 --strict --csv homework/*.txt > marks.csv
  hanoi check moves.json --json")]
    Check(CheckOptions),
}

#[derive(Args)]
pub struct Disks {
    /// How many disks [default: as many as --from or --to shows, else 3; 5 for play]
    #[arg(allow_negative_numbers = true)]
    disks: Option<String>,
    /// The same as DISKS, as `check` spells it
    #[arg(long = "disks", conflicts_with = "disks", hide = true)]
    flag: Option<String>,
}

impl Disks {
    pub fn text(&self) -> &str {
        (self.disks.as_deref().or(self.flag.as_deref())).unwrap_or_default()
    }
}

#[derive(Args)]
pub struct CheckOptions {
    /// Files of moves, each up to 512 MiB; - or none for standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// How many disks [default: what the heading says, else what the moves show]
    #[arg(long, allow_negative_numbers = true)]
    pub disks: Option<String>,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
    /// Print each verdict as a line of JSON
    #[arg(long)]
    pub json: bool,
    /// Print a table with a row for each file
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Guess nothing: what is not given has its default (3 disks, A to the last tower), disks count
    /// from 1 for the smallest, and towers from A or 1
    #[arg(long)]
    pub strict: bool,
    /// Work out each file's puzzle apart [default: all are judged against the one that is given, or
    /// that over half of them attempt]
    #[arg(long)]
    pub each: bool,
}

#[derive(Args)]
pub struct PuzzleOptions {
    /// The start: a tower, a letter for each disk from the smallest (CAA), or stacks from the
    /// bottom ('A: 3 2 | C: 1') [default: A]
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// The goal, written the same way [default: the last tower]
    #[arg(long, value_name = "POSITION")]
    to: Option<String>,
    /// How many towers, from 3 to 8 [default: 3]
    #[arg(long, value_name = "N")]
    towers: Option<String>,
    /// classic, or with 3 towers adjacent (A<->B<->C) or cyclic (A->B->C->A) [default: classic]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
}

impl PuzzleOptions {
    pub fn with_disks<'a>(&'a self, disks: &'a str) -> Parameters<'a> {
        let text = |option: &'a Option<String>| option.as_deref().unwrap_or_default();
        Parameters {
            disks,
            from: text(&self.from),
            to: text(&self.to),
            towers: text(&self.towers),
            rules: text(&self.rules),
        }
    }
}
