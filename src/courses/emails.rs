//! The e-mails about classes and accounts, and what has become of a class's invitations.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use super::class::ClassMember;
use super::student_invite_links::StudentLinkKind;
use super::{CourseError, CourseService};
use crate::accounts::{
    self, AccountService, EmailChange, LinkIssuer, LinkPurpose, OwnAccount, PasswordResetRequest,
    normal_email,
};
use crate::site::{DeliveryStatus, Email, Mailer, Result, SiteServices, random_id};
use crate::store::{Account, Store, WriteBatch, impl_record};

/// How long a request waits for the mail server's first answers.
const FIRST_ANSWERS: Duration = Duration::from_secs(5);
/// Tells this run of the server from earlier ones. An e-mail that waits is kept only in memory,
/// since its link opens an account.
static SERVER_RUN: LazyLock<String> = LazyLock::new(random_id);

/// The latest invitation to a member. Replacing or removing it stops the tries to send it.
#[derive(Serialize, Deserialize)]
pub(super) struct MailedInvitation {
    class: String,
    account: String,
    id: String,
    server_run: String,
    delivery: DeliveryStatus,
}

impl_record!(MailedInvitation, "mailed_invitation", |record| (&record.class, &record.account));

impl MailedInvitation {
    pub fn new(to: &ClassMember) -> Self {
        Self {
            class: to.class.clone(),
            account: to.account.clone(),
            id: random_id(),
            server_run: SERVER_RUN.clone(),
            delivery: DeliveryStatus::Waiting,
        }
    }

    async fn is_current(&self, store: &Store) -> Result<bool> {
        let stored = store.record::<Self>(&self.class, &self.account).await?;
        Ok(stored.is_some_and(|stored| stored.id == self.id))
    }

    /// `first_try` is dropped once the mail server has answered for the first time.
    async fn deliver(
        mut self,
        email: Email,
        courses: CourseService,
        mut first_try: Option<mpsc::Sender<()>>,
    ) -> Result<()> {
        let store = &courses.site.store;
        let Some(mailer) = &courses.site.mailer else { return Ok(()) };
        for tries in 0.. {
            Mailer::wait_before_try(tries).await;
            if !self.is_current(store).await? {
                break;
            }
            self.delivery = mailer.try_to_send(&email, tries).await;
            let _identities = courses.identity_lock.lock().await;
            if self.is_current(store).await? {
                store.put(&self).await?;
            }
            first_try.take();
            if !self.delivery.is_pending() {
                break;
            }
        }
        Ok(())
    }
}

/// Returns when each has been tried once, or after a few seconds. The tries go on.
pub(super) async fn mail_invitations(
    courses: &CourseService,
    outgoing: Vec<(MailedInvitation, Email)>,
) {
    let (first_try, mut all_tried) = mpsc::channel(1);
    for (record, email) in outgoing {
        courses.site.runtime.spawn(record.deliver(email, courses.clone(), Some(first_try.clone())));
    }
    drop(first_try);
    tokio::time::timeout(FIRST_ANSWERS, all_tried.recv()).await.ok();
}

/// By account.
pub(super) async fn load_deliveries(
    store: &Store,
    class: &str,
) -> Result<HashMap<String, DeliveryStatus>> {
    let records = store.records_in::<MailedInvitation>(class).await?;
    let states = records.into_iter().map(|record| {
        let is_lost = record.delivery.is_pending() && record.server_run != *SERVER_RUN;
        (record.account, if is_lost { DeliveryStatus::Interrupted } else { record.delivery })
    });
    Ok(states.collect())
}

/// It also serves a roster's student who has never signed in. It says nothing of whether the
/// address is known, nor of the limit, since earlier links still work.
pub async fn mail_reset(accounts: &AccountService, request: PasswordResetRequest) -> Result<()> {
    let mailer = accounts.site.mailer.as_ref().ok_or(CourseError::NoMail)?;
    let normal = normal_email(&request.email)?;
    if accounts::may_mail(accounts, &normal).is_err() {
        return Ok(());
    }
    let store = &accounts.site.store;
    let addresses = &accounts.addresses;
    let mut account = addresses.holder(&request.email).await?;
    for spelling in addresses.spellings(&request.email) {
        for unclaimed in store.unclaimed_accounts(&spelling).await? {
            if account.is_none()
                && !store.records_named::<ClassMember>(&unclaimed.id).await?.is_empty()
            {
                account = Some(unclaimed);
            }
        }
    }
    // The link goes to the account's own address, since one that looks like it may be a stranger's.
    if let Some(account) = account
        && let Some(to) = account.email.clone().or(account.roster_email.clone())
    {
        let link = link_to_mail(&accounts.site, LinkPurpose::Reset, &account, &to).await?;
        let text = format!(
            "To choose a new password, open this link within a day. If you did not ask, ignore it.\n\
             Para escolher uma nova senha, abra este link em até um dia. Se não pediu, ignore.\n\n{link}\n"
        );
        mailer.send(Email { to, subject: "Mutaduel: password / senha".into(), text });
    }
    Ok(())
}

/// Sets the address, and mails a link to confirm it, where the site can and there is need.
pub async fn change_email(
    accounts: &AccountService,
    account: &Account,
    change: EmailChange,
) -> Result<OwnAccount> {
    let account = accounts::change_email(accounts, account, change).await?;
    if let (Some(mailer), Some(to), false) =
        (&accounts.site.mailer, account.email.clone(), account.email_verified)
    {
        accounts::may_mail(accounts, &to)?;
        let link = link_to_mail(&accounts.site, LinkPurpose::Confirm, &account, &to).await?;
        let text = format!(
            "To confirm your address, open this link within a day. If you did not ask, ignore it.\n\
             Para confirmar seu endereço, abra este link em até um dia. Se não pediu, ignore.\n\n{link}\n"
        );
        mailer.send(Email { to, subject: "Mutaduel: address / endereço".into(), text });
    }
    Ok(OwnAccount::from(&account))
}

async fn link_to_mail(
    site: &SiteServices,
    purpose: LinkPurpose,
    account: &Account,
    to: &str,
) -> Result<String> {
    let mut batch = WriteBatch::default();
    let path = purpose.issue(account, LinkIssuer::mailed_to(to), &mut batch)?;
    site.store.write(batch).await?;
    Ok(format!("{}{path}", site.address))
}

pub(super) fn invitation(to: String, class: &str, link: &str, kind: StudentLinkKind) -> Email {
    let how = match kind {
        StudentLinkKind::SignIn => {
            "This link signs you in, once, within 30 days.\nEste link dá acesso uma vez, em até 30 dias."
        }
        StudentLinkKind::Reset => {
            "Choose a new password with this link, within a day.\nEscolha uma nova senha com este link, em até um dia."
        }
        _ => {
            "Sign in as usual, and find your class here.\nEntre como sempre e encontre sua turma aqui."
        }
    };
    let text = format!("{class}\n\n{how}\n\n{link}\n");
    Email { to, subject: format!("Mutaduel: {class}"), text }
}

pub(super) fn link_warning(to: String, class: &str) -> Email {
    let text = format!(
        "{class}\n\nThe owner of this class has made a new link that opens your account. If you did not \
         expect that, set a new password: the link then stops working.\n\
         Quem administra esta turma criou um novo link que abre sua conta. Se você não esperava isso, \
         defina uma nova senha: o link deixa de funcionar.\n"
    );
    Email { to, subject: "Mutaduel: new sign-in link / novo link de acesso".into(), text }
}
