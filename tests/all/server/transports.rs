//! The room, the client and the peer, each over UDP and over a game's own transport.

use tickseal::{Change, EventStatus, Notice, Seat, Transport};
use tickseal_tests::drift::{self, Buy, Pad};

use super::*;
use crate::support::network::{Network, over_both_transports};

over_both_transports! {
    a_host_a_late_guest_a_spectator_and_a_returning_player_agree,
    peers_play_through_the_same_client_api,
    a_snapshot_of_many_packets_arrives_whole,
}

/// Runs all of the clients' frames until `is_done` holds for each.
#[track_caller]
fn all_play_until(clients: &mut [Client], mut is_done: impl FnMut(&mut Client) -> bool) {
    let mut last_frame = Instant::now();
    wait_until("the clients", || {
        let elapsed = std::mem::replace(&mut last_frame, Instant::now()).elapsed();
        clients.iter_mut().for_each(|client| client.advance(elapsed).unwrap());
        clients.iter_mut().fold(true, |all, client| is_done(client) & all)
    });
}

fn bought(client: &Client) -> Option<u64> {
    client.confirmed().map(|world| drift::ledger(world).bought)
}

fn a_host_a_late_guest_a_spectator_and_a_returning_player_agree(network: &Network) {
    let (game, server) = (drift(), network.serve(Server::builder(&drift())));
    let player = |name| Client::builder(&game, "r", name);
    let mut all = vec![server.join(player("host")).unwrap()];
    play_ticks(&mut all[0], 30).unwrap();
    all.extend(
        [player("watcher").spectate(), player("guest")].map(|p| network.connect(p, &server)),
    );
    all_play_until(&mut all, |client| bought(client) == Some(0));
    // Its process is gone without a goodbye.
    let secret = all[2].resume_secret();
    std::mem::forget(all.pop());
    all.push(network.connect(player("guest").resume_secret(secret), &server));
    all_play_until(&mut all, |client| bought(client) == Some(0));
    all[0].send(Buy(1)).and(all[2].send(Buy(10))).unwrap();
    all_play_until(&mut all, |client| bought(client) == Some(11));
    assert!(all.iter().map(Client::seats).eq([&[Seat(0)][..], &[], &[Seat(1)]]));
    assert!(all.iter().all(|client| client.quality().desyncs == 0));
}

fn peers_play_through_the_same_client_api(network: &Network) {
    let (game, folder) = (drift(), tempfile::tempdir().unwrap());
    let replay = |name| folder.path().join(name);
    let peers = ["a", "b", "c"].map(|name| Client::builder(&game, "m", name).record(replay(name)));
    let mut peers = Vec::from(network.mesh(peers));
    peers[2].give_input(Pad { push: 5, ..Pad::default() });
    all_play_until(&mut peers, |peer| {
        peer.confirmed().is_some_and(|w| w.input::<Pad>(Seat(2)).push == 5)
    });
    peers[1].send(Buy(7)).unwrap();
    let mut heard = 0;
    all_play_until(&mut peers, |peer| {
        let is_purchase = |change: &&Change| matches!(change, Change::Event(event) if event.status == EventStatus::Confirmed && event.get::<Buy>().is_some());
        heard += peer.views().changes().iter().filter(is_purchase).count();
        bought(peer) == Some(7)
    });
    assert!(heard == 3 && peers.iter().all(|peer| peer.views().nodes().count() == 3));
    peers.remove(0);
    all_play_until(&mut peers, |peer| peer.confirmed().unwrap().players().count() == 2);
    let notices = peers[0].take_notices();
    assert!(
        matches!(notices[..], [Notice::PeerLeft { seat: Seat(0), fault: None, .. }]),
        "{notices:?}"
    );
    drop(peers);
    run("drift", "replay diff", &[text(&replay("a")), text(&replay("c"))]).expect(0, "");
    run("drift", "replay verify", &[text(&replay("c"))]).expect(0, "");
}

fn a_snapshot_of_many_packets_arrives_whole(network: &Network) {
    let game = built(tickseal_portable::pile(100));
    let server = network.serve(Server::builder(&game));
    let mut client = network.connect(Client::builder(&game, "r", "p"), &server);
    play_ticks(&mut client, 10).unwrap();
    assert!(client.quality().bytes_down > 5000 && client.quality().desyncs == 0);
}

#[test]
fn a_transport_ignores_noise_and_serves_one_client_only() {
    let (transport, mut random) = (Transport::new(256, |_, _| {}), tickseal::Random::new(0));
    let client = || {
        Client::builder(&drift(), "r", "p").connect_over(
            &transport,
            1,
            "00".repeat(32).parse().unwrap(),
        )
    };
    let mut first = client().unwrap();
    for _ in 0..20_000 {
        let noise: Vec<_> = (0..random.below(40)).map(|_| random.bits() as u8).collect();
        transport.deliver(random.below(3).into(), &noise);
    }
    first.advance(std::time::Duration::ZERO).unwrap();
    assert_mentions(client().err().unwrap(), "the transport is already in use");
}
