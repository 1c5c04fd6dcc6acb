//! Settings, the admin port, shutting down, and rooms that misbehave.

use std::fs;

use serde_json::{Value, json};

use super::*;

#[test]
fn flags_override_the_environment_which_overrides_the_config_file() {
    let folder = tempfile::tempdir().unwrap();
    let config = folder.path().join("server.toml");
    fs::write(
        &config,
        "\u{feff}format = 1\r\nseats = 1\r\nspectators = 0\r\nmax_rooms = 5\r\ndata = 'beside'\r\n",
    )
    .unwrap();
    let mut command = serve_command("drift", "--max-rooms 1 --config", &[text(&config)]);
    let server = ServerProcess::start(
        "drift",
        command.envs([("TICKSEAL_SEATS", "2"), ("TICKSEAL_MAX_ROOMS", "3")]),
    );
    let _players = server.bots("--room r --players 2 --seconds 60", &[]);
    server.wait_for_players(2);
    server.bots("--room r --name third", &[]).wait().expect(3, "0 of its 2 seats");
    server.bots("--room r --spectate", &[]).wait().expect(3, "takes 0 spectators");
    server.bots("--room other", &[]).wait().expect(3, "limit of 1 rooms");
    assert!(folder.path().join("beside/certificate.pem").exists());
    for (contents, cause) in [
        ("\n\nseets = 4", "line 3"),
        ("seats = 'many'", "seats"),
        ("data = ''", "an empty path"),
        ("\nseats\u{a0}= 4", "line 2 has a non-breaking space"),
        ("format = 2\nnew = 1", "it has format 2"),
    ] {
        fs::write(&config, contents).unwrap();
        run("drift", "serve --config", &[text(&config)]).expect(2, cause).expect(2, "server.toml");
    }
}

