//! `puzzles.csv`, a row per person and puzzle opened, and `puzzle_moves.csv`, a row per move.

use std::path::Path;

use serde::Serialize;

use super::csv_file::{CsvFile, CsvSafeText};
use super::privacy::PrivacyFilter;
use super::{Result, UnpublishedFile};
use crate::puzzles::{PuzzleAction, UPLOAD_SEPARATOR};
use crate::rules::{MutantId, Timestamp};
use crate::site::{Rfc3339Time, digest};
use crate::store::{PuzzleProgress, Store, StoreError, StoredPuzzleMove};

#[derive(Default, Serialize)]
struct PuzzleCsvRow {
    player: String,
    puzzle: String,
    stars: i64,
    hints: i64,
    moves: i64,
    opened_at: Option<Rfc3339Time>,
    solved_at: Option<Rfc3339Time>,
    active_ms: i64,
}

#[derive(Default, Serialize)]
struct ExportedPuzzleMove {
    player: String,
    puzzle: String,
    number: i64,
    kind: &'static str,
    verdict: String,
    refusal: Option<String>,
    mutant: Option<MutantId>,
    received_at: Option<Rfc3339Time>,
    elapsed_ms: i64,
    active_ms: Option<i64>,
    source: Option<CsvSafeText>,
}

pub async fn write(
    store: &Store,
    out: &Path,
    privacy: &mut PrivacyFilter<'_>,
) -> Result<[UnpublishedFile; 2]> {
    let mut puzzles = CsvFile::create(out, "puzzles.csv")?;
    let mut moves = CsvFile::create(out, "puzzle_moves.csv")?;
    for id in store.puzzle_players().await? {
        let Some(player) = privacy.pseudonym(&id.0).await? else { continue };
        let (progress, played) = store.puzzle_history(&id).await?;
        puzzles.add(progress.into_iter().map(|progress| progress_row(&player, progress)))?;
        for stored in played {
            moves.add([move_row(&player, stored)?])?;
        }
    }
    Ok([puzzles.finish()?, moves.finish()?])
}

fn progress_row(player: &str, progress: PuzzleProgress) -> PuzzleCsvRow {
    PuzzleCsvRow {
        player: player.to_owned(),
        puzzle: puzzle_name(progress.puzzle),
        stars: progress.stars,
        hints: progress.hints,
        moves: progress.moves,
        opened_at: Some(moment(progress.opened_at)),
        solved_at: progress.solved_at.map(moment),
        active_ms: progress.active_ms,
    }
}

fn move_row(player: &str, stored: StoredPuzzleMove) -> Result<ExportedPuzzleMove, StoreError> {
    let (kind, mutant, source) = match serde_json::from_str(&stored.request)? {
        PuzzleAction::Test { source } => ("test", None, Some(source)),
        PuzzleAction::Mutant { source } => ("mutant", None, Some(source)),
        PuzzleAction::Claim { mutant } => ("claim", Some(mutant), None),
        PuzzleAction::Remove { .. } => ("remove", None, None),
        PuzzleAction::Hint => ("hint", None, None),
    };
    Ok(ExportedPuzzleMove {
        player: player.to_owned(),
        puzzle: puzzle_name(stored.puzzle),
        number: stored.number,
        kind,
        verdict: stored.verdict,
        refusal: stored.refusal,
        mutant,
        received_at: Some(moment(stored.received_at)),
        elapsed_ms: stored.elapsed_ms,
        active_ms: stored.active_ms,
        source: source.map(CsvSafeText),
    })
}

/// The real id of an upload opens an instructor's own puzzles.
fn puzzle_name(id: String) -> String {
    match id.split_once(UPLOAD_SEPARATOR) {
        Some((upload, name)) => format!("u-{}{UPLOAD_SEPARATOR}{name}", &digest(upload)[..16]),
        None => id,
    }
}

fn moment(at: i64) -> Rfc3339Time {
    Rfc3339Time(Timestamp(at))
}
