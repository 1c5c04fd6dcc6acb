//! Opening a client, giving it input, and running its frames.

// The header's first comment says what every pointer must be.
#![allow(clippy::missing_safety_doc)]

use std::ffi::c_char;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tickseal::{ClientError, Value};
use tickseal_binding::Numbers;

use crate::arguments::{array, json, optional_text, output, text};
use crate::handles::{CLIENTS, GAMES, OpenClient, TicksealClient, TicksealGame, call_on};
use crate::result::{Failure, TicksealResult, call};

/// One setting of a client. The manual lists the names.
#[repr(C)]
pub struct TicksealOption {
    /// Such as `address`.
    pub name: *const c_char,
    /// Null or empty leaves the option out.
    pub value: *const c_char,
}

/// Makes a client, without waiting for the network. If it cannot get into the match, `tickseal_client_advance` says why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_open(
    game: TicksealGame,
    options: *const TicksealOption,
    option_count: usize,
    client: *mut TicksealClient,
) -> TicksealResult {
    call(|| {
        let read = |option: &TicksealOption| {
            let name = unsafe { text(option.name, "an option's name") }?;
            Ok((name, unsafe { optional_text(option.value, name) }?))
        };
        let options = unsafe { array(options, option_count, "options") }?;
        let options = options.iter().map(read).collect::<Result<Vec<_>, Failure>>()?;
        let client = unsafe { output(client, "client") }?;
        let facade = tickseal_binding::open_client(&GAMES.get(game)?, &options)?;
        client.write(CLIENTS.insert(Arc::new(Mutex::new(OpenClient::new(facade)))));
        Ok(())
    })
}

/// Leaves the match, and frees the client with all that it has handed out. It does not wait for the goodbye to arrive.
#[unsafe(no_mangle)]
pub extern "C" fn tickseal_client_close(client: TicksealClient) -> TicksealResult {
    call(|| CLIENTS.remove(client).map(drop))
}

/// Sets one field of a local player's input, which holds until it is set again. The first local player is 0.
///
/// `field` is a name, or a path such as `stick.x`. A flag is set by any number but 0, and a whole number takes the nearest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_set_input(
    client: TicksealClient,
    local_player: u32,
    field: *const c_char,
    number: f64,
) -> TicksealResult {
    call_on(client, |client| {
        let field = unsafe { text(field, "field") }?;
        Ok(client.facade.set_number(local_player as usize, field, number)?)
    })
}

/// The same for a field of any type. An empty `field` is the whole input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_set_input_json(
    client: TicksealClient,
    local_player: u32,
    field: *const c_char,
    value_json: *const c_char,
) -> TicksealResult {
    call_on(client, |client| {
        let field = unsafe { text(field, "field") }?;
        let value = json(unsafe { text(value_json, "value_json") }?, "value_json")?;
        Ok(client.facade.set_input(local_player as usize, field, &value)?)
    })
}

/// Sends a command that the game lists, which is sealed exactly once. `payload_json` is null for a command that has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_send(
    client: TicksealClient,
    local_player: u32,
    name: *const c_char,
    payload_json: *const c_char,
) -> TicksealResult {
    call_on(client, |client| {
        let name = unsafe { text(name, "name") }?;
        let payload = match unsafe { optional_text(payload_json, "payload_json") }? {
            "" => Value::None,
            payload => json(payload, "payload_json")?,
        };
        Ok(client.facade.send(local_player as usize, name, &payload)?)
    })
}

/// Runs one frame. `seconds` is the real time since the last, neither clamped nor scaled.
///
/// `TICKSEAL_RESULT_MATCH_OVER` and `TICKSEAL_RESULT_STOPPED` are final, and every later frame repeats them. The first such
/// frame still has changes, and the worlds can still be read.
#[unsafe(no_mangle)]
pub extern "C" fn tickseal_client_advance(client: TicksealClient, seconds: f64) -> TicksealResult {
    call_on(client, |client| {
        let elapsed = Duration::try_from_secs_f64(seconds).map_err(|_| {
            TicksealResult::Invalid.because(format!("a frame cannot take {seconds} seconds"))
        })?;
        let advanced = client.facade.advance(elapsed);
        client.changes.gather(&mut client.facade);
        advanced.map_err(|error| match error {
            ClientError::MatchOver => TicksealResult::MatchOver.because(error),
            _ => TicksealResult::Stopped.because(error),
        })
    })
}
