//! The names under which exports hide real ids.

use crate::site::digest;
use crate::store::Account;

/// Makes the names under which an export hides real ids.
///
/// Each is a hash with an account's secret, which no page and no export shows. So nobody can
/// compute one from an id that they know, or from the name that another kind of export gives.
pub struct Pseudonymiser(pub String);

impl Pseudonymiser {
    pub fn new(is_for_research: bool, account: &Account) -> Self {
        let kind = if is_for_research { "research" } else { "plain" };
        Self(format!("{kind} {}", account.pseudonym))
    }

    pub fn name(&self, prefix: &str, id: &str) -> String {
        format!("{prefix}-{}", &digest(&format!("{} {prefix} {id}", self.0))[..16])
    }
}

/// What research exports call this person.
pub fn research_pseudonym(account: &Account) -> String {
    Pseudonymiser::new(true, account).name("p", &account.id)
}
