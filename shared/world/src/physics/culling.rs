//! A small engine for a prediction, with only the bodies that are near a player.

use rapier3d::parry::query::PointQuery;
use rapier3d::prelude as engine;

use super::{BodyMotion, Physics, motion_of};
use crate::{EntityId, State, Vec3};

impl Physics {
    /// For each body, whether it reaches within `radius` of a center or is joined to one that does.
    pub fn nearness(&self, centers: &[Vec3], radius: f32) -> Vec<bool> {
        let Some(engine) = &self.engine else { return Vec::new() };
        let is_near = |&(_, (index, generation)): &(EntityId, _)| {
            let Some(body) =
                engine.bodies.get(engine::RigidBodyHandle::from_raw_parts(index, generation))
            else {
                return false;
            };
            let reaches = |bounds: engine::Aabb| {
                centers.iter().any(|center| {
                    bounds.distance_to_local_point(center.to_engine(), true) <= radius
                })
            };
            reaches(engine::Aabb::new(body.translation(), body.translation()))
                || body
                    .colliders()
                    .iter()
                    .any(|&collider| reaches(engine.colliders[collider].compute_aabb()))
        };
        let mut near: Vec<_> = self.books.bodies.iter().map(is_near).collect();
        self.spread_along_joints(&mut near);
        near
    }

    /// Half a chain would fall apart. A fixed body holds still, so nothing spreads through it.
    fn spread_along_joints(&self, near: &mut [bool]) {
        let index_of = |id| self.books.bodies.binary_search_by_key(&id, |body| body.0).ok();
        let pairs =
            self.books.joints.ends().filter_map(|[a, b]| Some((index_of(a)?, index_of(b)?)));
        let moves = |index: usize| {
            self.body(self.books.bodies[index].0).is_some_and(|body| !body.is_fixed())
        };
        let mut links: Vec<_> =
            pairs.flat_map(|(a, b)| [(a, b), (b, a)]).filter(|link| moves(link.0)).collect();
        links.sort_unstable();
        let mut waiting: Vec<_> =
            links.iter().filter(|link| near[link.0]).map(|link| link.1).collect();
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut near[index], true) {
                let onward = &links[links.partition_point(|link| link.0 < index)..];
                waiting.extend(onward.iter().take_while(|link| link.0 == index).map(|link| link.1));
            }
        }
    }

    pub fn copy_near(&mut self, source: &Physics, near: &[bool]) {
        let Some(whole) = &source.engine else { return self.copy_from(source) };
        let mut small = engine::PhysicsWorld::new();
        (small.gravity, small.integration_parameters) =
            (whole.gravity, whole.integration_parameters);
        self.books.copy_from(&source.books);
        self.books.bodies.clear();
        self.books.removed_bodies.clear();
        self.culled.clear();
        for (&(id, (index, generation)), &is_near) in source.books.bodies.iter().zip(near) {
            let Some(body) =
                whole.bodies.get(engine::RigidBodyHandle::from_raw_parts(index, generation))
            else {
                continue;
            };
            if !is_near {
                self.culled.push((id, motion_of(body)));
                continue;
            }
            let handle = small.insert_body(body.clone());
            for collider in body.colliders().iter().map(|&collider| &whole.colliders[collider]) {
                let copy = small.insert_collider(collider.clone(), Some(handle));
                // Or the first tick's casts and characters would meet nothing.
                small.broad_phase.set_aabb(
                    &small.integration_parameters,
                    copy,
                    collider.compute_aabb(),
                );
            }
            small.bodies[handle].recompute_mass_properties_from_colliders(&small.colliders);
            self.books.bodies.push((id, handle.into_raw_parts()));
        }
        self.books.joints.start_over();
        self.books.touches.start_over();
        self.engine = Some(small.into());
    }

    pub fn culled_entities(&self) -> impl Iterator<Item = EntityId> {
        self.culled.iter().map(|&(id, _)| id)
    }

    pub(super) fn culled_motion(&self, id: EntityId) -> Option<&BodyMotion> {
        self.culled
            .binary_search_by_key(&id, |culled| culled.0)
            .ok()
            .map(|index| &self.culled[index].1)
    }
}
