//! One tick of all agents: each follows its path, and gets past the others.
//!
//! They move one at a time, the one with the least way left first, and step round each other. One
//! that has been held up for a while pushes those that move after it, and they push on in their
//! turn. So the first in any jam always gets on, and a doorway cannot lock up.

use std::cell::OnceCell;
use std::sync::Arc;

use super::links::Links;
use super::neighbors::Neighbors;
use super::route::Planner;
use super::{AgentSize, NavAgent, announce, flat, place};
use crate::nav::mesh::{Jump, NavMesh, Spot};
use crate::{EntityId, Quat, Vec3, World};

/// The polygons that one tick's searches may visit. A search that has begun is finished.
const SEARCH_BUDGET: u32 = 2000;
const LOOK_EVERY_TICKS: u64 = 8;
/// It starts to step aside when it is this near to touching another.
const COURTESY: f32 = 0.3;
/// How far one may press into another before it has to slow down for that.
const GIVE: f32 = 0.04;
/// The share of its speed at which it squeezes past one that has nowhere to go.
const SQUEEZE: f32 = 0.1;
/// The ticks for which it is held up before it pushes one that walks, and one that stands.
const TICKS_BEFORE_PASSING_WALKERS: u8 = 12;
const TICKS_BEFORE_PASSING_BYSTANDERS: u8 = 45;
/// Impatience rises beyond this only while it stands still, and at the end of that it squeezes.
const MAX_IMPATIENCE_WHILE_MOVING: u8 = 60;
const TICKS_BEFORE_SQUEEZING: u8 = 180;
/// One that was pushed from where it arrived walks straight back for this long, unless it is now this far away.
const RETURN_TICKS: u16 = 600;
const RETURN_DISTANCE: f32 = 10.0;

/// An agent as the others see it.
struct Walker {
    id: EntityId,
    start: Vec3,
    /// On the mesh, which may be behind on a platform that it stands on by as much as `carried`.
    feet: Vec3,
    carried: Vec3,
    size: AgentSize,
    /// Which of this tick's meshes it is on, and where. One that jumps, or has no floor, is on none.
    footing: Option<(usize, Spot)>,
    stride: f32,
    wanted: Vec3,
    way_left: f32,
    target: Option<Vec3>,
    was_walking: bool,
    has_arrived: bool,
    impatience: u8,
    has_moved: bool,
    was_pushed: bool,
    /// Where it wants to stand, once it has a straight way there.
    resting_place: Option<Vec3>,
}

/// Another agent that is near.
struct Nearby {
    index: usize,
    toward: Vec3,
    gap: f32,
}

struct SizedMesh {
    size: AgentSize,
    mesh: Arc<NavMesh>,
    jumps: OnceCell<Vec<Jump>>,
}

struct Crowd {
    walkers: Vec<Walker>,
    meshes: Vec<SizedMesh>,
    neighbors: Neighbors,
}

/// Moves the first `count` agents of `column`.
pub(super) fn walk(world: &mut World, column: usize, count: usize, dt: f32) {
    let mut agents = std::mem::take(world.columns[column].states_mut().get_mut::<Vec<NavAgent>>());
    let mut crowd = Crowd::plan(world, &mut agents[..count], column, dt);
    crowd.advance();
    crowd.ride(world, &mut agents[..count]);
    for (index, agent) in agents[..count].iter_mut().enumerate() {
        let walker = &crowd.walkers[index];
        agent.route.impatience = walker.impatience;
        if walker.was_pushed && agent.arrived {
            agent.route.returning_ticks = RETURN_TICKS;
        }
        if walker.footing.is_some() && agent.is_walking() {
            agent.note_progress(walker.feet, agent.path.len() == 1 && crowd.is_queued(index));
        }
        place(world, walker.id, agent, walker.feet + walker.carried - walker.start, dt);
        if walker.was_walking && !agent.is_walking() {
            agent.stopped_at = walker.feet + Vec3::Y * agent.lift;
            announce(world, walker.id, agent);
        }
    }
    *world.columns[column].states_mut().get_mut() = agents;
}

fn limited(vector: Vec3, most: f32) -> Vec3 {
    vector * (most / vector.length().max(most).max(1e-9))
}

