//! A script's physics. Where Rust has a builder, a script gives a map with the same names.

use rhai::Dynamic;
use tickseal::__private::Site;
use tickseal::{
    Body, BodyMut, Cast, Character, Collider, EntityId, Joint, Motion, Pose, Quat, Shape, State,
    Vec3,
};

use super::entities::pose_from;
use super::{Context, Members, entity};
use crate::convert::{Answer, described, table, typed};
use crate::loan::with_ctx;

#[derive(State)]
struct ColliderOptions {
    shape: Shape,
    offset: Pose,
    #[default(1.0)]
    mass: f32,
    #[default(0.5)]
    friction: f32,
    restitution: f32,
    trigger: bool,
    name: String,
    #[default(1)]
    layers: u32,
    #[default(u32::MAX)]
    collides_with: u32,
}

#[derive(State)]
struct BodyOptions {
    motion: Motion,
    colliders: Vec<ColliderOptions>,
    velocity: Vec3,
    damping: f32,
    spin_damping: f32,
    #[default(1.0)]
    gravity_scale: f32,
    upright: bool,
    continuous: bool,
    history: bool,
}

impl BodyOptions {
    fn body(self) -> Body {
        let collider = |given: ColliderOptions| {
            let solid = Collider::new(given.shape)
                .offset(given.offset)
                .mass(given.mass)
                .friction(given.friction);
            let named =
                solid.restitution(given.restitution).trigger(given.trigger).name(&given.name);
            named.layers(given.layers).collides_with(given.collides_with)
        };
        let body =
            Body::new(self.motion).velocity(self.velocity).damping(self.damping, self.spin_damping);
        let body = body
            .gravity_scale(self.gravity_scale)
            .upright(self.upright)
            .continuous(self.continuous);
        self.colliders.into_iter().map(collider).fold(body.history(self.history), Body::collider)
    }
}

#[derive(State)]
enum JointKind {
    #[default]
    Fixed,
    Ball,
    Hinge,
    Slider,
}

#[derive(State)]
struct JointOptions {
    kind: JointKind,
    #[default(Vec3::X)]
    axis: Vec3,
    anchors: [Vec3; 2],
    limits: Option<[f32; 2]>,
}

impl JointOptions {
    fn joint(self) -> Joint {
        let joint = match self.kind {
            JointKind::Fixed => Joint::fixed(),
            JointKind::Ball => Joint::ball(),
            JointKind::Hinge => Joint::hinge(self.axis),
            JointKind::Slider => Joint::slider(self.axis),
        };
        let joint = joint.anchors(self.anchors[0], self.anchors[1]);
        self.limits.into_iter().fold(joint, |joint, [min, max]| joint.limits(min, max))
    }
}

#[derive(State)]
struct CastOptions {
    shape: Option<Shape>,
    rotation: Quat,
    #[default(u32::MAX)]
    layers: u32,
    ignoring: Vec<EntityId>,
    ticks_ago: u32,
}

#[derive(State)]
struct CharacterOptions {
    #[default(std::f32::consts::FRAC_PI_4)]
    max_slope: f32,
    #[default(0.3)]
    step_height: f32,
}

fn cast(
    c: &mut Context,
    from: Vec3,
    direction: Vec3,
    distance: Dynamic,
    options: Dynamic,
) -> Answer {
    let (distance, options): (f32, CastOptions) = (typed(distance)?, typed(options)?);
    let cast = match options.shape {
        Some(shape) => Cast::shape(
            shape,
            Pose { position: from, rotation: options.rotation },
            direction,
            distance,
        ),
        None => Cast::ray(from, direction, distance),
    };
    let cast = options
        .ignoring
        .into_iter()
        .fold(cast, Cast::ignoring)
        .layers(options.layers)
        .ticks_ago(options.ticks_ago);
    Ok(with_ctx(c.0, |ctx| ctx.cast(&cast))?.map_or(Dynamic::UNIT, |hit| {
        let [point, normal] = [hit.point, hit.normal].map(Dynamic::from);
        table([
            ("entity", described(hit.entity)),
            ("collider", described(hit.collider)),
            ("distance", hit.distance.into()),
            ("point", point),
            ("normal", normal),
        ])
    }))
}

