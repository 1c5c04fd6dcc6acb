//! Builds a level in a frame of its own, which a seed turns and moves, and of boxes or of meshes.

pub use std::f32::consts::{FRAC_PI_2, PI, TAU};

use tickseal::GameScripts;
pub use tickseal::prelude::*;
pub use tickseal::{AgentSize, Mesh, Movement, NavLink, Vehicle};

pub const DT: f32 = 1.0 / 60.0;

pub fn v(x: f32, y: f32, z: f32) -> Vec3 {
    Vec3::new(x, y, z)
}

pub fn flat(vector: Vec3) -> Vec3 {
    Vec3 { y: 0.0, ..vector }
}

pub fn turned(position: Vec3, axis: Vec3, radians: f32) -> Pose {
    Pose { position, rotation: Quat::from_axis_angle(axis, radians) }
}

#[track_caller]
pub fn assert_near(what: &str, found: f32, expected: f32, tolerance: f32) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{what} is {found}, and should be {expected} within {tolerance}"
    );
}

/// Walks at a steady pace under gravity, as any game's character does.
#[derive(State)]
pub struct Walk {
    pub pace: Vec3,
    #[default(0.3)]
    pub step_height: f32,
    pub drops_through: bool,
    pub rising: f32,
    pub air_ticks: u32,
    /// The least that it has moved on the level in one tick, as a share of its pace.
    #[default(1.0)]
    pub slowest: f32,
    pub ground: Option<tickseal::Ground>,
    pub hit: Option<(EntityId, Vec3)>,
    pub collisions: Vec<EntityId>,
}

op!(pub Pace(Vec3) = "pace");
op!(pub Leap(f32) = "leap");
op!(pub DropThrough = "drop_through");

#[behavior]
impl Walk {
    fn update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        let this = ctx.state();
        this.rising -= 9.81 * dt;
        let character = Character::default()
            .step_height(this.step_height)
            .drop_through(std::mem::take(&mut this.drops_through));
        let wanted = (this.pace + Vec3::Y * this.rising) * dt;
        let Movement { translation, grounded, ground, hit, .. } =
            ctx.move_character(&character, wanted)?;
        let this = ctx.state();
        if grounded {
            this.rising = this.rising.max(0.0);
        }
        this.air_ticks += u32::from(!grounded);
        this.slowest = this.slowest.min(flat(translation).length() / flat(wanted).length());
        (this.ground, this.hit) = (ground, hit.map(|hit| (hit.entity, hit.normal)));
        Ok(())
    }

    fn on_collision(ctx: &mut Ctx<Self>, collision: Collision) -> Result {
        ctx.state().collisions.push(collision.other);
        Ok(())
    }

    #[op]
    fn pace(ctx: &mut Ctx<Self>, Pace(pace): Pace) -> Result {
        ctx.state().pace = pace;
        Ok(())
    }

    #[op]
    fn leap(ctx: &mut Ctx<Self>, Leap(speed): Leap) -> Result {
        ctx.state().rising = speed;
        Ok(())
    }

    #[op]
    fn drop_through(ctx: &mut Ctx<Self>, _: DropThrough) -> Result {
        ctx.state().drops_through = true;
        Ok(())
    }
}

/// Keeps what its entity has met.
#[derive(State)]
pub struct Ear {
    pub collisions: Vec<EntityId>,
    pub entries: u32,
}

#[behavior]
impl Ear {
    fn on_collision(ctx: &mut Ctx<Self>, collision: Collision) -> Result {
        ctx.state().collisions.push(collision.other);
        Ok(())
    }

    fn on_trigger_enter(ctx: &mut Ctx<Self>, _: EntityId) -> Result {
        ctx.state().entries += 1;
        Ok(())
    }
}

class!(pub Thing = [RigidBody]);
class!(pub Listener = [RigidBody, Ear]);
class!(pub Hero = [RigidBody, Walk]);
class!(pub Agent = [NavAgent]);
class!(pub Link = [NavLink]);
class!(pub Car = [RigidBody, Vehicle]);

pub struct Stage {
    pub seed: u64,
    pub random: Random,
    frame: Pose,
    pub uses_meshes: bool,
    game: Option<GameBuilder>,
    solids: Vec<(Pose, Shape)>,
}

/// Runs a check for each seed, and names all that fail. `MORE_SEEDS=10` runs ten times as many.
#[track_caller]
pub fn for_seeds(count: u64, check: impl Fn(&mut Stage)) {
    let fails = |&seed: &u64| {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(&mut Stage::new(seed))))
            .is_err()
    };
    let count = count * std::env::var("MORE_SEEDS").map_or(1, |times| times.parse().unwrap());
    let failed: Vec<_> = (0..count).filter(fails).collect();
    assert!(failed.is_empty(), "these of {count} seeds fail: {failed:?}");
}

