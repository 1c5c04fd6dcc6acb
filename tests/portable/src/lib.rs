//! The pile: a game that uses every kind of shape and joint, and whose bodies sleep and wake.
//!
//! The golden replay of `sim_version` 1 was recorded from it, so its rules may never change.

mod course;
mod gauntlet;

use std::error::Error;

pub use course::course;
pub use gauntlet::{RUNAWAYS, gauntlet};
use tickseal::prelude::*;
use tickseal::{Character, Joint, JointId, Mesh, Replay};

const PILE_END: u64 = 0xa013_3e67_fdd1_bee1;
const COURSE_END: u64 = 0x03f1_fe6f_5fdc_0fac;
/// Under each `sim_version`.
const GAUNTLET_ENDS: [u64; 2] = [0x8837_0699_095e_1610, 0x78f1_22a0_e69c_6d6e];
/// The bodies in the golden replay's game.
pub const GOLDEN_BODIES: u32 = 40;

/// Runs each version's golden replay, which checks each tick, and then checks all 64 bits of the
/// last. Then does the same for the end of the gauntlet.
pub fn verify_golden() -> Result<(), Box<dyn Error>> {
    let end_of = |game: GameBuilder, bytes: &[u8]| -> Result<u64, Box<dyn Error>> {
        let mut replay = Replay::open(&game.build()?, bytes)?;
        while replay.step()? {}
        Ok(replay.checksum().0)
    };
    let replays = [
        end_of(pile(GOLDEN_BODIES), include_bytes!("../pile-sim1.replay"))?,
        end_of(course(), include_bytes!("../course-sim2.replay"))?,
    ];
    match (replays, [gauntlet::run(1)?.0, gauntlet::run(2)?.0]) {
        ([PILE_END, COURSE_END], GAUNTLET_ENDS) => Ok(()),
        ends => Err(format!("the golden replays and the gauntlet end as {ends:x?}").into()),
    }
}

/// A player's input.
#[derive(State, Clone, Copy)]
pub struct Walk {
    /// The heading, in 256ths of a turn.
    pub heading: u8,
    /// Whether to throw a fast ball that way.
    pub throw: bool,
}

impl Input for Walk {}

#[derive(State)]
struct Walker {
    throws_at: Tick,
}

#[behavior]
impl Walker {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        ctx.set_pose(Vec3::new(-3.0, 1.5, f32::from(ctx.seat().unwrap_or_default().0) * 1.5))?;
        ctx.add_body(
            &Body::new(Motion::Kinematic)
                .collider(Collider::new(Shape::Capsule { radius: 0.4, height: 1.6 })),
        )
    }

    fn update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        let walk = ctx.input::<Walk>();
        let (sine, cosine) = (f32::from(walk.heading) * std::f32::consts::TAU / 256.0).sin_cos();
        let heading = Vec3::new(cosine, 0.0, sine);
        ctx.move_character(&Character::default(), (heading * 2.0 - Vec3::Y) * dt)?;
        if walk.throw && ctx.tick() >= ctx.state().throws_at {
            ctx.state().throws_at = ctx.tick() + 90;
            let from = ctx.pose()?.position + heading;
            ctx.spawn_with(Bullet, |bullet| {
                bullet.at(from).state::<Flight>().velocity = heading * 60.0
            })?;
        }
        Ok(())
    }
}

#[derive(State)]
struct Flight {
    velocity: Vec3,
    impulses: f32,
    #[default(100)]
    ticks_left: u32,
}

#[behavior]
impl Flight {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        let body = Body::new(Motion::Dynamic).velocity(ctx.state().velocity).continuous(true);
        ctx.add_body(&body.collider(Collider::new(Shape::Ball(0.15)).mass(0.2)))
    }

    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.state().ticks_left -= 1;
        if ctx.state().ticks_left == 0 { ctx.despawn(ctx.id()) } else { Ok(()) }
    }

    fn on_collision(ctx: &mut Ctx<Self>, collision: Collision) -> Result {
        ctx.state().impulses += collision.impulse;
        Ok(())
    }
}

/// One link of a chain, joined to the link before it.
#[derive(State)]
struct Link {
    before: EntityId,
    kind: u32,
    joint: Option<JointId>,
}

#[behavior]
impl Link {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        Link::join(ctx)
    }

    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        match (ctx.tick().0 % 400, ctx.state().joint, ctx.state().kind) {
            (50, Some(joint), 0) => ctx.set_motor(joint, 3.0, 20.0),
            (90, Some(joint), 0) => ctx.set_motor(joint, 0.0, 5.0),
            (130, Some(joint), 1) => {
                ctx.remove_joint(joint);
                Ok(())
            }
            (140, _, 1) => Link::join(ctx),
            _ => Ok(()),
        }
    }
}

