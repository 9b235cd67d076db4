//! Accounts.

use std::collections::BTreeSet;

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::json_records::without_nul;
use super::schema::accounts;
use super::{Result, Store};
use crate::rules::PlayerId;

/// A person's account, or a guest's.
#[derive(Clone, Default, HasQuery, Insertable, AsChangeset)]
#[diesel(table_name = accounts, treat_none_as_default_value = false, treat_none_as_null = true)]
pub struct Account {
    pub id: String,
    pub name: String,
    pub email: Option<String>,
    /// Whether a link that was mailed to `email` has been used.
    pub email_verified: bool,
    /// What someone with a password and no address types to sign in.
    pub sign_in_name: Option<String>,
    pub password_hash: Option<String>,
    pub admin: bool,
    pub instructor: bool,
    pub research: Option<bool>,
    /// The secret from which the pseudonyms of exports and reports are made. It is never shown.
    pub pseudonym: String,
    #[diesel(embed)]
    pub rating: Rating,
    pub created_at: i64,
    /// The class whose roster made it.
    pub invited_by: Option<String>,
    /// Whether a roster made it and nobody has signed in to it yet.
    pub unclaimed: bool,
    /// The address on the roster, while it is unclaimed. Any number of accounts can share one.
    pub roster_email: Option<String>,
    pub deleted: bool,
}

/// A Glicko-2 rating.
#[derive(Clone, Copy, Debug, Default, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = accounts, treat_none_as_default_value = false)]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
}

/// A change to an account. What is `None` stays as it is.
#[derive(Default, AsChangeset)]
#[diesel(table_name = accounts)]
pub struct AccountRowUpdate {
    pub name: Option<String>,
    pub email: Option<Option<String>>,
    pub email_verified: Option<bool>,
    pub sign_in_name: Option<String>,
    pub password_hash: Option<String>,
    pub invited_by: Option<String>,
    pub unclaimed: Option<bool>,
    pub roster_email: Option<Option<String>>,
    pub admin: Option<bool>,
    pub instructor: Option<bool>,
    pub research: Option<bool>,
}

impl Account {
    pub fn is_guest(&self) -> bool {
        self.email.is_none() && self.invited_by.is_none()
    }

    /// Signing up turns such an account into a full one, and does not make another.
    pub fn lacks_credentials(&self) -> bool {
        self.email.is_none() && self.password_hash.is_none()
    }

    pub fn player_id(&self) -> PlayerId {
        PlayerId(self.id.clone())
    }
}

diesel::define_sql_function!(fn lower(text: diesel::sql_types::Text) -> diesel::sql_types::Text);

impl Rating {
    pub fn rounded(self) -> i32 {
        self.rating.round() as i32
    }
}

impl Store {
    pub async fn add_account(&self, account: &Account) -> Result<()> {
        self.execute(diesel::insert_into(accounts::table).values(account)).await
    }

    pub async fn account(&self, id: &PlayerId) -> Result<Option<Account>> {
        let query = Account::query().find(without_nul(&id.0));
        Ok(query.first(&mut self.readers.get().await?).await.optional()?)
    }

    pub async fn account_by_email(&self, email: &str) -> Result<Option<Account>> {
        let query = Account::query().filter(accounts::email.eq(email));
        Ok(query.first(&mut self.readers.get().await?).await.optional()?)
    }

    /// Every address that an account has, or that a roster has given it, once each.
    pub async fn addresses(&self) -> Result<BTreeSet<String>> {
        let query = accounts::table
            .filter(accounts::email.is_not_null().or(accounts::roster_email.is_not_null()))
            .select((accounts::email, accounts::roster_email));
        let rows: Vec<(Option<String>, Option<String>)> =
            query.load(&mut self.readers.get().await?).await?;
        Ok(rows.into_iter().flat_map(|(own, listed)| own.into_iter().chain(listed)).collect())
    }

    /// The account with this address or sign-in name.
    pub async fn account_signing_in_as(&self, typed: &str) -> Result<Option<Account>> {
        let typed = without_nul(typed);
        let query = Account::query()
            .filter(accounts::email.eq(&typed).or(accounts::sign_in_name.eq(&typed)));
        Ok(query.first(&mut self.readers.get().await?).await.optional()?)
    }

    /// In any order.
    pub async fn accounts_by_email(&self, emails: &[&str]) -> Result<Vec<Account>> {
        let mut db = self.readers.get().await?;
        let mut found = Vec::new();
        for emails in emails.chunks(super::IDS_PER_QUERY) {
            let query = Account::query().filter(accounts::email.eq_any(emails));
            found.extend(query.load(&mut db).await?);
        }
        Ok(found)
    }

    /// The unclaimed accounts that rosters have made for this address, the oldest first.
    pub async fn unclaimed_accounts(&self, email: &str) -> Result<Vec<Account>> {
        let query =
            Account::query().filter(accounts::roster_email.eq(email)).order(accounts::created_at);
        Ok(query.load(&mut self.readers.get().await?).await?)
    }

    /// Returns the account as it now is.
    pub async fn update_account(&self, id: &str, change: &AccountRowUpdate) -> Result<Account> {
        // Setting the id to itself keeps the statement valid when nothing else changes.
        let update = diesel::update(accounts::table.find(id)).set((accounts::id.eq(id), change));
        let mut db = self.writers.get().await?;
        update.execute(&mut db).await?;
        Ok(Account::query().find(id).first(&mut db).await?)
    }

    /// In any order.
    pub async fn accounts(&self, ids: &[&str]) -> Result<Vec<Account>> {
        let (mut db, mut found) = (self.readers.get().await?, Vec::new());
        for ids in ids.chunks(super::IDS_PER_QUERY) {
            let query = Account::query().filter(accounts::id.eq_any(ids));
            found.extend(query.load(&mut db).await?);
        }
        Ok(found)
    }

    /// The newest whose name or address holds the text, with the staff before all others.
    pub async fn find_accounts(&self, text: &str, limit: i64) -> Result<Vec<Account>> {
        let escaped = without_nul(text).replace('!', "!!").replace('%', "!%").replace('_', "!_");
        let pattern = format!("%{escaped}%");
        let by_name = lower(accounts::name).like(lower(&pattern)).escape('!');
        let by_email = accounts::email.like(pattern.to_lowercase()).escape('!');
        let by_roster = accounts::roster_email.like(pattern.to_lowercase()).escape('!');
        let order =
            (accounts::admin.desc(), accounts::instructor.desc(), accounts::created_at.desc());
        let query = Account::query()
            .filter(accounts::deleted.eq(false))
            .filter(by_name.or(by_email).or(by_roster))
            .order(order)
            .limit(limit);
        Ok(query.load(&mut self.readers.get().await?).await?)
    }

    pub async fn instructors(&self) -> Result<Vec<Account>> {
        let query = Account::query().filter(accounts::instructor.eq(true)).order(accounts::email);
        Ok(query.load(&mut self.readers.get().await?).await?)
    }

    pub async fn admins(&self) -> Result<i64> {
        let query = accounts::table.filter(accounts::admin.eq(true)).count();
        Ok(query.get_result(&mut self.readers.get().await?).await?)
    }
}
