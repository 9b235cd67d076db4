//! The referee's part in a game: a finding for each mutant from its arrival on, and the decider.

use std::collections::HashSet;
use std::slice;
use std::sync::Arc;

use super::chores::Chore;
use super::dealer::Dealer;
use crate::jobs::Priority;
use crate::play::judging::{Errand, until_caller_leaves};
use crate::play::{Error, Play};
use crate::rules::{Command, Ending, Finding, Game, MutantId, Status};

#[derive(Default)]
pub(super) struct Refereeing {
    asked: HashSet<MutantId>,
    /// Findings on mutants in play. They are in no event, so nothing can leak them.
    sealed: Vec<(MutantId, Finding)>,
    /// Set once the referee has started on the decider's candidates.
    decider_seed: Option<u64>,
    is_drawing: bool,
}

impl Refereeing {
    pub fn seal(&mut self, mutant: MutantId, finding: Finding) {
        self.sealed.push((mutant, finding));
    }
}

impl Dealer {
    pub async fn hand_in_findings(&mut self) -> Result<(), Error> {
        let has_left = |(mutant, _): &mut (MutantId, Finding)| !self.game.is_in_play(*mutant);
        let due: Vec<_> = self.chores.refereeing.sealed.extract_if(.., has_left).collect();
        for (mutant, finding) in due {
            self.execute(Command::Referee { mutant, finding }).await?;
        }
        Ok(())
    }

    /// Works on idle cores, until points wait for it.
    pub fn referee(&mut self) {
        let game = Arc::clone(&self.game);
        for id in game.mutants.iter().filter(|it| it.finding.is_none()).map(|it| it.id) {
            let is_moot = game.fate(id).ending == Some(Ending::KilledOnArrival);
            if is_moot || !self.chores.refereeing.asked.insert(id) {
                continue;
            }
            let mut feed = self.feed.subscribe();
            let points_wait = async move {
                feed.wait_for(|snapshot| snapshot.game.fate(id).awaits_referee).await.ok();
            };
            let errand = self.errand("referee", Priority::Background).hurried_by(points_wait);
            let (play, game) = (Arc::clone(&self.play), Arc::clone(&game));
            self.begin(async move {
                // A game must end even with a broken judge, and `Unknown` corrects nothing.
                let finding = match find(&play, &errand, &game, id).await {
                    Err(_) => find(&play, &errand, &game, id).await.unwrap_or(Finding::Unknown),
                    Ok(finding) => finding,
                };
                Chore::Refereed(id, finding)
            });
        }
    }

    pub fn draw_decider(&mut self) {
        let (play, game) = (Arc::clone(&self.play), Arc::clone(&self.game));
        let state = &mut self.chores.refereeing;
        let is_ahead = game.setup.settings.decider && game.decider.is_none();
        if !is_ahead || game.status() != Status::Playing || state.is_drawing {
            return;
        }
        let is_first = state.decider_seed.is_none();
        let seed = *state.decider_seed.get_or_insert_with(rand::random);
        if game.awaits_decider() {
            state.is_drawing = true;
            let errand = self.errand("decider", Priority::Awaited);
            self.begin(async move {
                let draw = async {
                    play.inquiry(&errand, &game, None).await?.decider(seed, rand::random()).await
                };
                Chore::DeciderDrawn(draw.await.unwrap_or_default())
            });
        } else if is_first {
            let errand = self.errand("decider", Priority::Background);
            tokio::spawn(until_caller_leaves(self.game_over(), async move {
                play.inquiry(&errand, &game, None).await?.both_kinds(seed).await
            }));
        }
    }
}

async fn find(play: &Play, errand: &Errand, game: &Game, id: MutantId) -> Result<Finding, Error> {
    let edit = &game.mutant(id).edit;
    let inquiry = play.inquiry(errand, game, Some(&edit.fingerprint)).await?;
    Ok(inquiry.settle(slice::from_ref(&edit.source)).await?.remove(0))
}
