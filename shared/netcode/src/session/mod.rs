//! One player's side of a match, with no I/O. [`Session::advance`] is the frame loop that the
//! client, the bots and the network simulator all run.

mod admission;
mod clock;
mod commands;
mod inputs;
mod lobby;
mod mesh;
mod reports;
mod rollback;
mod server;
mod throttle;
mod timeline;

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use admission::LobbyState;
pub use admission::MeshChoices;
use commands::check_command;
pub use inputs::InputSource;
use inputs::{InputGatherer, TakeInput};
pub use lobby::{Admission, Authority, Leadership, LobbyLink};
use mesh::MeshPeer;
pub use mesh::PeerSettings;
use reports::Notices;
pub use reports::{ClientError, DesyncReport, MAX_WAITING_NOTICES, Notice, Quality, dismissed};
pub use rollback::{Rollback, WINDOW_TICKS};
use server::RoomClient;
pub use throttle::DEFAULT_FRAME_BUDGET;
use tickseal_world::engine::{GameRules, Watch};
use tickseal_world::{Checksum, Difference, Game, Seat, Tick, World};

use crate::observer::{JoinedMatch, LastTick, Observer};
use crate::transport::{LinkEvent, LinkTransport, Request};
use crate::wire::{Hello, MatchInfo};

/// Bounds a frame's work, however fast packets come.
const MAX_EVENTS_PER_FRAME: usize = 1024;

/// A client of a server, or a peer of a mesh.
///
/// # Driving it
/// On each frame, call [`give_input`](Self::give_input) any number of times, and then
/// [`advance`](Self::advance) once, always with the same transport. A driver that has no frames
/// sleeps until [`next_deadline`](Self::next_deadline). The time must never go back. To quit, call
/// [`leave`](Self::leave) and then [`flush`](Self::flush).
///
/// # What it promises
/// - It reads no clock and never waits, so the same calls always have the same result.
/// - Its confirmed world runs sealed ticks alone, in order.
/// - An input that it sends is always one that the other side accepts.
/// - Once it has a [`failure`](Self::failure), it has stopped for good. By the end of the next
///   `advance`, its links are closed and its observer has heard [`Observer::stopped`].
pub struct Session {
    role: Role,
    inputs: InputGatherer,
    lobby: LobbyState,
    now: Duration,
    has_joined: bool,
    has_stopped: bool,
}

enum Role {
    Client(Box<RoomClient>),
    Peer(Box<MeshPeer>),
}

/// Why this game cannot be played by that many peers, if it cannot.
pub fn check_mesh(game: &Game, peers: usize) -> Result<(), ClientError> {
    let problem = if game.has_secrets() {
        "this game has secrets, and a mesh has nobody to keep their key; play it on a server or with a host".into()
    } else if peers > game.seats().into() {
        format!("the game has {} seat(s), which is too few for {peers} peers", game.seats())
    } else {
        return Ok(());
    };
    Err(ClientError::Invalid(problem))
}

/// Runs the same code on either role.
macro_rules! either {
    ($role:expr, $inner:ident => $code:expr) => {
        match $role {
            Role::Client($inner) => $code,
            Role::Peer($inner) => $code,
        }
    };
}

impl Session {
    /// A client that will greet its server with `hello`, but for the identity, which is the game's.
    pub fn client(game: &Game, hello: Hello, now: Duration) -> Result<Self, ClientError> {
        let inputs = InputGatherer::new(game, hello.local_players);
        let role = Role::Client(RoomClient::new(game, hello, now)?.into());
        Ok(Session {
            role,
            inputs,
            lobby: LobbyState::default(),
            now,
            has_joined: false,
            has_stopped: false,
        })
    }

    /// A peer that waits for the others from `now` on.
    pub fn peer(game: &Game, settings: PeerSettings, now: Duration) -> Result<Self, ClientError> {
        check_mesh(game, 0)?;
        let inputs = InputGatherer::new(game, 1);
        let role = Role::Peer(MeshPeer::new(game, settings, now)?.into());
        Ok(Session {
            role,
            inputs,
            lobby: LobbyState::default(),
            now,
            has_joined: false,
            has_stopped: false,
        })
    }

    /// Takes one reading of a local player's controls, as the bytes of the game's input type.
    pub fn give_input(&mut self, local_player: usize, reading: &[u8]) {
        self.inputs.give(local_player, reading);
    }

