//! Writes all games and campaigns out as tables, under pseudonyms.
//!
//! An unfinished game is exported as a spectator sees it, so that nothing hidden leaves the server.

mod claims;
mod csv_file;
mod events;
mod games;
mod judgements;
mod moves;
mod mutants;
mod privacy;
mod puzzles;

use std::collections::HashMap;
use std::fs::{self, DirBuilder};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::atomic_file::AtomicFile;
use crate::accounts::Pseudonymiser;
use crate::campaigns::Campaign;
use crate::projects::PrivateCodeHashes;
use crate::rules::{self, BotLevel, Game, GameId, GameView, MutantId, RefereeFinding, Seat};
use crate::site::now;
use crate::store::{self, GameLog, Store};
use csv_file::CsvFile;
pub use privacy::ExportConsentScope;
use privacy::PrivacyFilter;

type Result<T, E = ExportError> = std::result::Result<T, E>;

/// Why an export failed.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Store(#[from] store::StoreError),
    #[error("{}: {source}", path.display())]
    File { path: PathBuf, source: io::Error },
}

/// What an export has written.
#[derive(Debug, Serialize)]
pub struct ExportSummary {
    pub files: Vec<ExportedFile>,
    /// How many people have rows that are not in it.
    pub left_out: usize,
    /// The server has yet to settle some proofs of an earlier referee again. No label rests on them.
    pub has_outdated_proofs: bool,
}

/// A file of an export, and how many rows it has.
#[derive(Debug, Serialize)]
pub struct ExportedFile {
    pub path: PathBuf,
    pub rows: usize,
}

/// A whole file that has no name yet, and the number of its rows.
type UnpublishedFile = (AtomicFile, usize);

/// One game, with what may be said about its players.
struct ExportedGame {
    log: GameLog,
    spectator_view: GameView,
    mask: Pseudonymiser,
    /// Its subject is a file of a project, so none of its code is exported.
    hides_code: bool,
    /// By seat; none for a person who is left out.
    people: Vec<Option<ExportedPlayer>>,
}

#[derive(Clone)]
struct ExportedPlayer {
    pseudonym: String,
    bot: Option<BotLevel>,
}

/// The files appear together once all are whole, and only their owner can read them.
pub async fn export(
    store: &Store,
    project_code: PrivateCodeHashes,
    scope: ExportConsentScope,
    out: &Path,
) -> Result<ExportSummary> {
    DirBuilder::new().recursive(true).mode(0o700).create(out).map_err(failure_at(out))?;
    let has_outdated_proofs =
        !store.outdated_proofs().await?.is_empty() || !store.outdated_campaigns().await?.is_empty();
    let mut privacy = PrivacyFilter::new(store, scope, project_code);
    let mut games = CsvFile::create(out, "games.csv")?;
    let mut players = CsvFile::create(out, "players.csv")?;
    let mut moves = CsvFile::create(out, "moves.csv")?;
    let mut claims = CsvFile::create(out, "claims.csv")?;
    let mut judgements = CsvFile::create(out, "judgements.csv")?;
    let mut events = events::EventsFile::create(&out.join("events.jsonl"))?;
    let mut collector = mutants::MutantExporter::default();
    let mut people = HashMap::new();
    for id in store.all_games().await? {
        let Some(record) = ExportedGame::load(store, &id, &mut privacy).await? else { continue };
        collector.withhold_tests(&record);
        if !record.is_exported(scope) {
            continue;
        }
        games.add([games::row(&record)])?;
        players.add(games::players(&record))?;
        moves.add(moves::rows(&record, store.moves(&id).await?)?)?;
        claims.add(claims::rows(&record))?;
        judgements.add(judgements::game_rows(&record))?;
        events.add(&record)?;
        collector.add(&record);
        people.insert(id, record.people);
    }
    for id in store.all_campaigns().await? {
        let Some(campaign) = Campaign::load(store, &id).await? else { continue };
        let raters = judgements::rater_pseudonyms(&campaign, &mut privacy).await?;
        let name = privacy.mask(&campaign.owner).await?.name("c", &id);
        judgements.add(judgements::campaign_rows(&campaign, &name, &raters))?;
        collector.add_campaign(&campaign, &raters, &privacy);
    }
    let mut mutants = CsvFile::create(out, "mutants.csv")?;
    mutants.add(collector.rows(store, &people).await?)?;
    let mut files = vec![
        games.finish()?,
        players.finish()?,
        moves.finish()?,
        claims.finish()?,
        mutants.finish()?,
        judgements.finish()?,
        events.finish()?,
    ];
    files.extend(puzzles::write(store, out, &mut privacy).await?);
    Ok(ExportSummary {
        files: publish(files)?,
        left_out: privacy.left_out.len(),
        has_outdated_proofs,
    })
}

