//! Attaching and detaching behaviors during play.

use tickseal::Updater;

use super::*;
use crate::support::assert_mentions;

op!(Hurt(u32) = "hurt");
op!(Armor -> u32 = "armor");
op!(Quit = "quit");
event!(Bell = "bell");

#[derive(State)]
struct Health {
    lost: u32,
}

#[behavior]
impl Health {
    fn update(_: &mut Ctx<Self>, _: f32) -> Result {
        trace("health")
    }

    #[op]
    fn hurt(ctx: &mut Ctx<Self>, Hurt(points): Hurt) -> Result {
        ctx.state().lost += points;
        Ok(())
    }

    #[on]
    fn bell(_: &mut Ctx<Self>, _: Bell) -> Result {
        trace("health hears")
    }
}

#[derive(State)]
struct Heat(u32);

#[derive(State)]
struct Poison {
    dose: u32,
}

#[behavior(requires(Hurt), shared(Heat))]
impl Poison {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        ctx.emit(Bell)?;
        if ctx.state().dose == 0 { Err(Error::custom("no dose")) } else { trace("create") }
    }

    fn init(_: &mut Ctx<Self>) -> Result {
        trace("init")
    }

    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let dose = ctx.state().dose;
        ctx.shared::<Heat>().0 += 1;
        ctx.call(Hurt(dose))?;
        trace("poison")
    }

    fn dispose(ctx: &mut Ctx<Self>, reason: Reason) -> Result {
        let is_again = ctx.detach::<Self>(ctx.id())?;
        trace(format!("dispose {reason:?} {is_again}"))
    }

    #[op]
    fn quit(ctx: &mut Ctx<Self>, _: Quit) -> Result {
        ctx.detach::<Self>(ctx.id())?;
        ctx.shared::<Heat>().0 += 100;
        ctx.state().dose = 0;
        Ok(())
    }

    #[on]
    fn bell(_: &mut Ctx<Self>, _: Bell) -> Result {
        trace("poison hears")
    }
}

#[derive(State)]
struct Shield;

#[behavior]
impl Shield {
    #[op]
    fn hurt(_: &mut Ctx<Self>, _: Hurt) -> Result {
        Ok(())
    }

    #[op]
    fn armor(_: &mut Ctx<Self>, _: Armor) -> Result<u32> {
        Ok(5)
    }
}

#[derive(State)]
struct Thorns {
    touches: u32,
}

#[behavior]
impl Thorns {
    fn on_collision_stay(ctx: &mut Ctx<Self>, _: Collision) -> Result {
        ctx.state().touches += 1;
        Ok(())
    }
}

fn twice(unit: &mut Updater<'_, Hasty>, dt: f32) -> Result {
    unit.update::<Health>(dt);
    unit.update::<Health>(dt);
    Ok(())
}

class!(Unit = [Health]);
class!(Hasty = [Health], update = twice);
class!(Rock = []);

fn started() -> World {
    let game = Game::builder("test").class::<Unit>().class::<Hasty>().class::<Rock>();
    World::new(
        &game.behavior::<Poison>().behavior::<Shield>().behavior::<Thorns>().build().unwrap(),
        0,
    )
    .unwrap()
}

#[test]
fn an_attached_behavior_lives_as_any_other_after_those_of_its_class() {
    let mut world = started();
    let [first, _] = [(); 2].map(|()| world.spawn(Unit).unwrap());
    assert_eq!(world.attach(first, Poison { dose: 3 }), Ok(true));
    assert_eq!(world.attach(first, Poison { dose: 9 }), Ok(false));
    step(&mut world, 1);
    let expected = [
        "create",
        "init",
        "health",
        "poison",
        "health",
        "health hears",
        "poison hears",
        "health hears",
    ];
    assert_eq!(traced(), expected);
    assert_eq!(
        (state::<Health>(&world, first).lost, world.shared::<Heat>(first).unwrap().0),
        (3, 1)
    );

    let handle = has::<Poison>(&world, first);
    assert_eq!([(); 2].map(|()| world.detach::<Poison>(first)), [Ok(true), Ok(false)]);
    step(&mut world, 1);
    assert_eq!(traced(), ["dispose Detach false", "health", "health"]);
    assert_eq!(world.read(handle).err(), Some(Error::Despawned(first)));
    assert!(world.shared::<Heat>(first).is_none());

    world.attach(first, Poison { dose: 1 }).unwrap();
    world.despawn(first).unwrap();
    assert_eq!(traced(), ["create", "init", "dispose Detach false"]);
}

