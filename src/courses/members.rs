//! A class's people: listing them, changing their roles, and removing them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::ClassRequestContext;
use super::class::{ClassMember, ClassPerson, ClassRole, FormerMember, find_person, load_people};
use super::emails::{MailedInvitation, load_deliveries};
use super::error::CourseError;
use super::roster::look_alikes;
use crate::accounts::{self, LinkIssuer};
use crate::site::{DeliveryStatus, Result};
use crate::store::{Store, WriteBatch};

/// A request to give a member another role.
#[derive(Deserialize, TS, ToSchema)]
pub struct MemberRoleChange {
    pub role: ClassRole,
}

/// A member as the class's staff see them.
#[derive(Serialize, TS, ToSchema)]
pub struct ClassMemberEntry {
    pub account: String,
    /// These five are the roster's, where it has them.
    pub name: String,
    pub email: Option<String>,
    pub login: Option<String>,
    pub id: Option<String>,
    pub group: Option<String>,
    /// The name as the grades and the lab show it: with a number, if it is not the first of its kind.
    pub distinct_name: String,
    pub role: ClassRole,
    /// Whether they have the class's page or one of its games open.
    pub present: bool,
    /// Whether the latest roster has them.
    pub on_roster: bool,
    /// For a student who is not on it: the account of the row that looks like theirs.
    pub resembles: Option<String>,
    /// The name and the address that their account goes by.
    pub account_name: String,
    pub account_email: Option<String>,
    pub email_verified: bool,
    /// Whether a roster made their account and nobody has signed in to it yet.
    pub unclaimed: bool,
    pub has_password: bool,
    /// Whether the owner can give them a slip with which to choose a new password.
    pub can_reset: bool,
    /// What has become of the latest invitation that was mailed to them.
    pub mail: Option<DeliveryStatus>,
}

pub async fn list_members(context: &ClassRequestContext) -> Result<Vec<ClassMemberEntry>> {
    context.require_role(ClassRole::Assistant).await?;
    let people = load_people(context.store(), &context.id).await?;
    let mut deliveries = load_deliveries(context.store(), &context.id).await?;
    let (on_roster, others): (Vec<&ClassPerson>, Vec<&ClassPerson>) =
        people.iter().partition(|person| person.member.is_on_roster());
    let rows = Vec::from_iter(on_roster.iter().filter_map(|row| row.member.listed.as_ref()));
    let resemblances = look_alikes(&rows, others.iter().map(|other| &other.account));

    let entries = people.iter().map(|person| {
        let ClassPerson { member, account, .. } = person;
        let listed = member.listed.clone().unwrap_or_default();
        ClassMemberEntry {
            account: account.id.clone(),
            name: person.name().to_owned(),
            email: listed.email.or(account.email.clone()),
            login: listed.login,
            id: listed.id,
            group: listed.group,
            distinct_name: person.distinct_name.clone(),
            role: member.role,
            present: context.courses.organiser.attendance.is_in_class(&context.id, &account.id),
            on_roster: member.is_on_roster(),
            resembles: resemblances.get(&account.id).map(|&row| on_roster[row].account.id.clone()),
            account_name: account.name.clone(),
            account_email: account.email.clone(),
            email_verified: account.email_verified,
            unclaimed: account.unclaimed,
            has_password: account.password_hash.is_some(),
            can_reset: account.password_hash.is_some() && person.is_managed_by_class(),
            mail: deliveries.remove(&account.id),
        }
    });
    Ok(entries.collect())
}

/// A class has one owner, who becomes an assistant by naming another.
pub async fn change_role(
    context: &ClassRequestContext,
    account: &str,
    role: ClassRole,
) -> Result<()> {
    let _identities = context.courses.identity_lock.lock().await;
    let _lock = context.lock().await;
    let person = person_to_manage(context, account).await?;
    let mut batch = WriteBatch::default();
    if role == ClassRole::Owner {
        // Otherwise the class would be out of reach as soon as they sign out.
        if person.account.password_hash.is_none() {
            Err(CourseError::OwnerNeedsPassword)?;
        }
        let members = context.store().records_in::<ClassMember>(&context.id).await?;
        for owner in members.into_iter().filter(|member| member.role == ClassRole::Owner) {
            batch.put(&ClassMember { role: ClassRole::Assistant, ..owner })?;
        }
    }
    if role > ClassRole::Student {
        // The slips that other staff hold for this person would now open this class's grades.
        let is_revoked = |origin: &LinkIssuer| {
            origin.class.as_ref().is_some_and(|class| *class != context.id || !origin.by_owner)
        };
        accounts::revoke_links(context.store(), account, is_revoked, &mut batch).await?;
    }
    batch.put(&ClassMember { role, ..person.member })?;
    Ok(context.store().write(batch).await?)
}

/// Their work stays, and a later roster finds their account again.
pub async fn remove_member(context: &ClassRequestContext, account: &str) -> Result<()> {
    let _identities = context.courses.identity_lock.lock().await;
    let _lock = context.lock().await;
    let mut member = person_to_manage(context, account).await?.member;
    if member.listed.is_none() {
        let earlier = context.store().record::<FormerMember>(&context.id, account).await?;
        member.listed = earlier.and_then(|earlier| earlier.member.listed);
    }
    let mut batch = WriteBatch::default();
    make_former_member(context.store(), member, &mut batch).await?;
    Ok(context.store().write(batch).await?)
}

/// Makes a member a former one, whose links to the class stop working.
pub(super) async fn make_former_member(
    store: &Store,
    member: ClassMember,
    batch: &mut WriteBatch,
) -> Result<()> {
    let is_this_class = |origin: &LinkIssuer| origin.class.as_ref() == Some(&member.class);
    accounts::revoke_links(store, &member.account, is_this_class, batch).await?;
    batch.remove_key::<MailedInvitation>(&member.class, &member.account);
    batch.remove(&member);
    Ok(batch.put(&FormerMember::new(&member.class, member.clone()))?)
}

/// Refuses unless the asker is the class's owner, and the member is not.
async fn person_to_manage(context: &ClassRequestContext, account: &str) -> Result<ClassPerson> {
    context.require_role(ClassRole::Owner).await?;
    let person = find_person(context.store(), &context.id, account).await?;
    if person.member.role == ClassRole::Owner {
        Err(CourseError::OwnsClasses)?;
    }
    Ok(person)
}
