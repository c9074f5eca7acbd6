//! Finding the mistakes that print a list: run every program that is one or two from right, and
//! keep the exact matches.

use std::fmt;
use std::sync::LazyLock;

use super::mistake::Mistake;
use super::program::{Line, Order, Printed, Program, Role, Shrink, Stop, Then};
use crate::puzzle::{Disk, Move, Tower};

/// No call that ends is this deep.
const ENDLESS_DEPTH: u8 = 40;
/// With fewer bare moves than these, some program with one mistake, or two, fits by chance.
const MIN_MOVES: [usize; 2] = [3, 7];
/// A list that this many programs print tells the learner nothing.
const TOO_MANY_EXPLANATIONS: usize = 5;

/// As much of a move as a program printed.
#[derive(Clone, Copy, Debug)]
pub struct PrintedMove {
    /// The `n` of the call that printed it.
    pub disk: Option<i8>,
    /// Its start.
    pub from: Option<Tower>,
    /// Its destination.
    pub to: Tower,
}

/// A program that prints the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// One of those that have these mistakes.
    pub program: Program,
    /// One or two.
    pub mistakes: Vec<Mistake>,
}

/// Every way to print a list with the fewest mistakes. It prints as sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The disks of the first call.
    pub disks: Disk,
    /// Its start and goal.
    pub route: Move,
    /// There is at least one. The list cannot tell them apart.
    pub explanations: Vec<Explanation>,
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Explanation { mistakes, .. }) in self.explanations.iter().enumerate() {
            f.write_str(match (index, mistakes.len()) {
                (0, 1) => "A recursion with this mistake prints exactly that.",
                (0, _) => "A recursion with these two mistakes prints exactly that.",
                (_, 1) => " So does one with this mistake.",
                _ => " So does one with these two.",
            })?;
            mistakes
                .iter()
                .try_for_each(|mistake| write!(f, " {mistake}"))?;
        }
        Ok(())
    }
}

/// `calls` are the first calls that it may have had, the likeliest first. `overflowed` says that
/// the program ran out of stack after printing `moves`.
///
/// ```
/// # use hanoi::{Move, puzzle::Tower, recursion::{Mistake, PrintedMove, diagnose}};
/// let printed = [(3, "AC"), (2, "AB"), (1, "AC"), (1, "CB"), (2, "BC"), (1, "BA"), (1, "AC")];
/// let moves = printed.map(|(disk, route)| {
///     let Move { from, to } = route.parse().unwrap();
///     PrintedMove { disk: Some(disk), from: Some(from), to }
/// });
/// let found = diagnose(&moves, &[(3, Move::new(Tower::A, Tower::C))], false).unwrap();
/// assert_eq!(found.explanations[0].mistakes, [Mistake::MoveTooEarly]);
/// ```
pub fn diagnose(
    moves: &[PrintedMove],
    calls: &[(Disk, Move)],
    overflowed: bool,
) -> Option<Diagnosis> {
    let is_printed_by = |program: &Program, call, slips| {
        let mut run = Run::new(program, moves, slips);
        match (run.start(call), overflowed) {
            (Err(Halt::Endless), true) => run.left.is_empty() || run.is_still_printing,
            (Ok(()), false) => run.left.is_empty(),
            _ => false,
        }
    };
    // One wrong move is a slip of the hand, and the other goal a wrong first call, whatever else
    // could print them.
    let is_nearly_right = |&(disks, route): &(Disk, Move)| {
        let other = Move::new(route.from, route.from.spare(route.to));
        is_printed_by(&Program::TEXTBOOK, (disks, route), 1)
            || is_printed_by(&Program::TEXTBOOK, (disks, other), 0)
    };
    if calls.iter().any(is_nearly_right) {
        return None;
    }
    let has_disks = moves.iter().any(|printed| printed.disk.is_some());
    let is_enough = |least| moves.len() >= least || has_disks && moves.len() >= MIN_MOVES[0];
    let ranks = WRONG_PROGRAMS.iter().zip(MIN_MOVES);
    let ranks = ranks.filter(|&(_, least)| is_enough(least) || overflowed && least == MIN_MOVES[0]);
    let mut tries = ranks.flat_map(|(programs, _)| calls.iter().map(move |&call| (programs, call)));
    let diagnosis = tries.find_map(|(programs, call @ (disks, route))| {
        let mut explanations = Vec::<Explanation>::new();
        for &program in programs.iter().filter(|it| is_printed_by(it, call, 0)) {
            let mistakes = program.mistakes();
            if explanations.iter().all(|known| known.mistakes != mistakes) {
                explanations.push(Explanation { program, mistakes });
            }
        }
        explanations.sort_by(|one, other| one.mistakes.cmp(&other.mistakes));
        (!explanations.is_empty()).then_some(Diagnosis {
            disks,
            route,
            explanations,
        })
    });
    diagnosis.filter(|found| found.explanations.len() < TOO_MANY_EXPLANATIONS)
}

