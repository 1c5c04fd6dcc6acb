use tickseal_tests::drift;
use tickseal_world::engine::{SealedTick, StepWorld, WorldDetails};

use super::*;

op!(Award(u32) = "award");
event!(Bell = "bell");

#[derive(State)]
struct Score(u32);

#[behavior(confirmed_only)]
impl Score {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        ctx.listen::<Bell>(true).and(trace("create"))
    }

    fn init(_: &mut Ctx<Self>) -> Result {
        trace("init")
    }

    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        trace(format!("update {}", ctx.tick()))
    }

    fn on_collision(_: &mut Ctx<Self>, _: Collision) -> Result {
        trace("collision")
    }

    fn dispose(_: &mut Ctx<Self>, _: Reason) -> Result {
        trace("dispose")
    }

    #[listener]
    fn bell(ctx: &mut Ctx<Self>, _: Bell) -> Result {
        trace(format!("bell {}", ctx.tick()))
    }

    #[op]
    fn award(ctx: &mut Ctx<Self>, Award(points): Award) -> Result {
        ctx.state().0 += points;
        Ok(())
    }
}

#[derive(State)]
struct Fan {
    seen: u32,
    went_on: u32,
    awarded: u32,
}

#[behavior(requires(Award))]
impl Fan {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.state().seen = ctx.read(ctx.narrow::<Score>(ctx.id())?.unwrap())?.0;
        ctx.call(Award(1)).if_confirmed()?;
        ctx.state().went_on += 1;
        ctx.call(Award(10))?;
        ctx.state().awarded += 1;
        Ok(())
    }
}

class!(Board = [Score, RigidBody]);
class!(Stand = [Score, Fan]);
class!(Stone = [RigidBody]);

#[test]
fn on_a_predicted_tick_it_runs_only_on_create_init_and_dispose() {
    let mut world = world!(Board, Stone);
    world.step_predicted();
    let id = world.spawn(Board).unwrap();
    world
        .spawn_with(Stone, |spawn| _ = spawn.at(Vec3::Y * 0.9))
        .and_then(|_| world.emit(Bell))
        .unwrap();
    (0..3).for_each(|_| world.step_predicted());
    world.despawn(id).unwrap();
    assert_eq!(traced(), ["create", "init", "dispose"]);
}

#[test]
fn it_runs_once_for_each_confirmed_tick_and_hears_that_ticks_events() {
    let mut confirmed = world!(Board, Stone);
    confirmed
        .spawn(Board)
        .and_then(|_| confirmed.spawn_with(Stone, |spawn| _ = spawn.at(Vec3::Y * 0.9)))
        .unwrap();
    confirmed.emit(Bell).unwrap();
    for _ in 0..2 {
        let mut predicted = confirmed.clone();
        (0..8).for_each(|_| predicted.step_predicted());
        assert_eq!(predicted.step(), Err(Error::Unconfirmed), "a prediction is never promoted");
        step(&mut confirmed, 1);
    }
    assert_eq!(traced()[2..], ["update 1", "bell 1", "collision", "update 2"]);
}

#[test]
fn an_offline_run_equals_the_confirmed_timeline() {
    let mut offline = World::new(&drift::game().build().unwrap(), 0).unwrap();
    let (mut sealed, mut predicted) = (offline.clone(), offline.clone());
    for _ in 0..100 {
        step(&mut offline, 1);
        sealed.step_sealed(&SealedTick::default());
        predicted.step_predicted();
    }
    assert_eq!(offline.checksum(), sealed.checksum());
    assert_eq!(
        [&offline, &restored(&offline), &predicted].map(|world| drift::ledger(world).points),
        [4, 4, 0]
    );
}

#[test]
fn when_predicted_its_state_can_be_read_and_its_operations_disable_no_caller() {
    let mut world = world!(Stand);
    let id = world.spawn(Stand).unwrap();
    step(&mut world, 1);
    (0..2).for_each(|_| world.step_predicted());
    let fan: &Fan = state(&world, id);
    assert_eq!((fan.seen, fan.went_on, fan.awarded, world.events().count()), (11, 3, 1, 0));
    assert_eq!(world.call_on(has::<Score>(&world, id), Award(1)), Err(Error::Unconfirmed));
}

#[test]
fn the_outbox_holds_the_listed_events_with_their_place_in_the_tick() {
    let mut world = World::new(&drift::game().build().unwrap(), 0).unwrap();
    step(&mut world, 22);
    world.emit(Bell).and_then(|()| world.step()).unwrap();
    let events: Vec<_> = world
        .outbox_events()
        .map(|(index, name, payload)| format!("{index} {name} {payload}"))
        .collect();
    assert_eq!(events, ["1 point {n: 1}"]);
}
