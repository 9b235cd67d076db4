//! All that the site holds about one person: to download, and to delete.

use serde::Deserialize;
use serde_json::{Value, json};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Courses;
use super::class::{ClassRole, FormerMember, Member};
use super::emails::MailedInvitation;
use super::grades::Marks;
use super::library::Item;
use super::suites::Suite;
use crate::accounts::Me;
use crate::play::{Denial, Error};
use crate::store::{Account, Batch};

#[derive(Default, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Farewell {
    /// Unless the account has none.
    pub password: Option<String>,
}

impl Courses {
    pub async fn own_data(&self, account: &Account) -> Result<Value, Error> {
        let (store, id) = (&self.site.store, account.player_id());
        let _permit = self.limits.admit(&id)?;
        let mut games = Vec::new();
        for seating in store.games_of(&id).await? {
            let Some(log) = store.log(&seating.game.id).await? else { continue };
            let (seat, mut moves) = (log.game.seat_of(&id), Vec::new());
            for stored in
                store.moves(&seating.game.id).await?.into_iter().filter(|it| Some(it.seat) == seat)
            {
                let request: Value = serde_json::from_str(&stored.request)?;
                moves.push(json!({"received_at": stored.received_at, "request": request}));
            }
            let chat =
                Vec::from_iter(log.game.battle.chat.iter().filter(|it| Some(it.seat) == seat));
            games.push(json!({"game": seating.game, "ratings": seating.ratings, "moves": moves, "chat": chat}));
        }
        let (progress, played) = store.puzzle_history(&id).await?;
        let progress = progress.iter().map(|it| {
            json!({"puzzle": it.puzzle, "stars": it.stars, "hints": it.hints, "solved_at": it.solved_at})
        });
        let played = played.iter().map(|it| {
            let request = serde_json::from_str::<Value>(&it.request).unwrap_or_default();
            json!({"puzzle": it.puzzle, "received_at": it.received_at, "request": request, "verdict": it.verdict})
        });
        let earned = store.achievements(&id).await?;
        Ok(json!({
            "account": Me::from(account),
            "created_at": account.created_at,
            "pseudonym": crate::lab::export::research_pseudonym(account),
            "games": games,
            "puzzles": Vec::from_iter(progress),
            "puzzle_moves": Vec::from_iter(played),
            "achievements": Vec::from_iter(earned.iter().map(|it| json!({"name": it.achievement, "at": it.at}))),
            "classes": self.classes(account).await?,
            "memberships": store.records_named::<Member>(&id.0).await?,
            "former_memberships": store.records_named::<FormerMember>(&id.0).await?,
            "notices": self.site.accounts.notices(account).await?,
            "suites": store.records_named::<Suite>(&id.0).await?,
            "library": store.records_in::<Item>(&id.0).await?,
            "tournaments": self.tournaments(account).await?,
            "campaigns": self.site.campaigns.own_data(account).await?,
            "projects": Vec::from_iter(store.projects_of(&id.0).await?.iter().map(|it| &it.id)),
        }))
    }

    /// The account goes last, so that a try that was cut off can be made again.
    pub async fn erase(&self, account: &Account) -> Result<(), Error> {
        let (store, id, mut batch) = (&self.site.store, account.player_id(), Batch::default());
        self.site.accounts.keep_an_admin(account).await?;
        let memberships = store.records_named::<Member>(&id.0).await?;
        if memberships.iter().any(|it| it.role == ClassRole::Owner) {
            Err(Denial::OwnsClasses)?;
        }
        for member in &memberships {
            batch.remove(member);
            batch.remove_key::<MailedInvitation>(&member.class, &member.account);
        }
        for former in store.records_named::<FormerMember>(&id.0).await? {
            batch.remove(&former);
        }
        batch.remove_all::<FormerMember>(&id.0);
        store.records_named::<Suite>(&id.0).await?.iter().for_each(|it| batch.remove(it));
        store.records_named::<Marks>(&id.0).await?.iter().for_each(|it| batch.remove(it));
        store.write(batch).await?;
        for item in store.records_in::<Item>(&id.0).await? {
            self.discard(item).await?;
        }
        self.leave_tournaments(account).await?;
        self.site.play.withdraw(&id).await?;
        self.site.campaigns.forget(account).await?;
        for project in store.projects_of(&id.0).await? {
            self.site.campaigns.delete_project(&project.id, account).await?;
        }
        for seating in store.games_of(&id).await? {
            self.site.play.table(&seating.game.id).await?.forget(&id).await?;
        }
        Ok(self.site.accounts.erase(account).await?)
    }
}
