//! Brings a room back from its log.

use std::time::Duration;

use tickseal_world::engine::{Command, GameRules, Reader, ShortChecksum, StepWorld};

use super::Room;
use super::backend::Keyed;
use crate::room_log::{Entry, Note};
use crate::wire::{Delta, MAX_UNSEALED_COMMANDS};

impl Room {
    /// Runs the next entry of a room's log, seats and command numbers included.
    pub fn recall(&mut self, entry: Entry, now: Duration) -> Result<(), String> {
        let (game, tick) = (self.world.game().clone(), self.world.tick() + 1);
        let check = Delta::read(&mut Reader::new(&entry.delta), game.input().size())
            .and_then(|delta| {
                delta.apply(&mut self.sealed, game.input().neutral()).map(|()| delta.check)
            })
            .map_err(|error| format!("tick {tick}: {error}"))?;
        self.world.step_sealed(&self.sealed);
        self.checksum = self.world.checksum();
        if self.checksum.short() != check {
            return Err(format!("tick {tick} does not come out as it was logged"));
        }
        self.sequencer.recall(&self.sealed);
        self.remember_tick(entry.delta, now);
        let tick = self.world.tick();
        self.clock = (now, tick);
        for note in entry.notes {
            match note {
                Note::Seated { seats, .. }
                    if !seats
                        .iter()
                        .all(|seat| self.world.players().any(|(taken, _)| taken == *seat)) =>
                {
                    // A player may have come and gone within this one tick.
                }
                Note::Seated { player, seats, secret } => {
                    match self.members.iter_mut().find(|member| member.seats == seats) {
                        Some(member) => drop(member.change_secret(secret)),
                        None => self.members.push(self.new_member(player, seats, secret)),
                    }
                }
                Note::SecretKey(key) => self.settings.secret_key = key,
                Note::Resumed(hash) => self.resumed_from = Some(hash),
                Note::Keyed { key, contents } => {
                    self.keys.insert(key, Keyed { contents, sealed_at: Some(tick) });
                }
                Note::Commanded { seat, number } => {
                    let senders =
                        self.members.iter_mut().filter(|m| m.seats.first() == Some(&seat));
                    for member in senders {
                        member.commands_received = number;
                        member.commands_sealed = number;
                    }
                }
            }
        }
        for command in &self.sealed.commands {
            self.is_configured |= matches!(command, Command::Configure { .. });
            if let Command::Leave { seat } = command {
                self.members.retain_mut(|member| {
                    let had_it = member.seats.contains(seat);
                    member.seats.retain(|kept| kept != seat);
                    !(had_it && member.seats.is_empty())
                });
            }
        }
        for member in &mut self.members {
            (member.unlinked_at, member.command_allowance) = (tick, MAX_UNSEALED_COMMANDS as f64);
            member.present_at = tick;
        }
        Ok(())
    }
}
