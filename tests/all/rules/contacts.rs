use tickseal::Mesh;

use super::*;

#[derive(State)]
struct Feeler {
    starts: Vec<Collision>,
    stays: Vec<Collision>,
}

#[behavior]
impl Feeler {
    fn on_collision(ctx: &mut Ctx<Self>, collision: Collision) -> Result {
        ctx.state().starts.push(collision);
        trace(format!("start {}", ctx.id()))
    }

    fn on_collision_stay(ctx: &mut Ctx<Self>, collision: Collision) -> Result {
        ctx.state().stays.push(collision);
        trace(format!("stay {}", ctx.id()))
    }

    fn on_trigger(ctx: &mut Ctx<Self>, trigger: Trigger) -> Result {
        trace(format!(
            "{} trigger {} by {} {}",
            ctx.id(),
            trigger.volume,
            trigger.entrant,
            trigger.entered
        ))
    }

    fn on_trigger_enter(ctx: &mut Ctx<Self>, other: EntityId) -> Result {
        trace(format!("{} enter {other}", ctx.id()))
    }

    fn on_trigger_exit(ctx: &mut Ctx<Self>, other: EntityId) -> Result {
        trace(format!("{} exit {other}", ctx.id()))
    }
}

/// Two balls on one body; the one toward +X is the heavier.
#[derive(State)]
struct Dumbbell;

#[behavior]
impl Dumbbell {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        let end = |x: f32, mass| Collider::new(Shape::Ball(0.5)).offset(Vec3::X * x).mass(mass);
        ctx.add_body(&Body::new(Motion::Dynamic).collider(end(-1.0, 1.0)).collider(end(1.0, 9.0)))
    }
}

class!(Solid = [RigidBody, Feeler]);
class!(Weight = [Dumbbell, Feeler]);

fn solid(world: &mut World, at: Vec3, prepare: impl FnOnce(&mut RigidBody)) -> EntityId {
    world.spawn_with(Solid, |spawn| prepare(spawn.at(at).state())).unwrap()
}

/// A world whose floor is at height 0.
fn floored(shape: Shape) -> (World, EntityId) {
    let corners =
        [(-9.0, -9.0), (-9.0, 9.0), (9.0, -9.0), (9.0, 9.0)].map(|(x, z)| Vec3::new(x, 0.5, z));
    let game = Game::builder("test").class::<Solid>().class::<Weight>();
    let mut world = World::new(
        &game
            .collision_mesh("sheet", Mesh::new(corners.into(), vec![[0, 1, 2], [2, 1, 3]]))
            .build()
            .unwrap(),
        0,
    )
    .unwrap();
    let floor = solid(&mut world, Vec3::Y * -0.5, |body| {
        (body.motion, body.shape) = (Motion::Fixed, shape)
    });
    (world, floor)
}

const SLAB: Shape = Shape::Box(Vec3::new(18.0, 1.0, 18.0));

#[test]
fn a_pair_gets_one_collision_at_its_point_of_highest_impulse() {
    for shape in [SLAB, Shape::MeshTriangles("sheet".into())] {
        let (mut world, floor) = floored(shape);
        let weight = world.spawn_with(Weight, |spawn| _ = spawn.at(Vec3::Y * 0.5)).unwrap();
        step(&mut world, 20);
        let [on_weight, on_floor] =
            [weight, floor].map(|id| state::<Feeler>(&world, id).starts.clone());
        assert_eq!(
            (on_weight.len(), on_floor.len(), on_weight[0].other, on_floor[0].other),
            (1, 1, floor, weight)
        );
        assert!(
            on_weight[0].impulse > 0.0 && (on_weight[0].point - Vec3::X).length() < 0.05,
            "{on_weight:?}"
        );
        assert!(on_weight[0].normal.y > 0.99 && on_floor[0].normal.y < -0.99);
    }
}

