use tickseal::{Character, ErrorCode, Hit, Joint, JointId, Mesh};
use tickseal_world::engine::GameRules;

use super::*;

op!(Weld(EntityId) = "weld");
op!(Unweld = "unweld");
op!(Drive(EntityId) = "drive");
op!(Look { radius: Option<f32> } -> Option<(EntityId, f32, Vec3)> = "look");
op!(Walk(Vec3) -> bool = "walk");

#[derive(State)]
struct Tool(JointId);

#[behavior]
impl Tool {
    #[op]
    fn weld(ctx: &mut Ctx<Self>, Weld(other): Weld) -> Result {
        ctx.state().0 = ctx.add_joint(other, &Joint::fixed().anchors(Vec3::Y * 2.0, Vec3::ZERO))?;
        Ok(())
    }

    #[op]
    fn unweld(ctx: &mut Ctx<Self>, _: Unweld) -> Result {
        let joint = ctx.state().0;
        ctx.remove_joint(joint);
        Ok(())
    }

    #[op]
    fn drive(ctx: &mut Ctx<Self>, Drive(other): Drive) -> Result {
        let joint =
            ctx.add_joint(other, &Joint::hinge(Vec3::Y).anchors(Vec3::Y * 2.0, Vec3::ZERO))?;
        ctx.set_motor(joint, 2.0, 100.0)
    }

    #[op]
    fn look(ctx: &mut Ctx<Self>, look: Look) -> Result<Option<(EntityId, f32, Vec3)>> {
        let from = ctx.pose()?.position;
        let hit = match look.radius {
            None => ctx.cast_ray(from, Vec3::X * 3.0, 10.0)?,
            Some(radius) => ctx.cast(&Cast::shape(Shape::Ball(radius), from, Vec3::X, 10.0))?,
        };
        Ok(hit.map(|Hit { entity, distance, normal, .. }| (entity, distance, normal)))
    }

    #[op]
    fn walk(ctx: &mut Ctx<Self>, Walk(by): Walk) -> Result<bool> {
        Ok(ctx.move_character(&Character::default(), by)?.grounded)
    }
}

class!(Thing = [RigidBody, Tool]);

fn thing(world: &mut World, at: Vec3, motion: Motion, shape: Shape) -> Has<Tool> {
    let id = world.spawn_with(Thing, |spawn| {
        let body = spawn.at(at).state::<RigidBody>();
        (body.motion, body.shape, body.mass) = (motion, shape, 4.0);
    });
    has(world, id.unwrap())
}

fn height(world: &World, thing: Has<Tool>) -> f32 {
    world.pose(thing.id()).unwrap().position.y
}

#[test]
fn an_impulse_meets_the_bodys_mass_and_a_bad_number_is_refused() {
    let mut world = world!(Thing);
    let ball = thing(&mut world, Vec3::ZERO, Motion::Dynamic, Shape::Ball(1.0));
    let mut body = world.body(ball.id()).unwrap();
    body.apply_impulse(Vec3::X * 8.0).unwrap();
    assert_eq!(body.set_velocity(Vec3::X * f32::NAN).unwrap_err().code(), ErrorCode::Invalid);
    assert_eq!(body.teleport(Vec3::X * 1e30).unwrap_err().code(), ErrorCode::Invalid);
    assert_eq!(body.velocity(), Vec3::X * 2.0);
}

#[test]
fn a_joint_edit_between_ticks_survives_a_save() {
    let mut world = world!(Thing);
    let hook = thing(&mut world, Vec3::Y * 2.0, Motion::Fixed, Shape::Ball(0.5));
    let load = thing(&mut world, Vec3::ZERO, Motion::Dynamic, Shape::Ball(0.5));
    let edit = |world: &mut World, change: &dyn Fn(&mut World) -> Result| {
        change(world).unwrap();
        let mut twin = restored(world);
        step(world, 240);
        step(&mut twin, 240);
        assert_eq!(twin.checksum(), world.checksum());
    };
    edit(&mut world, &|world| world.call_on(load, Weld(hook.id())));
    assert!(height(&world, load).abs() < 0.01);
    edit(&mut world, &|world| {
        world.call_on(load, Unweld).and_then(|()| world.call_on(load, Drive(hook.id())))
    });
    assert!((world.body(load.id()).unwrap().spin().y.abs() - 2.0).abs() < 0.1);
    edit(&mut world, &|world| world.despawn(hook.id()));
    assert!(height(&world, load) < -10.0);
}

#[test]
fn casts_find_the_first_living_collider_but_the_casters_own() {
    let mut world = world!(Thing);
    let eye = thing(&mut world, Vec3::ZERO, Motion::Fixed, Shape::Ball(0.5));
    let [near, far] = [4.0, 8.0]
        .map(|x| thing(&mut world, Vec3::X * x, Motion::Fixed, Shape::Box(Vec3::ONE * 2.0)).id());
    step(&mut world, 1);
    assert_eq!(world.call_on(eye, Look { radius: None }), Ok(Some((near, 3.0, -Vec3::X))));
    world.despawn(near).unwrap();
    let (entity, distance, normal) =
        world.call_on(eye, Look { radius: Some(0.5) }).unwrap().unwrap();
    assert!(
        entity == far && (distance - 6.5).abs() < 0.01 && normal.x < -0.99,
        "{distance} {normal:?}"
    );
}

