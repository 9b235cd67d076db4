//! Finds games for students during a lab: latecomers, rematches, and students who are moved.

use std::collections::HashMap;
use std::sync::Arc;

use super::lab::{LabSession, TEAMS};
use super::running_lab;
use super::teams::TeamGrouping;
use crate::accounts::AccountError;
use crate::courses::ClassRequestContext;
use crate::courses::class::{ClassPerson, ClassRole, load_students, require_class_role};
use crate::games::{
    AttendanceReply, GameError, GameRegistry, OrganisedGameService, OrganisedGameWrites,
};
use crate::rules::{self, Game, GameCommand, GameId, HostCommand, PlayerId, RuleError, Team};
use crate::site::{Result, now};
use crate::store::{Account, Store};

/// Up to this round, a duel against the computer gives way to one against a latecomer.
const EARLY_ROUNDS: usize = 2;

/// Notes that the asker is present, and seats a student who has come late.
pub async fn check_in_to_class(context: &ClassRequestContext) -> Result<AttendanceReply> {
    let ClassRequestContext { id, asker, .. } = context;
    let organiser = &context.courses.organiser;
    let (class, role) = context.require_role(ClassRole::Student).await?;
    organiser.attendance.note(id, &asker.id);
    let mut lab =
        running_lab(context.store(), &class).await?.filter(|_| role == ClassRole::Student);
    if let Some(running) = &lab
        && (!running.seats.contains_key(&asker.id)
            || deserted_duel(&organiser.games, running, asker).await?.is_some())
    {
        lab = admit_latecomer(organiser, id, asker).await?;
    }
    let seat = lab.and_then(|mut it| it.seats.remove(&asker.id)?);
    let Some(seat) = seat else { return Ok(AttendanceReply { game: None }) };
    let game = organiser.games.handle(&seat).await?.game();
    let is_playing = !game.is_over() && !game.has_left(&asker.player_id());
    Ok(AttendanceReply { game: is_playing.then_some(seat) })
}

pub(super) async fn start_rematch(
    games: &Arc<GameRegistry>,
    lab: &mut LabSession,
    changes: &mut OrganisedGameWrites,
) -> Result<()> {
    lab.order_all(&HostCommand::End, changes);
    let students = load_students(&games.site.store, &lab.class).await?;
    let games = load_games(games, lab).await?;
    let students: HashMap<_, _> = students.iter().map(|it| (&it.account.id, it)).collect();
    lab.earlier.append(&mut lab.games);
    lab.paused = false;
    for game in games {
        let side = |team| {
            let own = game.rematch_sides().filter(|it| it.1 == team).map(|it| &it.0.id.0);
            let staying = own.filter(|&it| {
                lab.seats.get(it).is_some_and(|it| it.as_ref() == Some(&game.setup.id))
            });
            Vec::from_iter(staying.filter_map(|it| students.get(it).copied()))
        };
        let sides = TEAMS.map(side);
        if sides.iter().any(|it| !it.is_empty()) {
            lab.open_game(sides, changes)?;
        }
    }
    // Anyone who still has a seat in an old game is seated again as a latecomer.
    lab.seats.retain(|_, seat| seat.as_ref().is_none_or(|game| lab.games.contains(game)));
    Ok(())
}

