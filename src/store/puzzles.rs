//! People's progress in puzzles, and the moves that made it.

use diesel::prelude::*;
use diesel_async::{AsyncConnection, RunQueryDsl};

use super::schema::{puzzle_moves, puzzle_progress};
use super::{Result, Store};
use crate::rules::{PlayerId, Timestamp};

/// How far one person has got with one puzzle.
#[derive(Clone, Default, HasQuery, Insertable, AsChangeset)]
#[diesel(table_name = puzzle_progress, primary_key(account, puzzle))]
#[diesel(treat_none_as_default_value = false)]
pub struct PuzzleProgress {
    pub account: String,
    pub puzzle: String,
    pub stars: i64,
    pub hints: i64,
    pub moves: i64,
    pub active_ms: i64,
    pub opened_at: i64,
    /// Of the last move, or of the opening.
    pub last_at: i64,
    pub solved_at: Option<i64>,
    /// JSON, from the first move on. Its type belongs to `puzzles`.
    pub board: Option<String>,
}

/// A move in a puzzle, as its row has it.
#[derive(HasQuery, Insertable)]
#[diesel(table_name = puzzle_moves, treat_none_as_default_value = false)]
pub struct StoredPuzzleMove {
    pub account: String,
    pub puzzle: String,
    pub number: i64,
    pub received_at: i64,
    pub elapsed_ms: i64,
    pub active_ms: Option<i64>,
    /// JSON.
    pub request: String,
    pub verdict: String,
    pub refusal: Option<String>,
}

impl Store {
    pub async fn puzzle_progress(
        &self,
        player: &PlayerId,
        puzzle: &str,
    ) -> Result<Option<PuzzleProgress>> {
        let query = PuzzleProgress::query().find((&player.0, puzzle));
        Ok(query.first(&mut self.readers.get().await?).await.optional()?)
    }

    /// The progress so far. Where there is none, it starts `at`.
    pub async fn open_puzzle(
        &self,
        player: &PlayerId,
        puzzle: &str,
        at: Timestamp,
    ) -> Result<PuzzleProgress> {
        if let Some(progress) = self.puzzle_progress(player, puzzle).await? {
            return Ok(progress);
        }
        let new = PuzzleProgress {
            account: player.0.clone(),
            puzzle: puzzle.to_owned(),
            opened_at: at.0,
            last_at: at.0,
            ..PuzzleProgress::default()
        };
        match self.execute(diesel::insert_into(puzzle_progress::table).values(&new)).await {
            Ok(()) => Ok(new),
            // Another tab was quicker.
            Err(error) if error.is_duplicate() => {
                self.puzzle_progress(player, puzzle).await?.ok_or(error)
            }
            Err(error) => Err(error),
        }
    }

    /// Stores the move together with the progress after it.
    pub async fn add_puzzle_move(
        &self,
        progress: &PuzzleProgress,
        played: &StoredPuzzleMove,
    ) -> Result<()> {
        let mut db = self.writers.get().await?;
        let written = db.transaction(async |db| {
            let row = puzzle_progress::table.find((&progress.account, &progress.puzzle));
            diesel::update(row).set(progress).execute(db).await?;
            diesel::insert_into(puzzle_moves::table).values(played).execute(db).await?;
            Ok(())
        });
        written.await
    }

    /// Gives `to` the puzzles that `from` has solved: the earlier date, and the better board.
    /// Each keeps their own moves and times.
    pub async fn copy_solved_puzzles(&self, from: &PlayerId, to: &PlayerId) -> Result<()> {
        let solved = PuzzleProgress::query()
            .filter(puzzle_progress::account.eq(&from.0))
            .filter(puzzle_progress::solved_at.is_not_null());
        let solved: Vec<PuzzleProgress> = solved.load(&mut self.readers.get().await?).await?;
        for theirs in solved {
            let own = self.open_puzzle(to, &theirs.puzzle, Timestamp(theirs.opened_at)).await?;
            let solved_at = own.solved_at.into_iter().chain(theirs.solved_at).min();
            let better = if theirs.stars > own.stars { &theirs } else { &own };
            let row = puzzle_progress::table.find((&to.0, &theirs.puzzle));
            let columns = (
                puzzle_progress::solved_at.eq(solved_at),
                puzzle_progress::stars.eq(better.stars),
                puzzle_progress::board.eq(&better.board),
            );
            self.execute(diesel::update(row).set(columns)).await?;
        }
        Ok(())
    }

    /// The puzzles that the player has solved, with the stars of each.
    pub async fn puzzle_stars(&self, player: &PlayerId) -> Result<Vec<(String, i64)>> {
        let query = puzzle_progress::table
            .filter(puzzle_progress::account.eq(&player.0).and(puzzle_progress::stars.gt(0)))
            .select((puzzle_progress::puzzle, puzzle_progress::stars));
        Ok(query.load(&mut self.readers.get().await?).await?)
    }

    /// The puzzles that the player has solved, with when each was first.
    pub async fn puzzles_solved(&self, player: &PlayerId) -> Result<Vec<(String, Option<i64>)>> {
        let query = puzzle_progress::table
            .filter(puzzle_progress::account.eq(&player.0))
            .filter(puzzle_progress::solved_at.is_not_null())
            .select((puzzle_progress::puzzle, puzzle_progress::solved_at));
        Ok(query.load(&mut self.readers.get().await?).await?)
    }

    /// Everyone who has opened a puzzle.
    pub async fn puzzle_players(&self) -> Result<Vec<PlayerId>> {
        let query = puzzle_progress::table
            .select(puzzle_progress::account)
            .distinct()
            .order(puzzle_progress::account);
        let ids: Vec<String> = query.load(&mut self.readers.get().await?).await?;
        Ok(ids.into_iter().map(PlayerId).collect())
    }

    /// All that one person has done in puzzles, oldest first.
    pub async fn puzzle_history(
        &self,
        player: &PlayerId,
    ) -> Result<(Vec<PuzzleProgress>, Vec<StoredPuzzleMove>)> {
        let progress = PuzzleProgress::query()
            .filter(puzzle_progress::account.eq(&player.0))
            .order(puzzle_progress::opened_at);
        let moves = StoredPuzzleMove::query()
            .filter(puzzle_moves::account.eq(&player.0))
            .order((puzzle_moves::received_at, puzzle_moves::number));
        let mut db = self.readers.get().await?;
        Ok((progress.load(&mut db).await?, moves.load(&mut db).await?))
    }
}
