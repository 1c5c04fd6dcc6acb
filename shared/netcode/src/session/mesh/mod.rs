//! A peer in a mesh: a client that seals each tick itself, once it holds every seat's input.

mod desync_detector;
mod failure_detector;
mod handshake;
mod membership;
mod neighbor;
mod receive;
mod running;
mod streams;

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use handshake::Handshake;
use running::RunningMatch;
use tickseal_world::engine::{GameRevisions, GameRules, TrySettings, Watch, to_bytes, xxh3_64};
use tickseal_world::{Checksum, Difference, Game, Seat, Tick, World};

use crate::observer::Observer;
use crate::session::clock::InputDelay;
use crate::session::throttle::Throttle;
use crate::session::timeline::Timeline;
use crate::session::{ClientError, Notice, Notices, Quality, TakeInput, check_command};
use crate::transport::{CloseReason, Request};
use crate::wire::mesh::{Greeting, Key, MAX_PEERS, PeerMessage};
use crate::wire::{LinkId, MAX_UNSEALED_COMMANDS, MatchInfo, Packet, check_name};
use crate::{duration_of, in_ticks};

/// What a peer brings to a mesh.
#[derive(Clone, Debug, Default)]
pub struct PeerSettings {
    /// The match's name in its replay.
    pub room: String,
    /// The player's name.
    pub player: String,
    /// Its own word on its join data, unless that is the default.
    pub join_data: Option<Vec<u8>>,
    /// The room settings, unless they are the default. Every peer must have the same.
    pub settings: Option<Vec<u8>>,
    /// Its own key, which is in the roster.
    pub key: Key,
    /// Every seat's key, and its address in words.
    pub roster: Vec<(Key, String)>,
    /// Random, and its share of the match's id and seed.
    pub nonce: [u8; 16],
}

/// What is particular to a session in a mesh.
///
/// It begins in the [`Handshake`], where every pair of peers links up and compares greetings. Once
/// all agree it has a [`RunningMatch`], and it stays so until it stops.
///
/// It seals a tick only when it holds the input of every seat that is still in the match, so it
/// never guesses. All peers that go on seal the same ticks. One that is removed may have sealed a
/// few that the others never got, and only the ticks up to [`agreed`](Self::agreed) are sure.
pub(super) struct MeshPeer {
    game: Game,
    settings: PeerSettings,
    own: [Seat; 1],
    handshake: Handshake,
    running: Option<RunningMatch>,
    delay: InputDelay,
    throttle: Throttle,
    waiting_commands: VecDeque<(String, Vec<u8>)>,
    notices: Notices,
    failure: Option<ClientError>,
    /// Times the hooks of both worlds.
    pub watch: Option<Arc<Watch>>,
}

impl MeshPeer {
    /// A peer that waits for the others from `now` on.
    pub fn new(game: &Game, settings: PeerSettings, now: Duration) -> Result<Self, ClientError> {
        let own = settings.own_seat(game).map_err(ClientError::Invalid)?;
        if let Some(settings) = &settings.settings {
            game.try_settings(0, settings, None).map_err(ClientError::Invalid)?;
        }
        let greeting = Greeting {
            identity: game.identity().clone(),
            roster: settings.roster.iter().map(|&(key, _)| key).collect(),
            player: settings.player.clone(),
            join_data: settings
                .join_data
                .clone()
                .unwrap_or_else(|| game.join_data().default_bytes()),
            settings: settings
                .settings
                .clone()
                .unwrap_or_else(|| game.room_settings().default_bytes()),
            scripts: game
                .code()
                .iter()
                .map(|(name, code)| (name.clone(), xxh3_64(&to_bytes(code))))
                .collect(),
            nonce: settings.nonce,
        };
        Ok(MeshPeer {
            game: game.clone(),
            own: [Seat(own as u8)],
            handshake: Handshake::new(&settings.roster, own, greeting, now),
            running: None,
            delay: InputDelay::new(game.input_delay(), true),
            throttle: Throttle::default(),
            waiting_commands: VecDeque::new(),
            notices: Notices::default(),
            failure: None,
            watch: None,
            settings,
        })
    }

    /// Its game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The names of its match and its player.
    pub fn names(&self) -> (&str, &str) {
        (&self.settings.room, &self.settings.player)
    }

    /// Its match, once every peer has agreed on it.
    pub fn info(&self) -> Option<MatchInfo> {
        self.running.as_ref().map(|running| running.info)
    }

    /// Its seat, once the match has begun.
    pub fn seats(&self) -> &[Seat] {
        if self.running.is_some() { &self.own } else { &[] }
    }

