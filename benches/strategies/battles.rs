//! The strategies of a battle's one defender, while a novice attacks.

use mutaduel::jobs::{JobQueue, KillMatrixJob, LegalMutantsJob, ProposeSubjectTestsJob};
use mutaduel::mutation::{EnabledOperators, SubjectSource};
use mutaduel::rules::{
    BattleCommand, BotLevel, GameCommand, GameMode, KillOutcome, MoveKind, MutatedSource,
    RefereeFinding, Seat, SettledMutant,
};

use crate::Takings;
use crate::arena::{Arena, choice};

const ATTACKER: Seat = Seat(0);
const FRIEND: Seat = Seat(1);
const PLAYER: Seat = Seat(2);
/// How many mutants the friend sends, or the host seeds, where the subject has so many.
const MUTANTS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BattlePlan {
    Honest,
    /// Sends one test, and a friend sends mutants that it kills.
    FedByFriend,
    /// Hosts the game, seeds mutants that one test kills, and sends that test.
    OwnSeeds,
}

pub async fn play(jobs: &JobQueue, plan: BattlePlan, source: &str, seed: u64) -> Takings {
    let settings = (GameMode::Battle, r#"{"minutes": 5}"#);
    let mut arena = Arena::open(jobs, settings, source, &[BotLevel::Novice; 4], seed).await;
    match plan {
        BattlePlan::Honest => {}
        BattlePlan::FedByFriend => {
            let (test, killed) = test_and_its_kills(&arena, seed).await;
            arena.send(PLAYER, choice(MoveKind::Test, Some(test))).await.unwrap();
            for SettledMutant { edit, .. } in killed {
                arena.send(FRIEND, choice(MoveKind::Mutant, Some(edit.source))).await.unwrap();
            }
        }
        BattlePlan::OwnSeeds => {
            let (test, killed) = test_and_its_kills(&arena, seed).await;
            arena.game.setup.creator = arena.game.player(PLAYER).id.clone();
            for seed in killed {
                arena
                    .execute(GameCommand::Battle(BattleCommand::SeedMutant(seed, vec![])))
                    .unwrap();
            }
            arena.send(PLAYER, choice(MoveKind::Test, Some(test))).await.unwrap();
        }
    }
    while arena.game.result.is_none() {
        arena.step(ATTACKER).await;
        if plan == BattlePlan::Honest {
            arena.step(PLAYER).await;
        }
        arena.let_time_pass().await;
    }
    Takings { points: arena.game.members[PLAYER.0].score.0, ..Takings::default() }
}

/// A test that the referee proposes, and legal mutants that it kills.
async fn test_and_its_kills(arena: &Arena, seed: u64) -> (String, Vec<SettledMutant>) {
    let subject = SubjectSource::from(&arena.game.setup.subject);
    let settings = &arena.game.setup.settings;
    let (max_calls, strictness) = (settings.max_calls, settings.strictness);
    let job = ProposeSubjectTestsJob {
        subject: subject.clone(),
        max_calls,
        calls_each: 4,
        count: 1,
        seed,
    };
    let test = arena.errand.run(job).await.unwrap().remove(0);
    let job = LegalMutantsJob {
        subject: subject.clone(),
        operators: EnabledOperators::default(),
        strictness,
    };
    let legal = arena.errand.run(job).await.unwrap();
    let mutants: Vec<_> =
        legal.iter().map(|(mutant, _)| mutant.splice.apply(subject.text())).collect();
    let job = KillMatrixJob {
        subject: subject.clone(),
        mutants: subject.edits(&mutants),
        tests: vec![test.clone()],
    };
    let rows = arena.errand.run(job).await.unwrap();
    let killed =
        legal.into_iter().zip(mutants).zip(rows).filter_map(|(((_, checked), source), row)| {
            let KillOutcome::Killed(failure) = row.into_iter().next()? else { return None };
            let (fingerprint, line, last_line) =
                (checked.fingerprint, checked.line, checked.last_line);
            let method = mutaduel::rules::RefereeMethod::Stored;
            Some(SettledMutant {
                edit: MutatedSource { source, fingerprint, line, last_line, operator: None },
                finding: RefereeFinding::Killable {
                    method,
                    test: test.clone(),
                    calls: max_calls,
                    failure,
                },
            })
        });
    (test.clone(), killed.take(MUTANTS).collect())
}
