//! Other names for the towers.

use crate::puzzle::{Rules, Tower};
use crate::words::{counted, quoted};

/// What to call each tower. By default, its letter.
///
/// ```
/// # use hanoi::{Rules, notation::TowerNames, puzzle::Tower};
/// let names = TowerNames::read("left, middle, right", Rules::CLASSIC)?;
/// assert_eq!(names.of(Tower::B), "middle");
/// assert_eq!(TowerNames::default().of(Tower::B), "B");
/// # Ok::<(), hanoi::notation::NamesError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TowerNames(Vec<String>);

/// Why text is not a name for each tower.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct NamesError(NamesCause);

/// What a [`NamesError`] says.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NamesCause {
    /// There are too many names, or too few.
    #[error("There are {towers} towers, but {}. Put a comma between names.", counted(*.names, "name"))]
    Count {
        /// How many towers there are.
        towers: u8,
        /// How many names were given.
        names: usize,
    },
    /// This tower's name is blank.
    #[error("The name of tower {0} is blank.")]
    Blank(Tower),
    /// This name is longer than [`TowerNames::MAX_LENGTH`].
    #[error("{} is too long. A name has up to {} characters.", quoted(.0), TowerNames::MAX_LENGTH)]
    TooLong(String),
    /// This tower's name has a control character.
    #[error("The name of tower {0} has a character that cannot be shown.")]
    Unprintable(Tower),
    /// Two towers have this name.
    #[error("Two towers are called {}.", quoted(.0))]
    Repeated(String),
}

impl NamesError {
    /// What is wrong, for callers that use their own words.
    pub fn cause(&self) -> &NamesCause {
        &self.0
    }
}

impl TowerNames {
    /// The most characters in a name.
    pub const MAX_LENGTH: usize = 12;

    /// Reads a name for each tower, between commas or else between spaces. Blank text gives the
    /// letters.
    pub fn read(text: &str, rules: Rules) -> Result<Self, NamesError> {
        const COMMAS: [char; 4] = [',', ';', '，', '、'];
        let text = text.trim().trim_end_matches(COMMAS);
        let names: Vec<&str> = match text.contains(COMMAS) {
            true => text.split(COMMAS).map(str::trim).collect(),
            false => text.split_whitespace().collect(),
        };
        let towers = rules.tower_count();
        if !names.is_empty() && names.len() != usize::from(towers) {
            let names = names.len();
            return Err(NamesError(NamesCause::Count { towers, names }));
        }
        for (index, (tower, &name)) in rules.towers().zip(&names).enumerate() {
            let is_repeat = |other: &&str| other.eq_ignore_ascii_case(name);
            return Err(NamesError(match name.chars().count() {
                0 => NamesCause::Blank(tower),
                length if length > Self::MAX_LENGTH => NamesCause::TooLong(name.into()),
                _ if name.contains(char::is_control) => NamesCause::Unprintable(tower),
                _ if names[..index].iter().any(is_repeat) => NamesCause::Repeated(name.into()),
                _ => continue,
            }));
        }
        Ok(Self(names.into_iter().map(String::from).collect()))
    }

    /// Whether the towers go by their letters, because no names were given.
    pub fn is_default(&self) -> bool {
        self.0.is_empty()
    }

    /// The name of `tower`.
    pub fn of(&self, tower: Tower) -> String {
        (self.0.get(usize::from(tower.index())).cloned()).unwrap_or_else(|| tower.to_string())
    }
}

/// The names between commas, as [`read`](TowerNames::read) takes them.
impl std::fmt::Display for TowerNames {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0.join(","))
    }
}
