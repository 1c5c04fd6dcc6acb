//! Shows the last seconds of a match again.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::recent::RecentTicks;
use crate::{SceneNode, Seat, TICKS_PER_SECOND, Tick, Views, World};

/// A frame that has further to go starts from the kept world before its tick.
const MAX_TICKS_PER_FRAME: u64 = TICKS_PER_SECOND as u64;

/// A stretch of confirmed ticks, run again in a world and with views of its own, as for a kill-cam.
///
/// [`Client::instant_replay`](crate::Client::instant_replay) makes one. It needs nothing more of the
/// client, which goes on playing. Each frame, [`advance`](Self::advance) it and draw its
/// [`views`](Self::views). They hold the whole scene, so the camera may follow [any seat](Self::player_node).
pub struct InstantReplay {
    recent: RecentTicks,
    ticks: RangeInclusive<Tick>,
    world: World,
    views: Views,
    /// In ticks. The world is at the first whole tick that is not before it.
    position: f64,
    speed: f32,
}

impl InstantReplay {
    /// `ticks` must be among those kept.
    pub(super) fn new(recent: RecentTicks, ticks: RangeInclusive<Tick>, views: Views) -> Self {
        let (world, position) = (recent.keyframe(*ticks.start()).clone(), ticks.start().0 as f64);
        let mut replay = InstantReplay { recent, ticks, world, views, position, speed: 1.0 };
        replay.jump_to(*replay.ticks.start());
        replay
    }

    /// Moves on by `elapsed` times its speed, and makes the views' next frame. Gives false once it has
    /// come to its last tick, or to its first when it runs backward.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let ticks = elapsed.as_secs_f64() * f64::from(TICKS_PER_SECOND) * f64::from(self.speed);
        let [first, last] = [self.ticks.start(), self.ticks.end()].map(|tick| tick.0 as f64);
        self.position = (self.position + ticks).clamp(first, last);
        let tick = Tick(self.position.ceil() as u64);
        if tick < self.world.tick() || tick.since(self.world.tick()) > MAX_TICKS_PER_FRAME {
            self.jump_to(tick);
        }
        while self.world.tick() < tick && self.recent.step(&mut self.world).is_some() {
            self.views.observe(&self.world);
        }
        self.world.take_reports();
        let fraction = 1.0 - (self.world.tick().0 as f64 - self.position);
        self.views.present(&self.world, fraction as f32, elapsed);
        self.position != if self.speed < 0.0 { first } else { last }
    }

    /// Goes to a tick without the events and sounds on the way.
    fn jump_to(&mut self, tick: Tick) {
        self.world.clone_from(self.recent.keyframe(tick));
        while self.world.tick() < tick && self.recent.step(&mut self.world).is_some() {}
        self.views.restart(&self.world);
    }

    /// Goes to `tick`, or to the nearest that it has. The next frame shows it.
    pub fn seek(&mut self, tick: Tick) {
        let tick = tick.clamp(*self.ticks.start(), *self.ticks.end());
        self.position = tick.0 as f64;
        self.jump_to(tick);
    }

    /// Sets its speed, 1 at first. At 0.25 it is slow motion, at 0 it stands, and below 0 it runs backward,
    /// which costs up to 60 ticks a frame and makes no sound or event. A speed that is not finite counts as 0.
    pub fn set_speed(&mut self, speed: f32) {
        self.speed = if speed.is_finite() { speed } else { 0.0 };
    }

    /// Its first and its last tick.
    pub fn ticks(&self) -> RangeInclusive<Tick> {
        self.ticks.clone()
    }

    /// The world as it was confirmed on the tick that is shown.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// What to draw and play for this frame. All of its events are confirmed ones.
    pub fn views(&self) -> &Views {
        &self.views
    }

    /// The same, to hand over nodes.
    pub fn views_mut(&mut self) -> &mut Views {
        &mut self.views
    }

    /// The node of a seat's own entity, for a camera that shows the replay from that seat.
    pub fn player_node(&self, seat: Seat) -> Option<&SceneNode> {
        let entity = self.world.player_entity(seat)?;
        self.views.nodes().find(|node| node.entity() == entity)
    }
}
