//! Making, joining and managing classes.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::class::{Class, ClassRole, Code, FormerMember, Member};
use super::emails::MailedInvitation;
use super::grades::Parts;
use super::labs::Lab;
use super::{Courses, below, title};
use crate::accounts::{AccountRefusal, may_teach, random_code, random_id, require_admin};
use crate::play::{Denial, Error};
use crate::rules::within;
use crate::store::{Account, Batch};

const CLASSES_PER_OWNER: usize = 200;

#[derive(Deserialize, TS, ToSchema)]
pub struct NewClass {
    pub name: String,
}

#[derive(Deserialize, TS, ToSchema)]
pub struct ClassCode {
    pub code: String,
}

/// What is left out stays as it was.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct ClassChange {
    pub name: Option<String>,
    /// Whether students can join by code. To open it makes a new code.
    pub open: Option<bool>,
    /// Each from 0 to 100.
    pub weights: Option<Parts<u32>>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct ClassEntry {
    pub id: String,
    pub name: String,
    /// The caller's.
    pub role: ClassRole,
}

#[derive(Serialize, TS, ToSchema)]
pub struct ClassView {
    #[serde(flatten)]
    pub entry: ClassEntry,
    /// For staff, while it is open.
    pub code: Option<String>,
    pub weights: Parts<u32>,
    /// Whether the site can mail links.
    pub mails: bool,
    /// Whether the caller is a student whom the class's roster lacks, so that no grade goes back.
    pub left_out: bool,
}

/// A class as the admin's list has it.
#[derive(Serialize, TS, ToSchema)]
pub struct ClassOnSite {
    pub id: String,
    pub name: String,
    /// The owner's name.
    pub owner: String,
}

impl Courses {
    pub async fn classes(&self, asker: &Account) -> Result<Vec<ClassEntry>, Error> {
        let mut entries = Vec::new();
        for member in self.site.store.records_named::<Member>(&asker.id).await?.into_iter().rev() {
            let class = self.site.store.record::<Class>("", &member.class).await?;
            entries.extend(class.map(|it| ClassEntry {
                id: it.id,
                name: it.name,
                role: member.role,
            }));
        }
        Ok(entries)
    }

    /// For the admin, by name.
    pub async fn all_classes(&self, asker: &Account) -> Result<Vec<ClassOnSite>, Error> {
        require_admin(asker)?;
        let store = &self.site.store;
        let mut entries = Vec::new();
        for Class { id, name, .. } in store.records_in::<Class>("").await? {
            let members = store.records_in::<Member>(&id).await?;
            let owner = members.iter().find(|member| member.role == ClassRole::Owner);
            let owner = self.person(&id, owner.map_or("", |owner| &owner.account)).await?;
            let owner = owner.map(|owner| owner.account.name).unwrap_or_default();
            entries.push(ClassOnSite { id, name, owner });
        }
        entries.sort_by_cached_key(|entry| entry.name.to_lowercase());
        Ok(entries)
    }

    pub async fn add_class(&self, owner: &Account, new: NewClass) -> Result<ClassView, Error> {
        may_teach(owner)?;
        below(self.site.store.records_named::<Member>(&owner.id).await?.len(), CLASSES_PER_OWNER)?;
        let (id, name, weights) = (random_id(), title("name", &new.name)?, Parts::USUAL_WEIGHTS);
        let mut class = Class { id, name, code: None, weights, layout: None, lab: None };
        let mut batch = Batch::default();
        set_open(&mut class, true, &mut batch)?;
        batch.put(&class)?;
        batch.put(&Member::new(&class.id, &owner.id, ClassRole::Owner))?;
        self.site.store.write(batch).await?;
        self.class(&class.id, owner).await
    }

    pub async fn class(&self, id: &str, asker: &Account) -> Result<ClassView, Error> {
        let (class, role) = self.class_for(id, asker, ClassRole::Student).await?;
        let member = self.site.store.record::<Member>(id, &asker.id).await?;
        Ok(ClassView {
            left_out: member.is_some_and(|member| class.leaves_out(&member)),
            entry: ClassEntry { id: class.id, name: class.name, role },
            code: class.code.filter(|_| role > ClassRole::Student),
            weights: class.weights,
            mails: self.mails(),
        })
    }

    /// Changes nothing for a member.
    pub async fn join_class(&self, asker: &Account, code: &str) -> Result<ClassView, Error> {
        if asker.is_guest() {
            Err(AccountRefusal::AccountNeeded)?;
        }
        // Also a bound on guessing codes.
        let _permit = self.limits.admit(&asker.player_id())?;
        let id = self.class_by_code(code).await?.ok_or(Denial::BadClassCode)?.id;
        let _lock = self.lock(&id).await;
        if self.site.store.record::<Member>(&id, &asker.id).await?.is_none() {
            if self.is_merged_away(&id, asker).await? {
                Err(Denial::MergedAway)?;
            }
            self.site.store.put(&self.new_student(&id, asker).await?).await?;
        }
        self.class(&id, asker).await
    }

    pub async fn change_class(
        &self,
        id: &str,
        asker: &Account,
        change: ClassChange,
    ) -> Result<ClassView, Error> {
        let (_lock, mut batch) = (self.lock(id).await, Batch::default());
        let (mut class, _) = self.class_for(id, asker, ClassRole::Owner).await?;
        class.name = change.name.map_or(Ok(class.name), |it| title("name", &it))?;
        class.weights = change.weights.unwrap_or(class.weights);
        let parts = ["suite", "puzzles", "labels", "participation"];
        for (part, weight) in parts.into_iter().zip(class.weights.each()) {
            within("weights", weight, 0..=100).map_err(|refusal| Error::in_part(refusal, part))?;
        }
        if let Some(open) = change.open {
            set_open(&mut class, open, &mut batch)?;
        }
        batch.put(&class)?;
        self.site.store.write(batch).await?;
        self.class(id, asker).await
    }

    /// Its games stay, as do its students' accounts, which the owner's later rosters find again.
    pub async fn delete_class(&self, id: &str, asker: &Account) -> Result<(), Error> {
        let _identities = self.identities.lock().await;
        let (_lock, mut batch) = (self.lock(id).await, Batch::default());
        let (class, _) = self.class_for(id, asker, ClassRole::Owner).await?;
        if class.lab.is_some() {
            Err(Denial::LabRunning)?;
        }
        for assignment in self.assignments_of(id).await? {
            assignment.remove_with_work(&mut batch);
        }
        let members = self.site.store.records_in::<Member>(id).await?;
        for owner in members.iter().filter(|member| member.role == ClassRole::Owner) {
            for member in members.iter().filter(|member| member.listed.is_some()) {
                batch.put(&FormerMember::new(&owner.account, member.clone()))?;
            }
        }
        batch.remove_all::<FormerMember>(id);
        batch.remove_all::<MailedInvitation>(id);
        batch.remove_all::<Lab>(id);
        batch.remove_all::<Member>(id);
        batch.remove_all::<Code>(id);
        batch.remove(&class);
        Ok(self.site.store.write(batch).await?)
    }
}

fn set_open(class: &mut Class, open: bool, batch: &mut Batch) -> Result<(), Error> {
    batch.remove_all::<Code>(&class.id);
    class.code = open.then(random_code);
    if let Some(code) = class.code.clone() {
        batch.put(&Code { code, class: class.id.clone() })?;
    }
    Ok(())
}
