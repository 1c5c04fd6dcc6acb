//! `--agones`, against a stand-in for the sidecar that refuses whatever the real API does not define,
//! and otherwise answers as the real one does.

use std::collections::BTreeSet;
use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use super::*;

#[derive(Default)]
struct Sidecar {
    state: &'static str,
    rooms: BTreeSet<String>,
    capacity: usize,
    /// Names that it still shows in the watch, which is behind.
    stale: BTreeSet<String>,
    labels: Value,
    fingerprint: Option<String>,
    pings: u32,
    watchers: Vec<TcpStream>,
    faults: Vec<String>,
}

/// With the API's definition at hand, checks that it has this route and these fields.
fn is_in_the_definition(method: &str, path: &str, body: &Value) -> bool {
    let Some(folder) = std::env::var_os("AGONES_SPECS").map(std::path::PathBuf::from) else {
        return true;
    };
    ["sdk.swagger.json", "beta.swagger.json"].iter().any(|file| {
        let api: Value =
            serde_json::from_slice(&std::fs::read(folder.join(file)).unwrap()).unwrap();
        let name = if method == "PATCH" { "/{list.name}" } else { "/{name}" };
        let route = &api["paths"][path.replace("/rooms", name)][method.to_lowercase()];
        let schema = route["parameters"].as_array().and_then(|all| {
            let schema = &all.iter().find(|one| one["in"] == "body")?["schema"];
            schema["$ref"].as_str().map_or(Some(schema), |reference| api.pointer(&reference[1..]))
        });
        let is_defined = |field: &String| {
            schema.is_some_and(|schema| schema["properties"][field]["type"] == "string")
        };
        route.is_object()
            && body.as_object().into_iter().flat_map(|fields| fields.keys()).all(is_defined)
    })
}

