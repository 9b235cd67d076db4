//! Finds games for students during a lab: latecomers, rematches, and students who are moved.

use std::collections::HashMap;
use std::sync::Arc;

use super::seats::TEAMS;
use super::{Grouping, Lab};
use crate::accounts::now;
use crate::courses::class::{ClassRole, Person};
use crate::courses::game_changes::GameChanges;
use crate::courses::{Courses, Seating};
use crate::play::{Denial, Error};
use crate::rules::{self, Command, Game, GameId, HostCommand, Refusal, Team};
use crate::store::Account;

/// Up to this round, a duel against the computer gives way to one against a latecomer.
const EARLY_ROUNDS: usize = 2;

impl Courses {
    /// Notes that the asker is present, and seats a student who has come late.
    pub async fn report_to_class(&self, id: &str, asker: &Account) -> Result<Seating, Error> {
        let (class, role) = self.class_for(id, asker, ClassRole::Student).await?;
        self.presence.note(id, &asker.id);
        let mut lab = self.running_lab(&class).await?.filter(|_| role == ClassRole::Student);
        if let Some(running) = &lab
            && (!running.seats.contains_key(&asker.id)
                || self.deserted_duel(running, asker).await?.is_some())
        {
            lab = self.admit_latecomer(id, asker).await?;
        }
        let seat = lab.and_then(|mut it| it.seats.remove(&asker.id)?);
        let Some(seat) = seat else { return Ok(Seating { game: None }) };
        let game = self.site.play.table(&seat).await?.game();
        let is_playing = !game.is_over() && !game.has_left(&asker.player_id());
        Ok(Seating { game: is_playing.then_some(seat) })
    }

    pub(super) async fn rematch(
        &self,
        lab: &mut Lab,
        changes: &mut GameChanges,
    ) -> Result<(), Error> {
        lab.order_all(&HostCommand::End, changes);
        let (students, games) = (self.students(&lab.class).await?, self.games_of(lab).await?);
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
        &self,
        lab: &mut Lab,
        student: &Person,
        (wanted, team): (Option<GameId>, Option<Team>),
        changes: &mut GameChanges,
    ) -> Result<(), Error> {
        let own = lab.seats.get(&student.account.id).cloned().flatten();
        let mut open = self.games_of(lab).await?;
        open.retain(|it| !(it.is_over() || it.is_duel() && Some(&it.setup.id) == own.as_ref()));
        let has_room =
            |game: &Game| !game.is_duel() || game.members.iter().any(|it| it.player.bot.is_some());
        let target = match &wanted {
            Some(id) => {
                let game = open.iter().find(|it| it.setup.id == *id).ok_or(Denial::NoSuchGame)?;
                Some(has_room(game).then_some(game).ok_or(Refusal::GameFull)?)
            }
            None => {
                let mates = self.group_mates(lab, student).await?;
                let fits = open.iter().filter(|it| has_room(it) && it.rounds.len() <= EARLY_ROUNDS);
                let fits = fits.filter(|game| !lab.risks_no_show(game, student));
                fits.min_by_key(|it| {
                    (!it.members.iter().any(|it| mates.contains(&it.player.id.0)), playing(it))
                })
            }
        };
        if target.is_none_or(|it| Some(&it.setup.id) != own.as_ref()) {
            lab.unseat(student, changes);
        }
        let wish = student.member.last_team == Some(Team::Defenders);
        let mut sides =
            if wish { [vec![student], Vec::new()] } else { [Vec::new(), vec![student]] };
        let Some(game) = target else { return lab.open_game(sides, changes) };
        let id = &game.setup.id;
        if game.is_duel() {
            changes.order(id, HostCommand::End);
            lab.give_up(id);
            let students = self.students(&lab.class).await?;
            sides[usize::from(wish)]
                .extend(students.iter().find(|it| game.seat_of(&it.account.player_id()).is_some()));
            return lab.open_game(sides, changes);
        }
        // The rules are asked ahead, because the lab is stored before the game gets the order.
        let player = student.player();
        let seating = Command::Host(HostCommand::Seat { player: player.clone(), team });
        let entries = rules::decide(game, seating, now())?;
        let seated = entries.iter().fold(Game::clone(game), rules::apply);
        let seat = seated.seat_of(&player.id).ok_or(Refusal::GameOver)?;
        let team = seated.members[seat.0].team;
        changes.order(id, HostCommand::Seat { player, team: Some(team) });
        lab.note_seat(student, (id, team), changes)
    }

    pub(super) async fn student(&self, class: &str, account: &str) -> Result<Person, Error> {
        let mut students = self.students(class).await?.into_iter();
        Ok(students.find(|it| it.account.id == account).ok_or(Denial::NoSuchPlayer)?)
    }

    pub(super) async fn admit_latecomer(
        &self,
        id: &str,
        asker: &Account,
    ) -> Result<Option<Lab>, Error> {
        let _lock = self.lock(id).await;
        let (class, _) = self.class_for(id, asker, ClassRole::Student).await?;
        let Some(mut lab) = self.running_lab(&class).await? else { return Ok(None) };
        if let Some(duel) = self.deserted_duel(&lab, asker).await? {
            lab.give_up(&duel.setup.id);
            lab.no_shows.extend(duel.called.iter().map(|&seat| duel.player(seat).id.0.clone()));
            self.site.store.put(&lab).await?;
        }
        let games = self.games_of(&lab).await?;
        // When all games are over, they wait for the rematch.
        let is_on = games.is_empty() || games.iter().any(|it| !it.is_over());
        if is_on && !lab.seats.contains_key(&asker.id) {
            let mut changes = GameChanges::default();
            let student = self.student(id, &asker.id).await?;
            self.reseat(&mut lab, &student, (None, None), &mut changes).await?;
            changes.records.put(&lab)?;
            self.commit_changes(id, changes).await?;
        }
        Ok(Some(lab))
    }

    /// The student's duel, if it is void, or has ended because their opponent's account is gone.
    pub(super) async fn deserted_duel(
        &self,
        lab: &Lab,
        student: &Account,
    ) -> Result<Option<Arc<Game>>, Error> {
        let Some(Some(id)) = lab.seats.get(&student.id) else { return Ok(None) };
        let game = self.site.play.table(id).await?.game();
        Ok((game.is_void() || game.rematch.closed).then_some(game))
    }

    async fn games_of(&self, lab: &Lab) -> Result<Vec<Arc<Game>>, Error> {
        let mut games = Vec::new();
        for id in &lab.games {
            games.push(self.site.play.table(id).await?.game());
        }
        Ok(games)
    }

    /// Nobody, unless the lab goes by groups.
    async fn group_mates(&self, lab: &Lab, student: &Person) -> Result<Vec<String>, Error> {
        let all = if lab.grouping == Grouping::Group {
            self.students(&lab.class).await?
        } else {
            Vec::new()
        };
        Ok(all
            .into_iter()
            .filter(|it| it.group() == student.group())
            .map(|it| it.account.id)
            .collect())
    }
}

impl Lab {
    /// Whether seating the student in this game would pair someone with a player who may not come.
    fn risks_no_show(&self, game: &Game, student: &Person) -> bool {
        let mut called = game.called.iter().map(|&seat| &game.player(seat).id.0);
        self.no_shows.contains(&student.account.id)
            || called.any(|account| self.no_shows.contains(account))
    }
}

fn playing(game: &Game) -> usize {
    game.members.iter().filter(|it| !it.left && it.player.bot.is_none()).count()
}
