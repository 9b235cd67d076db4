//! Reads a file of people's labels, and combines them.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Read;

use serde::Serialize;

use super::formula_escaping::unguarded;
use super::value_numbering::CsvValueInterner;
use super::{CsvError, CsvReader, CsvRow, read_bytes};
use crate::consensus::{self, ConsensusLabel, LabelPrior, LabelVote, VoteTable};
use crate::text;

/// Dawid-Skene weighs every vote against every label, and every label against every other.
const MOST_PAIRS: usize = 200_000_000;
const MOST_LABELS: usize = 1000;

type Result<T, E = LabelFileError> = std::result::Result<T, E>;

/// The votes in a file with the columns `item`, `rater` and `label`.
#[derive(Default)]
pub struct RaterVotesFile {
    items: CsvValueInterner,
    raters: CsvValueInterner,
    labels: CsvValueInterner,
    votes: Vec<LabelVote>,
    known: HashMap<u32, u32>,
    blank: usize,
}

/// How the votes on an item are combined into one label.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum AggregationMethod {
    DawidSkene,
    Majority,
}

/// Why a file of labels cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum LabelFileError {
    #[error(transparent)]
    Table(#[from] CsvError),
    #[error("No row under the header has a label.")]
    NoLabels,
    #[error(
        "{labels} different labels in {votes} rows are too many for Dawid-Skene, whose limits are \
         {MOST_LABELS} labels and {MOST_PAIRS} for labels times rows. Use `--method majority`."
    )]
    TooManyLabels { labels: usize, votes: usize },
}

/// One label for each item, and how far the raters agree.
#[derive(Serialize)]
pub struct AggregatedLabels<'a> {
    pub method: AggregationMethod,
    /// In the order of the file.
    pub items: Vec<ConsensusCsvRow<'a>>,
    pub raters: Vec<RaterSummary<'a>>,
    pub alpha: Option<f64>,
    /// Rows without a label.
    pub blank: usize,
    /// Rows that a later one of the same item and rater replaced.
    pub replaced: usize,
}

/// An item with the label that its votes add up to.
#[derive(Serialize)]
pub struct ConsensusCsvRow<'a> {
    pub item: &'a str,
    pub label: &'a str,
    pub probability: f64,
    pub votes: usize,
}

/// One rater's votes, and how many of them are right.
#[derive(Serialize)]
pub struct RaterSummary<'a> {
    pub rater: &'a str,
    pub votes: usize,
    /// The share of the votes that the method holds to be right.
    pub accuracy: f64,
}

impl RaterVotesFile {
    pub fn read(input: impl Read) -> Result<Self> {
        let bytes = read_bytes(input)?;
        let (mut reader, [item, rater, label]) = open(&bytes, ["item", "rater", "label"])?;
        let mut all = Self::default();
        while let Some(row) = reader.next_row()? {
            if text::is_blank(row.cell(label)) {
                all.blank += 1;
                continue;
            }
            let item = all.items.number(filled(&row, item)?, text::key);
            let rater = all.raters.number(filled(&row, rater)?, text::key);
            let label = all.label(filled(&row, label)?);
            all.votes.push(LabelVote { item, rater, label });
        }
        if all.votes.is_empty() { Err(LabelFileError::NoLabels) } else { Ok(all) }
    }

    /// Reads the true labels of some items, and gives how many of those have votes.
    pub fn read_true_labels(&mut self, input: impl Read) -> Result<usize> {
        let bytes = read_bytes(input)?;
        let (mut reader, [item, truth]) = open(&bytes, ["item", "truth"])?;
        while let Some(row) = reader.next_row()? {
            let number = self.items.find(&text::key(unguarded(row.cell(item))));
            let Some(number) = number.filter(|_| !text::is_blank(row.cell(truth))) else {
                continue;
            };
            let label = self.label(unguarded(row.cell(truth)));
            if self.known.insert(number, label).is_some_and(|earlier| earlier != label) {
                return Err(row.fault(truth, "An earlier row gives this item another.").into());
            }
        }
        Ok(self.known.len())
    }