    fn timeline(&self) -> Option<&Timeline> {
        self.running.as_ref()?.timeline.as_ref()
    }

    /// The confirmed world and its checksum.
    pub fn confirmed(&self) -> Option<(&World, Checksum)> {
        self.timeline().map(|timeline| (timeline.confirmed(), timeline.checksum()))
    }

    /// The predicted world.
    pub fn predicted(&self) -> Option<&World> {
        self.timeline().map(Timeline::predicted)
    }

    /// How the predicted world differs from one that is run afresh from the confirmed. It should not.
    pub fn audit_prediction(&self) -> Vec<Difference> {
        let both = self.timeline().zip(self.running.as_ref());
        both.map_or(Vec::new(), |(timeline, running)| timeline.audit(&running.played))
    }

    /// The newest tick for which it holds every seat's input.
    pub fn received(&self) -> Tick {
        self.running.as_ref().map_or(Tick(0), |running| running.streams.sealable())
    }

    /// The newest tick on which every other peer is known to agree with it.
    pub fn agreed(&self) -> Tick {
        self.running
            .as_ref()
            .map_or(Tick(0), |running| running.desync_detector.agreed(running.membership.others()))
    }

    /// Where its clock is: the input for tick N is due when it reads N.
    pub fn position(&self) -> f64 {
        self.running.as_ref().map_or(0.0, |running| running.position)
    }

