//! `view`: the one place that decides who sees what.

use std::collections::{BTreeSet, HashSet};

use super::{
    Aim, Correction, Decider, DeciderSeat, DeciderView, Ending, Finding, Game, GameSummary,
    GameView, Meeting, Member, Miss, Mode, MoveKind, Moves, Mutant, MutantId, MutantStatus,
    MutantView, Phase, PlayerView, Purpose, Refusal, Seat, Standing, Status, Task, TaskKind,
    TaskView, Team, Test, TestId, TestView, Timestamp,
};

/// The game as the player in seat `you` sees it, or without one, as a spectator does.
pub fn view(game: &Game, you: Option<Seat>, now: Timestamp) -> GameView {
    let viewer = Viewer {
        game,
        you,
        killers: game.mutants.iter().filter_map(|mutant| Some(mutant.killer()?.0)).collect(),
        latest_test: you.and_then(|you| game.suite(you).last()).map(|test| test.id),
    };
    let is_shown = |seat, kind| kind != TaskKind::Decide || viewer.is_privy_to(Some(seat));
    let exists = |test: &&Test| test.purpose != Purpose::Decider || viewer.is_privy_to(test.author);
    let mut tasks = game.tasks.iter().filter(|task| is_shown(task.seat, task.kind));
    let task = tasks.find(|task| game.is_duel() || you == Some(task.seat));
    GameView {
        id: game.setup.id.clone(),
        mode: game.setup.mode,
        status: game.status(),
        phase: phase(game),
        seq: game.seq,
        now,
        creator: game.setup.creator.clone(),
        organiser: game.setup.organiser.clone(),
        paused_at: game.paused_at,
        settings: game.setup.settings.clone(),
        subject: game.setup.subject.clone(),
        you,
        players: game.seats().map(|seat| player(game, seat)).collect(),
        round: game.round().map(|round| round.number),
        mutant: game.in_play().map(|mutant| mutant.id),
        task: task.map(|task| task_view(game, task)),
        moves: viewer.moves(),
        spare_tests: you.filter(|_| game.round().is_some()).map_or(0, |you| game.spare_tests(you)),
        rounds: game.rounds.clone(),
        turns: game.turns.iter().filter(|turn| is_shown(turn.seat, turn.kind)).cloned().collect(),
        mutants: game.mutants.iter().map(|mutant| viewer.mutant(mutant)).collect(),
        tests: game.tests.iter().filter(exists).map(|test| viewer.test(test)).collect(),
        decider: game.decider.as_ref().map(|decider| viewer.decider(decider)),
        battle: (!game.is_duel()).then(|| viewer.battle()),
        result: game.result.clone(),
        rematch: game.rematch.clone(),
    }
}

pub fn summary(game: &Game) -> GameSummary {
    let standing = |member: &Member| Standing {
        player: member.player.clone(),
        team: member.team,
        left: member.left,
        score: member.score,
    };
    GameSummary {
        id: game.setup.id.clone(),
        mode: game.setup.mode,
        status: game.status(),
        creator: Some(game.setup.creator.clone()),
        subject: game.setup.subject.id.clone(),
        title: game.setup.subject.title.clone(),
        players: game.members.iter().map(standing).collect(),
        round: game.rounds.len(),
        rounds: game.setup.settings.rounds,
        created_at: game.setup.created_at,
        ends_at: game.battle.ends_at,
        result: game.result.clone(),
    }
}

pub(super) struct Viewer<'a> {
    pub game: &'a Game,
    pub you: Option<Seat>,
    /// For each dead mutant, the oldest test that killed it.
    killers: HashSet<TestId>,
    latest_test: Option<TestId>,
}

