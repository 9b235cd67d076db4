//! Finds the account that each row of a roster may belong to, and says how sure that is.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::student::{ADDRESS, RosterStudent};
use super::student_names::words;
use crate::courses::class::{ClassMember, ClassRole};
use crate::store::Account;
use crate::text;
use RosterMatchReason::*;
use RosterMatchSource::{Class, RemovedFromClass, Site};

/// An account is offered to at most so many of the rows that share its name.
const MAX_NAMESAKES: usize = 20;

/// Why a row is matched to an account. Where there are several, the earlier reason here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RosterMatchReason {
    /// An earlier roster of this class had the row.
    SameRow,
    /// So did it, and the student was then removed.
    Removed,
    /// One of the class's staff has the address.
    Staff,
    /// An earlier roster of this class had this name, and nothing else to compare.
    SameName,
    /// Another class of the same owner has or had the row.
    OtherClass,
    /// The account has proved that the address is its own.
    VerifiedAddress,
    /// An earlier row had this id or login, under quite another name.
    SameIdOnly,
    /// Another class of the same owner had a row with only this name.
    NameInOtherClass,
    /// The account gave the address, and has not proved it.
    UnverifiedAddress,
    /// A member who is on no roster calls themselves by this name, or by a part of it. Or an earlier
    /// row had this name, and nothing tells it from a namesake's.
    SimilarName,
}

/// An account that a row could belong to.
pub(super) struct CandidateAccount {
    pub account: Account,
    pub source: RosterMatchSource,
    /// Their record in that place.
    pub member: Option<ClassMember>,
}

/// Where a candidate was found. One account can be found in several.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RosterMatchSource {
    Class,
    RemovedFromClass,
    OtherClass,
    /// By its address.
    Site,
}

impl RosterMatchReason {
    /// Whether the match stands unless the owner declines it. Others need the owner to accept them.
    pub(super) fn is_proof(self) -> bool {
        self <= Self::VerifiedAddress
    }
}

impl CandidateAccount {
    pub fn row(&self) -> Option<&RosterStudent> {
        self.member.as_ref()?.listed.as_ref()
    }

    /// Why their earlier row, which shares a key with `row`, may be the same student's.
    fn by_row(&self, earlier: &RosterStudent, row: &RosterStudent) -> Option<RosterMatchReason> {
        let address = |row: &RosterStudent| row.email.as_deref().map(text::caseless_key);
        let has_same_address = row.email.is_some() && address(row) == address(earlier);
        let is_sure = has_same_address || earlier.shared_keys(row) > 1;
        let may_share_name = earlier.lacks_name()
            || row.lacks_name()
            || words(&row.name).iter().any(|word| words(&earlier.name).contains(word));
        let has_same_name = words(&row.name) == words(&earlier.name);
        match self.source {
            Class | RemovedFromClass if is_sure || may_share_name => Some(self.had_the_row()),
            Class | RemovedFromClass => Some(SameIdOnly),
            _ if row.has_only_name() => Some(NameInOtherClass),
            _ => (is_sure || has_same_name).then_some(OtherClass),
        }
    }

    fn had_the_row(&self) -> RosterMatchReason {
        if self.source == Class { SameRow } else { Removed }
    }

    fn by_address(&self) -> Option<RosterMatchReason> {
        let role = self.member.as_ref().map(|member| member.role);
        match self.source {
            Class if role > Some(ClassRole::Student) => Some(Staff),
            Class | Site if self.account.email_verified => Some(VerifiedAddress),
            Class => Some(UnverifiedAddress),
            // Without a password they could not sign in to this class, and its owner gets no slip.
            Site if self.account.password_hash.is_some() => Some(UnverifiedAddress),
            _ => None,
        }
    }
}

