//! Plays every kind of room and leaves it, in a process of its own, since threads and the panic hook belong to a process.

use std::panic::{self, PanicHookInfo};
use std::time::{Duration, Instant};

use tickseal::{Client, Game, GameBuilder, Lobby};

const TIMEOUT: Duration = Duration::from_secs(50);

fn play_until(clients: &mut [Client], is_done: impl Fn(&Client) -> bool) {
    let (started, frame) = (Instant::now(), Duration::from_millis(4));
    while !clients.iter().all(&is_done) {
        assert!(started.elapsed() < TIMEOUT, "the clients did not get in");
        clients.iter_mut().for_each(|client| client.advance(frame).unwrap());
        std::thread::sleep(frame);
    }
}

fn with_a_friend(game: &Game, lobby: &Lobby, first: Client) {
    let mut clients = vec![first];
    play_until(&mut clients, |client| client.code().is_some());
    let friend = Client::for_lobby(game, "b").join_room(lobby, clients[0].code().unwrap());
    clients.push(friend.unwrap());
    play_until(&mut clients, |client| {
        client.confirmed().is_some_and(|world| world.players().count() == 2)
    });
    assert!(!tickseal_quic::wait_for_threads(Duration::ZERO));
}

/// Panics if a thread stays, or the hook is another afterward.
pub fn check(game: GameBuilder, lobby: &str) {
    let usual = panic::take_hook();
    let hook: Box<dyn Fn(&PanicHookInfo<'_>) + Send + Sync> = Box::new(move |panic| usual(panic));
    let address = (&raw const *hook).addr();
    panic::set_hook(hook);

    let game = game.build().unwrap();
    let lobby = Lobby::new(lobby);
    for open in [
        tickseal::ClientBuilder::open_room,
        tickseal::ClientBuilder::host_room,
        |client: tickseal::ClientBuilder, lobby: &Lobby| client.open_mesh(lobby, 2),
    ] {
        with_a_friend(&game, &lobby, open(Client::for_lobby(&game, "a"), &lobby).unwrap());
        assert!(tickseal_quic::wait_for_threads(TIMEOUT), "a thread has stayed");
    }
    assert_eq!((&raw const *panic::take_hook()).addr(), address);
}
