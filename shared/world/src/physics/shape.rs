//! Collider shapes and materials.

use rapier3d::prelude::{
    self as engine, ActiveCollisionTypes, ActiveEvents, SharedShape, TypedShape,
};

use super::{Combine, check_not_negative, check_numbers, check_pose, tags};
use crate::geometry::View;
use crate::physics::Setup;
use crate::sim_version::SimVersion;
use crate::{Error, Pose, Result, State, Vec3};

/// By default the engine looks only at pairs that have a dynamic body.
pub(super) const ALL_PAIRS: ActiveCollisionTypes =
    ActiveCollisionTypes::all().difference(ActiveCollisionTypes::FIXED_FIXED);

/// The shape of a collider or a cast, centered on its pose.
#[derive(State, tickseal_macros::Versioned, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// A ball of this radius.
    #[default]
    Ball(#[default(0.5)] f32),
    /// A box of this full size.
    Box(#[default(Vec3::ONE)] Vec3),
    /// A capsule along Y.
    Capsule {
        /// Its radius.
        #[default(0.5)]
        radius: f32,
        /// Its full height, caps included.
        #[default(2.0)]
        height: f32,
    },
    /// A cylinder along Y.
    Cylinder {
        /// Its radius.
        #[default(0.5)]
        radius: f32,
        /// Its full height.
        #[default(1.0)]
        height: f32,
    },
    /// The bounding box of the game's collision mesh of this name.
    MeshBox(String),
    /// The convex hull of the game's collision mesh of this name.
    MeshHull(String),
    /// The triangles of the game's collision mesh of this name. They stop bodies from both sides,
    /// and are best for fixed ones.
    MeshTriangles(String),
    /// The game's [heightfield](crate::GameBuilder::heightfield) of this name.
    #[since_sim_version_2]
    Heightfield(String),
    /// The game's [tile map](crate::GameBuilder::tile_map) of this name.
    #[since_sim_version_2]
    TileMap(String),
}

impl Shape {
    pub(crate) fn to_engine(&self, setup: &Setup) -> Result<SharedShape> {
        let sizes = |sizes: &[f32]| match sizes.iter().find(|&&size| size < 1e-4) {
            Some(size) => {
                Err(Error::invalid(format!("a shape's size must be 0.0001 or more, not {size}")))
            }
            None => check_numbers("a shape's size", sizes),
        };
        if let Some((index, view)) = self.mesh(setup)? {
            let made = setup.meshes.shape(index, view, setup.version);
            return made.map(|made| made.shape.clone()).ok_or_else(|| {
                let name = setup.meshes.name(index);
                Error::invalid(format!("the mesh {name:?} is flat, so it has no hull"))
            });
        }
        match *self {
            Shape::Ball(radius) => sizes(&[radius]).map(|()| SharedShape::ball(radius)),
            Shape::Box(Vec3 { x, y, z }) => {
                sizes(&[x, y, z]).map(|()| SharedShape::cuboid(x / 2.0, y / 2.0, z / 2.0))
            }
            Shape::Capsule { radius, height } => {
                sizes(&[radius, height])?;
                check_not_negative("a capsule's height less its caps", &[height - 2.0 * radius])?;
                Ok(SharedShape::capsule_y(height / 2.0 - radius, radius))
            }
            Shape::Cylinder { radius, height } => {
                sizes(&[radius, height]).map(|()| SharedShape::cylinder(height / 2.0, radius))
            }
            _ => Err(Error::invalid("this shape needs a mesh")),
        }
    }

    /// Which of the game's meshes it is made from, and how.
    fn mesh(&self, setup: &Setup) -> Result<Option<(usize, View)>> {
        let (name, view) = match self {
            Shape::MeshBox(name) => (name, View::Bounds),
            Shape::MeshHull(name) => (name, View::Hull),
            Shape::MeshTriangles(name) => (name, View::Exact),
            Shape::Heightfield(name) | Shape::TileMap(name) => {
                setup.version.require_v2("a heightfield or a tile map")?;
                (name, View::Exact)
            }
            _ => return Ok(None),
        };
        Ok(Some((setup.meshes.index_of(name)?, view)))
    }

    /// The shape that a collider of `sim_version` 2 was made from.
    pub(super) fn of(collider: &engine::Collider, setup: &Setup) -> Shape {
        let name = |index| setup.meshes.name(index).to_owned();
        match (tags::mesh_of(collider), collider.shape().as_typed_shape()) {
            (Some((index, View::Bounds)), _) => Shape::MeshBox(name(index)),
            (Some((index, View::Hull)), _) => Shape::MeshHull(name(index)),
            (Some((index, View::Exact)), _) => Shape::MeshTriangles(name(index)),
            (None, TypedShape::Ball(ball)) => Shape::Ball(ball.radius),
            (None, TypedShape::Capsule(capsule)) => Shape::Capsule {
                radius: capsule.radius,
                height: capsule.height() + 2.0 * capsule.radius,
            },
            (None, TypedShape::Cylinder(cylinder)) => {
                Shape::Cylinder { radius: cylinder.radius, height: cylinder.half_height * 2.0 }
            }
            _ => Shape::Box(Vec3::from_engine(collider.shape().compute_local_aabb().extents())),
        }
    }

    /// Gives a collider of `sim_version` 2 this shape and this mass.
    pub(super) fn give_to(
        &self,
        collider: &mut engine::Collider,
        mass: f32,
        setup: &Setup,
    ) -> Result {
        let mesh = self.mesh(setup)?;
        collider.set_shape(self.to_engine(setup)?);
        tags::set_mesh(collider, mesh);
        match mesh.and_then(|(index, view)| setup.meshes.shape(index, view, setup.version)) {
            // Or the engine would walk the whole mesh for it, again and again.
            Some(made) => {
                let mut spread = made.unit_mass;
                spread.set_mass(mass, true);
                collider.set_mass_properties(spread);
            }
            None => collider.set_mass(mass),
        }
        Ok(())
    }
}

/// One solid part of a [`Body`](crate::Body), or a trigger volume on it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Collider {
    shape: Shape,
    offset: Pose,
    mass: f32,
    friction: f32,
    restitution: f32,
    friction_combine: Combine,
    restitution_combine: Combine,
    is_trigger: bool,
    is_one_way: bool,
    pub(super) name: String,
    layers: u32,
    collides_with: u32,
}

