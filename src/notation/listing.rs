//! A solution as text, a piece at a time.

use std::fmt::Write;

use crate::{Moves, Solution};

/// About what a pipe holds.
const PIECE_BYTES: usize = 1 << 16;

/// A way to write moves, one to a line. The checker reads them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Format {
    /// 1. Move disk 1 from A to C
    Text,
    /// AC
    Pairs,
    /// 1,1,A,C under the header move,disk,from,to
    Csv,
    /// {"move":"1","disk":1,"from":"A","to":"C"}
    Jsonl,
}

/// The text of a solution, in pieces of a fixed size however long it is.
///
/// ```
/// # use hanoi::{Format, Listing, Puzzle, Solution};
/// let solution = Solution::of(&Puzzle::standard(2)?)?;
/// let text: String = Listing::new(&solution, Format::Csv, 1, None).collect();
/// assert_eq!(text, "move,disk,from,to\n2,2,A,C\n3,1,B,C\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Listing {
    moves: Moves,
    format: Format,
    header: &'static str,
    /// The numbers of the move last written, and of the last to write.
    number: u128,
    last: u128,
}

impl Listing {
    /// Leaves out the first `skip` moves, and writes at most `limit`.
    pub fn new(solution: &Solution, format: Format, skip: u128, limit: Option<u128>) -> Self {
        Self {
            moves: solution.moves_after(skip),
            format,
            header: if format == Format::Csv {
                "move,disk,from,to\n"
            } else {
                ""
            },
            number: skip,
            last: skip.saturating_add(limit.unwrap_or(u128::MAX)),
        }
    }
}

impl Iterator for Listing {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let mut text = String::with_capacity(PIECE_BYTES + 100);
        text += std::mem::take(&mut self.header);
        while text.len() < PIECE_BYTES && self.number < self.last {
            let Some((disk, action)) = self.moves.next() else {
                break;
            };
            self.number += 1;
            let (number, from, to) = (self.number, action.from.letter(), action.to.letter());
            let written = match self.format {
                Format::Text => writeln!(text, "{number}. Move disk {disk} from {from} to {to}"),
                Format::Csv => writeln!(text, "{number},{disk},{from},{to}"),
                Format::Jsonl => writeln!(
                    text,
                    r#"{{"move":"{number}","disk":{disk},"from":"{from}","to":"{to}"}}"#
                ),
                Format::Pairs => [from, to, '\n']
                    .into_iter()
                    .try_for_each(|c| text.write_char(c)),
            };
            written.expect("a string takes any text");
        }
        (!text.is_empty()).then_some(text)
    }
}
