//! A move between its arrival and its answer.

use super::handle::ReplySender;
use crate::games::requests::{MoveReceipt, MoveRequest};
use crate::rules::{JudgedAction, JudgedMove};
use crate::site::{PlayerRunPermit, QueuePlaceSender, Result};
use crate::store::StoredMove;

pub(super) struct UnansweredMove {
    pub stored: StoredMove,
    pub request: MoveRequest,
    pub progress: QueuePlaceSender,
    /// Everyone who has sent this key.
    pub replies: Vec<ReplySender<MoveReceipt>>,
    pub permit: Option<PlayerRunPermit>,
    /// How often it has left the queue for being slow.
    pub times_set_aside: u32,
    pub is_with_judge: bool,
    pub judged: Option<Result<JudgedAction>>,
}

impl UnansweredMove {
    pub fn new(stored: StoredMove, request: MoveRequest) -> Self {
        Self {
            stored,
            request,
            progress: QueuePlaceSender::default(),
            replies: Vec::new(),
            permit: None,
            times_set_aside: 0,
            is_with_judge: false,
            judged: None,
        }
    }

    pub fn played(&self, action: JudgedAction) -> JudgedMove {
        let StoredMove { seat, received_at, .. } = self.stored;
        let (aim, active_ms) = (self.request.aim(), self.request.active_ms);
        JudgedMove { seat, action, aim, received_at, active_ms }
    }

    pub fn reply(self, answer: &Result<MoveReceipt>) {
        // The player's next move can follow the answer at once, and must not find this one running.
        drop(self.permit);
        for reply in self.replies {
            reply.send(answer.clone()).ok();
        }
    }
}
