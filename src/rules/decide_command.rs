//! `decide`: what a command does to a game, as events. The rules of one mode are in `duel` and `battle`.

use super::battle::claims;
use super::command_execution::CommandContext;
use super::duel::{absent_players, decider_round, rematch, rounds};
use super::settings::check_range;
use super::{
    BattleCommand, Game, GameCommand, GameEvent, GameLogEntry, JudgedAction, JudgedMove,
    MissReason, MutantId, RefereeFinding, RuleError, RuleResult, TestId, Timestamp,
    account_deletion, battle, host_commands, players,
};

/// The events that follow from a command; none where it changes nothing.
pub fn decide(game: &Game, command: GameCommand, now: Timestamp) -> RuleResult<Vec<GameLogEntry>> {
    let cx = &mut CommandContext { game: game.clone(), entries: Vec::new(), now };
    match command {
        GameCommand::Join { player, team } => {
            players::permit_joining(game, &player.id)?;
            // Only the creator can seat a computer player.
            let sender =
                if player.bot.is_some() { &game.setup.creator } else { &player.id }.clone();
            players::join(cx, player, team, Some(&sender))?;
        }
        GameCommand::Open(seat) => absent_players::open_duel(cx, seat),
        GameCommand::Cancel => absent_players::cancel(cx)?,
        GameCommand::ChangeSide { seat, team } => battle::teams::change_side(cx, seat, team)?,
        GameCommand::Move(played) => play(cx, played)?,
        GameCommand::Tick { .. } if game.paused_at.is_some() => {}
        GameCommand::Tick { until } if game.is_duel() => rounds::tick(cx, until),
        GameCommand::Tick { until } => battle::clock::tick(cx, until),
        GameCommand::GiveBack { seat, since } => cx.give_back(seat, since),
        GameCommand::Referee { mutant, finding } => record_finding(cx, mutant, finding),
        GameCommand::WithdrawProof { mutant, finding } => withdraw_proof(cx, mutant, finding),
        GameCommand::Explain(all) => {
            all.into_iter().for_each(|(mutant, misses)| record_misses(cx, mutant, misses))
        }
        GameCommand::Decider(settled) => decider_round::start(cx, settled),
        GameCommand::Rematch { seat, next } => rematch::offer(cx, seat, next)?,
        GameCommand::WithdrawRematch(seat) => rematch::withdraw(cx, seat)?,
        GameCommand::Resume { since } => battle::clock::make_up_downtime(cx, since),
        GameCommand::Withdraw(person) => account_deletion::withdraw(cx, &person)?,
        GameCommand::Battle(_) if game.is_duel() => return Err(RuleError::NotForDuels),
        GameCommand::Battle(command) => run_battle_command(cx, command)?,
        GameCommand::Host(command) => host_commands::run(cx, command)?,
    }
    Ok(std::mem::take(&mut cx.entries))
}

fn play(cx: &mut CommandContext, played: JudgedMove) -> RuleResult {
    cx.game.check_move(played.seat, played.action.kind(), played.aim)?;
    absent_players::open_duel(cx, played.seat);
    let task = cx.game.task_for(played.seat, played.aim).filter(|_| !cx.game.awaits_player());
    let deadlines = [task.and_then(|task| task.deadline), cx.game.battle.ends_at];
    let is_late = deadlines.into_iter().flatten().any(|at| played.received_at > at);
    if let JudgedAction::Claim(opinion) = &played.action {
        opinion.difficulty.map(|level| check_range("difficulty", level, 1..=5)).transpose()?;
    }
    match played.action {
        JudgedAction::Resign if cx.game.is_duel() => rounds::resign(cx, &played),
        _ if is_late => return Err(RuleError::TimeIsUp),
        _ if !cx.game.is_duel() => battle::moves::play(cx, &played)?,
        _ if cx.game.decider.is_some() => decider_round::play(cx, &played)?,
        _ => rounds::play(cx, &played)?,
    }
    Ok(())
}

fn run_battle_command(cx: &mut CommandContext, command: BattleCommand) -> RuleResult {
    use BattleCommand::*;
    match command {
        SeedTest(code) => battle::moves::seed_test(cx, &code)?,
        SeedMutant(seed, outcomes) => battle::moves::seed_mutant(cx, seed, &outcomes)?,
        Start => battle::clock::start(cx)?,
        Stop => battle::clock::stop(cx),
        Say { seat, text } => battle::moves::send_message(cx, seat, text)?,
        SwitchChat { on } if on == cx.game.setup.settings.chat => {}
        SwitchChat { on } => cx.emit(GameEvent::ChatSwitched { on }),
    }
    Ok(())
}

fn record_finding(cx: &mut CommandContext, mutant: MutantId, finding: RefereeFinding) {
    if cx.game.is_in_play(mutant) || cx.game.mutant(mutant).finding.is_some() {
        return;
    }
    cx.emit(GameEvent::Refereed { mutant, finding: finding.clone() });
    if cx.game.is_duel() {
        rounds::score_round(cx, mutant, &finding);
    } else {
        claims::settle_points(cx, mutant);
        battle::clock::finish_if_settled(cx);
    }
}

fn withdraw_proof(cx: &mut CommandContext, id: MutantId, finding: RefereeFinding) {
    let is_proved = cx.game.mutant(id).newest_finding().is_some_and(RefereeFinding::is_proof);
    if is_proved && !cx.game.is_in_play(id) {
        cx.emit(GameEvent::ProofWithdrawn { mutant: id, finding });
    }
}

fn record_misses(cx: &mut CommandContext, mutant: MutantId, mut misses: Vec<(TestId, MissReason)>) {
    let wanted = cx.game.unexplained_misses(mutant);
    misses.retain(|(test, _)| wanted.contains(test));
    if !misses.is_empty() {
        cx.emit(GameEvent::Explained { mutant, misses });
    }
}
