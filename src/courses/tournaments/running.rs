//! Keeps a tournament going: starts duels when both players are there, and takes their results.

use std::sync::Arc;
use std::time::Duration;

use super::board::scores;
use super::state::{Entrant, Match, MatchEnd, Tournament};
use crate::accounts::{now, random_id};
use crate::courses::Courses;
use crate::courses::game_changes::GameChanges;
use crate::play::{Error, organised_game, person};
use crate::rules::{GameId, HostCommand, Millis, Player, Setup, Team, Timestamp};
use crate::store::Log;

const BEAT: Duration = Duration::from_millis(500);
/// A longer gap between two beats is downtime: the machine slept, or the database was away.
const LONGEST_GAP: Millis = Millis(10_000);
/// A player counts as present for this long after their last page has closed, as in a reload.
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
        let (this, id) = (Arc::clone(self), id.to_owned());
        self.runtime.spawn(async move {
            let mut last_beat = now();
            loop {
                match this.beat(&id, last_beat).await {
                    Ok(true) => last_beat = now(),
                    Ok(false) => break,
                    // A failure is in the log, and the next beat tries again.
                    Err(_) => {}
                }
                tokio::time::sleep(BEAT).await;
            }
        });
    }

    pub(super) fn is_present(&self, tournament: &str, entrant: &Entrant) -> bool {
        !entrant.withdrawn && self.presence.is_within(tournament, &entrant.account.0, READY)
    }

    async fn beat(&self, id: &str, last_beat: Timestamp) -> Result<bool, Error> {
        let _lock = self.lock(id).await;
        let Some(mut it) = self.site.store.record::<Tournament>("", id).await? else {
            return Ok(false);
        };
        let mut changes = GameChanges::default();
        let before = serde_json::to_string(&it)?;
        if now().since(last_beat) > LONGEST_GAP {
            it.make_up_downtime(last_beat, now());
        }
        let is_time = it.next_at().is_some_and(|at| at <= now());
        if let Some(mut round) = it.round().cloned() {
            // Nobody could come while the server was down.
            let up_since = it.resumed_at.unwrap_or(round.started_at);
            let grace =
                round.started_at.max(up_since) + Millis::from_seconds(it.plan.grace_seconds);
            for open in round.matches.iter_mut().filter(|it| it.end.is_none()) {
                match open.game.clone() {
                    Some(game) => self.follow(&mut it, open, &game, is_time, grace).await?,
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
            it.go_on(now(), |entrant| self.is_present(id, entrant));
        }
        if serde_json::to_string(&it)? != before {
            changes.records.put(&it)?;
            self.commit_changes(id, changes).await?;
        }
        if it.round().is_some() || it.next_at().is_some() {
            self.site.play.note_running_clock();
        }
        Ok(!it.finished && !it.rounds.is_empty())
    }

    async fn follow(
        &self,
        it: &mut Tournament,
        open: &mut Match,
        id: &GameId,
        is_time: bool,
        grace_ends_at: Timestamp,
    ) -> Result<(), Error> {
        let table = self.site.play.table(id).await?;
        if is_time {
            table.order(HostCommand::End).await?;
        } else if self.has_waited_enough(it, open, &table.game(), grace_ends_at) {
            table.order(HostCommand::Void).await?;
        }
        let (game, players) = (table.game(), Vec::from_iter(open.both()));
        let Some(result) = &game.result else { return Ok(()) };
        if game.is_void() {
            it.settle_void_duel(open, &game);
            return Ok(());
        }
        (open.scores, open.winner) =
            (Some(scores(&game)), result.winner.map(|seat| players[seat.0]));
        open.end = Some(MatchEnd::Played);
        if open.winner.is_none() && it.is_knockout() {
            open.winner = result.tiebreak.map(|seat| players[seat.0]).or(open.both().min());
            open.end = Some(MatchEnd::Tiebreak);
            open.by_seed = result.tiebreak.is_none();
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
        let is_here = |&at: &usize| self.is_present(&it.id, &it.entrants[at]);
        let (here, away): (Vec<_>, Vec<_>) = open.both().partition(is_here);
        if away.is_empty() && open.players.1.is_none() {
            open.winner = Some(open.players.0);
            open.end = Some(MatchEnd::Bye);
        } else if away.is_empty() {
            open.game = Some(changes.add_game(self.new_duel(it, &here).await?));
        } else if is_last_call || away.iter().all(|&at| it.entrants[at].withdrawn) {
            it.settle_no_show(open, &away);
        }
        Ok(())
    }

    async fn new_duel(&self, it: &Tournament, players: &[usize]) -> Result<Log, Error> {
        let mut seated = Vec::new();
        for (&player, team) in players.iter().zip([Team::Attackers, Team::Defenders]) {
            let account = self.site.store.account(&it.entrants[player].account).await?;
            let name = it.distinct_names().swap_remove(player);
            seated.extend(account.map(|account| (Player { name, ..person(&account) }, team)));
        }
        let setup = Setup {
            id: GameId(random_id()),
            mode: crate::rules::Mode::Duel,
            settings: it.settings.clone(),
            subject: it.subjects[(it.rounds.len() - 1) % it.subjects.len()].clone(),
            creator: it.host.clone(),
            public: false,
            organiser: Some(format!("/tournaments/{}", it.id)),
            paired: true,
            created_at: now(),
        };
        organised_game(setup, seated, &[], false)
    }
}
