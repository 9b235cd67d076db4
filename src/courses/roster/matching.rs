//! Finds the account that each row of a roster may belong to, and says how sure that is.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Student;
use super::names::words;
use crate::courses::class::{ClassRole, Member};
use crate::store::Account;
use crate::text;

/// An account is offered to at most so many of the rows that share its name.
const MAX_NAMESAKES: usize = 20;

/// Why a row is matched to an account. Where there are several, the earlier reason here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MatchReason {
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
pub(super) struct Candidate {
    pub account: Account,
    pub place: Place,
    /// Their record in that place.
    pub member: Option<Member>,
}

/// Where a candidate was found. One account can be found in several.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Class,
    RemovedFromClass,
    OtherClass,
    /// By its address.
    Site,
}

impl MatchReason {
    /// Whether the match stands unless the owner declines it. Others need the owner to accept them.
    pub(super) fn is_proof(self) -> bool {
        self <= Self::VerifiedAddress
    }
}

impl Candidate {
    pub fn row(&self) -> Option<&Student> {
        self.member.as_ref()?.listed.as_ref()
    }

    /// Why their earlier row, which shares a key with `row`, may be the same student's.
    fn by_row(&self, earlier: &Student, row: &Student) -> Option<MatchReason> {
        let address = |row: &Student| row.email.as_deref().map(text::caseless_key);
        let has_same_address = row.email.is_some() && address(row) == address(earlier);
        let is_sure = has_same_address || earlier.shared_keys(row) > 1;
        let may_share_name = earlier.lacks_name()
            || row.lacks_name()
            || words(&row.name).iter().any(|word| words(&earlier.name).contains(word));
        let has_same_name = words(&row.name) == words(&earlier.name);
        match self.place {
            Place::Class | Place::RemovedFromClass if is_sure || may_share_name => {
                Some(self.had_the_row())
            }
            Place::Class | Place::RemovedFromClass => Some(MatchReason::SameIdOnly),
            _ if row.has_only_name() => Some(MatchReason::NameInOtherClass),
            _ => (is_sure || has_same_name).then_some(MatchReason::OtherClass),
        }
    }

    fn had_the_row(&self) -> MatchReason {
        if self.place == Place::Class { MatchReason::SameRow } else { MatchReason::Removed }
    }

    fn by_address(&self) -> Option<MatchReason> {
        let role = self.member.as_ref().map(|member| member.role);
        match self.place {
            Place::Class if role > Some(ClassRole::Student) => Some(MatchReason::Staff),
            Place::Class | Place::Site if self.account.email_verified => {
                Some(MatchReason::VerifiedAddress)
            }
            Place::Class => Some(MatchReason::UnverifiedAddress),
            // Without a password they could not sign in to this class, and its owner gets no slip.
            Place::Site if self.account.password_hash.is_some() => {
                Some(MatchReason::UnverifiedAddress)
            }
            _ => None,
        }
    }
}

