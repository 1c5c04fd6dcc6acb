//! A match with bots on a server in this process, which reloads the game folder's scripts.

use std::path::Path;

use indicatif::ProgressBar;
use tickseal::{Client, Tick};
use tickseal_netcode::wire::Hello;
use tickseal_quic::{Address, Destination};
use tickseal_server::Server;
use tickseal_server::shell::{BAD_INPUT, EmbeddedServer, Failure, WatchFolder};

use super::Player;
use super::read_once::FilesReadOnce;
use crate::bots::{BotGroup, BotSettings, Until};
use crate::inspector::{LastMatch, MatchSource};
use crate::relay::{Impairment, Relay};
use crate::setup::read_save;

pub(super) struct LocalMatch<'p> {
    player: Player<'p>,
    // It is dropped before the relay, or it would wait in vain for the bots to take its goodbye.
    server: Server,
    relay: Relay,
    bots: u8,
    /// How many matches it has started. Each has a room of its own.
    matches: u32,
    read_once: Option<FilesReadOnce>,
}

impl<'p> LocalMatch<'p> {
    pub fn start(player: Player<'p>, folder: Option<&Path>) -> Result<Self, Failure> {
        let Player { flags, game, .. } = player;
        let own_seats = if flags.spectate { 0 } else { flags.local_players };
        let bots = flags.bots.min(game.seats().saturating_sub(own_seats));
        if bots + own_seats == 0 {
            return Err(Failure(BAD_INPUT, "--spectate needs at least one bot to watch".into()));
        }
        // The bots and the browser share the cores with the server, so its load says little.
        let config = format!(
            "seats = {}\nmax_load_percent = 0\nshutdown_grace_seconds = 0",
            bots + own_seats
        );
        let mut server = Server::builder(game).config(&config).without_admin_port();
        if let Some(folder) = folder {
            server = server.watch(folder);
        }
        if let Some(folder) = &flags.data {
            server = server.data(folder);
        }
        let server = server.start()?;
        let impairment = Impairment {
            round_trip: flags.rtt_ms,
            jitter: flags.jitter_ms,
            loss: flags.loss,
            duplicates: 0.0,
        };
        let relay = Relay::start(server.address(), impairment, 0)?;
        let read_once = folder.map(FilesReadOnce::of);
        Ok(LocalMatch { player, server, relay, bots, matches: 0, read_once })
    }

    fn room(&self) -> String {
        match self.matches {
            0 | 1 => "play".into(),
            later => format!("play-{later}"),
        }
    }

    /// They play until the room ends.
    fn send_bots(&self) -> Result<(), Failure> {
        let greeting = |index: u8| Hello {
            room: self.room(),
            player: format!("bot-{index}"),
            local_players: 1,
            join_data: self.player.setup.join_data_of(index.into()),
            ..Hello::default()
        };
        let address = Address::Udp(self.relay.address());
        let mut bot_group = BotGroup::new(
            self.player.game,
            Destination::to_server(None, address, self.server.fingerprint())?,
            (1..=self.bots).map(greeting).map(BotSettings::Client).collect(),
            Until::Tick(Tick(u64::MAX)),
        );
        bot_group.is_beside_server = true;
        if self.bots > 0 {
            std::thread::spawn(move || bot_group.play(&ProgressBar::hidden()).map(drop).ok());
        }
        Ok(())
    }
}

impl MatchSource for LocalMatch<'_> {
    fn join(&mut self, last: Option<LastMatch<'_>>) -> Result<Client, Failure> {
        if last.is_some() {
            self.server.close_room(&self.room());
        }
        self.matches += 1;
        let room = self.room();
        if let Some(settings) = self.player.setup.settings.clone() {
            self.server.open_room_with(&room, settings)?;
        }
        if let Some(path) = &self.player.flags.from {
            self.server.open_room_from(&room, &read_save(path)?)?;
        }
        let client = self.player.builder(&room, None)?;
        let client = client.connect(self.relay.address(), self.server.fingerprint())?;
        self.send_bots().map(|()| client)
    }

    fn title(&self) -> String {
        "local match".into()
    }

    fn relay(&self) -> Option<&Relay> {
        Some(&self.relay)
    }

    fn file_error(&self) -> Option<String> {
        let refused = || self.server.reload_error(&self.room());
        let advice = |error| {
            format!("{error}\nThis match cannot take that script. Start again, for one that can.")
        };
        self.server.script_error().or_else(|| refused().map(advice))
    }

    fn file_warning(&mut self) -> Option<String> {
        let path = self.read_once.as_mut()?.changed()?;
        let advice = "A match reloads only the scripts that its level lists, so run `play` again.";
        Some(format!("{} has changed. {advice}", path.display()))
    }
}
