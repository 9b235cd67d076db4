//! A class and its members as they are stored, and who may do what in it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::error::CourseError;
use super::grades::GradeParts;
use super::roster::{RosterLayout, RosterStudent};
use crate::accounts::AccountError;
use crate::games;
use crate::rules::{Language, Player, PlayerId, Team};
use crate::site::{Result, normalise_code};
use crate::store::{Account, Store, impl_record};
use crate::text::distinct_names;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Class {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub language: Language,
    /// None while it takes no students by code.
    pub code: Option<String>,
    pub weights: GradeParts<u32>,
    /// Of the latest roster.
    pub layout: Option<RosterLayout>,
    /// The lab that is running.
    pub lab: Option<String>,
}

/// Finds a class by its code.
#[derive(Serialize, Deserialize)]
pub struct ClassCodeRecord {
    pub code: String,
    pub class: String,
}

/// An account's place in a class.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct ClassMember {
    pub class: String,
    pub account: String,
    pub role: ClassRole,
    /// None for someone who is on no roster.
    pub listed: Option<RosterStudent>,
    /// Their place in the latest roster, if it has them.
    pub position: Option<usize>,
    /// In their last game of a lab.
    pub last_team: Option<Team>,
    /// The other accounts whose games and labels count as theirs.
    #[serde(default)]
    pub merged: BTreeSet<String>,
    /// Whether their account was brought in by its address, without any act of theirs.
    #[serde(default)]
    pub found_by_address: bool,
}

/// What lets a later roster find someone who is no longer in a class.
#[derive(Serialize, Deserialize)]
pub(super) struct FormerMember {
    /// The class that they have left, or once that is deleted, its owner.
    kept_for: String,
    pub member: ClassMember,
}

/// Each can do what those before it can.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClassRole {
    #[default]
    Student,
    Assistant,
    Owner,
}

/// A member with their account.
pub(super) struct ClassPerson {
    pub member: ClassMember,
    pub account: Account,
    /// Their `name`, with a number if it was loaded with the class and has a namesake there.
    pub distinct_name: String,
    /// The same for the name of their account, under which they play.
    player_name: String,
}

impl_record!(Class, "class", |record| ("", &record.id));

impl_record!(ClassCodeRecord, "class_code", |record| (&record.class, &record.code));

impl_record!(ClassMember, "member", |record| (&record.class, &record.account));

impl_record!(FormerMember, "former_member", |record| (&record.kept_for, &record.member.account));

impl ClassMember {
    pub fn new(class: &str, account: &str, role: ClassRole) -> Self {
        Self { class: class.to_owned(), account: account.to_owned(), role, ..Self::default() }
    }

    pub fn is_student(&self) -> bool {
        self.role == ClassRole::Student
    }

    pub fn is_on_roster(&self) -> bool {
        self.position.is_some() && self.listed.is_some()
    }
}

impl FormerMember {
    /// Of their row, it keeps only what finds them again.
    pub fn new(kept_for: &str, mut member: ClassMember) -> Self {
        member.listed =
            member.listed.map(|row| RosterStudent { group: None, cells: BTreeMap::new(), ..row });
        Self { kept_for: kept_for.to_owned(), member }
    }
}

impl Class {
    /// Whether it has a roster, and the roster lacks this student.
    pub fn leaves_out(&self, member: &ClassMember) -> bool {
        self.layout.is_some() && member.is_student() && !member.is_on_roster()
    }
}

impl ClassPerson {
    pub fn new(member: ClassMember, account: Account) -> Self {
        let player_name = account.name.clone();
        let mut person = Self { member, account, distinct_name: String::new(), player_name };
        person.distinct_name = person.name().to_owned();
        person
    }

    /// How they appear in a lab's game.
    pub fn player(&self) -> Player {
        Player { name: self.player_name.clone(), ..games::person(&self.account) }
    }

    /// Their account, and those that were merged into it.
    pub fn account_ids(&self) -> impl Iterator<Item = &String> {
        [&self.account.id].into_iter().chain(&self.member.merged)
    }

