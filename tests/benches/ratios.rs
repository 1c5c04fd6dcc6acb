//! The engine's cost, as ratios to the least that the same work could take.
//!
//! The two sides of a ratio take turns within one run, and the medians are compared.
//! It fails if a ratio misses its target.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use tickseal::{Axis, Game, GameScripts, Random, Replay, Seat, World};
use tickseal_netcode::records::Header;
use tickseal_netcode::replay::ReplayWriter;
use tickseal_netcode::wire::{Delta, MatchInfo, snapshot_messages};
use tickseal_tests::allocations::{self, Counting};
use tickseal_tests::crowd::{Motes, crowd};
use tickseal_tests::{herd, terrain};
use tickseal_world::engine::{
    Command, GameRules, SealedTick, ShortChecksum, StepWorld, WorldDetails,
};

#[global_allocator]
static ALLOCATOR: Counting = Counting;

const ENTITIES: usize = 10_000;
const DT: f32 = 1.0 / 60.0;
const TEN_MINUTES: u64 = 36_000;

struct Case {
    name: &'static str,
    target: Option<f64>,
    /// The median seconds of our side and of the floor.
    seconds: [f64; 2],
    allocations: u64,
}

fn median(mut samples: Vec<f64>) -> f64 {
    let middle = samples.len() / 2;
    *samples.select_nth_unstable_by(middle, f64::total_cmp).1
}

fn compare(
    name: &'static str,
    target: Option<f64>,
    rounds: usize,
    ours: &mut dyn FnMut(),
    floor: &mut dyn FnMut(),
) -> Case {
    let mut samples = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        for (side, samples) in
            [&mut *ours as &mut dyn FnMut(), &mut *floor].into_iter().zip(&mut samples)
        {
            let started = Instant::now();
            side();
            samples.push(started.elapsed().as_secs_f64());
        }
    }
    Case { name, target, seconds: samples.map(median), allocations: allocations::count(ours) }
}

fn update(name: &'static str, target: Option<f64>, batched: bool) -> Case {
    let (mut world, mut plain) =
        (crowd(ENTITIES, batched), (0..ENTITIES).map(Motes::nth).collect::<Vec<_>>());
    let mut by_hand = || {
        let dt = black_box(DT);
        black_box(&mut plain).iter_mut().for_each(|mote| mote.advance(dt));
    };
    let case = compare(name, target, 3001, &mut || world.step_predicted(), &mut by_hand);
    by_hand();
    assert!(
        !batched || world.iter::<Motes>().map(|(_, mote)| mote).eq(&plain),
        "both sides must do the same work"
    );
    case
}

/// Each side copies from two sources in turn, since a copy skips what has not changed.
fn copy() -> Case {
    let source = crowd(ENTITIES, true);
    let (mut world, mut plain_copy) =
        (source.clone(), (0..ENTITIES).map(Motes::nth).collect::<Vec<_>>());
    let mut later = world.clone();
    later.step_predicted();
    let plains = [plain_copy.clone(), plain_copy.clone()];
    let (mut sources, mut plains) = ([&source, &later].into_iter().cycle(), plains.iter().cycle());
    compare(
        "world copy / memcpy of its state",
        Some(2.0),
        3001,
        &mut || black_box(&mut world).clone_from(sources.next().unwrap()),
        &mut || black_box(&mut plain_copy).copy_from_slice(black_box(plains.next().unwrap())),
    )
}

fn script() -> Case {
    const COUNT: usize = 1000;
    let source = "fn defaults() { #{ position: vec3(0, 0, 0), velocity: vec3(1, 2, 3) } }
        fn update(ctx, dt) { 
            this.position += this.velocity * dt;
            if this.position.x.abs() > 100.0 { this.velocity.x = -this.velocity.x; }
        }";
    let level = format!(
        "classes.Mote.behaviors = ['mote']\n{}",
        "[[spawn]]\nclass = 'Mote'\n".repeat(COUNT)
    );
    let game =
        Game::builder("motes").script("mote", source).level("level.toml", level).build().unwrap();
    let (mut scripted, mut native) = (World::new(&game, 0).unwrap(), crowd(COUNT, false));
    let case = compare(
        "1,000 script updates / Rust updates",
        None,
        301,
        &mut || scripted.step_predicted(),
        &mut || native.step_predicted(),
    );
    assert_eq!(scripted.take_reports(), []);
    case
}

fn agents() -> Case {
    let [mut agents, mut bodies] = ["Agent", "Ball"]
        .map(|class| World::new(&herd::yard(class, 200).build().unwrap(), 0).unwrap());
    let case = compare(
        "200 agents / 200 awake bodies",
        Some(2.0),
        1801,
        &mut || agents.step_predicted(),
        &mut || bodies.step_predicted(),
    );
    let balls: Vec<_> = bodies.entities().filter(|&id| bodies.name(id) == Ok("Ball")).collect();
    assert!(balls.into_iter().all(|id| !bodies.body(id).unwrap().is_sleeping()));
    case
}

fn chase() -> Case {
    let [mut moving, mut standing] = [4.0, 0.0]
        .map(|speed| World::new(&herd::chase(20, true, speed).build().unwrap(), 0).unwrap());
    // By the second, so that the ticks with a search count in full.
    let second = |world: &mut World| (0..60).for_each(|_| world.step_predicted());
    let case = compare(
        "20 chase a moving / a standing target",
        Some(3.0),
        25,
        &mut || second(&mut moving),
        &mut || second(&mut standing),
    );
    assert!(standing.iter::<tickseal::NavAgent>().all(|(_, agent)| agent.velocity.length() > 2.0));
    Case { seconds: case.seconds.map(|seconds| seconds / 60.0), ..case }
}

