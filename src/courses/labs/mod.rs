//! A lab: games for everyone who is present, started and steered together.

mod monitor;
mod running;
mod seating;
mod seats;
mod teams;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use monitor::LabMonitor;

use super::Courses;
use super::class::{Class, ClassRole};
use super::game_changes::GameChanges;
use crate::accounts::{now, random_id};
use crate::play::{Denial, Error};
use crate::rules::{
    GameId, HostCommand, Millis, Mode, PlayerId, Preset, Settings, SettingsRequest, Subject, Team,
    TestCode, within,
};
use crate::store::{Account, Record};
use teams::{Grouping, Pupil};

const MAX_STUDENTS: u32 = 1000;

#[derive(Serialize, Deserialize)]
pub(super) struct Lab {
    class: String,
    pub id: String,
    host: PlayerId,
    pub started_at: i64,
    pub subject: Subject,
    /// The tests that came with the subject from the library.
    #[serde(default)]
    seeds: Vec<TestCode>,
    mode: Mode,
    settings: Settings,
    grouping: Grouping,
    paused: bool,
    games: Vec<GameId>,
    /// Those before a rematch, and duels that were given up.
    earlier: Vec<GameId>,
    /// By account. None for a student who was removed.
    seats: BTreeMap<String, Option<GameId>>,
    /// The accounts that have let an opponent wait in vain. No latecomer is paired with them until
    /// they have opened a duel.
    #[serde(default)]
    no_shows: BTreeSet<String>,
    /// Once it has ended, who made a move in it.
    pub movers: Option<HashSet<String>>,
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewLab {
    /// A shipped subject, or one from the caller's library.
    pub subject: String,
    pub mode: Mode,
    /// The preset is `beginner` unless it is given.
    pub settings: Option<SettingsRequest>,
    pub teams: Option<Grouping>,
    /// The most players in a battle or melee. Default: 6.
    pub size: Option<u32>,
    /// Seats the absent too.
    pub everyone: Option<bool>,
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(tag = "order", rename_all = "snake_case")]
pub enum LabOrder {
    Pause,
    Resume,
    Extend {
        minutes: u32,
    },
    /// Ends the games, and starts each again with its sides swapped.
    Rematch,
    End,
    Remove {
        student: String,
    },
    /// Without a game, seats them as a latecomer. In a duel, they take the computer's place.
    Move {
        student: String,
        #[ts(optional)]
        game: Option<GameId>,
        #[ts(optional)]
        team: Option<Team>,
    },
}

impl Record for Lab {
    const KIND: &str = "lab";

    fn key(&self) -> (&str, &str) {
        (&self.class, &self.id)
    }
}

impl Lab {
    pub fn all_games(&self) -> impl Iterator<Item = &GameId> {
        self.earlier.iter().chain(&self.games)
    }

    fn order_all(&self, command: &HostCommand, changes: &mut GameChanges) {
        self.games.iter().for_each(|game| changes.order(game, command.clone()));
    }
}

impl Courses {
    pub async fn start_lab(
        self: &Arc<Self>,
        id: &str,
        asker: &Account,
        new: NewLab,
    ) -> Result<LabMonitor, Error> {
        self.class_for(id, asker, ClassRole::Assistant).await?;
        let mut settings = new.settings.unwrap_or_default();
        settings.preset.get_or_insert(Preset::Beginner);
        let size = within("size", new.size.unwrap_or(6), 2..=200)? as usize;
        let mut lab = Lab {
            class: id.to_owned(),
            id: random_id(),
            host: asker.player_id(),
            started_at: now().0,
            settings: settings.for_new_game(new.mode)?,
            subject: self.subject_for(asker, &new.subject).await?,
            seeds: self.seeds_for(asker, &new.subject).await?,
            mode: new.mode,
            grouping: new.teams.unwrap_or_default(),
            paused: false,
            games: Vec::new(),
            earlier: Vec::new(),
            seats: BTreeMap::new(),
            no_shows: BTreeSet::new(),
            movers: None,
        };
        let _lock = self.lock(id).await;
        let mut changes = GameChanges::default();
        let (mut class, _) = self.class_for(id, asker, ClassRole::Assistant).await?;
        if class.lab.replace(lab.id.clone()).is_some() {
            Err(Denial::LabRunning)?;
        }
        let mut students = self.students(id).await?;
        students.retain(|it| new.everyone == Some(true) || self.is_in_class(id, &it.account.id));
        students.first().ok_or(Denial::NobodyPresent)?;
        within("students", students.len() as u32, 1..=MAX_STUDENTS)?;
        let pupils = students.iter().enumerate().map(|(place, it)| Pupil {
            place,
            rating: it.account.rating.rounded(),
            group: it.group(),
            last_team: it.member.last_team,
        });
        let dealt = teams::deal(pupils.collect(), lab.mode, lab.grouping, size, &mut rand::rng());
        for sides in dealt {
            let sides = sides.map(|side| side.iter().map(|it| &students[it.place]).collect());
            lab.open_game(sides, &mut changes)?;
        }
        changes.records.put(&class)?;
        changes.records.put(&lab)?;
        // This comes first, since a write can succeed although it reports a failure.
        self.run_lab(id, &lab.id);
        self.commit_changes(id, changes).await?;
        self.monitor_of(&class).await
    }

