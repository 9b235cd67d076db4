//! Krippendorff's alpha: how far raters agree beyond chance.

use super::VoteTable;

/// For labels without an order. None where no item has two votes, or all those votes are alike.
pub fn alpha(votes: &VoteTable) -> Option<f64> {
    let (mut totals, mut observed) = (vec![0; votes.labels], 0.0);
    for item in (0..votes.items()).filter(|&item| votes.on(item).len() > 1) {
        let tally = votes.tally(item);
        tally.iter().for_each(|&(label, count)| totals[label] += count);
        observed += disagreement(tally.iter().map(|&(_, count)| count));
    }
    let expected = disagreement(totals.into_iter());
    (expected > 0.0).then(|| 1.0 - observed / expected)
}

/// The ordered pairs of unlike votes, each weighted so that a vote counts once in all.
fn disagreement(counts: impl Iterator<Item = usize>) -> f64 {
    let (all, alike) = counts
        .map(|count| count as f64)
        .fold((0.0, 0.0), |(all, alike), count| (all + count, alike + count * count));
    (all * all - alike) / (all - 1.0)
}
