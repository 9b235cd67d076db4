//! Making a campaign: the checks that refuse it at once, and its preparation in the background.

use std::sync::Arc;

use serde::Serialize;
use tokio::task::AbortHandle;
use ts_rs::TS;
use utoipa::ToSchema;

use super::gathering::{self, example};
use super::material::Mutant;
use super::plan::{CampaignSource, CampaignStatus, NewCampaign, Plan, check_range};
use super::study::Wording;
use super::{CampaignView, Campaigns, casting};
use crate::accounts::{AccountRefusal, may_teach, now, random_id};
use crate::jobs::{CountJob, Priority};
use crate::play::judging::Errand;
use crate::play::{self, Denial, Error, one_line};
use crate::rules::{GameId, PlayerId, Status};
use crate::store::{Account, StoredCampaign};

const CAMPAIGNS_PER_ACCOUNT: usize = 30;
const MAX_GAMES: u32 = 500;
/// For a pasted subject. Up to this many, a campaign has every mutant.
const MAX_GENERATED: usize = 20_000;

pub(super) struct Preparing {
    pub progress: Preparation,
    task: AbortHandle,
}

#[derive(Clone, Copy, Default, Serialize, TS, ToSchema)]
pub struct Preparation {
    pub stage: PreparationStage,
    /// The survivors that the referee has heard, of all.
    pub done: usize,
    pub total: usize,
}

#[derive(Clone, Copy, Default, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PreparationStage {
    #[default]
    Gathering,
    Refereeing,
}

pub(super) fn may_create(account: &Account) -> bool {
    account.admin || account.email.is_some()
}

impl Campaigns {
    pub async fn create(
        self: &Arc<Self>,
        owner: &Account,
        mut new: NewCampaign,
    ) -> Result<CampaignView, Error> {
        may_create(owner).then_some(()).ok_or(AccountRefusal::AccountNeeded)?;
        // It also keeps two requests of one account from passing the limit together.
        let _permit = self.limits.admit(&owner.player_id())?;
        self.play.storage().require_room(&owner.player_id(), may_teach(owner).is_ok())?;
        let own = self.store.campaigns_of(&owner.id).await?;
        if own.iter().filter(|it| it.owner == owner.id).count() >= CAMPAIGNS_PER_ACCOUNT {
            Err(Denial::TooManyCampaigns { limit: CAMPAIGNS_PER_ACCOUNT })?;
        }
        if matches!(new.source, CampaignSource::Example) {
            example::complete(&mut new);
        }
        let name = one_line("name", new.name)?.map(Wording::Plain);
        let settings = new.settings.unwrap_or_default().resolve()?;
        let study = new.study.map(|it| it.resolve()).transpose()?;
        let own_name = self.admit_source(owner, &mut new.source).await?;
        let plan = Plan {
            name: name.unwrap_or(own_name),
            source: new.source,
            settings,
            study,
            seed: new.seed.unwrap_or_else(rand::random),
            status: CampaignStatus::Preparing,
            failure: None,
            requires_skill: true,
        };
        let stored = StoredCampaign {
            id: random_id(),
            owner: owner.id.clone(),
            created_at: now().0,
            plan: serde_json::to_string(&plan)?,
        };
        let (this, id) = (Arc::clone(self), stored.id.clone());
        // On a task of its own, so that a dropped request leaves none that is never prepared.
        let adding = self.runtime.spawn(async move {
            this.store.add_campaign(&stored).await.map(|()| this.start_preparing(stored, plan))
        });
        adding.await.map_err(Error::internal)??;
        self.view(&id, Some(owner)).await
    }

    /// Gives the source's name. Where it stands for all of the owner's games, it comes to list them.
    async fn admit_source(
        &self,
        owner: &Account,
        source: &mut CampaignSource,
    ) -> Result<Wording, Error> {
        let translated = |en, pt_br| Wording::Translated(play::Translated { en, pt_br });
        match source {
            CampaignSource::Subjects { subjects, operators, tests } => {
                gathering::operators(operators)?;
                subjects.sort();
                subjects.dedup();
                check_range("subjects", subjects.len(), 1..=play::subjects().len() as u32)?;
                if subjects.len() > 1 && tests.as_ref().is_some_and(|it| !it.trim().is_empty()) {
                    Err(Denial::bad_field("tests", play::FieldFault::NeedsOneSubject))?;
                }
                let titles = subjects.iter().map(|id| Ok(play::subject_page(id)?.entry.title));
                let titles = titles.collect::<Result<Vec<_>, Denial>>()?;
                let (en, pt_br): (Vec<_>, Vec<_>) =
                    titles.into_iter().map(|it| (it.en, it.pt_br)).unzip();
                Ok(translated(en.join(", "), pt_br.join(", ")))
            }
            CampaignSource::Pasted { source, operators, .. } => {
                let operators = gathering::operators(operators)?;
                let subject = self.play.subject(None, source.clone(), &owner.player_id()).await?;
                let errand = Errand::new(&self.jobs, &owner.id, &owner.id, Priority::Awaited);
                let count = errand.run(CountJob { subject: subject.source, operators }).await?;
                if count > MAX_GENERATED {
                    Err(Denial::TooManyMutants { count, limit: MAX_GENERATED })?;
                }
                Ok(match subject.title.is_empty() {
                    true => translated("Pasted code".into(), "Código colado".into()),
                    false => Wording::Plain(subject.title),
                })
            }
            CampaignSource::Project { project } => {
                Ok(Wording::Plain(self.projects.whole_report(project, owner).await?.0))
            }
            CampaignSource::Games { games } => {
                if self.admit_games(owner, games).await? > 0 {
                    Err(Denial::TooManyGames { limit: MAX_GAMES })?;
                }
                games.first().ok_or(Denial::NothingToLabel)?;
                Ok(translated("Past games".into(), "Partidas anteriores".into()))
            }
            CampaignSource::Example => Ok(example::name()),
        }
    }

