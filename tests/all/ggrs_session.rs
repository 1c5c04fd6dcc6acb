//! A world in plain GGRS sessions, over a lossy link in memory.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ggrs::{
    DesyncDetection, GgrsEvent, Message, P2PSession, PlayerType, SessionBuilder, SessionState,
};
use tickseal::prelude::*;
use tickseal::{Change, Checksum, EventStatus, Views};
use tickseal_ggrs::{Error as AdapterError, GgrsWorld};

use crate::support::*;

#[derive(State, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
struct Stick(f32);

impl Input for Stick {}

event!(Boost = "boost");

#[derive(State)]
struct Runner {
    boosts: u32,
}

#[behavior]
impl Runner {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let speed = ctx.input::<Stick>().0 * (1.0 + ctx.state().boosts as f32 / 8.0);
        ctx.set_pose(ctx.pose()?.position + Vec3::X * speed)
    }

    #[on]
    fn boost(ctx: &mut Ctx<Self>, _: Boost) -> Result {
        ctx.state().boosts += 1;
        Ok(())
    }
}

thread_local!(static JUDGED: Cell<u64> = const { Cell::new(0) });

/// Gives a boost for each 20 meters, which makes the next come sooner.
#[derive(State)]
struct Judge {
    awarded: u32,
}

#[behavior(confirmed_only)]
impl Judge {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        JUDGED.set(JUDGED.get() + 1);
        if ctx.pose()?.position.x >= 20.0 * (ctx.state().awarded + 1) as f32 {
            ctx.state().awarded += 1;
            ctx.emit_to(ctx.id(), Boost)?;
        }
        Ok(())
    }
}

class!(Player = [Runner, Judge, Node]);

fn start(seed: u64) -> World {
    let game = built(Game::builder("race").input::<Stick>().player::<Player>());
    let mut world = World::new(&game, seed).unwrap();
    for name in ["a", "b"] {
        world.join(name).unwrap();
    }
    world
}

struct Types;

impl ggrs::Config for Types {
    type Input = Stick;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = ();
    type Address = usize;
}

#[derive(Default)]
struct Network {
    now: u32,
    loss: f32,
    max_delay: u32,
    random: Random,
    /// Each with when it arrives, and where.
    packets: Vec<(u32, usize, Message)>,
}

struct Socket(usize, Arc<Mutex<Network>>);

