//! The parts of a view that only a battle or melee has.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Life, Message};
use crate::rules::view::{Viewer, coverage};
use crate::rules::{Award, Mode, MoveKind, MutantId, Points, Refusal, Team, Timestamp};

const MESSAGES_SHOWN: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct BattleView {
    pub started_at: Option<Timestamp>,
    /// None before the start, and where the clock is off.
    pub ends_at: Option<Timestamp>,
    /// Set once play is over. The game is finished when the referee is done too.
    pub ended_at: Option<Timestamp>,
    /// None in a melee.
    pub teams: Option<TeamScores>,
    /// The lines that the defenders' tests run, all together.
    pub coverage: Vec<u32>,
    /// Every change of a score, oldest first.
    pub awards: Vec<Award>,
    /// The latest messages of the viewer's team, oldest first. A melee has one chat for all.
    pub chat: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct TeamScores {
    pub attackers: Points,
    pub defenders: Points,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct LifeView {
    #[serde(flatten)]
    pub life: Life,
    /// While a claim is open: by when its attacker must answer, unless that clock is off.
    pub deadline: Option<Timestamp>,
    /// While a claim is open: the attacker's tests left to refute it.
    pub tries_left: Option<usize>,
    /// Null where the viewer may claim it now, else the reason.
    pub cannot_claim: Option<Refusal>,
    /// The same for accepting or refuting its claim.
    pub cannot_answer: Option<Refusal>,
}

impl Viewer<'_> {
    pub fn battle(&self) -> BattleView {
        let (game, battle) = (self.game, &self.game.battle);
        let heard = battle.chat.iter().enumerate().filter(|(index, _)| self.hears(*index));
        let heard = heard.map(|(_, message)| message);
        let mut chat: Vec<_> = heard.rev().take(MESSAGES_SHOWN).cloned().collect();
        chat.reverse();
        BattleView {
            started_at: battle.started_at,
            ends_at: battle.ends_at,
            ended_at: battle.ended_at,
            teams: (game.setup.mode == Mode::Battle).then(|| TeamScores {
                attackers: game.team_score(Team::Attackers),
                defenders: game.team_score(Team::Defenders),
            }),
            coverage: coverage(game.defences(None)),
            awards: battle.awards.clone(),
            chat,
        }
    }

    fn hears(&self, message: usize) -> bool {
        self.game.setup.mode == Mode::Melee
            || self.game.result.is_some()
            || self.you.is_some_and(|you| self.game.was_told(you, message))
    }

    pub fn life(&self, mutant: MutantId) -> Option<LifeView> {
        let task = self.game.answer_task(mutant);
        Some(LifeView {
            life: self.game.battle.life(mutant)?.clone(),
            deadline: task.and_then(|task| task.deadline),
            tries_left: task.map(|_| self.game.refutations_left(mutant)),
            cannot_claim: self.refusal(MoveKind::Claim, Some(mutant)),
            cannot_answer: self.refusal(MoveKind::Accept, Some(mutant)),
        })
    }
}
