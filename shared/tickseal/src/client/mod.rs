//! The client that a game embeds.

mod builder;
mod inputs;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::{Duration, Instant};

pub use builder::ClientBuilder;
use inputs::GatheredInput;
use tickseal_netcode::Core;
use tickseal_netcode::client::MAX_WAITING_NOTICES;
use tickseal_netcode::timeline::Observer;
use tickseal_quic::Connector;

use crate::__private::to_bytes;
use crate::files::Recorder;
use crate::{
    Checksum, ClientError, Event, Game, Input, Notice, Quality, Seat, Tick, Value, Views, World,
};

/// How long dropping a client waits for its goodbye to be acknowledged.
const GOODBYE_PATIENCE: Duration = Duration::from_millis(500);

/// A player's, or a spectator's, connection to a room, or a peer's to its mesh.
///
/// Each frame: give it input, [`advance`](Self::advance) it, and read its [`views`](Self::views).
/// No call waits for the network, and it reconnects to a server by itself. Dropping it leaves the match.
pub struct Client {
    core: Core,
    secret: [u8; 16],
    connector: Connector,
    now: Duration,
    inputs: Vec<GatheredInput>,
    audience: Audience,
    reports: Option<PathBuf>,
    notices: Vec<Notice>,
}

/// All that follows the two worlds.
struct Audience {
    views: Views,
    recorder: Recorder,
    started: Instant,
}

impl Observer for Audience {
    fn stopwatch(&self) -> Duration {
        self.started.elapsed()
    }

    fn loaded(&mut self, world: &World) {
        self.views.restart(world);
        self.recorder.loaded(world.tick());
    }

    fn confirmed(&mut self, world: &World, _: Checksum, delta: &[u8]) {
        self.views.hear(world);
        self.recorder.push(delta);
    }

    fn unchecked(&mut self, delta: &[u8]) {
        self.recorder.push(delta);
    }

    fn predicted(&mut self, world: &World) {
        self.views.hear(world);
    }

    fn ended(&mut self, world: &World) {
        self.views.end(world);
    }

    fn shown(&mut self, world: &World) {
        self.views.track(world);
    }
}

impl Client {
    /// Starts on a client of `game`, for the player called `player` in the room called `room`.
    pub fn builder(game: &Game, room: &str, player: &str) -> ClientBuilder {
        ClientBuilder::new(game, room, player)
    }

    /// Gives what the controls say now. Call it as often as you like: all that is given between
    /// two ticks is [gathered](Input::gather), and the last value holds until the next is given.
    ///
    /// # Panics
    /// If `I` is not the game's input type.
    #[track_caller]
    pub fn give_input<I: Input>(&mut self, input: I) {
        self.give_input_for(0, input);
    }

    /// Like [`give_input`](Self::give_input), for one of several local players, counted from 0.
    /// The input of a player that this client does not have is ignored.
    #[track_caller]
    pub fn give_input_for<I: Input>(&mut self, local_player: usize, input: I) {
        self.core.game().input().assert_is::<I>();
        if let Some(gathered) = self.inputs.get_mut(local_player) {
            gathered.give(self.core.game().input(), &to_bytes(&input));
        }
    }

    #[doc(hidden)]
    pub fn give_input_bytes(&mut self, input: &[u8]) {
        if let Some(gathered) = self.inputs.first_mut() {
            gathered.give(self.core.game().input(), input);
        }
    }

    /// Sends an event that the game lists as a command. It is sealed exactly once, and is not
    /// predicted. It fails until the client has its seats. A peer sends one a tick, so of many
    /// that wait when it leaves, the last may be lost.
    pub fn send<E: Event>(&mut self, event: E) -> Result<(), ClientError> {
        self.send_for(0, event)
    }

    /// Like [`send`](Self::send), from one of several local players.
    pub fn send_for<E: Event>(&mut self, local_player: usize, event: E) -> Result<(), ClientError> {
        self.core.command(u8::try_from(local_player).unwrap_or(u8::MAX), E::NAME, to_bytes(&event))
    }

    /// Like [`send`](Self::send), for a command that only a script lists.
    pub fn send_value(&mut self, name: &str, payload: &Value) -> Result<(), ClientError> {
        let game = self.confirmed().map_or(self.core.game(), World::game);
        let payload = game.player_command(name).and_then(|listed| listed.bytes_from(payload));
        self.core.command(0, name, payload.map_err(ClientError::Invalid)?)
    }

