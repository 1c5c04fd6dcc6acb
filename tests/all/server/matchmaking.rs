//! The lobby's rooms on a server: quick matches, accounts, limits, and the client's calls.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tickseal::{Cause, Lobby, Seat};
use tickseal_server::Token;

use super::*;

pub(super) fn with_lobby(game: &Game, config: &str) -> (Server, Lobby) {
    let server = embedded(game, &format!("lobby = '127.0.0.1:0'\n{config}"));
    let lobby = Lobby::new(server.lobby_url().unwrap());
    (server, lobby)
}

#[track_caller]
pub(super) fn entered(client: Result<Client, ClientError>) -> Result<Client, ClientError> {
    let mut client = client?;
    play_ticks(&mut client, 3).map(|()| client)
}

#[track_caller]
pub(super) fn assert_refused(client: Result<Client, ClientError>, expected: Cause, said: &str) {
    match entered(client).err() {
        Some(ClientError::Dismissed { cause, detail, .. }) if cause == expected => {
            assert_mentions(detail, said)
        }
        other => panic!("expected {expected:?}, and got {other:?}"),
    }
}

pub(super) fn post(server: &Server, route: &str, from: &str, body: Value) -> (u16, Value) {
    let agent: ureq::Agent =
        ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
    let request = agent.post(format!("{}/v1/{route}", server.lobby_url().unwrap()));
    let request = request.header("X-Forwarded-For", from).content_type("application/json");
    let mut response = request.send(body.to_string()).unwrap();
    let answer = serde_json::from_str(&response.body_mut().read_to_string().unwrap()).unwrap();
    (response.status().as_u16(), answer)
}

/// Eight who ask at the same moment, by their rooms' codes.
pub(super) fn eight_strangers(server: &Server) -> BTreeMap<String, Vec<Value>> {
    let start = std::sync::Barrier::new(8);
    let ask = || {
        start.wait();
        post(server, "quick-match", "", json!({"player": "Sam", "mode": "duel", "players": 4})).1
    };
    let tickets =
        std::thread::scope(|scope| [(); 8].map(|()| scope.spawn(ask)).map(|asking| asking.join()));
    let mut rooms = BTreeMap::<_, Vec<_>>::new();
    for ticket in tickets.map(Result::unwrap) {
        rooms.entry(ticket["code"].as_str().expect("a ticket").into()).or_default().push(ticket);
    }
    rooms
}

#[test]
fn eight_strangers_fill_two_rooms_of_four_and_other_modes_and_sizes_keep_apart() {
    let (server, _) = with_lobby(&drift(), "");
    let rooms = eight_strangers(&server);
    for tickets in rooms.values() {
        let mut names: Vec<_> =
            tickets.iter().map(|ticket| ticket["player"].as_str().unwrap()).collect();
        names.sort();
        assert_eq!(names, ["Sam", "Sam 2", "Sam 3", "Sam 4"]);
    }
    let ask = |mode, players| {
        post(&server, "quick-match", "", json!({"player": "Al", "mode": mode, "players": players}))
    };
    let codes = [("duel", 4), ("race", 4), ("duel", 3), ("race", 4)]
        .map(|(mode, size)| ask(mode, size).1["code"].clone());
    assert!(codes[0] != codes[1] && codes[0] != codes[2] && codes[1] == codes[3]);
    assert!(!rooms.contains_key(codes[0].as_str().unwrap()));
    assert_eq!(
        ask("duel", 17),
        (422, json!({"error": "a room here is for 1 to 16 players, not 17"}))
    );
}

#[test]
fn a_quick_match_refills_the_place_of_a_no_show_and_not_that_of_one_who_leaves_a_full_room() {
    let game = drift();
    let (server, lobby) = with_lobby(&game, "unjoined_room_seconds = 4");
    let stranger =
        || entered(Client::for_lobby(&game, "Sam").quick_match(&lobby, "duel", 2)).unwrap();
    let mut first = stranger();
    let no_show =
        post(&server, "quick-match", "", json!({"player": "Al", "mode": "duel", "players": 2}));
    assert_eq!(no_show.1["code"], first.code().unwrap());
    play_ticks(&mut first, 250).unwrap();
    let second = stranger();
    assert_eq!(second.code(), first.code());
    drop(second);
    play_until(&mut first, |client| client.confirmed().unwrap().players().count() == 1).unwrap();
    assert_ne!(stranger().code(), first.code());
}

