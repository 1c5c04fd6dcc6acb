//! What a game can ask of navigation.

use super::NavAgent;
use super::links::Links;
use crate::physics::check_vector;
use crate::{AgentSize, Behavior, Ctx, Result, Vec3, World};

/// What a path search costs a hook for each polygon that it visits, in context calls.
const FUEL_PER_POLYGON: u32 = 4;

impl World {
    /// The corners of a short way for a walker of this size, from the walkable point nearest `from`
    /// to that nearest `to`. There is none if no way leads there, or if an end is far from walkable ground.
    pub fn find_path(&self, from: Vec3, to: Vec3, size: &AgentSize) -> Result<Option<Vec<Vec3>>> {
        self.counted_path([from, to], size, &mut 0)
    }

    fn counted_path(
        &self,
        ends: [Vec3; 2],
        size: &AgentSize,
        work: &mut u32,
    ) -> Result<Option<Vec<Vec3>>> {
        self.check_query(&ends, size)?;
        let mesh = self.nav_mesh(size);
        let Some(start) = mesh.locate_target(ends[0]) else {
            return Ok(None);
        };
        let corners = mesh.find_path(start, ends[1], &Links::of(self).on(&mesh), work);
        Ok(corners.map(|corners| {
            [start.point()].into_iter().chain(corners.iter().map(|corner| corner.point)).collect()
        }))
    }

    /// The nearest point on which a walker of this size can stand, within 64 m.
    pub fn nearest_walkable(&self, point: Vec3, size: &AgentSize) -> Result<Option<Vec3>> {
        self.counted_nearest(point, size, &mut 0)
    }

    fn counted_nearest(
        &self,
        point: Vec3,
        size: &AgentSize,
        work: &mut u32,
    ) -> Result<Option<Vec3>> {
        self.check_query(&[point], size)?;
        Ok(self.nav_mesh(size).nearest(point, work).map(|spot| spot.point()))
    }

    fn check_query(&self, points: &[Vec3], size: &AgentSize) -> Result {
        self.game().rules_version.require_v2("a navigation query")?;
        points.iter().try_for_each(|&point| check_vector("a point", point).map(drop))?;
        size.check()
    }
}

impl<B: Behavior> Ctx<'_, B> {
    /// This entity's agent, or `None` if it has none.
    pub fn nav(&self) -> Option<&NavAgent> {
        self.state_of(self.id()).ok()
    }

    /// See [`World::find_path`]. A long search counts as many context calls.
    pub fn find_path(&self, from: Vec3, to: Vec3, size: &AgentSize) -> Result<Option<Vec<Vec3>>> {
        let (world, mut work) = (self.reach_all()?, 0);
        let path = world.counted_path([from, to], size, &mut work);
        self.charge(work.saturating_mul(FUEL_PER_POLYGON));
        path
    }

    /// See [`World::nearest_walkable`].
    pub fn nearest_walkable(&self, point: Vec3, size: &AgentSize) -> Result<Option<Vec3>> {
        let (world, mut work) = (self.reach_all()?, 0);
        let nearest = world.counted_nearest(point, size, &mut work);
        self.charge(work);
        nearest
    }
}
