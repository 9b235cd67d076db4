//! Who is asking: guests, accounts, sessions and the admin.

mod administration;
mod credentials;
mod email_lookup;
mod error;
mod forms;
mod in_app_notices;
mod one_time_links;
mod passwords;
mod permissions;
mod pseudonyms;
mod registration;
mod sessions;

use std::num::NonZeroU32;
use std::sync::Arc;

use governor::{DefaultKeyedRateLimiter, Quota};
use tokio::sync::{Mutex, broadcast};

use crate::site::{Result, SiteServices};
pub use administration::*;
pub use credentials::*;
use email_lookup::AccountsByEmail;
pub use error::AccountError;
pub use forms::*;
pub use in_app_notices::{AccountNotice, AccountNoticeKind, list_notices};
pub use one_time_links::*;
pub use permissions::*;
pub use pseudonyms::{Pseudonymiser, research_pseudonym};
pub use registration::*;
use sessions::tidy_sessions;
pub use sessions::{SessionWatch, identify, sign_out, start_session, watch_session};

const SIGN_INS_PER_MINUTE: NonZeroU32 = NonZeroU32::new(10).unwrap();
const EMAILS_PER_HOUR: NonZeroU32 = NonZeroU32::new(3).unwrap();
/// A socket that falls further behind checks its session anyway.
const ENDINGS_BUFFERED: usize = 1024;

/// What signing in keeps in memory.
pub struct AccountService {
    pub site: Arc<SiteServices>,
    pub addresses: AccountsByEmail,
    /// By e-mail address, since a whole class shares one network address.
    sign_ins: DefaultKeyedRateLimiter<String>,
    /// E-mails that people have asked for, by address.
    emails: DefaultKeyedRateLimiter<String>,
    /// The ids of accounts, as sessions of theirs end.
    session_endings: broadcast::Sender<String>,
    /// The digest of the one-time link's token, while it is unused.
    admin_link: Mutex<Option<String>>,
}

impl AccountService {
    pub async fn start(site: Arc<SiteServices>) -> Result<Self> {
        let accounts = Self {
            addresses: AccountsByEmail::load(site.store.clone()).await?,
            site,
            sign_ins: DefaultKeyedRateLimiter::keyed(Quota::per_minute(SIGN_INS_PER_MINUTE)),
            emails: DefaultKeyedRateLimiter::keyed(Quota::per_hour(EMAILS_PER_HOUR)),
            session_endings: broadcast::Sender::new(ENDINGS_BUFFERED),
            admin_link: Mutex::new(None),
        };
        tidy_sessions(&accounts.site.store).await?;
        Ok(accounts)
    }
}
