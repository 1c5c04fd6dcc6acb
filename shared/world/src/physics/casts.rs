//! Ray and shape casts, now or in the recent past, and overlaps.

use std::collections::VecDeque;

use rapier3d::parry::query::{self, ShapeCastOptions};
use rapier3d::prelude as engine;

use super::convex::{Convex, parts_near};
use super::{Physics, check_not_negative, check_pose, check_vector, entity_of};
use crate::physics::Setup;
use crate::{EntityId, Error, Label, Pose, Result, Shape, Vec3};

/// A ray or a moving shape, for [`Ctx::cast`](crate::Ctx::cast).
#[derive(Clone, Debug)]
#[must_use]
pub struct Cast {
    shape: Option<Shape>,
    from: Pose,
    direction: Vec3,
    distance: f32,
    layers: u32,
    ignored: Vec<EntityId>,
    ticks_ago: u32,
}

impl Cast {
    /// How far back a cast can look.
    pub const MAX_TICKS_AGO: u32 = 30;

    /// A ray of this length.
    pub fn ray(origin: Vec3, direction: Vec3, distance: f32) -> Self {
        let (from, ignored) = (origin.into(), Vec::new());
        Cast { shape: None, from, direction, distance, layers: u32::MAX, ignored, ticks_ago: 0 }
    }

    /// A shape that moves this far.
    pub fn shape(shape: Shape, from: impl Into<Pose>, direction: Vec3, distance: f32) -> Self {
        Cast { shape: Some(shape), from: from.into(), ..Cast::ray(Vec3::ZERO, direction, distance) }
    }

    /// Meets only colliders that are in one of these [layers](crate::Collider::layers).
    pub fn layers(self, layers: u32) -> Self {
        Cast { layers, ..self }
    }

    /// Passes through this entity too. It always passes through the caster's own.
    pub fn ignoring(mut self, entity: EntityId) -> Self {
        self.ignored.push(entity);
        self
    }

    /// Meets each body that [keeps a history](crate::Body::history) where it was at the tick
    /// `ctx.tick() - ticks_ago`, if it was there yet. All others are met where they are.
    ///
    /// 0 and 1 are both the present, since the running tick's physics step is still to come.
    pub fn ticks_ago(self, ticks_ago: u32) -> Self {
        Cast { ticks_ago, ..self }
    }
}

/// What a cast met.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The entity whose collider it was.
    pub entity: EntityId,
    /// That collider's name.
    pub collider: Label,
    /// How far the ray or the shape went.
    pub distance: f32,
    /// Where they met.
    pub point: Vec3,
    /// The direction out of that collider's surface there.
    pub normal: Vec3,
}

/// A collider that a shape overlaps.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overlap {
    /// Its entity.
    pub entity: EntityId,
    /// Its name.
    pub collider: Label,
}

/// Each body that keeps a history, sorted, with its poses from the newest.
pub(super) type Histories = Vec<(EntityId, VecDeque<Pose>)>;

/// How far before and after the engine's answer a cast is worked out again.
const REFINED_WITHIN: f32 = 0.05;

/// A cast whose numbers have been checked.
struct Sweep {
    shape: Option<engine::SharedShape>,
    from: engine::Pose,
    ray: engine::Ray,
    distance: f32,
}

/// How far a cast went, where it met something, and the normal there.
type Meeting = (f32, engine::Vector, engine::Vector);

impl Sweep {
    fn new(cast: &Cast, setup: &Setup) -> Result<Self> {
        check_not_negative("a cast's distance", &[cast.distance])?;
        if cast.ticks_ago > Cast::MAX_TICKS_AGO {
            let (most, asked) = (Cast::MAX_TICKS_AGO, cast.ticks_ago);
            return Err(Error::invalid(format!(
                "a cast looks {most} ticks back at most, not {asked}"
            )));
        }
        let direction = check_vector("a direction", cast.direction)?.try_normalize();
        let direction = direction.ok_or_else(|| Error::invalid("a cast needs a direction"))?;
        let from = check_pose(cast.from)?.to_engine();
        let shape = cast.shape.as_ref().map(|shape| shape.to_engine(setup)).transpose()?;
        Ok(Sweep {
            shape,
            from,
            ray: engine::Ray::new(from.translation, direction),
            distance: cast.distance,
        })
    }

