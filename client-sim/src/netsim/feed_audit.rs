//! Holds a session's event feed to its promises, frame by frame.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use tickseal::{Change, Checksum, EntityId, EventKey, EventStatus, FeedEvent, Tick, World};
use tickseal_netcode::observer::{LastTick, Observer};

/// Far longer than a prediction can run ahead, and its event then move.
const MAX_UNRESOLVED_TICKS: u64 = 600;

/// It follows the confirmed world itself, and so knows what the feed should say.
#[derive(Default)]
pub(super) struct FeedAudit {
    /// The confirmed world's events that the feed has yet to confirm.
    unreported: VecDeque<(Tick, String, Option<EntityId>)>,
    unreported_gap: Option<(Tick, Tick)>,
    gaps: Vec<(Tick, Tick)>,
    /// Each with the confirmed tick when it was predicted.
    predicted: BTreeMap<EventKey, Tick>,
    resolved: BTreeSet<EventKey>,
    confirmed: Option<Tick>,
    stopped: Option<LastTick>,
}

impl Observer for FeedAudit {
    fn loaded(&mut self, world: &World) {
        let tick = world.tick();
        match self.confirmed.replace(tick) {
            Some(before) if before < tick => self.unreported_gap = Some((before + 1, tick)),
            // The server has lost ticks, which now happen anew.
            Some(before) if before > tick => self.resolved.clear(),
            _ => {}
        }
    }

    fn confirmed(&mut self, world: &World, _: Checksum, _: &[u8]) {
        self.confirmed = Some(world.tick());
        self.unreported.extend(
            world.events().map(|event| (world.tick(), event.name().into(), event.target())),
        );
    }

    fn stopped(&mut self, last_tick: LastTick) {
        self.stopped = Some(last_tick);
    }
}

impl FeedAudit {
    /// Checks the changes of the frame that has just run.
    pub fn check(&mut self, changes: &[Change]) -> Result<(), String> {
        for change in changes {
            match change {
                Change::Event(event) => self.check_event(event).map_err(|problem| {
                    let FeedEvent { name, tick, status, .. } = event;
                    format!(
                        "its feed called the event {name:?} of tick {tick} {status:?}, {problem}"
                    )
                })?,
                &Change::Gap { first, last, .. } => match self.unreported_gap.take() {
                    Some(gap) if gap == (first, last) => self.gaps.push(gap),
                    _ => return Err(format!("its feed made up a gap from tick {first} to {last}")),
                },
                _ => {}
            }
        }
        let now = self.confirmed.unwrap_or_default();
        let is_overdue =
            |&since: &Tick| self.stopped.is_some() || now.since(since) > MAX_UNRESOLVED_TICKS;
        if let Some((tick, name, _)) = self.unreported.front() {
            Err(format!("its feed left out the event {name:?} of tick {tick}"))
        } else if let Some((first, last)) = self.unreported_gap {
            Err(format!("its feed did not tell of the gap from tick {first} to {last}"))
        } else if self.predicted.values().any(is_overdue) {
            Err("its feed never resolved an event that it had predicted".into())
        } else {
            Ok(())
        }
    }

    fn check_event(&mut self, event: &FeedEvent) -> Result<(), &'static str> {
        let was_predicted = self.predicted.remove(&event.key).is_some();
        if self.resolved.contains(&event.key) {
            return Err("under a key that was resolved already");
        } else if event.is_first == was_predicted {
            return Err("and is wrong about whether that is the first of it");
        }
        let is_in_gap = self.gaps.iter().any(|&(first, last)| (first..=last).contains(&event.tick));
        match event.status {
            EventStatus::Predicted if was_predicted => return Err("a second time"),
            EventStatus::Predicted => {
                self.predicted.insert(event.key, self.confirmed.unwrap_or_default());
                return Ok(());
            }
            EventStatus::Confirmed => {
                let next = self.unreported.pop_front();
                if next.is_none_or(|next| next != (event.tick, event.name.clone(), event.target)) {
                    return Err("which is not what the confirmed world did");
                }
            }
            _ if !was_predicted => return Err("without having predicted it"),
            EventStatus::Cancelled if is_in_gap => return Err("though it skipped that tick"),
            EventStatus::Unknown
                if self.gaps.is_empty() && self.stopped != Some(LastTick::Missed) =>
            {
                return Err("though it skipped no tick");
            }
            _ => {}
        }
        self.resolved.insert(event.key);
        Ok(())
    }
}
