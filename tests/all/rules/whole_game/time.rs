//! Freezes, holds, update phases and failure policies.

use crate::rules::*;

op!(Freeze(EntityId, u32) = "freeze");
op!(Hold(bool) = "hold");
op!(Revive(Has<Brittle>) = "revive");
event!(Ping = "ping");

#[derive(State)]
struct Warden;

#[behavior]
impl Warden {
    #[op]
    fn freeze(ctx: &mut Ctx<Self>, Freeze(id, ticks): Freeze) -> Result {
        ctx.freeze(id, ticks)
    }

    #[op]
    fn hold(ctx: &mut Ctx<Self>, Hold(held): Hold) -> Result {
        ctx.hold(held)
    }

    #[op]
    fn revive(ctx: &mut Ctx<Self>, Revive(brittle): Revive) -> Result {
        ctx.enable(brittle)
    }
}

#[derive(State)]
struct Clock {
    updates: u32,
    pauses: u32,
    pings: u32,
}

#[behavior]
impl Clock {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.state().updates += 1;
        Ok(())
    }

    fn paused_update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.state().pauses += 1;
        Ok(())
    }

    #[on]
    fn ping(ctx: &mut Ctx<Self>, _: Ping) -> Result {
        ctx.state().pings += 1;
        Ok(())
    }
}

#[derive(State)]
struct Herd(u32);

#[behavior]
impl Herd {
    fn update_all(herd: &mut Batch<Self>, _: f32) -> Result {
        herd.states().iter_mut().for_each(|member| member.0 += 1);
        Ok(())
    }
}

class!(Keeper = [Warden]);
class!(Faller = [Clock, Herd, RigidBody]);

fn warden(world: &mut World) -> Has<Warden> {
    let keeper = world.spawn(Keeper).unwrap();
    has(world, keeper)
}

#[test]
fn g8_a_frozen_entity_skips_exactly_its_ticks_and_then_goes_on_as_it_was() {
    let mut world = world!(Keeper, Faller);
    let warden = warden(&mut world);
    let [frozen, free] =
        [0.0, 5.0].map(|x| world.spawn_with(Faller, |faller| _ = faller.at(Vec3::X * x)).unwrap());
    step(&mut world, 10);
    let before = (world.pose(frozen), world.velocity(frozen));
    world.call_on(warden, Freeze(frozen, 5)).unwrap();
    world.emit(Ping).unwrap();
    step(&mut world, 3);
    let mut world = restored(&world);
    step(&mut world, 2);
    assert_eq!(
        (world.is_frozen(frozen), (world.pose(frozen), world.velocity(frozen))),
        (Ok(true), before)
    );
    let falls_to = world.pose(free).unwrap().position.y;
    step(&mut world, 5);
    let counts = |id| {
        let Clock { updates, pauses, pings } = *state(&world, id);
        [updates, state::<Herd>(&world, id).0, pauses, pings]
    };
    assert_eq!([counts(frozen), counts(free)], [[15, 15, 5, 1], [20, 20, 0, 1]]);
    assert_eq!(world.pose(frozen).unwrap().position.y, falls_to);
}

#[test]
fn g8_the_world_goes_on_when_the_last_holder_lets_go_and_a_freeze_waits_for_it() {
    let mut world = world!(Keeper, Faller);
    let ([first, second], faller) =
        ([(); 2].map(|()| warden(&mut world)), world.spawn(Faller).unwrap());
    world.call_on(first, Freeze(faller, 2)).unwrap();
    [first, second].into_iter().for_each(|holder| world.call_on(holder, Hold(true)).unwrap());
    world.hold(true);
    world.call_on(first, Hold(false)).unwrap();
    world.hold(false);
    step(&mut world, 5);
    assert!(world.is_held());
    world.despawn(second.id()).unwrap();
    step(&mut world, 3);
    assert_eq!((world.is_held(), state::<Clock>(&world, faller).updates), (false, 1));
}

macro_rules! tracers {
    ($($name:ident($($argument:tt)*) $hook:ident: $context:ident;)*) => {$(
        #[derive(State)]
        struct $name;

        #[behavior($($argument)*)]
        impl $name {
            fn $hook(_: &mut $context<Self>, _: f32) -> Result {
                trace(stringify!($name))
            }
        }
    )*};
}
tracers! {
    Late(phase = late) update: Ctx;
    Usual() update: Ctx;
    Early(phase = early) update: Ctx;
    EarlyBatch(phase = early) update_all: Batch;
}
class!(Day = [Late, Usual, Early, EarlyBatch]);

#[test]
fn g9_phases_come_before_the_attach_order() {
    let mut world = world!(Day);
    (0..2).for_each(|_| drop(world.spawn(Day)));
    step(&mut world, 1);
    assert_eq!(traced(), ["Early", "EarlyBatch", "Early", "Usual", "Usual", "Late", "Late"]);
}

macro_rules! failers {
    ($($name:ident($($argument:tt)*);)*) => {$(
        #[derive(State)]
        struct $name(u32);

        #[behavior($($argument)*)]
        impl $name {
            fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
                ctx.state().0 += 1;
                if ctx.state().0 == 2 { Err(Error::custom("planted")) } else { Ok(()) }
            }
        }
    )*};
}
failers! {
    Brittle();
    Fleeting(on_failure = despawn);
    Vital(on_failure = end_match);
}
class!(Glass = [Brittle]);
class!(Bubble = [Fleeting, Clock]);
class!(Heart = [Vital]);

#[test]
fn g9_a_disabled_instance_can_be_enabled_again() {
    let mut world = world!(Keeper, Glass);
    let (warden, glass) = (warden(&mut world), world.spawn(Glass).unwrap());
    step(&mut world, 5);
    world.call_on(warden, Revive(has(&world, glass))).unwrap();
    step(&mut world, 5);
    assert_eq!((state::<Brittle>(&world, glass).0, world.outcome()), (7, None));
}

#[test]
fn g9_a_failure_can_despawn_its_entity() {
    let mut world = world!(Bubble);
    let bubble = world.spawn(Bubble).unwrap();
    step(&mut world, 1);
    assert!(world.contains(bubble));
    assert_eq!(script_errors(&mut world, 1).len(), 1);
    assert!(!world.contains(bubble));
}

#[test]
fn g9_a_failure_can_end_the_match_but_never_a_predicted_one() {
    let mut world = world!(Heart);
    world.spawn(Heart).unwrap();
    let mut predicted = world.clone();
    (0..5).for_each(|_| predicted.step_predicted());
    step(&mut world, 5);
    let outcome = world.outcome().unwrap();
    assert_eq!(
        (outcome.tick, &outcome.result, outcome.any_failed),
        (Tick(2), &tickseal::Value::None, true)
    );
    assert_eq!(predicted.outcome(), None);
}
