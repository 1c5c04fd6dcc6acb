//! One tick: sealed commands, the last physics step's contacts, updates, events, the physics step.

use super::{Holder, Life, Occupant, World, events::Hearer, schedule::Schedule};
use crate::column::{Status, Values};
use crate::event::Queue;
use crate::hooks::Site;
use crate::physics::Contact;
use crate::sealed::{Command, MAX_SEATS, SealedTick};
use crate::{Error, Result, Seat, SeatJoined, SeatLeft};

/// Buffers and caches that spare a tick its allocations.
#[derive(Default)]
pub(super) struct Scratch {
    pub delivered: Queue,
    pub hearers: Vec<Hearer>,
    pub contacts: Vec<Contact>,
    pub schedule: Schedule,
    pub order: Vec<usize>,
    pub has_gone_entities: bool,
}

impl World {
    /// Runs one confirmed tick, with the inputs that were last set.
    ///
    /// A prediction is never promoted: on a predicted world this is [`Error::Unconfirmed`].
    pub fn step(&mut self) -> Result {
        if self.predicted {
            return Err(Error::Unconfirmed);
        }
        self.run_tick(&[]);
        Ok(())
    }

    /// Runs one predicted tick, which leaves out the confirmed-only behaviors.
    pub fn step_predicted(&mut self) {
        self.predicted = true;
        self.run_tick(&[]);
    }

    /// Runs a sealed tick. Gives whether a predicted run with the same inputs may have differed.
    ///
    /// # Panics
    /// If the world is predicted.
    #[doc(hidden)]
    pub fn step_sealed(&mut self, tick: &SealedTick) -> bool {
        assert!(!self.predicted, "a predicted world can never be confirmed");
        self.core.inputs.clone_from(&tick.inputs);
        let before = self.confirmed_only_digest();
        self.run.diverged = !tick.commands.is_empty();
        self.run_tick(&tick.commands);
        self.run.diverged || before != self.confirmed_only_digest()
    }

    /// Runs a predicted tick with these inputs.
    #[doc(hidden)]
    pub fn step_guessed(&mut self, inputs: &[u8]) {
        inputs.clone_into(&mut self.core.inputs);
        self.step_predicted();
    }

    /// Every seat's input on the current tick.
    #[doc(hidden)]
    pub fn input_bytes(&self) -> &[u8] {
        &self.core.inputs
    }

    fn confirmed_only_digest(&self) -> u64 {
        let columns = self.columns.iter().filter(|column| column.confirmed_only);
        columns.fold(0, |hash, column| hash.rotate_left(1) ^ column.states_digest())
    }

    fn run_tick(&mut self, commands: &[Command]) {
        let game = self.game.clone();
        self.core.tick = self.core.tick + 1;
        self.core.spawn_counts.clear();
        commands.iter().for_each(|command| self.apply(command));
        // A hold taken or dropped by a hook counts from the next tick, so no tick is half held.
        let held = self.is_held();
        self.core.played_ticks += u64::from(!held);
        self.deliver_contacts(&game);
        self.run_updates(&game, held);
        self.deliver_events(&game);
        self.settle();
        if !held {
            self.physics.step(self.core.dt);
        }
    }

    /// A sealed command cannot be refused, so one that makes no sense does nothing.
    fn apply(&mut self, command: &Command) {
        match command {
            Command::Join { seat, player } => drop(self.seat_player(*seat, player)),
            Command::Leave { seat } => drop(self.unseat(*seat)),
            Command::Hold { held } => self.set_hold(Holder::App, *held),
            Command::Event { origin, name, payload } => {
                self.enqueue(2, *origin, None, name, |out| out.extend_from_slice(payload)).ok();
            }
        }
    }

    pub(super) fn seat_player(&mut self, seat: Seat, player: &str) -> Result {
        if seat.index() >= MAX_SEATS || self.players().any(|(taken, _)| taken == seat) {
            return Err(Error::invalid(format!("seat {seat} cannot be taken")));
        }
        let seats = &mut self.core.seats;
        seats.resize_with(seats.len().max(seat.index() + 1), || None);
        seats[seat.index()] = Some(Occupant { player: player.into(), entity: None });
        self.queue_notice(&SeatJoined { seat, player: player.into() });
        let game = self.game.clone();
        let Some(class) = game.player_class else { return Ok(()) };
        let spawned =
            self.spawn_class::<()>(&game.classes[class].name, 1 + u64::from(seat.0), |spawn| {
                spawn.seat(seat);
                Ok(())
            });
        if let Some(occupant) = &mut self.core.seats[seat.index()] {
            occupant.entity = spawned.as_ref().ok().copied();
        }
        spawned.map(drop)
    }

    pub(super) fn unseat(&mut self, seat: Seat) -> Result {
        if !self.players().any(|(taken, _)| taken == seat) {
            return Err(Error::invalid(format!("seat {seat} is empty")));
        }
        let outcome = self.player_entity(seat).map_or(Ok(()), |id| self.destroy(id));
        self.core.seats[seat.index()] = None;
        self.queue_notice(&SeatLeft { seat });
        outcome
    }

    pub(crate) fn set_hold(&mut self, holder: Holder, held: bool) {
        self.core.holds.retain(|known| *known != holder);
        self.core.holds.extend(held.then_some(holder));
    }

    pub(crate) fn hold_for(&mut self, site: Site, held: bool) -> Result {
        let entity = self.entity(self.id_at(site))?.id;
        // A hook can go on after a call of its own has disabled it.
        let held = held && self.columns[site.column].status(site.row) == Status::Enabled;
        self.set_hold(Holder::Behavior { entity, column: site.column as u32 }, held);
        Ok(())
    }

    /// Drops the rows of despawned entities. No hook may be running.
    pub(super) fn settle(&mut self) {
        let order = &mut self.scratch.order;
        self.columns.iter_mut().for_each(|column| column.settle(order));
        if std::mem::take(&mut self.scratch.has_gone_entities) {
            order.clear();
            order.extend((0..self.entities.len()).filter(|&i| self.entities[i].life != Life::Gone));
            self.entities.edit().rearrange(order);
            self.poses.edit().rearrange(order);
        }
    }
}
