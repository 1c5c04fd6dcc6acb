//! The REST API of the Agones SDK's sidecar.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read};
use std::time::Duration;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(2);
const MAX_EVENT_BYTES: u64 = 4 << 20;

/// A GameServer, as the watch last gave it.
#[derive(Clone)]
pub(super) struct GameServer(Value);

impl GameServer {
    pub fn state(&self) -> &str {
        self.0["status"]["state"].as_str().unwrap_or_default()
    }

    pub fn rooms(&self) -> RoomList {
        RoomList::read(&self.0["status"]["lists"]["rooms"])
    }

    /// One that this process, or an earlier one in its pod, has set.
    pub fn annotation(&self, key: &str) -> Option<&str> {
        self.0["object_meta"]["annotations"][format!("agones.dev/sdk-{key}")].as_str()
    }

    pub fn has_label(&self, label: &str) -> bool {
        self.0["object_meta"]["labels"][label] == "true"
    }
}

/// The list `rooms`.
pub(super) struct RoomList {
    pub names: BTreeSet<String>,
    pub capacity: usize,
}

impl RoomList {
    fn read(list: &Value) -> Self {
        let names = list["values"].as_array().into_iter().flatten();
        RoomList {
            names: names.filter_map(|name| name.as_str().map(String::from)).collect(),
            // A 64-bit number travels as a text, and 0 may be left out.
            capacity: list["capacity"].as_str().and_then(|text| text.parse().ok()).unwrap_or(0),
        }
    }
}

#[derive(Clone)]
pub(super) struct Sidecar {
    base: String,
    agent: ureq::Agent,
}

impl Sidecar {
    pub fn new(port: u16) -> Self {
        let config = ureq::Agent::config_builder()
            .timeout_global(Some(REQUEST_TIMEOUT))
            .max_redirects(0)
            .proxy(None);
        Sidecar { base: format!("http://127.0.0.1:{port}"), agent: config.build().into() }
    }

    fn send(
        &self,
        request: ureq::RequestBuilder<ureq::typestate::WithBody>,
        body: &Value,
    ) -> Result<(), ureq::Error> {
        request
            .content_type("application/json")
            .send(body.to_string())?
            .body_mut()
            .read_to_vec()
            .map(drop)
    }

    pub fn post(&self, route: &str) -> Result<()> {
        Ok(self.send(self.agent.post(format!("{}/{route}", self.base)), &json!({}))?)
    }

    pub fn annotate(&self, key: &str, value: &str) -> Result<()> {
        let request = self.agent.put(format!("{}/metadata/annotation", self.base));
        Ok(self.send(request, &json!({"key": key, "value": value}))?)
    }

    pub fn set_listed(&self, room: &str, is_listed: bool) -> Result<()> {
        let verb = if is_listed { "addValue" } else { "removeValue" };
        let request = self.agent.post(format!("{}/v1beta1/lists/rooms:{verb}", self.base));
        match self.send(request, &json!({"value": room})) {
            // "Already there", "not there" and "full" all come as 500, like any other error. In those
            // cases asking again would not help, and only the list itself tells them apart.
            Err(error @ ureq::Error::StatusCode(_)) => {
                let list = self.room_list()?;
                let is_full = list.names.len() >= list.capacity;
                ensure!(list.names.contains(room) == is_listed || (is_listed && is_full), error);
                Ok(())
            }
            other => Ok(other?),
        }
    }

    /// The list with the sidecar's own changes, which the watch shows only later.
    pub fn room_list(&self) -> Result<RoomList> {
        let mut response = self.agent.get(format!("{}/v1beta1/lists/rooms", self.base)).call()?;
        Ok(RoomList::read(&serde_json::from_slice(&response.body_mut().read_to_vec()?)?))
    }

    /// Names past the new capacity are cut off the list.
    pub fn set_capacity(&self, capacity: usize) -> Result<()> {
        let request = self.agent.patch(format!("{}/v1beta1/lists/rooms", self.base));
        Ok(self.send(request, &json!({"capacity": capacity.to_string()}))?)
    }

    /// Gives `seen` each event, until the stream ends.
    pub fn watch(&self, mut seen: impl FnMut(GameServer)) -> Result<()> {
        let request = self.agent.get(format!("{}/watch/gameserver", self.base));
        let response = request
            .config()
            .timeout_global(None)
            .timeout_connect(Some(REQUEST_TIMEOUT))
            .build()
            .call()?;
        let (mut lines, mut line) =
            (BufReader::new(response.into_body().into_reader()), String::new());
        while lines.by_ref().take(MAX_EVENT_BYTES).read_line(&mut line)? > 0 {
            if !line.trim().is_empty() {
                let event = serde_json::from_str::<Value>(&line)?;
                ensure!(event["result"].is_object(), "the sidecar sent {event}");
                seen(GameServer(event["result"].clone()));
            }
            line.clear();
        }
        Ok(())
    }
}
