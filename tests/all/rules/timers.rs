//! Timers.

use tickseal::TimerId;

use super::*;
use crate::support::assert_mentions;

op!(Ring(u32) = "ring");
op!(Set { ticks: u32, repeats: bool, emits: bool } -> TimerId = "set");
op!(Cancel(TimerId) -> bool = "cancel");
op!(Freeze(u32) = "freeze");
op!(Misspelled = "rnig");
op!(SetWrongly = "set_wrongly");
event!(Chime(u32) = "chime");

#[derive(State)]
struct Alarm {
    rung_at: Vec<u64>,
}

#[behavior]
impl Alarm {
    #[op]
    fn set(ctx: &mut Ctx<Self>, Set { ticks, repeats, emits }: Set) -> Result<TimerId> {
        match (repeats, emits) {
            (false, false) => ctx.call_after(ticks, Ring(ticks)),
            (true, false) => ctx.call_every(ticks, Ring(ticks)),
            (false, true) => ctx.emit_after(ticks, Chime(ticks)),
            (true, true) => ctx.emit_every(ticks, Chime(ticks)),
        }
    }

    #[op]
    fn ring(ctx: &mut Ctx<Self>, Ring(ticks): Ring) -> Result {
        let tick = ctx.tick().0;
        ctx.state().rung_at.push(tick);
        if ticks == 13 {
            Err(Error::custom("unlucky"))
        } else {
            trace(format!("{} {ticks}", ctx.id()))
        }
    }

    #[on]
    fn chime(ctx: &mut Ctx<Self>, Chime(ticks): Chime) -> Result {
        Alarm::ring(ctx, Ring(ticks))
    }

    #[op]
    fn cancel(ctx: &mut Ctx<Self>, Cancel(timer): Cancel) -> Result<bool> {
        Ok(ctx.cancel(timer))
    }

    #[op]
    fn freeze(ctx: &mut Ctx<Self>, Freeze(ticks): Freeze) -> Result {
        ctx.freeze(ctx.id(), ticks)
    }

    #[op]
    fn set_wrongly(ctx: &mut Ctx<Self>, _: SetWrongly) -> Result {
        ctx.call_after(1, Misspelled).map(drop)
    }
}

/// Starts a timer as it is created, for its sibling's operation.
#[derive(State)]
struct Winder;

#[behavior(confirmed_only)]
impl Winder {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        ctx.call_every(10, Ring(10)).map(drop)
    }
}

class!(Clock = [Alarm]);
class!(Wound = [Winder, Alarm]);

fn set(world: &mut World, id: EntityId, ticks: u32, repeats: bool, emits: bool) -> TimerId {
    world.try_call(id, Set { ticks, repeats, emits }).unwrap().unwrap()
}

fn rung_at(world: &World, id: EntityId) -> &[u64] {
    &state::<Alarm>(world, id).rung_at
}

#[test]
fn a_timer_fires_on_its_tick_once_or_until_it_is_cancelled() {
    for emits in [false, true] {
        for (ticks, repeats, expected) in [
            (0, false, vec![6]),
            (1, false, vec![6]),
            (20, false, vec![25]),
            (7, true, vec![12, 19, 26, 33]),
        ] {
            let mut world = world!(Clock);
            let clock = world.spawn(Clock).unwrap();
            step(&mut world, 5);
            let timer = set(&mut world, clock, ticks, repeats, emits);
            assert_eq!(world.ticks_left(timer), Some(ticks.max(1)));
            step(&mut world, 30);
            assert_eq!(world.try_call(clock, Cancel(timer)), Ok(Some(repeats)));
            step(&mut world, 30);
            assert_eq!((rung_at(&world, clock), world.ticks_left(timer)), (&expected[..], None));
        }
    }
}

#[test]
fn timers_of_one_tick_fire_in_the_order_in_which_they_were_started() {
    let mut world = world!(Clock);
    let [first, second] = [(); 2].map(|()| world.spawn(Clock).unwrap());
    set(&mut world, second, 5, false, false);
    step(&mut world, 2);
    set(&mut world, first, 3, false, false);
    step(&mut world, 3);
    assert_eq!(traced(), ["#2 5", "#1 3"]);
}

