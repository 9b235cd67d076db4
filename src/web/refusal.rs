//! Gives every failure its status, and the same JSON body.

use actix_web::error::JsonPayloadError;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Json, JsonConfig, PathConfig, Payload, QueryConfig, ServiceConfig};
use actix_web::{FromRequest, HttpRequest, HttpResponse, ResponseError, dev};
use futures_util::future::LocalBoxFuture;
use serde::de::DeserializeOwned;

use super::Site;
use crate::accounts::AccountRefusal;
use crate::play::{Denial, Error};
use crate::rules::Refusal;

pub type Answer<T> = Result<Json<T>, Refused>;

/// An answer without a body.
pub type Done = Result<HttpResponse, Refused>;

pub fn done() -> Done {
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Debug)]
pub struct Refused(Error);

impl<E: Into<Error>> From<E> for Refused {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl std::fmt::Display for Refused {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

impl ResponseError for Refused {
    fn status_code(&self) -> StatusCode {
        match &self.0 {
            Error::Rules(Refusal::NotAPlayer | Refusal::Organised) => StatusCode::FORBIDDEN,
            Error::Rules(Refusal::OutOfRange { .. } | Refusal::ClaimImpossible { .. })
            | Error::Code(_)
            | Error::Puzzle(_)
            | Error::Illegal(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Error::Rules(_) => StatusCode::CONFLICT,
            Error::Account(refusal) => account_status(refusal),
            Error::Denied(denial) => denial_status(denial),
            Error::InPart { error, .. } => Self(Error::clone(error)).status_code(),
            Error::Judge(_) => StatusCode::SERVICE_UNAVAILABLE,
            Error::Storage => StatusCode::SERVICE_UNAVAILABLE,
            Error::Internal(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    fn error_response(&self) -> HttpResponse {
        HttpResponse::build(self.status_code()).json(self.0.problem())
    }
}

fn account_status(refusal: &AccountRefusal) -> StatusCode {
    use AccountRefusal::*;
    match refusal {
        NotSignedIn | WrongCredentials => StatusCode::UNAUTHORIZED,
        AccountNeeded | BadAdminLink | NotAdmin | NotInstructor | BadLink | WrongPassword
        | LinkOfOtherAccount | CodeNeeded | SignUpClosed => StatusCode::FORBIDDEN,
        BadName { .. } | BadEmail | BadPassword { .. } => StatusCode::UNPROCESSABLE_ENTITY,
        NoSuchAccount => StatusCode::NOT_FOUND,
        EmailTaken | EmailWithoutPassword | EmailUnverified | LastAdmin => StatusCode::CONFLICT,
        TooManyAttempts { .. } | TooManyEmails { .. } => StatusCode::TOO_MANY_REQUESTS,
    }
}

fn denial_status(denial: &Denial) -> StatusCode {
    use Denial::*;
    match denial {
        BadRequest { .. } | BadField { .. } => StatusCode::BAD_REQUEST,
        NotCreator | CrossSite | MayNotImport | NotProjectOwner => StatusCode::FORBIDDEN,
        NotFound | NoSuchGame | NoSuchPlayer | NoSuchSubject | NoSuchPuzzle | NoSuchProject => {
            StatusCode::NOT_FOUND
        }
        NoSuchCampaign | NoSuchMutant => StatusCode::NOT_FOUND,
        OtherWorker | NoLibrary => StatusCode::CONFLICT,
        NotCampaignOwner | NotJoined | NotAnswered => StatusCode::FORBIDDEN,
        TooManyCampaigns { .. } => StatusCode::TOO_MANY_REQUESTS,
        CampaignNotOpen | StudyFull | WorkerTaken | WrongStep | ItemNotOpened | AlreadySettled
        | GameNotFinished | ProjectChanged => StatusCode::CONFLICT,
        BadReply { .. } | NothingToLabel | TestNotRun { .. } => StatusCode::UNPROCESSABLE_ENTITY,
        RepeatedSeed | TooManyMutants { .. } | TooManyGames { .. } => {
            StatusCode::UNPROCESSABLE_ENTITY
        }
        MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        TooLong { .. }
        | HiddenCharacters { .. }
        | TooManySeeds { .. }
        | TooFewGenerated { .. }
        | NotZip
        | NotHttps
        | PrivateAddress { .. } => StatusCode::UNPROCESSABLE_ENTITY,
        AnalysisRunning | NoReport => StatusCode::CONFLICT,
        PlayingOnSubject | AnswerInPlay => StatusCode::CONFLICT,
        TooManyProjects { .. } | TooManyAnalyses { .. } => StatusCode::TOO_MANY_REQUESTS,
        RequestTooLarge { .. } | UploadTooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
        RateLimited { .. } | TooManyMessages { .. } | Busy => StatusCode::TOO_MANY_REQUESTS,
        TooManyNewcomers
        | TooManyOpenGames { .. }
        | TooManyComputerPlayers { .. }
        | StoredTooMuch => StatusCode::TOO_MANY_REQUESTS,
        NoSuchClass | BadClassCode | NoSuchTournament => StatusCode::NOT_FOUND,
        NotStaff | NotClassOwner | NotHost => StatusCode::FORBIDDEN,
        BadRoster { .. } | BadPuzzle { .. } => StatusCode::UNPROCESSABLE_ENTITY,
        PreviewOutdated | NotTwoStudents | BothOnRoster | MergedAway | CannotTakeRow
        | OwnerNeedsPassword => StatusCode::CONFLICT,
        TooMany { .. } => StatusCode::TOO_MANY_REQUESTS,
        NoMail
        | NobodyPresent
        | LabRunning
        | LabOver
        | PastDue
        | SuiteFull { .. }
        | StillGrading
        | TournamentClosed
        | TooFewPlayers
        | WrongStage
        | OwnsClasses => StatusCode::CONFLICT,
        JudgeFault | NoWorker | StorageFault => StatusCode::SERVICE_UNAVAILABLE,
        DiskFull => StatusCode::INSUFFICIENT_STORAGE,
        Internal => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

/// A body that may be left out. `Option<Json>` would pass over a malformed one too.
pub struct OptionalJson<T>(pub Option<T>);

impl<T: DeserializeOwned> FromRequest for OptionalJson<T> {
    type Error = Refused;
    type Future = LocalBoxFuture<'static, Result<Self, Refused>>;

    fn from_request(request: &HttpRequest, payload: &mut dev::Payload) -> Self::Future {
        let body = limited_body(request, payload);
        Box::pin(async move {
            Ok(Self(match body.await?.trim_ascii() {
                [] => None,
                json => serde_json::from_slice(json).map_err(malformed)?,
            }))
        })
    }
}

/// The whole body, up to the site's limit on a request.
pub fn limited_body(
    request: &HttpRequest,
    payload: &mut dev::Payload,
) -> impl Future<Output = Result<Vec<u8>, Denial>> + use<> {
    let limit = request.app_data::<Data<Site>>().map_or(0, |site| site.max_request);
    let body = Payload::from_request(request, payload);
    async move { whole_body(body.await.map_err(malformed)?, limit).await }
}

/// Reads nothing until it is awaited, so a route can first check who is asking.
pub async fn whole_body(body: Payload, limit: usize) -> Result<Vec<u8>, Denial> {
    let too_large = Denial::RequestTooLarge { limit_kib: limit / 1024 };
    Ok(body.to_bytes_limited(limit).await.or(Err(too_large))?.map_err(malformed)?.into())
}

pub fn malformed(cause: impl ToString) -> Denial {
    // Serde quotes the offending value, however long it is.
    Denial::BadRequest { detail: cause.to_string().chars().take(300).collect() }
}

/// Makes actix's own refusals of bodies, queries and paths look like the rest.
pub fn for_extractors(config: &mut ServiceConfig, max_request: usize) {
    let refuse = |denial| actix_web::Error::from(Refused::from(denial));
    let json = JsonConfig::default().limit(max_request).content_type_required(false);
    config
        .app_data(json.error_handler(move |error, _| match error {
            JsonPayloadError::Overflow { .. } | JsonPayloadError::OverflowKnownLength { .. } => {
                refuse(Denial::RequestTooLarge { limit_kib: max_request / 1024 })
            }
            JsonPayloadError::Deserialize(cause) => refuse(malformed(cause)),
            other => refuse(malformed(other)),
        }))
        .app_data(QueryConfig::default().error_handler(move |error, _| refuse(malformed(error))))
        .app_data(PathConfig::default().error_handler(move |_, _| refuse(Denial::NotFound)));
}
