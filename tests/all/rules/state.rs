use std::collections::{BTreeMap, BTreeSet, VecDeque};

use tickseal::SnapshotError;
use tickseal_tests::allocations;
use tickseal_tests::crowd::crowd;
use tickseal_tests::drift::{self, Pad};

use tickseal_tests::{melee, skirmish};

use super::*;

#[derive(State, Debug, PartialEq)]
enum Gear {
    #[default]
    Bare,
    Sword(#[default(3)] u8),
    Bag {
        items: Vec<Gear>,
    },
}

#[derive(State, Debug, PartialEq)]
struct Purse {
    #[default(10)]
    coins: u32,
}

#[derive(State, Debug, PartialEq)]
struct Rich {
    #[default(vec![6, 6])]
    spares: Vec<u32>,
    #[default("nameless")]
    title: String,
    gear: Gear,
    purse: Purse,
    prices: BTreeMap<String, f32>,
    seen: BTreeSet<u8>,
    trail: VecDeque<(i16, Option<Box<Purse>>)>,
    friend: Option<Has<Rich>>,
}

#[derive(State)]
struct Tax(#[default(2)] u32);

#[behavior(props = Tax)]
impl Rich {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let (friend, roll) = (ctx.narrow(ctx.id())?, ctx.random().below(200) as u8);
        let (rich, Tax(tax)) = ctx.split();
        rich.purse.coins += tax;
        rich.spares.push(roll.into());
        rich.title.push('!');
        rich.gear = Gear::Bag { items: vec![std::mem::take(&mut rich.gear), Gear::Sword(roll)] };
        rich.prices.insert(roll.to_string(), 0.5);
        rich.seen.insert(roll);
        rich.trail.push_front((-1, Some(Box::default())));
        rich.friend = friend;
        Ok(())
    }
}

class!(Merchant = [Rich]);

#[test]
fn a_slice_starts_from_its_declared_defaults() {
    let mut world = world!(Merchant);
    let id = world.spawn(Merchant).unwrap();
    let rich: &Rich = state(&world, id);
    assert_eq!(
        (&rich.spares[..], &*rich.title, &rich.gear, rich.purse.coins),
        (&[6, 6][..], "nameless", &Gear::Bare, 10)
    );
}

#[test]
fn every_kind_of_field_is_copied_saved_and_hashed() {
    let mut world = world!(Merchant);
    let id = world.spawn(Merchant).unwrap();
    let (mut copy, before) = (world.clone(), world.clone());
    step(&mut world, 5);
    copy.clone_from(&world);
    for other in [&copy, &restored(&world)] {
        assert_eq!(state::<Rich>(other, id), state::<Rich>(&world, id));
        assert_eq!(other.checksum(), world.checksum());
    }
    copy.clone_from(&before);
    assert_eq!((state::<Rich>(&copy, id), copy.checksum()), (&Rich::default(), before.checksum()));
    assert_ne!(before.checksum(), world.checksum());
}

#[test]
fn a_hook_reads_the_props_of_its_own_instance() {
    let mut world = world!(Merchant);
    let ids = [
        world.spawn(Merchant).unwrap(),
        world.spawn_with(Merchant, |spawn| spawn.props::<Rich>().0 = 100).unwrap(),
    ];
    step(&mut world, 1);
    assert_eq!(ids.map(|id| state::<Rich>(&world, id).purse.coins), [12, 110]);
}

#[derive(State)]
struct Health(#[default(100)] i32);

#[derive(State)]
struct Poison;

#[behavior(shared(Health))]
impl Poison {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.shared::<Health>().0 -= 10;
        Ok(())
    }
}

#[derive(State)]
struct Halver;

#[behavior(shared(Health))]
impl Halver {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.shared::<Health>().0 /= 2;
        Ok(())
    }
}

class!(Victim = [Poison, Halver]);

#[test]
fn siblings_that_declare_a_field_share_one_value_for_each_entity() {
    let mut world = world!(Victim);
    let ids = [
        world.spawn(Victim).unwrap(),
        world.spawn_with(Victim, |s| s.try_shared::<Health>().unwrap().0 = 30).unwrap(),
    ];
    step(&mut world, 1);
    assert_eq!(ids.map(|id| restored(&world).shared::<Health>(id).unwrap().0), [45, 10]);
}

#[test]
fn a_handle_to_a_despawned_entity_is_stale_for_good() {
    let mut world = world!(Merchant);
    let id = world.spawn(Merchant).unwrap();
    let handle = has::<Rich>(&world, id);
    world.despawn(id).unwrap();
    let mut world = restored(&world);
    assert_ne!(world.spawn(Merchant).unwrap(), id);
    assert_eq!(world.read(handle).unwrap_err(), Error::Despawned(id));
    assert_eq!(world.despawn(id), Err(Error::Despawned(id)));
}

#[derive(State)]
struct Observer;

#[behavior]
impl Observer {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let pushes = [0, 1, 2].map(|seat| ctx.input_of::<Pad>(Seat(seat)).push);
        trace(format!("{} {:.2} {pushes:?} {}", ctx.tick(), ctx.time(), ctx.random().bits()))
    }
}

