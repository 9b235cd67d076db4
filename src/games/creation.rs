//! Making games: on request, for a pair from the lobby, and as a rematch.

use std::sync::Arc;

use super::open_game_limits::{OpenGameLimitEntry, reserve_game};
use super::registry::GameRegistry;
use super::requests::{CreatedGame, NewGame};
use super::seeded_tests_and_mutants::{add_kept_seeds, seed_game};
use crate::rules::{
    self, BattleCommand, BotLevel, Game, GameCommand, GameId, GameMode, GameSettingsRequest,
    GameSetup, HostCommand, Language, Player, PlayerId, Team,
};
use crate::site::{CommonError, Result, SiteServices, now, random_id};
use crate::store::{Account, GameLog, Store, variant_name};
use crate::subjects::{SubjectSeeds, find_subject, library_seeds, pasted_subject};

pub async fn create_game(
    games: &Arc<GameRegistry>,
    creator: &Account,
    new: NewGame,
) -> Result<CreatedGame> {
    let game = GameId(random_id());
    reserve_game(games, &game, OpenGameLimitEntry::new(&creator.player_id(), 0)).await?;
    let created = create_reserved(games, game.clone(), creator, new).await;
    created.inspect_err(|_| games.open_games.release(&game))
}

async fn create_reserved(
    games: &Arc<GameRegistry>,
    game: GameId,
    creator: &Account,
    new: NewGame,
) -> Result<CreatedGame> {
    let id = creator.player_id();
    let settings = new.settings.unwrap_or_default().for_new_game(new.mode)?;
    let (subject, kept_seeds) = match (new.subject, new.source) {
        (Some(_), None) if new.helpers.as_ref().is_some_and(|helpers| !helpers.is_empty()) => {
            Err(CommonError::bad_request("`helpers` go with `source`, not with `subject`"))?
        }
        (Some(known), None) => {
            let subject = find_subject(&games.subjects, creator, &known).await?;
            require_same_language(new.language, subject.language)?;
            (subject, library_seeds(&games.site, creator, &known).await?)
        }
        (None, Some(source)) => {
            let _permit = games.site.limits.admit(&id)?;
            let source = pasted_subject(new.language, &source, new.helpers.as_deref());
            (games.subjects.subject(None, source, &id).await?, SubjectSeeds::default())
        }
        _ => Err(CommonError::bad_request("give either `subject` or `source`"))?,
    };
    let setup = GameSetup {
        id: game,
        mode: new.mode,
        settings,
        subject,
        creator: id,
        public: new.public.unwrap_or(false),
        organiser: None,
        paired: false,
        created_at: now(),
    };
    let seated = new.play.unwrap_or(true).then(|| (person(creator), Team::Attackers));
    let mut log = opening_log(setup, Vec::from_iter(seated))?;
    add_kept_seeds(&mut log, &kept_seeds)?;
    let generated = seed_game(&games.subjects, &mut log, new.seeds.unwrap_or_default()).await?;
    Ok(CreatedGame { id: add_game(games, log).await?, generated })
}

/// For a request that names a subject, and may name a language too.
pub(super) fn require_same_language(
    named: Option<Language>,
    of_subject: Language,
) -> Result<(), CommonError> {
    if named.is_some_and(|named| named != of_subject) {
        return Err(CommonError::bad_request(format!(
            "`subject` is in {of_subject}, and `language` is not"
        )));
    }
    Ok(())
}

pub(super) async fn create_for_pair(
    games: &Arc<GameRegistry>,
    [attacker, defender]: [&Account; 2],
    subject: &str,
) -> Result<GameId> {
    let setup = GameSetup {
        id: GameId(random_id()),
        mode: GameMode::Duel,
        settings: GameSettingsRequest::default().resolve(GameMode::Duel)?,
        subject: games.subjects.shipped_subject(subject, &attacker.player_id()).await?,
        creator: attacker.player_id(),
        public: true,
        organiser: None,
        paired: true,
        created_at: now(),
    };
    let seated = vec![(person(attacker), Team::Attackers), (person(defender), Team::Defenders)];
    add_game(games, opening_log(setup, seated)?).await
}

pub(super) fn charge_opening(site: &SiteServices, log: &GameLog) -> Result<()> {
    let GameLog { game, entries } = log;
    let events = Vec::from_iter(entries.iter().map(|entry| &entry.event));
    site.storage.charge(&game.setup.creator, serde_json::to_vec(&(&game.setup, events))?.len());
    Ok(())
}

/// The opening of a rematch, which is stored together with the event that announces it.
pub(super) async fn rematch_log(store: &Store, game: &Game, id: &GameId) -> Result<GameLog> {
    let mut seated = Vec::new();
    for (player, team) in game.rematch_sides() {
        let account = store.account(&player.id).await?;
        seated.push((account.as_ref().map_or_else(|| player.clone(), person), team));
    }
    let setup =
        GameSetup { id: id.clone(), paired: false, created_at: now(), ..game.setup.clone() };
    opening_log(setup, seated)
}

async fn add_game(games: &Arc<GameRegistry>, log: GameLog) -> Result<GameId> {
    charge_opening(&games.site, &log)?;
    games.site.store.add_game(&log).await?;
    let id = log.game.setup.id.clone();
    games.start_game(log, None);
    Ok(id)
}

/// The opening of a game of a lab or a tournament, which its organiser stores with its own record.
pub fn organised_game(
    setup: GameSetup,
    seated: Vec<(Player, Team)>,
    seeds: &SubjectSeeds,
    paused: bool,
) -> Result<GameLog> {
    let mut log = opening_log(setup, seated)?;
    add_kept_seeds(&mut log, seeds)?;
    if !log.game.is_duel() {
        extend(&mut log, GameCommand::Battle(BattleCommand::Start))?;
    }
    if paused {
        extend(&mut log, GameCommand::Host(HostCommand::Pause))?;
    }
    Ok(log)
}

pub fn computer_player(level: BotLevel) -> Player {
    let name = format!("Computer ({})", variant_name(level));
    Player { id: PlayerId(random_id()), name, bot: Some(level), rating: None }
}

pub fn person(account: &Account) -> Player {
    let rating = Some(account.rating.rounded());
    Player { id: account.player_id(), name: account.name.clone(), bot: None, rating }
}

fn opening_log(setup: GameSetup, seated: Vec<(Player, Team)>) -> Result<GameLog> {
    let mut log = GameLog { game: Game::new(setup), entries: Vec::new() };
    for (player, team) in seated {
        extend(&mut log, GameCommand::Host(HostCommand::Seat { player, team: Some(team) }))?;
    }
    Ok(log)
}

/// Changes a game that is not stored yet.
pub(super) fn extend(log: &mut GameLog, command: GameCommand) -> Result<()> {
    let entries = rules::decide(&log.game, command, now())?;
    log.game = entries.iter().fold(log.game.clone(), rules::apply);
    log.entries.extend(entries);
    Ok(())
}
