//! The lobby: pairs waiting players of one language by rating, less strictly the longer they wait.

use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;
use rand::seq::IteratorRandom;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::task::JoinHandle;

use super::creation::{create_for_pair, require_same_language};
use super::registry::GameRegistry;
use crate::accounts::AccountError;
use crate::rules::{GameId, Language, PlayerId, Timestamp};
use crate::site::{RequestError, Result, language_or_default, now};
use crate::store::Account;
use crate::subjects::{SubjectDifficulty, subject_page, subjects_in};

const FIRST_GAP: f64 = 200.0;
const GAP_PER_SECOND: f64 = 50.0;
/// Hard subjects are chosen only when both players are rated at least this.
const HARD_FROM: f64 = 1600.0;
const RECHECK: Duration = Duration::from_millis(500);

/// The way to the task that pairs the waiting players.
pub struct Lobby(mpsc::UnboundedSender<LobbyTaskMessage>);

pub(super) enum LobbyTaskMessage {
    Enter(Box<WaitingPlayer>),
    /// The reply has the tasks that are making a game for this person.
    Remove(PlayerId, oneshot::Sender<Vec<JoinHandle<()>>>),
}

/// Whether a player in the lobby still waits, or has a game.
#[derive(Clone, Debug)]
pub enum LobbyStatus {
    Waiting { others: usize },
    Over(Result<GameId>),
}

pub(super) struct WaitingPlayer {
    account: Account,
    subject: Option<String>,
    language: Language,
    since: Timestamp,
    status: watch::Sender<LobbyStatus>,
}

impl Lobby {
    pub(super) fn new() -> (Self, mpsc::UnboundedReceiver<LobbyTaskMessage>) {
        let (sender, requests) = mpsc::unbounded_channel();
        (Self(sender), requests)
    }

    /// Returns once any game that they were just paired for is stored.
    pub(super) async fn remove(&self, person: &PlayerId) -> Result<()> {
        let (reply, pairings) = oneshot::channel();
        self.0
            .send(LobbyTaskMessage::Remove(person.clone(), reply))
            .map_err(RequestError::internal)?;
        for pairing in pairings.await.map_err(RequestError::internal)? {
            pairing.await.map_err(RequestError::internal)?;
        }
        Ok(())
    }
}

/// Waits for an opponent until the receiver is dropped.
pub async fn enter_lobby(
    games: &GameRegistry,
    account: Account,
    subject: Option<String>,
    language: Option<Language>,
) -> Result<watch::Receiver<LobbyStatus>> {
    let of_subject =
        subject.as_deref().map(subject_page).transpose()?.map(|page| page.entry.language);
    of_subject.map(|of_subject| require_same_language(language, of_subject)).transpose()?;
    let language = language_or_default(&games.site, of_subject.or(language)).await?;
    games.site.storage.require_room(&account.player_id(), false)?;
    games.open_games.require_room(&account)?;
    let (status, receiver) = watch::channel(LobbyStatus::Waiting { others: 0 });
    let waiter = WaitingPlayer { account, subject, language, since: now(), status };
    games
        .lobby
        .0
        .send(LobbyTaskMessage::Enter(Box::new(waiter)))
        .map_err(RequestError::internal)?;
    Ok(receiver)
}

pub(super) async fn run_lobby(
    games: Arc<GameRegistry>,
    mut requests: mpsc::UnboundedReceiver<LobbyTaskMessage>,
) {
    let mut waiters: Vec<WaitingPlayer> = Vec::new();
    let mut pairings: Vec<([PlayerId; 2], JoinHandle<()>)> = Vec::new();
    loop {
        tokio::select! {
            Some(request) = requests.recv() => match request {
                LobbyTaskMessage::Enter(waiter) => waiters.push(*waiter),
                LobbyTaskMessage::Remove(person, reply) => {
                    let refusal = LobbyStatus::Over(Err(AccountError::NotSignedIn.into()));
                    for own in waiters.extract_if(.., |waiter| waiter.account.id == person.0) {
                        own.status.send_replace(refusal.clone());
                    }
                    let own = pairings.extract_if(.., |(pair, _)| pair.contains(&person));
                    reply.send(own.map(|(_, task)| task).collect()).ok();
                }
            },
            () = tokio::time::sleep(RECHECK), if !waiters.is_empty() => {}
            else => return,
        }
        waiters.retain(|waiter| !waiter.status.is_closed());
        pairings.retain(|(_, task)| !task.is_finished());
        while let Some(pair) = closest_pair(&waiters, now()) {
            let accounts = pair.map(|waiter| waiter.account.clone());
            let subject = subject_for(pair);
            // A player who waits in two tabs gets one game, in both.
            let is_paired =
                |waiter: &mut WaitingPlayer| accounts.iter().any(|one| one.id == waiter.account.id);
            let paired: Vec<_> = waiters.extract_if(.., is_paired).collect();
            let people = accounts.each_ref().map(Account::player_id);
            let games = Arc::clone(&games);
            let task = tokio::spawn(async move {
                let game = create_for_pair(&games, accounts.each_ref(), &subject).await;
                for waiter in paired {
                    waiter.status.send_replace(LobbyStatus::Over(game.clone()));
                }
            });
            pairings.push((people, task));
        }
        let people = waiters.iter().map(|waiter| (waiter.language, &waiter.account.id));
        let people = people.unique().counts_by(|(language, _)| language);
        for waiter in &waiters {
            let others = people[&waiter.language] - 1;
            waiter.status.send_if_modified(|status| {
                let old = std::mem::replace(status, LobbyStatus::Waiting { others });
                !matches!(old, LobbyStatus::Waiting { others: told } if told == others)
            });
        }
    }
}