    /// How far to draw between the predicted world's last two ticks, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        let predicted = self.predicted().map_or(0, |world| world.tick().0);
        (self.position() - self.delay.eased - self.throttle.lag() - predicted as f64)
            .clamp(0.0, 1.0) as f32
    }

    /// Whether the match has begun, and every peer that is still in it has lately spoken.
    pub fn is_connected(&self, now: Duration) -> bool {
        let hears_all =
            |running: &RunningMatch| running.heard(in_ticks(now)) == running.membership.trusted();
        self.failure.is_none() && self.running.as_ref().is_some_and(hears_all)
    }

    /// Why it has stopped, if it has.
    pub fn failure(&self) -> Option<&ClientError> {
        self.failure.as_ref()
    }

    /// How its worst link is doing. The transport knows the bytes.
    pub fn quality(&self) -> Quality {
        let Some(running) = &self.running else { return Quality::default() };
        let (round_trip, loss) = running.worst_link();
        let (round_trip, loss) = (duration_of(round_trip), loss as f32);
        self.throttle.report(Quality {
            round_trip,
            loss,
            input_delay: self.delay.ticks,
            ..running.quality
        })
    }

    pub fn notices(&mut self) -> &mut Notices {
        &mut self.notices
    }

    /// Takes what the transport should do now.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.handshake.requests)
    }

    /// Changes the bounds of the input delay, which then moves there gradually.
    pub fn set_input_delay(&mut self, ticks: RangeInclusive<u8>) {
        self.delay.set_bounds(ticks);
    }

    /// Changes what a frame may spend on ticks.
    pub fn set_frame_budget(&mut self, budget: Duration) {
        self.throttle.set_budget(budget);
    }

    /// Sends an event. Each tick's input carries at most one.
    pub fn command(
        &mut self,
        local_player: u8,
        name: &str,
        payload: Vec<u8>,
    ) -> Result<(), ClientError> {
        let has_seat = usize::from(local_player) < self.seats().len();
        let is_full = self.waiting_commands.len() == MAX_UNSEALED_COMMANDS;
        check_command(&self.game, name, &payload, (local_player, has_seat), is_full)?;
        self.waiting_commands.push_back((name.into(), payload));
        Ok(())
    }

    /// Leaves properly, so that it no longer counts toward the majority.
    pub fn leave(&mut self) {
        if let Some(running) = self.running.as_mut().filter(|_| self.failure.is_none()) {
            running.give_last_commands(&mut self.waiting_commands);
        }
        self.stop(ClientError::Left, None);
    }

    /// When it next has a tick to run or an input to send.
    pub fn next_deadline(&self, now: Duration) -> Duration {
        now + duration_of(self.running.as_ref().map_or(0.5, RunningMatch::ticks_until_next))
    }

    /// The transport has a link to the holder of `key`, who is at `address`.
    pub fn link_up(&mut self, link: LinkId, key: Key, address: &str) {
        if self.failure.is_some() {
            return self.handshake.requests.push(Request::Close(link));
        }
        match self.handshake.link_up(link, key, address) {
            Ok(None) => {}
            Ok(Some(stranger)) => self.notices.push(Notice::Stranger(stranger)),
            Err(error) => self.give_up(error),
        }
    }

    /// The link is gone, or never came up. In play, that is only the start of a silence.
    pub fn link_closed(&mut self, link: LinkId, reason: &CloseReason) {
        self.handshake.link_closed(link, reason);
    }

    /// Takes a packet that arrived on `link` at the time `at`.
    pub fn receive(&mut self, link: LinkId, packet: &Packet, at: Duration) {
        if self.failure.is_some() {
            return;
        }
        let outcome = match (self.handshake.greeted_on(link), &mut self.running, packet) {
            (Some(seat), Some(running), _) => {
                running.receive(seat, packet, in_ticks(at), &mut self.handshake, &mut self.notices)
            }
            (_, _, Packet::Message(bytes)) => self.handshake.receive(link, bytes, &self.game),
            (_, _, Packet::Datagram(_)) => Ok(()),
        };
        match outcome {
            // At once, since the next packet may belong to the match.
            Ok(()) => self.begin_if_agreed(at),
            Err(error) => self.give_up(error),
        }
    }

    fn begin_if_agreed(&mut self, now: Duration) {
        if let Some((info, greetings)) = self.handshake.agreement() {
            let own = self.own[0].index();
            self.running = Some(RunningMatch::new(&self.game, info, own, greetings, in_ticks(now)));
        }
    }

    /// Does all that is due by `now`: dials, takes inputs and sends them, and steps the worlds.
    pub fn advance(
        &mut self,
        now: Duration,
        inputs: &mut TakeInput<'_>,
        observer: &mut dyn Observer,
    ) {
        if self.failure.is_none()
            && let Err(error) = self.try_advance(now, inputs, observer)
        {
            self.give_up(error);
        }
    }

    fn try_advance(
        &mut self,
        now: Duration,
        inputs: &mut TakeInput<'_>,
        observer: &mut dyn Observer,
    ) -> Result<(), ClientError> {
        let Some(running) = &mut self.running else { return self.handshake.poll(now) };
        let now = in_ticks(now);
        running.load_level(self.watch.as_ref(), observer)?;
        running.note_time(now);
        if !running.desync_detector.is_comparing() {
            running.keep_membership(now, &mut self.handshake, &mut self.notices)?;
            running.give_inputs(now, &mut self.delay, inputs, &mut self.waiting_commands);
        }
        running.send(now, &mut self.handshake);
        if !running.desync_detector.is_comparing() {
            running.step_worlds(
                now,
                self.delay.eased,
                &mut self.throttle,
                observer,
                &mut self.notices,
            );
        }
        let Some(mut report) = running.detect_desync(now, &mut self.handshake) else {
            return if running.is_over_for_all() { Err(ClientError::MatchOver) } else { Ok(()) };
        };
        (report.room, report.client) = (self.settings.room.clone(), self.settings.player.clone());
        let error = ClientError::Desynced(report.headline());
        self.notices.push(Notice::Desync(report));
        Err(error)
    }

    /// Stops for good. Before the match, the others are told why, since it cannot begin.
    fn give_up(&mut self, error: ClientError) {
        if self.running.is_none() && self.failure.is_none() {
            self.handshake.tell_all(&PeerMessage::Refused(error.to_string()));
        }
        let fault = (error != ClientError::MatchOver).then(|| error.to_string());
        self.stop(error, fault);
    }

    fn stop(&mut self, error: ClientError, fault: Option<String>) {
        if self.failure.is_none() {
            self.running
                .iter_mut()
                .for_each(|running| running.say_goodbye(fault.clone(), &mut self.handshake));
            self.handshake.close_all();
            self.failure = Some(error);
        }
    }
}

impl PeerSettings {
    fn own_seat(&self, game: &Game) -> Result<usize, String> {
        check_name("room", &self.room)?;
        check_name("player", &self.player)?;
        let keys: Vec<_> = self.roster.iter().map(|&(key, _)| key).collect();
        let most = MAX_PEERS.min(game.seats().into());
        if !(2..=most).contains(&keys.len()) {
            return Err(format!("a roster of this game has 2 to {most} peers, not {}", keys.len()));
        }
        if let Some(seat) = (0..keys.len()).find(|&seat| keys[..seat].contains(&keys[seat])) {
            return Err(format!("the roster has the key {} twice", keys[seat]));
        }
        let own = keys.iter().position(|&key| key == self.key);
        own.ok_or_else(|| format!("the roster must include this peer's own key, {}", self.key))
    }
}
