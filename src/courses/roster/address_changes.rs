//! What follows when a roster corrects students' addresses.

use std::collections::HashSet;

use crate::accounts::{self, AccountNoticeKind, AccountService, LinkIssuer};
use crate::courses::class::{Class, ClassPerson};
use crate::courses::emails::MailedInvitation;
use crate::courses::student_invite_links::is_staff;
use crate::site::Result;
use crate::store::{AccountRowUpdate, WriteBatch};

pub(super) struct RosterEmailChange {
    pub student: ClassPerson,
    pub old: Option<String>,
    pub new: String,
}

/// Nothing more goes to an old address, and the links that went there stop working.
pub(super) async fn correct_addresses(
    accounts: &AccountService,
    class: &Class,
    changes: Vec<RosterEmailChange>,
    batch: &mut WriteBatch,
) -> Result<()> {
    let store = &accounts.site.store;
    let mut followers = Vec::new();
    for RosterEmailChange { student, old, new } in changes {
        let account = &student.account;
        let follows_roster = !account.unclaimed
            && account.email == old
            && student.is_managed_by_class()
            && !is_staff(store, account).await?;
        if old.is_some() {
            let may_have_gone_there = |origin: &LinkIssuer| match &origin.mailed_to {
                Some(to) if origin.class.is_none() && !account.unclaimed => {
                    follows_roster && Some(to) == old.as_ref()
                }
                Some(to) => Some(to) == old.as_ref(),
                None => origin.class.is_none() && (account.unclaimed || follows_roster),
            };
            accounts::revoke_links(store, &account.id, may_have_gone_there, batch).await?;
            batch.remove_key::<MailedInvitation>(&class.id, &account.id);
        }
        if follows_roster {
            // All old addresses are freed first, since two students may have had each other's.
            let update = AccountRowUpdate { email: Some(None), ..Default::default() };
            batch.update_account(&account.id, update);
            followers.push((student.account, new));
        }
    }

    let freed: HashSet<_> = followers.iter().map(|(account, _)| &account.id).collect();
    for (account, new) in &followers {
        let mut update = AccountRowUpdate::default();
        let holder = accounts.addresses.holder(new).await?;
        if holder.is_none_or(|holder| freed.contains(&holder.id)) {
            update.email = Some(Some(new.clone()));
        } else {
            update.sign_in_name = Some(accounts::sign_in_name_for(store, account).await?);
        }
        batch.update_account(&account.id, update);
        let class = class.name.clone();
        AccountNoticeKind::AddressCorrected { class, email: new.clone() }.notify(account, batch)?;
    }
    Ok(())
}
