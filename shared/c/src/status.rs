//! Where a client stands.

// The header's first comment says what every pointer must be.
#![allow(clippy::missing_safety_doc)]

use std::ffi::c_char;

use serde_json::json;
use tickseal::{Value, World};

use crate::arguments::output;
use crate::game::TicksealChecksum;
use crate::handles::{TicksealClient, call_on};
use crate::result::TicksealResult;

/// How far a client is.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TicksealPhase {
    /// It has no world yet.
    Joining = 0,
    /// It is in the match.
    Playing = 1,
    /// It has lost its link, and is getting it back by itself.
    Reconnecting = 2,
    /// The match has ended.
    Over = 3,
    /// It has stopped for another reason.
    Lost = 4,
}

/// The numbers that a game shows or acts on in every frame.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct TicksealStatus {
    /// How far the client is.
    pub phase: TicksealPhase,
    /// How many of `seats` it has. That is 0 for a spectator, and until it has joined.
    pub seat_count: u32,
    /// The seat of each local player.
    pub seats: [u8; 8],
    /// The tick of the world that the player sees.
    pub predicted_tick: u64,
    /// The tick of the world that every machine agrees on.
    pub confirmed_tick: u64,
    /// The smoothed round trip.
    pub round_trip_seconds: f64,
    /// The share of its datagrams that is lost, from 0 to 1.
    pub loss: f64,
    /// How often a prediction was wrong.
    pub rollbacks: u64,
    /// How often its confirmed world went wrong.
    pub desyncs: u64,
}

/// Gives the client's status.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_status(
    client: TicksealClient,
    status: *mut TicksealStatus,
) -> TicksealResult {
    call_on(client, |client| {
        let status = unsafe { output(status, "status") }?;
        let phase = match client.facade.status().get("phase") {
            Some(Value::Text(phase)) => match phase.as_str() {
                "joining" => TicksealPhase::Joining,
                "playing" => TicksealPhase::Playing,
                "reconnecting" => TicksealPhase::Reconnecting,
                "over" => TicksealPhase::Over,
                _ => TicksealPhase::Lost,
            },
            _ => TicksealPhase::Lost,
        };
        let client = client.facade.client();
        let quality = client.quality();
        let tick_of = |world: Option<&World>| world.map_or(0, |world| world.tick().0);
        status.write(TicksealStatus {
            phase,
            seat_count: client.seats().len() as u32,
            seats: std::array::from_fn(|index| client.seats().get(index).map_or(0, |seat| seat.0)),
            predicted_tick: tick_of(client.predicted()),
            confirmed_tick: tick_of(client.confirmed()),
            round_trip_seconds: quality.round_trip.as_secs_f64(),
            loss: quality.loss.into(),
            rollbacks: quality.rollbacks,
            desyncs: quality.desyncs,
        });
        Ok(())
    })
}

/// Gives the code by which friends can join. It is empty until a lobby has answered.
///
/// This and every other text that a client gives through a `const char **` lasts until that client gives the next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_code(
    client: TicksealClient,
    code: *mut *const c_char,
) -> TicksealResult {
    call_on(client, |client| {
        let known = client.facade.client().code().unwrap_or_default().to_owned();
        unsafe { output(code, "code") }?.write(client.hand_out(&known));
        Ok(())
    })
}

/// Gives what gets this player's seat back after the app restarts, as the option `resume_secret`. Keep it private.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_resume_secret(
    client: TicksealClient,
    secret: *mut *const c_char,
) -> TicksealResult {
    call_on(client, |client| {
        let digits = hex::encode(client.facade.client().resume_secret());
        unsafe { output(secret, "secret") }?.write(client.hand_out(&digits));
        Ok(())
    })
}

/// Gives how the match has ended, which is `null` while it goes on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_outcome_json(
    client: TicksealClient,
    outcome_json: *mut *const c_char,
) -> TicksealResult {
    call_on(client, |client| {
        let outcome = json!(client.facade.status().get("outcome")).to_string();
        unsafe { output(outcome_json, "outcome_json") }?.write(client.hand_out(&outcome));
        Ok(())
    })
}

/// Takes the checksum of each tick that was confirmed since the last call, up to a minute's. The array lasts until the next call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_take_checksums(
    client: TicksealClient,
    checksums: *mut *const TicksealChecksum,
    count: *mut usize,
) -> TicksealResult {
    call_on(client, |client| {
        let checksums = unsafe { output(checksums, "checksums") }?;
        let count = unsafe { output(count, "count") }?;
        client.checksums = client.facade.take_checksums().into_iter().map(Into::into).collect();
        checksums.write(client.checksums.as_ptr());
        count.write(client.checksums.len());
        Ok(())
    })
}
