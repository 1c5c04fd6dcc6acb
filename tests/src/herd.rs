//! Many agents: in a walled yard, with as many awake bodies to compare them with, and on a chase.

use std::fmt::Write;

use tickseal::prelude::*;

/// Sends its agent to a new place whenever it has no way to go.
#[derive(State)]
struct Wanderer;

#[behavior(requires(GoTo))]
impl Wanderer {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        if ctx.nav().is_some_and(|nav| nav.target.is_none() || nav.arrived || nav.unreachable) {
            let [x, z] = [(); 2].map(|()| ctx.random().between(-18.0..18.0));
            ctx.call(GoTo(Vec3::new(x, 0.0, z)))?;
        }
        Ok(())
    }
}

/// Keeps its body rolling on the ground.
#[derive(State)]
struct Roller;

#[behavior]
impl Roller {
    fn update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        let at = ctx.pose()?.position;
        ctx.body()?
            .apply_impulse(Vec3::new(at.z - at.x * 0.2, 0.0, -at.x - at.z * 0.2) * (0.05 * dt))
    }
}

class!(Agent = [NavAgent, Wanderer]);
class!(Ball = [RigidBody, Roller]);

/// `class` is `Agent` or `Ball`.
pub fn yard(class: &str, count: u32) -> GameBuilder {
    let mut level =
        String::from("classes.Block = { behaviors = ['body'], state.body.motion = 'fixed' }\n");
    let walls = [(-8, -10), (8, -4), (-8, 4), (8, 10)].map(|(x, z)| ([x, 1, z], [14, 2, 1]));
    let fence = [
        ([0, 1, 21], [44, 4, 2]),
        ([0, 1, -21], [44, 4, 2]),
        ([21, 1, 0], [2, 4, 44]),
        ([-21, 1, 0], [2, 4, 44]),
    ];
    for (at, size) in [([0, -1, 0], [40, 2, 40])].into_iter().chain(walls).chain(fence) {
        writeln!(
            level,
            "[[spawn]]\nclass = 'Block'\npose.position = {at:?}\nstate.body.shape.box = {size:?}"
        )
        .unwrap();
    }
    for index in 0..count {
        let at = [
            (index % 30) as f32 * 1.2 - 17.5,
            0.5,
            (index / 30) as f32 * 1.2 - 2.5 + if index >= 150 { 2.5 } else { 0.0 },
        ];
        writeln!(level, "[[spawn]]\nclass = '{class}'\npose.position = {at:?}").unwrap();
    }
    Game::builder("yard").class::<Agent>().class::<Ball>().level("yard.toml", level)
}

/// Goes to and fro along Z, on the far side of the wall.
#[derive(State)]
struct Prey {
    speed: f32,
}

#[behavior]
impl Prey {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let way = ctx.time() as f32 * ctx.state().speed;
        ctx.set_pose(Vec3::new(30.0, 0.0, (way % 40.0 - 20.0).abs() - 10.0))
    }
}

#[derive(State)]
struct Chaser;

#[behavior(requires(GoTo))]
impl Chaser {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let prey = ctx.singleton::<Prey>()?.0.id();
        ctx.call(GoTo(ctx.pose_of(prey)?.position))
    }
}

class!(Quarry = [Prey]);
class!(Hunter = [Chaser, NavAgent]);

/// A level of 126 m, in which agents are sent to their prey on every tick. A wall of 100 m may be between.
pub fn chase(count: u32, has_wall: bool, prey_speed: f32) -> GameBuilder {
    let mut level = format!(
        "classes.Block = {{ behaviors = ['body'], state.body.motion = 'fixed' }}
        [[spawn]]\nclass = 'Block'\npose.position = [0, -0.5, 0]\nstate.body.shape.box = [126, 1, 126]
        [[spawn]]\nclass = 'Quarry'\nstate.prey.speed = {prey_speed}\n"
    );
    if has_wall {
        level += "[[spawn]]\nclass = 'Block'\npose.position = [0, 1.5, 0]\nstate.body.shape.box = [1, 3, 100]\n";
    }
    for index in 0..count {
        let at = [-20.0 - (index / 10) as f32, 0.0, (index % 10) as f32 * 1.5];
        writeln!(level, "[[spawn]]\nclass = 'Hunter'\npose.position = {at:?}").unwrap();
    }
    Game::builder("chase").class::<Quarry>().class::<Hunter>().level("chase.toml", level)
}