#[test]
fn a_class_with_its_own_update_still_updates_what_is_attached() {
    let mut world = started();
    let unit = world.spawn(Hasty).unwrap();
    world.attach(unit, Poison { dose: 1 }).unwrap();
    step(&mut world, 1);
    assert_eq!(traced()[2..5], ["health", "health", "poison"]);
}

#[test]
fn what_would_break_a_requirement_is_refused_and_changes_nothing() {
    let mut world = started();
    let (unit, rock) = (world.spawn(Unit).unwrap(), world.spawn(Rock).unwrap());
    world.attach(unit, Poison { dose: 1 }).unwrap();
    step(&mut world, 1);
    let before = world.checksum();
    assert_mentions(
        world.attach(rock, Poison { dose: 1 }).unwrap_err(),
        "nothing provides the operation `hurt`",
    );
    assert_mentions(
        world.detach::<Health>(unit).unwrap_err(),
        "`health` cannot be detached from entity #1",
    );
    assert_mentions(world.attach(unit, Shield).unwrap_err(), "both `health` and `shield` provide");
    assert_mentions(world.attach(unit, Sound::default()).unwrap_err(), ".behavior::<Sound>()");
    assert_eq!(world.checksum(), before);

    world.detach::<Poison>(unit).unwrap();
    assert_eq!(world.detach::<Health>(unit), Ok(true));
    world.attach(unit, Shield).unwrap();
    assert_eq!(world.try_call(unit, Armor), Ok(Some(5)));
}

#[test]
fn a_failing_on_create_leaves_no_behavior_and_no_event() {
    let mut world = started();
    let unit = world.spawn(Unit).unwrap();
    let before = world.checksum();
    assert_eq!(world.attach(unit, Poison { dose: 0 }), Err(Error::custom("no dose")));
    assert_eq!(world.checksum(), before);
}

#[test]
fn a_behavior_may_detach_itself_and_finish_its_call() {
    let mut world = started();
    let [older, newer] = [(); 2].map(|()| world.spawn(Unit).unwrap());
    let _ = [newer, older].map(|unit| world.attach(unit, Poison { dose: 2 }).unwrap());
    assert_eq!(
        world.iter::<Poison>().map(|(poison, _)| poison.id()).collect::<Vec<_>>(),
        [older, newer]
    );
    assert_eq!(world.try_call(older, Quit), Ok(Some(())));
    step(&mut world, 1);
    assert_eq!([older, newer].map(|unit| state::<Health>(&world, unit).lost), [0, 2]);
    assert_eq!(world.shared::<Heat>(newer).unwrap().0, 1);
}

#[test]
fn a_body_can_come_and_go_and_an_attached_behavior_hears_its_collisions() {
    let mut world = started();
    let [floor, ball] = [(); 2].map(|()| world.spawn(Rock).unwrap());
    let mut fixed = RigidBody::default();
    (fixed.motion, fixed.shape) = (Motion::Fixed, Shape::Box(Vec3::new(10.0, 1.0, 10.0)));
    world.attach(floor, fixed).unwrap();
    world.attach(ball, RigidBody::default()).unwrap();
    world.body(ball).unwrap().teleport(Vec3::Y * 2.0).unwrap();
    step(&mut world, 60);
    world.attach(ball, Thorns::default()).unwrap();
    step(&mut world, 11);
    assert_eq!(state::<Thorns>(&world, ball).touches, 10);

    world.detach::<RigidBody>(ball).unwrap();
    world.detach::<RigidBody>(floor).unwrap();
    step(&mut world, 60);
    assert!((world.pose(ball).unwrap().position.y - 1.0).abs() < 0.01 && world.body(ball).is_err());
}
