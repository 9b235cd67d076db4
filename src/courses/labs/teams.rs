//! Deals the students of a lab into games and sides.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::rules::{GameMode, Team};
use crate::text;

/// How a lab's students are put into teams.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TeamGrouping {
    #[default]
    Random,
    /// A team comes from one group of the roster. In a duel or a melee, a game does.
    Group,
    /// Teams are of equal strength. In a duel or a melee, players meet their equals.
    Rating,
}

#[derive(Clone, Debug)]
pub(super) struct StudentToSeat<'a> {
    pub place: usize,
    pub rating: i32,
    pub group: Option<&'a str>,
    pub last_team: Option<Team>,
}

/// The attackers and the defenders of one game. One of them can be empty.
pub(super) type LabGameTeams<'a> = [LabTeam<'a>; 2];
type LabTeam<'a> = Vec<StudentToSeat<'a>>;

/// `size` is the most players in a game.
pub(super) fn deal<'a>(
    mut students: Vec<StudentToSeat<'a>>,
    mode: GameMode,
    grouping: TeamGrouping,
    size: usize,
    rng: &mut impl Rng,
) -> Vec<LabGameTeams<'a>> {
    students.shuffle(rng);
    if grouping == TeamGrouping::Rating {
        students.sort_by_key(|it| Reverse(it.rating));
    }
    let mut pools = BTreeMap::<_, Vec<_>>::new();
    for student in students {
        let group = student.group.filter(|_| grouping == TeamGrouping::Group);
        pools.entry(group.map(text::caseless_key)).or_default().push(student);
    }
    let pools = pools.into_values();
    match mode {
        GameMode::Melee => {
            pools.flat_map(|it| split_evenly(it, size)).map(|it| [it, Vec::new()]).collect()
        }
        GameMode::Duel => {
            let (mut games, odd): (Vec<_>, Vec<_>) =
                pools.flat_map(duels).partition(|it| it.iter().all(|it| it.len() == 1));
            games.extend(duels(odd.into_iter().flatten().flatten().collect()));
            games
        }
        GameMode::Battle if grouping == TeamGrouping::Group => {
            let mut teams = Vec::from_iter(pools.flat_map(|it| split_evenly(it, size.div_ceil(2))));
            // Rather than meet the computer, the largest team becomes two.
            teams.sort_by_key(Vec::len);
            if teams.len() % 2 == 1
                && let Some(mut largest) = teams.pop_if(|it| it.len() > 1)
            {
                teams.extend([largest.split_off(largest.len() / 2), largest]);
            }
            let [attackers, defenders] =
                split(teams, |team| team.iter().map(side_preference).sum());
            pair(attackers, defenders)
        }
        GameMode::Battle => {
            let [attackers, defenders] = split(pools.flatten().collect(), side_preference);
            let games = (attackers.len() + defenders.len()).div_ceil(size);
            pair(snake_draft(attackers, games), snake_draft(defenders, games))
        }
    }
}

fn duels(students: Vec<StudentToSeat>) -> Vec<LabGameTeams> {
    let [attackers, defenders] =
        split(students, side_preference).map(|side| side.into_iter().map(|it| vec![it]).collect());
    pair(attackers, defenders)
}

/// Below zero for one who should attack, having defended last time.
fn side_preference(student: &StudentToSeat) -> i32 {
    student.last_team.map_or(0, |team| if team == Team::Defenders { -1 } else { 1 })
}

/// Into attackers and defenders, as many of each but for one, and each side in the order given.
fn split<T>(all: Vec<T>, preference: impl Fn(&T) -> i32) -> [Vec<T>; 2] {
    // Those with no preference go in the order A D D A, which keeps the sides equal in strength.
    let mut order = Vec::from_iter(0..all.len());
    order.sort_by_key(|&at| (preference(&all[at]), matches!(at % 4, 1 | 2)));
    let willing = all.iter().filter(|it| preference(it) < 0).count();
    let attacking = if 2 * willing > all.len() { all.len().div_ceil(2) } else { all.len() / 2 };
    let mut defends = vec![true; all.len()];
    order[..attacking].iter().for_each(|&at| defends[at] = false);
    let mut sides = [Vec::new(), Vec::new()];
    all.into_iter().zip(defends).for_each(|(it, defends)| sides[usize::from(defends)].push(it));
    sides
}

