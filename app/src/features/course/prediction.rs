//! A question to think about before a level is played. Its answer comes from the solver.

use hanoi::{Milestone, Puzzle, Solution, Subgoal, Tower};

use crate::levels::Question;
use crate::text::{counted, smallest};

#[derive(Clone, Debug, PartialEq)]
pub struct Prediction {
    pub question: String,
    pub choices: Vec<String>,
    pub answer: String,
    pub reason: String,
}

impl Prediction {
    /// None if the question makes no sense for `puzzle`.
    pub fn new(question: Question, puzzle: &Puzzle) -> Option<Self> {
        let solution = Solution::by_formula(puzzle)?;
        let milestone = solution
            .milestone()
            .filter(|milestone| milestone.disk > 1)?;
        let whole = || {
            let (from, to) = (
                puzzle.start().single_tower()?,
                puzzle.goal().single_tower()?,
            );
            Subgoal::new(puzzle.disks(), from, to)
        };
        match question {
            Question::WhereToWait => Self::where_to_wait(puzzle, &milestone),
            Question::FirstMove => Self::first_move(puzzle, whole()?),
            Question::HowManyMoves => Self::how_many_moves(whole()?, solution.len()),
        }
    }

    pub fn verdict(&self, choice: &str) -> String {
        match choice == self.answer {
            true => format!("Yes! {}", self.reason),
            false => format!("Not quite. {}", self.reason),
        }
    }

    fn where_to_wait(puzzle: &Puzzle, milestone: &Milestone) -> Option<Self> {
        let (disk, from, to) = (milestone.disk, milestone.action.from, milestone.action.to);
        let (smaller, aside) = (smallest(disk - 1), milestone.waiting_towers().next()?);
        let on = |tower: Tower| format!("On {tower}");
        Some(Self {
            question: format!("Where must {smaller} wait while disk {disk} moves?"),
            choices: puzzle.rules().towers().map(on).collect(),
            answer: on(aside),
            reason: format!(
                "Disk {disk} needs both {from} and {to}, so {smaller} must wait on {aside}."
            ),
        })
    }

    fn first_move(puzzle: &Puzzle, whole: Subgoal) -> Option<Self> {
        let calls = whole.calls_at(1);
        let (first, between) = (calls.last()?, calls.get(1..calls.len() - 1)?);
        let wants = |call: &Subgoal| format!(", so {} wants {}", call.disks, call.to);
        let chain: String = between.iter().map(wants).collect();
        let to = |tower: Tower| format!("To {tower}");
        let others = puzzle.rules().towers().filter(|&tower| tower != whole.from);
        Some(Self {
            question: "Where should disk 1 go first?".into(),
            choices: others.map(to).collect(),
            answer: to(first.to),
            reason: format!(
                "Think backwards. Disk {} wants {}{chain}. To keep out of \
                 the way, disk 1 goes to {}.",
                whole.disks, whole.to, first.to
            ),
        })
    }

    fn how_many_moves(whole: Subgoal, all: u128) -> Option<Self> {
        let (disks, fewer) = (whole.disks, whole.disks - 1);
        let half = Solution::by_formula(&Puzzle::standard(fewer).ok()?)?.len();
        let in_moves = |moves: u128| counted(moves, "move");
        Some(Self {
            question: format!("{fewer} disks take {half} moves. How many will {disks} disks take?"),
            choices: [half + 1, 2 * half, all].map(in_moves).into(),
            answer: in_moves(all),
            reason: format!(
                "The small stack takes {half} moves to get aside, disk {disks} takes 1, and the \
                 small stack takes {half} again. That makes {all}."
            ),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels;

    #[test]
    fn every_question_offers_its_answer_once_and_the_answers_are_the_textbook_ones() {
        let mut answers = Vec::new();
        for level in levels::all() {
            let Some(question) = level.question else {
                continue;
            };
            let Prediction {
                choices, answer, ..
            } = Prediction::new(question, &level.puzzle()).unwrap();
            assert_eq!(
                choices.iter().filter(|&choice| *choice == answer).count(),
                1
            );
            answers.push(format!("{}: {answer}", level.slug));
        }
        let expected = [
            "where-to-wait: On B",
            "new-goal: On C",
            "stack-twice: 15 moves",
            "four-disks: On B",
            "even-start: To C",
            "odd-start: To A",
            "odd-or-even: To C",
            "every-stack: To B",
            "five-disks: 31 moves",
            "wrong-tower: On B",
        ];
        assert_eq!(answers, expected);
    }
}
