//! A script's physics. Where Rust has a builder, a script gives a map with the same names.

use rhai::Dynamic;
use tickseal::{
    Axis, Body, Cast, Character, Collider, Combine, EntityId, Hit, JointKind, Jointed, Motion,
    Pose, Quat, Shape, State, Vec3,
};
use tickseal_world::engine::JointedEnds;

use super::entities::pose_from;
use super::versions::{is_version_1, options_from, require_version_2};
use super::{Context, Members, entity};
use crate::convert::{Answer, described, table, typed};
use crate::world_scope::with_ctx;

#[derive(State)]
struct ColliderOptions {
    shape: Shape,
    offset: Pose,
    #[default(1.0)]
    mass: f32,
    #[default(0.5)]
    friction: f32,
    restitution: f32,
    friction_combine: Combine,
    restitution_combine: Combine,
    trigger: bool,
    one_way: bool,
    name: String,
    #[default(1)]
    layers: u32,
    #[default(u32::MAX)]
    collides_with: u32,
}

#[derive(State, tickseal::engine::Versioned)]
struct BodyOptions {
    motion: Motion,
    colliders: Vec<ColliderOptions>,
    velocity: Vec3,
    #[since_sim_version_2]
    spin: Vec3,
    #[since_sim_version_2]
    force: Vec3,
    #[since_sim_version_2]
    torque: Vec3,
    #[since_sim_version_2]
    locked: Vec<Axis>,
    #[since_sim_version_2]
    obstacle: bool,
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
                .friction(given.friction)
                .friction_combine(given.friction_combine)
                .restitution_combine(given.restitution_combine);
            let named =
                solid.restitution(given.restitution).trigger(given.trigger).name(&given.name);
            named.layers(given.layers).collides_with(given.collides_with).one_way(given.one_way)
        };
        let body =
            Body::new(self.motion).velocity(self.velocity).damping(self.damping, self.spin_damping);
        let body = body
            .gravity_scale(self.gravity_scale)
            .spin(self.spin)
            .force(self.force)
            .torque(self.torque)
            .locked(&self.locked)
            .obstacle(self.obstacle)
            .upright(self.upright)
            .continuous(self.continuous);
        self.colliders.into_iter().map(collider).fold(body.history(self.history), Body::collider)
    }
}

fn add_body(c: &mut Context, mut options: Dynamic) -> Answer<()> {
    if !is_version_1(c.0)?
        && let Ok(mut fields) = options.as_map_mut()
        && let Some(Ok(mut colliders)) = fields.get_mut("colliders").map(Dynamic::as_array_mut)
    {
        // A position will do for an offset, as for any other pose.
        for mut collider in colliders.iter_mut().filter_map(|collider| collider.as_map_mut().ok()) {
            if let Some(offset) = collider.get_mut("offset").filter(|offset| offset.is::<Vec3>()) {
                *offset = table([("position", offset.take())]);
            }
        }
    }
    let options: BodyOptions = options_from(options)?;
    with_ctx(c.0, |ctx| ctx.add_body(&options.body()))
}

#[derive(State, tickseal::engine::Versioned)]
struct JointOptions {
    kind: JointKind,
    #[default(Vec3::X)]
    axis: Vec3,
    anchors: [Vec3; 2],
    limits: Option<[f32; 2]>,
    #[since_sim_version_2]
    length: Option<f32>,
    #[default(Jointed::default().stiffness)]
    #[since_sim_version_2]
    stiffness: f32,
    #[default(Jointed::default().damping)]
    #[since_sim_version_2]
    damping: f32,
}

fn add_joint(c: &mut Context, other: i64, options: Dynamic) -> Answer {
    let (given, other): (JointOptions, _) = (options_from(options)?, entity(other));
    if matches!(given.kind, JointKind::Spring | JointKind::Rope) {
        require_version_2("a spring or a rope")?;
    }
    let mut joint = Jointed::default();
    (joint.kind, joint.axis, joint.limits) = (given.kind, given.axis, given.limits);
    (joint.length, joint.stiffness, joint.damping) = (given.length, given.stiffness, given.damping);
    with_ctx(c.0, |ctx| {
        let mut distance = 0.0;
        if matches!(given.kind, JointKind::Spring | JointKind::Rope) {
            let ends = [
                ctx.pose()? * given.anchors[0].into(),
                ctx.pose_of(other)? * given.anchors[1].into(),
            ];
            distance = (ends[0].position - ends[1].position).length();
        }
        ctx.add_joint(other, &joint.between(given.anchors, distance)).map(described)
    })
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

#[derive(State, tickseal::engine::Versioned)]
struct CharacterOptions {
    #[default(std::f32::consts::FRAC_PI_4)]
    max_slope: f32,
    #[default(0.3)]
    step_height: f32,
    #[default(400.0)]
    #[since_sim_version_2]
    push_force: f32,
    #[since_sim_version_2]
    drop_through: bool,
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
    Ok(with_ctx(c.0, |ctx| ctx.cast(&cast))?.map_or(Dynamic::UNIT, hit_table))
}

fn hit_table(hit: Hit) -> Dynamic {
    table([
        ("entity", described(hit.entity)),
        ("collider", described(hit.collider)),
        ("distance", hit.distance.into()),
        ("point", Dynamic::from(hit.point)),
        ("normal", Dynamic::from(hit.normal)),
    ])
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
    let CharacterOptions { max_slope, step_height, push_force, drop_through } =
        options_from(options)?;
    let character = Character::default().max_slope(max_slope).step_height(step_height);
    let character = character.push_force(push_force).drop_through(drop_through);
    let moved = with_ctx(c.0, |ctx| ctx.move_character(&character, wanted))?;
    let (translation, grounded) =
        (("translation", Dynamic::from(moved.translation)), ("grounded", moved.grounded.into()));
    // A script may keep all that it is given, so version 1 gives only what it had.
    if is_version_1(c.0)? {
        return Ok(table([translation, grounded]));
    }
    Ok(table([
        translation,
        grounded,
        ("ground", described(moved.ground)),
        ("hit", moved.hit.map_or(Dynamic::UNIT, hit_table)),
    ]))
}

pub(super) fn register(members: &mut Members<'_>) {
    members
        .method("add_body", add_body)
        .method("add_joint", add_joint)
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
}
