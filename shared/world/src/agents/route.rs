//! Keeps one agent's path fit for its target and for the level, and follows it.

use super::{NavAgent, flat};
use crate::nav::mesh::{Corner, Jump, NavMesh, Spot};
use crate::{EntityId, Pose, State, Vec3};

/// How far ahead an agent looks along a straight line, in meters.
const SIGHT: f64 = 8.0;
/// The end of a path follows a moving target, until it has moved by this share of the path's length.
const MAX_DRIFT: f32 = 0.15;
const NEAR_ENOUGH: f32 = 0.02;

/// What an agent keeps about its path.
#[derive(State)]
pub(super) struct Route {
    /// The target that the path leads to.
    made_for: Option<Vec3>,
    /// The digest of the obstacles and links among which it was found.
    level: u64,
    /// How far its end has been moved since then.
    drift: f32,
    /// Whether it waits for a new path.
    is_stale: bool,
    /// The index in the path of each corner that is reached by a jump, in rising order, with that jump's arc.
    landings: Vec<(u32, f32)>,
    flight: Option<Flight>,
    /// Rises while other agents keep it from getting on, and falls when they do not.
    pub impatience: u8,
    /// For how many more ticks it tries to get back to where it arrived, after it was pushed away.
    pub returning_ticks: u16,
    /// The moving obstacle that it stands on, and the pose that this had when the agent last moved.
    pub platform: Option<((EntityId, u32), Pose)>,
}

#[derive(State, Clone, Copy)]
struct Flight {
    from: Vec3,
    to: Vec3,
    arc: f32,
    /// From 0 to 1.
    progress: f32,
}

impl Flight {
    fn point(&self) -> Vec3 {
        self.from.lerp(self.to, self.progress)
            + Vec3::Y * (self.arc * 4.0 * self.progress * (1.0 - self.progress))
    }
}

impl Route {
    /// A jump that has begun still ends.
    pub fn forget(&mut self) {
        *self = Route { flight: self.flight, platform: self.platform, ..Route::default() };
    }
}

/// What all agents of one size share on one tick.
pub(super) struct Planner<'p> {
    pub mesh: &'p NavMesh,
    pub jumps: &'p dyn Fn() -> &'p [Jump],
    pub level: u64,
    /// The polygons that searches may still visit on this tick.
    pub budget: &'p mut u32,
}

impl NavAgent {
    /// `looks` is true every few ticks, when it checks that it has not been pushed off its path.
    pub(super) fn plan(&mut self, planner: Planner<'_>, here: Spot, looks: bool) {
        let Some(target) = self.target.filter(|_| !self.arrived) else { return };
        let Planner { mesh, jumps, level, budget } = planner;
        self.route.is_stale |= self.route.level != level
            || (self.unreachable && looks && self.route.made_for != Some(target));
        if self.is_walking() && self.route.made_for != Some(target) && !self.route.is_stale {
            self.route.is_stale = self.follow_target(mesh, here, target).is_none();
        }
        if self.is_walking() && !self.route.is_stale {
            self.look_ahead(mesh, here, looks);
        }
        if self.route.is_stale && *budget > 0 {
            let mut work = 1;
            let path = mesh.find_path(here, target, jumps(), &mut work);
            *budget = budget.saturating_sub(work);
            self.unreachable = path.is_none();
            self.take_path(&path.unwrap_or_default());
            (self.route.made_for, self.route.level) = (Some(target), level);
        }
    }

    /// With no floor near, it has no way. It looks for one again when it has a floor.
    pub(super) fn lose_footing(&mut self) {
        self.unreachable |= self.is_walking();
        self.route.is_stale = true;
    }

    fn take_path(&mut self, corners: &[Corner]) {
        self.path = corners.iter().rev().map(|corner| corner.point).collect();
        let landings = (0..)
            .zip(corners.iter().rev())
            .filter_map(|(index, corner)| Some((index, corner.arc?)));
        self.route = Route {
            landings: landings.collect(),
            impatience: self.route.impatience,
            ..Route::default()
        };
    }

