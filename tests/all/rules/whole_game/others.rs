//! Finding, calling and parenting other entities.

use crate::rules::*;
use crate::support::assert_mentions;

op!(Hurt(u32) -> u32 = "hurt");
op!(Strike(EntityId) -> Option<u32> = "strike");
op!(CountOthers -> u32 = "count");
op!(Adopt(EntityId, Option<EntityId>) = "adopt");

#[derive(State)]
struct Flesh(u32);

#[behavior]
impl Flesh {
    #[op]
    fn hurt(ctx: &mut Ctx<Self>, Hurt(points): Hurt) -> Result<u32> {
        ctx.state().0 += points;
        Ok(ctx.state().0)
    }

    fn dispose(ctx: &mut Ctx<Self>, _: Reason) -> Result {
        trace(format!("{} with {} children", ctx.id(), ctx.children_of(ctx.id())?.len()))
    }
}

#[derive(State)]
struct Armor;

#[behavior]
impl Armor {
    #[op]
    fn hurt(_: &mut Ctx<Self>, _: Hurt) -> Result<u32> {
        Ok(0)
    }
}

#[derive(State)]
struct Hand;

#[behavior]
impl Hand {
    #[op]
    fn strike(ctx: &mut Ctx<Self>, Strike(target): Strike) -> Result<Option<u32>> {
        ctx.try_call(target, Hurt(3))
    }

    #[op]
    fn count(ctx: &mut Ctx<Self>, _: CountOthers) -> Result<u32> {
        Ok(ctx.singleton::<Flesh>()?.1.0)
    }

    #[op]
    fn adopt(ctx: &mut Ctx<Self>, Adopt(child, parent): Adopt) -> Result {
        ctx.set_parent(child, parent)
    }
}

class!(Soft = [Flesh]);
class!(Knight = [Armor, Flesh]);
class!(Actor = [Hand]);

fn with_hand() -> (World, Has<Hand>) {
    let mut world = world!(Soft, Knight, Actor);
    let actor = world.spawn(Actor).unwrap();
    let hand = has(&world, actor);
    (world, hand)
}

#[test]
fn g1_a_singleton_is_the_only_one_and_all_come_in_attach_order() {
    let (mut world, hand) = with_hand();
    assert_mentions(
        world.call_on(hand, CountOthers).unwrap_err(),
        "`flesh` is no singleton: the world has 0",
    );
    let first = world.spawn_with(Knight, |knight| knight.state::<Flesh>().0 = 7).unwrap();
    assert_eq!(world.call_on(hand, CountOthers), Ok(7));
    let second = world.spawn(Soft).unwrap();
    assert_mentions(world.call_on(hand, CountOthers).unwrap_err(), "the world has 2");
    assert!(world.iter::<Flesh>().map(|(flesh, _)| flesh.id()).eq([first, second]));
    assert_mentions(world.state_of::<Armor>(second).err().unwrap(), "the `Soft` #3 has no `armor`");
}

#[test]
fn g1_a_seats_entity_follows_a_respawn_and_goes_with_the_seat() {
    let mut world =
        World::new(&Game::builder("test").player::<Soft>().class::<Knight>().build().unwrap(), 0)
            .unwrap();
    let seat = world.join("p").unwrap();
    world.despawn(world.player_entity(seat).unwrap()).unwrap();
    world.spawn_with(Soft, |bullet| _ = bullet.seat(seat)).unwrap();
    assert_eq!(world.player_entity(seat), None);
    let reborn = world.spawn_with(Knight, |knight| _ = knight.player(seat)).unwrap();
    assert_eq!((world.player_entity(seat), world.seat_of(reborn)), (Some(reborn), Ok(Some(seat))));
    world.leave(seat).unwrap();
    assert!(!world.contains(reborn));
}

#[test]
fn g2_try_call_reaches_the_first_provider_or_answers_none() {
    let (mut world, hand) = with_hand();
    let [soft, knight] = [world.spawn(Soft).unwrap(), world.spawn(Knight).unwrap()];
    let answers = [soft, knight, hand.id()].map(|target| world.call_on(hand, Strike(target)));
    assert_eq!(answers, [Ok(Some(3)), Ok(Some(0)), Ok(None)]);
    world.despawn(soft).unwrap();
    assert_eq!(world.call_on(hand, Strike(soft)), Err(Error::Despawned(soft)));
}

fn child_of(world: &mut World, parent: EntityId) -> Result<EntityId> {
    world.spawn_with(Soft, |child| _ = child.child_of(parent).at(Vec3::X))
}

#[test]
fn g6_a_despawn_takes_the_children_along_also_after_a_restore() {
    let (mut world, hand) = with_hand();
    let root = world.spawn(Soft).unwrap();
    let [first, freed] = [(); 2].map(|()| child_of(&mut world, root).unwrap());
    let grandchild = child_of(&mut world, first).unwrap();
    world.call_on(hand, Adopt(freed, None)).unwrap();
    for mut world in [world.clone(), restored(&world)] {
        assert_eq!(
            (world.parent_of(grandchild), world.children_of(root).count()),
            (Ok(Some(first)), 1)
        );
        world.despawn(root).unwrap();
        assert_eq!(traced(), ["#2 with 1 children", "#3 with 1 children", "#5 with 0 children"]);
        assert!(world.entities().eq([hand.id(), freed]));
    }
}

#[test]
fn g6_a_child_with_no_body_moves_with_its_parent() {
    let (mut world, hand) = with_hand();
    let turned =
        Pose { position: Vec3::Y, rotation: Quat::from_axis_angle(Vec3::Y, std::f32::consts::PI) };
    let root = world.spawn_with(Soft, |root| _ = root.at(turned)).unwrap();
    let child = child_of(&mut world, root).unwrap();
    for parent in [Some(root), None, Some(hand.id())] {
        world.call_on(hand, Adopt(child, parent)).unwrap();
        assert!((world.pose(child).unwrap().position - Vec3::new(-1.0, 1.0, 0.0)).length() < 1e-5);
    }
}

#[test]
fn g6_a_family_has_no_cycle_and_at_most_16_ancestors() {
    let (mut world, hand) = with_hand();
    let root = world.spawn(Soft).unwrap();
    let youngest = (0..16).fold(root, |parent, _| child_of(&mut world, parent).unwrap());
    assert_mentions(child_of(&mut world, youngest).unwrap_err(), "at most 16 ancestors");
    assert_mentions(
        world.call_on(hand, Adopt(root, Some(hand.id()))).unwrap_err(),
        "at most 16 ancestors",
    );
    assert_mentions(
        world.call_on(hand, Adopt(root, Some(youngest))).unwrap_err(),
        "cannot descend from itself",
    );
    assert_eq!(restored(&world).entities().count(), 18);
}