impl Sidecar {
    fn handle(&mut self, mut request: http::Request) {
        let body: Value = serde_json::from_str(&request.body).unwrap_or_default();
        let fields: Vec<_> = body
            .as_object()
            .map_or(vec!["no body"], |fields| fields.keys().map(String::as_str).collect());
        let value = body["value"].as_str().unwrap_or_default().to_owned();
        let mut status = 200;
        match (&*request.method, &*request.path, &fields[..]) {
            (method, path, _) if !is_in_the_definition(method, path, &body) => {
                self.faults.push(format!("undefined: {method} {path} {body}"))
            }
            ("GET", "/watch/gameserver", ["no body"]) => {
                request.stream.write_all(b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n").unwrap();
                self.watchers.push(request.stream);
                return self.publish();
            }
            ("POST", "/health", []) => self.pings += 1,
            ("POST", "/ready", []) if self.fingerprint.is_some() && self.rooms.is_empty() => {
                self.state = "Ready"
            }
            ("POST", "/allocate", []) => self.state = "Allocated",
            ("POST", "/shutdown", []) => self.state = "Shutdown",
            ("PUT", "/metadata/annotation", ["key", "value"]) if body["key"] == "fingerprint" => {
                self.fingerprint = Some(value)
            }
            ("POST", "/v1beta1/lists/rooms:addValue", ["value"]) => {
                let fits = self.rooms.len() < self.capacity;
                status = if fits && self.rooms.insert(value) { 200 } else { 500 }
            }
            ("POST", "/v1beta1/lists/rooms:removeValue", ["value"]) => {
                status = if self.rooms.remove(&value) { 200 } else { 500 }
            }
            ("PUT", "/metadata/annotation", ["key", "value"]) if body["key"] == "capacity" => {}
            ("PUT", "/metadata/annotation", ["key", "value"])
                if body["key"] == "certificates" && value.len() == 129 => {}
            ("GET", "/v1beta1/lists/rooms", ["no body"]) => {
                let list = json!({"name": "rooms", "capacity": self.capacity.to_string(), "values": self.rooms});
                return write!(
                    request.stream,
                    "HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n{list}"
                )
                .unwrap();
            }
            ("PATCH", "/v1beta1/lists/rooms", ["capacity"]) => {
                self.capacity = body["capacity"].as_str().unwrap().parse().unwrap();
                self.rooms = self.rooms.iter().take(self.capacity).cloned().collect();
            }
            (method, path, _) => self.faults.push(format!("unexpected: {method} {path} {body}")),
        }
        request.answer(status);
        self.publish();
    }

    /// Twice, as the real one may.
    fn publish(&mut self) {
        let status = json!({"state": self.state, "lists": {"rooms": {"capacity": self.capacity.to_string(), "values": &self.rooms | &self.stale}}});
        let event = json!({"result": {"object_meta": {"labels": self.labels}, "status": status}});
        self.watchers.retain_mut(|watcher| write!(watcher, "{event}\n{event}\n").is_ok());
    }
}

#[test]
fn a_server_is_ready_then_allocated_while_it_has_a_room_and_stops_when_the_fleet_asks() {
    let (listener, sidecar) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        Arc::new(Mutex::new(Sidecar { state: "Scheduled", capacity: 50, ..Sidecar::default() })),
    );
    let (hook, (keep, last_events)) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), std::sync::mpsc::channel());
    let (_folder, secret_file) = with_secret();
    let line = format!(
        "--agones --empty-room-seconds 0 --unjoined-room-seconds 2 --webhook-url http://{} --webhook-secret-file",
        hook.local_addr().unwrap()
    );
    let mut refusals_left = 6;
    http::stand_in(hook, move |request| {
        let event: Value = serde_json::from_str(&request.body).unwrap();
        // The pod's disk goes with it, so the server must not exit before this one is taken.
        if event["name"] == "match:aborted" && event["room"] == "early" && refusals_left > 0 {
            refusals_left -= 1;
            return request.answer(503);
        } else if event["name"] == "match:aborted" {
            keep.send(format!("{} {}", event["room"], event["payload"]["reason"]).replace('"', ""))
                .unwrap();
        }
        request.answer(200);
    });
    let mut command = serve_command("drift", &line, &[&secret_file]);
    let server = ServerProcess::start(
        "drift",
        command.env("AGONES_SDK_HTTP_PORT", listener.local_addr().unwrap().port().to_string()),
    );
    wait_until("the server to miss its sidecar", || server.process.log().contains("still trying"));
    let served = sidecar.clone();
    http::stand_in(listener, move |request| served.lock().unwrap().handle(request));
    let reaches = |state: &str, rooms: &[&str]| {
        wait_until(state, || {
            let sidecar = sidecar.lock().unwrap();
            assert_eq!(sidecar.faults, [""; 0]);
            sidecar.state == state && sidecar.rooms.iter().eq(rooms)
        });
    };
    let change = |change: fn(&mut Sidecar)| {
        let mut sidecar = sidecar.lock().unwrap();
        change(&mut sidecar);
        sidecar.publish();
    };
    reaches("Ready", &[]);
    assert_eq!(sidecar.lock().unwrap().fingerprint.as_ref(), Some(&server.fingerprint));

    change(|sidecar| (sidecar.state, sidecar.rooms) = ("Allocated", ["unjoined".into()].into()));
    wait_until("the allocated room", || server.rooms().len() == 1);
    // The server's removal of the name then finds it gone, and gets a 500.
    change(|sidecar| sidecar.stale = std::mem::take(&mut sidecar.rooms));
    wait_until("the room to end", || server.rooms().is_empty());
    change(|sidecar| sidecar.stale.clear());
    reaches("Ready", &[]);

    let early = server.bots("--room early --seconds 5", &[]);
    reaches("Allocated", &["early"]);
    change(|sidecar| sidecar.labels = json!({"tickseal/drain": "true"}));
    wait_until("the server to retire", || {
        server.process.log().contains("the Fleet wants this server back")
    });
    wait_until("no free place", || sidecar.lock().unwrap().capacity == 1);
    // An allocation that was under way meanwhile.
    change(|sidecar| _ = sidecar.rooms.insert("raced".into()));
    server.bots("--room late", &[]).wait().expect(3, "opens no more rooms");
    early.wait().expect(0, "");
    server.process.wait().expect(0, "");
    let sidecar = sidecar.lock().unwrap();
    assert!(sidecar.state == "Shutdown" && sidecar.pings >= 3 && sidecar.faults.is_empty());
    assert_eq!(
        last_events.try_iter().collect::<Vec<_>>(),
        ["unjoined empty", "raced refused", "early empty"]
    );
}
