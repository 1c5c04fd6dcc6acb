//! A composed game in the shapes that the skirmish lacks, beside the same rules as plain loops.
//!
//! Its classes have six and four behaviors, one updates them in another order than it lists them,
//! and one behavior is late. The two classes are spawned in a mix, and units die and are replaced
//! all over the order.

use std::hint::black_box;

use tickseal::prelude::*;

use crate::frames::{ClientFrames, DEPTH, DT};

const WARM_UP_TICKS: usize = 600;

/// Declares a behavior whose update needs only its own state, and gives the floor the same rule.
macro_rules! rule {
    ($(#[$behavior:meta] $name:ident { $($field:ident: $type:ty),* } |$this:ident, $dt:pat_param| $body:expr;)*) => {$(
        #[derive(State, Clone, Copy, Debug, PartialEq)]
        struct $name { $($field: $type),* }

        impl $name {
            fn advance(&mut self, $dt: f32) {
                let $this = self;
                $body;
            }
        }

        #[$behavior]
        impl $name {
            fn update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
                ctx.state().advance(dt);
                Ok(())
            }
        }
    )*};
}

rule! {
    #[behavior] Fall { height: f32, speed: f32 } |fall, dt| {
        fall.speed = if fall.height < 0.0 { 5.0 } else { fall.speed - 9.8 * dt };
        fall.height += fall.speed * dt;
    };
    #[behavior] Spin { angle: f32 } |spin, dt| spin.angle += dt;
    #[behavior] Mana { points: u32 } |mana, _| mana.points = (mana.points + 1).min(100);
    #[behavior] Heat { degrees: f32 } |heat, dt| heat.degrees += (20.0 - heat.degrees) * dt;
    #[behavior(phase = late)] Animation { frame: u8 } |animation, _| animation.frame = (animation.frame + 1) % 24;
}

#[derive(State, Clone, Copy, Debug, PartialEq)]
struct Lifetime {
    ticks_left: u32,
}

/// Whether a new unit is a mage, and how long it lives.
fn roll(random: &mut Random) -> (bool, Lifetime) {
    (random.chance(0.5), Lifetime { ticks_left: 1 + random.below(400) })
}

#[behavior]
impl Lifetime {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let lifetime = ctx.state();
        lifetime.ticks_left -= 1;
        if lifetime.ticks_left > 0 {
            return Ok(());
        }
        match roll(ctx.random()) {
            (true, lifetime) => ctx.spawn_with(Mage, |spawn| *spawn.state() = lifetime)?,
            (false, lifetime) => ctx.spawn_with(Knight, |spawn| *spawn.state() = lifetime)?,
        };
        ctx.despawn(ctx.id())
    }
}

class!(Mage = [Lifetime, Fall, Spin, Mana, Heat, Animation], update = [Heat, Mana, Fall, Spin]);
class!(Knight = [Spin, Lifetime, Animation, Fall]);

/// The melee in Tickseal.
pub fn frames(units: usize) -> ClientFrames {
    let game = Game::builder("melee").class::<Mage>().class::<Knight>().build().unwrap();
    let (mut world, mut random) = (World::new(&game, 0).unwrap(), Random::new(1));
    for _ in 0..units {
        let spawned = match roll(&mut random) {
            (true, lifetime) => world.spawn_with(Mage, |spawn| *spawn.state() = lifetime),
            (false, lifetime) => world.spawn_with(Knight, |spawn| *spawn.state() = lifetime),
        };
        spawned.unwrap();
    }
    (0..WARM_UP_TICKS).for_each(|_| world.step().unwrap());
    ClientFrames::new(world)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Unit {
    lifetime: Lifetime,
    fall: Fall,
    spin: Spin,
    animation: Animation,
    magic: Option<(Mana, Heat)>,
}

impl Unit {
    fn new((is_mage, lifetime): (bool, Lifetime)) -> Self {
        Unit { lifetime, magic: is_mage.then(Default::default), ..Unit::default() }
    }
}

fn step(units: &mut Vec<Unit>, random: &mut Random) {
    let (dt, count) = (black_box(DT), units.len());
    for index in 0..count {
        let unit = &mut units[index];
        if let Some((mana, heat)) = &mut unit.magic {
            heat.advance(dt);
            mana.advance(dt);
        }
        unit.fall.advance(dt);
        unit.spin.advance(dt);
        unit.animation.advance(dt);
        unit.lifetime.ticks_left -= 1;
        if unit.lifetime.ticks_left == 0 {
            units.push(Unit::new(roll(random)));
        }
    }
    units.retain(|unit| unit.lifetime.ticks_left > 0);
}

/// The same frames as plain loops.
pub struct Floor {
    confirmed: Vec<Unit>,
    random: Random,
    ahead: Vec<Unit>,
}

impl Floor {
    /// Warmed up like [`frames`].
    pub fn new(units: usize) -> Self {
        let mut random = Random::new(1);
        let mut confirmed = (0..units).map(|_| Unit::new(roll(&mut random))).collect();
        let mut random = Random::new(0);
        (0..WARM_UP_TICKS).for_each(|_| step(&mut confirmed, &mut random));
        Floor { confirmed, random, ahead: Vec::new() }
    }

    /// Runs one.
    pub fn frame(&mut self) {
        step(&mut self.confirmed, &mut self.random);
        self.ahead.clone_from(&self.confirmed);
        let mut random = self.random.clone();
        (0..DEPTH).for_each(|_| step(&mut self.ahead, &mut random));
    }

    /// Whether Tickseal's predicted world has the same units, in the same order.
    pub fn agrees_with(&self, frames: &ClientFrames) -> bool {
        let world = &frames.predicted;
        let unit = |id| -> Result<Unit> {
            let magic = world.state_of(id).ok().copied().zip(world.state_of(id).ok().copied());
            Ok(Unit {
                lifetime: *world.state_of(id)?,
                fall: *world.state_of(id)?,
                spin: *world.state_of(id)?,
                animation: *world.state_of(id)?,
                magic,
            })
        };
        world.entities().map(unit).eq(self.ahead.iter().copied().map(Ok))
    }
}