impl Crowd {
    /// Puts each agent on its mesh, and has it decide on its step.
    fn plan(world: &World, agents: &mut [NavAgent], column: usize, dt: f32) -> Crowd {
        let (links, tick) = (Links::of(world), world.tick().0);
        let platforms = world.physics.platforms();
        let level = world.physics.obstacles.digest() ^ links.digest();
        let (mut meshes, mut walkers, mut budget) =
            (Vec::<SizedMesh>::new(), Vec::new(), SEARCH_BUDGET);
        // From another start on each tick, so that no agent waits for its path for good.
        let first = (tick.wrapping_mul(0x9e37_79b9) % agents.len() as u64) as usize;
        for index in (first..agents.len()).chain(0..first) {
            let (agent, id) = (&mut agents[index], world.columns[column].ids()[index]);
            let mut walker =
                Walker::new(id, agent, world.pose(id).unwrap_or_default().position, dt);
            if let Some((id, pose)) = agent.route.platform
                && let Some(platform) =
                    platforms.iter().find(|platform| platform.id == id && platform.listed != pose)
            {
                let on_mesh = (platform.listed * pose.inverse() * walker.feet.into()).position;
                walker.feet = if platform.bears(on_mesh) { on_mesh } else { walker.feet };
            }
            let which =
                meshes.iter().position(|known| known.size == walker.size).unwrap_or_else(|| {
                    meshes.push(SizedMesh {
                        size: walker.size,
                        mesh: world.nav_mesh(&walker.size),
                        jumps: OnceCell::new(),
                    });
                    meshes.len() - 1
                });
            let SizedMesh { mesh, jumps, .. } = &meshes[which];
            if let Some(feet) = agent.fly(walker.feet, walker.stride) {
                walker.feet = feet;
            } else if let Some(here) = mesh.locate_walker(walker.feet) {
                let jumps = &|| &jumps.get_or_init(|| links.on(mesh))[..];
                let looks = (tick + id.0).is_multiple_of(LOOK_EVERY_TICKS);
                agent.plan(Planner { mesh, jumps, level, budget: &mut budget }, here, looks);
                walker.stand((which, mesh), here, agent);
            } else {
                agent.lose_footing();
            }
            walkers.push(walker);
        }
        walkers.rotate_right(first);
        let reach = |walker: &Walker| 2.0 * (walker.size.radius + walker.stride) + COURTESY;
        let side = walkers.iter().map(reach).fold(0.0, f32::max);
        Crowd {
            neighbors: Neighbors::new(side, walkers.iter().map(|walker| walker.feet)),
            walkers,
            meshes,
        }
    }

    /// Takes each agent that stands on a moving obstacle to where that really is.
    fn ride(&mut self, world: &World, agents: &mut [NavAgent]) {
        let platforms = world.physics.platforms();
        for (walker, agent) in self.walkers.iter_mut().zip(agents) {
            let platform = platforms
                .iter()
                .find(|platform| walker.footing.is_some() && platform.bears(walker.feet));
            agent.route.platform = platform.map(|platform| (platform.id, platform.actual));
            if let Some(platform) = platform.filter(|platform| platform.actual != platform.listed) {
                walker.carried = (platform.actual * platform.listed.inverse() * walker.feet.into())
                    .position
                    - walker.feet;
            }
        }
    }

    fn advance(&mut self) {
        let mut order: Vec<_> = (0..self.walkers.len()).collect();
        order.sort_by(|&a, &b| self.walkers[a].way_left.total_cmp(&self.walkers[b].way_left));
        let (mut turns, mut near) = (Vec::new(), Vec::new());
        for first in order {
            turns.push((first, None));
            while let Some((index, pusher)) = turns.pop() {
                if std::mem::replace(&mut self.walkers[index].has_moved, true) {
                    continue;
                }
                near.clear();
                near.extend(self.near(index));
                self.take_turn(index, pusher, &near);
                near.retain(|other| self.may_push(index, pusher.is_some(), other.index));
                for other in near
                    .iter()
                    .filter_map(|other| self.nearby(index, other.index))
                    .filter(|other| other.gap < 0.0)
                {
                    turns.push((other.index, Some(index)));
                }
            }
        }
    }

    fn nearby(&self, index: usize, other_index: usize) -> Option<Nearby> {
        let (own, other) = (&self.walkers[index], &self.walkers[other_index]);
        let offset = other.feet - own.feet;
        let gap = flat(offset).length() - own.size.radius - other.size.radius;
        let is_level = offset.y < own.size.height * 0.8 && -offset.y < other.size.height * 0.8;
        (gap < COURTESY + own.stride && is_level && other.footing.is_some()).then(|| {
            // Two on the very same point part by their ids.
            let by_ids = || {
                let sign = if own.id < other.id { 1.0 } else { -1.0 };
                Quat::from_axis_angle(Vec3::Y, (own.id.0 + other.id.0) as f32) * Vec3::X * sign
            };
            let toward =
                Some(flat(offset).normalize_or_zero()).filter(|&toward| toward != Vec3::ZERO);
            Nearby { index: other_index, toward: toward.unwrap_or_else(by_ids), gap }
        })
    }

