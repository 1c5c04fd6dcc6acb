use tickseal::ErrorCode;

use super::*;

event!(Born(u8) = "born");
op!(Greet -> u8 = "greet");

#[derive(State, Clone, Copy, PartialEq)]
enum Twist {
    #[default]
    None,
    FailsCreate,
    PanicsCreate,
    FailsDispose,
}

#[derive(State)]
struct First(Twist);

#[behavior(requires(Greet))]
impl First {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        ctx.emit(Born(1))?;
        ctx.hold(false)?;
        trace(format!("create first {}", ctx.call(Greet)?))
    }

    fn init(_: &mut Ctx<Self>) -> Result {
        trace("init first")
    }

    fn dispose(ctx: &mut Ctx<Self>, reason: Reason) -> Result {
        trace(format!("dispose first {reason:?} {}", ctx.call(Greet)?))?;
        ctx.emit_to(ctx.id(), Born(0))?;
        ctx.despawn(ctx.id())?;
        if ctx.state().0 == Twist::FailsDispose {
            Err(Error::custom("clinging on"))
        } else {
            Ok(())
        }
    }

    #[on]
    fn born(ctx: &mut Ctx<Self>, Born(by): Born) -> Result {
        trace(format!("{} hears {by}", ctx.id()))
    }
}

#[derive(State)]
struct Second(Twist);

#[behavior]
impl Second {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        ctx.emit(Born(2))?;
        ctx.add_body(&Body::new(Motion::Fixed).collider(Collider::new(Shape::Ball(1.0))))?;
        match ctx.state().0 {
            Twist::FailsCreate => ctx.hold(true).and(Err(Error::custom("stillborn"))),
            Twist::PanicsCreate => panic!("a planted panic"),
            _ => trace("create second"),
        }
    }

    fn init(_: &mut Ctx<Self>) -> Result {
        trace("init second")
    }

    fn dispose(_: &mut Ctx<Self>, _: Reason) -> Result {
        trace("dispose second")
    }

    #[op]
    fn greet(_: &mut Ctx<Self>, _: Greet) -> Result<u8> {
        Ok(9)
    }
}

class!(Pair = [First, Second]);

#[test]
fn on_create_runs_once_in_attach_order_then_init_and_neither_on_restore() {
    let mut world = world!(Pair);
    world.spawn(Pair).unwrap();
    assert_eq!(traced(), ["create first 9", "create second", "init first", "init second"]);
    step(&mut restored(&world).clone(), 2);
    assert_eq!(traced(), ["#1 hears 1", "#1 hears 2"]);
}

#[test]
fn creation_is_all_or_nothing() {
    for (twist, code) in
        [(Twist::FailsCreate, ErrorCode::Custom), (Twist::PanicsCreate, ErrorCode::Panicked)]
    {
        let mut world = world!(Pair);
        assert_eq!(
            world.spawn_with(Pair, |spawn| spawn.state::<Second>().0 = twist).unwrap_err().code(),
            code
        );
        assert_eq!((world.entities().count(), world.is_held()), (0, false));
        world.emit(Born(3)).unwrap();
        step(&mut world, 1);
        assert_eq!((world.events().count(), traced()), (1, vec!["create first 9".into()]));
    }
}

#[derive(State)]
struct Nosy(EntityId);

#[behavior]
impl Nosy {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        let other = ctx.state().0;
        let attempts = [
            ctx.narrow::<First>(other).err(),
            ctx.pose_of(other).err(),
            ctx.body_of(other).err(),
            ctx.emit_to(other, Born(0)).err(),
            ctx.iter::<First>().err(),
            ctx.cast_ray(Vec3::ZERO, Vec3::X, 1.0).err(),
            ctx.spawn(Pair).err(),
            ctx.despawn(other).err(),
        ];
        assert_eq!(attempts, [const { Some(Error::DuringCreate) }; 8]);
        Ok(())
    }

    fn init(ctx: &mut Ctx<Self>) -> Result {
        let other = ctx.state().0;
        ctx.despawn(other)
    }
}

class!(Intruder = [Nosy]);

#[test]
fn on_create_cannot_reach_another_entity_and_init_can() {
    let mut world = world!(Pair, Intruder);
    let other = world.spawn(Pair).unwrap();
    world.spawn_with(Intruder, |spawn| spawn.state::<Nosy>().0 = other).unwrap();
    assert!(!world.contains(other));
}

#[test]
fn dispose_runs_once_while_the_entity_is_whole_and_a_failure_stops_nothing() {
    let mut world = world!(Pair);
    let id =
        world.spawn_with(Pair, |spawn| spawn.state::<First>().0 = Twist::FailsDispose).unwrap();
    traced();
    assert_eq!(world.despawn(id), Err(Error::custom("clinging on")));
    assert_eq!(
        (traced(), world.contains(id)),
        (vec!["dispose first Detach 9".into(), "dispose second".into()], false)
    );
}

#[test]
fn dispose_runs_for_every_entity_when_the_level_goes() {
    let mut world = world!(Pair);
    world
        .spawn_with(Pair, |spawn| spawn.state::<First>().0 = Twist::FailsDispose)
        .and_then(|_| world.spawn(Pair))
        .unwrap();
    traced();
    assert_eq!(world.clear_level(), Err(Error::custom("clinging on")));
    assert_eq!((traced().len(), world.entities().count()), (4, 0));
}

