//! A lobby that fronts a fleet, against a stand-in for Agones's allocation service.

use std::collections::BTreeSet;
use std::io::{Read, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use tickseal::Cause;

use super::matchmaking::{assert_refused, eight_strangers, entered, post, with_lobby};
use super::*;

/// Whether `value` is of this type in Agones's `allocation.proto`, as protobuf reads JSON.
fn fits(value: &Value, kind: &str) -> bool {
    let field = |name: &str| match (kind, name) {
        ("AllocationRequest", "namespace") | ("ListSelector", "containsValue") => "string",
        ("AllocationRequest", "scheduling") => "enum Packed Distributed",
        ("AllocationRequest", "gameServerSelectors") => "repeated GameServerSelector",
        ("AllocationRequest", "lists") => "map ListAction",
        ("GameServerSelector", "matchLabels") => "map string",
        ("GameServerSelector", "gameServerState") => "enum READY ALLOCATED",
        ("GameServerSelector", "lists") => "map ListSelector",
        ("ListSelector", "minAvailable" | "maxAvailable") => "int64",
        ("ListAction", "addValues" | "deleteValues") => "repeated string",
        _ => "undefined",
    };
    match (kind.split_once(' '), value) {
        (Some(("enum", names)), Value::String(text)) => names.split(' ').any(|name| name == text),
        (Some(("repeated", of)), Value::Array(all)) => all.iter().all(|one| fits(one, of)),
        (Some(("map", of)), Value::Object(all)) => all.values().all(|one| fits(one, of)),
        (None, Value::Object(all)) if kind.starts_with(char::is_uppercase) => {
            all.iter().all(|(name, one)| fits(one, field(name)))
        }
        _ => (kind == "string" && value.is_string()) || (kind == "int64" && value.is_i64()),
    }
}

/// Each server has a list `rooms` with a capacity of 1.
struct Fleet {
    servers: Vec<(Server, BTreeSet<String>)>,
    loses_next_race: bool,
}

impl Fleet {
    fn allocate(&mut self, request: &Value) -> (u16, Value) {
        assert!(fits(request, "AllocationRequest") && request["namespace"] == "games", "{request}");
        if std::mem::take(&mut self.loses_next_race) {
            return (409, json!({"code": 10}));
        }
        let matches = |selector: &Value, rooms: &BTreeSet<String>| {
            let list = &selector["lists"]["rooms"];
            selector["matchLabels"]["agones.dev/fleet"] == "tickseal"
                && (selector["gameServerState"] == "READY") == rooms.is_empty()
                && list["minAvailable"].as_u64().unwrap_or(0) + rooms.len() as u64 <= 1
                && list["containsValue"].as_str().is_none_or(|room| rooms.contains(room))
        };
        let mut selectors = request["gameServerSelectors"].as_array().unwrap().iter();
        let found = selectors.find_map(|selector| {
            self.servers.iter().position(|(_, rooms)| matches(selector, rooms))
        });
        let Some((server, rooms)) = found.map(|index| &mut self.servers[index]) else {
            return (
                429,
                json!({"code": 8, "message": "there is no available GameServer to allocate"}),
            );
        };
        rooms.extend(request["lists"]["rooms"]["addValues"][0].as_str().map(String::from));
        let annotations = json!({"agones.dev/sdk-fingerprint": server.fingerprint().to_string(), "agones.dev/sdk-certificates": "aa,bb"});
        let ports = json!([{"name": "metrics", "port": 1}, {"name": "game", "port": server.address().port()}]);
        (
            200,
            json!({"gameServerName": "g", "address": "127.0.0.1", "ports": ports, "metadata": {"annotations": annotations}}),
        )
    }
}

#[test]
fn one_lobby_spreads_rooms_over_a_fleet_and_forgets_those_that_have_ended() {
    assert!(!fits(&json!({"selectors": []}), "AllocationRequest"));
    assert!(!fits(&json!({"gameServerState": "Ready"}), "GameServerSelector"));
    let (game, (_folder, secret)) = (drift(), with_secret());
    let servers =
        [(); 2].map(|()| (embedded(&game, &format!("secret_file = '{secret}'")), BTreeSet::new()));
    let fleet = Arc::new(Mutex::new(Fleet { servers: servers.into(), loses_next_race: true }));
    let (listener, served) = (TcpListener::bind("127.0.0.1:0").unwrap(), fleet.clone());
    let config = format!(
        "secret_file = '{secret}'\nallocator = 'http://{}'\nallocator_namespace = 'games'\nunjoined_room_seconds = 4",
        listener.local_addr().unwrap()
    );
    http::stand_in(listener, move |mut request| {
        assert_eq!((&*request.method, &*request.path), ("POST", "/gameserverallocation"));
        let (status, body) =
            served.lock().unwrap().allocate(&serde_json::from_str(&request.body).unwrap());
        write!(request.stream, "HTTP/1.1 {status} X\r\nConnection: close\r\n\r\n{body}").unwrap();
    });
    let (front, lobby) = with_lobby(&game, &config);

    let rooms = eight_strangers(&front);
    let places: Vec<_> =
        rooms.values().flatten().map(|ticket| ticket["addr"].as_str().unwrap()).collect();
    assert!(
        places[..4] == [places[0]; 4] && places[4..] == [places[4]; 4] && places[0] != places[4]
    );
    assert_eq!(rooms.values().next().unwrap()[0]["certificate_hashes"], json!(["aa", "bb"]));
    assert_refused(
        Client::for_lobby(&game, "Ada").open_room(&lobby),
        Cause::Busy,
        "every server is full",
    );

    fleet.lock().unwrap().servers.iter_mut().for_each(|(_, rooms)| rooms.clear());
    let mut opener = entered(Client::for_lobby(&game, "Ada").open_room(&lobby)).unwrap();
    let admin = front.admin_address().to_string();
    play_ticks(&mut opener, 260).unwrap();
    play_until(&mut opener, |_| http::metric(&admin, "tickseal_lobby_rooms") == 1.0).unwrap();
    let friend =
        entered(Client::for_lobby(&game, "Ada").join_room(&lobby, opener.code().unwrap())).unwrap();
    assert_eq!(
        friend.confirmed().unwrap().players().map(|(_, name)| name).collect::<Vec<_>>(),
        ["Ada", "Ada 2"]
    );
    assert_eq!(http::metric(&admin, "tickseal_rooms"), 0.0);
    fleet.lock().unwrap().servers.clear();
}

#[test]
fn the_lobby_shows_the_allocator_its_certificate_and_believes_only_the_named_authority() {
    let (folder, secret) = with_secret();
    let made = |name: &str, host: &str| {
        let made = rcgen::generate_simple_self_signed([host.into()]).unwrap();
        std::fs::write(
            folder.path().join(name),
            made.cert.pem() + made.signing_key.serialize_pem().as_str(),
        )
        .unwrap();
        made
    };
    let (service, client) = (made("service", "127.0.0.1"), made("client", "lobby"));
    made("impostor", "127.0.0.1");
    let (provider, mut roots) =
        (Arc::new(tickseal_quic::tls_provider()), rustls::RootCertStore::empty());
    roots.add(client.cert.der().clone()).unwrap();
    let verifier =
        rustls::server::WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone());
    let key = service.signing_key.serialize_der().try_into().unwrap();
    let tls = rustls::ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .unwrap();
    let tls = tls.with_client_cert_verifier(verifier.build().unwrap());
    let tls = Arc::new(tls.with_single_cert(vec![service.cert.der().clone()], key).unwrap());
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        for socket in listener.incoming().flatten().take(3) {
            let mut stream = rustls::StreamOwned::new(
                rustls::ServerConnection::new(tls.clone()).unwrap(),
                socket,
            );
            if stream.read(&mut [0; 4096]).is_ok() {
                stream
                    .write_all(b"HTTP/1.1 429 X\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
                    .ok();
                stream.read_to_end(&mut Vec::new()).ok();
            }
        }
    });
    for (authority, own, said) in [
        ("service", "client", "every server is full"),
        ("impostor", "client", "cannot reach its fleet"),
        ("service", "impostor", "cannot reach its fleet"),
    ] {
        let [authority, own] =
            [authority, own].map(|name| text(&folder.path().join(name)).to_owned());
        let config = format!(
            "secret_file = '{secret}'\nallocator = 'https://{address}'\nallocator_ca_file = '{authority}'\nallocator_cert_file = '{own}'"
        );
        let (front, _) = with_lobby(&drift(), &config);
        assert_mentions(&post(&front, "rooms", "", json!({"player": "Ada"})).1["error"], said);
    }
}