    /// Moves the path's end to a target that has moved a little, which spares a search.
    fn follow_target(&mut self, mesh: &NavMesh, here: Spot, target: Vec3) -> Option<()> {
        let (end, goal) = (*self.path.first()?, mesh.locate_target(target)?);
        self.route.drift += (goal.point() - end).length();
        let is_slight =
            self.route.drift <= (MAX_DRIFT * self.path_length(here.point())).min(SIGHT as f32);
        (is_slight && mesh.sees(goal, end, SIGHT, &mut 0)).then(|| {
            (self.path[0], self.route.made_for) = (goal.point(), Some(target));
        })
    }

    fn look_ahead(&mut self, mesh: &NavMesh, here: Spot, looks: bool) {
        let sees = |corner: Vec3| mesh.sees(here, corner, SIGHT, &mut 0);
        let distance = |corner: Vec3| flat(corner - here.point()).length();
        // In a crowd it may never get to stand on a corner, and must see when it is round it.
        let is_jostled = self.route.impatience > 0;
        while let [.., after, next] = self.path[..]
            && (looks || is_jostled)
            && !self.is_at_takeoff()
            && distance(next) < SIGHT as f32 / 4.0
            && sees(after)
        {
            self.path.pop();
        }
        self.route.is_stale = self.path.last().is_none_or(|&next| looks && !sees(next));
    }

    /// Whether a jump starts at the next corner.
    fn is_at_takeoff(&self) -> bool {
        self.route.landings.last().is_some_and(|&(index, _)| index as usize + 2 == self.path.len())
    }

    pub(super) fn path_length(&self, feet: Vec3) -> f32 {
        let legs = self.path.iter().zip(self.path.iter().skip(1).chain([&feet]));
        legs.map(|(&a, &b)| (a - b).length()).sum()
    }

    /// Takes it over the corners that are within `stride`. Gives where it then is, and the level
    /// step that it would take from there if it were alone.
    pub(super) fn wanted_step(
        &mut self,
        mesh: &NavMesh,
        mut here: Spot,
        mut stride: f32,
    ) -> (Spot, Vec3) {
        let Some(target) = self.target.filter(|_| self.is_walking()) else {
            return (here, Vec3::ZERO);
        };
        while let [.., _, next] = self.path[..]
            && let way = flat(next - here.point())
            && way.length() < stride
            && !self.is_at_takeoff()
        {
            (here, stride) = (mesh.step(here, way), stride - way.length());
            self.path.pop();
        }
        // With no path yet, or at the end of an old one, it heads straight for its target.
        let ahead = flat(self.path.last().copied().unwrap_or(target) - here.point());
        (here, ahead.normalize_or_zero() * stride.min(ahead.length()))
    }

    /// Ends its walk, or starts a jump, if it has come to that. `is_queued` if it can get no nearer for others who have arrived.
    pub(super) fn note_progress(&mut self, feet: Vec3, is_queued: bool) {
        let Some(&next) = self.path.last() else { return };
        let distance = flat(next - feet).length();
        if self.is_at_takeoff()
            && distance <= NEAR_ENOUGH + self.radius * f32::from(self.route.impatience.min(2))
        {
            self.path.pop();
            let arc = self.route.landings.pop().map_or(0.0, |landing| landing.1);
            self.route.flight =
                self.path.last().map(|&to| Flight { from: feet, to, arc, progress: 0.0 });
            self.is_jumping = true;
        } else if self.path.len() == 1 && (is_queued || distance <= NEAR_ENOUGH) {
            self.path.clear();
            self.arrived = self.route.made_for == self.target;
        }
    }

    /// Gives where its feet are next, if it is in a jump.
    pub(super) fn fly(&mut self, feet: Vec3, stride: f32) -> Option<Vec3> {
        // The game has put it elsewhere.
        if self.route.flight.take_if(|flight| (flight.point() - feet).length() > 0.1).is_some() {
            (self.is_jumping, self.route.is_stale) = (false, true);
        }
        let flight = self.route.flight.as_mut()?;
        flight.progress =
            (flight.progress + stride / (flight.to - flight.from).length().max(1e-3)).min(1.0);
        let flight = *flight;
        if flight.progress == 1.0 {
            self.path.pop_if(|next| *next == flight.to);
            (self.route.flight, self.is_jumping) = (None, false);
        }
        Some(flight.point())
    }
}
