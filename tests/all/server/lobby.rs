//! The lobby's port: tickets, and the web client's files.

use std::fs;

use serde_json::{Value, json};

use super::*;

const LOBBY: &str = "lobby = '127.0.0.1:0'\n";

fn address_of(server: &Server) -> &str {
    server.lobby_url().unwrap().strip_prefix("http://").unwrap()
}

fn ask(lobby: &str, path: &str, player: &str) -> (u16, Value) {
    let (status, body) =
        http::request(lobby, "POST", path, None, &json!({"player": player}).to_string());
    (status, serde_json::from_str(&body).unwrap())
}

fn field<'t>(ticket: &'t Value, name: &str) -> &'t str {
    ticket[name].as_str().unwrap_or_else(|| panic!("no {name} in {ticket}"))
}

fn join_path(ticket: &Value) -> String {
    format!("/v1/rooms/{}/join", field(ticket, "code"))
}

/// With nothing but what the ticket says.
fn use_ticket(game: &Game, ticket: &Value) -> Result<Client, ClientError> {
    let client =
        Client::builder(game, field(ticket, "room"), "anyone").token(field(ticket, "token"));
    let (address, fingerprint) =
        (field(ticket, "addr").parse(), field(ticket, "fingerprint").parse());
    let mut client = client.connect(address.unwrap(), fingerprint.unwrap())?;
    play_ticks(&mut client, 3).map(|()| client)
}

#[test]
fn friends_meet_by_a_code_however_it_is_typed_and_may_share_a_name() {
    let game = drift();
    let server = embedded(&game, &format!("{LOBBY}seats = 4"));
    let lobby = address_of(&server);
    let (status, first) = ask(lobby, "/v1/rooms", " Ada ");
    assert_eq!((status, first["certificate_hashes"].as_array().unwrap().len()), (200, 2));
    let (head, tail) = field(&first, "code").split_at(3);
    let mut clients = vec![use_ticket(&game, &first).unwrap()];
    for typed in [
        format!("{head}-{tail}").to_lowercase(),
        format!("%20{head}%20{tail}"),
        format!("{head}%E2%80%93{tail}"),
    ] {
        let (_, ticket) = ask(lobby, &format!("/v1/rooms/{typed}/join"), "Ada");
        clients.push(use_ticket(&game, &ticket).unwrap());
    }
    let names: Vec<_> = clients[3].confirmed().unwrap().players().map(|(_, name)| name).collect();
    assert_eq!(names, ["Ada", "Ada 2", "Ada 3", "Ada 4"]);
    play_ticks(&mut clients[0], 3).unwrap();

    let refusals = [
        (ask(lobby, &join_path(&first), "Eve"), 409, "the room is full"),
        (ask(lobby, "/v1/rooms/3333333/join", "Eve"), 404, "no room has this code"),
        (ask(lobby, "/v1/rooms/%00/join", "Eve"), 404, "no room has this code"),
        (ask(lobby, "/v1/rooms", " "), 422, "1 to 64 bytes"),
        (ask(lobby, "/v1/rooms", &"x".repeat(5000)), 413, "limit"),
        (ask(lobby, "/rooms", "Eve"), 404, "no such route"),
    ];
    for ((status, body), expected, said) in refusals {
        assert_mentions(&body["error"], said);
        assert_eq!(status, expected, "{said}");
    }
    let stranger = joined(Client::builder(&game, field(&first, "room"), "Eve"), &server);
    assert_mentions(stranger.err().unwrap(), "needs a token");

    drop(clients.pop());
    wait_until("the seat to be free", || ask(lobby, &join_path(&first), "Eve").0 == 200);
}

#[test]
fn a_ticket_that_nobody_uses_gives_its_seat_back_and_is_then_refused() {
    let game = drift();
    let server = embedded(&game, &format!("{LOBBY}seats = 2\nunjoined_room_seconds = 4"));
    let (lobby, long_name) = (address_of(&server), "é".repeat(32));
    let (_, first) = ask(lobby, "/v1/rooms", &long_name);
    let mut client = use_ticket(&game, &first).unwrap();
    let (_, unused) = ask(lobby, &join_path(&first), &long_name);
    assert_eq!(field(&unused, "player"), "é".repeat(31) + " 2");
    assert_eq!(ask(lobby, &join_path(&first), "Eve").0, 409);
    play_until(&mut client, |_| ask(lobby, &join_path(&first), "Eve").0 == 200).unwrap();
    assert_mentions(use_ticket(&game, &unused).err().unwrap(), "expired");
}

