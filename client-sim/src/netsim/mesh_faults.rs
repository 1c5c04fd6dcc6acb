//! One seed's mesh: a bad network throughout, one or two peers lost on the way, and then a calm.

use tickseal::{ClientError, Game, Notice, Random, Tick};

use super::network::{any_conditions, any_frame_rate, calm, milliseconds};
use super::{Passage, Totals, VirtualMesh, VirtualPeer};
use crate::setup::MatchSetup;

/// Enough to begin a match in the worst conditions.
const HANDSHAKE_TICKS: u64 = 900;
const TICKS_BETWEEN_HICCUPS: u32 = 120;
/// A second peer is lost within this long after the first, and so often during its removal.
const MAX_TICKS_BETWEEN_LOSSES: u32 = 240;
/// Enough for the longest wait on a peer, and for the round that follows it.
const RECOVERY_TICKS: u64 = 660;
const CALM_TICKS: u64 = 120;

#[derive(Clone, Copy, PartialEq)]
enum Loss {
    Killed,
    Leaves,
    /// Link by link, within a second.
    CutOff,
    Deaf,
    Mute,
    /// The same as `CutOff`, but it comes back at about the time when it is given up.
    Away,
    /// It loses one other peer alone, so either of the two may be the one to go.
    Estranged,
}

enum Step {
    Lose(usize, Loss),
    Set { from: usize, to: usize, passage: Passage },
}

pub(super) struct MeshScenario {
    mesh: VirtualMesh,
    random: Random,
    /// What is to happen, each with its tick of the scenario.
    plan: Vec<(u64, Step)>,
    /// Those who may not survive.
    at_risk: Vec<usize>,
    /// Those whose links must stay cut.
    doomed: Vec<usize>,
}

impl MeshScenario {
    pub fn new(game: &Game, seed: u64, players: u8, setup: &MatchSetup) -> Self {
        let (count, mut random) = (usize::from(players.clamp(2, 8)), Random::new(seed ^ 0x9e54));
        let mut mesh = VirtualMesh::with_setup(game, seed, count, calm(), setup.clone());
        for peer in &mut mesh.peers {
            peer.toward.fill_with(|| any_conditions(&mut random));
            (peer.clock_rate, peer.frame) =
                (random.between(0.98..1.02).into(), any_frame_rate(&mut random));
            peer.wake_at = milliseconds(&mut random, 2000);
        }
        MeshScenario { mesh, random, plan: Vec::new(), at_risk: Vec::new(), doomed: Vec::new() }
    }

    pub fn tick(&self) -> Tick {
        Tick(self.mesh.peers.iter().map(|peer| peer.history.ticks.len() as u64).max().unwrap_or(0))
    }

    fn any_peer(&mut self) -> usize {
        self.random.below(self.mesh.peers.len() as u32) as usize
    }

    pub fn play(&mut self, ticks: u64) -> Result<Totals, String> {
        let have_begun =
            |mesh: &VirtualMesh| mesh.peers.iter().all(|peer| peer.session.info().is_some());
        for _ in 0..HANDSHAKE_TICKS {
            if !have_begun(&self.mesh) {
                self.mesh.run(1)?;
            }
        }
        if !have_begun(&self.mesh) {
            return Err("the match did not begin".into());
        }
        let first_loss = self.plan_losses(ticks);
        let mut now = 0;
        while now < ticks || !self.plan.is_empty() {
            while let Some(due) = self.plan.iter().position(|(at, _)| *at <= now) {
                let (_, step) = self.plan.remove(due);
                self.take(step, now);
            }
            if now + 60 < first_loss && now.is_multiple_of(TICKS_BETWEEN_HICCUPS.into()) {
                self.hiccup(now);
            }
            self.mesh.run(1)?;
            now += 1;
        }
        self.converge()?;
        let rollbacks = self.mesh.peers.iter().map(|peer| peer.session.quality().rollbacks).sum();
        let is_lost = |peer: &&VirtualPeer| {
            !peer.is_playing() && peer.session.failure() != Some(&ClientError::MatchOver)
        };
        let lost_peers = self.mesh.peers.iter().filter(is_lost).count() as u64;
        Ok(Totals { ticks: self.tick().0, rollbacks, lost_peers, ..Totals::default() })
    }

    /// Gives the tick of the first.
    fn plan_losses(&mut self, ticks: u64) -> u64 {
        use Loss::*;
        let first = u64::from(self.random.below(u32::try_from(ticks).unwrap_or(u32::MAX)));
        let second = first + u64::from(self.random.below(MAX_TICKS_BETWEEN_LOSSES));
        let (victim, count) = (self.any_peer(), self.mesh.peers.len());
        let other = (victim + 1 + self.random.below(count as u32 - 1) as usize) % count;
        let losses = if self.random.chance(0.6) { 2 } else { 1 };
        for (at, victim) in [(first, victim), (second, other)].into_iter().take(losses) {
            let kinds = [
                Killed, Killed, Killed, CutOff, CutOff, CutOff, Leaves, Deaf, Mute, Away, Estranged,
            ];
            self.plan.push((at, Step::Lose(victim, kinds[self.random.below(11) as usize])));
        }
        first
    }