/// For each row, its candidate and the reason. No account is given twice.
pub(super) fn find_matches<'a>(
    rows: &[Student],
    candidates: &'a [Candidate],
) -> Vec<Option<(&'a Candidate, MatchReason)>> {
    let keys = rows.iter().enumerate().flat_map(|(at, row)| row.keys().map(move |key| (key, at)));
    let by_key: HashMap<_, _> = keys.collect();
    let by_name = places_by_name(rows.iter());
    let is_in_class =
        |candidate: &&Candidate| matches!(candidate.place, Place::Class | Place::RemovedFromClass);
    let earlier_names =
        places_by_name(candidates.iter().filter(is_in_class).flat_map(Candidate::row));
    let unchanged = unchanged_rows(rows, candidates.iter().filter(is_in_class));
    let unlisted = candidates.iter().filter(|candidate| {
        let is_student = candidate.member.as_ref().is_some_and(|it| it.role == ClassRole::Student);
        candidate.place == Place::Class && is_student && candidate.row().is_none()
    });
    let similar = look_alikes(&Vec::from_iter(rows), unlisted.map(|member| &member.account));

    let mut options = Vec::new();
    for candidate in candidates {
        let mut offer = |at: usize, reason: Option<MatchReason>| {
            options.extend(reason.map(|reason| (reason, at, candidate)));
        };
        if let Some(earlier) = candidate.row() {
            let name = earlier.name_key();
            let namesakes = by_name.get(&name).filter(|_| is_in_class(&candidate));
            let is_ambiguous =
                namesakes.is_some_and(|rows| rows.len() > 1 || earlier_names[&name].len() > 1);
            if let Some(&at) =
                unchanged.get(&*candidate.account.id).filter(|_| is_in_class(&candidate))
            {
                offer(at, Some(candidate.had_the_row()));
            } else if !(is_ambiguous && earlier.has_only_name()) {
                for &at in earlier.keys().filter_map(|key| by_key.get(&key)) {
                    offer(at, candidate.by_row(earlier, &rows[at]));
                }
            }
            let reason =
                if is_ambiguous { MatchReason::SimilarName } else { MatchReason::SameName };
            for &at in namesakes.into_iter().flatten().take(MAX_NAMESAKES) {
                // The same kind of key with another value is another person.
                let differs = earlier
                    .keys()
                    .any(|old| rows[at].keys().any(|new| new.0 == old.0 && new.1 != old.1));
                offer(at, (!differs).then_some(reason));
            }
        }
        let address = candidate
            .account
            .email
            .as_ref()
            .map(|email| (super::ADDRESS, text::caseless_key(email)));
        if let Some(&at) = address.and_then(|key| by_key.get(&key)) {
            offer(at, candidate.by_address());
        }
        if let Some(&at) = similar.get(&candidate.account.id) {
            offer(at, (candidate.place == Place::Class).then_some(MatchReason::SimilarName));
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
pub(in crate::courses) fn look_alikes<'a>(
    rows: &[&Student],
    accounts: impl Iterator<Item = &'a Account>,
) -> HashMap<String, usize> {
    let mut by_address = HashMap::new();
    let mut by_word = HashMap::<String, HashSet<usize>>::new();
    for (at, row) in rows.iter().enumerate() {
        by_address.extend(row.email.as_ref().map(|email| (text::caseless_key(email), at)));
        words(&row.name)
            .into_iter()
            .for_each(|word| _ = by_word.entry(word).or_default().insert(at));
    }
    let by_name = |name: &str| {
        let holders: Vec<_> =
            words(name).iter().map(|word| by_word.get(word)).collect::<Option<_>>()?;
        let fewest = holders.iter().min_by_key(|rows| rows.len())?;
        let mut in_all = fewest.iter().filter(|at| holders.iter().all(|rows| rows.contains(at)));
        in_all.next().copied().filter(|_| in_all.next().is_none())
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
    rows: &[Student],
    members: impl Iterator<Item = &'a Candidate>,
) -> HashMap<&'a str, usize> {
    let headers = Vec::from_iter(rows.iter().take(1).flat_map(|row| row.cells.keys()));
    let cells = |row: &Student| {
        let cell = |header: &&String| row.cells.get(*header).map(|cell| text::caseless_key(cell));
        Vec::from_iter(headers.iter().map(cell))
    };
    let mut equals = HashMap::<_, (Vec<usize>, Vec<&Candidate>)>::new();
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
        let position = |member: &Candidate| member.member.as_ref()?.position;
        // Those whom the last roster lacked give way to those whom it had.
        if members.len() > places.len() {
            members.retain(|member| member.place == Place::Class && position(member).is_some());
        }
        if members.len() == places.len() {
            members.sort_by_key(|member| position(member));
            pairs.extend(members.into_iter().map(|member| &*member.account.id).zip(places));
        }
    }
    pairs
}

fn places_by_name<'a>(rows: impl Iterator<Item = &'a Student>) -> HashMap<String, Vec<usize>> {
    let mut places = HashMap::<_, Vec<_>>::new();
    for (at, row) in rows.enumerate() {
        places.entry(row.name_key()).or_default().push(at);
    }
    places
}

impl Student {
    fn shared_keys(&self, other: &Self) -> usize {
        self.keys().filter(|key| other.keys().any(|theirs| theirs == *key)).count()
    }

    /// Whether its file had no name for it, so that one of its keys stands in.
    fn lacks_name(&self) -> bool {
        [&self.id, &self.email, &self.login].iter().any(|key| key.as_ref() == Some(&self.name))
    }
}
