//! The solver's fields. A change to one of them updates the others to match.

use hanoi::notation::{ParameterError, ParsedPuzzle, TowerNames, whole_number};
use hanoi::puzzle::Tower;
use hanoi::{Parameters, Position, Puzzle, Rules, Solution, SolverCache};

use super::Answer;
use crate::text::{InWords, stacks, t};
use crate::urls::{FieldError, Fields};

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub fields: Fields,
    pub reading: Result<ParsedPuzzle, FieldError>,
    /// The last puzzle that the fields named. The boards show it while a field is half typed.
    pub puzzle: Puzzle,
    /// The puzzle before any change of count, so that typing 1 on the way to 12 loses nothing.
    arranged: Puzzle,
    /// While a position is being erased, the count from before. Each shorter text names fewer disks.
    count_before_erasing: Option<String>,
}

impl Setup {
    pub fn new(mut fields: Fields) -> Self {
        // `shown` is the count that the form was rendered with. If the visitor left that alone, a
        // typed position may change it.
        if fields.filled("shown").is_some() && fields.filled("shown") == fields.filled("disks") {
            count_typed_disks(&mut fields);
        }
        let rules = fields.puzzle().read_rules().unwrap_or(Rules::CLASSIC);
        let puzzle = Puzzle::usual(rules, 3).expect("three disks fit");
        let mut setup = Self::read(fields, puzzle);
        if setup.fields.puzzle().read().is_ok() {
            setup.fields.set("disks", setup.puzzle.disks().to_string());
            for (name, position) in ends(&setup.puzzle) {
                if setup.fields.filled(name).is_none() {
                    setup
                        .fields
                        .set(name, written(&setup.puzzle, name, &position));
                }
            }
        }
        setup
    }

    /// The puzzle, if only a search can solve it.
    pub fn to_search(&self) -> Option<Puzzle> {
        Some(self.puzzle).filter(|puzzle| Solution::by_formula(puzzle).is_none())
    }

    /// The solution of the puzzle on the board, which may take a search.
    pub fn answer(&self, cache: &SolverCache) -> Result<Answer, FieldError> {
        Ok(Answer {
            puzzle: self.puzzle,
            solution: cache.solution(&self.puzzle).map_err(ParameterError::from)?,
            names: self.names().unwrap_or_default(),
        })
    }

    pub fn names(&self) -> Result<TowerNames, FieldError> {
        TowerNames::read(self.fields.get("names"), self.puzzle.rules())
            .map_err(|error| FieldError::new("names", error.in_words()))
    }

    /// What is wrong with the puzzle and the names.
    pub fn errors(&self) -> Vec<FieldError> {
        let errors = [self.reading.clone().err(), self.names().err()];
        errors.into_iter().flatten().collect()
    }

    /// After typing. A new count resizes the positions, and a new position sets the count.
    pub fn with_text(&self, name: &str, text: String) -> Self {
        let mut fields = self.fields.clone();
        let is_erasing = matches!(name, "from" | "to") && text.len() < fields.get(name).len();
        fields.set(name, text);
        if name != "disks" {
            let count = self.count_before_erasing.as_deref().filter(|_| is_erasing);
            let count = count.unwrap_or(fields.get("disks")).to_owned();
            fields.set("disks", &count);
            count_typed_disks(&mut fields);
            return Self {
                count_before_erasing: is_erasing.then_some(count),
                ..Self::read(fields, self.puzzle)
            };
        }
        if let Ok(disks @ 1..=MAX_DISKS) = whole_number(fields.get("disks")) {
            for (name, position) in ends(&self.arranged) {
                if position.disks() > 0 {
                    fields.set(
                        name,
                        written(&self.puzzle, name, &resized(&position, disks as usize)),
                    );
                }
            }
        }
        Self {
            arranged: self.arranged,
            ..Self::read(fields, self.puzzle)
        }
    }

    /// After arranging the start (`from`) or the goal (`to`) on its board.
    pub fn with_position(&self, name: &str, position: Position) -> Self {
        let mut fields = self.fields.clone();
        fields.set("disks", position.disks().to_string());
        for (end, old) in ends(&self.puzzle) {
            let position = if end == name { position } else { old };
            fields.set(end, written(&self.puzzle, end, &position));
        }
        Self::read(fields, self.puzzle)
    }

    fn read(fields: Fields, before: Puzzle) -> Self {
        let reading = fields.puzzle().read().map_err(FieldError::from);
        let puzzle = reading.as_ref().map_or(before, |reading| reading.puzzle);
        let is_goal_at_fault =
            puzzle.start().single_tower().is_some() || puzzle.rules() == Rules::CYCLIC;
        let reading = reading.and_then(|reading| match Solution::refusal(&puzzle) {
            Some(refusal) => Err(FieldError::new(
                if is_goal_at_fault { "to" } else { "from" },
                refusal.in_words(),
            )),
            None => Ok(reading),
        });
        Self {
            fields,
            reading,
            puzzle,
            arranged: puzzle,
            count_before_erasing: None,
        }
    }
}

