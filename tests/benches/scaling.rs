//! Time and memory at ten times the size. It fails if either grows much faster than the work.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use tickseal::{Game, Random};
use tickseal_netcode::duration_of;
use tickseal_netcode::room::{Room, RoomSettings, Ticket};
use tickseal_netcode::wire::{Hello, InputDatagram, LinkId, MatchInfo, Packet, Secret};
use tickseal_tests::allocations::{Counting, live_bytes};
use tickseal_tests::crowd::crowd;
use tickseal_world::engine::GameRules;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

const ROUNDS: usize = 7;
/// Ten times the data no longer fits the same cache.
const TOLERANCE: f64 = 1.5;

/// Does some work at this size, and gives what it has built.
type Work = fn(usize) -> Box<dyn std::any::Any>;

fn entities(count: usize) -> Box<dyn std::any::Any> {
    let mut confirmed = crowd(count, true);
    let mut predicted = confirmed.clone();
    for _ in 0..60 {
        confirmed.step().unwrap();
        black_box(confirmed.checksum());
        predicted.clone_from(&confirmed);
        (0..8).for_each(|_| predicted.step_predicted());
    }
    Box::new((confirmed, predicted))
}

/// Rooms whose clients send noise, and acknowledge each tick 100 ms later.
fn play(rooms: usize, seats: usize, ticks: u64) -> Box<dyn std::any::Any> {
    let game: Game = tickseal_tests::empty::game().build().unwrap();
    let open = |_| {
        let settings = RoomSettings { seats: 128, ..RoomSettings::default() };
        let mut room = Room::new(
            tickseal::World::new(&game, 0).unwrap(),
            MatchInfo::default(),
            settings,
            Duration::ZERO,
        );
        for seat in 0..seats {
            let hello = Hello {
                identity: game.identity().clone(),
                player: format!("p{seat}"),
                local_players: 1,
                secret: Secret([seat as u8; 16]),
                ..Hello::default()
            };
            room.join(LinkId(seat as u64), &hello, Ticket::Open);
        }
        room
    };
    let (mut rooms, mut inputs, mut noise) =
        ((0..rooms).map(open).collect::<Vec<_>>(), vec![[0; 4]; seats], Random::new(0));
    for tick in 0..ticks {
        let now = duration_of(tick as f64 + 1.0);
        for room in &mut rooms {
            for (seat, input) in (0..).zip(&mut inputs) {
                game.input().noise(input, &mut noise);
                let (ack, first) =
                    (tickseal::Tick(tick.saturating_sub(6)), tickseal::Tick(tick + 2));
                let datagram = InputDatagram {
                    sequence: tick as u16,
                    ack,
                    first,
                    runs: vec![(1, &input[..])],
                };
                room.receive(LinkId(seat), &Packet::Datagram(datagram.to_bytes()), now);
            }
            black_box(room.seal(now));
            room.flush(|_, output| drop(black_box(output)));
            room.take_events();
        }
    }
    assert!(
        rooms
            .iter()
            .all(|room| room.linked_players() == seats && room.stats().datagrams_refused == 0)
    );
    Box::new(rooms)
}

fn measure(work: Work, size: usize) -> [f64; 2] {
    let (started, before) = (Instant::now(), live_bytes());
    let _built = work(size);
    [started.elapsed().as_secs_f64(), (live_bytes() - before) as f64]
}

fn main() -> ExitCode {
    let cases: [(&str, usize, Work); 4] = [
        ("entities", 10_000, entities),
        ("seats", 12, |seats| play(1, seats, 1800)),
        ("rooms", 10, |rooms| play(rooms, 4, 600)),
        ("ticks of a match", 3600, |ticks| play(1, 4, ticks as u64)),
    ];
    let mut all_met = true;
    for (name, size, work) in cases {
        let rounds = [(); ROUNDS].map(|()| [size, size * 10].map(|size| measure(work, size)));
        let median = |side: usize, part: usize| {
            *rounds
                .map(|round| round[side][part])
                .select_nth_unstable_by(ROUNDS / 2, f64::total_cmp)
                .1
        };
        let [time, memory] = [0, 1].map(|part| median(1, part) / median(0, part));
        let (millis, kib) = (median(1, 0) * 1e3, median(1, 1) / 1024.0);
        println!(
            "{size} to {} {name}: {time:.1} times the time ({millis:.0} ms), {memory:.1} times the memory ({kib:.0} KiB)",
            size * 10
        );
        all_met &= time.max(memory) <= 10.0 * TOLERANCE;
    }
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
