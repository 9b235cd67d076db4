//! The lobby: pairs waiting players by rating, less strictly the longer they wait.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use rand::seq::IteratorRandom;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::task::JoinHandle;

use super::{Difficulty, Error, Play, catalogue};
use crate::accounts::{AccountRefusal, now};
use crate::rules::{GameId, PlayerId, Timestamp};
use crate::store::Account;

const FIRST_GAP: f64 = 200.0;
const GAP_PER_SECOND: f64 = 50.0;
/// Hard subjects are dealt only when both players are rated at least this.
const HARD_FROM: f64 = 1600.0;
const RECHECK: Duration = Duration::from_millis(500);

pub struct Lobby(mpsc::UnboundedSender<Request>);

pub(super) enum Request {
    Enter(Box<Waiter>),
    /// The reply has the tasks that are making a game for this person.
    Remove(PlayerId, oneshot::Sender<Vec<JoinHandle<()>>>),
}

#[derive(Clone, Debug)]
pub enum Wait {
    Waiting { others: usize },
    Over(Result<GameId, Error>),
}

pub(super) struct Waiter {
    account: Account,
    subject: Option<String>,
    since: Timestamp,
    news: watch::Sender<Wait>,
}

impl Lobby {
    pub(super) fn new() -> (Self, mpsc::UnboundedReceiver<Request>) {
        let (door, arrivals) = mpsc::unbounded_channel();
        (Self(door), arrivals)
    }

    /// Returns once any game that they were just paired for is stored.
    pub(super) async fn remove(&self, person: &PlayerId) -> Result<(), Error> {
        let (reply, pairings) = oneshot::channel();
        self.0.send(Request::Remove(person.clone(), reply)).map_err(Error::internal)?;
        for pairing in pairings.await.map_err(Error::internal)? {
            pairing.await.map_err(Error::internal)?;
        }
        Ok(())
    }
}

impl Play {
    /// Waits for an opponent until the receiver is dropped.
    pub fn enter_lobby(
        &self,
        account: Account,
        subject: Option<String>,
    ) -> Result<watch::Receiver<Wait>, Error> {
        subject.as_deref().map(catalogue::subject_page).transpose()?;
        self.storage.require_room(&account.player_id(), false)?;
        self.open_games.require_room(&account)?;
        let (news, wait) = watch::channel(Wait::Waiting { others: 0 });
        self.lobby
            .0
            .send(Request::Enter(Box::new(Waiter { account, subject, since: now(), news })))
            .map_err(Error::internal)?;
        Ok(wait)
    }

    pub(super) async fn run_lobby(self: Arc<Self>, mut arrivals: mpsc::UnboundedReceiver<Request>) {
        let mut waiters: Vec<Waiter> = Vec::new();
        let mut pairings: Vec<([PlayerId; 2], JoinHandle<()>)> = Vec::new();
        loop {
            tokio::select! {
                Some(request) = arrivals.recv() => match request {
                    Request::Enter(waiter) => waiters.push(*waiter),
                    Request::Remove(person, reply) => {
                        let refusal = Wait::Over(Err(AccountRefusal::NotSignedIn.into()));
                        for own in waiters.extract_if(.., |waiter| waiter.account.id == person.0) {
                            own.news.send_replace(refusal.clone());
                        }
                        let own = pairings.extract_if(.., |(pair, _)| pair.contains(&person));
                        reply.send(own.map(|(_, task)| task).collect()).ok();
                    }
                },
                () = tokio::time::sleep(RECHECK), if !waiters.is_empty() => {}
                else => return,
            }
            waiters.retain(|waiter| !waiter.news.is_closed());
            pairings.retain(|(_, task)| !task.is_finished());
            while let Some(pair) = closest_pair(&waiters, now()) {
                let accounts = pair.map(|waiter| waiter.account.clone());
                let subject = subject_for(pair);
                // A player who waits in two tabs gets one game, in both.
                let is_paired =
                    |waiter: &mut Waiter| accounts.iter().any(|one| one.id == waiter.account.id);
                let paired = waiters.extract_if(.., is_paired).collect();
                let people = accounts.each_ref().map(Account::player_id);
                let seating = Arc::clone(&self).seat_pair(accounts, subject, paired);
                pairings.push((people, tokio::spawn(seating)));
            }
            let people: HashSet<&str> = waiters.iter().map(|waiter| &*waiter.account.id).collect();
            for waiter in &waiters {
                let others = people.len() - 1;
                waiter.news.send_if_modified(|wait| {
                    let old = std::mem::replace(wait, Wait::Waiting { others });
                    !matches!(old, Wait::Waiting { others: told } if told == others)
                });
            }
        }
    }

