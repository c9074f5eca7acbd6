//! Reading a position, as letters or as stacks.

use super::width::{half_width, narrowed};
use crate::puzzle::{Disk, MAX_DISKS, Position, PuzzleError, Tower};
use crate::words::{quoted, shortened};

/// Words for a tower in the site's languages. They come before its name, or in Chinese after it.
const NOUNS: [&str; 15] = [
    "tower",
    "peg",
    "rod",
    "pole",
    "torre",
    "varilla",
    "poste",
    "haste",
    "pino",
    "柱",
    "柱子",
    "塔",
    "号柱",
    "号柱子",
    "号塔",
];
/// Words for a tower with no disks.
const EMPTY: [&str; 9] = [
    "empty", "none", "vacía", "vacío", "vazia", "vazio", "nada", "空", "无",
];

const AND: [&str; 4] = ["and", "y", "e", "和"];

/// Why text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// This piece of the text is neither a tower nor a disk.
    #[error("{} is not a tower or a disk. Write a position like CAA, or like A: 3 2 | C: \
     1.", quoted(.0))]
    Unknown(String),
    /// There are disks with no tower to stand on.
    #[error("These numbers don’t say which tower they are on. Write them like A: 3 2 | C: 1.")]
    Unlabelled,
    /// No disk has this number, which is cut short if it is very long.
    #[error("There is no disk {0}. Disks are numbered from 1 to {MAX_DISKS}.")]
    NoSuchDisk(String),
    /// No tower has this number.
    #[error("There is no tower {}. Towers are numbered from 1 to 8.", quoted(.0))]
    NoSuchTower(String),
    /// This tower is listed twice.
    #[error("Tower {0} is listed twice.")]
    RepeatedTower(Tower),
    /// This disk is listed twice.
    #[error("Disk {0} is listed twice.")]
    RepeatedDisk(Disk),
    /// This disk is left out, though a larger one is listed.
    #[error("Disk {0} is missing.")]
    MissingDisk(Disk),
    /// A disk lies on a smaller one.
    #[error("Tower {tower} has disk {upper} on top of disk {lower}, which is smaller.")]
    OutOfOrder {
        /// Where they are.
        tower: Tower,
        /// The larger disk.
        upper: Disk,
        /// The smaller disk, under it.
        lower: Disk,
    },
    /// No position could hold what is listed.
    #[error(transparent)]
    Impossible(#[from] PuzzleError),
}

/// What a piece of position text says.
#[derive(Clone, Copy)]
pub(super) enum Written {
    /// A lone letter or number: every disk, however many, is on that tower.
    Whole(Tower),
    Exact {
        position: Position,
        /// The stacks ran from small to large, so they were read from the top down.
        top_first: bool,
    },
}

enum Token<'a> {
    Word(&'a str),
    Disk(Disk),
    /// A tower's number.
    Label(Tower),
    Open,
    Close,
}

struct Stack {
    tower: Tower,
    disks: Vec<Disk>,
    /// Set where the text marks an end with TOP or BOTTOM.
    top_first: Option<bool>,
}

pub(super) fn read(text: &str) -> Result<Written, PositionError> {
    let tokens = tokenize(text)?;
    if let [Token::Label(tower)] = tokens[..] {
        return Ok(Written::Whole(tower));
    }
    if tokens.iter().any(|token| matches!(token, Token::Disk(_))) {
        return from_stacks(stacks(&tokens)?);
    }
    let mut towers = Vec::new();
    for token in tokens {
        if let Token::Word(word) = token {
            let letters: Option<Vec<_>> = narrowed(word).chars().map(Tower::from_letter).collect();
            towers.extend(letters.ok_or_else(|| PositionError::Unknown(word.into()))?);
        }
    }
    match towers[..] {
        [] => Err(PositionError::Unknown(text.into())),
        [tower] => Ok(Written::Whole(tower)),
        _ => Ok(Written::Exact {
            position: Position::new(towers)?,
            top_first: false,
        }),
    }
}

/// Splits off a number, a word or one other character. Chinese sets no space round a tower's letter.
fn first_piece(text: &str) -> Option<(char, &str, &str)> {
    let is_chinese = |c| matches!(c, '\u{4e00}'..='\u{9fff}');
    let first = half_width(text.chars().next()?);
    let is_alike = |c: char| match first.is_ascii_digit() {
        true => c.is_ascii_digit(),
        false => c.is_alphabetic() && is_chinese(c) == is_chinese(first),
    };
    let mut rest = text.char_indices().skip(1);
    let end = rest.find(|&(_, c)| !(is_alike(first) && is_alike(half_width(c))));
    let (piece, rest) = text.split_at(end.map_or(text.len(), |(index, _)| index));
    Some((first, piece, rest))
}

fn is_among(words: &[&str], piece: &str) -> bool {
    let piece = narrowed(piece);
    words.iter().any(|word| word.eq_ignore_ascii_case(&piece))
}

/// Whether what follows a number shows it to be a tower's: `1:` or `1号柱`.
fn marks_label(rest: &str) -> bool {
    let rest = rest.trim_start_matches(['\'', '"', '’', '”', ' ']);
    matches!(first_piece(rest), Some((':' | '=' | '号', ..)))
}

