//! The course as data. The game and the scores link to its levels, so it is not a feature.

mod list;
#[cfg(test)]
mod tests;

use hanoi::Puzzle;

use crate::text::{Message, t};

pub use list::CHAPTERS;

pub struct Chapter {
    pub title: Message,
    pub levels: &'static [Level],
}

#[derive(Debug, PartialEq)]
pub struct Level {
    /// Its address under `/course`, which must never change.
    pub slug: &'static str,
    pub title: Message,
    /// Its puzzle, as `Puzzle::key` writes it. Its stars are those of that puzzle's best, so a new
    /// key would take away the stars that players have.
    pub key: &'static str,
    pub guidance: Guidance,
    pub question: Option<Question>,
    /// What to do, in one sentence.
    pub task: Message,
    /// What to remember, shown after a win.
    pub lesson: Message,
}

/// What a level shows without being asked, from most to least.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Guidance {
    /// The next move, and the sub-goal.
    Arrow,
    /// The sub-goal.
    Ghost,
    /// Only words: where the stack of the moment is going.
    OddOrEven,
    #[default]
    Nothing,
}

/// What a level asks the player to predict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    WhereToWait,
    FirstMove,
    HowManyMoves,
}

impl Level {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::from_key(self.key).expect("a level's key names a puzzle")
    }

    pub fn page_title(&self) -> String {
        let (number, title) = (self.number(), self.title.text());
        t!(levels_page_title, number, title)
    }

    /// Its place in the course, from 1.
    pub fn number(&self) -> usize {
        1 + all().take_while(|other| other.slug != self.slug).count()
    }
}

pub fn all() -> impl Iterator<Item = &'static Level> {
    CHAPTERS.iter().flat_map(|chapter| chapter.levels)
}

pub fn count() -> usize {
    all().count()
}

pub fn find(slug: &str) -> Option<&'static Level> {
    all().find(|level| level.slug == slug)
}

/// A level's path. It has no language prefix, so pass it through `text::href` for a link.
pub fn address(slug: &str) -> String {
    format!("/course/{slug}")
}

/// Where a player is in the course.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    NotBegun,
    Next(&'static Level),
    Finished,
}

/// `is_won` is asked about puzzles' keys. Only a guided level shows how far a player has come,
/// since the others can be won outside the course. Levels that were skipped come last.
pub fn place(is_won: impl Fn(&str) -> bool) -> Place {
    let is_reached = |level: &&Level| level.guidance != Guidance::Nothing && is_won(level.key);
    let Some(furthest) = all().filter(is_reached).last() else {
        return Place::NotBegun;
    };
    let mut onward = all().skip(furthest.number()).chain(all());
    (onward.find(|level| !is_won(level.key))).map_or(Place::Finished, Place::Next)
}
