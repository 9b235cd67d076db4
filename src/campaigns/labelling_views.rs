//! What a participant is shown while labelling. Nothing here may depend on a mutant's role or label, or
//! on anyone else's answers.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::campaign::Campaign;
use super::label_estimates::participant_points;
use super::participant::{GivenAnswer, ParticipantStep, RaterTest};
use super::study::StudyCondition;
use crate::consensus::{CampaignPoints, EquivalenceVote};
use crate::mutation::PublicApi;
use crate::rules::{HelperFile, Language};

/// The page on which a participant labels mutants.
#[derive(Serialize, TS, ToSchema)]
pub struct LabellingView {
    /// In the order for previous and next. In a study, this person's own, block by block.
    pub items: Vec<LabellingItem>,
    /// The next mutant to answer, and the one after it.
    pub queue: Vec<usize>,
    pub me: ParticipantProgress,
    pub can_answer: bool,
}

/// What has changed on that page after an answer, a skip or a test.
#[derive(Serialize, TS, ToSchema)]
pub struct LabellingPageChanges {
    pub item: LabellingItemView,
    pub queue: Vec<usize>,
    pub me: ParticipantProgress,
    /// A further block has opened.
    pub board_changed: bool,
}

/// How far a participant has come.
#[derive(Serialize, TS, ToSchema)]
pub struct ParticipantProgress {
    pub step: ParticipantStep,
    pub answered: usize,
    /// How many to answer, where that is fixed.
    pub target: Option<usize>,
    /// None in a study.
    pub points: Option<CampaignPoints>,
    /// For someone who is done, unless nothing was left to judge when they came.
    pub completion_code: Option<String>,
    /// The id on a crowd platform under which they take part.
    pub worker: Option<String>,
}

/// A mutant in a participant's list.
#[derive(Serialize, TS, ToSchema)]
pub struct LabellingItem {
    pub number: usize,
    pub file: String,
    /// None under the condition `plain`.
    pub line: Option<u32>,
    pub condition: StudyCondition,
    pub state: ParticipantItemState,
    pub call: Option<EquivalenceVote>,
}

/// What a participant has done with a mutant.
#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ParticipantItemState {
    Unseen,
    Done,
    Skipped,
}

/// A mutant with its code, and the participant's own work on it.
#[derive(Serialize, TS, ToSchema)]
pub struct LabellingItemView {
    #[serde(flatten)]
    pub entry: LabellingItem,
    pub language: Language,
    pub helpers: Vec<HelperFile>,
    pub original: String,
    pub mutated: String,
    /// None under the condition `plain`.
    pub change: Option<HighlightedEdit>,
    /// A subject's.
    pub api: Option<PublicApi>,
    /// False for a project's file outside a library, which no killing test could call.
    pub may_test: bool,
    /// The start of a test for a project.
    pub template: Option<String>,
    /// So far.
    pub active_ms: u64,
    /// One's own answers, the oldest first.
    pub history: Vec<GivenAnswer>,
    /// One's own latest.
    pub test: Option<RaterTest>,
    pub may_reveal: bool,
}

/// Offsets count UTF-16 units of the original.
#[derive(Serialize, TS, ToSchema)]
pub struct HighlightedEdit {
    pub from: usize,
    pub to: usize,
    pub insert: String,
}

pub(super) fn participant_progress(campaign: &Campaign, who: usize) -> ParticipantProgress {
    let (person, step) = (&campaign.participants[who], campaign.step(who));
    let seated = person.packet.map(|_| person.blocks.iter().map(|it| it.mutants.len()).sum());
    let shown = || campaign.shown_mutants().count();
    ParticipantProgress {
        step,
        answered: person.answered,
        target: seated.or(campaign.plan.settings.quota.map(|it| shown().min(it as usize))),
        points: campaign.plan.study.is_none().then(|| participant_points(campaign, who)),
        completion_code: has_completed(campaign, who).then(|| person.joined.code.clone()),
        worker: person.joined.worker.clone(),
    }
}

/// Whether they were given work, and have done it.
pub(super) fn has_completed(campaign: &Campaign, who: usize) -> bool {
    campaign.step(who) == ParticipantStep::Done && !campaign.participants[who].found_no_work
}

pub(super) fn board_items(campaign: &Campaign, who: usize) -> Vec<LabellingItem> {
    if campaign.plan.study.is_none() {
        let shown = campaign.shown_mutants();
        return shown.map(|it| board_item(campaign, who, it, StudyCondition::SideBySide)).collect();
    }
    let blocks = campaign.participants[who].open_blocks().iter();
    let own = blocks.flat_map(|block| block.mutants.iter().map(|&it| (it, block.condition)));
    own.map(|(mutant, condition)| board_item(campaign, who, mutant, condition)).collect()
}

pub(super) fn item_view(campaign: &Campaign, who: usize, place: usize) -> LabellingItemView {
    let (mutant, condition) = (&campaign.mutants[place], campaign.condition(who, place));
    let (file, splice) = (&campaign.files[mutant.file], &mutant.splice);
    let work = campaign.participants[who].work.get(&place).cloned().unwrap_or_default();
    let offset = |byte: usize| file.text[..byte].encode_utf16().count();
    LabellingItemView {
        entry: board_item(campaign, who, place, condition),
        language: file.language(),
        helpers: file.subject.iter().flat_map(|subject| subject.helpers.clone()).collect(),
        original: file.text.clone(),
        mutated: campaign.mutated(place),
        change: (condition != StudyCondition::Plain).then(|| HighlightedEdit {
            from: offset(splice.range.start),
            to: offset(splice.range.end),
            insert: splice.text.clone(),
        }),
        api: file.api.clone(),
        may_test: file.can_be_tested(),
        template: file.library.as_deref().map(template),
        active_ms: work.active_ms,
        history: work.answers,
        test: work.test,
        may_reveal: may_reveal(campaign, who, place),
    }
}

/// In a study, one verdict would teach the answers to the next mutants.
pub(super) fn may_reveal(campaign: &Campaign, who: usize, mutant: usize) -> bool {
    campaign.participants[who].has_answered(mutant)
        && (campaign.plan.study.is_none() || campaign.step(who) == ParticipantStep::Done)
}

fn board_item(
    campaign: &Campaign,
    who: usize,
    place: usize,
    condition: StudyCondition,
) -> LabellingItem {
    let (mutant, work) = (&campaign.mutants[place], campaign.participants[who].work.get(&place));
    let call = work.and_then(|work| work.answers.last()).map(|answer| answer.call);
    LabellingItem {
        number: place + 1,
        file: campaign.files[mutant.file].path.clone(),
        line: (condition != StudyCondition::Plain).then_some(mutant.line),
        condition,
        state: match call {
            Some(_) => ParticipantItemState::Done,
            None if work.is_some_and(|it| it.skipped) => ParticipantItemState::Skipped,
            None => ParticipantItemState::Unseen,
        },
        call,
    }
}

fn template(library: &str) -> String {
    format!("use {library}::*;\n\n#[test]\nfn kills() {{\n    \n}}\n")
}
