//! Finding a template in the lines that the grammar could not read.

use std::collections::BTreeMap;

use super::{
    Class, Direction, Found, Head, MAX_LINK, Template, Wording, class, disk, head, last_words, link,
};
use crate::checker::reader::name::Name;
use crate::checker::reader::prose;
use crate::checker::reader::shape::{Piece, Shape};
use crate::checker::reader::words::{ROLES, Word};

const MAX_WORDINGS: usize = 3;

/// Two pieces of a line that could be a move's towers.
#[derive(Clone, Copy)]
struct Pair<'p, 'a> {
    line: &'p [Piece<'a>],
    first: usize,
    second: usize,
}

/// A wording, its towers' names, and how likely it is to be the moves'.
struct Candidate<'a> {
    wording: Wording<'a>,
    names: Vec<Name>,
    score: usize,
}

impl<'a> Template<'a> {
    /// The grammar has read `worded_moves` in the other lines, and perhaps some bare ones.
    pub(in super::super) fn learn(
        lines: &[Vec<Piece<'a>>],
        towers: usize,
        worded_moves: usize,
        has_moves: bool,
    ) -> Option<Self> {
        let mut template = Self {
            names: Vec::new(),
            wordings: Vec::new(),
            disk_slots: Vec::new(),
        };
        for _ in 0..MAX_WORDINGS {
            let left = lines.iter().filter(|line| template.find(line).is_empty());
            let candidates =
                pairs_by_link(left)
                    .into_iter()
                    .filter_map(|((class, link), pairs)| {
                        Candidate::new(class, link, &pairs, towers, &template.names)
                    });
            let Some(best) =
                candidates.max_by_key(|best| (best.score, MAX_LINK - best.wording.link.len()))
            else {
                break;
            };
            template.wordings.push(best.wording);
            template.names = best.names;
        }
        let found: Vec<(&[Piece<'a>], Vec<Found>)> = lines
            .iter()
            .map(|line| (&line[..], template.find(line)))
            .collect();
        let numbers = found.iter().flat_map(|(line, all)| {
            all.iter()
                .flat_map(|&one| disk::numbers(line, one, all.len() == 1))
        });
        template.disk_slots = disk::slots(numbers);

        // If the grammar has already read a list, a few more lines that fit are only talk about it.
        let listed = found
            .iter()
            .filter(|(line, all)| all.len() > 4 || !prose::is_about_several(line) || !has_moves);
        let moves: usize = listed.map(|(_, all)| all.len()).sum();
        let is_the_list = if has_moves {
            moves >= 2 && 3 * moves >= 2 * worded_moves
        } else {
            moves > 0
        };
        is_the_list.then_some(template)
    }
}

fn pairs_by_link<'p, 'a>(
    lines: impl Iterator<Item = &'p Vec<Piece<'a>>>,
) -> BTreeMap<(Class, Vec<Shape<'a>>), Vec<Pair<'p, 'a>>> {
    let mut all = BTreeMap::<_, Vec<_>>::new();
    for line in lines {
        for (first, kind) in (0..line.len()).filter_map(|at| Some((at, class(line, at)?))) {
            for second in (first + 1..line.len())
                .take(MAX_LINK + 1)
                .filter(|&at| class(line, at) == Some(kind))
            {
                let pairs = all
                    .entry((kind, link(&line[first + 1..second])))
                    .or_default();
                pairs.push(Pair {
                    line,
                    first,
                    second,
                });
            }
        }
    }
    all
}

impl<'a> Candidate<'a> {
    /// With `known` names, it is a further wording, which must use them.
    fn new(
        class: Class,
        link: Vec<Shape<'a>>,
        pairs: &[Pair<'_, 'a>],
        towers: usize,
        known: &[Name],
    ) -> Option<Self> {
        let (direction, marks) = direction(&link, pairs[pairs.len() / 2])?;
        // One or two lines prove nothing by their shape, so their words must leave no doubt.
        let is_plain =
            class != Class::Word && marks > 0 && pairs.iter().all(|pair| pair.is_plain_move(marks));
        let is_enough = match known {
            [] => pairs.len() >= 3 || is_plain,
            _ => pairs.len() >= 2 && marks > 0,
        };
        is_enough.then_some(())?;
        let named: Vec<[Name; 2]> = pairs
            .iter()
            .map(|pair| [pair.first, pair.second].map(|at| pair.line[at].name()))
            .collect();
        let names = if known.is_empty() {
            commonest(&named, towers)
        } else {
            known.to_vec()
        };
        let fits =
            |[one, other]: &[Name; 2]| one != other && names.contains(one) && names.contains(other);
        let fitting: Vec<_> = pairs
            .iter()
            .zip(&named)
            .filter(|(_, both)| fits(both))
            .collect();

        // A tower appears as both a start and a destination. Other words stay on one side.
        let has_side =
            |side: usize, name: &Name| fitting.iter().any(|(_, both)| both[side] == *name);
        let two_sided = names
            .iter()
            .filter(|name| has_side(0, name) && has_side(1, name))
            .count();
        let is_two_sided = two_sided > usize::from(fitting.len() > 3);
        // Two words joined by "to" are common in prose, so words need more evidence than letters
        // do.
        let is_likely = match (marks, class) {
            (0, _) => is_two_sided && known.is_empty() && 7 * fitting.len() >= 6 * pairs.len(),
            (_, Class::Word) => {
                (is_two_sided || !known.is_empty()) && 2 * fitting.len() >= pairs.len()
            }
            _ => {
                (two_sided > 0 || is_plain || !known.is_empty())
                    && 3 * fitting.len() >= 2 * pairs.len()
            }
        };
        let pairs: Vec<Pair<'_, 'a>> = fitting.iter().map(|&(&pair, _)| pair).collect();
        let heads = heads(&pairs, known.is_empty() && (is_plain || pairs.len() <= 3));
        let colons = pairs
            .iter()
            .filter(|pair| prose::ends_with_colon(pair.line))
            .count();
        (is_likely && !heads.is_empty()).then(|| Self {
            wording: Wording {
                class,
                link,
                heads,
                direction,
                ends_with_colon: colons >= 3 && 2 * colons > pairs.len(),
            },
            names,
            score: pairs.len() * (1 + marks) * (1 + usize::from(is_two_sided)),
        })
    }
}

impl<'a> Pair<'_, 'a> {
    fn before(&self) -> &[Piece<'a>] {
        &self.line[..self.first]
    }

    /// Whether it has a word for each direction, or else names one disk.
    fn is_plain_move(&self, marks: usize) -> bool {
        let has_disk = self.line.iter().any(|piece| piece.is(Word::Disk));
        let is_brief = self.line.len() <= 3 * MAX_LINK / 2
            && last_words(self.before())
                .iter()
                .any(|piece| piece.number().is_some());
        !prose::is_about_several(self.line) && (has_disk || marks == 2 && is_brief)
    }
}

/// Which way the link goes, and how many of the towers have a word that says so. None if it
/// names no direction on purpose, as "between" does.
fn direction(link: &[Shape<'_>], example: Pair<'_, '_>) -> Option<(Direction, usize)> {
    use Shape::{Between, From, FromAfter, To, ToAfter};
    // The "de" of "la tour de gauche" only says which tower.
    let marks = |pieces: &[Piece<'_>]| {
        let is_of = |at: usize| {
            at > 0 && pieces[at - 1].is(Word::Tower) && pieces[at].text.starts_with('d')
        };
        let shapes = (0..pieces.len())
            .filter(|&at| !is_of(at))
            .map(|at| pieces[at].shape());
        let marks = shapes.filter_map(|shape| {
            [From, To, Between]
                .into_iter()
                .find(|&mark| shape == Some(mark))
        });
        marks.collect::<Vec<Shape<'static>>>()
    };
    let between = &example.line[example.first + 1..example.second];
    let (before, within) = (marks(last_words(example.before())).pop(), marks(between));
    let after = example.line[example.second + 1..]
        .iter()
        .take(3)
        .filter_map(|piece| piece.shape());
    // `src=A dst=C`
    let is_labelled = |role| between.iter().any(|piece| piece.is(Word::Place(role)));
    let is_closed = |wanted| after.clone().any(|shape| shape == wanted);
    Some(
        match (before, within.contains(&To), within.contains(&From)) {
            _ if before == Some(Between) || link.contains(&Between) => return None,
            _ if link.contains(&FromAfter) => {
                (Direction::Forward, 1 + usize::from(is_closed(ToAfter)))
            }
            _ if link.contains(&ToAfter) && !link.contains(&To) => {
                (Direction::Backward, usize::from(is_closed(FromAfter)) * 2)
            }
            (Some(To), _, true) => (Direction::Backward, 2),
            (Some(To), true, false) if link.len() > 2 => (Direction::Unmarked, 1),
            (Some(From), true, _) => (Direction::Forward, 2),
            (_, true, _) => (Direction::Forward, 1),
            _ if is_labelled(ROLES[2]) => (Direction::Forward, 1),
            _ if is_labelled(ROLES[0]) => (Direction::Backward, 1),
            (Some(From), _, false) if !link.is_empty() => (Direction::Forward, 1),
            // With no "to" beside it, a word that is "from" in one language may be "to" in another.
            (_, false, true) => (Direction::Unmarked, 1),
            (_, false, false) => (Direction::Unmarked, 0),
        },
    )
}

fn commonest(pairs: &[[Name; 2]], count: usize) -> Vec<Name> {
    let mut uses = BTreeMap::new();
    for name in pairs.iter().flatten() {
        uses.entry((name.code, &name.stem))
            .or_insert((0_usize, name))
            .0 += 1;
    }
    let mut uses: Vec<_> = uses.into_values().collect();
    uses.sort_by_key(|&(uses, _)| std::cmp::Reverse(uses));
    uses.into_iter()
        .take(count)
        .map(|(_, name)| name.clone())
        .collect()
}

/// The heads that come up more than once. Those about several disks count only if there are no
/// others.
fn heads<'a>(pairs: &[Pair<'_, 'a>], is_once_enough: bool) -> Vec<Head<'a>> {
    let mut counts = BTreeMap::<(bool, Head<'a>), usize>::new();
    let mut last: Option<Pair<'_, 'a>> = None;
    for &pair in pairs {
        let earlier = last
            .replace(pair)
            .filter(|last| std::ptr::eq(last.line, pair.line));
        let before =
            &pair.line[earlier.map_or(0, |last| pair.first.min(last.second + 1))..pair.first];
        *counts
            .entry((prose::is_about_several(last_words(before)), head(before)))
            .or_default() += 1;
    }
    let with = |is_several: bool, least: usize| {
        let all = counts
            .iter()
            .filter(|&(&(several, _), &count)| several == is_several && count >= least);
        Some(all.map(|(&(_, head), _)| head).collect::<Vec<_>>()).filter(|heads| !heads.is_empty())
    };
    let last_resort = || with(false, 1).filter(|_| is_once_enough);
    (with(false, 2)
        .or_else(|| with(true, 7))
        .or_else(last_resort))
    .unwrap_or_default()
}
