use std::sync::{Arc, Mutex};

use tickseal::{GltfLoader, Mesh, MeshLoader, Source};

use super::*;
use crate::support::*;

/// Ends its loads when the test says so. A mesh called "broken" fails.
#[derive(Clone, Default)]
struct Gate(Arc<Mutex<(Vec<String>, bool)>>);

impl MeshLoader for Gate {
    fn request(&mut self, name: &str) {
        self.0.lock().unwrap().0.push(name.into());
    }

    fn poll(&mut self) -> Option<(String, Result<Mesh, String>)> {
        let (waiting, is_open) = &mut *self.0.lock().unwrap();
        let name = waiting.pop_if(|_| *is_open)?;
        Some((
            name.clone(),
            if name == "broken" { Err("it is broken".into()) } else { Ok(Mesh::default()) },
        ))
    }
}

impl Gate {
    fn set_open(&self, is_open: bool) {
        self.0.lock().unwrap().1 = is_open;
    }
}

op!(Shift(Vec3) = "shift");

#[derive(State)]
struct Mover;

#[behavior]
impl Mover {
    #[op]
    fn shift(ctx: &mut Ctx<Self>, Shift(to): Shift) -> Result {
        ctx.set_pose(to)
    }
}

class!(Prop = [Node, Mover, Sound]);

fn stage() -> (World, Views, Gate) {
    let gate = Gate::default();
    (
        World::new(&built(Game::builder("test").class::<Prop>()), 0).unwrap(),
        Views::new().loader(gate.clone()).view::<Recorder>(),
        gate,
    )
}

fn prop(world: &mut World, mesh: &str) -> EntityId {
    world.spawn_with(Prop, |spawn| spawn.state::<Node>().mesh = mesh.into()).unwrap()
}

