//! Compares a roster with a class: who is new, who is known, and what changes.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Roster;
use super::account_matching::{
    CandidateAccount, RosterMatchReason, RosterMatchSource, find_matches,
};
use super::address_changes::{RosterEmailChange, correct_addresses};
use super::candidate_accounts::find_candidates;
use super::columns::ColumnMeaning;
use super::row_warnings::RosterNote;
use super::student::RosterStudent;
use crate::accounts::{fitted_name, roster_account};
use crate::courses::ClassRequestContext;
use crate::courses::class::{Class, ClassMember, ClassPerson, ClassRole, FormerMember};
use crate::courses::error::CourseError;
use crate::site::{CommonError, RequestError, Result, digest};
use crate::store::{AccountRowUpdate, WriteBatch};

/// What the owner has decided. Rows are numbered from 0, in the order of the preview.
#[derive(Default)]
pub struct RosterImportChoices {
    /// Otherwise nothing changes.
    pub apply: bool,
    pub accept: HashSet<usize>,
    pub decline: HashSet<usize>,
    /// The `id` of the preview on which the choices were made.
    pub preview: Option<String>,
}

/// What importing a roster does, or would do, to a class.
#[derive(Serialize, TS, ToSchema)]
pub struct RosterPreview {
    /// It changes with the rows and their matches.
    pub id: String,
    pub students: Vec<RosterPreviewRow>,
    /// Students of the class whom no row matches. They stay.
    pub missing: Vec<String>,
    /// The lines of rows that are no students.
    pub skipped: Vec<u64>,
    /// Those rows, and also repeated rows and namesakes.
    pub notes: Vec<RosterNote>,
}

/// One student of a roster, and what the import does with them.
#[derive(Serialize, TS, ToSchema)]
pub struct RosterPreviewRow {
    #[serde(flatten)]
    pub student: RosterStudent,
    pub change: RosterRowChange,
    /// The account that the row may belong to.
    #[serde(rename = "match")]
    pub matched: Option<RosterMatch>,
}

/// An existing account that a roster's row may belong to.
#[derive(Serialize, TS, ToSchema)]
pub struct RosterMatch {
    /// What the account goes by.
    pub name: String,
    pub email: Option<String>,
    pub reason: RosterMatchReason,
    /// Whether the row joins the account. Otherwise it gets a new one.
    pub accepted: bool,
    /// What happens if it does.
    pub change: RosterRowChange,
}

/// What an import does with one row.
#[derive(Clone, Copy, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RosterRowChange {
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
struct RosterImporter<'a> {
    class: &'a Class,
    /// By account. Those who get a row are taken out.
    unplaced: HashMap<&'a str, &'a ClassMember>,
    /// By account, those who were removed from the class.
    removed: HashMap<&'a str, &'a ClassMember>,
    /// The members whose earlier row the owner has said is not theirs.
    declined: HashSet<&'a str>,
    /// The accounts whose match has not been accepted.
    passed_over: HashSet<&'a str>,
    address_changes: Vec<RosterEmailChange>,
    batch: WriteBatch,
}

pub async fn import_roster(
    context: &ClassRequestContext,
    file: impl Future<Output = Result<Vec<u8>, CommonError>>,
    choices: RosterImportChoices,
) -> Result<RosterPreview> {
    context.require_role(ClassRole::Owner).await?;
    let file = file.await?;
    let read = tokio::task::spawn_blocking(move || Roster::read(&file[..])).await;
    let roster = read
        .map_err(RequestError::internal)?
        .map_err(|cause| CourseError::BadRoster { detail: cause.to_string() })?;

    let _identities =
        if choices.apply { Some(context.courses.identity_lock.lock().await) } else { None };
    let _lock = context.lock().await;
    let (class, _) = context.require_role(ClassRole::Owner).await?;
    let candidates =
        find_candidates(&context.courses.accounts, &context.id, &roster.students).await?;
    let matches = find_matches(&roster.students, &candidates);
    let matched = matches.iter().map(|found| found.map(|(who, why)| (&who.account.id, why)));
    let preview_id = digest(&serde_json::to_string(&(&roster.students, Vec::from_iter(matched)))?);
    let has_choices = !choices.accept.is_empty() || !choices.decline.is_empty();
    if (has_choices || choices.preview.is_some()) && choices.preview != Some(preview_id.clone()) {
        Err(CourseError::PreviewOutdated)?;
    }

    let mut import = RosterImporter::new(&class, &candidates);
    let has_groups = roster.layout.column_index(ColumnMeaning::Group).is_some();
    let mut rows = Vec::new();
    for (position, (student, found)) in roster.students.into_iter().zip(matches).enumerate() {
        rows.push(match found {
            Some((candidate, reason)) => {
                let accepted = (reason.is_proof() || choices.accept.contains(&position))
                    && !choices.decline.contains(&position);
                import.add_matched(position, student, (candidate, reason, accepted), has_groups)?
            }
            None => import.add_new(position, student, None)?,
        });
    }
    let missing = import.keep_others(&candidates)?;
    if choices.apply {
        let RosterImporter { address_changes, mut batch, .. } = import;
        correct_addresses(&context.courses.accounts, &class, address_changes, &mut batch).await?;
        batch.put(&Class { layout: Some(roster.layout), ..class.clone() })?;
        context.store().write(batch).await?;
    }
    let notes = roster.notes;
    let skipped = notes.iter().filter(|note| note.kind.is_no_student()).map(|note| note.line);
    Ok(RosterPreview { id: preview_id, students: rows, missing, skipped: skipped.collect(), notes })
}

