//! Gathers what each student has done for each assignment.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Marks, Pool};
use crate::courses::Courses;
use crate::courses::assignments::{AssignedTask, Assignment};
use crate::courses::class::{Class, Person};
use crate::courses::labs::Lab;
use crate::courses::pool::PoolMutant;
use crate::courses::suites::{Suite, SuiteTest};
use crate::lab::campaigns::LabelTally;
use crate::play::Error;
use crate::rules::{GameId, PlayerId};

/// The share of right answers that guessing would reach.
const ACCURACY_OF_GUESSING: f64 = 0.5;

/// Only what was done by the due date.
#[derive(Serialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "WorkEvidence")]
pub enum Evidence {
    /// In the order of the assignment's puzzles.
    Puzzles { solved: Vec<bool> },
    /// Finished games in which they made a move, up to `count`.
    Games { games: Vec<GameId>, count: u32 },
    /// There is no tally where the campaign has been deleted.
    Labelling { tally: Option<LabelTally>, quota: u32 },
    /// A `sealed` result is kept from the student until the due date.
    Suite { tests: Vec<SuiteTest>, sealed: bool, result: Option<SuiteResult> },
}

#[derive(Serialize, TS, ToSchema)]
pub struct SuiteResult {
    pub killed: usize,
    pub pool: usize,
    /// By test, how many it kills.
    pub kills: Vec<usize>,
    pub missed: Vec<PoolMutant>,
    #[serde(skip)]
    places: Vec<usize>,
}

