//! What a move came to: the answer for its player, and the record for research.

use serde::{Deserialize, Serialize};

use crate::games::requests::{MoveReceipt, MoveRequest};
use crate::rules::{
    Game, GameEvent, GameLogEntry, KillOutcome, MoveKind, MutantId, PlayerTaskKind, Seat, Timestamp,
};
use crate::site::{ErrorBody, RequestError, Result};

/// What is on record about a move once it has its answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MoveRecord {
    pub at: Timestamp,
    /// The last event before it, which orders moves that arrived in the same millisecond.
    pub after: u32,
    pub round: Option<usize>,
    /// The mover's task; none for a move out of turn, such as a spare test.
    pub task: Option<PlayerTaskKind>,
    /// When that task opened, or without one, the round or the battle.
    pub opened_at: Option<Timestamp>,
    pub ended_task: bool,
    pub verdict: MoveVerdict,
}

/// Whether a move was accepted or refused.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MoveVerdict {
    Accepted(MoveReceipt),
    Refused(ErrorBody),
}

impl From<MoveVerdict> for Result<MoveReceipt> {
    fn from(verdict: MoveVerdict) -> Self {
        match verdict {
            MoveVerdict::Accepted(receipt) => Ok(receipt),
            MoveVerdict::Refused(body) => Err(RequestError::RefusedMove(body)),
        }
    }
}

impl MoveRecord {
    pub(super) fn new(
        before: &Game,
        seat: Seat,
        request: &MoveRequest,
        entries: &[GameLogEntry],
        verdict: MoveVerdict,
        at: Timestamp,
    ) -> Self {
        let (task, round) = (before.task_for(seat, request.aim()), before.round());
        let turn = entries.iter().find_map(|entry| match &entry.event {
            GameEvent::TaskClosed { turn }
            | GameEvent::DeciderMoved { answered: Some((_, turn)), .. } => {
                Some(turn).filter(|turn| turn.seat == seat)
            }
            _ => None,
        });
        let asked = turn
            .map(|turn| (turn.kind, turn.opened_at))
            .or(task.map(|task| (task.kind, task.opened_at)));
        let started_at = round.map(|round| round.started_at).or(before.battle.started_at);
        Self {
            at,
            after: before.seq,
            round: round.map(|round| round.number),
            task: asked.map(|(kind, _)| kind),
            opened_at: asked.map(|(_, opened_at)| opened_at).or(started_at),
            ended_task: turn.is_some(),
            verdict,
        }
    }
}

impl MoveReceipt {
    pub(super) fn new(before: &Game, request: &MoveRequest, entries: &[GameLogEntry]) -> Self {
        let concerned = match request.kind {
            MoveKind::Resign => None,
            _ if before.is_duel() => before.duel_mutant().map(|mutant| mutant.id),
            MoveKind::Claim | MoveKind::Accept | MoveKind::Refute => request.mutant,
            _ => None,
        };
        let seq = entries.last().map_or(before.seq, |entry| entry.seq);
        let mut receipt = Self { seq, mutant: concerned, ..Self::default() };
        for entry in entries {
            receipt.note(&entry.event);
        }
        receipt
    }

    fn note(&mut self, event: &GameEvent) {
        match event {
            GameEvent::MutantArrived { mutant } => {
                (self.mutant, self.outcome) = (Some(mutant.id), Some(mutant.outcome()));
            }
            GameEvent::TestAdded { test, met, .. } => {
                self.mutant = met.as_ref().map(|(mutant, _)| *mutant);
                self.test = Some(test.id);
                met.iter().for_each(|(mutant, met)| self.note_outcome(*mutant, &met.outcome));
            }
            GameEvent::DeciderMoved { tried: Some((test, met)), .. } => {
                self.test = Some(test.id);
                if let Some(mutant) = self.mutant {
                    self.note_outcome(mutant, &met.outcome);
                }
            }
            GameEvent::TestRan { test, met } => {
                self.test = Some(test.id);
                met.iter().for_each(|(mutant, met)| self.note_outcome(*mutant, &met.outcome));
            }
            GameEvent::RoundEnded { ending, .. } => self.ending = Some(*ending),
            GameEvent::MutantLeft { mutant, ending, .. } if self.mutant == Some(*mutant) => {
                self.ending = Some(*ending);
            }
            _ => {}
        }
    }

    fn note_outcome(&mut self, mutant: MutantId, outcome: &KillOutcome) {
        self.killed.extend(outcome.kill().map(|_| mutant));
        if self.mutant == Some(mutant) {
            self.outcome = Some(outcome.clone());
        }
    }
}