fn pair<'a>(attackers: Vec<LabTeam<'a>>, defenders: Vec<LabTeam<'a>>) -> Vec<LabGameTeams<'a>> {
    attackers.into_iter().zip_longest(defenders).map(|sides| sides.or_default().into()).collect()
}

/// Deals there and back again, so that no team gets all the strong ones.
fn snake_draft(students: Vec<StudentToSeat>, teams: usize) -> Vec<LabTeam> {
    let mut dealt = vec![Vec::new(); teams];
    let turns = (0..teams).chain((0..teams).rev()).cycle();
    students.into_iter().zip(turns).for_each(|(student, team)| dealt[team].push(student));
    dealt
}

/// Into as few runs of at most `size` as can be, of lengths that differ by one at most.
fn split_evenly(mut students: Vec<StudentToSeat>, size: usize) -> Vec<LabTeam> {
    let runs = students.len().div_ceil(size);
    (1..=runs).rev().map(|left| students.drain(..students.len() / left).collect()).collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    fn class(count: usize) -> Vec<StudentToSeat<'static>> {
        let student = |place: usize| {
            let group = Some(["a", "b", "c"][place % 3]);
            StudentToSeat { place, rating: 1000 + 25 * place as i32, group, last_team: None }
        };
        (0..count).map(student).collect()
    }

    fn dealt(
        class: Vec<StudentToSeat>,
        mode: GameMode,
        grouping: TeamGrouping,
    ) -> Vec<LabGameTeams> {
        let rng = &mut StdRng::seed_from_u64(class.len() as u64);
        deal(class, mode, grouping, 6, rng)
    }

    #[test]
    fn everyone_plays_once_and_at_most_one_game_needs_the_computer() {
        for (count, mode) in
            (1..40).cartesian_product([GameMode::Duel, GameMode::Battle, GameMode::Melee])
        {
            for grouping in [TeamGrouping::Random, TeamGrouping::Group, TeamGrouping::Rating] {
                let games = dealt(class(count), mode, grouping);
                let places = games.iter().flatten().flatten().map(|it| it.place);
                itertools::assert_equal(places.sorted(), 0..count);
                let most = if mode == GameMode::Duel { 2 } else { 6 };
                let mut sizes = games.iter().map(|[a, d]| a.len() + d.len());
                assert!(sizes.all(|size| (1..=most).contains(&size)), "{games:?}");
                let lonely = games.iter().filter(|it| it.iter().any(Vec::is_empty)).count();
                assert!(mode == GameMode::Melee || lonely <= count % 2, "{games:?}");
            }
        }
    }

    #[test]
    fn roles_are_the_opposite_of_last_time() {
        for (count, mode) in [(12, GameMode::Duel), (13, GameMode::Duel), (23, GameMode::Battle)] {
            let mut again = Vec::new();
            for sides in dealt(class(count), mode, TeamGrouping::Random) {
                for (side, team) in sides.into_iter().zip([Team::Attackers, Team::Defenders]) {
                    again.extend(
                        side.into_iter().map(|it| StudentToSeat { last_team: Some(team), ..it }),
                    );
                }
            }
            for [attackers, defenders] in dealt(again, mode, TeamGrouping::Rating) {
                assert!(attackers.iter().all(|it| it.last_team == Some(Team::Defenders)));
                assert!(defenders.iter().all(|it| it.last_team == Some(Team::Attackers)));
            }
        }
    }

    #[test]
    fn teams_keep_to_their_groups_or_are_equally_strong() {
        for team in dealt(class(20), GameMode::Battle, TeamGrouping::Group).iter().flatten() {
            assert!(team.iter().all(|it| it.group == team[0].group));
        }
        for sides in dealt(class(24), GameMode::Battle, TeamGrouping::Rating) {
            let [attack, defence] = sides.map(|it| it.iter().map(|it| it.rating).sum::<i32>());
            assert!(attack.abs_diff(defence) <= 25, "{attack} against {defence}");
        }
        for [attacker, defender] in dealt(class(24), GameMode::Duel, TeamGrouping::Rating) {
            assert_eq!(attacker[0].rating.abs_diff(defender[0].rating), 25);
        }
    }
}
