//! A composed game at scale, beside the same rules as plain loops.
//!
//! Each unit has three behaviors. Shots spawn, follow their target, call an operation on it, emit
//! an event and despawn. A confirmed-only behavior counts the hits.

use std::hint::black_box;

use tickseal::prelude::*;

use crate::frames::{ClientFrames, DEPTH, DT};

/// From one shot of a unit to its next.
pub const RELOAD_TICKS: u32 = 100;
/// From a shot to its hit.
pub const FLIGHT_TICKS: u32 = 30;

op!(Hurt(i32) = "hurt");
event!(Landed { damage: i32 } = "shot:landed");

/// Bounces about in a box.
#[derive(State, Clone, Copy, PartialEq, Debug)]
pub struct Mover {
    /// Where it is.
    pub position: Vec3,
    velocity: Vec3,
}

impl Mover {
    /// Moves it on by a tick.
    #[inline]
    pub fn advance(&mut self, dt: f32) {
        self.position += self.velocity * dt;
        if self.position.x.abs() > 100.0 {
            self.velocity.x = -self.velocity.x;
        }
    }
}

#[behavior]
impl Mover {
    fn update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        ctx.state().advance(dt);
        Ok(())
    }
}

#[derive(State, Clone, Copy)]
struct Gun {
    target: EntityId,
    cooldown: u32,
}

#[behavior]
impl Gun {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let gun = ctx.state();
        if gun.cooldown > 0 {
            gun.cooldown -= 1;
            return Ok(());
        }
        gun.cooldown = RELOAD_TICKS - 1;
        let target = gun.target;
        let position = ctx.state_of::<Mover>(ctx.id())?.position;
        let shot = Homing { position, target, ticks_left: FLIGHT_TICKS };
        ctx.spawn_with(Shot, |spawn| *spawn.state() = shot).map(drop)
    }
}

#[derive(State, Clone, Copy)]
struct Health {
    #[default(1000)]
    points: i32,
}

#[behavior]
impl Health {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let health = ctx.state();
        health.points = (health.points + 1).min(1000);
        Ok(())
    }

    #[op]
    fn hurt(ctx: &mut Ctx<Self>, Hurt(damage): Hurt) -> Result {
        ctx.state().points -= damage;
        Ok(())
    }
}

#[derive(State, Clone, Copy)]
struct Homing {
    position: Vec3,
    target: EntityId,
    ticks_left: u32,
}

#[behavior]
impl Homing {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let target = ctx.state().target;
        let goal = ctx.state_of::<Mover>(target)?.position;
        let shot = ctx.state();
        shot.position += (goal - shot.position) * 0.1;
        shot.ticks_left -= 1;
        if shot.ticks_left > 0 {
            return Ok(());
        }
        if let Some(health) = ctx.narrow::<Health>(target)? {
            ctx.call_on(health, Hurt(40))?;
        }
        ctx.emit(Landed { damage: 40 })?;
        ctx.despawn(ctx.id())
    }
}

#[derive(State)]
struct Score {
    damage: i64,
}

#[behavior(confirmed_only)]
impl Score {
    #[on]
    fn landed(ctx: &mut Ctx<Self>, Landed { damage }: Landed) -> Result {
        ctx.state().damage += i64::from(damage);
        Ok(())
    }
}

class!(Unit = [Mover, Gun, Health]);
class!(Shot = [Homing]);
class!(Referee = [Score]);

