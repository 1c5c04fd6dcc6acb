//! One tick: sealed commands, the last physics step's contacts, updates, events, the physics step.

use super::{Holder, Life, World, events::Hearer, schedule::Schedule};
use crate::Result;
use crate::column::Values;
use crate::event::Queue;
use crate::physics::Contact;
use crate::sealed::{Command, SealedTick};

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
    /// A prediction is never promoted: on a predicted world this is
    /// [`Error::Unconfirmed`](crate::Error::Unconfirmed).
    pub fn step(&mut self) -> Result {
        self.must_be_confirmed().map(|()| self.run_tick(&[]))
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
        for command in tick.commands.iter().take(2) {
            match command {
                Command::Begin { code } => self.begin_with(code),
                Command::Configure { settings } => self.configure(&self.game.clone(), settings),
                _ => break,
            }
        }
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
        self.core.tick = self.core.tick + 1;
        if self.core.outcome.is_some() {
            return self.scratch.delivered.truncate(0);
        }
        self.core.spawn_counts.clear();
        commands.iter().for_each(|command| self.apply(command));
        // A hold taken or dropped by a hook counts from the next tick, so no tick is half held.
        let (game, held) = (self.game.clone(), self.is_held());
        if !held {
            self.core.played_ticks += 1;
            self.count_freezes();
        }
        self.deliver_contacts(&game);
        self.run_updates(&game, held);
        self.deliver_events(&game);
        self.despawn_the_failed();
        // What a hook asked for between two ticks waits for a confirmed one.
        if !self.predicted {
            if self.core.ending.is_none() {
                self.load_next_level();
            }
            self.end_if_asked();
        }
        self.settle();
        if !held {
            self.step_physics();
        }
        self.physics.record_history();
    }

    /// A sealed command cannot be refused, so one that makes no sense does nothing.
    fn apply(&mut self, command: &Command) {
        match command {
            Command::Join { seat, player, data } => drop(self.seat_player(*seat, player, data)),
            Command::Leave { seat } => drop(self.unseat(*seat)),
            Command::Hold { held } => self.set_hold(Holder::App, *held),
            Command::Event { origin, name, payload } => self.queue_command(*origin, name, payload),
            Command::Reload { code } => drop(self.reload(code)),
            // These count only as a tick's first commands, and run before the tick.
            Command::Begin { .. } | Command::Configure { .. } => {}
        }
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