#[test]
fn a_code_its_tickets_and_the_hashes_outlive_a_crash() {
    let (game, data) = (drift(), tempfile::tempdir().unwrap());
    let start = || serve("drift", "--lobby 127.0.0.1:0 --data", &[text(data.path())]);
    let server = start();
    let (_, mut first) = ask(server.lobby(), "/v1/rooms", "Ada");
    let mut client = use_ticket(&game, &first).unwrap();
    play_ticks(&mut client, 30).unwrap();
    drop(server);

    let server = start();
    let second = wait_for("the room", || {
        Some(ask(server.lobby(), &join_path(&first), "Ada")).filter(|(status, _)| *status == 200)
    });
    assert_eq!(
        (field(&second.1, "player"), &second.1["certificate_hashes"]),
        ("Ada 2", &first["certificate_hashes"])
    );
    first["addr"] = second.1["addr"].clone();
    assert_eq!(use_ticket(&game, &first).unwrap().seats(), [tickseal::Seat(0)]);
}

#[test]
fn a_ticket_names_the_public_address_and_one_address_cannot_flood_the_lobby() {
    let server = embedded(
        &drift(),
        &format!("{LOBBY}public_address = 'play.example.com:443'\nmax_rooms = 4"),
    );
    let answers: Vec<_> = (0..4).map(|_| ask(address_of(&server), "/v1/rooms", "Ada")).collect();
    assert_eq!(answers[0].1["addr"], "play.example.com:443");
    assert_eq!(answers[3], (503, json!({"error": "this address is at its limit of 3 rooms"})));
    assert!((0..5000).any(|_| ask(address_of(&server), "/v1/rooms/3333333/join", "Eve").0 == 429));
}

#[test]
fn the_web_folder_is_served_and_nothing_beside_it_or_hidden_in_it() {
    let root = tempfile::tempdir().unwrap();
    let web = root.path().join("web");
    fs::create_dir_all(web.join(".git")).unwrap();
    for name in ["web/index.html", "web/game.wasm", "web/.git/config", "secret"] {
        fs::write(root.path().join(name), name).unwrap();
    }
    let server = embedded(&drift(), &format!("{LOBBY}web = '{}'", text(&web)));
    let get = |path| http::get(address_of(&server), path);
    assert_eq!(
        [get("/"), get("/game.wasm")],
        [(200, "web/index.html".into()), (200, "web/game.wasm".into())]
    );
    for path in [
        "/.git/config",
        "/%2egit/config",
        "/../secret",
        "/%2e%2e%2fsecret",
        "/..%5csecret",
        "/metrics",
    ] {
        assert_eq!(get(path).0, 404, "{path}");
    }

    let data = web.join("data");
    let mistakes = [
        ("--web", vec![text(&web)], "need --lobby"),
        ("--lobby 127.0.0.1:0 --web", vec![text(root.path())], "has no index.html"),
        (
            "--lobby 127.0.0.1:0 --web",
            vec![text(&web), "--data", text(&data)],
            "would let anyone read",
        ),
        ("--lobby 127.0.0.1:0 --public-address example.com", vec![], "HOST:PORT"),
        ("--lobby 192.0.2.1:0", vec![], "would send them to 127.0.0.1"),
        ("--lobby 127.0.0.1:0 --backend-opens-rooms", vec![], "not both"),
        ("--lobby", vec![address_of(&server)], "the lobby port is busy"),
    ];
    for (line, more, said) in mistakes {
        Process::start(&mut serve_command("drift", line, &more)).wait().expect(2, said);
    }
    run("drift", "host --web", &[text(&web)]).expect(2, "unexpected argument");
}

#[test]
fn with_a_certificate_the_lobby_speaks_https_and_a_silent_connection_holds_up_nobody() {
    let folder = tempfile::tempdir().unwrap();
    let (made, file) = (
        rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap(),
        folder.path().join("pem"),
    );
    fs::write(&file, made.cert.pem() + made.signing_key.serialize_pem().as_str()).unwrap();
    let server = embedded(&drift(), &format!("{LOBBY}cert_file = '{}'", text(&file)));
    let url = server.lobby_url().unwrap();
    let _silent = std::net::TcpStream::connect(url.strip_prefix("https://").unwrap()).unwrap();
    let root = ureq::tls::Certificate::from_der(made.cert.der()).to_owned();
    let tls = ureq::tls::TlsConfig::builder()
        .root_certs([root].into())
        .unversioned_rustls_crypto_provider(tickseal_quic::tls_provider().into());
    let agent: ureq::Agent =
        ureq::Agent::config_builder().proxy(None).tls_config(tls.build()).build().into();
    let answer = agent
        .post(format!("{url}/v1/rooms"))
        .content_type("application/json")
        .send(r#"{"player": "Ada"}"#);
    let ticket =
        serde_json::from_str(&answer.unwrap().body_mut().read_to_string().unwrap()).unwrap();
    use_ticket(&drift(), &ticket).unwrap();
}
