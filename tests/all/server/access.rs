//! Who gets in.

use std::time::Duration;

use base64::Engine;
use serde_json::{Value, json};
use tickseal::{Cause, Seat};
use tickseal_server::Token;

use super::*;

/// A JWT made by hand, as a backend in any language would.
fn mint(algorithm: &str, claims: &Value, secret: &str) -> String {
    let part = |bytes: &[u8]| base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bytes);
    let signed = format!(
        "{}.{}",
        part(json!({"alg": algorithm, "typ": "JWT"}).to_string().as_bytes()),
        part(claims.to_string().as_bytes())
    );
    let signature = ring::hmac::sign(
        &ring::hmac::Key::new(ring::hmac::HMAC_SHA256, secret.as_bytes()),
        signed.as_bytes(),
    );
    format!(
        "{signed}.{}",
        if algorithm == "none" { String::new() } else { part(signature.as_ref()) }
    )
}

#[track_caller]
fn assert_refused(outcome: Result<Client, ClientError>, expected: Cause, reason: &str) {
    let Err(ClientError::Dismissed { cause, detail, .. }) = outcome else {
        panic!("not refused: {reason}")
    };
    assert_eq!(cause, expected);
    assert_mentions(detail, reason);
}

#[test]
fn a_missing_forged_expired_unsigned_or_other_rooms_token_is_refused_with_its_reason() {
    let (game, (_folder, secret_file)) = (drift(), with_secret());
    let server = embedded(&game, &format!("secret_file = {secret_file:?}"));
    let client = || Client::builder(&game, "r", "whoever");
    let claims =
        |room: &str, exp: Value| json!({"sub": "real", "room": room, "exp": exp, "iss": "backend"});
    let (later, token) = (json!(4_000_000_000_u64), || Token::new("r", "real"));
    let tokens = [
        (mint("HS256", &claims("r", later.clone()), "another secret"), "signature is wrong"),
        (mint("HS256", &claims("r", json!(1_000_000_000)), SECRET), "has expired"),
        (mint("HS256", &claims("r", Value::Null), SECRET), "malformed"),
        (mint("none", &claims("r", later.clone()), SECRET), "unsigned"),
        (mint("HS384", &claims("r", later.clone()), SECRET), "HS256"),
        (mint("HS256", &claims("other", later.clone()), SECRET), r#"for another room, "other""#),
        (token().seats(0).sign(SECRET.as_bytes()), "a spectator's"),
        ("garbage".into(), "malformed"),
    ];
    assert_refused(joined(client(), &server), Cause::Unauthorized, "needs a token");
    for (token, reason) in &tokens {
        assert_refused(joined(client().token(token), &server), Cause::Unauthorized, reason);
    }
    let good = mint("HS256", &claims("r", later), SECRET);
    assert_refused(
        joined(client().token(&good).local_players(2), &server),
        Cause::Unauthorized,
        "1 seat",
    );
    assert_eq!(
        http::metric(
            &server.admin_address().to_string(),
            r#"tickseal_refusals_total{reason="unauthorized"}"#
        ),
        10.0
    );
    let player = joined(client().token(&good), &server).unwrap();
    assert_eq!(player.confirmed().unwrap().players().collect::<Vec<_>>(), [(Seat(0), "real")]);
    assert_refused(
        joined(client().token(&token().ttl(Duration::ZERO).sign(SECRET.as_bytes())), &server),
        Cause::Unauthorized,
        "expired",
    );
    assert_eq!(joined(client().token(&tokens[6].0).spectate(), &server).unwrap().seats(), []);
}

#[test]
fn a_minted_token_gets_a_restarted_bot_its_seat_back() {
    let (_folder, secret_file) = with_secret();
    let server = serve("drift", "--secret-file", &[&secret_file]);
    let token = |player| {
        run("drift", "token --room r --player", &[player, "--secret-file", &secret_file])
            .expect(0, "")
            .stdout
    };
    let mut bots = Vec::new();
    for (count, player) in (1..).zip(["a", "b"]) {
        bots.push(server.bots("--room r --seconds 60 --token", &[&token(player)]));
        server.wait_for_players(count);
    }
    bots.pop();
    assert_eq!(
        server.bots("--room r --seconds 0.5 --token", &[&token("b")]).wait().expect(0, "").report()
            ["clients"][0]["seat"],
        1
    );
}

#[test]
fn without_tokens_a_resume_secret_protects_a_seat() {
    let (game, server) = (drift(), embedded(&drift(), "open = true"));
    let mut owner = joined(Client::builder(&game, "r", "name"), &server).unwrap();
    assert_refused(
        joined(Client::builder(&game, "r", "name"), &server),
        Cause::NameTaken,
        "is taken",
    );
    let restarted =
        joined(Client::builder(&game, "r", "name").resume_secret(owner.resume_secret()), &server)
            .unwrap();
    assert_eq!(restarted.seats(), [Seat(0)]);
    assert_mentions(play_ticks(&mut owner, 600).unwrap_err(), "joined from elsewhere");
}

#[test]
fn rooms_connections_and_handshakes_each_have_a_limit() {
    let game = drift();
    let server = embedded(&game, "max_rooms = 1");
    let _first = joined(Client::builder(&game, "one", "p"), &server).unwrap();
    assert_refused(
        joined(Client::builder(&game, "two", "p"), &server),
        Cause::Busy,
        "limit of 1 rooms",
    );
    let limits = [
        ("max_connections = 1", "connection_limit"),
        ("max_connections_per_address = 1", "connection_limit"),
        ("handshakes_per_second = 1", "handshake_rate"),
    ];
    for (config, reason) in limits {
        let server = embedded(&game, config);
        let mut clients =
            ["a", "b", "c", "d"].map(|name| connect(Client::builder(&game, "r", name), &server));
        wait_until(reason, || {
            clients.iter_mut().for_each(|client| client.advance(Duration::from_millis(5)).unwrap());
            let refusals = http::metric(
                &server.admin_address().to_string(),
                &format!("tickseal_refusals_total{{reason=\"{reason}\"}}"),
            );
            refusals > 0.0 && clients.iter().any(Client::is_connected)
        });
    }
}

#[test]
fn past_its_load_a_server_refuses_new_players_and_keeps_those_it_has() {
    let game = built(tickseal_tests::trouble::game());
    let server = Server::builder(&game).config("max_load_percent = 1").start().unwrap();
    let mut sluggard = joined(Client::builder(&game, "slow", "sluggard"), &server).unwrap();
    play_until(&mut sluggard, |_| {
        http::metric(&server.admin_address().to_string(), "tickseal_load") > 0.011
    })
    .unwrap();
    for room in ["slow", "new"] {
        assert_refused(
            joined(Client::builder(&game, room, "p"), &server),
            Cause::Busy,
            "at its capacity",
        );
    }
    play_ticks(&mut sluggard, 5).unwrap();
    let restarted =
        Client::builder(&game, "slow", "sluggard").resume_secret(sluggard.resume_secret());
    assert_eq!(joined(restarted, &server).unwrap().seats(), [Seat(0)]);
}

#[test]
fn a_servers_certificate_lasts_and_an_operator_may_bring_one() {
    let [one, other] = [0; 2].map(|_| tempfile::tempdir().unwrap());
    let start = |config: &str, data: &std::path::Path| {
        Server::builder(&drift()).config(config).data(data).start()
    };
    let server = start("", one.path()).unwrap();
    assert_mentions(
        start("", one.path()).err().unwrap(),
        "another server is using the data folder",
    );
    let fingerprint = server.fingerprint();
    drop(server);
    assert_eq!(start("", one.path()).unwrap().fingerprint(), fingerprint);
    let pem =
        std::fs::read_to_string(one.path().join("certificate.pem")).unwrap().replace('\n', "\r\n");
    let (chain, key) = pem.split_at(pem.find("-----BEGIN PRIVATE").unwrap());
    let [chain_file, key_file] = [("chain", chain), ("key", key)].map(|(name, pem)| {
        std::fs::write(one.path().join(name), pem).map(|()| one.path().join(name)).unwrap()
    });
    let server = start(
        &format!("max_load_percent = 0\ncert_file = {chain_file:?}\nkey_file = {key_file:?}"),
        other.path(),
    )
    .unwrap();
    assert!(
        server.fingerprint() == fingerprint
            && joined(Client::builder(&drift(), "r", "p"), &server).is_ok()
    );
    drop(server);
    assert_mentions(
        start(&format!("cert_file = {chain_file:?}"), other.path()).err().unwrap(),
        "cannot read a private key",
    );
}

#[test]
fn tokens_are_taken_as_backends_make_them_with_either_secret_and_only_for_this_audience() {
    let (game, (folder, secret_file)) = (drift(), with_secret());
    let (previous, previous_file) =
        ("fedcba9876543210fedcba9876543210", folder.path().join("previous"));
    std::fs::write(&previous_file, previous).unwrap();
    let secrets =
        format!("secret_file = {secret_file:?}\nprevious_secret_file = {previous_file:?}");
    let admin_secrets = format!(
        "admin_secret_file = {secret_file:?}\nprevious_admin_secret_file = {previous_file:?}"
    );
    let server = embedded(&game, &format!("{secrets}\n{admin_secrets}\ntoken_audience = 'game'"));
    let join = |token: &str| joined(Client::builder(&game, "7", "whoever").token(token), &server);
    let claims = |more: Value| {
        let mut claims =
            json!({"sub": 76561198000000001_u64, "room": 7, "exp": 4e9 + 0.25, "aud": "game"});
        claims.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        claims
    };
    let nulls = json!({"spectator": null, "seats": null, "match_id": null, "data": null, "nbf": null, "iss": null});
    for (more, secret) in
        [(nulls, SECRET), (json!({"aud": ["shop", "game"], "nbf": 1.5}), previous)]
    {
        let client = join(&mint("HS256", &claims(more), secret)).unwrap();
        assert!(client.confirmed().unwrap().players().any(|(_, id)| id == "76561198000000001"));
    }
    join(&Token::new("7", "p").audience("game").sign(SECRET.as_bytes())).unwrap();
    for (more, reason) in [
        (json!({"aud": "shop"}), "another audience"),
        (json!({"aud": null}), "another audience"),
        (json!({"sub": "new", "exp": 1e9 + 0.5}), "has expired"),
        (json!({"nbf": 4e9}), "not valid yet"),
        (json!({"sub": 1.5}), "a whole number"),
    ] {
        assert_refused(join(&mint("HS256", &claims(more), SECRET)), Cause::Unauthorized, reason);
    }
    let admin = server.admin_address().to_string();
    let status =
        |secret| http::request(&admin, "POST", "/rooms", Some(secret), r#"{"name": "r"}"#).0;
    assert_eq!([SECRET, previous, "neither"].map(status), [200, 200, 401]);
}

#[test]
fn a_secret_that_is_saved_as_utf16_still_works_and_is_warned_of() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("secret");
    for text_of_file in [format!("\u{feff}{SECRET}\r\n"), SECRET.into()] {
        std::fs::write(
            &path,
            text_of_file.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        )
        .unwrap();
        let token = run("drift", "token --room r --player p --secret-file", &[text(&path)])
            .expect(0, "UTF-16");
        let server = serve("drift", "--secret-file", &[text(&path)]);
        server.bots("--room r --seconds 0.1 --token", &[token.stdout.trim()]).wait().expect(0, "");
        assert_mentions(server.process.log(), "UTF-16");
    }
}