    fn near(&self, index: usize) -> impl Iterator<Item = Nearby> {
        let others =
            self.neighbors.around(self.walkers[index].feet).filter(move |&other| other != index);
        others.filter_map(move |other| self.nearby(index, other))
    }

    fn may_push(&self, index: usize, is_pushed: bool, other: usize) -> bool {
        let other = &self.walkers[other];
        let patience = if other.way_left.is_finite() {
            TICKS_BEFORE_PASSING_WALKERS
        } else {
            TICKS_BEFORE_PASSING_BYSTANDERS
        };
        !other.has_moved && (is_pushed || self.walkers[index].impatience >= patience)
    }

    fn take_turn(&mut self, index: usize, pusher: Option<usize>, near: &[Nearby]) {
        let own = &self.walkers[index];
        let Some((which, here)) = own.footing else { return };
        let own_wish = if self.is_shut_out(index, near) { Vec3::ZERO } else { own.wanted };
        let wanted = pusher.map_or(own_wish, |pusher| self.way_out(index, pusher));
        let step = self.avoid(index, wanted, pusher.is_some(), near);
        let take = |step: Vec3| {
            if step == Vec3::ZERO { here } else { self.meshes[which].mesh.step(here, step) }
        };
        let mut there = take(step);
        // A wall may have turned the step toward someone.
        let taken = flat(there.point() - own.feet);
        let share = self.free_share(index, taken, pusher.is_some(), near);
        if share < 1.0 {
            there = take(taken * share);
        }
        let is_pushing = near.iter().any(|other| {
            other.gap < GIVE
                && other.toward.dot(wanted) > 0.0
                && self.may_push(index, false, other.index)
        });
        let own = &mut self.walkers[index];
        let progress = flat(there.point() - own.feet).dot(own.wanted);
        let is_held_up = !near.is_empty() && progress < 0.4 * own.wanted.dot(own.wanted);
        own.impatience = match own.way_left.is_finite() && (is_held_up || is_pushing) {
            true if progress < 1.5 * SQUEEZE * own.wanted.dot(own.wanted) => {
                own.impatience.saturating_add(1)
            }
            true => own.impatience.saturating_add(1).min(MAX_IMPATIENCE_WHILE_MOVING),
            false => own.impatience.saturating_sub(1).min(MAX_IMPATIENCE_WHILE_MOVING),
        };
        (own.feet, own.footing, own.was_pushed) =
            (there.point(), Some((which, there)), pusher.is_some());
    }

    /// The step with which it gives way: away from the one that pushes, and off that one's line.
    fn way_out(&self, index: usize, pusher: usize) -> Vec3 {
        let Some(Nearby { toward, gap, .. }) = self.nearby(index, pusher) else {
            return Vec3::ZERO;
        };
        let pusher = &self.walkers[pusher];
        let heading = flat(pusher.feet - pusher.start).normalize_or_zero();
        let left = Vec3::Y.cross(heading);
        let aside = if left.dot(toward) > 0.0 { -left } else { left };
        // Where there is no room at the side, it backs away.
        let escape = if self.walkers[index].impatience > MAX_IMPATIENCE_WHILE_MOVING {
            heading
        } else {
            aside * 0.7
        };
        limited((escape - toward) * -gap, pusher.stride.max(self.walkers[index].stride))
    }

