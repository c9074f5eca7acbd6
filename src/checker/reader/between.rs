//! Keeps track of what stands between the moves.

use super::lexer::Token;
use super::list::{Break, MoveList};
use super::prose::{Kind, SkippedLine};
use super::shape;
use super::words::Word;

/// Past this many skipped lines, only those that may change the verdict are kept.
const MAX_SKIPPED_LINES: usize = 5000;

/// The last line of moves, and what has come since.
#[derive(Clone, Copy, Default)]
pub(super) struct Between<'a> {
    pub last_move: &'a str,
    /// An empty line has come since the last move, and since the last skipped line.
    has_space: (bool, bool),
    has_prose: bool,
    has_gap: bool,
    /// The towers that pictures have shown, a bit each.
    shown: u128,
}

impl<'a> Between<'a> {
    pub fn has_prose(&self) -> bool {
        self.has_prose
    }

    pub fn add_empty_line(&mut self) {
        self.has_space = (true, true);
    }

    pub fn add_fence(&mut self) {
        (self.has_space, self.has_prose) = ((true, true), true);
    }

    pub fn add_picture(
        &mut self,
        list: &mut MoveList<'a>,
        line: usize,
        text: &'a str,
        towers: u128,
    ) {
        let kind = if self.shown & towers == 0 {
            Kind::Picture
        } else {
            Kind::SecondPicture
        };
        self.shown |= towers;
        self.add(list, SkippedLine::new(line, text, list.len(), kind));
    }

    /// A whole line that is not moves.
    pub fn add(&mut self, list: &mut MoveList<'a>, mut skipped: SkippedLine<'a>) {
        if list.len() > 0 {
            skipped.touches_last = !self.has_space.0 && !self.has_prose;
            compare(&mut skipped, self.last_move, list);
        }
        self.has_gap |= skipped.kind == Kind::Gap;
        self.has_prose |= !matches!(skipped.kind, Kind::Picture | Kind::SecondPicture);
        self.has_space.1 = false;
        keep(list, skipped);
    }

    /// A line whose first move has this `index`.
    pub fn add_moves(&mut self, list: &mut MoveList<'a>, line: usize, text: &'a str, index: usize) {
        let is_apart = self.has_prose || self.has_space.0;
        // A move that stands apart and is worded differently may be a sentence of a summary.
        self.has_prose |= is_apart && !shape::open_alike(self.last_move, text);
        if index == 0 && list.bracketed_lists == 0 {
            list.excerpt_line = list.excerpt_line.and(Some(line));
        }
        if is_apart
            && let Some(mut skipped) = list.skipped.pop_if(|skipped| skipped.moves_before == index)
        {
            skipped.touches_next = !self.has_space.1;
            if index == 0 || skipped.touches_next {
                compare(&mut skipped, text, list);
            }
            list.skipped.push(skipped);
        }
        if is_apart
            && index > 0
            && list.breaks.len() < MAX_SKIPPED_LINES
            && !counts_on(self.last_move, text)
        {
            let Self {
                has_prose, has_gap, ..
            } = *self;
            list.breaks.push(Break {
                index,
                line,
                has_prose,
                has_gap,
            });
        }
        *self = Self {
            last_move: text,
            ..Self::default()
        };
    }
}

pub(super) fn keep<'a>(list: &mut MoveList<'a>, skipped: SkippedLine<'a>) {
    let matters = skipped.is_like_a_move || matches!(skipped.kind, Kind::Gap | Kind::CutOff);
    match list.skipped.len() < MAX_SKIPPED_LINES * (1 + usize::from(matters)) {
        true => list.skipped.push(skipped),
        false => list.skipped_not_kept += 1,
    }
}

fn compare(skipped: &mut SkippedLine<'_>, model: &str, list: &MoveList<'_>) {
    let is_tower = |piece: &shape::Piece<'_>| {
        matches!(piece.token, Token::Pair(..) | Token::Word(Word::Letters))
            || piece.text != "a" && list.names.contains(&piece.name())
    };
    let pieces = shape::pieces_of(skipped.text);
    let moves_a_disk = matches!(pieces[..], [verb, noun, number, ..] if verb.is(Word::Move) && noun.is(Word::Disk) && number.number().is_some());
    skipped.is_like_a_move |= matches!(skipped.kind, Kind::Words | Kind::Values | Kind::Route)
        && (moves_a_disk || shape::resembles(skipped.text, model) && pieces.iter().any(is_tower));
}

/// Whether the two lines are numbered one after the other. 1 then 2 is not enough, as disks do
/// that.
fn counts_on(earlier: &str, later: &str) -> bool {
    let numbers = shape::first_number(earlier).zip(shape::first_number(later));
    numbers.is_some_and(|(earlier, later)| later > 2 && later - 1 == earlier)
}