impl Stage {
    /// Even seeds take round numbers, since people do. Every third builds with meshes.
    pub fn new(seed: u64) -> Self {
        let game = Game::builder("stage")
            .class::<Thing>()
            .class::<Listener>()
            .class::<Hero>()
            .class::<Agent>()
            .class::<Link>()
            .class::<Car>();
        let random = Random::new(seed);
        Stage {
            seed,
            random,
            frame: Pose::default(),
            uses_meshes: seed % 3 == 2,
            game: Some(game),
            solids: Vec::new(),
        }
    }

    /// A number in `range`, which for an even seed is a multiple of `unit`.
    pub fn pick(&mut self, range: std::ops::Range<f32>, unit: f32) -> f32 {
        let number = self.random.between(range.clone());
        if self.seed.is_multiple_of(2) {
            ((number / unit).round() * unit).clamp(range.start, range.end)
        } else {
            number
        }
    }

    /// Lays a floor of 10 m to 1 km, and puts the frame anywhere on it with `room` on each side, at any heading.
    pub fn any_floor(&mut self, room: f32) {
        let side = (10_f32.powf(self.random.between(1.0..3.0)) / 10.0).round() * 10.0;
        let side = (side + self.pick(0.0..1.0, 2.0)).max(room * 3.0);
        let height = self.pick(-20.0..20.0, 20.0);
        self.block(v(0.0, height - 0.5, 0.0), v(side, 1.0, side));
        let [x, z] = [(); 2].map(|()| self.pick(-1.0..1.0, 0.5) * (side / 2.0 - room * 1.45));
        self.frame = turned(v(x, height, z), Vec3::Y, self.pick(0.0..TAU, PI / 4.0));
    }

    pub fn with_game(&mut self, change: impl FnOnce(GameBuilder) -> GameBuilder) {
        self.game = self.game.take().map(change);
    }

    pub fn solid(&mut self, pose: impl Into<Pose>, shape: Shape) {
        self.solids.push((self.frame * pose.into(), shape));
    }

    pub fn block(&mut self, pose: impl Into<Pose>, size: Vec3) {
        if !self.uses_meshes {
            return self.solid(pose, Shape::Box(size));
        }
        let name = format!("block {}", self.solids.len());
        self.with_game(|game| game.collision_mesh(&name, box_mesh(size)));
        self.solid(pose, Shape::MeshTriangles(name));
    }

    /// A block between two of its corners.
    pub fn span(&mut self, low: Vec3, high: Vec3) {
        self.block((low + high) / 2.0, high - low);
    }

    /// Steps that rise toward +X from X = 0, and a landing of 4 m.
    pub fn stairs(&mut self, count: u32, rise: f32, run: f32, width: f32) {
        for index in 0..count {
            let (start, top) = (index as f32 * run, (index + 1) as f32 * rise);
            let end = start + if index + 1 == count { 4.0 } else { run };
            self.span(v(start, 0.0, -width / 2.0), v(end, top, width / 2.0));
        }
    }

    /// A closed room on the side of +X, with a door of this width in its wall at X = 0.
    pub fn room(&mut self, door: f32, wall: f32, size: f32) {
        let half = size / 2.0;
        self.span(v(0.0, 0.0, door / 2.0), v(wall, 3.0, half));
        self.span(v(0.0, 0.0, -half), v(wall, 3.0, -door / 2.0));
        self.span(v(0.0, 2.1, -door / 2.0), v(wall, 3.0, door / 2.0));
        self.span(v(size, 0.0, -half), v(size + 0.2, 3.0, half));
        for z in [-half - 0.2, half] {
            self.span(v(0.0, 0.0, z), v(size + 0.2, 3.0, z + 0.2));
        }
    }

    pub fn start(&mut self) -> Play {
        let mut play = Play {
            world: World::new(&self.game.take().unwrap().build().unwrap(), 0).unwrap(),
            frame: Pose::default(),
            seed: self.seed,
        };
        for (pose, shape) in &self.solids {
            play.body(*pose, Motion::Fixed, shape.clone(), |_| {});
        }
        play.frame = self.frame;
        play
    }
}

pub fn box_mesh(size: Vec3) -> Mesh {
    let corner = |index: u32| {
        let [x, y, z] = [0, 1, 2].map(|bit| (index >> bit & 1) as f32 - 0.5);
        v(x * size.x, y * size.y, z * size.z)
    };
    let faces =
        [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
    Mesh::new(
        (0..8).map(corner).collect(),
        faces.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]).collect(),
    )
}

/// A world, seen in a stage's frame.
pub struct Play {
    pub world: World,
    pub frame: Pose,
    seed: u64,
}

impl Drop for Play {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("that was seed {}, at tick {}", self.seed, self.world.tick());
        }
    }
}

impl Play {
    /// A level file with these scripts.
    pub fn of_level(level: &str, scripts: &[(&str, &str)]) -> Play {
        let game = scripts
            .iter()
            .fold(Game::builder("test").level("level.toml", level), |game, (name, source)| {
                game.script(name, *source)
            });
        Play::of(&game.build().unwrap_or_else(|error| panic!("{error}")))
    }

