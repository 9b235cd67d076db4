//! Reports on a campaign, or on a set of finished games.
//!
//! Each source is first brought to the same [`LabelReportData`]. All figures and tables are made from those.

mod condition_comparison;
mod data;
mod from_campaign;
mod from_games;
mod statistics;
mod tables;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::study::CampaignText;
use condition_comparison::{ResultsByCondition, compare_conditions};
pub use data::LabelReportData;
pub use from_campaign::data_of_campaign;
pub use from_games::games_report_data;
use statistics::{
    AnswerStatistics, AnswerTimeBin, CampaignMutantTotals, MutantAnswerStatistics, RaterStatistics,
    by_file, by_mutant, by_operator, by_person, summary_group, time_bins,
};
use tables::available_tables;
pub use tables::{CampaignReportTable, TableFormat, table_file};

const MOST_DISPUTED: usize = 10;

/// The statistics of a campaign, or of a set of games.
#[derive(Serialize, TS, ToSchema)]
pub struct LabelReport {
    /// The campaign's. None for a report on games.
    pub name: Option<CampaignText>,
    pub games: usize,
    pub summary: CampaignMutantTotals,
    pub files: Vec<CampaignMutantTotals>,
    /// The one without a name holds the mutants that players wrote.
    pub operators: Vec<CampaignMutantTotals>,
    pub mutants: Vec<MutantAnswerStatistics>,
    pub people: Vec<RaterStatistics>,
    /// Numbers of mutants, the most disputed first.
    pub disputed: Vec<usize>,
    pub times: Vec<AnswerTimeBin>,
    /// How many answers gave each difficulty, from 1 to 5.
    pub difficulties: Vec<usize>,
    /// What was said in games about a campaign's mutants.
    pub claims: Option<AnswerStatistics>,
    pub comparison: Option<ResultsByCondition>,
    pub tables: Vec<CampaignReportTable>,
}

pub fn build_report(data: &LabelReportData) -> LabelReport {
    let mutants = by_mutant(data);
    let mut disputed = Vec::from_iter(mutants.iter().filter(|it| it.dispute > 0.0));
    disputed.sort_by(|a, b| {
        b.dispute.total_cmp(&a.dispute).then(b.figures.answers.cmp(&a.figures.answers))
    });
    let rated = |level| data.answers.iter().filter(|it| it.difficulty == Some(level)).count();
    LabelReport {
        name: data.name.clone(),
        games: data.games,
        summary: summary_group(data),
        files: by_file(data),
        operators: by_operator(data),
        people: by_person(data),
        disputed: disputed.iter().take(MOST_DISPUTED).map(|it| it.mutant.number).collect(),
        mutants,
        times: time_bins(data),
        difficulties: (1..=5).map(rated).collect(),
        claims: (!data.claims.is_empty()).then(|| AnswerStatistics::from_answers(&data.claims)),
        comparison: compare_conditions(data),
        tables: available_tables(data),
    }
}
