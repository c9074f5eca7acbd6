//! The checker's files as one field of its form. A browser empties a file input once it is sent,
//! and the server stores nothing, so the page itself holds them for the next check.

use std::io::{BufReader, BufWriter, Read};

use app::pages::Upload;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use crate::http::body::MAX_BYTES;

/// More would make the page heavy to send.
const MAX_PACKED_BYTES: usize = 1 << 20;
/// As JSON, each line's end takes two bytes.
const MAX_JSON_BYTES: u64 = MAX_BYTES as u64 * 3 / 2;

/// None if they are too large.
pub fn pack(files: &[Upload]) -> Option<String> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
    serde_json::to_writer(BufWriter::new(&mut encoder), files).ok()?;
    let fits = encoder.total_in() <= MAX_JSON_BYTES;
    let packed = encoder.finish().ok()?;
    (fits && packed.len() <= MAX_PACKED_BYTES).then(|| BASE64_STANDARD.encode(packed))
}

/// None if [`pack`] would not have written it.
pub fn unpack(field: &str) -> Option<Vec<Upload>> {
    let packed = BASE64_STANDARD.decode(field).ok()?;
    let json = DeflateDecoder::new(&packed[..]).take(MAX_JSON_BYTES);
    serde_json::from_reader(BufReader::new(json)).ok()
}
