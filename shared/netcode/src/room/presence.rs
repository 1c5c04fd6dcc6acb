//! Tells the game which players have lost their link, and which are back.

use tickseal_world::engine::Command;

use super::{ClientLink, Room};
use crate::seconds;

/// A client dials again after as long a silence, so a shorter gap is only a bad moment.
const AWAY_AFTER_TICKS: u64 = seconds(1);

impl Room {
    /// It compares the links with the world, and so needs nothing from the log after a restart.
    pub(super) fn changes_of_presence(&mut self) -> Vec<Command> {
        let (world, mut changes) = (&self.world, Vec::new());
        if world.game().sim_version() == 1 || world.outcome().is_some() {
            return changes;
        }
        for member in &mut self.members {
            // A new acknowledgement shows that the link works in both directions.
            let acked_at = member.link.as_ref().and_then(ClientLink::acked_at);
            member.present_at = member.present_at.max(acked_at.unwrap_or_default());
            let is_away = world.tick().since(member.present_at) > AWAY_AFTER_TICKS;
            if is_away || acked_at == Some(member.present_at) {
                let changed = member.seats.iter().filter(|&&seat| world.is_away(seat) != is_away);
                changes.extend(changed.map(|&seat| Command::Presence { seat, is_away }));
            }
        }
        changes
    }
}
