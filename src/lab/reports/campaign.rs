//! The facts of a campaign or a study.

use super::facts::{Answer, Evidence, Facts, MutantFacts, MutantFate, PersonFacts, Revision};
use crate::lab::campaigns::{Campaign, Work};
use crate::lab::export::Moment;
use crate::rules::Timestamp;

impl Facts {
    /// Without `names`, people have pseudonyms and no worker ids.
    pub fn of_campaign(campaign: &Campaign, names: bool) -> Self {
        let study = campaign.plan.study.as_ref();
        let mut facts = Self {
            name: Some(campaign.plan.name.clone()),
            conditions: study.map(|it| it.conditions.clone()).unwrap_or_default(),
            mutants: (0..campaign.mutants.len()).map(|it| mutant(campaign, it)).collect(),
            people: (0..campaign.participants.len())
                .map(|it| person(campaign, it, names))
                .collect(),
            ..Self::default()
        };
        facts.number_namesakes();
        for (who, participant) in campaign.participants.iter().enumerate() {
            let mut done = Vec::from_iter(&participant.work);
            done.sort_by_key(|(_, work)| work.position);
            for (&place, work) in done {
                facts.add_work(campaign, (who, place), work);
            }
        }
        for (mutant, known) in campaign.mutants.iter().zip(&facts.mutants) {
            facts.claims.extend(mutant.claims.iter().map(|claim| known.answered(claim.call)));
        }
        facts
    }

    fn add_work(&mut self, campaign: &Campaign, (who, place): (usize, usize), work: &Work) {
        let Some(counted) = campaign.counted(work) else { return };
        let person = &self.people[who];
        self.answers.push(Answer {
            who,
            person: person.person.clone(),
            order: work.position.unwrap_or_default(),
            group: person.group,
            condition: campaign.plan.study.as_ref().map(|_| campaign.condition(who, place)),
            time_ms: Some(counted.active_ms),
            difficulty: counted.difficulty,
            reason: counted.reason.clone(),
            killed: work.killed,
            first_answer: work.first().map(|it| it.call),
            first_ms: work.first().map(|it| it.active_ms),
            final_answer: work.last().map(|it| it.call),
            final_ms: work.last().map(|it| it.active_ms),
            revisions: work.answers.len() - 1,
            killing_test: work.killing_test.clone(),
            ..self.mutants[place].answered(counted.call)
        });
        self.revisions.extend(work.answers.iter().enumerate().map(|(revision, given)| Revision {
            person: person.person.clone(),
            number: place + 1,
            revision,
            answer: Some(given.call),
            difficulty: given.difficulty,
            reason: given.reason.clone(),
            active_ms: given.active_ms,
            by_test: given.by_test,
            at: Some(Moment(Timestamp(given.at))),
        }));
    }
}

fn mutant(campaign: &Campaign, place: usize) -> MutantFacts {
    let (mutant, dossier) = (&campaign.mutants[place], campaign.dossier(place));
    MutantFacts {
        number: dossier.number,
        mutant: mutant.fingerprint.0.clone(),
        file: dossier.file,
        line: dossier.line,
        operator: dossier.operator,
        removed: dossier.removed,
        inserted: dossier.inserted,
        fate: MutantFate::of(!mutant.survived, dossier.verdict.label),
        label: dossier.verdict.label,
        grounds: dossier.verdict.grounds,
        probability: Some(dossier.verdict.probability),
        is_anchor: dossier.is_anchor,
        evidence: Evidence {
            method: dossier.verdict.method,
            killing_test: dossier.verdict.test,
            argument: dossier.verdict.argument.map(|argument| argument.to_string()),
        },
    }
}

fn person(campaign: &Campaign, who: usize, names: bool) -> PersonFacts {
    let (person, study) = (&campaign.participants[who], campaign.plan.study.as_ref());
    let forms = study.into_iter().flat_map(|study| {
        [("before", &study.before, &person.before), ("after", &study.after, &person.after)]
    });
    let replies = forms.flat_map(|(when, questions, replies)| {
        let reply = move |id| replies.as_ref()?.get(id).cloned();
        questions.iter().map(move |it| (format!("{when}_{}", it.id), reply(&it.id)))
    });
    PersonFacts {
        person: if names { &person.name } else { &person.pseudonym }.clone(),
        worker: person.worker.clone().filter(|_| names),
        group: person.group.map(|it| it + 1),
        step: Some(campaign.step(who)),
        points: study.is_none().then(|| campaign.points(who).total),
        replies: replies.collect(),
    }
}
