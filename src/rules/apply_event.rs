//! `apply`: folds an event into a game's state.

use super::{
    ClaimOutcome, DuelDecider, DuelRound, EquivalenceClaim, FinishedTurn, Game, GameEvent,
    GameLogEntry, Millis, MutantId, PlayedMutant, PlayedTest, PlayerTask, Points, RoundEnding,
    RoundPoints, Seat, SeatedPlayer, TestOnMutant, TestPurpose, Timestamp, battle,
};

pub fn apply(mut game: Game, entry: &GameLogEntry) -> Game {
    apply_in_place(&mut game, entry);
    game
}

pub(super) fn apply_in_place(game: &mut Game, entry: &GameLogEntry) {
    let at = entry.at;
    game.seq = entry.seq;
    match entry.event.clone() {
        GameEvent::Joined { mut player, team } => {
            let earlier = game.members.iter().map(|member| &*member.player.name);
            let mut names = crate::text::distinct_names(earlier.chain([&*player.name]));
            player.name = names.swap_remove(game.members.len());
            game.members.push(SeatedPlayer {
                player,
                team,
                score: Points(0),
                spare_tests_added: 0,
                left: false,
                removed: false,
            });
        }
        GameEvent::TaskOpened { seat, task, mutant, deadline } => {
            let round = game.round().map(|round| round.number);
            let task = PlayerTask::new(seat, task, at);
            game.tasks.push(PlayerTask { round, mutant, deadline, ..task });
        }
        GameEvent::TaskClosed { turn } => close_task(game, turn),
        GameEvent::TimeGivenBack { seat, mutant, time } => give_back(game, seat, mutant, time, at),
        GameEvent::MutantRevealed { mutant } => mutant_mut(game, mutant).reveal_at = None,
        GameEvent::Refereed { mutant, finding } => mutant_mut(game, mutant).finding = Some(finding),
        GameEvent::ProofWithdrawn { mutant, finding } => {
            mutant_mut(game, mutant).later_finding = Some(finding);
        }
        GameEvent::Explained { mutant, misses } => {
            for result in &mut mutant_mut(game, mutant).meetings {
                let found = misses.iter().find(|(test, _)| *test == result.test);
                result.miss = found.map(|(_, miss)| *miss).or(result.miss);
            }
        }
        GameEvent::Finished { result } => (game.result, game.paused_at) = (Some(result), None),
        GameEvent::Paused => game.paused_at = Some(at),
        GameEvent::Unpaused => game.paused_at = None,
        GameEvent::Extended { time } => {
            let tasks = game.tasks.iter_mut().filter(|task| task.mutant.is_none());
            let clocks = tasks.map(|task| &mut task.deadline).chain([&mut game.battle.ends_at]);
            clocks.flatten().for_each(|due| *due = *due + time);
        }
        event if game.is_duel() => apply_in_duel(game, event, at),
        event => battle::apply_event::apply_in_battle(game, event, at),
    }
}

