//! One seed's match: faults drawn from the seed, and then a calm in which all must converge.

use std::time::Duration;

use tickseal::{Cause, ClientError, Game, Random, Tick};
use tickseal_netcode::room::RoomSettings;

use super::network::{any_frame_rate, calm, milliseconds, weather};
use super::{Conditions, Passage, Totals, VirtualMatch};
use crate::lineup::Lineup;

const TICKS_BETWEEN_FAULTS: u32 = 90;
/// Well within the 30 s for which a client keeps trying, and the 10 s for which it waits at first.
const MAX_OUTAGE_TICKS: u32 = 420;
/// Enough to finish an outage and a restart, dial again, and settle the clock.
const RECOVERY_TICKS: u64 = 360;
const CALM_TICKS: u64 = 120;

pub(super) struct Scenario {
    game: VirtualMatch,
    random: Random,
    /// The clients that should be playing or watching.
    present: Vec<usize>,
    /// The client whose path is cut, and the ticks that it has left of that.
    outage: Option<(usize, u32)>,
    /// No new trouble starts while a client may still be getting over the last.
    quiet_ticks: u32,
}

impl Scenario {
    pub fn new(
        game: &Game,
        seed: u64,
        players: u8,
        is_hosted: bool,
        lineup: &Lineup,
    ) -> Result<Self, String> {
        let settings = RoomSettings { seats: 128, ..RoomSettings::default() };
        let mut game = VirtualMatch::new(game, seed, settings)?;
        game.lineup = lineup.clone();
        if let Some(settings) = lineup.settings.clone() {
            game.room.configure(settings).map_err(|error| error.to_string())?;
        }
        let mut scenario = Scenario {
            game,
            random: Random::new(seed ^ 0xfa17),
            present: Vec::new(),
            outage: None,
            quiet_ticks: 0,
        };
        if is_hosted {
            // It is not among those present, since nothing comes between it and its room.
            scenario.game.host = Some(scenario.game.add_client("host", 1, Conditions::default()));
        }
        (0..(players - u8::from(is_hosted)).max(1)).for_each(|_| scenario.join(1));
        Ok(scenario)
    }

    pub fn tick(&self) -> Tick {
        self.game.tick()
    }

    fn join(&mut self, local_players: u8) {
        let (name, weather) =
            (format!("bot-{}", self.game.clients.len()), weather(&mut self.random));
        let index = self.game.add_client(&name, local_players, weather);
        let client = &mut self.game.clients[index];
        client.clock_rate = self.random.between(0.98..1.02).into();
        client.frame = any_frame_rate(&mut self.random);
        self.present.push(index);
    }

    pub fn play(&mut self, ticks: u64) -> Result<Totals, String> {
        for _ in 0..ticks {
            self.mend_outage();
            if self.is_over() && self.outage.is_none() {
                break;
            }
            if !self.is_over() && self.random.below(TICKS_BETWEEN_FAULTS) == 0 {
                self.inject_fault()?;
            }
            self.game.run(1)?;
        }
        self.converge()?;
        if let Some(host) = self.game.host.filter(|_| !self.is_over()) {
            self.quit(host)?;
        }
        let qualities = self.game.clients.iter().map(|client| client.core.quality());
        let each = qualities.map(|quality| Totals {
            rollbacks: quality.rollbacks,
            reconnects: quality.reconnects,
            ..Totals::default()
        });
        Ok(each.fold(Totals { ticks: self.tick().0, ..Totals::default() }, Totals::plus))
    }

    fn mend_outage(&mut self) {
        self.quiet_ticks = self.quiet_ticks.saturating_sub(1);
        self.outage.iter_mut().for_each(|(_, ticks_left)| *ticks_left -= 1);
        if let Some((index, _)) = self.outage.take_if(|(_, ticks_left)| *ticks_left == 0) {
            let client = &mut self.game.clients[index];
            (client.up.passage, client.down.passage) = (Passage::Open, Passage::Open);
        }
    }

    fn inject_fault(&mut self) -> Result<(), String> {
        let place = self.random.below(self.present.len() as u32) as usize;
        let index = self.present[place];
        let may_start_trouble =
            self.quiet_ticks == 0 && self.game.clients[index].first_tick.is_some();
        let all_have_joined =
            self.present.iter().all(|&index| self.game.clients[index].first_tick.is_some());
        match self.random.below(12) {
            0..=3 if may_start_trouble => self.start_outage(index),
            4 if may_start_trouble => {
                self.game.clients[index].wake_at =
                    self.game.now + milliseconds(&mut self.random, 2000)
            }
            5 if self.game.host.is_none()
                && may_start_trouble
                && all_have_joined
                && self.random.chance(0.3) =>
            {
                let down_for = milliseconds(&mut self.random, 2000);
                self.quiet_ticks = 240;
                self.game.restart_room(down_for, 0)?;
            }
            6 | 7
                if self.outage.is_none_or(|(cut, _)| cut != index)
                    && self.game.room.players() + 8
                        < self.game.room.world().game().seats().into() =>
            {
                self.replace(place)
            }
            8 if self.game.room.spectators() == 0 => self.join(0),
            9 => {
                let least = self.random.below(5) as u8;
                self.game.clients[index]
                    .core
                    .set_input_delay(least..=least + self.random.below(4) as u8);
            }
            _ => {
                let (up, down) = (weather(&mut self.random), weather(&mut self.random));
                let client = &mut self.game.clients[index];
                (client.up, client.down) = (
                    Conditions { passage: client.up.passage, ..up },
                    Conditions { passage: client.down.passage, ..down },
                );
            }
        }
        Ok(())
    }

