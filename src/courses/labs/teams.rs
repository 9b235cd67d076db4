//! Deals the students of a lab into games and sides.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::rules::{Mode, Team};
use crate::text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Grouping {
    #[default]
    Random,
    /// A team comes from one group of the roster. In a duel or a melee, a game does.
    Group,
    /// Teams are of equal strength. In a duel or a melee, players meet their equals.
    Rating,
}

#[derive(Clone, Debug)]
pub(super) struct Pupil<'a> {
    pub place: usize,
    pub rating: i32,
    pub group: Option<&'a str>,
    pub last_team: Option<Team>,
}

/// The attackers and the defenders of one game. One of them can be empty.
pub(super) type Sides<'a> = [Vec<Pupil<'a>>; 2];

/// `size` is the most players in a game.
pub(super) fn deal<'a>(
    mut pupils: Vec<Pupil<'a>>,
    mode: Mode,
    grouping: Grouping,
    size: usize,
    rng: &mut impl Rng,
) -> Vec<Sides<'a>> {
    pupils.shuffle(rng);
    if grouping == Grouping::Rating {
        pupils.sort_by_key(|it| Reverse(it.rating));
    }
    let mut pools = BTreeMap::<_, Vec<_>>::new();
    for pupil in pupils {
        let group = pupil.group.filter(|_| grouping == Grouping::Group);
        pools.entry(group.map(text::caseless_key)).or_default().push(pupil);
    }
    let pools = pools.into_values();
    match mode {
        Mode::Melee => pools.flat_map(|it| cut(it, size)).map(|it| [it, Vec::new()]).collect(),
        Mode::Duel => {
            let (mut games, odd): (Vec<_>, Vec<_>) =
                pools.flat_map(duels).partition(|it| it.iter().all(|it| it.len() == 1));
            games.extend(duels(odd.into_iter().flatten().flatten().collect()));
            games
        }
        Mode::Battle if grouping == Grouping::Group => {
            let mut teams = Vec::from_iter(pools.flat_map(|it| cut(it, size.div_ceil(2))));
            // Rather than meet the computer, the largest team becomes two.
            teams.sort_by_key(Vec::len);
            if teams.len() % 2 == 1
                && let Some(mut largest) = teams.pop_if(|it| it.len() > 1)
            {
                teams.extend([largest.split_off(largest.len() / 2), largest]);
            }
            let [attackers, defenders] = split(teams, |team| team.iter().map(wish).sum());
            pair(attackers, defenders)
        }
        Mode::Battle => {
            let [attackers, defenders] = split(pools.flatten().collect(), wish);
            let games = (attackers.len() + defenders.len()).div_ceil(size);
            pair(snake(attackers, games), snake(defenders, games))
        }
    }
}

fn duels(pupils: Vec<Pupil>) -> Vec<Sides> {
    let [attackers, defenders] =
        split(pupils, wish).map(|side| side.into_iter().map(|it| vec![it]).collect());
    pair(attackers, defenders)
}

/// Below zero for one who should attack, having defended last time.
fn wish(pupil: &Pupil) -> i32 {
    pupil.last_team.map_or(0, |team| if team == Team::Defenders { -1 } else { 1 })
}

/// Into attackers and defenders, as many of each but for one, and each side in the order given.
fn split<T>(all: Vec<T>, wish: impl Fn(&T) -> i32) -> [Vec<T>; 2] {
    // Those with no wish go in the order A D D A, which keeps the sides equal in strength.
    let mut order = Vec::from_iter(0..all.len());
    order.sort_by_key(|&at| (wish(&all[at]), matches!(at % 4, 1 | 2)));
    let keen = all.iter().filter(|it| wish(it) < 0).count();
    let attacking = if 2 * keen > all.len() { all.len().div_ceil(2) } else { all.len() / 2 };
    let mut defends = vec![true; all.len()];
    order[..attacking].iter().for_each(|&at| defends[at] = false);
    let mut sides = [Vec::new(), Vec::new()];
    all.into_iter().zip(defends).for_each(|(it, defends)| sides[usize::from(defends)].push(it));
    sides
}