    async fn seat_pair(
        self: Arc<Self>,
        accounts: [Account; 2],
        subject: String,
        paired: Vec<Waiter>,
    ) {
        let game = self.create_for_pair(accounts.each_ref(), &subject).await;
        for waiter in paired {
            waiter.news.send_replace(Wait::Over(game.clone()));
        }
    }
}

/// Of those who may play each other, the two with the closest ratings. The earlier comes first.
fn closest_pair(waiters: &[Waiter], now: Timestamp) -> Option<[&Waiter; 2]> {
    let gap = |[a, b]: &[&Waiter; 2]| (a.account.rating.rating - b.account.rating.rating).abs();
    let may_play = |pair @ [a, b]: &[&Waiter; 2]| {
        let waited = now.since(a.since).0 as f64 / 1000.0;
        a.account.id != b.account.id
            && (a.subject.is_none() || b.subject.is_none() || a.subject == b.subject)
            && gap(pair) <= FIRST_GAP + GAP_PER_SECOND * waited
    };
    let pairs = waiters.iter().enumerate().flat_map(|(index, earlier)| {
        waiters[index + 1..].iter().map(move |later| [earlier, later])
    });
    pairs.filter(may_play).min_by(|one, other| gap(one).total_cmp(&gap(other)))
}

fn subject_for(pair: [&Waiter; 2]) -> String {
    let are_strong = pair.iter().all(|waiter| waiter.account.rating.rating >= HARD_FROM);
    let fitting = catalogue::subjects()
        .iter()
        .filter(|entry| are_strong || entry.difficulty != Difficulty::Hard);
    let wish = pair.iter().find_map(|waiter| waiter.subject.clone());
    wish.or_else(|| Some(fitting.choose(&mut rand::rng())?.id.clone())).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Rating;

    fn waiter(id: &str, rating: f64, subject: Option<&str>) -> Waiter {
        let account = Account {
            id: id.into(),
            name: id.into(),
            email: None,
            password_hash: None,
            admin: false,
            instructor: false,
            research: None,
            pseudonym: id.into(),
            rating: Rating { rating, deviation: 350.0, volatility: 0.06 },
            created_at: 0,
            invited_by: None,
            email_verified: false,
            sign_in_name: None,
            unclaimed: false,
            roster_email: None,
            deleted: false,
        };
        let news = watch::Sender::new(Wait::Waiting { others: 0 });
        Waiter { account, subject: subject.map(String::from), since: Timestamp(0), news }
    }

    fn pair(waiters: &[Waiter], seconds: i64) -> Option<[&str; 2]> {
        closest_pair(waiters, Timestamp(seconds * 1000))
            .map(|pair| pair.map(|one| &*one.account.id))
    }

    #[test]
    fn the_closest_ratings_go_first() {
        let waiters =
            [waiter("a", 1500.0, None), waiter("b", 1650.0, None), waiter("c", 1520.0, None)];
        assert_eq!(pair(&waiters, 0), Some(["a", "c"]));
    }

    #[test]
    fn a_wide_gap_is_accepted_after_a_wait() {
        let waiters = [waiter("a", 1200.0, None), waiter("b", 1900.0, None)];
        assert_eq!(pair(&waiters, 9), None);
        assert_eq!(pair(&waiters, 10), Some(["a", "b"]));
    }

    #[test]
    fn nobody_meets_themselves_or_a_different_wish() {
        assert_eq!(pair(&[waiter("a", 1500.0, None), waiter("a", 1500.0, None)], 60), None);
        let waiters = [waiter("a", 1500.0, Some("lift")), waiter("b", 1500.0, Some("bowling"))];
        assert_eq!(pair(&waiters, 60), None);
        let waiters = [waiter("a", 1500.0, None), waiter("b", 1500.0, Some("bowling"))];
        assert_eq!(closest_pair(&waiters, Timestamp(0)).map(subject_for).unwrap(), "bowling");
    }
}