/// The dearest tick of the 60 in a second for a checksum, over the usual step. Also gives the largest save.
fn checksum(name: &'static str, world: &mut World) -> (Case, usize) {
    let (mut steps, mut checksums, mut save_bytes) = (Vec::new(), vec![Vec::new(); 60], 0);
    for tick in 0..540 {
        let started = Instant::now();
        world.step().unwrap();
        let between = Instant::now();
        black_box(world.checksum());
        checksums[tick % 60].push(between.elapsed().as_secs_f64());
        steps.push((between - started).as_secs_f64());
        if tick % 60 == 30 {
            save_bytes = save_bytes.max(world.save().len());
        }
    }
    let seconds = [checksums.into_iter().map(median).fold(0.0, f64::max), median(steps)];
    (Case { name, target: Some(4.0), seconds, allocations: 0 }, save_bytes)
}

fn on_terrain() -> ([Case; 2], usize) {
    let mut world = World::new(&terrain::balls().build().unwrap(), 0).unwrap();
    let (rolling, rolling_bytes) = checksum("checksum / tick, 200 balls on terrain", &mut world);
    let balls: Vec<_> = world.entities().skip(1).collect();
    for &ball in &balls {
        world
            .body(ball)
            .unwrap()
            .set_locked(&[Axis::X, Axis::Z, Axis::SpinX, Axis::SpinY, Axis::SpinZ])
            .unwrap();
    }
    (0..600).for_each(|_| world.step().unwrap());
    assert!(balls.into_iter().all(|ball| world.body(ball).unwrap().is_sleeping()));
    let (asleep, asleep_bytes) = checksum("the same with all asleep", &mut world);
    ([rolling, asleep], rolling_bytes.max(asleep_bytes))
}

/// Ten minutes of four bots, as sealed ticks and as a replay.
fn record(game: &Game) -> (Vec<SealedTick>, Vec<u8>) {
    let (mut world, mut noise, mut ticks) =
        (World::new(game, 0).unwrap(), Random::new(1), Vec::<SealedTick>::new());
    let mut replay =
        ReplayWriter::create(Vec::new(), &Header::new(game, MatchInfo::default(), "bench", 0))
            .unwrap();
    let joins = (0..4).map(Seat).map(|seat| Command::Join {
        seat,
        player: format!("bot-{seat}"),
        data: Vec::new(),
    });
    let mut sealed =
        SealedTick { inputs: game.input().neutral().repeat(4), commands: joins.collect() };
    for _ in 0..TEN_MINUTES {
        let (before, mut delta) = (world.input_bytes().to_vec(), Vec::new());
        world.step_sealed(&sealed);
        Delta::write(
            &sealed,
            &before,
            game.input().neutral(),
            world.checksum().short(),
            &mut delta,
        );
        replay.push(&delta).unwrap();
        ticks.push(sealed.clone());
        sealed.commands.clear();
        for (seat, input) in (0..).map(Seat).zip(sealed.inputs.chunks_mut(game.input().size())) {
            game.input().bot(&world, seat, input, &mut noise).unwrap();
        }
    }
    (ticks, replay.finish().unwrap())
}

/// The sides take turns by the second of play, so that the machine's mood is the same for both.
fn verify() -> (Case, usize) {
    let game = tickseal_arena::game().build().unwrap();
    let (ticks, bytes) = record(&game);
    let (mut replay, mut world, mut seconds) =
        (Replay::open(&game, &bytes[..]).unwrap(), World::new(&game, 0).unwrap(), [0.0; 2]);
    for second in ticks.chunks(60) {
        let started = Instant::now();
        second.iter().for_each(|_| assert!(replay.step().unwrap()));
        let between = Instant::now();
        second.iter().for_each(|tick| _ = world.step_sealed(tick));
        seconds = [
            seconds[0] + (between - started).as_secs_f64(),
            seconds[1] + between.elapsed().as_secs_f64(),
        ];
    }
    assert_eq!(replay.checksum(), world.checksum());
    (
        Case {
            name: "replay verify / stepping its ticks",
            target: Some(1.2),
            seconds,
            allocations: 0,
        },
        bytes.len(),
    )
}

fn main() -> ExitCode {
    let (verify, replay_bytes) = verify();
    let mut all_met = replay_bytes < 1_000_000;
    let in_steady_state = [
        update("update_all / hand-written loop", Some(1.5), true),
        update("update / hand-written loop", None, false),
        copy(),
    ];
    let (checksums, save_bytes) = on_terrain();
    for case in
        in_steady_state.iter().chain([&verify, &script(), &agents(), &chase()]).chain(&checksums)
    {
        let ([ours, floor], ratio) =
            (case.seconds.map(|seconds| seconds * 1e6), case.seconds[0] / case.seconds[1]);
        let target = case.target.map_or("no target".into(), |target| format!("target {target}"));
        println!("{:<38} {ratio:>5.2}  ({ours:.1} µs / {floor:.1} µs; {target})", case.name);
        all_met &= case.target.is_none_or(|target| ratio <= target);
    }
    let allocations: u64 = in_steady_state.iter().map(|case| case.allocations).sum();
    println!("allocations in a step or a copy of {ENTITIES} entities: {allocations}");
    println!("a 10-minute, 4-player arena replay: {replay_bytes} bytes");
    let rocks = World::new(&terrain::rocks().build().unwrap(), 0).unwrap();
    let snapshot_bytes: usize = snapshot_messages(&rocks).iter().map(Vec::len).sum();
    println!("the largest save of that terrain: {save_bytes} bytes");
    println!("a snapshot of 500 rocks: {snapshot_bytes} bytes");
    if all_met && allocations == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
