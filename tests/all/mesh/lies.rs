//! Peers that are wrong, or that lie.

use tickseal::DesyncReport;
use tickseal_netcode::wire::Packet;
use tickseal_netcode::wire::mesh::{PeerDatagram, PeerInput, PeerInputs, PeerMessage};
use tickseal_tests::drift::{self, Buy, Pad};
use tickseal_world::engine::{WorldByName, to_bytes};

use super::*;

/// Has `liar` change its input of one tick in what it sends to `victim`.
fn forge(
    mesh: &mut VirtualMesh,
    (liar, victim): (usize, usize),
    tick: u64,
    lie: fn(&mut PeerInput),
) {
    mesh.peers[liar].forger = Some(Box::new(move |to, packet| {
        let (true, Packet::Datagram(bytes)) = (to == victim, packet) else { return };
        let (datagram, coded) = PeerDatagram::read(bytes).unwrap();
        let mut peer_inputs = coded.read(3).unwrap();
        (coded.first.0..)
            .zip(&mut peer_inputs)
            .filter(|(at, _)| *at == tick)
            .for_each(|(_, given)| lie(given));
        *bytes = datagram.to_bytes(&PeerInputs::new(coded.first, peer_inputs.iter()));
    }));
}

#[track_caller]
fn report(mesh: &VirtualMesh, peer: usize) -> &DesyncReport {
    assert!(matches!(failure(mesh, peer), ClientError::Desynced(_)), "{}", failure(mesh, peer));
    let report = mesh.peers[peer].notices.iter().find_map(|notice| match notice {
        Notice::Desync(report) => Some(report),
        _ => None,
    });
    report.unwrap()
}

#[test]
fn different_inputs_for_different_peers_are_a_reported_desync() {
    let lies: [fn(&mut PeerInput); 2] = [
        |given| given.input[0] ^= 1,
        // It changes no state, so no world's checksum shows it.
        |given| given.command = Some(("shop:buy".into(), to_bytes(&Buy(0)))),
    ];
    for (seed, lie) in (0..10).zip(lies.into_iter().cycle()) {
        let mut mesh = playing(4, seed, lossy_link(100, 10, 0.05));
        mesh.peers[3].session.command(0, "shop:buy", to_bytes(&Buy(1))).unwrap();
        forge(&mut mesh, (3, 1), 300, lie);
        mesh.run(400).unwrap();
        for honest in 0..3 {
            let report = report(&mesh, honest);
            assert_eq!(report.tick, Tick(300));
            assert_mentions(report, "peer 3 (\"peer-3\") gave different inputs to different peers");
        }
    }
}

#[test]
fn a_lie_in_a_peers_last_breath_is_found_by_the_survivors() {
    let mut mesh = playing(3, 0, link(100));
    let tick = mesh.peers[2].session.position() as u64 + 1;
    forge(&mut mesh, (2, 1), tick, |given| given.input[0] ^= 1);
    mesh.run(2).unwrap();
    mesh.peers[2].wake_at = std::time::Duration::MAX;
    mesh.run(400).unwrap();
    assert_eq!([report(&mesh, 0).tick, report(&mesh, 1).tick], [Tick(tick); 2]);
}

#[test]
fn a_wrong_world_is_reported_by_all_with_its_tick_and_field() {
    for game in [drift(), arena()] {
        let mut mesh = VirtualMesh::new(&game, 0, 3, lossy_link(100, 10, 0.05));
        mesh.peers[1].history.tamper = Some(Box::new(|world| {
            assert!(world.tick() != Tick(90) || world.corrupt());
        }));
        mesh.run(400).unwrap();
        for peer in 0..3 {
            let report = report(&mesh, peer);
            assert_eq!(
                (report.tick, &report.cause, report.differences.len()),
                (Tick(90), &None, 1)
            );
            assert!(report.differences[0].behavior.is_some());
            assert_eq!(report.against == "peer 1 (\"peer-1\")", peer != 1, "{report}");
        }
    }
}