    /// Tells the app of input fields that were made finite before they were given.
    pub fn report_invalid_input(&mut self, local_player: usize, fields: Vec<String>) {
        self.inputs.report(local_player, fields);
    }

    /// Runs one frame: receives, takes the inputs that are due, steps both worlds, and sends.
    pub fn advance(
        &mut self,
        now: Duration,
        transport: &mut dyn LinkTransport,
        source: &mut dyn InputSource,
        observer: &mut dyn Observer,
    ) {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        for event in std::iter::from_fn(|| transport.poll()).take(MAX_EVENTS_PER_FRAME) {
            self.handle(event);
        }
        if let Some(lobby) = transport.lobby() {
            self.ask_lobby(lobby);
        }
        if !self.has_stopped && !self.is_waiting_for_lobby() {
            self.report_join(observer);
            if let (Some(lobby), Role::Client(client)) = (transport.lobby(), &mut self.role) {
                client.load_snapshot(observer);
                client.follow_lobby(lobby, now);
            }
            self.step(source, observer);
            while let Some((local_player, name, payload)) = source.next_command() {
                self.command(local_player, &name, payload).ok();
            }
        }
        self.flush(transport);
        if self.failure().is_some() && !std::mem::replace(&mut self.has_stopped, true) {
            observer.stopped(self.last_tick());
        }
        if let Some(world) = self.predicted() {
            observer.frame(world, self.fraction(), elapsed);
        }
    }

    fn last_tick(&self) -> LastTick {
        let has_last_tick = match &self.role {
            _ if self.failure() == Some(&ClientError::MatchOver) => true,
            Role::Client(client) => client.was_dismissed_after_its_ticks(),
            Role::Peer(_) => false,
        };
        if has_last_tick { LastTick::Confirmed } else { LastTick::Missed }
    }

    fn handle(&mut self, event: LinkEvent) {
        match event {
            LinkEvent::Received { link, packet, age } => {
                let at = self.now.saturating_sub(age);
                either!(&mut self.role, role => role.receive(link, &packet, at));
            }
            LinkEvent::Closed { link, reason } => {
                either!(&mut self.role, role => role.link_closed(link, &reason));
            }
            LinkEvent::PeerConnected { link, key, address } => {
                if let Role::Peer(peer) = &mut self.role {
                    peer.link_up(link, key, &address);
                }
            }
        }
    }

    fn report_join(&mut self, observer: &mut dyn Observer) {
        let game = match &self.role {
            Role::Client(client) => client.game_of_match(),
            Role::Peer(peer) => Some(peer.game()),
        };
        if let Some((game, info)) = game.zip(self.info()).filter(|_| !self.has_joined) {
            let is_mesh = matches!(self.role, Role::Peer(_));
            observer.joined(&JoinedMatch {
                game,
                info,
                room: self.room(),
                player: self.player(),
                is_mesh,
            });
            self.has_joined = true;
        }
    }

    fn step(&mut self, source: &mut dyn InputSource, observer: &mut dyn Observer) {
        let inputs = &mut self.inputs;
        let take_input = &mut |world: Option<&World>, local_player, seat, input: &mut [u8]| {
            source
                .read(world, local_player, seat, &mut |reading| inputs.give(local_player, reading));
            inputs.take(local_player, input);
            source.taken(local_player, input);
        };
        either!(&mut self.role, role => role.advance(self.now, take_input, observer));
    }

    /// Hands the transport all that waits for it. `advance` does this too.
    pub fn flush(&mut self, transport: &mut dyn LinkTransport) {
        let requests = either!(&mut self.role, role => role.take_requests());
        if self.failure().is_some() && !requests.is_empty() {
            transport.prepare_to_close();
        }
        for request in requests {
            match request {
                Request::Dial(link, remote) => transport.dial(link, remote),
                Request::Send(link, packet) => transport.send(link, packet),
                Request::Close(link) => transport.close(link),
            }
        }
        if let Some(lobby) = transport.lobby() {
            self.tell_lobby(lobby);
        }
    }

    /// Sends an event that the game lists as a command. It is sealed exactly once.
    pub fn command(
        &mut self,
        local_player: u8,
        name: &str,
        payload: Vec<u8>,
    ) -> Result<(), ClientError> {
        if let Some(failure) = self.failure() {
            return Err(failure.clone());
        }
        either!(&mut self.role, role => role.command(local_player, name, payload))
    }

