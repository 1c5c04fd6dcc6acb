//! Where two rules meet.

use std::collections::BTreeMap;

use super::super::*;

#[derive(State)]
struct Herded {
    paused_ticks: u32,
}

#[behavior]
impl Herded {
    fn update_all(_: &mut Batch<Self>, _: f32) -> Result {
        Ok(())
    }

    fn paused_update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.state().paused_ticks += 1;
        Ok(())
    }
}

#[derive(State)]
struct Meddler;

#[behavior]
impl Meddler {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let herd: Vec<_> = ctx.iter::<Herded>()?.map(|(one, _)| one.id()).collect();
        if ctx.tick().0 == 1 { ctx.freeze(herd[2], 9) } else { ctx.despawn(herd[1]) }
    }
}

#[derive(State)]
struct Fussy {
    refuses: bool,
}

#[behavior]
impl Fussy {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        if ctx.state().refuses {
            return Err(Error::custom("no"));
        }
        ctx.add_body(
            &Body::new(Motion::Kinematic).collider(Collider::new(Shape::Ball(0.5))).history(true),
        )
    }
}

op!(Look(Vec<EntityId>) -> Option<EntityId> = "look");

#[derive(State)]
struct Eye;

#[behavior]
impl Eye {
    #[op]
    fn look(ctx: &mut Ctx<Self>, Look(ignored): Look) -> Result<Option<EntityId>> {
        let ray = Cast::ray(Vec3::Z * -5.0, Vec3::Z, 20.0).ticks_ago(3);
        Ok(ctx.cast(&ignored.into_iter().fold(ray, Cast::ignoring))?.map(|hit| hit.entity))
    }
}

class!(Sheep = [Herded]);
class!(Wolf = [Meddler]);
class!(Pawn = [Fussy]);
class!(Watcher = [Eye]);

#[test]
fn a_frozen_instance_keeps_its_paused_update_when_its_batch_changes_mid_tick() {
    let mut world = world!(Sheep, Wolf);
    world.spawn(Wolf).unwrap();
    let herd = [(); 3].map(|()| world.spawn(Sheep).unwrap());
    step(&mut world, 2);
    assert_eq!([herd[0], herd[2]].map(|id| state::<Herded>(&world, id).paused_ticks), [0, 1]);
}

#[test]
fn a_respawn_that_fails_leaves_the_seat_its_entity() {
    let mut world =
        World::new(&Game::builder("test").player::<Pawn>().build().unwrap(), 0).unwrap();
    let seat = world.join("one").unwrap();
    let before = world.player_entity(seat).unwrap();
    world.spawn_with(Pawn, |pawn| pawn.player(seat).state::<Fussy>().refuses = true).unwrap_err();
    assert_eq!(world.player_entity(seat), Some(before));
}

#[test]
fn a_cast_ignores_all_that_it_is_told_to_and_the_past_of_what_has_teleported() {
    let mut world = world!(Pawn, Watcher);
    let eye = world.spawn(Watcher).unwrap();
    let [near, middle, far] =
        [0.0, 2.0, 4.0].map(|z| world.spawn_with(Pawn, |pawn| _ = pawn.at(Vec3::Z * z)).unwrap());
    step(&mut world, 5);
    assert_eq!(world.try_call(eye, Look(vec![near, middle])), Ok(Some(Some(far))));
    world.body(near).unwrap().teleport(Vec3::X * 9.0).unwrap();
    assert_eq!(world.try_call(eye, Look(vec![])), Ok(Some(Some(middle))));
}

#[test]
fn a_map_with_any_key_is_read_back_from_its_description() {
    let map = BTreeMap::from([((1_u8, true), 5_u32)]);
    let mut read = BTreeMap::new();
    read.assign(&map.describe()).unwrap();
    assert_eq!(read, map);
}

#[test]
fn two_tables_of_one_type_are_refused() {
    let game = Game::builder("test").table::<Fussy>("a", "").table::<Fussy>("b", "");
    crate::support::assert_mentions(game.build().unwrap_err(), "`a` and `b` have the same type");
}
