//! Making, joining and managing classes.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::account_merging::is_merged_away;
use super::assignments::load_assignments;
use super::class::{
    Class, ClassCodeRecord, ClassMember, ClassRole, FormerMember, class_by_code, new_student,
    require_class_role,
};
use super::emails::MailedInvitation;
use super::error::CourseError;
use super::grades::GradeParts;
use super::labs::LabSession;
use super::{ClassRequestContext, CourseService};
use crate::accounts::{AccountError, may_teach, require_admin};
use crate::games::OrganisedGameService;
use crate::rules::{Language, PlayerId};
use crate::site::{
    RequestError, Result, SiteServices, language_or_default, random_code, random_id, require_below,
    require_in_range, require_language, required_line,
};
use crate::store::{Account, Store, WriteBatch};
use crate::tournaments;

const CLASSES_PER_OWNER: usize = 200;

/// A request to create a class.
#[derive(Deserialize, TS, ToSchema)]
pub struct NewClass {
    pub name: String,
    /// Default: the admin's.
    #[ts(optional)]
    pub language: Option<Language>,
}

/// A request to join the class that has this code.
#[derive(Deserialize, TS, ToSchema)]
pub struct JoinClassRequest {
    pub code: String,
}

/// What is left out stays as it was.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct ClassChange {
    pub name: Option<String>,
    /// Labs and assignments that exist keep theirs.
    pub language: Option<Language>,
    /// Whether students can join by code. To open it makes a new code.
    pub open: Option<bool>,
    /// Each from 0 to 100.
    pub weights: Option<GradeParts<u32>>,
}

/// A class in the caller's list.
#[derive(Serialize, TS, ToSchema)]
pub struct ClassListEntry {
    pub id: String,
    pub name: String,
    /// Its members are offered this language first.
    pub language: Language,
    /// The caller's.
    pub role: ClassRole,
}

/// A class as one of its members sees it.
#[derive(Serialize, TS, ToSchema)]
pub struct ClassView {
    #[serde(flatten)]
    pub entry: ClassListEntry,
    /// For staff, while it is open.
    pub code: Option<String>,
    pub weights: GradeParts<u32>,
    /// Whether the site can mail links.
    pub mails: bool,
    /// Whether the caller is a student whom the class's roster lacks, so that no grade goes back.
    pub left_out: bool,
}

/// A class as the admin's list has it.
#[derive(Serialize, TS, ToSchema)]
pub struct AdminClassEntry {
    pub id: String,
    pub name: String,
    /// The owner's name.
    pub owner: String,
}

pub async fn list_classes(store: &Store, asker: &Account) -> Result<Vec<ClassListEntry>> {
    let mut entries = Vec::new();
    for member in store.records_named::<ClassMember>(&asker.id).await?.into_iter().rev() {
        let Some(class) = store.record::<Class>("", &member.class).await? else { continue };
        entries.push(ClassListEntry {
            id: class.id,
            name: class.name,
            language: class.language,
            role: member.role,
        });
    }
    Ok(entries)
}

/// For the admin, by name.
pub async fn all_classes(store: &Store, asker: &Account) -> Result<Vec<AdminClassEntry>> {
    require_admin(asker)?;
    let mut entries = Vec::new();
    for Class { id, name, .. } in store.records_in::<Class>("").await? {
        let members = store.records_in::<ClassMember>(&id).await?;
        let owner = members.iter().find(|member| member.role == ClassRole::Owner);
        let owner = PlayerId(owner.map(|owner| owner.account.clone()).unwrap_or_default());
        let owner = store.account(&owner).await?.map(|account| account.name).unwrap_or_default();
        entries.push(AdminClassEntry { id, name, owner });
    }
    entries.sort_by_cached_key(|entry| entry.name.to_lowercase());
    Ok(entries)
}

pub async fn add_class(site: &SiteServices, owner: &Account, new: NewClass) -> Result<ClassView> {
    may_teach(owner)?;
    let memberships = site.store.records_named::<ClassMember>(&owner.id).await?;
    require_below(memberships.len(), CLASSES_PER_OWNER)?;
    let name = required_line("name", &new.name)?;
    let weights = GradeParts::DEFAULT_WEIGHTS;
    let language = language_or_default(site, new.language).await?;
    let mut class =
        Class { id: random_id(), name, language, code: None, weights, layout: None, lab: None };
    let mut batch = WriteBatch::default();
    set_open(&mut class, true, &mut batch)?;
    batch.put(&class)?;
    batch.put(&ClassMember::new(&class.id, &owner.id, ClassRole::Owner))?;
    site.store.write(batch).await?;
    view_class(site, &class.id, owner).await
}

