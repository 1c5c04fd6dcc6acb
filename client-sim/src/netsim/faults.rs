//! One seed's match: faults drawn from the seed, and then a calm in which all must converge.

use std::time::Duration;

use tickseal::{Game, Random, Tick};
use tickseal_netcode::room::RoomSettings;

use super::endings::Endings;
use super::network::{any_conditions, any_frame_rate, calm, milliseconds};
use super::{Conditions, Passage, Totals, VirtualMatch};
use crate::setup::MatchSetup;

const TICKS_BETWEEN_FAULTS: u32 = 90;
/// Well within the 30 s for which a client keeps trying, and the 10 s for which it waits at first.
pub(super) const MAX_OUTAGE_TICKS: u32 = 420;
/// Enough to finish an outage and a restart, dial again, and settle the clock.
pub(super) const RECOVERY_TICKS: u64 = 360;
const CALM_TICKS: u64 = 120;

pub(super) struct Scenario {
    game: VirtualMatch,
    random: Random,
    /// The clients that should be playing or watching.
    present: Vec<usize>,
    /// The client whose path is cut, and the ticks that it has left of that.
    outage: Option<(usize, u32)>,
    /// No new fault starts while a client may still be getting over the last.
    quiet_ticks: u32,
    endings: Endings,
}

impl Scenario {
    pub fn new(
        game: &Game,
        seed: u64,
        players: u8,
        is_hosted: bool,
        setup: &MatchSetup,
    ) -> Result<Self, String> {
        let settings = RoomSettings { seats: 128, ..RoomSettings::default() };
        let mut game = VirtualMatch::new(game, seed, settings)?;
        game.setup = setup.clone();
        if let Some(settings) = setup.settings.clone() {
            game.room.configure(settings).map_err(|error| error.to_string())?;
        }
        let mut scenario = Scenario {
            game,
            random: Random::new(seed ^ 0xfa17),
            present: Vec::new(),
            outage: None,
            quiet_ticks: 0,
            endings: Endings::new(seed),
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
        self.join_as(&format!("bot-{}", self.game.clients.len()), local_players);
    }

    fn join_as(&mut self, name: &str, local_players: u8) {
        let index = self.game.add_client(name, local_players, any_conditions(&mut self.random));
        let client = &mut self.game.clients[index];
        client.views = Some(tickseal_view::feed_only_views());
        client.clock_rate = self.random.between(0.98..1.02).into();
        client.frame = any_frame_rate(&mut self.random);
        self.present.push(index);
    }

    pub fn play(&mut self, ticks: u64) -> Result<Totals, String> {
        for _ in 0..ticks {
            self.mend_outage();
            if self.is_over() {
                break;
            }
            if self.random.below(TICKS_BETWEEN_FAULTS) == 0 {
                self.inject_fault()?;
            }
            self.game.run(1)?;
            self.game.clients.iter_mut().for_each(|client| client.changes.clear());
        }
        if !self.is_over() {
            self.converge()?;
        }
        self.endings.end_match(&mut self.game, &self.present)?;
        let qualities = self.game.clients.iter().map(|client| client.session.quality());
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
        let may_start_fault =
            self.quiet_ticks == 0 && self.game.clients[index].first_tick.is_some();
        let all_have_joined =
            self.present.iter().all(|&index| self.game.clients[index].first_tick.is_some());
        // A restart forgets whom the room has dismissed, and a client that leaves replaces nobody.
        let all_were_told = self.endings.all_were_told(&self.game);
        match self.random.below(13) {
            0..=3 if may_start_fault => self.start_outage(index),
            4 if may_start_fault => {
                self.game.clients[index].wake_at =
                    self.game.now + milliseconds(&mut self.random, 2000)
            }
            5 if self.game.host.is_none()
                && may_start_fault
                && all_have_joined
                && all_were_told
                && self.random.chance(0.3) =>
            {
                let down_for = milliseconds(&mut self.random, 2000);
                self.quiet_ticks = 240;
                self.game.restart_room(down_for, 0)?;
            }
            6 | 7
                if all_were_told
                    && self.outage.is_none_or(|(cut, _)| cut != index)
                    && self.game.room.players() + 8
                        < self.game.room.world().game().seats().into() =>
            {
                self.replace(place)
            }
            8 if self.game.room.spectators() == 0 => self.join(0),
            9 => {
                let least = self.random.below(5) as u8;
                self.game.clients[index]
                    .session
                    .set_input_delay(least..=least + self.random.below(4) as u8);
            }
            10 if may_start_fault && all_were_told && self.random.chance(0.5) => {
                self.dismiss(place)?
            }
            _ => {
                let (up, down) =
                    (any_conditions(&mut self.random), any_conditions(&mut self.random));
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

    /// A client is kicked, or its player joins from elsewhere, mostly while its link is cut.
    fn dismiss(&mut self, place: usize) -> Result<(), String> {
        let index = self.present.swap_remove(place);
        if self.random.chance(0.8) {
            self.start_outage(index);
        }
        // Some are dismissed before the room has noticed the silence, and some after.
        for _ in 0..self.random.below(self.outage.map_or(0, |(_, ticks)| ticks) + 1) {
            self.mend_outage();
            self.game.run(1)?;
        }
        let session = &self.game.clients[index].session;
        let (name, local_players) = (session.player().to_owned(), session.local_players() as u8);
        if self.is_over() {
            self.present.push(index);
        } else if self.random.chance(0.5) {
            self.game.room.kick(&name);
            self.endings.expect(index, tickseal::Cause::Kicked);
            self.join(local_players);
        } else {
            self.endings.expect(index, tickseal::Cause::Replaced);
            self.join_as(&name, local_players);
        }
        Ok(())
    }

    /// A client leaves properly or is killed, and another comes.
    fn replace(&mut self, place: usize) {
        let client = &mut self.game.clients[self.present.swap_remove(place)];
        let was_player = client.session.local_players() > 0;
        if self.random.chance(0.5) {
            client.session.leave();
        } else {
            client.wake_at = Duration::MAX;
        }
        let local_players = if was_player { 1 + u8::from(self.random.chance(0.2)) } else { 0 };
        self.join(local_players);
    }

    fn is_over(&self) -> bool {
        self.game.room.world().outcome().is_some()
    }

    fn converge(&mut self) -> Result<(), String> {
        self.game.clients.iter_mut().for_each(|client| (client.up, client.down) = (calm(), calm()));
        self.game.run(RECOVERY_TICKS)?;
        let counts = |game: &VirtualMatch, index: usize| {
            (game.clients[index].session.quality().late_inputs, game.clients[index].overruled)
        };
        let before: Vec<_> = self.present.iter().map(|&index| counts(&self.game, index)).collect();
        self.game.run(CALM_TICKS)?;
        if self.is_over() {
            return Ok(());
        }
        for (&index, before) in self.present.iter().zip(before) {
            let (client, after) = (&self.game.clients[index], counts(&self.game, index));
            let behind = self.tick().since(client.confirmed_tick());
            let problem = match client.session.failure() {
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
                client.session.player()
            ));
        }
        Ok(())
    }
}
