//! A live game. One task, the dealer, owns it; everyone else holds a `Table`, which sends that task
//! requests and reads what it has committed.

mod activity;
mod audience;
mod bots;
mod chores;
mod dealer;
mod forgetting;
mod hosting;
mod moves;
mod opening;
mod queue;
mod receipt;
mod record;
mod refereeing;
mod screening;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot, watch};

pub use activity::{Activity, Snag};
pub use receipt::{Answered, Verdict};

use super::creation::person;
use super::judging::{Errand, payer};
use super::reduction::Reduction;
use super::{
    Error, GameReport, MoveRequest, MutantsInPlay, Play, Progress, Receipt, Replacement, Trial,
    TrialRequest,
};
use crate::accounts::{now, random_id};
use crate::judge::SubjectFacts;
use crate::rules::{
    self, Command, Finding, Game, GameId, GameView, MutantId, Notice, PlayerId, Refusal, Seat,
    Team, Timestamp,
};
use crate::store::{Account, Log};

/// How long a script's answer is held for points that wait for the referee.
const REFEREE_WAIT: Duration = Duration::from_secs(60);

pub struct Table {
    play: Arc<Play>,
    /// Unbounded, since each sender waits for its reply.
    inbox: mpsc::UnboundedSender<Input>,
    feed: watch::Receiver<Snapshot>,
    activities: activity::Activities,
    audience: Arc<audience::Audience>,
}

/// A game as last committed. Readers take what they need from it, so none can hold up the game.
pub struct Snapshot {
    game: Arc<Game>,
    notices: Vec<Notice>,
    mutants_in_play: Arc<MutantsInPlay>,
}

type Reply<T> = oneshot::Sender<Result<T, Error>>;

enum Input {
    Move(moves::Arrival),
    Command(Command, Reply<()>),
    Forget(PlayerId, Reply<()>),
    /// Someone looks at a game that nobody was watching.
    Visit,
}

impl Table {
    pub(super) fn start(play: &Arc<Play>, log: Log, down_since: Option<Timestamp>) -> Self {
        let (inbox, inputs) = mpsc::unbounded_channel();
        let active_at = log.entries.last().map_or(log.game.setup.created_at, |entry| entry.at);
        let (publisher, feed) = watch::channel(Snapshot::of(play, log));
        play.mutants_in_play.note(&feed.borrow().game, active_at);
        let audience = Arc::<audience::Audience>::default();
        // A game that resumes after a restart is the only one that nobody has asked for.
        if down_since.is_none() {
            audience.note_visit();
        }
        let dealer = dealer::Dealer::new(Arc::clone(play), publisher, Arc::clone(&audience));
        play.runtime.spawn(dealer.run(inputs, down_since));
        Self { play: Arc::clone(play), inbox, feed, activities: Default::default(), audience }
    }

    pub fn feed(&self) -> watch::Receiver<Snapshot> {
        self.feed.clone()
    }

    pub fn view(&self, viewer: Option<&PlayerId>) -> GameView {
        self.feed.borrow().view(viewer)
    }

    pub fn notices_after(&self, seq: u32) -> Vec<Notice> {
        self.feed.borrow().notices_after(seq)
    }

    pub async fn subject_facts(&self) -> Result<Arc<SubjectFacts>, Error> {
        let game = self.game();
        self.play.subject_facts(&game.setup.subject.source, payer(&game)).await
    }

    pub async fn replacements(&self) -> Result<Vec<Replacement>, Error> {
        self.play.replacements(&self.game()).await
    }

    pub async fn report(&self) -> Result<GameReport, Error> {
        self.play.report(&self.game()).await
    }

    pub async fn reduction(&self) -> Result<Arc<Reduction>, Error> {
        self.play.game_reduction(&self.game()).await
    }

    pub async fn join(&self, account: &Account, team: Option<Team>) -> Result<(), Error> {
        let (game, id) = (self.game(), account.player_id());
        // Joining again can change sides, which must not grow the log without bound.
        if game.seat_of(&id).zip(team).is_some_and(|(seat, team)| !game.is_on(seat, team)) {
            self.admit_message(&id, "")?;
        }
        self.command(Command::Join { player: person(account), team }).await?;
        self.open(&id).await
    }

    pub async fn offer_rematch(&self, player: &PlayerId) -> Result<(), Error> {
        self.command(Command::Rematch { seat: self.seat(player)?, next: GameId(random_id()) }).await
    }

    pub(super) async fn withdraw_proof(
        &self,
        mutant: MutantId,
        finding: Finding,
    ) -> Result<(), Error> {
        self.command(Command::WithdrawProof { mutant, finding }).await
    }

