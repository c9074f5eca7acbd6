//! The puzzle of each date. Everyone must get the same one, in every release.

use std::fmt;
use std::ops::RangeInclusive;

use hanoi::notation::half_width;
use hanoi::puzzle::{Disk, Tower};
use hanoi::{Position, Puzzle, Rules, Solver};
use time::{Date, Month};

use crate::components::stars::star_text;
use crate::storage::Best;
use crate::text::{clock, href, t};
use crate::urls::{FieldError, Fields};

/// From Monday to Sunday: the disks, and the fewest moves that the scramble may need.
const WEEK: [(Disk, RangeInclusive<u128>); 7] = [
    (5, 9..=15),
    (5, 16..=22),
    (5, 23..=27),
    (5, 28..=31),
    (6, 32..=42),
    (6, 43..=53),
    (6, 54..=63),
];
/// How far each week moves through a weekday's scrambles. It is a prime larger than their number,
/// so all of them come up before any comes up again.
const STRIDE: u64 = 7919;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day(Date);

impl Day {
    pub fn new([year, month, day]: [u32; 3]) -> Option<Self> {
        let year = i32::try_from(year).ok().filter(|&year| year >= 1000)?;
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        let date = Date::from_calendar_date(year, month, day.try_into().ok()?);
        date.ok().map(Self)
    }

    /// The day that a link names, if any. The year must come first, as 1/2/2027 has two readings.
    pub fn read(fields: &Fields) -> Result<Option<Self>, FieldError> {
        let text: String = fields.get("date").trim().chars().map(half_width).collect();
        if text.is_empty() {
            return Ok(None);
        }
        let parts = text
            .trim_end_matches('日')
            .split(['-', '/', '.', '年', '月'])
            .map(|part| part.trim().parse().ok());
        let why = match parts.collect::<Option<Vec<u32>>>().as_deref() {
            Some(&[year @ 1000..=9999, month, day]) => match Self::new([year, month, day]) {
                Some(day) => return Ok(Some(day)),
                None => {
                    let [year, month, day] = [year, month, day].map(|part| part.to_string());
                    t!(today_no_such_day, year, month, day)
                }
            },
            _ => t!(today_unreadable_date).into(),
        };
        Err(FieldError::new("date", why))
    }

    pub fn address(self) -> String {
        href(&format!("/today?date={self}"))
    }

    /// "Saturday 26 December 2026".
    pub fn in_words(self) -> String {
        let (year, month, day) = self.0.to_calendar_date();
        let (year, month) = (year.to_string(), u8::from(month));
        let weekday = self.0.weekday().number_from_monday();
        t!(today_date, weekday, day, month, year)
    }

    pub fn previous(self) -> Option<Self> {
        let date = self.0.previous_day().filter(|date| date.year() >= 1000);
        date.map(Self)
    }

    /// From 1 on Monday to 7 on Sunday.
    pub fn difficulty(self) -> u8 {
        self.0.weekday().number_from_monday()
    }

    pub fn puzzle(self) -> Puzzle {
        let (disks, moves) = &WEEK[usize::from(self.difficulty()) - 1];
        let all = scrambles(*disks, moves);
        let week = u64::from(self.0.to_julian_day().unsigned_abs() / 7);
        all[(week * STRIDE % all.len() as u64) as usize]
    }

    /// What to send to a friend. It gives away no move.
    pub fn result(self, best: &Best, minimum: u128, origin: &str) -> String {
        let moves = best.score().moves;
        let stars = star_text(hanoi::game::stars(moves, minimum));
        let [year, month, day] = self.digits();
        let heading = t!(today_result_heading, year, month, day, stars);
        let time = clock(best.millis);
        let score = match best.hinted {
            true => t!(today_result_with_hint, moves, time, minimum),
            false => t!(today_result, moves, time, minimum),
        };
        format!("{heading}\n{score}\n{origin}{}", self.address())
    }