class!(Watcher = [Observer]);

#[test]
fn a_context_gives_the_tick_the_time_each_input_and_seeded_numbers() {
    let game = drift::game().start_with::<Watcher>().build().unwrap();
    let mut world = World::new(&game, 7).unwrap();
    world.set_input(Seat(1), Pad { push: -4, ..Pad::default() });
    step(&mut world, 3);
    let mut random = Random::new(7);
    assert_eq!(
        traced(),
        ["1 0.02", "2 0.03", "3 0.05"].map(|start| format!("{start} [0, -4, 0] {}", random.bits()))
    );
}

#[derive(State)]
struct Float(f32);

#[behavior]
impl Float {}

class!(Number = [Float]);

#[test]
fn every_nan_hashes_alike_and_the_two_zeros_do_not() {
    let checksum = |bits: u32| {
        let mut world = world!(Number);
        world.spawn_with(Number, |spawn| spawn.state::<Float>().0 = f32::from_bits(bits)).unwrap();
        world.checksum()
    };
    assert_eq!(checksum(0x7fc0_0000), checksum(0xffc0_1234));
    assert_ne!(checksum(0), checksum(0x8000_0000));
}

#[test]
fn the_order_of_registration_changes_no_bit() {
    let [one, other] = [world!(Merchant, Victim), world!(Victim, Merchant)].map(|mut world| {
        world.spawn(Victim).unwrap();
        world.save()
    });
    assert_eq!(one, other);
}

#[test]
fn a_damaged_or_foreign_save_is_refused_by_name() {
    let world = world!(Merchant);
    let save = world.save();
    for bit in 0..save.len() * 8 {
        let mut flipped = save.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert!(World::restore(world.game(), &flipped).is_err(), "bit {bit}");
    }
    assert_eq!(World::restore(world.game(), b"hello").unwrap_err(), SnapshotError::NotASave);
    let foreign = World::restore(&drift::game().build().unwrap(), &save).unwrap_err();
    assert_eq!(
        foreign.to_string(),
        r#"the game differs: the save has "test", this build has "drift""#
    );
}

#[test]
fn stepping_copying_and_hashing_allocate_nothing_in_steady_state() {
    for batched in [true, false] {
        let mut world = crowd(1000, batched);
        let mut copy = world.clone();
        let mut frame = || {
            copy.clone_from(&world);
            copy.step_predicted();
            world.step().unwrap();
            world.checksum();
        };
        frame();
        assert_eq!(allocations::count(|| (0..10).for_each(|_| frame())), 0);
    }
}

#[test]
fn a_frame_of_a_composed_game_with_spawns_calls_and_events_allocates_nothing_either() {
    let mut frames = skirmish::frames(1000);
    assert!(allocations::count(|| frames.frame()) > 0, "the first frame fills the buffers");
    (0..100).for_each(|_| frames.frame());
    assert_eq!(allocations::count(|| (0..200).for_each(|_| frames.frame())), 0);
}

#[test]
fn composed_games_end_as_their_plain_loops_do() {
    let (mut ours, mut floor) = (skirmish::frames(700), skirmish::Floor::new(700));
    let (mut mixed, mut mixed_floor) = (melee::frames(700), melee::Floor::new(700));
    for _ in 0..40 {
        ours.frame();
        floor.frame();
        assert_eq!(skirmish::Ending::of(&ours), floor.ending());
        mixed.frame();
        mixed_floor.frame();
        assert!(mixed_floor.agrees_with(&mixed));
    }
}

#[test]
fn a_sparse_grid_is_restored_and_a_key_is_copied_whole_whatever_its_eq_says() {
    #[derive(State)]
    struct Job(u8);
    impl PartialEq for Job {
        fn eq(&self, _: &Job) -> bool {
            true
        }
    }
    impl Eq for Job {}
    impl PartialOrd for Job {
        fn partial_cmp(&self, other: &Job) -> Option<std::cmp::Ordering> {
            Some(self.cmp(other))
        }
    }
    impl Ord for Job {
        fn cmp(&self, _: &Job) -> std::cmp::Ordering {
            std::cmp::Ordering::Equal
        }
    }
    #[derive(State)]
    struct Map {
        #[default(vec![None; 4096])]
        chunks: Vec<Option<[[u64; 8]; 32]>>,
        jobs: BTreeSet<Job>,
    }
    #[behavior]
    impl Map {}
    class!(Land = [Map]);
    let [mut one, mut other] = [0; 2].map(|_| world!(Land));
    other.clone_from(&one);
    one.spawn_with(Land, |spawn| spawn.state::<Map>().jobs = [Job(1)].into()).unwrap();
    other.spawn_with(Land, |spawn| spawn.state::<Map>().jobs = [Job(2)].into()).unwrap();
    other.clone_from(&one);
    assert_eq!([other.checksum(), restored(&one).checksum()], [one.checksum(); 2]);
}
