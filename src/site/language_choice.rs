//! Which languages the site plays, and which one it takes for those who name none.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{RequestError, Result, SiteServices};
use crate::languages;
use crate::rules::Language;
use crate::store::impl_record;

/// The languages to choose from.
#[derive(Serialize, TS, ToSchema)]
pub struct SiteLanguages {
    /// For a caller who has not chosen: that of their newest class, or else the admin's default.
    pub default: Language,
    pub languages: Vec<LanguageEntry>,
}

/// A language, and whether the site can play it.
#[derive(Serialize, TS, ToSchema)]
pub struct LanguageEntry {
    pub language: Language,
    pub on: bool,
    /// What the admin must install, where it is off.
    pub install: Option<String>,
}

/// The admin's choice.
#[derive(Default, Serialize, Deserialize)]
struct DefaultLanguageRecord {
    language: Language,
}

impl_record!(DefaultLanguageRecord, "default_language", |_| ("", ""));

impl SiteLanguages {
    pub async fn load(site: &SiteServices, of_class: Option<Language>) -> Result<Self> {
        let entry = |language| {
            let on = site.jobs.offers(language);
            let install = (!on).then(|| languages::how_to_install(language).to_owned());
            LanguageEntry { language, on, install }
        };
        let of_class = of_class.filter(|&language| site.jobs.offers(language));
        let default = of_class.unwrap_or(default_language(site).await?);
        Ok(Self { default, languages: Language::ALL.map(entry).into() })
    }
}

/// The admin's choice while that is on, and else the first language that is.
pub async fn default_language(site: &SiteServices) -> Result<Language> {
    let chosen = site.store.record::<DefaultLanguageRecord>("", "").await?.unwrap_or_default();
    let mut candidates = [chosen.language].into_iter().chain(Language::ALL);
    Ok(candidates.find(|&language| site.jobs.offers(language)).unwrap_or_default())
}

pub async fn set_default_language(site: &SiteServices, language: Language) -> Result<()> {
    require_language(site, language)?;
    Ok(site.store.put(&DefaultLanguageRecord { language }).await?)
}

/// Refuses a language that is off.
pub async fn language_or_default(site: &SiteServices, named: Option<Language>) -> Result<Language> {
    match named {
        Some(language) => require_language(site, language),
        None => default_language(site).await,
    }
}

pub fn require_language(site: &SiteServices, language: Language) -> Result<Language> {
    site.jobs.offers(language).then_some(language).ok_or(RequestError::LanguageOff(language))
}
