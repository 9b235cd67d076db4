//! Ids, points and times, each with a type of its own.

use std::ops::{Add, Sub};

use derive_more::{AddAssign, Display};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// A game's unguessable address, which is also its invitation.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Display, Serialize, Deserialize, TS, ToSchema)]
pub struct GameId(pub String);

/// A person's account, or one computer player in one game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
pub struct PlayerId(pub String);

/// A player's index in the game's `players`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
pub struct Seat(pub usize);

/// Counts a game's mutants from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
pub struct MutantId(pub usize);

/// Counts a game's tests from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
pub struct TestId(pub usize);

/// A score in a game, or a change of one.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    TS,
    ToSchema,
    AddAssign,
)]
pub struct Points(pub i32);

/// Milliseconds since 1970, by the server's clock.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema,
)]
pub struct Timestamp(pub i64);

/// A length of time in milliseconds.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    TS,
    ToSchema,
    derive_more::Add,
)]
pub struct Millis(pub u64);

impl Millis {
    pub const ZERO: Self = Self(0);

    pub fn from_seconds(seconds: u32) -> Self {
        Self(u64::from(seconds) * 1000)
    }
}

impl Timestamp {
    /// The time that has passed since `earlier`, or none if that is in fact later.
    pub fn since(self, earlier: Self) -> Millis {
        Millis(u64::try_from(self.0 - earlier.0).unwrap_or(0))
    }
}

impl Add<Millis> for Timestamp {
    type Output = Self;

    fn add(self, time: Millis) -> Self {
        Self(self.0.saturating_add_unsigned(time.0))
    }
}

impl Sub for Millis {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}
