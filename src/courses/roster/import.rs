//! Holds a roster against a class: who is new, who is known, and what changes.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::addresses::AddressChange;
use super::matching::{Candidate, MatchReason, Place, find_matches};
use super::{Meaning, Roster, RosterNote, Student};
use crate::accounts::{digest, fitted_name, invitee};
use crate::courses::Courses;
use crate::courses::class::{Class, ClassRole, FormerMember, Member, Person};
use crate::play::{Denial, Error};
use crate::store::{Account, AccountUpdate, Batch};

/// What the owner has decided. Rows are numbered from 0, in the order of the preview.
#[derive(Default)]
pub struct RosterChoices {
    /// Otherwise nothing changes.
    pub apply: bool,
    pub accept: HashSet<usize>,
    pub decline: HashSet<usize>,
    /// The `id` of the preview on which the choices were made.
    pub preview: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct RosterPreview {
    /// It changes with the rows and their matches.
    pub id: String,
    pub students: Vec<RosterRow>,
    /// Students of the class whom no row matches. They stay.
    pub missing: Vec<String>,
    /// The lines of rows that are no students.
    pub skipped: Vec<u64>,
    /// Those rows, and also repeated rows and namesakes.
    pub notes: Vec<RosterNote>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct RosterRow {
    #[serde(flatten)]
    pub student: Student,
    pub change: RosterChange,
    /// The account that the row may belong to.
    #[serde(rename = "match")]
    pub matched: Option<RosterMatch>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct RosterMatch {
    /// What the account goes by.
    pub name: String,
    pub email: Option<String>,
    pub reason: MatchReason,
    /// Whether the row joins the account. Otherwise it gets a new one.
    pub accepted: bool,
    /// What happens if it does.
    pub change: RosterChange,
}

#[derive(Clone, Copy, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RosterChange {
    /// They get an account.
    New,
    /// The row joins an account that the site has.
    Linked,
    /// The same, and only their name says that it is theirs.
    ByName,
    Updated,
    Same,
}

/// An import as it is worked out, row by row.
struct Import<'a> {
    class: &'a Class,
    /// By account. Those who get a row are taken out.
    unplaced: HashMap<&'a str, &'a Member>,
    /// By account, those who were removed from the class.
    removed: HashMap<&'a str, &'a Member>,
    /// The members whose earlier row the owner has said is not theirs.
    declined: HashSet<&'a str>,
    /// The accounts whose match has not been accepted.
    passed_over: HashSet<&'a str>,
    address_changes: Vec<AddressChange>,
    batch: Batch,
}

impl Courses {
    pub async fn import_roster(
        &self,
        id: &str,
        asker: &Account,
        file: impl Future<Output = Result<Vec<u8>, Denial>>,
        choices: RosterChoices,
    ) -> Result<RosterPreview, Error> {
        self.class_for(id, asker, ClassRole::Owner).await?;
        let file = file.await?;
        let read = tokio::task::spawn_blocking(move || Roster::read(&file[..])).await;
        let roster = read
            .map_err(Error::internal)?
            .map_err(|cause| Denial::BadRoster { detail: cause.to_string() })?;

        let _identities = if choices.apply { Some(self.identities.lock().await) } else { None };
        let _lock = self.lock(id).await;
        let (class, _) = self.class_for(id, asker, ClassRole::Owner).await?;
        let candidates = self.candidates(id, &roster.students).await?;
        let matches = find_matches(&roster.students, &candidates);
        let matched = matches.iter().map(|found| found.map(|(who, why)| (&who.account.id, why)));
        let preview_id =
            digest(&serde_json::to_string(&(&roster.students, Vec::from_iter(matched)))?);
        let has_choices = !choices.accept.is_empty() || !choices.decline.is_empty();
        if (has_choices || choices.preview.is_some()) && choices.preview != Some(preview_id.clone())
        {
            Err(Denial::PreviewOutdated)?;
        }

        let mut import = Import::new(&class, &candidates);
        let has_groups = roster.layout.place(Meaning::Group).is_some();
        let mut rows = Vec::new();
        for (position, (student, found)) in roster.students.into_iter().zip(matches).enumerate() {
            rows.push(match found {
                Some((candidate, reason)) => {
                    let accepted = (reason.is_proof() || choices.accept.contains(&position))
                        && !choices.decline.contains(&position);
                    import.add_matched(
                        position,
                        student,
                        (candidate, reason, accepted),
                        has_groups,
                    )?
                }
                None => import.add_new(position, student, None)?,
            });
        }
        let missing = import.keep_others(&candidates)?;
        if choices.apply {
            let Import { address_changes, mut batch, .. } = import;
            self.correct_addresses(&class, address_changes, &mut batch).await?;
            batch.put(&Class { layout: Some(roster.layout), ..class.clone() })?;
            self.site.store.write(batch).await?;
        }
        let notes = roster.notes;
        let skipped = notes.iter().filter(|note| note.kind.is_no_student()).map(|note| note.line);
        Ok(RosterPreview {
            id: preview_id,
            students: rows,
            missing,
            skipped: skipped.collect(),
            notes,
        })
    }
}

impl<'a> Import<'a> {
    fn new(class: &'a Class, candidates: &'a [Candidate]) -> Self {
        let members_in = |place: Place| {
            let found = candidates.iter().filter(|candidate| candidate.place == place);
            let members = found.filter_map(|candidate| candidate.member.as_ref());
            members.map(|member| (member.account.as_str(), member)).collect()
        };
        Self {
            class,
            unplaced: members_in(Place::Class),
            removed: members_in(Place::RemovedFromClass),
            declined: HashSet::new(),
            passed_over: HashSet::new(),
            address_changes: Vec::new(),
            batch: Batch::default(),
        }
    }

