//! One address cannot use up what all must share.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tickseal::{Cause, Transport};

use super::*;

/// A server, and a way to connect to it from any address. Clients at one address all get its packets.
fn server_with(game: &Game, config: &str) -> (Server, impl Fn(u64, ClientBuilder) -> Client) {
    let clients = Arc::<Mutex<Vec<(u64, Transport)>>>::default();
    let reached = clients.clone();
    let transport = Transport::new(1500, move |to, datagram| {
        let clients = reached.lock().unwrap();
        clients
            .iter()
            .filter(|(address, _)| *address == to)
            .for_each(|(_, client)| client.deliver(0, datagram));
    });
    let builder = Server::builder(game)
        .config(&format!("max_load_percent = 0\nempty_room_seconds = 600\n{config}"));
    let server = builder.transport(&transport).start().unwrap();
    let fingerprint = server.fingerprint();
    let connect = move |address, client: ClientBuilder| {
        let server = transport.clone();
        let own = Transport::new(1500, move |_, datagram| server.deliver(address, datagram));
        clients.lock().unwrap().push((address, own.clone()));
        client.connect_over(&own, 0, fingerprint).unwrap()
    };
    (server, connect)
}

#[test]
fn one_address_leaves_rooms_for_the_others_and_may_still_join_theirs() {
    let game = drift();
    let (_server, connect) = server_with(&game, "max_rooms = 4");
    let join = |address, room: &str| {
        play_ticks(&mut connect(address, Client::builder(&game, room, &format!("p{address}"))), 1)
    };
    ["a", "b", "c"].into_iter().for_each(|room| join(1, room).unwrap());
    let error = join(1, "d").unwrap_err();
    assert!(matches!(error, ClientError::Dismissed { cause: Cause::Busy, .. }));
    assert_mentions(error, "this address is at its limit of 3 rooms");
    join(2, "d").unwrap();
    join(1, "d").unwrap();
}

#[test]
fn an_address_that_floods_the_server_with_handshakes_keeps_nobody_else_out() {
    let game = drift();
    let (server, connect) = server_with(&game, "handshakes_per_second = 4");
    let admin = server.admin_address().to_string();
    let mut flood: Vec<_> = (0..24)
        .map(|index| connect(1, Client::builder(&game, "r", &format!("f{index}"))))
        .collect();
    flood.iter_mut().for_each(|client| client.advance(Duration::ZERO).unwrap());
    wait_until("refusals", || {
        http::metric(&admin, r#"tickseal_refusals_total{reason="handshake_rate"}"#) >= 10.0
    });
    // Its clock stands still, so it dials only once.
    let mut other = connect(2, Client::builder(&game, "other", "p"));
    wait_until("its seat", || {
        other.advance(Duration::ZERO).map(|()| !other.seats().is_empty()).unwrap()
    });
}
