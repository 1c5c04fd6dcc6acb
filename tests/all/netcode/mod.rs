//! The room and the client, in virtual time. Running a virtual match checks, at every tick, that
//! each client's confirmed world is that of an offline run of the sealed ticks.

mod agreement;
mod bad_input;
mod crowds;
mod culling;
mod desync;
mod dismissals;
mod inputs;
mod members;
mod migration;
mod presence;
mod relay;
mod secrets;
mod slow;
mod time;
mod window;

use std::cell::Cell;
use std::rc::Rc;

use tickseal::{Cause, ClientError, Seat, Tick};
use tickseal_sim::testing::{Passage, VirtualMatch};
use tickseal_tests::drift::{self, Pad};
use tickseal_world::engine::to_bytes;

use crate::support::*;

/// Gives a client another input on every tick, none of them neutral.
fn fidget(game: &mut VirtualMatch, client: usize) {
    let mut counts = [0_u8; 8];
    game.clients[client].script = Some(Box::new(move |local, input| {
        counts[local] = counts[local] % 100 + 1;
        input.copy_from_slice(&to_bytes(&Pad {
            push: counts[local] as i8,
            drop: counts[local] % 3 == 0,
            strike: false,
        }));
    }));
}

/// Lets the test hold a client's controls.
pub fn control(game: &mut VirtualMatch, client: usize) -> Rc<Cell<Pad>> {
    let pad = Rc::<Cell<Pad>>::default();
    let held = pad.clone();
    game.clients[client].script =
        Some(Box::new(move |_, input| input.copy_from_slice(&to_bytes(&held.get()))));
    pad
}

fn late_inputs(game: &VirtualMatch) -> u64 {
    game.room.stats().inputs_late
}

#[track_caller]
fn assert_caught_up(game: &VirtualMatch, clients: impl IntoIterator<Item = usize>) {
    for client in clients.into_iter().map(|index| &game.clients[index]) {
        assert_eq!(client.session.failure(), None);
        assert!(
            game.tick().since(client.confirmed_tick()) <= 15,
            "at {} of {}",
            client.confirmed_tick(),
            game.tick()
        );
    }
}

fn cause(game: &VirtualMatch, client: usize) -> Option<Cause> {
    match game.clients[client].session.failure() {
        Some(ClientError::Dismissed { cause, .. }) => Some(*cause),
        _ => None,
    }
}

pub fn set_passage(game: &mut VirtualMatch, client: usize, passage: Passage) {
    (game.clients[client].up.passage, game.clients[client].down.passage) = (passage, passage);
}
