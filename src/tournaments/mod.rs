//! Swiss and knockout tournaments of duels. A tournament's address is its invitation.

mod background_task;
mod error;
mod host_commands;
mod next_round;
mod no_shows;
mod pairing;
mod player_status;
#[cfg(test)]
mod tests;
mod tournament;
mod tournament_view;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::accounts::{DELETED_NAME, may_teach};
use crate::games::{AttendanceReply, OrganisedGameService};
use crate::rules::{GameMode, GameSettingsRequest, Language};
use crate::site::{
    Result, language_or_default, random_code, require_below, require_in_range, required_line,
};
use crate::store::{Account, Store, WriteBatch};
use crate::subjects::{find_subject, subjects_in};
pub use background_task::resume_tournaments;
pub use error::TournamentError;
pub use host_commands::{TournamentHostAction, control_tournament, delete_tournament};
use tournament::{
    Tournament, TournamentEntrant, TournamentFormat, TournamentMembership, TournamentSettings,
};
pub use tournament_view::TournamentView;
use tournament_view::{TournamentStatus, build_view};

const MAX_PLAYERS: usize = 256;
const TOURNAMENTS_PER_ACCOUNT: usize = 200;
/// So many of the easiest shipped subjects are the default.
const USUAL_SUBJECTS: usize = 4;

/// A request to create a tournament.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewTournament {
    pub name: String,
    pub format: TournamentFormat,
    /// Shipped ones, or from the caller's library. The rounds take them in turn.
    pub subjects: Option<Vec<String>>,
    /// Of the default subjects. Default: the admin's.
    pub language: Option<Language>,
    /// Of each duel. Default: two rounds, and the decider.
    pub settings: Option<GameSettingsRequest>,
    pub rounds: Option<u32>,
    pub break_seconds: Option<u32>,
    /// Default: 120.
    pub grace_seconds: Option<u32>,
    /// Default: 20.
    pub round_minutes: Option<u32>,
}

/// A tournament in the caller's list.
#[derive(Serialize, TS, ToSchema)]
pub struct TournamentListEntry {
    pub id: String,
    pub name: String,
    pub language: Language,
    pub stage: TournamentStatus,
    pub players: usize,
}

/// Those that the asker hosts or has joined, the newest first.
pub async fn list_tournaments(store: &Store, asker: &Account) -> Result<Vec<TournamentListEntry>> {
    let mut entries = Vec::new();
    for membership in store.records_named::<TournamentMembership>(&asker.id).await?.iter().rev() {
        let found = store.record::<Tournament>("", &membership.tournament).await?;
        entries.extend(found.map(|found| TournamentListEntry {
            language: found.language(),
            stage: found.stage(),
            players: found.player_count(),
            id: found.id,
            name: found.name,
        }));
    }
    Ok(entries)
}

