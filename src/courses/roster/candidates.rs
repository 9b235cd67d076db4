//! Gathers the accounts that a roster's rows could belong to.

use std::collections::{HashMap, HashSet};

use super::Student;
use super::matching::{Candidate, Place};
use crate::courses::Courses;
use crate::courses::class::{ClassRole, FormerMember, Member};
use crate::play::Error;

impl Courses {
    /// The class's members come first. Accounts that were merged into one of them are left out.
    pub(super) async fn candidates(
        &self,
        class: &str,
        rows: &[Student],
    ) -> Result<Vec<Candidate>, Error> {
        let store = &self.site.store;
        let members = store.records_in::<Member>(class).await?;
        let merged: HashSet<_> = members.iter().flat_map(|member| member.merged.clone()).collect();
        let owner = members.iter().find(|member| member.role == ClassRole::Owner);
        let mut elsewhere = match owner {
            Some(owner) => self.rows_in_other_classes(class, &owner.account).await?,
            None => Vec::new(),
        };
        let keys: HashSet<_> = rows.iter().flat_map(Student::keys).collect();
        elsewhere.retain(|member| {
            member.listed.iter().flat_map(Student::keys).any(|key| keys.contains(&key))
        });
        let removed = store.records_in::<FormerMember>(class).await?;
        let records = Vec::from_iter(
            (members.into_iter().map(|member| (Place::Class, member)))
                .chain(removed.into_iter().map(|former| (Place::RemovedFromClass, former.member)))
                .chain(elsewhere.into_iter().map(|member| (Place::OtherClass, member))),
        );

        let ids = Vec::from_iter(records.iter().map(|(_, member)| member.account.as_str()));
        let accounts = store.accounts(&ids).await?.into_iter();
        let accounts: HashMap<_, _> =
            accounts.map(|account| (account.id.clone(), account)).collect();
        let mut candidates = Vec::from_iter(records.into_iter().filter_map(|(place, member)| {
            let account = accounts.get(&member.account)?.clone();
            Some(Candidate { account, place, member: Some(member) })
        }));
        let listed = rows.iter().filter_map(|row| row.email.as_deref());
        let spellings =
            Vec::from_iter(listed.flat_map(|email| self.site.accounts.addresses.spellings(email)));
        let addresses = Vec::from_iter(spellings.iter().map(String::as_str));
        for account in store.accounts_by_email(&addresses).await? {
            candidates.push(Candidate { account, place: Place::Site, member: None });
        }
        candidates.retain(|candidate| {
            candidate.place == Place::Class
                || !candidate.account.deleted && !merged.contains(&candidate.account.id)
        });
        Ok(candidates)
    }

    /// In the classes that this owner has, and in those that they have deleted.
    async fn rows_in_other_classes(&self, class: &str, owner: &str) -> Result<Vec<Member>, Error> {
        let store = &self.site.store;
        let deleted = store.records_in::<FormerMember>(owner).await?;
        let mut rows = Vec::from_iter(deleted.into_iter().map(|former| former.member));
        for place in store.records_named::<Member>(owner).await? {
            if place.role == ClassRole::Owner && place.class != class {
                rows.extend(store.records_in::<Member>(&place.class).await?);
            }
        }
        Ok(rows)
    }
}
