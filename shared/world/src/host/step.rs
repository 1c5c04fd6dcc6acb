//! One tick: sealed commands, bots, the last physics step's contacts, timers, updates, events, the physics step.

use crate::events::Priority;
use crate::holds::Holder;
use crate::host::StartWorld;
use crate::run::{
    bots, contacts, delivery, emit, levels, lifecycle, players, reload, timers, updates,
};
use crate::sealed::{Command, SealedTick};
use crate::world::WorldSecrets;
use crate::{Result, Seat, SecretRevealed, Tick, World};

impl World {
    /// Runs one confirmed tick, with the inputs that were last set.
    ///
    /// A prediction is never promoted: on a predicted world this is
    /// [`Error::Unconfirmed`](crate::Error::Unconfirmed).
    pub fn step(&mut self) -> Result {
        self.must_be_confirmed().map(|()| self.run_tick(&self.reveals(&self.offline_key())))
    }

    /// Runs one predicted tick, which leaves out the confirmed-only behaviors.
    pub fn step_predicted(&mut self) {
        self.predicted = true;
        self.run_tick(&[]);
    }

    fn confirmed_only_digest(&self) -> u64 {
        let columns = self.columns.iter().filter(|column| column.is_confirmed_only());
        columns.fold(0, |hash, column| hash.rotate_left(1) ^ column.states_digest())
    }

    /// Each phase takes its work from the parts that it names. One that runs hooks is also given the
    /// whole world, since a hook may touch any of it.
    fn run_tick(&mut self, commands: &[Command]) {
        self.clock.tick = self.clock.tick + 1;
        if self.progress.outcome().is_some() {
            return self.events.forget_delivered();
        }
        self.entities.start_tick();
        self.calls.is_tick_uncounted = !self.holds.is_held();
        commands.iter().for_each(|command| self.apply(command));
        let game = self.game.clone();
        bots::play(self, &game);
        self.calls.is_tick_uncounted = false;

        // A hold taken or dropped by a hook counts from the next tick, so no tick is half held.
        let is_held = self.holds.is_held();
        if !is_held {
            self.clock.played_ticks += 1;
            self.freezes.count_down(
                &mut self.entities,
                &mut self.columns,
                &game.classes,
                &self.compositions,
            );
        }

        let contacts = self.physics.take_contacts();
        contacts::deliver(self, &game, &contacts);
        self.physics.recycle_contacts(contacts);
        if !is_held {
            timers::fire_due(self, &game);
        }

        self.settle();
        let plan = self.schedule.plan(
            &game,
            &self.entities,
            &self.columns,
            &self.freezes,
            &self.compositions,
            is_held,
        );
        updates::run(self, &game, &plan);
        self.schedule.recycle(plan);

        let events = self.events.take_due();
        delivery::deliver(self, &game, &events);
        self.events.keep_delivered(events);

        for id in self.failures.take_doomed() {
            lifecycle::destroy(self, id).ok();
        }

        // What a hook asked for between two ticks waits for a confirmed one.
        if !self.predicted {
            if let Some(next) = self.progress.take_next_level() {
                levels::load(self, next);
                self.diverged = true;
            }
            let any_failed = self.failures.is_match_tainted();
            if let Some(outcome) = self.progress.end_if_asked(self.clock.tick, any_failed) {
                self.events.end_match(outcome);
                self.diverged = true;
            }
        }

        self.settle();
        if !is_held {
            let frozen: Vec<_> = self.freezes.frozen(&self.entities).collect();
            self.physics.step(self.clock.tick, self.clock.dt(), &frozen);
        }
        self.physics.record_history();
    }

    /// A sealed command cannot be refused, so one that makes no sense does nothing.
    fn apply(&mut self, command: &Command) {
        match command {
            Command::Join { seat, player, data } => drop(players::join(self, *seat, player, data)),
            Command::Leave { seat } => drop(players::leave(self, *seat)),
            Command::Hold { held } => self.holds.set(Holder::App, *held),
            Command::Event { origin, name, payload } => emit::command(self, *origin, name, payload),
            Command::Reload { code } => drop(reload::reload(self, code)),
            Command::Presence { seat, is_away } => drop(players::set_away(self, *seat, *is_away)),
            &Command::Reveal { secret, value } => {
                if self.secrets.finish_revealing(secret) {
                    emit::notice_with(self, Priority::Command, &SecretRevealed { secret, value });
                }
            }
            // These count only as a tick's first commands, and run before the tick.
            Command::Begin { .. } | Command::Configure { .. } | Command::Resume { .. } => {}
            Command::Handover { .. } => {}
        }
    }
}

/// Running ticks as the netcode does.
#[easy_ext::ext(StepWorld)]
impl World {
    /// Runs a sealed tick. Gives whether a predicted run with the same inputs may have differed.
    ///
    /// # Panics
    /// If the world is predicted.
    pub fn step_sealed(&mut self, tick: &SealedTick) -> bool {
        assert!(!self.predicted, "a predicted world can never be confirmed");
        self.seats.set_inputs(&tick.inputs);
        for command in tick.commands.iter().take(2) {
            match command {
                Command::Begin { code } => self.begin_with(code),
                Command::Configure { settings } => self.configure(settings),
                _ => break,
            }
        }
        if let Some((saved_at, save)) = tick.resumed_from().filter(|_| self.clock.tick == Tick(0)) {
            self.resume(saved_at, save);
        }
        let before = self.confirmed_only_digest();
        self.diverged = !tick.commands.is_empty();
        self.run_tick(&tick.commands);
        self.diverged || before != self.confirmed_only_digest()
    }

    /// Runs a predicted tick with these inputs.
    pub fn step_guessed(&mut self, inputs: &[u8]) {
        self.seats.set_inputs(inputs);
        self.step_predicted();
    }

    /// Becomes the start of a prediction from `confirmed`, for the players in `seats`. In a game
    /// that culls, what is far from them stands as it was confirmed.
    pub fn predict_from(&mut self, confirmed: &World, seats: &[Seat]) {
        let place =
            |&seat: &Seat| Some(confirmed.pose(confirmed.player_entity(seat)?).ok()?.position);
        let centers = || {
            seats
                .iter()
                .map(place)
                .collect::<Option<Vec<_>>>()
                .filter(|centers| !centers.is_empty())
        };
        let near = confirmed
            .game
            .culling_radius
            .and_then(|radius| Some(confirmed.physics.nearness(&centers()?, radius)));
        let Some(near) = near.filter(|near| near.contains(&false)) else {
            return self.clone_from(confirmed);
        };
        self.copy_all_but_physics(confirmed);
        self.physics.copy_near(&confirmed.physics, &near);
        // With parts missing, it must never be stepped as a confirmed world.
        self.predicted = true;
        let mut far: Vec<_> = self.physics.culled_entities().collect();
        while let Some(id) = far.pop() {
            far.extend(
                self.entities.children_of(id).filter(|&child| !self.physics.has_body(child)),
            );
            let Ok(class) = self.entities.class_of(id) else { continue };
            self.compositions
                .info(id, &self.game.classes[class])
                .columns
                .iter()
                .for_each(|&column| self.columns[column].cull(id));
        }
        self.settle();
    }
}
