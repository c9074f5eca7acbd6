//! The solver's fields. A change to one of them updates the others to match.

use hanoi::notation::{ParameterError, ParsedPuzzle, TowerNames};
use hanoi::puzzle::Tower;
use hanoi::{Position, Puzzle, Rules, Solution, SolverCache};

use super::Answer;
use crate::text::{InWords, quoted, stacks, t};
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
        fields.set("names", fields.names_in_words().to_owned());
        let rules = fields.puzzle().read_rules().unwrap_or(Rules::CLASSIC);
        let puzzle = Puzzle::usual(rules, 3).expect("three disks fit");
        let mut setup = Self::read(fields, puzzle);
        if setup.fields.read_puzzle().is_ok() {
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
        self.fields.tower_names(self.puzzle.rules())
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
        if let Ok(disks @ 1..=MAX_DISKS) = fields.count("disks") {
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

    /// The setup that typing `text` under `name` should change, once steps have brought the disks
    /// to `here`. They stay there, unless they are home and the change is to another puzzle.
    pub fn before_typing(&self, name: &str, text: &str, here: Position) -> Self {
        let is_same_count = name == "disks" && text == here.disks().to_string();
        let is_over = here == *self.puzzle.goal() && name != "to" && !is_same_count;
        match is_over || matches!(name, "from" | "names") || here == *self.puzzle.start() {
            true => self.clone(),
            false => self.with_position("from", here),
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
        let reading = fields.read_puzzle();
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

/// How many moves of a solution of this `length` have been made: `step`, or all before `move`.
pub fn read_step(fields: &Fields, length: u128) -> Result<u128, FieldError> {
    let (name, first) = match (fields.filled("move"), fields.filled("step")) {
        (Some(_), _) => ("move", 1),
        (_, Some(_)) => ("step", 0),
        (None, None) => return Ok(0),
    };
    let why = match fields.count(name)? {
        number if (first..=length).contains(&number) => return Ok(number - first),
        u128::MAX => t!(number_too_long, text = quoted(fields.get(name))),
        number => t!(solver_no_such_move, number, moves = length),
    };
    Err(FieldError::new(name, why))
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
    let is_count = fields.count("disks").is_ok_and(|disks| disks <= MAX_DISKS);
    if is_count
        && fields.read_puzzle().is_err()
        && let Ok(reading) = fields
            .only(&["from", "to", "towers", "rules"])
            .read_puzzle()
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
    fn a_move_is_one_ahead_of_its_step() {
        let made = |query| read_step(&Fields::from_query(query), 7).map_err(|error| error.why);
        assert_eq!(["move=1", "move=7", "step=7"].map(made), [0, 6, 7].map(Ok));
        for number in [0, 8] {
            let why = format!("There is no move {number}. This solution has 7 moves.");
            let fields = Fields::from_query(&format!("move={number}"));
            assert_eq!(read_step(&fields, 7).unwrap_err().why, why);
        }
    }

    #[test]
    fn a_change_goes_on_from_the_disks_as_they_lie() {
        let after = |here, name, text: &str| {
            let before = setup("from=BAB").before_typing(name, text, position(here));
            key(&before.with_text(name, text.into()))
        };
        assert_eq!(after("CCB", "to", "A"), "classic-3-CCB-AAA");
        assert_eq!(after("CCB", "disks", "4"), "classic-3-CCBB-CCCC");
        assert_eq!(after("CCB", "rules", "cyclic"), "cyclic-3-CCB-CCC");
        assert_eq!(after("CCB", "names", "x,y,z"), "classic-3-BAB-CCC");
        assert_eq!(after("CCC", "to", "A"), "classic-3-CCC-AAA");
        assert_eq!(after("CCC", "disks", "4"), "classic-3-BABB-CCCC");
    }

    #[test]
    fn a_puzzle_is_read_in_the_page_s_language_and_quoted_as_it_was_typed() {
        let read = |code, query| Language::named(code).unwrap().scope(|| setup(query));
        let why = |code, query| read(code, query).reading.unwrap_err().why;
        assert_eq!(why("pt", "disks=1.000"), why("pt", "disks=1000"));
        assert!(why("pt", "disks=1,000").starts_with("“1,000” pode ser lido"));
        assert!(why("zh", "disks=１。５").contains("１。５"));
        assert!(why("zh", "from=ＡＸ").contains("ＡＸ"));
        assert!(why("en", "disks=1/2").starts_with("“1/2” is not a whole number"));
        assert_eq!(key(&read("zh", "disks=５")), "classic-3-AAAAA-CCCCC");
        assert_eq!(
            read("pt", "names=sides").fields.get("names"),
            "esquerda, meio, direita"
        );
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