/// A unit's start: how it moves, the index of an earlier unit that it shoots at, and its cooldown.
pub fn start_of(index: usize) -> (Mover, usize, u32) {
    let mut random = Random::new(index as u64);
    let mut vector = |size: f32| Vec3::from([(); 3].map(|()| random.between(-size..size)));
    let mover = Mover { position: vector(100.0), velocity: vector(5.0) };
    let target = (index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 33;
    (mover, target as usize % index.max(1), index as u32 % RELOAD_TICKS)
}

fn world_of(units: usize) -> World {
    let game = Game::builder("skirmish").class::<Unit>().class::<Shot>().start_with::<Referee>();
    let mut world = World::new(&game.build().unwrap(), 0).unwrap();
    let mut ids: Vec<EntityId> = Vec::new();
    for index in 0..units {
        let (mover, target, cooldown) = start_of(index);
        // The first unit has nobody to shoot at.
        let gun = match ids.get(target) {
            Some(&target) => Gun { target, cooldown },
            None => Gun { target: EntityId::default(), cooldown: u32::MAX },
        };
        let id = world.spawn_with(Unit, |spawn| {
            *spawn.state() = mover;
            *spawn.state() = gun;
        });
        ids.push(id.unwrap());
    }
    world
}

#[derive(Clone, Copy)]
struct PlainUnit {
    mover: Mover,
    target: u32,
    cooldown: u32,
    points: i32,
}

#[derive(Clone, Copy)]
struct PlainShot {
    position: Vec3,
    target: u32,
    ticks_left: u32,
}

/// The floor: the same rules in the same order, with indices for ids. It takes no checksum.
#[derive(Clone)]
struct Plain {
    units: Vec<PlainUnit>,
    shots: Vec<PlainShot>,
    damage: i64,
}

impl Plain {
    fn new(units: usize) -> Self {
        let unit = |index| {
            let (mover, target, cooldown) = start_of(index);
            let cooldown = if index == 0 { u32::MAX } else { cooldown };
            PlainUnit { mover, target: target as u32, cooldown, points: 1000 }
        };
        Plain { units: (0..units).map(unit).collect(), shots: Vec::new(), damage: 0 }
    }

    fn step(&mut self) {
        let (dt, flying) = (black_box(DT), self.shots.len());
        for unit in &mut self.units {
            unit.mover.advance(dt);
            if unit.cooldown > 0 {
                unit.cooldown -= 1;
            } else {
                unit.cooldown = RELOAD_TICKS - 1;
                let (position, target) = (unit.mover.position, unit.target);
                self.shots.push(PlainShot { position, target, ticks_left: FLIGHT_TICKS });
            }
            unit.points = (unit.points + 1).min(1000);
        }
        for shot in &mut self.shots[..flying] {
            let target = &mut self.units[shot.target as usize];
            shot.position += (target.mover.position - shot.position) * 0.1;
            shot.ticks_left -= 1;
            if shot.ticks_left == 0 {
                target.points -= 40;
                self.damage += 40;
            }
        }
        self.shots.retain(|shot| shot.ticks_left > 0);
    }
}

/// The ticks that pass before any is measured, so that the air is full of shots.
pub const WARM_UP_TICKS: usize = 120;

/// What every side must agree on.
#[derive(Debug, PartialEq)]
pub struct Ending {
    /// Each unit's health.
    pub points: Vec<i32>,
    /// The bits of each shot's position, sorted.
    pub shots: Vec<[u32; 3]>,
}

impl Ending {
    /// From the units in their order, and the shots in any.
    pub fn new(points: impl Iterator<Item = i32>, shots: impl Iterator<Item = Vec3>) -> Self {
        let mut shots: Vec<_> = shots.map(|at| <[f32; 3]>::from(at).map(f32::to_bits)).collect();
        shots.sort_unstable();
        Ending { points: points.collect(), shots }
    }

    /// That of Tickseal's predicted world, and the damage that its confirmed one has counted.
    pub fn of(frames: &ClientFrames) -> (Self, i64) {
        let points = frames.predicted.iter::<Health>().map(|(_, health)| health.points);
        let shots = frames.predicted.iter::<Homing>().map(|(_, shot)| shot.position);
        (Ending::new(points, shots), frames.confirmed.singleton::<Score>().unwrap().1.damage)
    }
}

/// The skirmish in Tickseal.
pub fn frames(units: usize) -> ClientFrames {
    let mut world = world_of(units);
    (0..WARM_UP_TICKS).for_each(|_| world.step().unwrap());
    ClientFrames::new(world)
}

/// The same frames as plain loops.
pub struct Floor {
    confirmed: Plain,
    ahead: Plain,
}

impl Floor {
    /// Warmed up like [`frames`].
    pub fn new(units: usize) -> Self {
        let mut confirmed = Plain::new(units);
        (0..WARM_UP_TICKS).for_each(|_| confirmed.step());
        Floor { ahead: confirmed.clone(), confirmed }
    }

    /// Runs one.
    pub fn frame(&mut self) {
        self.confirmed.step();
        self.ahead.units.clone_from(&self.confirmed.units);
        self.ahead.shots.clone_from(&self.confirmed.shots);
        (0..DEPTH).for_each(|_| self.ahead.step());
    }

    /// As [`Ending::of`].
    pub fn ending(&self) -> (Ending, i64) {
        let points = self.ahead.units.iter().map(|unit| unit.points);
        (
            Ending::new(points, self.ahead.shots.iter().map(|shot| shot.position)),
            self.confirmed.damage,
        )
    }
}
