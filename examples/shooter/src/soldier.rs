//! A player: its input, its loadout, its body and its health.

use std::f32::consts::TAU;

use tickseal::prelude::*;

use crate::referee::Killed;
use crate::weapons::{Damage, Gun};
use crate::{BODIES, HIT_ZONES, SCENERY, Weapon};

const RUN_SPEED: f32 = 6.0;
const JUMP_SPEED: f32 = 5.0;
const GRAVITY: f32 = 14.0;
const FULL_HEALTH: u32 = 100;
const LOWEST_Y: f32 = -10.0;
/// Where a soldier's eyes are, from the middle of its body.
pub const EYES: Vec3 = Vec3::new(0.0, 0.7, 0.0);

/// A player's input.
#[derive(State, Clone, Copy, Debug, PartialEq)]
pub struct Controls {
    /// The stick, along the world's X and Z.
    pub stick: [i8; 2],
    /// Yaw and pitch, in 65,536ths of a turn.
    pub aim: [i16; 2],
    /// Jumps.
    pub jump: bool,
    /// Throws a grenade.
    pub throw: bool,
    /// Fires the gun.
    pub fire: bool,
    /// While firing, the low byte of the tick that was on the player's screen.
    pub seen: u8,
}

impl Input for Controls {
    /// A shot that is only guessed would show a hit and then take it back.
    fn predict(self) -> Self {
        Controls { fire: false, throw: false, seen: 0, ..self }
    }

    /// A shot keeps the aim that it was fired with.
    fn gather(self, newer: Self) -> Self {
        let kept = if self.fire { self } else { newer };
        Controls { jump: self.jump || newer.jump, throw: self.throw || newer.throw, ..kept }
    }
}

impl Controls {
    /// Aims along `direction`.
    pub fn aiming(self, direction: Vec3) -> Self {
        let flat = Vec3 { y: 0.0, ..direction }.length();
        let angles = [direction.x.atan2(direction.z), direction.y.atan2(flat)];
        Controls { aim: angles.map(|angle| (angle / TAU * 65536.0).round() as i16), ..self }
    }

    /// Fires at the world as it was at the tick `seen`.
    pub fn firing(self, seen: Tick) -> Self {
        Controls { fire: true, seen: seen.0 as u8, ..self }
    }

    fn turns(self) -> [Quat; 2] {
        let [yaw, pitch] = self.aim.map(|angle| f32::from(angle) / 65536.0 * TAU);
        [Quat::from_axis_angle(Vec3::Y, yaw), Quat::from_axis_angle(Vec3::X, -pitch)]
    }

    pub(crate) fn direction(self) -> Vec3 {
        let [yaw, pitch] = self.turns();
        yaw * pitch * Vec3::Z
    }
}

/// The two sides.
#[derive(State, Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Team {
    #[default]
    Red,
    Blue,
}

/// The join data, which the backend puts in each player's token.
#[derive(State)]
pub struct Loadout {
    /// Without one, even seats are red.
    pub team: Option<Team>,
    /// A name in `weapons.toml`.
    #[default("rifle")]
    pub weapon: String,
}

#[derive(State)]
pub(crate) struct SpawnPoint {
    team: Team,
}

#[behavior]
impl SpawnPoint {}

op!(Respawn = "respawn");

/// Runs and jumps.
#[derive(State)]
pub struct Soldier {
    /// Its side.
    pub team: Team,
    rising: f32,
    is_grounded: bool,
}

#[behavior]
impl Soldier {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        let hull = Collider::new(Shape::Capsule { radius: 0.35, height: 1.8 });
        let zone = |name, shape, y| {
            Collider::new(shape).offset(Vec3::Y * y).name(name).layers(HIT_ZONES).collides_with(0)
        };
        let body = Body::new(Motion::Kinematic)
            .collider(hull.layers(BODIES).collides_with(SCENERY))
            .collider(zone("head", Shape::Ball(0.18), EYES.y))
            .collider(zone("torso", Shape::Capsule { radius: 0.3, height: 1.4 }, -0.2));
        ctx.add_body(&body.history(true))
    }

    fn init(ctx: &mut Ctx<Self>) -> Result {
        let (id, seat) = (ctx.id(), ctx.seat().unwrap_or_default());
        let Loadout { team, weapon } = ctx.join_data(seat)?;
        ctx.state().team = team.unwrap_or([Team::Red, Team::Blue][seat.index() % 2]);
        ctx.spawn_with(Weapon, |gun| {
            gun.child_of(id).seat(seat).at(EYES).state::<Gun>().weapon = weapon;
        })?;
        Soldier::respawn(ctx, Respawn)
    }

    fn update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        let (controls, position) = (ctx.input::<Controls>(), ctx.pose()?.position);
        if position.y < LOWEST_Y {
            return Soldier::respawn(ctx, Respawn);
        }
        let stick = Vec3::new(controls.stick[0].into(), 0.0, controls.stick[1].into()) / 127.0;
        let soldier = ctx.state();
        soldier.rising = match soldier.is_grounded {
            true if controls.jump => JUMP_SPEED,
            true => -GRAVITY * dt,
            false => soldier.rising - GRAVITY * dt,
        };
        let velocity = stick * (RUN_SPEED / stick.length().max(1.0)) + Vec3::Y * soldier.rising;
        let moved = ctx.move_character(&Character::default(), velocity * dt)?;
        ctx.state().is_grounded = moved.grounded && velocity.y <= 0.0;
        ctx.body()?
            .move_to(Pose { position: position + moved.translation, rotation: controls.turns()[0] })
    }

    #[op]
    fn respawn(ctx: &mut Ctx<Self>, _: Respawn) -> Result {
        let team = ctx.state().team;
        let point =
            ctx.iter::<SpawnPoint>()?.find(|(_, point)| point.team == team).map(|(point, _)| point);
        let point =
            point.ok_or_else(|| Error::custom("the level has no spawn point for a team"))?;
        let scatter =
            Vec3::new(ctx.random().between(-2.0..2.0), 0.0, ctx.random().between(-2.0..2.0));
        ctx.state().rising = 0.0;
        ctx.set_pose(ctx.pose_of(point.id())?.position + scatter)
    }

    #[on]
    fn new_level(ctx: &mut Ctx<Self>, _: LevelLoaded) -> Result {
        Soldier::respawn(ctx, Respawn)
    }
}

/// What a soldier can take.
#[derive(State)]
pub struct Health {
    /// It respawns at 0.
    #[default(FULL_HEALTH)]
    pub points: u32,
}

#[behavior(requires(Respawn))]
impl Health {
    #[op]
    fn damage(ctx: &mut Ctx<Self>, Damage { points, by, team }: Damage) -> Result {
        if ctx.state_of::<Soldier>(ctx.id())?.team == team {
            return Ok(());
        }
        if ctx.state().points > points {
            ctx.state().points -= points;
            return Ok(());
        }
        ctx.state().points = FULL_HEALTH;
        ctx.emit(Killed { by, team })?;
        ctx.call(Respawn)
    }
}