#[test]
fn a_gap_of_two_ticks_is_the_same_touch_and_one_of_three_is_another() {
    for (gap, starts) in [(1, 1), (2, 1), (3, 2)] {
        let (mut world, _) = floored(SLAB);
        let ball = solid(&mut world, Vec3::Y * 0.499, |_| {});
        step(&mut world, 5);
        world.body(ball).unwrap().teleport(Vec3::Y * 3.0).unwrap();
        step(&mut world, gap);
        let mut world = restored(&world);
        world.body(ball).unwrap().teleport(Vec3::Y * 0.499).unwrap();
        step(&mut world, 5);
        let feeler: &Feeler = state(&world, ball);
        assert_eq!((feeler.starts.len(), feeler.stays.len()), (starts, 9), "a gap of {gap}");
    }
}

#[test]
fn a_touch_stays_each_tick_also_asleep_and_waking_is_no_new_collision() {
    let (mut world, _) = floored(SLAB);
    let ball = solid(&mut world, Vec3::Y * 0.499, |_| {});
    step(&mut world, 301);
    assert_eq!(traced()[..6], ["start #1", "start #2", "stay #1", "stay #2", "stay #1", "stay #2"]);
    assert!(world.body(ball).unwrap().is_sleeping());
    let stays = &state::<Feeler>(&world, ball).stays;
    assert!(
        stays.len() == 300 && stays[5].impulse > 0.0 && stays[299].impulse == 0.0,
        "{}",
        stays.len()
    );
    world.body(ball).unwrap().apply_impulse(Vec3::X).unwrap();
    step(&mut world, 10);
    let feeler: &Feeler = state(&world, ball);
    assert!(
        feeler.starts.len() == 1 && feeler.stays.len() == 310 && feeler.stays[309].impulse > 0.0
    );
}

fn with_volume() -> World {
    let mut world = world!(Solid, Weight; gravity(Vec3::ZERO));
    solid(&mut world, Vec3::ZERO, |body| {
        (body.motion, body.trigger, body.shape) = (Motion::Fixed, true, Shape::Box(Vec3::ONE * 4.0))
    });
    world
}

const ENTRY: [&str; 4] =
    ["#1 trigger #1 by #2 true", "#2 trigger #1 by #2 true", "#1 enter #2", "#2 enter #1"];
const EXIT: [&str; 4] =
    ["#1 trigger #1 by #2 false", "#2 trigger #1 by #2 false", "#1 exit #2", "#2 exit #1"];

#[test]
fn both_entities_get_the_same_trigger_and_then_each_the_other() {
    let mut world = with_volume();
    let weight = world.spawn_with(Weight, |spawn| _ = spawn.at(Vec3::X * -5.0)).unwrap();
    world.body(weight).unwrap().set_velocity(Vec3::X * 10.0).unwrap();
    step(&mut world, 30);
    assert_eq!(traced(), ENTRY, "once, though two colliders came in");
    step(&mut restored(&world), 40);
    assert_eq!(traced(), EXIT);
}

#[test]
fn a_volume_notices_a_kinematic_body_and_a_despawn_inside_it_is_an_exit() {
    let mut world = with_volume();
    let visitor = solid(&mut world, Vec3::ZERO, |body| body.motion = Motion::Kinematic);
    step(&mut world, 3);
    assert_eq!(traced(), ENTRY);
    world.despawn(visitor).unwrap();
    step(&mut restored(&world), 3);
    assert_eq!(traced(), [EXIT[0], EXIT[2]]);
}

#[test]
fn a_volume_notices_a_body_that_crosses_it_within_one_step() {
    let mut world = with_volume();
    let bullet = solid(&mut world, Vec3::X * -9.0, |body| body.continuous = true);
    world.body(bullet).unwrap().set_velocity(Vec3::X * 360.0).unwrap();
    step(&mut world, 6);
    assert_eq!(traced(), [ENTRY, EXIT].concat());
}
