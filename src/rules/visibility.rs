//! `view`: the one place that decides who sees what.

use std::collections::{BTreeSet, HashSet};

use super::{
    AllowedMoves, BattleView, DeciderPlayerView, DuelDecider, DuelDeciderView, Game, GameMode,
    GamePhase, GameStatus, GameSummary, GameView, MissReason, MoveAim, MoveKind, MutantId,
    MutantLifecycleView, MutantStatus, MutantView, PlayedMutant, PlayedTest, PlayerTask,
    PlayerTaskKind, PlayerTaskView, PlayerView, PlayerWithScore, RefereeCorrection, RefereeFinding,
    RoundEnding, RuleError, Seat, SeatedPlayer, Team, TeamScores, TestId, TestOnMutant,
    TestPurpose, TestView, Timestamp, battle,
};

const MESSAGES_SHOWN: usize = 200;

/// The game as the player in seat `you` sees it, or without one, as a spectator does.
pub fn view(game: &Game, you: Option<Seat>, now: Timestamp) -> GameView {
    let viewer = GameViewer {
        game,
        you,
        killers: game.mutants.iter().filter_map(|mutant| Some(mutant.killer()?.0)).collect(),
        latest_test: you.and_then(|you| game.suite(you).last()).map(|test| test.id),
    };
    let is_shown =
        |seat, kind| kind != PlayerTaskKind::Decide || viewer.sees_secrets_of(Some(seat));
    let exists = |test: &&PlayedTest| {
        test.purpose != TestPurpose::Decider || viewer.sees_secrets_of(test.author)
    };
    let turns = game.finished_tasks.iter().filter(|turn| is_shown(turn.seat, turn.kind));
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
        mutant: game.duel_mutant().map(|mutant| mutant.id),
        task: task.map(|task| task_view(game, task)),
        moves: viewer.moves(),
        spare_tests: you.filter(|_| game.round().is_some()).map_or(0, |you| game.spare_tests(you)),
        rounds: game.rounds.clone(),
        turns: turns.cloned().collect(),
        mutants: game.mutants.iter().map(|mutant| viewer.mutant(mutant)).collect(),
        tests: game.tests.iter().filter(exists).map(|test| viewer.test(test)).collect(),
        decider: game.decider.as_ref().map(|decider| viewer.decider(decider)),
        battle: (!game.is_duel()).then(|| viewer.battle()),
        result: game.result.clone(),
        rematch: game.rematch.clone(),
    }
}

pub fn summary(game: &Game) -> GameSummary {
    let standing = |member: &SeatedPlayer| PlayerWithScore {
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
        language: game.setup.subject.language,
        title: game.setup.subject.title.clone(),
        players: game.members.iter().map(standing).collect(),
        round: game.rounds.len(),
        rounds: game.setup.settings.rounds,
        created_at: game.setup.created_at,
        ends_at: game.battle.ends_at,
        result: game.result.clone(),
    }
}

/// A game, and who looks at it.
struct GameViewer<'a> {
    game: &'a Game,
    you: Option<Seat>,
    /// For each dead mutant, the oldest test that killed it.
    killers: HashSet<TestId>,
    latest_test: Option<TestId>,
}