pub(super) async fn reseat(
    games: &Arc<GameRegistry>,
    lab: &mut LabSession,
    student: &ClassPerson,
    (wanted, team): (Option<GameId>, Option<Team>),
    changes: &mut OrganisedGameWrites,
) -> Result<()> {
    let own = lab.seats.get(&student.account.id).cloned().flatten();
    let mut open = load_games(games, lab).await?;
    open.retain(|it| !(it.is_over() || it.is_duel() && Some(&it.setup.id) == own.as_ref()));
    let has_room =
        |game: &Game| !game.is_duel() || game.members.iter().any(|it| it.player.bot.is_some());
    let target = match &wanted {
        Some(id) => {
            let game = open.iter().find(|it| it.setup.id == *id).ok_or(GameError::NoSuchGame)?;
            Some(has_room(game).then_some(game).ok_or(RuleError::GameFull)?)
        }
        None => {
            let mates = group_mates(&games.site.store, lab, student).await?;
            let fits = open.iter().filter(|it| has_room(it) && it.rounds.len() <= EARLY_ROUNDS);
            let fits = fits.filter(|game| !lab.risks_no_show(game, student));
            let has_mate =
                |game: &Game| game.members.iter().any(|it| mates.contains(&it.player.id));
            fits.min_by_key(|game| (!has_mate(game), count_human_players(game)))
        }
    };
    if target.is_none_or(|it| Some(&it.setup.id) != own.as_ref()) {
        lab.unseat(student, changes);
    }
    let attacks = student.member.last_team == Some(Team::Defenders);
    let mut sides = if attacks { [vec![student], Vec::new()] } else { [Vec::new(), vec![student]] };
    let Some(game) = target else { return lab.open_game(sides, changes) };
    let id = &game.setup.id;
    if game.is_duel() {
        changes.order(id, HostCommand::End);
        lab.give_up(id);
        let students = load_students(&games.site.store, &lab.class).await?;
        sides[usize::from(attacks)]
            .extend(students.iter().find(|it| game.seat_of(&it.account.player_id()).is_some()));
        return lab.open_game(sides, changes);
    }
    // The rules are asked ahead, because the lab is stored before the game gets the order.
    let player = student.player();
    let seating = GameCommand::Host(HostCommand::Seat { player: player.clone(), team });
    let entries = rules::decide(game, seating, now())?;
    let seated = entries.iter().fold(Game::clone(game), rules::apply);
    let seat = seated.seat_of(&player.id).ok_or(RuleError::GameOver)?;
    let team = seated.members[seat.0].team;
    changes.order(id, HostCommand::Seat { player, team: Some(team) });
    lab.note_seat(student, (id, team), changes)
}

pub(super) async fn load_student(store: &Store, class: &str, account: &str) -> Result<ClassPerson> {
    let mut students = load_students(store, class).await?.into_iter();
    Ok(students.find(|it| it.account.id == account).ok_or(AccountError::NoSuchPlayer)?)
}

pub(super) async fn admit_latecomer(
    organiser: &OrganisedGameService,
    id: &str,
    asker: &Account,
) -> Result<Option<LabSession>> {
    let store = &organiser.site.store;
    let _lock = organiser.lock(id).await;
    let (class, _) = require_class_role(store, id, asker, ClassRole::Student).await?;
    let Some(mut lab) = running_lab(store, &class).await? else { return Ok(None) };
    if let Some(duel) = deserted_duel(&organiser.games, &lab, asker).await? {
        lab.give_up(&duel.setup.id);
        lab.no_shows.extend(duel.absent_seats.iter().map(|&seat| duel.player(seat).id.0.clone()));
        store.put(&lab).await?;
    }
    let games = load_games(&organiser.games, &lab).await?;
    // When all games are over, they wait for the rematch.
    let is_on = games.is_empty() || games.iter().any(|it| !it.is_over());
    if is_on && !lab.seats.contains_key(&asker.id) {
        let mut changes = OrganisedGameWrites::default();
        let student = load_student(store, id, &asker.id).await?;
        reseat(&organiser.games, &mut lab, &student, (None, None), &mut changes).await?;
        changes.records.put(&lab)?;
        organiser.commit_changes(id, changes).await?;
    }
    Ok(Some(lab))
}

/// The student's duel, if it is void, or has ended because their opponent's account is gone.
pub(super) async fn deserted_duel(
    games: &Arc<GameRegistry>,
    lab: &LabSession,
    student: &Account,
) -> Result<Option<Arc<Game>>> {
    let Some(Some(id)) = lab.seats.get(&student.id) else { return Ok(None) };
    let game = games.handle(id).await?.game();
    Ok((game.is_void() || game.rematch.closed).then_some(game))
}

async fn load_games(games: &Arc<GameRegistry>, lab: &LabSession) -> Result<Vec<Arc<Game>>> {
    let mut states = Vec::new();
    for id in &lab.games {
        states.push(games.handle(id).await?.game());
    }
    Ok(states)
}

/// Nobody, unless the lab goes by groups.
async fn group_mates(store: &Store, lab: &LabSession, of: &ClassPerson) -> Result<Vec<PlayerId>> {
    if lab.grouping != TeamGrouping::Group {
        return Ok(Vec::new());
    }
    let all = load_students(store, &lab.class).await?;
    Ok(all.iter().filter(|it| it.group() == of.group()).map(|it| it.account.player_id()).collect())
}

fn count_human_players(game: &Game) -> usize {
    game.members.iter().filter(|it| !it.left && it.player.bot.is_none()).count()
}
