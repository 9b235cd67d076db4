//! The report data of a campaign or a study.

use itertools::Itertools;

use super::data::{
    AnswerRevisionRow, CampaignMutantStatus, CountedAnswer, EvidenceColumns, LabelReportData,
    LabelReportMutant, LabelReportPerson,
};
use crate::campaigns::campaign::Campaign;
use crate::campaigns::label_estimates::{counted_answer, participant_points};
use crate::campaigns::owner_actions::mutant_summary;
use crate::rules::Timestamp;
use crate::site::Rfc3339Time;

/// Without `names`, people have pseudonyms and no worker ids.
pub fn data_of_campaign(campaign: &Campaign, names: bool) -> LabelReportData {
    let study = campaign.plan.study.as_ref();
    let mut data = LabelReportData {
        name: Some(campaign.plan.name.clone()),
        conditions: study.map(|it| it.conditions.clone()).unwrap_or_default(),
        mutants: (0..campaign.mutants.len()).map(|it| mutant(campaign, it)).collect(),
        people: (0..campaign.participants.len()).map(|it| person(campaign, it, names)).collect(),
        ..LabelReportData::default()
    };
    data.number_namesakes();
    for (who, participant) in campaign.participants.iter().enumerate() {
        for (&place, _) in participant.work.iter().sorted_by_key(|(_, work)| work.position) {
            add_work(&mut data, campaign, who, place);
        }
    }
    for (mutant, known) in campaign.mutants.iter().zip(&data.mutants) {
        data.claims.extend(mutant.claims.iter().map(|claim| known.answered(claim.call)));
    }
    data
}

fn add_work(data: &mut LabelReportData, campaign: &Campaign, who: usize, place: usize) {
    let work = &campaign.participants[who].work[&place];
    let Some(counted) = counted_answer(campaign, work) else { return };
    let person = &data.people[who];
    data.answers.push(CountedAnswer {
        who,
        person: person.person.clone(),
        order: work.position.unwrap_or_default(),
        group: person.group,
        condition: campaign.plan.study.as_ref().map(|_| campaign.condition(who, place)),
        time_ms: Some(counted.active_ms),
        difficulty: counted.difficulty,
        reason: counted.reason.clone(),
        killed: work.killed,
        first_answer: work.answers.first().map(|it| it.call),
        first_ms: work.answers.first().map(|it| it.active_ms),
        final_answer: work.answers.last().map(|it| it.call),
        final_ms: work.answers.last().map(|it| it.active_ms),
        revisions: work.answers.len() - 1,
        killing_test: work.killing_test.clone(),
        ..data.mutants[place].answered(counted.call)
    });
    data.revisions.extend(work.answers.iter().enumerate().map(|(revision, given)| {
        AnswerRevisionRow {
            person: person.person.clone(),
            number: place + 1,
            revision,
            answer: Some(given.call),
            difficulty: given.difficulty,
            reason: given.reason.clone(),
            active_ms: given.active_ms,
            by_test: given.by_test,
            at: Some(Rfc3339Time(Timestamp(given.at))),
        }
    }));
}

fn mutant(campaign: &Campaign, place: usize) -> LabelReportMutant {
    let (mutant, summary) = (&campaign.mutants[place], mutant_summary(campaign, place));
    LabelReportMutant {
        number: summary.number,
        mutant: mutant.fingerprint.0.clone(),
        file: summary.file,
        line: summary.line,
        operator: summary.operator,
        removed: summary.removed,
        inserted: summary.inserted,
        fate: CampaignMutantStatus::new(!mutant.survived, summary.verdict.label),
        label: summary.verdict.label,
        grounds: summary.verdict.grounds,
        probability: Some(summary.verdict.probability),
        is_anchor: summary.is_anchor,
        evidence: EvidenceColumns {
            method: summary.verdict.method,
            killing_test: summary.verdict.test,
            argument: summary.verdict.argument.map(|argument| argument.to_string()),
        },
    }
}

fn person(campaign: &Campaign, who: usize, names: bool) -> LabelReportPerson {
    let (person, study) = (&campaign.participants[who], campaign.plan.study.as_ref());
    let forms = study.into_iter().flat_map(|study| {
        [("before", &study.before, &person.before), ("after", &study.after, &person.after)]
    });
    let replies = forms.flat_map(|(when, questions, replies)| {
        let reply = move |id| replies.as_ref()?.get(id).cloned();
        questions.iter().map(move |it| (format!("{when}_{}", it.id), reply(&it.id)))
    });
    LabelReportPerson {
        person: if names { &person.joined.name } else { &person.joined.pseudonym }.clone(),
        worker: person.joined.worker.clone().filter(|_| names),
        group: person.group.map(|it| it + 1),
        step: Some(campaign.step(who)),
        points: study.is_none().then(|| participant_points(campaign, who).total),
        replies: replies.collect(),
    }
}
