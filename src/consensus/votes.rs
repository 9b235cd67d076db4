//! Votes, grouped by item, and their majority.

/// The label that one rater gave to one item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LabelVote {
    pub item: u32,
    pub rater: u32,
    pub label: u32,
}

/// At most one vote of each rater on each item.
pub struct VoteTable {
    /// By item, and within it in the order given.
    all: Vec<LabelVote>,
    /// Where each item's votes start, and where the last one's end.
    starts: Vec<usize>,
    pub raters: usize,
    pub labels: usize,
}

/// The label chosen for an item, and how likely it is to be right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ConsensusLabel {
    pub label: usize,
    pub probability: f64,
}

impl VoteTable {
    /// Where a rater voted twice on an item, the later vote stands.
    pub fn new(items: usize, raters: usize, labels: usize, given: &[LabelVote]) -> Self {
        let mut starts = vec![0; items + 1];
        given.iter().for_each(|vote| starts[vote.item as usize + 1] += 1);
        (0..items).for_each(|item| starts[item + 1] += starts[item]);
        let (mut all, mut free) = (vec![LabelVote::default(); given.len()], starts.clone());
        for vote in given {
            all[free[vote.item as usize]] = *vote;
            free[vote.item as usize] += 1;
        }

        let (mut latest, mut kept) = (vec![0; raters], 0);
        for item in 0..items {
            let places = starts[item]..starts[item + 1];
            places.clone().for_each(|at| latest[all[at].rater as usize] = at);
            starts[item] = kept;
            for at in places {
                all[kept] = all[at];
                kept += usize::from(latest[all[at].rater as usize] == at);
            }
        }
        starts[items] = kept;
        all.truncate(kept);
        Self { all, starts, raters, labels }
    }

    pub fn items(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn all(&self) -> &[LabelVote] {
        &self.all
    }

    pub fn on(&self, item: usize) -> &[LabelVote] {
        &self.all[self.span(item)]
    }

    /// Where the item's votes are in `all`.
    pub(super) fn span(&self, item: usize) -> std::ops::Range<usize> {
        self.starts[item]..self.starts[item + 1]
    }

    /// Each label that the item got, in order, with its number of votes.
    pub(super) fn tally(&self, item: usize) -> Vec<(usize, usize)> {
        let mut labels = Vec::from_iter(self.on(item).iter().map(|vote| vote.label as usize));
        labels.sort_unstable();
        labels.chunk_by(usize::eq).map(|same| (same[0], same.len())).collect()
    }
}

/// For each item with votes, the label with most, and its share. A tie goes to the lowest label.
pub fn majority(votes: &VoteTable) -> Vec<Option<ConsensusLabel>> {
    let choice = |item| {
        let (label, count) = votes.tally(item).into_iter().rev().max_by_key(|it| it.1)?;
        Some(ConsensusLabel { label, probability: count as f64 / votes.on(item).len() as f64 })
    };
    (0..votes.items()).map(choice).collect()
}
