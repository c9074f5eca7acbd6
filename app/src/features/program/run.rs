//! Runs a program, and records every call, move and return.

use hanoi::puzzle::{Disk, IllegalMove, Tower};
use hanoi::recursion::{Line, Program};
use hanoi::{Move, Position, Puzzle};

/// A program that works is never deeper than its disks. This many calls more show that it is stuck.
const SPARE_DEPTH: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub n: i8,
    /// Its start, goal and spare.
    pub towers: [Tower; 3],
    pub parent: Option<usize>,
    pub depth: usize,
    /// The steps at which it begins and returns.
    pub begins: usize,
    pub returns: Option<usize>,
    /// Its place among the calls that make no others, so that the tree can be drawn.
    pub leaves: std::ops::Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Ready,
    Called,
    Moved(Disk, Move),
    Returned,
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Solved,
    Unsolved,
    Endless,
    NoSuchDisk(i8),
    NotOnTop(Disk, Tower),
    Illegal(IllegalMove),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub event: Event,
    pub line: Line,
    /// The call that it is about.
    pub call: Option<usize>,
    pub position: Position,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub program: Program,
    pub puzzle: Puzzle,
    /// In the order that they begin.
    pub calls: Vec<Call>,
    pub steps: Vec<Step>,
    pub outcome: Outcome,
    position: Position,
    /// The call, and its line, that is being carried out.
    place: (Option<usize>, Line),
    leaves: usize,
}

impl Run {
    pub fn new(program: Program, disks: Disk) -> Self {
        let puzzle = Puzzle::standard(disks).expect("a program runs on a few disks");
        let mut run = Self {
            program,
            puzzle,
            calls: Vec::new(),
            steps: Vec::new(),
            outcome: Outcome::Unsolved,
            position: *puzzle.start(),
            place: (None, Line::Main),
            leaves: 0,
        };
        run.record(Event::Ready);
        match run.call(disks.cast_signed(), [Tower::A, Tower::C, Tower::B]) {
            Err(outcome) => run.outcome = outcome,
            Ok(()) => {
                run.place = (None, Line::Main);
                if run.position == *puzzle.goal() {
                    run.outcome = Outcome::Solved;
                }
            }
        }
        run.record(Event::Ended(run.outcome));
        run
    }

    pub fn moves(&self) -> impl Iterator<Item = (Disk, Move)> + '_ {
        self.steps.iter().filter_map(|step| match step.event {
            Event::Moved(disk, action) => Some((disk, action)),
            _ => None,
        })
    }

    /// The calls under way at a step, the outermost first.
    pub fn stack(&self, step: usize) -> Vec<&Call> {
        let call = |index: Option<usize>| self.calls.get(index?);
        let outward =
            std::iter::successors(call(self.steps[step].call), |inner| call(inner.parent));
        let mut stack: Vec<_> = outward.collect();
        stack.reverse();
        stack
    }

    fn call(&mut self, n: i8, towers: [Tower; 3]) -> Result<(), Outcome> {
        let (parent, index, first_leaf) = (self.place.0, self.calls.len(), self.leaves);
        let depth = parent.map_or(0, |parent| self.calls[parent].depth + 1);
        if depth > usize::from(self.puzzle.disks()) + SPARE_DEPTH {
            return Err(Outcome::Endless);
        }
        self.calls.push(Call {
            n,
            towers,
            parent,
            depth,
            begins: self.steps.len(),
            returns: None,
            leaves: 0..0,
        });
        self.place.0 = Some(index);
        self.record(Event::Called);
        let result = self.body(index, n, towers);
        self.leaves = self.leaves.max(first_leaf + 1);
        self.calls[index].leaves = first_leaf..self.leaves;
        result?;
        self.calls[index].returns = Some(self.steps.len());
        self.record(Event::Returned);
        Ok(())
    }

    fn body(&mut self, index: usize, n: i8, towers: [Tower; 3]) -> Result<(), Outcome> {
        for line in self.program.lines(n) {
            self.place = (Some(index), line);
            if let Line::Inner(call) = line {
                let (n, towers) = self.program.inner(call, n, towers);
                self.call(n, towers)?;
            } else if let Some(action) = self.program.prints(line, towers) {
                self.carry(n, action)?;
            }
        }
        Ok(())
    }

    fn carry(&mut self, n: i8, action: Move) -> Result<(), Outcome> {
        let disk = Disk::try_from(n).ok().filter(|&disk| disk > 0);
        let disk = disk.ok_or(Outcome::NoSuchDisk(n))?;
        if self.position.top(action.from) != Some(disk) {
            return Err(Outcome::NotOnTop(disk, action.from));
        }
        let after = self.puzzle.rules().after(&self.position, action);
        self.position = after.map_err(Outcome::Illegal)?;
        self.record(Event::Moved(disk, action));
        Ok(())
    }

    fn record(&mut self, event: Event) {
        let ((call, line), position) = (self.place, self.position);
        self.steps.push(Step {
            event,
            line,
            call,
            position,
        });
    }
}
