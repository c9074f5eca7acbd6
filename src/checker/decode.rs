//! Bytes as text, however they were saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, so it sees only this much, from the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 64 << 10;

/// The text of a file in UTF-8, in UTF-16 with a byte-order mark, or in any older encoding that
/// browsers know. An older one is guessed from its letters, so a text with only a few of them may
/// come out wrong.
///
/// ```
/// assert_eq!(hanoi::checker::decode(b"\xff\xfeA\0C\0"), "AC");
/// let windows_1251 = b"\xcf\xe5\xf0\xe5\xed\xe5\xf1\xf2\xe8 \xe4\xe8\xf1\xea 1";
/// assert_eq!(hanoi::checker::decode(windows_1251), "Перенести диск 1");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let end = (Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES).min(bytes.len());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // A byte-order mark overrules the guess.
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}