    /// Moves on by the real time since the last call: receives, runs the ticks that are due, sends,
    /// and makes the views' next frame. An error is final, and every later call repeats it.
    /// [`ClientError::MatchOver`] is the good one.
    pub fn advance(&mut self, elapsed: Duration) -> Result<(), ClientError> {
        self.now = self.now.saturating_add(elapsed);
        self.connector.deliver(&mut self.core, self.now);
        self.audience.recorder.open(&self.core);
        let inputs = &mut |_: Option<&World>, local: usize, _, bytes: &mut [u8]| {
            self.inputs[local].take(bytes)
        };
        self.core.advance(self.now, inputs, &mut self.audience);
        self.connector.serve(&mut self.core);
        if let Some(world) = self.core.predicted() {
            self.audience.views.present(world, self.core.fraction(), elapsed);
        }
        if self.core.failure().is_some() {
            // An app may show the error for long, or exit without dropping the client.
            self.audience.recorder.finish();
        }
        self.gather_notices();
        self.core.failure().cloned().map_or(Ok(()), Err)
    }

    fn gather_notices(&mut self) {
        for notice in self.core.take_notices() {
            if let (Notice::Desync(report), Some(folder)) = (&notice, &self.reports)
                && let Err(error) = crate::files::write_report(folder, report)
            {
                self.notices.push(Notice::NotWritten(format!(
                    "cannot write a desync report in {folder:?}: {error}"
                )));
            }
            self.notices.push(notice);
        }
        let stopped = self.audience.recorder.problem.take();
        self.notices
            .extend(stopped.map(|why| Notice::NotWritten(format!("the replay ends early: {why}"))));
        self.notices.truncate(MAX_WAITING_NOTICES);
    }

    /// What to draw and play for this frame.
    pub fn views(&self) -> &Views {
        &self.audience.views
    }

    /// The same, to hand over nodes.
    pub fn views_mut(&mut self) -> &mut Views {
        &mut self.audience.views
    }

    /// The world as the player sees it, once the first snapshot is in.
    pub fn predicted(&self) -> Option<&World> {
        self.core.predicted()
    }

    /// The world as every machine agrees on it, some ticks behind the predicted one.
    pub fn confirmed(&self) -> Option<&World> {
        self.core.confirmed().map(|(world, _)| world)
    }

    /// The tick whose poses are nearest to those in the views. For a shot, put it in the input, and
    /// let the game [cast against it](crate::Cast::ticks_ago).
    pub fn shown_tick(&self) -> Tick {
        let predicted = self.predicted().map_or(0, |world| world.tick().0);
        Tick(predicted.saturating_sub((self.core.fraction() < 0.5).into()))
    }

    /// The newest confirmed tick that the server, or every other peer, is known to agree on. A peer
    /// should act on a tick outside the game, as by saving a score, only once this has reached it.
    pub fn agreed_tick(&self) -> Tick {
        self.core.agreed()
    }

    /// The seats of the local players, in order. It is empty until the client is in the match.
    pub fn seats(&self) -> &[Seat] {
        self.core.seats()
    }

    /// Whether the server, or every other peer, has been heard from in the last second.
    pub fn is_connected(&self) -> bool {
        self.core.is_connected(self.now)
    }

    /// How the connection is doing.
    pub fn quality(&self) -> Quality {
        let mut quality = self.core.quality();
        (quality.bytes_up, quality.bytes_down) = self.connector.bytes();
        quality
    }

    /// Takes what has happened since the last call. At most 1,024 notices wait.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Changes the game's bounds on this client's input delay. The delay moves there gradually.
    pub fn set_input_delay(&mut self, ticks: RangeInclusive<u8>) {
        self.core.set_input_delay(ticks);
    }

    /// Changes how long [`advance`](Self::advance) may spend on a tick and its rollback, 10 ms by default.
    ///
    /// A client whose rollbacks take longer predicts fewer ticks, and shows the match that much later.
    /// Its inputs stay on time, and [`Quality::prediction_limit`] says so. `Duration::MAX` sets no limit.
    pub fn set_frame_budget(&mut self, budget: Duration) {
        self.core.set_frame_budget(budget);
    }

    /// What gets this player's seat back after the app restarts, on a server that asks for no token.
    /// Keep it private, and give it to [`ClientBuilder::resume_secret`].
    pub fn resume_secret(&self) -> [u8; 16] {
        self.secret
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.core.leave();
        self.connector.serve(&mut self.core);
        self.audience.recorder.finish();
        self.connector.linger(GOODBYE_PATIENCE);
    }
}
