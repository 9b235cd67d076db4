//! Makes a campaign, after the checks that refuse it at once.

use std::sync::Arc;

use itertools::Itertools;

use super::CampaignService;
use super::campaign_views::{CampaignView, view_campaign};
use super::error::CampaignError;
use super::mutant_sources::{example_study, parse_operators};
use super::plan::{CampaignPlan, CampaignSource, CampaignStatus, NewCampaign, check_range};
use super::preparation::start_preparing;
use super::study::CampaignText;
use crate::accounts::{AccountError, may_teach};
use crate::games::GameError;
use crate::jobs::JobPriority;
use crate::projects;
use crate::rules::{Game, GameId, GameStatus};
use crate::site::{
    CommonError, FieldErrorKind, JobClient, RequestError, Result, TranslatedText,
    language_or_default, now, one_line, random_id, require_language,
};
use crate::store::{Account, Store, StoredCampaign};
use crate::subjects::{SubjectClient, pasted_subject, shipped_subjects, subject_page};

const CAMPAIGNS_PER_ACCOUNT: usize = 30;
const MAX_GAMES: u32 = 500;
/// For a pasted subject. Up to this many, a campaign has every mutant.
const MAX_GENERATED: usize = 20_000;

pub(super) fn may_create(account: &Account) -> bool {
    account.admin || account.email.is_some()
}

pub async fn create_campaign(
    campaigns: &Arc<CampaignService>,
    owner: &Account,
    mut new: NewCampaign,
) -> Result<CampaignView> {
    may_create(owner).then_some(()).ok_or(AccountError::AccountNeeded)?;
    // It also keeps two requests of one account from passing the limit together.
    let _permit = campaigns.limits.admit(&owner.player_id())?;
    campaigns.site.storage.require_room(&owner.player_id(), may_teach(owner).is_ok())?;
    let own = campaigns.site.store.campaigns_of(&owner.id).await?;
    if own.iter().filter(|it| it.owner == owner.id).count() >= CAMPAIGNS_PER_ACCOUNT {
        Err(CampaignError::TooManyCampaigns { limit: CAMPAIGNS_PER_ACCOUNT })?;
    }
    if let CampaignSource::Example { language } = &mut new.source {
        let chosen = language_or_default(&campaigns.site, *language).await?;
        *language = Some(chosen);
        example_study::complete(&mut new, chosen);
    }
    let name = one_line("name", new.name)?.map(CampaignText::Plain);
    let settings = new.settings.unwrap_or_default().resolve()?;
    let study = new.study.map(|it| it.resolve()).transpose()?;
    let own_name = admit_source(campaigns, owner, &mut new.source).await?;
    let plan = CampaignPlan {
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
    let (this, id) = (Arc::clone(campaigns), stored.id.clone());
    // On a task of its own, so that a dropped request leaves none that is never prepared.
    let adding = campaigns.site.runtime.spawn(async move {
        this.site.store.add_campaign(&stored).await.map(|()| start_preparing(&this, stored))
    });
    adding.await.map_err(RequestError::internal)??;
    view_campaign(campaigns, &id, Some(owner)).await
}

/// Gives the source's name. Where it stands for all of the owner's games, it comes to list them.
async fn admit_source(
    campaigns: &CampaignService,
    owner: &Account,
    source: &mut CampaignSource,
) -> Result<CampaignText> {
    let translated = |en, pt_br| CampaignText::Translated(TranslatedText { en, pt_br });
    match source {
        CampaignSource::Subjects { subjects, operators, tests } => {
            parse_operators(operators)?;
            subjects.sort();
            subjects.dedup();
            check_range("subjects", subjects.len(), 1..=shipped_subjects().len() as u32)?;
            if subjects.len() > 1 && tests.as_ref().is_some_and(|it| !it.trim().is_empty()) {
                Err(CommonError::bad_field("tests", FieldErrorKind::NeedsOneSubject))?;
            }
            let pages: Vec<_> = subjects.iter().map(|id| subject_page(id)).try_collect()?;
            for page in &pages {
                require_language(&campaigns.site, page.entry.language)?;
            }
            let titles = || pages.iter().map(|page| &page.entry.title);
            let en = titles().map(|it| &it.en).join(", ");
            Ok(translated(en, titles().map(|it| &it.pt_br).join(", ")))
        }
        CampaignSource::Pasted { source, language, helpers, operators, .. } => {
            let operators = parse_operators(operators)?;
            let source = pasted_subject(*language, source, helpers.as_deref());
            let subject = campaigns.subjects.subject(None, source, &owner.player_id()).await?;
            let jobs =
                JobClient::new(&campaigns.site.jobs, &owner.id, &owner.id, JobPriority::Awaited);
            let count = SubjectClient::new(&jobs, &subject).count_mutants(operators).await?;
            if count > MAX_GENERATED {
                Err(CampaignError::TooManyMutants { count, limit: MAX_GENERATED })?;
            }
            Ok(match subject.title.is_empty() {
                true => translated("Pasted code".into(), "Código colado".into()),
                false => CampaignText::Plain(subject.title),
            })
        }
        CampaignSource::Project { project } => {
            let (name, _) = projects::whole_report(&campaigns.projects, project, owner).await?;
            Ok(CampaignText::Plain(name))
        }
        CampaignSource::Games { games } => {
            if admit_games(&campaigns.site.store, owner, games).await? > 0 {
                Err(CampaignError::TooManyGames { limit: MAX_GAMES })?;
            }
            games.first().ok_or(CampaignError::NothingToLabel)?;
            Ok(translated("Past games".into(), "Partidas anteriores".into()))
        }
        CampaignSource::Example { language } => {
            Ok(example_study::name(language.unwrap_or_default()))
        }
    }
}

/// A finished game shows everything to whoever has its address. No games stand for the
/// owner's newest, and it then gives how many older ones are left out.
pub async fn admit_games(store: &Store, owner: &Account, games: &mut Vec<String>) -> Result<usize> {
    if games.is_empty() {
        let own = store.games_of(&owner.player_id()).await?.into_iter().map(|it| it.game);
        let mut finished = own.filter(|game| game.status == GameStatus::Finished);
        games.extend(finished.by_ref().take(MAX_GAMES as usize).map(|game| game.id.0));
        return Ok(finished.count());
    }
    games.sort();
    games.dedup();
    check_range("games", games.len(), 0..=MAX_GAMES)?;
    for id in games.iter() {
        load_game(store, id).await?.result.ok_or(CampaignError::GameNotFinished)?;
    }
    Ok(0)
}

pub(super) async fn load_game(store: &Store, id: &str) -> Result<Game> {
    // PostgreSQL refuses a NUL, even in a question.
    let log = store.log(&GameId(id.replace('\0', " "))).await?;
    Ok(log.ok_or(GameError::NoSuchGame)?.game)
}