    fn of_ray(&self, hit: engine::RayIntersection) -> Meeting {
        (hit.time_of_impact, self.ray.point_at(hit.time_of_impact), hit.normal)
    }

    fn options(&self) -> ShapeCastOptions {
        ShapeCastOptions::with_max_time_of_impact(self.distance)
    }

    fn through(
        &self,
        pipeline: &engine::QueryPipeline<'_>,
    ) -> Option<(engine::ColliderHandle, Meeting)> {
        let Some(shape) = &self.shape else {
            let (handle, hit) = pipeline.cast_ray_and_get_normal(&self.ray, self.distance, true)?;
            return Some((handle, self.of_ray(hit)));
        };
        let (handle, hit) =
            pipeline.cast_shape(&self.from, self.ray.dir, &**shape, self.options())?;
        Some((handle, (hit.time_of_impact, hit.witness1, hit.normal1)))
    }

    /// Works a shape's meeting out again in 64 bits. The engine's normal can be far off where faces meet.
    fn refine(
        &self,
        meeting: Meeting,
        target: &dyn engine::Shape,
        at: &engine::Pose,
    ) -> Option<Meeting> {
        let shape = self.shape.as_ref().filter(|shape| shape.is_convex() && meeting.0 > 0.0)?;
        let (start, direction) =
            (f64::from(meeting.0 - REFINED_WITHIN).max(0.0), self.ray.dir.as_dvec3());
        let mut shape = Convex::of(&**shape, &self.from);
        shape.position += direction * start;
        let length = f64::from(meeting.0 + REFINED_WITHIN) - start;
        let mut hits = Vec::new();
        parts_near(target, at, &shape.bounds().swept(direction * length), &mut |part| {
            hits.extend(shape.sweep(direction * length, &part, 0.001));
        });
        let normal = hits.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?.1.normal;
        Some((meeting.0, meeting.1, normal.as_vec3()))
    }

    fn against(&self, target: &dyn engine::Shape, at: &engine::Pose) -> Option<Meeting> {
        let Some(shape) = &self.shape else {
            return Some(self.of_ray(target.cast_ray_and_get_normal(
                at,
                &self.ray,
                self.distance,
                true,
            )?));
        };
        let (still, moving) = (engine::Vector::ZERO, self.ray.dir);
        let hit =
            query::cast_shapes(at, still, target, &self.from, moving, &**shape, self.options());
        let hit = hit.ok()??;
        Some((hit.time_of_impact, at * hit.witness1, at.rotation * hit.normal1))
    }
}

fn is_in(collider: &engine::Collider, layers: u32) -> bool {
    collider.collision_groups().memberships.bits() & layers != 0
}

