//! Random ids, codes and tokens, and the hash under which a secret is stored.

use rand::distr::{Alphanumeric, SampleString};
use sha2::{Digest, Sha256};

/// 95 random bits, short enough for an address.
pub fn random_id() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 16)
}

/// Eight characters to read from a wall, without those that look alike: 39 random bits.
pub fn random_code() -> String {
    let letters = b"ABCDEFGHJKMNPQRSTUVWXYZ23456789";
    (0..8).map(|_| char::from(letters[rand::random_range(0..letters.len())])).collect()
}

/// A code as it is stored, however it was typed.
pub fn normalise_code(typed: &str) -> String {
    typed.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_uppercase()
}

pub fn random_token() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 43)
}

/// SHA-256, which is enough for a secret that is already random.
pub fn digest(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}