#[test]
fn a_timer_waits_during_a_hold_and_during_its_own_entitys_freeze() {
    let mut world = world!(Clock);
    let [frozen, other] = [(); 2].map(|()| world.spawn(Clock).unwrap());
    let _ = [frozen, other].map(|clock| set(&mut world, clock, 10, false, false));
    step(&mut world, 2);
    world.hold(true);
    step(&mut world, 100);
    world.hold(false);
    world.try_call(frozen, Freeze(30)).unwrap();
    step(&mut world, 60);
    assert_eq!((rung_at(&world, other), rung_at(&world, frozen)), (&[110][..], &[140][..]));
}

#[test]
fn a_timer_goes_with_its_entity_or_its_behavior_and_with_nothing_else() {
    let mut world = world!(Clock, Wound);
    let [gone, stays] = [(); 2].map(|()| world.spawn(Clock).unwrap());
    let wound = world.spawn(Wound).unwrap();
    let timers = [gone, stays, wound].map(|id| set(&mut world, id, 25, false, false));
    step(&mut world, 10);
    world.despawn(gone).unwrap();
    world.detach::<Winder>(wound).unwrap();
    assert_eq!(timers.map(|timer| world.ticks_left(timer)), [None, Some(15), Some(15)]);
    step(&mut world, 40);
    assert_eq!(rung_at(&world, wound), [10, 25]);
}

#[test]
fn a_confirmed_only_behaviors_timer_does_nothing_in_a_prediction() {
    let mut confirmed = world!(Wound);
    let wound = confirmed.spawn(Wound).unwrap();
    let mut predicted = confirmed.clone();
    (0..25).for_each(|_| predicted.step_predicted());
    step(&mut confirmed, 25);
    assert_eq!((rung_at(&predicted, wound), rung_at(&confirmed, wound)), (&[][..], &[10, 20][..]));
}

#[test]
fn a_timer_that_a_sealed_join_starts_counts_from_that_tick() {
    use tickseal_world::engine::{Command, SealedTick, StepWorld};
    let mut world =
        World::new(&Game::builder("test").player::<Wound>().build().unwrap(), 0).unwrap();
    let join = Command::Join { seat: Seat(0), player: "p".into(), data: Vec::new() };
    world.step_sealed(&SealedTick { inputs: Vec::new(), commands: vec![join] });
    step(&mut world, 12);
    assert_eq!(rung_at(&world, world.player_entity(Seat(0)).unwrap()), [11]);
}

#[test]
fn a_mistake_is_an_error_at_once_and_a_failing_call_disables_its_callee() {
    let mut world = world!(Clock);
    let clock = world.spawn(Clock).unwrap();
    assert_mentions(world.try_call(clock, SetWrongly).unwrap_err(), "\"ring\"");
    set(&mut world, clock, 13, true, false);
    let errors = script_errors(&mut world, 40);
    assert_eq!((errors.len(), errors[0].disabled, rung_at(&world, clock)), (1, true, &[13][..]));

    let mut old = world!(Clock; sim_version(1));
    let clock = old.spawn(Clock).unwrap();
    let refused = old.try_call(clock, Set { ticks: 1, repeats: false, emits: false });
    assert_mentions(refused.unwrap_err(), "needs `sim_version` 2");
}

#[test]
fn a_step_a_checksum_and_a_copy_allocate_nothing_for_timers_that_wait() {
    let mut world = world!(Clock);
    let clock = world.spawn(Clock).unwrap();
    (0..20_000).for_each(|ticks| _ = set(&mut world, clock, 1000 + ticks, false, false));
    let mut copy = world.clone();
    let mut frame = || {
        world.step().unwrap();
        copy.clone_from(&world);
        assert_eq!(copy.checksum(), world.checksum());
    };
    frame();
    assert_eq!(tickseal_tests::allocations::count(|| (0..50).for_each(|_| frame())), 0);
}
