//! The mutants that people have to solve right now, so that no other game or page solves them.
//!
//! In a game between people, a mutant is kept secret from the whole site, since anyone can make a
//! second account. Alone against the computer, it is kept only from that player: otherwise a hall
//! of newcomers would block most mutants of a subject for each other.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::{Arc, Mutex};

use super::SubjectError;
use crate::rules::{
    Fingerprint, Game, GameId, GameStatus, GameView, MutatedSource, PlayedMutant, PlayerId,
    Timestamp,
};
use crate::site::now;

/// A game without an event for this long no longer counts, so no limit is reached for good.
pub const ABANDONED_AFTER_MS: i64 = 24 * 60 * 60 * 1000;

/// Each running game, with the time of its last event.
#[derive(Default)]
pub struct SiteMutantsInPlay(Mutex<HashMap<GameId, (Arc<Game>, Timestamp)>>);

impl SiteMutantsInPlay {
    /// Records a game as it is stored.
    pub fn note(&self, game: &Arc<Game>, active_at: Timestamp) {
        let mut games = self.0.lock().unwrap();
        if game.status() == GameStatus::Playing {
            games.insert(game.setup.id.clone(), (Arc::clone(game), active_at));
        } else {
            games.remove(&game.setup.id);
        }
    }

    /// Refuses a person's mutant where `game` would solve it for them.
    pub fn admit(
        &self,
        game: &Game,
        sender: &PlayerId,
        edit: &MutatedSource,
    ) -> Result<(), SubjectError> {
        let has_computer = game.computer_players() > 0;
        let subject = &game.setup.subject.fingerprint;
        let others = self.games(|other| {
            other.setup.id != game.setup.id
                && (other.setup.subject.fingerprint == *subject || other.seat_of(sender).is_some())
        });
        let is_copy = |other: &Game, mutant: &PlayedMutant| {
            let is_own_task = has_to_solve(other, sender, mutant);
            if mutant.edit.fingerprint == edit.fingerprint {
                let is_answered_here = has_computer || other.is_decider(mutant.id);
                is_own_task || is_answered_here && is_between_people(other)
            } else {
                // A copy can be spelled in another way, or be put into a copy of the subject.
                is_own_task && has_computer && line(other, &mutant.edit) == line(game, edit)
            }
        };
        let is_taken =
            others.iter().any(|other| unsolved(other).any(|mutant| is_copy(other, mutant)));
        if is_taken { Err(SubjectError::InPlayElsewhere) } else { Ok(()) }
    }

    /// The mutants of a subject about which this viewer must not be told, from games but `except`.
    pub fn secrets(
        &self,
        subject: &Fingerprint,
        viewer: Option<&PlayerId>,
        except: Option<&GameId>,
    ) -> HiddenMutantsInPlay {
        let mut secrets = HiddenMutantsInPlay::default();
        let is_wanted = |game: &Game| {
            game.setup.subject.fingerprint == *subject && Some(&game.setup.id) != except
        };
        for game in self.games(is_wanted) {
            let is_secret = |mutant: &&PlayedMutant| {
                is_between_people(&game)
                    || viewer.is_some_and(|viewer| has_to_solve(&game, viewer, mutant))
            };
            for PlayedMutant { edit, .. } in unsolved(&game).filter(is_secret) {
                secrets.mutants.insert(edit.fingerprint.clone());
                secrets.lines.extend(edit.line..=edit.last_line);
            }
        }
        secrets
    }

    /// Takes out of a view the referee's findings on mutants that are in play in another game.
    pub fn withhold_findings(&self, game: &Game, viewer: Option<&PlayerId>, view: &mut GameView) {
        let mut found = view.mutants.iter_mut().filter(|shown| shown.finding.is_some()).peekable();
        if found.peek().is_none() {
            return;
        }
        let secrets = self.secrets(&game.setup.subject.fingerprint, viewer, Some(&game.setup.id));
        for shown in found {
            if secrets.mutants.contains(&game.mutant(shown.id).edit.fingerprint) {
                (shown.finding, shown.finding_withheld) = (None, true);
            }
        }
    }

    /// Takes out of a computer player's view of a battle or melee the mutants that it must leave
    /// alone. They came before it did, or else they would have been refused.
    pub fn hide_from_computer(&self, game: &Game, view: &mut GameView) {
        view.mutants.retain(|shown| {
            let sender = shown.author.map_or(&game.setup.creator, |seat| &game.player(seat).id);
            game.is_duel()
                || shown.author == view.you
                || !game.is_in_play(shown.id)
                || self.admit(game, sender, &game.mutant(shown.id).edit).is_ok()
        });
    }

    /// A game without a clock can be left for good, so one without an event for a day is dropped.
    fn games(&self, is_wanted: impl Fn(&Game) -> bool) -> Vec<Arc<Game>> {
        let (mut games, now) = (self.0.lock().unwrap(), now());
        games.retain(|_, (_, active_at)| now.0 - active_at.0 < ABANDONED_AFTER_MS);
        games.values().map(|(game, _)| game).filter(|game| is_wanted(game)).cloned().collect()
    }
}

/// The mutants, and their lines, about which a viewer must not be told.
#[derive(Default)]
pub struct HiddenMutantsInPlay {
    pub mutants: HashSet<Fingerprint>,
    /// A page that lists generated mutants withholds whole lines. Players are shown the line of a
    /// mutant, while one missing row would give its hidden diff away.
    pub lines: BTreeSet<u32>,
}

/// The mutants in play that some person has to solve.
fn unsolved(game: &Game) -> impl Iterator<Item = &PlayedMutant> {
    let is_task =
        |mutant: &PlayedMutant| game.people().any(|seat| game.has_to_solve(seat, mutant.id));
    game.mutants.iter().filter(move |mutant| is_task(mutant))
}

fn has_to_solve(game: &Game, person: &PlayerId, mutant: &PlayedMutant) -> bool {
    game.seat_of(person).is_some_and(|seat| game.has_to_solve(seat, mutant.id))
}

/// A lab counts even where a student meets the computer.
fn is_between_people(game: &Game) -> bool {
    game.is_organised() || game.people().nth(1).is_some()
}

/// The subject's text on the first line that the edit touches, without spaces.
fn line(game: &Game, edit: &MutatedSource) -> String {
    let text = game.setup.subject.source.lines().nth(edit.line.saturating_sub(1) as usize);
    text.unwrap_or_default().split_whitespace().collect()
}
