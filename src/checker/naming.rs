//! What a list's names for the towers could mean.

use super::Strictness;
use super::reader::{Code, Entry, MAX_NAMES, Name, ROLES, ReadCause, SIDES, TowerLabel};
use crate::notation::Draft;
use crate::puzzle::Tower;

const COUNTED: [&[Code]; 3] = [b"ABCDEFGH", b"12345678", b"01234567"];
const SIDE_NAMES: [&[Code]; 4] = [&SIDES, b"LMR", b"LCR", b"XYZ"];
const ROLE_NAMES: [&[Code]; 6] = [&ROLES, b"SAD", b"SAT", b"STD", b"SHD", b"SHT"];

/// What settles which tower a name is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Basis {
    /// The names have an order, as letters and sides do.
    Order,
    /// The names say which tower is the goal.
    Roles,
    /// The names say nothing, so the goal is where the last move goes.
    Use,
}

/// One way to name the towers.
#[derive(Clone, Debug)]
pub(super) struct Naming {
    pub basis: Basis,
    pairs: Vec<(Name, Tower)>,
}

impl Naming {
    /// The namings that have the most of the names in `entries`, likeliest first. `last` is the
    /// list's last move.
    pub fn all_for(
        entries: &[Entry],
        last: Option<Entry>,
        names: &[Name],
        draft: &Draft,
        strictness: Strictness,
    ) -> Vec<Self> {
        let mut uses = [0_usize; MAX_NAMES];
        (entries.iter().flat_map(|entry| entry.names())).for_each(|name| uses[name] += 1);
        let uses_of = |wanted: &Name| {
            names
                .iter()
                .position(|name| name == wanted)
                .map_or(0, |at| uses[at])
        };
        let coverage = |naming: &Self| {
            naming
                .pairs
                .iter()
                .map(|(name, _)| uses_of(name))
                .sum::<usize>()
        };

        let mut namings = Self::known(draft, strictness);
        // A lone `AD` names a tower that is not there, not the auxiliary and the destination.
        namings.retain(|naming| {
            let mut telling = naming
                .pairs
                .iter()
                .filter(|(name, _)| !matches!(name.code, Some(b'A'..=b'H')));
            naming.pairs[0].0.code == Some(b'A') || telling.any(|(name, _)| uses_of(name) > 0)
        });
        let most = namings.iter().map(coverage).max().unwrap_or(0);
        namings.retain(|naming| coverage(naming) == most);

        // A single use of an unknown letter is a typing mistake, not a naming of the list's own.
        let used: Vec<&Name> = names.iter().filter(|name| uses_of(name) > 0).collect();
        let is_slip = uses.iter().sum::<usize>()
            <= most + usize::from(used.iter().all(|name| name.text.len() == 1));
        let own = entries
            .first()
            .zip(last)
            .filter(|_| !is_slip && strictness == Strictness::Forgiving);
        match own.and_then(|(first, last)| {
            Self::own(&used, &names[first.from()?], &names[last.to()], draft)
        }) {
            Some(own) => vec![own],
            None => namings,
        }
    }

    fn known(draft: &Draft, strictness: Strictness) -> Vec<Self> {
        let naming = |basis, codes: &[Code], towers: &[Tower]| Self {
            basis,
            pairs: codes
                .iter()
                .map(|&code| Name::of(code))
                .zip(towers.iter().copied())
                .collect(),
        };
        let towers: Vec<Tower> = draft.rules().towers().collect();
        // A strict check takes only the names that can mean nothing else.
        let (counts, others) = match (strictness, towers.len()) {
            (Strictness::Strict, 3) => (2, 1),
            (Strictness::Strict, _) => (2, 0),
            (Strictness::Forgiving, count) => (3, if count == 3 { usize::MAX } else { 0 }),
        };
        let ordered = COUNTED
            .iter()
            .take(counts)
            .chain(SIDE_NAMES.iter().take(others));
        let by_role = ROLE_NAMES
            .iter()
            .take(others)
            .map(|codes| naming(Basis::Roles, codes, &roles(draft)));
        (ordered
            .map(|codes| naming(Basis::Order, codes, &towers))
            .chain(by_role))
        .collect()
    }

