//! A class and its members as they are stored, and who may do what in it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Courses;
use super::grades::Parts;
use super::roster::{Layout, Student};
use crate::accounts::typed_code;
use crate::play::{self, Denial, Error};
use crate::rules::{Player, PlayerId, Team};
use crate::store::{Account, Record};
use crate::text::distinct_names;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Class {
    pub id: String,
    pub name: String,
    /// None while it takes no students by code.
    pub code: Option<String>,
    pub weights: Parts<u32>,
    /// Of the latest roster.
    pub layout: Option<Layout>,
    /// The lab that is running.
    pub lab: Option<String>,
}

/// Finds a class by its code.
#[derive(Serialize, Deserialize)]
pub(super) struct Code {
    pub code: String,
    pub class: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Member {
    pub class: String,
    pub account: String,
    pub role: ClassRole,
    /// None for someone who is on no roster.
    pub listed: Option<Student>,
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
    pub member: Member,
}

/// Each can do what those before it can.
#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClassRole {
    Student,
    Assistant,
    Owner,
}

/// A member with their account.
pub(super) struct Person {
    pub member: Member,
    pub account: Account,
    /// Their `name`, with a number if it was loaded with the class and has a namesake there.
    pub distinct_name: String,
    /// The same for the name of their account, under which they play.
    player_name: String,
}

impl Record for Class {
    const KIND: &str = "class";

    fn key(&self) -> (&str, &str) {
        ("", &self.id)
    }
}

impl Record for Code {
    const KIND: &str = "class_code";

    fn key(&self) -> (&str, &str) {
        (&self.class, &self.code)
    }
}

impl Record for Member {
    const KIND: &str = "member";

    fn key(&self) -> (&str, &str) {
        (&self.class, &self.account)
    }
}

impl Record for FormerMember {
    const KIND: &str = "former_member";

    fn key(&self) -> (&str, &str) {
        (&self.kept_for, &self.member.account)
    }
}

impl Member {
    pub fn new(class: &str, account: &str, role: ClassRole) -> Self {
        Self {
            class: class.to_owned(),
            account: account.to_owned(),
            role,
            listed: None,
            position: None,
            last_team: None,
            merged: BTreeSet::new(),
            found_by_address: false,
        }
    }

    pub fn is_on_roster(&self) -> bool {
        self.position.is_some() && self.listed.is_some()
    }
}

impl FormerMember {
    /// Of their row, it keeps only what finds them again.
    pub fn new(kept_for: &str, mut member: Member) -> Self {
        member.listed =
            member.listed.map(|row| Student { group: None, cells: BTreeMap::new(), ..row });
        Self { kept_for: kept_for.to_owned(), member }
    }
}

impl Class {
    /// Whether it has a roster, and the roster lacks this student.
    pub fn leaves_out(&self, member: &Member) -> bool {
        self.layout.is_some() && member.role == ClassRole::Student && !member.is_on_roster()
    }
}

impl Person {
    pub fn new(member: Member, account: Account) -> Self {
        let player_name = account.name.clone();
        let mut person = Self { member, account, distinct_name: String::new(), player_name };
        person.distinct_name = person.name().to_owned();
        person
    }

    /// How they appear in a lab's game.
    pub fn player(&self) -> Player {
        Player { name: self.player_name.clone(), ..play::person(&self.account) }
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
fn number_namesakes(people: &mut [Person]) {
    let mut people = Vec::from_iter(people);
    people.sort_by_key(|person| person.member.role != ClassRole::Student);
    let names = distinct_names(people.iter().map(|person| person.name()));
    let player_names = distinct_names(people.iter().map(|person| &*person.account.name));
    for ((person, name), player_name) in people.into_iter().zip(names).zip(player_names) {
        person.distinct_name = name;
        person.player_name = player_name;
    }
}

impl Courses {
    /// Refuses anyone with less than this role. The admin counts as an owner of every class.
    pub(super) async fn class_for(
        &self,
        id: &str,
        asker: &Account,
        least: ClassRole,
    ) -> Result<(Class, ClassRole), Error> {
        let member = self.site.store.record::<Member>(id, &asker.id).await?;
        let role = match member.map(|member| member.role) {
            // An admin who has joined as a student sees the class as students do.
            Some(ClassRole::Student) if least == ClassRole::Student => Some(ClassRole::Student),
            _ if asker.admin => Some(ClassRole::Owner),
            role => role,
        };
        let class = self.site.store.record("", id).await?;
        match class.zip(role).ok_or(Denial::NoSuchClass)? {
            (class, role) if role >= least => Ok((class, role)),
            _ if least == ClassRole::Owner => Err(Denial::NotClassOwner)?,
            _ => Err(Denial::NotStaff)?,
        }
    }

    pub(super) async fn class_by_code(&self, typed: &str) -> Result<Option<Class>, Error> {
        let found = self.site.store.records_named::<Code>(&typed_code(typed)).await?.pop();
        let Some(code) = found else { return Ok(None) };
        Ok(self.site.store.record("", &code.class).await?)
    }

    /// In the roster's order, and then in that of joining.
    pub(super) async fn people(&self, class: &str) -> Result<Vec<Person>, Error> {
        let mut members = self.site.store.records_in::<Member>(class).await?;
        members.sort_by_key(|it| it.position.unwrap_or(usize::MAX));
        let ids = Vec::from_iter(members.iter().map(|it| it.account.as_str()));
        let accounts = self.site.store.accounts(&ids).await?.into_iter();
        let mut accounts: HashMap<_, _> = accounts.map(|it| (it.id.clone(), it)).collect();
        let person = |member: Member| {
            accounts.remove(&member.account).map(|account| Person::new(member, account))
        };
        let mut people = Vec::from_iter(members.into_iter().filter_map(person));
        number_namesakes(&mut people);
        Ok(people)
    }

    pub(super) async fn person(&self, class: &str, account: &str) -> Result<Option<Person>, Error> {
        let store = &self.site.store;
        let Some(member) = store.record::<Member>(class, account).await? else { return Ok(None) };
        let account = store.account(&PlayerId(member.account.clone())).await?;
        Ok(account.map(|account| Person::new(member, account)))
    }

    /// The record of someone who enters the class. If they were in it before, their work counts again.
    pub(super) async fn new_student(
        &self,
        class: &str,
        account: &Account,
    ) -> Result<Member, Error> {
        let former = self.site.store.record::<FormerMember>(class, &account.id).await?;
        Ok(Member {
            merged: former.map(|former| former.member.merged).unwrap_or_default(),
            ..Member::new(class, &account.id, ClassRole::Student)
        })
    }

    pub(super) async fn students(&self, class: &str) -> Result<Vec<Person>, Error> {
        let mut people = self.people(class).await?;
        people.retain(|it| it.member.role == ClassRole::Student);
        Ok(people)
    }
}
