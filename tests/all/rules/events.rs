use super::*;

event!(Opened(u32) = "gate:opened");
event!(Closed = "gate:closed");
event!(Knock { times: u8 } = "door:knock");
op!(Listen(bool) = "listen");

#[derive(State)]
struct Guard {
    consumes: bool,
}

#[behavior]
impl Guard {
    #[on]
    fn opened(ctx: &mut Ctx<Self>, Opened(gate): Opened) -> Result<Flow> {
        trace(format!("guard {} gate {gate}", ctx.id()))?;
        Ok(if ctx.state().consumes { Flow::Consume } else { Flow::Continue })
    }

    #[listener]
    fn knock(_: &mut Ctx<Self>, knock: Knock) -> Result {
        trace(format!("knock {}", knock.times))
    }

    #[op]
    fn listen(ctx: &mut Ctx<Self>, Listen(on): Listen) -> Result {
        assert!(ctx.listen::<Closed>(on).is_err(), "it has no such listener");
        ctx.listen::<Knock>(on)
    }
}

#[derive(State)]
struct Scribe;

#[behavior]
impl Scribe {
    #[on("gate:*")]
    fn gates(ctx: &mut Ctx<Self>, event: &AnyEvent) -> Result {
        trace(format!("scribe {} {}", ctx.id(), event.name()))
    }
}

#[derive(State)]
struct Spy;

#[behavior]
impl Spy {
    #[on("*")]
    fn all(_: &mut Ctx<Self>, event: &AnyEvent) -> Result {
        trace(format!("spy {} {:?}", event.name(), event.get::<Knock>().map(|knock| knock.times)))
    }
}

#[derive(State)]
struct Herald;

#[behavior]
impl Herald {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        if ctx.tick() == Tick(1) {
            ctx.emit(Opened(1))?;
            ctx.emit(Opened(2))?;
        }
        trace(format!("update {}", ctx.tick()))
    }

    #[on]
    fn opened(ctx: &mut Ctx<Self>, Opened(gate): Opened) -> Result {
        trace(format!("opened {gate} at {}", ctx.tick()))?;
        if gate == 1 { ctx.emit(Opened(3)) } else { Ok(()) }
    }
}

class!(Post = [Guard, Scribe]);
class!(Agent = [Spy]);
class!(Crier = [Herald]);

#[test]
fn emitting_only_queues_and_an_event_may_go_to_one_entity() {
    let mut world = world!(Post);
    let second = world.spawn(Post).and_then(|_| world.spawn(Post)).unwrap();
    world.emit_to(second, Opened(7)).unwrap();
    assert_eq!(traced(), [""; 0]);
    step(&mut restored(&world), 1);
    assert_eq!(traced(), ["guard #2 gate 7", "scribe #2 gate:opened"]);
}

#[test]
fn a_behavior_subscribes_to_names_patterns_or_everything() {
    let mut world = world!(Post, Agent);
    world.spawn(Post).and_then(|_| world.spawn(Agent)).unwrap();
    world.emit(Closed).and_then(|()| world.emit(Knock { times: 2 })).unwrap();
    step(&mut world, 1);
    assert_eq!(
        traced(),
        ["scribe #1 gate:closed", "spy gate:closed None", "spy door:knock Some(2)"]
    );
}

#[test]
fn consuming_stops_an_event_for_that_entity_alone() {
    let mut world = world!(Post);
    world
        .spawn_with(Post, |spawn| spawn.state::<Guard>().consumes = true)
        .and_then(|_| world.spawn(Post))
        .unwrap();
    world.emit(Opened(1)).unwrap();
    step(&mut world, 1);
    assert_eq!(traced(), ["guard #1 gate 1", "guard #2 gate 1", "scribe #2 gate:opened"]);
}

#[test]
fn a_listener_switches_on_and_off_and_the_switch_is_state() {
    let mut world = world!(Post);
    let id = world.spawn(Post).unwrap();
    let (guard, before) = (has::<Guard>(&world, id), world.clone());
    let knock =
        |mut world: World, times| world.emit(Knock { times }).and_then(|()| world.step()).unwrap();
    knock(world.clone(), 1);
    world.call_on(guard, Listen(true)).unwrap();
    knock(restored(&world), 2);
    let mut rolled_back = world.clone();
    rolled_back.clone_from(&before);
    knock(rolled_back, 3);
    world.call_on(guard, Listen(false)).unwrap();
    knock(world, 4);
    assert_eq!(traced(), ["knock 2"]);
}

#[test]
fn events_come_in_order_after_the_updates_and_a_handlers_wait_a_tick() {
    let mut world = world!(Crier);
    world.spawn(Crier).unwrap();
    step(&mut world, 2);
    assert_eq!(
        traced(),
        ["update 1", "opened 1 at 1", "opened 2 at 1", "update 2", "opened 3 at 2"]
    );
}

#[test]
fn the_queue_has_a_limit_on_events_and_on_bytes() {
    event!(Essay(String) = "essay");
    let mut world = world!(Agent; max_queued_events(3));
    assert_eq!(world.emit(Essay("x".repeat(1000))), Err(Error::Limit("queued events")));
    (0..3).for_each(|_| world.emit(Closed).unwrap());
    assert_eq!(world.emit(Closed), Err(Error::Limit("queued events")));
    step(&mut world, 1);
    assert_eq!((world.events().count(), world.emit(Closed)), (3, Ok(())));
}
