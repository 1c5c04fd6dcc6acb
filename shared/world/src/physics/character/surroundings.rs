//! The convex parts that are near a character, and sweeps among them.

use glamx::DVec3;
use rapier3d::parry::bounding_volume::BoundingVolume;
use rapier3d::parry::partitioning::TraversalAction;
use rapier3d::prelude as engine;

use crate::EntityId;
use crate::physics::convex::{Bounds, Contact, Convex, parts_near};
use crate::physics::{Physics, entity_of, tags};

/// The gap that a character keeps to everything. With it, rounding never turns a touch into an overlap.
pub(super) const SKIN: f64 = 0.01;
/// How far a character's feet may be below the top of a one-way platform that holds it.
pub(super) const ONE_WAY_SLACK: f64 = 0.02;

/// A step of just the height that was set is still climbed, whatever the rounding.
pub(super) const STEP_TOLERANCE: f64 = 0.002;

/// The surface that a character stands on.
#[derive(Clone, Copy)]
pub(super) struct Footing {
    pub point: DVec3,
    pub normal: DVec3,
}

impl Footing {
    /// The height of its plane at a point.
    pub fn height_at(&self, point: DVec3) -> f64 {
        self.point.y - (point - self.point).with_y(0.0).dot(self.normal) / self.normal.y
    }
}

/// Where moving bodies are taken to be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Moment {
    /// Where they are. Other characters are where their moves so far will take them.
    Now,
    /// Where the physics step will leave them. Other characters are left out, as they are yet to be carried.
    AfterStep { reach: f32 },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Scenery,
    Character,
    /// A dynamic body that the character can push away, and so does not step onto.
    Light,
    Heavy,
}

pub(super) struct Part<'p> {
    pub shape: Convex<'p>,
    pub bounds: Bounds,
    pub collider: engine::ColliderHandle,
    pub role: Role,
    pub is_moving: bool,
}

/// A contact with the part at this index.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub part: usize,
    pub contact: Contact,
}

pub(super) struct Surroundings<'p> {
    pub physics: &'p Physics,
    pub engine: &'p engine::PhysicsWorld,
    pub id: EntityId,
    pub groups: engine::InteractionGroups,
    pub moment: Moment,
    pub drops_through: bool,
    /// In kilograms.
    pub pushable_mass: f32,
    pub parts: Vec<Part<'p>>,
}

impl<'p> Surroundings<'p> {
    /// The pose of a body at this moment.
    pub fn pose_of(&self, id: EntityId, body: &engine::RigidBody) -> engine::Pose {
        let is_character = self.physics.controls.characters.contains_key(&id);
        match self.moment {
            Moment::Now if !is_character => *body.position(),
            _ if body.is_kinematic() => *body.next_position(),
            _ if body.is_fixed() || body.is_sleeping() => *body.position(),
            _ => body.predict_position_using_velocity(self.engine.integration_parameters.dt),
        }
    }

    /// Replaces the parts with those within `bounds` that stop `character` where it is now.
    pub fn gather(&mut self, character: &Convex<'_>, bounds: Bounds) {
        let (physics, engine) = (self.physics, self.engine);
        // The engine's tree has each body where it was after the last step.
        let reach = match self.moment {
            Moment::Now => physics.controls.longest_move,
            Moment::AfterStep { reach } => reach,
        };
        let search = bounds.grown(DVec3::splat(reach.into())).to_engine();
        // In a crowd most of what is near is in other layers, so that is asked first.
        let (tree, mut near) = (engine.query_pipeline().bvh, Vec::new());
        tree.traverse(|node| {
            if !node.aabb().intersects(&search) {
                return TraversalAction::Prune;
            }
            if let Some((collider, handle)) =
                node.leaf_data().and_then(|leaf| engine.colliders.get_unknown_gen(leaf))
                && self.groups.test(collider.collision_groups())
                && !collider.is_sensor()
            {
                near.push((handle, collider));
            }
            TraversalAction::Continue
        });
        // Ties must fall the same way in a culled prediction, whose tree is another.
        near.sort_unstable_by_key(|(handle, collider)| {
            (entity_of(collider), handle.into_raw_parts())
        });
        self.parts.clear();
        for (handle, collider) in near {
            let id = entity_of(collider);
            let Some(body) = physics.body(id).filter(|_| id != self.id) else {
                continue;
            };
            let role = self.role_of(id, collider, body);
            let is_one_way = tags::is_one_way(collider);
            if (role == Role::Character && self.moment != Moment::Now)
                || (is_one_way && self.drops_through)
            {
                continue;
            }
            let body_pose = self.pose_of(id, body);
            let pose = body_pose * collider.position_wrt_parent().copied().unwrap_or_default();
            let (up, is_moving) =
                ((pose.rotation * engine::Vector::Y).as_dvec3(), body_pose != *body.position());
            // One that rises during the step comes from further below.
            let slack =
                ONE_WAY_SLACK + f64::from(body_pose.translation.y - body.translation().y).max(0.0);
            parts_near(collider.shape(), &pose, &bounds, &mut |shape| {
                let own = shape.bounds();
                if own.meets(&bounds) && (!is_one_way || character.is_above(&shape, up, slack)) {
                    self.parts.push(Part { shape, bounds: own, collider: handle, role, is_moving });
                }
            });
        }
    }

    fn role_of(&self, id: EntityId, collider: &engine::Collider, body: &engine::RigidBody) -> Role {
        let is_joined = || {
            collider.parent().is_some_and(|body| {
                self.engine.impulse_joints.attached_joints(body).next().is_some()
            })
        };
        if self.physics.controls.characters.contains_key(&id) {
            Role::Character
        } else if !body.is_dynamic() {
            Role::Scenery
        } else if body.mass() < self.pushable_mass && !is_joined() {
            Role::Light
        } else {
            Role::Heavy
        }
    }

    /// The parts that may be within `distance` of a shape.
    pub fn near(
        &self,
        shape: &Convex<'_>,
        distance: f64,
    ) -> impl Iterator<Item = (usize, &Part<'p>)> {
        let bounds = shape.bounds().grown(DVec3::splat(distance));
        self.parts.iter().enumerate().filter(move |(_, part)| part.bounds.meets(&bounds))
    }

    /// The share of `way` that a shape can go while it keeps `gap` to the parts that `count`, and what then stops it.
    pub fn sweep(
        &self,
        shape: &Convex<'_>,
        way: DVec3,
        gap: f64,
        counts: impl Fn(&Part<'_>) -> bool,
    ) -> (f64, Option<Meeting>) {
        let bounds = shape.bounds().swept(way).grown(DVec3::splat(gap));
        let parts = self
            .parts
            .iter()
            .enumerate()
            .filter(|(_, part)| part.bounds.meets(&bounds) && counts(part));
        let hits = parts.filter_map(|(index, part)| {
            let (share, contact) = shape.sweep(way, &part.shape, gap)?;
            Some((share, Some(Meeting { part: index, contact })))
        });
        hits.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((1.0, None))
    }
}
