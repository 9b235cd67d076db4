//! Makes one student of two accounts, within one class.
//!
//! The account that is kept gets the roster row and all the work. The other one only leaves the
//! class, so that no owner can take over or destroy an account by merging it.

use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Courses;
use super::class::{Class, ClassRole, FormerMember, Member, Person};
use super::grades::Marks;
use super::suites::Suite;
use crate::accounts::AccountEvent;
use crate::play::{Denial, Error};
use crate::store::{Account, AccountUpdate, Batch};

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Merge {
    /// The account that stays in the class. If nobody has signed in to it, the other one stays.
    pub keep: String,
    pub other: String,
}

/// What says that two accounts are one student.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MergeGround {
    /// The owner has chosen, or the student has used the class's link.
    Choice,
    /// The student has proved the row's address, and may not even know of the class.
    Address,
}

impl Courses {
    pub async fn merge_students(
        &self,
        id: &str,
        asker: &Account,
        merge: Merge,
    ) -> Result<(), Error> {
        let _identities = self.identities.lock().await;
        self.class_for(id, asker, ClassRole::Owner).await?;
        let mut kept = self.person(id, &merge.keep).await?.ok_or(Denial::NoSuchPlayer)?;
        let mut other = self.person(id, &merge.other).await?.ok_or(Denial::NoSuchPlayer)?;
        let is_student = |person: &Person| person.member.role == ClassRole::Student;
        if merge.keep == merge.other || !is_student(&kept) || !is_student(&other) {
            Err(Denial::NotTwoStudents)?;
        }
        if kept.member.is_on_roster() && other.member.is_on_roster() {
            Err(Denial::BothOnRoster)?;
        }
        if kept.account.unclaimed && !other.account.unclaimed {
            std::mem::swap(&mut kept, &mut other);
        }
        self.merge(id, &other.account, &kept.account, MergeGround::Choice).await?;
        self.discard_if_unused(&other.account).await
    }

    /// Whether `own` is free to take the roster row that `invited` has in this class.
    pub(super) async fn can_take_row(
        &self,
        class: &str,
        invited: &Account,
        own: &Account,
    ) -> Result<bool, Error> {
        let store = &self.site.store;
        let Some(row) = store.record::<Member>(class, &invited.id).await? else { return Ok(false) };
        let is_free = match store.record::<Member>(class, &own.id).await? {
            Some(member) => member.role == ClassRole::Student && member.listed.is_none(),
            None => row.merged.contains(&own.id) || !self.is_merged_away(class, own).await?,
        };
        Ok(is_free && row.role == ClassRole::Student && own.id != invited.id)
    }

    /// Gives `own` the rows that an unclaimed account has, in each class where it can take them.
    pub(super) async fn take_unclaimed_rows(
        &self,
        unclaimed: &Account,
        own: &Account,
        ground: MergeGround,
    ) -> Result<(), Error> {
        for row in self.site.store.records_named::<Member>(&unclaimed.id).await? {
            if self.can_take_row(&row.class, unclaimed, own).await? {
                self.merge(&row.class, unclaimed, own, ground).await?;
            }
        }
        self.discard_if_unused(unclaimed).await
    }

    /// Whether this account's work counts for another member of the class.
    pub(super) async fn is_merged_away(
        &self,
        class: &str,
        account: &Account,
    ) -> Result<bool, Error> {
        let store = &self.site.store;
        if store.record::<FormerMember>(class, &account.id).await?.is_none() {
            return Ok(false);
        }
        let members = store.records_in::<Member>(class).await?;
        Ok(members.iter().any(|member| member.merged.contains(&account.id)))
    }

    /// `other` is a member, and `kept` becomes one. The caller holds `identities`.
    pub(super) async fn merge(
        &self,
        class: &str,
        other: &Account,
        kept: &Account,
        ground: MergeGround,
    ) -> Result<(), Error> {
        let _lock = self.lock(class).await;
        let store = &self.site.store;
        let leaving: Member = store.record(class, &other.id).await?.ok_or(Denial::NoSuchPlayer)?;
        let mut staying = match store.record(class, &kept.id).await? {
            Some(member) => member,
            None => Member {
                found_by_address: ground == MergeGround::Address,
                ..self.new_student(class, kept).await?
            },
        };
        if leaving.is_on_roster() || staying.listed.is_none() {
            staying.listed = leaving.listed.clone();
            staying.position = leaving.position;
        }
        staying.merged.extend(leaving.merged.iter().cloned());
        staying.merged.extend((!other.unclaimed).then(|| other.id.clone()));
        staying.merged.remove(&kept.id);

        let mut batch = Batch::default();
        for assignment in self.assignments_of(class).await? {
            let Some(suite) = store.record::<Suite>(&assignment.id, &other.id).await? else {
                continue;
            };
            let own = store.record::<Suite>(&assignment.id, &kept.id).await?;
            batch.remove(&suite);
            batch.remove_key::<Marks>(&assignment.id, &other.id);
            batch.put(&suite.moved_to(&kept.id, own))?;
        }
        if !other.unclaimed {
            let name = store.record::<Class>("", class).await?.map(|class| class.name);
            let class = name.ok_or(Denial::NoSuchClass)?;
            AccountEvent::Merged { class, into: kept.name.clone() }.tell(other, &mut batch)?;
        }
        // The puzzles that move over must not enter an export against the student's wish.
        if other.research == Some(false) && kept.research.is_none() {
            batch.update_account(
                &kept.id,
                AccountUpdate { research: Some(false), ..Default::default() },
            );
        }
        self.take_out(Member::new(class, &other.id, ClassRole::Student), &mut batch).await?;
        batch.remove_key::<FormerMember>(class, &kept.id);
        batch.put(&staying)?;
        // First, since doing it twice is harmless, and a merge that is cut off is made again.
        store.copy_solved_puzzles(&other.player_id(), &kept.player_id()).await?;
        Ok(store.write(batch).await?)
    }

    /// Deletes an unclaimed account that no class has.
    async fn discard_if_unused(&self, account: &Account) -> Result<(), Error> {
        let store = &self.site.store;
        if account.unclaimed && store.records_named::<Member>(&account.id).await?.is_empty() {
            self.erase(account).await?;
        }
        Ok(())
    }
}
