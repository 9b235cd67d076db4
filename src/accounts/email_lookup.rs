//! Finds accounts by an address, however it is spelled.
//!
//! New addresses are stored in their normal form. One that is already stored in another form stays
//! as it is, since that is where its mail goes, and since two accounts may differ in nothing else.

use std::collections::HashMap;

use crate::store::{self, Account, Store};
use crate::text;

/// Looks accounts up by any spelling of their address.
pub struct AccountsByEmail {
    store: Store,
    /// The stored addresses that are not in their normal form, by that form.
    irregular: HashMap<String, Vec<String>>,
}

impl AccountsByEmail {
    pub(super) async fn load(store: Store) -> Result<Self, store::StoreError> {
        let mut irregular = HashMap::<_, Vec<_>>::new();
        for address in store.addresses().await? {
            let normal = text::caseless_key(&address);
            if normal != address {
                irregular.entry(normal).or_default().push(address);
            }
        }
        Ok(Self { store, irregular })
    }

    /// The forms in which the address may be stored. The form that was typed comes first.
    pub fn spellings(&self, typed: &str) -> Vec<String> {
        let normal = text::caseless_key(typed);
        let mut spellings = self.irregular.get(&normal).cloned().unwrap_or_default();
        spellings.insert(0, normal);
        let exact = typed.trim().to_lowercase();
        spellings.sort_by_key(|spelling| *spelling != exact);
        spellings
    }

    /// The accounts whose address looks like this one, in the order of [`Self::spellings`].
    pub async fn holders(&self, typed: &str) -> Result<Vec<Account>, store::StoreError> {
        let mut holders = Vec::new();
        for spelling in self.spellings(typed) {
            holders.extend(self.store.account_by_email(&spelling).await?);
        }
        Ok(holders)
    }

    /// The first of the holders. Mail for it must go to its own address, not to the typed one.
    pub async fn holder(&self, typed: &str) -> Result<Option<Account>, store::StoreError> {
        Ok(self.holders(typed).await?.into_iter().next())
    }
}