fn apply_in_duel(game: &mut Game, event: GameEvent, at: Timestamp) {
    match event {
        GameEvent::Called { seats } => game.absent_seats = seats,
        GameEvent::Opened { seat } => apply_opening(game, seat, at),
        GameEvent::Voided => apply_voiding(game),
        GameEvent::RoundStarted { round, attacker, defender } => {
            game.rounds.push(DuelRound::new(round, attacker, defender, at));
        }
        GameEvent::MutantArrived { mutant } => {
            let round = last_round(game);
            round.mutant = Some(mutant.id);
            let defender = round.defender;
            game.members[defender.0].spare_tests_added = 0;
            game.mutants.push(mutant);
        }
        GameEvent::TestAdded { test, met, .. } => add_test(game, test, met),
        GameEvent::Claimed { opinion, .. } => {
            last_round(game).claim = Some(EquivalenceClaim { opinion, claimed_at: at, end: None });
        }
        GameEvent::RoundEnded { ending, claim_end, .. } => end_round(game, ending, claim_end, at),
        GameEvent::RoundScored { round, points, correction } => {
            let round = &mut game.rounds[round - 1];
            (round.points, round.correction) = (Some(points), correction);
            game.members[round.attacker.0].score += points.attacker;
            game.members[round.defender.0].score += points.defender;
        }
        GameEvent::DeciderStarted { mutant } => {
            game.decider = Some(DuelDecider::new(mutant.id, game.members.len()));
            game.mutants.push(mutant);
        }
        GameEvent::DeciderMoved { seat, tried, given_back, answered } => {
            let mutant = decider_mut(game).mutant;
            if let Some((test, result)) = tried {
                add_test(game, test, Some((mutant, result)));
            }
            give_back(game, seat, None, given_back, at);
            if let Some((answer, turn)) = answered {
                decider_mut(game).answers[seat.0] = Some(answer);
                close_task(game, turn);
            }
        }
        GameEvent::DeciderScored { points } => {
            for (member, points) in game.members.iter_mut().zip(&points) {
                member.score += *points;
            }
            decider_mut(game).points = points;
        }
        GameEvent::Resigned { seat } => {
            game.resigned = Some(seat);
            game.tasks.clear();
        }
        GameEvent::Stopped => {
            game.stopped = true;
            game.tasks.clear();
        }
        GameEvent::RematchOffered { seat } => game.rematch.offered_by.push(seat),
        GameEvent::RematchWithdrawn { .. } => game.rematch.offered_by.clear(),
        GameEvent::RematchStarted { game: next } => game.rematch.game = Some(next),
        GameEvent::Withdrew { .. } => {
            game.rematch.offered_by.clear();
            game.rematch.closed = true;
        }
        other => unreachable!("a duel has no event {other:?}"),
    }
}

pub(super) fn add_test(
    game: &mut Game,
    test: PlayedTest,
    met: impl IntoIterator<Item = (MutantId, TestOnMutant)>,
) {
    if let (TestPurpose::Preparation, Some(author)) = (test.purpose, test.author) {
        game.members[author.0].spare_tests_added += 1;
    }
    for (mutant, result) in met {
        mutant_mut(game, mutant).meetings.push(result);
    }
    game.tests.push(test);
}

fn end_round(game: &mut Game, ending: RoundEnding, claim_end: Option<ClaimOutcome>, at: Timestamp) {
    let round = last_round(game);
    (round.ending, round.ended_at) = (Some(ending), Some(at));
    if let Some(claim) = &mut round.claim {
        claim.end = claim_end;
    }
    // A defence that no mutant came to test still counts as the player's defence.
    if round.mutant.is_none() {
        let defender = round.defender;
        game.members[defender.0].spare_tests_added = 0;
    }
}

fn close_task(game: &mut Game, turn: FinishedTurn) {
    game.tasks.retain(|task| (task.seat, task.mutant) != (turn.seat, turn.mutant));
    game.finished_tasks.push(turn);
}

fn give_back(game: &mut Game, seat: Seat, mutant: Option<MutantId>, time: Millis, at: Timestamp) {
    let task = game.tasks.iter_mut().find(|task| (task.seat, task.mutant) == (seat, mutant));
    if let Some(task) = task {
        task.give_back(time, at);
    }
}

fn mutant_mut(game: &mut Game, id: MutantId) -> &mut PlayedMutant {
    &mut game.mutants[id.0 - 1]
}

fn last_round(game: &mut Game) -> &mut DuelRound {
    game.rounds.last_mut().expect("a round starts before anything happens in it")
}

fn decider_mut(game: &mut Game) -> &mut DuelDecider {
    game.decider.as_mut().expect("the decider starts before anything happens in it")
}

/// Once the last player has come, the clocks start from the beginning.
fn apply_opening(game: &mut Game, seat: Seat, at: Timestamp) {
    game.absent_seats.retain(|called| *called != seat);
    game.waiting_since = Some(at);
    if game.absent_seats.is_empty() {
        for task in &mut game.tasks {
            task.give_back(task.owed(task.opened_at, at), at);
        }
    }
}

fn apply_voiding(game: &mut Game) {
    game.voided = true;
    game.tasks.clear();
    game.members.iter_mut().for_each(|member| member.score = Points(0));
    for points in game.rounds.iter_mut().filter_map(|round| round.points.as_mut()) {
        *points = RoundPoints { attacker: Points(0), defender: Points(0) };
    }
}
