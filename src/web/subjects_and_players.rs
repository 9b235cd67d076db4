//! Routes for what surrounds games: subjects, profiles, and the state of the site.

use actix_web::web::{Json, Query};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::authentication::{AuthUser, MaybeUser};
use super::extractors::PathId;
use super::responses::JsonResult;
use crate::games::{self, Leaderboard, PlayerProfile, WrongEquivalenceProof};
use crate::judge::SubjectTechniqueCosts;
use crate::rules::{Language, PlayerId};
use crate::site::SiteLanguages;
use crate::subjects::catalogue::{SubjectDetails, SubjectEntry, subject_page, subjects_in};
use crate::subjects::{SubjectMutantDifficulty, SubjectMutantKills};
use crate::{campaigns, courses};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SubjectLanguageQuery {
    /// List only the subjects in this language.
    #[param(inline)]
    language: Option<Language>,
}

/// Which languages are on, and which one a caller gets who has not chosen.
#[utoipa::path(get, path = "/api/v1/languages", responses((status = 200, body = SiteLanguages)))]
pub async fn languages(app: App, visitor: MaybeUser) -> JsonResult<SiteLanguages> {
    let classes = match &visitor.0 {
        Some(account) => courses::list_classes(&app.site.store, account).await?,
        None => Vec::new(),
    };
    let of_class = classes.first().map(|class| class.language);
    Ok(Json(SiteLanguages::load(&app.site, of_class).await?))
}

/// The shipped subjects of the languages that are on, each language's from easy to hard.
#[utoipa::path(get, path = "/api/v1/subjects", params(SubjectLanguageQuery), responses((status = 200, body = Vec<SubjectEntry>)))]
pub async fn subjects(
    app: App,
    query: Query<SubjectLanguageQuery>,
) -> Json<Vec<&'static SubjectEntry>> {
    let is_listed = |&language: &Language| {
        query.language.is_none_or(|wanted| wanted == language) && app.site.jobs.offers(language)
    };
    Json(Language::ALL.into_iter().filter(is_listed).flat_map(subjects_in).collect())
}

/// A shipped subject, with its source.
#[utoipa::path(get, path = "/api/v1/subjects/{id}", params(("id" = String, Path)), responses((status = 200, body = SubjectDetails)))]
pub async fn subject(id: PathId) -> JsonResult<SubjectDetails> {
    Ok(Json(subject_page(&id)?))
}

/// A shipped subject's generated mutants, and their kill matrix.
#[utoipa::path(get, path = "/api/v1/subjects/{id}/mutants", params(("id" = String, Path)), responses((status = 200, body = SubjectMutantKills)))]
pub async fn mutants(app: App, visitor: MaybeUser, id: PathId) -> JsonResult<SubjectMutantKills> {
    Ok(Json(app.subject_pages.mutants(&id, visitor.id().as_ref()).await?))
}

/// Which of a shipped subject's generated mutants are easy to kill, hard, or equivalent.
#[utoipa::path(get, path = "/api/v1/subjects/{id}/toughness", params(("id" = String, Path)), responses((status = 200, body = Vec<SubjectMutantDifficulty>)))]
pub async fn toughness(
    app: App,
    visitor: MaybeUser,
    id: PathId,
) -> JsonResult<Vec<SubjectMutantDifficulty>> {
    Ok(Json(app.subject_pages.toughness(&id, visitor.id().as_ref()).await?))
}

/// What each technique for cheaper mutation costs on a shipped subject, and how much it keeps.
#[utoipa::path(get, path = "/api/v1/subjects/{id}/techniques", params(("id" = String, Path)), responses((status = 200, body = SubjectTechniqueCosts)))]
pub async fn techniques(app: App, id: PathId) -> JsonResult<SubjectTechniqueCosts> {
    Ok(Json(app.subject_pages.techniques(&id).await?))
}

/// A person's rating and games.
#[utoipa::path(get, path = "/api/v1/players/{id}", params(("id" = PlayerId, Path)), responses((status = 200, body = PlayerProfile)))]
pub async fn profile(app: App, visitor: MaybeUser, id: PathId) -> JsonResult<PlayerProfile> {
    let id = PlayerId(id.into_inner());
    Ok(Json(games::view_profile(&app.site.store, &id, visitor.id().as_ref()).await?))
}

/// The people with the highest ratings, and with the most achievements.
#[utoipa::path(get, path = "/api/v1/leaderboard", responses((status = 200, body = Leaderboard)))]
pub async fn leaderboard(app: App) -> JsonResult<Leaderboard> {
    Ok(Json(games::view_leaderboard(&app.site.store).await?))
}

/// Mutants that the referee proved equivalent and a test has killed. Admin only.
#[utoipa::path(get, path = "/api/v1/admin/faults", responses((status = 200, body = Vec<WrongEquivalenceProof>)))]
pub async fn faults(app: App, caller: AuthUser) -> JsonResult<Vec<WrongEquivalenceProof>> {
    let mut faults = games::referee_faults(&app.site.store, &caller.0).await?;
    faults.extend(campaigns::referee_faults(&app.campaigns, &caller.0).await?);
    Ok(Json(faults))
}
