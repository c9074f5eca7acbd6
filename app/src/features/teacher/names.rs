//! The class's name and its pupils' real names, and how they are encrypted for the server to keep.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use serde::{Deserialize, Serialize};

/// It is long enough to be chosen at random.
pub const NONCE_BYTES: usize = 24;
/// The text is padded to a multiple of this, so that its growth tells no name's length.
const PADDED_BYTES: usize = 1024;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Names {
    pub title: String,
    pub pupils: BTreeMap<u32, String>,
}

/// A change to one name. Changes are applied to whatever is stored, so two devices can both type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    /// None is the class itself.
    pub pupil: Option<u32>,
    pub name: String,
    /// It is from an old record, so it gives way to a name that is there.
    pub is_old: bool,
}

impl Names {
    pub fn with(mut self, edits: &[Edit]) -> Self {
        for Edit {
            pupil,
            name,
            is_old,
        } in edits
        {
            let place = pupil.map_or(&mut self.title, |pupil| {
                self.pupils.entry(pupil).or_default()
            });
            if !is_old || place.is_empty() {
                place.clone_from(name);
            }
        }
        self.pupils.retain(|_, name| !name.trim().is_empty());
        self
    }

    /// The secret's 32 characters are the key. None if it has another length.
    pub fn encrypt(&self, secret: &str, nonce: [u8; NONCE_BYTES]) -> Option<String> {
        let mut json = serde_json::to_vec(self).ok()?;
        json.resize(json.len().next_multiple_of(PADDED_BYTES), b' ');
        let sealed = cipher(secret)?.encrypt(&nonce.into(), &json[..]).ok()?;
        Some(BASE64_STANDARD.encode([&nonce[..], &sealed].concat()))
    }

    /// None if it was encrypted with another secret, or has been tampered with.
    pub fn decrypt(text: &str, secret: &str) -> Option<Self> {
        let bytes = BASE64_STANDARD.decode(text).ok()?;
        let (nonce, sealed) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        serde_json::from_slice(&cipher(secret)?.decrypt(nonce.into(), sealed).ok()?).ok()
    }
}

fn cipher(secret: &str) -> Option<XChaCha20Poly1305> {
    XChaCha20Poly1305::new_from_slice(secret.as_bytes()).ok()
}