    /// Gives up its seats, and stops.
    pub fn leave(&mut self) {
        either!(&mut self.role, role => role.leave());
    }

    /// When it next has a tick to run or an input to send.
    pub fn next_deadline(&self) -> Duration {
        either!(&self.role, role => role.next_deadline(self.now))
    }

    /// Takes what has happened since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let mut notices = std::mem::take(&mut self.inputs.notices);
        notices.extend(either!(&mut self.role, role => role.notices().take()));
        notices
    }

    /// Changes the bounds of the input delay, which then moves there gradually.
    pub fn set_input_delay(&mut self, ticks: RangeInclusive<u8>) {
        self.lobby.input_delay = Some(ticks.clone());
        either!(&mut self.role, role => role.set_input_delay(ticks));
    }

    /// Changes what a frame may spend on ticks.
    pub fn set_frame_budget(&mut self, budget: Duration) {
        self.lobby.frame_budget = Some(budget);
        either!(&mut self.role, role => role.set_frame_budget(budget));
    }

    /// Times the hooks of both worlds.
    pub fn set_watch(&mut self, watch: Option<Arc<Watch>>) {
        either!(&mut self.role, role => role.watch = watch);
    }

    /// Says whether it is advanced at each deadline, and not once a frame. A client that is can run
    /// less far ahead.
    pub fn set_punctual(&mut self, is_punctual: bool) {
        if let Role::Client(client) = &mut self.role {
            client.is_punctual = is_punctual;
        }
    }

    /// Makes a client skip the simulation, as the bots of a load test do. A peer cannot.
    pub fn set_thin(&mut self, is_thin: bool) {
        if let Role::Client(client) = &mut self.role {
            client.thin = is_thin;
        }
    }

    /// The game that it was made with.
    pub fn game(&self) -> &Game {
        either!(&self.role, role => role.game())
    }

    /// The name of its room.
    pub fn room(&self) -> &str {
        either!(&self.role, role => role.names().0)
    }

    /// The name of its player.
    pub fn player(&self) -> &str {
        either!(&self.role, role => role.names().1)
    }

    /// How many players share it. A spectator has none.
    pub fn local_players(&self) -> usize {
        self.inputs.players()
    }

    /// Its match, once it is in one.
    pub fn info(&self) -> Option<MatchInfo> {
        either!(&self.role, role => role.info())
    }

    /// The seats of its local players, once it is in a match.
    pub fn seats(&self) -> &[Seat] {
        either!(&self.role, role => role.seats())
    }

    /// The confirmed world and its checksum.
    pub fn confirmed(&self) -> Option<(&World, Checksum)> {
        either!(&self.role, role => role.confirmed())
    }

    /// The predicted world.
    pub fn predicted(&self) -> Option<&World> {
        either!(&self.role, role => role.predicted())
    }

    /// How the predicted world differs from one that is run afresh from the confirmed. It should not.
    pub fn audit_prediction(&self) -> Vec<Difference> {
        either!(&self.role, role => role.audit_prediction())
    }

    /// The newest tick up to which it has all that it needs to confirm.
    pub fn received(&self) -> Tick {
        either!(&self.role, role => role.received())
    }

    /// The newest confirmed tick that the server, or every other peer, is known to agree on.
    pub fn agreed(&self) -> Tick {
        either!(&self.role, role => role.agreed())
    }

    /// Where its clock is: the input for tick N is due when it reads N.
    pub fn position(&self) -> f64 {
        either!(&self.role, role => role.position())
    }

    /// How far to draw between the predicted world's last two ticks, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        either!(&self.role, role => role.fraction())
    }

    /// Whether the server, or every other peer, has been heard from in the last second.
    pub fn is_connected(&self) -> bool {
        either!(&self.role, role => role.is_connected(self.now))
    }

    /// Why it has stopped, if it has.
    pub fn failure(&self) -> Option<&ClientError> {
        either!(&self.role, role => role.failure())
    }

    /// How the connection is doing, less the counts of bytes, which its transport has.
    pub fn quality(&self) -> Quality {
        let quality = either!(&self.role, role => role.quality());
        Quality { is_relayed: self.lobby.is_relayed, ..quality }
    }
}