    /// Bends a step round the others.
    fn avoid(&self, index: usize, wanted: Vec3, is_pushed: bool, near: &[Nearby]) -> Vec3 {
        let own = &self.walkers[index];
        let (mut step, mut parting) = (wanted, Vec3::ZERO);
        let in_the_way =
            || near.iter().filter(|other| !self.may_push(index, is_pushed, other.index));
        for &Nearby { toward, gap, index: other } in in_the_way() {
            // One that walks on ahead of it will have left more room.
            let other = &self.walkers[other];
            let leaving = if other.has_moved { 0.0 } else { other.wanted.dot(toward).max(0.0) };
            let excess = step.dot(toward) - (gap / 2.0 + leaving.min(gap + GIVE)).max(0.0);
            if excess > 0.0 {
                // What it cannot spend on going ahead, it spends on going round, to the right if in doubt.
                let right = toward.cross(Vec3::Y);
                let side = if wanted.dot(right) < -0.2 * wanted.length() { -right } else { right };
                step += (side - toward) * excess;
            }
            parting += toward * (gap + GIVE / 2.0).min(0.0);
        }
        step = step.normalize_or_zero() * wanted.length();
        // Going round one must not take it into another, so it slides along that.
        for &Nearby { toward, gap, .. } in in_the_way() {
            step -= toward * (step.dot(toward) - (gap + GIVE / 2.0).max(0.0)).max(0.0);
        }
        let least = 0.02;
        limited(
            step + limited(parting * 0.5, own.stride.max(least)),
            wanted.length().max(own.stride).max(least),
        )
    }

    /// The share of a step that it can take before it presses too far into another.
    fn free_share(&self, index: usize, step: Vec3, is_pushed: bool, near: &[Nearby]) -> f32 {
        let own = &self.walkers[index];
        let share = |other: &Nearby| {
            let squeezes = own.impatience >= TICKS_BEFORE_SQUEEZING
                && self.may_push(index, is_pushed, other.index);
            let room = (other.gap + GIVE).max(if squeezes { SQUEEZE * own.stride } else { 1e-4 });
            room / step.dot(other.toward).max(room)
        };
        near.iter().map(share).fold(1.0, f32::min)
    }

    /// Whether it touches one that does not walk, and that stands where it wants to stand itself.
    fn is_shut_out(&self, index: usize, near: &[Nearby]) -> bool {
        let own = &self.walkers[index];
        let is_in_its_place = |other: &Walker| {
            let covers = |place: Vec3| {
                flat(place - other.feet).length() < own.size.radius + other.size.radius
            };
            other.way_left.is_infinite() && own.resting_place.is_some_and(covers)
        };
        near.iter().any(|other| other.gap < GIVE && is_in_its_place(&self.walkers[other.index]))
    }

    /// Whether it can get no nearer to its target for those that rest there.
    fn is_queued(&self, index: usize) -> bool {
        let own = &self.walkers[index];
        let rests_there = |other: &Walker| {
            let targets = own.target.zip(other.target).filter(|_| other.has_arrived);
            targets.is_some_and(|(ours, theirs)| {
                (ours - theirs).length() < own.size.radius + other.size.radius
            })
        };
        let near: Vec<_> = self.near(index).filter(|other| other.gap < COURTESY / 3.0).collect();
        near.iter().any(|other| rests_there(&self.walkers[other.index]))
            || self.is_shut_out(index, &near)
    }
}

impl Walker {
    fn new(id: EntityId, agent: &NavAgent, position: Vec3, dt: f32) -> Self {
        let feet = position - Vec3::Y * agent.lift;
        Walker {
            id,
            start: feet,
            feet,
            size: agent.size(),
            carried: Vec3::ZERO,
            footing: None,
            stride: agent.speed * dt,
            wanted: Vec3::ZERO,
            way_left: f32::INFINITY,
            target: agent.target,
            was_walking: agent.is_walking(),
            has_arrived: agent.arrived,
            impatience: agent.route.impatience,
            has_moved: false,
            was_pushed: false,
            resting_place: None,
        }
    }

    fn stand(&mut self, (which, mesh): (usize, &NavMesh), here: Spot, agent: &mut NavAgent) {
        let to_mesh = flat(here.point() - self.feet);
        if to_mesh.length() > self.stride.max(0.02) {
            // It was put too near a wall, or an obstacle was put on it. It walks out first.
            self.feet += limited(to_mesh, self.stride);
            return;
        }
        let (here, wanted) = agent.wanted_step(mesh, here, self.stride);
        (self.feet, self.footing, self.wanted) = (here.point(), Some((which, here)), wanted);
        if agent.is_walking() {
            self.way_left = agent.path_length(self.feet);
            self.resting_place = agent.path.first().copied().filter(|_| agent.path.len() == 1);
        } else if agent.route.returning_ticks > 0 {
            let way = flat(agent.stopped_at - self.feet);
            let is_over = !(0.02..RETURN_DISTANCE).contains(&way.length());
            agent.route.returning_ticks = if is_over { 0 } else { agent.route.returning_ticks - 1 };
            (self.wanted, self.resting_place) =
                (limited(way, if is_over { 0.0 } else { self.stride }), Some(agent.stopped_at));
        }
    }
}
