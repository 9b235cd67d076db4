//! What a participant is shown at the bench. Nothing here may depend on a mutant's role or label, or
//! on anyone else's answers.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Campaign;
use super::participant::{CampaignStep, GivenAnswer, KillingTest, Work};
use super::study::Condition;
use crate::consensus::{Call, Points};
use crate::mutation::Api;

#[derive(Serialize, TS, ToSchema)]
pub struct BenchView {
    /// In the order for previous and next. In a study, this person's own, block by block.
    pub items: Vec<BoardItem>,
    /// The next mutant to answer, and the one after it.
    pub queue: Vec<usize>,
    pub me: Participation,
    pub can_answer: bool,
}

#[derive(Serialize, TS, ToSchema)]
pub struct BenchReceipt {
    pub item: ItemView,
    pub queue: Vec<usize>,
    pub me: Participation,
    /// A further block has opened.
    pub board_changed: bool,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Participation {
    pub step: CampaignStep,
    pub answered: usize,
    /// How many to answer, where that is fixed.
    pub target: Option<usize>,
    /// None in a study.
    pub points: Option<Points>,
    /// For someone who is done, unless nothing was left to judge when they came.
    pub completion_code: Option<String>,
    /// The id on a crowd platform under which they take part.
    pub worker: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct BoardItem {
    pub number: usize,
    pub file: String,
    /// None under the condition `plain`.
    pub line: Option<u32>,
    pub condition: Condition,
    pub state: BoardState,
    pub call: Option<Call>,
}

#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BoardState {
    Unseen,
    Done,
    Skipped,
}

#[derive(Serialize, TS, ToSchema)]
pub struct ItemView {
    #[serde(flatten)]
    pub entry: BoardItem,
    pub original: String,
    pub mutated: String,
    /// None under the condition `plain`.
    pub change: Option<ItemChange>,
    /// A subject's.
    pub api: Option<Api>,
    /// False for a project's file outside a library, which no killing test could call.
    pub may_test: bool,
    /// The start of a test for a project.
    pub template: Option<String>,
    /// So far.
    pub active_ms: u64,
    /// One's own answers, the oldest first.
    pub history: Vec<GivenAnswer>,
    /// One's own latest.
    pub test: Option<KillingTest>,
    pub may_reveal: bool,
}

/// Offsets count UTF-16 units of the original.
#[derive(Serialize, TS, ToSchema)]
pub struct ItemChange {
    pub from: usize,
    pub to: usize,
    pub insert: String,
}

impl Campaign {
    pub(super) fn participation(&self, who: usize) -> Participation {
        let (person, step) = (&self.participants[who], self.step(who));
        let seated = person.packet.map(|_| person.blocks.iter().map(|it| it.mutants.len()).sum());
        let shown = || self.mutants.iter().filter(|it| it.is_shown()).count();
        Participation {
            step,
            answered: person.answered,
            target: seated.or(self.plan.settings.quota.map(|it| shown().min(it as usize))),
            points: self.plan.study.is_none().then(|| self.points(who)),
            completion_code: self.has_completed(who).then(|| person.code.clone()),
            worker: person.worker.clone(),
        }
    }

    /// Whether they were given work, and have done it.
    pub(super) fn has_completed(&self, who: usize) -> bool {
        self.step(who) == CampaignStep::Done && !self.participants[who].found_no_work
    }

    pub(super) fn board(&self, who: usize) -> Vec<BoardItem> {
        if self.plan.study.is_none() {
            let shown = (0..self.mutants.len()).filter(|&it| self.mutants[it].is_shown());
            return shown.map(|it| self.entry(who, it, Condition::SideBySide)).collect();
        }
        let blocks = self.participants[who].open_blocks().iter();
        let own = blocks.flat_map(|block| block.mutants.iter().map(|&it| (it, block.condition)));
        own.map(|(mutant, condition)| self.entry(who, mutant, condition)).collect()
    }

    pub(super) fn item(&self, who: usize, place: usize) -> ItemView {
        let (mutant, condition) = (&self.mutants[place], self.condition(who, place));
        let (file, splice) = (&self.files[mutant.file], &mutant.splice);
        let work = self.participants[who].work.get(&place).cloned().unwrap_or_default();
        let offset = |byte: usize| file.text[..byte].encode_utf16().count();
        ItemView {
            entry: self.entry(who, place, condition),
            original: file.text.clone(),
            mutated: self.mutated(place),
            change: (condition != Condition::Plain).then(|| ItemChange {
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
            may_reveal: self.may_reveal(who, place),
        }
    }

    /// In a study, one verdict would teach the answers to the next mutants.
    pub(super) fn may_reveal(&self, who: usize, mutant: usize) -> bool {
        self.participants[who].has_answered(mutant)
            && (self.plan.study.is_none() || self.step(who) == CampaignStep::Done)
    }

    fn entry(&self, who: usize, place: usize, condition: Condition) -> BoardItem {
        let (mutant, work) = (&self.mutants[place], self.participants[who].work.get(&place));
        let call = work.and_then(Work::last).map(|answer| answer.call);
        BoardItem {
            number: place + 1,
            file: self.files[mutant.file].path.clone(),
            line: (condition != Condition::Plain).then_some(mutant.line),
            condition,
            state: match call {
                Some(_) => BoardState::Done,
                None if work.is_some_and(|it| it.skipped) => BoardState::Skipped,
                None => BoardState::Unseen,
            },
            call,
        }
    }
}

fn template(library: &str) -> String {
    format!("use {library}::*;\n\n#[test]\nfn kills() {{\n    \n}}\n")
}