/// What is read once for all students.
pub(super) struct Files {
    pub assignments: Vec<Assignment>,
    /// These two are by assignment.
    pools: HashMap<String, Pool>,
    tallies: HashMap<String, HashMap<String, LabelTally>>,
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

impl Evidence {
    /// From 0 to 1.
    pub(super) fn share(&self) -> Option<f64> {
        let of = |part: usize, whole: usize| (whole > 0).then(|| part as f64 / whole as f64);
        match self {
            Self::Puzzles { solved } => of(solved.iter().filter(|&&it| it).count(), solved.len()),
            Self::Games { games, count } => of(games.len(), *count as usize),
            Self::Suite { result, .. } => result.as_ref().and_then(|it| of(it.killed, it.pool)),
            Self::Labelling { tally, quota } => {
                let LabelTally { answered, known, right } = (*tally)?;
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

impl Files {
    pub fn pool(&self, assignment: &Assignment) -> Option<&Pool> {
        self.pools.get(&assignment.id)
    }

    /// When each lab began, and whether the student made a move in it. Nobody has missed a lab
    /// that is still running.
    pub fn labs_of(&self, student: &Person) -> Vec<(i64, bool)> {
        let labs = self.labs.iter().filter_map(|lab| {
            let took_part = has_moved(student, &lab.movers);
            (took_part || !lab.is_running).then_some((lab.started_at, took_part))
        });
        labs.collect()
    }
}

impl Courses {
    pub(super) async fn files(&self, class: &Class) -> Result<Files, Error> {
        let (pools, tallies, labs, movers) = Default::default();
        let mut files = Files {
            assignments: self.assignments_of(&class.id).await?,
            pools,
            tallies,
            labs,
            movers,
        };
        for Assignment { id, task, due_at, .. } in &files.assignments {
            match task {
                AssignedTask::Suite { .. } => {
                    files
                        .pools
                        .extend(self.site.store.record(id, "").await?.map(|it| (id.clone(), it)));
                }
                AssignedTask::Labelling { campaign, .. } => {
                    match self.site.campaigns.tallies(campaign, *due_at).await {
                        Err(Error::Denied(_)) => {}
                        found => _ = files.tallies.insert(id.clone(), found?),
                    }
                }
                _ => {}
            }
        }
        for lab in self.site.store.records_in::<Lab>(&class.id).await? {
            let movers = match lab.movers.clone() {
                Some(movers) => movers,
                None => self.movers(lab.all_games()).await?,
            };
            // A lab in which nobody moved was started by mistake.
            if !movers.is_empty() {
                let is_running = class.lab.as_ref() == Some(&lab.id);
                files.labs.push(LabAttendance { started_at: lab.started_at, is_running, movers });
            }
        }
        Ok(files)
    }

    /// By assignment.
    pub(super) async fn evidence(
        &self,
        files: &mut Files,
        student: &Person,
        for_staff: bool,
    ) -> Result<Vec<Evidence>, Error> {
        let (store, id, mut all) = (&self.site.store, student.account.player_id(), Vec::new());
        let solved: HashMap<_, _> = store.puzzles_solved(&id).await?.into_iter().collect();
        for assignment in &files.assignments {
            all.push(match &assignment.task {
                AssignedTask::Puzzles { puzzles } => {
                    let in_time =
                        |id| solved.get(id).is_some_and(|&at| at <= Some(assignment.due_at));
                    Evidence::Puzzles { solved: puzzles.iter().map(|it| in_time(&it.id)).collect() }
                }
                &AssignedTask::Games { count } => Evidence::Games {
                    games: self.games_played(student, assignment, count, &mut files.movers).await?,
                    count,
                },
                &AssignedTask::Labelling { quota, .. } => {
                    let tallies = files.tallies.get(&assignment.id);
                    let mut tally = tallies.map(|tallies| tally_of(student, tallies));
                    // Answer by answer, these counts would tell which mutants are the known ones.
                    for hidden in tally.iter_mut().filter(|_| !for_staff && !assignment.is_due()) {
                        (hidden.known, hidden.right) = (0, 0);
                    }
                    Evidence::Labelling { tally, quota }
                }
                AssignedTask::Suite { .. } => {
                    let suite =
                        store.record::<Suite>(&assignment.id, &id.0).await?.unwrap_or_default();
                    let suite = suite.standing_at(assignment.due_at);
                    let marks = store
                        .record::<Marks>(&assignment.id, &id.0)
                        .await?
                        .filter(|it| it.are_for(&suite));
                    let sealed = !for_staff && !assignment.is_due();
                    let pool = files.pools.get(&assignment.id).filter(|_| !sealed);
                    Evidence::Suite {
                        result: pool.and_then(|it| result(it, &suite, marks)),
                        tests: suite.tests,
                        sealed,
                    }
                }
            });
        }
        Ok(all)
    }

    async fn games_played(
        &self,
        student: &Person,
        Assignment { created_at, due_at, .. }: &Assignment,
        count: u32,
        movers: &mut HashMap<GameId, HashSet<String>>,
    ) -> Result<Vec<GameId>, Error> {
        let mut games = Vec::new();
        for account in student.account_ids() {
            games.extend(
                self.site.store.games_of(&PlayerId(account.clone())).await?.into_iter().rev(),
            );
        }
        let mut played = Vec::new();
        for game in games.into_iter().map(|seating| seating.game) {
            let is_timely =
                game.result.is_some_and(|it| (*created_at..=*due_at).contains(&it.finished_at.0));
            if is_timely && played.len() < count as usize && !played.contains(&game.id) {
                if !movers.contains_key(&game.id) {
                    movers.insert(game.id.clone(), self.movers([&game.id]).await?);
                }
                played.extend(has_moved(student, &movers[&game.id]).then_some(game.id));
            }
        }
        Ok(played)
    }
}

fn has_moved(student: &Person, movers: &HashSet<String>) -> bool {
    student.account_ids().any(|account| movers.contains(account))
}

fn tally_of(student: &Person, tallies: &HashMap<String, LabelTally>) -> LabelTally {
    let own = student.account_ids().filter_map(|account| tallies.get(account));
    own.fold(LabelTally::default(), |sum, tally| LabelTally {
        answered: sum.answered + tally.answered,
        known: sum.known + tally.known,
        right: sum.right + tally.right,
    })
}

/// None for a suite that has yet to be run.
fn result(pool: &Pool, suite: &Suite, marks: Option<Marks>) -> Option<SuiteResult> {
    let size = pool.mutants.len();
    let (kills, places) = match marks {
        _ if suite.tests.is_empty() => (Vec::new(), Vec::from_iter(0..size)),
        marks => marks.map(|it| (it.kills, it.missed))?,
    };
    let missed = places.iter().map(|&at| pool.mutants[at].0.clone()).collect();
    Some(SuiteResult { killed: size - places.len(), pool: size, kills, missed, places })
}
