//! One seed's match: faults drawn from the seed, and then a calm in which all must converge.

use std::time::Duration;

use tickseal::{Game, Random, Tick};
use tickseal_netcode::room::RoomSettings;

use super::{Conditions, Passage, Totals, VirtualMatch};
use crate::relay::Impairment;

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
    pub fn new(game: &Game, seed: u64, players: u8) -> Result<Self, String> {
        let settings = RoomSettings { seats: 128, ..RoomSettings::default() };
        let game = VirtualMatch::new(game, seed, settings)?;
        let mut scenario = Scenario {
            game,
            random: Random::new(seed ^ 0xfa17),
            present: Vec::new(),
            outage: None,
            quiet_ticks: 0,
        };
        (0..players).for_each(|_| scenario.join(1));
        Ok(scenario)
    }

    pub fn tick(&self) -> Tick {
        self.game.tick()
    }

    fn milliseconds(&mut self, most: u32) -> Duration {
        Duration::from_millis(self.random.below(most + 1).into())
    }

    fn weather(&mut self) -> Conditions {
        let (round_trip, jitter) = (self.milliseconds(300), self.milliseconds(40));
        let (loss, duplicates) =
            (self.random.between(-0.1..0.2).max(0.0), self.random.between(0.0..0.1));
        let burst = if self.random.chance(0.3) { self.random.below(8) } else { 0 };
        Conditions {
            impairment: Impairment {
                round_trip,
                jitter,
                loss: loss / (burst + 1) as f32,
                duplicates,
            },
            burst,
            passage: Passage::Open,
        }
    }

    fn join(&mut self, local_players: u8) {
        let (name, weather) = (format!("bot-{}", self.game.clients.len()), self.weather());
        let index = self.game.add_client(&name, local_players, weather);
        let client = &mut self.game.clients[index];
        client.clock_rate = self.random.between(0.98..1.02).into();
        let frames_per_second =
            [None, Some(30), Some(60), Some(144)][self.random.below(4) as usize];
        client.frame = frames_per_second.map(|rate| Duration::from_secs(1) / rate);
        self.present.push(index);
    }

    pub fn play(&mut self, ticks: u64) -> Result<Totals, String> {
        for _ in 0..ticks {
            self.mend_outage();
            if self.random.below(TICKS_BETWEEN_FAULTS) == 0 {
                self.inject_fault()?;
            }
            self.game.run(1)?;
        }
        self.converge()?;
        let qualities = self.game.clients.iter().map(|client| client.core.quality());
        let each = qualities.map(|quality| Totals {
            ticks: 0,
            rollbacks: quality.rollbacks,
            reconnects: quality.reconnects,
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
                self.game.clients[index].wake_at = self.game.now + self.milliseconds(2000)
            }
            5 if may_start_trouble && all_have_joined && self.random.chance(0.3) => {
                let down_for = self.milliseconds(2000);
                self.quiet_ticks = 240;
                self.game.restart_room(down_for, 0)?;
            }
            6 | 7
                if self.outage.is_none_or(|(cut, _)| cut != index)
                    && self.game.room.players() < 120 =>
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
                let (up, down) = (self.weather(), self.weather());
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

    fn converge(&mut self) -> Result<(), String> {
        let calm = Conditions {
            impairment: Impairment {
                round_trip: Duration::from_millis(60),
                ..Impairment::default()
            },
            ..Conditions::default()
        };
        self.game.clients.iter_mut().for_each(|client| (client.up, client.down) = (calm, calm));
        self.game.run(RECOVERY_TICKS)?;
        let counts = |game: &VirtualMatch, index: usize| {
            (game.clients[index].core.quality().late_inputs, game.clients[index].overruled)
        };
        let before: Vec<_> = self.present.iter().map(|&index| counts(&self.game, index)).collect();
        self.game.run(CALM_TICKS)?;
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