#[test]
fn a_bodys_velocity_is_named_without_the_engines_own_bytes() {
    let mut mesh = VirtualMesh::new(&arena(), 0, 2, link(40));
    mesh.peers[1].history.tamper = Some(Box::new(|world| {
        let ball = world.iter::<tickseal_arena::Ball>().next().unwrap().0.id();
        if world.tick() == Tick(5) {
            world.body(ball).unwrap().apply_impulse(tickseal::Vec3::X).unwrap();
        }
    }));
    mesh.run(200).unwrap();
    assert_mentions(report(&mesh, 0), "Football #2 physics.velocity[0]: 0.0 against");
}

#[test]
fn a_peer_that_breaks_the_protocol_is_removed_and_counted() {
    type Lie = fn(&mut PeerInput);
    let lies: [(Lie, &str); 2] = [
        (|given| given.input[1] = 7, "an input that is not valid"),
        (
            |given| given.command = Some(("point".into(), vec![0; 4])),
            "does not list the event \"point\"",
        ),
    ];
    for (lie, fault) in lies {
        let mut mesh = playing(2, 0, link(40));
        forge(&mut mesh, (1, 0), 200, lie);
        mesh.run(120).unwrap();
        assert_playing_on(&mut mesh, &[0]);
        assert_mentions(departures(&mesh, 0)[0].2.as_ref().unwrap(), fault);
        assert_eq!(mesh.peers[0].session.quality().refused, 1);
    }
}

#[test]
fn a_peer_cannot_give_another_seats_input() {
    let mut mesh = playing(3, 0, link(40));
    mesh.peers[1].script = Some(Box::new(|_, input| input.fill(0)));
    let first = Tick(mesh.peers[1].session.position() as u64 + 1);
    mesh.peers[2].forger = Some(Box::new(move |_, packet| {
        let given =
            PeerInput { input: to_bytes(&Pad { push: 9, ..Pad::default() }), command: None };
        let peer_inputs = PeerInputs::new(first, std::iter::repeat_n(&given, 20));
        let message =
            PeerMessage::PassedOn { suspects: Default::default(), seat: Seat(1), peer_inputs };
        *packet = Packet::Message(message.to_bytes());
    }));
    mesh.run(2).unwrap();
    mesh.peers[2].forger = None;
    assert_playing_on(&mut mesh, &[0, 1, 2]);
}

#[test]
fn a_peer_that_speaks_and_gives_no_input_does_not_hang_the_match() {
    let mut mesh = playing(3, 0, link(40));
    mesh.peers[2].forger = Some(Box::new(|_, packet| {
        if let Packet::Datagram(bytes) = packet {
            *bytes =
                PeerDatagram::read(bytes).unwrap().0.to_bytes(&PeerInputs::new(Tick(1), [].iter()));
        }
    }));
    mesh.run(660).unwrap();
    assert_playing_on(&mut mesh, &[0, 1]);
    let mut faults = [0, 1].into_iter().filter_map(|peer| departures(&mesh, peer)[0].2.clone());
    assert!(faults.any(|fault| fault.contains("kept the match waiting")));
}

#[test]
fn commands_that_overflow_a_datagram_are_each_sealed_once() {
    let mut mesh = playing(3, 0, lossy_link(300, 20, 0.1));
    mesh.set_passage(0, 1, Passage::Cut);
    (1..=200).for_each(|price| {
        mesh.peers[0].session.command(0, "shop:buy", to_bytes(&Buy(price))).unwrap()
    });
    mesh.run(100).unwrap();
    mesh.set_passage(0, 1, Passage::Open);
    mesh.run(400).unwrap();
    assert_playing_on(&mut mesh, &[0, 1, 2]);
    let ledger = drift::ledger(mesh.peers[1].session.confirmed().unwrap().0);
    assert_eq!((ledger.bought, ledger.buyer), (200 * 201 / 2, tickseal::Origin::Seat(Seat(0))));
}
