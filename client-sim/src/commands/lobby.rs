//! The flags that find a room through a lobby, which several commands share.

use std::sync::{Arc, Mutex, PoisonError};

use tickseal_quic::LobbySettings;

use super::ImpairmentFlags;

#[derive(clap::Args)]
pub(crate) struct LobbyFlags {
    /// The lobby that finds the room, such as https://play.example.com
    #[arg(long, value_name = "URL")]
    pub lobby: Option<String>,
    /// Try no direct path to other players
    #[arg(long, requires = "lobby")]
    pub relay_only: bool,
    /// The token of the player's account, for a lobby that asks for one
    #[arg(long, value_name = "TOKEN", requires = "lobby")]
    pub account_token: Option<String>,
}

impl LobbyFlags {
    pub fn settings(&self) -> Option<LobbySettings> {
        Some(LobbySettings {
            url: self.lobby.clone()?,
            account_token: self.account_token.clone(),
            relay_only: self.relay_only,
            ..LobbySettings::default()
        })
    }
}

impl ImpairmentFlags {
    /// Puts the worse network before whichever server or relay the lobby names. A direct path would go round it.
    pub(super) fn impair(&self, lobby: &mut LobbySettings, name: &str) {
        if self.impairment() == Default::default() {
            return;
        }
        let (flags, name, detours) = (*self, name.to_owned(), Mutex::new(Vec::new()));
        lobby.relay_only = true;
        lobby.detour = Some(Arc::new(move |address| {
            let mut detours = detours.lock().unwrap_or_else(PoisonError::into_inner);
            if !detours.iter().any(|(known, _)| *known == address) {
                match flags.relay(address, &name) {
                    Ok(started) => detours.extend(started.map(|detour| (address, detour))),
                    Err(error) => tracing::error!(%error, "the network cannot be made worse"),
                }
            }
            let detour = detours.iter().find(|(known, _)| *known == address);
            detour.map_or(address, |(_, detour)| detour.address())
        }));
    }
}