pub async fn view_class(site: &SiteServices, id: &str, asker: &Account) -> Result<ClassView> {
    let (class, role) = require_class_role(&site.store, id, asker, ClassRole::Student).await?;
    let member = site.store.record::<ClassMember>(id, &asker.id).await?;
    Ok(ClassView {
        left_out: member.is_some_and(|member| class.leaves_out(&member)),
        entry: ClassListEntry { id: class.id, name: class.name, language: class.language, role },
        code: class.code.filter(|_| role > ClassRole::Student),
        weights: class.weights,
        mails: site.mailer.is_some(),
    })
}

/// Changes nothing for a member.
pub async fn join_class(courses: &CourseService, asker: &Account, code: &str) -> Result<ClassView> {
    if asker.is_guest() {
        Err(AccountError::AccountNeeded)?;
    }
    // Also a bound on guessing codes.
    let _permit = courses.limits.admit(&asker.player_id())?;
    let id = class_by_code(&courses.site.store, code).await?.ok_or(CourseError::BadClassCode)?.id;
    let _lock = courses.organiser.lock(&id).await;
    if courses.site.store.record::<ClassMember>(&id, &asker.id).await?.is_none() {
        if is_merged_away(&courses.site.store, &id, asker).await? {
            Err(CourseError::MergedAway)?;
        }
        courses.site.store.put(&new_student(&courses.site.store, &id, &asker.id).await?).await?;
    }
    view_class(&courses.site, &id, asker).await
}

pub async fn change_class(context: &ClassRequestContext, change: ClassChange) -> Result<ClassView> {
    let _lock = context.lock().await;
    let mut batch = WriteBatch::default();
    let (mut class, _) = context.require_role(ClassRole::Owner).await?;
    class.name = change.name.map_or(Ok(class.name), |it| required_line("name", &it))?;
    if let Some(language) = change.language.filter(|&language| language != class.language) {
        class.language = require_language(&context.courses.site, language)?;
    }
    class.weights = change.weights.unwrap_or(class.weights);
    let parts = ["suite", "puzzles", "labels", "participation"];
    for (part, weight) in parts.into_iter().zip(class.weights.into_array()) {
        require_in_range("weights", weight, 0..=100)
            .map_err(|error| RequestError::in_part(error, part))?;
    }
    if let Some(open) = change.open {
        set_open(&mut class, open, &mut batch)?;
    }
    batch.put(&class)?;
    context.store().write(batch).await?;
    view_class(&context.courses.site, &context.id, &context.asker).await
}

/// Its games stay, as do its students' accounts, which the owner's later rosters find again.
pub async fn delete_class(context: &ClassRequestContext) -> Result<()> {
    let ClassRequestContext { courses, id, .. } = context;
    let _identities = courses.identity_lock.lock().await;
    let _lock = context.lock().await;
    let mut batch = WriteBatch::default();
    let (class, _) = context.require_role(ClassRole::Owner).await?;
    if class.lab.is_some() {
        Err(CourseError::LabRunning)?;
    }
    for assignment in load_assignments(context.store(), id).await? {
        assignment.remove_with_work(&mut batch);
    }
    let members = context.store().records_in::<ClassMember>(id).await?;
    for owner in members.iter().filter(|member| member.role == ClassRole::Owner) {
        for member in members.iter().filter(|member| member.listed.is_some()) {
            batch.put(&FormerMember::new(&owner.account, member.clone()))?;
        }
    }
    batch.remove_all::<FormerMember>(id);
    batch.remove_all::<MailedInvitation>(id);
    batch.remove_all::<LabSession>(id);
    batch.remove_all::<ClassMember>(id);
    batch.remove_all::<ClassCodeRecord>(id);
    batch.remove(&class);
    Ok(context.store().write(batch).await?)
}

/// Whether this code lets its holder sign up: an open class's code, or a tournament's id.
pub async fn is_invitation(organiser: &OrganisedGameService, code: Option<&str>) -> Result<bool> {
    let Some(code) = code else { return Ok(false) };
    Ok(class_by_code(&organiser.site.store, code).await?.is_some()
        || tournaments::takes_players(&organiser.site.store, code).await?)
}

fn set_open(class: &mut Class, open: bool, batch: &mut WriteBatch) -> Result<()> {
    batch.remove_all::<ClassCodeRecord>(&class.id);
    class.code = open.then(random_code);
    if let Some(code) = class.code.clone() {
        batch.put(&ClassCodeRecord { code, class: class.id.clone() })?;
    }
    Ok(())
}
