//! Links that bring a class's students in, to print or to mail, and who may have one for whom.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Courses;
use super::class::{ClassRole, Member, Person};
use super::emails::{self, MailedInvitation};
use crate::accounts::{AccountEvent, LinkOrigin, LinkPurpose, may_teach};
use crate::lab::Delivery;
use crate::play::{Denial, Error};
use crate::store::{Account, Batch};

#[derive(Default, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct InvitationRequest {
    /// Mail the links to those who have an address, instead of giving them.
    pub mail: Option<bool>,
    /// Accounts. Default: all students.
    pub students: Option<Vec<String>>,
    /// Give those of `students` who have forgotten their password a link to choose a new one.
    pub reset: Option<bool>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Invitation {
    pub account: String,
    pub name: String,
    /// On this site. None where it was mailed.
    pub path: Option<String>,
    /// Whether it signs them in. Otherwise it is the class's page.
    pub signs_in: bool,
    pub kind: InvitationKind,
    /// What has become of the e-mail so far. The class's list of members has its later states.
    pub mail: Option<Delivery>,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum InvitationKind {
    /// A link that signs them in.
    SignIn,
    /// A link with which they choose a new password.
    Reset,
    /// No link, since they have a password.
    HasPassword,
    /// No link, since they have signed in before, and only the owner can give them another.
    AskOwner,
    /// No link, since their account opens more than this class's staff may see.
    AskAdmin,
}

/// Who asks for invitations, and for what.
struct Inviter<'a> {
    account: &'a Account,
    is_owner: bool,
    mails: bool,
    resets: bool,
}

impl Courses {
    pub async fn invite(
        &self,
        id: &str,
        asker: &Account,
        request: InvitationRequest,
    ) -> Result<Vec<Invitation>, Error> {
        let (class, role) = self.class_for(id, asker, ClassRole::Assistant).await?;
        let _permit = self.limits.admit(&asker.player_id())?;
        let inviter = Inviter {
            account: asker,
            is_owner: role == ClassRole::Owner,
            mails: request.mail == Some(true),
            resets: request.reset == Some(true) && request.students.is_some(),
        };
        if inviter.mails && !self.mails() {
            Err(Denial::NoMail)?;
        }
        if inviter.resets && !inviter.is_owner {
            Err(Denial::NotClassOwner)?;
        }

        let identities = self.identities.lock().await;
        let mut students = self.students(id).await?;
        if let Some(wanted) = request.students.map(HashSet::<String>::from_iter) {
            students.retain(|student| wanted.contains(&student.account.id));
        }
        let mut batch = Batch::default();
        let mut invitations = Vec::new();
        let mut outgoing = Vec::new();
        let mut warnings = Vec::new();
        for student in students {
            let account = &student.account;
            let (kind, to) = self.way_in(&student, &inviter).await?;
            let purpose = match kind {
                InvitationKind::SignIn => Some(LinkPurpose::SignIn),
                InvitationKind::Reset => Some(LinkPurpose::Reset),
                _ => None,
            };
            let mut path = format!("/classes/{id}");
            if let Some(purpose) = purpose {
                let origin = LinkOrigin {
                    class: Some(id.to_owned()),
                    by_owner: inviter.is_owner,
                    mailed_to: to.clone(),
                };
                path = format!("{}&next={path}", purpose.issue(account, origin, &mut batch)?);
                // A link that goes only to their own address opens the account to nobody else.
                if !account.unclaimed && (to.is_none() || to != account.email) {
                    AccountEvent::LinkIssued { by: asker.name.clone() }
                        .tell(account, &mut batch)?;
                    let address = account.email.clone();
                    warnings.extend(address.map(|to| emails::link_warning(to, &class.name)));
                }
            }
            if let Some(to) = to.clone() {
                let record = MailedInvitation::new(&student.member);
                batch.put(&record)?;
                let link = format!("{}{path}", self.site.address);
                outgoing.push((record, emails::invitation(to, &class.name, &link, kind)));
            }
            invitations.push(Invitation {
                account: account.id.clone(),
                name: student.name().to_owned(),
                path: to.is_none().then_some(path),
                signs_in: purpose.is_some(),
                kind,
                mail: None,
            });
        }
        self.site.store.write(batch).await?;
        drop(identities);

        if let Some(mailer) = &self.site.mailer {
            warnings.into_iter().for_each(|warning| mailer.send(warning));
            self.mail_invitations(mailer, outgoing).await;
            let mut deliveries = self.deliveries(id).await?;
            for mailed in invitations.iter_mut().filter(|invitation| invitation.path.is_none()) {
                mailed.mail = deliveries.remove(&mailed.account);
            }
        }
        Ok(invitations)
    }

    /// What a student gets, and the address to which it is mailed.
    ///
    /// Whoever holds a link can be its student, and the owner chooses the roster's addresses. So a
    /// link that staff may not hold goes to the account's own address, or is not made.
    async fn way_in(
        &self,
        student: &Person,
        inviter: &Inviter<'_>,
    ) -> Result<(InvitationKind, Option<String>), Error> {
        let Person { member, account, .. } = student;
        let listed = member.listed.as_ref().and_then(|row| row.email.clone());
        let to = listed.or(account.email.clone()).filter(|_| inviter.mails);
        if account.password_hash.is_some() {
            let resets =
                inviter.resets && student.is_managed_by_class() && !self.is_staff(account).await?;
            let kind = if resets { InvitationKind::Reset } else { InvitationKind::HasPassword };
            return Ok((kind, to));
        }
        if !account.unclaimed && !inviter.is_owner {
            return Ok((InvitationKind::AskOwner, None));
        }
        let may_hold =
            inviter.account.admin || !member.found_by_address && !self.is_staff(account).await?;
        Ok(match account.email.clone().filter(|_| self.mails()) {
            _ if may_hold => (InvitationKind::SignIn, to),
            Some(own) => (InvitationKind::SignIn, Some(own)),
            None => (InvitationKind::AskAdmin, None),
        })
    }

    /// Whether the account has powers on the site or in any class.
    pub(super) async fn is_staff(&self, account: &Account) -> Result<bool, Error> {
        let places = self.site.store.records_named::<Member>(&account.id).await?;
        Ok(may_teach(account).is_ok() || places.iter().any(|place| place.role > ClassRole::Student))
    }
}