/// An earlier export goes first, so that the folder never mixes two. `games.csv` comes last.
fn publish(files: Vec<UnpublishedFile>) -> Result<Vec<ExportedFile>> {
    for (draft, _) in &files {
        draft.sync().map_err(failure_at(&draft.path))?;
    }
    for (draft, _) in files.iter().filter(|(draft, _)| draft.path.exists()) {
        fs::remove_file(&draft.path).map_err(failure_at(&draft.path))?;
    }
    for (draft, _) in files.iter().rev() {
        draft.publish().map_err(failure_at(&draft.path))?;
    }
    Ok(files.into_iter().map(|(draft, rows)| ExportedFile { path: draft.path, rows }).collect())
}

fn failure_at<E: Into<io::Error>>(path: &Path) -> impl FnOnce(E) -> ExportError {
    move |source| ExportError::File { path: path.to_owned(), source: source.into() }
}

impl ExportedGame {
    async fn load(
        store: &Store,
        id: &GameId,
        privacy: &mut PrivacyFilter<'_>,
    ) -> Result<Option<Self>> {
        let Some(log) = store.log(id).await? else { return Ok(None) };
        let mut people = Vec::new();
        for player in log.game.members.iter().map(|member| &member.player) {
            let pseudonym = match player.bot {
                Some(level) => Some(format!("computer-{}", store::variant_name(level))),
                None => privacy.pseudonym(&player.id.0).await?,
            };
            people.push(pseudonym.map(|pseudonym| ExportedPlayer { pseudonym, bot: player.bot }));
        }
        let mask = privacy.mask(&log.game.setup.creator.0).await?;
        let hides_code = privacy.is_project_code(&log.game.setup.subject);
        let spectator_view = rules::view(&log.game, None, now());
        Ok(Some(Self { log, spectator_view, mask, hides_code, people }))
    }

    /// A game is left out when all of its people are. Research also needs one who has agreed.
    fn is_exported(&self, scope: ExportConsentScope) -> bool {
        let has_person = self.people.iter().flatten().any(|person| person.bot.is_none());
        has_person
            || scope != ExportConsentScope::Research && self.people.iter().all(Option::is_some)
    }

    fn game(&self) -> &Game {
        &self.log.game
    }

    fn id(&self) -> String {
        self.masked_id(&self.game().setup.id)
    }

    /// The real id of a game is its address, where anyone could read the players' names.
    fn masked_id(&self, id: &GameId) -> String {
        self.mask.name("g", &id.0)
    }

    fn person(&self, seat: Seat) -> Option<&ExportedPlayer> {
        self.people.get(seat.0)?.as_ref()
    }

    fn leaves_out(&self, author: Option<Seat>) -> bool {
        author.is_some_and(|seat| self.person(seat).is_none())
    }

    fn pseudonym(&self, seat: Seat) -> Option<String> {
        self.person(seat).map(|person| person.pseudonym.clone())
    }

    /// None for a mutant in play: its hash could be matched against a list of likely edits.
    fn fingerprint(&self, mutant: MutantId) -> Option<String> {
        let game = self.game();
        (!game.is_in_play(mutant)).then(|| game.mutant(mutant).edit.fingerprint.0.clone())
    }

    /// None for a mutant in play, whose finding is sealed.
    fn finding(&self, mutant: MutantId) -> Option<&RefereeFinding> {
        let game = self.game();
        game.mutant(mutant).newest_finding().filter(|_| !game.is_in_play(mutant))
    }

    fn shows_code(&self) -> bool {
        self.is_finished() && !self.hides_code
    }

    fn is_finished(&self) -> bool {
        self.game().result.is_some()
    }
}
