//! One seed's match in which hosts die, quit or are cut off, and what must hold at its end.

use std::collections::BTreeMap;
use std::time::Duration;

use tickseal::{Cause, ClientError, Game, Notice, Origin, Random, Tick};
use tickseal_netcode::relay::{MAX_MEMBERS, Phase};
use tickseal_netcode::wire::Delta;
use tickseal_world::engine::{Command, GameRules, Reader};

use super::faults::MAX_OUTAGE_TICKS;
use super::network::{any_conditions, any_frame_rate, calm, milliseconds};
use super::{Passage, Totals, VirtualHostedMatch};
use crate::autoplay::SentCommand;
use crate::setup::MatchSetup;

/// A migration takes about two seconds, so a second fault within this many ticks often lands in one.
const SECOND_FAULT_TICKS: u32 = 200;
/// Between bursts of faults, so that nobody is without a host for as long as makes a client give up.
const QUIET_TICKS: u32 = 300;
const RECOVERY_TICKS: u64 = 480;
const CALM_TICKS: u64 = 120;
/// A machine whose trouble ended this lately may still be missed by an election.
const AFTERMATH: Duration = Duration::from_secs(1);

/// What the scenario knows of a machine.
#[derive(Default)]
struct Trouble {
    outage_ticks: u32,
    until: Duration,
    /// It may have missed an election, and so may be told that ticks were lost.
    is_excused: bool,
    seen_notices: usize,
}

pub(super) struct HostScenario {
    game: VirtualHostedMatch,
    random: Random,
    players: usize,
    troubles: Vec<Trouble>,
    next_fault_in: u32,
    is_in_burst: bool,
}

impl HostScenario {
    pub fn new(game: &Game, seed: u64, players: u8, setup: &MatchSetup) -> Result<Self, String> {
        let mut game = VirtualHostedMatch::new(game, seed)?;
        game.setup = setup.clone();
        Ok(HostScenario {
            game,
            random: Random::new(seed ^ 0x4057),
            players: usize::from(players).clamp(2, MAX_MEMBERS / 2),
            troubles: Vec::new(),
            next_fault_in: 120,
            is_in_burst: false,
        })
    }

    pub fn tick(&self) -> Tick {
        self.game.tick()
    }

    fn playing(&self) -> Vec<usize> {
        (0..self.game.machines.len())
            .filter(|&index| self.game.machines[index].is_playing())
            .collect()
    }

    fn join(&mut self, local_players: u8) {
        let Some(index) = self.game.add(local_players, any_conditions(&mut self.random)) else {
            return;
        };
        let client = &mut self.game.machines[index].client;
        client.views = Some(tickseal_view::feed_only_views());
        client.clock_rate = self.random.between(0.98..1.02).into();
        client.frame = any_frame_rate(&mut self.random);
        self.troubles.push(Trouble::default());
    }

    fn is_over(&self) -> bool {
        self.game.branches.0.values().any(|branch| branch.run.world.outcome().is_some())
    }

    pub fn play(&mut self, ticks: u64) -> Result<Totals, String> {
        (0..self.players).for_each(|_| self.join(1));
        for _ in 0..ticks {
            if self.is_over() {
                break;
            }
            self.next_fault_in -= 1;
            if self.next_fault_in == 0 {
                self.inject_fault();
            }
            if self.playing().len() < self.players && self.random.chance(0.01) {
                let local_players = [1, 1, 1, 1, 2, 0][self.random.below(6) as usize];
                self.join(local_players);
            }
            self.run(1)?;
        }
        self.converge()?;
        let each = self.game.machines.iter().map(|machine| {
            let quality = machine.client.session.quality();
            Totals {
                rollbacks: quality.rollbacks,
                reconnects: quality.reconnects,
                ..Totals::default()
            }
        });
        let migrations = self.game.branches.0.len() as u64 - 1;
        Ok(each
            .fold(Totals { ticks: self.tick().0, migrations, ..Totals::default() }, Totals::plus))
    }

    fn inject_fault(&mut self) {
        let playing = self.playing();
        let anyone = playing.get(self.random.below(playing.len().max(1) as u32) as usize).copied();
        let host = self.game.host().filter(|host| playing.contains(host));
        if let Some(index) = host.filter(|_| self.random.chance(0.75)).or(anyone) {
            let has_heir = playing
                .iter()
                .any(|&other| other != index && self.game.machines[other].term_held().is_some());
            let machine = &mut self.game.machines[index];
            match self.random.below(10) {
                0..=2 if has_heir => machine.is_dead = true,
                3 | 4 if has_heir => machine.client.session.leave(),
                5 => {
                    machine.client.wake_at = self.game.now + milliseconds(&mut self.random, 4000);
                    self.troubles[index].until =
                        self.troubles[index].until.max(machine.client.wake_at);
                }
                _ => self.start_outage(index),
            }
        }
        self.is_in_burst = !self.is_in_burst && self.random.chance(0.6);
        let outage = self.troubles.iter().map(|trouble| trouble.outage_ticks).max().unwrap_or(0);
        self.next_fault_in = match self.is_in_burst {
            true => 1 + self.random.below(SECOND_FAULT_TICKS),
            false => outage + QUIET_TICKS + self.random.below(60),
        };
    }

    fn start_outage(&mut self, index: usize) {
        let machine = &mut self.game.machines[index];
        let client = &mut machine.client;
        match self.random.below(6) {
            0 => client.up.passage = Passage::Cut,
            1 => client.down.passage = Passage::Cut,
            2 => machine.has_lost_relay = true,
            _ => (client.up.passage, client.down.passage) = (Passage::Cut, Passage::Cut),
        }
        self.troubles[index].outage_ticks = 1 + self.random.below(MAX_OUTAGE_TICKS);
    }

