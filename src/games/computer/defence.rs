//! How a computer player builds its suite, goes after a mutant, and decides to claim.

use rand::RngExt;

use super::knowledge::ReachOrKill;
use super::{BotTargetMutant, ChosenMove, ComputerPlayer, suite};
use crate::rules::{
    BotLevel, GameMode, GamePhase, GameView, Millis, MissReason, MoveKind, MutantId, MutantView,
    RefereeFinding,
};

/// The novice's tests for one mutant, also in a battle, where the rules set no limit.
const GUESSES: usize = 3;
/// The chance, for each try, that the novice understands the diff.
const NOVICE_INSIGHT: f64 = 0.2;
/// The chance that the novice takes its own misses for equivalence.
const NOVICE_CLAIMS: f64 = 0.6;
/// How long the expert lets a duel wait for a diff, and how long it needs afterwards.
const PATIENCE: Millis = Millis(120_000);
const THINKING: Millis = Millis(10_000);

/// A test that no mutant has asked for yet.
pub(super) async fn prepare_test(bot: &mut ComputerPlayer, view: &GameView) -> Option<ChosenMove> {
    let own = view.players.get(view.you?.0)?.suite_size;
    let has_enough = bot.level == BotLevel::Novice && own > view.mutants.len() / 4;
    if view.moves.test.is_some() || has_enough {
        return None;
    }
    let survivors = surviving_samples(bot, view).await;
    let test = match bot.level {
        BotLevel::Novice => unused_tests(bot, view, None).next().cloned(),
        BotLevel::Expert => deadliest_test(bot, view, None, &survivors),
    };
    Some(ChosenMove::code(MoveKind::Test, None, test?))
}

/// None where it can do no more about this mutant for now.
pub(super) async fn defend(
    bot: &mut ComputerPlayer,
    target: BotTargetMutant<'_>,
) -> Option<ChosenMove> {
    let BotTargetMutant { view, mutant } = target;
    let test = match (bot.level, &mutant.source) {
        _ if view.moves.test.is_some() => None,
        (BotLevel::Novice, _) => guess_test(bot, target).await,
        (BotLevel::Expert, Some(_)) => killing_test(bot, target).await,
        (BotLevel::Expert, None) => probe_hidden_diff(bot, target).await,
    };
    match test {
        Some(test) => Some(ChosenMove::code(MoveKind::Test, Some(mutant.id), test)),
        None => consider_claim(bot, target).await,
    }
}

/// Whether a duel's diff will show soon, with time left to use it.
pub(super) fn awaits_reveal(bot: &ComputerPlayer, target: BotTargetMutant<'_>) -> bool {
    let BotTargetMutant { view, mutant } = target;
    let deadline = view.task.as_ref().and_then(|task| task.deadline);
    let is_in_time =
        |at| at <= view.now + PATIENCE && deadline.is_none_or(|end| at + THINKING <= end);
    bot.level == BotLevel::Expert
        && mutant.source.is_none()
        && mutant.reveal_at.is_some_and(is_in_time)
}

/// A test that is known to kill the mutant, and has not been refused. None while its diff is hidden.
pub(super) async fn killing_test(
    bot: &mut ComputerPlayer,
    target: BotTargetMutant<'_>,
) -> Option<String> {
    let BotTargetMutant { view, mutant } = target;
    let source = mutant.source.as_ref()?;
    bot.knowledge.settle(view, source).await;
    let sample = bot.knowledge.samples.iter().position(|it| it.source == *source);
    let proposed = sample.into_iter().flat_map(|it| bot.knowledge.killers(it));
    let mut tests = bot.knowledge.killing_test(view, source).into_iter().chain(proposed);
    tests.find(|test| !bot.has_offered(Some(mutant.id), test)).cloned()
}

/// The novice mostly thinks that running the line is enough.
async fn guess_test(bot: &mut ComputerPlayer, target: BotTargetMutant<'_>) -> Option<String> {
    let BotTargetMutant { view, mutant } = target;
    let tried = bot.offered.iter().filter(|(aim, _)| *aim == Some(mutant.id)).count();
    if tried >= GUESSES {
        return None;
    }
    if bot.rng_for(mutant.id, 4 + tried).random_bool(NOVICE_INSIGHT)
        && let Some(test) = killing_test(bot, target).await
    {
        return Some(test);
    }
    bot.knowledge.study(view, &[]).await;
    let misses_it = |test: &&String| !runs_place(bot, test, mutant);
    unused_tests(bot, view, Some(mutant.id)).min_by_key(misses_it).cloned()
}