impl Link {
    fn join(ctx: &mut Ctx<Self>) -> Result {
        let Link { before, kind, .. } = *ctx.state();
        let joint = match kind {
            0 => Joint::hinge(Vec3::Z).limits(-0.9, 1.1),
            1 => Joint::ball(),
            2 => Joint::slider(Vec3::X).limits(-0.1, 0.2),
            _ => Joint::fixed(),
        };
        ctx.state().joint =
            Some(ctx.add_joint(before, &joint.anchors(Vec3::X * -0.6, Vec3::X * 0.6))?);
        Ok(())
    }
}

/// Builds the pile, and now and then kicks a part of it awake.
#[derive(State)]
struct Builder {
    bodies: Vec<EntityId>,
}

#[derive(State)]
struct Size(u32);

#[behavior(props = Size)]
impl Builder {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        let shapes = [
            Shape::Box(Vec3::new(0.8, 0.6, 0.8)),
            Shape::MeshHull("rock".into()),
            Shape::Cylinder { radius: 0.4, height: 0.6 },
            Shape::MeshBox("rock".into()),
        ];
        for index in 0..ctx.props().0 {
            let (group, place) = (index / 5, index % 5);
            let corner = Vec3::new((group % 10) as f32 * 7.0, 0.8, (group / 10) as f32 * 3.0);
            let before = ctx.state().bodies.last().copied().unwrap_or_default();
            let body = if group % 4 == 1 && place > 0 {
                ctx.spawn_with(Chained, |link| {
                    *link.at(corner + Vec3::X * (place as f32 * 1.2)).state() =
                        Link { before, kind: place - 1, joint: None };
                    link.state::<RigidBody>().shape = shapes[0].clone();
                })?
            } else {
                let rotation = Quat::from_axis_angle(Vec3::Y, ctx.random().between(0.0..1.0));
                let position = corner + Vec3::new(0.12, 0.85, 0.0) * place as f32;
                ctx.spawn_with(Loose, |loose| {
                    let body = loose.at(Pose { position, rotation }).state::<RigidBody>();
                    (body.shape, body.damping) =
                        (shapes[(group + place) as usize % 4].clone(), 0.5);
                })?
            };
            ctx.state().bodies.push(body);
        }
        Ok(())
    }

    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        if ctx.tick().0.is_multiple_of(45) {
            let count = ctx.state().bodies.len() as u32;
            let index = ctx.random().below(count) as usize;
            let body = ctx.state().bodies[index];
            ctx.body_of(body)?.apply_impulse(Vec3::new(0.5, 3.0, 0.3))?;
        }
        Ok(())
    }
}

class!(Person = [Walker]);
class!(Bullet = [Flight]);
class!(Loose = [RigidBody]);
class!(Chained = [RigidBody, Link]);
class!(Site = [Builder]);

fn terrain() -> Mesh {
    const SIDE: u32 = 12;
    let vertex = |i: u32| {
        Vec3::new(
            (i % SIDE) as f32 * 9.0 - 18.0,
            (i * 7 % 5) as f32 * 0.04,
            (i / SIDE) as f32 * 9.0 - 30.0,
        )
    };
    let cells = (0..SIDE * (SIDE - 1)).filter(|i| i % SIDE != SIDE - 1);
    let triangles = cells.flat_map(|i| [[i, i + SIDE, i + 1], [i + 1, i + SIDE, i + SIDE + 1]]);
    Mesh::new((0..SIDE * SIDE).map(vertex).collect(), triangles.collect())
}

fn rock() -> Mesh {
    let part =
        |i: u32, bit: u32| if i >> bit & 1 == 1 { 0.4 - (i % 3) as f32 * 0.04 } else { -0.35 };
    Mesh::new(
        (0..8).map(|i| Vec3::new(part(i, 0), part(i, 1), part(i, 2))).collect(),
        vec![[0, 1, 2], [5, 6, 7], [3, 4, 7]],
    )
}

/// The game, with this many bodies beside the ground and the players.
pub fn pile(bodies: u32) -> GameBuilder {
    let level = format!(
        r#"
        [[spawn]]
        class = "Loose"
        state.body = {{ motion = "fixed", shape.mesh_triangles = "terrain" }}

        [[spawn]]
        class = "Site"
        props.builder = {bodies}
        "#
    );
    Game::builder("pile")
        .input::<Walk>()
        .player::<Person>()
        .class::<Bullet>()
        .class::<Loose>()
        .class::<Chained>()
        .class::<Site>()
        .collision_mesh("terrain", terrain())
        .collision_mesh("rock", rock())
        .level("pile.toml", level)
}
