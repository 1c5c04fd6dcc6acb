//! What the backend gets: ids, last events, pauses and TLS.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use tickseal_server::OutboxEvent;
use tickseal_tests::old_rooms;

use super::durability::data_with_log;
use super::*;

/// Runs a server on `data` for as long as `play` takes, and gives all of its events.
fn events_of(game: &Game, data: &Path, play: impl FnOnce(&Server)) -> Vec<OutboxEvent> {
    let (keep, kept) = mpsc::channel();
    let builder =
        Server::builder(game).config("max_load_percent = 0\nempty_room_seconds = 0").data(data);
    let server =
        builder.outbox(move |event: &OutboxEvent| Ok(keep.send(event.clone())?)).start().unwrap();
    play(&server);
    drop(server);
    kept.try_iter().collect()
}

fn wait_for_no_rooms(server: &Server) {
    wait_until("the rooms to end", || {
        http::get(&server.admin_address().to_string(), "/rooms").1 == "[]"
    });
}

#[track_caller]
fn assert_ends_with_one_abort(events: &[OutboxEvent], reason: &str, detail: &str) {
    let aborts: Vec<_> = events.iter().filter(|event| event.name == "match:aborted").collect();
    assert_eq!(aborts, [events.last().unwrap()]);
    assert_eq!(aborts[0].payload["reason"], reason);
    assert_mentions(&aborts[0].payload["detail"], detail);
}

#[test]
fn a_match_that_the_game_has_not_ended_gets_one_last_event_that_says_why() {
    let (game, data) = (drift(), tempfile::tempdir().unwrap());
    let join = |server: &Server| joined(Client::builder(&game, "r", "p"), server).unwrap();
    let mut player = None;
    assert_ends_with_one_abort(
        &events_of(&game, data.path(), |server| player = Some(join(server))),
        "shutdown",
        "shutting down",
    );
    let events = events_of(&game, data.path(), |server| {
        drop(join(server));
        wait_for_no_rooms(server);
    });
    assert_ends_with_one_abort(&events, "empty", "is empty");

    let (data, _) = data_with_log(|_| {});
    let events = events_of(
        &built(tickseal_tests::drift::game().version("2")),
        data.path(),
        wait_for_no_rooms,
    );
    assert_ends_with_one_abort(&events, "unrecoverable", "the game version differs");
    assert!(events[0].room == "kept" && events[0].payload["tick"].as_u64() > Some(100));
}

#[test]
fn the_ticks_that_are_played_again_after_a_flipped_bit_never_reuse_an_id() {
    let (game, data, (keep, kept)) = (drift(), tempfile::tempdir().unwrap(), mpsc::channel());
    let log = old_rooms::write(&game, data.path(), 1, 400, &["a"]).remove(0);
    let mut bytes = fs::read(&log).unwrap();
    let start = || {
        let keep = keep.clone();
        let builder = Server::builder(&game).config("max_load_percent = 0").data(data.path());
        builder.outbox(move |event: &OutboxEvent| Ok(keep.send(event.clone())?)).start().unwrap()
    };
    drop(start());
    let before: BTreeMap<_, _> = kept.try_iter().map(|event| (event.id.clone(), event)).collect();
    let middle = bytes.len() / 2;
    bytes[middle] ^= 8;
    fs::write(&log, bytes).unwrap();
    let server = start();
    let mut client = connect(Client::builder(&game, "old-0", "b"), &server);
    play_until(&mut client, |client| {
        client.give_input(tickseal_tests::drift::Pad { push: 3, drop: false, strike: false });
        client.confirmed().is_some_and(|world| world.tick().0 > 400)
    })
    .unwrap();
    drop((client, server));
    let (old, new): (Vec<_>, Vec<_>) = kept.try_iter().partition(|event| event.tick.0 < 180);
    assert!(!old.is_empty() && old.iter().all(|event| before[&event.id] == *event));
    let new: Vec<_> =
        new.iter().filter(|event| event.tick.0 > 220 && event.name == "point").collect();
    assert!(!new.is_empty() && new.iter().all(|event| event.id.split('-').count() == 4));
}

#[cfg(target_os = "linux")]
#[test]
fn the_events_of_seconds_with_no_file_descriptors_are_delivered_with_no_restart() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let ((data, secret_file), (url, deliveries)) = (with_secret(), super::durability::backend());
    let line = format!("--empty-room-seconds 0 --webhook-url {url} --webhook-secret-file");
    let server = serve("drift", &line, &[&secret_file, "--data", text(data.path())]);
    let bots = server.bots("--room r --players 2 --seconds 5", &[]);
    server.wait_for_players(2);
    let pid = Pid::from_raw(server.process.id() as i32);
    let usual = rustix::process::getrlimit(Resource::Nofile);
    prlimit(pid, Resource::Nofile, Rlimit { current: Some(3), ..usual }).unwrap();
    wait_until("storage to fail", || server.process.log().contains("storage failed"));
    std::thread::sleep(Duration::from_secs(2));
    prlimit(pid, Resource::Nofile, usual).unwrap();
    bots.wait().expect(0, "");
    wait_until("the replay", || server.process.log().contains("a replay was written"));
    let expected = super::durability::outbox_of(&files_in(&data.path().join("replays"))[0]);
    wait_until("every event", || *deliveries.lock().unwrap() == expected);
}

