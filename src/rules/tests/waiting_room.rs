//! Changing sides and leaving before a battle starts.

use super::*;

#[test]
fn sides_change_only_in_the_waiting_room_also_by_leaving_and_coming_back() {
    let mut sim = SimulatedGame::unstarted(Battle, "{}");
    let to_defenders = |seat| GameCommand::ChangeSide { seat, team: Defenders };
    sim.run(to_defenders(A)).unwrap();
    sim.changes_nothing(to_defenders(A));
    sim.play(C, JudgedAction::Resign).unwrap();
    for seat in [C, Seat(4)] {
        assert_eq!(sim.run(to_defenders(seat)), Err(RuleError::NoSuchSeat));
    }
    sim.join("2", Some(Attackers)).unwrap();

    sim.host(BattleCommand::Start).unwrap();
    assert_eq!(sim.run(to_defenders(B)), Err(RuleError::AlreadyStarted));
    sim.play(B, JudgedAction::Resign).unwrap();
    sim.join("1", Some(Defenders)).unwrap();
    let defends = [A, B, C, D].map(|seat| sim.game.is_on(seat, Defenders));
    assert_eq!(defends, [true, false, false, true]);
    assert_eq!(SimulatedGame::unstarted(Melee, "{}").run(to_defenders(A)), Err(RuleError::NoSides));
}

#[test]
fn neither_side_sees_its_seeds_before_the_start() {
    let mut sim = SimulatedGame::unstarted(Battle, "{}");
    let (code, _) = sim.judged("seed", &[]);
    sim.host(BattleCommand::SeedTest(code)).unwrap();
    sim.seed(1, killable(1)).unwrap();
    let sees = |sim: &SimulatedGame, seat| {
        ["<mutant 1>", "<test seed>"].map(|secret| sim.shown_to(Some(seat)).contains(secret))
    };
    assert_eq!([sees(&sim, A), sees(&sim, C)], [[false, false], [false, false]]);
    sim.host(BattleCommand::Start).unwrap();
    assert_eq!([sees(&sim, A), sees(&sim, C)], [[true, false], [false, true]]);
}

#[test]
fn a_message_stays_with_those_who_were_on_the_team_when_it_was_sent() {
    let mut sim = SimulatedGame::unstarted(Battle, "{}");
    let say = |sim: &mut SimulatedGame, seat, text: &str| {
        sim.host(BattleCommand::Say { seat, text: text.into() }).unwrap();
    };
    say(&mut sim, A, "attack plan");
    say(&mut sim, C, "defence plan");
    sim.run(GameCommand::ChangeSide { seat: A, team: Defenders }).unwrap();
    say(&mut sim, A, "hello");
    let heard = [A, B, C].map(|seat| {
        let chat = sim.view(Some(seat)).battle.unwrap().chat;
        Vec::from_iter(chat.into_iter().map(|message| message.text)).join(", ")
    });
    assert_eq!(heard, ["attack plan, hello", "attack plan", "defence plan, hello"]);
}