    /// The year, the month and the day: "2027", "01" and "31".
    fn digits(self) -> [String; 3] {
        let (year, month, day) = self.0.to_calendar_date();
        [year, u8::from(month).into(), day.into()].map(|part: i32| format!("{part:02}"))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [year, month, day] = self.digits();
        write!(out, "{year}-{month}-{day}")
    }
}

/// Every scramble whose goal is one tower, and whose minimum is within `moves`.
fn scrambles(disks: Disk, moves: &RangeInclusive<u128>) -> Vec<Puzzle> {
    const TOWERS: [Tower; 3] = [Tower::A, Tower::B, Tower::C];
    let position = |index: usize| {
        Position::new((0..disks).map(|disk| TOWERS[index / 3_usize.pow(disk.into()) % 3])).ok()
    };
    let starts = (0..3_usize.pow(disks.into())).filter_map(position);
    let scramble = |start: Position, goal: Tower| {
        let puzzle =
            Puzzle::new(Rules::CLASSIC, start, Position::stacked(disks, goal).ok()?).ok()?;
        let minimum = Solver::by_formula(&puzzle)?.distance(&start);
        (moves.contains(&minimum) && start.single_tower().is_none()).then_some(puzzle)
    };
    let all = starts.flat_map(|start| TOWERS.map(|goal| scramble(start, goal)));
    all.flatten().collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use hanoi::Solution;

    use super::*;
    use crate::levels;
    use crate::text::Language;

    fn read(text: &str) -> Result<String, String> {
        let day = Day::read(&Fields::from_query(&format!("date={text}")));
        day.map(|day| day.unwrap().to_string())
            .map_err(|error| error.why)
    }

    #[test]
    fn a_date_is_read_as_people_type_it_but_never_guessed() {
        for text in [
            "2027-01-31",
            "+2027-1-31+",
            "2027/01/31",
            "2027.1.31",
            "2027年1月31日",
        ] {
            assert_eq!(read(text).unwrap(), "2027-01-31");
        }
        assert_eq!(read("2028-02-29").unwrap(), "2028-02-29");
        assert!(
            read("2027-02-29")
                .unwrap_err()
                .contains("no day 29 in month 2")
        );
        for text in [
            "01/02/2027",
            "27-01-31",
            "2027-01",
            "soon",
            "99999999999-1-1",
        ] {
            assert!(
                read(text).unwrap_err().contains("year, month and day"),
                "{text}"
            );
        }
    }

    #[test]
    fn each_week_gets_harder_and_two_years_repeat_neither_a_day_nor_a_level() {
        let mut seen: HashSet<_> = levels::all().map(|level| level.key.to_owned()).collect();
        let (mut day, mut next_minimum) = (Day::new([2028, 12, 24]).unwrap(), u128::MAX);
        for _ in 0..2 * 365 {
            let puzzle = day.puzzle();
            let minimum = Solution::by_formula(&puzzle).unwrap().len();
            assert!(day.difficulty() == 7 || minimum < next_minimum, "{day}");
            assert!(
                puzzle.start().single_tower().is_none() && seen.insert(puzzle.key()),
                "{day}"
            );
            (day, next_minimum) = (day.previous().unwrap(), minimum);
        }
    }

    #[test]
    fn a_date_is_written_as_each_language_writes_it() {
        let day = Day::new([2027, 1, 1]).unwrap();
        for (language, date) in [
            ("en", "Friday 1 January 2027"),
            ("es", "Viernes, 1 de enero de 2027"),
            ("pt", "Sexta-feira, 1º de janeiro de 2027"),
            ("zh", "2027 年 1 月 1 日，星期五"),
        ] {
            let language = Language::named(language).unwrap();
            assert_eq!(language.scope(|| day.in_words()), date);
        }
    }

    #[test]
    fn a_date_keeps_its_puzzle() {
        let key = |date| Day::new(date).unwrap().puzzle().key();
        assert_eq!(key([2026, 12, 28]), "classic-3-ACCAC-CCCCC");
        assert_eq!(key([2026, 12, 26]), "classic-3-ACABCA-BBBBBB");
    }
}
