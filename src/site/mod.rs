//! What the server's features share: errors, the clock, mail, limits, and the way to the judge.

mod clock;
mod common_error;
pub mod csv_files;
mod error;
mod error_body;
mod field_checks;
mod ids;
mod job_client;
mod judge_rate_limit;
mod language_choice;
mod mail;
mod presence;
mod result_cache;
mod storage_quota;
mod uploaded_zip;

use serde::{Deserialize, Serialize};
use tokio::runtime::Handle;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::jobs::JobQueue;
use crate::referee;
use crate::rules::Language;
use crate::store::{Store, ToolVersions};
pub use clock::{Rfc3339Time, ago, now};
pub use common_error::{CommonError, FieldErrorKind};
pub(crate) use error::module_error;
pub use error::{HttpStatus, RequestError, Result, ToRequestError};
pub use error_body::ErrorBody;
pub use field_checks::*;
pub use ids::{digest, normalise_code, random_code, random_id, random_token};
pub use job_client::{JobClient, PAUSE_AFTER_FAILURE, QueuePlaceSender, until_caller_leaves};
pub use judge_rate_limit::{PlayerRunPermit, RunRateLimiter};
pub use language_choice::{
    SiteLanguages, default_language, language_or_default, require_language, set_default_language,
};
pub use mail::{DeliveryStatus, Email, Mailer};
pub use presence::{SitePresence, SitePresenceGuard};
pub use result_cache::SiteMemoCache;
pub use storage_quota::StorageQuota;
pub use uploaded_zip::{UnpackingBudget, UploadedZip};

/// The services and limits that every feature uses.
pub struct SiteServices {
    pub store: Store,
    pub jobs: JobQueue,
    /// Work that outlives its request runs here.
    pub runtime: Handle,
    /// For moves in games and in puzzles.
    pub limits: RunRateLimiter,
    pub storage: StorageQuota,
    pub presence: SitePresence,
    pub mailer: Option<Mailer>,
    /// Where the links in e-mails lead.
    pub address: String,
}

impl SiteServices {
    /// What is stored with evidence about a subject in this language.
    pub fn versions(&self, language: Language) -> ToolVersions {
        let compiler = self.jobs.judge().runtime(language).map_or("", |runtime| runtime.version());
        ToolVersions { compiler: compiler.to_owned(), referee: referee::VERSION.to_owned() }
    }
}

/// One text in each of the site's locales.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct TranslatedText {
    pub en: String,
    #[serde(rename = "pt-BR")]
    pub pt_br: String,
}