impl ggrs::NonBlockingSocket<usize> for Socket {
    fn send_to(&mut self, message: &Message, to: &usize) {
        let network = &mut *self.1.lock().unwrap();
        if !network.random.chance(network.loss) {
            let arrival = network.now + network.random.below(network.max_delay + 1);
            network.packets.push((arrival, *to, message.clone()));
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, Message)> {
        let Network { now, packets, .. } = &mut *self.1.lock().unwrap();
        let arrived = packets.extract_if(.., |(arrival, to, _)| arrival <= now && *to == self.0);
        arrived.map(|(_, _, message)| (1 - self.0, message)).collect()
    }
}

struct Peer {
    session: P2PSession<Types>,
    world: GgrsWorld<Types>,
    checksums: BTreeMap<Tick, Checksum>,
    boosts_heard: u32,
    desyncs: u32,
}

impl Peer {
    fn frame(&mut self, own: usize, input: Stick) {
        self.session.add_local_input(own, input).unwrap();
        self.world.advance_frame(&mut self.session).unwrap();
        for &(tick, checksum) in self.world.newly_confirmed() {
            assert_eq!(self.checksums.insert(tick, checksum), None);
        }
        for change in self.world.present(1.0, Duration::from_millis(16)).changes() {
            if let Change::Event(event) = change.clone()
                && event.name == "boost"
            {
                assert_eq!(event.status, EventStatus::Confirmed);
                self.boosts_heard += 1;
            }
        }
        assert_eq!(boosts(self.world.predicted()), boosts(self.world.confirmed()));
        assert_eq!(self.world.predicted().tick().0, self.session.current_frame() as u64);
        let events = self.session.events();
        self.desyncs +=
            events.filter(|event| matches!(event, GgrsEvent::DesyncDetected { .. })).count() as u32;
    }
}

fn boosts(world: &World) -> u32 {
    world.iter::<Runner>().map(|(_, runner)| runner.boosts).sum()
}

/// Two peers that have found each other. GGRS repeats its handshake by the wall clock, so the link is clean until then.
fn peers(
    worlds: [World; 2],
    configure: impl Fn(SessionBuilder<Types>) -> SessionBuilder<Types>,
) -> (Vec<Peer>, Arc<Mutex<Network>>) {
    let network = Arc::<Mutex<Network>>::default();
    let peer = |(own, world)| {
        let builder = SessionBuilder::new()
            .with_max_prediction_window(16)
            .with_disconnect_timeout(TEST_TIMEOUT)
            .with_desync_detection_mode(DesyncDetection::On { interval: 5 });
        let builder = configure(builder).add_player(PlayerType::Local, own).unwrap();
        let builder = builder.add_player(PlayerType::Remote(1 - own), 1 - own).unwrap();
        Peer {
            session: builder.start_p2p_session(Socket(own, network.clone())).unwrap(),
            world: GgrsWorld::new(world, Views::new()).unwrap(),
            checksums: BTreeMap::new(),
            boosts_heard: 0,
            desyncs: 0,
        }
    };
    let mut peers: Vec<Peer> = worlds.into_iter().enumerate().map(peer).collect();
    while peers.iter().any(|peer| peer.session.current_state() != SessionState::Running) {
        peers.iter_mut().for_each(|peer| peer.session.poll_remote_clients());
    }
    (peers, network)
}

/// It changes every few frames.
fn stick(seed: u64, seat: usize, frame: u64) -> Stick {
    Stick(
        Random::new(seed << 32 | (seat as u64) << 24 | (frame / (3 + seed % 9))).between(-0.5..2.0),
    )
}

fn play(
    peers: &mut [Peer],
    network: &Mutex<Network>,
    ticks: u64,
    input: impl Fn(usize, u64) -> Stick,
) {
    let started = Instant::now();
    while peers.iter().any(|peer| peer.world.confirmed().tick() < Tick(ticks)) {
        assert!(started.elapsed() < TEST_TIMEOUT);
        network.lock().unwrap().now += 1;
        for (own, peer) in peers.iter_mut().enumerate() {
            peer.frame(own, input(own, peer.session.current_frame() as u64));
        }
    }
}

#[test]
fn two_sessions_over_a_lossy_link_agree_with_an_offline_run() {
    const TICKS: u64 = 300;
    let mut mispredicted = 0;
    for seed in 0..100 {
        let delay = seed % 3;
        let (mut peers, network) = peers([seed, seed].map(start), |builder| {
            builder.with_input_delay(delay as usize).with_sparse_saving_mode(seed % 4 == 3)
        });
        *network.lock().unwrap() = Network {
            loss: 0.05 * (1 + seed % 4) as f32,
            max_delay: 2 + seed as u32 % 5,
            random: Random::new(seed),
            ..Network::default()
        };
        JUDGED.set(0);
        play(&mut peers, &network, TICKS, |seat, frame| stick(seed, seat, frame));
        let confirmed_ticks: u64 = peers.iter().map(|peer| peer.world.confirmed().tick().0).sum();
        assert_eq!(JUDGED.get(), 2 * confirmed_ticks, "seed {seed}");

        let mut offline = start(seed);
        let last = peers.iter().map(|peer| peer.world.predicted().tick()).max().unwrap();
        while offline.tick() < last {
            let given_at = offline.tick().0.checked_sub(delay);
            for seat in 0..2 {
                let input = given_at.map(|frame| stick(seed, seat.into(), frame));
                offline.set_input(Seat(seat), input.unwrap_or_default());
            }
            offline.step().unwrap();
            for peer in &peers {
                let is_confirmed = offline.tick() <= peer.world.confirmed().tick();
                let expected = is_confirmed.then(|| offline.checksum());
                assert_eq!(peer.checksums.get(&offline.tick()).copied(), expected, "seed {seed}");
                if offline.tick() == peer.world.predicted().tick() {
                    let inputs =
                        |world: &World| [0, 1].map(|seat| world.input::<Stick>(Seat(seat)));
                    mispredicted += u32::from(inputs(peer.world.predicted()) != inputs(&offline));
                }
            }
        }
        for peer in &peers {
            assert!(peer.boosts_heard >= 10, "seed {seed}");
            assert_eq!(
                (peer.boosts_heard, peer.desyncs),
                (boosts(peer.world.confirmed()), 0),
                "seed {seed}"
            );
        }
    }
    assert!(mispredicted > 10, "only {mispredicted} matches ended on a wrong guess");
}

#[test]
fn in_lockstep_every_tick_is_confirmed_and_a_nan_is_neutral() {
    let (mut peers, network) =
        peers([0, 0].map(start), |builder| builder.with_max_prediction_window(0));
    play(&mut peers, &network, 10, |seat, _| Stick([1.0, f32::NAN][seat]));
    let world = peers[0].world.confirmed();
    let x = |seat| world.pose(world.player_entity(Seat(seat)).unwrap()).unwrap().position.x;
    assert_eq!([x(0), x(1)], [world.tick().0 as f32, 0.0]);
}

#[test]
fn a_negative_zero_that_ggrs_takes_for_its_guess_is_confirmed_alike() {
    let (mut peers, network) = peers([0, 0].map(start), |builder| builder);
    network.lock().unwrap().max_delay = 4;
    play(&mut peers, &network, 30, |_, frame| Stick(if frame % 2 == 0 { 0.0 } else { -0.0 }));
    let [first, second] =
        [0, 1].map(|index| peers[index].checksums.range(..Tick(30)).collect::<Vec<_>>());
    assert_eq!(first, second);
}

#[test]
fn ggrs_detects_peers_that_started_from_different_worlds() {
    let (mut peers, network) = peers([1, 2].map(start), |builder| builder);
    network.lock().unwrap().max_delay = 4;
    play(&mut peers, &network, 60, |seat, frame| stick(0, seat, frame));
    assert!(peers.iter().all(|peer| peer.desyncs > 0));
}

#[test]
fn a_disconnected_player_leaves_after_the_last_input_that_came() {
    let (mut peers, network) = peers([0, 0].map(start), |builder| builder);
    play(&mut peers, &network, 10, |_, _| Stick(0.1));
    let last_input = peers[1].session.current_frame() as u64;
    (0..6).for_each(|_| peers[0].frame(0, Stick(0.1)));
    assert_eq!(peers[0].world.confirmed().tick(), Tick(last_input));
    assert_eq!(peers[0].world.confirmed().players().count(), 2);
    peers[0].session.disconnect_player(1).unwrap();
    play(&mut peers[..1], &network, 30, |_, _| Stick(0.1));
    for world in [peers[0].world.confirmed(), peers[0].world.predicted()] {
        assert_eq!(world.players().collect::<Vec<_>>(), [(Seat(0), "a")]);
    }
}

#[test]
fn a_world_that_does_not_suit_the_session_is_refused() {
    let refusal = |game| {
        let world = World::new(&built(game), 0).unwrap();
        GgrsWorld::<Types>::new(world, Views::new()).err().unwrap()
    };
    assert_mentions(refusal(tickseal_tests::cards::game()), "secrets");
    assert_mentions(refusal(tickseal_arena::game()), "Stick is not the game's");

    let (mut peers, network) = peers([0, 0].map(start), |builder| builder);
    play(&mut peers, &network, 3, |_, _| Stick(0.0));
    let mut second = GgrsWorld::new(start(0), Views::new()).unwrap();
    let error = second.advance_frame(&mut peers[0].session).unwrap_err();
    assert!(
        matches!(&error, AdapterError::Invalid(why) if why.contains("a new session")),
        "{error}"
    );
}
