//! Keeps track of what stands between the moves.

use super::lexer::Token;
use super::list::{Break, MoveList};
use super::prose::{Aside, Kind};
use super::shape;
use super::words::Word;

/// Past this many, asides are routine, and only one that may change the verdict is kept.
const MAX_ASIDES: usize = 5000;

/// The last line of moves, and what has come since.
#[derive(Clone, Copy, Default)]
pub(super) struct Between<'a> {
    pub last_move: &'a str,
    /// An empty line has come since the last move, and since the last aside.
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
        self.add(list, Aside::new(line, text, list.len(), kind));
    }

    /// A whole line that is not moves.
    pub fn add(&mut self, list: &mut MoveList<'a>, mut aside: Aside<'a>) {
        if list.len() > 0 {
            aside.touches_last = !self.has_space.0 && !self.has_prose;
            compare(&mut aside, self.last_move, list);
        }
        self.has_gap |= aside.kind == Kind::Gap;
        self.has_prose |= !matches!(aside.kind, Kind::Picture | Kind::SecondPicture);
        self.has_space.1 = false;
        keep(list, aside);
    }

    /// A line whose first move has this `index`.
    pub fn add_moves(&mut self, list: &mut MoveList<'a>, line: usize, text: &'a str, index: usize) {
        let is_apart = self.has_prose || self.has_space.0;
        // A sentence of a summary may be read as a move.
        self.has_prose |= is_apart && !shape::open_alike(self.last_move, text);
        if index == 0 && list.bracketed_lists == 0 {
            list.excerpt_line = list.excerpt_line.and(Some(line));
        }
        if is_apart && let Some(mut aside) = list.asides.pop_if(|aside| aside.moves_before == index)
        {
            aside.touches_next = !self.has_space.1;
            if index == 0 || aside.touches_next {
                compare(&mut aside, text, list);
            }
            list.asides.push(aside);
        }
        if is_apart
            && index > 0
            && list.breaks.len() < MAX_ASIDES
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

pub(super) fn keep<'a>(list: &mut MoveList<'a>, aside: Aside<'a>) {
    let matters = aside.is_like_a_move || matches!(aside.kind, Kind::Gap | Kind::CutOff);
    match list.asides.len() < MAX_ASIDES * (1 + usize::from(matters)) {
        true => list.asides.push(aside),
        false => list.asides_left_out += 1,
    }
}

fn compare(aside: &mut Aside<'_>, model: &str, list: &MoveList<'_>) {
    let is_tower = |piece: &shape::Piece<'_>| {
        matches!(piece.token, Token::Pair(..) | Token::Word(Word::Letters))
            || piece.text != "a" && list.names.contains(&piece.name())
    };
    let pieces = shape::pieces_of(aside.text);
    let moves_a_disk = matches!(pieces[..], [verb, noun, number, ..] if verb.is(Word::Move) && noun.is(Word::Disk) && number.number().is_some());
    aside.is_like_a_move |= matches!(aside.kind, Kind::Words | Kind::Values | Kind::Route)
        && (moves_a_disk || shape::resembles(aside.text, model) && pieces.iter().any(is_tower));
}

/// Whether the moves' numbers run on from one line to the other. Those of disks never get far so.
fn counts_on(earlier: &str, later: &str) -> bool {
    let numbers = shape::first_number(earlier).zip(shape::first_number(later));
    numbers.is_some_and(|(earlier, later)| later > 2 && later - 1 == earlier)
}
