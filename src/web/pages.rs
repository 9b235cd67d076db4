//! Routes for what surrounds games: subjects, profiles, and the state of the site.

use actix_web::web::{Data, Json, Path};

use super::Site;
use super::caller::{Caller, Visitor};
use super::refusal::Answer;
use crate::jobs::SubjectTechniques;
use crate::play::{
    self, Leaderboard, MutantToughness, Profile, RefereeFault, SubjectEntry, SubjectMutants,
    SubjectPage,
};
use crate::rules::PlayerId;

/// The shipped subjects, from easy to hard.
#[utoipa::path(get, path = "/api/v1/subjects", responses((status = 200, body = Vec<SubjectEntry>)))]
pub async fn subjects() -> Json<&'static [SubjectEntry]> {
    Json(play::subjects())
}

/// A shipped subject, with its source.
#[utoipa::path(get, path = "/api/v1/subjects/{id}", params(("id" = String, Path)), responses((status = 200, body = SubjectPage)))]
pub async fn subject(id: Path<String>) -> Answer<SubjectPage> {
    Ok(Json(play::subject_page(&id)?))
}

/// A shipped subject's generated mutants, and their kill matrix.
#[utoipa::path(get, path = "/api/v1/subjects/{id}/mutants", params(("id" = String, Path)), responses((status = 200, body = SubjectMutants)))]
pub async fn mutants(
    site: Data<Site>,
    visitor: Visitor,
    id: Path<String>,
) -> Answer<SubjectMutants> {
    Ok(Json(site.play.subject_mutants(&id, visitor.id().as_ref()).await?))
}

/// Which of a shipped subject's generated mutants are easy to kill, hard, or equivalent.
#[utoipa::path(get, path = "/api/v1/subjects/{id}/toughness", params(("id" = String, Path)), responses((status = 200, body = Vec<MutantToughness>)))]
pub async fn toughness(
    site: Data<Site>,
    visitor: Visitor,
    id: Path<String>,
) -> Answer<Vec<MutantToughness>> {
    Ok(Json(site.play.subject_toughness(&id, visitor.id().as_ref()).await?))
}

/// What each technique for cheaper mutation costs on a shipped subject, and how much it keeps.
#[utoipa::path(get, path = "/api/v1/subjects/{id}/techniques", params(("id" = String, Path)), responses((status = 200, body = SubjectTechniques)))]
pub async fn techniques(site: Data<Site>, id: Path<String>) -> Answer<SubjectTechniques> {
    Ok(Json(site.play.subject_techniques(&id).await?))
}

/// A person's rating and games.
#[utoipa::path(get, path = "/api/v1/players/{id}", params(("id" = PlayerId, Path)), responses((status = 200, body = Profile)))]
pub async fn profile(site: Data<Site>, visitor: Visitor, id: Path<PlayerId>) -> Answer<Profile> {
    Ok(Json(site.play.profile(&id, visitor.id().as_ref()).await?))
}

/// The people with the highest ratings, and with the most achievements.
#[utoipa::path(get, path = "/api/v1/leaderboard", responses((status = 200, body = Leaderboard)))]
pub async fn leaderboard(site: Data<Site>) -> Answer<Leaderboard> {
    Ok(Json(site.play.leaderboard().await?))
}

/// Mutants that the referee proved equivalent and a test has killed. Admin only.
#[utoipa::path(get, path = "/api/v1/admin/faults", responses((status = 200, body = Vec<RefereeFault>)))]
pub async fn faults(site: Data<Site>, caller: Caller) -> Answer<Vec<RefereeFault>> {
    let mut faults = site.play.referee_faults(&caller.0).await?;
    faults.extend(site.campaigns.referee_faults(&caller.0).await?);
    Ok(Json(faults))
}
