//! The wide letters, digits and marks that a Chinese or Japanese keyboard types.

/// The ASCII character that `character` stands for, or else itself. Unicode's own folding would
/// also turn `2³` into `23`.
///
/// ```
/// let typed: String = "Ａ：３。５".chars().map(hanoi::notation::half_width).collect();
/// assert_eq!(typed, "A:3.5");
/// ```
pub fn half_width(character: char) -> char {
    match character {
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        _ => character,
    }
}

pub(super) fn narrowed(text: &str) -> String {
    text.chars().map(half_width).collect()
}
