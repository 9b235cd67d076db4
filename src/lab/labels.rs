//! Reads a file of people's labels, and combines them.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Read;

use serde::Serialize;

use super::numbering::Numbering;
use super::table::{self, Row, Table};
use super::unguarded;
use crate::consensus::{self, Choice, Given, Vote, Votes};
use crate::text;

/// Dawid-Skene weighs every vote against every label, and every label against every other.
const MOST_PAIRS: usize = 200_000_000;
const MOST_LABELS: usize = 1000;

#[derive(Default)]
pub struct Labels {
    items: Numbering,
    raters: Numbering,
    labels: Numbering,
    votes: Vec<Vote>,
    known: HashMap<u32, u32>,
    blank: usize,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    DawidSkene,
    Majority,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Table(#[from] table::Error),
    #[error("No row under the header has a label.")]
    NoLabels,
    #[error(
        "{labels} different labels in {votes} rows are too many for Dawid-Skene, whose limits are \
         {MOST_LABELS} labels and {MOST_PAIRS} for labels times rows. Use `--method majority`."
    )]
    TooManyLabels { labels: usize, votes: usize },
}

#[derive(Serialize)]
pub struct Combined<'a> {
    pub method: Method,
    /// In the order of the file.
    pub items: Vec<Item<'a>>,
    pub raters: Vec<Rater<'a>>,
    pub alpha: Option<f64>,
    /// Rows without a label.
    pub blank: usize,
    /// Rows that a later one of the same item and rater replaced.
    pub replaced: usize,
}

#[derive(Serialize)]
pub struct Item<'a> {
    pub item: &'a str,
    pub label: &'a str,
    pub probability: f64,
    pub votes: usize,
}

#[derive(Serialize)]
pub struct Rater<'a> {
    pub rater: &'a str,
    pub votes: usize,
    /// The share of the votes that the method holds to be right.
    pub accuracy: f64,
}

impl Labels {
    pub fn read(input: impl Read) -> Result<Self, Error> {
        let bytes = table::read_bytes(input)?;
        let (mut table, [item, rater, label]) = open(&bytes, ["item", "rater", "label"])?;
        let mut all = Self::default();
        while let Some(row) = table.next_row()? {
            if text::is_blank(row.cell(label)) {
                all.blank += 1;
                continue;
            }
            let item = all.items.number(filled(&row, item)?, text::key);
            let rater = all.raters.number(filled(&row, rater)?, text::key);
            let label = all.label(filled(&row, label)?);
            all.votes.push(Vote { item, rater, label });
        }
        if all.votes.is_empty() { Err(Error::NoLabels) } else { Ok(all) }
    }

    /// Reads the true labels of some items, and gives how many of those have votes.
    pub fn anchor(&mut self, input: impl Read) -> Result<usize, Error> {
        let bytes = table::read_bytes(input)?;
        let (mut table, [item, truth]) = open(&bytes, ["item", "truth"])?;
        while let Some(row) = table.next_row()? {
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

    pub fn combine(&self, method: Method) -> Result<Combined<'_>, Error> {
        let items = self.items.spellings();
        let raters = self.raters.spellings();
        let labels = self.labels.spellings();
        let votes = Votes::of(items.len(), raters.len(), labels.len(), &self.votes);
        let (choices, right) = match method {
            Method::DawidSkene => self.by_dawid_skene(&votes)?,
            Method::Majority => self.by_majority(&votes),
        };
        let given = by_rater(&votes, |_| 1.0);
        let items = items.iter().zip(choices).enumerate().map(|(at, (item, choice))| Item {
            item,
            label: &labels[choice.label],
            probability: choice.probability,
            votes: votes.on(at).len(),
        });
        let raters = raters.iter().enumerate().map(|(at, rater)| Rater {
            rater,
            votes: given[at] as usize,
            accuracy: right[at] / given[at],
        });
        Ok(Combined {
            method,
            items: items.collect(),
            raters: raters.collect(),
            alpha: consensus::alpha(&votes),
            blank: self.blank,
            replaced: self.votes.len() - votes.all().len(),
        })
    }

    /// Each item's label, and how many of each rater's votes are right.
    fn by_dawid_skene(&self, votes: &Votes) -> Result<(Vec<Choice>, Vec<f64>), Error> {
        let (labels, count) = (votes.labels, votes.all().len());
        if labels > MOST_LABELS || labels * count > MOST_PAIRS {
            return Err(Error::TooManyLabels { labels, votes: count });
        }
        let mut given = vec![Given::Nothing; if self.known.is_empty() { 0 } else { votes.items() }];
        for (&item, &label) in &self.known {
            given[item as usize] = Given::Known(label as usize);
        }
        let fit = consensus::dawid_skene(votes, &given);
        let right = by_rater(votes, |vote| fit.beliefs(vote.item as usize)[vote.label as usize]);
        Ok(((0..votes.items()).map(|item| fit.choice(item)).collect(), right))
    }

    fn by_majority(&self, votes: &Votes) -> (Vec<Choice>, Vec<f64>) {
        // Every item was named by a vote, so each has a choice.
        let mut choices = Vec::from_iter(consensus::majority(votes).into_iter().flatten());
        for (&item, &label) in &self.known {
            choices[item as usize] = Choice { label: label as usize, probability: 1.0 };
        }
        let agrees = |vote: &Vote| choices[vote.item as usize].label == vote.label as usize;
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
) -> Result<(Table<'a>, [usize; N]), table::Error> {
    let wanted = format!("the columns `{}`", names.join("`, `"));
    let has_all = |cells: &[String]| names.iter().all(|name| cells.iter().any(|it| it == name));
    let (table, mut columns) = (Table::open(bytes, &wanted, has_all)?, [0; N]);
    for (column, name) in columns.iter_mut().zip(names) {
        *column = table.column(name)?.expect("the header was found by these names");
    }
    Ok((table, columns))
}

fn filled<'a>(row: &'a Row, column: usize) -> Result<&'a str, table::Error> {
    let cell = unguarded(row.cell(column));
    if text::is_blank(cell) {
        return Err(row.fault(column, "The cell is empty. Every label needs an item and a rater."));
    }
    Ok(cell)
}

fn by_rater(votes: &Votes, worth: impl Fn(&Vote) -> f64) -> Vec<f64> {
    let mut sums = vec![0.0; votes.raters];
    votes.all().iter().for_each(|vote| sums[vote.rater as usize] += worth(vote));
    sums
}
