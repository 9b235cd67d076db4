//! `games.csv`: a row per game, and `players.csv`: a row per seat.

use serde::Serialize;

use super::ExportedGame;
use super::csv_file::CsvSafeText;
use crate::rules::{
    BotLevel, EditStrictness, FinishReason, GameMode, GameStatus, Language, Points, Seat, Team,
};
use crate::site::Rfc3339Time;

/// A game's result and settings.
#[derive(Default, Serialize)]
pub struct GameCsvRow {
    game: String,
    mode: Option<GameMode>,
    status: Option<GameStatus>,
    subject: Option<String>,
    subject_title: CsvSafeText,
    subject_fingerprint: String,
    created_at: Option<Rfc3339Time>,
    started_at: Option<Rfc3339Time>,
    finished_at: Option<Rfc3339Time>,
    finish_reason: Option<FinishReason>,
    player_1: Option<String>,
    score_1: Option<Points>,
    player_2: Option<String>,
    score_2: Option<Points>,
    winner: Option<String>,
    winning_team: Option<Team>,
    rounds: u32,
    strictness: EditStrictness,
    max_calls: u32,
    reveal_seconds: u32,
    show_tests: bool,
    decider: bool,
    attack_seconds: u32,
    defend_seconds: u32,
    answer_seconds: u32,
    minutes: u32,
    language: Language,
}

/// One seat in a game.
#[derive(Default, Serialize)]
pub struct ExportedSeat {
    game: String,
    seat: usize,
    player: String,
    bot: Option<BotLevel>,
    team: Option<Team>,
    rating: Option<i32>,
    score: Points,
}

pub fn row(record: &ExportedGame) -> GameCsvRow {
    let game = record.game();
    let (subject, settings) = (&game.setup.subject, &game.setup.settings);
    let [first, second] =
        [0, 1].map(|seat| record.pseudonym(Seat(seat)).filter(|_| game.is_duel()));
    let result = game.result.as_ref();
    let first_round_at = game.rounds.first().map(|round| round.started_at);
    let title = if record.hides_code { "" } else { &subject.title };
    GameCsvRow {
        game: record.id(),
        mode: Some(game.setup.mode),
        status: Some(game.status()),
        subject: subject.id.clone(),
        subject_title: CsvSafeText(title.to_owned()),
        subject_fingerprint: subject.fingerprint.0.clone(),
        created_at: Some(Rfc3339Time(game.setup.created_at)),
        started_at: first_round_at.or(game.battle.started_at).map(Rfc3339Time),
        finished_at: result.map(|result| Rfc3339Time(result.finished_at)),
        finish_reason: result.map(|result| result.reason),
        score_1: first.as_ref().map(|_| game.members[0].score),
        score_2: second.as_ref().map(|_| game.members[1].score),
        player_1: first,
        player_2: second,
        winning_team: result.and_then(|result| result.team),
        winner: result.and_then(|result| record.pseudonym(result.winner?)),
        rounds: settings.rounds,
        strictness: settings.strictness,
        max_calls: settings.max_calls,
        reveal_seconds: settings.reveal_seconds,
        show_tests: settings.show_tests,
        decider: settings.decider,
        attack_seconds: settings.attack_seconds,
        defend_seconds: settings.defend_seconds,
        answer_seconds: settings.answer_seconds,
        minutes: settings.minutes,
        language: subject.language,
    }
}

pub fn players(record: &ExportedGame) -> impl Iterator<Item = ExportedSeat> {
    record.spectator_view.players.iter().filter_map(|seated| {
        Some(ExportedSeat {
            game: record.id(),
            seat: seated.seat.0,
            player: record.pseudonym(seated.seat)?,
            bot: seated.player.bot,
            team: Some(seated.team).filter(|_| record.spectator_view.mode != GameMode::Melee),
            rating: seated.player.rating,
            score: seated.score,
        })
    })
}
