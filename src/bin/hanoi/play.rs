//! `hanoi play`.

use std::io::{self, BufRead, IsTerminal, Write};

use hanoi::notation::ParameterError;
use hanoi::puzzle::{Disk, Tower};
use hanoi::words::{counted, grouped};
use hanoi::{Game, Move, Solver};

use crate::drawing::draw;
use crate::entry::{self, Entry, HELP};
use crate::options::PuzzleOptions;
use crate::{Failure, Status, read_puzzle};

const USUAL_DISKS: &str = "5";

pub fn run(disks: &str, options: &PuzzleOptions) -> Result<Status, Failure> {
    // Five disks, unless a position shows some other number.
    let is_usual = disks.is_empty() && options.with_disks(USUAL_DISKS).read().is_ok();
    let puzzle = read_puzzle(if is_usual { USUAL_DISKS } else { disks }, options);
    let rules = options.with_disks(disks).read_rules()?;
    let most = rules.most_played_disks();
    let limit = || Failure::Usage(format!("disks: The board holds 1 to {most} disks."));
    let puzzle = match puzzle {
        Ok(puzzle) if (1..=most).contains(&puzzle.disks()) => puzzle,
        Err(error) if !error.is_too_many_disks() => return Err(error.into()),
        _ => return Err(limit()),
    };
    if puzzle.start() == puzzle.goal() {
        let why = "--to: The start and the goal are the same, so there is nothing to move.";
        return Err(Failure::Usage(why.into()));
    }
    let mut game = TypedGame {
        game: Game::new(puzzle),
        solver: Solver::new(&puzzle).map_err(ParameterError::from)?,
        lifted: None,
    };
    Ok(game.play(&mut io::stdin().lock(), &mut anstream::stdout())?)
}

/// A game that is played by typing one line at a time.
struct TypedGame {
    game: Game,
    solver: Solver,
    lifted: Option<(Disk, Tower)>,
}

impl TypedGame {
    fn play(&mut self, input: &mut impl BufRead, out: &mut impl Write) -> io::Result<Status> {
        let puzzle = *self.game.puzzle();
        let minimum = self.solver.distance(puzzle.start());
        match puzzle.goal().single_tower() {
            Some(goal) => writeln!(out, "Move all the disks to tower {goal}.")?,
            None => writeln!(
                out,
                "Make the towers look like this:\n\n{}",
                draw(&puzzle, puzzle.goal())
            )?,
        }
        writeln!(
            out,
            "Move one disk at a time, and never put a disk on a smaller one."
        )?;
        if let Some(rule) = puzzle.rules().extra_rule() {
            writeln!(out, "{rule}")?;
        }
        writeln!(
            out,
            "It can be done in {}.\n{HELP}\n{}",
            counted(minimum, "move"),
            self.board()
        )?;

        while !self.game.is_solved() {
            match self.lifted {
                Some((disk, from)) => write!(out, "Disk {disk} from {from} to: ")?,
                None => write!(out, "Move {}. From: ", grouped(self.game.moves().len() + 1))?,
            }
            out.flush()?;
            let mut line = Vec::new();
            let is_over = input.read_until(b'\n', &mut line)? == 0;
            if is_over || !io::stdin().is_terminal() {
                writeln!(out)?;
            }
            let entry = if is_over {
                Entry::Quit
            } else {
                entry::read(&String::from_utf8_lossy(&line), &self.game)
            };
            let Some(answer) = self.answer(entry) else {
                writeln!(
                    out,
                    "Stopped after {}. Goodbye!",
                    counted(self.game.moves().len(), "move")
                )?;
                return Ok(Status::Done);
            };
            write!(out, "{answer}")?;
        }
        let moves = self.game.moves().len();
        let praise = match moves as u128 == minimum {
            true => "That is the fewest possible!".into(),
            false => format!("The fewest is {}.", grouped(minimum)),
        };
        writeln!(out, "You did it in {}! {praise}", counted(moves, "move"))?;
        Ok(Status::Done)
    }

    /// What to print, or nothing if the game is over.
    fn answer(&mut self, entry: Entry) -> Option<String> {
        let position = *self.game.position();
        let sentence = match (entry, self.lifted) {
            (Entry::Quit, _) => return None,
            (Entry::Blank, _) => return Some(String::new()),
            (Entry::Move(action), _) => return Some(self.make(action)),
            (Entry::Tower(to), Some((_, from))) => return Some(self.make(Move::new(from, to))),
            (Entry::Tower(from), None) => match self.game.puzzle().rules().lift(&position, from) {
                Ok(disk) => {
                    self.lifted = Some((disk, from));
                    return Some(String::new());
                }
                Err(why) => why.to_string(),
            },
            (Entry::Undo, Some((disk, from))) => {
                self.lifted = None;
                format!("Disk {disk} stays on {from}.")
            }
            (Entry::Undo, None) => match self.game.undo() {
                Some(_) => return Some(format!("{}\n", self.board())),
                None => "There is no move to take back.".into(),
            },
            (Entry::Hint, _) => {
                self.lifted = None;
                let step = self.solver.solve(&position).step(1)?;
                let Move { from, to } = step.action;
                format!(
                    "Try disk {} from {from} to {to}. {}",
                    step.disk,
                    step.reason()
                )
            }
            (Entry::Help, _) => HELP.into(),
            (Entry::Unknown(why), _) => why,
        };
        Some(sentence + "\n")
    }

    fn make(&mut self, action: Move) -> String {
        self.lifted = None;
        if let Err(why) = self.game.play(action) {
            return format!("{why} That doesn’t count as a move.\n");
        }
        let advice = self
            .game
            .misplaced_stack()
            .map_or(String::new(), |(built, goal)| {
                format!(
                    "Well done, a whole stack! It is on {built}, though, and the goal is {goal}.\n"
                )
            });
        format!("{}\n{advice}", self.board())
    }

    fn board(&self) -> String {
        format!("\n{}", draw(self.game.puzzle(), self.game.position()))
    }
}
