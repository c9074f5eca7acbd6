//! A solution as text, a piece at a time.

use super::{Separator, TowerNames, csv_field};
use crate::puzzle::{Disk, MAX_TOWERS, Move, Position, Puzzle, Rules, Tower};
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
/// # use hanoi::{Puzzle, Solution, notation::{Format, Listing}};
/// let solution = Solution::of(&Puzzle::standard(2)?)?;
/// let text: String = Listing::new(&solution, Format::Csv, 1, None).collect();
/// assert_eq!(text, "move,disk,from,to\n2,2,A,C\n3,1,B,C\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Listing {
    moves: Moves,
    format: Format,
    header: String,
    separator: Separator,
    /// The numbers of the move last written, and of the last to write.
    number: u128,
    last: u128,
    /// That first number in decimal. Counting in it is far quicker than writing each one out.
    digits: Vec<u8>,
    /// What follows a move's number, for each disk and route that has come up.
    endings: Vec<Vec<u8>>,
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
            header: match format {
                Format::Csv => "move,disk,from,to\n".into(),
                _ => String::new(),
            },
            separator: Separator::Comma,
            number: skip,
            last: skip.saturating_add(limit.unwrap_or(u128::MAX)),
            digits: skip.to_string().into(),
            endings: Vec::new(),
            stacks: Vec::new(),
            names: Vec::new(),
        }
    }

    /// Calls the towers by `names`, as text or CSV. The other formats are for programs, and keep
    /// their letters.
    pub fn with_names(self, names: &TowerNames) -> Self {
        let write = |tower| match self.format {
            Format::Csv => csv_field(&names.of(tower)),
            _ => names.of(tower),
        };
        let towers = (0..).map_while(Tower::from_index);
        let names = towers.filter(|_| !names.is_default()).map(write).collect();
        Self { names, ..self }
    }

    /// Makes [`Format::Csv`] open in Excel by a double click.
    pub fn for_spreadsheet(mut self, separator: Separator) -> Self {
        if self.format == Format::Csv {
            let header = self.header.replace(',', separator.mark());
            self.header = format!("{}{header}", Separator::BYTE_ORDER_MARK);
            self.separator = separator;
        }
        self
    }

    /// Words each move of `puzzle` with `sentence`, which follows the move's number in
    /// [`Format::Text`]. It is called once for each disk and route, however long the solution.
    ///
    /// ```
    /// # use hanoi::{Puzzle, Solution, notation::{Format, Listing}};
    /// let puzzle = Puzzle::standard(1)?;
    /// let listing = Listing::new(&Solution::of(&puzzle)?, Format::Text, 0, None)
    ///     .with_sentences(&puzzle, |disk, action| format!("Disco {disk}: {action}"));
    /// assert_eq!(listing.collect::<String>(), "1. Disco 1: A → C\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_sentences(
        mut self,
        puzzle: &Puzzle,
        sentence: impl Fn(Disk, Move) -> String,
    ) -> Self {
        if self.format == Format::Text {
            for disk in 1..=puzzle.disks() {
                for action in puzzle.rules().routes() {
                    self.set_ending(disk, action, format!(". {}\n", sentence(disk, action)));
                }
            }
        }
        self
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

    fn write_numbered(&mut self, text: &mut Vec<u8>, disk: Disk, action: Move) {
        count_up(&mut self.digits);
        let place = place(disk, action);
        if self.endings.get(place).is_none_or(Vec::is_empty) {
            self.set_ending(disk, action, self.ending(disk, action));
        }
        if self.format == Format::Jsonl {
            text.extend_from_slice(br#"{"move":""#);
        }
        text.extend_from_slice(&self.digits);
        text.extend_from_slice(&self.endings[place]);
    }

    #[cold]
    fn set_ending(&mut self, disk: Disk, action: Move, ending: String) {
        let place = place(disk, action);
        self.endings
            .resize(self.endings.len().max(place + 1), Vec::new());
        self.endings[place] = ending.into();
    }

    #[cold]
    fn ending(&self, disk: Disk, Move { from, to }: Move) -> String {
        let name = |tower: Tower| {
            self.names
                .get(usize::from(tower.index()))
                .cloned()
                .unwrap_or(tower.to_string())
        };
        match self.format {
            Format::Text => format!(". Move disk {disk} from {} to {}\n", name(from), name(to)),
            Format::Csv => {
                let mark = self.separator.mark();
                format!("{mark}{disk}{mark}{}{mark}{}\n", name(from), name(to))
            }
            _ => format!("\",\"disk\":{disk},\"from\":\"{from}\",\"to\":\"{to}\"}}\n"),
        }
    }
}

impl Iterator for Listing {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let mut text = Vec::with_capacity(PIECE_BYTES + 200);
        text.extend_from_slice(std::mem::take(&mut self.header).as_bytes());
        while text.len() < PIECE_BYTES && self.number < self.last {
            if let Some(stack) = self.next_stack() {
                text.extend_from_slice(stack.as_bytes());
                continue;
            }
            let Some((disk, action)) = self.moves.next() else {
                break;
            };
            self.number += 1;
            match self.format {
                Format::Pairs => text.extend(pair(action).map(|letter| letter as u8)),
                _ => self.write_numbered(&mut text, disk, action),
            }
        }
        (!text.is_empty()).then(|| String::from_utf8(text).expect("it is made of whole strings"))
    }
}

/// Where the ending for a disk and a route is kept.
fn place(disk: Disk, action: Move) -> usize {
    let route = usize::from(action.from.index() * MAX_TOWERS + action.to.index());
    usize::from(disk) * usize::from(MAX_TOWERS * MAX_TOWERS) + route
}

fn count_up(digits: &mut Vec<u8>) {
    for digit in digits.iter_mut().rev() {
        if *digit < b'9' {
            *digit += 1;
            return;
        }
        *digit = b'0';
    }
    digits.insert(0, b'1');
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
