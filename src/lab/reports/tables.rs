//! A report's tables, as files.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use super::facts::{Evidence, Facts};
use super::figures::{ReportMutant, ReportPerson};
use crate::consensus::{Call, Estimate};
use crate::lab::campaigns::{CampaignStep, Reply};
use crate::lab::spreadsheet_safe;
use crate::play::{Denial, Error};
use crate::store::word;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReportTable {
    Summary,
    Files,
    Operators,
    Mutants,
    People,
    Answers,
    Labels,
    Revisions,
    Conditions,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Csv,
    Json,
}

#[derive(Default, Serialize)]
struct MutantRow {
    #[serde(flatten)]
    figures: ReportMutant,
    #[serde(flatten)]
    evidence: Evidence,
}

#[derive(Default, Serialize)]
struct PersonRow {
    #[serde(flatten)]
    figures: ReportPerson,
    step: Option<CampaignStep>,
    worker: Option<String>,
    #[serde(flatten)]
    replies: BTreeMap<String, Option<Reply>>,
}

/// As `consensus` reads it.
#[derive(Default, Serialize)]
struct LabelRow {
    item: String,
    rater: String,
    label: Option<Call>,
    truth: Option<Call>,
}

#[derive(Default, Serialize)]
struct ConditionRow {
    condition: String,
    measure: &'static str,
    people: usize,
    mean: f64,
    low: Option<f64>,
    high: Option<f64>,
}

impl Facts {
    pub(super) fn tables(&self) -> Vec<ReportTable> {
        use ReportTable::*;
        let mut tables = vec![Summary, Files, Operators, Mutants, People, Answers, Labels];
        tables.extend(self.name.is_some().then_some(Revisions));
        tables.extend((!self.conditions.is_empty()).then_some(Conditions));
        tables
    }

    pub fn file(&self, table: ReportTable, format: Format) -> Result<Vec<u8>, Error> {
        self.tables().contains(&table).then_some(()).ok_or(Denial::NotFound)?;
        match table {
            ReportTable::Summary => format.write(&[self.summary()]),
            ReportTable::Files => format.write(&self.by_file()),
            ReportTable::Operators => format.write(&self.by_operator()),
            ReportTable::Mutants => format.write(&self.mutant_rows()),
            ReportTable::People => format.write(&self.person_rows()),
            ReportTable::Answers => format.write(&self.answers),
            ReportTable::Labels => format.write(&self.label_rows()),
            ReportTable::Revisions => format.write(&self.revisions),
            ReportTable::Conditions => format.write(&self.condition_rows()),
        }
    }

    fn mutant_rows(&self) -> Vec<MutantRow> {
        let row =
            |figures: ReportMutant| MutantRow { evidence: figures.facts.evidence.clone(), figures };
        self.by_mutant().into_iter().map(row).collect()
    }

    fn person_rows(&self) -> Vec<PersonRow> {
        let rows = self.by_person().into_iter().zip(self.people.iter().cloned());
        rows.map(|(figures, it)| PersonRow {
            figures,
            step: it.step,
            worker: it.worker,
            replies: it.replies,
        })
        .collect()
    }

    fn label_rows(&self) -> Vec<LabelRow> {
        let sure = self.answers.iter().filter(|it| it.answer != Some(Call::Unsure));
        sure.map(|it| LabelRow {
            item: it.mutant.clone(),
            rater: it.person.clone(),
            label: it.answer,
            truth: it.truth,
        })
        .collect()
    }

    fn condition_rows(&self) -> Vec<ConditionRow> {
        let Some(comparison) = self.comparison() else { return Vec::new() };
        let own =
            comparison.conditions.iter().map(|it| (word(it.condition), it.time_ms, it.accuracy));
        let gap = comparison.difference.map(|it| ("difference".into(), it.time_ms, it.accuracy));
        let rows = own.chain(gap).flat_map(|(condition, time_ms, accuracy)| {
            [("time_ms", time_ms), ("accuracy", accuracy)].map(|(measure, estimate)| {
                let Estimate { people, mean, low, high } = estimate?;
                Some(ConditionRow {
                    condition: condition.clone(),
                    measure,
                    people,
                    mean,
                    low,
                    high,
                })
            })
        });
        rows.flatten().collect()
    }
}

impl Format {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Csv => "text/csv; charset=utf-8",
            Self::Json => "application/json",
        }
    }

    fn write<R: Serialize + Default>(self, rows: &[R]) -> Result<Vec<u8>, Error> {
        if matches!(self, Self::Json) {
            return Ok(serde_json::to_vec(rows)?);
        }
        let mut file = csv::Writer::from_writer(Vec::new());
        let header = cells(rows.first().unwrap_or(&R::default()))?;
        file.write_record(header.keys()).map_err(Error::internal)?;
        for row in rows {
            file.write_record(cells(row)?.values().map(cell)).map_err(Error::internal)?;
        }
        file.into_inner().map_err(Error::internal)
    }
}

/// By way of JSON, since the csv crate cannot write flattened fields.
fn cells(row: &impl Serialize) -> serde_json::Result<IndexMap<String, Value>> {
    serde_json::from_slice(&serde_json::to_vec(row)?)
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => spreadsheet_safe(text).into_owned(),
        other => other.to_string(),
    }
}