    fn start_outage(&mut self, index: usize) {
        let most = if self.random.chance(0.3) { MAX_OUTAGE_TICKS } else { 60 };
        let ticks = 1 + self.random.below(most);
        let passage = if self.random.chance(0.3) { Passage::Held(0) } else { Passage::Cut };
        let client = &mut self.game.clients[index];
        match self.random.below(3) {
            0 => client.up.passage = passage,
            1 => client.down.passage = passage,
            _ => (client.up.passage, client.down.passage) = (passage, passage),
        }
        (self.outage, self.quiet_ticks) = (Some((index, ticks)), ticks + 30);
    }

    /// A client leaves properly or is killed, and another comes.
    fn replace(&mut self, place: usize) {
        let client = &mut self.game.clients[self.present.swap_remove(place)];
        let was_player = client.core.hello().local_players > 0;
        if self.random.chance(0.5) {
            client.core.leave();
        } else {
            client.wake_at = Duration::MAX;
        }
        let local_players = if was_player { 1 + u8::from(self.random.chance(0.2)) } else { 0 };
        self.join(local_players);
    }

    fn is_over(&self) -> bool {
        self.game.room.world().outcome().is_some()
    }

    /// Everyone who got into the match must come to hold its outcome.
    fn check_outcome(&mut self) -> Result<(), String> {
        self.game.run(RECOVERY_TICKS)?;
        let clients = self.present.iter().map(|&index| &self.game.clients[index]);
        for client in clients.filter(|client| client.core.info().is_some()) {
            let outcome = client.core.confirmed().and_then(|(world, _)| world.outcome());
            let (name, failure) = (client.core.names().1, client.core.failure());
            if outcome != self.game.room.world().outcome()
                || failure != Some(&ClientError::MatchOver)
            {
                return Err(format!(
                    "the match is over, and {name:?} has {outcome:?}, with {failure:?}"
                ));
            }
        }
        Ok(())
    }

    /// Each guest must be told why the match ends, and have all of its ticks.
    fn quit(&mut self, host: usize) -> Result<(), String> {
        self.game.clients[host].core.leave();
        self.game.run(CALM_TICKS)?;
        if self.is_over() {
            return self.check_outcome();
        }
        for guest in self.present.iter().map(|&index| &self.game.clients[index]) {
            let failure = guest.core.failure();
            let was_told =
                matches!(failure, Some(ClientError::Dismissed { cause: Cause::HostLeft, .. }));
            if !was_told || guest.confirmed_tick() != self.tick() {
                let (name, tick) = (guest.core.names().1, guest.confirmed_tick());
                return Err(format!(
                    "after the host quit, {name:?} is at tick {tick}, with {failure:?}"
                ));
            }
        }
        Ok(())
    }

    fn converge(&mut self) -> Result<(), String> {
        self.game.clients.iter_mut().for_each(|client| (client.up, client.down) = (calm(), calm()));
        self.game.run(RECOVERY_TICKS)?;
        let counts = |game: &VirtualMatch, index: usize| {
            (game.clients[index].core.quality().late_inputs, game.clients[index].overruled)
        };
        let before: Vec<_> = self.present.iter().map(|&index| counts(&self.game, index)).collect();
        self.game.run(CALM_TICKS)?;
        if self.is_over() {
            return self.check_outcome();
        }
        for (&index, before) in self.present.iter().zip(before) {
            let (client, after) = (&self.game.clients[index], counts(&self.game, index));
            let behind = self.tick().since(client.confirmed_tick());
            let problem = match client.core.failure() {
                Some(error) => format!("gave up: {error}"),
                None if behind > 16 => format!("is {behind} ticks behind the room"),
                None if after.0 > before.0 => {
                    format!("still had {} late inputs", after.0 - before.0)
                }
                None if after.1 > before.1 => "was sealed other inputs than it played".into(),
                None => continue,
            };
            return Err(format!(
                "after the faults stopped, {:?} {problem}",
                client.core.hello().player
            ));
        }
        Ok(())
    }
}
