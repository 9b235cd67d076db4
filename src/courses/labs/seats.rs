//! Changes to a lab's games and seats. They take effect when the `GameChanges` are committed.

use super::Lab;
use crate::accounts::{now, random_id};
use crate::courses::class::{Member, Person};
use crate::courses::game_changes::GameChanges;
use crate::play::{Error, computer_player, organised_game};
use crate::rules::{GameId, HostCommand, Level, Mode, Setup, Team};

pub(super) const TEAMS: [Team; 2] = [Team::Attackers, Team::Defenders];

impl Lab {
    /// A side with nobody on it gets a computer player, as does a melee of one.
    pub(super) fn open_game(
        &mut self,
        sides: [Vec<&Person>; 2],
        changes: &mut GameChanges,
    ) -> Result<(), Error> {
        let id = GameId(random_id());
        let mut seated = Vec::new();
        let is_crowded = self.mode == Mode::Melee && sides.iter().map(Vec::len).sum::<usize>() > 1;
        for (side, team) in sides.into_iter().zip(TEAMS) {
            if side.is_empty() && !is_crowded {
                seated.push((computer_player(Level::Novice), team));
            }
            for student in side {
                seated.push((student.player(), team));
                self.note_seat(student, (&id, team), changes)?;
            }
        }
        let setup = Setup {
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
        student: &Person,
        (game, team): (&GameId, Team),
        changes: &mut GameChanges,
    ) -> Result<(), Error> {
        self.seats.insert(student.account.id.clone(), Some(game.clone()));
        if self.mode != Mode::Melee {
            changes.records.put(&Member { last_team: Some(team), ..student.member.clone() })?;
        }
        Ok(())
    }

    /// Whoever is left alone in a duel is seated again as a latecomer.
    pub(super) fn unseat(&mut self, student: &Person, changes: &mut GameChanges) {
        let Some(Some(game)) = self.seats.insert(student.account.id.clone(), None) else { return };
        changes.order(&game, HostCommand::Remove(student.account.player_id()));
        if self.mode == Mode::Duel {
            self.give_up(&game);
        }
    }

    /// Takes a duel out of the lab, and frees its seats.
    pub(super) fn give_up(&mut self, duel: &GameId) {
        self.earlier.extend(self.games.extract_if(.., |game| game == duel));
        self.seats.retain(|_, seat| seat.as_ref() != Some(duel));
    }
}
