//! Keeps a tournament going: starts duels when both players are there, and takes their results.

use std::sync::Arc;
use std::time::Duration;

use super::board::scores;
use super::state::{Match, MatchEnd, Tournament};
use crate::accounts::{now, random_id};
use crate::courses::Courses;
use crate::courses::game_changes::GameChanges;
use crate::play::{Error, organised_game, person};
use crate::rules::{GameId, HostCommand, Millis, Setup, Team, Timestamp};
use crate::store::Log;

const BEAT: Duration = Duration::from_millis(500);
/// A page in view reports every few seconds.
const READY: Duration = Duration::from_secs(15);

impl Courses {
    pub(in crate::courses) async fn resume_tournaments(self: &Arc<Self>) -> Result<(), Error> {
        for mut tournament in self.site.store.all_records::<Tournament>().await? {
            if tournament.finished || tournament.rounds.is_empty() {
                continue;
            }
            tournament.make_up_downtime(self.site.play.down_since(), now());
            self.site.store.put(&tournament).await?;
            self.run_tournament(&tournament.id);
        }
        Ok(())
    }

    /// Until it is finished or deleted.
    pub(super) fn run_tournament(self: &Arc<Self>, id: &str) {
        let (this, id, up_since) = (Arc::clone(self), id.to_owned(), now());
        self.runtime.spawn(async move {
            // A failure is in the log, and the next beat tries again.
            while this.beat(&id, up_since).await.unwrap_or(true) {
                tokio::time::sleep(BEAT).await;
            }
        });
    }

    async fn beat(&self, id: &str, up_since: Timestamp) -> Result<bool, Error> {
        let _lock = self.lock(id).await;
        let Some(mut it) = self.site.store.record::<Tournament>("", id).await? else {
            return Ok(false);
        };
        let mut changes = GameChanges::default();
        let (before, is_time) =
            (serde_json::to_string(&it)?, it.next_at().is_some_and(|at| at <= now()));
        if let Some(mut round) = it.round().cloned() {
            // Nobody could come while the server was down.
            let grace =
                round.started_at.max(up_since) + Millis::from_seconds(it.plan.grace_seconds);
            for open in round.matches.iter_mut().filter(|it| it.end.is_none()) {
                match open.game.clone() {
                    Some(game) => self.follow(&it, open, &game, is_time).await?,
                    None => {
                        let is_last_call = is_time || grace <= now();
                        self.call(&mut it, open, is_last_call, &mut changes).await?;
                    }
                }
            }
            it.rounds.pop();
            it.rounds.push(round);
            it.close_round(now());
        } else if is_time {
            it.start_round(now());
        }
        if serde_json::to_string(&it)? != before {
            changes.records.put(&it)?;
            self.commit_changes(id, changes).await?;
        }
        if it.round().is_some() && it.cut_off_at.is_some() {
            self.site.play.note_running_clock();
        }
        Ok(!it.finished && !it.rounds.is_empty())
    }

    async fn follow(
        &self,
        it: &Tournament,
        open: &mut Match,
        id: &GameId,
        is_time: bool,
    ) -> Result<(), Error> {
        let table = self.site.play.table(id).await?;
        if is_time {
            table.order(HostCommand::End).await?;
        }
        let (game, players) = (table.game(), Vec::from_iter(open.both()));
        let Some(result) = &game.result else { return Ok(()) };
        (open.scores, open.winner) =
            (Some(scores(&game)), result.winner.map(|seat| players[seat.0]));
        open.end = Some(MatchEnd::Played);
        if open.winner.is_none() && it.is_knockout() {
            open.winner = result.tiebreak.map(|seat| players[seat.0]).or(open.both().min());
            open.end = Some(MatchEnd::Tiebreak);
        }
        Ok(())
    }

    async fn call(
        &self,
        it: &mut Tournament,
        open: &mut Match,
        is_last_call: bool,
        changes: &mut GameChanges,
    ) -> Result<(), Error> {
        let is_here = |&at: &usize| {
            !it.entrants[at].withdrawn
                && self.presence.is_within(&it.id, &it.entrants[at].account.0, READY)
        };
        let (here, away): (Vec<_>, Vec<_>) = open.both().partition(is_here);
        if away.is_empty() {
            open.game = Some(changes.add_game(self.new_duel(it, &here).await?));
        } else if is_last_call || away.iter().all(|&at| it.entrants[at].withdrawn) {
            // A knockout needs someone to go on, and then it is the better seed.
            open.winner = here.first().copied().or(open.both().min().filter(|_| it.is_knockout()));
            open.end = Some(MatchEnd::NoShow);
            away.into_iter().for_each(|at| it.entrants[at].withdrawn = true);
        }
        Ok(())
    }

    async fn new_duel(&self, it: &Tournament, players: &[usize]) -> Result<Log, Error> {
        let mut seated = Vec::new();
        for (&player, team) in players.iter().zip([Team::Attackers, Team::Defenders]) {
            let account = self.site.store.account(&it.entrants[player].account).await?;
            seated.extend(account.map(|it| (person(&it), team)));
        }
        let setup = Setup {
            id: GameId(random_id()),
            mode: crate::rules::Mode::Duel,
            settings: it.settings.clone(),
            subject: it.subjects[(it.rounds.len() - 1) % it.subjects.len()].clone(),
            creator: it.host.clone(),
            public: false,
            organiser: Some(format!("/tournaments/{}", it.id)),
            created_at: now(),
        };
        organised_game(setup, seated, &[], false)
    }
}
