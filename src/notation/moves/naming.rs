//! What a list's names for the towers could mean.

use super::list::MoveList;
use super::words::{Name, ROLES, SIDES};
use super::{Cause, ReadError, words};
use crate::puzzle::{Rules, Tower};
use crate::words::listed;

const SIDE_NAMES: [&[Name]; 4] = [&SIDES, b"LMR", b"LCR", b"XYZ"];
const ROLE_NAMES: [&[Name]; 6] = [&ROLES, b"SAD", b"SAT", b"STD", b"SHD", b"SHT"];

/// One way to name the towers.
#[derive(Clone, Debug)]
pub(crate) struct Naming {
    names: &'static [Name],
    towers: Vec<Tower>,
}

impl Naming {
    /// Every naming that has all the names in `list`, likeliest first. `roles` are the source,
    /// the auxiliary and the destination.
    pub fn all_for(
        list: &MoveList,
        rules: Rules,
        roles: [Tower; 3],
    ) -> Result<Vec<Self>, ReadError> {
        let names_in = |index: usize| {
            let entry = list.moves()[index];
            entry.from().into_iter().chain([entry.to])
        };
        let mut uses = [0_usize; 256];
        (0..list.moves().len())
            .flat_map(names_in)
            .for_each(|name| uses[usize::from(name)] += 1);
        let uses = |name: &Name| uses[usize::from(*name)];

        let mut namings = Self::known(rules, roles);
        // A lone `AD` names a tower that is not there, not the auxiliary and the destination.
        namings.retain(|naming| {
            let is_telling = |name: &&Name| !(b'A'..=b'H').contains(name);
            naming.names[0] == b'A' || naming.names.iter().filter(is_telling).any(|n| uses(n) > 0)
        });
        let coverage = |naming: &Self| naming.names.iter().map(uses).sum::<usize>();
        let most = namings.iter().map(coverage).max();
        namings.retain(|naming| Some(coverage(naming)) == most);

        let best = &namings[0];
        let stranger = (0..list.moves().len()).find_map(|index| {
            let name = names_in(index).find(|name| !best.names.contains(name))?;
            Some((index, name))
        });
        match stranger {
            None => Ok(namings),
            Some((index, name)) => Err(ReadError {
                line: list.line_of(index),
                cause: Cause::UnknownTower {
                    name: words::spelled(name),
                    known: best.spelled(),
                },
            }),
        }
    }

    fn known(rules: Rules, roles: [Tower; 3]) -> Vec<Self> {
        let count = usize::from(rules.tower_count());
        let in_order = |names: &'static [Name]| Self {
            names: &names[..count],
            towers: rules.towers().collect(),
        };
        let mut namings = Vec::from([b"ABCDEFGH", b"12345678", b"01234567"].map(|n| in_order(n)));
        if count == 3 {
            namings.extend(SIDE_NAMES.map(in_order));
            namings.extend(ROLE_NAMES.map(|names| Self {
                names,
                towers: roles.into(),
            }));
        }
        namings
    }

    /// The tower called `name`, which must be in the list this naming was found for.
    pub fn tower(&self, name: Name) -> Tower {
        let index = self.names.iter().position(|&known| known == name);
        self.towers[index.expect("the naming covers its list")]
    }

    pub fn note(&self) -> Option<String> {
        let (names, towers) = (self.spelled(), listed(&self.towers, "and"));
        (names != towers).then(|| format!("Towers {names} were read as {towers}."))
    }

    fn spelled(&self) -> String {
        listed(self.names.iter().map(|&name| words::spelled(name)), "and")
    }
}