impl Viewer<'_> {
    /// Whether the viewer sees a player's secrets: their own, and everyone's after the game.
    fn is_privy_to(&self, seat: Option<Seat>) -> bool {
        (self.you.is_some() && self.you == seat) || self.game.result.is_some()
    }

    /// Only the teams of a battle share their secrets, and not while players can still change sides.
    fn is_in_team(&self, team: Team) -> bool {
        self.game.setup.mode == Mode::Battle
            && self.game.status() != Status::Waiting
            && self.you.is_some_and(|you| self.game.is_on(you, team))
    }

    fn sees_diff(&self, mutant: &Mutant) -> bool {
        !self.game.is_veiled(mutant)
            || self.is_privy_to(mutant.author)
            || self.is_in_team(Team::Attackers)
    }

    /// Spectators see what both sides see. In a duel or melee everyone attacks, so there
    /// `show_tests` shows all tests to all.
    fn sees_test(&self, test: &Test) -> bool {
        let (mode, show_tests) = (self.game.setup.mode, self.game.setup.settings.show_tests);
        self.is_privy_to(test.author)
            || match test.purpose {
                Purpose::Decider => false,
                _ if self.killers.contains(&test.id) => true,
                Purpose::Refutation if mode == Mode::Battle => self.is_in_team(Team::Attackers),
                _ if mode == Mode::Battle => show_tests || self.is_in_team(Team::Defenders),
                _ => show_tests || test.author.is_none(),
            }
    }

    /// A finding is sealed while its mutant is in play. In a running battle its test could kill
    /// others, so there it is shown only where it decides a claim.
    fn sees_finding(&self, mutant: &Mutant, finding: &Finding) -> bool {
        let game = self.game;
        // A proof that a test has disproved is the admin's business, and no lesson for a player.
        let is_disproved =
            mutant.killer().is_some() && matches!(finding, Finding::Equivalent { .. });
        let is_withheld =
            game.battle.is_running() && game.fate(mutant.id).ending != Some(Ending::ClaimAccepted);
        !(game.is_in_play(mutant.id) || is_disproved || is_withheld)
    }

    /// All meetings of a large battle would be too many to send with each change.
    fn sees_meeting(&self, met: &Meeting) -> bool {
        let test = self.game.test(met.test);
        let matters = self.game.is_duel()
            || met.outcome.kill().is_some()
            || test.purpose == Purpose::Refutation
            || self.latest_test == Some(test.id);
        matters && self.sees_test(test)
    }

    pub fn refusal(&self, kind: MoveKind, mutant: Option<MutantId>) -> Option<Refusal> {
        match self.you {
            Some(seat) => self.game.permit(seat, kind, Aim { mutant, ..Aim::default() }).err(),
            None => Some(Refusal::NotAPlayer),
        }
    }

    fn moves(&self) -> Moves {
        let refusal = |kind| self.refusal(kind, None);
        Moves {
            mutant: refusal(MoveKind::Mutant),
            test: refusal(MoveKind::Test),
            claim: refusal(MoveKind::Claim),
            accept: refusal(MoveKind::Accept),
            refute: refusal(MoveKind::Refute),
            pass: refusal(MoveKind::Pass),
            resign: refusal(MoveKind::Resign),
        }
    }

    fn mutant(&self, mutant: &Mutant) -> MutantView {
        let game = self.game;
        let (in_play, sees_diff) = (game.is_in_play(mutant.id), self.sees_diff(mutant));
        let meetings = mutant.meetings.iter().filter(|met| self.sees_meeting(met));
        let finding = mutant.newest_finding().filter(|finding| self.sees_finding(mutant, finding));
        MutantView {
            id: mutant.id,
            author: mutant.author,
            round: game.round_of(mutant.id).map(|round| round.number),
            status: status(game, mutant),
            line: mutant.edit.line,
            last_line: mutant.edit.last_line,
            source: sees_diff.then(|| mutant.edit.source.clone()),
            reveal_at: mutant.reveal_at.filter(|_| in_play && game.status() == Status::Playing),
            killed_by: mutant.killer().filter(|_| !in_play).map(|(test, _)| test),
            meetings: meetings
                .map(|met| Meeting { miss: met.miss.filter(|_| sees_diff), ..met.clone() })
                .collect(),
            miss: (sees_diff && !game.is_decider(mutant.id))
                .then(|| suite_miss(game, mutant))
                .flatten(),
            finding: finding.cloned(),
            finding_withheld: false,
            correction: game.fate(mutant.id).correction,
            proof_withdrawn: finding.is_some() && mutant.later_finding.is_some(),
            life: self.life(mutant.id),
        }
    }

    fn test(&self, test: &Test) -> TestView {
        let code = self.sees_test(test).then_some(&test.code);
        TestView {
            id: test.id,
            author: test.author,
            purpose: test.purpose,
            round: test.round,
            added_at: test.added_at,
            name: code.map(|code| code.name.clone()),
            source: code.map(|code| code.source.clone()),
            lines: code.map(|code| code.lines.clone()),
        }
    }

    fn decider(&self, decider: &Decider) -> DeciderView {
        let seat = |seat: Seat| DeciderSeat {
            done: decider.answers[seat.0].is_some(),
            answer: decider.answers[seat.0].clone().filter(|_| self.is_privy_to(Some(seat))),
            points: decider.points.get(seat.0).copied(),
        };
        DeciderView { mutant: decider.mutant, players: self.game.seats().map(seat).collect() }
    }
}

