//! Keeps a lab going: seats those who come to the site, and finds another game for a student whose
//! opponent has not come.

use std::sync::Arc;
use std::time::Duration;

use super::Lab;
use crate::accounts::now;
use crate::courses::Courses;
use crate::courses::class::Class;
use crate::play::Error;
use crate::rules::{Game, HostCommand, Millis, Mode, Timestamp};
use crate::store::Account;

const CHECKED_EVERY: Duration = Duration::from_secs(2);
/// How long a student waits for their opponent to open the duel, unless its first clock is shorter.
const WAIT_SECONDS: u32 = 120;

impl Courses {
    pub(in crate::courses) async fn resume_labs(self: &Arc<Self>) -> Result<(), Error> {
        for class in self.site.store.all_records::<Class>().await? {
            class.lab.inspect(|lab| self.run_lab(&class.id, lab));
        }
        Ok(())
    }

    /// Until the lab has ended.
    pub(super) fn run_lab(self: &Arc<Self>, class: &str, lab: &str) {
        let courses = Arc::clone(self);
        let (class, lab) = (class.to_owned(), lab.to_owned());
        let up_since = now();
        self.runtime.spawn(async move {
            loop {
                tokio::time::sleep(CHECKED_EVERY).await;
                // A failure is in the log, and the next check tries again.
                if !courses.check_lab(&class, &lab, up_since).await.unwrap_or(true) {
                    return;
                }
            }
        });
    }

    /// Gives whether the lab is still running.
    async fn check_lab(&self, class: &str, id: &str, up_since: Timestamp) -> Result<bool, Error> {
        let lab = {
            let _lock = self.lock(class).await;
            let Some(class) = self.site.store.record("", class).await? else { return Ok(false) };
            self.running_lab(&class).await?
        };
        let Some(lab) = lab.filter(|lab| lab.id == id) else { return Ok(false) };
        let mut students = self.students(class).await?;
        students.retain(|student| self.is_in_class(class, &student.account.id));
        for student in &students {
            if self.has_lost_opponent(&lab, &student.account, up_since).await? {
                self.admit_latecomer(class, &student.account).await?;
            }
        }
        for student in
            students.iter().filter(|student| !lab.seats.contains_key(&student.account.id))
        {
            let lab = self.admit_latecomer(class, &student.account).await?;
            // If one latecomer has to wait for the rematch, so do the others.
            if lab.is_none_or(|lab| !lab.seats.contains_key(&student.account.id)) {
                break;
            }
        }
        Ok(true)
    }

    /// Voids the student's duel if they have waited long enough for their opponent.
    async fn has_lost_opponent(
        &self,
        lab: &Lab,
        student: &Account,
        up_since: Timestamp,
    ) -> Result<bool, Error> {
        let seat = lab.seats.get(&student.id).and_then(Option::as_ref);
        let Some(duel) = seat.filter(|_| lab.mode == Mode::Duel) else { return Ok(false) };
        let table = self.site.play.table(duel).await?;
        if has_waited_in_vain(&table.game(), up_since) {
            table.order(HostCommand::Void).await?;
        }
        Ok(self.deserted_duel(lab, student).await?.is_some())
    }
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
