//! How a computer player picks a mutant, and answers a claim on it.

use std::collections::HashSet;

use rand::RngExt;

use super::defence::killing_test;
use super::{BotTargetMutant, ChosenMove, ComputerPlayer, suite};
use crate::rules::{BotLevel, GameMode, GameView, MoveKind, MutantId, MutantStatus};

/// The novice's first mutants can be killed by a simple test, since newcomers meet these.
const GENTLE_MUTANTS: usize = 2;
const NOVICE_REFUTES: f64 = 0.5;

pub(super) async fn choose_attack(bot: &mut ComputerPlayer, view: &GameView) -> Option<ChosenMove> {
    if view.moves.mutant.is_some() {
        return None;
    }
    let own = || view.mutants.iter().filter(|it| it.author == view.you);
    let in_play =
        own().filter(|it| matches!(it.status, MutantStatus::Live | MutantStatus::Claimed));
    let taken_lines: HashSet<_> = in_play.map(|it| it.line).collect();
    let defences = match bot.level {
        BotLevel::Novice => Vec::new(),
        BotLevel::Expert => suite(view, |test| test.author != view.you),
    };
    bot.knowledge.study(view, &defences).await;

    let played: HashSet<_> = view.mutants.iter().filter_map(|it| it.source.as_ref()).collect();
    let mut open = bot.knowledge.survivors(&defences);
    open.retain(|&index| {
        let sample = &bot.knowledge.samples[index];
        !taken_lines.contains(&sample.line)
            && !played.contains(&sample.source)
            && !bot.has_offered(None, &sample.source)
    });
    match bot.level {
        BotLevel::Expert => rank_samples(bot, view, &mut open).await,
        BotLevel::Novice if own().count() < GENTLE_MUTANTS => {
            open.sort_by_key(|&sample| kills_of(bot, sample) == 0);
        }
        // It takes them as they come, equivalent or long since covered.
        BotLevel::Novice => {}
    }
    for sample in open {
        let source = bot.knowledge.samples[sample].source.clone();
        match bot.knowledge.try_out(view, source.clone()).await {
            Some(line) if taken_lines.contains(&line) => {}
            Some(_) => return Some(ChosenMove::code(MoveKind::Mutant, None, source)),
            None => _ = bot.offered.insert((None, source)),
        }
    }
    None
}

/// Puts first the mutants that it knows how to kill, and of those the likeliest to survive: on
/// lines that the defenders have not run, and killed by the fewest of its own tests.
async fn rank_samples(bot: &mut ComputerPlayer, view: &GameView, open: &mut Vec<usize>) {
    let defenders = view.players.iter().filter(|it| Some(it.seat) != view.you);
    let covered: HashSet<_> = defenders.flat_map(|it| &it.coverage).collect();
    let mut rng = bot.rng_for(MutantId(view.mutants.len() + 1), 1);
    open.sort_by_cached_key(|&sample| {
        let line = bot.knowledge.samples[sample].line;
        let is_exposed = covered.contains(&line) || !view.subject.code_lines.contains(&line);
        (is_exposed, kills_of(bot, sample) + rng.random_range(0..2))
    });
    let doubtful = open.iter().copied().filter(|&sample| kills_of(bot, sample) == 0).collect();
    bot.knowledge.quick_search(view, doubtful).await;

    let can_kill = |sample: usize| {
        let source = &bot.knowledge.samples[sample].source;
        kills_of(bot, sample) > 0 || bot.knowledge.killing_test(view, source).is_some()
    };
    // In a duel an equivalent mutant is no worse than a pass. In a battle it gives points away,
    // unless there is no telling, because it can write no test for this subject at all.
    let risks = view.mode == GameMode::Duel || bot.knowledge.proposals.is_empty();
    open.retain(|&sample| risks || can_kill(sample));
    open.sort_by_key(|&sample| !can_kill(sample));
}

fn kills_of(bot: &ComputerPlayer, sample: usize) -> usize {
    bot.knowledge.killers(sample).count()
}

/// The novice often believes a claim without checking it.
pub(super) async fn answer_claim(
    bot: &mut ComputerPlayer,
    target: BotTargetMutant<'_>,
) -> ChosenMove {
    let id = target.mutant.id;
    let checks = bot.level == BotLevel::Expert || bot.rng_for(id, 2).random_bool(NOVICE_REFUTES);
    if checks && let Some(test) = killing_test(bot, target).await {
        return ChosenMove::code(MoveKind::Refute, Some(id), test);
    }
    ChosenMove::plain(MoveKind::Accept, Some(id))
}