    /// A finished game shows everything to whoever has its address. No games stand for the
    /// owner's newest, and it then gives how many older ones are left out.
    pub(super) async fn admit_games(
        &self,
        owner: &Account,
        games: &mut Vec<String>,
    ) -> Result<usize, Error> {
        if games.is_empty() {
            let own = self.store.games_of(&owner.player_id()).await?.into_iter().map(|it| it.game);
            let mut finished = own.filter(|game| game.status == Status::Finished);
            games.extend(finished.by_ref().take(MAX_GAMES as usize).map(|game| game.id.0));
            return Ok(finished.count());
        }
        games.sort();
        games.dedup();
        check_range("games", games.len(), 0..=MAX_GAMES)?;
        for id in games.iter() {
            // PostgreSQL refuses a NUL, even in a question.
            let id = GameId(id.replace('\0', " "));
            let log = self.store.log(&id).await?.ok_or(Denial::NoSuchGame)?;
            log.game.result.ok_or(Denial::GameNotFinished)?;
        }
        Ok(0)
    }

    pub(super) async fn resume_preparations(self: &Arc<Self>) -> Result<(), Error> {
        for stored in self.store.unstocked_campaigns().await? {
            let plan: Plan = serde_json::from_str(&stored.plan)?;
            if plan.status == CampaignStatus::Preparing {
                self.start_preparing(stored, plan);
            }
        }
        Ok(())
    }

    fn start_preparing(self: &Arc<Self>, stored: StoredCampaign, plan: Plan) {
        let (this, id) = (Arc::clone(self), stored.id.clone());
        let mut preparing = self.preparing.lock().unwrap();
        let task = self.runtime.spawn(async move {
            if let Err(error) = this.prepare(&stored, &plan).await {
                // What fails here is in the log, and a restart tries again.
                let _ = this.fail(&stored.id, &error).await;
            }
            this.preparing.lock().unwrap().remove(&stored.id);
        });
        let (progress, task) = (Preparation::default(), task.abort_handle());
        preparing.insert(id, Preparing { progress, task });
    }

    pub(super) fn stop_preparing(&self, id: &str) {
        self.preparing.lock().unwrap().remove(id).inspect(|it| it.task.abort());
    }

    pub(super) fn tell_progress(&self, id: &str, progress: Preparation) {
        self.preparing
            .lock()
            .unwrap()
            .get_mut(id)
            .into_iter()
            .for_each(|it| it.progress = progress);
    }

    async fn prepare(&self, stored: &StoredCampaign, plan: &Plan) -> Result<(), Error> {
        let owner = self.store.account(&PlayerId(stored.owner.clone())).await?;
        let owner = owner.ok_or(Denial::NoSuchPlayer)?;
        let material = casting::cast(self.gather(&stored.id, &owner, plan).await?, plan);
        let mutants = &material.mutants;
        let has_work = |it: &Mutant| it.is_shown() || it.survived && plan.study.is_none();
        mutants.iter().any(has_work).then_some(()).ok_or(Denial::NothingToLabel)?;
        let found = material.referee_grounds();

        let mut campaign = self.hold(&stored.id).await?;
        campaign.is_stale = true;
        campaign.plan.status = CampaignStatus::Open;
        let texts = (serde_json::to_string(&campaign.plan)?, serde_json::to_string(&material)?);
        if may_teach(&owner).is_err() {
            self.play.storage().charge(&owner.player_id(), texts.0.len() + texts.1.len());
        }
        Ok(self.store.stock_campaign(&stored.id, (&texts.0, &texts.1), &found).await?)
    }

    async fn fail(&self, id: &str, error: &Error) -> Result<(), Error> {
        let mut campaign = self.hold(id).await?;
        campaign.plan.status = CampaignStatus::Failed;
        campaign.plan.failure = Some(error.problem());
        self.save_plan(&mut campaign).await
    }
}
