//! Draws settled mutants from the generated ones, for a decider and for seeds.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::move_judging::suite_sources;
use crate::mutation::EnabledOperators;
use crate::rules::{Game, KillOutcome, MutatedSource, RefereeFinding, SettledMutant};
use crate::site::Result;
use crate::subjects::{REFEREE_BATCH, SubjectClient, count_kills};

/// How many batches of mutants the referee is asked about for one decider.
const MOST_BATCHES: usize = 10;
/// How many proposed tests measure how hard a mutant is.
const MEASURING_TESTS: usize = 16;

/// The decider's mutant: an equivalent one, or else one that is hard to kill.
/// None where the subject lacks either kind, since the answer would then be known.
pub async fn draw_decider(
    client: &SubjectClient<'_>,
    game: &Game,
    seed: u64,
    equivalent: bool,
) -> Result<Option<SettledMutant>> {
    let (mut proved, killable) = decider_candidates(client, game, seed).await?;
    if proved.is_empty() || killable.is_empty() {
        return Ok(None);
    }
    // Done for either answer, or the length of the wait would tell which it is.
    let played = game.tests.iter().map(|test| test.code.source.clone());
    let tests =
        Vec::from_iter(played.chain(client.proposed_tests(MEASURING_TESTS, 1, seed).await?));
    let rows = client.kill_matrix(&sources(killable.iter().map(|it| &it.edit)), &tests).await?;
    // The hardest is one that the game's tests miss if possible, and that few of all tests kill.
    let ease = |row: &[KillOutcome]| (count_kills(&row[..game.tests.len()]) > 0, count_kills(row));
    let hardest = killable.into_iter().zip(rows).min_by_key(|(_, row)| ease(row));
    Ok(if equivalent { proved.pop() } else { hardest.map(|(settled, _)| settled) })
}

/// Some equivalent mutants and some killable ones. This is the slow part of `draw_decider`, and
/// done ahead of it with the same seed, it leaves the findings remembered.
pub(super) async fn decider_candidates(
    client: &SubjectClient<'_>,
    game: &Game,
    seed: u64,
) -> Result<(Vec<SettledMutant>, Vec<SettledMutant>)> {
    let (mut proved, mut killable) = (Vec::new(), Vec::new());
    for batch in shuffled(client, game, seed).await?.chunks(REFEREE_BATCH).take(MOST_BATCHES) {
        for settled in settle(client, batch).await? {
            match &settled.finding {
                _ if !is_new(game, &settled.edit) => {}
                RefereeFinding::Equivalent { .. } => proved.push(settled),
                RefereeFinding::Killable { failure, .. } if !failure.cause.is_budget() => {
                    killable.push(settled)
                }
                _ => {}
            }
        }
        if !proved.is_empty() && !killable.is_empty() {
            break;
        }
    }
    Ok((proved, killable))
}

/// Up to `count` that the game's tests miss, each with what those tests do to it.
pub(super) async fn draw_seeds(
    client: &SubjectClient<'_>,
    game: &Game,
    count: usize,
    is_allowed: impl Fn(&MutatedSource) -> bool,
) -> Result<Vec<(SettledMutant, Vec<KillOutcome>)>> {
    let mut edits = shuffled(client, game, rand::random()).await?;
    edits.retain(|edit| is_new(game, edit) && is_allowed(edit));
    let rows = client.kill_matrix(&sources(&edits), &suite_sources(game)).await?;
    let mut missed = edits.into_iter().zip(rows).filter(|(_, row)| count_kills(row) == 0);
    let mut seeds = Vec::new();
    loop {
        let batch: Vec<_> = missed.by_ref().take(count - seeds.len()).collect();
        if batch.is_empty() {
            return Ok(seeds);
        }
        let (edits, rows): (Vec<_>, Vec<_>) = batch.into_iter().unzip();

        let all = settle(client, &edits).await?.into_iter().zip(rows);
        seeds.extend(all.filter(|(seed, _)| seed.finding.settles_within(client.max_calls)));
    }
}

async fn shuffled(
    client: &SubjectClient<'_>,
    game: &Game,
    seed: u64,
) -> Result<Vec<MutatedSource>> {
    let legal =
        client.legal_mutants(EnabledOperators::default(), game.setup.settings.strictness).await?;
    let edits = legal.into_iter().map(|(generated, checked)| MutatedSource {
        source: generated.splice.apply(client.subject.text()),
        fingerprint: checked.fingerprint,
        line: checked.line,
        last_line: checked.last_line,
        operator: Some(generated.operator.to_string()),
    });
    let mut edits: Vec<_> = edits.collect();
    edits.shuffle(&mut StdRng::seed_from_u64(seed));
    Ok(edits)
}

async fn settle(client: &SubjectClient<'_>, edits: &[MutatedSource]) -> Result<Vec<SettledMutant>> {
    let findings = client.findings(&sources(edits)).await?;
    let pairs = edits.iter().cloned().zip(findings);
    Ok(pairs.map(|(edit, finding)| SettledMutant { edit, finding }).collect())
}

fn is_new(game: &Game, edit: &MutatedSource) -> bool {
    game.mutants.iter().all(|old| old.edit.fingerprint != edit.fingerprint)
}

fn sources<'a>(edits: impl IntoIterator<Item = &'a MutatedSource>) -> Vec<&'a str> {
    edits.into_iter().map(|edit| edit.source.as_str()).collect()
}