impl<'a> RosterImporter<'a> {
    fn new(class: &'a Class, candidates: &'a [CandidateAccount]) -> Self {
        let members_in = |source: RosterMatchSource| {
            let found = candidates.iter().filter(|candidate| candidate.source == source);
            let members = found.filter_map(|candidate| candidate.member.as_ref());
            members.map(|member| (member.account.as_str(), member)).collect()
        };
        Self {
            class,
            unplaced: members_in(RosterMatchSource::Class),
            removed: members_in(RosterMatchSource::RemovedFromClass),
            declined: HashSet::new(),
            passed_over: HashSet::new(),
            address_changes: Vec::new(),
            batch: WriteBatch::default(),
        }
    }

    fn add_new(
        &mut self,
        position: usize,
        student: RosterStudent,
        matched: Option<RosterMatch>,
    ) -> Result<RosterPreviewRow> {
        let account = roster_account(&self.class.id, &student.name, student.email.clone());
        self.batch.put(&ClassMember {
            listed: Some(student.clone()),
            position: Some(position),
            ..ClassMember::new(&self.class.id, &account.id, ClassRole::Student)
        })?;
        self.batch.add_account(account);
        Ok(RosterPreviewRow { student, change: RosterRowChange::New, matched })
    }

    fn add_matched(
        &mut self,
        position: usize,
        student: RosterStudent,
        (candidate, reason, accepted): (&'a CandidateAccount, RosterMatchReason, bool),
        has_groups: bool,
    ) -> Result<RosterPreviewRow> {
        let account = &candidate.account;
        let current = self.unplaced.get(&*account.id).and_then(|member| member.listed.as_ref());
        let earlier = current
            .or(candidate.row().filter(|_| candidate.source != RosterMatchSource::OtherClass));
        let mut completed = student.clone();
        earlier.inspect(|earlier| completed.complete(earlier, has_groups));
        let change = match (reason, current) {
            (_, Some(current)) if *current == completed => RosterRowChange::Same,
            (RosterMatchReason::SameName | RosterMatchReason::SimilarName, _) => {
                RosterRowChange::ByName
            }
            (_, Some(_)) => RosterRowChange::Updated,
            (_, None) => RosterRowChange::Linked,
        };
        let email = account.email.clone().or(account.roster_email.clone());
        let matched = RosterMatch { name: account.name.clone(), email, reason, accepted, change };
        if !accepted {
            self.passed_over.insert(&account.id);
            if reason <= RosterMatchReason::SameName {
                self.forget_row(candidate)?;
            }
            return self.add_new(position, student, Some(matched));
        }

        let member = ClassMember {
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
            let update = AccountRowUpdate {
                name: Some(name),
                roster_email: Some(address),
                ..Default::default()
            };
            self.batch.update_account(&account.id, update);
        }
        let old = earlier.map_or(&account.roster_email, |earlier| &earlier.email).clone();
        if let Some(new) = completed.email.clone().filter(|new| Some(new) != old.as_ref()) {
            let student = ClassPerson::new(member, account.clone());
            self.address_changes.push(RosterEmailChange { student, old, new });
        }
        Ok(RosterPreviewRow { student: completed, change, matched: Some(matched) })
    }

    /// The record of someone who enters the class by this import.
    fn enrol(&self, candidate: &CandidateAccount) -> ClassMember {
        let id = &candidate.account.id;
        let removed = self.removed.get(&**id);
        ClassMember {
            merged: removed.map(|member| member.merged.clone()).unwrap_or_default(),
            found_by_address: candidate.member.as_ref().is_none_or(|it| it.found_by_address),
            ..ClassMember::new(&self.class.id, id, ClassRole::Student)
        }
    }

    /// The owner has said that a row is not that of the account which had it.
    fn forget_row(&mut self, candidate: &'a CandidateAccount) -> Result<()> {
        let Some(member) = &candidate.member else { return Ok(()) };
        if candidate.source == RosterMatchSource::Class {
            self.declined.insert(&member.account);
        } else {
            let member = ClassMember { listed: None, ..member.clone() };
            self.batch.put(&FormerMember::new(&self.class.id, member))?;
        }
        Ok(())
    }

    /// Takes the members who got no row off the roster, and names the students whom no row matches.
    fn keep_others(&mut self, candidates: &[CandidateAccount]) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for CandidateAccount { account, .. } in candidates {
            let Some(member) = self.unplaced.remove(&*account.id) else { continue };
            let listed = member.listed.clone().filter(|_| !self.declined.contains(&*account.id));
            if member.role == ClassRole::Student && !self.passed_over.contains(&*account.id) {
                names.push(listed.as_ref().map_or(&account.name, |row| &row.name).clone());
            }
            self.batch.put(&ClassMember { listed, position: None, ..member.clone() })?;
        }
        Ok(names)
    }
}
