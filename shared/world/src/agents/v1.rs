//! One tick of all agents: each follows its path, steps round the others, and stays on the ground.

use std::sync::Arc;

use super::neighbors::Neighbors;
use super::{NavAgent, announce, flat, place};
use crate::nav::v1::{Cell, Grid, size_of_agent};
use crate::{EntityId, Quat, Vec3, World};

/// Bounds a tick's work. The rest wait for the next.
const MAX_PATHS_PER_TICK: u32 = 16;
/// An agent looks this often whether it has been pushed off its path, or can cut a corner.
const LOOK_EVERY_TICKS: u64 = 8;
/// It starts to step aside when it is this near to touching another.
const COURTESY: f32 = 0.3;
/// How far two may press into each other while they pass.
const GIVE: f32 = 0.04;
const NEAR_ENOUGH: f32 = 0.02;

/// An agent as the others see it at the start of the tick.
struct Walker {
    id: EntityId,
    feet: Vec3,
    radius: f32,
    target: Option<Vec3>,
    has_arrived: bool,
}

impl Walker {
    fn shares_target(&self, other: &Walker) -> bool {
        self.target
            .zip(other.target)
            .is_some_and(|(ours, theirs)| (ours - theirs).length() < self.radius + other.radius)
    }

    /// Of two with one target the nearer goes first, or a crowd would circle it for ever.
    fn goes_before(&self, other: &Walker) -> bool {
        let left = |walker: &Walker| walker.target.map(|target| (target - walker.feet).length());
        self.shares_target(other)
            && !self.has_arrived
            && !other.has_arrived
            && left(self) < left(other)
    }
}

struct Crowd {
    walkers: Vec<Walker>,
    neighbors: Neighbors,
}

impl Crowd {
    fn new(walkers: Vec<Walker>) -> Self {
        let side =
            walkers.iter().fold(0.0_f32, |most, walker| most.max(walker.radius)) * 2.0 + COURTESY;
        Crowd { neighbors: Neighbors::new(side, walkers.iter().map(|walker| walker.feet)), walkers }
    }

    fn near(&self, index: usize) -> impl Iterator<Item = &Walker> {
        let near = self.neighbors.around(self.walkers[index].feet);
        near.filter(move |&other| other != index).map(|other| &self.walkers[other])
    }

    /// Those that it has to mind, each with the direction to it and the gap between them.
    fn in_the_way(&self, index: usize) -> impl Iterator<Item = (&Walker, Vec3, f32)> {
        let own = &self.walkers[index];
        self.near(index).filter_map(move |other| {
            let offset = other.feet - own.feet;
            let gap = flat(offset).length() - own.radius - other.radius;
            if gap >= COURTESY || offset.y.abs() >= 1.5 || own.goes_before(other) {
                return None;
            }
            // Two on the very same point part by their ids.
            let toward = match flat(offset).normalize_or_zero() {
                Vec3::ZERO => {
                    Quat::from_axis_angle(Vec3::Y, (own.id.0 + other.id.0) as f32)
                        * Vec3::X
                        * if own.id < other.id { 1.0 } else { -1.0 }
                }
                direction => direction,
            };
            Some((other, toward, gap))
        })
    }

    /// Bends a wanted step round the others. Also gives whether it touches one who rests at its own target.
    fn avoid(&self, index: usize, wanted: Vec3, stride: f32) -> (Vec3, bool) {
        let (mut step, mut push, mut is_queued, mut is_pressed) =
            (wanted, Vec3::ZERO, false, false);
        for (other, toward, gap) in self.in_the_way(index) {
            // It may close half of the gap, as the other may too. What it cannot, it spends on going round.
            let excess = step.dot(toward) - gap.max(0.0) / 2.0;
            if excess > 0.0 {
                let right = toward.cross(Vec3::Y);
                let side = if wanted.dot(right) < -0.2 * wanted.length() { -right } else { right };
                step += (side - toward) * excess;
                is_pressed = true;
            }
            push += toward * (gap.min(0.0) / 2.0);
            is_queued |= gap < COURTESY / 3.0
                && other.has_arrived
                && other.shares_target(&self.walkers[index]);
        }
        let limit = |vector: Vec3, most: f32| vector * (most / vector.length().max(most).max(1e-9));
        step = limit(step, wanted.length());
        // Going round one must not take it into another.
        // It slides along them first, and then slows down for what is left.
        for slides in [true, false].into_iter().filter(|_| is_pressed) {
            for (_, toward, gap) in self.in_the_way(index) {
                let (closing, room) = (step.dot(toward), (gap + GIVE).max(0.0) / 2.0);
                if closing > room + 1e-4 {
                    step = if slides {
                        step - toward * (closing - room)
                    } else {
                        step * (room / closing)
                    };
                }
            }
        }
        (step + limit(push, stride.max(0.02)), is_queued)
    }
}

