//! The offline runs of a match whose host changes: one for each term, forked from the one before.

use std::collections::BTreeMap;

use tickseal::{Checksum, Game, Tick};
use tickseal_netcode::relay::Position;

use super::reference::ReferenceRun;

const KEYFRAME_EVERY_TICKS: u64 = 300;

pub(super) struct Branch {
    pub run: ReferenceRun,
    /// Every coded tick from the first.
    pub deltas: Vec<Vec<u8>>,
    keyframes: Vec<ReferenceRun>,
}

impl Branch {
    pub fn step(&mut self, delta: Vec<u8>) -> Result<(), String> {
        self.run.step(&delta)?;
        self.deltas.push(delta);
        if self.run.world.tick().0.is_multiple_of(KEYFRAME_EVERY_TICKS) {
            self.keyframes.push(self.run.clone());
        }
        Ok(())
    }
}

pub(super) struct Branches(pub BTreeMap<u32, Branch>);

impl Branches {
    pub fn new(game: &Game, seed: u64) -> Result<Self, String> {
        let run = ReferenceRun::new(game, seed)?;
        Ok(Branches([(0, Branch { keyframes: vec![run.clone()], run, deltas: Vec::new() })].into()))
    }

    /// Starts the run of `term`, which goes on after `from`.
    pub fn fork(&mut self, term: u32, from: Position) -> Result<(), String> {
        let parent = self.0.get(&from.term).filter(|parent| parent.run.world.tick() >= from.tick);
        let parent = parent
            .ok_or_else(|| format!("a guest took over from {from:?}, which nobody sealed"))?;
        let keyframes = parent.keyframes[..=(from.tick.0 / KEYFRAME_EVERY_TICKS) as usize].to_vec();
        let run = keyframes[keyframes.len() - 1].clone();
        let (before, after) =
            parent.deltas[..from.tick.0 as usize].split_at(run.world.tick().0 as usize);
        let mut branch = Branch { run, deltas: before.to_vec(), keyframes };
        after.iter().try_for_each(|delta| branch.step(delta.clone()))?;
        match self.0.insert(term, branch) {
            Some(_) => Err(format!("term {term} has had two hosts")),
            None => Ok(()),
        }
    }

    /// `checksum` if any term has it at `tick`, or else the newest term's.
    pub fn nearest(&self, tick: Tick, checksum: Checksum) -> Option<Checksum> {
        let known = self.0.values().rev().filter_map(|branch| branch.run.at(tick));
        known.min_by_key(|&known| known != checksum)
    }

    pub fn newest(&self) -> &Branch {
        self.0.values().next_back().expect("term 0 is always there")
    }
}
