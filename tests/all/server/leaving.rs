//! How a real client's part in a match ends, over a link that the test can cut.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use tickseal::Cause;
use tickseal_server::Token;
use tickseal_sim::testing::{Impairment, Relay};

use super::*;

/// Longer than a closed link goes on trying to deliver its last message.
const CUT: Duration = Duration::from_secs(3);

fn behind_relay(client: ClientBuilder, server: &Server) -> (Client, Relay) {
    let relay = Relay::start(server.address(), Impairment::default(), 0).unwrap();
    let mut client = client.connect(relay.address(), server.fingerprint()).unwrap();
    play_ticks(&mut client, 3).unwrap();
    (client, relay)
}

fn cut(relay: &Relay) {
    relay.set_impairment(Impairment { loss: 1.0, ..Impairment::default() });
}

/// Plays on through the rest of a cut, and gives the error that the client ends with.
fn error_after_cut(client: &mut Client, relay: &Relay) -> ClientError {
    let started = Instant::now();
    play_until(client, |_| started.elapsed() > CUT).unwrap();
    relay.set_impairment(Impairment::default());
    play_until(client, |_| false).unwrap_err()
}

#[test]
fn a_guest_whose_link_is_cut_while_the_hosts_server_stops_learns_that_the_host_quit() {
    let game = drift();
    let server = embedded(&game, "");
    let mut host = server.join(Client::builder(&game, "r", "host")).unwrap();
    play_ticks(&mut host, 3).unwrap();
    let (mut guest, relay) = behind_relay(Client::builder(&game, "r", "guest"), &server);
    cut(&relay);
    let quitting = std::thread::spawn(move || drop((host, server)));
    let error = error_after_cut(&mut guest, &relay);
    assert!(matches!(error, ClientError::Dismissed { cause: Cause::HostLeft, .. }), "{error}");
    quitting.join().unwrap();
}

#[test]
fn the_holder_of_a_token_learns_that_it_was_replaced_or_its_room_closed_during_a_cut() {
    let (game, (_folder, secret)) = (drift(), with_secret());
    let server =
        embedded(&game, &format!("secret_file = {secret:?}\nadmin_secret_file = {secret:?}"));
    let client = |room| {
        Client::builder(&game, room, "p").token(&Token::new(room, "p").sign(SECRET.as_bytes()))
    };
    let [(mut replaced, first), (mut closed, second)] =
        ["a", "b"].map(|room| behind_relay(client(room), &server));
    cut(&first);
    cut(&second);
    let mut successor = joined(client("a"), &server).unwrap();
    let (status, _) =
        http::request(&server.admin_address().to_string(), "DELETE", "/rooms/b", Some(SECRET), "");
    assert_eq!(status / 100, 2);
    let is_told = AtomicBool::new(false);
    std::thread::scope(|scope| {
        scope.spawn(|| play_until(&mut successor, |_| is_told.load(Relaxed)).unwrap());
        scope.spawn(|| {
            assert_mentions(error_after_cut(&mut closed, &second), "an operator closed the room")
        });
        let error = error_after_cut(&mut replaced, &first);
        is_told.store(true, Relaxed);
        assert!(matches!(error, ClientError::Dismissed { cause: Cause::Replaced, .. }), "{error}");
    });
}

#[test]
fn a_client_of_a_server_at_its_connection_limit_is_told_so() {
    let game = drift();
    let server = embedded(&game, "max_connections = 1");
    let mut first = joined(Client::builder(&game, "r", "first"), &server).unwrap();
    let mut second = connect(Client::builder(&game, "r", "second"), &server);
    // The second one's clock runs fast, so that its 10 s pass within the first one's timeout.
    let error = wait_for("a refusal", || {
        first.advance(Duration::from_millis(5)).unwrap();
        second.advance(Duration::from_millis(25)).err()
    });
    assert!(matches!(error, ClientError::Dismissed { cause: Cause::Busy, .. }), "{error}");
}

#[test]
fn a_greeting_leaves_without_waiting_for_the_next_frame() {
    let game = drift();
    let server = embedded(&game, "");
    let mut client = connect(Client::builder(&game, "r", "slow"), &server);
    client.advance(Duration::ZERO).unwrap();
    let admin = server.admin_address().to_string();
    wait_until("its seat", || http::metric(&admin, "tickseal_players") == 1.0);
    play_ticks(&mut client, 3).unwrap();
}

#[test]
fn dropping_a_client_does_not_wait_for_its_goodbye_which_still_arrives() {
    let game = drift();
    let server = embedded(&game, "seat_grace_seconds = 600");
    let admin = server.admin_address().to_string();
    let _stays = joined(Client::builder(&game, "r", "stays"), &server).unwrap();
    let (client, relay) = behind_relay(Client::builder(&game, "r", "goes"), &server);
    // The goodbye can get through only once `drop` has returned.
    cut(&relay);
    drop(client);
    relay.set_impairment(Impairment::default());
    wait_until("its seat to be free", || http::metric(&admin, "tickseal_players") == 1.0);
}

#[test]
fn a_client_that_has_left_says_so_and_takes_no_command() {
    let game = drift();
    let server = embedded(&game, "");
    let mut client = joined(Client::builder(&game, "r", "p"), &server).unwrap();
    client.leave();
    assert_eq!(client.advance(Duration::ZERO), Err(ClientError::Left));
    assert_eq!(client.send(tickseal_tests::drift::Buy(1)), Err(ClientError::Left));
}
