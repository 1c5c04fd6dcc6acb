use tickseal::Updater;

use super::*;

event!(Ping = "ping");

macro_rules! tracers {
    ($($name:ident)*) => {$(
        #[derive(State)]
        struct $name(u32);

        #[behavior]
        impl $name {
            fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
                ctx.state().0 += 1;
                trace(format!("{}{}", stringify!($name), ctx.id().number()))
            }

            #[on]
            fn ping(ctx: &mut Ctx<Self>, _: Ping) -> Result {
                trace(format!("ping {}{}", stringify!($name), ctx.id().number()))
            }
        }
    )*};
}

tracers!(A B C);

fn b_twice_until_it_has_four(entity: &mut Updater<Driven>, dt: f32) -> Result {
    if entity.read::<B>()?.0 == 4 {
        return Err(Error::custom("enough"));
    }
    entity.update::<B>(dt);
    entity.update::<B>(dt);
    Ok(())
}

class!(Forward = [A, B]);
class!(Backward = [B, A, Named]);
class!(Reordered = [A, B, C], update = [C, A]);
class!(Driven = [A, B], update = b_twice_until_it_has_four);

#[test]
fn an_entity_spawns_by_its_class_name_with_overrides() {
    let mut world = world!(Forward, Backward);
    let id = world
        .spawn_named("Forward", |spawn| spawn.at(Vec3::Y).try_state::<A>().map(|a| a.0 = 5))
        .unwrap();
    assert_eq!(
        (world.name(id).unwrap(), state::<A>(&world, id).0, world.pose(id).unwrap().position),
        ("Forward", 5, Vec3::Y)
    );
    let lacking =
        world.spawn_named("Forward", |spawn| spawn.try_state::<C>().map(drop)).unwrap_err();
    assert_eq!(
        (lacking.to_string(), world.entities().count()),
        ("the class `Forward` has no `c`".into(), 1)
    );
}

#[test]
fn an_unknown_class_name_lists_the_known_ones() {
    let error = world!(Forward, Backward).spawn_named("Forwrd", |_| Ok(())).unwrap_err();
    assert_eq!(
        error.to_string(),
        r#"unknown class "Forwrd"; did you mean "Forward"? Known: Backward, Forward"#
    );
}

#[test]
fn updates_and_events_run_in_spawn_order_and_then_in_the_class_order() {
    let mut world = world!(Forward, Backward);
    let first = world.spawn(Forward).unwrap();
    world
        .spawn(Backward)
        .and_then(|_| world.spawn(Forward))
        .and_then(|_| world.despawn(first))
        .unwrap();
    world.emit(Ping).unwrap();
    step(&mut world, 1);
    assert_eq!(traced(), ["B2", "A2", "A3", "B3", "ping B2", "ping A2", "ping A3", "ping B3"]);
}

#[test]
fn a_class_may_reorder_its_updates_and_events_keep_the_attach_order() {
    let mut world = world!(Reordered);
    world.spawn(Reordered).and_then(|_| world.emit(Ping)).unwrap();
    step(&mut world, 1);
    assert_eq!(traced(), ["C1", "A1", "B1", "ping A1", "ping B1", "ping C1"]);
}

#[test]
fn a_class_may_step_its_behaviors_as_it_chooses_and_fails_like_one() {
    let mut world = world!(Driven, Forward);
    let driven = world.spawn(Driven).unwrap();
    world.spawn(Forward).unwrap();
    step(&mut world, 1);
    assert_eq!(traced(), ["B1", "B1", "A2", "B2"]);
    step(&mut world, 3);
    assert_eq!(
        (state::<B>(&world, driven).0, world.disabled_behaviors(driven).unwrap()),
        (4, vec!["class Driven"])
    );
}

#[test]
fn labelling_an_entity_leaves_its_name_alone() {
    let mut world = world!(Backward);
    let id = world.spawn(Backward).unwrap();
    assert_eq!(state::<Named>(&world, id).display_name, "");
    world.call_on(has::<Named>(&world, id), Rename("gatekeeper".into())).unwrap();
    assert_eq!(
        (&*state::<Named>(&world, id).display_name, world.name(id).unwrap()),
        ("gatekeeper", "Backward")
    );
}

#[test]
fn a_game_whose_parts_clash_is_refused_when_it_is_built() {
    mod other {
        #[derive(tickseal::State)]
        pub struct Impostor;

        #[tickseal::behavior(name = "a")]
        impl Impostor {}
    }
    #[derive(State, Clone, Copy)]
    struct Wide([u64; 5]);
    impl Input for Wide {}
    #[derive(State, Clone, Copy)]
    struct Varying(Option<u8>);
    impl Input for Varying {}
    class!(Twice = [Named, Node], update = [Node, Node]);
    let refusal = |game: GameBuilder| game.build().unwrap_err().to_string();
    let game = || Game::builder("test").class::<Forward>().class::<Twice>();
    assert!(
        refusal(game().behavior::<other::Impostor>())
            .contains("two behaviors or shared fields are named `a`")
    );
    assert!(refusal(game().input::<Wide>()).contains("takes 40 bytes; the limit is 32"));
    assert!(refusal(game().input::<Varying>()).contains("must have a fixed size"));
    assert!(refusal(game().input_delay(0..=16)).contains("within 0..=15"));
}