/// For each row, its candidate and the reason. No account is given twice.
pub(super) fn find_matches<'a>(
    rows: &[RosterStudent],
    candidates: &'a [CandidateAccount],
) -> Vec<Option<(&'a CandidateAccount, RosterMatchReason)>> {
    let keys = rows.iter().enumerate().flat_map(|(at, row)| row.keys().map(move |key| (key, at)));
    let by_key: HashMap<_, _> = keys.collect();
    let by_name = rows.iter().map(RosterStudent::name_key).zip(0..).into_group_map();
    let is_in_class =
        |candidate: &&CandidateAccount| matches!(candidate.source, Class | RemovedFromClass);
    let earlier_rows = candidates.iter().filter(is_in_class).flat_map(CandidateAccount::row);
    let earlier_names = earlier_rows.counts_by(RosterStudent::name_key);
    let unchanged = unchanged_rows(rows, candidates.iter().filter(is_in_class));
    let unlisted = candidates.iter().filter(|candidate| {
        let is_student = candidate.member.as_ref().is_some_and(ClassMember::is_student);
        candidate.source == Class && is_student && candidate.row().is_none()
    });
    let similar = look_alikes(&Vec::from_iter(rows), unlisted.map(|member| &member.account));

    let mut options = Vec::new();
    for candidate in candidates {
        let mut offer = |at: usize, reason: Option<RosterMatchReason>| {
            options.extend(reason.map(|reason| (reason, at, candidate)));
        };
        if let Some(earlier) = candidate.row() {
            let name = earlier.name_key();
            let namesakes = by_name.get(&name).filter(|_| is_in_class(&candidate));
            let is_ambiguous =
                namesakes.is_some_and(|rows| rows.len() > 1 || earlier_names[&name] > 1);
            if let Some(&at) =
                unchanged.get(&*candidate.account.id).filter(|_| is_in_class(&candidate))
            {
                offer(at, Some(candidate.had_the_row()));
            } else if !(is_ambiguous && earlier.has_only_name()) {
                for &at in earlier.keys().filter_map(|key| by_key.get(&key)) {
                    offer(at, candidate.by_row(earlier, &rows[at]));
                }
            }
            let reason = if is_ambiguous { SimilarName } else { SameName };
            for &at in namesakes.into_iter().flatten().take(MAX_NAMESAKES) {
                // The same kind of key with another value is another person.
                let differs = earlier
                    .keys()
                    .any(|old| rows[at].keys().any(|new| new.0 == old.0 && new.1 != old.1));
                offer(at, (!differs).then_some(reason));
            }
        }
        let address =
            candidate.account.email.as_ref().map(|email| (ADDRESS, text::caseless_key(email)));
        if let Some(&at) = address.and_then(|key| by_key.get(&key)) {
            offer(at, candidate.by_address());
        }
        if let Some(&at) = similar.get(&candidate.account.id) {
            offer(at, (candidate.source == Class).then_some(SimilarName));
        }
    }
    options.sort_by_cached_key(|&(reason, at, candidate)| {
        let row = &rows[at];
        let likeness = candidate.row().map(|old| {
            (old.shared_keys(row), old.name_key() == row.name_key(), old.group == row.group)
        });
        (reason, Reverse(likeness), candidate.account.unclaimed, at)
    });
    let mut matches = vec![None; rows.len()];
    let mut taken = HashSet::new();
    for (reason, at, candidate) in options {
        if matches[at].is_none() && taken.insert(&candidate.account.id) {
            matches[at] = Some((candidate, reason));
        }
    }
    matches
}

/// By account id, the row that has the account's address, or else the only row whose name holds
/// every word of the account's name.
pub fn look_alikes<'a>(
    rows: &[&RosterStudent],
    accounts: impl Iterator<Item = &'a Account>,
) -> HashMap<String, usize> {
    let mut by_address = HashMap::new();
    let mut by_word = HashMap::<String, HashSet<usize>>::new();
    for (at, row) in rows.iter().enumerate() {
        by_address.extend(row.email.as_ref().map(|email| (text::caseless_key(email), at)));
        for word in words(&row.name) {
            by_word.entry(word).or_default().insert(at);
        }
    }
    let by_name = |name: &str| {
        let holders: Vec<_> =
            words(name).iter().map(|word| by_word.get(word)).collect::<Option<_>>()?;
        let fewest = holders.iter().min_by_key(|rows| rows.len())?;
        let in_all = fewest.iter().filter(|at| holders.iter().all(|rows| rows.contains(at)));
        in_all.copied().exactly_one().ok()
    };
    let found = accounts.filter_map(|account| {
        let same_address =
            account.email.as_ref().and_then(|email| by_address.get(&text::caseless_key(email)));
        Some((account.id.clone(), same_address.copied().or_else(|| by_name(&account.name))?))
    });
    found.collect()
}

/// By account id, the row that has only a name and is as the account's earlier row was, cell for
/// cell. Namesakes whose rows are equal are paired in their order, unless their number has changed.
fn unchanged_rows<'a>(
    rows: &[RosterStudent],
    members: impl Iterator<Item = &'a CandidateAccount>,
) -> HashMap<&'a str, usize> {
    let headers = Vec::from_iter(rows.iter().take(1).flat_map(|row| row.cells.keys()));
    let cells = |row: &RosterStudent| {
        let cell = |header: &&String| row.cells.get(*header).map(|cell| text::caseless_key(cell));
        Vec::from_iter(headers.iter().map(cell))
    };
    let mut equals = HashMap::<_, (Vec<usize>, Vec<&CandidateAccount>)>::new();
    for (at, row) in rows.iter().enumerate().filter(|(_, row)| row.has_only_name()) {
        equals.entry(cells(row)).or_default().0.push(at);
    }
    for member in members {
        if let Some(row) = member.row().filter(|row| row.has_only_name()) {
            equals.entry(cells(row)).or_default().1.push(member);
        }
    }
    let mut pairs = HashMap::new();
    for (places, mut members) in equals.into_values() {
        let position = |member: &CandidateAccount| member.member.as_ref()?.position;
        // Those whom the last roster lacked give way to those whom it had.
        if members.len() > places.len() {
            members.retain(|member| member.source == Class && position(member).is_some());
        }
        if members.len() == places.len() {
            members.sort_by_key(|member| position(member));
            pairs.extend(members.into_iter().map(|member| &*member.account.id).zip(places));
        }
    }
    pairs
}
