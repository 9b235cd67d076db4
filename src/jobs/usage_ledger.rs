//! How much of a lane each sender has used lately.

use std::collections::HashMap;
use std::time::{Duration, Instant};

/// Past use counts half after this long.
const HALF_LIFE: Duration = Duration::from_secs(15);
/// Up to this many seconds of recent use, jobs are served in the order of their arrival.
const ORDINARY_USE: f64 = 1.0;
/// A new sender starts with this many seconds of use for each other recent newcomer. Otherwise a
/// stream of new guests would always be ahead of the people who are playing.
const HANDICAP_PER_NEWCOMER: f64 = 0.25;
const LARGEST_HANDICAP: f64 = 8.0;
const REMEMBERED: Duration = Duration::from_mins(30);

#[derive(Default)]
pub(super) struct LaneUsageLedger {
    senders: HashMap<String, JobSenderUsage>,
    newcomers: DecayingSum,
}

struct JobSenderUsage {
    handicap: DecayingSum,
    seconds: DecayingSum,
    /// The sum of the squares of their jobs' lengths.
    squares: DecayingSum,
    first_seen_at: Instant,
    seen_at: Instant,
}

/// One sender's use at one moment.
#[derive(Clone, Copy, Default)]
pub(super) struct SenderUsage {
    /// Their recent use, with what is left of their handicap.
    pub recent: Duration,
    /// What one of their jobs takes. It is unknown until one has ended. Each job weighs as much as
    /// it took, so that many trivial jobs cannot hide a slow one.
    pub per_job: Option<Duration>,
    pub known_for: Duration,
}

/// A sum whose terms lose half of their weight in each half-life.
#[derive(Clone, Copy, Default)]
struct DecayingSum(Option<(f64, Instant)>);

impl LaneUsageLedger {
    /// Notes that the sender has a new job, and gives how far back in the line that job starts: the
    /// time that their recent use needs to fade to an ordinary amount.
    pub fn admit(&mut self, sender: &str, now: Instant) -> Duration {
        if !self.senders.contains_key(sender) {
            self.senders.retain(|_, record| now.duration_since(record.seen_at) < REMEMBERED);
        }
        let record = self.senders.entry(sender.to_owned()).or_insert_with(|| {
            let handicap = (self.newcomers.at(now) * HANDICAP_PER_NEWCOMER).min(LARGEST_HANDICAP);
            self.newcomers.add(1.0, now);
            JobSenderUsage {
                handicap: DecayingSum(Some((handicap, now))),
                seconds: DecayingSum::default(),
                squares: DecayingSum::default(),
                first_seen_at: now,
                seen_at: now,
            }
        });
        record.seen_at = now;
        let excess = self.usage(sender, now).recent.as_secs_f64() / ORDINARY_USE;
        HALF_LIFE.mul_f64(excess.max(1.0).log2())
    }

    pub fn charge(&mut self, sender: &str, run: Duration, now: Instant) {
        if let Some(record) = self.senders.get_mut(sender) {
            record.seconds.add(run.as_secs_f64(), now);
            record.squares.add(run.as_secs_f64().powi(2), now);
        }
    }

    pub fn usage(&self, sender: &str, now: Instant) -> SenderUsage {
        let Some(record) = self.senders.get(sender) else { return SenderUsage::default() };
        let seconds = record.seconds.at(now);
        SenderUsage {
            recent: Duration::from_secs_f64(seconds + record.handicap.at(now)),
            // Before the first job this is zero by zero, which is no duration.
            per_job: Duration::try_from_secs_f64(record.squares.at(now) / seconds).ok(),
            known_for: now.duration_since(record.first_seen_at),
        }
    }
}

impl DecayingSum {
    fn at(self, now: Instant) -> f64 {
        self.0.map_or(0.0, |(sum, since)| {
            sum * 0.5_f64.powf(now.duration_since(since).div_duration_f64(HALF_LIFE))
        })
    }

    fn add(&mut self, term: f64, now: Instant) {
        self.0 = Some((self.at(now) + term, now));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn heavy_use_sets_a_sender_back_until_it_has_faded() {
        let (mut ledger, start) = (LaneUsageLedger::default(), Instant::now());
        assert_eq!(ledger.admit("ada", start), Duration::ZERO);
        assert_eq!(ledger.usage("ada", start).per_job, None);
        for seconds in [1, 3] {
            ledger.charge("ada", Duration::from_secs(seconds), start);
        }
        assert_eq!(ledger.admit("ada", start), 2 * HALF_LIFE);
        assert_eq!(ledger.admit("ada", start + HALF_LIFE), HALF_LIFE);
        assert_eq!(ledger.admit("ada", start + 3 * HALF_LIFE), Duration::ZERO);
        let usage = ledger.usage("ada", start + HALF_LIFE);
        assert_eq!(usage.per_job, Some(Duration::from_millis(2500)));
    }

    #[test]
    fn a_stream_of_newcomers_lines_up_behind_someone_who_is_playing() {
        let (mut ledger, now) = (LaneUsageLedger::default(), Instant::now());
        ledger.admit("ada", now);
        ledger.charge("ada", Duration::from_secs(2), now);
        let delays = Vec::from_iter((1..=100).map(|guest| ledger.admit(&guest.to_string(), now)));
        let playing = ledger.admit("ada", now);
        assert_eq!(delays[..4], [Duration::ZERO; 4]);
        assert!(delays[8..].iter().all(|&delay| playing < delay && delay <= 3 * HALF_LIFE));
    }
}
