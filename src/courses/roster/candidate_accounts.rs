//! Gathers the accounts that a roster's rows could belong to.

use std::collections::{HashMap, HashSet};

use itertools::chain;

use super::account_matching::{CandidateAccount, RosterMatchSource};
use super::student::RosterStudent;
use crate::accounts::AccountService;
use crate::courses::class::{ClassMember, ClassRole, FormerMember};
use crate::site::Result;
use crate::store::Store;

/// The class's members come first. Accounts that were merged into one of them are left out.
pub(super) async fn find_candidates(
    accounts: &AccountService,
    class: &str,
    rows: &[RosterStudent],
) -> Result<Vec<CandidateAccount>> {
    let store = &accounts.site.store;
    let members = store.records_in::<ClassMember>(class).await?;
    let merged: HashSet<_> = members.iter().flat_map(|member| member.merged.clone()).collect();
    let owner = members.iter().find(|member| member.role == ClassRole::Owner);
    let mut elsewhere = match owner {
        Some(owner) => members_elsewhere(store, class, &owner.account).await?,
        None => Vec::new(),
    };
    let keys: HashSet<_> = rows.iter().flat_map(RosterStudent::keys).collect();
    elsewhere.retain(|member| {
        member.listed.iter().flat_map(RosterStudent::keys).any(|key| keys.contains(&key))
    });
    let removed = store.records_in::<FormerMember>(class).await?;
    let records = Vec::from_iter(chain!(
        members.into_iter().map(|member| (RosterMatchSource::Class, member)),
        removed.into_iter().map(|former| (RosterMatchSource::RemovedFromClass, former.member)),
        elsewhere.into_iter().map(|member| (RosterMatchSource::OtherClass, member)),
    ));

    let ids = Vec::from_iter(records.iter().map(|(_, member)| member.account.as_str()));
    let found = store.accounts(&ids).await?.into_iter();
    let by_id: HashMap<_, _> = found.map(|account| (account.id.clone(), account)).collect();
    let mut candidates = Vec::from_iter(records.into_iter().filter_map(|(source, member)| {
        let account = by_id.get(&member.account)?.clone();
        Some(CandidateAccount { account, source, member: Some(member) })
    }));
    let listed = rows.iter().filter_map(|row| row.email.as_deref());
    let spellings = Vec::from_iter(listed.flat_map(|email| accounts.addresses.spellings(email)));
    let addresses = Vec::from_iter(spellings.iter().map(String::as_str));
    for account in store.accounts_by_email(&addresses).await? {
        candidates.push(CandidateAccount {
            account,
            source: RosterMatchSource::Site,
            member: None,
        });
    }
    candidates.retain(|candidate| {
        candidate.source == RosterMatchSource::Class
            || !candidate.account.deleted && !merged.contains(&candidate.account.id)
    });
    Ok(candidates)
}

/// In the classes that this owner has, and in those that they have deleted.
async fn members_elsewhere(store: &Store, class: &str, owner: &str) -> Result<Vec<ClassMember>> {
    let deleted = store.records_in::<FormerMember>(owner).await?;
    let mut rows = Vec::from_iter(deleted.into_iter().map(|former| former.member));
    for membership in store.records_named::<ClassMember>(owner).await? {
        if membership.role == ClassRole::Owner && membership.class != class {
            rows.extend(store.records_in::<ClassMember>(&membership.class).await?);
        }
    }
    Ok(rows)
}