fn overlaps(c: &mut Context, shape: Dynamic, at: Dynamic, layers: Dynamic) -> Answer {
    let (shape, at, layers) =
        (typed(shape)?, pose_from(at, Pose::default())?, typed::<Option<u32>>(layers)?);
    let found =
        with_ctx(c.0, |ctx| ctx.overlaps(&shape, at, layers.unwrap_or(u32::MAX)))?.into_iter();
    let found = found.map(|overlap| {
        table([("entity", described(overlap.entity)), ("collider", described(overlap.collider))])
    });
    Ok(Dynamic::from_array(found.collect()))
}

fn move_character(c: &mut Context, wanted: Vec3, options: Dynamic) -> Answer {
    let CharacterOptions { max_slope, step_height } = typed(options)?;
    let character = Character::default().max_slope(max_slope).step_height(step_height);
    let moved = with_ctx(c.0, |ctx| ctx.move_character(&character, wanted))?;
    Ok(table([
        ("translation", Dynamic::from(moved.translation)),
        ("grounded", moved.grounded.into()),
    ]))
}

/// `ctx.body`: whose context it is reached through, and whose body it is.
#[derive(Clone, Copy)]
struct BodyOf(Site, EntityId);

impl BodyOf {
    fn with<T>(self, action: impl FnOnce(&mut BodyMut<'_>) -> tickseal::Result<T>) -> Answer<T> {
        with_ctx(self.0, |ctx| action(&mut ctx.body_of(self.1)?))
    }

    fn pose_from(self, given: Dynamic) -> Answer<Pose> {
        pose_from(given, self.with(|body| Ok(body.pose()))?)
    }
}

pub(super) fn register(members: &mut Members<'_>) {
    members
        .property("body", |site| with_ctx(site, |ctx| Ok(Dynamic::from(BodyOf(site, ctx.id())))))
        .method("body_of", |c: &mut Context, id| BodyOf(c.0, entity(id)))
        .method("add_body", |c: &mut Context, options: Dynamic| {
            typed(options)
                .and_then(|options: BodyOptions| with_ctx(c.0, |ctx| ctx.add_body(&options.body())))
        })
        .method("add_joint", |c: &mut Context, other, options: Dynamic| {
            let joint = typed::<JointOptions>(options)?.joint();
            with_ctx(c.0, |ctx| ctx.add_joint(entity(other), &joint).map(described))
        })
        .method(
            "set_motor",
            |c: &mut Context, joint: Dynamic, speed: Dynamic, strength: Dynamic| {
                let (joint, speed, strength) = (typed(joint)?, typed(speed)?, typed(strength)?);
                with_ctx(c.0, |ctx| ctx.set_motor(joint, speed, strength))
            },
        )
        .method("remove_joint", |c: &mut Context, joint: Dynamic| {
            let joint = typed(joint)?;
            with_ctx(c.0, |ctx| {
                ctx.remove_joint(joint);
                Ok(())
            })
        })
        .method("cast", cast)
        .method("cast", |c: &mut Context, from, direction, distance| {
            cast(c, from, direction, distance, Dynamic::UNIT)
        })
        .method("overlaps", overlaps)
        .method("overlaps", |c: &mut Context, shape, at| overlaps(c, shape, at, Dynamic::UNIT))
        .method("move_character", move_character)
        .method("move_character", |c: &mut Context, wanted| {
            move_character(c, wanted, Dynamic::UNIT)
        });
    members
        .engine
        .register_type_with_name::<BodyOf>("body")
        .register_get("velocity", |of: &mut BodyOf| of.with(|body| Ok(body.velocity())))
        .register_set("velocity", |of: &mut BodyOf, velocity| {
            of.with(|body| body.set_velocity(velocity))
        })
        .register_get("spin", |of: &mut BodyOf| of.with(|body| Ok(body.spin())))
        .register_set("spin", |of: &mut BodyOf, spin| of.with(|body| body.set_spin(spin)))
        .register_get("mass", |of: &mut BodyOf| of.with(|body| Ok(body.mass())))
        .register_get("is_sleeping", |of: &mut BodyOf| of.with(|body| Ok(body.is_sleeping())))
        .register_fn("apply_impulse", |of: &mut BodyOf, impulse| {
            of.with(|body| body.apply_impulse(impulse))
        })
        .register_fn("apply_impulse", |of: &mut BodyOf, impulse, at| {
            of.with(|body| body.apply_impulse_at(impulse, at))
        })
        .register_fn("teleport", |of: &mut BodyOf, to: Dynamic| {
            of.pose_from(to).and_then(|to| of.with(|body| body.teleport(to)))
        })
        .register_fn("move_to", |of: &mut BodyOf, to: Dynamic| {
            of.pose_from(to).and_then(|to| of.with(|body| body.move_to(to)))
        });
}
