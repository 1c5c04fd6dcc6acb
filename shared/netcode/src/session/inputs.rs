//! Gathers and checks the local players' inputs between two ticks.

use std::collections::BTreeSet;

use tickseal_world::engine::GameRules;
use tickseal_world::{Game, Seat, World};

use super::Notice;

/// Plays a session's seats tick by tick, as a bot does. An app that reads its controls once a frame
/// calls [`Session::give_input`](super::Session::give_input) instead, and passes `()`.
#[allow(unused_variables)]
pub trait InputSource {
    /// An input is about to be taken. Each call of `give` is one reading of the player's controls.
    fn read(
        &mut self,
        world: Option<&World>,
        local_player: usize,
        seat: Seat,
        give: &mut dyn FnMut(&[u8]),
    ) {
    }

    /// This is the input that was taken.
    fn taken(&mut self, local_player: usize, input: &[u8]) {}

    /// The next command to send: its local player, its name and its payload.
    fn next_command(&mut self) -> Option<(u8, String, Vec<u8>)> {
        None
    }
}

impl InputSource for () {}

/// Fills in a local player's input for the next tick.
pub(super) type TakeInput<'s> = dyn FnMut(Option<&World>, usize, Seat, &mut [u8]) + 's;

struct Readings {
    latest: Vec<u8>,
    /// All since the last tick, folded into one.
    gathered: Vec<u8>,
    has_gathered: bool,
}

/// Every input that it gives out is one that a room or a peer accepts.
pub(super) struct InputGatherer {
    game: Game,
    players: Vec<Readings>,
    reported_fields: BTreeSet<String>,
    pub notices: Vec<Notice>,
}

impl InputGatherer {
    pub fn new(game: &Game, local_players: u8) -> Self {
        let neutral = game.input().neutral();
        let readings =
            |_| Readings { latest: neutral.into(), gathered: neutral.into(), has_gathered: false };
        InputGatherer {
            game: game.clone(),
            players: (0..local_players).map(readings).collect(),
            reported_fields: BTreeSet::new(),
            notices: Vec::new(),
        }
    }

    pub fn players(&self) -> usize {
        self.players.len()
    }

    pub fn give(&mut self, local_player: usize, reading: &[u8]) {
        let Some(player) = self.players.get_mut(local_player) else { return };
        let rules = self.game.input();
        let mut fields = Vec::new();
        if player.latest != reading {
            player.latest.copy_from_slice(reading);
            // Before it is gathered, or one NaN would spoil a sum of good readings.
            fields = rules.make_finite(&mut player.latest);
        }
        if std::mem::replace(&mut player.has_gathered, true) {
            rules.gather(&mut player.gathered, &player.latest);
            if player.gathered != player.latest {
                fields.extend(rules.make_finite(&mut player.gathered));
            }
        } else {
            player.gathered.copy_from_slice(&player.latest);
        }
        self.report(local_player, fields);
    }

    pub fn report(&mut self, local_player: usize, mut fields: Vec<String>) {
        fields.retain(|field| self.reported_fields.insert(field.clone()));
        self.notices
            .extend(fields.into_iter().map(|field| Notice::InvalidInput { local_player, field }));
    }

    /// With no reading since the last tick, the latest one holds.
    pub fn take(&mut self, local_player: usize, input: &mut [u8]) {
        let player = &mut self.players[local_player];
        let has_gathered = std::mem::take(&mut player.has_gathered);
        input.copy_from_slice(if has_gathered { &player.gathered } else { &player.latest });
    }
}
