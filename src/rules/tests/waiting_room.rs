//! Changing sides and leaving before a battle starts.

use super::*;

#[test]
fn sides_change_only_in_the_waiting_room_also_by_leaving_and_coming_back() {
    let mut sim = Sim::unstarted(Mode::Battle, "{}");
    let to_defenders = |seat| Command::ChangeSide { seat, team: Team::Defenders };
    sim.run(to_defenders(A)).unwrap();
    sim.changes_nothing(to_defenders(A));
    sim.play(C, Action::Resign).unwrap();
    for seat in [C, Seat(4)] {
        assert_eq!(sim.run(to_defenders(seat)), Err(Refusal::NoSuchSeat));
    }
    sim.join("2", Some(Team::Attackers)).unwrap();

    sim.host(BattleCommand::Start).unwrap();
    assert_eq!(sim.run(to_defenders(B)), Err(Refusal::AlreadyStarted));
    sim.play(B, Action::Resign).unwrap();
    sim.join("1", Some(Team::Defenders)).unwrap();
    let defends = [A, B, C, D].map(|seat| sim.game.is_on(seat, Team::Defenders));
    assert_eq!(defends, [true, false, false, true]);
    assert_eq!(Sim::unstarted(Mode::Melee, "{}").run(to_defenders(A)), Err(Refusal::NoSides));
}

#[test]
fn neither_side_sees_its_seeds_before_the_start() {
    let mut sim = Sim::unstarted(Mode::Battle, "{}");
    let (code, _) = sim.judged("seed", &[]);
    sim.host(BattleCommand::SeedTest(code)).unwrap();
    let seed = Settled { edit: edit(1), finding: killable(1) };
    sim.host(BattleCommand::SeedMutant(seed, sim.against_tests(1))).unwrap();
    let sees = |sim: &Sim, seat| {
        ["<mutant 1>", "<test seed>"].map(|secret| sim.shown_to(Some(seat)).contains(secret))
    };
    assert_eq!([sees(&sim, A), sees(&sim, C)], [[false, false], [false, false]]);
    sim.host(BattleCommand::Start).unwrap();
    assert_eq!([sees(&sim, A), sees(&sim, C)], [[true, false], [false, true]]);
}

#[test]
fn a_message_stays_with_those_who_were_on_the_team_when_it_was_sent() {
    let mut sim = Sim::unstarted(Mode::Battle, "{}");
    let say = |sim: &mut Sim, seat, text: &str| {
        sim.host(BattleCommand::Say { seat, text: text.into() }).unwrap();
    };
    say(&mut sim, A, "attack plan");
    say(&mut sim, C, "defence plan");
    sim.run(Command::ChangeSide { seat: A, team: Team::Defenders }).unwrap();
    say(&mut sim, A, "hello");
    let heard = [A, B, C].map(|seat| {
        let chat = sim.view(Some(seat)).battle.unwrap().chat;
        Vec::from_iter(chat.into_iter().map(|message| message.text)).join(", ")
    });
    assert_eq!(heard, ["attack plan, hello", "attack plan", "defence plan, hello"]);
}