    /// A naming for any three names. Unless they say their roles, `from` is the start and `to` the
    /// goal.
    fn own(used: &[&Name], from: &Name, to: &Name, draft: &Draft) -> Option<Self> {
        let is_digit = |name: &&&Name| name.text.starts_with(|c: char| c.is_ascii_digit());
        let is_counted = used
            .iter()
            .all(|name| matches!(name.code, Some(b'A'..=b'H')));
        (used.len() <= 3 && draft.rules().tower_count() == 3 && !is_counted).then_some(())?;
        (!used.iter().any(|name| is_digit(&name))).then_some(())?;

        let mut places =
            ROLES.map(|role| used.iter().copied().find(|name| name.code == Some(role)));
        let basis = match places {
            [.., Some(_)] | [Some(_), Some(_), _] => Basis::Roles,
            _ => Basis::Use,
        };
        let guesses = [(0, from), (2, to)].into_iter();
        let leftovers = used
            .iter()
            .flat_map(|&name| [2, 1, 0].map(|place| (place, name)));
        for (place, name) in guesses.chain(leftovers) {
            if !places.contains(&Some(name)) {
                places[place].get_or_insert(name);
            }
        }
        let pairs = places
            .into_iter()
            .zip(roles(draft))
            .filter_map(|(name, tower)| Some((name?.clone(), tower)));
        Some(Self {
            basis,
            pairs: pairs.collect(),
        })
    }

    pub fn tower(&self, name: &Name) -> Option<Tower> {
        let found = self.pairs.iter().find(|(known, _)| known == name);
        found.map(|&(_, tower)| tower)
    }

    /// The names as the list spells them and the towers that they are, unless those are the same.
    pub fn renaming(&self, names: &[Name]) -> Option<(Vec<TowerLabel>, Vec<Tower>)> {
        let labels = self.spelled(names);
        let towers: Vec<Tower> = self.pairs.iter().map(|&(_, tower)| tower).collect();
        let letters = towers.iter().map(Tower::to_string);
        let is_renamed = labels.iter().map(TowerLabel::to_string).ne(letters);
        is_renamed.then_some((labels, towers))
    }

    /// Why `entry` cannot be read, given that it has a name which this naming lacks.
    pub fn refusal(&self, entry: Entry, names: &[Name], strictness: Strictness) -> ReadCause {
        let is_digit = |at: usize| names[at].code.is_some_and(|code| code.is_ascii_digit());
        let stranger = entry
            .names()
            .map(|at| &names[at])
            .find(|name| self.tower(name).is_none());
        let name =
            (stranger.map_or(TowerLabel::Written(String::new()), TowerLabel::of)).shortened();
        match entry.from() {
            Some(from) if is_digit(from) && !is_digit(entry.to()) => ReadCause::OneTower {
                number: names[from].text.clone(),
                tower: TowerLabel::of(&names[entry.to()]),
            },
            _ if strictness == Strictness::Strict => ReadCause::NotStrict(name),
            _ => ReadCause::UnknownTower {
                name,
                known: self.spelled(names),
            },
        }
    }

    fn spelled(&self, names: &[Name]) -> Vec<TowerLabel> {
        let spelling = |known| names.iter().find(|&name| name == known).unwrap_or(known);
        (self.pairs.iter())
            .map(|(known, _)| TowerLabel::of(spelling(known)))
            .collect()
    }
}

/// The source, the auxiliary and the destination.
fn roles(draft: &Draft) -> [Tower; 3] {
    let source = draft
        .start_tower()
        .filter(|&tower| tower <= Tower::C)
        .unwrap_or(Tower::A);
    let destination = (draft.goal_tower().into_iter().chain([Tower::C, Tower::A]))
        .find(|&tower| tower != source && tower <= Tower::C)
        .expect("the source is not both A and C");
    [source, source.spare(destination), destination]
}
