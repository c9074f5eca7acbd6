//! Keeps track of what stands between the moves.

use super::lexer::Token;
use super::line::{Lead, Line};
use super::list::{Break, MoveList};
use super::prose::{Kind, SkippedLine};
use super::shape;
use super::words::Word;

/// The most breaks that are kept, and skipped lines. Twice as many lines are kept that may change
/// the verdict.
pub(crate) const MAX_KEPT: usize = 5000;
/// Among this many first moves, a change of wording is a break, since a command or a line of names
/// may have passed for a move.
const OPENING_MOVES: usize = 4;

/// The last line of moves, and what has come since.
#[derive(Clone, Copy, Default)]
pub(super) struct Between<'a> {
    pub last_move: &'a str,
    pub last_line: usize,
    /// The byte after the last line of moves.
    pub end: usize,
    pub last_lead: Option<Lead>,
    /// An empty line has come since the last move, and since the last skipped line.
    has_space: (bool, bool),
    /// What is known so far of the break before the next move.
    pub next: Break<'a>,
    /// The towers that pictures have shown, a bit each.
    shown: u128,
}

impl<'a> Between<'a> {
    pub fn add_empty_line(&mut self) {
        self.has_space = (true, true);
    }

    pub fn add_fence(&mut self) {
        (self.has_space, self.next.has_prose) = ((true, true), true);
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
            skipped.touches_last = !self.has_space.0 && !self.next.has_prose;
            compare(&mut skipped, self.last_move, list);
        }
        self.next.follows_dots = skipped.kind == Kind::Gap;
        self.next.has_prose |= !matches!(skipped.kind, Kind::Picture | Kind::SecondPicture);
        self.has_space.1 = false;
        keep(list, skipped);
    }

    /// A line of moves, which `at` places, and which ends at the byte `end`.
    pub fn add_moves(
        &mut self,
        list: &mut MoveList<'a>,
        at: Break<'a>,
        line: &Line<'_>,
        end: usize,
    ) {
        let Break { index, text, .. } = at;
        let is_apart = self.next.has_prose || self.has_space.0;
        let is_unlike = match self.last_lead {
            Some(lead) => lead == Lead::Task,
            None => (is_apart || index < OPENING_MOVES) && !shape::open_alike(self.last_move, text),
        };
        // Lines that are numbered one after the other have no move between them.
        let counts_on = is_apart && shape::counts_on(self.last_move, text);
        let between = (list.skipped.iter_mut().rev()).take_while(|it| it.moves_before == index);
        for skipped in between.filter(|it| counts_on && it.kind.may_be_a_move()) {
            (skipped.kind, skipped.is_like_a_move) = (Kind::Words, false);
        }
        if is_apart
            && !counts_on
            && let Some(mut skipped) = list.skipped.pop_if(|skipped| skipped.moves_before == index)
        {
            skipped.touches_next = !self.has_space.1;
            if index == 0 || skipped.touches_next {
                compare(&mut skipped, text, list);
            }
            list.skipped.push(skipped);
        }
        if index == 0 || self.next.is_certain || (is_apart || is_unlike) && !counts_on {
            match list.breaks.len() < MAX_KEPT {
                true => list.breaks.push(Break {
                    is_unlike,
                    follows_dots: self.next.follows_dots || line.gap == Some(index),
                    has_prose: self.next.has_prose,
                    is_labelled: self.next.is_labelled,
                    is_certain: self.next.is_certain,
                    ..at
                }),
                false => _ = list.overflow.get_or_insert(at.line),
            }
        }
        *self = Self {
            last_move: text,
            last_line: at.line,
            end,
            last_lead: line.lead,
            ..Self::default()
        };
    }
}

pub(super) fn keep<'a>(list: &mut MoveList<'a>, skipped: SkippedLine<'a>) {
    let matters = skipped.is_like_a_move || skipped.kind.ends_a_list();
    if list.skipped.len() < MAX_KEPT * (1 + usize::from(matters)) {
        return list.skipped.push(skipped);
    }
    list.skipped_not_kept += 1;
    list.overflow = list.overflow.or(matters.then_some(skipped.line));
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
