use tickseal::{ErrorCode, Phase};

use super::*;

op!(IsEmpty -> bool = "is_empty");
op!(Draw(u32) -> u32 = "draw");
op!(Jam { panics: bool } = "jam");

#[derive(State)]
struct Magazine {
    #[default(6)]
    rounds: u32,
}

#[behavior(ops(IsEmpty, Draw))]
impl Magazine {
    #[op]
    fn is_empty(ctx: &mut Ctx<Self>, _: IsEmpty) -> Result<bool> {
        Ok(ctx.state().rounds == 0)
    }

    #[op]
    fn draw(ctx: &mut Ctx<Self>, Draw(wanted): Draw) -> Result<u32> {
        let drawn = wanted.min(ctx.state().rounds);
        ctx.state().rounds -= drawn;
        Ok(drawn)
    }

    #[op]
    fn jam(_: &mut Ctx<Self>, jam: Jam) -> Result {
        assert!(!jam.panics, "a planted panic");
        Err(Error::custom("jammed"))
    }
}

#[derive(State)]
struct Belt;

#[behavior]
impl Belt {
    #[op]
    fn is_empty(_: &mut Ctx<Self>, _: IsEmpty) -> Result<bool> {
        Ok(false)
    }
}

#[derive(State)]
struct Gun;

#[behavior(requires(ops_of(Magazine)))]
impl Gun {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let drawn = ctx.call(Draw(4))?;
        trace(format!("{drawn} {}", ctx.call(IsEmpty)?))
    }
}

#[derive(State)]
struct Gauge;

#[behavior(requires(IsEmpty))]
impl Gauge {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        trace(ctx.call(IsEmpty)?.to_string())
    }
}

#[derive(State)]
struct Thief {
    target: EntityId,
    jams: Option<bool>,
}

#[behavior]
impl Thief {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let Thief { target, jams } = *ctx.state();
        let Some(magazine) = ctx.narrow::<Magazine>(target)? else { return trace("no magazine") };
        match jams {
            None => ctx.call_on(magazine, Draw(1)).map(drop)?,
            Some(false) => {
                trace(ctx.call_on(magazine, Jam { panics: false }).unwrap_err().to_string())?
            }
            Some(true) => ctx.call_on(magazine, Jam { panics: true })?,
        }
        trace(format!("{} left", ctx.read(magazine)?.rounds))
    }
}

class!(Turret = [Gun, Magazine]);
class!(Crate = [Magazine]);
class!(Meter = [Gauge, Magazine]);
class!(Endless = [Gauge, Belt]);
class!(Robber = [Thief]);

#[test]
fn a_unit_test_needs_only_a_world() -> Result<(), Box<dyn std::error::Error>> {
    let mut world = World::new(&Game::builder("test").class::<Crate>().build()?, 0)?;
    let id = world.spawn(Crate)?;
    let magazine = world.narrow::<Magazine>(id).unwrap();
    assert_eq!(world.call_on(magazine, Draw(10))?, 6);
    assert_eq!(world.read(magazine)?.rounds, 0);
    Ok(())
}

#[test]
fn a_call_finishes_and_gives_its_value_before_the_caller_goes_on() {
    let mut world = world!(Turret);
    world.spawn(Turret).unwrap();
    step(&mut world, 2);
    assert_eq!(traced(), ["4 false", "2 true"]);
}

#[test]
fn any_sibling_may_provide_what_a_behavior_requires() {
    let mut world = world!(Meter, Endless);
    world
        .spawn_with(Meter, |spawn| spawn.state::<Magazine>().rounds = 0)
        .and_then(|_| world.spawn(Endless))
        .unwrap();
    step(&mut world, 1);
    assert_eq!(traced(), ["true", "false"]);
}

fn robbery(jams: Option<bool>) -> (World, EntityId, EntityId) {
    let mut world = world!(Crate, Robber);
    let target = world.spawn(Crate).unwrap();
    let robber = world.spawn_with(Robber, |spawn| *spawn.state() = Thief { target, jams }).unwrap();
    (world, target, robber)
}

#[test]
fn a_behavior_narrows_another_entity_and_then_calls_and_reads_it() {
    let (mut world, _, robber) = robbery(None);
    world.spawn_with(Robber, |spawn| spawn.state::<Thief>().target = robber).unwrap();
    step(&mut world, 1);
    assert_eq!(traced(), ["5 left", "no magazine"]);
}

#[test]
fn an_operations_error_goes_to_its_caller_and_disables_nobody() {
    let (mut world, ..) = robbery(Some(false));
    assert_eq!(script_errors(&mut world, 1), []);
    assert_eq!(traced(), ["jammed", "6 left"]);
}

#[test]
fn a_panic_in_an_operation_disables_the_callee_and_ends_only_that_call() {
    let (mut world, target, robber) = robbery(Some(true));
    let errors: Vec<_> = script_errors(&mut world, 2)
        .iter()
        .map(|e| (e.entity, e.phase, e.code, e.disabled))
        .collect();
    assert_eq!(
        errors,
        [
            (target, Phase::Op, ErrorCode::Panicked, true),
            (robber, Phase::Update, ErrorCode::Disabled, false)
        ]
    );
    assert_eq!(traced(), [""; 0]);
    assert_eq!(world.is_disabled(has::<Thief>(&world, robber)), Ok(false));
}

op!(Relay(u32) -> u32 = "relay");

/// Passes a call on to the next entity, until the count runs out.
#[derive(State)]
struct Runner {
    next: EntityId,
    visits: u32,
}

#[behavior]
impl Runner {
    #[op]
    fn relay(ctx: &mut Ctx<Self>, Relay(left): Relay) -> Result<u32> {
        ctx.state().visits += 1;
        let next = ctx.state().next;
        if left > 1 {
            let next = ctx.narrow::<Runner>(next)?.unwrap();
            ctx.call_on(next, Relay(left - 1))?;
        }
        Ok(ctx.state().visits)
    }

    #[op]
    fn follow(ctx: &mut Ctx<Self>, Follow(next): Follow) -> Result {
        ctx.state().next = next;
        Ok(())
    }
}

op!(Follow(EntityId) = "follow");
class!(Racer = [Runner]);

fn ring(mut world: World, size: usize) -> (World, Has<Runner>) {
    let ids: Vec<_> = (0..size).map(|_| world.spawn(Racer).unwrap()).collect();
    for (index, &id) in ids.iter().enumerate() {
        world.call_on(has::<Runner>(&world, id), Follow(ids[(index + 1) % size])).unwrap();
    }
    let first = has(&world, ids[0]);
    (world, first)
}

#[test]
fn calls_may_reenter_and_see_each_others_writes() {
    let (mut world, first) = ring(world!(Racer), 2);
    assert_eq!(world.call_on(first, Relay(3)), Ok(2));
}

#[test]
fn each_entity_counts_its_own_depth_up_to_the_limit() {
    for (world, size, deepest) in
        [(world!(Racer), 1, 16), (world!(Racer), 3, 48), (world!(Racer; max_call_depth(2)), 1, 2)]
    {
        let (mut world, first) = ring(world, size);
        assert_eq!(world.call_on(first, Relay(deepest + 1)), Err(Error::TooDeep(first.id())));
        assert!(world.call_on(first, Relay(deepest)).is_ok());
    }
}

#[test]
fn a_total_limit_guards_the_stack() {
    let (mut world, first) = ring(world!(Racer), 200);
    assert_eq!(world.call_on(first, Relay(128)), Ok(1));
    assert_eq!(world.call_on(first, Relay(129)).unwrap_err().code(), ErrorCode::TooDeep);
}
