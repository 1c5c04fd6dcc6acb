//! Checks a player's command before it is sent.

use tickseal_world::Game;
use tickseal_world::engine::GameRules;

use super::ClientError;
use crate::wire::{MAX_UNSEALED_COMMANDS, check_command_size};

/// Why a player cannot send this command now, if it cannot.
pub(crate) fn check_command(
    game: &Game,
    name: &str,
    payload: &[u8],
    (local_player, has_seat): (u8, bool),
    is_full: bool,
) -> Result<(), ClientError> {
    let problem = if let Err(problem) =
        game.check_command(name, payload).and(check_command_size(name, payload))
    {
        problem
    } else if !has_seat {
        format!(
            "local player {local_player} has no seat to send a command from; wait until `seats` lists one"
        )
    } else if is_full {
        format!("{MAX_UNSEALED_COMMANDS} commands are still on their way")
    } else {
        return Ok(());
    };
    Err(ClientError::Invalid(problem))
}