fn pair<'a>(attackers: Vec<Vec<Pupil<'a>>>, defenders: Vec<Vec<Pupil<'a>>>) -> Vec<Sides<'a>> {
    let games = attackers.len().max(defenders.len());
    let mut sides = [attackers, defenders].map(Vec::into_iter);
    (0..games).map(|_| sides.each_mut().map(|it| it.next().unwrap_or_default())).collect()
}

/// Deals there and back again, so that no team gets all the strong ones.
fn snake(pupils: Vec<Pupil>, teams: usize) -> Vec<Vec<Pupil>> {
    let mut dealt = vec![Vec::new(); teams];
    let turns = (0..teams).chain((0..teams).rev()).cycle();
    pupils.into_iter().zip(turns).for_each(|(pupil, team)| dealt[team].push(pupil));
    dealt
}

/// Into as few runs of at most `size` as can be, of lengths that differ by one at most.
fn cut(mut pupils: Vec<Pupil>, size: usize) -> Vec<Vec<Pupil>> {
    let runs = pupils.len().div_ceil(size);
    (1..=runs).rev().map(|left| pupils.drain(..pupils.len() / left).collect()).collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    fn class(count: usize) -> Vec<Pupil<'static>> {
        let group = |place: usize| Some(["a", "b", "c"][place % 3]);
        (0..count)
            .map(|place| Pupil {
                place,
                rating: 1000 + 25 * place as i32,
                group: group(place),
                last_team: None,
            })
            .collect()
    }

    fn dealt(pupils: Vec<Pupil>, mode: Mode, grouping: Grouping) -> Vec<Sides> {
        let rng = &mut StdRng::seed_from_u64(pupils.len() as u64);
        deal(pupils, mode, grouping, 6, rng)
    }

    #[test]
    fn everyone_plays_once_and_at_most_one_game_needs_the_computer() {
        for (count, mode) in
            (1..40).flat_map(|it| [(it, Mode::Duel), (it, Mode::Battle), (it, Mode::Melee)])
        {
            for grouping in [Grouping::Random, Grouping::Group, Grouping::Rating] {
                let games = dealt(class(count), mode, grouping);
                let mut places =
                    Vec::from_iter(games.iter().flatten().flatten().map(|it| it.place));
                places.sort();
                assert_eq!(places, Vec::from_iter(0..count));
                let most = if mode == Mode::Duel { 2 } else { 6 };
                assert!(
                    games.iter().all(|[a, d]| (1..=most).contains(&(a.len() + d.len()))),
                    "{games:?}"
                );
                let lonely = games.iter().filter(|it| it.iter().any(Vec::is_empty)).count();
                assert!(mode == Mode::Melee || lonely <= count % 2, "{games:?}");
            }
        }
    }

    #[test]
    fn roles_are_the_opposite_of_last_time() {
        for (count, mode) in [(12, Mode::Duel), (13, Mode::Duel), (23, Mode::Battle)] {
            let mut again = Vec::new();
            for sides in dealt(class(count), mode, Grouping::Random) {
                for (side, team) in sides.into_iter().zip([Team::Attackers, Team::Defenders]) {
                    again.extend(side.into_iter().map(|it| Pupil { last_team: Some(team), ..it }));
                }
            }
            for [attackers, defenders] in dealt(again, mode, Grouping::Rating) {
                assert!(attackers.iter().all(|it| it.last_team == Some(Team::Defenders)));
                assert!(defenders.iter().all(|it| it.last_team == Some(Team::Attackers)));
            }
        }
    }

    #[test]
    fn teams_keep_to_their_groups_or_are_equally_strong() {
        for team in dealt(class(20), Mode::Battle, Grouping::Group).iter().flatten() {
            assert!(team.iter().all(|it| it.group == team[0].group));
        }
        for sides in dealt(class(24), Mode::Battle, Grouping::Rating) {
            let [attack, defence] = sides.map(|it| it.iter().map(|it| it.rating).sum::<i32>());
            assert!(attack.abs_diff(defence) <= 25, "{attack} against {defence}");
        }
        for [attacker, defender] in dealt(class(24), Mode::Duel, Grouping::Rating) {
            assert_eq!(attacker[0].rating.abs_diff(defender[0].rating), 25);
        }
    }
}
