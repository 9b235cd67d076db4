//! The e-mails about classes and accounts, and what has become of a class's invitations.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::sync::{Mutex, mpsc};

use super::Courses;
use super::class::Member;
use super::invitations::InvitationKind;
use crate::accounts::{self, EmailChange, LinkOrigin, LinkPurpose, Me, ResetRequest, random_id};
use crate::lab::{Delivery, Letter, Mailer};
use crate::play::{Denial, Error};
use crate::store::{Account, Batch, Record, Store};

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
    delivery: Delivery,
}

impl Record for MailedInvitation {
    const KIND: &str = "mailed_invitation";

    fn key(&self) -> (&str, &str) {
        (&self.class, &self.account)
    }
}

impl MailedInvitation {
    pub fn new(to: &Member) -> Self {
        Self {
            class: to.class.clone(),
            account: to.account.clone(),
            id: random_id(),
            server_run: SERVER_RUN.clone(),
            delivery: Delivery::Waiting,
        }
    }

    async fn is_current(&self, store: &Store) -> Result<bool, Error> {
        let stored = store.record::<Self>(&self.class, &self.account).await?;
        Ok(stored.is_some_and(|stored| stored.id == self.id))
    }

    /// `first_try` is dropped once the mail server has answered for the first time.
    async fn deliver(
        mut self,
        letter: Letter,
        (store, mailer, identities): (Store, Mailer, Arc<Mutex<()>>),
        mut first_try: Option<mpsc::Sender<()>>,
    ) -> Result<(), Error> {
        for tries in 0.. {
            Mailer::wait_before_try(tries).await;
            if !self.is_current(&store).await? {
                break;
            }
            self.delivery = mailer.try_to_send(&letter, tries).await;
            let _identities = identities.lock().await;
            if self.is_current(&store).await? {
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

impl Courses {
    /// Returns when each has been tried once, or after a few seconds. The tries go on.
    pub(super) async fn mail_invitations(
        &self,
        mailer: &Mailer,
        outgoing: Vec<(MailedInvitation, Letter)>,
    ) {
        let (first_try, mut all_tried) = mpsc::channel(1);
        for (record, letter) in outgoing {
            let shared = (self.site.store.clone(), mailer.clone(), Arc::clone(&self.identities));
            self.runtime.spawn(record.deliver(letter, shared, Some(first_try.clone())));
        }
        drop(first_try);
        tokio::time::timeout(FIRST_ANSWERS, all_tried.recv()).await.ok();
    }

    /// By account.
    pub(super) async fn deliveries(&self, class: &str) -> Result<HashMap<String, Delivery>, Error> {
        let records = self.site.store.records_in::<MailedInvitation>(class).await?;
        let states = records.into_iter().map(|record| {
            let is_lost = record.delivery.is_pending() && record.server_run != *SERVER_RUN;
            (record.account, if is_lost { Delivery::Interrupted } else { record.delivery })
        });
        Ok(states.collect())
    }

    /// It also serves a roster's student who has never signed in. It says nothing of whether the
    /// address is known, nor of the limit, since earlier links still work.
    pub async fn mail_reset(&self, request: ResetRequest) -> Result<(), Error> {
        let mailer = self.site.mailer.as_ref().ok_or(Denial::NoMail)?;
        let normal = accounts::email(&request.email)?;
        if self.site.accounts.may_mail(&normal).is_err() {
            return Ok(());
        }
        let store = &self.site.store;
        let addresses = &self.site.accounts.addresses;
        let mut account = addresses.holder(&request.email).await?;
        for spelling in addresses.spellings(&request.email) {
            for unclaimed in store.unclaimed_accounts(&spelling).await? {
                if account.is_none()
                    && !store.records_named::<Member>(&unclaimed.id).await?.is_empty()
                {
                    account = Some(unclaimed);
                }
            }
        }
        // The link goes to the account's own address, since one that looks like it may be a stranger's.
        if let Some(account) = account
            && let Some(to) = account.email.clone().or(account.roster_email.clone())
        {
            let link = self.link_to_mail(LinkPurpose::Reset, &account, &to).await?;
            let text = format!(
                "To choose a new password, open this link within a day. If you did not ask, ignore it.\n\
                 Para escolher uma nova senha, abra este link em até um dia. Se não pediu, ignore.\n\n{link}\n"
            );
            mailer.send(Letter { to, subject: "Mutaduel: password / senha".into(), text });
        }
        Ok(())
    }

    /// Sets the address, and mails a link to confirm it, where the site can and there is need.
    pub async fn change_email(&self, account: &Account, change: EmailChange) -> Result<Me, Error> {
        let account = self.site.accounts.change_email(account, change).await?;
        if let (Some(mailer), Some(to), false) =
            (&self.site.mailer, account.email.clone(), account.email_verified)
        {
            self.site.accounts.may_mail(&to)?;
            let link = self.link_to_mail(LinkPurpose::Confirm, &account, &to).await?;
            let text = format!(
                "To confirm your address, open this link within a day. If you did not ask, ignore it.\n\
                 Para confirmar seu endereço, abra este link em até um dia. Se não pediu, ignore.\n\n{link}\n"
            );
            mailer.send(Letter { to, subject: "Mutaduel: address / endereço".into(), text });
        }
        Ok(Me::from(&account))
    }

    async fn link_to_mail(
        &self,
        purpose: LinkPurpose,
        account: &Account,
        to: &str,
    ) -> Result<String, Error> {
        let mut batch = Batch::default();
        let path = purpose.issue(account, LinkOrigin::mailed_to(to), &mut batch)?;
        self.site.store.write(batch).await?;
        Ok(format!("{}{path}", self.site.address))
    }
}

pub(super) fn invitation(to: String, class: &str, link: &str, kind: InvitationKind) -> Letter {
    let how = match kind {
        InvitationKind::SignIn => {
            "This link signs you in, once, within 30 days.\nEste link dá acesso uma vez, em até 30 dias."
        }
        InvitationKind::Reset => {
            "Choose a new password with this link, within a day.\nEscolha uma nova senha com este link, em até um dia."
        }
        _ => {
            "Sign in as usual, and find your class here.\nEntre como sempre e encontre sua turma aqui."
        }
    };
    let text = format!("{class}\n\n{how}\n\n{link}\n");
    Letter { to, subject: format!("Mutaduel: {class}"), text }
}

pub(super) fn link_warning(to: String, class: &str) -> Letter {
    let text = format!(
        "{class}\n\nThe owner of this class has made a new link that opens your account. If you did not \
         expect that, set a new password: the link then stops working.\n\
         Quem administra esta turma criou um novo link que abre sua conta. Se você não esperava isso, \
         defina uma nova senha: o link deixa de funcionar.\n"
    );
    Letter { to, subject: "Mutaduel: new sign-in link / novo link de acesso".into(), text }
}
