//! Swiss and knockout tournaments of duels. A tournament's address is its invitation.

mod board;
mod next_round;
mod no_shows;
mod orders;
mod pairing;
mod participation;
mod running;
mod state;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use board::TournamentView;
pub use orders::TournamentOrder;

use super::{Courses, Seating, below, title};
use crate::accounts::{NOBODY, may_teach, random_code};
use crate::play::{self, Denial, Error};
use crate::rules::{Mode, SettingsRequest, within};
use crate::store::{Account, Batch};
use board::TournamentStage;
use state::{Entrant, Interest, Tournament, TournamentFormat, TournamentPlan};

const MAX_PLAYERS: usize = 256;
const TOURNAMENTS_PER_ACCOUNT: usize = 200;
/// So many of the easiest shipped subjects are the default.
const USUAL_SUBJECTS: usize = 4;

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewTournament {
    pub name: String,
    pub format: TournamentFormat,
    /// Shipped ones, or from the caller's library. The rounds take them in turn.
    pub subjects: Option<Vec<String>>,
    /// Of each duel. Default: two rounds, and the decider.
    pub settings: Option<SettingsRequest>,
    pub rounds: Option<u32>,
    pub break_seconds: Option<u32>,
    /// Default: 120.
    pub grace_seconds: Option<u32>,
    /// Default: 20.
    pub round_minutes: Option<u32>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct TournamentEntry {
    pub id: String,
    pub name: String,
    pub stage: TournamentStage,
    pub players: usize,
}

impl Courses {
    /// Those that the asker hosts or has joined, the newest first.
    pub async fn tournaments(&self, asker: &Account) -> Result<Vec<TournamentEntry>, Error> {
        let mut entries = Vec::new();
        for interest in self.site.store.records_named::<Interest>(&asker.id).await?.iter().rev() {
            let found = self.site.store.record::<Tournament>("", &interest.tournament).await?;
            entries.extend(found.map(|it| TournamentEntry {
                stage: it.stage(),
                players: it.player_count(),
                id: it.id,
                name: it.name,
            }));
        }
        Ok(entries)
    }

    pub async fn add_tournament(
        &self,
        host: &Account,
        new: NewTournament,
    ) -> Result<TournamentView, Error> {
        may_teach(host)?;
        below(
            self.site.store.records_named::<Interest>(&host.id).await?.len(),
            TOURNAMENTS_PER_ACCOUNT,
        )?;
        let plan = TournamentPlan {
            format: new.format,
            rounds: new.rounds.map(|it| within("rounds", it, 1..=20)).transpose()?,
            break_seconds: new
                .break_seconds
                .map(|it| within("break_seconds", it, 0..=3600))
                .transpose()?,
            grace_seconds: within("grace_seconds", new.grace_seconds.unwrap_or(120), 1..=3600)?,
            round_minutes: within("round_minutes", new.round_minutes.unwrap_or(20), 0..=600)?,
        };
        let mut settings = new.settings.unwrap_or_default();
        settings.rounds.get_or_insert(2);
        let settings = settings.for_new_game(Mode::Duel)?;
        settings
            .require_claims(crate::rules::ClaimClock::TournamentRound, plan.round_minutes * 60)?;
        let usual =
            || play::subjects().iter().take(USUAL_SUBJECTS).map(|it| it.id.clone()).collect();
        let (wanted, mut subjects) = (new.subjects.unwrap_or_else(usual), Vec::new());
        within("subjects", wanted.len() as u32, 1..=20)?;
        for id in &wanted {
            subjects.push(self.subject_for(host, id).await?);
        }
        let tournament = Tournament {
            // People copy the address from a wall.
            id: random_code().to_lowercase(),
            host: host.player_id(),
            name: title("name", &new.name)?,
            plan,
            settings,
            subjects,
            entrants: Vec::new(),
            removed_before_start: Vec::new(),
            rounds: Vec::new(),
            cut_off_at: None,
            resumed_at: None,
            finished: false,
            frozen: None,
        };
        self.save_with_interest(&tournament, host).await?;
        self.view_of(tournament, Some(&host.id), true).await
    }

    pub async fn tournament(
        &self,
        id: &str,
        viewer: Option<&Account>,
    ) -> Result<TournamentView, Error> {
        let found = self.find_tournament(id).await?;
        let is_host = viewer.is_some_and(|it| found.is_hosted_by(it));
        self.view_of(found, viewer.map(|it| it.id.as_str()), is_host).await
    }

    /// Also brings back a player who has withdrawn.
    pub async fn join_tournament(
        &self,
        id: &str,
        asker: &Account,
    ) -> Result<TournamentView, Error> {
        let _lock = self.lock(id).await;
        let mut it = self.find_tournament(id).await?;
        let has_room = it.entrants.iter().filter(|entrant| !entrant.removed).count() < MAX_PLAYERS;
        match it.number_of(&asker.id) {
            _ if it.has_removed(&asker.id) => Err(Denial::TournamentClosed)?,
            Some(at) if !it.finished && !it.is_knocked_out(at) => it.entrants[at].withdrawn = false,
            None if it.takes_players() && has_room => it.entrants.push(Entrant {
                account: asker.player_id(),
                name: asker.name.clone(),
                rating: asker.rating.rounded(),
                withdrawn: false,
                removed: false,
            }),
            _ => Err(Denial::TournamentClosed)?,
        }
        self.presence.note(id, &asker.id);
        self.save_with_interest(&it, asker).await?;
        self.tournament(id, Some(asker)).await
    }

    /// A duel that they are in goes on.
    pub async fn leave_tournament(
        &self,
        id: &str,
        asker: &Account,
    ) -> Result<TournamentView, Error> {
        let _lock = self.lock(id).await;
        let mut it = self.find_tournament(id).await?;
        if let Some(at) = it.number_of(&asker.id).filter(|_| !it.finished) {
            it.entrants[at].withdrawn = true;
            self.site.store.put(&it).await?;
        }
        self.tournament(id, Some(asker)).await
    }

    /// Notes that the asker is ready to play.
    pub async fn report_to_tournament(&self, id: &str, asker: &Account) -> Result<Seating, Error> {
        let it = self.find_tournament(id).await?;
        let Some(player) = it.number_of(&asker.id) else { return Ok(Seating { game: None }) };
        self.presence.note(id, &asker.id);
        let mut open =
            it.round().into_iter().flat_map(|it| &it.matches).filter(|it| it.end.is_none());
        Ok(Seating {
            game: open.find(|it| it.both().any(|it| it == player)).and_then(|it| it.game.clone()),
        })
    }

    pub(super) async fn takes_players(&self, id: &str) -> Result<bool, Error> {
        Ok(self.site.store.record::<Tournament>("", id).await?.is_some_and(|it| it.takes_players()))
    }

    /// For an account that is being deleted.
    pub(super) async fn leave_tournaments(&self, account: &Account) -> Result<(), Error> {
        for interest in self.site.store.records_named::<Interest>(&account.id).await? {
            let (_lock, mut batch) = (self.lock(&interest.tournament).await, Batch::default());
            let mut it = self.find_tournament(&interest.tournament).await?;
            for entrant in it.entrants.iter_mut().filter(|it| it.account.0 == account.id) {
                (entrant.name, entrant.withdrawn) = (NOBODY.into(), true);
            }
            let shown = it.frozen.iter_mut().flat_map(|it| &mut it.players);
            shown.filter(|it| it.id.0 == account.id).for_each(|it| it.name = NOBODY.into());
            if it.host.0 == account.id {
                it.go_on_without_host();
            }
            batch.put(&it)?;
            batch.remove(&interest);
            self.site.store.write(batch).await?;
        }
        Ok(())
    }

    async fn find_tournament(&self, id: &str) -> Result<Tournament, Error> {
        Ok(self.site.store.record("", id).await?.ok_or(Denial::NoSuchTournament)?)
    }

    async fn save_with_interest(
        &self,
        tournament: &Tournament,
        account: &Account,
    ) -> Result<(), Error> {
        let mut batch = Batch::default();
        batch.put(tournament)?;
        batch.put(&Interest { account: account.id.clone(), tournament: tournament.id.clone() })?;
        Ok(self.site.store.write(batch).await?)
    }
}

impl Tournament {
    fn is_hosted_by(&self, account: &Account) -> bool {
        account.admin || account.id == self.host.0
    }
}
