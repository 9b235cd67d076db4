//! Makes one student of two accounts, within one class.
//!
//! The account that is kept gets the roster row and all the work. The other one only leaves the
//! class, so that no owner can take over or destroy an account by merging it.

use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::account_export_erase::erase_account;
use super::assignments::load_assignments;
use super::class::{Class, ClassMember, ClassRole, FormerMember, find_person, new_student};
use super::error::CourseError;
use super::grades::SuiteKills;
use super::members::make_former_member;
use super::solo_suites::StoredSoloSuite;
use super::{ClassRequestContext, CourseService};
use crate::accounts::{AccountError, AccountNoticeKind};
use crate::site::Result;
use crate::store::{Account, AccountRowUpdate, Store, WriteBatch};

/// Two accounts that the class's owner says are one student.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MergeStudentsRequest {
    /// The account that stays in the class. If nobody has signed in to it, the other one stays.
    pub keep: String,
    pub other: String,
}

/// What says that two accounts are one student.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum AccountMergeReason {
    /// The owner has chosen, or the student has used the class's link.
    Choice,
    /// The student has proved the row's address, and may not even know of the class.
    Address,
}

pub async fn merge_students(
    context: &ClassRequestContext,
    merge: MergeStudentsRequest,
) -> Result<()> {
    let ClassRequestContext { courses, id, .. } = context;
    let store = context.store();
    let _identities = courses.identity_lock.lock().await;
    context.require_role(ClassRole::Owner).await?;
    let mut kept = find_person(store, id, &merge.keep).await?;
    let mut other = find_person(store, id, &merge.other).await?;

    if merge.keep == merge.other || !kept.member.is_student() || !other.member.is_student() {
        Err(CourseError::NotTwoStudents)?;
    }
    if kept.member.is_on_roster() && other.member.is_on_roster() {
        Err(CourseError::BothOnRoster)?;
    }
    if kept.account.unclaimed && !other.account.unclaimed {
        std::mem::swap(&mut kept, &mut other);
    }
    merge_accounts(courses, id, &other.account, &kept.account, AccountMergeReason::Choice).await?;
    discard_if_unused(courses, &other.account).await
}

/// Whether `own` is free to take the roster row that `invited` has in this class.
pub(super) async fn can_take_row(
    store: &Store,
    class: &str,
    invited: &Account,
    own: &Account,
) -> Result<bool> {
    let Some(row) = store.record::<ClassMember>(class, &invited.id).await? else {
        return Ok(false);
    };
    let is_free = match store.record::<ClassMember>(class, &own.id).await? {
        Some(member) => member.is_student() && member.listed.is_none(),
        None => row.merged.contains(&own.id) || !is_merged_away(store, class, own).await?,
    };
    Ok(is_free && row.is_student() && own.id != invited.id)
}

/// Gives `own` the rows that an unclaimed account has, in each class where it can take them.
pub(super) async fn take_unclaimed_rows(
    courses: &CourseService,
    unclaimed: &Account,
    own: &Account,
    reason: AccountMergeReason,
) -> Result<()> {
    for row in courses.site.store.records_named::<ClassMember>(&unclaimed.id).await? {
        if can_take_row(&courses.site.store, &row.class, unclaimed, own).await? {
            merge_accounts(courses, &row.class, unclaimed, own, reason).await?;
        }
    }
    discard_if_unused(courses, unclaimed).await
}

/// Whether this account's work counts for another member of the class.
pub(super) async fn is_merged_away(store: &Store, class: &str, account: &Account) -> Result<bool> {
    if store.record::<FormerMember>(class, &account.id).await?.is_none() {
        return Ok(false);
    }
    let members = store.records_in::<ClassMember>(class).await?;
    Ok(members.iter().any(|member| member.merged.contains(&account.id)))
}

/// `other` is a member, and `kept` becomes one. The caller holds `identity_lock`.
pub(super) async fn merge_accounts(
    courses: &CourseService,
    class: &str,
    other: &Account,
    kept: &Account,
    reason: AccountMergeReason,
) -> Result<()> {
    let _lock = courses.organiser.lock(class).await;
    let store = &courses.site.store;
    let leaving: ClassMember =
        store.record(class, &other.id).await?.ok_or(AccountError::NoSuchPlayer)?;
    let mut staying = match store.record(class, &kept.id).await? {
        Some(member) => member,
        None => ClassMember {
            found_by_address: reason == AccountMergeReason::Address,
            ..new_student(store, class, &kept.id).await?
        },
    };
    if leaving.is_on_roster() || staying.listed.is_none() {
        staying.listed = leaving.listed.clone();
        staying.position = leaving.position;
    }
    staying.merged.extend(leaving.merged.iter().cloned());
    staying.merged.extend((!other.unclaimed).then(|| other.id.clone()));
    staying.merged.remove(&kept.id);

    let mut batch = WriteBatch::default();
    for assignment in load_assignments(store, class).await? {
        let Some(suite) = store.record::<StoredSoloSuite>(&assignment.id, &other.id).await? else {
            continue;
        };
        let own = store.record::<StoredSoloSuite>(&assignment.id, &kept.id).await?;
        batch.remove(&suite);
        batch.remove_key::<SuiteKills>(&assignment.id, &other.id);
        batch.put(&suite.moved_to(&kept.id, own))?;
    }
    if !other.unclaimed {
        let class = store.record::<Class>("", class).await?.ok_or(CourseError::NoSuchClass)?.name;
        AccountNoticeKind::Merged { class, into: kept.name.clone() }.notify(other, &mut batch)?;
    }
    // The puzzles that move over must not enter an export against the student's wish.
    if other.research == Some(false) && kept.research.is_none() {
        let update = AccountRowUpdate { research: Some(false), ..Default::default() };
        batch.update_account(&kept.id, update);
    }
    let without_row = ClassMember::new(class, &other.id, ClassRole::Student);
    make_former_member(store, without_row, &mut batch).await?;
    batch.remove_key::<FormerMember>(class, &kept.id);
    batch.put(&staying)?;
    // First, since doing it twice is harmless, and a merge that is cut off is made again.
    store.copy_solved_puzzles(&other.player_id(), &kept.player_id()).await?;
    Ok(store.write(batch).await?)
}

/// Deletes an unclaimed account that no class has.
async fn discard_if_unused(courses: &CourseService, account: &Account) -> Result<()> {
    let store = &courses.site.store;
    if account.unclaimed && store.records_named::<ClassMember>(&account.id).await?.is_empty() {
        erase_account(courses, account).await?;
    }
    Ok(())
}