/// With the diff hidden, the expert goes after the samples that sit at the same place.
async fn probe_hidden_diff(
    bot: &mut ComputerPlayer,
    target: BotTargetMutant<'_>,
) -> Option<String> {
    let BotTargetMutant { view, mutant } = target;
    let is_last_try = view.phase != GamePhase::Battle
        && view.task.as_ref().is_some_and(|task| task.tries_left == Some(1));
    if is_last_try && awaits_reveal(bot, target) {
        return None;
    }
    let mut candidates = surviving_samples(bot, view).await;
    candidates.retain(|&sample| is_at(bot, sample, mutant));
    if let Some(test) = deadliest_test(bot, view, Some(mutant.id), &candidates) {
        return Some(test);
    }
    bot.knowledge.quick_search(view, candidates.clone()).await;
    let sources = candidates.iter().map(|&sample| &bot.knowledge.samples[sample].source);
    let mut tests = sources.filter_map(|source| bot.knowledge.killing_test(view, source));
    tests.find(|test| !bot.has_offered(Some(mutant.id), test)).cloned()
}

async fn consider_claim(
    bot: &mut ComputerPlayer,
    target: BotTargetMutant<'_>,
) -> Option<ChosenMove> {
    let BotTargetMutant { view, mutant } = target;
    let refusal = mutant.life.as_ref().map_or(&view.moves.claim, |life| &life.cannot_claim);
    let source = mutant.source.as_ref().filter(|_| refusal.is_none())?;
    let is_convinced = match bot.level {
        BotLevel::Novice => bot.rng_for(mutant.id, 3).random_bool(NOVICE_CLAIMS),
        BotLevel::Expert => finds_equivalent(bot, target, source).await,
    };
    let reason = mutant.miss.and_then(|miss| match miss {
        // Its suite may just not have got there yet.
        MissReason::NotReached if bot.level == BotLevel::Expert => None,
        MissReason::NotReached => Some("never_reached"),
        MissReason::NotInfected => Some("state_never_differs"),
        MissReason::NotPropagated => Some("difference_never_shows"),
        MissReason::Reached => None,
    });
    let claim = ChosenMove::plain(MoveKind::Claim, Some(mutant.id));
    is_convinced.then(|| ChosenMove { reason: reason.map(str::to_owned), ..claim })
}

/// Without a proof, a search that found nothing counts only if its tests can get there at all.
async fn finds_equivalent(
    bot: &mut ComputerPlayer,
    target: BotTargetMutant<'_>,
    source: &str,
) -> bool {
    let BotTargetMutant { view, mutant } = target;
    bot.knowledge.settle(view, source).await;
    match bot.knowledge.finding(source) {
        Some(RefereeFinding::Equivalent { .. }) => true,
        Some(RefereeFinding::Killable { .. }) | None => false,
        Some(RefereeFinding::Unknown) => {
            bot.knowledge.study(view, &[]).await;
            // The lines around count too, since the place itself may have no sample.
            let nearest = bot.knowledge.samples.iter().map(|it| it.line.abs_diff(mutant.line));
            let nearest = nearest.enumerate().min_by_key(|&(_, distance)| distance);
            let mut proposals = bot.knowledge.proposals.iter();
            nearest.is_some_and(|(sample, _)| {
                proposals.any(|test| bot.knowledge.effect(test, sample) >= ReachOrKill::Reaches)
            })
        }
    }
}

/// The samples that its side's suite misses.
async fn surviving_samples(bot: &mut ComputerPlayer, view: &GameView) -> Vec<usize> {
    let tests = own_suite(view);
    bot.knowledge.study(view, &tests).await;
    bot.knowledge.survivors(&tests)
}

/// The simplest of the proposals that kill the most of these samples, if any does.
fn deadliest_test(
    bot: &ComputerPlayer,
    view: &GameView,
    aim: Option<MutantId>,
    samples: &[usize],
) -> Option<String> {
    let misses =
        |test: &&String| samples.iter().filter(|&&it| !bot.knowledge.kills(test, it)).count();
    let best = unused_tests(bot, view, aim).min_by_key(misses);
    best.filter(|test| misses(test) < samples.len()).cloned()
}

fn unused_tests<'a>(
    bot: &'a ComputerPlayer,
    view: &GameView,
    aim: Option<MutantId>,
) -> impl Iterator<Item = &'a String> {
    let used = own_suite(view);
    let proposals = bot.knowledge.proposals.iter();
    proposals.filter(move |test| !used.contains(test) && !bot.has_offered(aim, test))
}

fn runs_place(bot: &ComputerPlayer, test: &str, mutant: &MutantView) -> bool {
    let mut there = (0..bot.knowledge.samples.len()).filter(|&it| is_at(bot, it, mutant));
    there.any(|sample| bot.knowledge.effect(test, sample) >= ReachOrKill::Reaches)
}

fn is_at(bot: &ComputerPlayer, sample: usize, mutant: &MutantView) -> bool {
    (mutant.line..=mutant.last_line).contains(&bot.knowledge.samples[sample].line)
}

/// A battle's defenders share theirs, and the host's tests are in everyone's.
fn own_suite(view: &GameView) -> Vec<String> {
    suite(view, |test| {
        view.mode == GameMode::Battle || test.author.is_none_or(|it| Some(it) == view.you)
    })
}
