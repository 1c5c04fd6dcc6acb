//! The last seconds of a match, which a client keeps for instant replays.

use std::collections::VecDeque;
use std::sync::Arc;

use tickseal_netcode::observer::Observer;
use tickseal_netcode::wire::Delta;
use tickseal_world::engine::{GameRules, Reader, SealedTick, StepWorld, WorldDetails};

use crate::{Checksum, TICKS_PER_SECOND, Tick, World};

/// A confirmed world, and up to a second of the coded ticks after it.
#[derive(Clone)]
struct Segment {
    keyframe: Arc<World>,
    deltas: Vec<Vec<u8>>,
}

impl Segment {
    fn last_tick(&self) -> Tick {
        self.keyframe.tick() + self.deltas.len() as u64
    }
}

/// Confirmed ticks with no gap between them. A copy shares the worlds.
#[derive(Clone, Default)]
pub(super) struct RecentTicks {
    seconds: u32,
    segments: VecDeque<Arc<Segment>>,
}

impl RecentTicks {
    pub fn keeping(seconds: u32) -> Self {
        RecentTicks { seconds, segments: VecDeque::new() }
    }

    pub fn is_kept(&self) -> bool {
        self.seconds > 0
    }

    /// The first and the last tick.
    pub fn span(&self) -> Option<[Tick; 2]> {
        Some([self.segments.front()?.keyframe.tick(), self.segments.back()?.last_tick()])
    }

    /// The newest kept world that is not after `tick`, or else the oldest.
    pub fn keyframe(&self, tick: Tick) -> &World {
        &self.segment_at(tick).keyframe
    }

    fn segment_at(&self, tick: Tick) -> &Segment {
        let later = self.segments.partition_point(|segment| segment.keyframe.tick() <= tick);
        &self.segments[later.saturating_sub(1)]
    }

    /// Runs the tick after that of `world`, which comes from a keyframe. Gives `None` after the last.
    pub fn step(&self, world: &mut World) -> Option<()> {
        let (segment, rules) = (self.segment_at(world.tick()), world.game().input());
        let bytes = segment.deltas.get(world.tick().since(segment.keyframe.tick()) as usize)?;
        let mut sealed = SealedTick { inputs: world.input_bytes().to_vec(), commands: Vec::new() };
        Delta::read(&mut Reader::new(bytes), rules.size())
            .ok()?
            .apply(&mut sealed, rules.neutral())
            .ok()?;
        world.step_sealed(&sealed);
        Some(())
    }

    fn start_segment(&mut self, world: &World) {
        self.segments
            .push_back(Arc::new(Segment { keyframe: Arc::new(world.clone()), deltas: Vec::new() }));
        // The newest is empty, and the rest make up the seconds.
        if self.segments.len() > self.seconds as usize + 1 {
            self.segments.pop_front();
        }
    }
}

impl Observer for RecentTicks {
    fn loaded(&mut self, world: &World) {
        self.segments.clear();
        if self.is_kept() {
            self.start_segment(world);
        }
    }

    fn confirmed(&mut self, world: &World, _: Checksum, delta: &[u8]) {
        let Some(newest) =
            self.segments.back_mut().filter(|newest| newest.last_tick() + 1 == world.tick())
        else {
            return self.loaded(world);
        };
        Arc::make_mut(newest).deltas.push(delta.into());
        if newest.deltas.len() == TICKS_PER_SECOND as usize {
            self.start_segment(world);
        }
    }
}
