//! Bytes as text, however they were saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a file in UTF-8, UTF-16 or, failing those, Windows-1252.
///
/// ```
/// assert_eq!(hanoi::decode(b"\xff\xfeA\0C\0"), "AC");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark): (&Encoding, usize) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=255, 0, ..] => (UTF_16LE, 0),
        [0, 1..=255, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    match str::from_utf8(bytes) {
        Ok(text) if encoding == UTF_8 => text[mark..].into(),
        Err(_) if encoding == UTF_8 && mark == 0 => {
            WINDOWS_1252.decode_without_bom_handling(bytes).0
        }
        _ => encoding.decode_without_bom_handling(&bytes[mark..]).0,
    }
}
