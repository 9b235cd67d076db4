//! The defaults and bounds of a game's settings.

use serde_json::{Value, json};

use super::*;

fn resolved(mode: GameMode, request: Value) -> Result<Value, RuleError> {
    let request: GameSettingsRequest = serde_json::from_value(request).unwrap();
    request.resolve(mode).map(|it| json!(it))
}

#[test]
fn the_defaults_are_the_rule_books() {
    let duel = json!({
        "rounds": 6, "strictness": "fair", "max_calls": 12, "reveal_seconds": 0, "show_tests": false,
        "decider": true, "attack_seconds": 180, "defend_seconds": 240, "answer_seconds": 180,
        "minutes": 30, "chat": false,
    });
    assert_eq!(resolved(Duel, json!({})), Ok(duel));
    let battle = json!({
        "rounds": 6, "strictness": "fair", "max_calls": 12, "reveal_seconds": 120, "show_tests": false,
        "decider": false, "attack_seconds": 360, "defend_seconds": 480, "answer_seconds": 600,
        "minutes": 60, "chat": true,
    });
    assert_eq!(resolved(Battle, json!({"preset": "beginner"})), Ok(battle));
}

#[test]
fn each_number_has_its_bounds_and_a_refusal_names_them() {
    const WEEK: u32 = 604_800;
    for (field, min, max) in [
        ("rounds", 1, 100),
        ("max_calls", 1, 1_000_000),
        ("reveal_seconds", 0, WEEK),
        ("attack_seconds", 0, WEEK),
        ("defend_seconds", 0, WEEK),
        ("answer_seconds", 0, WEEK),
        ("minutes", 0, WEEK / 60),
    ] {
        let set = |value: u32| resolved(Melee, json!({field: value})).map(|it| it[field].clone());
        assert_eq!([set(min), set(max)], [Ok(json!(min)), Ok(json!(max))]);
        for outside in [min.wrapping_sub(1), max + 1] {
            assert_eq!(set(outside), Err(RuleError::OutOfRange { field: field.into(), min, max }));
        }
    }
}

#[test]
fn a_new_game_reveals_a_diff_while_it_can_still_be_claimed() {
    use crate::rules::ClaimCutoff::{Defence, Game};
    for (mode, request, expected) in [
        (Duel, json!({"reveal_seconds": 239}), Ok(239)),
        (Duel, json!({"reveal_seconds": 240, "defend_seconds": 240}), Err((Defence, 240))),
        (Duel, json!({"reveal_seconds": 240, "preset": "beginner"}), Ok(240)),
        (Duel, json!({"reveal_seconds": 60, "defend_seconds": 30}), Err((Defence, 30))),
        (Duel, json!({"reveal_seconds": 3600, "defend_seconds": 0, "minutes": 1}), Ok(3600)),
        (Battle, json!({"reveal_seconds": 1799, "defend_seconds": 1}), Ok(1799)),
        (Battle, json!({"reveal_seconds": 1800, "minutes": 30}), Err((Game, 1800))),
        (Melee, json!({"reveal_seconds": 120, "minutes": 2}), Err((Game, 120))),
        (Melee, json!({"reveal_seconds": 3600, "minutes": 0}), Ok(3600)),
        (Battle, json!({"minutes": 3}), Ok(120)),
        (Battle, json!({"minutes": 2}), Ok(60)),
        (Melee, json!({"minutes": 1}), Ok(30)),
    ] {
        let asked: GameSettingsRequest = serde_json::from_value(request.clone()).unwrap();
        let expected = expected.map_err(|(clock, seconds)| RuleError::ClaimImpossible {
            field: "reveal_seconds".into(),
            clock,
            seconds,
        });
        let found = asked.for_new_game(mode).map(|settings| settings.reveal_seconds);
        assert_eq!(found, expected, "{mode:?} {request}");
    }
}

#[test]
fn a_default_clock_grows_by_the_time_that_a_diff_is_hidden_past_its_end() {
    let asked =
        |seconds| GameSettingsRequest { reveal_seconds: Some(seconds), ..Default::default() };
    let defence = |seconds| asked(seconds).for_new_game(Duel).unwrap().defend_seconds;
    assert_eq!([defence(239), defence(240), defence(3600)], [240, 480, 3840]);
    assert_eq!(asked(3601).for_new_game(Melee).unwrap().minutes, 91);
}

#[test]
fn a_clock_of_1_runs_and_a_clock_of_0_is_off() {
    for (time, due) in [(0, None), (1, Some(Timestamp(1000)))] {
        let duel = SimulatedGame::duel(&json!({"attack_seconds": time}).to_string());
        assert_eq!(duel.game.next_deadline(), due);
        let mut battle = SimulatedGame::started(
            Battle,
            &json!({"minutes": time, "reveal_seconds": time}).to_string(),
        );
        battle.mutant(A, 1).unwrap();
        assert_eq!(battle.game.mutants[0].reveal_at, due);
        assert_eq!(battle.game.battle.ends_at, due.map(|it| Timestamp(60 * it.0)));
    }
}
