//! A lab: games for everyone who is present, started and steered together.

mod background_task;
mod lab;
mod monitor;
mod seating;
mod teams;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::ClassRequestContext;
use super::class::{Class, ClassRole, load_students};
use super::error::CourseError;
use crate::games::OrganisedGameWrites;
use crate::rules::{
    GameId, GameMode, GameSettingsRequest, HostCommand, Millis, SettingsPreset, Team,
};
use crate::site::{Result, now, random_id, require_in_range};
use crate::store::Store;
use crate::subjects::{find_subject, library_seeds};
pub use background_task::resume_labs;
use background_task::run_lab;
pub use lab::LabSession;
use monitor::build_monitor;
pub use monitor::{LabMonitorView, view_lab};
pub use seating::check_in_to_class;
use seating::{load_student, reseat, start_rematch};
use teams::{StudentToSeat, TeamGrouping};

const MAX_STUDENTS: u32 = 1000;

/// A request to start a lab.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewLab {
    /// A shipped subject, or one from the caller's library.
    pub subject: String,
    pub mode: GameMode,
    /// The preset is `beginner` unless it is given.
    pub settings: Option<GameSettingsRequest>,
    pub teams: Option<TeamGrouping>,
    /// The most players in a battle or melee. Default: 6.
    pub size: Option<u32>,
    /// Seats the absent too.
    pub everyone: Option<bool>,
}

/// What a class's staff can do to a running lab.
#[derive(Deserialize, TS, ToSchema)]
#[serde(tag = "order", rename_all = "snake_case")]
pub enum LabAction {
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

pub async fn start_lab(context: &ClassRequestContext, new: NewLab) -> Result<LabMonitorView> {
    let ClassRequestContext { id, asker, .. } = context;
    let organiser = &context.courses.organiser;
    let store = context.store();
    context.require_role(ClassRole::Assistant).await?;
    let mut settings = new.settings.unwrap_or_default();
    settings.preset.get_or_insert(SettingsPreset::Beginner);
    let size = require_in_range("size", new.size.unwrap_or(6), 2..=200)? as usize;
    let mut lab = LabSession {
        class: id.to_owned(),
        id: random_id(),
        host: asker.player_id(),
        started_at: now().0,
        settings: settings.for_new_game(new.mode)?,
        subject: find_subject(&organiser.games.subjects, asker, &new.subject).await?,
        seeds: library_seeds(&organiser.site, asker, &new.subject).await?.for_games(),
        mode: new.mode,
        grouping: new.teams.unwrap_or_default(),
        paused: false,
        games: Vec::new(),
        earlier: Vec::new(),
        seats: BTreeMap::new(),
        no_shows: BTreeSet::new(),
        movers: None,
    };
    let _lock = context.lock().await;
    let mut changes = OrganisedGameWrites::default();
    let (mut class, _) = context.require_role(ClassRole::Assistant).await?;
    if class.lab.replace(lab.id.clone()).is_some() {
        Err(CourseError::LabRunning)?;
    }
    let mut students = load_students(store, id).await?;
    let takes_everyone = new.everyone == Some(true);
    students.retain(|it| takes_everyone || organiser.attendance.is_in_class(id, &it.account.id));
    students.first().ok_or(CourseError::NobodyPresent)?;
    require_in_range("students", students.len() as u32, 1..=MAX_STUDENTS)?;
    let to_seat = students.iter().enumerate().map(|(place, it)| StudentToSeat {
        place,
        rating: it.account.rating.rounded(),
        group: it.group(),
        last_team: it.member.last_team,
    });
    let games = teams::deal(to_seat.collect(), lab.mode, lab.grouping, size, &mut rand::rng());
    for sides in games {
        let sides = sides.map(|side| side.iter().map(|it| &students[it.place]).collect());
        lab.open_game(sides, &mut changes)?;
    }
    changes.records.put(&class)?;
    changes.records.put(&lab)?;
    // This comes first, since a write can succeed although it reports a failure.
    run_lab(organiser, id, &lab.id);
    organiser.commit_changes(id, changes).await?;
    build_monitor(context, &class).await
}

pub async fn control_lab(
    context: &ClassRequestContext,
    action: LabAction,
) -> Result<LabMonitorView> {
    let organiser = &context.courses.organiser;
    let _lock = context.lock().await;
    let mut changes = OrganisedGameWrites::default();
    let (mut class, _) = context.require_role(ClassRole::Assistant).await?;
    let mut lab = running_lab(context.store(), &class).await?.ok_or(CourseError::LabOver)?;
    match action {
        LabAction::Pause | LabAction::Resume => {
            lab.paused = matches!(action, LabAction::Pause);
            let command = if lab.paused { HostCommand::Pause } else { HostCommand::Unpause };
            lab.order_all(&command, &mut changes);
        }
        LabAction::Extend { minutes } => {
            let time = Millis::from_seconds(60 * require_in_range("minutes", minutes, 1..=600)?);
            lab.order_all(&HostCommand::Extend(time), &mut changes);
        }
        LabAction::Rematch => start_rematch(&organiser.games, &mut lab, &mut changes).await?,
        LabAction::End => {
            lab.order_all(&HostCommand::End, &mut changes);
            class.lab = None;
            changes.records.put(&class)?;
        }
        LabAction::Remove { student } => {
            lab.unseat(&load_student(context.store(), &context.id, &student).await?, &mut changes);
        }
        LabAction::Move { student, game, team } => {
            let student = load_student(context.store(), &context.id, &student).await?;
            reseat(&organiser.games, &mut lab, &student, (game, team), &mut changes).await?;
        }
    }
    changes.records.put(&lab)?;
    organiser.commit_changes(&context.id, changes).await?;
    if class.lab.is_none() {
        // This only saves work: without it, grading reads the games' logs each time.
        lab.movers = Some(load_movers(context.store(), lab.all_games()).await?);
        context.store().put(&lab).await?;
    }
    build_monitor(context, &class).await
}

/// The accounts that sent a mutant, a test or a claim in any of these games. If there are any,
/// it adds whoever came to a duel that is void because their opponent did not.
pub async fn load_movers<'a>(
    store: &Store,
    games: impl IntoIterator<Item = &'a GameId>,
) -> Result<HashSet<String>> {
    let mut movers = HashSet::new();
    let mut left_waiting = Vec::new();
    for id in Vec::from_iter(games) {
        let Some(log) = store.log(id).await? else { continue };
        let people = log.game.move_authors().into_iter().map(|seat| log.game.player(seat));
        movers.extend(people.filter(|it| it.bot.is_none()).map(|it| it.id.0.clone()));
        let game = &log.game;
        let came = game.seats().filter(|seat| game.is_void() && !game.absent_seats.contains(seat));
        let came = came.map(|seat| game.player(seat)).filter(|player| player.bot.is_none());
        left_waiting.extend(came.map(|player| player.id.0.clone()));
    }
    if !movers.is_empty() {
        movers.extend(left_waiting);
    }
    Ok(movers)
}

async fn running_lab(store: &Store, class: &Class) -> Result<Option<LabSession>> {
    let Some(lab) = &class.lab else { return Ok(None) };
    Ok(store.record(&class.id, lab).await?)
}
