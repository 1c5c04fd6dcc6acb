//! The client that a game embeds.

mod builder;
mod checksums;
mod facade;
mod instant_replay;
#[cfg(all(feature = "net", not(target_family = "wasm")))]
mod lobby;
#[cfg(all(feature = "net", not(target_family = "wasm")))]
mod quic;
mod recent;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

pub use builder::{ClientBuilder, ConnectWith};
use checksums::ChecksumLog;
pub use facade::{Facade, WorldKind};
pub use instant_replay::InstantReplay;
#[cfg(all(feature = "net", not(target_family = "wasm")))]
pub use lobby::Lobby;
use recent::RecentTicks;
use tickseal_netcode::observer::{Observer, Observers};
use tickseal_netcode::session::{MAX_WAITING_NOTICES, Session};
use tickseal_netcode::transport::LinkTransport;
use tickseal_view::ViewObserver;
use web_time::Instant;

use crate::files::Recorder;
use crate::{ClientError, Event, Game, Input, Notice, Quality, Seat, Tick, Value, Views, World};
use tickseal_world::engine::{GameRules, to_bytes};

/// Longer than any timeout, and short enough that no sum of frames overflows.
const MAX_FRAME: Duration = Duration::from_secs(24 * 3600);

/// A player's, or a spectator's, connection to a room, or a peer's to its mesh.
///
/// Each frame: give it input, [`advance`](Self::advance) it, and read its [`views`](Self::views).
/// No call waits for the network, and it reconnects to a server by itself. Dropping it
/// [leaves](Self::leave) the match. If the process exits right after that, the exit waits up to half a
/// second for the goodbye to arrive.
pub struct Client {
    session: Session,
    transport: Box<dyn LinkTransport + Send + Sync>,
    secret: [u8; 16],
    now: Duration,
    views: Views,
    recorder: Recorder,
    recent: RecentTicks,
    /// A facade has one.
    checksums: Option<ChecksumLog>,
    stopwatch: Stopwatch,
    reports: Option<PathBuf>,
    notices: Vec<Notice>,
}

/// Tells a session how long its ticks really take.
pub struct Stopwatch(Instant);

impl Default for Stopwatch {
    fn default() -> Self {
        Stopwatch(Instant::now())
    }
}

impl Observer for Stopwatch {
    fn stopwatch(&self) -> Duration {
        self.0.elapsed()
    }
}

impl Client {
    /// Starts on a client of `game`, for the player called `player` in the room called `room`.
    pub fn builder(game: &Game, room: &str, player: &str) -> ClientBuilder {
        ClientBuilder::new(game, room, player)
    }

