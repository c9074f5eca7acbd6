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
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Guidance {
    /// The next move, and the sub-goal.
    Arrow,
    /// The sub-goal.
    Ghost,
    /// Only words: where the stack of the moment is going.
    OddOrEven,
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

pub fn find(slug: &str) -> Option<&'static Level> {
    all().find(|level| level.slug == slug)
}

/// It has no language, so a link needs `text::href` too.
pub fn address(slug: &str) -> String {
    format!("/course/{slug}")
}

/// Enough of a level to link to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Signpost {
    pub slug: &'static str,
    pub title: Message,
    key: &'static str,
    is_guided: bool,
}

pub const COUNT: usize = 24;

/// Worked out by the compiler, so that the game's download has none of the levels' sentences.
const SIGNPOSTS: [Signpost; COUNT] = {
    let mut all = [signpost(&CHAPTERS[0].levels[0]); COUNT];
    let (mut chapters, mut count) = (CHAPTERS, 0);
    while let [chapter, later @ ..] = chapters {
        let mut levels = chapter.levels;
        while let [level, later @ ..] = levels {
            all[count] = signpost(level);
            (levels, count) = (later, count + 1);
        }
        chapters = later;
    }
    assert!(count == COUNT, "COUNT must be the number of levels");
    all
};

const fn signpost(level: &Level) -> Signpost {
    Signpost {
        slug: level.slug,
        title: level.title,
        key: level.key,
        is_guided: !matches!(level.guidance, Guidance::Nothing),
    }
}

/// Where a player is in the course.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    NotBegun,
    Next(Signpost),
    Finished,
}

/// `is_won` is asked about puzzles' keys. Only a guided level shows how far a player has come,
/// since the others can be won outside the course. Levels that were skipped come last.
pub fn place(is_won: impl Fn(&str) -> bool) -> Place {
    let mut levels = SIGNPOSTS.iter();
    let Some(furthest) = levels.rposition(|level| level.is_guided && is_won(level.key)) else {
        return Place::NotBegun;
    };
    let mut onward = SIGNPOSTS[furthest..].iter().chain(&SIGNPOSTS);
    (onward.find(|level| !is_won(level.key))).map_or(Place::Finished, |&level| Place::Next(level))
}