impl GameViewer<'_> {
    /// Whether the viewer sees a player's secrets: their own, and everyone's after the game.
    fn sees_secrets_of(&self, seat: Option<Seat>) -> bool {
        (self.you.is_some() && self.you == seat) || self.game.result.is_some()
    }

    /// Only the teams of a battle share their secrets, and not while players can still change sides.
    fn is_in_team(&self, team: Team) -> bool {
        self.game.setup.mode == GameMode::Battle
            && self.game.status() != GameStatus::Waiting
            && self.you.is_some_and(|you| self.game.is_on(you, team))
    }

    fn sees_diff(&self, mutant: &PlayedMutant) -> bool {
        !self.game.is_diff_hidden(mutant)
            || self.sees_secrets_of(mutant.author)
            || self.is_in_team(Team::Attackers)
    }

    /// Spectators see what both sides see. In a duel or melee everyone attacks, so there
    /// `show_tests` shows all tests to all.
    fn sees_test(&self, test: &PlayedTest) -> bool {
        let (mode, show_tests) = (self.game.setup.mode, self.game.setup.settings.show_tests);
        self.sees_secrets_of(test.author)
            || match test.purpose {
                TestPurpose::Decider => false,
                _ if self.killers.contains(&test.id) => true,
                TestPurpose::Refutation if mode == GameMode::Battle => {
                    self.is_in_team(Team::Attackers)
                }
                _ if mode == GameMode::Battle => show_tests || self.is_in_team(Team::Defenders),
                _ => show_tests || test.author.is_none(),
            }
    }

    /// A finding is sealed while its mutant is in play. In a running battle its test could kill
    /// others, so there it is shown only where it decides a claim.
    fn sees_finding(&self, mutant: &PlayedMutant, finding: &RefereeFinding) -> bool {
        let game = self.game;
        // A proof that a test has disproved is for the admin to look into, and is hidden from players.
        let is_disproved = mutant.killer().is_some() && finding.is_proof();
        let is_withheld = game.battle.is_running()
            && game.fate(mutant.id).ending != Some(RoundEnding::ClaimAccepted);
        !(game.is_in_play(mutant.id) || is_disproved || is_withheld)
    }

    /// All the test results of a large battle would be too many to send with each change.
    fn sees_test_result(&self, met: &TestOnMutant) -> bool {
        let test = self.game.test(met.test);
        let matters = self.game.is_duel()
            || met.outcome.kill().is_some()
            || test.purpose == TestPurpose::Refutation
            || self.latest_test == Some(test.id);
        matters && self.sees_test(test)
    }

    fn refusal(&self, kind: MoveKind, mutant: Option<MutantId>) -> Option<RuleError> {
        let Some(seat) = self.you else { return Some(RuleError::NotAPlayer) };
        self.game.check_move(seat, kind, MoveAim { mutant, ..MoveAim::default() }).err()
    }

    fn moves(&self) -> AllowedMoves {
        let refusal = |kind| self.refusal(kind, None);
        AllowedMoves {
            mutant: refusal(MoveKind::Mutant),
            test: refusal(MoveKind::Test),
            claim: refusal(MoveKind::Claim),
            accept: refusal(MoveKind::Accept),
            refute: refusal(MoveKind::Refute),
            pass: refusal(MoveKind::Pass),
            resign: refusal(MoveKind::Resign),
        }
    }

    fn mutant(&self, mutant: &PlayedMutant) -> MutantView {
        let game = self.game;
        let (in_play, sees_diff) = (game.is_in_play(mutant.id), self.sees_diff(mutant));
        let shows_miss = sees_diff && !game.is_decider(mutant.id);
        let meetings = mutant.meetings.iter().filter(|met| self.sees_test_result(met));
        let finding = mutant.newest_finding().filter(|finding| self.sees_finding(mutant, finding));
        MutantView {
            id: mutant.id,
            author: mutant.author,
            round: game.round_with_mutant(mutant.id).map(|round| round.number),
            status: status(game, mutant),
            line: mutant.edit.line,
            last_line: mutant.edit.last_line,
            source: sees_diff.then(|| mutant.edit.source.clone()),
            reveal_at: mutant.reveal_at.filter(|_| in_play && game.status() == GameStatus::Playing),
            killed_by: mutant.killer().filter(|_| !in_play).map(|(test, _)| test),
            meetings: meetings
                .map(|met| TestOnMutant { miss: met.miss.filter(|_| sees_diff), ..met.clone() })
                .collect(),
            miss: if shows_miss { suite_miss(game, mutant) } else { None },
            finding: finding.cloned(),
            finding_withheld: false,
            correction: game.fate(mutant.id).correction,
            proof_withdrawn: finding.is_some() && mutant.later_finding.is_some(),
            life: self.life(mutant.id),
        }
    }

    fn test(&self, test: &PlayedTest) -> TestView {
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

    fn decider(&self, decider: &DuelDecider) -> DuelDeciderView {
        let seat = |seat: Seat| DeciderPlayerView {
            done: decider.answers[seat.0].is_some(),
            answer: decider.answers[seat.0].clone().filter(|_| self.sees_secrets_of(Some(seat))),
            points: decider.points.get(seat.0).copied(),
        };
        DuelDeciderView { mutant: decider.mutant, players: self.game.seats().map(seat).collect() }
    }

    fn battle(&self) -> BattleView {
        let (game, battle) = (self.game, &self.game.battle);
        let heard = battle.chat.iter().enumerate().filter(|(index, _)| self.sees_message(*index));
        let heard = heard.map(|(_, message)| message);
        let mut chat: Vec<_> = heard.rev().take(MESSAGES_SHOWN).cloned().collect();
        chat.reverse();
        BattleView {
            started_at: battle.started_at,
            ends_at: battle.ends_at,
            ended_at: battle.ended_at,
            teams: (game.setup.mode == GameMode::Battle).then(|| TeamScores {
                attackers: game.team_score(Team::Attackers),
                defenders: game.team_score(Team::Defenders),
            }),
            coverage: coverage(game.defending_tests(None)),
            awards: battle.awards.clone(),
            chat,
        }
    }

    fn sees_message(&self, message: usize) -> bool {
        self.game.setup.mode == GameMode::Melee
            || self.game.result.is_some()
            || self.you.is_some_and(|you| battle::teams::has_received(self.game, you, message))
    }

    fn life(&self, mutant: MutantId) -> Option<MutantLifecycleView> {
        let task = self.game.answer_task(mutant);
        Some(MutantLifecycleView {
            life: self.game.battle.life(mutant)?.clone(),
            deadline: task.and_then(|task| task.deadline),
            tries_left: task.map(|_| self.game.refutations_left(mutant)),
            cannot_claim: self.refusal(MoveKind::Claim, Some(mutant)),
            cannot_answer: self.refusal(MoveKind::Accept, Some(mutant)),
        })
    }
}