/// Of those who may play each other, the two with the closest ratings. The earlier comes first.
fn closest_pair(waiters: &[WaitingPlayer], now: Timestamp) -> Option<[&WaitingPlayer; 2]> {
    let gap =
        |[a, b]: &[&WaitingPlayer; 2]| (a.account.rating.rating - b.account.rating.rating).abs();
    let may_play = |pair @ [a, b]: &[&WaitingPlayer; 2]| {
        let waited = now.since(a.since).0 as f64 / 1000.0;
        a.account.id != b.account.id
            && a.language == b.language
            && (a.subject.is_none() || b.subject.is_none() || a.subject == b.subject)
            && gap(pair) <= FIRST_GAP + GAP_PER_SECOND * waited
    };
    let pairs = waiters.iter().tuple_combinations().map(|(earlier, later)| [earlier, later]);
    pairs.filter(may_play).min_by(|one, other| gap(one).total_cmp(&gap(other)))
}

fn subject_for(pair: [&WaitingPlayer; 2]) -> String {
    let are_strong = pair.iter().all(|waiter| waiter.account.rating.rating >= HARD_FROM);
    let subjects = subjects_in(pair[0].language);
    let fitting =
        subjects.filter(|entry| are_strong || entry.difficulty != SubjectDifficulty::Hard);
    let wanted = pair.iter().find_map(|waiter| waiter.subject.clone());
    wanted.or_else(|| Some(fitting.choose(&mut rand::rng())?.id.clone())).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Rating;

    fn waiter(id: &str, rating: f64, subject: Option<&str>) -> WaitingPlayer {
        let rating = Rating { rating, deviation: 350.0, volatility: 0.06 };
        let account = Account { id: id.into(), rating, ..Account::default() };
        let status = watch::Sender::new(LobbyStatus::Waiting { others: 0 });
        WaitingPlayer {
            account,
            subject: subject.map(String::from),
            language: Language::Rust,
            since: Timestamp(0),
            status,
        }
    }

    fn pair(waiters: &[WaitingPlayer], seconds: i64) -> Option<[&str; 2]> {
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
    fn only_those_of_one_language_meet_and_get_a_subject_in_it() {
        let java =
            |id, rating| WaitingPlayer { language: Language::Java, ..waiter(id, rating, None) };
        let waiters = [java("a", 1500.0), waiter("b", 1500.0, None), java("c", 1600.0)];
        assert_eq!(pair(&waiters[..2], 60), None);
        assert_eq!(pair(&waiters, 0), Some(["a", "c"]));
        let subject = closest_pair(&waiters, Timestamp(0)).map(subject_for).unwrap();
        assert_eq!(subject_page(&subject).unwrap().entry.language, Language::Java);
    }

    #[test]
    fn nobody_meets_themselves_or_someone_who_wants_another_subject() {
        assert_eq!(pair(&[waiter("a", 1500.0, None), waiter("a", 1500.0, None)], 60), None);
        let waiters = [waiter("a", 1500.0, Some("lift")), waiter("b", 1500.0, Some("bowling"))];
        assert_eq!(pair(&waiters, 60), None);
        let waiters = [waiter("a", 1500.0, None), waiter("b", 1500.0, Some("bowling"))];
        assert_eq!(closest_pair(&waiters, Timestamp(0)).map(subject_for).unwrap(), "bowling");
    }
}