impl Collider {
    /// A solid collider of 1 kg.
    pub fn new(shape: Shape) -> Self {
        let offset = Pose::default();
        Collider {
            shape,
            offset,
            mass: 1.0,
            friction: 0.5,
            restitution: 0.0,
            friction_combine: Combine::Average,
            restitution_combine: Combine::Average,
            is_trigger: false,
            is_one_way: false,
            name: String::new(),
            layers: 1,
            collides_with: u32::MAX,
        }
    }

    /// Where it sits on its body.
    pub fn offset(self, offset: impl Into<Pose>) -> Self {
        Collider { offset: offset.into(), ..self }
    }

    /// Its mass in kilograms.
    pub fn mass(self, mass: f32) -> Self {
        Collider { mass, ..self }
    }

    /// How much it grips: 0 is ice, and the default is 0.5.
    pub fn friction(self, friction: f32) -> Self {
        Collider { friction, ..self }
    }

    /// How much it bounces, from the default of 0 to 1.
    pub fn restitution(self, restitution: f32) -> Self {
        Collider { restitution, ..self }
    }

    /// How its friction combines with that of what it touches. The default is their mean.
    pub fn friction_combine(self, friction_combine: Combine) -> Self {
        Collider { friction_combine, ..self }
    }

    /// How its restitution combines with that of what it touches. The default is their mean.
    pub fn restitution_combine(self, restitution_combine: Combine) -> Self {
        Collider { restitution_combine, ..self }
    }

    /// Whether it is a trigger volume, which stops nothing and reports what enters it.
    pub fn trigger(self, is_trigger: bool) -> Self {
        Collider { is_trigger, ..self }
    }

    /// Whether it is a one-way platform: bodies and characters pass up through it and through its
    /// sides, and land on its top. Its top is toward its own Y axis.
    pub fn one_way(self, is_one_way: bool) -> Self {
        Collider { is_one_way, ..self }
    }

    /// Its name, of up to 23 bytes. Contacts and casts give it, so it can tell a head from a leg.
    pub fn name(self, name: &str) -> Self {
        Collider { name: name.into(), ..self }
    }

    /// The layers that it is in, a bit for each. The default is 1.
    pub fn layers(self, layers: u32) -> Self {
        Collider { layers, ..self }
    }

    /// The layers that it touches, all by default. Two colliders meet only if each is in a layer that
    /// the other touches. With 0, only casts and overlaps find it, as suits a hit zone.
    pub fn collides_with(self, collides_with: u32) -> Self {
        Collider { collides_with, ..self }
    }

    pub(super) fn is_one_way(&self) -> bool {
        self.is_one_way
    }

    pub(super) fn solid(&self) -> Option<(Pose, &Shape)> {
        (!self.is_trigger && self.collides_with != 0).then_some((self.offset, &self.shape))
    }

    pub(super) fn to_engine(&self, setup: &Setup, tag: u128) -> Result<engine::Collider> {
        check_not_negative("mass", &[self.mass])?;
        check_not_negative("friction", &[self.friction])?;
        check_not_negative("restitution", &[self.restitution])?;
        let collider = engine::ColliderBuilder::new(self.shape.to_engine(setup)?)
            .position(check_pose(self.offset)?.to_engine())
            .mass(self.mass)
            .friction(self.friction)
            .restitution(self.restitution)
            .friction_combine_rule(self.friction_combine.to_engine())
            .restitution_combine_rule(self.restitution_combine.to_engine())
            .collision_groups(
                engine::InteractionGroups::all()
                    .with_memberships(self.layers.into())
                    .with_filter(self.collides_with.into()),
            )
            .user_data(tag);
        let mut collider = collider.build();
        if self.is_trigger {
            collider.set_sensor(true);
            collider.set_active_collision_types(ALL_PAIRS);
            collider.set_active_events(ActiveEvents::COLLISION_EVENTS);
        }
        if self.is_one_way {
            setup.version.require_v2("a one-way collider")?;
            collider.user_data |= tags::ONE_WAY;
            collider.set_active_hooks(engine::ActiveHooks::FILTER_CONTACT_PAIRS);
        }
        if [self.friction_combine, self.restitution_combine] != [Combine::Average; 2] {
            setup.version.require_v2("a rule for combining friction or restitution")?;
        }
        if setup.version != SimVersion::V1 {
            self.shape.give_to(&mut collider, self.mass, setup)?;
            if tags::hears_collisions(&collider) {
                collider.set_active_collision_types(ALL_PAIRS);
            }
        }
        Ok(collider)
    }
}
