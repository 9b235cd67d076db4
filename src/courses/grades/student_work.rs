//! Gathers what each student has done for each assignment.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::run_solo_suites::{GradingMutants, SuiteKills};
use crate::campaigns::{self, LabellingAccuracy};
use crate::courses::CourseService;
use crate::courses::assignments::{Assignment, AssignmentTask, load_assignments};
use crate::courses::class::{Class, ClassPerson};
use crate::courses::labs::{LabSession, load_movers};
use crate::courses::solo_suites::{StoredSoloSuite, SuiteTest};
use crate::rules::{GameId, PlayerId};
use crate::site::{RequestError, Result};
use crate::store::Store;
use crate::subjects::SubjectMutantRow;

/// The share of right answers that guessing would reach.
const ACCURACY_OF_GUESSING: f64 = 0.5;

/// Only what was done by the due date.
#[derive(Serialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SubmittedWork {
    /// In the order of the assignment's puzzles.
    Puzzles { solved: Vec<bool> },
    /// Finished games in which they made a move, up to `count`.
    Games { games: Vec<GameId>, count: u32 },
    /// There is no tally where the campaign has been deleted.
    Labelling { tally: Option<LabellingAccuracy>, quota: u32 },
    /// A `sealed` result is kept from the student until the due date.
    Suite { tests: Vec<SuiteTest>, sealed: bool, result: Option<SoloSuiteScore> },
}

/// How many of an assignment's mutants a solo suite kills.
#[derive(Serialize, TS, ToSchema)]
pub struct SoloSuiteScore {
    pub killed: usize,
    pub pool: usize,
    /// By test, how many it kills.
    pub kills: Vec<usize>,
    pub missed: Vec<SubjectMutantRow>,
    #[serde(skip)]
    places: Vec<usize>,
}

/// What is read once for all students.
#[derive(Default)]
pub struct ClassWork {
    pub assignments: Vec<Assignment>,
    /// These two are by assignment.
    pub pools: HashMap<String, GradingMutants>,
    tallies: HashMap<String, HashMap<String, LabellingAccuracy>>,
    labs: Vec<LabAttendance>,
    /// By game, who made a move in it.
    movers: HashMap<GameId, HashSet<String>>,
}

struct LabAttendance {
    started_at: i64,
    is_running: bool,
    /// The accounts that made a move in it.
    movers: HashSet<String>,
}

impl SubmittedWork {
    /// From 0 to 1.
    pub(super) fn share(&self) -> Option<f64> {
        let of = |part: usize, whole: usize| (whole > 0).then(|| part as f64 / whole as f64);
        match self {
            Self::Puzzles { solved } => of(solved.iter().filter(|&&it| it).count(), solved.len()),
            Self::Games { games, count } => of(games.len(), *count as usize),
            Self::Suite { result, .. } => result.as_ref().and_then(|it| of(it.killed, it.pool)),
            Self::Labelling { tally, quota } => {
                let LabellingAccuracy { answered, known, right } = (*tally)?;
                let done = of(answered.min(*quota) as usize, *quota as usize)?;
                // Without known mutants the accuracy cannot be measured, so finished work has no
                // mark. Unfinished work needs one, or a single answer would lift its weight.
                let assumed = (answered < *quota).then_some(ACCURACY_OF_GUESSING);
                Some(done * of(right as usize, known as usize).or(assumed)?)
            }
        }
    }

    pub(super) fn is_begun(&self) -> bool {
        match self {
            Self::Suite { tests, .. } => !tests.is_empty(),
            Self::Labelling { tally, .. } => tally.is_some_and(|it| it.answered > 0),
            _ => self.share() > Some(0.0),
        }
    }

    pub(super) fn awaits_judge(&self) -> bool {
        matches!(self, Self::Suite { sealed: false, result: None, .. })
    }

    /// Places in the pool. An empty suite tells nothing about which mutants are hard.
    pub(super) fn missed(&self) -> &[usize] {
        match self {
            Self::Suite { tests, result: Some(result), .. } if !tests.is_empty() => &result.places,
            _ => &[],
        }
    }
}

impl ClassWork {
    /// When each lab began, and whether the student made a move in it. Nobody has missed a lab
    /// that is still running.
    pub fn labs_of(&self, student: &ClassPerson) -> Vec<(i64, bool)> {
        let labs = self.labs.iter().filter_map(|lab| {
            let took_part = has_moved(student, &lab.movers);
            (took_part || !lab.is_running).then_some((lab.started_at, took_part))
        });
        labs.collect()
    }
}

