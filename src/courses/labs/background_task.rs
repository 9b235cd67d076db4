//! Keeps a lab going: seats those who come to the site, and finds another game for a student whose
//! opponent has not come.

use std::sync::Arc;
use std::time::Duration;

use super::lab::LabSession;
use super::running_lab;
use super::seating::{admit_latecomer, deserted_duel};
use crate::courses::class::{Class, load_students};
use crate::games::{GameRegistry, OrganisedGameService};
use crate::rules::{Game, GameCommand, GameMode, HostCommand, Millis, Timestamp};
use crate::site::{Result, now};
use crate::store::Account;

const CHECKED_EVERY: Duration = Duration::from_secs(2);
/// How long a student waits for their opponent to open the duel, unless its first clock is shorter.
const WAIT_SECONDS: u32 = 120;

pub async fn resume_labs(organiser: &Arc<OrganisedGameService>) -> Result<()> {
    for class in organiser.site.store.all_records::<Class>().await? {
        class.lab.inspect(|lab| run_lab(organiser, &class.id, lab));
    }
    Ok(())
}

/// Until the lab has ended.
pub(super) fn run_lab(organiser: &Arc<OrganisedGameService>, class: &str, lab: &str) {
    let runtime = &organiser.site.runtime;
    let organiser = Arc::clone(organiser);
    let (class, lab) = (class.to_owned(), lab.to_owned());
    let up_since = now();
    runtime.spawn(async move {
        loop {
            tokio::time::sleep(CHECKED_EVERY).await;
            // A failure is in the log, and the next check tries again.
            if !check_lab(&organiser, &class, &lab, up_since).await.unwrap_or(true) {
                return;
            }
        }
    });
}

/// Gives whether the lab is still running.
async fn check_lab(
    organiser: &OrganisedGameService,
    class: &str,
    id: &str,
    up_since: Timestamp,
) -> Result<bool> {
    let lab = {
        let _lock = organiser.lock(class).await;
        let Some(class) = organiser.site.store.record("", class).await? else { return Ok(false) };
        running_lab(&organiser.site.store, &class).await?
    };
    let Some(lab) = lab.filter(|lab| lab.id == id) else { return Ok(false) };
    let mut students = load_students(&organiser.site.store, class).await?;
    students.retain(|student| organiser.attendance.is_in_class(class, &student.account.id));
    for student in &students {
        if has_lost_opponent(&organiser.games, &lab, &student.account, up_since).await? {
            admit_latecomer(organiser, class, &student.account).await?;
        }
    }
    for student in students.iter().filter(|student| !lab.seats.contains_key(&student.account.id)) {
        let lab = admit_latecomer(organiser, class, &student.account).await?;
        // If one latecomer has to wait for the rematch, so do the others.
        if lab.is_none_or(|lab| !lab.seats.contains_key(&student.account.id)) {
            break;
        }
    }
    Ok(true)
}

/// Voids the student's duel if they have waited long enough for their opponent.
async fn has_lost_opponent(
    games: &Arc<GameRegistry>,
    lab: &LabSession,
    student: &Account,
    up_since: Timestamp,
) -> Result<bool> {
    let seat = lab.seats.get(&student.id).and_then(Option::as_ref);
    let Some(duel) = seat.filter(|_| lab.mode == GameMode::Duel) else { return Ok(false) };
    let handle = games.handle(duel).await?;
    if has_waited_in_vain(&handle.game(), up_since) {
        handle.command(GameCommand::Host(HostCommand::Void)).await?;
    }
    Ok(deserted_duel(games, lab, student).await?.is_some())
}

/// Nobody waits in a duel that neither player has opened, nor in one against the computer.
fn has_waited_in_vain(duel: &Game, up_since: Timestamp) -> bool {
    let seconds = match duel.setup.settings.attack_seconds {
        0 => WAIT_SECONDS,
        clock => clock.min(WAIT_SECONDS),
    };
    let is_long_ago =
        |since: Timestamp| now().since(since.max(up_since)) >= Millis::from_seconds(seconds);
    duel.awaits_player() && duel.paused_at.is_none() && duel.waiting_since.is_some_and(is_long_ago)
}