    /// Trouble that is too short to cost anyone a seat.
    fn hiccup(&mut self, now: u64) {
        let (from, to) = (self.any_peer(), self.any_peer());
        match self.random.below(4) {
            0 if self.mesh.peers[from].is_playing() => {
                self.mesh.peers[from].wake_at = self.mesh.now + milliseconds(&mut self.random, 800)
            }
            1 => {
                self.mesh.peers[from].toward[to].passage = Passage::Cut;
                let mend = Step::Set { from, to, passage: Passage::Open };
                self.plan.push((now + u64::from(self.random.below(60)), mend));
            }
            2 => {
                let least = self.random.below(12) as u8;
                self.mesh.peers[from].session.set_input_delay(least..=least + 3);
            }
            _ => self.mesh.peers[from].toward[to] = any_conditions(&mut self.random),
        }
    }

    fn take(&mut self, step: Step, now: u64) {
        let (victim, loss) = match step {
            Step::Set { from, to, passage } => {
                return self.mesh.peers[from].toward[to].passage = passage;
            }
            Step::Lose(victim, loss) => (victim, loss),
        };
        self.at_risk.push(victim);
        let mut others: Vec<_> =
            (0..self.mesh.peers.len()).filter(|&peer| peer != victim).collect();
        match loss {
            Loss::Killed => return self.kill(victim, &others),
            Loss::Leaves => return self.mesh.peers[victim].session.leave(),
            Loss::Estranged => {
                others = vec![others[self.random.below(others.len() as u32) as usize]];
                self.at_risk.push(others[0]);
            }
            Loss::Away => {}
            Loss::CutOff | Loss::Deaf | Loss::Mute => self.doomed.push(victim),
        }
        let spread = [1, 6, 60][self.random.below(3) as usize];
        for other in others {
            let (at, away) =
                (now + u64::from(self.random.below(spread)), 150 + self.random.below(60));
            let outward = (loss != Loss::Deaf).then_some((victim, other));
            for (from, to) in
                outward.into_iter().chain((loss != Loss::Mute).then_some((other, victim)))
            {
                self.plan.push((at, Step::Set { from, to, passage: Passage::Cut }));
                if loss == Loss::Away && !self.doomed.contains(&other) {
                    self.plan.push((
                        at + u64::from(away),
                        Step::Set { from, to, passage: Passage::Open },
                    ));
                }
            }
        }
    }

    /// What it had on its way reaches some and not others, as a dead process resends nothing.
    fn kill(&mut self, victim: usize, others: &[usize]) {
        let peer = &mut self.mesh.peers[victim];
        peer.wake_at = std::time::Duration::MAX;
        for &other in others.iter().filter(|_| self.random.chance(0.5)) {
            peer.toward[other].passage = Passage::Cut;
        }
    }

    fn converge(&mut self) -> Result<(), String> {
        self.mesh.run(RECOVERY_TICKS)?;
        for way in self.mesh.peers.iter_mut().flat_map(|peer| &mut peer.toward) {
            (way.impairment, way.burst) = (calm().impairment, 0);
        }
        let before: Vec<_> = self.mesh.peers.iter().map(|peer| peer.history.ticks.len()).collect();
        self.mesh.run(CALM_TICKS)?;
        let is_ending = self.mesh.peers.iter().any(|peer| {
            peer.session.confirmed().is_some_and(|(world, _)| world.outcome().is_some())
        });
        if is_ending {
            self.mesh.run(CALM_TICKS)?;
        }
        self.mesh.check_agreement()?;
        let (survivors, count) = (self.mesh.survivors(), self.mesh.peers.len());
        let healthy: Vec<_> = (0..count).filter(|peer| !self.at_risk.contains(peer)).collect();
        let must_go_on =
            2 * healthy.len() > count || (2 * healthy.len() == count && healthy[0] == 0);
        for (index, peer) in self.mesh.peers.iter().enumerate() {
            // A game's bot may fill the seat of a peer that was lost.
            let seated =
                peer.session.confirmed().into_iter().flat_map(|(world, _)| {
                    world.players().filter(|&(seat, _)| !world.is_bot(seat))
                });
            let desync = peer.notices.iter().find(|notice| matches!(notice, Notice::Desync(_)));
            if let Some(Notice::Desync(report)) = desync {
                return Err(report.to_string());
            }
            let problem = match peer.session.failure() {
                Some(ClientError::MatchOver) => continue,
                Some(error) if must_go_on && healthy.contains(&index) => {
                    format!("had a healthy majority, and stopped: {error}")
                }
                Some(ClientError::Outvoted(_) | ClientError::Left) => continue,
                Some(error) => format!("stopped: {error}"),
                None if !peer.is_playing() => continue,

                None if peer.history.ticks.len() < before[index] + 100 => "hangs".into(),
                None if !seated.map(|(seat, _)| seat.index()).eq(survivors.iter().copied()) => {
                    format!("has other seats taken than those of the survivors, {survivors:?}")
                }
                None => continue,
            };
            return Err(format!("after the faults stopped, peer {index} {problem}"));
        }
        Ok(())
    }
}