enum Halt {
    Differs,
    Endless,
}

/// A program's run, held against what was printed.
struct Run<'a> {
    program: &'a Program,
    left: &'a [PrintedMove],
    /// How many more moves may differ.
    slips: usize,
    /// Whether it printed while deeper than any call that ends.
    is_still_printing: bool,
}

impl<'a> Run<'a> {
    fn new(program: &'a Program, left: &'a [PrintedMove], slips: usize) -> Self {
        Self {
            program,
            left,
            slips,
            is_still_printing: false,
        }
    }

    fn start(&mut self, (disks, Move { from, to }): (Disk, Move)) -> Result<(), Halt> {
        self.call(disks.cast_signed(), [from, to, from.spare(to)], 0)
    }

    fn call(&mut self, n: i8, towers: [Tower; 3], depth: u8) -> Result<(), Halt> {
        if depth == ENDLESS_DEPTH {
            return Err(Halt::Endless);
        }
        for line in self.program.lines(n) {
            if let Line::Inner(call) = line {
                let (n, towers) = self.program.inner(call, n, towers);
                self.call(n, towers, depth + 1)?;
            } else if let Some(Move { from, to }) = self.program.prints(line, towers) {
                let printed = self.left.split_off_first().ok_or(Halt::Differs)?;
                let is_same = printed.to == to
                    && printed.from.is_none_or(|printed| printed == from)
                    && printed.disk.is_none_or(|printed| printed == n);
                self.slips =
                    (self.slips.checked_sub(usize::from(!is_same))).ok_or(Halt::Differs)?;
                self.is_still_printing |= depth > ENDLESS_DEPTH * 3 / 4;
            }
        }
        Ok(())
    }
}

/// Those with one mistake, and those with two. Of two that print alike, the plainer comes first.
static WRONG_PROGRAMS: LazyLock<[Vec<Program>; 2]> = LazyLock::new(|| {
    let stops_at_one = Program {
        stop: Stop(Some(1)),
        then: Then::MoveAndReturn,
        ..Program::TEXTBOOK
    };
    let with_one_more = |programs: &[Program]| {
        let has_one_more = |from: &Program| {
            let count = from.mistakes().len() + 1;
            edits(*from).filter(move |edited| edited.mistakes().len() == count)
        };
        programs.iter().flat_map(has_one_more).collect::<Vec<_>>()
    };
    let one = with_one_more(&[stops_at_one, Program::TEXTBOOK]);
    [one.clone(), with_one_more(&one)].map(|mut programs| {
        let skips_base =
            |it: &&Program| it.quirks.goes_on || it.calls.iter().any(|call| call.shrink.0 > 1);
        let mut guarded: Vec<Program> = programs.iter().filter(skips_base).copied().collect();
        guarded.retain(|program| program.stop.0.is_some());
        (guarded.iter_mut()).for_each(|program| program.quirks.is_guarded = true);
        programs.append(&mut guarded);
        programs
    })
});

/// `program` with each one thing changed.
fn edits(program: Program) -> impl Iterator<Item = Program> {
    const ROLES: [Role; 3] = [Role::Start, Role::Goal, Role::Spare];
    let mut all = Vec::new();
    let mut add = |edit: &dyn Fn(&mut Program)| {
        all.push(program);
        all.last_mut().map(edit);
    };
    add(&|it| it.stop = Stop(None));
    add(&|it| it.then = Then::Return);
    add(&|it| it.then = Then::MoveAndReturn);
    add(&|it| it.quirks.goes_on = true);
    for order in [Order::Before, Order::After] {
        add(&|it| it.quirks.order = order);
    }
    for printed in [Printed::StartToSpare, Printed::GoalToStart] {
        add(&|it| it.quirks.printed = [printed; 2]);
        (0..2).for_each(|line| add(&|it| it.quirks.printed[line] = printed));
    }
    for call in 0..2 {
        add(&|it| it.quirks.left_out = Some(call));
        for shrink in [0, 2] {
            add(&|it| it.calls[call].shrink = Shrink(shrink));
        }
        for index in 0..27 {
            add(&|it| it.calls[call].towers = [1, 3, 9].map(|unit| ROLES[index / unit % 3]));
        }
    }
    // A base case that moves nothing has no line that could be wrong.
    all.into_iter().filter(|it| {
        let has_base_quirk = it.quirks.goes_on || it.quirks.printed[0] != Printed::StartToGoal;
        it.then == Then::MoveAndReturn || !has_base_quirk
    })
}
