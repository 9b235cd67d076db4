//! What follows when a roster corrects students' addresses.

use std::collections::HashSet;

use crate::accounts::{AccountEvent, LinkOrigin};
use crate::courses::Courses;
use crate::courses::class::{Class, Person};
use crate::courses::emails::MailedInvitation;
use crate::play::Error;
use crate::store::{AccountUpdate, Batch};

pub(super) struct AddressChange {
    pub student: Person,
    pub old: Option<String>,
    pub new: String,
}

impl Courses {
    /// Nothing more goes to an old address, and the links that went there stop working.
    pub(super) async fn correct_addresses(
        &self,
        class: &Class,
        changes: Vec<AddressChange>,
        batch: &mut Batch,
    ) -> Result<(), Error> {
        let mut followers = Vec::new();
        for AddressChange { student, old, new } in changes {
            let account = &student.account;
            let follows_roster = !account.unclaimed
                && account.email == old
                && student.is_managed_by_class()
                && !self.is_staff(account).await?;
            if old.is_some() {
                let may_have_gone_there = |origin: &LinkOrigin| match &origin.mailed_to {
                    Some(to) if origin.class.is_none() && !account.unclaimed => {
                        follows_roster && Some(to) == old.as_ref()
                    }
                    Some(to) => Some(to) == old.as_ref(),
                    None => origin.class.is_none() && (account.unclaimed || follows_roster),
                };
                self.site.accounts.revoke_links(&account.id, may_have_gone_there, batch).await?;
                batch.remove_key::<MailedInvitation>(&class.id, &account.id);
            }
            if follows_roster {
                // All old addresses are freed first, since two students may have had each other's.
                let update = AccountUpdate { email: Some(None), ..Default::default() };
                batch.update_account(&account.id, update);
                followers.push((student.account, new));
            }
        }

        let freed: HashSet<_> = followers.iter().map(|(account, _)| &account.id).collect();
        for (account, new) in &followers {
            let mut update = AccountUpdate::default();
            let holder = self.site.accounts.addresses.holder(new).await?;
            if holder.is_none_or(|holder| freed.contains(&holder.id)) {
                update.email = Some(Some(new.clone()));
            } else {
                update.sign_in_name = Some(self.site.accounts.sign_in_name_for(account).await?);
            }
            batch.update_account(&account.id, update);
            let class = class.name.clone();
            AccountEvent::AddressCorrected { class, email: new.clone() }.tell(account, batch)?;
        }
        Ok(())
    }
}
