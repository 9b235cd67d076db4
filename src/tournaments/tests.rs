//! Rounds, byes, removals and clocks, without a server.

use super::next_round::start_next_round;
use super::no_shows::settle_no_show;
use super::player_status::TournamentPlayerStatus::{Bye, Done, In, Out, Removed};
use super::player_status::player_status;
use super::tournament::{
    MatchEndReason, Tournament, TournamentEntrant, TournamentFormat, TournamentSettings,
};
use crate::rules::{GameMode, GameSettingsRequest, PlayerId, Timestamp};

const START: Timestamp = Timestamp(0);

/// Each player's account is their number when they joined. A break lasts 30 s, and a round 60 s.
fn tournament(format: TournamentFormat, players: usize) -> Tournament {
    let entrant = |number: usize| TournamentEntrant {
        account: PlayerId(number.to_string()),
        name: number.to_string(),
        rating: 1500,
        withdrawn: false,
        removed: false,
    };
    Tournament {
        id: "cup".into(),
        host: PlayerId("host".into()),
        name: "Cup".into(),
        plan: TournamentSettings {
            format,
            rounds: None,
            break_seconds: Some(30),
            grace_seconds: 10,
            round_minutes: 1,
        },
        settings: GameSettingsRequest::default().resolve(GameMode::Duel).unwrap(),
        subjects: Vec::new(),
        entrants: (0..players).map(entrant).collect(),
        removed_before_start: Vec::new(),
        rounds: Vec::new(),
        cut_off_at: None,
        resumed_at: None,
        finished: false,
        frozen: None,
    }
}

fn pairs(cup: &Tournament) -> Vec<(usize, Option<usize>)> {
    cup.round().unwrap().matches.iter().map(|played| played.players).collect()
}

/// The better seed wins each open match.
fn end_round(cup: &mut Tournament, now: Timestamp) {
    let matches = &mut cup.rounds.last_mut().unwrap().matches;
    for open in matches.iter_mut().filter(|played| played.end.is_none()) {
        (open.winner, open.end) = (open.player_numbers().min(), Some(MatchEndReason::Played));
    }
    cup.close_round(now);
}

fn play_round(cup: &mut Tournament) {
    start_next_round(cup, START, |_| true);
    end_round(cup, START);
}

fn remove(cup: &mut Tournament, player: usize) {
    cup.entrants[player].withdrawn = true;
    cup.entrants[player].removed = true;
}

#[test]
fn rounds_and_breaks_get_their_downtime_back_once() {
    let mut cup = tournament(TournamentFormat::Swiss, 4);
    start_next_round(&mut cup, START, |_| true);
    cup.make_up_downtime(Timestamp(5_000), Timestamp(105_000));
    // The server stops again before it has recorded that it was up.
    cup.make_up_downtime(Timestamp(5_000), Timestamp(205_000));
    assert_eq!(cup.round().unwrap().started_at, Timestamp(200_000));
    assert_eq!(cup.next_at(), Some(Timestamp(260_000)));

    end_round(&mut cup, Timestamp(210_000));
    cup.make_up_downtime(Timestamp(220_000), Timestamp(320_000));
    assert_eq!(cup.next_at(), Some(Timestamp(340_000)));
}

#[test]
fn removed_players_leave_gaps_in_the_bracket_and_never_advance() {
    let mut cup = tournament(TournamentFormat::Knockout, 16);
    play_round(&mut cup);
    for player in [0, 7, 1] {
        remove(&mut cup, player);
    }
    start_next_round(&mut cup, START, |_| true);
    assert_eq!(pairs(&cup), [(3, Some(4)), (6, None), (2, Some(5))]);
    end_round(&mut cup, START);
    start_next_round(&mut cup, START, |_| true);
    assert_eq!(pairs(&cup), [(3, None), (6, Some(2))]);
    end_round(&mut cup, START);

    remove(&mut cup, 2);
    start_next_round(&mut cup, START, |_| true);
    assert_eq!((cup.finished, cup.rounds.len(), cup.winner()), (true, 3, Some(3)));
    assert_eq!(cup.standings().len(), 12);
}

#[test]
fn a_knockout_whose_finalists_are_removed_has_no_winner() {
    let mut cup = tournament(TournamentFormat::Knockout, 4);
    play_round(&mut cup);
    remove(&mut cup, 0);
    remove(&mut cup, 1);
    start_next_round(&mut cup, START, |_| true);
    assert_eq!((cup.finished, cup.winner()), (true, None));
}

#[test]
fn a_player_who_has_withdrawn_does_not_advance_past_one_who_is_only_away() {
    let mut cup = tournament(TournamentFormat::Knockout, 2);
    start_next_round(&mut cup, START, |_| true);
    cup.entrants[0].withdrawn = true;
    let mut last = cup.rounds[0].matches[0].clone();
    settle_no_show(&mut cup, &mut last, &[0, 1]);
    assert_eq!(last.winner, Some(1));
}

#[test]
fn a_bye_goes_to_a_player_who_is_there() {
    let mut swiss = tournament(TournamentFormat::Swiss, 3);
    start_next_round(&mut swiss, START, |entrant| entrant.name != "2");
    assert_eq!(pairs(&swiss), [(0, Some(2)), (1, None)]);
    assert_eq!(swiss.rounds[0].matches[1].winner, Some(1));

    let mut knockout = tournament(TournamentFormat::Knockout, 6);
    start_next_round(&mut knockout, START, |entrant| entrant.name != "0");
    let byes = pairs(&knockout).into_iter().filter(|pair| pair.1.is_none());
    assert_eq!(Vec::from_iter(byes.map(|pair| &knockout.entrants[pair.0].name)), ["1", "2"]);
}

#[test]
fn a_lone_swiss_player_gets_no_bye_and_the_others_get_time_to_come_back() {
    let mut cup = tournament(TournamentFormat::Swiss, 4);
    play_round(&mut cup);
    cup.entrants[1..].iter_mut().for_each(|entrant| entrant.withdrawn = true);
    assert_eq!(cup.next_at(), Some(Timestamp(40_000)));
    start_next_round(&mut cup, START, |_| true);
    assert_eq!((cup.finished, cup.rounds.len(), cup.winner()), (true, 1, Some(0)));
}

#[test]
fn each_player_is_told_where_they_stand() {
    let mut cup = tournament(TournamentFormat::Knockout, 4);
    let all = |cup: &Tournament| ["0", "1", "2", "3"].map(|id| player_status(cup, id).unwrap());
    remove(&mut cup, 3);
    start_next_round(&mut cup, START, |_| true);
    assert_eq!(all(&cup), [Bye, In, In, Removed]);
    end_round(&mut cup, START);
    assert_eq!(all(&cup), [In, In, Out, Removed]);
    play_round(&mut cup);
    assert_eq!(all(&cup), [Done, Out, Out, Removed]);
    assert_eq!(player_status(&cup, "stranger"), None);
}

#[test]
fn namesakes_keep_their_numbers_when_the_seeds_change_their_order() {
    let mut cup = tournament(TournamentFormat::Swiss, 2);
    cup.entrants.iter_mut().for_each(|entrant| entrant.name = "Ana".into());
    cup.entrants[1].rating += 100;
    start_next_round(&mut cup, START, |_| true);
    assert_eq!(cup.distinct_names(), ["Ana (2)", "Ana"]);
}
