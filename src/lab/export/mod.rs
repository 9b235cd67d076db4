//! Writes all games and campaigns out as tables, under pseudonyms.
//!
//! An unfinished game is exported as a spectator sees it, so that nothing hidden leaves the server.

mod claims;
mod events;
mod games;
mod judgements;
mod moves;
mod mutants;
mod privacy;
mod puzzles;
mod sheet;

use std::collections::HashMap;
use std::fs::DirBuilder;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::Serialize;

use super::campaigns::Campaign;
use super::draft::Draft;
use super::projects::ProjectCode;
use crate::accounts::now;
use crate::rules::{self, Finding, Game, GameId, GameView, Level, MutantId, Seat};
use crate::store::{self, Log, Store};
use privacy::{Mask, Privacy};
pub use privacy::{Scope, research_pseudonym};
pub(super) use sheet::Moment;
use sheet::Sheet;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("{}: {source}", path.display())]
    File { path: PathBuf, source: io::Error },
}

#[derive(Debug, Serialize)]
pub struct Export {
    pub files: Vec<Written>,
    /// How many people have rows that are not in it.
    pub left_out: usize,
    /// The server has yet to settle some proofs of an earlier referee again. No label rests on them.
    pub has_outdated_proofs: bool,
}

#[derive(Debug, Serialize)]
pub struct Written {
    pub path: PathBuf,
    pub rows: usize,
}

/// A whole file that has no name yet, and the number of its rows.
type Finished = (Draft, usize);

/// One game, with what may be said about its players.
struct Record {
    log: Log,
    public: GameView,
    mask: Mask,
    /// Its subject is a file of a project, so none of its code is exported.
    hides_code: bool,
    /// By seat; none for a person who is left out.
    people: Vec<Option<Person>>,
}

#[derive(Clone)]
struct Person {
    pseudonym: String,
    bot: Option<Level>,
}

/// The files appear together once all are whole, and only their owner can read them.
pub async fn export(
    store: &Store,
    project_code: ProjectCode,
    scope: Scope,
    out: &Path,
) -> Result<Export, Error> {
    DirBuilder::new().recursive(true).mode(0o700).create(out).map_err(failure_at(out))?;
    let has_outdated_proofs =
        !store.outdated_proofs().await?.is_empty() || !store.outdated_campaigns().await?.is_empty();
    let mut privacy = Privacy::new(store, scope, project_code);
    let mut games = Sheet::create(out, "games.csv")?;
    let mut players = Sheet::create(out, "players.csv")?;
    let mut moves = Sheet::create(out, "moves.csv")?;
    let mut claims = Sheet::create(out, "claims.csv")?;
    let mut judgements = Sheet::create(out, "judgements.csv")?;
    let mut events = events::Lines::create(&out.join("events.jsonl"))?;
    let mut pool = mutants::Pool::default();
    let mut people = HashMap::new();
    for id in store.all_games().await? {
        let Some(record) = Record::load(store, &id, &mut privacy).await? else { continue };
        pool.withhold_tests(&record);
        if !record.is_exported(scope) {
            continue;
        }
        games.add([games::row(&record)])?;
        players.add(games::players(&record))?;
        moves.add(moves::rows(&record, store.moves(&id).await?)?)?;
        claims.add(claims::rows(&record))?;
        judgements.add(judgements::of_game(&record))?;
        events.add(&record)?;
        pool.add(&record);
        people.insert(id, record.people);
    }
    for id in store.all_campaigns().await? {
        let Some(campaign) = Campaign::load(store, &id).await? else { continue };
        let raters = judgements::raters(&campaign, &mut privacy).await?;
        let name = privacy.mask(&campaign.owner).await?.name("c", &id);
        judgements.add(judgements::of_campaign(&campaign, &name, &raters))?;
        pool.add_campaign(&campaign, &raters, &privacy);
    }
    let mut mutants = Sheet::create(out, "mutants.csv")?;
    mutants.add(pool.rows(store, &people).await?)?;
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
    Ok(Export { files: publish(files)?, left_out: privacy.count_left_out(), has_outdated_proofs })
}

/// An earlier export goes first, so that the folder never mixes two. `games.csv` comes last.
fn publish(files: Vec<Finished>) -> Result<Vec<Written>, Error> {
    for (draft, _) in &files {
        draft.sync().map_err(failure_at(&draft.path))?;
    }
    for (draft, _) in files.iter().filter(|(draft, _)| draft.path.exists()) {
        fs::remove_file(&draft.path).map_err(failure_at(&draft.path))?;
    }
    for (draft, _) in files.iter().rev() {
        draft.publish().map_err(failure_at(&draft.path))?;
    }
    Ok(files.into_iter().map(|(draft, rows)| Written { path: draft.path, rows }).collect())
}

fn failure_at<E: Into<io::Error>>(path: &Path) -> impl FnOnce(E) -> Error {
    move |source| Error::File { path: path.to_owned(), source: source.into() }
}

impl Record {
    async fn load(
        store: &Store,
        id: &GameId,
        privacy: &mut Privacy<'_>,
    ) -> Result<Option<Self>, Error> {
        let Some(log) = store.log(id).await? else { return Ok(None) };
        let mut people = Vec::new();
        for player in log.game.members.iter().map(|member| &member.player) {
            let pseudonym = match player.bot {
                Some(level) => Some(format!("computer-{}", store::word(level))),
                None => privacy.pseudonym(&player.id.0).await?,
            };
            people.push(pseudonym.map(|pseudonym| Person { pseudonym, bot: player.bot }));
        }
        let mask = privacy.mask(&log.game.setup.creator.0).await?;
        let hides_code = privacy.is_project_code(&log.game.setup.subject);
        let public = rules::view(&log.game, None, now());
        Ok(Some(Self { log, public, mask, hides_code, people }))
    }

    /// A game is left out when all of its people are. Research also needs one who has agreed.
    fn is_exported(&self, scope: Scope) -> bool {
        let has_person = self.people.iter().flatten().any(|person| person.bot.is_none());
        has_person || scope != Scope::Research && self.people.iter().all(Option::is_some)
    }

    fn game(&self) -> &Game {
        &self.log.game
    }

    fn id(&self) -> String {
        self.name_of(&self.game().setup.id)
    }

    /// The real id of a game is its address, where anyone could read the players' names.
    fn name_of(&self, id: &GameId) -> String {
        self.mask.name("g", &id.0)
    }

    fn person(&self, seat: Seat) -> Option<&Person> {
        self.people.get(seat.0)?.as_ref()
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
    fn finding(&self, mutant: MutantId) -> Option<&Finding> {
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
