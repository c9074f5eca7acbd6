//! A solution as text, a piece at a time.

use std::fmt::Write;

use super::TowerNames;
use crate::puzzle::{Disk, Move, Position, Puzzle, Rules, Tower};
use crate::solver::{Moves, Solution};

/// Pairs have no numbers in them, so the moves of a stack this high read the same each time that
/// it takes the same route.
const STACK_DISKS: Disk = 14;
const STACK_MOVES: u128 = (1 << STACK_DISKS) - 1;
/// The text of one such stack and the move after it.
const PIECE_BYTES: usize = 3 << STACK_DISKS;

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
    stacks: Vec<(Move, String)>,
    /// Each tower's name, ready to write. It is empty for letters.
    names: Vec<String>,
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
            stacks: Vec::new(),
            names: Vec::new(),
        }
    }

    /// Calls the towers by `names`, as text or CSV. The other formats are for programs, and keep
    /// their letters.
    pub fn with_names(self, names: &TowerNames) -> Self {
        let write = |tower| match self.format {
            Format::Csv => csv_field(names.of(tower)),
            _ => names.of(tower),
        };
        let towers = (0..).map_while(Tower::from_index);
        let names = towers.filter(|_| !names.is_default()).map(write).collect();
        Self { names, ..self }
    }

    /// The text of a whole stack's moves, if they come next.
    fn next_stack(&mut self) -> Option<&str> {
        if self.format != Format::Pairs || self.last - self.number < STACK_MOVES {
            return None;
        }
        let route = self.moves.skip_stack(STACK_DISKS)?;
        self.number += STACK_MOVES;
        if self.stacks.iter().all(|(known, _)| *known != route) {
            self.stacks.push((route, stack_text(route)));
        }
        let found = self.stacks.iter().find(|(known, _)| *known == route);
        found.map(|(_, text)| text.as_str())
    }
}

impl Iterator for Listing {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let mut text = String::with_capacity(PIECE_BYTES + 100);
        text += std::mem::take(&mut self.header);
        while text.len() < PIECE_BYTES && self.number < self.last {
            if let Some(stack) = self.next_stack() {
                text += stack;
                continue;
            }
            let Some((disk, action)) = self.moves.next() else {
                break;
            };
            self.number += 1;
            let (number, from, to) = (self.number, action.from.letter(), action.to.letter());
            let written = match self.format {
                Format::Text | Format::Csv if !self.names.is_empty() => {
                    let [from, to] = [action.from, action.to]
                        .map(|tower| &self.names[usize::from(tower.index())]);
                    write_line(&mut text, self.format, number, disk, from, to)
                }
                Format::Text | Format::Csv => {
                    write_line(&mut text, self.format, number, disk, from, to)
                }
                Format::Jsonl => writeln!(
                    text,
                    r#"{{"move":"{number}","disk":{disk},"from":"{from}","to":"{to}"}}"#
                ),
                Format::Pairs => pair(action)
                    .into_iter()
                    .try_for_each(|c| text.write_char(c)),
            };
            written.expect("a string takes any text");
        }
        (!text.is_empty()).then_some(text)
    }
}

fn write_line<T: std::fmt::Display>(
    text: &mut String,
    format: Format,
    number: u128,
    disk: Disk,
    from: T,
    to: T,
) -> std::fmt::Result {
    match format {
        Format::Csv => writeln!(text, "{number},{disk},{from},{to}"),
        _ => writeln!(text, "{number}. Move disk {disk} from {from} to {to}"),
    }
}

/// A name holds no comma or line break. An apostrophe stops a spreadsheet from running it.
fn csv_field(mut name: String) -> String {
    if name.starts_with(['=', '+', '-', '@']) {
        name.insert(0, '\'');
    }
    match name.contains('"') {
        true => format!("\"{}\"", name.replace('"', "\"\"")),
        false => name,
    }
}

fn pair(action: Move) -> [char; 3] {
    [action.from.letter(), action.to.letter(), '\n']
}

fn stack_text(Move { from, to }: Move) -> String {
    let stack = |tower| Position::stacked(STACK_DISKS, tower).expect("it is small");
    let puzzle = Puzzle::new(Rules::CLASSIC, stack(from), stack(to)).expect("the ends are alike");
    let solution = Solution::of(&puzzle).expect("three towers need no search");
    solution
        .moves_after(0)
        .flat_map(|(_, action)| pair(action))
        .collect()
}