fn phase(game: &Game) -> Phase {
    match (game.status(), game.tasks.first().map(|task| task.kind)) {
        (Status::Waiting, _) => Phase::Waiting,
        (Status::Finished, _) => Phase::Finished,
        (Status::Playing, _) if game.battle.is_running() => Phase::Battle,
        (Status::Playing, None) => Phase::Settling,
        (Status::Playing, Some(TaskKind::Attack)) => Phase::Attack,
        (Status::Playing, Some(TaskKind::Defend)) => Phase::Defend,
        (Status::Playing, Some(TaskKind::Answer)) => Phase::Answer,
        (Status::Playing, Some(TaskKind::Decide)) => Phase::Decider,
    }
}

fn player(game: &Game, seat: Seat) -> PlayerView {
    let member = &game.members[seat.0];
    PlayerView {
        player: member.player.clone(),
        seat,
        team: member.team,
        left: member.left,
        called: game.called.contains(&seat),
        score: member.score,
        suite_size: game.suite(seat).count(),
        coverage: coverage(game.suite(seat)),
    }
}

pub(super) fn coverage<'a>(tests: impl Iterator<Item = &'a Test>) -> Vec<u32> {
    let lines: BTreeSet<u32> = tests.flat_map(|test| &test.code.lines).copied().collect();
    lines.into_iter().collect()
}

fn task_view(game: &Game, task: &Task) -> TaskView {
    TaskView {
        seat: task.seat,
        kind: task.kind,
        mutant: task.mutant,
        opened_at: task.opened_at,
        deadline: task.deadline,
        tries_left: (task.kind != TaskKind::Attack).then(|| match task.mutant {
            Some(mutant) => game.refutations_left(mutant),
            None => game.tries_left(task.seat),
        }),
    }
}

fn status(game: &Game, mutant: &Mutant) -> MutantStatus {
    let fate = game.fate(mutant.id);
    match (game.is_in_play(mutant.id), fate.ending) {
        (true, _) if fate.claim.is_some() => MutantStatus::Claimed,
        (true, _) => MutantStatus::Live,
        _ if mutant.killer().is_some() => MutantStatus::Killed,
        _ if fate.correction == Some(Correction::Void) => MutantStatus::Survived,
        (_, Some(Ending::ClaimAccepted)) => MutantStatus::Accepted,
        _ => MutantStatus::Survived,
    }
}

/// How far the best test of the defenders got, once every one of them is known to miss.
fn suite_miss(game: &Game, mutant: &Mutant) -> Option<Miss> {
    mutant
        .meetings
        .iter()
        .filter(|met| game.test(met.test).purpose != Purpose::Refutation)
        .try_fold(Miss::NotReached, |furthest, met| Some(furthest.max(met.miss?)))
}
