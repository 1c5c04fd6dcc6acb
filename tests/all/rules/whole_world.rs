//! The whole world is data: whatever happens in it, a copy and a save continue bit for bit.

use std::collections::BTreeSet;

use proptest::prelude::*;
use tickseal::{Joint, JointId, TimerId};

use super::*;
use crate::support::seeded;

event!(Noise(u32) = "chaos:noise");
op!(Poke(u32) -> u64 = "poke");

#[derive(State)]
struct Imp {
    acquaintance: EntityId,
    memory: Vec<u64>,
    joint: JointId,
    timer: TimerId,
}

#[derive(State)]
struct Mood(u64);

impl Imp {
    fn misbehave(ctx: &mut Ctx<Self>) -> Result {
        let (roll, other, joint) =
            (ctx.random().below(400), ctx.state().acquaintance, ctx.state().joint);
        let count = ctx.iter::<Imp>()?.count() as u32;
        match roll {
            0..=9 if count < 25 => {
                let at = Vec3::new(ctx.random().between(-2.0..2.0), 1.0, 0.0);
                let heavy = ctx.spawn_with(Heavy, |spawn| {
                    spawn.at(at).state::<RigidBody>().trigger = roll == 0
                });
                ctx.state().acquaintance = heavy.or_else(|_| ctx.spawn(Light))?;
            }
            10..=19 if count < 25 => drop(ctx.spawn(Light)),
            20..=27 => ctx.despawn(other)?,
            28..=31 => ctx.despawn(ctx.id())?,
            32..=59 => {
                let pick = ctx.random().below(count) as usize;
                let picked = ctx.iter::<Imp>()?.nth(pick).map(|(imp, _)| imp.id());
                ctx.state().acquaintance = picked.unwrap_or(other);
            }
            60..=99 => {
                let imp = ctx.narrow::<Imp>(other)?.unwrap_or_default();
                let answer = ctx.call_on(imp, Poke(roll))?;
                ctx.state().memory.push(answer);
            }
            100..=104 => ctx.emit(Noise(roll))?,
            105..=119 => ctx.emit_to(other, Noise(roll))?,
            120..=139 => ctx.listen_to("chaos:*", roll < 128)?,
            140 => ctx.hold(true)?,
            141..=199 => ctx.hold(false)?,
            200 => return Err(Error::custom("a tantrum")),
            201 => std::panic::resume_unwind(Box::new("a quiet panic")),
            202 => loop {
                ctx.tick();
            },
            203..=219 => {
                ctx.state().joint = ctx.add_joint(other, &Joint::hinge(Vec3::Y)).unwrap_or(joint)
            }
            220..=229 => ctx.set_motor(joint, 2.0, 1.0)?,
            230..=239 => ctx.remove_joint(joint),
            240..=259 => ctx.body().map_or(Ok(()), |mut body| body.apply_impulse(Vec3::Y))?,
            260..=269 => ctx.state().timer = ctx.call_after(roll % 7, Poke(roll))?,
            270..=271 => ctx.state().timer = ctx.call_every(roll % 5 + 9, Poke(roll))?,
            272..=274 => ctx.state().timer = ctx.emit_after(roll % 9, Noise(roll))?,
            275..=284 => {
                let timer = ctx.state().timer;
                ctx.cancel(timer);
            }
            285..=289 => ctx.freeze(other, roll % 4)?,
            290..=309 => drop(ctx.attach(other, Curse(roll))),
            310..=314 => drop(ctx.attach(other, Imp::default())),
            315..=324 => drop(ctx.attach(other, Swarm(roll))),
            325..=327 => drop(ctx.attach(other, RigidBody::default())),
            328..=333 => drop(ctx.detach::<Curse>(other)),
            334..=337 => drop(ctx.detach::<Imp>(if roll < 336 { other } else { ctx.id() })),
            338..=345 => drop(ctx.detach::<Swarm>(other)),
            346..=348 => drop(ctx.detach::<RigidBody>(other)),
            _ => ctx.shared::<Mood>().0 ^= u64::from(roll),
        }
        Ok(())
    }
}

#[behavior(shared(Mood))]
impl Imp {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        ctx.emit(Noise(0))?;
        if ctx.random().chance(0.1) { Err(Error::custom("stillborn")) } else { Ok(()) }
    }

    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        Imp::misbehave(ctx)
    }

    fn paused_update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        Imp::misbehave(ctx)
    }

    fn dispose(ctx: &mut Ctx<Self>, _: Reason) -> Result {
        Imp::misbehave(ctx)
    }

    fn on_collision(ctx: &mut Ctx<Self>, _: Collision) -> Result {
        Imp::misbehave(ctx)
    }

    fn on_trigger(ctx: &mut Ctx<Self>, _: Trigger) -> Result {
        Imp::misbehave(ctx)
    }

    #[op]
    fn poke(ctx: &mut Ctx<Self>, _: Poke) -> Result<u64> {
        Imp::misbehave(ctx).map(|()| ctx.shared::<Mood>().0)
    }

    #[listener("chaos:*")]
    fn noise(ctx: &mut Ctx<Self>, _: &AnyEvent) -> Result<Flow> {
        Imp::misbehave(ctx).map(|()| Flow::Consume)
    }
}

