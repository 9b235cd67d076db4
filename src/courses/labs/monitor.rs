//! Every game of a lab at a glance, and who needs help.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::lab::LabSession;
use super::running_lab;
use crate::courses::ClassRequestContext;
use crate::courses::class::{Class, ClassRole, load_students};
use crate::games::{RecentMoveAttempts, RefusalKind};
use crate::rules::{self, Game, GameId, GameMode, GameSummary, Millis, Seat, Timestamp};
use crate::site::{Result, now};

const IDLE: Millis = Millis(3 * 60_000);
const STUCK_REFUSALS: u32 = 3;

/// What a class's staff see of its lab.
#[derive(Serialize, TS, ToSchema)]
pub struct LabMonitorView {
    pub now: Timestamp,
    /// None while no lab is running.
    pub lab: Option<RunningLab>,
    pub students: Vec<LabStudent>,
    /// The games of the latest lab that has ended.
    pub last_games: Vec<GameId>,
}

/// The games of the lab that is running.
#[derive(Serialize, TS, ToSchema)]
pub struct RunningLab {
    pub mode: GameMode,
    pub paused: bool,
    pub games: Vec<GameSummary>,
}

/// Where a student plays in a lab, and whether they need help.
#[derive(Serialize, TS, ToSchema)]
pub struct LabStudent {
    pub account: String,
    pub name: String,
    pub present: bool,
    pub game: Option<GameId>,
    pub removed: bool,
    /// How long they have tried nothing while they could have, once that is three minutes.
    pub idle_ms: Option<Millis>,
    /// Their refused moves and trial runs in a row, once those are three, and the last one's kind.
    pub stuck: Option<(u32, RefusalKind)>,
}

pub async fn view_lab(context: &ClassRequestContext) -> Result<LabMonitorView> {
    let (class, _) = context.require_role(ClassRole::Assistant).await?;
    build_monitor(context, &class).await
}

pub(super) async fn build_monitor(
    context: &ClassRequestContext,
    class: &Class,
) -> Result<LabMonitorView> {
    let organiser = &context.courses.organiser;
    let (lab, mut handles) = (running_lab(context.store(), class).await?, HashMap::new());
    for id in lab.iter().flat_map(|it| &it.games) {
        handles.insert(id, organiser.games.handle(id).await?);
    }
    let students = load_students(context.store(), &class.id).await?;
    let students = students.into_iter().map(|person| {
        let player = person.account.player_id();
        let seat = lab.as_ref().and_then(|lab| lab.seats.get(&player.0));
        let has_left = |id: &GameId| handles.get(id).is_some_and(|it| it.game().has_left(&player));
        let game = seat.cloned().flatten().filter(|id| !has_left(id));
        let playing = game.as_ref().and_then(|id| handles.get(id)).and_then(|handle| {
            let game = handle.game();
            let seat = game.seat_of(&player).filter(|_| !game.is_over())?;
            Some((idle_time(&game, seat, handle.activity(seat)), handle.activity(seat)))
        });
        let refusals =
            playing.and_then(|(_, activity)| Some((activity.refusals, activity.last_refusal?)));
        LabStudent {
            name: person.distinct_name,
            present: organiser.attendance.is_in_class(&class.id, &player.0),
            account: person.account.id,
            removed: seat.is_some_and(Option::is_none),
            game,
            idle_ms: playing.and_then(|(idle, _)| idle).filter(|&idle| idle >= IDLE),
            stuck: refusals.filter(|&(count, _)| count >= STUCK_REFUSALS),
        }
    });
    let last = match lab {
        Some(_) => None,
        None => context.store().records_in::<LabSession>(&class.id).await?.pop(),
    };
    Ok(LabMonitorView {
        now: now(),
        students: students.collect(),
        lab: lab.as_ref().map(|lab| RunningLab {
            mode: lab.mode,
            paused: lab.paused,
            games: lab.games.iter().map(|it| rules::summary(&handles[it].game())).collect(),
        }),
        last_games: last.iter().flat_map(|it| it.all_games()).cloned().collect(),
    })
}

/// In a duel, only someone whose turn it is can be idle.
fn idle_time(game: &Game, seat: Seat, activity: RecentMoveAttempts) -> Option<Millis> {
    let since = game.battle.running_since.or(game.task(seat).map(|it| it.settled_until));
    let since = since.filter(|_| game.paused_at.is_none())?;
    Some(now().since(activity.last_at.map_or(since, |it| it.max(since))))
}
