//! Making games: on request, for a pair from the lobby, and as a rematch.

use std::sync::Arc;

use super::judging::Errand;
use super::open_games::OpenGame;
use super::{CreatedGame, Denial, Error, NewGame, Play, catalogue};
use crate::accounts::{now, random_id};
use crate::jobs::{Priority, SubjectJob};
use crate::judge::SubjectFacts;
use crate::rules::{
    self, BattleCommand, Command, Game, GameId, HostCommand, Level, Mode, Player, PlayerId,
    SettingsRequest, Setup, Subject, Team, TestCode,
};
use crate::store::{Account, Log, word};

impl Play {
    pub async fn create(
        self: &Arc<Self>,
        creator: &Account,
        new: NewGame,
    ) -> Result<CreatedGame, Error> {
        let game = GameId(random_id());
        self.reserve_game(&game, OpenGame::new(&creator.player_id(), 0)).await?;
        let created = self.create_reserved(game.clone(), creator, new).await;
        created.inspect_err(|_| self.open_games.release(&game))
    }

    async fn create_reserved(
        self: &Arc<Self>,
        game: GameId,
        creator: &Account,
        new: NewGame,
    ) -> Result<CreatedGame, Error> {
        let id = creator.player_id();
        let settings = new.settings.unwrap_or_default().for_new_game(new.mode)?;
        let subject = match (new.subject, new.source) {
            (Some(shipped), None) => self.shipped_subject(&shipped, &id).await?,
            (None, Some(source)) => {
                let _permit = self.limits.admit(&id)?;
                self.subject(None, source, &id).await?
            }
            _ => {
                let detail = "give either `subject` or `source`".to_owned();
                return Err(Denial::BadRequest { detail }.into());
            }
        };
        let setup = Setup {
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
        let mut log = opening(setup, seated)?;
        let generated = self.seed(&mut log, new.seeds.unwrap_or_default()).await?;
        self.charge_opening(&log)?;
        Ok(CreatedGame { id: self.add_game(log).await?, generated })
    }

    pub(super) async fn create_for_pair(
        self: &Arc<Self>,
        [attacker, defender]: [&Account; 2],
        subject: &str,
    ) -> Result<GameId, Error> {
        let setup = Setup {
            id: GameId(random_id()),
            mode: Mode::Duel,
            settings: SettingsRequest::default().resolve(Mode::Duel)?,
            subject: self.shipped_subject(subject, &attacker.player_id()).await?,
            creator: attacker.player_id(),
            public: true,
            organiser: None,
            paired: true,
            created_at: now(),
        };
        let seated = [(person(attacker), Team::Attackers), (person(defender), Team::Defenders)];
        let log = opening(setup, seated)?;
        self.charge_opening(&log)?;
        self.add_game(log).await
    }

    pub(super) fn charge_opening(&self, Log { game, entries }: &Log) -> Result<(), Error> {
        let events = Vec::from_iter(entries.iter().map(|entry| &entry.event));
        self.storage.charge(&game.setup.creator, serde_json::to_vec(&(&game.setup, events))?.len());
        Ok(())
    }

    /// The opening of a rematch, which is stored together with the event that announces it.
    pub(super) async fn rematch_of(&self, game: &Game, id: &GameId) -> Result<Log, Error> {
        let mut seated = Vec::new();
        for (player, team) in game.rematch_sides() {
            let account = self.store.account(&player.id).await?;
            seated.push((account.as_ref().map_or_else(|| player.clone(), person), team));
        }
        opening(
            Setup { id: id.clone(), paired: false, created_at: now(), ..game.setup.clone() },
            seated,
        )
    }

    pub async fn shipped_subject(&self, id: &str, asker: &PlayerId) -> Result<Subject, Error> {
        self.subject(Some(id.to_owned()), catalogue::subject_page(id)?.source, asker).await
    }

    pub async fn subject_facts(
        &self,
        source: &str,
        asker: &str,
    ) -> Result<Arc<SubjectFacts>, Error> {
        // Only what ships is known to compile quickly.
        let priority =
            if catalogue::is_shipped(source) { Priority::Move } else { Priority::Awaited };
        let errand = Errand::new(&self.jobs, asker, asker, priority);
        let check =
            async { Ok(Arc::new(errand.run(SubjectJob { source: source.to_owned() }).await?)) };
        self.subjects.get(source, check).await
    }

    pub async fn subject(
        &self,
        id: Option<String>,
        source: String,
        asker: &PlayerId,
    ) -> Result<Subject, Error> {
        let facts = self.subject_facts(&source, &asker.0).await?;
        Ok(Subject {
            id,
            title: catalogue::title(&facts.source),
            source: facts.source.clone(),
            fingerprint: facts.fingerprint.clone(),
            code_lines: facts.code_lines.clone(),
        })
    }

    async fn add_game(self: &Arc<Self>, log: Log) -> Result<GameId, Error> {
        self.store.add_game(&log).await?;
        let id = log.game.setup.id.clone();
        self.lay_table(log, None);
        Ok(id)
    }
}

/// The opening of a game of a lab or a tournament, which its organiser stores with its own record.
/// A duel takes no seeds.
pub fn organised_game(
    setup: Setup,
    seated: Vec<(Player, Team)>,
    seeds: &[TestCode],
    paused: bool,
) -> Result<Log, Error> {
    let mut log = opening(setup, seated)?;
    if !log.game.is_duel() {
        for seed in seeds {
            extend(&mut log, Command::Battle(BattleCommand::SeedTest(seed.clone())))?;
        }
        extend(&mut log, Command::Battle(BattleCommand::Start))?;
    }
    if paused {
        extend(&mut log, Command::Host(HostCommand::Pause))?;
    }
    Ok(log)
}

pub fn computer_player(level: Level) -> Player {
    let name = format!("Computer ({})", word(level));
    Player { id: PlayerId(random_id()), name, bot: Some(level), rating: None }
}

pub fn person(account: &Account) -> Player {
    Player {
        id: account.player_id(),
        name: account.name.clone(),
        bot: None,
        rating: Some(account.rating.rounded()),
    }
}

fn opening(setup: Setup, seated: impl IntoIterator<Item = (Player, Team)>) -> Result<Log, Error> {
    let mut log = Log { game: Game::new(setup), entries: Vec::new() };
    for (player, team) in seated {
        extend(&mut log, Command::Host(HostCommand::Seat { player, team: Some(team) }))?;
    }
    Ok(log)
}

/// Changes a game that is not stored yet.
pub(super) fn extend(log: &mut Log, command: Command) -> Result<(), Error> {
    let entries = rules::decide(&log.game, command, now())?;
    log.game = entries.iter().fold(log.game.clone(), rules::apply);
    log.entries.extend(entries);
    Ok(())
}