#[test]
fn admin_routes_open_hold_kick_and_close_and_each_needs_the_secret() {
    let (game, (_folder, secret_file)) = (drift(), with_secret());
    let server = embedded(&game, &format!("admin_secret_file = {secret_file:?}"));
    let admin = server.admin_address().to_string();
    let ask = |method, path, body: Value| {
        http::request(&admin, method, path, Some(SECRET), &body.to_string())
    };
    for (method, path, status) in
        [("GET", "/room", 404), ("POST", "/healthz", 405), ("GET", "/rooms/%ff", 400)]
    {
        let (answered, body) = ask(method, path, json!({}));
        assert!(answered == status && body.starts_with(r#"{"error":"#), "{path}: {body}");
    }
    let secretless = embedded(&game, "");
    for (method, path) in [
        ("POST", "/rooms"),
        ("DELETE", "/rooms/a"),
        ("POST", "/rooms/a/kick"),
        ("POST", "/rooms/a/hold"),
    ] {
        assert_eq!(
            [None, Some("wrong")].map(|secret| http::request(&admin, method, path, secret, "{}").0),
            [401; 2]
        );
        assert_eq!(
            http::request(
                &secretless.admin_address().to_string(),
                method,
                path,
                Some(SECRET),
                "{}"
            )
            .0,
            403
        );
    }
    let opened = [0; 2].map(|_| {
        serde_json::from_str::<Value>(&ask("POST", "/rooms", json!({"name": "a/b"})).1).unwrap()
                ["match_id"]
                .clone()
    });
    assert!(opened[0].is_string() && opened[0] == opened[1]);
    assert_eq!(
        [json!({"name": ""}), json!({"nmae": "x"})].map(|body| ask("POST", "/rooms", body).0),
        [422; 2]
    );
    let [mut stays, mut goes] =
        ["stays", "goes"].map(|name| joined(Client::builder(&game, "a/b", name), &server).unwrap());
    let listed: Value = serde_json::from_str(&http::get(&admin, "/rooms").1).unwrap();
    assert!(
        listed[0]["name"] == "a/b"
            && listed[0]["players"] == 2
            && listed[0]["tick"].as_u64() > Some(0),
        "{listed}"
    );
    assert_eq!(
        ["goes", "nobody"].map(|player| ask(
            "POST",
            "/rooms/a%2Fb/kick",
            json!({"player": player})
        )
        .0),
        [204, 404]
    );
    assert_mentions(play_ticks(&mut goes, 600).unwrap_err(), "an operator removed this player");
    assert_eq!(ask("POST", "/rooms/a%2Fb/hold", json!({"held": true})).0, 204);
    play_until(&mut stays, |client| client.confirmed().unwrap().is_held()).unwrap();
    assert_eq!(
        ["/rooms/a%2Fb", "/rooms/absent"].map(|path| ask("DELETE", path, Value::Null).0),
        [204, 404]
    );
    assert_mentions(play_ticks(&mut stays, 600).unwrap_err(), "an operator closed the room");
}

#[test]
fn a_request_that_is_refused_before_its_body_is_read_still_gets_its_answer() {
    let (_folder, secret_file) = with_secret();
    let server = embedded(&drift(), &format!("admin_secret_file = {secret_file:?}"));
    let admin = server.admin_address().to_string();
    // More than the sockets' buffers hold, so the client is still sending when it is refused.
    let body = " ".repeat(16 << 20);
    for (path, secret, status) in
        [("/rooms", None, 401), ("/nowhere", Some(SECRET), 404), ("/rooms", Some(SECRET), 413)]
    {
        assert_eq!(http::request(&admin, "POST", path, secret, &body).0, status);
    }
}

#[test]
fn a_room_ends_when_it_is_empty_or_nobody_comes() {
    let (data, secret_file) = with_secret();
    let server = serve(
        "drift",
        "--empty-room-seconds 0 --unjoined-room-seconds 1 --admin-secret-file",
        &[&secret_file, "--data", text(data.path())],
    );
    assert_eq!(
        http::request(&server.admin, "POST", "/rooms", Some(SECRET), r#"{"name": "unjoined"}"#).0,
        200
    );
    server.bots("--room r --rooms 3 --players 2 --thin --seconds 0.5", &[]).wait().expect(0, "");
    wait_until("four replays", || {
        files_in(&data.path().join("replays"))
            .iter()
            .filter(|path| text(path).ends_with(".replay"))
            .count()
            == 4
    });
    wait_until("no room, log or connection", || {
        server.rooms().is_empty()
            && files_in(&data.path().join("rooms")).is_empty()
            && server.metric("tickseal_connections") == 0.0
    });
    assert!(["tick_seconds_count", "inputs_total", "round_trip_seconds_count", "load"].iter().all(
        |name| http::get(&server.admin, "/metrics").1.contains(&format!("\ntickseal_{name} "))
    ));
}

#[test]
fn sigterm_opens_no_more_rooms_and_lets_a_running_one_finish_or_ends_it_after_the_grace() {
    for (grace_seconds, seconds, code, said) in
        [(50, 3, 0, ""), (1, 50, 3, "the server is shutting down")]
    {
        let [data, hashes] = [0; 2].map(|_| tempfile::tempdir().unwrap());
        let server = serve(
            "drift",
            &format!("--shutdown-grace-seconds {grace_seconds} --data"),
            &[text(data.path())],
        );
        let bot =
            server.bots(&format!("--room r --seconds {seconds} --hashes"), &[text(hashes.path())]);
        server.wait_for_players(1);
        server.process.terminate();
        if code == 0 {
            wait_until("draining", || {
                http::get(&server.admin, "/healthz").1.contains(r#""draining":true"#)
            });
            server.bots("--room new", &[]).wait().expect(3, "opens no more rooms");
        }
        bot.wait().expect(code, said);
        server.process.wait().expect(0, "a replay was written");
        assert_hashes_are_in_the_replay("drift", hashes.path(), data.path());
    }
}

#[test]
fn a_hostile_name_stays_text_in_paths_logs_and_metrics() {
    const NAME: &str = "../x\"y'\nlevel=ERROR\u{1b}[2J";
    let root = tempfile::tempdir().unwrap();
    let [data, hashes] = ["in/data", "in/hashes"].map(|name| root.path().join(name));
    let server = serve("drift", "--data", &[text(&data)]);
    let bot = server.bots("--seconds 1 --room", &[NAME, "--name", NAME, "--hashes", text(&hashes)]);
    server.wait_for_players(1);
    assert!(
        server.rooms()[0]["name"] == NAME
            && !http::get(&server.admin, "/metrics").1.contains("../x")
    );
    assert_eq!(bot.wait().expect(0, "").report()["clients"][0]["name"], NAME);
    let log: Vec<Value> =
        server.stop().stderr.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(log.iter().any(|line| line["room"] == NAME && line["player"] == NAME));
    assert_eq!((files_in(&root.path().join("in")).len(), files_in(&hashes).len()), (2, 1));
    let info = run("drift", "replay info", &[text(&files_in(&data.join("replays"))[0])]).stdout;
    assert!(info.contains(r"y'\nlevel") && !info.contains('\u{1b}'), "{info}");
}

#[test]
fn a_stuck_a_slow_and_a_panicking_hook_leave_20_other_rooms_running() {
    // Printing a backtrace is part of the hook's time, and on a busy machine could pass for stuck.
    let server = ServerProcess::start(
        "trouble",
        serve_command("trouble", "", &[]).env("RUST_BACKTRACE", "0"),
    );
    let healthy = server.bots("--room ok --rooms 20 --thin --seconds 600", &[]);
    server.wait_for_players(20);
    let _others = ["sluggard", "panicker"]
        .map(|name| server.bots("--thin --seconds 600 --room", &[name, "--name", name]));
    server.wait_for_players(22);
    let spinner = server.bots("--thin --seconds 600 --room stuck --name spinner", &[]);
    spinner.wait().expect(3, "the hook `troublemaker` on #1, in update is stuck");
    // Each room against the slow one, so that no wall time is asserted.
    let ticks = || {
        server
            .rooms()
            .iter()
            .map(|room| (room["name"] == "sluggard", room["tick"].as_u64().unwrap()))
            .collect::<Vec<_>>()
    };
    wait_until("the stuck room to go", || {
        server.rooms().iter().all(|room| room["name"] != "stuck")
    });
    let before = ticks();
    assert_eq!(before.len(), 22, "{}", server.process.log());
    let gains = wait_for("the slow room to move", || {
        let gains: Vec<_> =
            ticks().iter().zip(&before).map(|(now, before)| (now.0, now.1 - before.1)).collect();
        gains.iter().any(|&(is_slow, gain)| is_slow && gain >= 30).then_some(gains)
    });
    assert!(gains.iter().all(|&(is_slow, gain)| is_slow || gain > 70), "{gains:?}");
    assert_eq!(server.metric("tickseal_abandoned_threads_total"), 1.0);
    ["a planted panic", r#""phase":"budget""#]
        .iter()
        .for_each(|said| assert_mentions(server.process.log(), said));
    drop(healthy);
}

#[test]
fn the_admin_port_closes_idle_connections_and_serves_again() {
    let server = embedded(&drift(), "");
    let mut idle: Vec<_> =
        (0..70).map(|_| std::net::TcpStream::connect(server.admin_address()).unwrap()).collect();
    assert_eq!(http::get(&server.admin_address().to_string(), "/healthz").0, 200);
    idle[0].set_read_timeout(Some(std::time::Duration::from_secs(1))).unwrap();
    assert_eq!(std::io::Read::read(&mut idle[0], &mut [0]).unwrap(), 0);
}
