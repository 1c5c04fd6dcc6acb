//! The [`Facade`], as the JavaScript package sees it. The package documents each method.

#![allow(missing_docs)]

use std::time::Duration;

use js_sys::Array;
use tickseal::engine::ConnectWith;
use tickseal::{Client, Facade, Value, WorldKind};
use tickseal_netcode::transport::CloseReason;
use tickseal_netcode::wire::LinkId;
use tickseal_view::sketch::{self, Sketch};
use tickseal_world::engine::describe_fields;
use wasm_bindgen::prelude::*;

use crate::links::{Carrier, Links};
use crate::rules::{Rules, text};
use crate::values::{from_js, to_js};

#[wasm_bindgen]
pub struct Session {
    facade: Facade,
    links: Links,
    carrier: Carrier,
    nodes: Vec<u32>,
    poses: Vec<f32>,
}

fn world_kind(is_confirmed: bool) -> WorldKind {
    if is_confirmed { WorldKind::Confirmed } else { WorldKind::Predicted }
}

fn list(values: Vec<Value>) -> JsValue {
    to_js(&Value::List(values))
}

/// An entity's or a secret's number.
fn handle(number: &JsValue) -> Result<u64, String> {
    from_js(number)?.to().map_err(text)
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::too_many_arguments)]
    pub fn new(
        rules: &Rules,
        carrier: Carrier,
        room: &str,
        player: &str,
        token: Option<String>,
        join_data: JsValue,
        local_players: u8,
        resume_secret: Vec<u8>,
    ) -> Result<Session, String> {
        let secret = resume_secret.try_into().map_err(|_| "a resume secret has 16 bytes")?;
        // A page has no thread for a watchdog.
        let mut client = Client::builder(&rules.game, room, player)
            .watchdog(None)
            .local_players(local_players)
            .resume_secret(secret);
        if let Some(token) = token {
            client = client.token(&token);
        }
        if !join_data.is_undefined() {
            client = client.join_data_value(&from_js(&join_data)?);
        }
        let links = Links::default();
        let facade = Facade::new(client.connect_with(links.clone()).map_err(text)?);
        Ok(Session { facade, links, carrier, nodes: Vec::new(), poses: Vec::new() })
    }

    pub fn receive_datagram(&self, link: u32, bytes: Vec<u8>) {
        self.links.receive_datagram(LinkId(link.into()), bytes);
    }

    pub fn receive_chunk(&self, link: u32, bytes: &[u8]) {
        self.links.receive_chunk(LinkId(link.into()), bytes);
    }

    pub fn link_ended(&self, link: u32, problem: Option<String>) {
        self.links
            .end(LinkId(link.into()), problem.map_or(CloseReason::Closed, CloseReason::Failed));
    }

    /// Gives the frame's changes. The status says whether the client has stopped.
    pub fn advance(&mut self, milliseconds: f64) -> JsValue {
        let elapsed = Duration::try_from_secs_f64(milliseconds / 1e3).unwrap_or_default();
        self.facade.advance(elapsed).ok();
        self.links.flush(&self.carrier);
        list(self.facade.changes())
    }

    pub fn leave(&mut self) {
        self.facade.client_mut().leave();
        self.links.flush(&self.carrier);
    }

    pub fn neutral_input(&self) -> JsValue {
        to_js(&self.facade.neutral_input())
    }

    pub fn set_input(
        &mut self,
        local_player: usize,
        field: &str,
        value: JsValue,
    ) -> Result<(), String> {
        self.facade.set_input(local_player, field, &from_js(&value)?).map_err(text)
    }

    pub fn set_devices(&mut self, local_player: usize, json: &str) -> Result<(), String> {
        let devices = serde_json::from_str(json).map_err(text)?;
        self.facade.set_devices(local_player, &devices).map_err(text)
    }

    pub fn send(
        &mut self,
        local_player: usize,
        name: &str,
        payload: JsValue,
    ) -> Result<(), String> {
        self.facade.send(local_player, name, &from_js(&payload)?).map_err(text)
    }

    pub fn status(&self) -> JsValue {
        to_js(&self.facade.status())
    }

    pub fn quality(&self) -> JsValue {
        let quality = self.facade.client().quality();
        let count = |count: u64| Value::Int(count.into());
        to_js(&describe_fields([
            ("round_trip_ms", Value::Float(quality.round_trip.as_secs_f64() * 1e3)),
            ("loss", Value::Float(quality.loss.into())),
            ("input_delay", count(quality.input_delay.into())),
            ("rollbacks", count(quality.rollbacks)),
            ("late_inputs", count(quality.late_inputs)),
            ("ticks_behind", count(quality.ticks_behind)),
            ("desyncs", count(quality.desyncs)),
        ]))
    }

    pub fn take_notices(&mut self) -> JsValue {
        list(self.facade.take_notices())
    }

    pub fn take_checksums(&mut self) -> Array {
        let checksums = self.facade.take_checksums().into_iter();
        checksums
            .map(|(tick, sum)| Array::of2(&(tick.0 as f64).into(), &text(sum).into()))
            .collect()
    }

    /// Gives the visible nodes' indices and their poses, as two typed arrays.
    pub fn poses(&mut self) -> Array {
        let count = self.facade.copy_poses(&mut [], &mut []);
        self.nodes.resize(count, 0);
        self.poses.resize(count * Facade::FLOATS_PER_POSE, 0.0);
        self.facade.copy_poses(&mut self.nodes, &mut self.poses);
        let nodes = js_sys::Uint32Array::from(&self.nodes[..]);
        Array::of2(&nodes, &js_sys::Float32Array::from(&self.poses[..]))
    }

    pub fn entities_with(&self, is_confirmed: bool, behavior: &str) -> Result<JsValue, String> {
        let entities =
            self.facade.entities_with(world_kind(is_confirmed), behavior).map_err(text)?;
        Ok(list(entities.into_iter().map(|entity| Value::Int(entity.into())).collect()))
    }

    pub fn player_entity(&self, is_confirmed: bool, seat: JsValue) -> Result<Option<f64>, String> {
        let seat = from_js(&seat)?.to().map_err(text)?;
        Ok(self.facade.player_entity(world_kind(is_confirmed), seat).map(|entity| entity as f64))
    }

    pub fn state(
        &self,
        is_confirmed: bool,
        entity: JsValue,
        behavior: &str,
    ) -> Result<JsValue, String> {
        let state = self.facade.state(world_kind(is_confirmed), handle(&entity)?, behavior);
        Ok(to_js(&state.map_err(text)?))
    }

    pub fn peek(&self, secret: JsValue) -> Result<Option<u32>, String> {
        Ok(self.facade.peek(handle(&secret)?))
    }

    /// The predicted world as plain shapes, in JSON.
    pub fn sketch(&self) -> Option<String> {
        let client = self.facade.client();
        let sketch = Sketch::of(client.predicted()?).smoothed(client.views());
        serde_json::to_string(&sketch.with_ghosts(client.confirmed()?)).ok()
    }

    pub fn sketch_mesh(&self, key: &str) -> Result<Vec<f32>, String> {
        let client = self.facade.client();
        sketch::mesh(client.predicted().into_iter().chain(client.confirmed()), key)
    }
}
