//! Tickets for rooms on players' machines, whose members meet at the relay.

use axum::http::{HeaderMap, StatusCode};
use serde_json::{Value, json};
use tickseal_netcode::relay::{self, MAX_MEMBERS, RoomFull, RoomPlan};
use tickseal_quic::FingerprintKey;
use tickseal_world::engine::{Identity, encode};

use super::Lobby;
use super::applicant::{Applicant, Kind, mismatch, unusable};
use super::code::Code;
use super::directory::{Listing, unavailable};
use super::relay::RelayPort;
use super::tickets::unknown_code;
use crate::http::Refusal;
use crate::lock;

const MAX_PEERS: u8 = 8;

pub(super) fn refusal_of(full: RoomFull) -> Refusal {
    let status = if full == RoomFull::Over { StatusCode::GONE } else { StatusCode::CONFLICT };
    Refusal(status, full.to_string())
}

fn plan_of(applicant: &Applicant) -> Result<RoomPlan, Refusal> {
    let least = applicant.seats.max(1);
    match (applicant.kind, applicant.players.unwrap_or(0)) {
        (Kind::Mesh, peers @ 2..=MAX_PEERS) => Ok(RoomPlan::Mesh { peers }),
        (Kind::Mesh, peers) => {
            Err(unusable(format!("a mesh has 2 to {MAX_PEERS} peers, not {peers}")))
        }
        (_, seats) if (least..=MAX_MEMBERS as u8).contains(&seats) => {
            Ok(RoomPlan::Hosted { seats })
        }
        (_, seats) => {
            Err(unusable(format!("a hosted room has {least} to {MAX_MEMBERS} seats, not {seats}")))
        }
    }
}

/// Refuses one who means to join a mesh, if the room is none or has another size. A room on a server has no plan.
pub(super) fn check_kind(applicant: &Applicant, plan: Option<RoomPlan>) -> Result<(), Refusal> {
    match plan {
        _ if applicant.kind != Kind::Mesh => Ok(()),
        Some(RoomPlan::Mesh { peers })
            if applicant.players.is_none_or(|wanted| wanted == peers) =>
        {
            Ok(())
        }
        Some(RoomPlan::Mesh { peers }) => Err(unusable(format!("this mesh is for {peers} peers"))),
        _ => Err(unusable("this room is no mesh: a server or a host runs it")),
    }
}

/// Gives the applicant as the relay knows it, and its game.
fn as_member(
    applicant: &Applicant,
    plan: RoomPlan,
) -> Result<(relay::Applicant, &Identity), Refusal> {
    let Some((key, game)) = applicant.key.zip(applicant.game.as_ref()) else {
        return Err(unusable(
            "this room runs on its players' machines, so it takes the game's own app and no browser",
        ));
    };
    if matches!(plan, RoomPlan::Mesh { .. }) && applicant.seats != 1 {
        return Err(unusable("this room is a mesh, where each machine has exactly one player"));
    }
    let (player, identity) = (applicant.player.clone(), applicant.identity.clone());
    Ok((relay::Applicant { player, identity, key: key.key(), seats: applicant.seats }, game))
}

impl Lobby {
    fn relay_port(&self) -> Result<&RelayPort, Refusal> {
        let problem =
            "this lobby has no relay, which a host or a mesh needs; start it with --relay";
        self.relay.as_deref().ok_or_else(|| unusable(problem))
    }

    pub(super) fn open_on_players(
        &self,
        applicant: &Applicant,
        headers: &HeaderMap,
    ) -> Result<Value, Refusal> {
        let (port, plan) = (self.relay_port()?, plan_of(applicant)?);
        let (member, game) = as_member(applicant, plan)?;
        let mut directory = lock(&self.directory);
        let most = self.server.config.max_relay_rooms;
        if lock(&port.relay).rooms() >= most {
            return Err(unavailable(format!("the relay is at its limit of {most} rooms")));
        }
        let listing = Listing::Players(game.clone().into());
        let code = directory.add(&self.server, applicant.from, listing)?;
        let mut relay = lock(&port.relay);
        relay.open(code.number(), plan, self.server.now());
        self.member_ticket(&mut relay, code, member, headers)
    }

    pub(super) fn join_on_players(
        &self,
        code: Code,
        room_game: &Identity,
        applicant: &Applicant,
        headers: &HeaderMap,
    ) -> Result<Value, Refusal> {
        let mut relay = lock(&self.relay_port()?.relay);
        let plan = relay.plan(code.number()).ok_or_else(unknown_code)?;
        let (member, game) = as_member(applicant, plan)?;
        let advice = match game.game == room_game.game {
            true => "",
            false => "; if the room was opened with a game folder, give this client the same",
        };
        if let Some(problem) = game.mismatch("this client", room_game, "the room") {
            return Err(mismatch(problem + advice));
        }
        check_kind(applicant, Some(plan))?;
        self.member_ticket(&mut relay, code, member, headers)
    }

    fn member_ticket(
        &self,
        relay: &mut relay::Relay,
        code: Code,
        member: relay::Applicant,
        headers: &HeaderMap,
    ) -> Result<Value, Refusal> {
        let (player, credentials) =
            relay.admit(code.number(), member, self.server.now()).map_err(refusal_of)?;
        let mut token = Vec::new();
        encode(&credentials, &mut token);
        Ok(json!({
            "code": code.to_string(),
            "room": code.room(),
            "player": player,
            "addr": self.address_for(headers, self.relay_port()?.address).as_str(),
            "fingerprint": null,
            "token": hex::encode(token),
        }))
    }
}
