//! What each player has tried lately, so that an instructor can see who needs help. It is not stored.

use std::collections::HashMap;
use std::sync::Mutex;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::rules::{Seat, Timestamp};
use crate::site::{RequestError, Result, now};

#[derive(Default)]
pub(super) struct GameActivityTracker(Mutex<HashMap<Seat, RecentMoveAttempts>>);

/// When a player last sent a move or a trial run, and how many were refused.
#[derive(Clone, Copy, Default)]
pub struct RecentMoveAttempts {
    pub last_at: Option<Timestamp>,
    /// In a row, up to now.
    pub refusals: u32,
    pub last_refusal: Option<RefusalKind>,
}

/// The kind of the last refusal. Its message could quote hidden code.
#[derive(Clone, Copy, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RefusalKind {
    Compiler,
    FailsOnSubject,
    Rule,
}

impl GameActivityTracker {
    pub fn for_seat(&self, seat: Seat) -> RecentMoveAttempts {
        self.0.lock().unwrap().get(&seat).copied().unwrap_or_default()
    }

    pub fn note<T>(&self, seat: Seat, answer: &Result<T>) {
        let refusal = match answer {
            Ok(_) => None,
            Err(error) if error.is_fault() || matches!(error, RequestError::Module(..)) => return,
            Err(refusal) => Some(match &*refusal.body().code {
                "syntax" | "does_not_compile" => RefusalKind::Compiler,
                "fails_on_subject" => RefusalKind::FailsOnSubject,
                _ => RefusalKind::Rule,
            }),
        };
        let mut all = self.0.lock().unwrap();
        let own = all.entry(seat).or_default();
        let refusals = refusal.map_or(0, |_| own.refusals + 1);
        *own = RecentMoveAttempts { last_at: Some(now()), refusals, last_refusal: refusal };
    }
}
