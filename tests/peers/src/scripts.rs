//! A script's update in a world, beside a bare Rhai call of the same function on a map.

use rhai::{AST, CallFnOptions, Dynamic, Engine, Scope};
use tickseal::{Game, GameScripts, State, Value, Vec3, World};
use tickseal_tests::frames::DT;

use crate::race::{Figure, Target, race};

const INSTANCES: usize = 1000;
const ROUNDS: usize = 201;
/// What a thread gets unless it asks for more.
const ORDINARY_STACK_BYTES: usize = 2 << 20;
const LARGE_STACK_BYTES: usize = 64 << 20;

const WITH_VECTORS: &str = "
    fn defaults() { #{ position: vec3(0.0, 0.0, 0.0), velocity: vec3(61.0, 2.0, 3.0) } }
    fn update(ctx, dt) {
        this.position += this.velocity * dt;
        if this.position.x.abs() > 100.0 { this.velocity.x = -this.velocity.x; }
    }";
/// Rhai's best case: nothing in it calls a function.
const WITH_NUMBERS: &str = "
    fn defaults() { #{ cooldown: 0, height: 0.0, speed: 0.0 } }
    fn update(ctx, dt) {
        if this.cooldown > 0 { this.cooldown -= 1; } else { this.cooldown = 60; this.speed = 5.0; }
        this.speed -= 9.8 * dt;
        this.height += this.speed * dt;
    }";

fn world_of(source: &str) -> World {
    let spawns = "[[spawn]]\nclass = 'Mote'\n".repeat(INSTANCES);
    let game = Game::builder("motes")
        .script("mote", source)
        .level("level.toml", format!("classes.Mote.behaviors = ['mote']\n{spawns}"));
    let mut world = World::new(&game.build().unwrap(), 0).unwrap();
    tickseal::Watchdog::default().guard(&mut world);
    world
}

/// With no meter and no limits but Rhai's defaults.
struct Bare {
    engine: Engine,
    ast: AST,
    scope: Scope<'static>,
    maps: Vec<Dynamic>,
}

impl Bare {
    fn new(source: &str) -> Self {
        let mut engine = Engine::new();
        engine
            .register_fn("vec3", Vec3::new)
            .register_fn("*", |vector: Vec3, factor: f32| vector * factor)
            .register_fn("+=", |vector: &mut Vec3, other: Vec3| *vector += other)
            .register_get_set(
                "x",
                |vector: &mut Vec3| vector.x,
                |vector: &mut Vec3, x: f32| vector.x = x,
            );
        let (ast, mut scope) = (engine.compile(source).unwrap(), Scope::new());
        let defaults: Dynamic = engine.call_fn(&mut scope, &ast, "defaults", ()).unwrap();
        Bare { engine, ast, scope, maps: vec![defaults; INSTANCES] }
    }

    fn step(&mut self) {
        for map in &mut self.maps {
            let options = CallFnOptions::new().eval_ast(false).bind_this_ptr(map);
            self.engine
                .call_fn_with_options::<()>(options, &mut self.scope, &self.ast, "update", ((), DT))
                .unwrap();
        }
    }

    fn states(&self) -> impl Iterator<Item = Value> {
        let value = |field: Dynamic| {
            let number = field
                .as_int()
                .map(|whole| whole.describe())
                .or(field.as_float().map(|float| float.describe()));
            number.unwrap_or_else(|_| field.cast::<Vec3>().describe())
        };
        let fields = move |map: &Dynamic| {
            map.clone()
                .cast::<rhai::Map>()
                .into_iter()
                .map(move |(name, field)| (name.into(), value(field)))
        };
        self.maps.iter().map(move |map| Value::Fields(fields(map).collect()))
    }
}

fn over_rhai(key: &'static str, source: &str) -> Figure {
    let (mut world, mut bare) = (world_of(source), Bare::new(source));
    let micros = race(ROUNDS, [&mut || world.step().unwrap(), &mut || bare.step()]);
    let states =
        world.entities().map(|id| world.describe(id).unwrap().get("mote").unwrap().clone());
    assert!(states.eq(bare.states()), "both sides must end in the same state");
    Figure {
        key,
        micros: micros.map(|micros| micros / INSTANCES as f64),
        target: Target::AtMost(1.2),
    }
}

/// Each round has new threads, so it also pays for what a thread does only once.
fn by_thread() -> Figure {
    let steps_on = |world: &mut World, stack_bytes| {
        std::thread::scope(|scope| {
            let steps = || (0..10).for_each(|_| world.step().unwrap());
            std::thread::Builder::new().stack_size(stack_bytes).spawn_scoped(scope, steps).unwrap();
        })
    };
    let [mut ordinary, mut large] = [WITH_VECTORS; 2].map(world_of);
    let micros = race(
        31,
        [&mut || steps_on(&mut ordinary, ORDINARY_STACK_BYTES), &mut || {
            steps_on(&mut large, LARGE_STACK_BYTES)
        }],
    );
    assert_eq!(ordinary.checksum(), large.checksum(), "both sides must end in the same state");
    Figure { key: "script_small_over_large_stack", micros, target: Target::AtMost(1.1) }
}

pub fn measure() -> Vec<Figure> {
    vec![
        over_rhai("script_over_rhai", WITH_VECTORS),
        over_rhai("script_numbers_over_rhai", WITH_NUMBERS),
        by_thread(),
    ]
}
