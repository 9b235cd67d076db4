//! A report's tables, as files.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use super::condition_comparison::compare_conditions;
use super::data::{EvidenceColumns, LabelReportData, LabelReportPerson};
use super::statistics::{
    MutantAnswerStatistics, RaterStatistics, by_file, by_mutant, by_operator, by_person,
    summary_group,
};
use crate::campaigns::participant::ParticipantStep;
use crate::campaigns::study::QuestionReply;
use crate::consensus::{EquivalenceVote, MeanEstimate};
use crate::site::csv_files::spreadsheet_safe;
use crate::site::{CommonError, RequestError, Result};
use crate::store::variant_name;

/// A table of a report that can be downloaded.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CampaignReportTable {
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

/// The file format of a downloaded table.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TableFormat {
    Csv,
    Json,
}

#[derive(Default, Serialize)]
struct CampaignMutantRow {
    #[serde(flatten)]
    figures: MutantAnswerStatistics,
    #[serde(flatten)]
    evidence: EvidenceColumns,
}

#[derive(Default, Serialize)]
struct ParticipantTableRow {
    #[serde(flatten)]
    figures: RaterStatistics,
    step: Option<ParticipantStep>,
    worker: Option<String>,
    #[serde(flatten)]
    replies: BTreeMap<String, Option<QuestionReply>>,
}

/// As `consensus` reads it.
#[derive(Default, Serialize)]
struct LabelTableRow {
    item: String,
    rater: String,
    label: Option<EquivalenceVote>,
    truth: Option<EquivalenceVote>,
}

#[derive(Default, Serialize)]
struct StudyConditionRow {
    condition: String,
    measure: &'static str,
    people: usize,
    mean: f64,
    low: Option<f64>,
    high: Option<f64>,
}

pub(super) fn available_tables(data: &LabelReportData) -> Vec<CampaignReportTable> {
    use CampaignReportTable::*;
    let mut tables = vec![Summary, Files, Operators, Mutants, People, Answers, Labels];
    tables.extend(data.name.is_some().then_some(Revisions));
    tables.extend((!data.conditions.is_empty()).then_some(Conditions));
    tables
}

pub fn table_file(
    data: &LabelReportData,
    table: CampaignReportTable,
    format: TableFormat,
) -> Result<Vec<u8>> {
    available_tables(data).contains(&table).then_some(()).ok_or(CommonError::NotFound)?;
    match table {
        CampaignReportTable::Summary => format.write(&[summary_group(data)]),
        CampaignReportTable::Files => format.write(&by_file(data)),
        CampaignReportTable::Operators => format.write(&by_operator(data)),
        CampaignReportTable::Mutants => format.write(&mutant_rows(data)),
        CampaignReportTable::People => format.write(&person_rows(data)),
        CampaignReportTable::Answers => format.write(&data.answers),
        CampaignReportTable::Labels => format.write(&label_rows(data)),
        CampaignReportTable::Revisions => format.write(&data.revisions),
        CampaignReportTable::Conditions => format.write(&condition_rows(data)),
    }
}

fn mutant_rows(data: &LabelReportData) -> Vec<CampaignMutantRow> {
    let row = |figures: MutantAnswerStatistics| CampaignMutantRow {
        evidence: figures.mutant.evidence.clone(),
        figures,
    };
    by_mutant(data).into_iter().map(row).collect()
}

fn person_rows(data: &LabelReportData) -> Vec<ParticipantTableRow> {
    let row = |(figures, person)| {
        let LabelReportPerson { step, worker, replies, .. } = person;
        ParticipantTableRow { figures, step, worker, replies }
    };
    by_person(data).into_iter().zip(data.people.iter().cloned()).map(row).collect()
}

fn label_rows(data: &LabelReportData) -> Vec<LabelTableRow> {
    let sure = data.answers.iter().filter(|it| it.answer != Some(EquivalenceVote::Unsure));
    sure.map(|it| LabelTableRow {
        item: it.mutant.clone(),
        rater: it.person.clone(),
        label: it.answer,
        truth: it.truth,
    })
    .collect()
}

fn condition_rows(data: &LabelReportData) -> Vec<StudyConditionRow> {
    let Some(comparison) = compare_conditions(data) else { return Vec::new() };
    let own = comparison.conditions.iter();
    let own = own.map(|it| (variant_name(it.condition), it.time_ms, it.accuracy));
    let gap = comparison.difference.map(|it| ("difference".into(), it.time_ms, it.accuracy));
    let rows = own.chain(gap).flat_map(|(condition, time_ms, accuracy)| {
        [("time_ms", time_ms), ("accuracy", accuracy)].map(|(measure, estimate)| {
            let MeanEstimate { people, mean, low, high } = estimate?;
            let condition = condition.clone();
            Some(StudyConditionRow { condition, measure, people, mean, low, high })
        })
    });
    rows.flatten().collect()
}

impl TableFormat {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Csv => "text/csv; charset=utf-8",
            Self::Json => "application/json",
        }
    }

    fn write<R: Serialize + Default>(self, rows: &[R]) -> Result<Vec<u8>> {
        if matches!(self, Self::Json) {
            return Ok(serde_json::to_vec(rows)?);
        }
        let mut file = csv::Writer::from_writer(Vec::new());
        let header = cells(rows.first().unwrap_or(&R::default()))?;
        file.write_record(header.keys()).map_err(RequestError::internal)?;
        for row in rows {
            file.write_record(cells(row)?.values().map(cell)).map_err(RequestError::internal)?;
        }
        file.into_inner().map_err(RequestError::internal)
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
