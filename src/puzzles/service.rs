//! Puzzles on the site: each player's attempt is loaded, played on and stored, with the time spent.

use std::collections::HashMap;
use std::sync::{Arc, RwLock};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::achievements::achievements;
use super::course::PuzzleCourse;
use super::last_move::LastPuzzleMove;
use super::moves::{PuzzleMove, PuzzleMoveVerdict};
use super::prepared::PreparedPuzzle;
use super::puzzle::Puzzle;
use super::puzzle_attempt::PuzzleAttempt;
use super::runner::PuzzleRunner;
use super::upload::UPLOAD_SEPARATOR;
use super::view::{PuzzleChapter, PuzzleList, PuzzleView, StarsByPuzzle};
use crate::jobs::JobPriority;
use crate::mutation::SourceErrorKind;
use crate::rules::{Language, PlayerId, Timestamp};
use crate::site::{
    JobClient, RequestError, Result, SiteMemoCache, SiteServices, check_key, now, require_language,
};
use crate::store::{PuzzleProgress, StoredPuzzleMove, variant_name};

/// A move's verdict, and the puzzle after it.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct PuzzleMoveResult {
    #[serde(flatten)]
    pub verdict: PuzzleMoveVerdict,
    pub view: PuzzleView,
}

/// The place in the judge's queue of everyone who is not signed in.
const STRANGERS: &str = "strangers";

/// The puzzles that the site offers, and players' progress in them.
pub struct PuzzleService {
    site: Arc<SiteServices>,
    course: Arc<PuzzleCourse>,
    /// Instructors' own puzzles, by the id of their upload.
    uploads: RwLock<HashMap<String, Arc<PuzzleCourse>>>,
    prepared: SiteMemoCache<Arc<PreparedPuzzle>>,
}

impl PuzzleService {
    pub fn new(site: Arc<SiteServices>, course: PuzzleCourse) -> Self {
        let course = Arc::new(course);
        Self { site, course, uploads: RwLock::default(), prepared: SiteMemoCache::default() }
    }

    /// One language's course, with the player's stars.
    pub async fn puzzle_map(
        &self,
        language: Language,
        player: Option<&PlayerId>,
    ) -> Result<PuzzleList> {
        require_language(&self.site, language)?;
        Ok(self.course.overview(Some(language), &self.earned(player).await?))
    }

    /// The chapters of each language that is on.
    pub fn chapters(&self) -> Vec<PuzzleChapter> {
        let mut chapters = self.course.overview(None, &StarsByPuzzle::new()).chapters;
        for chapter in &mut chapters {
            chapter.puzzles.retain(|puzzle| self.site.jobs.offers(puzzle.language));
        }
        chapters.retain(|chapter| !chapter.puzzles.is_empty());
        chapters
    }

    pub async fn puzzle(&self, id: &str, player: Option<&PlayerId>) -> Result<PuzzleView> {
        let course = self.course_with(id);
        let (chapter, puzzle) = course.find(id)?;
        let prepared = self.prepared(puzzle, player).await?;
        let puzzle = &*prepared.playable(puzzle);
        let progress = match player {
            Some(player) => self.site.store.puzzle_progress(player, id).await?.unwrap_or_default(),
            None => PuzzleProgress::default(),
        };
        let (attempt, earned) = (stored_attempt(&progress, puzzle)?, self.earned(player).await?);
        Ok(course.view((chapter, puzzle), &prepared, (&attempt, &progress), &earned))
    }

    /// Starts the player's time, unless it has started, and readies the judge for their first test.
    pub async fn open_puzzle(&self, id: &str, player: &PlayerId) -> Result<PuzzleView> {
        let course = self.course_with(id);
        let (_, puzzle) = course.find(id)?;
        let is_first_visit = self.site.store.puzzle_progress(player, id).await?.is_none();
        let view = self.puzzle(id, Some(player)).await?;
        if is_first_visit {
            self.site.store.open_puzzle(player, id, now()).await?;
            let attempt = PuzzleAttempt::default();
            let mutants = attempt.targets(puzzle).iter().map(|it| it.source.to_owned()).collect();
            let jobs = self.job_client(Some(player), JobPriority::Background);
            let puzzle = Arc::clone(puzzle);
            self.site.runtime.spawn(async move { puzzle.client(&jobs).precompile(mutants).await });
        }
        Ok(view)
    }

    /// Answers once the move is judged and stored.
    pub async fn play_puzzle(
        self: &Arc<Self>,
        id: String,
        player: PlayerId,
        request: PuzzleMove,
    ) -> Result<PuzzleMoveResult> {
        let (puzzles, received_at) = (Arc::clone(self), now());
        // On a task of its own, so that hanging up neither loses the move nor frees the permit.
        let task = self.site.runtime.spawn(async move {
            let course = puzzles.course_with(&id);
            let (_, puzzle) = course.find(&id)?;
            // One move at a time also means that no two change the same attempt.
            let _permit = puzzles.site.limits.admit(&player)?;
            puzzles.site.storage.require_room(&player, false)?;
            let verdict = puzzles.record(puzzle, &player, request, received_at).await?;
            let view = puzzles.puzzle(&id, Some(&player)).await?;
            if view.stars.solved {
                let earned = puzzles.earned(Some(&player)).await?;
                let overview = puzzles.course.overview(Some(view.language), &earned);
                puzzles.site.store.award(&player, &achievements(&overview), received_at).await?;
            }
            Ok(PuzzleMoveResult { verdict, view })
        });
        task.await.map_err(RequestError::internal)?
    }

