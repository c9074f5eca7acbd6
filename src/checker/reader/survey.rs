//! A first look at a text, for what no single line can tell.

use super::grammar::Written;
use super::lexer::Cursor;
use super::line::{self, Form};
use super::list::MoveList;
use super::shape::{self, Piece};
use super::template::Template;
use super::{brief, code, pictures};

const SAMPLE_BYTES: usize = 64 << 10;
/// The most tokens of unread lines that a template is learned from.
const MAX_UNREAD_PIECES: usize = 6000;

pub(super) struct Survey<'a> {
    /// For lines that the grammar cannot read.
    pub template: Option<Template<'a>>,
    /// The brief form that most lines have, if any.
    pub brief: Option<fn(&str) -> Option<Written>>,
    /// Lines of bare numbers alternate with worded moves, so they show the towers and are not
    /// moves.
    pub has_numeric_pictures: bool,
}

impl<'a> Survey<'a> {
    pub fn of(text: &'a str, towers: usize) -> Self {
        let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        let lines = || {
            super::lines(sample)
                .filter(|line| code::kind(line).is_none())
                .map(Cursor::new)
                .filter(|line| pictures::towers_shown(*line).is_none())
        };
        let (mut list, mut forms, mut unread) = (MoveList::default(), Vec::new(), Vec::new());
        let (mut worded_moves, mut pieces_left) = (0, MAX_UNREAD_PIECES);
        for start in lines() {
            let before = list.progress();
            let line = line::read(&mut { start }, &mut list);
            // Words before the move may name its disk, which only a template can read.
            let is_read = line.is_read() && line.lead.is_none();
            forms.push(line.form.filter(|_| is_read));
            if !is_read {
                list.go_back(before);
                let pieces: Vec<Piece<'a>> = shape::pieces(start).take(pieces_left).collect();
                pieces_left -= pieces.len();
                unread.push(pieces);
            } else if line.form == Some(Form::Other) {
                worded_moves += list.len() - before.moves;
            }
        }
        let template = Template::learn(&unread, towers, worded_moves, list.len() > 0);
        for (form, start) in forms
            .iter_mut()
            .zip(lines())
            .filter(|(form, _)| form.is_none())
        {
            *form = template
                .as_ref()
                .and_then(|template| template.read(start, &mut list)?.form);
        }
        let read = forms.iter().flatten().count();
        let brief = [brief::disk_and_goal, brief::two_digits]
            .into_iter()
            .find(|form| {
                let count = lines().filter_map(|line| form(line.rest())).count();
                count >= read.max(3)
            });
        let mut turns: Vec<Form> = forms.into_iter().flatten().collect();
        turns.dedup();
        Self {
            template,
            brief,
            has_numeric_pictures: turns.len() > 3,
        }
    }
}
