//! Collider shapes and materials.

use rapier3d::prelude::{self as engine, ActiveCollisionTypes, ActiveEvents, SharedShape};

use super::{check_not_negative, check_numbers, check_pose};
use crate::level::unknown_name;
use crate::{Error, Game, Pose, Result, State, Vec3};

/// The shape of a collider or a cast, centered on its pose.
#[derive(State, Clone, Debug, PartialEq)]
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
    /// The triangles of the game's collision mesh of this name. Best for fixed bodies.
    MeshTriangles(String),
}

impl Shape {
    pub(crate) fn to_engine(&self, game: &Game) -> Result<SharedShape> {
        let sizes = |sizes: &[f32]| match sizes.iter().find(|&&size| size < 1e-4) {
            Some(size) => {
                Err(Error::invalid(format!("a shape's size must be 0.0001 or more, not {size}")))
            }
            None => check_numbers("a shape's size", sizes),
        };
        let mesh = |name: &str| {
            game.meshes.get(name).ok_or_else(|| {
                let unknown =
                    unknown_name("collision mesh", name, &game.meshes.keys().collect::<Vec<_>>());
                Error::Unknown(
                    format!("{unknown}; a level lists its own in `collision_meshes`").into(),
                )
            })
        };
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
            Shape::MeshBox(ref name) => Ok(mesh(name)?.bounds.clone()),
            Shape::MeshTriangles(ref name) => Ok(mesh(name)?.triangles.clone()),
            Shape::MeshHull(ref name) => (mesh(name)?.hull.clone()).ok_or_else(|| {
                Error::invalid(format!("the mesh {name:?} is flat, so it has no hull"))
            }),
        }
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
    is_trigger: bool,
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
            is_trigger: false,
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

    /// Whether it is a trigger volume, which stops nothing and reports what enters it.
    pub fn trigger(self, is_trigger: bool) -> Self {
        Collider { is_trigger, ..self }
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

    pub(super) fn solid(&self) -> Option<(Pose, &Shape)> {
        (!self.is_trigger && self.collides_with != 0).then_some((self.offset, &self.shape))
    }

    pub(super) fn to_engine(&self, game: &Game, tag: u128) -> Result<engine::Collider> {
        check_not_negative(
            "mass, friction and restitution",
            &[self.mass, self.friction, self.restitution],
        )?;
        let collider = engine::ColliderBuilder::new(self.shape.to_engine(game)?)
            .position(check_pose(self.offset)?.to_engine())
            .mass(self.mass)
            .friction(self.friction)
            .restitution(self.restitution)
            .collision_groups(
                engine::InteractionGroups::all()
                    .with_memberships(self.layers.into())
                    .with_filter(self.collides_with.into()),
            )
            .user_data(tag);
        if !self.is_trigger {
            return Ok(collider.build());
        }
        // By default a fixed volume would not notice a kinematic body.
        let pairs = ActiveCollisionTypes::all() - ActiveCollisionTypes::FIXED_FIXED;
        let volume = collider.sensor(true).active_collision_types(pairs);
        Ok(volume.active_events(ActiveEvents::COLLISION_EVENTS).build())
    }
}