pub async fn add_tournament(
    organiser: &OrganisedGameService,
    host: &Account,
    new: NewTournament,
) -> Result<TournamentView> {
    let store = &organiser.site.store;
    may_teach(host)?;
    let memberships = store.records_named::<TournamentMembership>(&host.id).await?;
    require_below(memberships.len(), TOURNAMENTS_PER_ACCOUNT)?;
    let optional = |field, value: Option<u32>, range| {
        value.map(|it| require_in_range(field, it, range)).transpose()
    };
    let plan = TournamentSettings {
        format: new.format,
        rounds: optional("rounds", new.rounds, 1..=20)?,
        break_seconds: optional("break_seconds", new.break_seconds, 0..=3600)?,
        grace_seconds: optional("grace_seconds", new.grace_seconds, 1..=3600)?.unwrap_or(120),
        round_minutes: optional("round_minutes", new.round_minutes, 0..=600)?.unwrap_or(20),
    };
    let mut settings = new.settings.unwrap_or_default();
    settings.rounds.get_or_insert(2);
    let settings = settings.for_new_game(GameMode::Duel)?;
    let seconds = plan.round_minutes * 60;
    if settings.prevents_claims(seconds) {
        let (field, clock) = ("reveal_seconds", "tournament_round");
        Err(TournamentError::ClaimImpossible { field, clock, seconds })?;
    }
    let language = language_or_default(&organiser.site, new.language).await?;
    let usual = || subjects_in(language).take(USUAL_SUBJECTS).map(|it| it.id.clone()).collect();
    let (wanted, mut subjects) = (new.subjects.unwrap_or_else(usual), Vec::new());
    require_in_range("subjects", wanted.len() as u32, 1..=20)?;
    for id in &wanted {
        subjects.push(find_subject(&organiser.games.subjects, host, id).await?);
    }
    let tournament = Tournament {
        // People copy the address from a wall.
        id: random_code().to_lowercase(),
        host: host.player_id(),
        name: required_line("name", &new.name)?,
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
    save_with_member(store, &tournament, host).await?;
    build_view(organiser, tournament, Some(host)).await
}

pub async fn view_tournament(
    organiser: &OrganisedGameService,
    id: &str,
    viewer: Option<&Account>,
) -> Result<TournamentView> {
    build_view(organiser, find_tournament(&organiser.site.store, id).await?, viewer).await
}

/// Also brings back a player who has withdrawn.
pub async fn join_tournament(
    organiser: &OrganisedGameService,
    id: &str,
    asker: &Account,
) -> Result<TournamentView> {
    let _lock = organiser.lock(id).await;
    let mut tournament = find_tournament(&organiser.site.store, id).await?;
    let has_room =
        tournament.entrants.iter().filter(|entrant| !entrant.removed).count() < MAX_PLAYERS;
    match tournament.number_of(&asker.id) {
        _ if tournament.has_removed(&asker.id) => Err(TournamentError::TournamentClosed)?,
        Some(at) if !tournament.finished && !tournament.is_knocked_out(at) => {
            tournament.entrants[at].withdrawn = false
        }
        None if tournament.takes_players() && has_room => {
            tournament.entrants.push(TournamentEntrant {
                account: asker.player_id(),
                name: asker.name.clone(),
                rating: asker.rating.rounded(),
                withdrawn: false,
                removed: false,
            })
        }
        _ => Err(TournamentError::TournamentClosed)?,
    }
    organiser.attendance.note(id, &asker.id);
    save_with_member(&organiser.site.store, &tournament, asker).await?;
    view_tournament(organiser, id, Some(asker)).await
}

/// A duel that they are in goes on.
pub async fn leave_tournament(
    organiser: &OrganisedGameService,
    id: &str,
    asker: &Account,
) -> Result<TournamentView> {
    let _lock = organiser.lock(id).await;
    let mut tournament = find_tournament(&organiser.site.store, id).await?;
    if let Some(at) = tournament.number_of(&asker.id).filter(|_| !tournament.finished) {
        tournament.entrants[at].withdrawn = true;
        organiser.site.store.put(&tournament).await?;
    }
    view_tournament(organiser, id, Some(asker)).await
}

/// Notes that the asker is ready to play.
pub async fn check_in_to_tournament(
    organiser: &OrganisedGameService,
    id: &str,
    asker: &Account,
) -> Result<AttendanceReply> {
    let tournament = find_tournament(&organiser.site.store, id).await?;
    let Some(player) = tournament.number_of(&asker.id) else {
        return Ok(AttendanceReply { game: None });
    };
    organiser.attendance.note(id, &asker.id);
    let open = tournament.current_match(player).filter(|own| own.end.is_none());
    Ok(AttendanceReply { game: open.and_then(|own| own.game.clone()) })
}

pub async fn takes_players(store: &Store, id: &str) -> Result<bool> {
    Ok(store.record::<Tournament>("", id).await?.is_some_and(|found| found.takes_players()))
}

/// For an account that is being deleted.
pub async fn leave_tournaments(organiser: &OrganisedGameService, account: &Account) -> Result<()> {
    for membership in
        organiser.site.store.records_named::<TournamentMembership>(&account.id).await?
    {
        let (_lock, mut batch) =
            (organiser.lock(&membership.tournament).await, WriteBatch::default());
        let mut tournament = find_tournament(&organiser.site.store, &membership.tournament).await?;
        for entrant in tournament.entrants.iter_mut().filter(|own| own.account.0 == account.id) {
            (entrant.name, entrant.withdrawn) = (DELETED_NAME.into(), true);
        }
        let shown = tournament.frozen.iter_mut().flat_map(|board| &mut board.players);
        shown.filter(|own| own.id.0 == account.id).for_each(|own| own.name = DELETED_NAME.into());
        if tournament.host.0 == account.id {
            tournament.go_on_without_host();
        }
        batch.put(&tournament)?;
        batch.remove(&membership);
        organiser.site.store.write(batch).await?;
    }
    Ok(())
}

async fn find_tournament(store: &Store, id: &str) -> Result<Tournament> {
    Ok(store.record("", id).await?.ok_or(TournamentError::NoSuchTournament)?)
}

async fn save_with_member(store: &Store, tournament: &Tournament, account: &Account) -> Result<()> {
    let mut batch = WriteBatch::default();
    batch.put(tournament)?;
    batch.put(&TournamentMembership {
        account: account.id.clone(),
        tournament: tournament.id.clone(),
    })?;
    Ok(store.write(batch).await?)
}
