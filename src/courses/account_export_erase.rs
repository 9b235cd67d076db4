//! All that the site holds about one person: to download, and to delete.

use serde::Deserialize;
use serde_json::{Value, json};
use ts_rs::TS;
use utoipa::ToSchema;

use super::CourseService;
use super::class::{ClassMember, ClassRole, FormerMember};
use super::class_management::list_classes;
use super::emails::MailedInvitation;
use super::error::CourseError;
use super::grades::SuiteKills;
use super::solo_suites::StoredSoloSuite;
use crate::accounts::{self, OwnAccount, research_pseudonym};
use crate::site::Result;
use crate::store::{Account, WriteBatch};
use crate::subjects::LibraryItem;
use crate::{campaigns, games, tournaments};

/// A request to delete the caller's account.
#[derive(Default, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct DeleteAccount {
    /// Unless the account has none.
    pub password: Option<String>,
}

pub async fn personal_data(courses: &CourseService, account: &Account) -> Result<Value> {
    let (store, id) = (&courses.site.store, account.player_id());
    let _permit = courses.limits.admit(&id)?;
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
        let chat = Vec::from_iter(log.game.battle.chat.iter().filter(|it| Some(it.seat) == seat));
        games.push(
            json!({"game": seating.game, "ratings": seating.ratings, "moves": moves, "chat": chat}),
        );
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
        "account": OwnAccount::from(account),
        "created_at": account.created_at,
        "pseudonym": research_pseudonym(account),
        "games": games,
        "puzzles": Vec::from_iter(progress),
        "puzzle_moves": Vec::from_iter(played),
        "achievements": Vec::from_iter(earned.iter().map(|it| json!({"name": it.achievement, "at": it.at}))),
        "classes": list_classes(store, account).await?,
        "memberships": store.records_named::<ClassMember>(&id.0).await?,
        "former_memberships": store.records_named::<FormerMember>(&id.0).await?,
        "notices": accounts::list_notices(store, account).await?,
        "suites": store.records_named::<StoredSoloSuite>(&id.0).await?,
        "library": store.records_in::<LibraryItem>(&id.0).await?,
        "tournaments": tournaments::list_tournaments(store, account).await?,
        "campaigns": campaigns::personal_data(&courses.campaigns, account).await?,
        "projects": Vec::from_iter(store.projects_of(&id.0).await?.iter().map(|it| &it.id)),
    }))
}

/// The account goes last, so that a try that was cut off can be made again.
pub async fn erase_account(courses: &CourseService, account: &Account) -> Result<()> {
    let (store, id, mut batch) = (&courses.site.store, account.player_id(), WriteBatch::default());
    accounts::keep_an_admin(store, account).await?;
    let memberships = store.records_named::<ClassMember>(&id.0).await?;
    if memberships.iter().any(|it| it.role == ClassRole::Owner) {
        Err(CourseError::OwnsClasses)?;
    }
    for member in &memberships {
        batch.remove(member);
        batch.remove_key::<MailedInvitation>(&member.class, &member.account);
    }
    store.records_named::<FormerMember>(&id.0).await?.iter().for_each(|it| batch.remove(it));
    batch.remove_all::<FormerMember>(&id.0);
    store.records_named::<StoredSoloSuite>(&id.0).await?.iter().for_each(|it| batch.remove(it));
    store.records_named::<SuiteKills>(&id.0).await?.iter().for_each(|it| batch.remove(it));
    store.write(batch).await?;
    for item in store.records_in::<LibraryItem>(&id.0).await? {
        courses.library.discard(item).await?;
    }
    tournaments::leave_tournaments(&courses.organiser, account).await?;
    games::withdraw_person(&courses.organiser.games, &id).await?;
    campaigns::forget_account(&courses.campaigns, account).await?;
    for project in store.projects_of(&id.0).await? {
        campaigns::delete_project(&courses.campaigns, &project.id, account).await?;
    }
    for seating in store.games_of(&id).await? {
        courses.organiser.games.handle(&seating.game.id).await?.anonymise(&id).await?;
    }
    accounts::erase_account(&courses.accounts, account).await
}
