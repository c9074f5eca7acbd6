//! Moves that someone made.

use hanoi::{Move, Position, Puzzle, Solver};

use super::{AT_THE_START, Row, Track};
use crate::board::Scene;

/// A position is kept after every so many moves, so that none is far to seek.
const STRIDE: usize = 256;

pub struct Replay {
    puzzle: Puzzle,
    solver: Solver,
    moves: Vec<Move>,
    landmarks: Vec<Position>,
}

impl Replay {
    /// It ends before the first move that is illegal.
    pub fn new(puzzle: Puzzle, mut moves: Vec<Move>) -> Self {
        let (mut position, mut legal) = (*puzzle.start(), 0);
        let mut landmarks = vec![position];
        while let Some(Ok(next)) = (moves.get(legal)).map(|&m| puzzle.rules().after(&position, m)) {
            (position, legal) = (next, legal + 1);
            landmarks.extend(legal.is_multiple_of(STRIDE).then_some(position));
        }
        moves.truncate(legal);
        Self {
            puzzle,
            solver: Solver::new(&puzzle),
            moves,
            landmarks,
        }
    }

    fn position(&self, made: u128) -> Position {
        let made = made.min(self.length()) as usize;
        let since = &self.moves[made - made % STRIDE..made];
        since
            .iter()
            .fold(self.landmarks[made / STRIDE], |position, &action| {
                (self.puzzle.rules().after(&position, action)).expect("only legal moves are kept")
            })
    }
}

impl Track for Replay {
    fn length(&self) -> u128 {
        self.moves.len() as u128
    }

    fn scene(&self, made: u128) -> Scene {
        Scene::still(&self.puzzle, self.position(made))
    }

    fn caption(&self, made: u128) -> String {
        match self.row(made) {
            None if self.moves.is_empty() => "This is the start.".into(),
            None => AT_THE_START.into(),
            Some(Row {
                disk,
                action,
                remark,
            }) => {
                format!(
                    "Disk {disk} goes from {} to {}. {remark}",
                    action.from, action.to
                )
            }
        }
    }

    fn row(&self, number: u128) -> Option<Row> {
        let action = *self
            .moves
            .get(usize::try_from(number).ok()?.checked_sub(1)?)?;
        let (before, after) = (self.position(number - 1), self.position(number));
        let remark = match (self.solver.distance(&before), self.solver.distance(&after)) {
            (_, 0) => "Solved!",
            (was, is) if is < was => "Closer to the goal.",
            (was, is) if is == was => "A detour: no closer.",
            _ => "A detour: farther away.",
        };
        Some(Row {
            disk: before.top(action.from)?,
            action,
            remark: remark.into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::tower;
    use crate::track::Shortest;

    #[test]
    fn every_position_of_a_long_game_is_found() {
        let shortest = Shortest::new(Puzzle::standard(10).unwrap());
        let moves = shortest.solution.steps().map(|step| step.action).collect();
        let replay = Replay::new(shortest.puzzle, moves);
        for made in 0..=1023 {
            assert_eq!(replay.scene(made), shortest.scene(made));
        }
    }

    #[test]
    fn it_names_detours_and_stops_at_an_illegal_move() {
        let moves = [('A', 'B'), ('B', 'C'), ('C', 'A'), ('B', 'C'), ('A', 'C')];
        let moves = moves.map(|(from, to)| Move::new(tower(from), tower(to)));
        let replay = Replay::new(Puzzle::standard(3).unwrap(), moves.into());
        let remarks: Vec<_> = (1..).map_while(|n| Some(replay.row(n)?.remark)).collect();
        assert_eq!(
            remarks,
            [
                "A detour: no closer.",
                "Closer to the goal.",
                "A detour: farther away."
            ]
        );
    }
}
