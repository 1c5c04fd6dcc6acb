//! A studio's backend, and the shooter on a real server.

use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use serde_json::{Value, json};
use shooter::{Buy, Controls, GrantCoins, Gun, Loadout, MatchResult, Shop, Soldier, Team};
use tickseal::{Client, Random, World};
use tickseal_netcode::wire::{ClientMessage, Packet};
use tickseal_server::Token;
use tickseal_world::engine::to_bytes;

use super::*;
use crate::support::process::*;

const SECRET: &str = "0123456789abcdef0123456789abcdef";

struct Backend {
    folder: tempfile::TempDir,
    server: ServerProcess,
    webhook: String,
    received: Arc<Mutex<Vec<Value>>>,
}

fn start_server(folder: &tempfile::TempDir, webhook: &str) -> ServerProcess {
    let secrets = "--secret-file secret --admin-secret-file secret --webhook-secret-file secret";
    let line = format!(
        "{secrets} --webhook-url {webhook} --data data --backend-opens-rooms --seat-grace-seconds 60"
    );
    ServerProcess::start("shooter", serve_command("shooter", &line, &[]).current_dir(folder))
}

impl Backend {
    fn new() -> Self {
        let (folder, listener) =
            (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
        std::fs::write(folder.path().join("secret"), SECRET).unwrap();
        let (webhook, received) = (
            format!("http://{}/", listener.local_addr().unwrap()),
            Arc::<Mutex<Vec<_>>>::default(),
        );
        let inbox = received.clone();
        http::stand_in(listener, move |request| {
            inbox.lock().unwrap().push(serde_json::from_str(&request.body).unwrap());
            request.answer(200);
        });
        Backend { server: start_server(&folder, &webhook), folder, webhook, received }
    }

    fn post(&self, path: &str, body: Value) -> (u16, Value) {
        let (status, body) =
            http::request(&self.server.admin, "POST", path, Some(SECRET), &body.to_string());
        (status, serde_json::from_str(&body).unwrap())
    }

    fn grant(&self, key: &str, coins: u32) -> (u16, Value) {
        self.post(
            "/rooms/r/commands",
            json!({"key": key, "name": "shop:grant", "payload": {"player": "one", "coins": coins}}),
        )
    }

    fn client(&self, player: &str, data: &str) -> Client {
        let secret = self.folder.path().join("secret");
        let line = format!("token --room r --player {player} --join-data {data} --secret-file");
        self.holder_of(&run("shooter", &line, &[text(&secret)]).expect(0, "").stdout)
    }

    /// The client claims the best gun, and its token says otherwise.
    fn holder_of(&self, token: &str) -> Client {
        let claim = Loadout { team: None, weapon: "railgun".into() };
        let client = Client::builder(&shooter(), "r", "anyone").token(token).join_data(&claim);
        client
            .connect(self.server.address.parse().unwrap(), self.server.fingerprint.parse().unwrap())
            .unwrap()
    }
}

/// Runs the clients until `is_done` holds for each one's confirmed world. Only the first ever fights.
#[track_caller]
fn play(clients: &mut [Client], fights: bool, is_done: impl Fn(&World) -> bool) {
    let (mut last_frame, mut noise, mut controls) =
        (Instant::now(), Random::new(0), Controls::default());
    wait_until("the match", || {
        if let Some(world) = clients[0].predicted().filter(|_| fights) {
            controls = shooter::fight(world, clients[0].seats()[0], controls, &mut noise);
            // It stands still, so that it cannot fall off the pier.
            clients[0].give_input(Controls { stick: [0; 2], ..controls });
        }
        let elapsed = std::mem::replace(&mut last_frame, Instant::now()).elapsed();
        for client in clients.iter_mut() {
            let outcome = client.advance(elapsed);
            assert!(matches!(outcome, Ok(()) | Err(ClientError::MatchOver)), "{outcome:?}");
        }
        clients.iter().all(|client| client.confirmed().is_some_and(&is_done))
    });
}

fn coins(world: &World) -> u32 {
    world.singleton::<Shop>().unwrap().1.coins_of("one")
}

fn guns(world: &World) -> Vec<&str> {
    world.iter::<Gun>().map(|(_, gun)| gun.weapon.as_str()).collect()
}

#[test]
fn a_whole_match_from_the_opening_of_its_room_to_its_replay() {
    let backend = Backend::new();
    let opening = json!({"name": "r", "settings": {"kills_per_level": 1}});
    assert_eq!(
        [backend.post("/rooms", opening.clone()).0, backend.post("/rooms", opening).0],
        [200; 2]
    );

    let mut clients = vec![backend.client("one", r#"{"team":"blue","weapon":"carbine"}"#)];
    play(&mut clients, false, |world| world.tick().0 > 60 && guns(world) == ["carbine"]);
    clients.push(backend.client("late", r#"{"team":"red"}"#));
    play(&mut clients, false, |world| guns(world) == ["carbine", "rifle"]);

    assert_eq!(backend.grant("order-1", 250).0, 200);
    // Its process dies without a goodbye, and the player starts the game again.
    std::mem::forget(std::mem::replace(
        &mut clients[0],
        backend.client("one", r#"{"team":"red"}"#),
    ));
    play(&mut clients, false, |world| coins(world) == 250);
    let world = clients[0].confirmed().unwrap();
    assert_eq!(world.player_id(clients[0].seats()[0]), Some("one"));
    assert!(world.iter::<Soldier>().map(|(_, soldier)| soldier.team).eq([Team::Blue, Team::Red]));

    clients[0].send(Buy("railgun".into())).unwrap();
    play(&mut clients, true, |world| world.level() == "docks");
    assert_eq!(guns(clients[1].confirmed().unwrap()), ["railgun", "rifle"]);
    play(&mut clients, true, |world| world.outcome().is_some());
    for client in &clients {
        let outcome = client.confirmed().unwrap().outcome().unwrap();
        assert_eq!(outcome.get(), Some(MatchResult { winner: Team::Blue, kills: [0, 2] }));
    }

    wait_until("the result", || backend.received.lock().unwrap().len() == 2);
    let events = backend.received.lock().unwrap().clone();
    assert_eq!(events[0]["payload"], json!({"player": "one", "weapon": "railgun", "price": 200}));
    assert_eq!(
        (&events[1]["name"], &events[1]["payload"]["any_failed"]),
        (&json!("match:ended"), &json!(false))
    );
    assert_eq!(events[1]["payload"]["result"], json!({"winner": "Blue", "kills": [0, 2]}));
    let replays = backend.folder.path().join("data/replays");
    let replay = wait_for("the replay", || {
        files_in(&replays).into_iter().find(|path| text(path).ends_with(".replay"))
    });
    let verified = run("shooter", "replay verify --json", &[text(&replay)]).expect(0, "").report();
    assert_eq!(verified["outcome"], events[1]["payload"]);
    run("shooter", "synctest --replay", &[text(&replay)]).expect(0, "");
}

#[test]
fn g4_a_retried_command_applies_once_also_across_a_restart() {
    let mut backend = Backend::new();
    assert_eq!(
        backend.post("/rooms", json!({"name": "r", "settings": {"kills_per_level": 5}})).0,
        200
    );
    let mut clients = [backend.client("one", "{}")];
    play(&mut clients, false, |world| guns(world).len() == 1);
    let (first, again) = (backend.grant("order-1", 7).1, backend.grant("order-1", 7).1);
    assert!(
        first["repeated"] == false && again == json!({"tick": first["tick"], "repeated": true}),
        "{first} {again}"
    );

    let Backend { folder, server, webhook, received } = backend;
    drop(server);
    backend = Backend { server: start_server(&folder, &webhook), folder, webhook, received };
    assert_eq!(backend.grant("order-1", 7).1, again);
    assert_eq!(backend.grant("order-1", 8).0, 409);
    assert_eq!(backend.post("/rooms", json!({"name": "r", "settings": {}})).0, 409);
    assert_eq!(backend.grant("order-2", 100).0, 200);
    clients = [backend.client("one", "{}")];
    play(&mut clients, false, |world| coins(world) > 7);
    assert_eq!(coins(clients[0].confirmed().unwrap()), 107);
}

#[test]
fn a_backends_mistakes_are_named() {
    let backend = Backend::new();
    let refusal = |path, body| {
        let (status, body) = backend.post(path, body);
        format!("{status} {}", body["error"].as_str().unwrap())
    };
    let mut early = backend.client("one", "{}");
    assert_mentions(
        wait_for("a refusal", || early.advance(Default::default()).err()),
        "no room of that name is open",
    );
    assert_mentions(
        refusal("/rooms", json!({"name": "r", "settings": {"kills": 1}})),
        "422 in the room settings, at `kills`: unknown field",
    );
    assert_mentions(refusal("/rooms/r/commands", json!({"key": "k", "name": "shop:grant"})), "404");
    backend.post("/rooms", json!({"name": "r"}));
    assert_mentions(
        refusal("/rooms/r/commands", json!({"key": "k", "name": "shop:buy"})),
        "422 unknown backend command \"shop:buy\"",
    );
    assert_mentions(
        refusal("/rooms/r/commands", json!({"key": "", "name": "shop:grant"})),
        "key takes 1 to 128 bytes",
    );
    let negative = json!({"key": "k", "name": "shop:grant", "payload": {"coins": -1}});
    assert_mentions(refusal("/rooms/r/commands", negative), "at `coins`: expected a whole number");
    let line = r#"token --room r --player one --join-data {"tem":"red"} --secret-file nowhere"#;
    run("shooter", line, &[]).expect(2, r#"did you mean "team""#);
    let green: tickseal::Value = serde_json::from_value(json!({"team": "green"})).unwrap();
    let mut unfit =
        backend.holder_of(&Token::new("r", "one").join_data(&green).sign(SECRET.as_bytes()));
    assert_mentions(
        wait_for("a refusal", || unfit.advance(Default::default()).err()),
        "the token does not fit the game",
    );
}

#[test]
fn g4_a_client_cannot_send_the_backends_command_or_speak_for_another_seat() {
    let mut game = virtual_match(&shooter(), 0, &[link(20); 2]);
    game.clients.iter_mut().for_each(|client| client.script = Some(Box::new(|_, _| {})));
    game.run(60).unwrap();
    let grant = to_bytes(&GrantCoins { player: "p0".into(), coins: 999 });
    let forgeries = [
        (0, "shop:grant", grant),
        (1, "shop:buy", to_bytes(&Buy("carbine".into()))),
        (0, "seat:left", vec![1, 0]),
    ];
    for (number, (local_player, name, payload)) in (1..).zip(forgeries) {
        let message = ClientMessage::Command { number, local_player, name: name.into(), payload };
        game.inject(0, &Packet::Message(message.to_bytes()));
    }
    game.run(30).unwrap();
    assert_eq!((game.room.stats().commands_refused, game.clients[0].notices.len()), (3, 3));
    assert_eq!((coins(game.room.world()), guns(game.room.world())), (0, vec!["rifle"; 2]));
}

#[test]
fn a_token_or_a_command_for_one_match_is_no_good_in_the_next_of_its_room() {
    let backend = Backend::new();
    let open = || backend.post("/rooms", json!({"name": "r"})).1["match_id"].clone();
    let first = open();
    http::request(&backend.server.admin, "DELETE", "/rooms/r", Some(SECRET), "");
    wait_until("the room to close", || backend.server.rooms().is_empty());
    let second =
        wait_for("the next match", || Some(open()).filter(|id| id.is_string() && *id != first));
    let grant = |id: &Value| {
        backend
            .post("/rooms/r/commands", json!({"key": "k", "name": "shop:grant", "match_id": id}))
            .0
    };
    assert_eq!([grant(&first), grant(&second)], [409, 200]);
    let holder =
        |id: &Value| backend.client(&format!("one --match-id {}", id.as_str().unwrap()), "{}");
    let mut stale = holder(&first);
    assert_mentions(
        wait_for("a refusal", || stale.advance(Default::default()).err()),
        "the match that this token is for has ended",
    );
    play(&mut [holder(&second)], false, |world| guns(world).len() == 1);
    // Settings would start the world again, and undo the grant.
    assert_eq!(backend.post("/rooms", json!({"name": "other"})).0, 200);
    backend.post("/rooms/other/commands", json!({"key": "k", "name": "shop:grant"}));
    assert_eq!(
        backend.post("/rooms", json!({"name": "other", "settings": {"kills_per_level": 77}})).0,
        409
    );
}