impl Physics {
    /// Runs `query` on the solid colliders that `counts`, of every living entity but `own`.
    pub(super) fn query<T>(
        &self,
        own: EntityId,
        counts: impl Fn(&engine::Collider) -> bool,
        query: impl FnOnce(&engine::QueryPipeline<'_>) -> Option<T>,
    ) -> Option<T> {
        let counts = |_, collider: &engine::Collider| {
            entity_of(collider) != own && counts(collider) && self.has_body(entity_of(collider))
        };
        let filter = engine::QueryFilter::new().exclude_sensors().predicate(&counts);
        query(&self.engine.as_ref()?.query_pipeline_with_filter(filter))
    }

    pub fn cast(&self, own: EntityId, cast: &Cast) -> Result<Option<Hit>> {
        let sweep = Sweep::new(cast, &self.setup)?;
        let Some(engine) = &self.engine else { return Ok(None) };
        let rewound = if cast.ticks_ago > 1 { &self.index.histories[..] } else { &[] };
        let counts = |collider: &engine::Collider| {
            is_in(collider, cast.layers) && !cast.ignored.contains(&entity_of(collider))
        };
        let is_rewound = |id| rewound.binary_search_by_key(&id, |history| history.0).is_ok();
        let present =
            |collider: &engine::Collider| counts(collider) && !is_rewound(entity_of(collider));
        let refined = |meeting, collider: &engine::Collider, at: &engine::Pose| {
            (!self.is_v1())
                .then(|| sweep.refine(meeting, collider.shape(), at))
                .flatten()
                .unwrap_or(meeting)
        };
        let nearest = self.query(own, present, |pipeline| sweep.through(pipeline));
        let mut nearest = nearest.map(|(handle, meeting)| {
            let collider = &engine.colliders[handle];
            (handle, refined(meeting, collider, collider.position()))
        });
        for (id, poses) in rewound.iter().filter(|(id, _)| *id != own) {
            let Some((body, pose)) = self.body(*id).zip(poses.get(cast.ticks_ago as usize - 1))
            else {
                continue;
            };
            for &handle in body.colliders() {
                let collider = &engine.colliders[handle];
                let at =
                    pose.to_engine() * collider.position_wrt_parent().copied().unwrap_or_default();
                if !collider.is_sensor()
                    && counts(collider)
                    && let Some(meeting) = sweep.against(collider.shape(), &at)
                    && nearest.is_none_or(|(_, nearest)| meeting.0 < nearest.0)
                {
                    nearest = Some((handle, refined(meeting, collider, &at)));
                }
            }
        }
        Ok(nearest.map(|(handle, (distance, point, normal))| Hit {
            entity: entity_of(&engine.colliders[handle]),
            collider: self.index.names.of(&engine.colliders[handle]),
            distance,
            point: Vec3::from_engine(point),
            normal: Vec3::from_engine(normal),
        }))
    }

    pub fn overlaps(
        &self,
        own: EntityId,
        shape: &Shape,
        at: Pose,
        layers: u32,
    ) -> Result<Vec<Overlap>> {
        let (shape, at) = (shape.to_engine(&self.setup)?, check_pose(at)?.to_engine());
        let found = self.query(
            own,
            |collider| is_in(collider, layers),
            |pipeline| {
                let placed = |(handle, collider): (_, &engine::Collider)| {
                    let siblings =
                        self.body(entity_of(collider)).map_or(&[][..], |body| body.colliders());
                    let overlap = Overlap {
                        entity: entity_of(collider),
                        collider: self.index.names.of(collider),
                    };
                    (siblings.iter().position(|&sibling| sibling == handle), overlap)
                };
                Some(pipeline.intersect_shape(at, &*shape).map(placed).collect::<Vec<_>>())
            },
        );
        let mut found = found.unwrap_or_default();
        found.sort_unstable_by_key(|(place, overlap)| (overlap.entity, *place));
        Ok(found.into_iter().map(|(_, overlap)| overlap).collect())
    }

    pub fn forget_histories(&mut self) {
        self.index.histories.iter_mut().for_each(|(_, poses)| poses.clear());
    }

    /// The last act of a tick.
    pub fn record_history(&mut self) {
        let mut histories = std::mem::take(&mut self.index.histories);
        for (id, poses) in &mut histories {
            poses.truncate(Cast::MAX_TICKS_AGO as usize - 1);
            poses.push_front(self.pose(*id).unwrap_or_default());
        }
        self.index.histories = histories;
    }
}

impl Physics {
    /// What a tire's grip is on this ground. Ground that has chosen no rule leaves it as it is.
    pub fn grip_on(&self, ground: &Hit, grip: f32) -> f32 {
        let handles = self.body(ground.entity).into_iter().flat_map(|body| body.colliders());
        let mut colliders =
            handles.filter_map(|&handle| self.engine.as_ref()?.colliders.get(handle));
        let collider = colliders.find(|&collider| {
            !collider.is_sensor() && self.index.names.of(collider) == ground.collider
        });
        match collider.map(|collider| (collider.friction_combine_rule(), collider.friction())) {
            None | Some((engine::CoefficientCombineRule::Average, _)) => grip,
            Some((rule, friction)) => {
                engine::CoefficientCombineRule::combine(grip, friction, rule, rule)
            }
        }
    }
}