/// A backend over TLS, whose certificate a private authority has signed. It gives its port, the
/// authority's certificate, and when each request came. `answers` are the heads of its first answers.
fn https_backend(answers: &'static [&'static str]) -> (u16, String, mpsc::Receiver<Instant>) {
    let mut authority = rcgen::CertificateParams::new([]).unwrap();
    authority.is_ca = rcgen::IsCa::Ca(rcgen::BasicConstraints::Unconstrained);
    authority.distinguished_name.push(rcgen::DnType::CommonName, "A private authority");
    let authority =
        rcgen::CertifiedIssuer::self_signed(authority, rcgen::KeyPair::generate().unwrap())
            .unwrap();
    let key = rcgen::KeyPair::generate().unwrap();
    let leaf = rcgen::CertificateParams::new(["127.0.0.1".into()])
        .unwrap()
        .signed_by(&key, &authority)
        .unwrap();
    let config = rustls::ServerConfig::builder_with_provider(tickseal_quic::tls_provider().into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(
            vec![leaf.der().clone()],
            rustls::pki_types::PrivateKeyDer::Pkcs8(key.serialize_der().into()),
        );
    let (config, listener) = (Arc::new(config.unwrap()), TcpListener::bind("127.0.0.1:0").unwrap());
    let (port, (note, requests)) = (listener.local_addr().unwrap().port(), mpsc::channel());
    std::thread::spawn(move || {
        let mut answers = answers.iter().copied();
        for socket in listener.incoming().flatten() {
            let connection = rustls::ServerConnection::new(config.clone()).unwrap();
            let mut stream = BufReader::new(rustls::StreamOwned::new(connection, socket));
            let head: Vec<_> = stream
                .by_ref()
                .lines()
                .map_while(Result::ok)
                .take_while(|line| !line.is_empty())
                .collect();
            let length = head.iter().find_map(|line| {
                line.to_lowercase().strip_prefix("content-length: ")?.parse().ok()
            });
            if length.is_some_and(|length| stream.read_exact(&mut vec![0; length]).is_ok()) {
                note.send(Instant::now()).ok();
                let status = answers.next().unwrap_or("200 OK");
                write!(
                    stream.get_mut(),
                    "HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
                )
                .ok();
            }
        }
    });
    (port, authority.pem(), requests)
}

#[test]
fn a_webhook_behind_a_private_authority_gets_its_events_and_may_ask_for_a_pause() {
    let (port, authority, requests) = https_backend(&["429 Too Many Requests\r\nRetry-After: 2"]);
    let ((folder, secret_file), (data, _)) = (with_secret(), data_with_log(|_| {}));
    let line =
        format!("--keep-rooms --webhook-url https://127.0.0.1:{port}/hook --webhook-secret-file");
    let command = || serve_command("drift", &line, &[&secret_file, "--data", text(data.path())]);
    let distrustful = ServerProcess::start("drift", &mut command());
    wait_until("a refused certificate", || distrustful.process.log().contains("UnknownIssuer"));
    distrustful.stop();
    assert!(requests.try_recv().is_err());

    let store = folder.path().join("authority.pem");
    fs::write(&store, authority).unwrap();
    let server = ServerProcess::start("drift", command().env("SSL_CERT_FILE", store));
    let [refused, next] = [(); 2].map(|()| requests.recv_timeout(TEST_TIMEOUT).unwrap());
    assert!(next - refused >= Duration::from_secs(2), "no event at all may come during the pause");
    wait_until("deliveries", || server.metric("tickseal_outbox_delivered_total") >= 2.0);
}

#[test]
fn events_are_spooled_in_groups() {
    let (game, data) = (drift(), tempfile::tempdir().unwrap());
    old_rooms::write(&game, data.path(), 1, 20_000, &["a"]);
    let builder = Server::builder(&game).config("keep_rooms = true").data(data.path());
    let server =
        builder.outbox(|_: &OutboxEvent| Err("the backend is down".into())).start().unwrap();
    let admin = server.admin_address().to_string();
    wait_until("the spool", || http::metric(&admin, "tickseal_outbox_waiting") > 300.0);
    drop(server);
    let largest = files_in(&data.path().join("outbox"))
        .iter()
        .map(|path| fs::read_to_string(path).unwrap().lines().count())
        .max();
    assert!(largest > Some(300), "{largest:?}");
}
