//! A class's people: listing them, changing their roles, and removing them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Courses;
use super::class::{ClassRole, FormerMember, Member, Person};
use super::emails::MailedInvitation;
use super::roster::look_alikes;
use crate::accounts::LinkOrigin;
use crate::lab::Delivery;
use crate::play::{Denial, Error};
use crate::store::{Account, Batch};

#[derive(Deserialize, TS, ToSchema)]
pub struct MemberChange {
    pub role: ClassRole,
}

#[derive(Serialize, TS, ToSchema)]
pub struct MemberEntry {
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
    pub mail: Option<Delivery>,
}

impl Courses {
    pub async fn members(&self, id: &str, asker: &Account) -> Result<Vec<MemberEntry>, Error> {
        self.class_for(id, asker, ClassRole::Assistant).await?;
        let people = self.people(id).await?;
        let mut deliveries = self.deliveries(id).await?;
        let (on_roster, others): (Vec<&Person>, Vec<&Person>) =
            people.iter().partition(|person| person.member.is_on_roster());
        let rows = Vec::from_iter(on_roster.iter().filter_map(|row| row.member.listed.as_ref()));
        let mut resemblances = look_alikes(&rows, others.iter().map(|other| &other.account));

        let entries = people.iter().map(|person| {
            let Person { member, account, .. } = person;
            let listed = member.listed.clone().unwrap_or_default();
            let row = if member.is_on_roster() { None } else { resemblances.remove(&account.id) };
            MemberEntry {
                account: account.id.clone(),
                name: person.name().to_owned(),
                email: listed.email.or(account.email.clone()),
                login: listed.login,
                id: listed.id,
                group: listed.group,
                distinct_name: person.distinct_name.clone(),
                role: member.role,
                present: self.is_in_class(id, &account.id),
                on_roster: member.is_on_roster(),
                resembles: row.map(|row| on_roster[row].account.id.clone()),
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
        &self,
        (id, account): (&str, &str),
        asker: &Account,
        role: ClassRole,
    ) -> Result<(), Error> {
        let _identities = self.identities.lock().await;
        let _lock = self.lock(id).await;
        let person = self.person_to_manage((id, account), asker).await?;
        let mut batch = Batch::default();
        if role == ClassRole::Owner {
            // Otherwise the class would be out of reach as soon as they sign out.
            if person.account.password_hash.is_none() {
                Err(Denial::OwnerNeedsPassword)?;
            }
            let members = self.site.store.records_in::<Member>(id).await?;
            for owner in members.into_iter().filter(|member| member.role == ClassRole::Owner) {
                batch.put(&Member { role: ClassRole::Assistant, ..owner })?;
            }
        }
        if role > ClassRole::Student {
            // The slips that other staff hold for this person would now open this class's grades.
            let accounts = &self.site.accounts;
            let is_revoked = |origin: &LinkOrigin| {
                origin.class.as_ref().is_some_and(|class| class != id || !origin.by_owner)
            };
            accounts.revoke_links(account, is_revoked, &mut batch).await?;
        }
        batch.put(&Member { role, ..person.member })?;
        Ok(self.site.store.write(batch).await?)
    }

    /// Their work stays, and a later roster finds their account again.
    pub async fn remove_member(
        &self,
        (id, account): (&str, &str),
        asker: &Account,
    ) -> Result<(), Error> {
        let _identities = self.identities.lock().await;
        let _lock = self.lock(id).await;
        let mut member = self.person_to_manage((id, account), asker).await?.member;
        if member.listed.is_none() {
            let earlier = self.site.store.record::<FormerMember>(id, account).await?;
            member.listed = earlier.and_then(|earlier| earlier.member.listed);
        }
        let mut batch = Batch::default();
        self.take_out(member, &mut batch).await?;
        Ok(self.site.store.write(batch).await?)
    }

    /// Makes a member a former one, whose links to the class stop working.
    pub(super) async fn take_out(&self, member: Member, batch: &mut Batch) -> Result<(), Error> {
        let is_this_class = |origin: &LinkOrigin| origin.class.as_ref() == Some(&member.class);
        self.site.accounts.revoke_links(&member.account, is_this_class, batch).await?;
        batch.remove_key::<MailedInvitation>(&member.class, &member.account);
        batch.remove(&member);
        Ok(batch.put(&FormerMember::new(&member.class, member.clone()))?)
    }

    /// Refuses unless the asker is the class's owner, and the member is not.
    async fn person_to_manage(
        &self,
        (id, account): (&str, &str),
        asker: &Account,
    ) -> Result<Person, Error> {
        self.class_for(id, asker, ClassRole::Owner).await?;
        let person = self.person(id, account).await?.ok_or(Denial::NoSuchPlayer)?;
        if person.member.role == ClassRole::Owner {
            Err(Denial::OwnsClasses)?;
        }
        Ok(person)
    }
}