#[test]
fn one_call_opens_or_joins_a_room_and_each_refusal_says_why() {
    let game = drift();
    let (server, lobby) = with_lobby(&game, "seats = 3");
    let player = |name| Client::for_lobby(&game, name);
    let mut opener = entered(player("Ada").local_players(2).open_room(&lobby)).unwrap();
    let code = opener.code().unwrap().to_owned();
    let other_version = built(tickseal_tests::drift::game().version("2"));
    let outdated = Client::for_lobby(&other_version, "Old").join_room(&lobby, &code);
    assert_refused(outdated, Cause::Mismatch, "the game version differs");
    let typed = format!(" https://example.com/#{}-{} ", &code[..3], &code[3..]).to_lowercase();
    let friend = entered(player("Ada").join_room(&lobby, &typed)).unwrap();
    assert_eq!((friend.code(), friend.seats()), (Some(&code[..]), &[Seat(2)][..]));
    assert_refused(player("Eve").join_room(&lobby, &code), Cause::RoomFull, "the room is full");
    assert_refused(
        player("Eve").join_room(&lobby, "../x?y"),
        Cause::RoomEnded,
        "no room has this code",
    );
    assert_refused(player("Eve").host_room(&lobby), Cause::BadRequest, "no relay");
    assert!(entered(player("Eve").spectate().join_room(&lobby, &code)).unwrap().seats().is_empty());

    let restarted = player("Anyone").resume_secret(friend.resume_secret()).join_room(&lobby, &code);
    assert_eq!(entered(restarted).unwrap().seats(), [Seat(2)]);
    play_ticks(&mut opener, 3).unwrap();

    assert_mentions(
        player("Ada").open_room(&Lobby::new("localhost:80")).err().unwrap(),
        "starts with http://",
    );
    let admin_port = Lobby::new(&format!("http://{}", server.admin_address()));
    assert_mentions(entered(player("Ada").open_room(&admin_port)).err().unwrap(), "is not a lobby");
    let secure = Lobby::new(&server.lobby_url().unwrap().replace("http", "https"));
    assert_mentions(entered(player("Ada").open_room(&secure)).err().unwrap(), "use http://");
    assert_refused(
        Client::for_lobby(&arena(), "Ada").open_room(&lobby),
        Cause::Mismatch,
        "let a player host",
    );
    assert_mentions(
        &post(&server, "rooms", "", json!({"name": "Ada"})).1["error"],
        "needs `player`",
    );
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let nowhere = entered(player("Ada").open_room(&Lobby::new(&format!("http://{closed}"))));
    assert_mentions(nowhere.err().unwrap(), "does not answer");
}

#[test]
fn guessing_codes_is_limited_by_the_players_own_address_only_behind_a_trusted_proxy() {
    for is_trusted in [true, false] {
        let proxies = if is_trusted { "10.0.0.0/8, 127.0.0.1" } else { "10.0.0.0/8" };
        let (server, _) = with_lobby(&drift(), &format!("trusted_proxies = '{proxies}'"));
        let body = || json!({"player": "Eve"});
        let right = format!(
            "rooms/{}/join",
            post(&server, "rooms", "", body()).1["code"].as_str().unwrap()
        );
        // The first address is the guesser's own word, and the last is another proxy.
        let guess = |route: &str, claim: u32| {
            post(&server, route, &format!("192.0.2.{claim}, 203.0.113.7, 10.1.1.1"), body())
        };
        let statuses: Vec<_> = (0..40).map(|claim| guess("rooms/3333333/join", claim).0).collect();
        assert!(statuses[..20] == [404; 20] && statuses.contains(&429), "{statuses:?}");
        // A guess is forgiven now and then, so each look follows one that was refused.
        let after_a_refusal = |ask: &dyn Fn() -> u16| {
            wait_until("a refusal", || guess("rooms/3333333/join", 0).0 == 429);
            ask()
        };
        wait_until("the right code to be refused", || {
            after_a_refusal(&|| guess(&right, 0).0) == 429
        });
        let neighbor = || post(&server, "rooms/3333333/join", "203.0.113.8", body()).0;
        wait_until("a neighbor's answer", || {
            after_a_refusal(&neighbor) == if is_trusted { 404 } else { 429 }
        });
    }
}

#[test]
fn an_abandoned_room_never_starts_and_its_code_is_forgotten() {
    let (server, _) =
        with_lobby(&drift(), "unjoined_room_seconds = 3\ntrusted_proxies = '127.0.0.1'");
    let metric = |name| http::metric(&server.admin_address().to_string(), name);
    let open =
        |from| post(&server, "rooms", &format!("192.0.2.{from}"), json!({"player": "Ada"})).1;
    let tickets: Vec<_> = (0..200).map(open).collect();
    wait_until("the codes to be counted", || metric("tickseal_lobby_rooms") > 0.0);
    assert_eq!(metric("tickseal_rooms"), 0.0);
    wait_until("the codes to go", || metric("tickseal_lobby_rooms") == 0.0);
    let route = format!("rooms/{}/join", tickets[199]["code"].as_str().unwrap());
    assert_eq!(post(&server, &route, "", json!({"player": "Bo"})).0, 404);
}

#[test]
fn with_accounts_a_player_is_who_its_token_says_and_gets_its_own_seat_back() {
    let (game, (_folder, secret)) = (drift(), with_secret());
    let (_server, lobby) = with_lobby(&game, &format!("account_secret_file = '{secret}'"));
    let player = || Client::for_lobby(&game, "Admin");
    let signed_in =
        |token: Token, secret: &str| lobby.clone().account_token(&token.sign(secret.as_bytes()));
    let account = || Token::new("", "user-7");
    assert_refused(player().open_room(&lobby), Cause::Unauthorized, "needs an account's token");
    assert_refused(
        player().open_room(&signed_in(account(), "guess")),
        Cause::Unauthorized,
        "signature is wrong",
    );
    let expired = signed_in(account().ttl(std::time::Duration::ZERO), SECRET);
    assert_refused(player().open_room(&expired), Cause::Unauthorized, "expired");

    let mut first = entered(player().open_room(&signed_in(account(), SECRET))).unwrap();
    let again =
        entered(player().join_room(&signed_in(account(), SECRET), first.code().unwrap())).unwrap();
    assert_eq!(again.confirmed().unwrap().players().collect::<Vec<_>>(), [(Seat(0), "user-7")]);
    assert_mentions(play_ticks(&mut first, 600).unwrap_err(), "joined from elsewhere");

    let config = format!(
        "lobby = '127.0.0.1:0'\nsecret_file = '{secret}'\naccount_secret_file = '{secret}'"
    );
    assert_mentions(
        Server::builder(&game).config(&config).start().err().unwrap(),
        "pass for an account",
    );
}
