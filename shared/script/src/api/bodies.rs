//! `ctx.body` and `ctx.body_of(id)`: a script's handle to a body.

use rhai::{Dynamic, ImmutableString as Text};
use tickseal::{Axis, BodyMut, EntityId, Motion, Pose, Shape, Vec3};
use tickseal_world::engine::Site;

use super::entities::pose_from;
use super::versions::{is_version_1, require_version_2};
use super::{Context, Members, entity};
use crate::convert::{Answer, typed};
use crate::world_scope::with_ctx;

/// Whose context it is reached through, and whose body it is.
#[derive(Clone, Copy)]
struct BodyOf(Site, EntityId);

/// What `body_of` is where [`tokens`](crate::tokens) has turned its call into an index.
#[derive(Clone, Copy)]
struct Bodies(Site);

/// `body.collider(name)`.
#[derive(Clone)]
struct ColliderOf(BodyOf, Text);

impl BodyOf {
    fn with<T>(self, action: impl FnOnce(&mut BodyMut<'_>) -> tickseal::Result<T>) -> Answer<T> {
        with_ctx(self.0, |ctx| action(&mut ctx.body_of(self.1)?))
    }

    /// For a member that `sim_version` 1 did not have.
    fn with_new<T>(
        self,
        action: impl FnOnce(&mut BodyMut<'_>) -> tickseal::Result<T>,
    ) -> Answer<T> {
        require_version_2("this member of a body").and_then(|()| self.with(action))
    }

    /// Rhai writes a value back after any of its methods, as after `body.velocity.length()`. That
    /// must not set a kinematic body going at the speed at which it was last moved.
    fn assign(
        self,
        given: Vec3,
        get: fn(&BodyMut<'_>) -> Vec3,
        set: fn(&mut BodyMut<'_>, Vec3) -> tickseal::Result,
    ) -> Answer<()> {
        let has_drives = !is_version_1(self.0)?;
        self.with(|body| {
            match has_drives && body.motion() == Motion::Kinematic && get(body) == given {
                true => Ok(()),
                false => set(body, given),
            }
        })
    }

    fn pose_from(self, given: Dynamic) -> Answer<Pose> {
        pose_from(given, self.with(|body| Ok(body.pose()))?)
    }
}

pub(super) fn register(members: &mut Members<'_>) {
    members
        .property("body", |site| with_ctx(site, |ctx| Ok(Dynamic::from(BodyOf(site, ctx.id())))))
        .method("body_of", |c: &mut Context, id| BodyOf(c.0, entity(id)));
    members
        .engine
        .register_get("body_of", |c: &mut Context| Bodies(c.0))
        .register_indexer_get(|all: &mut Bodies, id: i64| BodyOf(all.0, entity(id)))
        .register_type_with_name::<BodyOf>("body");
    register_motion(members.engine);
    register_changes(members.engine);
}

fn register_motion(engine: &mut rhai::Engine) {
    engine
        .register_get("velocity", |of: &mut BodyOf| of.with(|body| Ok(body.velocity())))
        .register_set("velocity", |of: &mut BodyOf, velocity| {
            of.assign(velocity, |body| body.velocity(), |body, given| body.set_velocity(given))
        })
        .register_get("spin", |of: &mut BodyOf| of.with(|body| Ok(body.spin())))
        .register_set("spin", |of: &mut BodyOf, spin| {
            of.assign(spin, |body| body.spin(), |body, given| body.set_spin(given))
        })
        .register_get("mass", |of: &mut BodyOf| of.with(|body| Ok(body.mass())))
        .register_get("is_sleeping", |of: &mut BodyOf| of.with(|body| Ok(body.is_sleeping())))
        .register_fn("velocity_at", |of: &mut BodyOf, point| {
            of.with_new(|body| Ok(body.velocity_at(point)))
        })
        .register_fn("apply_impulse", |of: &mut BodyOf, impulse| {
            of.with(|body| body.apply_impulse(impulse))
        })
        .register_fn("apply_impulse", |of: &mut BodyOf, impulse, at| {
            of.with(|body| body.apply_impulse_at(impulse, at))
        })
        .register_fn("apply_torque_impulse", |of: &mut BodyOf, impulse| {
            of.with_new(|body| body.apply_torque_impulse(impulse))
        })
        .register_fn("apply_force", |of: &mut BodyOf, force| {
            of.with_new(|body| body.apply_force(force))
        })
        .register_fn("apply_force", |of: &mut BodyOf, force, at| {
            of.with_new(|body| body.apply_force_at(force, at))
        })
        .register_fn("apply_torque", |of: &mut BodyOf, torque| {
            of.with_new(|body| body.apply_torque(torque))
        })
        .register_fn("teleport", |of: &mut BodyOf, to: Dynamic| {
            of.pose_from(to).and_then(|to| of.with(|body| body.teleport(to)))
        })
        .register_fn("move_to", |of: &mut BodyOf, to: Dynamic| {
            of.pose_from(to).and_then(|to| of.with(|body| body.move_to(to)))
        });
}

fn register_changes(engine: &mut rhai::Engine) {
    let set_motion = |of: &mut BodyOf, motion: Dynamic| {
        typed(motion).and_then(|motion| of.with_new(|body| body.set_motion(motion)))
    };
    engine
        .register_get("motion", |of: &mut BodyOf| {
            of.with_new(|body| Ok(format!("{:?}", body.motion()).to_lowercase()))
        })
        .register_set("motion", set_motion)
        .register_fn("set_motion", set_motion)
        .register_fn("set_locked", |of: &mut BodyOf, axes: Dynamic| {
            typed(axes).and_then(|axes: Vec<Axis>| of.with_new(|body| body.set_locked(&axes)))
        })
        .register_fn("set_shape", |of: &mut BodyOf, shape: Dynamic| {
            typed(shape).and_then(|shape: Shape| of.with_new(|body| body.set_shape(&shape)))
        })
        .register_fn("set_layers", |of: &mut BodyOf, layers: Dynamic, collides_with: Dynamic| {
            let (layers, collides_with) = (typed(layers)?, typed(collides_with)?);
            of.with_new(|body| body.set_layers(layers, collides_with))
        })
        .register_fn("collider", |of: &mut BodyOf, name: Text| ColliderOf(*of, name))
        .register_type_with_name::<ColliderOf>("collider")
        .register_fn("set_shape", |ColliderOf(of, name): ColliderOf, shape: Dynamic| {
            typed(shape).and_then(|shape: Shape| {
                of.with_new(|body| body.collider(&name)?.set_shape(&shape))
            })
        })
        .register_fn("set_offset", |ColliderOf(of, name): ColliderOf, offset: Dynamic| {
            pose_from(offset, Pose::default())
                .and_then(|offset| of.with_new(|body| body.collider(&name)?.set_offset(offset)))
        })
        .register_fn(
            "set_layers",
            |ColliderOf(of, name): ColliderOf, layers: Dynamic, collides_with: Dynamic| {
                let (layers, collides_with) = (typed(layers)?, typed(collides_with)?);
                of.with_new(|body| body.collider(&name)?.set_layers(layers, collides_with))
            },
        );
}