fn phase(game: &Game) -> GamePhase {
    match (game.status(), game.tasks.first().map(|task| task.kind)) {
        (GameStatus::Waiting, _) => GamePhase::Waiting,
        (GameStatus::Finished, _) => GamePhase::Finished,
        (GameStatus::Playing, _) if game.battle.is_running() => GamePhase::Battle,
        (GameStatus::Playing, None) => GamePhase::Settling,
        (GameStatus::Playing, Some(PlayerTaskKind::Attack)) => GamePhase::Attack,
        (GameStatus::Playing, Some(PlayerTaskKind::Defend)) => GamePhase::Defend,
        (GameStatus::Playing, Some(PlayerTaskKind::Answer)) => GamePhase::Answer,
        (GameStatus::Playing, Some(PlayerTaskKind::Decide)) => GamePhase::Decider,
    }
}

fn player(game: &Game, seat: Seat) -> PlayerView {
    let member = &game.members[seat.0];
    PlayerView {
        player: member.player.clone(),
        seat,
        team: member.team,
        left: member.left,
        called: game.absent_seats.contains(&seat),
        score: member.score,
        suite_size: game.suite(seat).count(),
        coverage: coverage(game.suite(seat)),
    }
}

pub(super) fn coverage<'a>(tests: impl Iterator<Item = &'a PlayedTest>) -> Vec<u32> {
    let lines: BTreeSet<u32> = tests.flat_map(|test| &test.code.lines).copied().collect();
    lines.into_iter().collect()
}

fn task_view(game: &Game, task: &PlayerTask) -> PlayerTaskView {
    PlayerTaskView {
        seat: task.seat,
        kind: task.kind,
        mutant: task.mutant,
        opened_at: task.opened_at,
        deadline: task.deadline,
        tries_left: (task.kind != PlayerTaskKind::Attack).then(|| match task.mutant {
            Some(mutant) => game.refutations_left(mutant),
            None => game.tries_left(task.seat),
        }),
    }
}

fn status(game: &Game, mutant: &PlayedMutant) -> MutantStatus {
    let fate = game.fate(mutant.id);
    match (game.is_in_play(mutant.id), fate.ending) {
        (true, _) if fate.claim.is_some() => MutantStatus::Claimed,
        (true, _) => MutantStatus::Live,
        _ if mutant.killer().is_some() => MutantStatus::Killed,
        _ if fate.correction == Some(RefereeCorrection::Void) => MutantStatus::Survived,
        (_, Some(RoundEnding::ClaimAccepted)) => MutantStatus::Accepted,
        _ => MutantStatus::Survived,
    }
}

/// How far the best test of the defenders got, once every one of them is known to miss.
fn suite_miss(game: &Game, mutant: &PlayedMutant) -> Option<MissReason> {
    let is_defence = |met: &&TestOnMutant| game.test(met.test).purpose != TestPurpose::Refutation;
    let mut meetings = mutant.meetings.iter().filter(is_defence);
    meetings.try_fold(MissReason::NotReached, |furthest, met| Some(furthest.max(met.miss?)))
}