    /// Whether this class's roster made their account, and is still all that says whose it is.
    pub fn is_managed_by_class(&self) -> bool {
        self.account.invited_by.as_ref() == Some(&self.member.class) && !self.account.email_verified
    }

    /// The roster's, since people can call themselves anything.
    pub fn name(&self) -> &str {
        self.member.listed.as_ref().map_or(&self.account.name, |it| &it.name)
    }

    pub fn group(&self) -> Option<&str> {
        self.member.listed.as_ref()?.group.as_deref()
    }
}

/// Students come first, since most lists have no staff.
fn number_namesakes(people: &mut [ClassPerson]) {
    let people = people.iter_mut().sorted_by_key(|it| !it.member.is_student()).collect_vec();
    let names = distinct_names(people.iter().map(|person| person.name()));
    let player_names = distinct_names(people.iter().map(|person| &*person.account.name));
    for ((person, name), player_name) in people.into_iter().zip(names).zip(player_names) {
        person.distinct_name = name;
        person.player_name = player_name;
    }
}

/// Refuses anyone with less than this role. The admin counts as an owner of every class.
pub(super) async fn require_class_role(
    store: &Store,
    id: &str,
    asker: &Account,
    least: ClassRole,
) -> Result<(Class, ClassRole)> {
    let member = store.record::<ClassMember>(id, &asker.id).await?;
    let role = match member.map(|member| member.role) {
        // An admin who has joined as a student sees the class as students do.
        Some(ClassRole::Student) if least == ClassRole::Student => Some(ClassRole::Student),
        _ if asker.admin => Some(ClassRole::Owner),
        role => role,
    };
    let class = store.record("", id).await?;
    match class.zip(role).ok_or(CourseError::NoSuchClass)? {
        (class, role) if role >= least => Ok((class, role)),
        _ if least == ClassRole::Owner => Err(CourseError::NotClassOwner)?,
        _ => Err(CourseError::NotStaff)?,
    }
}

pub(super) async fn class_by_code(store: &Store, typed: &str) -> Result<Option<Class>> {
    let found = store.records_named::<ClassCodeRecord>(&normalise_code(typed)).await?.pop();
    let Some(code) = found else { return Ok(None) };
    Ok(store.record("", &code.class).await?)
}

/// In the roster's order, and then in that of joining.
pub(super) async fn load_people(store: &Store, class: &str) -> Result<Vec<ClassPerson>> {
    let mut members = store.records_in::<ClassMember>(class).await?;
    members.sort_by_key(|it| it.position.unwrap_or(usize::MAX));
    let ids = Vec::from_iter(members.iter().map(|it| it.account.as_str()));
    let accounts = store.accounts(&ids).await?.into_iter();
    let mut accounts: HashMap<_, _> = accounts.map(|it| (it.id.clone(), it)).collect();
    let person = |member: ClassMember| {
        accounts.remove(&member.account).map(|account| ClassPerson::new(member, account))
    };
    let mut people = Vec::from_iter(members.into_iter().filter_map(person));
    number_namesakes(&mut people);
    Ok(people)
}

pub(super) async fn find_person(store: &Store, class: &str, account: &str) -> Result<ClassPerson> {
    let member = store.record(class, account).await?.ok_or(AccountError::NoSuchPlayer)?;
    let account = store.account(&PlayerId(account.to_owned())).await?;
    Ok(ClassPerson::new(member, account.ok_or(AccountError::NoSuchPlayer)?))
}

/// The record of someone who enters the class. If they were in it before, their work counts again.
pub(super) async fn new_student(store: &Store, class: &str, account: &str) -> Result<ClassMember> {
    let former = store.record::<FormerMember>(class, account).await?;
    Ok(ClassMember {
        merged: former.map(|former| former.member.merged).unwrap_or_default(),
        ..ClassMember::new(class, account, ClassRole::Student)
    })
}

pub(super) async fn load_students(store: &Store, class: &str) -> Result<Vec<ClassPerson>> {
    let mut people = load_people(store, class).await?;
    people.retain(|it| it.member.is_student());
    Ok(people)
}