op!(Hold(bool) = "hold");
event!(Break = "break");

#[derive(State)]
struct Ticker;

#[behavior]
impl Ticker {
    fn update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        trace(format!("update {} {dt}", ctx.id()))
    }

    fn paused_update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        trace(format!("paused {dt} {}", ctx.input_of::<tickseal_tests::drift::Pad>(Seat(0)).push))
    }

    #[op]
    fn hold(ctx: &mut Ctx<Self>, Hold(held): Hold) -> Result {
        ctx.hold(held)
    }

    #[on]
    fn born(_: &mut Ctx<Self>, _: Born) -> Result {
        trace("event")
    }
}

#[derive(State)]
struct Flock(u32);

#[behavior]
impl Flock {
    fn update_all(batch: &mut Batch<Self>, _: f32) -> Result {
        let (states, _, ids) = batch.split();
        states.iter_mut().for_each(|flock| flock.0 += 1);
        let ids: Vec<_> = ids.iter().map(|id| id.number()).collect();
        trace(format!("all {ids:?} as {}", batch.ctx(0).id()))
    }

    #[on]
    fn break_down(_: &mut Ctx<Self>, _: Break) -> Result {
        Err(Error::custom("broken"))
    }
}

class!(Clock = [Ticker]);
class!(Bird = [Flock]);
class!(Stone = [RigidBody]);

#[test]
fn update_runs_every_tick_with_a_sixtieth_or_an_offline_worlds_own_step() {
    let mut world = world!(Clock);
    world
        .spawn(Clock)
        .and_then(|_| world.step())
        .and_then(|()| world.set_dt(0.5))
        .and_then(|()| world.step())
        .unwrap();
    assert_eq!(traced(), [format!("update #1 {}", 1.0_f32 / 60.0), "update #1 0.5".into()]);
    assert!(world.set_dt(0.0).is_err());
}

#[test]
fn update_all_runs_once_at_its_first_enabled_instances_place_with_the_enabled_ones() {
    let mut world = world!(Clock, Bird);
    world.set_dt(1.0).unwrap();
    let birds = [0; 3]
        .map(|_| world.spawn(Bird).and_then(|bird| world.spawn(Clock).map(|_| bird)).unwrap());
    world.emit_to(birds[0], Break).unwrap();
    step(&mut world, 1);
    assert_eq!(traced(), ["all [1, 3, 5] as #1", "update #2 1", "update #4 1", "update #6 1"]);
    let before = world.clone();
    world.spawn(Bird).unwrap();
    step(&mut world, 1);
    assert_eq!(traced(), ["update #2 1", "all [3, 5, 7] as #3", "update #4 1", "update #6 1"]);
    let counts =
        |world: &World| world.iter::<Flock>().map(|(_, flock)| flock.0).collect::<Vec<_>>();
    assert_eq!(counts(&restored(&world)), [1, 2, 2, 1]);
    world.clone_from(&before);
    assert_eq!(counts(&world), [1, 1, 1]);
}

#[test]
fn a_hold_stops_time_and_physics_while_inputs_and_events_still_arrive() {
    use tickseal_tests::drift::Pad;
    let game =
        Game::builder("test").input::<Pad>().class::<Clock>().class::<Bird>().class::<Stone>();
    let mut world = World::new(&game.build().unwrap(), 0).unwrap();
    let (clock, stone) = (world.spawn(Clock).unwrap(), world.spawn(Stone).unwrap());
    world.spawn(Bird).and_then(|_| world.set_dt(0.25)).unwrap();
    world.call_on(has::<Ticker>(&world, clock), Hold(true)).unwrap();
    let mut world = restored(&world);
    world.set_input(Seat(0), Pad { push: 5, ..Pad::default() });
    world.emit(Born(0)).and_then(|()| world.step()).unwrap();
    assert_eq!(traced(), ["paused 0.25 5", "event"]);
    assert_eq!(
        (world.tick(), world.time(), world.pose(stone).unwrap().position),
        (Tick(1), 0.0, Vec3::ZERO)
    );
    world.hold(true);
    world.despawn(clock).unwrap();
    assert!(world.is_held(), "the app still holds it");
    world.hold(false);
    step(&mut world, 1);
    assert!(world.time() == 0.25 && world.pose(stone).unwrap().position.y < 0.0);
}

#[derive(State)]
struct Nest;

#[behavior]
impl Nest {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.spawn(Bird).and_then(|_| ctx.spawn(Clock))?;
        let panicked =
            ctx.spawn_with(Pair, |spawn| spawn.state::<Second>().0 = Twist::PanicsCreate);
        traced();
        trace(panicked.unwrap_err().to_string())
    }
}

class!(Hatchery = [Nest]);

#[test]
fn what_an_update_spawns_waits_a_tick_and_no_hook_sees_a_panics_text() {
    let mut world = world!(Hatchery, Bird, Clock, Pair);
    world.spawn(Hatchery).and_then(|_| world.spawn(Bird)).and_then(|_| world.step()).unwrap();
    assert_eq!(traced(), ["panicked: in another entity's hook", "all [2] as #2"]);
}