    pub async fn steer_lab(
        &self,
        id: &str,
        asker: &Account,
        order: LabOrder,
    ) -> Result<LabMonitor, Error> {
        let _lock = self.lock(id).await;
        let mut changes = GameChanges::default();
        let (mut class, _) = self.class_for(id, asker, ClassRole::Assistant).await?;
        let mut lab = self.running_lab(&class).await?.ok_or(Denial::LabOver)?;
        match order {
            LabOrder::Pause | LabOrder::Resume => {
                lab.paused = matches!(order, LabOrder::Pause);
                let command = if lab.paused { HostCommand::Pause } else { HostCommand::Unpause };
                lab.order_all(&command, &mut changes);
            }
            LabOrder::Extend { minutes } => {
                let time = Millis::from_seconds(60 * within("minutes", minutes, 1..=600)?);
                lab.order_all(&HostCommand::Extend(time), &mut changes);
            }
            LabOrder::Rematch => self.rematch(&mut lab, &mut changes).await?,
            LabOrder::End => {
                lab.order_all(&HostCommand::End, &mut changes);
                class.lab = None;
                changes.records.put(&class)?;
            }
            LabOrder::Remove { student } => {
                lab.unseat(&self.student(id, &student).await?, &mut changes);
            }
            LabOrder::Move { student, game, team } => {
                let student = self.student(id, &student).await?;
                self.reseat(&mut lab, &student, (game, team), &mut changes).await?;
            }
        }
        changes.records.put(&lab)?;
        self.commit_changes(id, changes).await?;
        if class.lab.is_none() {
            // This only saves work: without it, grading reads the games' logs each time.
            lab.movers = Some(self.movers(lab.all_games()).await?);
            self.site.store.put(&lab).await?;
        }
        self.monitor_of(&class).await
    }

    /// The accounts that sent a mutant, a test or a claim in any of these games. If there are any,
    /// it adds whoever came to a duel that is void because their opponent did not.
    pub(super) async fn movers<'a>(
        &self,
        games: impl IntoIterator<Item = &'a GameId>,
    ) -> Result<HashSet<String>, Error> {
        let mut movers = HashSet::new();
        let mut left_waiting = Vec::new();
        for id in Vec::from_iter(games) {
            let Some(log) = self.site.store.log(id).await? else { continue };
            let people = log.game.movers().into_iter().map(|seat| log.game.player(seat));
            movers.extend(people.filter(|it| it.bot.is_none()).map(|it| it.id.0.clone()));
            let game = &log.game;
            let came = game.seats().filter(|seat| game.is_void() && !game.called.contains(seat));
            let came = came.map(|seat| game.player(seat)).filter(|player| player.bot.is_none());
            left_waiting.extend(came.map(|player| player.id.0.clone()));
        }
        if !movers.is_empty() {
            movers.extend(left_waiting);
        }
        Ok(movers)
    }

    async fn running_lab(&self, class: &Class) -> Result<Option<Lab>, Error> {
        let Some(lab) = &class.lab else { return Ok(None) };
        Ok(self.site.store.record(&class.id, lab).await?)
    }
}