#[derive(State)]
struct Swarm(u32);

#[behavior(shared(Mood))]
impl Swarm {
    fn update_all(batch: &mut Batch<Self>, _: f32) -> Result {
        batch.states().iter_mut().zip(1..).for_each(|(swarm, place)| swarm.0 += place);
        let last = batch.ctx(batch.len() - 1);
        last.shared::<Mood>().0 ^= 1;
        if last.random().chance(0.02) { last.despawn(last.id()) } else { Ok(()) }
    }

    #[on]
    fn noise(ctx: &mut Ctx<Self>, _: Noise) -> Result {
        if ctx.random().chance(0.02) { Err(Error::custom("startled")) } else { Ok(()) }
    }
}

op!(Lift = "lift");

#[derive(State)]
struct Curse(u32);

#[behavior(requires(Poke), shared(Mood))]
impl Curse {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        let ticks = ctx.state().0 % 20;
        ctx.call_after(ticks, Lift).map(drop)
    }

    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.shared::<Mood>().0 ^= ctx.call(Poke(1))?;
        Ok(())
    }

    fn dispose(ctx: &mut Ctx<Self>, _: Reason) -> Result {
        ctx.call(Poke(2)).map(drop)
    }

    #[op]
    fn lift(ctx: &mut Ctx<Self>, _: Lift) -> Result {
        trace("lifted")?;
        ctx.detach::<Self>(ctx.id()).map(drop)
    }
}

class!(Light = [Imp, Swarm]);
class!(Heavy = [RigidBody, Swarm, Imp]);

#[test]
fn a_copy_and_a_restored_save_continue_bit_for_bit_from_any_tick() {
    let game = || {
        Game::builder("chaos")
            .class::<Light>()
            .class::<Heavy>()
            .behavior::<Curse>()
            .gravity(Vec3::ZERO)
            .max_context_calls(500)
            .build()
            .unwrap()
    };
    let (first_game, other_game, happened) =
        (game(), game(), std::cell::RefCell::new(BTreeSet::new()));
    let meddle = |world: &mut World| {
        if world.tick().0.is_multiple_of(5) {
            world.spawn(Heavy).and_then(|_| world.spawn(Light)).ok();
        }
    };
    let run = seeded(48).run(&(any::<u64>(), 0..150_u32), |(seed, split)| {
        let [mut world, mut copy] =
            [seed, !seed].map(|seed| World::new(&first_game, seed).unwrap());
        // The copy goes into a world with a past of its own, as in a rollback.
        for world in [&mut world, &mut copy] {
            (0..split).for_each(|_| world.step().map(|()| meddle(world)).unwrap());
        }
        copy.clone_from(&world);
        let mut worlds = [World::restore(&other_game, &world.save()).unwrap(), copy, world];
        for _ in 0..70 {
            worlds.iter_mut().for_each(|world| world.step().map(|()| meddle(world)).unwrap());
            for other in &worlds[..2] {
                prop_assert!(
                    other.save() == worlds[2].save() && other.checksum() == worlds[2].checksum(),
                    "{:?}",
                    other.diff(&worlds[2])
                );
            }
            happened.borrow_mut().extend(worlds[2].is_held().then(|| "held".to_owned()));
        }
        happened.borrow_mut().extend(
            worlds[2]
                .take_reports()
                .iter()
                .flat_map(|report| [format!("{:?}", report.code), report.phase.to_string()]),
        );
        happened.borrow_mut().extend(traced());
        let portable =
            World::restore_portable(&other_game, &worlds[2].save_portable().unwrap()).unwrap();
        let by_name =
            |world: &World| world.entities().map(|id| (id, world.describe(id))).collect::<Vec<_>>();
        prop_assert_eq!(by_name(&portable), by_name(&worlds[2]));
        Ok(())
    });
    run.unwrap();
    for kind in [
        "held",
        "lifted",
        "Custom",
        "Panicked",
        "Runaway",
        "Despawned",
        "Disabled",
        "on_create",
        "paused_update",
        "op",
        "event",
        "dispose",
        "collision",
    ] {
        assert!(happened.borrow().contains(kind), "no case had {kind}: {happened:?}");
    }
}
