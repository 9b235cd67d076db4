//! Links that bring a class's students in, to print or to mail, and who may have one for whom.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::ClassRequestContext;
use super::class::{ClassMember, ClassPerson, ClassRole, load_students};
use super::emails::{self, MailedInvitation, load_deliveries, mail_invitations};
use super::error::CourseError;
use crate::accounts::{AccountNoticeKind, LinkIssuer, LinkPurpose, may_teach};
use crate::site::{DeliveryStatus, Result, SiteServices};
use crate::store::{Account, Store, WriteBatch};

/// A request for links that bring students into a class.
#[derive(Default, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct ClassInvitationRequest {
    /// Mail the links to those who have an address, instead of giving them.
    pub mail: Option<bool>,
    /// Accounts. Default: all students.
    pub students: Option<Vec<String>>,
    /// Give those of `students` who have forgotten their password a link to choose a new one.
    pub reset: Option<bool>,
}

/// One student's link to a class.
#[derive(Serialize, TS, ToSchema)]
pub struct ClassInvitation {
    pub account: String,
    pub name: String,
    /// On this site. None where it was mailed.
    pub path: Option<String>,
    /// Whether it signs them in. Otherwise it is the class's page.
    pub signs_in: bool,
    pub kind: StudentLinkKind,
    /// What has become of the e-mail so far. The class's list of members has its later states.
    pub mail: Option<DeliveryStatus>,
}

/// Which link a student gets, or why they get none.
#[derive(Clone, Copy, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum StudentLinkKind {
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
struct ClassInviter<'a> {
    account: &'a Account,
    is_owner: bool,
    mails: bool,
    resets: bool,
}

pub async fn invite_students(
    context: &ClassRequestContext,
    request: ClassInvitationRequest,
) -> Result<Vec<ClassInvitation>> {
    let ClassRequestContext { courses, id, asker } = context;
    let (class, role) = context.require_role(ClassRole::Assistant).await?;
    let _permit = courses.limits.admit(&asker.player_id())?;
    let inviter = ClassInviter {
        account: asker,
        is_owner: role == ClassRole::Owner,
        mails: request.mail == Some(true),
        resets: request.reset == Some(true) && request.students.is_some(),
    };
    if inviter.mails && courses.site.mailer.is_none() {
        Err(CourseError::NoMail)?;
    }
    if inviter.resets && !inviter.is_owner {
        Err(CourseError::NotClassOwner)?;
    }

    let identities = courses.identity_lock.lock().await;
    let mut students = load_students(context.store(), id).await?;
    if let Some(wanted) = request.students.map(HashSet::<String>::from_iter) {
        students.retain(|student| wanted.contains(&student.account.id));
    }
    let mut batch = WriteBatch::default();
    let mut invitations = Vec::new();
    let mut outgoing = Vec::new();
    let mut warnings = Vec::new();
    for student in students {
        let account = &student.account;
        let (kind, to) = choose_invitation(&courses.site, &student, &inviter).await?;
        let purpose = match kind {
            StudentLinkKind::SignIn => Some(LinkPurpose::SignIn),
            StudentLinkKind::Reset => Some(LinkPurpose::Reset),
            _ => None,
        };
        let mut path = format!("/classes/{id}");
        if let Some(purpose) = purpose {
            let origin = LinkIssuer {
                class: Some(id.to_owned()),
                by_owner: inviter.is_owner,
                mailed_to: to.clone(),
            };
            path = format!("{}&next={path}", purpose.issue(account, origin, &mut batch)?);
            // A link that goes only to their own address opens the account to nobody else.
            if !account.unclaimed && (to.is_none() || to != account.email) {
                AccountNoticeKind::LinkIssued { by: asker.name.clone() }
                    .notify(account, &mut batch)?;
                let address = account.email.clone();
                warnings.extend(address.map(|to| emails::link_warning(to, &class.name)));
            }
        }
        if let Some(to) = to.clone() {
            let record = MailedInvitation::new(&student.member);
            batch.put(&record)?;
            let link = format!("{}{path}", courses.site.address);
            outgoing.push((record, emails::invitation(to, &class.name, &link, kind)));
        }
        invitations.push(ClassInvitation {
            account: account.id.clone(),
            name: student.name().to_owned(),
            path: to.is_none().then_some(path),
            signs_in: purpose.is_some(),
            kind,
            mail: None,
        });
    }
    context.store().write(batch).await?;
    drop(identities);

    if let Some(mailer) = &courses.site.mailer {
        warnings.into_iter().for_each(|warning| mailer.send(warning));
        mail_invitations(courses, outgoing).await;
        let mut deliveries = load_deliveries(context.store(), id).await?;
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
async fn choose_invitation(
    site: &SiteServices,
    student: &ClassPerson,
    inviter: &ClassInviter<'_>,
) -> Result<(StudentLinkKind, Option<String>)> {
    let ClassPerson { member, account, .. } = student;
    let listed = member.listed.as_ref().and_then(|row| row.email.clone());
    let to = listed.or(account.email.clone()).filter(|_| inviter.mails);
    if account.password_hash.is_some() {
        let resets = inviter.resets
            && student.is_managed_by_class()
            && !is_staff(&site.store, account).await?;
        let kind = if resets { StudentLinkKind::Reset } else { StudentLinkKind::HasPassword };
        return Ok((kind, to));
    }
    if !account.unclaimed && !inviter.is_owner {
        return Ok((StudentLinkKind::AskOwner, None));
    }
    let may_hold = inviter.account.admin
        || !member.found_by_address && !is_staff(&site.store, account).await?;
    Ok(match account.email.clone().filter(|_| site.mailer.is_some()) {
        _ if may_hold => (StudentLinkKind::SignIn, to),
        Some(own) => (StudentLinkKind::SignIn, Some(own)),
        None => (StudentLinkKind::AskAdmin, None),
    })
}

/// Whether the account has powers on the site or in any class.
pub(super) async fn is_staff(store: &Store, account: &Account) -> Result<bool> {
    let places = store.records_named::<ClassMember>(&account.id).await?;
    Ok(may_teach(account).is_ok() || places.iter().any(|place| place.role > ClassRole::Student))
}