    fn add_new(
        &mut self,
        position: usize,
        student: Student,
        matched: Option<RosterMatch>,
    ) -> Result<RosterRow, Error> {
        let account = invitee(&self.class.id, &student.name, student.email.clone());
        self.batch.put(&Member {
            listed: Some(student.clone()),
            position: Some(position),
            ..Member::new(&self.class.id, &account.id, ClassRole::Student)
        })?;
        self.batch.add_account(account);
        Ok(RosterRow { student, change: RosterChange::New, matched })
    }

    fn add_matched(
        &mut self,
        position: usize,
        student: Student,
        (candidate, reason, accepted): (&'a Candidate, MatchReason, bool),
        has_groups: bool,
    ) -> Result<RosterRow, Error> {
        let account = &candidate.account;
        let current = self.unplaced.get(&*account.id).and_then(|member| member.listed.as_ref());
        let earlier = current.or(candidate.row().filter(|_| candidate.place != Place::OtherClass));
        let mut completed = student.clone();
        earlier.inspect(|earlier| completed.complete(earlier, has_groups));
        let change = match (reason, current) {
            (_, Some(current)) if *current == completed => RosterChange::Same,
            (MatchReason::SameName | MatchReason::SimilarName, _) => RosterChange::ByName,
            (_, Some(_)) => RosterChange::Updated,
            (_, None) => RosterChange::Linked,
        };
        let email = account.email.clone().or(account.roster_email.clone());
        let matched = RosterMatch { name: account.name.clone(), email, reason, accepted, change };
        if !accepted {
            self.passed_over.insert(&account.id);
            self.forget_row(candidate, reason)?;
            return self.add_new(position, student, Some(matched));
        }

        let member = Member {
            listed: Some(completed.clone()),
            position: Some(position),
            ..self.unplaced.remove(&*account.id).cloned().unwrap_or_else(|| self.enrol(candidate))
        };
        self.batch.put(&member)?;
        if self.removed.contains_key(&*account.id) {
            self.batch.remove_key::<FormerMember>(&self.class.id, &account.id);
        }
        let name = fitted_name(&completed.name);
        let address = completed.email.clone().or(account.roster_email.clone());
        if account.unclaimed && (name != account.name || address != account.roster_email) {
            let update = AccountUpdate {
                name: Some(name),
                roster_email: Some(address),
                ..Default::default()
            };
            self.batch.update_account(&account.id, update);
        }
        let old = earlier.map_or(&account.roster_email, |earlier| &earlier.email).clone();
        if let Some(new) = completed.email.clone().filter(|new| Some(new) != old.as_ref()) {
            let student = Person::new(member, account.clone());
            self.address_changes.push(AddressChange { student, old, new });
        }
        Ok(RosterRow { student: completed, change, matched: Some(matched) })
    }

    /// The record of someone who enters the class by this import.
    fn enrol(&self, candidate: &Candidate) -> Member {
        let id = &candidate.account.id;
        let removed = self.removed.get(&**id);
        Member {
            merged: removed.map(|member| member.merged.clone()).unwrap_or_default(),
            found_by_address: candidate.member.as_ref().is_none_or(|it| it.found_by_address),
            ..Member::new(&self.class.id, id, ClassRole::Student)
        }
    }

    /// The owner has said that a row is not that of the account which had it.
    fn forget_row(&mut self, candidate: &'a Candidate, reason: MatchReason) -> Result<(), Error> {
        let Some(member) = candidate.member.as_ref().filter(|_| reason <= MatchReason::SameName)
        else {
            return Ok(());
        };
        if candidate.place == Place::Class {
            self.declined.insert(&member.account);
        } else {
            let member = Member { listed: None, ..member.clone() };
            self.batch.put(&FormerMember::new(&self.class.id, member))?;
        }
        Ok(())
    }

    /// Takes the members who got no row off the roster, and names the students whom no row matches.
    fn keep_others(&mut self, candidates: &[Candidate]) -> Result<Vec<String>, Error> {
        let mut names = Vec::new();
        for Candidate { account, .. } in candidates {
            let Some(member) = self.unplaced.remove(&*account.id) else { continue };
            let listed = member.listed.clone().filter(|_| !self.declined.contains(&*account.id));
            if member.role == ClassRole::Student && !self.passed_over.contains(&*account.id) {
                names.push(listed.as_ref().map_or(&account.name, |row| &row.name).clone());
            }
            self.batch.put(&Member { listed, position: None, ..member.clone() })?;
        }
        Ok(names)
    }
}

impl Student {
    /// Keeps what an earlier roster knew and this one does not.
    fn complete(&mut self, earlier: &Self, has_groups: bool) {
        if let (Some(new), Some(old)) = (self.id.clone(), &earlier.id)
            && new == old.trim_start_matches('0')
        {
            self.id = None;
            self.cells.retain(|header, cell| *cell != new || !earlier.cells.contains_key(header));
        }
        self.email = self.email.take().or(earlier.email.clone());
        self.login = self.login.take().or(earlier.login.clone());
        self.id = self.id.take().or(earlier.id.clone());
        self.group = self.group.take().or(earlier.group.clone().filter(|_| !has_groups));
        self.cells =
            earlier.cells.clone().into_iter().chain(std::mem::take(&mut self.cells)).collect();
    }
}
