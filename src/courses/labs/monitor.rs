//! Every game of a lab at a glance, and who needs help.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::accounts::now;
use crate::courses::Courses;
use crate::courses::class::{Class, ClassRole};
use crate::play::{Activity, Error, Snag};
use crate::rules::{self, Game, GameId, GameSummary, Millis, Mode, Seat, Timestamp};
use crate::store::Account;

const IDLE: Millis = Millis(3 * 60_000);
const STUCK_REFUSALS: u32 = 3;

#[derive(Serialize, TS, ToSchema)]
pub struct LabMonitor {
    pub now: Timestamp,
    /// None while no lab is running.
    pub lab: Option<RunningLab>,
    pub students: Vec<LabStudent>,
    /// The games of the latest lab that has ended.
    pub last_games: Vec<GameId>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct RunningLab {
    pub mode: Mode,
    pub paused: bool,
    pub games: Vec<GameSummary>,
}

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
    pub stuck: Option<(u32, Snag)>,
}

impl Courses {
    pub async fn monitor(&self, id: &str, asker: &Account) -> Result<LabMonitor, Error> {
        self.monitor_of(&self.class_for(id, asker, ClassRole::Assistant).await?.0).await
    }

    pub(super) async fn monitor_of(&self, class: &Class) -> Result<LabMonitor, Error> {
        let (lab, mut tables) = (self.running_lab(class).await?, HashMap::new());
        for id in lab.iter().flat_map(|it| &it.games) {
            tables.insert(id, self.site.play.table(id).await?);
        }
        let students = self.students(&class.id).await?.into_iter().map(|person| {
            let seat = lab.as_ref().and_then(|it| it.seats.get(&person.account.id));
            let has_left = |id: &GameId| {
                tables
                    .get(id)
                    .is_some_and(|table| table.game().has_left(&person.account.player_id()))
            };
            let game = seat.cloned().flatten().filter(|id| !has_left(id));
            let playing = game.as_ref().and_then(|it| tables.get(it)).and_then(|table| {
                let (game, id) = (table.game(), person.account.player_id());
                let seat = game.seat_of(&id).filter(|_| !game.is_over())?;
                Some((idle(&game, seat, table.activity(seat)), table.activity(seat)))
            });
            LabStudent {
                name: person.distinct_name,
                present: self.is_in_class(&class.id, &person.account.id),
                account: person.account.id,
                removed: seat.is_some_and(Option::is_none),
                game,
                idle_ms: playing.and_then(|it| it.0).filter(|&it| it >= IDLE),
                stuck: playing
                    .and_then(|(_, it)| Some((it.refusals, it.snag?)))
                    .filter(|it| it.0 >= STUCK_REFUSALS),
            }
        });
        let last = match lab {
            Some(_) => None,
            None => self.site.store.records_in::<super::Lab>(&class.id).await?.pop(),
        };
        Ok(LabMonitor {
            now: now(),
            students: students.collect(),
            lab: lab.as_ref().map(|lab| RunningLab {
                mode: lab.mode,
                paused: lab.paused,
                games: lab.games.iter().map(|it| rules::summary(&tables[it].game())).collect(),
            }),
            last_games: last.iter().flat_map(|it| it.all_games()).cloned().collect(),
        })
    }
}

/// In a duel, only someone whose turn it is can be idle.
fn idle(game: &Game, seat: Seat, activity: Activity) -> Option<Millis> {
    let since = game.battle.running_since.or(game.task(seat).map(|it| it.settled_until));
    let since = since.filter(|_| game.paused_at.is_none())?;
    Some(now().since(activity.last_at.map_or(since, |it| it.max(since))))
}
