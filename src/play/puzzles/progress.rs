//! Puzzles on the site: each player's board is loaded, played on and stored, with the time spent.

use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::board::{Board, Stars};
use super::last_move::LastMove;
use super::moves::{Prepared, PuzzleMove, PuzzleVerdict, Umpire};
use super::puzzle::Puzzle;
use super::view::{Earned, PuzzleMap, PuzzleView};
use crate::accounts::now;
use crate::jobs::{Priority, WarmJob};
use crate::mutation::Flaw;
use crate::play::judging::Errand;
use crate::play::{Error, Play, check_key};
use crate::rules::{Achievement, PlayerId, Timestamp};
use crate::store::{PuzzleProgress, StoredPuzzleMove, word};

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct PuzzleAnswer {
    #[serde(flatten)]
    pub verdict: PuzzleVerdict,
    pub view: PuzzleView,
}

/// The place in the judge's queue of everyone who is not signed in.
const STRANGERS: &str = "strangers";
/// How many puzzles with every star make an achievement.
const PERFECT_PUZZLES: usize = 10;

impl Play {
    pub async fn puzzle_map(&self, player: Option<&PlayerId>) -> Result<PuzzleMap, Error> {
        Ok(self.course.map(&self.earned(player).await?))
    }

    pub async fn puzzle(&self, id: &str, player: Option<&PlayerId>) -> Result<PuzzleView, Error> {
        let course = self.course_of(id);
        let (chapter, puzzle) = course.find(id)?;
        let prepared = self.prepared(puzzle, player).await?;
        let progress = match player {
            Some(player) => self.store.puzzle_progress(player, id).await?.unwrap_or_default(),
            None => PuzzleProgress::default(),
        };
        let (board, earned) = (board_of(&progress, puzzle)?, self.earned(player).await?);
        Ok(course.view((chapter, puzzle), &prepared, (&board, &progress), &earned))
    }

    /// Starts the player's time, unless it has started, and readies the judge for their first test.
    pub async fn open_puzzle(&self, id: &str, player: &PlayerId) -> Result<PuzzleView, Error> {
        let course = self.course_of(id);
        let (_, puzzle) = course.find(id)?;
        let is_first_visit = self.store.puzzle_progress(player, id).await?.is_none();
        let view = self.puzzle(id, Some(player)).await?;
        if is_first_visit {
            self.store.open_puzzle(player, id, now()).await?;
            let board = Board::default();
            let mutants = board.targets(puzzle).iter().map(|it| it.source.to_owned()).collect();
            let errand = self.puzzle_errand(Some(player), Priority::Background);
            let job = WarmJob { subject: puzzle.subject.clone(), mutants };
            self.runtime.spawn(async move { errand.run(job).await });
        }
        Ok(view)
    }

    /// Answers once the move is judged and stored.
    pub async fn play_puzzle(
        self: &Arc<Self>,
        id: String,
        player: PlayerId,
        request: PuzzleMove,
    ) -> Result<PuzzleAnswer, Error> {
        let (play, received_at) = (Arc::clone(self), now());
        // On a task of its own, so that hanging up neither loses the move nor frees the permit.
        let task = self.runtime.spawn(async move {
            let course = play.course_of(&id);
            let (_, puzzle) = course.find(&id)?;
            // One move at a time also means that no two change the same board.
            let _permit = play.limits.admit(&player)?;
            play.storage.require_room(&player, false)?;
            let verdict = play.record(puzzle, &player, request, received_at).await?;
            let view = play.puzzle(&id, Some(&player)).await?;
            if view.stars.solved {
                let map = play.puzzle_map(Some(&player)).await?;
                play.store.award(&player, &achievements(&map), received_at).await?;
            }
            Ok(PuzzleAnswer { verdict, view })
        });
        task.await.map_err(Error::internal)?
    }

