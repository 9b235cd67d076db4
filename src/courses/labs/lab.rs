//! A lab as it is stored. Changes to its games take effect when the `OrganisedGameWrites` are committed.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use super::teams::TeamGrouping;
use crate::courses::class::{ClassMember, ClassPerson};
use crate::games::{OrganisedGameWrites, computer_player, organised_game};
use crate::rules::{
    BotLevel, Game, GameId, GameMode, GameSettings, GameSetup, HostCommand, PlayerId, Subject, Team,
};
use crate::site::{Result, now, random_id};
use crate::store::impl_record;
use crate::subjects::SubjectSeeds;

pub(super) const TEAMS: [Team; 2] = [Team::Attackers, Team::Defenders];

/// Games that a class plays together, and who sits where.
#[derive(Serialize, Deserialize)]
pub struct LabSession {
    pub(super) class: String,
    pub id: String,
    pub(super) host: PlayerId,
    pub started_at: i64,
    pub subject: Subject,
    /// What came with the subject from the library.
    #[serde(flatten)]
    pub(super) seeds: SubjectSeeds,
    pub(super) mode: GameMode,
    pub(super) settings: GameSettings,
    pub(super) grouping: TeamGrouping,
    pub(super) paused: bool,
    pub(super) games: Vec<GameId>,
    /// Those before a rematch, and duels that were given up.
    pub(super) earlier: Vec<GameId>,
    /// By account. None for a student who was removed.
    pub(super) seats: BTreeMap<String, Option<GameId>>,
    /// The accounts that have let an opponent wait in vain. No latecomer is paired with them until
    /// they have opened a duel.
    #[serde(default)]
    pub(super) no_shows: BTreeSet<String>,
    /// Once it has ended, who made a move in it.
    pub movers: Option<HashSet<String>>,
}

impl_record!(LabSession, "lab", |record| (&record.class, &record.id));

impl LabSession {
    /// A side with nobody on it gets a computer player, as does a melee of one.
    pub(super) fn open_game(
        &mut self,
        sides: [Vec<&ClassPerson>; 2],
        changes: &mut OrganisedGameWrites,
    ) -> Result<()> {
        let id = GameId(random_id());
        let mut seated = Vec::new();
        let is_crowded =
            self.mode == GameMode::Melee && sides.iter().map(Vec::len).sum::<usize>() > 1;
        for (side, team) in sides.into_iter().zip(TEAMS) {
            if side.is_empty() && !is_crowded {
                seated.push((computer_player(BotLevel::Novice), team));
            }
            for student in side {
                seated.push((student.player(), team));
                self.note_seat(student, (&id, team), changes)?;
            }
        }
        let setup = GameSetup {
            id,
            mode: self.mode,
            settings: self.settings.clone(),
            subject: self.subject.clone(),
            creator: self.host.clone(),
            public: false,
            organiser: Some(format!("/classes/{}", self.class)),
            paired: false,
            created_at: now(),
        };
        self.games.push(changes.add_game(organised_game(setup, seated, &self.seeds, self.paused)?));
        Ok(())
    }

    pub(super) fn note_seat(
        &mut self,
        student: &ClassPerson,
        (game, team): (&GameId, Team),
        changes: &mut OrganisedGameWrites,
    ) -> Result<()> {
        self.seats.insert(student.account.id.clone(), Some(game.clone()));
        if self.mode != GameMode::Melee {
            let member = ClassMember { last_team: Some(team), ..student.member.clone() };
            changes.records.put(&member)?;
        }
        Ok(())
    }

    /// Whoever is left alone in a duel is seated again as a latecomer.
    pub(super) fn unseat(&mut self, student: &ClassPerson, changes: &mut OrganisedGameWrites) {
        let Some(Some(game)) = self.seats.insert(student.account.id.clone(), None) else { return };
        changes.order(&game, HostCommand::Remove(student.account.player_id()));
        if self.mode == GameMode::Duel {
            self.give_up(&game);
        }
    }

    /// Takes a duel out of the lab, and frees its seats.
    pub(super) fn give_up(&mut self, duel: &GameId) {
        self.earlier.extend(self.games.extract_if(.., |game| game == duel));
        self.seats.retain(|_, seat| seat.as_ref() != Some(duel));
    }

    pub fn all_games(&self) -> impl Iterator<Item = &GameId> {
        self.earlier.iter().chain(&self.games)
    }

    pub(super) fn order_all(&self, command: &HostCommand, changes: &mut OrganisedGameWrites) {
        self.games.iter().for_each(|game| changes.order(game, command.clone()));
    }

    /// Whether seating the student in this game would pair someone with a player who may not come.
    pub(super) fn risks_no_show(&self, game: &Game, student: &ClassPerson) -> bool {
        let mut called = game.absent_seats.iter().map(|&seat| &game.player(seat).id.0);
        self.no_shows.contains(&student.account.id)
            || called.any(|account| self.no_shows.contains(account))
    }
}
