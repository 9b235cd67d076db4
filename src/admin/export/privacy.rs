//! Who is in an export, what they and their games are called there, and which code is left out.

use std::collections::{HashMap, HashSet};

use super::Result;
use crate::accounts::Pseudonymiser;
use crate::projects::PrivateCodeHashes;
use crate::rules::{PlayerId, Subject};
use crate::site::random_id;
use crate::store::{Account, Store};

/// Whose rows an export has.
#[derive(Clone, Copy, PartialEq)]
pub enum ExportConsentScope {
    Everyone,
    /// All but those who have said no to research use.
    NotRefused,
    /// Only those who have said yes.
    Research,
}

/// Decides who is in an export, and under which pseudonym.
pub(super) struct PrivacyFilter<'a> {
    store: &'a Store,
    pub scope: ExportConsentScope,
    project_code: PrivateCodeHashes,
    accounts: HashMap<String, Option<Account>>,
    /// The accounts that have rows which are not exported.
    pub left_out: HashSet<String>,
}

impl<'a> PrivacyFilter<'a> {
    pub fn new(
        store: &'a Store,
        scope: ExportConsentScope,
        project_code: PrivateCodeHashes,
    ) -> Self {
        Self { store, scope, project_code, accounts: HashMap::new(), left_out: HashSet::new() }
    }

    /// None for a person who is left out.
    pub async fn pseudonym(&mut self, account: &str) -> Result<Option<String>> {
        self.pseudonym_in_study(account, false).await
    }

    /// A study's own consent counts as a yes, unless the account says no or has been deleted.
    pub async fn pseudonym_in_study(
        &mut self,
        id: &str,
        has_consented: bool,
    ) -> Result<Option<String>> {
        let scope = self.scope;
        let Some(account) = self.account(id).await? else { return Ok(None) };
        let is_included = match (scope, account.research) {
            (ExportConsentScope::Everyone, _) | (ExportConsentScope::NotRefused, None) => true,
            (_, Some(has_agreed)) => has_agreed,
            (ExportConsentScope::Research, None) => has_consented && !account.deleted,
        };
        if is_included {
            let mask = Pseudonymiser::new(scope == ExportConsentScope::Research, account);
            return Ok(Some(mask.name("p", id)));
        }
        self.left_out.insert(id.to_owned());
        Ok(None)
    }

    /// The mask for the games or campaigns that this account has made.
    pub async fn mask(&mut self, creator: &str) -> Result<Pseudonymiser> {
        let is_research = self.scope == ExportConsentScope::Research;
        let mask = self.account(creator).await?.map(|it| Pseudonymiser::new(is_research, it));
        Ok(mask.unwrap_or_else(|| Pseudonymiser(random_id())))
    }

    /// A project's code is its owner's, and no player or participant can agree for them.
    pub fn is_project_code(&self, subject: &Subject) -> bool {
        let helpers = subject.helpers.iter().map(|helper| &helper.source);
        let mut files = helpers.chain([&subject.source]);
        subject.id.is_none() && files.any(|file| self.project_code.contains(file))
    }

    /// Each is read once, so a person who changes their choice meanwhile is wholly in or out.
    async fn account(&mut self, id: &str) -> Result<Option<&Account>> {
        if !self.accounts.contains_key(id) {
            let account = self.store.account(&PlayerId(id.to_owned())).await?;
            self.accounts.insert(id.to_owned(), account);
        }
        Ok(self.accounts[id].as_ref())
    }
}
