//! The server knows a visitor only by the hash of their secret, so its files give no seat away.

use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};

/// SHA-256, in hexadecimal. A secret is 128 random bits, so it needs no salt and no slow hash, and
/// the time that comparing two hashes takes tells nothing of it.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct SecretHash(String);

impl SecretHash {
    pub fn of(secret: &str) -> Self {
        let hash = digest(&SHA256, secret.as_bytes());
        Self(hash.as_ref().iter().map(|byte| format!("{byte:02x}")).collect())
    }
}
