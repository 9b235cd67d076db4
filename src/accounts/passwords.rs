//! Hashes and verifies passwords.

use std::sync::LazyLock;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tokio::sync::Semaphore;

/// Each hash takes 19 MiB and a core, so sign-ins take turns, and leave a core to the games.
static HASHERS: LazyLock<Semaphore> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Semaphore::new((cores - 1).clamp(1, 2))
});

pub(super) async fn hash_password(password: String) -> String {
    in_turn(move || hash(&password)).await
}

/// Takes as long without a stored hash, so that its time does not tell which addresses are known.
pub(super) async fn verify_password(password: String, stored: Option<String>) -> bool {
    in_turn(move || match stored.as_deref().map(PasswordHash::new) {
        Some(Ok(stored)) => Argon2::default().verify_password(password.as_bytes(), &stored).is_ok(),
        _ => {
            std::hint::black_box(hash(&password));
            false
        }
    })
    .await
}

fn hash(password: &str) -> String {
    let hash = Argon2::default().hash_password(password.as_bytes());
    hash.expect("the default parameters are valid").to_string()
}

async fn in_turn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let turn = HASHERS.acquire().await;
    let task = tokio::task::spawn_blocking(move || (work(), turn).0);
    task.await.expect("hashing does not panic")
}