/// Moves the first `count` agents of `column`.
pub(crate) fn walk(world: &mut World, column: usize, count: usize, dt: f32) {
    let (game, mut agents) = (
        world.game().clone(),
        std::mem::take(world.columns[column].states_mut().get_mut::<Vec<NavAgent>>()),
    );
    let walker = |(agent, &id): (&NavAgent, &EntityId)| Walker {
        id,
        feet: world.pose(id).unwrap_or_default().position - Vec3::Y * agent.lift,
        radius: agent.radius,
        target: agent.target,
        has_arrived: agent.arrived,
    };
    let crowd =
        Crowd::new(agents[..count].iter().zip(world.columns[column].ids()).map(walker).collect());
    let (mut grids, mut paths_left): ([Option<Arc<Grid>>; 9], _) =
        (Default::default(), MAX_PATHS_PER_TICK);
    // From another start on each tick, so that no agent waits for its path for good.
    let first = (world.tick().0 * u64::from(MAX_PATHS_PER_TICK) % count as u64) as usize;
    for index in (first..count).chain(0..first) {
        let (agent, id) = (&mut agents[index], crowd.walkers[index].id);
        let size = size_of_agent(agent.radius);
        let grid = grids[usize::from(size)].get_or_insert_with(|| {
            game.nav_cache.grids.get(&world.physics.setup, &world.physics.obstacles, size)
        });
        let (was_walking, looks) =
            (agent.is_walking(), (world.tick().0 + id.0).is_multiple_of(LOOK_EVERY_TICKS));
        match grid.locate(crowd.walkers[index].feet) {
            Some(here) => {
                agent.find_way(grid, here, looks, &mut paths_left);
                let feet = agent.advance(grid, here, &crowd, index, dt);
                place(world, id, agent, feet - crowd.walkers[index].feet, dt);
            }
            None => {
                (agent.unreachable, agent.velocity) = (agent.unreachable || was_walking, Vec3::ZERO)
            }
        }
        if was_walking && !agent.is_walking() {
            agent.stopped_at = crowd.walkers[index].feet + Vec3::Y * agent.lift;
        }
        if was_walking {
            announce(world, id, agent);
        }
    }
    *world.columns[column].states_mut().get_mut() = agents;
}

impl NavAgent {
    fn find_way(&mut self, grid: &Grid, here: (Cell, Vec3), looks: bool, paths_left: &mut u32) {
        let Some(target) = self.target.filter(|_| self.is_walking()) else { return };
        let sees =
            |corner: Vec3| grid.locate(corner).is_some_and(|there| grid.is_clear(here, there));
        let is_lost = match self.path[..] {
            [] => true,
            _ if !looks => false,
            [.., after, _] if sees(after) => self.path.pop().is_none(),
            [.., next] => !sees(next),
        };
        if is_lost && *paths_left > 0 {
            *paths_left -= 1;
            self.path = grid.path(here, target).unwrap_or_default();
            self.unreachable = self.path.is_empty();
        }
    }

    /// Gives where its feet are next.
    fn advance(
        &mut self,
        grid: &Grid,
        (cell, feet): (Cell, Vec3),
        crowd: &Crowd,
        index: usize,
        dt: f32,
    ) -> Vec3 {
        let (stride, ahead) =
            (self.speed * dt, self.path.last().map_or(Vec3::ZERO, |&corner| flat(corner - feet)));
        let wanted = ahead.normalize_or_zero() * stride.min(ahead.length());
        let (step, is_queued) = crowd.avoid(index, wanted, stride);
        let is_queued = is_queued && self.path.len() == 1;
        // Against a wall, it slides.
        let tries = [step, Vec3 { z: 0.0, ..step }, Vec3 { x: 0.0, ..step }];
        let tries =
            if step.x.abs() >= step.z.abs() { tries } else { [tries[0], tries[2], tries[1]] };
        let reach = |step: Vec3| {
            Some(Vec3 { y: grid.spot(grid.walk(cell, feet, feet + step)?).height, ..feet + step })
        };
        let next = tries.into_iter().find_map(reach).unwrap_or(feet);
        let is_there =
            |corner: &mut Vec3| is_queued || flat(*corner - next).length() <= NEAR_ENOUGH;
        self.arrived |= self.path.pop_if(is_there).is_some() && self.path.is_empty();
        next
    }
}