    pub fn combine(&self, method: AggregationMethod) -> Result<AggregatedLabels<'_>> {
        let items = self.items.spellings();
        let raters = self.raters.spellings();
        let labels = self.labels.spellings();
        let votes = VoteTable::new(items.len(), raters.len(), labels.len(), &self.votes);
        let (choices, right) = match method {
            AggregationMethod::DawidSkene => self.by_dawid_skene(&votes)?,
            AggregationMethod::Majority => self.by_majority(&votes),
        };
        let given = by_rater(&votes, |_| 1.0);
        let items =
            items.iter().zip(choices).enumerate().map(|(at, (item, choice))| ConsensusCsvRow {
                item,
                label: &labels[choice.label],
                probability: choice.probability,
                votes: votes.on(at).len(),
            });
        let raters = raters.iter().enumerate().map(|(at, rater)| RaterSummary {
            rater,
            votes: given[at] as usize,
            accuracy: right[at] / given[at],
        });
        Ok(AggregatedLabels {
            method,
            items: items.collect(),
            raters: raters.collect(),
            alpha: consensus::alpha(&votes),
            blank: self.blank,
            replaced: self.votes.len() - votes.all().len(),
        })
    }

    /// Each item's label, and how many of each rater's votes are right.
    fn by_dawid_skene(&self, votes: &VoteTable) -> Result<(Vec<ConsensusLabel>, Vec<f64>)> {
        let (labels, count) = (votes.labels, votes.all().len());
        if labels > MOST_LABELS || labels * count > MOST_PAIRS {
            return Err(LabelFileError::TooManyLabels { labels, votes: count });
        }
        let mut given =
            vec![LabelPrior::Nothing; if self.known.is_empty() { 0 } else { votes.items() }];
        for (&item, &label) in &self.known {
            given[item as usize] = LabelPrior::Known(label as usize);
        }
        let fit = consensus::dawid_skene(votes, &given);
        let right = by_rater(votes, |vote| fit.beliefs(vote.item as usize)[vote.label as usize]);
        Ok(((0..votes.items()).map(|item| fit.choice(item)).collect(), right))
    }

    fn by_majority(&self, votes: &VoteTable) -> (Vec<ConsensusLabel>, Vec<f64>) {
        // Every item was named by a vote, so each has a choice.
        let mut choices = Vec::from_iter(consensus::majority(votes).into_iter().flatten());
        for (&item, &label) in &self.known {
            choices[item as usize] = ConsensusLabel { label: label as usize, probability: 1.0 };
        }
        let agrees = |vote: &LabelVote| choices[vote.item as usize].label == vote.label as usize;
        let right = by_rater(votes, |vote| agrees(vote).into());
        (choices, right)
    }

    /// `1` and the `1.0` of a column of decimals are one label.
    fn label(&mut self, text: &str) -> u32 {
        self.labels.number(without_zero_fraction(text), label_key)
    }
}

/// `Yes`, `yes` and `yes.` are one label.
fn label_key(label: &str) -> Cow<'_, str> {
    let key = text::caseless_key(label);
    let word = key.strip_suffix(['.', '。']).filter(|word| word.ends_with(char::is_alphabetic));
    word.unwrap_or(without_zero_fraction(&key)).to_owned().into()
}

fn without_zero_fraction(text: &str) -> &str {
    let whole = text.split_once(['.', ',']).filter(|(whole, fraction)| {
        whole.parse::<i64>().is_ok() && fraction.bytes().all(|digit| digit == b'0')
    });
    whole.map_or(text, |(whole, _)| whole)
}

fn open<'a, const N: usize>(
    bytes: &'a [u8],
    names: [&str; N],
) -> Result<(CsvReader<'a>, [usize; N]), CsvError> {
    let wanted = format!("the columns `{}`", names.join("`, `"));
    let has_all = |cells: &[String]| names.iter().all(|name| cells.iter().any(|it| it == name));
    let (reader, mut columns) = (CsvReader::open(bytes, &wanted, has_all)?, [0; N]);
    for (column, name) in columns.iter_mut().zip(names) {
        *column = reader.column(name)?.expect("the header was found by these names");
    }
    Ok((reader, columns))
}

fn filled<'a>(row: &'a CsvRow, column: usize) -> Result<&'a str, CsvError> {
    let cell = unguarded(row.cell(column));
    if text::is_blank(cell) {
        return Err(row.fault(column, "The cell is empty. Every label needs an item and a rater."));
    }
    Ok(cell)
}

fn by_rater(votes: &VoteTable, worth: impl Fn(&LabelVote) -> f64) -> Vec<f64> {
    let mut sums = vec![0.0; votes.raters];
    votes.all().iter().for_each(|vote| sums[vote.rater as usize] += worth(vote));
    sums
}