#[test]
fn a_character_walks_on_the_floor_and_stops_at_a_wall() {
    let mut world = world!(Thing);
    thing(&mut world, Vec3::Y * -0.5, Motion::Fixed, Shape::Box(Vec3::new(20.0, 1.0, 20.0)));
    thing(&mut world, Vec3::X * 4.0, Motion::Fixed, Shape::Box(Vec3::new(2.0, 8.0, 20.0)));
    let walker = thing(
        &mut world,
        Vec3::Y * 1.5,
        Motion::Kinematic,
        Shape::Capsule { radius: 0.5, height: 2.0 },
    );
    let grounded = [0; 60].map(|_| {
        world.step().and_then(|()| world.call_on(walker, Walk(Vec3::new(0.1, -0.1, 0.0)))).unwrap()
    });
    let position = world.pose(walker.id()).unwrap().position;
    assert!(
        !grounded[0] && grounded[59] && (position - Vec3::new(2.5, 1.0, 0.0)).length() < 0.1,
        "{position:?}"
    );
}

#[test]
fn a_collider_comes_from_a_mesh_as_a_box_a_hull_or_triangles_with_its_mass_from_state() {
    // A ramp that rises toward +X, with its own origin at its foot. It is open toward -X.
    let corners = [
        [0.0, 0.0, -1.0],
        [0.0, 0.0, 1.0],
        [4.0, 4.0, -1.0],
        [4.0, 4.0, 1.0],
        [4.0, 0.0, -1.0],
        [4.0, 0.0, 1.0],
    ];
    let ramp = |top: f32| {
        Mesh::new(
            corners.map(|[x, y, z]| Vec3::new(x, y * top, z)).into(),
            vec![[2, 4, 3], [3, 4, 5]],
        )
    };
    let game = |top| {
        Game::builder("test").class::<Thing>().collision_mesh("ramp", ramp(top)).build().unwrap()
    };
    for (shape, expected) in [
        (Shape::MeshBox as fn(String) -> Shape, 2.0),
        (Shape::MeshHull, 3.0),
        (Shape::MeshTriangles, 6.0),
    ] {
        let mut world = World::new(&game(1.0), 0).unwrap();
        let ramp = thing(&mut world, Vec3::ZERO, Motion::Kinematic, shape("ramp".into()));
        let eye = thing(&mut world, Vec3::new(-2.0, 1.0, 0.0), Motion::Fixed, Shape::Ball(0.1));
        step(&mut world, 1);
        let (_, distance, _) = world.call_on(eye, Look { radius: None }).unwrap().unwrap();
        assert!((distance - expected).abs() < 0.01, "{distance} for {expected}");
        let loose =
            thing(&mut world, Vec3::Z * 9.0, Motion::Dynamic, Shape::MeshHull("ramp".into()));
        assert!(
            (world.body(loose.id()).unwrap().mass() - 4.0).abs() < 1e-4
                && world.contains(ramp.id())
        );
    }
    let mismatch = game(1.0).identity().mismatch("one", game(1.1).identity(), "the other");
    assert_eq!(mismatch.unwrap(), "the collision meshes differ between one and the other");
}

/// The child restores each save that the parent wrote, in a process that has run no physics.
#[test]
fn a_save_on_any_tick_of_a_collapse_continues_in_a_new_process_as_the_unbroken_run() {
    const COLLAPSE_TICKS: usize = 120;
    const MORE_TICKS: u32 = 300;
    let mut world = world!(Thing);
    if let Some(folder) = std::env::var_os("COLLAPSE_SAVES").map(std::path::PathBuf::from) {
        for path in (0..COLLAPSE_TICKS).map(|tick| folder.join(tick.to_string())) {
            let mut world = World::restore(world.game(), &std::fs::read(&path).unwrap()).unwrap();
            step(&mut world, MORE_TICKS);
            std::fs::write(path, world.save()).unwrap();
        }
        return;
    }
    thing(&mut world, Vec3::Y * -0.5, Motion::Fixed, Shape::Box(Vec3::new(40.0, 1.0, 40.0)));
    let crates = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0];
    let crates = crates.map(|level| {
        thing(
            &mut world,
            Vec3::new(0.4 * level, 0.5 + level, 0.0),
            Motion::Dynamic,
            Shape::Box(Vec3::ONE),
        )
    });
    let (folder, mut unbroken) = (tempfile::tempdir().unwrap(), Vec::new());
    for tick in 0..COLLAPSE_TICKS + MORE_TICKS as usize {
        unbroken.push(world.save());
        std::fs::write(folder.path().join(tick.to_string()), &unbroken[tick]).unwrap();
        step(&mut world, 1);
        assert!(
            tick != COLLAPSE_TICKS || height(&world, crates[7]) < 4.0,
            "the stack has fallen by now"
        );
    }
    let mut child = std::process::Command::new(std::env::current_exe().unwrap());
    let child = child
        .args([std::thread::current().name().unwrap(), "--exact"])
        .env("COLLAPSE_SAVES", folder.path());
    assert!(child.output().unwrap().status.success());
    for tick in 0..COLLAPSE_TICKS {
        let continued = std::fs::read(folder.path().join(tick.to_string())).unwrap();
        assert!(
            continued == unbroken[tick + MORE_TICKS as usize],
            "the save of tick {tick} went its own way"
        );
    }
}