    /// Answers once the move is judged and stored.
    pub async fn make_move(
        &self,
        player: &PlayerId,
        request: MoveRequest,
        progress: Progress,
    ) -> Result<Receipt, Error> {
        let (seat, received_at) = (self.seat(player)?, now());
        let seen = self.game();
        let (kind, has_code) = (request.kind, request.source.is_some());
        let arrival = |reply| moves::Arrival { seat, request, received_at, seen, progress, reply };
        let answer = self.ask(|reply| Input::Move(arrival(reply))).await;
        let wait = now().since(received_at);
        if has_code && matches!(answer, Ok(_) | Err(Error::Illegal(_))) {
            self.play.timings.note(wait);
        }
        let refusal = answer.as_ref().err().map(|it| it.problem().code);
        tracing::debug!(player = player.0, ?kind, wait_ms = wait.0, refusal, "a move is answered");
        self.activities.note(seat, &answer);
        answer
    }

    pub fn activity(&self, seat: Seat) -> Activity {
        self.activities.of(seat)
    }

    pub async fn forget(&self, player: &PlayerId) -> Result<(), Error> {
        self.ask(|reply| Input::Forget(player.clone(), reply)).await
    }

    /// Returns once the points of a move no longer wait for the referee.
    pub async fn scored(&self, receipt: &Receipt) {
        let waits = |game: &Game| match receipt.mutant {
            _ if game.is_duel() => game.awaits_referee(),
            Some(mutant) => game.fate(mutant).awaits_referee,
            None => false,
        };
        self.hold_until(|game| receipt.ending.is_none() || !waits(game)).await;
    }

    /// Everything, which only a finished game shows.
    pub fn finished_view(&self) -> Result<GameView, Refusal> {
        Some(self.view(None)).filter(|view| view.result.is_some()).ok_or(Refusal::NotFinished)
    }

    pub async fn try_out(
        &self,
        player: &PlayerId,
        trial: TrialRequest,
        progress: Progress,
    ) -> Result<Trial, Error> {
        let (seat, game) = (self.seat(player)?, self.game());
        let _permit = self.play.limits.admit(player)?;
        let errand = Errand::for_seat(&self.play.jobs, &game, seat, progress);
        let answer = errand.try_out(&game, trial).await;
        self.activities.note(seat, &answer);
        answer
    }

    /// With all that is hidden.
    pub fn game(&self) -> Arc<Game> {
        Arc::clone(&self.feed.borrow().game)
    }

    pub(super) fn note_visit(&self) {
        if self.audience.note_visit() {
            self.inbox.send(Input::Visit).ok();
        }
    }

    pub(super) fn is_open(&self) -> bool {
        !self.inbox.is_closed()
    }

    fn seat(&self, player: &PlayerId) -> Result<Seat, Refusal> {
        self.game().seat_of(player).ok_or(Refusal::NotAPlayer)
    }

    async fn hold_until(&self, is_ready: impl Fn(&Game) -> bool) {
        let mut feed = self.feed();
        let ready = feed.wait_for(|snapshot| is_ready(&snapshot.game));
        tokio::time::timeout(REFEREE_WAIT, ready).await.ok();
    }

    async fn command(&self, command: Command) -> Result<(), Error> {
        self.ask(|reply| Input::Command(command, reply)).await
    }

    async fn ask<T>(&self, input: impl FnOnce(Reply<T>) -> Input) -> Result<T, Error> {
        let (reply, answer) = oneshot::channel();
        // The reply is dropped where the game has to start over from its log.
        self.inbox.send(input(reply)).ok();
        answer.await.or(Err(Error::Storage))?
    }
}

impl Snapshot {
    fn of(play: &Play, log: Log) -> Self {
        Self {
            notices: log.entries.iter().map(Notice::from).collect(),
            game: Arc::new(log.game),
            mutants_in_play: Arc::clone(&play.mutants_in_play),
        }
    }

    pub fn view(&self, viewer: Option<&PlayerId>) -> GameView {
        let seat = viewer.and_then(|player| self.game.seat_of(player));
        let mut view = rules::view(&self.game, seat, now());
        self.mutants_in_play.withhold_findings(&self.game, viewer, &mut view);
        view
    }

    fn view_for_computer(&self, seat: Seat) -> GameView {
        let mut view = rules::view(&self.game, Some(seat), now());
        self.mutants_in_play.hide_from_computer(&self.game, &mut view);
        view
    }

    pub fn notices_after(&self, seq: u32) -> Vec<Notice> {
        self.notices.get(seq as usize..).unwrap_or_default().to_vec()
    }
}
