//! What is read off a game: judgements, evidence, labels and achievements.

use super::*;

/// Each as who, how, on which mutant, and after how many seconds.
fn judgements(sim: &SimulatedGame) -> Vec<(Seat, JudgementMove, usize, Option<u64>)> {
    let all = sim.game.judgements().into_iter();
    all.map(|it| (it.seat, it.by, it.mutant.id.0, it.turn.map(|turn| turn.spent_ms.0 / 1000)))
        .collect()
}

fn player_test(author: Seat, name: &str) -> MutantEvidence {
    let test = format!("<test {name}>");
    MutantEvidence::PlayerTest { author: Some(author), test, cause: FailureCause::WrongValue }
}

#[test]
fn a_duel_records_who_judged_what_and_how_long_they_took() {
    use JudgementMove::*;
    let mut sim = planted(r#"{"rounds": 4}"#);
    sim.wait(1);
    sim.claim(B, 1).unwrap();
    assert_eq!(judgements(&sim), [], "it is still in play");
    sim.wait(2);
    sim.accept(A, 1).unwrap();
    sim.mutant(B, 2).unwrap();
    sim.wait(3);
    sim.claim(A, 2).unwrap();
    sim.wait(4);
    sim.refute(B, 2, "refutes", &[2]).unwrap();
    sim.mutant(A, 3).unwrap();
    sim.wait(5);
    sim.test(B, "kills", &[3, 4]).unwrap();
    sim.play(B, JudgedAction::Pass).unwrap();
    sim.referee(1, PROVED);
    sim.decider(killable(1));
    sim.wait(6);
    sim.claim(A, 4).unwrap();
    sim.test(B, "decides", &[9]).unwrap();

    let given = [(B, Claim, 1, 1), (A, Accept, 1, 2), (A, Claim, 2, 3), (B, Refute, 2, 4)];
    let given = given.into_iter().chain([(B, Kill, 3, 5), (A, Claim, 4, 6), (B, Kill, 4, 6)]);
    let given = given.map(|(seat, by, mutant, seconds)| (seat, by, mutant, Some(seconds)));
    assert_eq!(judgements(&sim), Vec::from_iter(given));
    assert!(sim.game.judgements().iter().all(|it| it.opinion.is_some() == (it.by == Claim)));
    assert_eq!(
        [Claim, Accept, Kill, Refute].map(JudgementMove::says_equivalent),
        [true, true, false, false]
    );
    assert_eq!(sim.game.move_authors(), [A, B, A, B, B, B, B, A]);

    let earned = [A, B].map(|seat| sim.game.achievements(seat));
    use Achievement::{Decider, FairPlay, FirstKill, Refutation, RightClaim};
    assert_eq!(earned, [vec![FairPlay], vec![FirstKill, RightClaim, Refutation, Decider]]);
}

#[test]
fn in_a_battle_a_kill_has_no_time_and_neither_the_clock_nor_a_computer_judges() {
    let mut sim = SimulatedGame::battle();
    sim.game.members[D.0].player.bot = Some(BotLevel::Novice);
    (1..=3).for_each(|mutant| sim.mutant(A, mutant).unwrap());
    sim.wait(7);
    sim.claim(C, 1).unwrap();
    sim.wait(1);
    sim.claim(C, 2).unwrap();
    sim.test(C, "own", &[1]).unwrap();
    sim.test(D, "computer's", &[3]).unwrap();
    sim.wait(300);
    let (claim, kill) = (JudgementMove::Claim, JudgementMove::Kill);
    assert_eq!(
        judgements(&sim),
        [(C, claim, 1, Some(7)), (C, kill, 1, None), (C, claim, 2, Some(8))]
    );
}

#[test]
fn evidence_is_the_oldest_kill_and_the_finding_or_in_the_decider_each_kill() {
    let mut sim = SimulatedGame::duel(r#"{"rounds": 1}"#);
    ["old", "new"].iter().for_each(|name| sim.test(B, name, &[1]).unwrap());
    sim.mutant(A, 1).unwrap();
    sim.decider(killable(1));
    sim.test(A, "a", &[9]).unwrap();
    assert_eq!(sim.game.evidence(), [(MutantId(1), player_test(B, "old"))]);
    sim.test(B, "b", &[9]).unwrap();
    let found = MutantEvidence::from_finding(killable(1)).unwrap();
    let later =
        [player_test(A, "a"), player_test(B, "b"), found.clone()].map(|it| (MutantId(2), it));
    assert_eq!(sim.game.evidence()[1..], later);

    let proof = MutantEvidence::from_finding(PROVED).unwrap();
    assert_eq!((found.label(), found.test()), (MutantLabel::Killable, Some("<finding>")));
    assert_eq!((proof.label(), proof.test()), (MutantLabel::Equivalent, None));
    assert_eq!(MutantEvidence::from_finding(RefereeFinding::Unknown), None);
}

#[test]
fn only_tests_proofs_and_rulings_settle_a_label() {
    use MutantLabel::*;
    let settled = [AdjudicatedKillable, Timeout, Killable, AdjudicatedEquivalent, Equivalent];
    assert_eq!(settled.map(|it| it.is_equivalent().unwrap()), [false, false, false, true, true]);
    assert_eq!([Open, LikelyKillable, LikelyEquivalent].map(MutantLabel::is_equivalent), [None; 3]);
}

#[test]
fn each_cause_has_its_words_and_a_budget_gives_only_a_timeout() {
    for (cause, word, label) in [
        (FailureCause::WrongValue, "fails", MutantLabel::Killable),
        (FailureCause::Panic, "code panic", MutantLabel::Killable),
        (FailureCause::MissingPanic, "does not come", MutantLabel::Killable),
        (FailureCause::Exit, "ends the process", MutantLabel::Killable),
        (FailureCause::StackOverflow, "stack", MutantLabel::Timeout),
        (FailureCause::Steps, "step budget", MutantLabel::Timeout),
        (FailureCause::Memory, "memory limit", MutantLabel::Timeout),
        (FailureCause::Time, "time limit", MutantLabel::Timeout),
        (FailureCause::Output, "output limit", MutantLabel::Timeout),
    ] {
        assert!(FailedTestRun { cause, ..failure() }.in_words(Language::Rust).contains(word));
        assert_eq!(MutantLabel::for_kill(cause), label);
    }
    let said = FailedTestRun { message: "no".into(), ..failure() };
    let compared = Some(ComparedValues { left: "1".into(), right: "2".into(), assertion: None });
    let texts = [failure(), said.clone(), FailedTestRun { compared, ..said }]
        .map(|it| it.in_words(Language::Rust));
    assert_eq!(texts, ["fails", "fails (no)", "fails (left: 1, right: 2)"]);
}

#[test]
fn a_failure_in_java_has_javas_words_and_names_its_row() {
    let thrown = FailedTestRun { cause: FailureCause::Panic, message: "no".into(), ..failure() };
    assert_eq!(thrown.in_words(Language::Java), "makes the code throw (no)");
    let compared = Some(ComparedValues { left: "1".into(), right: "2".into(), assertion: None });
    let in_row = FailedTestRun { compared, row: Some("[2] 7".into()), ..failure() };
    assert_eq!(in_row.in_words(Language::Java), "fails in the row [2] 7 (expected: 1, actual: 2)");
}

#[test]
fn a_boundary_a_panic_and_full_coverage_are_the_defenders_achievements() {
    use Achievement::*;
    let mut sim = SimulatedGame::battle();
    sim.game.setup.subject.source = "a < b".into();
    let boundary = MutatedSource { source: "a <= b".into(), ..edit(1) };
    sim.play(A, JudgedAction::Mutant(boundary, Vec::new())).unwrap();
    let code = AcceptedTestCode { lines: vec![1, 2], ..sim.judged("t", &[]).0 };
    let kill =
        KillOutcome::Killed(FailedTestRun { cause: FailureCause::MissingPanic, ..failure() });
    sim.play(C, JudgedAction::Test(code, vec![(MutantId(1), kill)])).unwrap();
    assert_eq!(sim.game.achievements(C), [FirstKill, BoundaryKill, PanicKill, FullCoverage]);

    (2..=5).for_each(|mutant| sim.mutant(A, mutant).unwrap());
    sim.test(D, "two", &[2, 3]).unwrap();
    sim.test(D, "one", &[4]).unwrap();
    assert_eq!(sim.game.achievements(D), [FirstKill]);
    sim.game.setup.subject.code_lines.clear();
    assert_eq!(sim.game.achievements(B), [], "no tests are no coverage");
}

#[test]
fn a_blind_spot_is_a_killable_mutant_that_tests_ran_and_missed() {
    for (tests, finding, is_earned) in
        [(1, killable(1), true), (0, killable(1), false), (1, PROVED, false)]
    {
        let mut sim = planted("{}");
        (0..tests).for_each(|_| sim.test(B, "miss", &[]).unwrap());
        sim.play(B, JudgedAction::Pass).unwrap();
        sim.referee(1, finding);
        let earned = Vec::from_iter(is_earned.then_some(Achievement::BlindSpot));
        assert_eq!([sim.game.achievements(A), sim.game.achievements(B)], [earned, vec![]]);
    }
}

#[test]
fn only_a_whole_duel_won_against_the_expert_beats_it() {
    for (level, ending, is_earned) in [
        (BotLevel::Expert, JudgedAction::Pass, true),
        (BotLevel::Novice, JudgedAction::Pass, false),
        (BotLevel::Expert, JudgedAction::Resign, false),
    ] {
        let mut sim = SimulatedGame::duel(r#"{"rounds": 1, "decider": false}"#);
        sim.game.members.iter_mut().for_each(|it| it.player.bot = Some(BotLevel::Expert));
        sim.game.members[A.0].player.bot = Some(level);
        sim.play(A, ending).unwrap();
        let earned = Vec::from_iter(is_earned.then_some(Achievement::BeatExpert));
        assert_eq!([sim.game.achievements(A), sim.game.achievements(B)], [vec![], earned]);
    }
}