pub(super) async fn load_class_work(courses: &CourseService, class: &Class) -> Result<ClassWork> {
    let store = &courses.site.store;
    let assignments = load_assignments(store, &class.id).await?;
    let mut work = ClassWork { assignments, ..ClassWork::default() };
    for Assignment { id, task, due_at, .. } in &work.assignments {
        match task {
            AssignmentTask::Suite { .. } => {
                work.pools.extend(store.record(id, "").await?.map(|it| (id.clone(), it)));
            }
            AssignmentTask::Labelling { campaign, .. } => {
                match campaigns::label_tallies(&courses.campaigns, campaign, *due_at).await {
                    Err(RequestError::Module(..)) => {}
                    found => _ = work.tallies.insert(id.clone(), found?),
                }
            }
            _ => {}
        }
    }
    for lab in store.records_in::<LabSession>(&class.id).await? {
        let movers = match lab.movers.clone() {
            Some(movers) => movers,
            None => load_movers(store, lab.all_games()).await?,
        };
        // A lab in which nobody moved was started by mistake.
        if !movers.is_empty() {
            let is_running = class.lab.as_ref() == Some(&lab.id);
            work.labs.push(LabAttendance { started_at: lab.started_at, is_running, movers });
        }
    }
    Ok(work)
}

/// By assignment.
pub(super) async fn gather_evidence(
    store: &Store,
    work: &mut ClassWork,
    student: &ClassPerson,
    for_staff: bool,
) -> Result<Vec<SubmittedWork>> {
    let (id, mut all) = (student.account.player_id(), Vec::new());
    let solved: HashMap<_, _> = store.puzzles_solved(&id).await?.into_iter().collect();
    for assignment in &work.assignments {
        let sealed = !for_staff && !assignment.is_due();
        all.push(match &assignment.task {
            AssignmentTask::Puzzles { puzzles } => {
                let in_time = |id| solved.get(id).is_some_and(|&at| at <= Some(assignment.due_at));
                let solved = puzzles.iter().map(|it| in_time(&it.id)).collect();
                SubmittedWork::Puzzles { solved }
            }
            &AssignmentTask::Games { count } => SubmittedWork::Games {
                games: games_played(store, student, assignment, count, &mut work.movers).await?,
                count,
            },
            &AssignmentTask::Labelling { quota, .. } => {
                let tallies = work.tallies.get(&assignment.id);
                let mut tally = tallies.map(|tallies| tally_of(student, tallies));
                // Answer by answer, these counts would tell which mutants are the known ones.
                for hidden in tally.iter_mut().filter(|_| sealed) {
                    (hidden.known, hidden.right) = (0, 0);
                }
                SubmittedWork::Labelling { tally, quota }
            }
            AssignmentTask::Suite { .. } => {
                let suite = store.record::<StoredSoloSuite>(&assignment.id, &id.0).await?;
                let suite = suite.unwrap_or_default().rewound_to(assignment.due_at);
                let kills = store.record::<SuiteKills>(&assignment.id, &id.0).await?;
                let pool = work.pools.get(&assignment.id).filter(|_| !sealed);
                let result = pool.and_then(|pool| suite_result(pool, &suite, kills));
                SubmittedWork::Suite { tests: suite.tests, sealed, result }
            }
        });
    }
    Ok(all)
}

async fn games_played(
    store: &Store,
    student: &ClassPerson,
    Assignment { created_at, due_at, .. }: &Assignment,
    count: u32,
    movers: &mut HashMap<GameId, HashSet<String>>,
) -> Result<Vec<GameId>> {
    let mut games = Vec::new();
    for account in student.account_ids() {
        games.extend(store.games_of(&PlayerId(account.clone())).await?.into_iter().rev());
    }
    let mut played = Vec::new();
    for game in games.into_iter().map(|seating| seating.game) {
        let is_timely =
            game.result.is_some_and(|it| (*created_at..=*due_at).contains(&it.finished_at.0));
        if is_timely && played.len() < count as usize && !played.contains(&game.id) {
            if !movers.contains_key(&game.id) {
                movers.insert(game.id.clone(), load_movers(store, [&game.id]).await?);
            }
            played.extend(has_moved(student, &movers[&game.id]).then_some(game.id));
        }
    }
    Ok(played)
}

fn has_moved(student: &ClassPerson, movers: &HashSet<String>) -> bool {
    student.account_ids().any(|account| movers.contains(account))
}

fn tally_of(
    student: &ClassPerson,
    tallies: &HashMap<String, LabellingAccuracy>,
) -> LabellingAccuracy {
    let own = student.account_ids().filter_map(|account| tallies.get(account));
    own.fold(LabellingAccuracy::default(), |sum, &tally| sum + tally)
}

/// None for a suite that has yet to be run.
fn suite_result(
    pool: &GradingMutants,
    suite: &StoredSoloSuite,
    kills: Option<SuiteKills>,
) -> Option<SoloSuiteScore> {
    let size = pool.mutants.len();
    let (kills, places) = match kills {
        _ if suite.tests.is_empty() => (Vec::new(), Vec::from_iter(0..size)),
        kills => kills.filter(|it| it.are_for(suite)).map(|it| (it.kills, it.missed))?,
    };
    let missed = places.iter().map(|&at| pool.mutants[at].0.clone()).collect();
    Some(SoloSuiteScore { killed: size - places.len(), pool: size, kills, missed, places })
}