#[test]
fn on_mesh_loaded_runs_once_when_loading_ends_in_a_mesh_or_in_none() {
    let (mut world, mut views, gate) = stage();
    let broken = ["rock", "", "broken"].map(|mesh| prop(&mut world, mesh))[2];
    frame(&mut views, &world);
    assert_eq!((CALLS.take(), views.nodes().count()), (vec![r#"loaded "" false"#.into()], 1));
    gate.set_open(true);
    let changes = frame(&mut views, &world);
    frame(&mut views, &world);
    assert_eq!(CALLS.take(), [r#"loaded "rock" true"#, r#"loaded "broken" false"#]);
    assert!(changes.contains(&Change::Failed(
        broken,
        Error::custom(r#"the mesh "broken" cannot be used: it is broken"#)
    )));
    let mut frames: Vec<_> =
        views.nodes().map(|node| views.get::<Recorder>(node.id()).unwrap().frames).collect();
    frames.sort();
    assert_eq!(frames, [2, 2, 3]);
}

#[test]
fn a_restored_entity_gets_its_view_and_one_that_goes_while_loading_gets_no_call() {
    let (mut world, mut views, gate) = stage();
    let fleeting = ["rock", "slow"].map(|mesh| prop(&mut world, mesh))[1];
    let mut world = World::restore(world.game(), &world.save()).unwrap();
    frame(&mut views, &world);
    world.despawn(fleeting).unwrap();
    gate.set_open(true);
    assert!(matches!(frame(&mut views, &world)[..], [Change::NodeShown(_)]));
    assert_eq!(CALLS.take(), [r#"loaded "rock" true"#]);
}

#[test]
fn nodes_are_pooled_and_a_loaded_mesh_or_a_handed_node_waits_for_nothing() {
    let (mut world, mut views, gate) = stage();
    let first = prop(&mut world, "rock");
    gate.set_open(true);
    frame(&mut views, &world);
    let [Change::NodeShown(node)] = frame(&mut views, &world)[..] else { panic!() };
    gate.set_open(false);
    let handed = views.hand_over("statue");
    world.despawn(first).unwrap();
    let second = ["rock", "statue"].map(|mesh| prop(&mut world, mesh))[0];
    assert_eq!(
        frame(&mut views, &world),
        [Change::NodeHidden(node), Change::NodeShown(node), Change::NodeShown(handed)]
    );
    assert_eq!(
        CALLS.take()[1..],
        [r#"destroyed "rock" true"#, r#"loaded "rock" true"#, r#"loaded "statue" false"#]
    );
    assert_eq!(
        (views.node(node).unwrap().entity(), views.get::<Recorder>(node).unwrap().frames),
        (second, 1)
    );
}

#[test]
fn an_error_from_either_hook_reaches_the_app() {
    let (mut world, mut views, _) = stage();
    let id = world.spawn_with(Prop, |spawn| spawn.state::<Node>().scale = Vec3::ZERO).unwrap();
    assert!(
        frame(&mut views, &world).contains(&Change::Failed(id, Error::custom("too small to load")))
    );
    world.despawn(id).unwrap();
    assert!(
        frame(&mut views, &world)
            .contains(&Change::Failed(id, Error::custom("too small to destroy")))
    );
    assert_eq!(frame(&mut views, &world), []);
}

#[test]
fn the_gltf_loader_reads_in_the_background() {
    let (mut world, ..) = stage();
    let mut views = Views::new().loader(GltfLoader::new("../shared/arena/assets"));
    prop(&mut world, "corner.gltf");
    assert_eq!(frame(&mut views, &world), []);
    wait_until("the mesh", || !frame(&mut views, &world).is_empty());
    assert_eq!(views.nodes().next().unwrap().mesh().unwrap().triangles.len(), 8);
}

#[test]
fn poses_are_interpolated_a_correction_is_smoothed_and_a_jump_is_not() {
    let (mut world, mut views, _) = stage();
    let mover = prop(&mut world, "");
    let mover = world.narrow::<Mover>(mover).unwrap();
    frame(&mut views, &world);
    let tick_to = |views: &mut Views, x: f32| {
        let mut world = world.clone();
        world.call_on(mover, Shift(Vec3::X * x)).unwrap();
        world.step_predicted();
        views.observe(&world);
        world
    };
    let x = |views: &mut Views, world: &World, fraction| {
        views.present(world, fraction, FRAME);
        views.nodes().next().unwrap().pose.position.x
    };
    let guessed = tick_to(&mut views, 1.0);
    assert_eq!(
        [0.0, 0.25, 1.0].map(|fraction| x(&mut views, &guessed, fraction)),
        [0.0, 0.25, 1.0]
    );
    let corrected = tick_to(&mut views, 3.0);
    let path = [0; 20].map(|_| x(&mut views, &corrected, 1.0));
    assert!(path.is_sorted() && (1.1..2.0).contains(&path[0]) && path[19] > 2.99, "{path:?}");
    let jumped = tick_to(&mut views, 30.0);
    assert_eq!(x(&mut views, &jumped, 0.5), 30.0);
}

#[test]
fn a_late_joiner_hears_each_sound_at_its_offset_and_none_that_is_over() {
    let (mut world, mut views, _) = stage();
    let mut looping = Source::new("hum", 0.75);
    looping.looping = true;
    let sources = [
        ("long", Source::new("speech", 5.0)),
        ("loop", looping),
        ("short", Source::new("click", 0.5)),
    ];
    let id = world
        .spawn_with(Prop, |spawn| {
            spawn.state::<Sound>().sources =
                sources.clone().map(|(name, s)| (name.into(), s)).into()
        })
        .unwrap();
    let sound = world.narrow::<Sound>(id).unwrap();
    sources.iter().for_each(|(name, _)| world.call_on(sound, Play(name.to_string())).unwrap());
    assert_mentions(world.call_on(sound, Play("lnog".into())).unwrap_err(), "unknown sound source");
    (0..60).for_each(|_| world.step().unwrap());
    views.restart(&world);
    let changes = frame(&mut views, &world);
    let [_, Change::SoundStarted(speech), Change::SoundStarted(hum)] = &changes[..] else {
        panic!("{changes:?}")
    };
    assert_eq!(
        [speech, hum].map(|voice| (&*voice.clip, voice.offset.as_millis())),
        [("speech", 1000), ("hum", 250)]
    );
    world.call_on(sound, Stop("loop".into())).unwrap();
    assert_eq!(frame(&mut views, &world), [Change::SoundStopped(hum.id)]);
}
