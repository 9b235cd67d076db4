//! Who is in an export, what they and their games are called there, and which code is left out.

use std::collections::{HashMap, HashSet};

use super::Error;
use crate::accounts::digest;
use crate::lab::projects::ProjectCode;
use crate::rules::{PlayerId, Subject};
use crate::store::{Account, Store};

/// Whose rows an export has.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Everyone,
    /// All but those who have said no to research use.
    NotRefused,
    /// Only those who have said yes.
    Research,
}

pub(super) struct Privacy<'a> {
    store: &'a Store,
    pub scope: Scope,
    project_code: ProjectCode,
    accounts: HashMap<String, Option<Account>>,
    /// The accounts that have rows which are not exported.
    left_out: HashSet<String>,
}

/// Makes the names under which an export hides real ids.
///
/// Each is a hash with an account's secret, which no page and no export shows. So nobody can
/// compute one from an id that they know, or from the name that another kind of export gives.
pub(super) struct Mask(String);

impl<'a> Privacy<'a> {
    pub fn new(store: &'a Store, scope: Scope, project_code: ProjectCode) -> Self {
        Self { store, scope, project_code, accounts: HashMap::new(), left_out: HashSet::new() }
    }

    /// None for a person who is left out.
    pub async fn pseudonym(&mut self, account: &str) -> Result<Option<String>, Error> {
        self.pseudonym_in_study(account, false).await
    }

    /// A study's own consent counts as a yes, unless the account says no or has been deleted.
    pub async fn pseudonym_in_study(
        &mut self,
        id: &str,
        has_consented: bool,
    ) -> Result<Option<String>, Error> {
        let scope = self.scope;
        let Some(account) = self.account(id).await? else { return Ok(None) };
        let is_included = match (scope, account.research) {
            (Scope::Everyone, _) | (Scope::NotRefused, None) => true,
            (_, Some(has_agreed)) => has_agreed,
            (Scope::Research, None) => has_consented && !account.deleted,
        };
        let pseudonym = is_included.then(|| Mask::new(scope, account).name("p", id));
        if !is_included {
            self.left_out.insert(id.to_owned());
        }
        Ok(pseudonym)
    }

    /// The mask for the games or campaigns that this account has made.
    pub async fn mask(&mut self, creator: &str) -> Result<Mask, Error> {
        let scope = self.scope;
        let mask = self.account(creator).await?.map(|account| Mask::new(scope, account));
        Ok(mask.unwrap_or_else(|| Mask(crate::accounts::random_id())))
    }

    /// A project's code is its owner's, and no player or participant can agree for them.
    pub fn is_project_code(&self, subject: &Subject) -> bool {
        subject.id.is_none() && self.project_code.contains(&subject.source)
    }

    pub fn count_left_out(&self) -> usize {
        self.left_out.len()
    }

    /// Each is read once, so a person who changes their choice meanwhile is wholly in or out.
    async fn account(&mut self, id: &str) -> Result<Option<&Account>, Error> {
        if !self.accounts.contains_key(id) {
            let account = self.store.account(&PlayerId(id.to_owned())).await?;
            self.accounts.insert(id.to_owned(), account);
        }
        Ok(self.accounts[id].as_ref())
    }
}

impl Mask {
    fn new(scope: Scope, account: &Account) -> Self {
        let kind = if scope == Scope::Research { "research" } else { "plain" };
        Self(format!("{kind} {}", account.pseudonym))
    }

    pub fn name(&self, prefix: &str, id: &str) -> String {
        format!("{prefix}-{}", &digest(&format!("{} {prefix} {id}", self.0))[..16])
    }
}

/// What research exports call this person.
pub fn research_pseudonym(account: &Account) -> String {
    Mask::new(Scope::Research, account).name("p", &account.id)
}