    async fn record(
        &self,
        puzzle: &Puzzle,
        player: &PlayerId,
        PuzzleMove { action, active_ms, key }: PuzzleMove,
        received_at: Timestamp,
    ) -> Result<PuzzleMoveVerdict> {
        key.as_deref().map(check_key).transpose()?;
        let prepared = self.prepared(puzzle, Some(player)).await?;
        let puzzle = &*prepared.playable(puzzle);
        let mut progress = self.site.store.open_puzzle(player, &puzzle.id, received_at).await?;
        let attempt = stored_attempt(&progress, puzzle)?;
        let repeated = key.as_ref().and_then(|key| attempt.last_move.as_ref()?.answer_to(key));
        if let Some(answer) = repeated {
            return answer;
        }
        let mut request = serde_json::to_value(&action)?;
        let jobs = self.job_client(Some(player), JobPriority::Move);
        let mut runner = PuzzleRunner { puzzle, jobs: &jobs, prepared: &prepared, attempt };
        let answer = runner.play(action).await;
        let mut attempt = runner.attempt;
        let (verdict, refusal) = match &answer {
            Ok(verdict) => (variant_name(&serde_json::to_value(verdict)?["verdict"]), None),
            Err(error) if error.is_fault() => return answer,
            Err(refusal) => ("refused".to_owned(), Some(refusal.body().code)),
        };
        let is_too_large = matches!(&answer, Err(RequestError::Source(error))
            if matches!(error.kind, SourceErrorKind::TooLarge { .. }));
        if let Some(source) = request.get_mut("source").filter(|_| answer.is_err())
            && (is_too_large || !self.site.storage.keeps_refused(player, source.to_string().len()))
        {
            *source = "".into();
        }

        let elapsed = received_at.since(Timestamp(progress.last_at));
        let active_ms = active_ms.map(|active| active.min(elapsed).0 as i64);
        if progress.solved_at.is_none() {
            progress.active_ms += active_ms.unwrap_or(0);
            progress.hints = attempt.hints as i64;
            progress.solved_at = attempt.stars.solved.then_some(received_at.0);
        }
        progress.moves += 1;
        progress.last_at = received_at.0;
        progress.stars = attempt.stars.count().into();
        attempt.last_move = key.map(|key| LastPuzzleMove::new(key, &answer));
        progress.board = Some(serde_json::to_string(&attempt)?);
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
        self.site.storage.charge(player, stored.request.len());
        self.site.store.add_puzzle_move(&progress, &stored).await?;
        answer
    }

    async fn prepared(
        &self,
        puzzle: &Puzzle,
        asker: Option<&PlayerId>,
    ) -> Result<Arc<PreparedPuzzle>> {
        let jobs = self.job_client(asker, JobPriority::Awaited);
        let prepare = async {
            PreparedPuzzle::new(puzzle, &jobs).await.map(Arc::new).map_err(|refused| refused.error)
        };
        self.prepared.get(&puzzle.version, prepare).await
    }

    /// Each solver takes turns with the games, as a game of their own.
    fn job_client(&self, asker: Option<&PlayerId>, priority: JobPriority) -> JobClient {
        let asker = asker.map_or(STRANGERS, |player| &player.0);
        JobClient::new(&self.site.jobs, asker, asker, priority)
    }

    async fn earned(&self, player: Option<&PlayerId>) -> Result<StarsByPuzzle> {
        let Some(player) = player else { return Ok(StarsByPuzzle::new()) };
        let stars = self.site.store.puzzle_stars(player).await?;
        Ok(stars.into_iter().map(|(puzzle, stars)| (puzzle, stars as u32)).collect())
    }

    /// With no course, withdraws the upload.
    pub fn offer_puzzles(&self, id: &str, course: Option<PuzzleCourse>) {
        let mut uploads = self.uploads.write().unwrap();
        match course {
            Some(course) => uploads.insert(id.to_owned(), Arc::new(course)),
            None => uploads.remove(id),
        };
    }

    pub fn uploaded_puzzles(&self, id: &str) -> Option<PuzzleList> {
        Some(self.uploads.read().unwrap().get(id)?.overview(None, &StarsByPuzzle::new()))
    }

    fn course_with(&self, puzzle: &str) -> Arc<PuzzleCourse> {
        let uploads = self.uploads.read().unwrap();
        let own = puzzle.split_once(UPLOAD_SEPARATOR).and_then(|(upload, _)| uploads.get(upload));
        Arc::clone(own.unwrap_or(&self.course))
    }
}

fn stored_attempt(progress: &PuzzleProgress, puzzle: &Puzzle) -> Result<PuzzleAttempt> {
    let stored =
        progress.board.as_deref().map(serde_json::from_str::<PuzzleAttempt>).transpose()?;
    Ok(stored.unwrap_or_default().for_puzzle(puzzle))
}