    /// Gives what the controls say now. Call it as often as you like: all that is given between
    /// two ticks is [gathered](Input::gather), and the last value holds until the next is given.
    /// A number that is NaN or infinite is made neutral, and [`Notice::InvalidInput`] says so.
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
        self.session.game().input().assert_is::<I>();
        self.session.give_input(local_player, &to_bytes(&input));
    }

    /// Sends an event that the game lists as a command. It is sealed exactly once, and is not
    /// predicted. It fails until the client has its seats. A peer sends one a tick, so of many
    /// that wait when it leaves, the last may be lost.
    pub fn send<E: Event>(&mut self, event: E) -> Result<(), ClientError> {
        self.send_for(0, event)
    }

    /// Like [`send`](Self::send), from one of several local players.
    pub fn send_for<E: Event>(&mut self, local_player: usize, event: E) -> Result<(), ClientError> {
        self.send_bytes(local_player, E::NAME, to_bytes(&event))
    }

    /// Like [`send`](Self::send), for a command that only a script lists.
    pub fn send_value(&mut self, name: &str, payload: &Value) -> Result<(), ClientError> {
        self.send_value_for(0, name, payload)
    }

    fn send_value_for(
        &mut self,
        local_player: usize,
        name: &str,
        payload: &Value,
    ) -> Result<(), ClientError> {
        let game = self.confirmed().map_or(self.session.game(), World::game);
        let payload = game.player_command(name).and_then(|listed| listed.bytes_from(payload));
        self.send_bytes(local_player, name, payload.map_err(ClientError::Invalid)?)
    }

    fn send_bytes(
        &mut self,
        local_player: usize,
        name: &str,
        payload: Vec<u8>,
    ) -> Result<(), ClientError> {
        self.session.command(u8::try_from(local_player).unwrap_or(u8::MAX), name, payload)
    }

    /// Moves on by the real time since the last call: receives, runs the ticks that are due, sends,
    /// and makes the views' next frame. An error is final, and every later call repeats it.
    /// [`ClientError::MatchOver`] is the good one.
    pub fn advance(&mut self, elapsed: Duration) -> Result<(), ClientError> {
        self.now += elapsed.min(MAX_FRAME);
        let mut views = ViewObserver(&mut self.views);
        let observers = &mut Observers(&mut [
            &mut views,
            &mut self.recorder,
            &mut self.recent,
            &mut self.checksums,
            &mut self.stopwatch,
        ]);
        self.session.advance(self.now, &mut *self.transport, &mut (), observers);
        self.gather_notices();
        self.session.failure().cloned().map_or(Ok(()), Err)
    }

    /// Gives up its seats and says goodbye, without waiting. The next [`advance`](Self::advance)
    /// resolves its predicted events, and gives [`ClientError::Left`].
    ///
    /// Dropping a client leaves too. A peer that is dropped frees its UDP port at once, and so cannot
    /// send a lost goodbye again. On a bad link, leave first and drop it a moment later. A game's own
    /// transport must go on carrying packets for a round trip or two, or the goodbye is lost.
    pub fn leave(&mut self) {
        self.session.leave();
        self.session.flush(&mut *self.transport);
    }

    fn gather_notices(&mut self) {
        for notice in self.session.take_notices() {
            if let (Notice::Desync(report), Some(folder)) = (&notice, &self.reports)
                && let Err(error) = crate::files::write_report(folder, report)
            {
                self.notices.push(Notice::NotWritten(format!(
                    "cannot write a desync report in {folder:?}: {error}"
                )));
            }
            self.notices.push(notice);
        }
        let stopped = self.recorder.problem.take();
        self.notices
            .extend(stopped.map(|why| Notice::NotWritten(format!("the replay ends early: {why}"))));
        self.notices.truncate(MAX_WAITING_NOTICES);
    }

    /// What to draw and play for this frame.
    pub fn views(&self) -> &Views {
        &self.views
    }

    /// The same, to hand over nodes.
    pub fn views_mut(&mut self) -> &mut Views {
        &mut self.views
    }

    /// The world as the player sees it, once the first snapshot is in.
    pub fn predicted(&self) -> Option<&World> {
        self.session.predicted()
    }

    /// The world as every machine agrees on it, some ticks behind the predicted one.
    pub fn confirmed(&self) -> Option<&World> {
        self.session.confirmed().map(|(world, _)| world)
    }

    /// Starts to show the last stretch of confirmed ticks again, through `views`, while the match goes on.
    /// It also works after the match has ended.
    ///
    /// It is shorter than `last` if the client has [kept](ClientBuilder::keep_seconds) less, or has
    /// loaded a snapshot since. It is an error if the client keeps nothing, or has not joined yet.
    pub fn instant_replay(
        &self,
        last: Duration,
        views: Views,
    ) -> Result<InstantReplay, ClientError> {
        let problem = match self.recent.is_kept() {
            true => "the client has nothing to replay until it has joined",
            false => "the client keeps no ticks to replay; add `.keep_seconds(…)` to its builder",
        };
        let [oldest, newest] =
            self.recent.span().ok_or_else(|| ClientError::Invalid(problem.into()))?;
        let ticks = (last.as_secs_f64() * f64::from(crate::TICKS_PER_SECOND)).round() as u64;
        let first = Tick(newest.0.saturating_sub(ticks)).max(oldest);
        Ok(InstantReplay::new(self.recent.clone(), first..=newest, views))
    }

    /// The tick whose poses are nearest to those in the views. For a shot, put it in the input, and
    /// let the game [cast against it](crate::Cast::ticks_ago).
    pub fn shown_tick(&self) -> Tick {
        let predicted = self.predicted().map_or(0, |world| world.tick().0);
        Tick(predicted.saturating_sub((self.session.fraction() < 0.5).into()))
    }

    /// The newest confirmed tick that the server, or every other peer, is known to agree on. A peer
    /// should act on a tick outside the game, as by saving a score, only once this has reached it.
    pub fn agreed_tick(&self) -> Tick {
        self.session.agreed()
    }

    /// The seats of the local players, in order. It is empty until the client is in the match.
    pub fn seats(&self) -> &[Seat] {
        self.session.seats()
    }

    /// Whether the server, or every other peer, has been heard from in the last second.
    pub fn is_connected(&self) -> bool {
        self.session.is_connected()
    }

    /// How the connection is doing.
    pub fn quality(&self) -> Quality {
        let mut quality = self.session.quality();
        let traffic = self.transport.traffic();
        quality.bytes_up = traffic.bytes_up;
        quality.bytes_down = traffic.bytes_down;
        quality
    }

    /// Takes what has happened since the last call. At most 1,024 notices wait.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Changes the game's bounds on this client's input delay. The delay moves there gradually.
    pub fn set_input_delay(&mut self, ticks: RangeInclusive<u8>) {
        self.session.set_input_delay(ticks);
    }

    /// Changes how long [`advance`](Self::advance) may spend on a tick and its rollback, 10 ms by default.
    ///
    /// A client whose rollbacks take longer predicts fewer ticks, and shows the match that much later.
    /// Its inputs stay on time, and [`Quality::prediction_limit`] says so. `Duration::MAX` sets no limit.
    pub fn set_frame_budget(&mut self, budget: Duration) {
        self.session.set_frame_budget(budget);
    }

    /// What gets this player's seat back after the app restarts, on a server that asks for no token or
    /// through a lobby.
    /// Keep it private, and give it to [`ClientBuilder::resume_secret`].
    pub fn resume_secret(&self) -> [u8; 16] {
        self.secret
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.leave();
        self.recorder.finish();
    }
}