    fn run(&mut self, ticks: u64) -> Result<(), String> {
        for _ in 0..ticks {
            let before = self.game.phase();
            self.game.run(1)?;
            let (phase, now) = (self.game.phase(), self.game.now);
            let is_electing = phase != before || matches!(phase, Some(Phase::Electing { .. }));
            for (machine, trouble) in self.game.machines.iter_mut().zip(&mut self.troubles) {
                let client = &mut machine.client;
                if trouble.outage_ticks > 0 {
                    trouble.outage_ticks -= 1;
                    trouble.until = trouble.until.max(now);
                } else {
                    (client.up.passage, client.down.passage) = (Passage::Open, Passage::Open);
                    machine.has_lost_relay = false;
                }
                trouble.is_excused |= is_electing && now < trouble.until + AFTERMATH;
                let seen = std::mem::replace(&mut trouble.seen_notices, client.notices.len());
                if client.notices[seen..].contains(&Notice::HistoryLost) && !trouble.is_excused {
                    let player = client.session.player();
                    return Err(format!("{player:?} could be reached, and had to take back ticks"));
                }
                trouble.is_excused &= machine.term_held() != phase.and_then(Phase::term);
            }
        }
        Ok(())
    }

    fn converge(&mut self) -> Result<(), String> {
        self.troubles.iter_mut().for_each(|trouble| trouble.outage_ticks = 0);
        for machine in &mut self.game.machines {
            (machine.client.up, machine.client.down) = (calm(), calm());
        }
        self.run(RECOVERY_TICKS)?;
        let sent = |game: &VirtualHostedMatch, index: usize| {
            game.machines[index].client.autoplay.sent_commands.clone().unwrap_or_default()
        };
        let due: Vec<_> =
            (0..self.troubles.len()).map(|index| sent(&self.game, index).len()).collect();
        self.run(CALM_TICKS)?;
        let mut sealed = self.sealed_commands()?;
        for (index, due) in due.into_iter().enumerate() {
            let player = self.game.machines[index].client.session.player();
            let sealed = sealed.remove(player).unwrap_or_default();
            let mut unmatched = sent(&self.game, index).into_iter();
            let is_in_order = sealed.iter().all(|command| unmatched.any(|sent| sent == *command));
            let may_lose =
                self.game.has_refused_commands || !self.game.machines[index].is_playing();
            let problem = if !is_in_order {
                Some("had a command sealed twice, or out of order".into())
            } else if self.is_over() {
                None
            } else if sealed.len() < due && !may_lose {
                Some(format!("sent {due} commands, of which {} were sealed", sealed.len()))
            } else {
                self.problem_of(index)
            };
            if let Some(problem) = problem {
                return Err(format!("after the faults stopped, {player:?} {problem}"));
            }
        }
        let rooms =
            self.game.machines.iter().filter(|machine| !machine.is_dead && machine.room.is_some());
        match rooms.count() {
            count if count == 1 || self.is_over() => Ok(()),
            count => Err(format!("after the faults stopped, {count} machines run the room")),
        }
    }

    fn problem_of(&self, index: usize) -> Option<String> {
        let (machine, run) = (&self.game.machines[index], &self.game.branches.newest().run);
        let (client, session) = (&machine.client, &machine.client.session);
        let behind = self.tick().since(client.confirmed_tick());
        let undone = machine
            .confirmed
            .iter()
            .find(|(tick, checksum)| run.at(*tick).is_some_and(|sealed| sealed != *checksum));
        let has_its_seat =
            |&seat| run.world.player_id(seat).is_some_and(|id| id.starts_with(session.player()));
        match session.failure() {
            _ if machine.is_dead => None,
            Some(ClientError::Left) => None,
            // A newcomer waits less long for a host, and the seats of the dead are kept for a while.
            Some(ClientError::Unreachable(_)) if client.first_tick.is_none() => None,
            Some(ClientError::Dismissed { cause: Cause::RoomFull, .. }) => None,
            Some(error) => Some(format!("gave up: {error}")),
            None if behind > 16 => Some(format!("is {behind} ticks behind the room")),
            None if !session.seats().iter().all(has_its_seat) => Some("has another's seat".into()),
            None => undone
                .map(|(tick, _)| format!("had confirmed another tick {tick}, and was not told")),
        }
    }

    /// Each player's commands in the match as it stands.
    fn sealed_commands(&self) -> Result<BTreeMap<String, Vec<SentCommand>>, String> {
        let (mut owners, mut sealed) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        let branch = self.game.branches.newest();
        for bytes in &branch.deltas {
            let delta =
                Delta::read(&mut Reader::new(bytes), branch.run.world.game().input().size());
            for command in
                delta.and_then(|delta| delta.commands()).map_err(|error| error.to_string())?
            {
                match command {
                    // A client's second player is called "NAME (2)".
                    Command::Join { seat, player, .. } => {
                        owners
                            .insert(seat, player.split(' ').next().unwrap_or_default().to_owned());
                    }
                    Command::Event { origin: Origin::Seat(seat), name, payload } => {
                        let owner = owners.get(&seat).cloned().unwrap_or_default();
                        sealed.entry(owner).or_default().push((name, payload));
                    }
                    _ => {}
                }
            }
        }
        Ok(sealed)
    }
}
