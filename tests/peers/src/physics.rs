//! Pens of 200 boxes, which slide without friction and bump into each other, so that none sleeps.

use std::collections::VecDeque;

use rapier3d::prelude as rapier;
use tickseal::prelude::*;
use tickseal_tests::frames::{DEPTH, DT};

use crate::entities::Ours;
use crate::race::{Figure, Target, race};

const BOXES_IN_A_PEN: usize = 200;
const RESTITUTION: f32 = 0.9;

struct Block {
    position: [f32; 3],
    size: [f32; 3],
    /// `None` for a fixed one.
    velocity: Option<[f32; 3]>,
}

fn pen(index: usize) -> impl Iterator<Item = Block> {
    let (x, mut random) = (index as f32 * 100.0, Random::new(index as u64));
    let walls = [-1.0, 1.0].into_iter().flat_map(move |side| {
        [([x + side * 16.0, 2.0, 0.0], [2.0, 6.0, 34.0]), ([x, 2.0, side * 16.0], [34.0, 6.0, 2.0])]
    });
    let fixed = walls.chain([([x, -1.0, 0.0], [34.0, 2.0, 34.0])]).map(|(position, size)| Block {
        position,
        size,
        velocity: None,
    });
    fixed.chain((0..BOXES_IN_A_PEN).map(move |nth| Block {
        position: [x + (nth % 15) as f32 * 1.9 - 13.3, 0.5, (nth / 15) as f32 * 1.9 - 12.3],
        size: [1.0; 3],
        velocity: Some([random.between(-6.0..6.0), 0.0, random.between(-6.0..6.0)]),
    }))
}

class!(Solid = [RigidBody]);
class!(Onlooker = [Node]);

/// The player stands in the first pen. Also gives the boxes.
fn ours(pens: usize, sim_version: u32) -> (World, Vec<EntityId>) {
    let game = Game::builder("pens")
        .sim_version(sim_version)
        .class::<Solid>()
        .player::<Onlooker>()
        .cull_prediction(30.0)
        .build()
        .unwrap();
    let (mut world, mut boxes) = (World::new(&game, 0).unwrap(), Vec::new());
    world.join("one").unwrap();
    for Block { position, size, velocity } in (0..pens).flat_map(pen) {
        let spawned = world.spawn_with(Solid, |solid| {
            let body = solid.at(Vec3::from(position)).state::<RigidBody>();
            (body.shape, body.friction, body.restitution) =
                (Shape::Box(size.into()), 0.0, RESTITUTION);
            body.motion = if velocity.is_some() { Motion::Dynamic } else { Motion::Fixed };
        });
        if let (id, Some(velocity)) = (spawned.unwrap(), velocity) {
            world.body(id).unwrap().set_velocity(velocity.into()).unwrap();
            boxes.push(id);
        }
    }
    (world, boxes)
}

fn bare() -> (rapier::PhysicsWorld, Vec<rapier::RigidBodyHandle>) {
    let (mut world, mut boxes) = (rapier::PhysicsWorld::new(), Vec::new());
    (world.gravity, world.integration_parameters.dt) = (rapier::Vector::new(0.0, -9.81, 0.0), DT);
    for Block { position, size: [x, y, z], velocity } in pen(0) {
        let body = velocity.map_or(rapier::RigidBodyBuilder::fixed(), |velocity| {
            rapier::RigidBodyBuilder::dynamic().linvel(velocity.into())
        });
        let collider = rapier::ColliderBuilder::cuboid(x / 2.0, y / 2.0, z / 2.0)
            .mass(1.0)
            .friction(0.0)
            .restitution(RESTITUTION);
        let (handle, _) = world.insert(body.translation(position.into()), collider);
        boxes.extend(velocity.map(|_| handle));
    }
    (world, boxes)
}

fn assert_awake(world: &mut World, boxes: &[EntityId]) {
    assert!(
        boxes.iter().all(|&id| !world.body(id).unwrap().is_sleeping()),
        "every box must be awake"
    );
}

/// Version 2 has rules of its own for contacts, so only version 1 can end in bare rapier's state.
pub fn measure_step() -> Vec<Figure> {
    let [(mut old, old_ids), (mut new, new_ids)] = [1, 2].map(|sim_version| ours(1, sim_version));
    let (mut engine, handles) = bare();
    tickseal::Watchdog::default().guard(&mut old);
    tickseal::Watchdog::default().guard(&mut new);
    let [old_us, new_us, bare_us] = race(
        601,
        [&mut || old.step().unwrap(), &mut || new.step().unwrap(), &mut || engine.step()],
    );
    let places = old_ids.iter().map(|&id| <[f32; 3]>::from(old.pose(id).unwrap().position));
    assert!(
        places.eq(handles.iter().map(|&handle| engine.bodies[handle].translation().to_array())),
        "both sides must end in the same state"
    );
    assert_awake(&mut old, &old_ids);
    assert_awake(&mut new, &new_ids);
    let figure =
        |key, ours_us| Figure { key, micros: [ours_us, bare_us], target: Target::AtMost(1.25) };
    vec![figure("physics_over_rapier", new_us), figure("physics_v1_over_rapier", old_us)]
}

/// The usual loop: load the save of eight ticks ago, and save again before each step.
struct Classic {
    world: World,
    saves: VecDeque<World>,
}

impl Classic {
    fn new(mut world: World) -> Self {
        let save_and_step = |_| {
            let save = world.clone();
            world.step().unwrap();
            save
        };
        Classic { saves: (0..DEPTH).map(save_and_step).collect(), world }
    }

    fn frame(&mut self) {
        self.world.clone_from(&self.saves[0]);
        self.world.step().unwrap();
        for save in &mut self.saves {
            save.clone_from(&self.world);
            self.world.step().unwrap();
        }
    }
}

pub fn measure_culling() -> Vec<Figure> {
    let (world, boxes) = ours(10, 2);
    let (mut classic, mut culled) = (Classic::new(world.clone()), Ours::new(world, false));
    let micros = race(121, [&mut || classic.frame(), &mut || culled.frame()]);
    assert_eq!(
        classic.saves[0].checksum(),
        culled.confirmed.checksum(),
        "both sides must confirm the same state"
    );
    assert_awake(&mut culled.confirmed, &boxes);
    let error = |&id: &EntityId| {
        (classic.world.pose(id).unwrap().position - culled.predicted.pose(id).unwrap().position)
            .length()
    };
    let errors: Vec<_> = boxes[..BOXES_IN_A_PEN].iter().map(|id| f64::from(error(id))).collect();
    let (worst, typical) =
        (errors.iter().copied().fold(0.0, f64::max), crate::race::median(errors));
    eprintln!(
        "culling: near boxes are predicted {:.1} mm from where the whole world puts them, and {:.0} mm at worst",
        typical * 1e3,
        worst * 1e3
    );
    assert!(typical < 0.05, "the near boxes must be predicted");
    vec![Figure { key: "culled_vs_classic", micros, target: Target::AtLeast(4.0) }]
}