    async fn record(
        &self,
        puzzle: &Puzzle,
        player: &PlayerId,
        PuzzleMove { action, active_ms, key }: PuzzleMove,
        received_at: Timestamp,
    ) -> Result<PuzzleVerdict, Error> {
        key.as_deref().map(check_key).transpose()?;
        let prepared = self.prepared(puzzle, Some(player)).await?;
        let mut progress = self.store.open_puzzle(player, &puzzle.id, received_at).await?;
        let mut board = board_of(&progress, puzzle)?;
        let repeated = key.as_ref().and_then(|key| board.last_move.as_ref()?.answer_to(key));
        if let Some(answer) = repeated {
            return answer;
        }
        let mut request = serde_json::to_value(&action)?;
        let errand = self.puzzle_errand(Some(player), Priority::Move);
        let answer = Umpire { puzzle, errand: &errand }.play(&prepared, &mut board, action).await;
        let (verdict, refusal) = match &answer {
            Ok(verdict) => (word(&serde_json::to_value(verdict)?["verdict"]), None),
            Err(Error::Judge(_) | Error::Storage | Error::Internal(_)) => return answer,
            Err(refusal) => ("refused".to_owned(), Some(refusal.problem().code)),
        };
        let is_too_large = matches!(&answer, Err(Error::Code(rejection))
            if matches!(rejection.flaw, Flaw::TooLarge { .. }));
        if let Some(source) = request.get_mut("source").filter(|_| answer.is_err())
            && (is_too_large || !self.storage.keeps_refused(player, source.to_string().len()))
        {
            *source = "".into();
        }

        let elapsed = received_at.since(Timestamp(progress.last_at));
        let active_ms = active_ms.map(|active| active.min(elapsed).0 as i64);
        if progress.solved_at.is_none() {
            progress.active_ms += active_ms.unwrap_or(0);
            progress.hints = board.hints as i64;
            progress.solved_at = board.stars.solved.then_some(received_at.0);
        }
        progress.moves += 1;
        progress.last_at = received_at.0;
        progress.stars = board.stars.count().into();
        board.last_move = key.map(|key| LastMove::new(key, &answer));
        progress.board = Some(serde_json::to_string(&board)?);
        let stored = StoredPuzzleMove {
            account: progress.account.clone(),
            puzzle: progress.puzzle.clone(),
            number: progress.moves,
            received_at: received_at.0,
            elapsed_ms: elapsed.0 as i64,
            active_ms,
            request: request.to_string(),
            verdict,
            refusal,
        };
        self.storage.charge(player, stored.request.len());
        self.store.add_puzzle_move(&progress, &stored).await?;
        answer
    }

    async fn prepared(
        &self,
        puzzle: &Puzzle,
        asker: Option<&PlayerId>,
    ) -> Result<Arc<Prepared>, Error> {
        let errand = self.puzzle_errand(asker, Priority::Awaited);
        let prepare = async { Ok(Arc::new(Umpire { puzzle, errand: &errand }.prepare().await?)) };
        self.prepared.get(&puzzle.version, prepare).await
    }

    /// Each solver takes turns with the games, as a game of their own.
    fn puzzle_errand(&self, asker: Option<&PlayerId>, priority: Priority) -> Errand {
        let asker = asker.map_or(STRANGERS, |player| &player.0);
        Errand::new(&self.jobs, asker, asker, priority)
    }

    async fn earned(&self, player: Option<&PlayerId>) -> Result<Earned, Error> {
        let Some(player) = player else { return Ok(Earned::new()) };
        let stars = self.store.puzzle_stars(player).await?;
        Ok(stars.into_iter().map(|(puzzle, stars)| (puzzle, stars as u32)).collect())
    }
}

fn board_of(progress: &PuzzleProgress, puzzle: &Puzzle) -> Result<Board, Error> {
    let stored: Option<Board> = progress.board.as_deref().map(serde_json::from_str).transpose()?;
    Ok(stored.unwrap_or_default().on(puzzle))
}

fn achievements(map: &PuzzleMap) -> Vec<Achievement> {
    let puzzles = || map.chapters.iter().flat_map(|chapter| &chapter.puzzles);
    let perfect = puzzles().filter(|puzzle| puzzle.stars == Stars::ALL).count();
    let chapter = map.chapters.iter().any(|it| it.puzzles.iter().all(|puzzle| puzzle.stars > 0));
    let all = [
        (Achievement::FirstPuzzle, puzzles().any(|puzzle| puzzle.stars > 0)),
        (Achievement::ThreeStars, perfect >= PERFECT_PUZZLES),
        (Achievement::Chapter, chapter),
        (Achievement::Course, map.next.is_none()),
    ];
    all.into_iter()
        .filter_map(|(achievement, is_earned)| is_earned.then_some(achievement))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::puzzles::{Course, Shelf};

    #[test]
    fn achievements_follow_the_stars() {
        use Achievement::{Chapter, FirstPuzzle, ThreeStars};
        let course = Course::of([Shelf::shipped()]).unwrap();
        let after = |puzzles: usize, stars: u32| {
            let solved = course.puzzles().take(puzzles).map(|puzzle| (puzzle.id.clone(), stars));
            achievements(&course.map(&solved.collect()))
        };
        let (chapter, all) = (course.chapters[0].puzzles.len(), course.puzzles().count());
        assert_eq!(after(0, 3), []);
        assert_eq!(after(chapter - 1, 3), [FirstPuzzle]);
        assert_eq!(after(chapter, 1), [FirstPuzzle, Chapter]);
        assert_eq!(after(9, 3), [FirstPuzzle, Chapter]);
        assert_eq!(after(10, 3), [FirstPuzzle, ThreeStars, Chapter]);
        assert_eq!(after(all - 1, 2), [FirstPuzzle, Chapter]);
        assert_eq!(after(all, 2), [FirstPuzzle, Chapter, Achievement::Course]);
    }
}