fn tokenize(mut text: &str) -> Result<Vec<Token<'_>>, PositionError> {
    const SEPARATORS: &str = ",;:=|/-–'\"‘’“”{}、\u{feff}";
    let mut tokens = Vec::new();
    // The number of the first tower, if the text begins with a tower's number: 0 or 1.
    let mut origin = None;
    let (mut follows_noun, has_colons) = (false, text.contains([':', '：']));
    while let Some((first, piece, rest)) = first_piece(text) {
        text = rest;
        let number = narrowed(piece).parse::<u8>().ok();
        let is_label = first.is_ascii_digit()
            && (tokens.is_empty() || origin.is_some())
            && (follows_noun
                || marks_label(rest)
                || tokens.is_empty() && piece.chars().count() == 1 && rest.trim().is_empty());
        if !first.is_whitespace() {
            follows_noun = first != '号' && is_among(&NOUNS, piece);
        }
        match first {
            _ if is_label => {
                let origin =
                    *origin.get_or_insert(u8::from(number != Some(0) || rest.trim().is_empty()));
                let index = number.and_then(|n| n.checked_sub(origin));
                let tower = index.and_then(Tower::from_index);
                tokens.push(Token::Label(
                    tower.ok_or_else(|| PositionError::NoSuchTower(piece.into()))?,
                ));
            }
            '[' | '(' => tokens.push(Token::Open),
            ']' | ')' => tokens.push(Token::Close),
            '0'..='9' => match number {
                Some(disk @ 1..=MAX_DISKS) => tokens.push(Token::Disk(disk)),
                _ => return Err(PositionError::NoSuchDisk(shortened(piece))),
            },
            _ if is_among(&NOUNS, piece) || is_among(&EMPTY, piece) => {}
            // The Portuguese "e" is tower E only if a colon says so, or no stack has one.
            _ if AND.contains(&piece) && !marks_label(rest) && (piece != "e" || has_colons) => {}
            _ if first.is_alphabetic() => tokens.push(Token::Word(piece)),
            _ if first.is_whitespace() || SEPARATORS.contains(first) => {}
            '.' if rest.trim().is_empty() => {}
            _ => return Err(PositionError::Unknown(piece.into())),
        }
    }
    Ok(tokens)
}

fn label(token: &Token<'_>) -> Option<Tower> {
    match token {
        Token::Word(word) => Tower::from_letter(half_width(word.parse().ok()?)),
        Token::Label(tower) => Some(*tower),
        _ => None,
    }
}

/// A stack begins at its tower's letter or number or, where there is none, at an innermost bracket.
fn stacks(tokens: &[Token<'_>]) -> Result<Vec<Stack>, PositionError> {
    let labelled = tokens.iter().any(|token| label(token).is_some());
    let mut stacks: Vec<Stack> = Vec::new();
    let mut in_stack = false;
    for (index, token) in tokens.iter().enumerate() {
        let begins = match token {
            Token::Open if !labelled && !matches!(tokens.get(index + 1), Some(Token::Open)) => {
                let next = Tower::from_index(stacks.len() as u8);
                Some(next.ok_or(PositionError::Unlabelled)?)
            }
            _ => label(token),
        };
        if let Some(tower) = begins {
            if stacks.iter().any(|stack| stack.tower == tower) {
                return Err(PositionError::RepeatedTower(tower));
            }
            stacks.push(Stack {
                tower,
                disks: Vec::new(),
                top_first: None,
            });
            in_stack = true;
            continue;
        }
        match (token, stacks.last_mut().filter(|_| in_stack)) {
            (Token::Disk(disk), Some(stack)) => stack.disks.push(*disk),
            (Token::Disk(_), None) => return Err(PositionError::Unlabelled),
            (Token::Word(word), Some(stack)) if word.eq_ignore_ascii_case("top") => {
                stack.top_first.get_or_insert(stack.disks.is_empty());
            }
            (Token::Word(word), Some(stack)) if word.eq_ignore_ascii_case("bottom") => {
                stack.top_first.get_or_insert(!stack.disks.is_empty());
            }
            (Token::Word(word), _) => return Err(PositionError::Unknown((*word).into())),
            (Token::Close, _) => in_stack = false,
            (Token::Open | Token::Label(_), _) => {}
        }
    }
    // A lone list such as [3, 2, 1] could as well be a tower number for each disk.
    if !labelled && stacks.len() < 2 {
        return Err(PositionError::Unlabelled);
    }
    Ok(stacks)
}

fn from_stacks(mut stacks: Vec<Stack>) -> Result<Written, PositionError> {
    let mut towers: Vec<Option<Tower>> = Vec::new();
    for stack in &stacks {
        for &disk in &stack.disks {
            towers.resize(towers.len().max(disk.into()), None);
            if towers[usize::from(disk) - 1].replace(stack.tower).is_some() {
                return Err(PositionError::RepeatedDisk(disk));
            }
        }
    }
    if let Some(gap) = towers.iter().position(Option::is_none) {
        return Err(PositionError::MissingDisk(gap as Disk + 1));
    }

    let mut unmarked = (stacks.iter())
        .filter(|stack| stack.top_first.is_none() && stack.disks.len() > 1)
        .peekable();
    let top_first = unmarked.peek().is_some() && unmarked.all(|stack| stack.disks.is_sorted());
    for stack in &mut stacks {
        if stack.top_first.unwrap_or(top_first) {
            stack.disks.reverse();
        }
        if let Some(pair) = stack.disks.windows(2).find(|pair| pair[0] < pair[1]) {
            return Err(PositionError::OutOfOrder {
                tower: stack.tower,
                upper: pair[1],
                lower: pair[0],
            });
        }
    }
    Ok(Written::Exact {
        position: Position::new(towers.into_iter().flatten())?,
        top_first,
    })
}