const MAX_DISKS: u128 = hanoi::puzzle::MAX_DISKS as u128;

/// How many moves of a solution of this `length` the field `step` says have been made.
pub fn read_step(fields: &Fields, length: u128) -> Result<u128, FieldError> {
    if fields.filled("step").is_none() {
        return Ok(0);
    }
    let why = match whole_number(&fields.numeral("step")?) {
        Ok(step) if step <= length => return Ok(step),
        Ok(number) => t!(solver_no_such_move, number, moves = length),
        Err(error) => error.in_words(),
    };
    Err(FieldError::new("step", why))
}

fn ends(puzzle: &Puzzle) -> [(&'static str, Position); 2] {
    [("from", *puzzle.start()), ("to", *puzzle.goal())]
}

/// The usual goal is left blank, so that it follows a change in the number of towers.
fn written(puzzle: &Puzzle, end: &str, position: &Position) -> String {
    match position.single_tower() {
        Some(tower) if end == "to" && tower == puzzle.rules().last_tower() => String::new(),
        Some(tower) => tower.to_string(),
        None => stacks(puzzle.rules(), position),
    }
}

/// Adds or removes the largest disks. A new one goes under the largest that there is.
fn resized(position: &Position, disks: usize) -> Position {
    let bottom = position.towers().next_back().unwrap_or(Tower::A);
    let towers = position.towers().chain(std::iter::repeat(bottom));
    Position::new(towers.take(disks)).unwrap_or(*position)
}

/// Sets `disks` from the typed positions, if they have another number of disks.
fn count_typed_disks(fields: &mut Fields) {
    let typed = fields.puzzle();
    let is_count = whole_number(typed.disks).is_ok_and(|disks| disks <= MAX_DISKS);
    if is_count
        && typed.read().is_err()
        && let Ok(reading) = (Parameters { disks: "", ..typed }).read()
    {
        fields.set("disks", reading.puzzle.disks().to_string());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;
    use crate::text::Language;

    fn setup(query: &str) -> Setup {
        Setup::new(Fields::from_query(query))
    }

    fn step(text: &str) -> Result<u128, FieldError> {
        read_step(&Fields::from_query(&format!("step={text}")), 1023)
    }

    fn key(setup: &Setup) -> String {
        setup.reading.clone().unwrap().puzzle.key()
    }

    #[test]
    fn a_pasted_position_sets_the_count() {
        let pasted = setup("disks=3").with_text("from", "[[5,4,3],[2],[1]]".into());
        assert_eq!(key(&pasted), "classic-3-CBAAA-CCCCC");
        assert_eq!(pasted.fields.get("disks"), "5");
        assert_eq!(key(&setup("shown=3&disks=3&from=CB")), "classic-3-CB-CC");
    }

    #[test]
    fn erasing_a_position_leaves_the_count_as_it_was() {
        let erase = |setup: Setup, left| setup.with_text("from", "CABBAC"[..left].into());
        let erased = (0..6).rev().fold(setup("from=CABBAC"), erase);
        assert_eq!(key(&erased), "classic-3-AAAAAA-CCCCCC");
        assert_eq!(
            key(&erase(setup("from=CABBAC"), 5)),
            "classic-3-CABBA-CCCCC"
        );
    }

    #[test]
    fn a_count_that_was_typed_is_never_overruled() {
        for query in ["disks=3&from=CB", "shown=2&disks=3&from=CB"] {
            assert_eq!(setup(query).reading.unwrap_err().field, "from");
        }
    }

    #[test]
    fn a_new_count_resizes_both_ends() {
        let grown = setup("from=CAB&to=ABC").with_text("disks", "5".into());
        assert_eq!(key(&grown), "classic-3-CABBB-ABCCC");
        let shrunk = grown.with_text("disks", "1".into());
        assert_eq!(key(&shrunk), "classic-3-C-A");
        assert_eq!(
            key(&shrunk.with_text("disks", "3".into())),
            "classic-3-CAB-ABC"
        );
    }

    #[test]
    fn the_boards_outlast_a_half_typed_field_and_mend_it() {
        let broken = setup("from=CAB").with_text("to", "A: 3 |".into());
        assert!(broken.reading.is_err());
        let mended = broken.with_position("from", position("BAB"));
        assert_eq!(key(&mended), "classic-3-BAB-CCC");
        assert_eq!(mended.fields.get("from"), "A: 2 | B: 3 1");
    }

    #[test]
    fn a_step_is_read_as_the_language_writes_it() {
        let portuguese = Language::named("pt").unwrap();
        assert_eq!(portuguese.scope(|| step("1.023")), Ok(1023));
    }

    #[test]
    fn a_step_must_be_in_the_solution() {
        assert_eq!(step(" 1,023 "), Ok(1023));
        let why = step("1024").unwrap_err().why;
        assert_eq!(
            why,
            "There is no move 1,024. This solution has 1,023 moves."
        );
    }
}