    pub fn of(game: &Game) -> Play {
        Play { world: World::new(game, 0).unwrap(), frame: Pose::default(), seed: 0 }
    }

    pub fn named(&self, name: &str) -> EntityId {
        self.world.iter::<Named>().find(|(_, named)| named.display_name == name).unwrap().0.id()
    }

    /// Steps, and checks that no hook failed.
    #[track_caller]
    pub fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.world.step().unwrap());
        assert_eq!(self.world.take_reports(), []);
    }

    pub fn at(&self, id: EntityId) -> Vec3 {
        self.local(self.world.pose(id).unwrap().position)
    }

    pub fn local(&self, point: Vec3) -> Vec3 {
        self.frame.rotation.inverse() * (point - self.frame.position)
    }

    pub fn global(&self, point: Vec3) -> Vec3 {
        (self.frame * point.into()).position
    }

    pub fn body(
        &mut self,
        pose: impl Into<Pose>,
        motion: Motion,
        shape: Shape,
        change: impl FnOnce(&mut RigidBody),
    ) -> EntityId {
        self.body_of_class("Thing", pose.into(), motion, shape, change)
    }

    pub fn listener(
        &mut self,
        pose: impl Into<Pose>,
        motion: Motion,
        shape: Shape,
        change: impl FnOnce(&mut RigidBody),
    ) -> EntityId {
        self.body_of_class("Listener", pose.into(), motion, shape, change)
    }

    fn body_of_class(
        &mut self,
        class: &str,
        pose: Pose,
        motion: Motion,
        shape: Shape,
        change: impl FnOnce(&mut RigidBody),
    ) -> EntityId {
        let frame = self.frame;
        let spawned = self.world.spawn_named(class, |spawn| {
            let body = spawn.at(frame * pose).try_state::<RigidBody>()?;
            (body.motion, body.shape) = (motion, shape);
            change(body);
            body.velocity = frame.rotation * body.velocity;
            Ok(())
        });
        spawned.unwrap()
    }

    /// A character 1.8 m tall, whose middle is 0.9 m above `feet`.
    pub fn hero(&mut self, feet: Vec3, shape: Shape, pace: Vec3) -> EntityId {
        let id = self.body_of_class(
            "Hero",
            (feet + Vec3::Y * 0.9).into(),
            Motion::Kinematic,
            shape,
            |_| {},
        );
        self.pace(id, pace);
        id
    }

    pub fn pace(&mut self, id: EntityId, pace: Vec3) {
        self.world.try_call(id, Pace(self.frame.rotation * pace)).unwrap();
    }

    /// Where a character's feet are, less the gap that it keeps.
    pub fn feet(&self, id: EntityId) -> Vec3 {
        self.at(id) - Vec3::Y * 0.91
    }

    pub fn walk(&self, id: EntityId) -> &Walk {
        self.world.state_of(id).unwrap()
    }

    pub fn agent(&mut self, from: Vec3, to: Vec3, change: impl FnOnce(&mut NavAgent)) -> EntityId {
        let from = self.global(from);
        let id = self.world.spawn_with(Agent, |spawn| change(spawn.at(from).state())).unwrap();
        self.send(id, to);
        id
    }

    pub fn send(&mut self, id: EntityId, to: Vec3) {
        self.world.try_call(id, GoTo(self.global(to))).unwrap();
    }

    pub fn nav(&self, id: EntityId) -> &NavAgent {
        self.world.state_of(id).unwrap()
    }

    /// Runs until the agent has stopped, or for `seconds`. Gives where it was after each tick.
    pub fn follow(&mut self, id: EntityId, seconds: f32) -> Vec<Vec3> {
        let mut trail = Vec::new();
        while trail.len() < (seconds * 60.0) as usize
            && (trail.is_empty() || !(self.nav(id).arrived || self.nav(id).unreachable))
        {
            self.run(1);
            trail.push(self.at(id));
        }
        trail
    }

    /// Checks that a save of it goes on bit for bit.
    #[track_caller]
    pub fn assert_a_save_continues(&mut self, ticks: u32) {
        let mut restored = World::restore(self.world.game(), &self.world.save()).unwrap();
        assert!(restored.save() == self.world.save(), "{:?}", restored.diff(&self.world));
        self.run(ticks);
        (0..ticks).for_each(|_| restored.step().unwrap());
        assert_eq!(restored.diff(&self.world), []);
    }
}

pub fn capsule(radius: f32) -> Shape {
    Shape::Capsule { radius, height: 1.8 }
}

/// Mostly a capsule, and sometimes a box or a cylinder. Also gives its half width.
pub fn any_character(stage: &mut Stage) -> (Shape, f32) {
    let radius = stage.pick(0.2..0.6, 0.1);
    let shape = match stage.random.below(5) {
        0 => Shape::Box(v(radius * 2.0, 1.8, radius * 2.0)),
        1 => Shape::Cylinder { radius, height: 1.8 },
        _ => capsule(radius),
    };
    (shape, radius)
}
